//! `--names`: a class list, with whatever the window would ask about refused.

use std::path::Path;

use super::say;
use crate::{
    pack::Pupil,
    phrase,
    refusal::{Result, require},
    store::names::{Reading, Table},
};

pub fn read(path: &Path, name_columns: &[String], with_groups: bool) -> Result<Vec<Pupil>> {
    let table = Table::open(path)?;
    let reading = table.answers_naming(name_columns).and_then(|answers| table.read(&answers));
    let reading = reading.and_then(|reading| check(&reading, with_groups).map(|()| reading));
    let Reading { mut pupils, left_out, .. } =
        reading.map_err(|refusal| refusal.within(path.display()))?;
    say(format!("read {} from {}", phrase::counted(pupils.len(), "pupil"), path.display()));
    for row in left_out {
        say(format!("left out {row}"));
    }
    for pupil in &mut pupils {
        pupil.year = pupil.year.filter(|_| with_groups);
    }
    Ok(pupils)
}

fn check(reading: &Reading, with_groups: bool) -> Result<()> {
    let quoted =
        |words: &[String]| phrase::and(words.iter().take(12).map(|word| format!("“{word}”")));
    require!(
        !reading.name_columns.is_empty(),
        "it is not clear which of the columns {} make the name; give --name-column for each, by its heading or its number",
        quoted(&reading.columns)
    );
    if !with_groups {
        return Ok(());
    }
    let (groups, years) = (&reading.unknown_groups, &reading.unknown_years);
    require!(groups.is_empty(), "a group is support, core or stretch, not {}", quoted(groups));
    require!(
        years.is_empty(),
        "Working at is a year from 1 to 6, such as 3, Y3 or Year 3, not {}",
        quoted(years)
    );
    let has_only_years =
        !reading.has_groups && reading.pupils.iter().any(|pupil| pupil.year.is_some());
    for pupil in &reading.pupils {
        require!(
            has_only_years || pupil.group.is_some(),
            "{} has no group; add a Group column of support, core or stretch",
            pupil.name
        );
    }
    Ok(())
}
