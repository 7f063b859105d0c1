//! Round numbers, by the fact that they scale: 3 tens and 1 ten are 4 tens.

use super::{
    CROSSED_OUT, Film, Frame, LABEL, Picture, STAGE, ask, canvas, conclude, fits, places::Places,
    words,
};
use crate::{
    num::{Calculation, Num, Op},
    scene::{Identity, Ink, Pen, Rect, Scene, pt},
    text::{self, Text, text},
};

const MOST_ADDED: i64 = 20;
const LARGEST_TABLE: i64 = 12;
const MOST_ROWS: i64 = 10;

/// A fact about so many of one column.
struct Scaled {
    places: Places,
    column: usize,
    fact: Calculation,
    /// Both numbers are round, and no one column serves for them and the answer.
    is_twice_scaled: bool,
}

#[derive(Clone)]
struct Tokens {
    calculation: Calculation,
    worth: Text,
    /// The row, the place along it and the colour of each.
    laid: Vec<(i64, i64, usize)>,
    size: [i64; 2],
    /// So many at the end.
    crossed: usize,
    is_answered: bool,
}

pub fn is_scaled_fact(calculation: &Calculation) -> bool {
    Scaled::of(calculation).is_some()
}

impl Scaled {
    fn of(calculation: &Calculation) -> Option<Self> {
        let places = Places::of(calculation.numbers())?;
        let count = |number, column: usize| places.scaled(number) / 10i64.pow(column as u32);
        let lowest = |number| places.last_column(number);
        let is_fact = |number: i64| (1..=LARGEST_TABLE).contains(&number);
        let scaled = |column, fact, is_twice_scaled| Self { places, column, fact, is_twice_scaled };
        let Calculation { op, ref operands, result } = *calculation;
        if op.is_adding() {
            let column = operands.iter().map(|&number| lowest(number)).min()??;
            let counts = operands.iter().map(|&number| count(number, column));
            let fact = Calculation::chain(op, counts, count(result, column));
            let is_small = fact.numbers().all(|number| number.value <= MOST_ADDED.into());
            return (is_small && fact.result != result).then(|| scaled(column, fact, false));
        }
        let [mut number, mut by] = operands[..] else { return None };
        let is_plain = |number: Num| number.as_whole().is_some_and(is_fact);
        if op == Op::Multiply && is_plain(number) {
            (number, by) = (by, number);
        }
        let factor = if is_plain(by) { by.as_whole()? } else { count(by, lowest(by)?) };
        // 400 ÷ 5 is 40 tens ÷ 5.
        let suits = |&column: &usize| op == Op::Multiply || count(number, column) % factor == 0;
        let column = (0..=lowest(number)?).rev().find(suits)?;
        let fact = Calculation::worked(count(number, column).into(), op, factor.into())?;
        let other = if op == Op::Multiply { fact.operands[0] } else { fact.result };
        let is_known = is_fact(factor) && is_plain(other) && column != places.decimals;
        is_known.then(|| scaled(column, fact, !is_plain(by)))
    }

    fn counted(&self, count: Num) -> Text {
        self.places.counted(count.value.to_integer(), self.column)
    }
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    let scaled = Scaled::of(calculation)?;
    let counts = Vec::from_iter(scaled.fact.numbers().map(|count| count.value.to_integer()));
    let tokens = Tokens {
        calculation: calculation.clone(),
        worth: scaled.places.label(scaled.column),
        laid: Vec::new(),
        size: [0, 0],
        crossed: 0,
        is_answered: false,
    };
    let film = match (calculation.op, &counts[..]) {
        (Op::Add | Op::Subtract, _) => adding(tokens, &scaled, &counts[..counts.len() - 1]),
        (Op::Multiply, &[each, rows, _]) | (Op::Divide, &[_, rows, each]) => {
            in_rows(tokens, &scaled, [rows, each])
        }
        _ => None,
    };
    let Some(mut film) = film else { return Some(written(calculation, &scaled)) };
    film.picture.is_answered = true;
    let total = scaled.counted(scaled.fact.result);
    Some(
        film.ending(
            text!(
                "{total} is {result}. {so}",
                total,
                result = calculation.result,
                so = conclude(calculation)
            )
            .capitalised(),
        ),
    )
}

fn adding(mut tokens: Tokens, scaled: &Scaled, counts: &[i64]) -> Option<Film<Tokens>> {
    let Scaled { fact, .. } = scaled;
    let mut rows = 0;
    for (colour, &count) in
        counts.iter().enumerate().take(if fact.op == Op::Add { counts.len() } else { 1 })
    {
        tokens.laid.extend((0..count).map(|place| (rows + place / 5, place % 5, colour)));
        rows += (count + 4) / 5;
    }
    tokens.size = [rows, 5];
    let each = fact.operands.iter().map(|&count| scaled.counted(count));
    let said = if fact.op == Op::Add { text::and(each) } else { text::joined(each, " take away ") };
    let opening = match counts.len() {
        2 => ask(&tokens.calculation, text!("That is {said}.", said)),
        _ => ask(
            &tokens.calculation,
            text!("Count the {name}.", name = scaled.places.plural(scaled.column)),
        ),
    };
    let mut film = Film::opening(Some(tokens).filter(Tokens::has_room)?, opening);
    if fact.op == Op::Add {
        for (place, (row, along, _)) in (0..).zip(&mut film.picture.laid) {
            *row = place / 5;
            *along = place % 5;
        }
    } else {
        film.picture.crossed = counts[1] as usize;
    }
    film.take(text!(
        "You know that {fact}, so that makes {total}.",
        fact,
        total = scaled.counted(fact.result)
    ));
    Some(film)
}

fn in_rows(
    mut tokens: Tokens,
    scaled: &Scaled,
    size @ [rows, each]: [i64; 2],
) -> Option<Film<Tokens>> {
    let fact = &scaled.fact;
    let all = Vec::from_iter((0..rows * each).map(|place| (place / each, place % each, 0)));
    let number = scaled.counted(fact.operands[0]);
    let found = scaled.counted(fact.result);
    let (start, sentence) = if fact.op == Op::Multiply {
        tokens.laid = all[..each as usize].to_vec();
        (
            text!("That is {rows} lots of {number}.", rows, number),
            text!("You know that {fact}, so that makes {found}.", fact, found),
        )
    } else {
        tokens.laid = all.clone();
        (
            text!("Share {number} into {rows} rows.", number, rows),
            text!("You know that {fact}, so each row has {found}.", fact, found),
        )
    };
    tokens.size = size;
    if scaled.is_twice_scaled || !tokens.has_room() {
        return None;
    }
    let opening = ask(&tokens.calculation, start);
    let mut film = Film::opening(tokens, opening);
    let is_lit = |row: i64| fact.op == Op::Divide && row == 0;
    film.picture.laid =
        all.into_iter().map(|(row, along, _)| (row, along, usize::from(is_lit(row)))).collect();
    film.take(sentence);
    Some(film)
}

/// Where there would be too many counters, or two sizes of them.
fn written(calculation: &Calculation, scaled: &Scaled) -> Vec<Frame> {
    let fact = &scaled.fact;
    if fact.op == Op::Divide && fact.result == calculation.result {
        let [all, each] = [0, 1].map(|side| scaled.counted(fact.operands[side]));
        let steps = vec![
            (
                text!("{all} ÷ {each}", all, each),
                text!("How many lots of {each} are in {all}?", each, all),
            ),
            (Text::of(fact), text!("That is a fact that you know: {fact}.", fact)),
        ];
        return words::worked(calculation, steps);
    }
    let mut steps = vec![(Text::of(fact), text!("Start from a fact that you know: {fact}.", fact))];
    let number = scaled.places.worth(fact.operands[0].value.to_integer(), scaled.column);
    if !scaled.is_twice_scaled {
        let found = scaled.counted(fact.result);
        let line = text!("{found} = {result}", found, result = calculation.result);
        steps.push((
            line,
            text!(
                "Here they are {name}, so the answer is {found}.",
                name = scaled.places.plural(scaled.column),
                found
            ),
        ));
    } else if let Some(once) = Calculation::worked(number, fact.op, fact.operands[1]) {
        steps.push((
            Text::of(&once),
            text!(
                "In {name}, that is {once}.",
                name = scaled.places.plural(scaled.column),
                once = &once
            ),
        ));
        let by =
            calculation.operands.iter().copied().rfind(|&other| other != number).unwrap_or(number);
        steps.push((Text::of(calculation), words::scaling_by(by, fact.operands[1], calculation)));
    }
    words::worked(calculation, steps)
}

/// The other number, and the round one that this is just short of: 199 and 100, for 199 + 99.
fn nearly_round(sum: &Calculation) -> Option<[i64; 3]> {
    let [first, second] = sum.wholes().filter(|_| sum.op.is_adding())?;
    let near = |start: i64, by: i64| {
        let round = (by / 100 + 1) * 100;
        let has_one_digit = round % 10i64.pow(round.max(1).ilog10()) == 0;
        (round - by <= 2 && has_one_digit && start > 10 && (sum.op == Op::Add || start >= round))
            .then_some([start, round, round - by])
    };
    near(first, second).or_else(|| near(second, first).filter(|_| sum.op == Op::Add))
}

pub fn is_nearly_round(sum: &Calculation) -> bool {
    nearly_round(sum).is_some()
}

/// By the round number, and then put right.
pub fn adjusted(sum: &Calculation) -> Option<Vec<Frame>> {
    let [start, round, extra] = nearly_round(sum)?;
    let rough = Calculation::worked(start.into(), sum.op, round.into())?;
    let mending = Calculation::worked(rough.result, sum.op.inverse(), extra.into())?;
    let steps = vec![
        (
            Text::of(&rough),
            text!(
                "{by} is nearly {round}, so use that: {rough}.",
                by = round - extra,
                round,
                rough
            ),
        ),
        (
            Text::of(&mending),
            text!("That was {extra} too many, so put it right: {mending}.", extra, mending),
        ),
    ];
    Some(words::worked(sum, steps))
}

impl Tokens {
    fn step(&self) -> crate::scene::Point {
        let [rows, across] = self.size.map(|count| count as f32);
        pt((STAGE.width / across).min(170.0), (STAGE.height / rows).min(100.0))
    }

    fn has_room(&self) -> bool {
        self.size[0] <= MOST_ROWS && fits(&self.worth, self.step().x - 22.0)
    }
}

impl Picture for Tokens {
    fn draw(&self) -> Scene {
        let mut scene = canvas(&self.calculation, self.is_answered);
        let (step, [rows, across]) = (self.step(), self.size.map(|count| count as f32));
        let height = step.y - 6.0;
        let width =
            (LABEL.sized(44.0).maths_width(&self.worth) + 24.0).max(height).min(step.x - 6.0);
        for (place, &(row, along, colour)) in self.laid.iter().enumerate() {
            let offset = pt(
                (along as f32 - (across - 1.0) / 2.0) * (width + 6.0),
                (row as f32 - (rows - 1.0) / 2.0) * step.y,
            );
            let room = Rect::around(STAGE.centre() + offset, width, height);
            if place + self.crossed >= self.laid.len() {
                scene.stroke(room.rounded(height), Pen::EDGE.dashed());
                scene.line(room.at(0.1, 0.9), room.at(0.9, 0.1), CROSSED_OUT);
                continue;
            }
            scene.mover(&Identity::new(place), |scene| {
                scene.shape(
                    room.rounded(height),
                    [Ink::Tile, Ink::FocusFill][colour % 2],
                    Pen::EDGE,
                );
                scene.maths_in(
                    Rect::around(room.centre(), width - 16.0, height),
                    &self.worth,
                    LABEL.sized(44.0),
                );
            });
        }
        scene
    }
}
