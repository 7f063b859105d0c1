//! Long division: list the multiples, subtract, bring down.

use super::Division;
use crate::{
    models::{Film, Frame, Picture, places::Places},
    num::{Calculation, Op},
    scene::{Figure, Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Text, text},
};

const ROW: f32 = 58.0;
const CELL: f32 = 58.0;
const DIGIT: Style = Style::new(58.0, Ink::Given).bold();
const MULTIPLE: Style = Style::new(42.0, Ink::Given).left();
const RULE: Pen = Pen::new(Ink::Line, 4.0);
const MULTIPLES: i64 = 9;

/// A number under the dividend, which ends in this column.
#[derive(Clone, Copy)]
struct Written {
    number: i64,
    column: usize,
}

#[derive(Clone)]
struct Working {
    division: Division,
    places: Places,
    dividend: Vec<Option<i64>>,
    quotient: Vec<Option<i64>>,
    /// By turns a multiple that is taken away, and what is left.
    lines: Vec<Written>,
    shows_multiples: bool,
    lit_multiple: Option<i64>,
    brought_down: Option<usize>,
    is_answered: bool,
}

pub fn long(division: &Division) -> Option<Vec<Frame>> {
    let places = division.places().filter(|_| division.divisor < 1000)?;
    let divisor = division.divisor;
    let picture = Working {
        division: *division,
        places,
        dividend: places.unpadded(division.dividend),
        quotient: vec![None; places.width],
        lines: Vec::new(),
        shows_multiples: false,
        lit_multiple: None,
        brought_down: None,
        is_answered: false,
    };
    let mut film = Film::opening(picture, division.ask("Set it out."));
    film.picture.shows_multiples = true;
    film.take(text!("List the multiples of {divisor}, by adding {divisor} each time.", divisor));
    let answer = places.written(division.quotient);
    let mut have = 0;
    for (column, digit) in places.digits(division.dividend).into_iter().enumerate().rev() {
        have = have * 10 + digit;
        bring_down(&mut film, column, have)?;
        if answer[column].is_some() {
            film.picture.quotient[column] = answer[column];
            have = take_multiple(&mut film, column, have);
        }
    }
    film.picture.is_answered = true;
    Some(film.ending(division.conclude()))
}

fn bring_down(film: &mut Film<Working>, column: usize, have: i64) -> Option<()> {
    let Working { division, places, .. } = film.picture;
    if film.picture.dividend[column].is_none() {
        film.picture.dividend = places.written(division.dividend);
        film.take(division.carrying_on(places)?);
    }
    if let Some(left) = film.picture.lines.last_mut() {
        *left = Written { number: have, column };
        film.picture.brought_down = Some(column);
        film.take(text!("Bring down the {digit} to make {have}.", digit = have % 10, have));
        film.picture.brought_down = None;
    }
    Some(())
}

/// Returns what is left.
fn take_multiple(film: &mut Film<Working>, column: usize, have: i64) -> i64 {
    let divisor = film.picture.division.divisor;
    let times = have / divisor;
    let left = have % divisor;
    if times == 0 {
        film.take(text!("No {divisor}s fit into {have}, so write 0.", divisor, have));
        return have;
    }
    let product = Calculation::new(times, Op::Multiply, divisor, have - left);
    film.picture.lit_multiple = Some(times);
    film.picture.lines.push(Written { number: have - left, column });
    film.take(text!(
        "The largest multiple that fits into {have} is {product}. Write {times} on top.",
        have,
        product,
        times
    ));
    film.picture.lit_multiple = None;
    film.picture.lines.push(Written { number: left, column });
    film.take(text!(
        "Subtract it: {sum}.",
        sum = Calculation::new(have, Op::Subtract, have - left, left)
    ));
    left
}

impl Working {
    fn multiple(&self, times: i64) -> Text {
        let divisor = self.division.divisor;
        Text::of(Calculation::new(times, Op::Multiply, divisor, times * divisor))
    }

    fn draw_multiples(&self, scene: &mut Scene, room: Rect) {
        scene.fill(room.rounded(12.0), Ink::Tile);
        for times in 1..=MULTIPLES {
            let start = room.at(0.0, (times as f32 - 0.5) / MULTIPLES as f32);
            if self.lit_multiple == Some(times) {
                let strip = Rect::new(room.x, start.y - 27.0, room.width, 54.0);
                scene.shape(strip.rounded(12.0), Ink::FocusFill, Pen::new(Ink::Focus, 3.0));
            }
            scene.maths(start + pt(12.0, 0.0), self.multiple(times), MULTIPLE);
        }
    }
}

impl Picture for Working {
    fn draw(&self) -> Scene {
        let places = self.places;
        let divisor = self.division.divisor.to_string();
        let left = DIGIT.width(&divisor) + 30.0;
        let right = left + places.width as f32 * CELL + 10.0;
        let leftover = self.division.leftover();
        let list_left = right + DIGIT.maths_width(&leftover) + 30.0;
        let list_width = MULTIPLE.maths_width(self.multiple(MULTIPLES)) + 30.0;
        let rows = 2 + 2 * places.partition(self.division.quotient).len();
        let height = (rows.max(MULTIPLES as usize) as f32 * ROW) + 10.0;
        let mut scene = Scene::new(list_left + list_width + 4.0, height);
        let x = |column: usize| right - (column as f32 + 0.5) * CELL;
        let y = |row: usize| 5.0 + (row as f32 + 0.5) * ROW;
        let entry = DIGIT.inked(Ink::Entry);

        scene.text(pt(left - 18.0, y(1)), divisor, DIGIT.right());
        let roof = y(0) + ROW / 2.0;
        scene.stroke(
            Figure::Line(vec![pt(left, roof + ROW), pt(left, roof), pt(right, roof)]),
            RULE,
        );
        for (row, digits, style) in [(0, &self.quotient, entry), (1, &self.dividend, DIGIT)] {
            for (column, digit) in digits.iter().enumerate() {
                scene.maths(pt(x(column), y(row)), digit, style);
                if digit.is_some() && column + 1 == places.decimals {
                    scene.fill(
                        Figure::Circle(pt(x(column) - CELL / 2.0, y(row) + 16.0), 6.0),
                        style.ink,
                    );
                }
            }
        }
        if self.quotient.iter().all(Option::is_none) {
            scene.text(pt((left + right) / 2.0, y(0)), "?", entry);
        }
        if self.is_answered && leftover.is_some() {
            scene.maths(pt(right, y(0)), leftover, entry.left());
        }
        for (line, &Written { number, column }) in self.lines.iter().enumerate() {
            let length = number.max(1).ilog10() as usize + 1;
            let y = y(line + 2);
            for place in 0..length {
                let digit = number / 10i64.pow(place as u32) % 10;
                scene.maths(pt(x(column + place), y), digit, DIGIT.inked(Ink::Hinted));
            }
            if line % 2 == 0 {
                let start = x(column + length - 1) - CELL / 2.0;
                scene.text(pt(start - 18.0, y), "−", DIGIT);
                scene.line(
                    pt(start, y + ROW / 2.0),
                    pt(x(column) + CELL / 2.0, y + ROW / 2.0),
                    RULE,
                );
            }
        }
        if let Some(column) = self.brought_down {
            let [from, to] =
                [y(1) + ROW / 2.0, y(self.lines.len() + 1) - ROW / 2.0].map(|y| pt(x(column), y));
            props::arrow(&mut scene, from, to, Pen::new(Ink::Premise, 5.0));
        }
        if self.shows_multiples {
            self.draw_multiples(
                &mut scene,
                Rect::new(list_left, 5.0, list_width, MULTIPLES as f32 * ROW),
            );
        }
        scene
    }
}
