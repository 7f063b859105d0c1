//! Simulated classes do two sheets of six, which are marked and followed up.
//!
//! The misconceptions are written here afresh, so that they share no code with what diagnoses them.
//! `cargo test simulation -- --nocapture` prints the figures.

use std::collections::HashMap;

use super::{
    MarkedSheet,
    pattern::Pattern,
    plan::Why,
    tests::{School, objective},
};
use crate::{
    engine::Level,
    num::{Calculation, Num, Op},
    rng::Rng,
    store::Outcome,
};

const PUPILS: usize = 30;
/// Every third pupil has the misconception.
const ONE_IN: usize = 3;
const CLASSES_FOR_EACH: u64 = 3;
const CARELESS_PERCENT: usize = 5;

/// What a child writes for a calculation. `None` where the misconception makes no difference.
type Misconception = fn(&Calculation) -> Option<String>;

const CASES: [(&str, Misconception, Pattern); 10] = [
    ("column-addition-4", drops_carries, Pattern::Carrying),
    ("column-subtraction-3", takes_smaller_from_larger, Pattern::Exchange),
    ("across-zero-4", leaves_the_column_beyond_a_zero, Pattern::AcrossZero),
    ("add-like-fractions", adds_denominators, Pattern::Denominators),
    ("add-related-fractions", keeps_the_tops, Pattern::CommonDenominator),
    ("add-decimals", lines_up_on_the_right, Pattern::LiningUp),
    ("short-multiplication-2", loses_carries_in_products, Pattern::CarryingInProducts),
    ("long-multiplication-2", leaves_out_the_placeholder, Pattern::Placeholder),
    ("short-division", drops_zeros, Pattern::ZeroInQuotient),
    ("times-7", is_a_seven_out, Pattern::Table(7)),
];

fn wholes(sum: &Calculation, op: Op) -> Option<[i64; 2]> {
    sum.wholes().filter(|_| sum.op == op)
}

fn by_columns([top, bottom]: [i64; 2], mut column: impl FnMut(i64, i64) -> i64) -> String {
    let places =
        (0..7).map(|place| 10_i64.pow(place)).take_while(|&place| place <= top.max(bottom));
    places
        .map(|place| column(top / place % 10, bottom / place % 10) * place)
        .sum::<i64>()
        .to_string()
}

fn drops_carries(sum: &Calculation) -> Option<String> {
    Some(by_columns(wholes(sum, Op::Add)?, |top, bottom| (top + bottom) % 10))
}

fn takes_smaller_from_larger(sum: &Calculation) -> Option<String> {
    Some(by_columns(wholes(sum, Op::Subtract)?, |top, bottom| (top - bottom).abs()))
}

/// The zero becomes a nine, and nothing is taken from the column beyond it.
fn leaves_the_column_beyond_a_zero(sum: &Calculation) -> Option<String> {
    let mut is_owed = false;
    Some(by_columns(wholes(sum, Op::Subtract)?, |top, bottom| {
        if std::mem::take(&mut is_owed) {
            if top == 0 {
                return 9 - bottom;
            }
            is_owed = top - 1 < bottom;
            return (top - 1 - bottom).rem_euclid(10);
        }
        is_owed = top < bottom;
        (top - bottom).rem_euclid(10)
    }))
}

fn fractions(sum: &Calculation) -> Option<[[i64; 2]; 2]> {
    let parts = |number: &Num| {
        let written = number.to_string();
        let (top, bottom) = written.split_once('/')?;
        Some([top.parse().ok()?, bottom.parse().ok()?])
    };
    let [one, other] = &sum.operands[..] else { return None };
    Some([parts(one)?, parts(other)?])
}

fn adds_denominators(sum: &Calculation) -> Option<String> {
    let [[top, bottom], [other_top, other_bottom]] =
        fractions(sum).filter(|_| sum.op == Op::Add)?;
    Some(format!("{}/{}", top + other_top, bottom + other_bottom))
}

fn keeps_the_tops(sum: &Calculation) -> Option<String> {
    let [[top, bottom], [other_top, other_bottom]] =
        fractions(sum).filter(|_| sum.op == Op::Add)?;
    Some(format!("{}/{}", top + other_top, bottom.max(other_bottom)))
}

fn lines_up_on_the_right(sum: &Calculation) -> Option<String> {
    let written = Vec::from_iter(sum.operands.iter().map(|number| number.shown().to_string()));
    let places = written.iter().filter_map(|number| Some(number.split_once('.')?.1.len())).max()?;
    let digits = |place: usize| written[place].replace(['.', ','], "").parse::<i64>().ok();
    let total = match sum.op {
        Op::Add => digits(0)? + digits(1)?,
        _ => (digits(0)? - digits(1)?).abs(),
    };
    let unit = 10_i64.pow(places as u32);
    Some(format!("{}.{:0places$}", total / unit, total % unit))
}

fn loses_carries_in_products(sum: &Calculation) -> Option<String> {
    let [one, other] = wholes(sum, Op::Multiply)?;
    let top = one.max(other);
    let by = one.min(other);
    (top > 12).then(|| (top / 10 * by * 10 + top % 10 * by % 10).to_string())
}

fn leaves_out_the_placeholder(sum: &Calculation) -> Option<String> {
    let [top, by] = wholes(sum, Op::Multiply)?;
    Some((top * (by % 10) + top * (by / 10)).to_string())
}

fn drops_zeros(sum: &Calculation) -> Option<String> {
    let [top, by] = wholes(sum, Op::Divide)?;
    Some((top / by).to_string().replace('0', ""))
}

/// Only in the harder half of the table.
fn is_a_seven_out(sum: &Calculation) -> Option<String> {
    let [one, other] = wholes(sum, Op::Multiply).filter(|factors| factors.contains(&7))?;
    [6, 7, 8, 9, 12].contains(&(one * other / 7)).then(|| (one * other - 7).to_string())
}

/// Out by one or ten, or with two digits reversed, in the first number that is written.
fn careless(right: Num, rng: &mut Rng) -> Option<Num> {
    let written = right.to_string();
    let end = written.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(written.len());
    let number: i64 = written[..end].parse().ok()?;
    let reversed = number - number % 100 + number % 10 * 10 + number / 10 % 10;
    let mut slips = vec![number + 1, number - 1, number + 10, number - 10];
    slips.extend([reversed; 2].into_iter().filter(|_| number > 9));
    slips.retain(|&slip| slip > 0 && slip != number);
    format!("{}{}", rng.pick(&slips)?, &written[end..]).parse().ok()
}

struct Pupil {
    misconception: Option<Misconception>,
    /// How often it has changed an answer.
    shown: usize,
}

impl Pupil {
    /// A wall goes on from the child's own numbers. A maze ends at its first wrong turning.
    fn work(&mut self, sheet: &mut MarkedSheet, is_typed: bool, rng: &mut Rng) {
        sheet.set_all(Outcome::Done);
        for puzzle in 0..sheet.puzzles.len() {
            let key = sheet.puzzles[puzzle].key.clone();
            let mut own: HashMap<String, Num> = HashMap::new();
            for place in &key.places {
                let (Some(question), Some(right)) = (&place.question, key.number_at(place.slot))
                else {
                    continue;
                };
                let as_written = |number: &Num| *own.get(&number.to_string()).unwrap_or(number);
                let sum = question.lone_calculation().and_then(|sum| match &sum.operands[..] {
                    [one, other] => Calculation::worked(as_written(one), sum.op, as_written(other)),
                    _ => Some(sum),
                });
                let wrote = self.answer(sum.as_ref(), right, rng);
                if wrote == right {
                    continue;
                }
                own.insert(right.to_string(), wrote);
                sheet.mark(
                    puzzle,
                    place.slot,
                    if is_typed { wrote.to_string() } else { String::new() },
                );
                if key.game.proof.as_ref().is_some_and(|proof| proof.rules.asks_questions()) {
                    break;
                }
            }
        }
    }

    fn answer(&mut self, sum: Option<&Calculation>, right: Num, rng: &mut Rng) -> Num {
        let worked = sum.map_or(right, |sum| sum.result);
        let mistaken =
            self.misconception.zip(sum).and_then(|(writes, sum)| writes(sum)?.parse().ok());
        let answer = mistaken.unwrap_or(worked);
        self.shown += usize::from(answer != worked);
        let is_careless = rng.chance(CARELESS_PERCENT, 100);
        careless(answer, rng).filter(|_| is_careless).unwrap_or(answer)
    }
}

#[derive(Debug, Default)]
struct Figures {
    /// Pupils whose misconception changed two answers or more.
    could_show: usize,
    given_help: usize,
    given_the_right_help: usize,
    others: usize,
    others_given_help: usize,
}

fn simulated(is_typed: bool) -> Figures {
    let mut figures = Figures::default();
    let classes = CASES.iter().flat_map(|case| (0..CLASSES_FOR_EACH).map(move |seed| (case, seed)));
    for (&(id, misconception, pattern), seed) in classes {
        let mut school = School::of(PUPILS);
        let mut rng = Rng::from_text(&format!("{id} {seed}"));
        let pupil = |place: usize| Pupil {
            misconception: place.is_multiple_of(ONE_IN).then_some(misconception),
            shown: 0,
        };
        let mut pupils = Vec::from_iter((0..PUPILS).map(pupil));
        for day in 0..2 {
            let mut marking = school.sheets_on(id, &format!("{seed} {day}"));
            for (pupil, sheet) in pupils.iter_mut().zip(&mut marking.sheets) {
                pupil.work(sheet, is_typed, &mut rng);
            }
            school.keep(&mut marking);
        }
        let map = school.map();
        let plan = school.plan(id);
        for ((pupil, child), row) in pupils.iter().zip(&plan.children).zip(map.pupils()) {
            let group = plan.groups[child.group];
            let is_helped = matches!(group.why, Why::Help(_));
            if pupil.misconception.is_none() {
                figures.others += 1;
                figures.others_given_help += usize::from(is_helped || !row.troubles().is_empty());
            } else if pupil.shown >= 2 {
                let is_right = group.why == Why::Help(Some(pattern))
                    && pattern.steps().contains(&group.objective)
                    && (group.level, group.objective.year <= objective(id).year)
                        == (Level::Easy, true);
                figures.could_show += 1;
                figures.given_help += usize::from(is_helped);
                figures.given_the_right_help += usize::from(is_right);
            }
        }
    }
    println!("With what was written typed: {is_typed}. {figures:?}");
    assert!(2 * figures.could_show > CASES.len() * CLASSES_FOR_EACH as usize * PUPILS / ONE_IN);
    figures
}

#[test]
fn nine_misconceptions_in_ten_get_the_right_sheet_and_few_others_are_told_that_they_need_help() {
    let figures = simulated(true);
    assert!(10 * figures.given_the_right_help >= 9 * figures.could_show, "{figures:?}");
    assert!(20 * figures.others_given_help < figures.others, "{figures:?}");
}

#[test]
fn with_only_the_wrong_places_marked_most_are_still_helped() {
    let figures = simulated(false);
    assert!(4 * figures.given_help >= 3 * figures.could_show, "{figures:?}");
    assert!(20 * figures.others_given_help < figures.others, "{figures:?}");
}
