//! Multiplying or dividing by 10, 100 and 1,000: the digits move along a chart.

use super::Columns;
use crate::{
    models::{Film, Frame, LABEL, Picture, WORKED, ask, canvas, conclude, places::Places},
    num::{Calculation, Num, Op},
    scene::{Identity, Ink, Pen, Scene, props, pt},
    text::{self, text},
};

const BEFORE: f32 = 140.0;
const AFTER: f32 = 340.0;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Asked,
    Moved,
    /// With the zeros that hold places.
    Answered,
}

#[derive(Clone)]
struct Chart {
    calculation: Calculation,
    columns: Columns,
    number: Num,
    /// To the left.
    steps: isize,
    stage: Phase,
}

/// The number whose digits move, and how many places.
fn moving(calculation: &Calculation) -> Option<(Num, usize)> {
    let steps = |by: Num| {
        let place = [10, 100, 1000].iter().position(|&ten| by == Num::whole(ten));
        place.filter(|_| by.is_written_whole()).map(|place| place + 1)
    };
    match (calculation.op, &calculation.operands[..]) {
        (Op::Divide, &[number, by]) => Some((number, steps(by)?)),
        (Op::Multiply, &[one, other]) => {
            steps(other).map(|steps| (one, steps)).or_else(|| Some((other, steps(one)?)))
        }
        _ => None,
    }
}

pub fn is_times_ten(calculation: &Calculation) -> bool {
    moving(calculation).is_some()
}

pub fn shift(calculation: &Calculation) -> Option<Vec<Frame>> {
    let (number, steps) = moving(calculation)?;
    let places = Places::of([number, calculation.result])?;
    let (sign, size, way) = if calculation.op == Op::Multiply {
        (1, "larger", "left")
    } else {
        (-1, "smaller", "right")
    };
    let chart = Chart {
        calculation: calculation.clone(),
        columns: Columns::new(places, 150.0),
        number,
        steps: sign * steps as isize,
        stage: Phase::Asked,
    };
    let mut film = Film::opening(chart, ask(calculation, ""));
    film.picture.stage = Phase::Moved;
    film.take(text!(
        "Each digit gets {by} times {size}, so it moves {steps} to the {way}.",
        by = 10i64.pow(steps as u32),
        size,
        steps = text::counted(steps, "place"),
        way
    ));
    let has_empty_places = film.picture.holders().next().is_some();
    film.picture.stage = Phase::Answered;
    Some(film.ending(if has_empty_places {
        text!("Hold each empty place with a zero: {calculation}.", calculation)
    } else {
        conclude(calculation)
    }))
}

impl Chart {
    /// Each digit that the answer needs, with the column that it leaves and the one that it reaches.
    fn travellers(&self) -> Vec<(i64, usize, usize)> {
        let places = self.columns.places;
        let answer = places.unpadded(self.calculation.result);
        let digits = places.unpadded(self.number).into_iter().enumerate();
        let landed = digits.filter_map(|(from, digit)| {
            let to = from.checked_add_signed(self.steps)?;
            answer.get(to)?.and(Some((digit?, from, to)))
        });
        landed.collect()
    }

    /// The columns of the answer that no digit reaches.
    fn holders(&self) -> impl Iterator<Item = usize> {
        let answer = self.columns.places.unpadded(self.calculation.result);
        let travellers = self.travellers();
        (0..answer.len()).filter(move |&column| {
            answer[column].is_some() && travellers.iter().all(|&(_, _, to)| to != column)
        })
    }
}

impl Picture for Chart {
    fn draw(&self) -> Scene {
        let mut scene = canvas(&self.calculation, self.stage == Phase::Answered);
        let columns = self.columns;
        let places = self.columns.places;
        let at = |column: usize, y| pt(columns.x(column as f32), y);
        let [given, moved] = [LABEL, WORKED].map(|style| style.sized(80.0));
        columns.draw(&mut scene, &[]);
        let travellers = self.travellers();
        for (column, digit) in places.unpadded(self.number).into_iter().enumerate() {
            let is_leaving = travellers.iter().any(|&(_, from, _)| from == column);
            if is_leaving && self.stage == Phase::Asked {
                scene.mover(&Identity::new(column), |scene| {
                    scene.maths(at(column, BEFORE), digit, given)
                });
            } else {
                scene.maths(at(column, BEFORE), digit, given);
            }
        }
        if places.unused_by(self.number) < places.decimals {
            columns.draw_point(&mut scene, BEFORE, given.ink);
        }
        if self.stage == Phase::Asked {
            return scene;
        }
        for (digit, from, to) in travellers {
            let pen = Pen::new(Ink::Premise, 5.0);
            props::arrow(&mut scene, at(from, BEFORE + 45.0), at(to, AFTER - 45.0), pen);
            scene.mover(&Identity::new(from), |scene| scene.maths(at(to, AFTER), digit, moved));
        }
        if places.unused_by(self.calculation.result) < places.decimals {
            columns.draw_point(&mut scene, AFTER, moved.ink);
        }
        for column in self.holders().filter(|_| self.stage == Phase::Answered) {
            scene.maths(at(column, AFTER), 0, moved.inked(Ink::Hinted));
        }
        scene
    }
}
