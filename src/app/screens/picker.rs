//! Choosing a kind by its picture, and the tabs of the Choose place.

use egui::{Key, Ui, vec2};

use super::{Place, ScreenFrame, back_button, objectives::Objectives};
use crate::{
    app::{
        action::Action,
        input::keys,
        widgets::{
            Button, Icon, Toolbar,
            gallery::{self, Pictures},
            rows,
        },
    },
    engine::Game,
    engine::{Category, Recipe, Request},
    pack::{Change, Choice, MOST_PUZZLES},
    puzzles::KINDS,
    store::Workspace,
};

#[derive(Default)]
pub struct Picker {
    pictures: Pictures,
    objectives: Objectives,
    /// A tap adds the kind to the pack, and leaves the board alone.
    for_pack: bool,
}

/// The ways of choosing, with the one that is showing lit.
pub fn tabs(workspace: &Workspace, place: Place) -> Toolbar<Action> {
    let mut bar = Toolbar::default();
    let is_picking = matches!(place, Place::Picker | Place::PackPicker);
    let tab = |name: &str, icon, is_on| {
        let button = Button::new(name).icon(icon).selected(is_on);
        if place.has_own_keys() { button.unfocusable() } else { button }
    };
    if place == Place::PackPicker {
        bar.lead(back_button(), Action::GoTo(Place::Print));
    }
    for (name, icon, by_topic) in
        [("Objectives", Icon::List, true), ("All kinds", Icon::Grid, false)]
    {
        let is_on = is_picking && workspace.preferences.lesson.by_topic == by_topic;
        bar.lead(tab(name, icon, is_on), Action::Pick { by_topic });
    }
    if place != Place::PackPicker {
        let on_board = workspace.boards.current().map(|session| session.game.kind);
        bar.lead(tab("Type a code", Icon::Keys, place == Place::Code), Action::GoTo(Place::Code));
        bar.lead(
            tab("Type in your own", Icon::Pencil, place == Place::Editor).face("Your own"),
            Action::TypeIn(on_board),
        );
        bar.lead(
            tab("Save and open", Icon::Folder, place == Place::Saves),
            Action::GoTo(Place::Saves),
        );
    }
    bar
}

impl Picker {
    pub fn open(&mut self, for_pack: bool) {
        self.for_pack = for_pack;
        self.objectives.close();
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let mut preferences = frame.workspace.preferences.clone();
        let lesson = &mut preferences.lesson;
        let chosen = if lesson.by_topic {
            self.objectives.show(ui, frame, &mut lesson.year, &mut self.pictures)
        } else {
            self.show_kinds(ui, frame)
        };
        if preferences != frame.workspace.preferences {
            frame.ask(Action::SetPreferences(preferences));
        }
        match chosen {
            Some(choice) if self.for_pack => add_to_pack(frame, choice),
            Some(choice) => frame.ask(Action::TurnTo(choice)),
            None => {}
        }
        if !self.for_pack {
            return frame.show_bar(ui, tabs(frame.workspace, Place::Picker));
        }
        let mut bar = tabs(frame.workspace, Place::PackPicker);
        bar.title("Add to the pack");
        frame.actions.extend(bar.show(ui, frame.bar));
        if keys::pressed(ui.ctx(), &[Key::Escape]) {
            frame.go_to(Place::Print);
        }
    }

    fn show_kinds(&mut self, ui: &mut Ui, frame: &ScreenFrame) -> Option<Choice> {
        let recipes =
            Vec::from_iter(KINDS.iter().map(|kind| Recipe::nearest(kind, &Request::default())));
        self.pictures.order(&recipes, frame.workers);
        let mut chosen = None;
        rows::column(ui, frame.body, "kinds", |ui| {
            for category in Category::ALL {
                let shelf = Vec::from_iter(
                    recipes.iter().filter(|recipe| recipe.kind.info.category == category),
                );
                rows::heading(ui, category.name());
                for (recipe, rect) in
                    shelf.iter().zip(rows::tiles(ui, shelf.len(), vec2(140.0, 140.0)))
                {
                    if gallery::card(ui, rect, &[recipe.kind.info.name], self.pictures.get(recipe))
                    {
                        let last = frame.workspace.last_choice(recipe.kind);
                        let pack = frame.workspace.pack.pack();
                        let year = pack.games.iter().filter_map(Game::year).max();
                        chosen = Some(match year.filter(|_| self.for_pack) {
                            Some(year) => last.within(year),
                            None => last,
                        });
                    }
                }
            }
        });
        chosen
    }
}

fn add_to_pack(frame: &mut ScreenFrame, choice: Choice) {
    let mut order = frame.workspace.pack.draft().order.clone();
    if order.choices.len() < MOST_PUZZLES {
        order.choices.push(choice);
        order.count = order.count.max(order.choices.len());
        frame.ask(Action::edit_pack(Change::Order(order, None)));
    }
    frame.go_to(Place::Print);
}
