//! The Class place: the list of classes, and for the chosen one its pupils and what to teach next.

mod backup;
mod pupils;
mod reading;
mod results;

use egui::{Key, Ui};

use super::{Frame, Place, back_button};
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

#[derive(Default)]
pub struct ClassScreen {
    pupils: pupils::Pupils,
    results: results::TeachNext,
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
    pub fn leave_unless(&mut self, is_staying: bool) {
        if !is_staying {
            self.pupils = pupils::Pupils::default();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame, place: Place) {
        if place == Place::Classes && self.reading.is_some() {
            return self.show_reading(ui, frame);
        }
        let workspace = frame.workspace;
        let class = workspace.find_class(workspace.preferences.class);
        let (list, main) = rows::panes(frame.body, LIST_WIDTH);
        match (place, class) {
            (Place::Backup, _) => backup::show(ui, frame),
            (Place::Results, _) => {
                self.results.show(ui, frame, main);
                rows::column(ui, list, "classes", |ui| self.show_list(ui, frame, place));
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
        frame.show_bar(ui, bar(frame, place));
    }

    fn show_list(&mut self, ui: &mut Ui, frame: &mut Frame, place: Place) {
        let workspace = frame.workspace;
        let mut ids = Vec::from_iter(workspace.classes.iter().map(|class| Some(class.id)));
        if place == Place::Results {
            ids.extend(self.results.lost_classes(workspace).map(Some).chain([None]));
        }
        for class in ids {
            if class_row(workspace, class).show_wide(ui) {
                self.pupils = pupils::Pupils::default();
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

    fn show_reading(&mut self, ui: &mut Ui, frame: &mut Frame) {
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

fn bar(frame: &Frame, place: Place) -> Toolbar<Action> {
    let mut bar = Toolbar::default();
    for (name, icon, tab) in [
        ("Pupils", Icon::People, Place::Classes),
        ("What to teach next", Icon::Bulb, Place::Results),
        ("Backup", Icon::Save, Place::Backup),
    ] {
        bar.lead(Button::new(name).icon(icon).selected(place == tab), Action::GoTo(tab));
    }
    if let Some(button) = frame.put_back_button() {
        bar.trail(button, Action::UndoErasing);
    }
    bar.trail(Button::new("Pupil mode").icon(Icon::Play), Action::OfferPupilMode);
    if let Some(class) = frame
        .workspace
        .find_class(frame.workspace.preferences.class)
        .filter(|_| place == Place::Classes)
    {
        bar.trail(
            Button::new("Print for this class").face("Print for them").icon(Icon::Page).strong(),
            Action::OpenPrintFor(class.id),
        );
    }
    bar
}
