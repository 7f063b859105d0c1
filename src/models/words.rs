//! Working that is written and not drawn: tests of divisibility, units, and whatever is too large
//! for a picture.

use super::{
    Film, Frame, HEIGHT, LABEL, Picture, WIDTH, WORKED, ask, conclude, or_unknown, question,
};
use crate::{
    num::{Calculation, Num, Op},
    scene::{Rect, Scene},
    text::{Text, text},
};

const MOST_LINES: usize = 4;

/// Lines of working, the newest of them in the pupil's ink.
#[derive(Clone)]
struct Lines(Vec<Text>);

impl Picture for Lines {
    fn draw(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        let step = HEIGHT / MOST_LINES as f32;
        let shown = &self.0[self.0.len().saturating_sub(MOST_LINES)..];
        for (row, line) in shown.iter().enumerate() {
            let style = if row + 1 == shown.len() { WORKED } else { LABEL };
            scene.maths_in(
                Rect::new(10.0, row as f32 * step + 6.0, WIDTH - 20.0, step - 12.0),
                line,
                style.sized(80.0),
            );
        }
        scene
    }
}

impl Film<Lines> {
    fn write(&mut self, line: Text, sentence: Text) {
        self.picture.0.push(line);
        self.take(sentence);
    }
}

/// Sentences that are their own picture.
pub fn listed(sentences: Vec<Text>) -> Vec<Frame> {
    let mut film = Film { picture: Lines(Vec::new()), frames: Vec::new() };
    for sentence in sentences {
        film.write(sentence.clone(), sentence);
    }
    film.frames
}

/// "3 < 5", or with a question mark for the sign.
pub fn comparison(left: Num, right: Num, is_known: bool) -> Text {
    let sign = match left.value.cmp(&right.value) {
        std::cmp::Ordering::Less => '<',
        std::cmp::Ordering::Equal => '=',
        std::cmp::Ordering::Greater => '>',
    };
    text!("{left}  {sign}  {right}", left, sign = or_unknown(sign, is_known), right)
}

pub fn calculation(calculation: &Calculation) -> Vec<Frame> {
    let mut film = Film::opening(
        Lines(vec![text!("{sum} = ?", sum = question(calculation))]),
        ask(calculation, ""),
    );
    if let Some(common) = calculation.over_common_denominator() {
        film.write(
            Text::of(&common),
            text!("Give them the same denominator: {common}.", common = &common),
        );
    } else if let Some(fact) = easier_fact(calculation) {
        film.write(
            Text::of(&fact),
            text!("Start from a fact that you know: {fact}.", fact = &fact),
        );
    }
    film.write(Text::of(calculation), conclude(calculation));
    film.frames
}

/// The multiplication that a division undoes.
fn easier_fact(calculation: &Calculation) -> Option<Calculation> {
    match (calculation.op, &calculation.operands[..]) {
        (Op::Divide, &[whole, by]) => {
            Some(Calculation::new(calculation.result, Op::Multiply, by, whole))
        }
        _ => None,
    }
}

pub fn convert([from, to]: [&str; 2], calculation: &Calculation) -> Option<Vec<Frame>> {
    let ([amount, ratio], result) =
        (<[Num; 2]>::try_from(&calculation.operands[..]).ok()?, calculation.result);
    let line = |is_known| {
        text!(
            "{amount} {from} = {result} {to}",
            amount,
            from,
            result = or_unknown(result, is_known),
            to
        )
    };
    let mut film = Film::opening(
        Lines(vec![line(false)]),
        text!("What is {amount} {from} in {to}?", amount, from, to),
    );
    let (large, small, why) = match calculation.op {
        Op::Multiply => (from, to, "You need more of a smaller unit, so multiply"),
        _ => (to, from, "You need fewer of a larger unit, so divide"),
    };
    let fact = text!("1 {large} = {ratio} {small}", large, ratio, small);
    film.write(fact.clone(), text!("Remember that {fact}.", fact));
    film.write(Text::of(calculation), text!("{why}: {calculation}.", why, calculation));
    film.write(line(true), text!("So {line}.", line = line(true)));
    Some(film.frames)
}

pub fn divides(number: i64, by: i64) -> Option<Vec<Frame>> {
    if number < 0 || by < 1 {
        return None;
    }
    let opening = text!("Does {by} go into {number} exactly?", by, number);
    let mut film = Film::opening(Lines(vec![text!("{number} ÷ {by} = ?", number, by)]), opening);
    let is_past_the_table = number / 12 > by;
    match by {
        2 | 5 | 10 if number >= 10 => last_digit(&mut film, number, by),
        3 | 9 if is_past_the_table => digit_sum(&mut film, number, by),
        6 if is_past_the_table => {
            last_digit(&mut film, number, 2);
            if number % 2 == 0 {
                digit_sum(&mut film, number, 3);
            }
        }
        4 if number > 100 => {
            let end = number % 100;
            film.write(
                text!("… {end}", end),
                text!("4 goes into every hundred, so look at the last two digits: {end}.", end),
            );
            nearest_multiple(&mut film, end, by);
        }
        _ => nearest_multiple(&mut film, number, by),
    }
    let (answer, verb) = if number % by == 0 { ("Yes", "goes") } else { ("No", "does not go") };
    film.write(Text::of(answer), text!("So {by} {verb} into {number} exactly.", by, verb, number));
    Some(film.frames)
}

fn last_digit(film: &mut Film<Lines>, number: i64, by: i64) {
    let endings = crate::text::or((0..10).filter(|digit| digit % by == 0));
    let last = number % 10;
    film.write(
        text!("ends in {last}", last),
        text!("Multiples of {by} end in {endings}. This ends in {last}.", by, endings, last),
    );
}

fn digit_sum(film: &mut Film<Lines>, number: i64, by: i64) {
    let digits: Vec<i64> =
        (0..=number.ilog10()).rev().map(|power| number / 10i64.pow(power) % 10).collect();
    let total: i64 = digits.iter().sum();
    let sum = Calculation::chain(Op::Add, digits, total);
    let is = if total % by == 0 { "is" } else { "is not" };
    film.write(
        Text::of(&sum),
        text!("Add the digits: {sum}, which {is} a multiple of {by}.", sum = &sum, is, by),
    );
}

fn nearest_multiple(film: &mut Film<Lines>, number: i64, by: i64) {
    let (over, product) =
        (number % by, Calculation::new(number / by, Op::Multiply, by, number - number % by));
    let sentence = match over {
        0 => text!("{product}, with nothing left over.", product = &product),
        _ => text!("{product}, which leaves {over} over.", product = &product, over),
    };
    film.write(Text::of(product), sentence);
}
