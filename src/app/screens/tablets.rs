//! The link to the board's puzzle or to the pack, as a QR code that a room of tablets can read.

use egui::Ui;

use super::{Place, ScreenFrame, back_button};
use crate::{
    app::{
        action::Action,
        widgets::{Button, Icon, Toolbar, controls, qr, rows},
    },
    phrase,
    scene::Qr,
    store::link::Link,
};

const PANEL_WIDTH: f32 = 230.0;

#[derive(Default)]
pub struct Tablets {
    pub is_for_the_pack: bool,
    /// The link that was last shown.
    shown: Option<(String, Option<Qr>)>,
    is_copied: bool,
}

impl Tablets {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        match frame.site() {
            Some(site) => self.show_link(ui, frame, &site),
            None => rows::column(ui, rows::readable(frame.body), "no site", |ui| {
                show_no_site(ui, frame)
            }),
        }
        let mut bar = Toolbar::default();
        let back = if self.is_for_the_pack { Place::Print } else { Place::Board };
        bar.lead(back_button(), Action::GoTo(back));
        bar.title("Point your camera here");
        frame.show_bar(ui, bar);
    }

    fn show_link(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, site: &str) {
        let pack = &frame.workspace.pack.pack().games;
        let board =
            frame.workspace.boards.current().map(|session| std::slice::from_ref(&session.game));
        let games = if self.is_for_the_pack { pack } else { board.unwrap_or_default() };
        let link = Link::to(games, None);
        let text = link.as_ref().map(|link| link.at(site));
        if self.shown.as_ref().map(|(shown, _)| shown) != text.as_ref() {
            self.shown = text.map(|text| (text.clone(), Qr::of(&text)));
            self.is_copied = false;
        }
        let (panel, room) = rows::panes(frame.body, PANEL_WIDTH);
        rows::column(ui, panel, "link", |ui| {
            let mut choices = vec![(false, "This puzzle")];
            choices.extend((!pack.is_empty()).then_some((true, "The pack")));
            controls::choose(ui, "A link to", &mut self.is_for_the_pack, choices);
            let left_out = games.len() - link.map_or(0, |link| link.games.len());
            if left_out > 0 {
                let own = phrase::counted(left_out, "puzzle");
                rows::note(ui, &format!("A link cannot hold the {own} that you typed in."));
            }
            if let Some((text, _)) = &self.shown {
                self.is_copied |= show_ways_to_send(ui, frame, text, self.is_copied);
                rows::note(
                    ui,
                    "Everyone gets the same puzzles. When a child hands in, you say whose it is.",
                );
            }
        });
        if let Some((text, Some(code))) = &self.shown {
            qr::show(ui, room, code, text);
        }
    }
}

/// True when the link has gone to the clipboard or to another app.
pub(super) fn show_ways_to_send(
    ui: &mut Ui,
    frame: &mut ScreenFrame,
    link: &str,
    is_sent: bool,
) -> bool {
    let is_shared = frame.platform.can_share()
        && Button::new("Share the link").icon(Icon::Share).strong().show_wide(ui);
    if is_shared {
        frame.ask(Action::Share(link.into()));
    }
    let copy = Button::new("Copy the link").icon(if is_sent { Icon::Tick } else { Icon::Copy });
    let is_copied = if frame.platform.can_share() { copy } else { copy.strong() }.show_wide(ui);
    if is_copied {
        ui.ctx().copy_text(link.into());
    }
    is_shared || is_copied
}

fn show_no_site(ui: &mut Ui, frame: &mut ScreenFrame) {
    let advice = "Tablets open Brickwork in a browser. Give its web address once, and the board \
        and every sheet can have a QR code.";
    rows::empty(ui, Icon::QrCode, "No address yet", advice);
    if ui.vertical_centered(|ui| Button::new("Open Settings").strong().show(ui)).inner {
        frame.go_to(Place::Settings);
    }
}
