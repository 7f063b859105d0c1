//! What the objectives cover, and the manual's table of them.

use std::{collections::BTreeSet, fmt::Write, fs, path::Path};

use crate::{
    curriculum::{Strand, YEARS},
    objectives::{OBJECTIVES, Objective},
    phrase::joined,
};

fn of_year(year: u8) -> impl Iterator<Item = &'static Objective> {
    OBJECTIVES.iter().filter(move |objective| objective.year == year)
}

#[test]
fn every_year_has_its_main_strands_and_several_kinds() {
    use Strand::*;
    for year in YEARS {
        for strand in [PlaceValue, AddSubtract, MultiplyDivide, Fractions] {
            assert!(
                of_year(year).any(|objective| objective.strand == strand),
                "{strand:?}, year {year}"
            );
        }
        let ways = of_year(year).flat_map(|objective| &objective.ways);
        assert!(BTreeSet::from_iter(ways.map(|way| way.kind.info.id)).len() >= 6, "year {year}");
    }
}

fn page() -> Result<String, std::fmt::Error> {
    let mut page = format!(
        "# Objectives\n\nThe {} objectives that have puzzles, in teaching order. Each id is for `--for`. The wording and the order are\nmodel-written, follow England's primary curriculum, and have not been checked by a teacher.\n`UPDATE_DOCS=1 cargo test coverage` rewrites this page.\n",
        OBJECTIVES.len()
    );
    for year in YEARS {
        writeln!(
            page,
            "\n## Year {year}\n\n| id | objective | puzzles | comes after |\n|---|---|---|---|"
        )?;
        for objective in of_year(year) {
            let mut kinds = Vec::from_iter(objective.ways.iter().map(|way| way.kind.info.name));
            kinds.dedup();
            let kinds = joined(kinds, ", ");
            let after = joined(&objective.after, ", ");
            writeln!(page, "| `{}` | {} | {kinds} | {after} |", objective.id, objective.title)?;
        }
    }
    Ok(page)
}

#[test]
fn the_manuals_coverage_table_is_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/coverage.md");
    let page = page().unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().replace('\r', "") == page,
        "run `UPDATE_DOCS=1 cargo test coverage`"
    );
}
