//! Choosing a kind, by its picture or by year and topic.

use egui::Ui;

use super::{Frame, Place, topics};
use crate::{
    app::{
        action::Action,
        widgets::{
            Button,
            gallery::{self, Pictures},
            look, rows,
        },
    },
    engine::{Category, Recipe, Request},
    pack::{Change, Choice, MOST_PUZZLES},
    puzzles::KINDS,
};

#[derive(Default)]
pub struct Picker {
    pictures: Pictures,

    /// A tap adds the kind to the pack, and leaves the board alone.
    for_pack: bool,
    /// A tap shows how to play.
    explaining: bool,
}

impl Picker {
    pub fn open(&mut self, for_pack: bool) {
        self.for_pack = for_pack;
        self.explaining = false;
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let mut preferences = frame.workspace.preferences.clone();
        let lesson = &mut preferences.lesson;
        let chosen = if lesson.by_topic {
            topics::show(ui, frame, lesson, &mut self.pictures)
        } else {
            self.show_kinds(ui, frame)
        };
        self.show_bar(ui, frame, &mut lesson.by_topic);
        if preferences != frame.workspace.preferences {
            frame.ask(Action::SetPreferences(preferences));
        }
        match chosen {
            Some(choice) if self.explaining => frame.ask(Action::Learn(choice)),
            Some(choice) if self.for_pack => add_to_pack(frame, choice),
            Some(choice) => frame.ask(Action::TurnTo(choice)),
            None => {}
        }
    }

    fn show_kinds(&mut self, ui: &mut Ui, frame: &Frame) -> Option<Choice> {
        let recipes: Vec<Recipe> =
            KINDS.iter().map(|kind| Recipe::nearest(kind, &Request::default())).collect();
        self.pictures.order(&recipes, frame.workers);
        let on_shelf =
            |category| recipes.iter().filter(move |recipe| recipe.kind.info.category == category);
        let across = Category::ALL
            .map(|category| on_shelf(category).count())
            .into_iter()
            .max()
            .unwrap_or(1)
            .clamp(6, 9);
        let height = (frame.body.height() / Category::ALL.len() as f32 - 31.0).floor();
        let mut chosen = None;
        rows::column(ui, frame.body, "kinds", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let size = gallery::card_size(ui, across, height);
            for category in Category::ALL {
                rows::heading(ui, category.name());
                rows::wrapped(ui, |ui| {
                    for recipe in on_shelf(category) {
                        let (_, rect) = ui.allocate_space(size);
                        if gallery::card(
                            ui,
                            rect,
                            &[recipe.kind.info.name],
                            self.pictures.get(recipe),
                        ) {
                            chosen = Some(frame.workspace.last_choice(recipe.kind));
                        }
                    }
                });
            }
        });
        chosen
    }

    fn show_bar(&mut self, ui: &mut Ui, frame: &mut Frame, is_by_topic: &mut bool) {
        rows::strip(ui, frame.bar, false, |ui| {
            if !self.for_pack {
                if Button::new("Type a code").show(ui) {
                    frame.go_to(Place::Code);
                }
                if Button::new("How to play").selected(self.explaining).show(ui) {
                    self.explaining = !self.explaining;
                }
            }
            ui.add_space(2.0 * look::GAP);
            for (name, by_topic) in [("By year and topic", true), ("All kinds", false)] {
                if Button::new(name).selected(*is_by_topic == by_topic).show(ui) {
                    *is_by_topic = by_topic;
                }
            }
        });
        let title = match (self.explaining, self.for_pack) {
            (true, _) => "Tap one to learn it",
            (_, true) => "Add to the pack",
            _ => "Choose a puzzle",
        };
        if frame.title(ui, title) {
            frame.go_to(if self.for_pack { Place::Print } else { Place::Board });
        }
    }
}

fn add_to_pack(frame: &mut Frame, choice: Choice) {
    let mut order = frame.workspace.pack.draft().order.clone();
    if order.choices.len() < MOST_PUZZLES {
        order.choices.push(choice);
        order.count = order.count.max(order.choices.len());
        frame.ask(Action::edit_pack(Change::Order(order, None)));
    }
    frame.go_to(Place::Print);
}
