//! Ten frames: counters in two colours, making ten first and then the rest.

use super::{
    COLOURS, CROSSED_OUT, Film, Frame, Picture, ask, canvas, captioned, conclude, or_unknown,
};
use crate::{
    num::{Calculation, Op},
    scene::{Figure, Identity, Ink, Pen, Point, Rect, Scene, props, pt},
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
    let [first, second] = calculation.wholes().filter(|_| calculation.op.is_adding())?;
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
            (true, false, false) => text!("Now put in {step} more: {sum}.", step, sum),
            (false, true, _) => {
                text!("Cross out {step}, and count what is left: {sum}.", step, sum)
            }
            (false, false, true) => text!("Cross out {step} to get back to ten: {sum}.", step, sum),
            (false, false, false) => text!("Now cross out {step} more: {sum}.", step, sum),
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

/// One frame, or two where there are more than ten.
#[derive(Clone, Copy)]
struct Room {
    frames: i64,
}

impl Room {
    fn for_counters(count: i64) -> Self {
        Self { frames: if count > 10 { 2 } else { 1 } }
    }

    fn square(self, place: i64) -> Point {
        let frame = place / 10;
        let row = place % 10 / 5;
        let col = place % 5;
        let left = 450.0 + (frame as f32 - (self.frames - 1) as f32 / 2.0) * (5.0 * SIDE + 32.0);
        pt(left + (col as f32 - 2.0) * SIDE, 60.0 + (row as f32 + 0.5) * SIDE)
    }

    fn draw(self, scene: &mut Scene) {
        for place in 0..10 * self.frames {
            scene.shape(
                Rect::around(self.square(place), SIDE, SIDE),
                Ink::Cell,
                Pen::new(Ink::Line, 4.0),
            );
        }
    }
}

fn draw_counter(scene: &mut Scene, number: i64, centre: Point, colour: Ink) {
    scene.mover(&Identity::new(number as usize), |scene| {
        scene.shape(Figure::Circle(centre, 32.0), colour, Pen::EDGE)
    });
}

impl Picture for Frames {
    fn draw(&self) -> Scene {
        let mut scene = canvas(&self.calculation, self.is_answered);
        let room = Room::for_counters(self.laid[0] + self.laid[1] + self.waiting);
        room.draw(&mut scene);
        let filled = self.laid[0] + self.laid[1];
        for place in 0..filled - self.crossed {
            draw_counter(
                &mut scene,
                place,
                room.square(place),
                COLOURS[usize::from(place >= self.laid[0])],
            );
        }
        for place in filled - self.crossed..filled {
            scene.shape(Figure::Circle(room.square(place), 32.0), Ink::Tint(0), Pen::EDGE.dashed());
            props::cross(
                &mut scene,
                Rect::around(room.square(place), SIDE, SIDE).shrunk(14.0),
                CROSSED_OUT,
            );
        }
        let to_come = self.laid[1] + self.waiting;
        for place in self.laid[1]..to_come {
            let x = 450.0 + (place as f32 - (to_come - 1) as f32 / 2.0) * 80.0;
            draw_counter(&mut scene, self.laid[0] + place, pt(x, 320.0), COLOURS[1]);
        }
        scene
    }
}

#[derive(Clone)]
struct Pairs {
    number: i64,
    counters: i64,
    are_paired: bool,
    is_answered: bool,
}

/// Odd or even. Past 20, only the ones are laid out.
pub fn pairs(number: i64) -> Option<Vec<Frame>> {
    let counters = if number <= 20 { number } else { number % 10 };
    let picture = Pairs { number, counters, are_paired: false, is_answered: false };
    let tens = (counters != number).then_some(" Every ten makes pairs, so look at the ones.");
    let mut film = Film::opening(picture, text!("Is {number} odd or even?{tens}", number, tens));
    film.picture.are_paired = true;
    film.take(match (counters, counters % 2) {
        (0, _) => text!("There are no ones, so none is left over."),
        (1, _) => text!("There is just one, and it has no partner."),
        (_, 0) => text!("Put them in pairs. Every counter has a partner."),
        _ => text!("Put them in pairs. One is left over."),
    });
    film.picture.is_answered = true;
    (number >= 0)
        .then(|| film.ending(text!("So {number} is {parity}.", number, parity = parity(number))))
}

fn parity(number: i64) -> &'static str {
    if number % 2 == 0 { "even" } else { "odd" }
}

impl Picture for Pairs {
    fn draw(&self) -> Scene {
        let parity = or_unknown(parity(self.number), self.is_answered);
        let mut scene = captioned(text!("{number} is {parity}", number = self.number, parity));
        let room = Room::for_counters(self.counters);
        room.draw(&mut scene);
        let paired =
            |counter: i64| room.square(counter / 10 * 10 + counter % 10 / 2 + 5 * (counter % 2));
        for counter in 0..self.counters {
            let is_alone = self.are_paired && counter % 2 == 0 && counter + 1 == self.counters;
            let centre = if self.are_paired { paired(counter) } else { room.square(counter) };
            draw_counter(&mut scene, counter, centre, COLOURS[usize::from(is_alone)]);
            if self.are_paired && counter % 2 == 1 {
                let ring = Rect::enclosing([paired(counter - 1), centre]).shrunk(-38.0);
                scene.stroke(ring.rounded(38.0), Pen::new(Ink::Premise, 5.0));
            }
        }
        scene
    }
}
