//! Words and numbers: every step has a real reason, and a mode keeps to its year and its topics.

use super::*;
use crate::{
    board::Source,
    curriculum::{Strand, largest_counted, largest_number, most_words},
    engine::View,
    reason::Step,
    text::{Content, Text},
};

/// A fraction or a long number that was put in a string could not be stacked, given its commas or
/// read aloud.
pub fn keeps_numbers_as_numbers(text: &Text) {
    for run in text.runs() {
        let Content::Words(words) = &run.content else { continue };
        let shape: String =
            words.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
        let quotes_the_pupil = words.contains('“');
        assert!(quotes_the_pupil || !shape.contains("0/0") && !shape.contains("0000"), "{text:?}");
    }
}

pub fn reads_well(step: &Step) {
    let words = &step.words;
    for calculation in &words.calculations {
        assert!(calculation.is_true() && calculation.operands.len() >= 2, "{calculation:?}");
    }
    for text in [&words.nudge, &words.reason] {
        keeps_numbers_as_numbers(text);
        let text = text.to_string();
        drawing::has_glyphs(&text);
        assert!(
            (12..=190).contains(&text.chars().count()) && text.ends_with(['.', '?', '!']),
            "{text:?}"
        );
        assert!(!text.starts_with(char::is_lowercase) && !text.contains("  "), "{text:?}");
        for banned in [
            "elimination",
            "try it",
            "guess",
            "candidate",
            "slot",
            " 1 ways",
            " 1 cells",
            " 1 squares",
        ] {
            assert!(!text.to_lowercase().contains(banned), "{text:?}");
        }
    }
    assert!(
        words.reason.to_string().matches(". ").count() < 2,
        "more than two sentences: {:?}",
        words.reason
    );
    assert_ne!(words.nudge, words.reason);
}

#[test]
fn every_step_has_words_and_lights_what_it_rests_on() {
    for_each_sample(|game| {
        keeps_numbers_as_numbers(&game.surface.instruction());
        let instruction = game.surface.instruction().to_string();
        drawing::has_glyphs(&instruction);
        assert!(instruction.chars().count() <= 170, "{instruction}");
        let mut board = game.surface.start();
        for step in game.steps() {
            reads_well(&step);
            is_short_enough(&step, recipe_of(game).year);
            let runs = [&step.words.nudge, &step.words.reason].into_iter().flat_map(Text::runs);
            let named: Vec<_> = runs.flat_map(|run| run.parts.clone()).collect();
            assert!(!step.words.premises.is_empty() && !step.changes.is_empty(), "{step:?}");
            let before = game.surface.draw(&View::of(&board));
            board.apply(&step.edits, Source::Shown);
            let after = game.surface.draw(&View::of(&board));
            for part in step.words.premises.iter().chain(step.focus()).chain(&named) {
                assert!(
                    before.regions.iter().any(|region| region.part == *part),
                    "{part:?} is not drawn for {step:?}"
                );
            }
            assert!(before.items != after.items, "nothing can be seen of {step:?}");
            drawing::is_sound(&after);
        }
    });
}

/// All that a pupil reads while solving it.
pub fn reading_matter(game: &Game) -> String {
    let board = game.solved().unwrap_or_else(|| game.surface.start());
    let drawn: Vec<String> = game
        .surface
        .draw(&View { finished: true, space: drawing::SPACES[3], ..View::of(&board) })
        .texts()
        .map(|text| text.text.clone())
        .collect();
    format!("{} {}", drawn.join(" "), steps_text(game))
}

fn steps_text(game: &Game) -> String {
    game.steps()
        .into_iter()
        .map(|step| {
            // Where a step has ideas of its own, those are shown, and its calculations are not.
            let shown = step.words.calculations.iter().filter(|_| step.words.ideas.is_empty());
            format!(
                "{} {} {} ",
                step.words.nudge,
                step.words.reason,
                crate::text::joined(shown, ", ")
            )
        })
        .collect()
}

/// "1,376" as "1376". A comma in a list has a space after it.
fn without_commas(text: &str) -> String {
    text.replace(", ", " ").replace(',', "")
}

pub fn is_short_enough(step: &Step, year: u8) {
    for text in [&step.words.nudge, &step.words.reason] {
        let words = text.word_count();
        assert!(words <= most_words(Some(year)), "{words} words in year {year}: {text}");
    }
}

#[test]
fn numbers_stay_within_the_year() {
    for_each_sample(|game| {
        let text = without_commas(&reading_matter(game));
        let year = recipe_of(game).year;
        for number in text
            .split(|character: char| !character.is_ascii_digit())
            .filter_map(|digits| digits.parse::<i64>().ok())
        {
            let has_focus = recipe_of(game).skills.focus.is_some();
            let largest = if has_focus { largest_counted(year) } else { largest_number(year) };
            assert!(number <= largest, "{number} is too large for year {year}");
        }
        assert!(year >= 4 || !text.contains("factor"), "factors start in year 4");
        let has_equation =
            [" x = ", " y = ", " n = "].iter().any(|equation| text.contains(equation));
        assert!(year >= 6 || !has_equation, "letters for numbers start in year 6");
        assert!(year >= 5 || !text.contains('%'), "percentages start in year 5");
        assert!(year >= 2 || !text.contains(['×', '÷']), "times tables start in year 2");
    });
}

/// What the steps of a puzzle on this strand are bound to mention.
fn signs(strand: Strand) -> &'static [&'static str] {
    match strand {
        Strand::PlaceValue => {
            &["digit", "round", "Roman", "numeral", "zero", "ten", "hundred", "I", "V", "X"]
        }
        Strand::MultiplyDivide => &["×", "÷", "divided", "remainder"],
        Strand::MoneyAndTime => &["p ", "p.", "p,", "£", "hand", "clock", "hour", "minute", "past"],
        Strand::AddSubtract => &["+", "−"],
        Strand::MissingNumbers => &["−", "÷", "back"],
        Strand::Tables => &["×", "÷"],
        Strand::Properties => &[
            "odd", "even", "count in", "factor", "multiple", "prime", "square", "cube", "divi",
            " than ", "×", "÷", "1 by ",
        ],
        Strand::Fractions => &["/"],
        Strand::Decimals => &["0.", "1.", "2.", "3.", "4.", "5.", "%", "£"],
        Strand::Ratio => &[":", "scale", "ratio"],
        Strand::Measures => &[
            "area",
            "perimeter",
            " cm",
            " mm",
            " m ",
            " km",
            " g ",
            " kg",
            " ml",
            "litre",
            "minute",
        ],
        Strand::Position => &["(", "mirror", "°"],
        Strand::Statistics => &["bar", "scale", "line", "picture", "symbol", "row", "mean"],
        Strand::Algebra => &[" n ", "letter", "sequence", "What is A", "What is B", "What is C"],
        Strand::Reasoning => &[
            "only",
            "must",
            "cannot",
            "already",
            "no more",
            "all of",
            "would",
            "every number but",
            "missing",
        ],
    }
}

#[test]
fn the_steps_use_each_topic_that_the_mode_claims() {
    let mut unused = Vec::new();
    // Three samples of each of the three levels.
    for games in SAMPLES.chunks(9).take_while(|games| recipe_of(&games[0]).skills.is_none()) {
        let recipe = recipe_of(&games[0]);
        for topic in recipe.mode.topics_in(recipe.year) {
            let using = games
                .iter()
                .filter(|game| {
                    signs(topic.strand).iter().any(|sign| steps_text(game).contains(sign))
                })
                .count();
            if using < 8 {
                unused.push(format!("{recipe}: the steps of only {using} in 9 use {}", topic.code));
            }
        }
    }
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn plain_arithmetic_passes_as_neither_reasoning_nor_algebra() {
    for game in games("pyramid", "whole", Level::Challenge, &[], 5) {
        let text = steps_text(&game);
        let signs = [Strand::Reasoning, Strand::Algebra].map(signs).concat();
        assert!(signs.iter().all(|sign| !text.contains(sign)), "{text}");
    }
}
