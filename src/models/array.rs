//! Arrays for the times tables: rows of equal groups, and division as how many rows.

use super::{COLOURS, Film, Frame, LABEL, Picture, STAGE, WORKED, ask, canvas, conclude};
use crate::{
    num::{Calculation, Op},
    scene::{Figure, Pen, Rect, Scene, pt},
    text::{self, Text, text},
};

/// The fives are known early, so a longer array is split after them.
const KNOWN_ROWS: i64 = 5;

#[derive(Clone)]
struct Array {
    calculation: Calculation,
    size: [i64; 2],
    rows_shown: i64,
    /// From this row on, the counters are the other colour.
    split: i64,
    /// Beside a row.
    totals: Vec<(i64, i64)>,
    is_answered: bool,
}

/// So many groups of such a size, if this is a fact of the tables to 12 × 12.
pub fn fact(calculation: &Calculation) -> Option<[i64; 2]> {
    let [first, second] = calculation.wholes()?;
    let count =
        if calculation.op == Op::Multiply { first } else { calculation.result.as_whole()? };
    Some([count, second]).filter(|fact| fact.iter().all(|factor| (1..=12).contains(factor)))
}

/// "Count in 6s: 6, 12, 18."
pub fn counting(size: i64, count: i64) -> Text {
    text!(
        "Count in {size}s: {steps}.",
        size,
        steps = text::joined((1..=count).map(|step| step * size), ", ")
    )
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    let [count, size] = fact(calculation)?;
    let (rows, total) = (text::counted(count as usize, "row"), count * size);
    let is_dividing = calculation.op == Op::Divide;
    let rows_shown = if is_dividing { 1 } else { count };
    let array = Array {
        calculation: calculation.clone(),
        size: [count, size],
        rows_shown,
        split: count,
        totals: Vec::new(),
        is_answered: false,
    };
    let start = if is_dividing {
        text!("How many rows of {size} make {total}?", size, total)
    } else {
        text!("That is {rows} of {size}.", rows, size)
    };
    let mut film = Film::opening(array, ask(calculation, start));
    film.picture.rows_shown = count;
    if is_dividing || count <= KNOWN_ROWS + 1 || [2, 5, 10].contains(&size) {
        film.picture.totals = (0..count).map(|row| (row, (row + 1) * size)).collect();
        film.take(counting(size, count));
    } else {
        let known = if count > 10 { 10 } else { KNOWN_ROWS };
        film.picture.split = known;
        for (rows, last, opening) in
            [(known, known, "Start with"), (count - known, count, "Then take the other")]
        {
            film.picture.totals.push((last - 1 - rows / 2, rows * size));
            let product = Calculation::new(rows, Op::Multiply, size, rows * size);
            film.take(text!(
                "{opening} {rows}: {product}.",
                opening,
                rows = text::counted(rows as usize, "row"),
                product
            ));
        }
        film.take(text!(
            "Add the two: {sum}.",
            sum = Calculation::new(known * size, Op::Add, total - known * size, total)
        ));
    }
    film.picture.is_answered = true;
    Some(film.ending(if is_dividing {
        text!("That is {rows}, so {calculation}.", rows, calculation)
    } else {
        conclude(calculation)
    }))
}

impl Picture for Array {
    fn draw(&self) -> Scene {
        let mut scene = canvas(&self.calculation, self.is_answered);
        let [rows, across] = self.size;
        let step = (STAGE.height / rows as f32).min(680.0 / across as f32).min(96.0);
        let room =
            Rect::around(STAGE.centre() - pt(30.0, 0.0), across as f32 * step, rows as f32 * step);
        let y = |row: i64| room.y + (row as f32 + 0.5) * step;
        for row in 0..self.rows_shown {
            for col in 0..across {
                let counter =
                    Figure::Circle(pt(room.x + (col as f32 + 0.5) * step, y(row)), step * 0.4);
                scene.shape(counter, COLOURS[usize::from(row >= self.split)], Pen::EDGE);
            }
        }
        let size = if self.split < rows { LABEL.size } else { step.min(LABEL.size) };
        for &(row, total) in &self.totals {
            scene.maths(pt(room.right() + 24.0, y(row)), total, WORKED.sized(size).left());
        }
        scene
    }
}
