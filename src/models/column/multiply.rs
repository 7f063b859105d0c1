//! Short and long multiplication, and multiplying or dividing by 10, 100 and 1,000.

use super::{Digits, Layout, add, write};
use crate::{
    models::{Film, Frame, LABEL, Picture, STAGE, WORKED, ask, canvas, conclude, places::Places},
    num::{Calculation, Num, Op},
    scene::{Figure, Ink, Pen, Rect, Scene, Style, props, pt},
    text::{self, text},
};

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    let [mut top, mut by] = calculation.operands[..] else { return None };
    if !by.is_written_whole() || top.is_written_whole() && top.value < by.value {
        (top, by) = (by, top);
    }
    let places = Places::of(calculation.numbers())?;
    let multiplier = by.as_whole().filter(|by| (1..1000).contains(by))?;
    let count = multiplier.ilog10() as usize + 1;
    if !by.is_written_whole() || count > 1 && places.decimals > 0 || *top.value.numer() == 0 {
        return None;
    }
    let (digits, mut under) = (places.written(top), places.written(by));
    under[..places.decimals].fill(None);
    // A row of zeros is not worth writing.
    let rows: Vec<(usize, i64)> = (0..count)
        .map(|power| (power, multiplier / 10i64.pow(power as u32) % 10))
        .filter(|&(_, digit)| digit > 0)
        .collect();
    let height = if rows.len() == 1 { 1 } else { rows.len() + 1 };
    let layout = Layout::new(places, Op::Multiply, vec![digits.clone(), under], height);
    let mut film = Film::opening(layout, ask(calculation, "Start on the right."));
    for (row, &(power, digit)) in rows.iter().enumerate() {
        if power > 0 {
            film.picture.worked[row].digits[..power].fill(Some(0));
            film.picture.light(0);
            let (worth, zeros) = (digit * 10i64.pow(power as u32), text::counted(power, "zero"));
            film.take(text!(
                "To multiply by {worth}, write {zeros} and multiply by {digit}.",
                worth,
                zeros,
                digit
            ));
        }
        multiply_row(&mut film, &digits, digit, row, power);
    }
    if rows.len() > 1 {
        let partial: Vec<Digits> =
            film.picture.worked[..rows.len()].iter().map(|row| row.digits.clone()).collect();
        film.picture.lit = None;
        film.take(text!("Now add the rows."));
        add(&mut film, &partial);
    }
    film.picture.lit = None;
    Some(film.ending(conclude(calculation)))
}

fn multiply_row(film: &mut Film<Layout>, digits: &Digits, by: i64, row: usize, power: usize) {
    let places = film.picture.places;
    for column in power..places.width {
        let carry = film.picture.worked[row].carries[column];
        let product = digits[column - power]
            .map(|digit| Calculation::new(digit, Op::Multiply, by, digit * by));
        let made = digits[column - power].unwrap_or(0) * by;
        let total = made + carry.unwrap_or(0);
        let mut sentence = match (product, carry) {
            (Some(product), Some(carry)) => {
                text!(
                    "{product}, and {sum}.",
                    product,
                    sum = Calculation::new(made, Op::Add, carry, total)
                )
            }
            (Some(product), None) => text!("{product}.", product),
            (None, Some(carry)) => text!("there is just the {carry} that was carried.", carry),
            (None, None) => break,
        };
        sentence.push(write(&mut film.picture, row, column, total));
        film.take(places.in_column(column, sentence));
    }
}

/// The digits move along a place-value chart.
pub fn shift(calculation: &Calculation) -> Option<Vec<Frame>> {
    let power_of = |by: Num| {
        [10, 100, 1000].iter().position(|&ten| by == Num::whole(ten)).map(|place| place + 1)
    };
    let (number, by) = match calculation.operands[..] {
        [number, by] if power_of(by).is_some() => (number, by),
        [by, number] if calculation.op == Op::Multiply => (number, by),
        _ => return None,
    };
    let (steps, places) = (power_of(by)?, Places::of([number, calculation.result])?);
    let chart = Chart { calculation: calculation.clone(), places, number, steps, stage: 0 };
    let mut film = Film::opening(chart, ask(calculation, ""));
    film.picture.stage = 1;
    let (size, way) =
        if calculation.op == Op::Multiply { ("larger", "left") } else { ("smaller", "right") };
    let steps = text::counted(steps, "place");
    film.take(text!(
        "Each digit gets {by} times {size}, so it moves {steps} to the {way}.",
        by,
        size,
        steps,
        way
    ));
    film.picture.stage = 2;
    Some(film.ending(conclude(calculation)))
}

#[derive(Clone)]
struct Chart {
    calculation: Calculation,
    places: Places,
    number: Num,
    steps: usize,
    /// Asked, moving, answered.
    stage: u8,
}

impl Picture for Chart {
    fn draw(&self) -> Scene {
        let (mut scene, places) = (canvas(&self.calculation, self.stage == 2), self.places);
        let side = (STAGE.width / places.width as f32).min(150.0);
        let x = |column: f32| STAGE.centre().x + ((places.width - 1) as f32 / 2.0 - column) * side;
        for column in 0..places.width {
            let middle = x(column as f32);
            scene.shape(Rect::around(pt(middle, 45.0), side, 70.0), Ink::Tile, Pen::EDGE);
            scene.shape(Rect::around(pt(middle, 240.0), side, 320.0), Ink::Cell, Pen::EDGE);
            scene.text(pt(middle, 45.0), places.heading(column), Style::new(40.0, Ink::Given));
        }
        let rows = [(self.number, 140.0, LABEL), (self.calculation.result, 340.0, WORKED)];
        for (number, y, style) in rows.into_iter().take(if self.stage == 0 { 1 } else { 2 }) {
            let unused = places.decimals - Places::of([number]).map_or(0, |own| own.decimals);
            for (column, digit) in places.written(number).into_iter().enumerate().skip(unused) {
                scene.maths(pt(x(column as f32), y), digit, style.sized(80.0));
            }
            if unused < places.decimals {
                scene.fill(
                    Figure::Circle(pt(x(places.decimals as f32 - 0.5), y + 22.0), 9.0),
                    style.ink,
                );
            }
        }
        let moved =
            self.steps as f32 * if self.calculation.op == Op::Multiply { 1.0 } else { -1.0 };
        for (column, digit) in places.digits(self.number).into_iter().enumerate() {
            if self.stage > 0 && digit > 0 {
                let (from, to) = (pt(x(column as f32), 185.0), pt(x(column as f32 + moved), 295.0));
                props::arrow(&mut scene, from, to, Pen::new(Ink::Premise, 5.0));
            }
        }
        scene
    }
}
