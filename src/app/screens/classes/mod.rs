//! Named classes, each on one screen: its pupils, their groups and the years that they work at.

mod reading;

use egui::Ui;

use super::{Frame, Place};
use crate::{
    app::{
        action::Action,
        dialog::Dialog,
        widgets::{Button, Icon, rows},
    },
    curriculum::YEARS,
    pack::{MOST_PUPILS, Pupil, PupilGroup},
    phrase,
    refusal::{Result, require},
    scene::Ink,
    sheet::MOST_LETTERS,
    store::{ClassList, Doomed, Id, Player, Who, Workspace, names},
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
    renaming: Option<Id>,
    /// Names on their way in, with the class that they are for. `None` for a new one.
    reading: Option<(Option<Id>, reading::NamesIn)>,
}

impl Classes {
    /// Shows what was read from a file, before anything is made of it.
    pub fn read(&mut self, table: names::Table, file_name: String) {
        let class = self.reading.take().and_then(|(class, _)| class);
        self.reading = Some((class, reading::NamesIn::of_file(table, file_name)));
    }

    /// After names have been added to it.
    pub fn show_class(&mut self, id: Id) {
        self.showing = Some(id);
        self.reading = None;
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let workspace = frame.workspace;
        let class = workspace
            .find_class(self.showing.or(workspace.preferences.class))
            .or(workspace.classes.first().map(AsRef::as_ref));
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
        rows::column(ui, pupils, "pupils", |ui| self.show_pupils(ui, frame, &mut class));
        rows::strip(ui, frame.bar, false, |ui| self.show_bar(ui, frame, class.id));
        let title =
            format!("{}: {}", before.label(), phrase::counted(before.members().len(), "pupil"));
        let room = if workspace.last_erased().is_some() { 16 } else { 26 };
        if frame.title(ui, &String::from_iter(title.chars().take(room))) {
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
            match adding(frame.workspace, *id, name, &pupils) {
                Ok(action) => frame.ask(action),
                Err(refusal) => reading.refuse(phrase::sentence(refusal)),
            }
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
        let (label, name, longest) = match self.renaming.and_then(|id| class.member_mut(id)) {
            Some(member) => ("The pupil's name", &mut member.name, names::LONGEST_NAME),
            None => ("The class's name", &mut class.name, MOST_LETTERS),
        };
        let mut typed = name.get().clone();
        if rows::text(ui, label, &mut typed, "").changed() {
            name.set(typed.chars().filter(|letter| !letter.is_control()).take(longest).collect());
        }
    }

    fn show_pupils(&mut self, ui: &mut Ui, frame: &mut Frame, class: &mut ClassList) {
        let pupils = class.pupils();
        let tiles = rows::tiles(ui, pupils.len(), 74.0);
        let mut tapped = None;
        for (place, (pupil, member)) in pupils.iter().zip(class.members()).enumerate() {
            let name = Pupil::told_apart(&pupils, place);
            let needs = needs(pupil);
            let tint = match pupil.group.unwrap_or_default() {
                PupilGroup::Core if pupil.year.is_none() => Ink::Cell,
                group => Ink::Tint(group as usize),
            };
            let button =
                Button::new(format!("{name}, {needs}")).face(name).under(needs).filled(tint);
            if button.selected(self.renaming == Some(member.id)).at(ui, tiles[place]) {
                tapped = Some(member.id);
            }
        }
        let list = Some(class.id);
        let Some(member) = tapped.and_then(|id| class.member_mut(id)) else { return };
        match self.tool {
            Tool::Rename => self.renaming = tapped.filter(|_| self.renaming != tapped),
            Tool::Group(group) => member.group.set(Some(group)),
            Tool::Year(year) => member.year.set(year),
            Tool::Remove => {
                let who = Who { class: list, player: Player::Pupil(member.id) };
                frame.ask(Action::OfferToErase(Doomed::Person(who)));
            }
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, frame: &mut Frame, class: Id) {
        if Button::new("Print for this class").icon(Icon::Page).strong().show(ui) {
            *self = Self::default();
            frame.ask(Action::OpenPrint);
            frame.ask(Action::PrintFor(class));
        }
        if Button::new("Add names").show(ui) {
            self.reading = Some((Some(class), reading::NamesIn::default()));
        }
        if Button::new("Delete the class").face("Delete").show(ui) {
            frame.ask(Action::OfferToErase(Doomed::Class(class)));
        }
        frame.put_back_button(ui);
    }
}

/// Adds names to a class, or to a new one. Where they seem to be there already, it asks first.
fn adding(
    workspace: &Workspace,
    class: Option<Id>,
    name: String,
    pupils: &[Pupil],
) -> Result<Action> {
    let with = |class: &ClassList, pupils: &[Pupil]| {
        require!(
            class.members().len() + pupils.len() <= MOST_PUPILS,
            "a class has at most {MOST_PUPILS} pupils"
        );
        let mut class = class.clone();
        pupils.iter().for_each(|pupil| class.add(pupil.clone()));
        Ok(Action::KeepClass(class))
    };
    let chosen = workspace.find_class(class);
    let everyone = with(chosen.unwrap_or(&ClassList::new(name)), pupils);
    let Some(holder) = chosen.or_else(|| workspace.class_much_like(pupils)) else {
        return everyone;
    };
    let newcomers = holder.newcomers(pupils);
    if newcomers.len() == pupils.len() {
        return everyone;
    }
    let known = pupils.len() - newcomers.len();
    let mut dialog =
        Dialog::new(format!("{} has {known} of these names already", holder.label()), "Cancel");
    if !newcomers.is_empty() {
        let names = phrase::counted(newcomers.len(), "new name");
        dialog = dialog.offering(format!("Add only the {names}"), with(holder, &newcomers)?);
    }
    if let Ok(everyone) = everyone {
        let again =
            if chosen.is_some() { "Add all, as other children" } else { "Make another class" };
        dialog = dialog.offering(again, everyone);
    }
    Ok(Action::Ask(Box::new(dialog)))
}

fn needs(pupil: &Pupil) -> String {
    let group = pupil.group.unwrap_or_default().name();
    pupil.year.map_or(group.into(), |year| format!("{group}, Year {year}"))
}
