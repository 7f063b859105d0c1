//! `--names`: a class list, with whatever the window would ask about refused.

use std::path::Path;

use super::say;
use crate::{
    native::files,
    pack::Pupil,
    phrase,
    refusal::{Result, require},
    store::{
        Sort,
        names::{Classes, Reading, Table},
    },
};

/// What the window would ask about a class list.
#[derive(clap::Args)]
pub struct Doubts {
    /// A column of the name, by its heading or its number; repeat it for each part
    #[arg(long, value_name = "HEADING", requires = "names")]
    name_column: Vec<String>,
    /// The class to take from a list of several, or `all`
    #[arg(long, value_name = "CLASS", requires = "names")]
    names_class: Option<String>,
    /// The sheet of a workbook to read
    #[arg(long, value_name = "SHEET", requires = "names")]
    names_sheet: Option<String>,
    /// A row that is a pupil, though it is unlike the others; repeat it for each
    #[arg(long, value_name = "NUMBER", requires = "names")]
    keep_row: Vec<usize>,
}

pub fn read(path: &Path, doubts: &Doubts, with_groups: bool) -> Result<Vec<Pupil>> {
    let reading = doubts.settle(Table::open(&files::bring_as(path, Sort::List)?)?);
    let reading = reading.and_then(|reading| check(&reading, with_groups).map(|()| reading));
    let reading = reading.map_err(|refusal| refusal.within(path.display()))?;
    let mut pupils = reading.pupils();
    say(format!("read {} from {}", phrase::counted(pupils.len(), "pupil"), path.display()));
    for row in reading.left_out() {
        say(format!("left out {row}"));
    }
    if reading.entries.iter().any(|entry| !entry.is_ticked) {
        say("--keep-row NUMBER takes a row that is a pupil after all".to_owned());
    }
    for pupil in &mut pupils {
        pupil.year = pupil.year.filter(|_| with_groups);
    }
    Ok(pupils)
}

impl Doubts {
    fn settle(&self, mut table: Table) -> Result<Reading> {
        if let Some(sheet) = &self.names_sheet {
            table = table.sheet_named(sheet)?;
        }
        let mut answers = table.answers_naming(&self.name_column)?;
        answers.classes = self.names_class.clone().map(|class| {
            if class.eq_ignore_ascii_case("all") { Classes::AllAsOne } else { Classes::Only(class) }
        });
        let Reading { entries, classes, .. } = table.read(&answers)?;
        require!(
            classes.len() < 2 || answers.classes.is_some(),
            "it holds the classes {}; give --names-class with one of them, or with all",
            quoted(&classes)
        );
        for &row in &self.keep_row {
            let own = Vec::from_iter(entries.iter().filter(|entry| entry.row == row));
            require!(!own.is_empty(), "row {row} has no name to keep");
            answers
                .turned
                .extend(own.iter().filter(|entry| !entry.is_ticked).map(|entry| entry.id));
        }
        table.read(&answers)
    }
}

fn quoted(words: &[String]) -> String {
    phrase::and(words.iter().take(12).map(|word| format!("“{word}”")))
}

fn check(reading: &Reading, with_groups: bool) -> Result<()> {
    require!(
        !reading.name_columns.is_empty(),
        "it is not clear which of the columns {} make the name; give --name-column for each, by its heading or its number",
        quoted(&reading.columns)
    );
    let pupils = reading.pupils();
    require!(!pupils.is_empty(), "there are no names in it");
    if !with_groups {
        return Ok(());
    }
    let groups = &reading.unknown_groups;
    let years = &reading.unknown_years;
    require!(groups.is_empty(), "a group is support, core or stretch, not {}", quoted(groups));
    require!(
        years.is_empty(),
        "Working at is a year from 1 to 6, such as 3, Y3 or Year 3, not {}",
        quoted(years)
    );
    let has_only_years = !reading.has_groups && pupils.iter().any(|pupil| pupil.year.is_some());
    for pupil in &pupils {
        require!(
            has_only_years || pupil.group.is_some(),
            "{} has no group; add a Group column of support, core or stretch",
            pupil.name
        );
    }
    Ok(())
}
