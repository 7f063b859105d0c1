//! Multiplying and dividing fractions: so many lots of the parts, or a bar cut one way and then the other.

use super::{Bars, FILLS, MOST_BARS, Row, finish, shared_bottom};
use crate::{
    models::{Film, Frame, LABEL, Picture, ask, captioned, conclude, equation},
    num::{Calculation, Num, Op},
    scene::{Ink, Pen, Rect, Scene, pt},
    text::{self, Text, text},
};

const MOST_CUTS: i64 = 12;
const MOST_LOTS: i64 = 20;
const WHOLE: Rect = Rect::new(190.0, 112.0, 600.0, 300.0);

#[derive(Clone)]
struct CutTwice {
    /// The bar is cut down into the parts of one, and then across into those of the other.
    down: Num,
    across: Num,
    is_cut_across: bool,
    is_overlaid: bool,
    caption: Text,
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    let [first, second] = calculation.operands[..] else { return None };
    match (calculation.op, first.as_whole(), second.as_whole()) {
        (Op::Multiply, None, None) => cutting(calculation, second, first),
        (Op::Multiply, None, Some(lots)) => lots_of(calculation, first, lots),
        (Op::Multiply, Some(lots), None) => lots_of(calculation, second, lots),
        (Op::Divide, None, Some(shares @ 2..=MOST_CUTS)) => {
            cutting(calculation, first, Num::fraction(1, shares as u32))
        }
        _ => None,
    }
}

fn lots_of(calculation: &Calculation, number: Num, lots: i64) -> Option<Vec<Frame>> {
    let bottom = shared_bottom(&[number])
        .filter(|_| (2..=MOST_LOTS).contains(&lots) && number.stacked().is_some())?;
    let is_mixed = number.stacked()?.top < bottom.into();
    let one = Row::of(number, bottom.into(), is_mixed, FILLS[0]);
    let bars = calculation.result.value.ceil().to_integer().clamp(1, MOST_BARS);
    let picture =
        Bars { rows: vec![one.clone()], room: [2, bars], caption: equation(calculation, false) };
    let mut film = Film::opening(
        picture,
        ask(calculation, text!("That is {lots} lots of {number}.", lots, number)),
    );
    film.picture.rows.push(Row {
        label: Text::default(),
        wholes: one.wholes * lots,
        runs: Vec::new(),
        ..one
    });
    if one.wholes > 0 {
        let product = Calculation::new(one.wholes, Op::Multiply, lots, one.wholes * lots);
        film.take(text!("Multiply the wholes: {product}.", product));
    }
    film.picture.rows[1].runs =
        (0..lots as usize).map(|lot| (one.parts(), FILLS[lot % 2])).collect();
    let product = Calculation::new(
        one.fraction(one.parts()),
        Op::Multiply,
        lots,
        one.fraction(one.parts() * lots),
    );
    film.take(text!("There are more parts, but they stay the same size: {product}.", product));
    Some(finish(film, calculation, bottom, true))
}

fn cutting(calculation: &Calculation, down: Num, across: Num) -> Option<Vec<Frame>> {
    let ((top, bottom), (rows_used, rows)) = (down.terms(), across.terms());
    let is_proper = |number: Num| {
        number.stacked().is_some() && (0..number.terms().1).contains(&number.terms().0)
    };
    if !is_proper(down) || !is_proper(across) || bottom.max(rows) > MOST_CUTS {
        return None;
    }
    let picture = CutTwice {
        down,
        across,
        is_cut_across: false,
        is_overlaid: false,
        caption: equation(calculation, false),
    };
    let start = match calculation.op {
        Op::Multiply => text!("That is {across} of {down}.", across, down),
        _ => text!("Share {down} into {rows} equal parts.", down, rows),
    };
    let mut film = Film::opening(picture, ask(calculation, start));
    film.picture.is_cut_across = true;
    let pieces = Calculation::new(rows, Op::Multiply, bottom, rows * bottom);
    film.take(text!(
        "Cut the bar the other way, into {rows} rows. Now the whole has {pieces} parts.",
        rows,
        pieces
    ));
    film.picture.is_overlaid = true;
    let found = Num::fraction(top * rows_used, (rows * bottom) as u32);
    film.take(text!(
        "{rows} of the shaded part is {parts}, which is {found}.",
        rows = text::counted(rows_used as usize, "row"),
        parts = text::counted((top * rows_used) as usize, "small part"),
        found
    ));
    film.picture.caption = equation(calculation, true);
    let result = calculation.result;
    let simpler = (!found.looks_like(result)).then(|| text!("{found} = {result}. ", found, result));
    Some(film.ending(text!("{simpler}{so}", simpler, so = conclude(calculation))))
}

impl Picture for CutTwice {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        let shaded = Rect { width: WHOLE.width * self.down.roughly(), ..WHOLE };
        scene.fill(WHOLE, Ink::Cell);
        scene.fill(shaded, Ink::Tile);
        scene.maths(shaded.at(0.5, 0.0) - pt(0.0, 56.0), self.down, LABEL.sized(64.0));
        if self.is_overlaid {
            let both = Rect { height: WHOLE.height * self.across.roughly(), ..shaded };
            scene.shape(both, Ink::FocusFill, Pen::new(Ink::Focus, 8.0));
            scene.maths(both.at(0.0, 0.5) - pt(70.0, 0.0), self.across, LABEL.sized(64.0));
        }
        let cuts = |number: Num| {
            (1..number.terms().1).map(move |cut| cut as f32 / number.terms().1 as f32)
        };
        for along in cuts(self.down) {
            scene.line(WHOLE.at(along, 0.0), WHOLE.at(along, 1.0), Pen::EDGE);
        }
        for along in cuts(self.across).filter(|_| self.is_cut_across) {
            scene.line(WHOLE.at(0.0, along), WHOLE.at(1.0, along), Pen::EDGE);
        }
        scene.stroke(WHOLE, Pen::new(Ink::Line, 4.0));
        scene
    }
}
