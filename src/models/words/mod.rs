//! Working that is written and not drawn.

mod properties;
mod units;

pub use properties::{divides, power};
pub use units::convert;

use super::{
    Film, Frame, HEIGHT, LABEL, Picture, WIDTH, WORKED, ask, conclude, equation, fractions,
    or_unknown,
};
use crate::{
    num::{Calculation, Form, Num, Op},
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
    let one = first.place_value()?;
    let other = second.place_value()?;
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
