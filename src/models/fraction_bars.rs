//! Fraction bars: cut into the same parts, then joined, taken away or compared.

use super::{
    CROSSED_OUT, Film, Frame, LABEL, Picture, STAGE, ask, captioned, conclude, or_unknown,
    question, words::comparison,
};
use crate::{
    num::{Calculation, Form, Num, Op, common_denominator},
    scene::{Ink, Pen, Rect, Scene},
    text::{self, Text, text},
};

const MOST_PARTS: u32 = 100;
const MOST_OPERANDS: usize = 4;
const MOST_BARS: i64 = 4;
const FILLS: [Ink; MOST_OPERANDS] = [Ink::Tile, Ink::PremiseFill, Ink::GoodFill, Ink::Tint(3)];

/// A number as some whole bars, and then parts of a bar in runs of one colour.
#[derive(Clone)]
struct Row {
    label: Text,
    wholes: i64,
    runs: Vec<(i64, Ink)>,
    /// So many parts at the end are crossed out.
    crossed: i64,
    bottom: i64,
}

#[derive(Clone)]
struct Bars {
    rows: Vec<Row>,
    /// How many rows and bars there is room for, which no frame changes.
    room: [i64; 2],
    caption: Text,
}

impl Row {
    /// A mixed number keeps its wholes apart. An improper fraction is all parts.
    fn of(number: Num, bottom: i64, is_mixed: bool, fill: Ink) -> Self {
        let parts = (number.value * bottom).to_integer();
        let wholes = if is_mixed { parts / bottom } else { 0 };
        Self {
            label: Text::of(number),
            wholes,
            runs: vec![(parts - wholes * bottom, fill)],
            crossed: 0,
            bottom,
        }
    }

    fn parts(&self) -> i64 {
        self.runs.iter().map(|&(count, _)| count).sum()
    }

    fn fraction(&self, parts: i64) -> Num {
        Num::fraction(parts, self.bottom as u32)
    }

    fn bars(&self) -> i64 {
        i64::from(self.wholes > 0) + (self.parts() + self.bottom - 1) / self.bottom
    }
}

/// The denominator that they all go over, if they can be drawn.
fn shared_bottom(numbers: &[Num]) -> Option<u32> {
    let written = numbers
        .iter()
        .map(|number| u32::try_from(number.terms().1).ok().map(|bottom| Num::fraction(1, bottom)));
    let can_be_drawn =
        numbers.iter().all(|number| (0..1000).contains(&number.value.floor().to_integer()));
    common_denominator(written.collect::<Option<Vec<_>>>()?)
        .filter(|&bottom| can_be_drawn && bottom <= MOST_PARTS)
}

/// Takes a frame of the bars cut into the same parts, if they are not already.
fn cut_alike(film: &mut Film<Bars>, numbers: &[Num], bottom: u32, is_mixed: bool) {
    let form = if is_mixed { Form::Mixed(bottom) } else { Form::Fraction(bottom) };
    let mut changes = Vec::new();
    for (place, &number) in numbers.iter().enumerate() {
        let cut = number.written_as(form);
        film.picture.rows[place] = Row::of(cut, bottom.into(), is_mixed, FILLS[place]);
        if !cut.looks_like(number) {
            changes.push(text!("{number} = {cut}", number, cut));
        }
    }
    if !changes.is_empty() {
        film.take(text!(
            "Cut each bar into {bottom} equal parts: {changes}.",
            bottom,
            changes = text::and(changes)
        ));
    }
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    let numbers = &calculation.operands;
    if numbers.len() > MOST_OPERANDS
        || !matches!(calculation.op, Op::Add | Op::Subtract)
        || *calculation.result.value.numer() < 0
    {
        return None;
    }
    let bottom = shared_bottom(numbers)?;
    let is_improper =
        |number: &Num| number.stacked().is_some_and(|stacked| stacked.top >= stacked.bottom);
    let is_mixed = !numbers.iter().any(is_improper);
    let rows: Vec<Row> = numbers
        .iter()
        .zip(FILLS)
        .map(|(&number, fill)| Row::of(number, number.terms().1, is_mixed, fill))
        .collect();
    let caption = |is_known| {
        text!(
            "{sum} = {answer}",
            sum = question(calculation),
            answer = or_unknown(calculation.result, is_known)
        )
    };
    let largest = calculation.result.value.max(numbers[0].value);
    let bars = largest
        .ceil()
        .to_integer()
        .clamp(1, if is_mixed { 1 + numbers.len() as i64 } else { MOST_BARS });
    let picture = Bars { room: [rows.len() as i64 + 1, bars], rows, caption: caption(false) };
    let mut film = Film::opening(picture, ask(calculation, ""));
    cut_alike(&mut film, numbers, bottom, is_mixed);
    if calculation.op == Op::Add {
        join(&mut film)
    } else {
        take_away(&mut film)
    }

    let result = calculation.result;
    let has_wholes = result.stacked().is_none_or(|stacked| stacked.wholes > 0);
    let plain = result.written_as(if is_mixed && has_wholes {
        Form::Mixed(bottom)
    } else {
        Form::Fraction(bottom)
    });
    let last = &mut film.picture.rows[numbers.len()];
    let loose = last.fraction(last.parts() - last.crossed);
    let is_regrouped = has_wholes && loose.value >= 1.into();
    *last = Row::of(plain, bottom.into(), has_wholes, Ink::FocusFill);
    if is_regrouped {
        film.take(text!(
            "Make wholes from the parts: {loose} = {mixed}.",
            loose,
            mixed = loose.written_as(Form::Mixed(bottom))
        ));
    }
    if result.stacked().is_some() && result.terms().1 < plain.terms().1 {
        film.picture.rows[numbers.len()] =
            Row::of(result, result.terms().1, has_wholes, Ink::FocusFill);
        film.take(text!(
            "That is the same as fewer, larger parts: {plain} = {result}.",
            plain,
            result
        ));
    }
    film.picture.rows[numbers.len()].label = Text::of(result);
    film.picture.caption = caption(true);
    Some(film.ending(conclude(calculation)))
}

fn join(film: &mut Film<Bars>) {
    let rows = film.picture.rows.clone();
    let wholes: Vec<i64> = rows.iter().map(|row| row.wholes).filter(|&wholes| wholes > 0).collect();
    let parts: Vec<Num> =
        rows.iter().filter(|row| row.parts() > 0).map(|row| row.fraction(row.parts())).collect();
    let mut total = Row {
        label: Text::default(),
        wholes: wholes.iter().sum(),
        runs: Vec::new(),
        ..rows[0].clone()
    };
    film.picture.rows.push(total.clone());
    if wholes.len() > 1 {
        film.take(text!(
            "Add the wholes: {sum}.",
            sum = Calculation::chain(Op::Add, wholes, total.wholes)
        ));
    }
    total.runs = rows.iter().flat_map(|row| row.runs.clone()).collect();
    let sum = Calculation::chain(Op::Add, parts, total.fraction(total.parts()));
    film.picture.rows[rows.len()] = total;
    if sum.operands.len() > 1 {
        film.take(text!("The parts are the same size, so count them: {sum}.", sum));
    } else {
        film.take(text!("Put them together."));
    }
}

fn take_away(film: &mut Film<Bars>) {
    let (mut left, taken) = (film.picture.rows[0].clone(), film.picture.rows[1].clone());
    left.label = Text::default();
    film.picture.rows.push(left.clone());
    if left.parts() < taken.parts() {
        left.wholes -= 1;
        left.runs[0].0 += left.bottom;
        film.picture.rows[2] = left.clone();
        let (whole, parts) = (left.fraction(left.bottom), left.fraction(left.parts()));
        film.take(text!(
            "There are too few parts, so cut 1 whole into {whole}. Now there are {parts}.",
            whole,
            parts
        ));
    }
    if taken.parts() > 0 {
        film.picture.rows[2].crossed = taken.parts();
        let [have, gone, rest] = [left.parts(), taken.parts(), left.parts() - taken.parts()]
            .map(|parts| left.fraction(parts));
        film.take(text!(
            "Cross out the parts: {sum}.",
            sum = Calculation::new(have, Op::Subtract, gone, rest)
        ));
    }
    if taken.wholes > 0 {
        film.picture.rows[2].wholes -= taken.wholes;
        film.take(text!(
            "Take away the wholes: {sum}.",
            sum = Calculation::new(
                left.wholes,
                Op::Subtract,
                taken.wholes,
                left.wholes - taken.wholes
            )
        ));
    }
}

pub fn compare(left: Num, right: Num) -> Option<Vec<Frame>> {
    let numbers = [left, right];
    if numbers.iter().all(|number| number.stacked().is_none()) {
        return None;
    }
    // Beside a decimal or a percentage, a fraction is read in tenths or hundredths.
    let as_read = numbers.map(|number| {
        number.place_value().map_or(number, |over| number.written_as(Form::Fraction(over)))
    });
    let bottom = shared_bottom(&as_read)?;
    let row = |place: usize| Row {
        label: Text::of(numbers[place]),
        ..Row::of(as_read[place], as_read[place].terms().1, false, FILLS[place])
    };
    let bars = left.value.max(right.value).ceil().to_integer().clamp(1, MOST_BARS);
    let picture = Bars {
        rows: vec![row(0), row(1)],
        room: [2, bars],
        caption: comparison(left, right, false),
    };
    let mut film = Film::opening(
        picture,
        text!("Is {left} less than, equal to or greater than {right}?", left, right),
    );
    cut_alike(&mut film, &numbers, bottom, false);
    film.picture.caption = comparison(left, right, true);
    let (lesser, greater) = if left.value < right.value { (left, right) } else { (right, left) };
    Some(film.ending(if left == right {
        text!("They cover just as much, so {left} = {right}.", left, right)
    } else {
        text!("{greater} covers more parts, so it is greater than {lesser}.", greater, lesser)
    }))
}

impl Picture for Bars {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        let step = STAGE.height / self.room[0] as f32;
        for (place, row) in self.rows.iter().enumerate() {
            let band = Rect::around(STAGE.at(0.5, 0.0), STAGE.width, (step - 22.0).min(110.0));
            let band = Rect { y: band.y + (place as f32 + 0.5) * step, ..band };
            scene.maths_in(Rect { width: 150.0, ..band }, &row.label, LABEL.sized(72.0));
            let width = (band.width - 150.0) / self.room[1] as f32;
            draw_row(
                &mut scene,
                row.clone(),
                Rect { x: band.x + 162.0, width, ..band },
                self.room[1],
            );
        }
        scene
    }
}

/// `slot` is the room for the first bar.
fn draw_row(scene: &mut Scene, mut row: Row, mut slot: Rect, most_bars: i64) {
    let mut fills: Vec<Ink> =
        row.runs.iter().flat_map(|&(count, fill)| vec![fill; count as usize]).collect();
    // Full bars that there is no room for are counted as wholes.
    while row.bars() > most_bars && fills.len() as i64 >= row.bottom {
        fills.drain(..row.bottom as usize);
        row.wholes += 1;
        row.runs = vec![(fills.len() as i64, Ink::Tile)];
    }
    let mut next_bar = || {
        slot.x += slot.width;
        Rect { x: slot.x - slot.width, width: slot.width - 12.0, ..slot }
    };
    if row.wholes > 0 {
        let bar = next_bar();
        scene.shape(bar, Ink::Tint(4), Pen::new(Ink::Line, 4.0));
        scene.maths_in(
            bar.shrunk(8.0),
            text::counted(row.wholes as usize, "whole"),
            LABEL.sized(44.0),
        );
    }
    let first_crossed = fills.len().saturating_sub(row.crossed as usize);
    let bottom = row.bottom as usize;
    for first in (0..fills.len().max(usize::from(row.wholes == 0))).step_by(bottom) {
        let bar = next_bar();
        let width = bar.width / bottom as f32;
        for part in 0..bottom {
            let room = Rect { x: bar.x + part as f32 * width, width, ..bar };
            scene.shape(
                room,
                fills.get(first + part).copied().unwrap_or(Ink::Cell),
                Pen::new(Ink::Line, (width / 6.0).min(2.5)),
            );
            if (first_crossed..fills.len()).contains(&(first + part)) {
                scene.line(
                    room.at(0.1, 0.95),
                    room.at(0.9, 0.05),
                    Pen { width: (width / 4.0).min(5.0), ..CROSSED_OUT },
                );
            }
        }
        scene.stroke(bar, Pen::new(Ink::Line, 4.0));
    }
}
