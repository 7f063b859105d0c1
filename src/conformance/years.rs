//! Right for the year, and true to a skill: every calculation of the walkthrough, not only the board.

use super::*;
use crate::{
    curriculum::{Skills, Strand, is_taught},
    engine::View,
    num::{Calculation, Op},
    text::Text,
};

fn calculations(game: &Game) -> Vec<Calculation> {
    game.steps().into_iter().flat_map(|step| step.words.calculations).collect()
}

#[test]
fn every_calculation_has_been_taught_by_its_year() {
    for_each_sample(|game| {
        for calculation in calculations(game) {
            let Recipe { year, skills, .. } = *recipe_of(game);
            let is_met = if skills.focus.is_some() { objectives::is_met_by } else { is_taught };
            assert!(is_met(&calculation, year), "{}", Text::of(&calculation));
        }
    });
}

#[test]
fn the_youngest_meet_no_brackets_and_year_1_no_pencil_marks() {
    for_each_sample(|game| {
        let year = recipe_of(game).year;
        assert!(
            year > 2 || !wording::reading_matter(game).contains('('),
            "brackets in year {year}"
        );
        let has_pencil =
            matches!(game.surface.keypad(), crate::engine::Keypad::Choices { pencil: true, .. });
        let mut edits = game.steps().into_iter().flat_map(|step| step.edits);
        assert!(
            year > 1 || !has_pencil || edits.all(|edit| edit.marks.is_empty()),
            "pencil marks in year 1"
        );
    });
}

#[test]
fn year_6_is_not_given_the_puzzles_of_year_1_or_2_nor_the_sums_of_year_5() {
    for older in usual_recipes().filter(|recipe| recipe.year == 6 && !recipe.kind.is_activity()) {
        let is_arithmetic = older.mode.topics_in(6).any(|topic| topic.strand != Strand::Reasoning);
        for year in older.mode.years.clone().filter(|&year| year <= 2 || year == 5 && is_arithmetic)
        {
            let request = Request { year: Some(year), values: [].into(), ..older.request() };
            let younger = Recipe::nearest(older.kind, &request);
            let is_same = |seed| {
                generate(&older, seed).fingerprint() == generate(&younger, seed).fingerprint()
            };
            assert!(!(0..3).all(is_same), "{older} is {younger} again");
        }
    }
}

#[test]
fn a_times_tables_topic_gives_only_multiplying_and_dividing() {
    for_each_sample(|game| {
        let recipe = recipe_of(game);
        if recipe.mode.topics_in(recipe.year).any(|topic| topic.strand == Strand::Tables) {
            for calculation in calculations(game) {
                assert!(
                    matches!(calculation.op, Op::Multiply | Op::Divide),
                    "{}",
                    Text::of(&calculation)
                );
            }
        }
    });
}

#[test]
fn every_skill_on_offer_is_kept_and_survives_a_code() {
    for (seed, recipe) in (0..).zip(usual_recipes().flat_map(|recipe| recipe.with_each_skill())) {
        checking(&generate(&recipe, seed), |game| {
            let Skills { within, .. } = recipe.skills;
            let sums = calculations(game);
            // A grid needs a second row, so only two facts in three are its table's.
            let is_kept = match recipe.skills.tables.filter(|_| recipe.kind.info.id == "times-grid")
            {
                Some(tables) => {
                    3 * sums.iter().filter(|sum| tables.has_calculation(sum)).count()
                        >= 2 * sums.len()
                }
                None => recipe.skills.are_kept_by(&sums),
            };
            assert!(is_kept, "{sums:?}");
            let board = game.surface.draw(&View::of(&game.solved().unwrap()));
            let numbers = board
                .texts()
                .flat_map(|line| line.text.split(' '))
                .filter_map(|word| word.replace(',', "").parse::<u32>().ok());
            assert!(within.is_none_or(|within| numbers.max() <= Some(within)));
            let opened = crate::store::code::open(&crate::store::code::of(game).unwrap()).unwrap();
            assert_eq!(
                (opened.fingerprint(), recipe_of(&opened).skills),
                (game.fingerprint(), recipe.skills)
            );
            drawing::fits_everywhere(game);
        });
    }
}
