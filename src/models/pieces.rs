//! Base-ten blocks and place-value counters on a chart: joining them, taking away and exchanging.

use super::{CROSSED_OUT, Film, Frame, Picture, STAGE, ask, canvas, conclude, places::Places};
use crate::{
    num::{Calculation, Op},
    scene::{Figure, Ink, Pen, Rect, Scene, Style, pt},
    text::text,
};

/// With more, the counters would be too small to count from the back.
const MOST_COLUMNS: usize = 6;
const HEADING: f32 = 56.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Blocks,
    Counters,
}

#[derive(Clone)]
struct Chart {
    calculation: Calculation,
    look: Look,
    places: Places,
    /// The pieces of the first number, which the answer is made in.
    top: Vec<i64>,
    /// Those of a second number, until they are added.
    bottom: Vec<i64>,
    /// How many of `top` are crossed out.
    taken: Vec<i64>,
    lit: Option<usize>,
    is_answered: bool,
}

pub fn frames(calculation: &Calculation, look: Look) -> Option<Vec<Frame>> {
    let [first, second] = calculation.operands[..] else { return None };
    let places = Places::of(calculation.numbers()).filter(|places| places.width <= MOST_COLUMNS)?;
    let (is_adding, none) = (calculation.op == Op::Add, vec![0; places.width]);
    let chart = Chart {
        calculation: calculation.clone(),
        look,
        places,
        top: places.digits(first),
        bottom: if is_adding { places.digits(second) } else { none.clone() },
        taken: none,
        lit: None,
        is_answered: false,
    };
    let start = if is_adding { text!("Make both numbers.") } else { text!("Make {first}.", first) };
    let mut film = Film::opening(chart, ask(calculation, start));
    for (column, digit) in places.digits(second).into_iter().enumerate() {
        film.picture.lit = Some(column);
        if is_adding { join(&mut film, column, digit) } else { take_away(&mut film, column, digit) }
    }
    film.picture.lit = None;
    film.picture.is_answered = true;
    Some(film.ending(conclude(calculation)))
}

fn join(film: &mut Film<Chart>, column: usize, more: i64) {
    let (places, have) = (film.picture.places, film.picture.top[column]);
    if more > 0 {
        film.picture.top[column] += more;
        film.picture.bottom[column] = 0;
        let sum = Calculation::new(have, Op::Add, more, have + more);
        film.take(text!("Put the {name} together: {sum}.", name = places.plural(column), sum));
    }
    if have + more >= 10 {
        film.picture.top[column] -= 10;
        film.picture.top[column + 1] += 1;
        film.take(text!(
            "Exchange {ten} for {one}.",
            ten = places.counted(10, column),
            one = places.counted(1, column + 1)
        ));
    }
}

fn take_away(film: &mut Film<Chart>, column: usize, taken: i64) {
    let places = film.picture.places;
    for (from, sentence) in places.exchanges(&film.picture.top, column, taken) {
        film.picture.top[from] -= 1;
        film.picture.top[from - 1] += 10;
        film.take(sentence);
    }
    if taken > 0 {
        let have = film.picture.top[column];
        film.picture.taken[column] = taken;
        let sum = Calculation::new(have, Op::Subtract, taken, have - taken);
        film.take(text!("Take away {taken}: {sum}.", taken = places.counted(taken, column), sum));
        film.picture.top[column] -= taken;
        film.picture.taken[column] = 0;
    }
}

impl Picture for Chart {
    fn draw(&self) -> Scene {
        let (mut scene, places) = (canvas(&self.calculation, self.is_answered), self.places);
        let width = STAGE.width / places.width as f32;
        for column in 0..places.width {
            let whole = Rect { x: STAGE.right() - (column + 1) as f32 * width, width, ..STAGE };
            let (head, body) = (
                Rect { height: HEADING, ..whole },
                Rect { y: whole.y + HEADING, height: whole.height - HEADING, ..whole },
            );
            scene.shape(
                head,
                if self.lit == Some(column) { Ink::FocusFill } else { Ink::Tile },
                Pen::EDGE,
            );
            scene.shape(body, Ink::Cell, Pen::EDGE);
            let name = if places.width <= 3 {
                crate::phrase::capitalised(&places.plural(column))
            } else {
                places.heading(column).into()
            };
            scene.maths_in(head.shrunk(6.0), name, Style::new(40.0, Ink::Given).bold());
            let (upper, lower) = (self.top[column], self.bottom[column]);
            // A second number lies in the lower half, from the eleventh place on.
            for place in (0..upper).chain(10..10 + lower) {
                let room = self.draw_piece(&mut scene, body.shrunk(8.0), column, place as usize);
                if (upper - self.taken[column]..upper).contains(&place) {
                    scene.line(room.at(-0.1, 1.0), room.at(1.1, 0.0), CROSSED_OUT);
                }
            }
            if lower > 0 {
                scene.line(body.at(0.03, 0.5), body.at(0.97, 0.5), Pen::GRID.dashed());
            }
        }
        if places.decimals > 0 {
            scene.fill(
                Figure::Circle(
                    pt(STAGE.right() - places.decimals as f32 * width, STAGE.y + HEADING),
                    11.0,
                ),
                Ink::Given,
            );
        }
        scene
    }
}

impl Chart {
    /// Each half of a column holds ten, so a ten to exchange can be seen as one. Returns its room.
    fn draw_piece(&self, scene: &mut Scene, body: Rect, column: usize, place: usize) -> Rect {
        let is_rod = self.look == Look::Blocks && column == 1;
        let across: usize = match () {
            () if is_rod => 10,
            () if body.width > 260.0 => 5,
            () => 4,
        };
        let half = Rect {
            y: body.y + (place / 10) as f32 * (body.height / 2.0 + 4.0),
            height: body.height / 2.0 - 4.0,
            ..body
        };
        let (width, height) =
            (half.width / across as f32, half.height / 10usize.div_ceil(across) as f32);
        let middle = pt(
            half.x + ((place % 10 % across) as f32 + 0.5) * width,
            half.y + ((place % 10 / across) as f32 + 0.5) * height,
        );
        let unit = 15.0;
        match (self.look, column) {
            (Look::Counters, _) => {
                let side = width.min(height) - 4.0;
                scene.shape(
                    Figure::Circle(middle, side / 2.0),
                    Ink::Tint(column + 3 - self.places.decimals),
                    Pen::EDGE,
                );
                let worth = self.places.label(column);
                scene.maths_in(
                    Rect::around(middle, side * 0.84, side),
                    worth,
                    Style::new(side * 0.5, Ink::Given).bold(),
                );
                Rect::around(middle, side * 0.8, side * 0.8)
            }
            (Look::Blocks, 0) => {
                block(scene, Rect::around(middle, 26.0, 26.0), [1, 1], Ink::FocusFill).shrunk(-8.0)
            }
            (Look::Blocks, 1) => {
                block(scene, Rect::around(middle, 22.0, 10.0 * unit), [1, 10], Ink::Tint(2))
            }
            (Look::Blocks, _) => block(
                scene,
                Rect::around(half.centre(), 10.0 * unit, 10.0 * unit),
                [10, 10],
                Ink::Tint(1),
            ),
        }
    }
}

fn block(scene: &mut Scene, rect: Rect, [across, down]: [usize; 2], fill: Ink) -> Rect {
    scene.shape(rect, fill, Pen::EDGE);
    let seam = Pen::new(Ink::Line, 1.5);
    for along in (1..across).map(|line| line as f32 / across as f32) {
        scene.line(rect.at(along, 0.0), rect.at(along, 1.0), seam);
    }
    for along in (1..down).map(|line| line as f32 / down as f32) {
        scene.line(rect.at(0.0, along), rect.at(1.0, along), seam);
    }
    rect
}
