//! The Class place: the list of classes, and for the chosen one its pupils, its marking, its map
//! and its next sheet.

mod backup;
mod map;
mod marking;
mod plan;
mod pupils;
mod reading;

use egui::{Key, Ui};

use super::{Place, ScreenFrame, back_button};
use crate::{
    app::{
        action::Action,
        input::keys,
        widgets::{Button, Icon, Toolbar, rows},
    },
    phrase,
    store::{Id, Preferences, Workspace, names},
};

const LIST_WIDTH: f32 = 200.0;
const TABS: [(&str, Icon, Place); 5] = [
    ("Pupils", Icon::People, Place::Classes),
    ("Mark", Icon::Tick, Place::Mark),
    ("Class map", Icon::Grid, Place::Map),
    ("Next sheet", Icon::Bulb, Place::Plan),
    ("Backup", Icon::Save, Place::Backup),
];

enum Tool {
    Ask(Action),
    Hide,
    /// Puts the plan into Print first.
    UsePlan(Action),
}

#[derive(Default)]
pub struct ClassScreen {
    pupils: pupils::Pupils,
    pub marking: marking::MarkScreen,
    known: map::KnownClass,
    map: map::MapScreen,
    plan: plan::PlanScreen,
    /// The class may be watching, so the map and the plan show only when the teacher asks.
    is_revealed: bool,
    /// Names on their way in, with the class that they are for. `None` for a new one.
    reading: Option<(Option<Id>, reading::NamesIn)>,
}

impl ClassScreen {
    /// Shows what was read from a file, before anything is made of it.
    pub fn read(&mut self, table: names::Table, file_name: String) {
        let class = self.reading.take().and_then(|(class, _)| class);
        self.reading = Some((class, reading::NamesIn::of_file(table, file_name)));
    }

    pub fn finish_reading(&mut self) {
        self.reading = None;
    }

    /// What the teacher asked to see about named children is hidden again.
    pub fn leave(&mut self, from: Place, to: Place) {
        if from != to {
            self.pupils = pupils::Pupils::default();
            self.marking = marking::MarkScreen::default();
        }
        self.is_revealed &= matches!(to, Place::Map | Place::Plan);
        self.map.close_the_detail();
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, place: Place) {
        if place == Place::Classes && self.reading.is_some() {
            return self.show_reading(ui, frame);
        }
        let workspace = frame.workspace;
        let class = workspace.find_class(workspace.preferences.class);
        if self.marking.is_open() {
            return self.marking.show_open(ui, frame);
        }
        if matches!(place, Place::Map | Place::Plan) && self.known.refresh(workspace) {
            self.plan.outdate();
        }
        let (list, main) = rows::panes(frame.body, LIST_WIDTH);
        match (place, class) {
            (Place::Backup, _) => backup::show(ui, frame),
            (Place::Map, _) if self.is_revealed => self.map.show(ui, frame, &self.known),
            (Place::Map, _) => {
                self.is_revealed =
                    rows::column(ui, main, "hidden", |ui| self.known.show_hidden(ui, frame));
                rows::column(ui, list, "classes", |ui| self.show_list(ui, frame, place));
            }
            (Place::Plan, Some(_)) => rows::column(ui, frame.body, "plan", |ui| {
                self.plan.show_aim(ui, frame, &self.known.map);
                if self.is_revealed {
                    self.plan.show_groups(ui);
                } else {
                    self.is_revealed = show_curtain(ui, "Show the groups");
                }
            }),
            (Place::Mark, Some(class)) => {
                rows::column(ui, list, "classes", |ui| self.show_list(ui, frame, place));
                rows::column(ui, main, "packs", |ui| self.marking.show_packs(ui, frame, class));
            }
            (_, Some(class)) => {
                rows::column(ui, list, "classes", |ui| self.show_list(ui, frame, place));
                if self.pupils.show(ui, frame, main, class) {
                    self.reading = Some((Some(class.id), reading::NamesIn::default()));
                }
            }
            (_, None) if workspace.classes.is_empty() => {
                rows::column(ui, rows::readable(frame.body), "empty", |ui| {
                    rows::empty(
                        ui,
                        Icon::People,
                        "No class yet",
                        "Add your class to print a sheet for each child, and to keep how each gets on.",
                    );
                    if ui
                        .vertical_centered(|ui| {
                            Button::new("New class").icon(Icon::Plus).strong().show(ui)
                        })
                        .inner
                    {
                        self.reading = Some(Default::default());
                        frame.go_to(Place::Classes);
                    }
                })
            }
            (_, None) => {
                rows::column(ui, list, "classes", |ui| self.show_list(ui, frame, place));
                rows::column(ui, main, "empty", |ui| {
                    rows::empty(
                        ui,
                        Icon::People,
                        "Choose a class",
                        "Work at the board is kept for the class that is chosen.",
                    )
                });
            }
        }
        self.show_bar(ui, frame, place);
    }

    fn show_bar(&mut self, ui: &Ui, frame: &mut ScreenFrame, place: Place) {
        let workspace = frame.workspace;
        let mut bar = Toolbar::default();
        for (name, icon, tab) in TABS {
            bar.lead(
                Button::new(name).icon(icon).selected(place == tab),
                Tool::Ask(Action::GoTo(tab)),
            );
        }
        if let Some(button) = frame.put_back_button() {
            bar.trail(button, Tool::Ask(Action::UndoErasing));
        }
        if self.is_revealed {
            bar.trail(Button::new("Hide").icon(Icon::Eye), Tool::Hide);
        }
        let pupil_mode = Button::new("Pupil mode").icon(Icon::Play);
        match (place, workspace.find_class(workspace.preferences.class)) {
            (Place::Plan, Some(_)) => {
                let has_sheets = self.plan.has_sheets();
                let print = Button::new("Print these sheets").face("Print these").icon(Icon::Page);
                // The children then play the very puzzles that were printed.
                let play = if self.plan.is_in_print(workspace) { Tool::Ask } else { Tool::UsePlan };
                bar.trail(pupil_mode.enabled(has_sheets), play(Action::OfferPupilMode));
                bar.trail(print.strong().enabled(has_sheets), Tool::UsePlan(Action::OpenPrint));
            }
            (Place::Classes, Some(class)) => {
                let print =
                    Button::new("Print for this class").face("Print for them").icon(Icon::Page);
                bar.trail(pupil_mode, Tool::Ask(Action::OfferPupilMode));
                bar.trail(print.strong(), Tool::Ask(Action::OpenPrintFor(class.id)));
            }
            _ => bar.trail(pupil_mode, Tool::Ask(Action::OfferPupilMode)),
        }
        match bar.show(ui, frame.bar) {
            Some(Tool::Ask(action)) => frame.ask(action),
            Some(Tool::Hide) => {
                self.is_revealed = false;
                self.map.close_the_detail();
            }
            Some(Tool::UsePlan(then)) => {
                frame.actions.extend(self.plan.action(workspace).into_iter().chain([then]))
            }
            None if keys::pressed(ui.ctx(), &[Key::Escape]) && !self.map.close_the_detail() => {
                frame.go_to(Place::Board)
            }
            None => {}
        }
    }

    fn show_list(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, place: Place) {
        let workspace = frame.workspace;
        let mut ids = Vec::from_iter(workspace.classes.iter().map(|class| Some(class.id)));
        if place == Place::Map {
            ids.extend(self.known.lost_classes(workspace).map(Some).chain([None]));
        }
        for class in ids {
            if class_row(workspace, class).show_wide(ui) {
                *self = Self::default();
                frame.ask(Action::SetPreferences(Preferences {
                    class,
                    ..workspace.preferences.clone()
                }));
            }
        }
        if place == Place::Classes
            && Button::new("New class").icon(Icon::Plus).quiet().left_aligned().show_wide(ui)
        {
            self.reading = Some(Default::default());
        }
    }

    fn show_reading(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let Some((class, reading)) = &mut self.reading else { return };
        reading.show(ui, frame, class.is_none());
        let mut bar = Toolbar::default();
        bar.lead(back_button(), false);
        bar.title("Add names");
        bar.trail(
            Button::new("Use these names").icon(Icon::Tick).strong().enabled(reading.is_settled()),
            true,
        );
        let pressed = bar.show(ui, frame.bar);
        if pressed == Some(true) {
            reading.accept(frame, *class);
        } else if pressed.is_some() || keys::pressed(ui.ctx(), &[Key::Escape]) {
            self.reading = None;
        }
    }
}

fn class_row(workspace: &Workspace, id: Option<Id>) -> Button {
    let label = workspace.class_label(id);
    let size =
        workspace.find_class(id).map(|class| phrase::counted(class.members().len(), "pupil"));
    let button = Button::new(format!("Class: {label}")).face(label).under(size.unwrap_or_default());
    button.selected(workspace.preferences.class == id).quiet().left_aligned()
}

/// Stands in for what the class must not see. True when it is asked for.
fn show_curtain(ui: &mut Ui, name: &str) -> bool {
    rows::empty(
        ui,
        Icon::Eye,
        "Is the class watching?",
        "This names children, so it is hidden until you ask.",
    );
    ui.vertical_centered(|ui| Button::new(name).icon(Icon::Eye).selected(true).show(ui)).inner
}
