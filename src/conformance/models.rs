//! Every step that has a calculation shows how it is done, and every frame of that is true.

use super::*;
use crate::{
    curriculum::tables,
    models::{Idea, Method, Model, Models},
    num::{Calculation, Exact, Form, Num, Op},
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
        let drawn = std::panic::catch_unwind(|| drawing::reads_cleanly(&scene));
        assert!(drawn.is_ok(), "{:?} of {}: {sentence}", model.method, first.sentence);
        assert_eq!(scene.frame(), first.scene().frame(), "{sentence}");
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
                if !ideas.is_empty() && seen.insert(format!("{ideas:?} {:?}", game.year())) {
                    let each = Models::of_step(&ideas, game.year());
                    let is_plain = |idea: &Idea| matches!(idea, Idea::Calculation(sum) if needs_no_picture(sum));
                    assert!(
                        !each.is_empty() || ideas.iter().all(is_plain),
                        "no model for {ideas:?}"
                    );
                    for models in each {
                        let model = &models.all[seen.len() % models.all.len()];
                        frames_are_sound(model);
                        assert!(
                            model.is_readable(),
                            "{:?}: {}",
                            model.method,
                            model.frames[0].sentence
                        );
                    }
                }
            }
        });
    }
}

/// Small facts, and numbers that change nothing.
fn needs_no_picture(sum: &Calculation) -> bool {
    sum.numbers().all(|number| number.value <= 20.into())
        || sum.numbers().any(|number| number == Num::whole(0) || number == Num::whole(1))
}

/// Why a teacher would not show these whole numbers in this way. It shares no code with the choosing.
fn objection(sum: &Calculation, year: u8, model: &Model) -> Option<&'static str> {
    let numbers: Vec<i64> =
        sum.operands.iter().map(|number| number.as_whole()).collect::<Option<_>>()?;
    let result = sum.result.as_whole()?;
    let figures = |number: i64| number.to_string().replace('0', "").len();
    let least = *numbers.iter().min()?;
    let most = *numbers.iter().max()?;
    let is_pair = numbers.len() == 2;
    let is_round = numbers.iter().all(|&number| figures(number) == 1) && most >= 20;
    let is_table =
        !sum.op.is_adding() && is_pair && numbers[1] <= 12 && numbers[0].min(result) <= 12;
    if is_table && model.method == Method::Array {
        let counted_in = |table: &i64| {
            model.frames.iter().any(|frame| {
                frame.sentence.contains(&format!("of {table}"))
                    || frame.sentence.contains(&format!("in {table}s"))
            })
        };
        let factors = [numbers[1], numbers[0].min(result)];
        let has_a_known_way = factors.iter().any(|factor| tables(year).contains(factor));
        return (has_a_known_way && !tables(year).iter().any(counted_in))
            .then_some("a table not yet met");
    }
    let is_column = model.method.id() == "column";
    let is_written = matches!(
        model.method,
        Method::Column | Method::ShortDivision | Method::Grid | Method::LongDivision
    );
    let is_adding = sum.op.is_adding();
    // A division on the grid is partitioned by known facts.
    let is_written = is_written && (sum.op != Op::Divide || model.method != Method::Grid);
    let objections = [
        (is_round && is_written && figures(result) <= 2, "round numbers"),
        (
            is_column
                && sum.op == Op::Add
                && numbers.iter().map(|&part| figures(part)).sum::<usize>() == figures(result)
                && numbers.iter().all(|&part| figures(part) == 1),
            "parts of one number",
        ),
        (
            is_adding
                && is_pair
                && most > 20
                && least < 10
                && result > 9
                && !matches!(model.method, Method::NumberLine | Method::PlaceValue),
            "one digit",
        ),
        (is_column && sum.op == Op::Subtract && result <= 10, "close together"),
        (is_written && sum.op == Op::Divide && result <= 10, "a few steps"),
        (is_column && sum.op == Op::Divide && year < 5, "short division before Year 5"),
        (is_written && !is_adding && [10, 100, 1000].contains(&numbers[1]), "digits move"),
        (is_column && sum.op == Op::Divide && numbers[1] > 12, "long division"),
    ];
    objections.into_iter().find_map(|(applies, why)| applies.then_some(why))
}

#[test]
fn under_one_modelled_step_in_a_hundred_uses_a_method_that_its_numbers_rule_out() {
    let mut modelled = 0;
    let mut objected = Vec::new();
    for game in SAMPLES.iter() {
        let year = recipe_of(game).year;
        for ideas in game.steps().iter().map(|step| step.words.ideas()) {
            modelled += usize::from(!Models::of_step(&ideas, Some(year)).is_empty());
            let objection = ideas.iter().find_map(|idea| {
                let usual =
                    Models::of_step(std::slice::from_ref(idea), Some(year)).pop()?.all.remove(0);
                let why = match idea {
                    Idea::Calculation(sum) if sum.operands.len() == 2 || sum.op == Op::Add => {
                        objection(sum, year, &usual)?
                    }
                    Idea::PartOf { part, .. }
                        if part.form == Form::Percent
                            && !usual.frames[0].sentence.contains("100%") =>
                    {
                        "a percentage"
                    }
                    _ => return None,
                };
                Some(format!("{why}: {} in Year {year}", usual.frames[0].sentence))
            });
            objected.extend(objection);
        }
    }
    println!("{} of {modelled} modelled steps: {objected:#?}", objected.len());
    assert!(100 * objected.len() < modelled);
}

#[test]
fn columns_for_round_numbers_are_objected_to() {
    let sum = Calculation::new(300i64, Op::Add, 100i64, 400i64);
    let models = Models::of(&sum.clone().into(), Some(3)).unwrap();
    assert_eq!(objection(&sum, 3, models.by(Some(Method::Column))), Some("round numbers"));
}
