//! Every step that has a calculation shows how it is done, and every frame of that is true.

use super::*;
use crate::{
    models::{Model, Models},
    num::{Exact, Num, Op},
    text::{Content, Text},
};

/// Works out each run of numbers and signs in a sentence that has an equals sign in it.
pub fn equations_hold(sentence: &Text) {
    let (mut sides, mut op): (Vec<Exact>, Option<Op>) = (Vec::new(), None);
    let mut is_joined = false;
    let settle = |sides: &mut Vec<Exact>| {
        assert!(sides.windows(2).all(|pair| pair[0] == pair[1]), "{sentence} is false");
        sides.clear();
    };
    for run in sentence.runs() {
        match (&run.content, sides.last_mut()) {
            (Content::Number(Num { value, .. }), Some(side)) if is_joined && op.is_some() => {
                *side = op.unwrap().apply(*side, *value).unwrap();
            }
            (Content::Number(number), _) => sides.push(number.value),
            (Content::Words(words), _) => {
                let ops = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];
                op = ops.into_iter().find(|op| *words == format!(" {op} "));
                is_joined = op.is_some() || words == " = ";
                if !is_joined {
                    settle(&mut sides);
                }
            }
        }
    }
    settle(&mut sides);
}

#[test]
#[should_panic(expected = "is false")]
fn a_false_equation_is_noticed() {
    equations_hold(&crate::text::text!("Ones: {a} − {b} = {c}.", a = 16, b = 9, c = 3));
}

pub fn frames_are_sound(model: &Model) {
    let first = &model.frames[0];
    assert!(model.frames.len() >= 2 && first.sentence.contains("?"), "{}", first.sentence);
    assert!(first.scene().texts().any(|line| line.text.contains('?')), "{}", first.sentence);
    for frame in &model.frames {
        let sentence = frame.sentence.to_string();
        equations_hold(&frame.sentence);
        wording::keeps_numbers_as_numbers(&frame.sentence);
        drawing::has_glyphs(&sentence);
        assert!(sentence.split(' ').count() <= 30 && sentence.ends_with(['.', '?']), "{sentence}");
        let scene = frame.scene();
        let drawn = std::panic::catch_unwind(|| {
            drawing::is_sound(&scene);
            drawing::no_text_collides(&scene);
        });
        assert!(drawn.is_ok(), "{:?} of {}: {sentence}", model.method, first.sentence);
    }
}

#[test]
fn every_step_with_a_calculation_has_sound_models() {
    let mut seen = BTreeSet::new();
    for game in SAMPLES.iter().step_by(3) {
        checking(game, |game| {
            for step in game.steps() {
                let ideas = step.words.ideas();
                let shows_a_sum = [" + ", " − ", " × ", " ÷ "]
                    .iter()
                    .any(|sign| step.words.reason.contains(sign));
                assert!(
                    !shows_a_sum || !ideas.is_empty(),
                    "no calculation for {}",
                    step.words.reason
                );
                if !ideas.is_empty() && seen.insert(format!("{ideas:?}")) {
                    let models = Models::of(&ideas, game.year())
                        .unwrap_or_else(|| panic!("no model for {ideas:?}"));
                    frames_are_sound(&models.all[seen.len() % models.all.len()]);
                }
            }
        });
    }
}
