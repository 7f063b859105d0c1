//! Reading a class list rightly or not at all.
//!
//! A reading says what it took, what it left out and what it doubts. It never settles a doubt by
//! guessing: the teacher does, and the table is read again with their [`Answers`].

mod blocks;
mod columns;
mod headings;
mod hidden_rows;
mod likeness;
mod reading;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::collections::{BTreeMap, BTreeSet};

pub use reading::{Entry, Reading};
pub use table::Table;

use crate::{
    pack::PupilGroup,
    refusal::{Result, refusal, require},
};

/// The last two are taken only to say how to save them.
pub const EXTENSIONS: [&str; 7] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods"];
pub const LONGEST_NAME: usize = 100;

/// What the teacher has said about a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    /// In the order that a name is said.
    pub name_columns: Vec<usize>,
    /// A place among the table's rows.
    pub heading_row: Option<usize>,
    /// For each unknown group, in lower case, what it means.
    pub groups: BTreeMap<String, Option<PupilGroup>>,
    /// Where there are several.
    pub classes: Option<Classes>,
    /// The entries whose tick the teacher has turned the other way.
    pub turned: BTreeSet<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Classes {
    Only(String),
    AllAsOne,
    EachItsOwn,
}

impl Table {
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
        let wide = self.rows.iter().filter(|row| row.unnumbered().cells.len() > 1).count();
        let is_table = 2 * wide >= self.rows.len();
        let is_entry = |row: &table::Row| {
            if is_table { row.filled() > 1 } else { !row.unnumbered().is_title() }
        };
        self.rows.iter().position(is_entry).unwrap_or(0)
    }
}

fn group_named(written: &str) -> Option<PupilGroup> {
    PupilGroup::ALL.into_iter().find(|group| group.name().eq_ignore_ascii_case(written.trim()))
}
