//! Working that is written and not drawn: units, decimals made whole, and tests of divisibility.

use super::{
    Film, Frame, HEIGHT, LABEL, Picture, WIDTH, WORKED, ask, conclude, equation, fractions,
    or_unknown,
};
use crate::{
    num::{Calculation, Exact, Form, Num, Op},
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

pub fn lines(lines: Vec<Text>) -> Scene {
    Lines(lines).draw()
}

impl Film<Lines> {
    fn write(&mut self, line: Text, sentence: Text) {
        self.picture.0.push(line);
        self.take(sentence);
    }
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

/// A line of working, and what is said of it.
pub type Step = (Text, Text);

pub fn worked(calculation: &Calculation, steps: Vec<Step>) -> Vec<Frame> {
    let mut film = Film::opening(Lines(vec![equation(calculation, false)]), ask(calculation, ""));
    for (line, sentence) in steps {
        film.write(line, sentence);
    }
    let answered = Text::of(calculation);
    if film.picture.0.last() != Some(&answered) {
        film.write(answered, conclude(calculation));
    }
    film.frames
}

/// `None` if there is nothing to say but the answer.
pub fn calculation(calculation: &Calculation) -> Option<Vec<Frame>> {
    let has_fraction = calculation.numbers().any(|number| number.stacked().is_some());
    if let Some(rule) = plain_rule(calculation) {
        return Some(worked(
            calculation,
            vec![(Text::of(calculation), text!("{rule}: {calculation}.", rule, calculation))],
        ));
    }
    let steps =
        if has_fraction { fractions::in_words(calculation) } else { made_whole(calculation) };
    Some(worked(calculation, steps?))
}

/// For a 0 or a 1 that settles it at a glance.
pub fn plain_rule(calculation: &Calculation) -> Option<&'static str> {
    let [first, second] = calculation.operands[..] else { return None };
    let [first, second] =
        [first, second].map(|number| number.as_whole().filter(|_| number.is_written_whole()));
    match (calculation.op, first, second) {
        (Op::Add, Some(0), _) | (Op::Add, _, Some(0)) => {
            Some("Adding nothing leaves a number as it is")
        }
        (Op::Subtract, _, Some(0)) => Some("Taking away nothing leaves a number as it is"),
        (Op::Multiply, Some(0), _) | (Op::Multiply, _, Some(0)) => {
            Some("No groups, or groups of nothing, make nothing")
        }
        (Op::Multiply, Some(1), _) | (Op::Multiply, _, Some(1)) => {
            Some("One lot of a number is just that number")
        }
        (Op::Divide, _, Some(1)) => Some("With only one share, that share is all of it"),
        (Op::Divide, Some(0), _) => Some("There is nothing to share"),
        _ => None,
    }
}

/// The last step, from a calculation with `plain` where this has `actual`.
pub fn scaling_by(actual: Num, plain: Num, calculation: &Calculation) -> Text {
    let is_larger = actual.value > plain.value;
    let times = Num::new((actual.value / plain.value).max(plain.value / actual.value), Form::WHOLE);
    let size = |is_larger| if is_larger { "larger" } else { "smaller" };
    text!(
        "{actual} is {times} times {size} than {plain}, so the answer is {times} times {change}: {calculation}.",
        actual,
        times,
        size = size(is_larger),
        plain,
        change = size(is_larger == (calculation.op == Op::Multiply)),
        calculation
    )
}

/// Decimals multiplied or divided as whole numbers, and percentages added as them.
fn made_whole(calculation: &Calculation) -> Option<Vec<Step>> {
    let [first, second] = calculation.operands[..] else { return None };
    let times = |number: Num, by: u32| {
        Some(Num::new(Op::Multiply.apply(number.value, i64::from(by).into())?, Form::WHOLE))
    };
    let (one, other) = (first.place_value()?, second.place_value()?);
    let op = calculation.op;
    if op.is_adding() {
        let plain = Calculation::worked(times(first, 100)?, op, times(second, 100)?)?;
        let step = (Text::of(&plain), text!("Both count hundredths: {plain}.", plain));
        return (first.form == Form::Percent && second.form == Form::Percent).then(|| vec![step]);
    }
    if op == Op::Divide {
        let plain = Calculation::worked(times(first, other)?, op, times(second, other)?)?;
        let same = text!(
            "Make both numbers {other} times larger, which keeps the answer the same.",
            other
        );
        let steps = vec![
            (equation(&plain, false), same),
            (Text::of(&plain), text!("Now divide by a whole number: {plain}.", plain)),
        ];
        return (other > 1).then_some(steps);
    }
    let half = Num::fraction(1, 2);
    if let Some(&(_, number)) =
        [(first, second), (second, first)].iter().find(|(factor, _)| *factor == half)
    {
        let halving = Calculation::new(number, Op::Divide, 2i64, calculation.result);
        let decimal = half.written_as(Form::WHOLE);
        return Some(vec![(
            Text::of(&halving),
            text!("{decimal} is a half, so halve {number}: {halving}.", decimal, number, halving),
        )]);
    }
    let plain = Calculation::worked(times(first, one)?, op, times(second, other)?)?;
    let scale = i64::from(one.checked_mul(other)?);
    let back = Calculation::new(plain.result, Op::Divide, scale, calculation.result);
    (scale > 1).then(|| {
        vec![
            (Text::of(&plain), text!("Multiply them as whole numbers: {plain}.", plain)),
            (
                Text::of(&back),
                text!("That is {scale} times too large, so divide: {back}.", scale, back),
            ),
        ]
    })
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
    match in_wholes_and_parts([large, small], calculation) {
        Some(steps) => steps.into_iter().for_each(|(line, sentence)| film.write(line, sentence)),
        None => film.write(Text::of(calculation), text!("{why}: {calculation}.", why, calculation)),
    }
    film.write(line(true), text!("So {line}.", line = line(true)));
    Some(film.frames)
}

/// Hours and minutes do not go in tens, so the part of an hour is found by itself.
fn in_wholes_and_parts([large, small]: [&str; 2], calculation: &Calculation) -> Option<[Step; 2]> {
    let ratio =
        calculation.operands[1].as_whole().filter(|ratio| ![10, 100, 1000].contains(ratio))?;
    let in_large =
        if calculation.op == Op::Multiply { calculation.operands[0] } else { calculation.result };
    let (wholes, part) = (in_large.value.to_integer(), in_large.value.fract());
    let [fraction, decimal] = [Form::LOWEST_TERMS, Form::WHOLE].map(|form| Num::new(part, form));
    let rest = Num::new(part * ratio, Form::WHOLE);
    let product = Calculation::new(wholes, Op::Multiply, ratio, wholes * ratio);
    let whole_line =
        text!("{wholes} {large} = {total} {small}", wholes, large, total = product.result, small);
    let part_line = text!(
        "{rest} {small} = {fraction} {large} = {decimal} {large}",
        rest,
        small,
        fraction,
        large,
        decimal
    );
    let [of_wholes, of_part] = if calculation.op == Op::Multiply {
        [
            text!("Start with the wholes: {product}.", product),
            text!(
                "{decimal} is {fraction}, and {fraction} of {ratio} is {rest}. Add that on.",
                decimal,
                fraction,
                ratio,
                rest
            ),
        ]
    } else {
        [
            text!("{product}, which leaves {rest} {small}.", product, rest, small),
            text!(
                "{rest} is {fraction} of {ratio}, and {fraction} is {decimal}.",
                rest,
                fraction,
                ratio,
                decimal
            ),
        ]
    };
    (part != Exact::ZERO).then_some([(whole_line, of_wholes), (part_line, of_part)])
}

pub fn divides(number: i64, by: i64) -> Option<Vec<Frame>> {
    if number < 0 || by < 1 {
        return None;
    }
    let opening = text!("Does {by} go into {number} exactly?", by, number);
    let mut film = Film::opening(Lines(vec![text!("{number} ÷ {by} = ?", number, by)]), opening);
    let is_past_the_table = number > 12 * by;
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

/// Whether it is a square or a cube, by the one or two nearest.
pub fn power(number: i64, times: u32) -> Option<Vec<Frame>> {
    let name = if times == 2 { "square" } else { "cube" };
    let root = (1..=1000i64).take_while(|root| root.pow(times) <= number).last()?;
    let [below, above] = [root, root + 1]
        .map(|root| Calculation::chain(Op::Multiply, vec![root; times as usize], root.pow(times)));
    let opening = text!("Is {number} a {name} number?", number, name);
    let mut film = Film::opening(Lines(vec![opening.clone()]), opening);
    film.write(Text::of(&below), text!("Try {root}: {below}.", root, below));
    if below.result == number.into() {
        film.write(Text::of("Yes"), text!("So {number} is a {name} number.", number, name));
        return Some(film.frames);
    }
    film.write(Text::of(&above), text!("That is too small, so try the next: {above}.", above));
    film.write(
        Text::of("No"),
        text!("{number} lies between those two, so it is not a {name} number.", number, name),
    );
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
