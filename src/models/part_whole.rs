//! A whole and its parts, as circles or as a bar: why a step adds or takes away.

use super::{
    Film, Frame, HEIGHT, LABEL, Picture, STAGE, WIDTH, WORKED, ask, bar, canvas, conclude,
    or_unknown, places::Places, question, ten_frame::through_ten,
};
use crate::{
    num::{Calculation, Num, Op},
    scene::{Figure, Ink, Pen, Rect, Scene, pt},
    text::{self, Text, text},
};

const MOST_PARTS: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Circles,
    Bar,
}

#[derive(Clone)]
struct Parts {
    calculation: Calculation,
    look: Look,
    /// Of the bar.
    width: f32,
    /// The parts as they now stand, and the one that was just made of two.
    parts: Vec<Num>,
    made: Option<usize>,
    shows_operation: bool,
    is_answered: bool,
}

impl Parts {
    fn of(calculation: &Calculation, look: Look) -> Option<Self> {
        let parts = match (calculation.op, &calculation.operands[..]) {
            (Op::Subtract, &[_, known]) => vec![known, calculation.result],
            (Op::Add | Op::Multiply, parts) if parts.len() <= MOST_PARTS => parts.to_vec(),
            _ => return None,
        };
        Some(Self {
            calculation: calculation.clone(),
            look,
            width: STAGE.width,
            parts,
            made: None,
            shows_operation: false,
            is_answered: false,
        })
    }
}

/// The whole and its parts with one missing, and no sign to say what to do.
pub fn structure(calculation: &Calculation, year: Option<u8>) -> Option<Scene> {
    let is_small =
        calculation.numbers().all(|number| number.is_written_whole() && number.value <= 20.into());
    let look = if year.map_or(is_small, |year| year <= 2) { Look::Circles } else { Look::Bar };
    // It stands on a narrow card, where a short bar can have larger numbers.
    let scene = match calculation.op {
        Op::Add | Op::Subtract => Parts { width: 560.0, ..Parts::of(calculation, look)? }.draw(),
        Op::Multiply | Op::Divide => bar::structure(calculation)?,
    };
    Some(scene.trimmed())
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    shown_as(calculation, Look::Circles)
}

pub fn shown_as(calculation: &Calculation, look: Look) -> Option<Vec<Frame>> {
    let picture = Parts::of(calculation, look)?;
    let &[first, second] = &calculation.operands[..] else { return joining_in_turn(picture) };
    let (opening, why) = match calculation.op {
        Op::Subtract => (
            text!(
                "{first} is the whole, and {second} is one part. What is the other part?",
                first,
                second
            ),
            "Take the part that you know from the whole",
        ),
        _ => (
            text!("{first} and {second} are the parts. What is the whole?", first, second),
            "Add the parts to find the whole",
        ),
    };
    let mut film = Film::opening(picture, opening);
    film.picture.shows_operation = true;
    film.take(text!("{why}: {sum}.", why, sum = question(calculation)));
    if let Some(steps) = in_two_steps(calculation) {
        film.take(steps);
    }
    film.picture.is_answered = true;
    Some(film.ending(conclude(calculation)))
}

/// A way to do it in the head, where splitting the second number in two is enough.
fn in_two_steps(calculation: &Calculation) -> Option<Text> {
    let ([first, second], op) = (calculation.wholes()?, calculation.op);
    let sizes = match second {
        ..10 => through_ten(first, op, second).into_iter().map(Num::whole).collect(),
        _ => Places::of([second.into()])?.partition(second.into()),
    };
    let [one, other] = sizes[..] else { return None };
    let halfway = Calculation::worked(first.into(), op, one)?;
    let rest = Calculation::worked(halfway.result, op, other)?;
    Some(text!(
        "{second} is {one} and {other}: {halfway}, then {rest}.",
        second,
        one,
        other,
        halfway,
        rest
    ))
}

/// Two at a time, and first any two that make a round number.
fn joining_in_turn(picture: Parts) -> Option<Vec<Frame>> {
    let calculation = picture.calculation.clone();
    let mut film = Film::opening(Parts { shows_operation: true, ..picture }, ask(&calculation, ""));
    while film.picture.parts.len() > 2 {
        let parts = &mut film.picture.parts;
        let joined = |one: usize, other: usize| {
            Calculation::worked(parts[one], calculation.op, parts[other])
        };
        let is_round = |sum: Calculation| {
            let round = |number: Num| number.as_whole().is_some_and(|whole| whole % 10 == 0);
            round(sum.result) && !sum.operands.iter().any(|&number| round(number))
        };
        let mut pairs =
            (0..parts.len()).flat_map(|one| (one + 1..parts.len()).map(move |other| (one, other)));
        let bond = pairs.find(|&(one, other)| joined(one, other).is_some_and(is_round));
        let (one, other) = bond.unwrap_or((0, 1));
        let sum = joined(one, other)?;
        parts[one] = sum.result;
        parts.remove(other);
        film.picture.made = Some(one);
        film.take(match bond {
            Some(_) => text!(
                "{pair} go well together: {sum}.",
                pair = text::and(&sum.operands),
                sum = &sum
            ),
            None => text!("Put two together: {sum}.", sum),
        });
    }
    let last = Calculation::chain(calculation.op, film.picture.parts.clone(), calculation.result);
    film.picture.made = None;
    film.picture.is_answered = true;
    Some(film.ending(text!(
        "{last}, so the answer is {result}.",
        last,
        result = calculation.result
    )))
}

impl Picture for Parts {
    fn draw(&self) -> Scene {
        let calculation = &self.calculation;
        let mut scene = if self.shows_operation {
            canvas(calculation, self.is_answered)
        } else {
            Scene::new(WIDTH, HEIGHT)
        };
        let answer = (or_unknown(calculation.result, self.is_answered), WORKED, Ink::FocusFill);
        let known = |number: Num, fill| (Text::of(number), LABEL, fill);
        let fill = |place| if self.made == Some(place) { Ink::GoodFill } else { Ink::PremiseFill };
        let mut parts: Vec<_> =
            self.parts.iter().enumerate().map(|(place, &part)| known(part, fill(place))).collect();
        let whole = match calculation.op {
            Op::Subtract => {
                parts[1] = answer;
                known(calculation.operands[0], Ink::Tile)
            }
            _ => answer,
        };
        let (whole_room, rooms) = match self.look {
            Look::Circles => circles(&mut scene, parts.len()),
            Look::Bar => {
                (Rect::new(STAGE.x, 70.0, self.width, 130.0), bars(&self.parts, self.width))
            }
        };
        for ((label, style, fill), room) in
            parts.into_iter().zip(rooms).chain([(whole, whole_room)])
        {
            let radius = if self.look == Look::Circles { room.width } else { 6.0 };
            scene.shape(room.rounded(radius), fill, Pen::new(Ink::Line, 4.0));
            scene.maths_in(
                room.shrunk(room.width.min(room.height) * 0.1),
                label,
                style.sized(84.0),
            );
        }
        scene
    }
}

/// Draws the lines between them, and returns the room for the whole and for each part.
fn circles(scene: &mut Scene, count: usize) -> (Rect, Vec<Rect>) {
    let whole = Rect::around(pt(WIDTH / 2.0, 102.0), 180.0, 180.0);
    let step = (STAGE.width / count as f32).min(320.0);
    let side = (step - 10.0).min(170.0);
    let x = |place: usize| WIDTH / 2.0 + (place as f32 - (count - 1) as f32 / 2.0) * step;
    let parts: Vec<Rect> =
        (0..count).map(|place| Rect::around(pt(x(place), 322.0), side, side)).collect();
    for part in &parts {
        scene.stroke(Figure::Line(vec![whole.centre(), part.centre()]), Pen::new(Ink::Line, 5.0));
    }
    (whole, parts)
}

/// To scale, as far as leaves the smallest part room for its number.
fn bars(parts: &[Num], whole: f32) -> Vec<Rect> {
    let sizes: Vec<f32> = parts
        .iter()
        .map(|part| (*part.value.numer() as f32 / *part.value.denom() as f32).max(1e-6))
        .collect();
    let least = whole * 0.5 / parts.len() as f32;
    let (total, mut left) = (sizes.iter().sum::<f32>(), STAGE.x);
    let place = |size: &f32| {
        let width = least + whole * 0.5 * size / total;
        left += width;
        Rect::new(left - width, 212.0, width, 130.0)
    };
    sizes.iter().map(place).collect()
}
