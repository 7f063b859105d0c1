//! What the registry covers of the curriculum, and the manual's table of it.

use std::{fmt::Write, fs, path::Path};

use crate::{
    curriculum::{Strand, TOPICS, YEARS},
    phrase::joined,
    puzzles::practising,
};

#[test]
fn each_of_the_seven_gaps_has_a_puzzle_in_every_year_that_teaches_it() {
    use Strand::*;
    for topic in TOPICS.iter().filter(|topic| {
        [Fractions, Properties, Decimals, Ratio, Measures, Position, Statistics]
            .contains(&topic.strand)
    }) {
        let year = topic.year.unwrap();
        // Every fractions topic is wanted. Of the other strands, one topic a year is enough.
        let is_wanted = |other: &crate::curriculum::Topic| {
            if topic.strand == Fractions {
                other.code == topic.code
            } else {
                other.strand == topic.strand
            }
        };
        assert!(practising(year, is_wanted).next().is_some(), "nothing for {}", topic.code);
    }
}

#[test]
fn every_year_has_a_puzzle_for_each_of_its_main_lessons() {
    use Strand::*;
    for (strand, years) in [
        (AddSubtract, 1..=6),
        (MissingNumbers, 1..=4),
        (Tables, 2..=4),
        (MultiplyDivide, 4..=6),
        (PlaceValue, 2..=6),
        (MoneyAndTime, 1..=5),
    ] {
        for year in years {
            assert!(
                practising(year, |topic| topic.strand == strand).next().is_some(),
                "{strand:?}, year {year}"
            );
        }
    }
    for year in 4..=6 {
        assert!(practising(year, |topic| topic.strand == Decimals).any(|(kind, mode)| (
            kind.info.id,
            mode.id
        ) == (
            "pyramid", "decimal"
        )));
    }
}

#[test]
fn years_1_and_2_have_several_kinds_of_arithmetic() {
    for year in [1, 2] {
        let mut kinds: Vec<&str> = practising(year, |topic| topic.strand != Strand::Reasoning)
            .map(|(kind, _)| kind.info.id)
            .collect();
        kinds.dedup();
        assert!(kinds.len() >= 5, "{kinds:?}");
    }
}

fn page() -> Result<String, std::fmt::Error> {
    let mut page = String::from(
        "# Curriculum coverage\n\nGenerated from what each mode declares; `UPDATE_DOCS=1 cargo test coverage` rewrites it. \
         Codes are the Standards and\nTesting Agency's content domain references for England. An empty place has no puzzle. Some topics, such\nas the mean and reflection, come with a hard step, and so from Standard up.\n\n",
    );
    writeln!(
        page,
        "| | {} |\n|{}",
        joined(YEARS.map(|year| format!("Year {year}")), " | "),
        "---|".repeat(7)
    )?;
    for strand in Strand::ALL {
        let kinds = |year| {
            let mut names: Vec<&str> = practising(year, |topic| topic.strand == strand)
                .map(|(kind, _)| kind.info.name)
                .collect();
            names.dedup();
            joined(names, ", ")
        };
        writeln!(page, "| **{}** | {} |", strand.name(), joined(YEARS.map(kinds), " | "))?;
    }
    writeln!(page, "\n## By topic\n\n| code | topic | kind:mode |\n|---|---|---|")?;
    for (topic, year) in TOPICS.iter().filter_map(|topic| Some((topic, topic.year?))) {
        let modes = practising(year, |other| other.code == topic.code)
            .map(|(kind, mode)| format!("`{}:{}`", kind.info.id, mode.id));
        writeln!(page, "| {} | {} | {} |", topic.code, topic.name, joined(modes, " "))?;
    }
    Ok(page)
}

#[test]
fn the_manuals_coverage_table_is_up_to_date() {
    let (path, page) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/coverage.md"), page().unwrap());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().replace('\r', "") == page,
        "run `UPDATE_DOCS=1 cargo test coverage`"
    );
}
