//! Counting along a line in equal steps: for the tables, into a division, and up a scale.

use super::draw::{Jump, NumberLine};
use crate::{
    models::{Film, Frame, array::Fact, ask, division::Division, equation},
    num::{Calculation, Op},
    text::{self, Text, text},
};

const MOST_STEPS: i64 = 12;
/// So many are said in one breath.
const IN_A_RUN: usize = 6;
/// A scale is counted from a mark that is no further back than this.
const MOST_MARKS: i64 = 6;

fn jump(size: i64, lands_on: i64) -> Jump {
    Jump { label: text!("+{size}", size), lands_on: Text::of(lands_on), size: size as f32 }
}

/// From `start`, as many whole steps as fit, and then what is left.
fn stepping(start: i64, size: i64, end: i64) -> Option<NumberLine> {
    let count = (end - start).checked_div(size)?;
    let over = (end - start) % size;
    let steps = (1..=count.min(MOST_STEPS)).map(|step| jump(size, start + step * size));
    let jumps = steps.chain((over > 0).then(|| jump(over, end))).collect();
    let line = NumberLine {
        start: Text::of(start),
        jumps,
        is_to_scale: 2 * over == size,
        ..NumberLine::default()
    };
    (count <= MOST_STEPS && line.has_room()).then_some(line)
}

fn count_in(film: &mut Film<NumberLine>, size: i64, count: i64) {
    let steps = film.picture.jumps[..count as usize].to_vec();
    let runs = steps.len().div_ceil(IN_A_RUN).max(1);
    for run in steps.chunks(steps.len().div_ceil(runs).max(1)) {
        let opening = if count == 1 {
            text!("Make one jump of {size}", size)
        } else if film.picture.made == 0 {
            text!("Count in {size}s", size)
        } else {
            text!("Keep going")
        };
        film.picture.made += run.len();
        let stops = text::joined(run.iter().map(|jump| &jump.lands_on), ", ");
        film.take(text!("{opening}: {stops}.", opening, stops));
    }
}

pub fn multiples(calculation: &Calculation, year: Option<u8>) -> Option<Vec<Frame>> {
    let fact @ Fact { count, size } = Fact::of(calculation, year)?;
    let jumps = text::counted(count as usize, "jump");
    let line = NumberLine {
        caption: equation(calculation, false),
        goal: Some(Text::of('?')),
        ..stepping(0, size, fact.total())?
    };
    let mut film =
        Film::opening(line, ask(calculation, text!("Make {jumps} of {size}.", jumps, size)));
    count_in(&mut film, size, count);
    film.picture.caption = equation(calculation, true);
    Some(film.ending(text!("That is {jumps}, so {calculation}.", jumps, calculation)))
}

pub fn steps_into(division: &Division) -> Option<Vec<Frame>> {
    let total = division.dividend.as_whole()?;
    let count = division.quotient.as_whole()?;
    let size = division.divisor;
    let over = division.remainder;
    let line = NumberLine {
        caption: division.caption(false),
        goal: Some(Text::of(total)),
        ..stepping(0, size, total)?
    };
    let start = text!("How many jumps of {size} fit into {total}?", size, total);
    let mut film = Film::opening(line, division.ask(start));
    count_in(&mut film, size, count);
    if over > 0 {
        film.picture.made += 1;
        let left = Calculation::new(total, Op::Subtract, total - over, over);
        film.take(text!("{left}, which is too little for a full jump.", left));
    }
    film.picture.caption = division.caption(true);
    let jumps = text::counted(count as usize, if over > 0 { "full jump" } else { "jump" });
    Some(film.ending(text!("That is {jumps}. {so}", jumps, so = division.conclude())))
}

pub fn scale(step: i64, value: i64, is_pictured: bool) -> Option<Vec<Frame>> {
    let wholes = value.checked_div(step)?;
    let over = value % step;
    let skipped = if is_pictured { 0 } else { (wholes - MOST_MARKS).max(0) };
    let start = skipped * step;
    if over != 0 && 2 * over != step || is_pictured && wholes == 0 {
        return None;
    }
    let thing = if is_pictured { "picture" } else { "step" };
    let count = match over {
        0 => text::counted(wholes as usize, thing),
        _ => text!("{wholes} and a half {thing}s", wholes, thing),
    };
    let caption = |is_known| match (is_pictured, is_known) {
        (true, true) => text!("{value} is {count}", value, count),
        (true, false) => text!("How many make {value}?", value),
        (false, true) => text!("Here is {value}", value),
        (false, false) => text!("Where is {value}?", value),
    };
    let opening = if is_pictured {
        text!("Each picture stands for {step}. How many pictures make {value}?", step, value)
    } else {
        text!(
            "The scale goes up in {step}s. Where is {value}? Start at {start}.",
            step,
            value,
            start
        )
    };
    let line = NumberLine { caption: caption(false), is_pictured, ..stepping(start, step, value)? };
    let mut film = Film::opening(line, opening);
    count_in(&mut film, step, wholes - skipped);
    if over > 0 {
        film.picture.made += 1;
        let sum = Calculation::new(value - over, Op::Add, over, value);
        film.take(text!("Half a {thing} is {over}: {sum}.", thing, over, sum));
    }
    film.picture.caption = caption(true);
    let below = value - over;
    Some(film.ending(match (is_pictured, over) {
        (true, _) => text!("So {value} is {count}.", value, count),
        (false, 0) => text!("So {value} is right on a mark.", value),
        (false, _) => text!(
            "So {value} is halfway between {below} and {above}.",
            value,
            below,
            above = below + step
        ),
    }))
}
