//! Generating: every setting works, and a puzzle survives its code, its JSON and a save.

use std::collections::HashSet;

use super::*;
use crate::{
    curriculum::{REASONING, Topic, YEARS},
    engine::View,
    laws::Count,
    store::{Document, code},
};

#[test]
fn the_registry_is_consistent() {
    for kind in KINDS {
        let info = kind.info;
        assert_eq!(
            KINDS
                .iter()
                .filter(|other| other.info.id == info.id || other.info.number == info.number)
                .count(),
            1
        );
        assert!(info.number < 64 && (1..=16).contains(&info.modes.len()), "{}", info.id);
        for mode in info.modes {
            assert!(
                mode.years.contains(&mode.usual_year)
                    && mode.years.clone().all(|year| YEARS.contains(&year)),
                "{mode:?}"
            );
            assert!(
                kind.is_activity() || !mode.topics.is_empty(),
                "{mode:?} needs a topic, if only {REASONING}"
            );
            for topic in mode
                .topics
                .iter()
                .map(|code| Topic::find(code).unwrap_or_else(|| panic!("no topic {code}")))
            {
                assert!(
                    topic.year.is_none_or(|year| mode.years.contains(&year)),
                    "{mode:?} is not offered in the year of {}",
                    topic.code
                );
            }
        }
    }
}

#[test]
fn every_setting_on_offer_gives_a_puzzle_that_fits_its_frame_and_a_page() {
    for (seed, recipe) in (0..).zip(usual_recipes().flat_map(|recipe| recipe.variations())) {
        assert_eq!(
            Recipe::exact(recipe.kind, &recipe.request()).map(|exact| exact.values),
            Ok(recipe.values.clone()),
            "{recipe}"
        );
        checking(&generate(&recipe, seed), drawing::fits_everywhere);
    }
}

/// Such as a year that the window no longer offers, or a size that it has dropped.
#[test]
fn every_request_that_edition_0_took_still_gives_a_puzzle() {
    for old in golden::edition_0_recipes() {
        let usual = Request { values: [].into(), ..old.request() };
        for request in [old.request(), usual] {
            generate(
                &Recipe::exact(old.kind, &request)
                    .unwrap_or_else(|refusal| panic!("{old}: {refusal}")),
                1,
            );
        }
    }
}

#[test]
fn some_one_size_holds_all_three_levels() {
    for easy in usual_recipes()
        .filter(|recipe| recipe.level == Level::Easy && recipe.year == recipe.mode.usual_year)
    {
        let sizes = |level| {
            let request = Request { level, values: [].into(), ..easy.request() };
            Recipe::nearest(easy.kind, &request)
                .variations()
                .iter()
                .map(Recipe::size)
                .collect::<HashSet<_>>()
        };
        let [first, second, third] = Level::ALL.map(sizes);
        assert!(first.iter().any(|size| second.contains(size) && third.contains(size)), "{easy}");
    }
}

#[test]
fn two_hundred_seeds_give_190_different_puzzles() {
    let is_default =
        |recipe: &Recipe| recipe.level == Level::Standard && recipe.year == recipe.mode.usual_year;
    for recipe in usual_recipes().filter(|recipe| is_default(recipe) && !recipe.kind.is_activity())
    {
        let different: HashSet<u64> =
            (0..200).map(|seed| generate(&recipe, seed).fingerprint()).collect();
        // A later mode may have a smaller pool: there are only so many products in the tables.
        let least = if recipe.mode.id == recipe.kind.info.modes[0].id { 190 } else { 170 };
        assert!(different.len() >= least, "{recipe}: {}", different.len());
    }
}

#[test]
fn a_code_gives_the_same_puzzle() {
    for_each_sample(|game| {
        let code = code::of(game).unwrap();
        assert!(code.len() <= 24, "{code}");
        assert_eq!(code::open(&code).unwrap().surface.json(), game.surface.json());
    });
}

#[test]
fn json_alone_gives_the_same_puzzle_solution_level_and_steps() {
    for_each_sample(|game| {
        let mut json = game.surface.json();
        json["a field from another program"] = 1.into();
        let again = game_of(game.kind.info.id, &json);
        assert_eq!(again.surface.json(), game.surface.json());
        assert_eq!(again.steps(), game.steps());
        assert!(again.level() == game.level() || (game.kind.sets_own_level)(recipe_of(game)));
        let drawn = |game: &Game| {
            game.surface.draw(&View::of(&game.solved().unwrap_or_else(|| game.surface.start())))
        };
        assert!(drawn(&again) == drawn(game), "it is drawn differently");
    });
}

#[test]
fn a_save_gives_the_same_board() {
    for_each_sample(|game| {
        let mut session = Session::new(game.clone());
        for _ in 0..9 {
            session.hint();
        }
        let text = Document::Board(Box::new(session.clone())).to_text().unwrap();
        let Document::Board(again) = Document::from_text(&text).unwrap() else { panic!("{text}") };
        assert_eq!(
            (again.editor.board(), code::of(&again.game)),
            (session.editor.board(), code::of(game))
        );
    });
}

#[test]
fn a_count_in_stretches_finds_the_same_solution() {
    for_each_sample(|game| {
        let Some(proof) = &game.proof else { return };
        let mut effort = Effort::full();
        let mut stretch = || effort.stretch(200, |effort| proof.rules.count(effort));
        let count = (0..100_000).find_map(|_| stretch()).unwrap().unwrap();
        assert!(count == Count::One(proof.solution.clone()));
    });
}
