//! Short division: along from the left, carrying what is left over.

use super::{Film, Frame, Picture, ask, conclude, places::Places};
use crate::{
    num::Calculation,
    scene::{Figure, Ink, Pen, Rect, Scene, Style, pt},
    text::text,
};

const DIGIT: Style = Style::new(80.0, Ink::Given).bold();
const SMALL: Style = Style::new(42.0, Ink::Hinted).bold().right();

#[derive(Clone)]
struct BusStop {
    places: Places,
    divisor: i64,
    dividend: Vec<Option<i64>>,
    quotient: Vec<Option<i64>>,
    carried: Vec<Option<i64>>,
    lit: Option<usize>,
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    let [dividend, by] = calculation.operands[..] else { return None };
    let divisor = by.as_whole().filter(|divisor| (1..10_000).contains(divisor))?;
    let places = Places::of([dividend, calculation.result])?;
    let (digits, answer, blank) =
        (places.written(dividend), places.written(calculation.result), vec![None; places.width]);
    let picture = BusStop {
        places,
        divisor,
        dividend: digits.clone(),
        quotient: blank.clone(),
        carried: blank,
        lit: None,
    };
    let mut film = Film::opening(picture, ask(calculation, "Start on the left."));
    let mut over = 0;
    for column in (0..places.width).rev() {
        let have = over * 10 + digits[column].unwrap_or(0);
        let times = have / divisor;
        over = have % divisor;
        let product = Calculation::new(times, crate::num::Op::Multiply, divisor, have - over);
        let sentence = match (times, over) {
            (0, 0) => text!("there is nothing to share, so write 0."),
            (0, _) => {
                text!("{have} is too few for a group of {divisor}, so carry it.", have, divisor)
            }
            (_, 0) => text!("{product}, with nothing left over.", product),
            _ => {
                text!("{product}, and {over} of the {have} is left to carry.", product, over, have)
            }
        };
        film.picture.quotient[column] = answer[column];
        film.picture.lit = Some(column);
        if over > 0 && column > 0 {
            film.picture.carried[column - 1] = Some(over);
        }
        film.take(places.in_column(column, sentence));
    }
    film.picture.lit = None;
    Some(film.ending(conclude(calculation)))
}

impl Picture for BusStop {
    fn draw(&self) -> Scene {
        let (divisor, places) = (self.divisor.to_string(), self.places);
        // Each column has room in front of its digit for what is carried.
        let cell = 78.0 + SMALL.width(&(self.divisor - 1).to_string());
        let left = DIGIT.width(&divisor) + 44.0;
        let right = left + places.width as f32 * cell + 14.0;
        let mut scene = Scene::new(right + 10.0, 290.0);
        for column in (0..places.width).rev() {
            let strip = Rect::new(right - (column + 1) as f32 * cell, 2.0, cell, 286.0);
            if self.lit == Some(column) {
                scene.shape(strip.rounded(14.0), Ink::FocusFill, Pen::new(Ink::Focus, 3.0));
            }
            let x = strip.right() - 38.0;
            scene.text(pt(x, 32.0), places.heading(column), Style::new(40.0, Ink::Muted));
            for (digit, y, ink) in [
                (self.quotient[column], 112.0, Ink::Entry),
                (self.dividend[column], 226.0, Ink::Given),
            ] {
                scene.maths(pt(x, y), digit, DIGIT.inked(ink));
                if digit.is_some() && column == places.decimals && column > 0 {
                    scene.fill(Figure::Circle(pt(strip.right(), y + 22.0), 7.5), ink);
                }
            }
            scene.maths(pt(x - 26.0, 200.0), self.carried[column], SMALL);
        }
        if self.lit.is_none() && self.quotient.iter().all(Option::is_none) {
            scene.text(pt((left + right) / 2.0, 112.0), "?", DIGIT.inked(Ink::Entry));
        }
        scene.text(pt(left - 24.0, 226.0), divisor, DIGIT.right());
        scene.stroke(
            Figure::Line(vec![pt(left, 282.0), pt(left, 164.0), pt(right, 164.0)]),
            Pen::new(Ink::Line, 6.0),
        );
        scene
    }
}
