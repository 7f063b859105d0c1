//! Named classes, each on one screen: its pupils, their groups and the years that they work at.

mod reading;

use egui::Ui;

use super::{Frame, Place};
use crate::{
    app::{
        action::Action,
        widgets::{Button, Icon, rows},
    },
    curriculum::YEARS,
    pack::{MOST_PUPILS, Pupil, PupilGroup},
    phrase,
    scene::Ink,
    sheet::MOST_LETTERS,
    store::{ClassList, Id, names},
};

/// What a tap on a pupil does.
#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Rename,
    Group(PupilGroup),
    Year(Option<u8>),
    Remove,
}

#[derive(Default)]
pub struct Classes {
    showing: Option<Id>,
    tool: Tool,
    renaming: Option<usize>,
    is_deleting: bool,
    /// Names on their way in, with the class that they are for. `None` for a new one.
    reading: Option<(Option<Id>, reading::NamesIn)>,
    /// The class as it was before a pupil was removed.
    before_removal: Option<ClassList>,
}

impl Classes {
    /// Shows what was read from a file, before anything is made of it.
    pub fn read(&mut self, table: names::Table, file_name: String) {
        let class = self.reading.take().and_then(|(class, _)| class);
        self.reading = Some((class, reading::NamesIn::of_file(table, file_name)));
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let workspace = frame.workspace;
        let class = workspace
            .find_class(self.showing.or(workspace.preferences.class))
            .or(workspace.classes.first());
        let Some(before) = class.filter(|_| self.reading.is_none()) else {
            return self.show_reading(ui, frame);
        };
        let mut class = before.clone();
        let (top, pupils) = frame.body.split_top_bottom_at_y(frame.body.top() + 228.0);
        rows::column(ui, top, "tools", |ui| {
            self.show_classes(ui, frame, before);
            self.show_tools(ui);
            self.show_name(ui, &mut class);
        });
        rows::column(ui, pupils, "pupils", |ui| self.show_pupils(ui, &mut class));
        rows::strip(ui, frame.bar, false, |ui| self.show_bar(ui, frame, &mut class));
        let title =
            format!("{}: {}", before.label(), phrase::counted(before.pupils.len(), "pupil"));
        if frame.title(ui, &String::from_iter(title.chars().take(26))) {
            *self = Self::default();
            frame.ask(Action::OpenPrint);
        }
        if class != *before {
            frame.ask(Action::KeepClass(class));
        }
    }

    fn show_reading(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (id, reading) = self.reading.get_or_insert_default();
        if let Some((name, pupils)) = reading.show(ui, frame) {
            let fresh = || ClassList { id: Id::fresh(), name, pupils: Vec::new() };
            let mut class = frame.workspace.find_class(*id).cloned().unwrap_or_else(fresh);
            class.pupils.extend(pupils);
            if class.pupils.len() > MOST_PUPILS {
                return reading.refuse(format!("A class has at most {MOST_PUPILS} pupils."));
            }
            *self = Self { showing: Some(class.id), ..Self::default() };
            frame.ask(Action::KeepClass(class));
        }
        if frame.title(ui, "Add names") {
            self.reading = None;
            if frame.workspace.classes.is_empty() {
                frame.go_to(Place::Print);
            }
        }
    }

    fn show_classes(&mut self, ui: &mut Ui, frame: &Frame, showing: &ClassList) {
        rows::wrapped(ui, |ui| {
            for class in &frame.workspace.classes {
                if Button::new(class.label()).selected(class.id == showing.id).show(ui) {
                    *self = Self { showing: Some(class.id), ..Self::default() };
                }
            }
            if Button::new("New class").icon(Icon::Plus).show(ui) {
                self.reading = Some(Default::default());
            }
        });
    }

    fn show_tools(&mut self, ui: &mut Ui) {
        let mut tools = vec![(Tool::Rename, "Rename".to_owned())];
        tools.extend(PupilGroup::ALL.map(|group| (Tool::Group(group), group.name().into())));
        tools.extend(YEARS.map(|year| (Tool::Year(Some(year)), format!("Y{year}"))));
        tools.extend([(Tool::Year(None), "Class's year".into()), (Tool::Remove, "Remove".into())]);
        if rows::choose(ui, "Choose, then tap the pupils", &mut self.tool, tools) {
            self.renaming = None;
        }
    }

    /// One box serves for the class's name and for a pupil's.
    fn show_name(&mut self, ui: &mut Ui, class: &mut ClassList) {
        let (label, name, longest) =
            match self.renaming.and_then(|place| class.pupils.get_mut(place)) {
                Some(pupil) => ("The pupil's name", &mut pupil.name, names::LONGEST_NAME),
                None => ("The class's name", &mut class.name, MOST_LETTERS),
            };
        rows::text(ui, label, name, "");
        *name = name.chars().filter(|letter| !letter.is_control()).take(longest).collect();
    }

    fn show_pupils(&mut self, ui: &mut Ui, class: &mut ClassList) {
        let tiles = rows::tiles(ui, class.pupils.len(), 74.0);
        let mut tapped = None;
        for (place, pupil) in class.pupils.iter().enumerate() {
            let (name, needs) = (pupil.name_or_number(place), needs(pupil));
            let tint = match pupil.group.unwrap_or_default() {
                PupilGroup::Core if pupil.year.is_none() => Ink::Cell,
                group => Ink::Tint(group as usize),
            };
            let button =
                Button::new(format!("{name}, {needs}")).face(name).under(needs).filled(tint);
            if button.selected(self.renaming == Some(place)).at(ui, tiles[place]) {
                tapped = Some(place);
            }
        }
        let Some(place) = tapped else { return };
        self.before_removal = Some(class.clone()).filter(|_| self.tool == Tool::Remove);
        match self.tool {
            Tool::Rename => self.renaming = Some(place).filter(|_| self.renaming != Some(place)),
            Tool::Group(group) => class.pupils[place].group = Some(group),
            Tool::Year(year) => class.pupils[place].year = year,
            Tool::Remove => drop(class.pupils.remove(place)),
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, frame: &mut Frame, class: &mut ClassList) {
        if self.is_deleting {
            self.is_deleting = !Button::new("Keep it").show(ui);
            if Button::new("Delete its names, printed packs and results").strong().show(ui) {
                *self = Self::default();
                frame.ask(Action::DeleteClass(class.id));
            }
            return;
        }
        if Button::new("Print for this class").icon(Icon::Page).strong().show(ui) {
            *self = Self::default();
            frame.ask(Action::OpenPrint);
            frame.ask(Action::PrintFor(class.id));
        }
        if Button::new("Add names").show(ui) {
            self.reading = Some((Some(class.id), reading::NamesIn::default()));
        }
        self.is_deleting = Button::new("Delete the class").face("Delete").show(ui);
        if self.before_removal.is_some()
            && Button::picture("Put the pupil back", Icon::Undo).show(ui)
        {
            class.pupils =
                self.before_removal.take().map(|before| before.pupils).unwrap_or_default();
        }
    }
}

fn needs(pupil: &Pupil) -> String {
    let group = pupil.group.unwrap_or_default().name();
    pupil.year.map_or(group.into(), |year| format!("{group}, Year {year}"))
}
