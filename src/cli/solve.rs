//! `solve`: counting and explaining puzzles that anyone made.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Failure, records};
use crate::{
    curriculum::YEARS,
    engine::Reading,
    laws::Effort,
    puzzles,
    refusal::{Result, refusal, require},
};

const LONGEST_LINE: usize = 1 << 20;

#[derive(Deserialize)]
struct SolveRequest {
    kind: String,
    puzzle: Value,
    /// It chooses the models. Anything but a school year is some other program's field.
    #[serde(default)]
    year: Value,
}

pub fn run(path: &Path, as_json: bool, out: &mut impl Write) -> std::result::Result<(), Failure> {
    let unreadable = |error: io::Error| refusal!("{} could not be read: {error}", path.display());
    let mut input: Box<dyn BufRead> = match path.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(BufReader::new(File::open(path).map_err(unreadable)?)),
    };
    for number in 1.. {
        let mut line = Vec::new();
        if input
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut line)
            .map_err(unreadable)?
            == 0
        {
            break;
        }
        match read(&line).map_err(|refusal| refusal.within(format!("line {number}")))? {
            Some((reading, year)) if as_json => writeln!(out, "{}", record(&reading, year))?,
            Some((reading, _)) => describe(&reading, out)?,
            None => {}
        }
        // The writer of the next line may be waiting for this answer.
        out.flush()?;
    }
    Ok(())
}

/// `None` for a blank line.
fn read(line: &[u8]) -> Result<Option<(Reading, Option<u8>)>> {
    require!(line.len() <= LONGEST_LINE, "it is longer than 1 MB");
    let line = str::from_utf8(line)
        .map_err(|_| refusal!("it is not UTF-8 text"))?
        .trim_start_matches('\u{feff}')
        .trim();
    if line.is_empty() {
        return Ok(None);
    }
    let record: SolveRequest = serde_json::from_str(line).map_err(|error| {
        let cause = error.to_string().replace("line 1 ", "");
        refusal!("it is not a {{\"kind\", \"puzzle\"}} record: {cause}")
    })?;
    match puzzles::find(&record.kind)?.read(&record.puzzle, &mut Effort::full())? {
        Reading::Playable(game) if game.proof.is_none() => {
            Err(refusal!("{} is an activity with nothing to solve", record.kind))
        }
        reading => Ok(Some((reading, YEARS.into_iter().find(|&year| record.year == year)))),
    }
}

fn record(reading: &Reading, year: Option<u8>) -> Value {
    let unsolved = |solutions: Value| json!({ "solutions": solutions, "solution": null, "explained": false, "steps": [] });
    match reading {
        Reading::NoSolution => unsolved(0.into()),
        Reading::Many(..) => unsolved("many".into()),
        Reading::Playable(game) => json!({
            "solutions": 1,
            "solution": records::solution(game),
            "explained": game.proof.as_ref().is_some_and(|proof| proof.explained),
            "level": game.level(),
            "steps": records::steps(game, year),
        }),
    }
}

fn describe(reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    let game = match reading {
        Reading::NoSolution => return writeln!(out, "no solution"),
        Reading::Many(..) => return writeln!(out, "many solutions"),
        Reading::Playable(game) => game,
    };
    writeln!(out, "one solution: {}", records::solution(game))?;
    (1..)
        .zip(game.steps())
        .try_for_each(|(number, step)| writeln!(out, "  {number}. {}", step.words.reason))?;
    if game.proof.as_ref().is_some_and(|proof| !proof.explained) {
        writeln!(out, "  {}", crate::play::Message::NO_STEP)?;
    }
    Ok(())
}
