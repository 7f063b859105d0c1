//! Reading a class list rightly or not at all.
//!
//! A reading says what it took, what it left out and what it doubts. It never settles a doubt by
//! guessing: the teacher does, and the table is read again with their [`Answers`].

mod headings;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::collections::BTreeMap;

use headings::Columns;
use table::Row;
pub use table::Table;

use crate::{
    curriculum::YEARS,
    pack::{MOST_PUPILS, Pupil, PupilGroup},
    refusal::{Result, refusal, require},
};

pub const EXTENSIONS: [&str; 4] = ["csv", "tsv", "txt", "xlsx"];
pub const LONGEST_NAME: usize = 100;
/// A row that starts with one of these, and has nothing else in its name, sums up the others.
const SUMMARIES: [&str; 9] =
    ["total", "totals", "average", "averages", "overall", "mean", "median", "count", "printed"];

/// What the teacher has said about a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    /// In the order that a name is said.
    pub name_columns: Vec<usize>,
    /// A place among the table's rows.
    pub heading_row: Option<usize>,
    /// For each unknown group, in lower case, what it means.
    pub groups: BTreeMap<String, Option<PupilGroup>>,
}

#[derive(Debug, Default)]
pub struct Reading {
    pub pupils: Vec<Pupil>,
    /// A sentence for each row or sheet that gave no pupil.
    pub left_out: Vec<String>,
    /// Each column's heading, or else its first entry.
    pub columns: Vec<String>,
    /// Empty when they are in doubt, and then there are no pupils.
    pub name_columns: Vec<usize>,
    pub has_headings: bool,
    pub has_groups: bool,
    /// In lower case, whether or not they have been answered for.
    pub unknown_groups: Vec<String>,
    pub unknown_years: Vec<String>,
}

impl Table {
    pub fn read(&self, answers: &Answers) -> Result<Reading> {
        let heading = answers.heading_row.or_else(|| headings::find(&self.rows));
        let start = heading.map_or_else(|| self.first_entry(), |row| row + 1);
        let (above, entries) = self.rows.split_at(start.min(self.rows.len()));
        require!(!entries.is_empty(), "there are no names in it");
        let mut reading = Reading {
            has_headings: heading.is_some(),
            left_out: self.unread.clone(),
            ..Reading::default()
        };
        for row in &above[..heading.unwrap_or(start)] {
            reading.leave_out(row, "it is above the list");
        }
        let (headings, entries) = match heading {
            Some(row) => headings::stacked(&self.rows[row].cells, entries),
            None => (Vec::new(), entries.iter().map(Row::unnumbered).collect()),
        };
        let width = entries.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        reading.columns = match entries.first() {
            Some(first) if heading.is_none() => {
                (0..width).map(|column| first.cell(column).to_owned()).collect()
            }
            _ => headings.clone(),
        };
        let columns = Columns::of(&headings, &entries, &answers.name_columns);
        reading.name_columns =
            columns.name.iter().filter_map(|part| part.first().copied()).collect();
        reading.has_groups = columns.group.is_some();
        if reading.name_columns.is_empty() {
            return Ok(reading);
        }
        for row in &entries {
            require!(
                heading.is_none()
                    || row.cells.len() <= headings.len()
                    || !answers.name_columns.is_empty(),
                "row {}, “{row}”, has more columns than the headings",
                row.number
            );
            if row.cells == headings {
                reading.leave_out(row, "it repeats the headings");
            } else {
                reading.take(row, &columns, answers)?;
            }
        }
        require!(!reading.pupils.is_empty(), "there are no names in it");
        require!(
            reading.pupils.len() <= MOST_PUPILS,
            "there are more than {MOST_PUPILS} names, which is the limit"
        );
        Ok(reading)
    }

    /// The answers that take the name from these columns, each a heading or a number from 1.
    pub fn answers_naming(&self, wanted: &[String]) -> Result<Answers> {
        let mut answers = Answers::default();
        for name in wanted {
            let is_named = |cell: &String| cell.to_lowercase() == name.trim().to_lowercase();
            let mut rows = headings::find(&self.rows).into_iter().chain(0..self.rows.len());
            let found =
                rows.find_map(|row| Some((row, self.rows[row].cells.iter().position(is_named)?)));
            match (name.trim().parse::<usize>(), found) {
                (Ok(number @ 1..), _) => answers.name_columns.push(number - 1),
                (_, Some((row, column))) => {
                    let is_same_row = *answers.heading_row.get_or_insert(row) == row;
                    require!(is_same_row, "“{name}” is not in the row of the other headings");
                    answers.name_columns.push(column);
                }
                _ => return Err(refusal!("no column has the heading “{name}”")),
            }
        }
        Ok(answers)
    }

    /// The first row that is not a title. If every row looks like one, none is.
    pub fn first_entry(&self) -> usize {
        let is_table = self.rows.last().is_some_and(|row| row.unnumbered().cells.len() > 1);
        let is_entry =
            |row: &Row| if is_table { row.filled() > 1 } else { !row.unnumbered().is_title() };
        self.rows.iter().position(is_entry).unwrap_or(0)
    }
}

impl Reading {
    fn leave_out(&mut self, row: &Row, why: &str) {
        self.left_out.push(format!("row {}, “{row}”: {why}", row.number));
    }

    fn take(&mut self, row: &Row, columns: &Columns, answers: &Answers) -> Result<()> {
        let parts = columns.name_parts(row);
        let name = parts.join(" ");
        let first_word = name.split([' ', ':']).next().unwrap_or_default().to_lowercase();
        if !name.contains(char::is_alphanumeric) {
            self.leave_out(row, "it has no name");
            return Ok(());
        }
        if parts.len() == 1 && SUMMARIES.contains(&first_word.as_str()) {
            self.leave_out(row, "it is not a pupil");
            return Ok(());
        }
        let number = row.number;
        require!(
            !name.contains('\n'),
            "the name in row {number} runs over several lines; look for a stray quote mark"
        );
        require!(
            name.chars().count() <= LONGEST_NAME,
            "the name in row {number} is longer than {LONGEST_NAME} letters"
        );
        require!(!name.contains(char::is_control), "the name in row {number} is not plain text");
        let cell = |column: Option<usize>| {
            column.map(|column| row.cell(column).to_lowercase()).filter(|cell| !cell.is_empty())
        };
        let group = cell(columns.group).and_then(|written| self.group(written, answers));
        let year = cell(columns.year).and_then(|written| self.year(written));
        self.pupils.push(Pupil { name, group, year, id: None });
        Ok(())
    }

    fn group(&mut self, written: String, answers: &Answers) -> Option<PupilGroup> {
        let known =
            PupilGroup::ALL.into_iter().find(|group| group.name().to_lowercase() == written);
        let answered = answers.groups.get(&written).copied().flatten();
        if known.is_none() && !self.unknown_groups.contains(&written) {
            self.unknown_groups.push(written);
        }
        known.or(answered)
    }

    fn year(&mut self, written: String) -> Option<u8> {
        let digits = ["year", "yr", "y"]
            .iter()
            .find_map(|word| written.strip_prefix(word))
            .unwrap_or(&written);
        let year =
            digits.trim().trim_end_matches(".0").parse().ok().filter(|year| YEARS.contains(year));
        if year.is_none() && !self.unknown_years.contains(&written) {
            self.unknown_years.push(written);
        }
        year
    }
}
