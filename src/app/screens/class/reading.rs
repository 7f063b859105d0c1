//! Names on their way into a class: what was read is shown, and doubts are asked about, first.

use egui::{ScrollArea, TextEdit, Ui};

use crate::{
    app::{
        action::Action,
        dialog::Dialog,
        screens::Frame,
        widgets::{Button, Icon, controls, rows},
    },
    pack::{MOST_PUPILS, Pupil, PupilGroup},
    phrase,
    refusal::{Result, require},
    scene::shaping,
    sheet::MOST_LETTERS,
    store::{
        ClassList, Id, Workspace,
        names::{Answers, Reading, Table},
    },
};

#[derive(Default)]
pub struct NamesIn {
    pasted: String,
    class_name: String,
    table: Option<Table>,
    answers: Answers,
    reading: Reading,
    trouble: Option<String>,
}

impl NamesIn {
    pub fn of_file(table: Table, file_name: String) -> Self {
        let mut names = Self { class_name: file_name, table: Some(table), ..Self::default() };
        names.read_again();
        names
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame, is_new: bool) {
        let (source, read) = rows::panes(frame.body, 340.0);
        rows::column(ui, source, "source", |ui| {
            if is_new {
                rows::card(ui, "", |ui| {
                    controls::text(ui, "The class's name", &mut self.class_name, "Such as 4B")
                });
            }
            rows::card(ui, "", |ui| self.show_source(ui, frame));
        });
        let answers = self.answers.clone();
        rows::column(ui, read, "read", |ui| {
            if self.table.is_none() && self.trouble.is_none() {
                rows::empty(
                    ui,
                    Icon::People,
                    "No names yet",
                    "They are shown here before they are used.",
                );
            }
            if let Some(trouble) = &self.trouble {
                rows::heading(ui, trouble);
            }
            self.ask_about_groups(ui);
            self.show_pupils(ui);
            self.ask_about_columns(ui);
        });
        if answers != self.answers {
            self.read_again();
        }
    }

    /// Whether there are names, and no doubt is left about them.
    pub fn is_settled(&self) -> bool {
        let Reading { pupils, unknown_groups, .. } = &self.reading;
        !pupils.is_empty()
            && unknown_groups.iter().all(|group| self.answers.groups.contains_key(group))
    }

    /// For this class, or a new one.
    pub fn accept(&mut self, frame: &mut Frame, class: Option<Id>) {
        match adding(
            frame.workspace,
            class,
            self.class_name
                .chars()
                .filter(|letter| !letter.is_control())
                .take(MOST_LETTERS)
                .collect(),
            &self.reading.pupils,
        ) {
            Ok(action) => frame.ask(action),
            Err(refusal) => self.trouble = Some(phrase::sentence(refusal)),
        }
    }

    fn read_again(&mut self) {
        let read = self.table.as_ref().map(|table| table.read(&self.answers)).transpose();
        self.trouble = read.as_ref().err().map(phrase::sentence);
        // The columns stay on show, so that a wrong choice of them can be put right.
        let columns = std::mem::take(&mut self.reading.columns);
        self.reading = read
            .unwrap_or_else(|_| Some(Reading { columns, ..Reading::default() }))
            .unwrap_or_default();
    }

    fn show_source(&mut self, ui: &mut Ui, frame: &mut Frame) {
        if Button::new("Read names from a file…").icon(Icon::Folder).show_wide(ui) {
            frame.ask(Action::ChooseClassList);
        }
        rows::note(ui, "Excel, CSV or text. You can also drop it on this window.");
        let label = rows::heading(ui, "Or paste or type names, one a line");
        let edit = TextEdit::multiline(&mut self.pasted)
            .desired_width(f32::INFINITY)
            .desired_rows(8)
            .margin(8.0);
        let scroll = ScrollArea::vertical().id_salt("names").max_height(260.0);
        if scroll.show(ui, |ui| ui.add(edit).labelled_by(label.id)).inner.changed() {
            let table = Table::of_text(&self.pasted);
            (self.answers, self.reading) = Default::default();
            self.table = table.clone().ok().filter(|_| !self.pasted.trim().is_empty());
            self.read_again();
            self.trouble = table.err().map(phrase::sentence).or(self.trouble.take());
        }
    }

    fn ask_about_columns(&mut self, ui: &mut Ui) {
        let (reading, chosen) = (&self.reading, &mut self.answers.name_columns);
        if reading.columns.len() < 2 {
            return;
        }
        let question = if reading.name_columns.is_empty() {
            "Tap the columns that make the name, first name first"
        } else {
            "Wrong names? Tap their columns, first name first"
        };
        let columns = reading.columns.iter().enumerate().map(|(column, heading)| {
            let heading = String::from_iter(heading.chars().take(24));
            (column, format!("{}. {heading}", column + 1), chosen.contains(&column))
        });
        match controls::choice_of_several(ui, question, columns) {
            Some(column) if chosen.contains(&column) => chosen.retain(|&other| other != column),
            column => chosen.extend(column),
        }
        if !reading.has_headings || self.answers.heading_row.is_some() {
            let mut is_headed = self.answers.heading_row.is_some();
            controls::switch(ui, "Its first row is headings", &mut is_headed);
            self.answers.heading_row =
                self.table.as_ref().map(Table::first_entry).filter(|_| is_headed);
        }
    }

    fn ask_about_groups(&mut self, ui: &mut Ui) {
        for written in &self.reading.unknown_groups {
            let groups = PupilGroup::ALL.map(|group| (Some(Some(group)), group.name()));
            let options = groups.into_iter().chain([(Some(None), "No group")]);
            let meant = self.answers.groups.get(written).copied();
            if let Some(Some(group)) =
                controls::choice(ui, &format!("Which group is “{written}”?"), &meant, options)
            {
                self.answers.groups.insert(written.clone(), group);
            }
        }
    }

    fn show_pupils(&self, ui: &mut Ui) {
        let Reading { pupils, left_out, unknown_years, .. } = &self.reading;
        if !pupils.is_empty() {
            rows::title(ui, &format!("{} read", phrase::counted(pupils.len(), "pupil")));
            rows::names(ui, &Vec::from_iter(pupils.iter().map(|pupil| &pupil.name)), true);
        }
        for (number, _) in (1..).zip(pupils).filter(|(_, pupil)| !shaping::can_set(&pupil.name)) {
            rows::note(
                ui,
                &format!(
                    "No font here has name {number}, so its line will print blank, to be written in."
                ),
            );
        }
        for written in unknown_years {
            rows::note(
                ui,
                &format!(
                    "“{written}” is not a year from 1 to 6, so those pupils work at the class's year."
                ),
            );
        }
        for row in left_out {
            rows::note(ui, &format!("Left out {row}."));
        }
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
