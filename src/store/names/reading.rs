//! What a table comes to, given the teacher's answers so far.

use super::{
    Answers, Classes, LONGEST_NAME, Table,
    blocks::{self, Block},
    columns::Columns,
    group_named, headings,
    likeness::{self, HIDDEN},
    table::Row,
};
use crate::{
    curriculum::YEARS,
    pack::{MOST_PUPILS, Pupil, PupilGroup},
    phrase,
    refusal::{Result, require},
};

const ABOVE: &str = "it is above the list";

#[derive(Debug, Default)]
pub struct Reading {
    /// Every row with something like a name in it, in the classes that are wanted.
    pub entries: Vec<Entry>,
    /// With more than one there are no entries, until it is said which are wanted.
    pub classes: Vec<String>,
    /// Each column's heading, or else its first entry.
    pub columns: Vec<String>,
    /// Empty when they are in doubt, and then there are no entries.
    pub name_columns: Vec<usize>,
    pub has_headings: bool,
    pub has_groups: bool,
    /// In lower case, whether or not they have been answered for.
    pub unknown_groups: Vec<String>,
    pub unknown_years: Vec<String>,
    /// What gave no entry: its row, or else 0, and a sentence.
    skipped: Vec<(usize, String)>,
}

#[derive(Debug)]
pub struct Entry {
    /// For [`Answers::turned`].
    pub id: usize,
    pub row: usize,
    pub pupil: Pupil,
    /// Why it may be no pupil. It then starts with no tick.
    pub doubt: Option<&'static str>,
    pub is_ticked: bool,
    class: String,
    /// In lower case.
    written_group: String,
    written_year: String,
}

impl Table {
    pub fn read(&self, answers: &Answers) -> Result<Reading> {
        let heading = answers.heading_row.or_else(|| headings::find(&self.rows));
        let blocks = match heading.filter(|&row| row < self.rows.len()) {
            Some(row) => blocks::under_headings(&self.rows, row),
            None => blocks::without_headings(&self.rows, self.first_entry()),
        };
        require!(!blocks.is_empty(), "there are no names in it");
        let mut reading = Reading {
            has_headings: heading.is_some(),
            skipped: self.other_sheets().map(|said| (0, said)).collect(),
            ..Reading::default()
        };
        for block in &blocks {
            let columns = Columns::of(&block.headings, &block.rows, &answers.name_columns);
            if columns.name.is_empty() {
                return Ok(Reading {
                    columns: titles(block),
                    name_columns: Vec::new(),
                    entries: Vec::new(),
                    ..reading
                });
            }
            if reading.columns.is_empty() {
                reading.columns = titles(block);
                reading.name_columns = columns.name.iter().map(|part| part[0]).collect();
            }
            reading.has_groups |= columns.group.is_some();
            reading.take(block, &columns, answers)?;
        }
        require!(!reading.entries.is_empty(), "there are no names in it");
        reading.keep_to(answers.classes.as_ref())?;
        reading.read_needs(answers);
        require!(
            reading.ticked().count() <= MOST_PUPILS || answers.classes == Some(Classes::EachItsOwn),
            "there are more than {MOST_PUPILS} names, which is the limit"
        );
        Ok(reading)
    }
}

fn titles(block: &Block) -> Vec<String> {
    let width = block.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let title =
        |column: usize| match block.headings.get(column).filter(|heading| !heading.is_empty()) {
            Some(heading) => heading.clone(),
            None => block.rows.first().map_or("", |row| row.cell(column)).to_owned(),
        };
    (0..width.max(block.headings.len())).map(title).collect()
}

impl Reading {
    pub fn pupils(&self) -> Vec<Pupil> {
        self.ticked().map(|entry| entry.pupil.clone()).collect()
    }

    /// A ticked row of no known class goes with the first.
    pub fn pupils_by_class(&self) -> Vec<(String, Vec<Pupil>)> {
        let mut classes =
            Vec::from_iter(self.classes.iter().map(|name| (name.clone(), Vec::<Pupil>::new())));
        for entry in self.ticked() {
            let place = self.classes.iter().position(|class| entry.is_in(class)).unwrap_or(0);
            if let Some((_, pupils)) = classes.get_mut(place) {
                pupils.push(entry.pupil.clone());
            }
        }
        classes.retain(|(_, pupils)| !pupils.is_empty());
        classes
    }

    /// A sentence for each row or sheet that can give no pupil.
    pub fn skipped(&self) -> impl Iterator<Item = &str> {
        self.skipped.iter().map(|(_, said)| said.as_str())
    }

    /// Those, and the entries with no tick. Hidden ones are only counted.
    pub fn left_out(&self) -> Vec<String> {
        let unticked = self.entries.iter().filter(|entry| !entry.is_ticked);
        let (hidden, shown): (Vec<&Entry>, Vec<&Entry>) =
            unticked.partition(|entry: &&Entry| entry.is_hidden());
        let mut all = self.skipped.clone();
        for Entry { row, pupil, doubt, .. } in shown {
            let why = doubt.unwrap_or("it has no tick");
            all.push((*row, format!("row {row}, “{}”: {why}", pupil.name)));
        }
        all.sort_by_key(|&(row, _)| row);
        let hidden = (!hidden.is_empty()).then(|| phrase::counted(hidden.len(), "hidden row"));
        all.into_iter().map(|(_, said)| said).chain(hidden).collect()
    }

    fn ticked(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_ticked)
    }

    fn skip(&mut self, row: &Row, why: &str) {
        self.skipped.push((row.number, format!("row {}, “{row}”: {why}", row.number)));
    }

    fn take(&mut self, block: &Block, columns: &Columns, answers: &Answers) -> Result<()> {
        for row in &block.above {
            // With no headings to say where the list starts, it may be a child with an odd name.
            if block.headings.is_empty() && row.filled() == 1 {
                self.add(row, row.unnumbered().to_string(), Some(ABOVE), answers);
            } else {
                self.skip(row, ABOVE);
            }
        }
        if let Some(row) = &block.repeated {
            self.skip(row, "it repeats the headings");
        }
        let mut named = Vec::new();
        for row in &block.rows {
            require!(
                block.headings.is_empty()
                    || row.cells.len() <= block.headings.len()
                    || !answers.name_columns.is_empty(),
                "row {}, “{row}”, has more columns than the headings",
                row.number
            );
            match columns.name_in(row) {
                name if name.contains(char::is_alphanumeric) => named.push((row, name)),
                _ if row.is_hidden => {}
                _ => self.skip(row, "it has no name"),
            }
        }
        let doubts = likeness::doubts(&named, columns);
        for ((row, name), doubt) in named.into_iter().zip(doubts) {
            match check_name(row.number, &name) {
                Ok(()) => {}
                Err(_) if let Some(why) = doubt.filter(|_| !name.contains('\n')) => {
                    self.skip(row, why);
                    continue;
                }
                Err(refusal) => return Err(refusal),
            }
            let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
            let entry = self.add(row, name, doubt, answers);
            entry.class = columns.class.map_or(&block.class[..], |column| row.cell(column)).into();
            entry.written_group = cell(columns.group).to_lowercase();
            entry.written_year = cell(columns.year).to_lowercase();
        }
        Ok(())
    }

    fn add(
        &mut self,
        row: &Row,
        name: String,
        doubt: Option<&'static str>,
        answers: &Answers,
    ) -> &mut Entry {
        let id = self.entries.len();
        self.entries.push_mut(Entry {
            id,
            row: row.number,
            pupil: Pupil { name, ..Pupil::default() },
            doubt,
            is_ticked: doubt.is_none() != answers.turned.contains(&id),
            class: String::new(),
            written_group: String::new(),
            written_year: String::new(),
        })
    }

    fn keep_to(&mut self, wanted: Option<&Classes>) -> Result<()> {
        for entry in self.entries.iter().filter(|entry| entry.doubt.is_none()) {
            if !entry.class.is_empty() && !self.classes.iter().any(|class| entry.is_in(class)) {
                self.classes.push(entry.class.clone());
            }
        }
        match wanted {
            Some(Classes::Only(class)) => {
                require!(
                    self.entries.iter().any(|entry| entry.is_in(class)),
                    "it has no class “{class}”"
                );
                self.leave_out_all_but(class);
            }
            None if self.classes.len() > 1 => self.entries.clear(),
            _ => {}
        }
        Ok(())
    }

    fn leave_out_all_but(&mut self, wanted: &str) {
        for class in self.classes.iter().filter(|class| !class.eq_ignore_ascii_case(wanted)) {
            let count = self.entries.extract_if(.., |entry| entry.is_in(class)).count();
            self.skipped.push((0, format!("“{class}”: {}", phrase::counted(count, "row"))));
        }
    }

    fn read_needs(&mut self, answers: &Answers) {
        let note = |unknown: &mut Vec<String>, written: &String| {
            if !written.is_empty() && !unknown.contains(written) {
                unknown.push(written.clone());
            }
        };
        for entry in self.entries.iter_mut().filter(|entry| entry.is_ticked) {
            let known: Option<PupilGroup> = group_named(&entry.written_group);
            entry.pupil.group =
                known.or(answers.groups.get(&entry.written_group).copied().flatten());
            entry.pupil.year = year_named(&entry.written_year);
            if known.is_none() {
                note(&mut self.unknown_groups, &entry.written_group);
            }
            if entry.pupil.year.is_none() {
                note(&mut self.unknown_years, &entry.written_year);
            }
        }
    }
}

impl Entry {
    pub fn is_hidden(&self) -> bool {
        self.doubt == Some(HIDDEN)
    }

    fn is_in(&self, class: &str) -> bool {
        self.class.eq_ignore_ascii_case(class)
    }
}

fn check_name(row: usize, name: &str) -> Result<()> {
    require!(
        !name.contains('\n'),
        "the name in row {row} runs over several lines; look for a stray quote mark"
    );
    require!(
        name.chars().count() <= LONGEST_NAME,
        "the name in row {row} is longer than {LONGEST_NAME} letters"
    );
    require!(!name.contains(char::is_control), "the name in row {row} is not plain text");
    Ok(())
}

fn year_named(written: &str) -> Option<u8> {
    let digits = ["year", "yr", "y"].iter().find_map(|word| written.strip_prefix(word));
    let year = digits.unwrap_or(written).trim().trim_end_matches(".0").parse().ok();
    year.filter(|year| YEARS.contains(year))
}
