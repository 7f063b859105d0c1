//! Arrays for the times tables: rows of equal groups, and division as how many rows.

use super::{
    COLOURS, Film, Frame, LABEL, Picture, SMALLEST, STAGE, WORKED, ask, captioned, conclude,
    division::Division, equation,
};
use crate::{
    curriculum::tables,
    num::{Calculation, Op},
    scene::{Figure, Ink, Pen, Rect, Scene, pt},
    text::{self, Text, text},
};

/// The fives are known early, so a longer array is split after them.
const KNOWN_ROWS: i64 = 5;
const FIRST_TABLES: [i64; 3] = [2, 5, 10];
const MOST: i64 = 12;

/// A fact of the tables to 12 × 12, as so many steps in the table that it is counted in.
#[derive(Clone, Copy)]
pub struct Fact {
    pub count: i64,
    pub size: i64,
}

impl Fact {
    /// By a table that the year has met, where there is one: 10 × 7 is seven tens in Year 3.
    pub fn of(calculation: &Calculation, year: Option<u8>) -> Option<Self> {
        let [first, size] = calculation.wholes()?;
        let count =
            if calculation.op == Op::Multiply { first } else { calculation.result.as_whole()? };
        let fact = Self { count, size }.for_year(year);
        [count, size].iter().all(|factor| (1..=MOST).contains(factor)).then_some(fact)
    }

    fn for_year(self, year: Option<u8>) -> Self {
        let is_met = |table| year.is_none_or(|year| tables(year).contains(&table));
        if is_met(self.count) && !is_met(self.size) {
            Self { count: self.size, size: self.count }
        } else {
            self
        }
    }

    pub fn total(self) -> i64 {
        self.count * self.size
    }

    /// "Count in 6s: 6, 12, 18."
    pub fn counting(self) -> Text {
        if self.count == 1 {
            return text!("One lot of {size} is {size}.", size = self.size);
        }
        let steps = text::joined((1..=self.count).map(|step| step * self.size), ", ");
        text!("Count in {size}s: {steps}.", size = self.size, steps)
    }
}

#[derive(Clone)]
struct Array {
    caption: Text,
    fact: Fact,
    rows_shown: i64,
    /// From this row on, the counters are the other colour.
    split: i64,
    /// Beside a row.
    totals: Vec<(i64, i64)>,
    /// Counters in a last, short row, and whether they are showing.
    over: i64,
    shows_over: bool,
}

impl Array {
    fn new(fact: Fact, caption: Text) -> Self {
        Self {
            caption,
            fact,
            rows_shown: fact.count,
            split: fact.count,
            totals: Vec::new(),
            over: 0,
            shows_over: false,
        }
    }

    fn count_every_row(&mut self) {
        self.rows_shown = self.fact.count;
        self.totals = (0..self.fact.count).map(|row| (row, (row + 1) * self.fact.size)).collect();
    }
}

pub fn product(calculation: &Calculation, year: Option<u8>) -> Option<Vec<Frame>> {
    let fact @ Fact { count, size } = Fact::of(calculation, year)?;
    let rows = |count: i64| text::counted(count as usize, "row");
    let start = text!("That is {rows} of {size}.", rows = rows(count), size);
    let mut film =
        Film::opening(Array::new(fact, equation(calculation, false)), ask(calculation, start));
    if count <= KNOWN_ROWS + 1 || FIRST_TABLES.contains(&size) {
        film.picture.count_every_row();
        film.take(fact.counting());
    } else {
        let known = if count > 10 { 10 } else { KNOWN_ROWS };
        let rest = count - known;
        let times = |count: i64| Calculation::new(count, Op::Multiply, size, count * size);
        film.picture.split = known;
        film.picture.totals.push((known / 2, known * size));
        film.take(text!(
            "Start with {rows}: {product}.",
            rows = rows(known),
            product = times(known)
        ));
        film.picture.totals.push((known + rest / 2, rest * size));
        film.take(match rest {
            1 => text!("One more row is {size}.", size),
            _ => text!("Then the other {rest} rows: {product}.", rest, product = times(rest)),
        });
        let sum = Calculation::new(known * size, Op::Add, rest * size, fact.total());
        film.picture.caption = Text::of(&sum);
        film.take(text!("Add the two parts: {sum}.", sum));
    }
    film.picture.caption = equation(calculation, true);
    Some(film.ending(conclude(calculation)))
}

pub fn quotient(division: &Division, year: Option<u8>) -> Option<Vec<Frame>> {
    let grouped = Fact { count: division.quotient.as_whole()?, size: division.divisor };
    let number = division.dividend;
    let over = division.remainder;
    if grouped.count > MOST || grouped.size > MOST || !number.is_written_whole() {
        return None;
    }
    let fact = if over == 0 { grouped.for_year(year) } else { grouped };
    let Fact { count, size } = fact;
    let is_shared = size != division.divisor;
    let array = Array {
        rows_shown: i64::from(!is_shared).min(count),
        over,
        ..Array::new(fact, division.caption(false))
    };
    let start = match (is_shared, over) {
        (true, _) => text!("Share {number} into {count} equal rows.", number, count),
        (_, 0) => text!("How many rows of {size} make {number}?", size, number),
        _ => text!("How many full rows of {size} can you make?", size),
    };
    let mut film = Film::opening(array, division.ask(start));
    film.picture.count_every_row();
    if is_shared {
        film.take(text!("Try {size} in each row. {counting}", size, counting = fact.counting()));
    } else if count > 0 {
        film.take(fact.counting());
    }
    if over > 0 {
        film.picture.shows_over = true;
        let left = Calculation::new(number, Op::Subtract, fact.total(), over);
        film.take(text!("{left}, which is too few for a full row.", left));
    }
    film.picture.caption = division.caption(true);
    let found = if is_shared {
        text!("Each row has {size}.", size)
    } else {
        text!(
            "That is {rows}.",
            rows = text::counted(count as usize, if over > 0 { "full row" } else { "row" })
        )
    };
    Some(film.ending(text!("{found} {so}", found, so = division.conclude())))
}

impl Picture for Array {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        let rows = self.fact.count + i64::from(self.over > 0);
        let across = self.fact.size;
        let step = (STAGE.height / rows as f32).min(640.0 / across as f32).min(96.0);
        let room =
            Rect::around(STAGE.centre() - pt(50.0, 0.0), across as f32 * step, rows as f32 * step);
        let y = |row: i64| room.y + (row as f32 + 0.5) * step;
        let mut draw_row = |row: i64, count: i64| {
            for col in 0..count {
                let counter =
                    Figure::Circle(pt(room.x + (col as f32 + 0.5) * step, y(row)), step * 0.4);
                scene.shape(counter, COLOURS[usize::from(row >= self.split)], Pen::EDGE);
            }
        };
        for row in 0..self.rows_shown {
            draw_row(row, across);
        }
        if self.shows_over {
            draw_row(rows - 1, self.over);
        }
        let size = if self.split < self.fact.count {
            LABEL.size
        } else {
            step.clamp(SMALLEST, LABEL.size)
        };
        let style = WORKED.sized(size).left();
        for &(row, total) in &self.totals {
            scene.maths(pt(room.right() + 24.0, y(row)), total, style);
        }
        if self.shows_over {
            let over = text!("{over} left", over = self.over);
            scene.maths(pt(room.right() + 24.0, y(rows - 1)), over, style.inked(Ink::Hinted));
        }
        scene
    }
}
