//! Names on their way into a class: what was read is shown, and doubts are asked about, first.

use egui::{ScrollArea, TextEdit, Ui};

use crate::{
    app::{
        action::Action,
        screens::Frame,
        widgets::{Button, Icon, rows},
    },
    pack::{Pupil, PupilGroup},
    phrase,
    scene::shaping,
    store::names::{Answers, Reading, Table},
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

    pub fn refuse(&mut self, trouble: String) {
        self.trouble = Some(trouble);
    }

    /// Returns a name for the class and its pupils, once the teacher has accepted them.
    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) -> Option<(String, Vec<Pupil>)> {
        let (source, read) = frame.body.split_left_right_at_x(frame.body.left() + 340.0);
        rows::column(ui, source, "source", |ui| self.show_source(ui, frame));
        let answers = self.answers.clone();
        rows::column(ui, read.with_min_x(read.left() + 20.0), "read", |ui| {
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
        let Reading { pupils, unknown_groups, .. } = &self.reading;
        let is_settled = !pupils.is_empty()
            && unknown_groups.iter().all(|group| self.answers.groups.contains_key(group));
        let accept = Button::new("Use these names").icon(Icon::Tick).strong().enabled(is_settled);
        let is_accepted = rows::strip(ui, frame.bar, false, |ui| {
            let is_accepted = accept.show(ui);
            frame.put_back_button(ui);
            is_accepted
        });
        is_accepted.then(|| (self.class_name.clone(), pupils.clone()))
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
        if Button::new("Read names from a file…").icon(Icon::Page).show(ui) {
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
        match rows::choice_of_several(ui, question, columns) {
            Some(column) if chosen.contains(&column) => chosen.retain(|&other| other != column),
            column => chosen.extend(column),
        }
        if !reading.has_headings || self.answers.heading_row.is_some() {
            let mut is_headed = self.answers.heading_row.is_some();
            rows::switch(ui, "Its first row is headings", &mut is_headed);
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
                rows::choice(ui, &format!("Which group is “{written}”?"), &meant, options)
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
