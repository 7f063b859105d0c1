//! A whole and its parts, as circles or as a bar: why a step adds or takes away.

use super::{
    Film, Frame, HEIGHT, LABEL, Picture, STAGE, WIDTH, WORKED, ask, bar, canvas, conclude, fits,
    or_unknown, places::Places, question, ten_frame::through_ten,
};
use crate::{
    num::{Calculation, Num, Op},
    scene::{Figure, Identity, Ink, Origin, Pen, Rect, Scene, Style, pt},
    text::{self, Text, text},
};

const MOST_PARTS: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Circles,
    Bar,
}

#[derive(Clone)]
struct Parts {
    calculation: Calculation,
    outline: Outline,
    /// Of the bar.
    width: f32,
    /// As they now stand. In a subtraction, the last is the answer.
    parts: Vec<(Num, Identity)>,
    parts_made: usize,
    shows_operation: bool,
    is_answered: bool,
}

impl Parts {
    fn of(calculation: &Calculation, outline: Outline) -> Option<Self> {
        let parts = match (calculation.op, &calculation.operands[..]) {
            (Op::Subtract, &[_, known]) => vec![known, calculation.result],
            (Op::Add, parts) if parts.len() <= MOST_PARTS => parts.to_vec(),
            _ => return None,
        };
        Some(Self {
            calculation: calculation.clone(),
            outline,
            width: STAGE.width,
            parts_made: parts.len(),
            parts: parts.into_iter().zip((0..).map(Identity::new)).collect(),
            shows_operation: false,
            is_answered: false,
        })
    }

    fn numbers(&self) -> Vec<Num> {
        self.parts.iter().map(|&(number, _)| number).collect()
    }

    fn rooms(&self) -> (Rect, Vec<Rect>) {
        match self.outline {
            Outline::Circles => circles(self.parts.len()),
            Outline::Bar => {
                (Rect::new(STAGE.x, 70.0, self.width, 130.0), bars(&self.numbers(), self.width))
            }
        }
    }

    fn has_room(&self) -> bool {
        self.numbers()
            .into_iter()
            .zip(self.rooms().1)
            .all(|(number, room)| fits(number, inside(room).width))
    }

    fn new_identity(&mut self, origin: Origin) -> Identity {
        self.parts_made += 1;
        Identity { key: self.parts_made, origin }
    }

    fn split(&mut self, place: usize, pieces: [Num; 2]) {
        let whole = self.parts.remove(place).1.key;
        for (along, piece) in pieces.into_iter().enumerate() {
            let identity = self.new_identity(Origin::BrokenOff { whole, place: along, count: 2 });
            self.parts.insert(place + along, (piece, identity));
        }
    }

    /// `one` comes before `other`.
    fn join(&mut self, one: usize, other: usize, total: Num) {
        let keys = vec![self.parts[one].1.key, self.parts.remove(other).1.key];
        self.parts[one] = (total, self.new_identity(Origin::Gathered(keys)));
    }
}

/// The whole and its parts with one missing, and no sign to say what to do.
pub fn structure(calculation: &Calculation, year: Option<u8>) -> Option<Scene> {
    let is_small =
        calculation.numbers().all(|number| number.is_written_whole() && number.value <= 20.into());
    let outline =
        if year.map_or(is_small, |year| year <= 2) { Outline::Circles } else { Outline::Bar };
    // It stands on a narrow card, where a short bar can have larger numbers.
    let scene = match calculation.op {
        Op::Add | Op::Subtract => Parts { width: 560.0, ..Parts::of(calculation, outline)? }.draw(),
        Op::Multiply | Op::Divide => bar::structure(calculation)?,
    };
    Some(scene.trimmed())
}

pub fn frames(calculation: &Calculation, outline: Outline) -> Option<Vec<Frame>> {
    let picture = Parts::of(calculation, outline).filter(Parts::has_room)?;
    let &[first, second] = &calculation.operands[..] else { return joining_in_turn(picture) };
    let (opening, why) = match calculation.op {
        Op::Subtract => (
            text!(
                "{first} is the whole, and {second} is one part. What is the other part?",
                first,
                second
            ),
            "Take away the part that you know from the whole",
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
        split(&mut film, steps);
    }
    film.picture.is_answered = true;
    Some(film.ending(conclude(calculation)))
}

/// A way to do it in the head, where splitting one number in two is enough.
fn in_two_steps(calculation: &Calculation) -> Option<[Calculation; 2]> {
    let ([mut start, mut by], op) = (calculation.wholes()?, calculation.op);
    if op == Op::Add && start < by {
        (start, by) = (by, start);
    }
    let sizes = match by {
        ..10 => through_ten(start, op, by).into_iter().map(Num::whole).collect(),
        _ => Places::of([by.into()])?.partition(by.into()),
    };
    let [one, other] = sizes[..] else { return None };
    let halfway = Calculation::worked(start.into(), op, one)?;
    let rest = Calculation::worked(halfway.result, op, other)?;
    Some([halfway, rest])
}

fn split(film: &mut Film<Parts>, [halfway, rest]: [Calculation; 2]) {
    let one = halfway.operands[1];
    let other = rest.operands[1];
    let is_adding = halfway.op == Op::Add;
    let mut parts = film.picture.clone();
    let place = usize::from(is_adding && parts.parts[0].0 == halfway.operands[0]);
    let whole = parts.parts[place].0;
    // The piece that is used first lies next to what it is added to.
    parts.split(place, if is_adding && place == 0 { [other, one] } else { [one, other] });
    if !parts.has_room() {
        return;
    }
    film.picture = parts;
    film.take(text!("Split {whole} into {one} and {other}.", whole, one, other));
    if is_adding {
        film.picture.join(1 - place, 2 - place, halfway.result);
        film.take(text!("Add the {one} first: {halfway}. Then {rest}.", one, halfway, rest));
    } else {
        film.picture.is_answered = true;
        film.take(text!("Take them away in turn: {halfway}, then {rest}.", halfway, rest));
    }
}

/// Two at a time, and first any two that make a round number.
fn joining_in_turn(picture: Parts) -> Option<Vec<Frame>> {
    let calculation = picture.calculation.clone();
    let mut film = Film::opening(Parts { shows_operation: true, ..picture }, ask(&calculation, ""));
    while film.picture.parts.len() > 2 {
        let parts = film.picture.numbers();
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
        film.picture.join(one, other, sum.result);
        film.take(match bond {
            Some(_) => text!(
                "{pair} go well together: {sum}.",
                pair = text::and(&sum.operands),
                sum = &sum
            ),
            None => text!("Add the first two: {sum}.", sum),
        });
    }
    let last = Calculation::chain(calculation.op, film.picture.numbers(), calculation.result);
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
        let fill = |identity: &Identity| {
            if identity.origin == Origin::Nowhere { Ink::PremiseFill } else { Ink::GoodFill }
        };
        let mut parts =
            Vec::from_iter(self.parts.iter().map(|(part, identity)| known(*part, fill(identity))));
        let whole = match calculation.op {
            Op::Subtract => {
                parts.pop();
                parts.push(answer);
                known(calculation.operands[0], Ink::Tile)
            }
            _ => answer,
        };
        let (whole_room, rooms) = self.rooms();
        for room in rooms.iter().filter(|_| self.outline == Outline::Circles) {
            scene.stroke(
                Figure::Line(vec![whole_room.centre(), room.centre()]),
                Pen::new(Ink::Line, 5.0),
            );
        }
        let draw = |scene: &mut Scene, (label, style, fill): (Text, Style, Ink), room: Rect| {
            let radius = if self.outline == Outline::Circles { room.width } else { 6.0 };
            scene.shape(room.rounded(radius), fill, Pen::new(Ink::Line, 4.0));
            scene.maths_in(inside(room), label, style.sized(84.0));
        };
        for ((part, room), (_, identity)) in parts.into_iter().zip(rooms).zip(&self.parts) {
            scene.mover(identity, |scene| draw(scene, part, room));
        }
        draw(&mut scene, whole, whole_room);
        scene
    }
}

fn inside(room: Rect) -> Rect {
    room.shrunk(room.width.min(room.height) * 0.1)
}

/// The room for the whole and for each part.
fn circles(count: usize) -> (Rect, Vec<Rect>) {
    let whole = Rect::around(pt(WIDTH / 2.0, 102.0), 180.0, 180.0);
    let step = (STAGE.width / count as f32).min(320.0);
    let side = (step - 10.0).min(170.0);
    let x = |place: usize| WIDTH / 2.0 + (place as f32 - (count - 1) as f32 / 2.0) * step;
    (whole, (0..count).map(|place| Rect::around(pt(x(place), 322.0), side, side)).collect())
}

/// To scale, as far as leaves the smallest part room for its number.
fn bars(parts: &[Num], whole: f32) -> Vec<Rect> {
    let sizes: Vec<f32> = parts.iter().map(|part| part.roughly().max(1e-6)).collect();
    let least = whole * 0.5 / parts.len() as f32;
    let total = sizes.iter().sum::<f32>();
    let mut left = STAGE.x;
    let place = |size: &f32| {
        let width = least + whole * 0.5 * size / total;
        left += width;
        Rect::new(left - width, 212.0, width, 130.0)
    };
    sizes.iter().map(place).collect()
}
