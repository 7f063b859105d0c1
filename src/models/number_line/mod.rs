//! Number lines: jumping on or back through the next ten, and counting up to a close number.

mod counting;
mod draw;
mod placing;
mod time;

pub use counting::{scale, steps_into};
use draw::{Jump, NumberLine, Ticks};
pub use placing::{compare, round};
pub use time::{afternoon, later};

use super::{
    Film, Frame, ask, conclude, division::Division, equation, places::Places,
    ten_frame::through_ten,
};
use crate::{
    num::{Calculation, Num, Op},
    text::{Text, text},
};

/// So many whole numbers can each be named along one line.
const USUAL_TICKS: i64 = 14;
const MOST_TICKS: i64 = 20;

pub fn frames(calculation: &Calculation, year: Option<u8>) -> Option<Vec<Frame>> {
    match calculation.op {
        Op::Subtract if is_close(calculation) => counting_up(calculation),
        Op::Add | Op::Subtract => jumping(calculation),
        Op::Multiply => counting::multiples(calculation, year),
        Op::Divide => steps_into(&Division::exact(calculation)?),
    }
}

/// Whether the gap between two numbers is quicker to count than to take away, as in 404 − 399.
pub fn is_close(sum: &Calculation) -> bool {
    let (Op::Subtract, &[first, second], Some(places)) =
        (sum.op, &sum.operands[..], Places::of(sum.numbers()))
    else {
        return false;
    };
    let [first, second, gap] = [first, second, sum.result].map(|number| places.scaled(number));
    second > 10 && gap > 0 && (gap <= 10 || gap <= 100 && 25 * gap <= first)
}

fn jumping(calculation: &Calculation) -> Option<Vec<Frame>> {
    let mut op = calculation.op;
    let mut operands = calculation.operands.clone();
    let is_signed = calculation.numbers().any(Num::is_negative);
    if op == Op::Add && !is_signed {
        // From the number with the most to it, so that there are the fewest jumps.
        let places = Places::of(calculation.numbers())?;
        let is_one_jump =
            |number: Num| places.partition(number).len() <= 1 && number.value > 20.into();
        operands.sort_by_key(|&number| (is_one_jump(number), std::cmp::Reverse(number.value)));
        if places.partition(operands[1]).len() == 1 && operands[0].value < operands[1].value {
            operands.swap(0, 1);
        }
    }
    let start = operands[0];
    let sizes = match operands[1..] {
        [by] if is_signed => {
            if by.is_negative() {
                op = op.inverse();
            }
            through_zero(start, by, calculation.result)
        }
        [by] => by_places(start, op, by, Places::of(calculation.numbers())?),
        _ => operands[1..].to_vec(),
    };
    let jumps = jumps(start, op, &sizes)?;
    let way = if op == Op::Add { "on" } else { "back" };
    let line = NumberLine { goal: Some(Text::of('?')), ..line(calculation, &jumps)? };
    let mut film = Film::opening(line, ask(calculation, text!("Start at {start}.", start)));
    for jump in jumps {
        film.picture.made += 1;
        film.take(text!("Jump {way} {size}: {jump}.", way, size = jump.operands[1], jump = &jump));
    }
    film.picture.caption = equation(calculation, true);
    Some(film.ending(conclude(calculation)))
}

fn through_zero(start: Num, by: Num, end: Num) -> Vec<Num> {
    let size = |number: Num| Num { value: number.value.max(-number.value), ..number };
    if start.is_negative() == end.is_negative() {
        vec![size(by)]
    } else {
        vec![size(start), size(end)]
    }
}

/// A jump for each place. Where there are only one or two, the last stops at the next ten.
fn by_places(start: Num, op: Op, by: Num, places: Places) -> Vec<Num> {
    let mut sizes = places.partition(by);
    let Some(last) = places.last_column(by).filter(|_| sizes.len() <= 2) else { return sizes };
    if places.last_column(start).is_none_or(|lowest| lowest >= last) {
        sizes.pop();
        let [from, digit] = [start, by].map(|number| places.digits(number)[last]);
        sizes.extend(
            through_ten(from, op, digit).into_iter().map(|count| places.worth(count, last)),
        );
    }
    sizes
}

fn counting_up(calculation: &Calculation) -> Option<Vec<Frame>> {
    let [high, low] = calculation.operands[..] else { return None };
    let places = Places::of(calculation.numbers())?;
    let [from, to] = [low, high].map(|number| places.scaled(number));
    let rounded_up = [10, 100].map(|unit| (from + unit - 1) / unit * unit);
    let stops =
        [from].into_iter().chain(rounded_up.into_iter().filter(|&stop| stop < to)).chain([to]);
    let stops = Vec::from_iter(stops);
    let sizes = Vec::from_iter(stops.windows(2).map(|pair| places.worth(pair[1] - pair[0], 0)));
    let jumps = jumps(low, Op::Add, &sizes)?;
    let line = NumberLine { goal: Some(Text::of(high)), ..line(calculation, &jumps)? };
    let start = text!("They are close together, so count up from {low}.", low);
    let mut film = Film::opening(line, ask(calculation, start));
    for jump in &jumps {
        film.picture.made += 1;
        film.take(text!(
            "Jump on {size} to reach {end}.",
            size = jump.operands[1],
            end = jump.result
        ));
    }
    if jumps.len() > 1 {
        let sum = Calculation::chain(
            Op::Add,
            jumps.iter().map(|jump| jump.operands[1]),
            calculation.result,
        );
        film.picture.caption = Text::of(&sum);
        film.take(text!("Add the jumps to find the difference: {sum}.", sum));
    }
    film.picture.caption = equation(calculation, true);
    Some(film.ending(conclude(calculation)))
}

/// Each from the result of the one before.
fn jumps(start: Num, op: Op, sizes: &[Num]) -> Option<Vec<Calculation>> {
    let mut jumps: Vec<Calculation> = Vec::new();
    for &size in sizes.iter().filter(|size| *size.value.numer() != 0) {
        jumps.push(Calculation::worked(jumps.last().map_or(start, |last| last.result), op, size)?);
    }
    Some(jumps)
}

fn line(calculation: &Calculation, jumps: &[Calculation]) -> Option<NumberLine> {
    let first = jumps.first()?;
    let last = jumps.last()?;
    let drawn = |jump: &Calculation| Jump {
        label: text!("{op}{size}", op = jump.op, size = jump.operands[1]),
        lands_on: Text::of(jump.result),
        size: jump.operands[1].roughly(),
    };
    let is_small =
        |number: Num| number.is_written_whole() && (-20..=20).contains(number.value.numer());
    let line = NumberLine {
        caption: equation(calculation, false),
        start: Text::of(first.operands[0]),
        jumps: jumps.iter().map(drawn).collect(),
        is_backwards: first.op == Op::Subtract,
        ticks: ticks(first.operands[0], last.result)
            .filter(|_| calculation.numbers().all(is_small)),
        ..NumberLine::default()
    };
    (line.has_room() && calculation.numbers().all(|number| number.stacked().is_none()))
        .then_some(line)
}

/// From zero, where that leaves room to name every number.
fn ticks(start: Num, end: Num) -> Option<Ticks> {
    let start = start.as_whole()?;
    let end = end.as_whole()?;
    let least = start.min(end);
    let most = start.max(end);
    let [first, last] = match (least, most) {
        (..0, _) => [least - 1, most.max(0) + 1],
        (_, ..=10) => [0, 10],
        _ => {
            let first = (most + 1 - USUAL_TICKS).clamp(0, MOST_TICKS - USUAL_TICKS).min(least);
            [first, (first + USUAL_TICKS).max(most)]
        }
    };
    (last - first <= MOST_TICKS).then_some(Ticks { first, last, start })
}
