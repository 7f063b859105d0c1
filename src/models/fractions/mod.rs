//! Fraction bars: cut into the same parts, then joined, taken away or compared.

mod draw;
mod products;
mod written;

pub use written::in_words;

use super::{Film, Frame, Picture, ask, conclude, equation, words::comparison};
use crate::{
    num::{Calculation, Form, Num, Op, common_denominator},
    scene::{Ink, Scene},
    text::{self, Text, text},
};

const MOST_PARTS: u32 = 100;
/// Before it, unlike fractions are compared by looking.
const YEAR_OF_COMMON_DENOMINATORS: u8 = 5;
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
    if !calculation.op.is_adding() {
        return products::frames(calculation);
    }
    if numbers.len() > MOST_OPERANDS || calculation.result.is_negative() {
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
    let largest = calculation.result.value.max(numbers[0].value);
    let bars = largest
        .ceil()
        .to_integer()
        .clamp(1, if is_mixed { 1 + numbers.len() as i64 } else { MOST_BARS });
    let picture =
        Bars { room: [rows.len() as i64 + 1, bars], rows, caption: equation(calculation, false) };
    let mut film = Film::opening(picture, ask(calculation, ""));
    cut_alike(&mut film, numbers, bottom, is_mixed);
    if calculation.op == Op::Add {
        join(&mut film)
    } else {
        take_away(&mut film)
    }
    Some(finish(film, calculation, bottom, is_mixed))
}

/// Tidies the last row into wholes and lowest terms.
fn finish(
    mut film: Film<Bars>,
    calculation: &Calculation,
    bottom: u32,
    is_mixed: bool,
) -> Vec<Frame> {
    let answer = film.picture.rows.len() - 1;
    let result = calculation.result;
    let has_wholes = result.stacked().is_none_or(|stacked| stacked.wholes > 0);
    let plain = result.written_as(if is_mixed && has_wholes {
        Form::Mixed(bottom)
    } else {
        Form::Fraction(bottom)
    });
    let last = &mut film.picture.rows[answer];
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
        film.picture.rows[answer] = Row::of(result, result.terms().1, has_wholes, Ink::FocusFill);
        film.take(text!(
            "That is the same as fewer, larger parts: {plain} = {result}.",
            plain,
            result
        ));
    }
    film.picture.rows[answer].label = Text::of(result);
    film.picture.caption = equation(calculation, true);
    film.ending(conclude(calculation))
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
    let mut left = film.picture.rows[0].clone();
    let taken = film.picture.rows[1].clone();
    left.label = Text::default();
    film.picture.rows.push(left.clone());
    if left.parts() < taken.parts() {
        left.wholes -= 1;
        left.runs[0].0 += left.bottom;
        film.picture.rows[2] = left.clone();
        let whole = left.fraction(left.bottom);
        let parts = left.fraction(left.parts());
        let now = (parts != whole).then(|| text!(" That makes {parts} in all.", parts));
        film.take(text!(
            "There are too few parts, so exchange 1 whole for {whole}.{now}",
            whole,
            now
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

/// One bar for each number, cut as it is written, for seeing which is the longer.
pub fn side_by_side(numbers: &[Num], caption: Text) -> Option<Scene> {
    let can_be_drawn = |&number: &Num| shared_bottom(&[number]).is_some();
    let largest = numbers.iter().map(|number| number.value).max()?;
    let rows = numbers
        .iter()
        .zip(FILLS)
        .map(|(&number, fill)| Row::of(number, number.terms().1, false, fill));
    let room = [numbers.len() as i64, largest.ceil().to_integer().clamp(1, MOST_BARS)];
    numbers.iter().all(can_be_drawn).then(|| Bars { rows: rows.collect(), room, caption }.draw())
}

/// Equal fractions meet in the fewer, larger parts that they share.
fn join_parts(film: &mut Film<Bars>, numbers: [Num; 2]) {
    for (place, number) in numbers.into_iter().enumerate() {
        let lowest = number.written_as(Form::LOWEST_TERMS);
        let bottom = lowest.terms().1;
        film.picture.rows[place] = Row::of(lowest, bottom, false, FILLS[place]);
        let size = number.terms().1 / bottom;
        film.take(text!(
            "Join the parts in groups of {size}: {number} = {lowest}.",
            size,
            number,
            lowest
        ));
    }
}

pub fn compare(left: Num, right: Num, year: Option<u8>) -> Option<Vec<Frame>> {
    let numbers = [left, right];
    if numbers.iter().all(|number| number.stacked().is_none() && number.form != Form::Percent) {
        return None;
    }
    // Beside a decimal or a percentage, a fraction is read in tenths or hundredths.
    let as_read = numbers.map(|number| {
        number.place_value().map_or(number, |over| number.written_as(Form::Fraction(over)))
    });
    as_read.iter().try_for_each(|&number| shared_bottom(&[number]).map(drop))?;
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
    let [one, other] = as_read.map(|number| number.terms().1);
    let is_nested = one.max(other) % one.min(other) == 0;
    let is_cut_alike =
        is_nested || left == right || year.is_none_or(|year| year >= YEAR_OF_COMMON_DENOMINATORS);
    if !is_nested && left == right && numbers.iter().all(|number| number.stacked().is_some()) {
        join_parts(&mut film, numbers);
    } else if is_cut_alike {
        cut_alike(&mut film, &numbers, shared_bottom(&as_read)?, false);
    }
    film.picture.caption = comparison(left, right, true);
    let (lesser, greater) = if left.value < right.value { (left, right) } else { (right, left) };
    Some(film.ending(if left == right {
        text!("They cover just as much, so {left} = {right}.", left, right)
    } else {
        text!("{greater} covers more of its bar, so it is greater than {lesser}.", greater, lesser)
    }))
}
