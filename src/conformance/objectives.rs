//! Every objective, by each of its puzzles at every level, is about just that.

use super::*;
use crate::{
    curriculum::{is_taught, largest_counted},
    num::{Calculation, Num, Op},
    objectives::{OBJECTIVES, Objective},
    text::Text,
};

const SEEDS: u64 = 12;

fn recipes(objective: &Objective) -> impl Iterator<Item = Recipe> {
    let ways = objective.ways.iter().filter(|way| kinds().any(|kind| kind == way.kind));
    ways.flat_map(|way| {
        Level::ALL.map(|level| Recipe::exact(way.kind, &way.request(level)).unwrap())
    })
}

/// Counting and place value run ahead of calculating, and Year 1 halves without the sign.
pub fn is_met_by(calculation: &Calculation, year: u8) -> bool {
    let is_counted =
        calculation.numbers().all(|number| number.value <= largest_counted(year).into());
    let is_round = |number: &Num| number.to_string().trim_end_matches('0').len() == 1;
    let is_by_places =
        calculation.operands.iter().any(is_round) && (year >= 5 || calculation.op.is_adding());
    let is_sharing =
        calculation.op == Op::Divide && matches!(calculation.wholes(), Some([..=20, 2 | 4]));
    is_taught(calculation, year) || is_counted && is_by_places || is_sharing
}

#[test]
fn every_puzzle_of_an_objective_passes_its_test_and_suits_its_year() {
    let mut faults = Vec::new();
    for objective in OBJECTIVES.iter() {
        for recipe in recipes(objective) {
            let fault = |seed| {
                let game = match recipe.generate(&mut Rng::from_number(seed)) {
                    Ok(game) => game,
                    Err(refusal) => return Some(refusal.to_string()),
                };
                let code = crate::store::code::of(&game).unwrap();
                let mut calculations =
                    game.steps().into_iter().flat_map(|step| step.words.calculations);
                match calculations.find(|calculation| !is_met_by(calculation, recipe.year)) {
                    Some(calculation) => Some(format!("{code} needs {}", Text::of(&calculation))),
                    None => {
                        (!objective.is_practised_by(&game)).then(|| format!("{code} is not on it"))
                    }
                }
            };
            faults.extend(
                (0..SEEDS)
                    .find_map(fault)
                    .map(|fault| format!("{}, {recipe}: {fault}", objective.id)),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_objective_has_enough_puzzles_for_a_sheet_with_no_answers_repeated() {
    let mut faults = Vec::new();
    for recipe in OBJECTIVES.iter().flat_map(recipes).filter(|recipe| recipe.skills.focus.is_some())
    {
        let solutions = (0..SEEDS).filter_map(|seed| {
            recipe.generate(&mut Rng::from_number(seed)).ok()?.solution_fingerprint()
        });
        if BTreeSet::from_iter(solutions).len() < 6 {
            faults.push(recipe.to_string());
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_focus_is_some_objectives() {
    let aimed = Vec::from_iter(
        OBJECTIVES.iter().flat_map(recipes).filter_map(|recipe| recipe.skills.focus),
    );
    for focus in kinds().flat_map(|kind| kind.info.modes).flat_map(|mode| mode.focuses()) {
        assert!(aimed.contains(&focus), "{focus:?}");
    }
}
