//! Names on their way into a class: what was read is shown, and doubts are asked about, first.

use egui::{ScrollArea, TextEdit, Ui, Vec2, vec2};

use crate::{
    app::{
        action::Action,
        dialog::Dialog,
        screens::ScreenFrame,
        widgets::{Button, Icon, controls, look::TARGET, rows},
    },
    pack::{MOST_PUPILS, Pupil, PupilGroup},
    phrase,
    refusal::{Result, require},
    scene::shaping,
    sheet::MOST_LETTERS,
    store::{
        ClassList, Id, Workspace,
        names::{Answers, Classes, Entry, Reading, Table},
    },
};

const NAME: Vec2 = vec2(190.0, TARGET);
const DOUBT: Vec2 = vec2(300.0, TARGET + 12.0);

#[derive(Default)]
pub struct NamesIn {
    pasted: String,
    class_name: String,
    table: Option<Table>,
    answers: Answers,
    reading: Reading,
    trouble: Option<String>,
    shows_hidden_rows: bool,
}

impl NamesIn {
    pub fn of_file(table: Table, file_name: String) -> Self {
        let mut names = Self { class_name: file_name, table: Some(table), ..Self::default() };
        names.read_again();
        names
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, is_new: bool) {
        let (source, read) = rows::panes(frame.body, 340.0);
        rows::column(ui, source, "source", |ui| {
            if is_new && self.answers.classes != Some(Classes::EachItsOwn) {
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
            self.ask_about_sheets(ui);
            self.ask_about_classes(ui, is_new);
            self.ask_about_groups(ui);
            self.show_entries(ui);
            self.ask_about_columns(ui);
            self.show_notes(ui);
        });
        if answers != self.answers {
            let layout = |answers: &Answers| (answers.name_columns.clone(), answers.heading_row);
            if layout(&answers) != layout(&self.answers) {
                self.answers.turned.clear();
            }
            self.read_again();
        }
    }

    /// Whether there are names, and no doubt is left about them.
    pub fn is_settled(&self) -> bool {
        let Reading { entries, unknown_groups, .. } = &self.reading;
        entries.iter().any(|entry| entry.is_ticked)
            && unknown_groups.iter().all(|group| self.answers.groups.contains_key(group))
    }

    /// For this class, or a new one.
    pub fn accept(&mut self, frame: &mut ScreenFrame, class: Option<Id>) {
        let workspace = frame.workspace;
        let actions = if self.answers.classes == Some(Classes::EachItsOwn) {
            let classes = self.reading.pupils_by_class().into_iter().rev();
            classes.map(|(name, pupils)| making_or_adding_to(workspace, &name, &pupils)).collect()
        } else {
            adding(workspace, class, &self.class_name, &self.reading.pupils()).map(|one| vec![one])
        };
        match actions {
            Ok(actions) => frame.actions.extend(actions),
            Err(refusal) => self.trouble = Some(phrase::sentence(refusal)),
        }
    }

    fn read_again(&mut self) {
        let read = self.table.as_ref().map(|table| table.read(&self.answers)).transpose();
        self.trouble = read.as_ref().err().map(phrase::sentence);
        // The choices stay on show, so that a wrong one can be put right.
        let mut refused = Reading::default();
        refused.columns = std::mem::take(&mut self.reading.columns);
        refused.classes = std::mem::take(&mut self.reading.classes);
        self.reading = read.unwrap_or(Some(refused)).unwrap_or_default();
    }

    fn show_source(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        if Button::new("Read names from a file…").icon(Icon::Folder).show_wide(ui) {
            frame.ask(Action::ChooseList);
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

    fn ask_about_sheets(&mut self, ui: &mut Ui) {
        let Some((table, (sheets, own))) =
            self.table.as_ref().and_then(|table| Some((table, table.sheets()?)))
        else {
            return;
        };
        let options = sheets.iter().enumerate();
        match controls::choice(ui, "Which sheet?", &own, options)
            .map(|sheet| table.sheet_named(&sheets[sheet]))
        {
            Some(Ok(table)) => *self = Self::of_file(table, std::mem::take(&mut self.class_name)),
            Some(Err(refusal)) => self.trouble = Some(phrase::sentence(refusal)),
            None => {}
        }
    }

    fn ask_about_classes(&mut self, ui: &mut Ui, is_new: bool) {
        let classes = &self.reading.classes;
        if classes.len() < 2 {
            return;
        }
        let each = classes.iter().map(|class| (Classes::Only(class.clone()), class.as_str()));
        let options = each
            .chain([(Classes::AllAsOne, "All as one class")])
            .chain(is_new.then_some((Classes::EachItsOwn, "Make a class of each")))
            .map(|(wanted, label)| (Some(wanted), label));
        if let Some(wanted) = controls::choice(ui, "Which class?", &self.answers.classes, options) {
            if let Some(Classes::Only(class)) = &wanted {
                self.class_name.clone_from(class);
            }
            self.answers.classes = wanted;
        }
        if self.answers.classes == Some(Classes::EachItsOwn) {
            rows::note(ui, "A class that is here already gains only its new names.");
        }
    }

    fn ask_about_columns(&mut self, ui: &mut Ui) {
        let reading = &self.reading;
        let chosen = &mut self.answers.name_columns;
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

    /// Doubts come first, so that they are seen.
    fn show_entries(&mut self, ui: &mut Ui) {
        let entries = &self.reading.entries;
        if entries.is_empty() {
            return;
        }
        let count = entries.iter().filter(|entry| entry.is_ticked).count();
        rows::title(ui, &format!("{} read", phrase::counted(count, "pupil")));
        let (doubted, sound): (Vec<&Entry>, _) =
            entries.iter().partition(|entry| entry.doubt.is_some());
        let (hidden, unlike): (Vec<&Entry>, _) =
            doubted.into_iter().partition(|entry| entry.is_hidden());
        let mut tapped = None;
        if !unlike.is_empty() {
            rows::heading(ui, "Left out, unless you tick them");
            tapped = show_ticks(ui, &unlike, DOUBT);
            rows::heading(ui, "Pupils");
        }
        tapped = tapped.or(show_ticks(ui, &sound, NAME));
        let hidden_rows = format!("Left out: {}", phrase::counted(hidden.len(), "hidden row"));
        if !hidden.is_empty() && controls::fold(ui, &hidden_rows, &mut self.shows_hidden_rows) {
            tapped = tapped.or(show_ticks(ui, &hidden, NAME));
        }
        if let Some(id) = tapped
            && !self.answers.turned.remove(&id)
        {
            self.answers.turned.insert(id);
        }
    }

    fn show_notes(&self, ui: &mut Ui) {
        let Reading { entries, unknown_years, .. } = &self.reading;
        let is_blank = |entry: &&Entry| entry.is_ticked && !shaping::can_set(&entry.pupil.name);
        for Entry { row, .. } in entries.iter().filter(is_blank) {
            rows::note(
                ui,
                &format!(
                    "No font here has the name in row {row}, so its line will print blank, to be written in."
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
        for row in self.reading.skipped() {
            rows::note(ui, &format!("Left out {row}."));
        }
    }
}

/// Returns the entry that was tapped.
fn show_ticks(ui: &mut Ui, entries: &[&Entry], size: Vec2) -> Option<usize> {
    let mut tapped = None;
    for (entry, tile) in entries.iter().zip(rows::tiles(ui, entries.len(), size)) {
        let Entry { row, pupil, is_ticked, .. } = entry;
        let why = entry.doubt.filter(|_| !entry.is_hidden()).map(phrase::capitalised);
        let button = Button::new(format!("Row {row}: {}", pupil.name))
            .face(&pupil.name)
            .under(why.unwrap_or_default())
            .icon(if *is_ticked { Icon::Tick } else { Icon::Cross })
            .selected(*is_ticked);
        if button.quiet().left_aligned().at(ui, tile) {
            tapped = Some(entry.id);
        }
    }
    tapped
}

fn named(name: &str) -> ClassList {
    ClassList::new(name.chars().filter(|letter| !letter.is_control()).take(MOST_LETTERS).collect())
}

fn with(class: &ClassList, pupils: &[Pupil]) -> Result<Action> {
    require!(
        class.members().len() + pupils.len() <= MOST_PUPILS,
        "a class has at most {MOST_PUPILS} pupils"
    );
    let mut class = class.clone();
    pupils.iter().for_each(|pupil| class.add(pupil.clone()));
    Ok(Action::KeepClass(class))
}

fn making_or_adding_to(workspace: &Workspace, name: &str, pupils: &[Pupil]) -> Result<Action> {
    match workspace.class_much_like(pupils) {
        Some(holder) => with(holder, &holder.newcomers(pupils)),
        None => with(&named(name), pupils),
    }
}

/// Adds names to a class, or to a new one. Where they seem to be there already, it asks first.
fn adding(
    workspace: &Workspace,
    class: Option<Id>,
    name: &str,
    pupils: &[Pupil],
) -> Result<Action> {
    let chosen = workspace.find_class(class);
    let everyone = with(chosen.unwrap_or(&named(name)), pupils);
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
