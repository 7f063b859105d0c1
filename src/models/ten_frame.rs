//! Ten frames: counters in two colours, making ten first and then the rest.

use super::{COLOURS, CROSSED_OUT, Film, Frame, Picture, ask, canvas, conclude};
use crate::{
    num::{Calculation, Op},
    scene::{Figure, Ink, Pen, Point, Rect, Scene, props, pt},
    text::text,
};

const SIDE: f32 = 84.0;

#[derive(Clone)]
struct Frames {
    calculation: Calculation,
    /// Counters of each colour in the frames, and then those still to go in.
    laid: [i64; 2],
    waiting: i64,
    crossed: i64,
    is_answered: bool,
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    let [first, second] = calculation.wholes()?;
    let is_adding = calculation.op == Op::Add;
    let (start, other) =
        if is_adding { (first.max(second), first.min(second)) } else { (first, second) };
    let waiting = if is_adding { other } else { 0 };
    let picture = Frames {
        calculation: calculation.clone(),
        laid: [start, 0],
        waiting,
        crossed: 0,
        is_answered: false,
    };
    let mut film = Film::opening(picture, ask(calculation, text!("Start with {start}.", start)));
    let mut at = start;
    for step in through_ten(start, calculation.op, other) {
        let next = if is_adding { at + step } else { at - step };
        let sum = Calculation::new(at, calculation.op, step, next);
        if is_adding {
            film.picture.laid[1] += step;
            film.picture.waiting -= step;
        } else {
            film.picture.crossed += step;
        }
        film.take(match (is_adding, step == other, at == start) {
            (true, true, _) => text!("Put in {step} more, and count on: {sum}.", step, sum),
            (true, false, true) => text!("Fill the frame to make ten: {sum}.", sum),
            (true, false, false) => text!("Put in the other {step}: {sum}.", step, sum),
            (false, true, _) => {
                text!("Cross out {step}, and count what is left: {sum}.", step, sum)
            }
            (false, false, true) => text!("Cross out {step} to get back to ten: {sum}.", step, sum),
            (false, false, false) => text!("Cross out the other {step}: {sum}.", step, sum),
        });
        at = next;
    }
    film.picture.is_answered = true;
    Some(film.ending(conclude(calculation)))
}

/// The steps in which to go `by` from `start`: in two if that passes a ten, and none for 0.
pub fn through_ten(start: i64, op: Op, by: i64) -> Vec<i64> {
    let to_ten = if op == Op::Add { (-start).rem_euclid(10) } else { start.rem_euclid(10) };
    match by {
        0 => Vec::new(),
        _ if to_ten > 0 && by > to_ten => vec![to_ten, by - to_ten],
        _ => vec![by],
    }
}

fn square(place: i64) -> Point {
    let (frame, row, col) = (place / 10, place % 10 / 5, place % 5);
    pt(
        14.0 + frame as f32 * (5.0 * SIDE + 32.0) + (col as f32 + 0.5) * SIDE,
        60.0 + (row as f32 + 0.5) * SIDE,
    )
}

impl Picture for Frames {
    fn draw(&self) -> Scene {
        let mut scene = canvas(&self.calculation, self.is_answered);
        let counter = |scene: &mut Scene, centre, colour: usize| {
            scene.shape(Figure::Circle(centre, 32.0), COLOURS[colour], Pen::EDGE)
        };
        let filled = self.laid[0] + self.laid[1];
        for place in 0..20 {
            let cell = Rect::around(square(place), SIDE, SIDE);
            scene.shape(cell, Ink::Cell, Pen::new(Ink::Line, 4.0));
            if (filled - self.crossed..filled).contains(&place) {
                scene.shape(Figure::Circle(square(place), 32.0), Ink::Tint(0), Pen::EDGE.dashed());
                props::cross(&mut scene, cell.shrunk(14.0), CROSSED_OUT);
            } else if place < filled {
                counter(&mut scene, square(place), usize::from(place >= self.laid[0]));
            }
        }
        for place in 0..self.waiting {
            counter(
                &mut scene,
                pt(450.0 + (place as f32 - (self.waiting - 1) as f32 / 2.0) * 80.0, 320.0),
                1,
            );
        }
        scene
    }
}
