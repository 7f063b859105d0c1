//! Choosing a kind by its picture.

use egui::{Rect, Ui};

use super::{
    Screen,
    gallery::{self, Pictures},
};
use crate::{
    app::{
        App,
        widgets::{Button, look, rows},
    },
    curriculum::Strand,
    engine::{Category, Kind, Recipe, Request},
    puzzles::KINDS,
};

#[derive(Default)]
pub struct Picker {
    pub(super) pictures: Pictures,
    /// A tap adds the kind to the pack, and leaves the board alone.
    for_pack: bool,
    /// A tap shows how to play.
    explaining: bool,
    pub(super) year: Option<u8>,
    pub(super) strand: Option<Strand>,
    pub(super) topic: Option<&'static str>,
}

impl App {
    pub(in crate::app) fn open_picker(&mut self, for_pack: bool) {
        (self.picker.for_pack, self.picker.explaining) = (for_pack, false);
        self.go_to(Screen::Picker);
    }

    pub(super) fn show_picker(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        let recipes: Vec<Recipe> =
            KINDS.iter().map(|kind| Recipe::nearest(kind, &Request::default())).collect();
        self.order_pictures(&recipes);
        let on_shelf =
            |group| recipes.iter().filter(move |recipe| recipe.kind.info.category == group);
        let across = Category::ALL
            .map(|group| on_shelf(group).count())
            .into_iter()
            .max()
            .unwrap_or(1)
            .clamp(6, 9);
        let chosen = rows::column(ui, body, "kinds", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let size = gallery::card_size(
                ui,
                across,
                (body.height() / Category::ALL.len() as f32 - 31.0).floor(),
            );
            let mut chosen = None;
            for group in Category::ALL {
                rows::heading(ui, group.name());
                rows::wrapped(ui, |ui| {
                    for recipe in on_shelf(group) {
                        let (_, rect) = ui.allocate_space(size);
                        if gallery::card(
                            ui,
                            rect,
                            &[recipe.kind.info.name],
                            self.picker.pictures.get(recipe),
                        ) {
                            chosen = Some(recipe.kind);
                        }
                    }
                });
            }
            chosen
        });
        if let Some(kind) = chosen {
            self.pick(kind, self.request_for(kind));
        }
        self.picker_bar(ui, bar);
    }

    pub(super) fn pick(&mut self, kind: &'static Kind, request: Request) {
        if self.picker.explaining {
            self.open_how_to_play(kind, request);
        } else if self.picker.for_pack {
            self.add_to_order(kind, request);
        } else {
            self.turn_to(kind, request);
        }
    }

    pub(super) fn picker_bar(&mut self, ui: &mut Ui, bar: Rect) {
        rows::strip(ui, bar, false, |ui| {
            if !self.picker.for_pack && Button::new("Type a code").show(ui) {
                self.go_to(Screen::Code(Default::default()));
            }
            self.picker.explaining ^= !self.picker.for_pack
                && Button::new("How to play").selected(self.picker.explaining).show(ui);
            ui.add_space(2.0 * look::GAP);
            let by_topic = matches!(self.screen, Screen::Topics);
            if Button::new("By year and topic").selected(by_topic).show(ui) {
                self.screen = Screen::Topics;
            }
            if Button::new("All kinds").selected(!by_topic).show(ui) {
                self.screen = Screen::Picker;
            }
        });
        let title = match (self.picker.explaining, self.picker.for_pack) {
            (true, _) => "Tap one to learn it",
            (_, true) => "Add to the pack",
            _ => "Choose a puzzle",
        };
        if Self::title_bar(ui, bar, title) {
            self.go_to(if self.picker.for_pack { Screen::Print } else { Screen::Board });
        }
    }
}
