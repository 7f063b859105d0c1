//! The rectangles that have an area or a perimeter, with those that do not fit crossed out.

use super::{Film, Frame, LABEL, Measure, Picture, STAGE, captioned};
use crate::{
    num::{Calculation, Op, properties::factors},
    scene::{Ink, Pen, Rect, Scene, props, pt},
    text::{self, Text, text},
};

const MOST_SKETCHES: usize = 12;
const LARGEST: i64 = 1000;

#[derive(Clone)]
struct Sketches {
    /// Across and down, and whether it is crossed out.
    shapes: Vec<([i64; 2], bool)>,
    caption: Text,
}

pub fn sides(measure: Measure, size: i64, fitting: &[[i64; 2]]) -> Option<Vec<Frame>> {
    if !(1..=LARGEST).contains(&size) {
        return None;
    }
    let half = size / 2;
    let is_area = measure == Measure::Area;
    let mut pairs: Vec<[i64; 2]> = if is_area {
        factors(size).into_iter().map(|side| [side, size / side]).collect()
    } else {
        (1..half).map(|side| [side, half - side]).collect()
    };
    pairs.retain(|[short, long]| short <= long);
    let fits = |&[short, long]: &[i64; 2]| {
        fitting.contains(&[short, long]) || fitting.contains(&[long, short])
    };
    let kept: Vec<[i64; 2]> = pairs.iter().copied().filter(fits).collect();
    if pairs.len() > MOST_SKETCHES || kept.is_empty() || !is_area && size % 2 == 1 {
        return None;
    }
    let (name, article) = if is_area { ("area", "an") } else { ("perimeter", "a") };
    let picture = Sketches { shapes: Vec::new(), caption: text!("{name} {size}", name, size) };
    let mut film = Film::opening(
        picture,
        text!("Which rectangles have {article} {name} of {size}?", article, name, size),
    );
    if !is_area {
        film.picture.caption = text!("? + ? = {half}", half);
        film.take(text!(
            "Two sides go half-way round: {sum}.",
            sum = Calculation::new(size, Op::Divide, 2i64, half)
        ));
    }
    // Each lies flat, unless it fits only when it stands.
    let lie = |pair @ [short, long]: [i64; 2]| {
        if fitting.contains(&pair) && !fitting.contains(&[long, short]) {
            pair
        } else {
            [long, short]
        }
    };
    film.picture.shapes = pairs.iter().map(|&pair| (lie(pair), false)).collect();
    film.take(if is_area {
        text!("Find every pair of sides that multiplies to make {size}.", size)
    } else {
        text!("Find every pair of sides that adds up to {half}.", half)
    });
    film.picture.shapes = pairs.iter().map(|pair| (lie(*pair), !fits(pair))).collect();
    let shapes = text::or(kept.iter().map(|[short, long]| text!("{short} by {long}", short, long)));
    let [[short, long]] = kept[..] else {
        return Some(film.ending(text!("Here it can be {shapes}.", shapes)));
    };
    let check = if is_area {
        Calculation::new(short, Op::Multiply, long, size)
    } else {
        Calculation::chain(Op::Add, [short, long, short, long], size)
    };
    film.picture.caption = Text::of(&check);
    Some(film.ending(text!("Only {shapes} fits here: {check}.", shapes, check)))
}

impl Picture for Sketches {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        if self.shapes.is_empty() {
            let shape = Rect::around(STAGE.centre() + pt(0.0, 30.0), 440.0, 250.0);
            scene.shape(shape, Ink::Tile, Pen::BORDER);
            for at in [shape.at(0.5, 0.0) - pt(0.0, 48.0), shape.at(0.0, 0.5) - pt(44.0, 0.0)] {
                scene.text(at, "?", LABEL.sized(72.0));
            }
            return scene;
        }
        let across = self
            .shapes
            .len()
            .div_ceil(self.shapes.len().div_ceil(if self.shapes.len() > 6 { 4 } else { 3 }));
        let width = STAGE.width / across as f32;
        let height = STAGE.height / self.shapes.len().div_ceil(across) as f32;
        let most = |side: usize| {
            self.shapes.iter().map(|(sides, _)| sides[side]).max().unwrap_or(1) as f32
        };
        let unit = ((width - 30.0) / most(0)).min((height - 66.0) / most(1)).min(70.0);
        for (place, &([wide, tall], is_crossed)) in self.shapes.iter().enumerate() {
            let room = Rect::new(
                STAGE.x + (place % across) as f32 * width,
                STAGE.y + (place / across) as f32 * height,
                width,
                height,
            );
            let shape =
                Rect::around(room.centre() - pt(0.0, 26.0), wide as f32 * unit, tall as f32 * unit);
            scene.fill(shape, if is_crossed { Ink::Cell } else { Ink::Tile });
            for along in (1..wide).map(|line| line as f32 / wide as f32) {
                scene.line(shape.at(along, 0.0), shape.at(along, 1.0), Pen::new(Ink::Line, 1.5));
            }
            for along in (1..tall).map(|line| line as f32 / tall as f32) {
                scene.line(shape.at(0.0, along), shape.at(1.0, along), Pen::new(Ink::Line, 1.5));
            }
            scene.stroke(shape, Pen::new(Ink::Line, 4.0));
            let label = Rect::around(shape.at(0.5, 1.0) + pt(0.0, 30.0), width - 10.0, 48.0);
            scene.maths_in(
                label,
                text!("{short} by {long}", short = wide.min(tall), long = wide.max(tall)),
                LABEL.sized(44.0).inked(if is_crossed { Ink::Muted } else { Ink::Given }),
            );
            if is_crossed {
                props::cross(
                    &mut scene,
                    Rect::around(shape.centre(), 60.0, 60.0),
                    Pen::new(Ink::Mistake, 8.0),
                );
            }
        }
        scene
    }
}
