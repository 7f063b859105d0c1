//! Work from tablets: pasting it, what became of each hand-in, and saying whose the rest are.

use egui::{Ui, ViewportCommand, vec2};

use super::{Place, ScreenFrame, back_button};
use crate::{
    app::{
        action::Action,
        widgets::{Button, Icon, Toolbar, controls, look::TARGET, rows},
    },
    assessment::{Fate, Tray, TrayItem},
    pack::Pupil,
    phrase,
    scene::Ink,
    store::{ClassList, Id, Preferences},
};

const TILE: egui::Vec2 = vec2(132.0, TARGET);

#[derive(Default)]
pub struct HandIns {
    pub tray: Tray,
    /// The item whose pupil is being chosen.
    choosing: Option<usize>,
    /// The class that the waiting ones were last matched to.
    matched_to: Option<Id>,
}

enum Tool {
    Ask(Action),
    Keep(Id),
}

impl HandIns {
    /// Those that are waiting for a name stay.
    pub fn forget_the_settled(&mut self) {
        self.tray.items.retain(|item| matches!(item.fate, Fate::Waiting(..)));
        self.choosing = None;
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let class = frame.workspace.find_class(frame.workspace.preferences.class);
        if let Some(class) = class.filter(|class| self.matched_to != Some(class.id)) {
            self.matched_to = Some(class.id);
            self.tray.match_to(class);
        }
        rows::column(ui, rows::readable(frame.body), "hand-ins", |ui| {
            rows::card(ui, "", |ui| show_ways_in(ui, frame));
            if self.tray.items.iter().any(|item| matches!(item.fate, Fate::Waiting(..))) {
                rows::card(ui, "Whose are these?", |ui| self.show_waiting(ui, frame, class));
            }
            show_settled(ui, frame, &self.tray.items);
        });
        let mut bar = Toolbar::default();
        bar.lead(back_button(), Tool::Ask(Action::GoTo(Place::Mark)));
        bar.title("Work from tablets");
        match (self.tray.matched(), class) {
            (matched @ 1.., Some(class)) => {
                let keep = Button::new(format!("Keep {}", phrase::counted(matched, "hand-in")));
                bar.trail(keep.icon(Icon::Tick).strong(), Tool::Keep(class.id));
            }
            _ => bar.trail(
                Button::new("Class map").icon(Icon::Grid),
                Tool::Ask(Action::GoTo(Place::Map)),
            ),
        }
        match bar.show(ui, frame.bar) {
            Some(Tool::Ask(action)) => frame.ask(action),
            Some(Tool::Keep(class)) => {
                frame.ask(Action::Record(self.tray.keep_the_matched(class, frame.workspace)));
            }
            None => {}
        }
    }

    fn show_waiting(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, class: Option<&ClassList>) {
        let workspace = frame.workspace;
        let classes = workspace.classes.iter().map(|class| (Some(class.id), class.label()));
        let chosen = controls::choice(ui, "Class", &workspace.preferences.class, classes);
        let only =
            Some(workspace.classes.first().map(|class| class.id)).filter(|_| class.is_none());
        if let Some(class) = chosen.or(only.filter(Option::is_some)) {
            frame.ask(Action::SetPreferences(Preferences {
                class,
                ..workspace.preferences.clone()
            }));
        }
        let Some(class) = class else { return };
        for (place, item) in self.tray.items.iter_mut().enumerate() {
            let TrayItem { place: found_at, beside, fate: Fate::Waiting(_, pupil) } = item else {
                continue;
            };
            let source = match beside.first() {
                Some(name) => format!("{found_at}, “{name}”"),
                None => found_at.clone(),
            };
            let name = pupil.and_then(|id| class.name_of(id));
            let fill = if name.is_some() { Ink::GoodFill } else { Ink::FocusFill };
            let name = name.unwrap_or("Choose the child".into());
            let button = Button::new(format!("{source}: {name}")).face(name).under(source);
            let is_open = self.choosing == Some(place);
            if ui.push_id(place, |ui| button.filled(fill).left_aligned().show_wide(ui)).inner {
                self.choosing = (!is_open).then_some(place);
            }
            if is_open && let Some(chosen) = choose_pupil(ui, class) {
                *pupil = chosen;
                self.choosing = None;
            }
        }
    }
}

fn show_ways_in(ui: &mut Ui, frame: &mut ScreenFrame) {
    rows::note(
        ui,
        "Paste one link or many, or open the spreadsheet that a form collected them in.",
    );
    rows::wrapped(ui, |ui| {
        if Button::new("Paste").icon(Icon::Copy).show(ui) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if Button::new("Open a form's file…").icon(Icon::Folder).show(ui) {
            frame.ask(Action::ChooseList);
        }
    });
}

/// The inner `None` is for nobody.
fn choose_pupil(ui: &mut Ui, class: &ClassList) -> Option<Option<Id>> {
    let pupils = class.pupils();
    let names = (0..pupils.len())
        .map(|place| (pupils[place].id.map(Id), Pupil::told_apart(&pupils, place)));
    let choices = names.chain([(None, "Nobody".into())]);
    let mut chosen = None;
    for (tile, (id, name)) in rows::tiles(ui, pupils.len() + 1, TILE).into_iter().zip(choices) {
        if Button::new(name).filled(if id.is_some() { Ink::Tile } else { Ink::Page }).at(ui, tile) {
            chosen = Some(id);
        }
    }
    chosen
}

/// It tells nothing of how anyone did, since the class may be watching.
fn show_settled(ui: &mut Ui, frame: &ScreenFrame, items: &[TrayItem]) {
    let mut refused = Vec::new();
    let mut kept = Vec::new();
    for TrayItem { place, beside, fate } in items {
        match fate {
            Fate::Refused(why) => match beside.first() {
                Some(name) => refused.push((format!("{place}, “{name}”"), why)),
                None => refused.push((place.clone(), why)),
            },
            Fate::Kept(who, said) => kept.push((frame.workspace.name_of(who), said)),
            Fate::Waiting(..) => {}
        }
    }
    for (title, lines) in [("Not taken in", refused), ("Taken in", kept)] {
        if lines.is_empty() {
            continue;
        }
        rows::card(ui, &format!("{title}: {}", lines.len()), |ui| {
            for (name, said) in &lines {
                rows::name(ui, name);
                rows::note(ui, said);
            }
        });
    }
}
