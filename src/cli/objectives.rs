//! `objectives`: listing and searching them.

use std::io::Write;

use clap::Args;
use serde_json::{Value, json};

use super::{Failure, say};
use crate::{
    engine::Level,
    objectives::{Way, search},
};

#[derive(Args)]
pub struct ObjectivesArgs {
    /// Such as borrowing, bus stop or 8x. With none, they are all listed in teaching order
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Only this year's
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    year: Option<u8>,
}

pub fn run(arguments: &ObjectivesArgs, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let mut found = search(&arguments.words.join(" "), None);
    found.retain(|objective| arguments.year.is_none_or(|year| objective.year == year));
    if found.is_empty() {
        say("no objective has those words; try fewer, or none to list them all");
    }
    for objective in found {
        let id = objective.id;
        let year = objective.year;
        let strand = objective.strand.name();
        let title = objective.title;
        if as_json {
            let puzzle = |way: &Way| json!({ "kind": way.kind.info.id, "mode": way.request(Level::Standard).mode });
            let puzzles = Value::from_iter(objective.ways.iter().map(puzzle));
            let record = json!({ "id": id, "year": year, "strand": strand, "title": title, "after": objective.after, "example": objective.example, "puzzles": puzzles });
            writeln!(out, "{record}")?;
        } else {
            writeln!(out, "{id:<32}Year {year}  {strand:<26}{title}")?;
        }
    }
    Ok(())
}
