//! One go at a puzzle: the help that it took, the slips that were made, and the stars that it earns.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::check;
use crate::{
    board::{Board, Edit, Source},
    curriculum::skills,
    engine::Proof,
    num::{Calculation, Num, Op},
    reason::slips::{self, Slip},
    scene::{Figure, Ink, Pen, Point, Scene, pt},
};

pub const MOST_STARS: u8 = 3;
const MOST_SLIPS: usize = 30;
/// A longer wait between two presses is a break, and counts as only this many seconds.
const LONGEST_THOUGHT: f64 = 180.0;
const COLUMNS: [&str; 5] = ["ones", "tens", "hundreds", "thousands", "larger columns"];

#[derive(Clone)]
pub struct Sitting {
    pub id: u64,
    /// Each is counted once, however many times the button was pressed for it.
    pub hints: u32,
    pub slips: Vec<Difficulty>,
    pub saw_answers: bool,
    pub seconds: f64,
    pressed_at: Option<f64>,
}

/// What a slip shows that a pupil needs to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// With the first column that went wrong, from 0 for the ones.
    Exchange(u8),
    Carrying(u8),
    Operation,
    Table(u8),
    Adding,
    Subtracting,
    LargerProducts,
    Fractions,
    Decimals,
}

impl Default for Sitting {
    fn default() -> Self {
        Self {
            id: rand::random(),
            hints: 0,
            slips: Vec::new(),
            saw_answers: false,
            seconds: 0.0,
            pressed_at: None,
        }
    }
}

impl Sitting {
    pub fn note_time(&mut self, now: f64) {
        let since = self.pressed_at.replace(now).map_or(0.0, |then| now - then);
        self.seconds += since.clamp(0.0, LONGEST_THOUGHT);
    }

    /// Looks at the first wrong entry of a move.
    pub fn note_move(&mut self, proof: &Proof, board: &Board, edits: &[Edit]) {
        let difficulty = || {
            let slot = edits
                .iter()
                .find(|edit| edit.value.is_some() && proof.is_wrong(board, edit.slot))?
                .slot;
            let part = *proof.rules.parts_of(board, slot).first()?;
            let step = proof.rules.step(&check::without_mistakes(proof, board), Some(part))?;
            Difficulty::of(step.words.calculations.last()?, board.number(slot))
        };
        if self.slips.len() < MOST_SLIPS {
            self.slips.extend(difficulty());
        }
    }

    /// Three with no help, two with hints that filled nothing in, one if most of it is their own.
    pub fn stars(&self, board: &Board) -> u8 {
        let written_by = |source| {
            board
                .slots()
                .filter(|&slot| !board.is_blank(slot) && board.cell(slot).source == source)
                .count()
        };
        match written_by(Source::Hint) {
            _ if self.saw_answers => 0,
            0 if self.hints == 0 => 3,
            0 => 2,
            hinted => u8::from(written_by(Source::Pupil) >= hinted),
        }
    }
}

impl Difficulty {
    /// `entry` is `None` for a wrong choice, which says only which table was needed.
    fn of(calculation: &Calculation, entry: Option<Num>) -> Option<Self> {
        let table = skills::factors(calculation).and_then(|factors| {
            let [one, other] =
                factors.map(|factor| factor.as_whole().filter(|factor| (1..=12).contains(factor)));
            Some(Self::Table(one?.max(other?).max(2) as u8))
        });
        let Some(entry) = entry else { return table };
        let slip = match calculation.operands[..] {
            [left, right] => slips::diagnose(left, calculation.op, right, entry),
            _ => None,
        };
        let column = || {
            let mut gap = (calculation.result.as_whole()? - entry.as_whole()?).abs();
            let mut column = 0;
            while gap > 0 && gap % 10 == 0 {
                (gap, column) = (gap / 10, column + 1);
            }
            Some(column)
        };
        let numbers = || calculation.operands.iter().chain([&calculation.result]);
        Some(match slip {
            Some(Slip::WrongOperation(_)) if table.is_none() => Self::Operation,
            _ if numbers().any(|number| number.stacked().is_some()) => Self::Fractions,
            _ if numbers().any(|number| number.as_whole().is_none()) => Self::Decimals,
            Some(Slip::SmallerFromLarger | Slip::ExchangeNotTaken) => Self::Exchange(column()?),
            Some(Slip::CarryForgotten | Slip::ColumnsSideBySide) => Self::Carrying(column()?),
            _ => match calculation.op {
                Op::Add => Self::Adding,
                Op::Subtract => Self::Subtracting,
                Op::Multiply | Op::Divide => table.unwrap_or(Self::LargerProducts),
            },
        })
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let column = |column: u8| COLUMNS[usize::from(column).min(COLUMNS.len() - 1)];
        match *self {
            Self::Exchange(place) => write!(out, "exchange in the {}", column(place)),
            Self::Carrying(place) => write!(out, "carrying into the {}", column(place.max(1))),
            Self::Table(table) => write!(out, "the {table} times table"),
            Self::Operation => out.write_str("choosing the operation"),
            Self::Adding => out.write_str("adding"),
            Self::Subtracting => out.write_str("subtracting"),
            Self::LargerProducts => out.write_str("multiplying and dividing larger numbers"),
            Self::Fractions => out.write_str("calculating with fractions"),
            Self::Decimals => out.write_str("calculating with decimals"),
        }
    }
}

/// Three stars, of which so many are filled.
pub fn draw_stars(earned: u8) -> Scene {
    let mut scene = Scene::new(300.0, 100.0);
    for star in 0..MOST_STARS {
        let centre = pt(50.0 + 100.0 * f32::from(star), 54.0);
        let corner = |corner: usize| {
            let (angle, reach) =
                (corner as f32 * std::f32::consts::TAU / 10.0, [44.0, 20.0][corner % 2]);
            centre + pt(angle.sin(), -angle.cos()) * reach
        };
        let outline: Vec<Point> = (0..=11).map(corner).collect();
        // A filled polygon must be convex, so a star is filled point by point.
        for point in outline[1..].windows(3).step_by(2).filter(|_| star < earned) {
            scene.shape(
                Figure::Polygon(vec![centre, point[0], point[1], point[2]]),
                Ink::Gold,
                Pen::new(Ink::Gold, 1.0),
            );
        }
        scene.stroke(Figure::Line(outline), Pen::new(Ink::Line, 2.5));
    }
    scene
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_named_for_what_needs_practice() {
        for (left, op, right, entry, named) in [
            (143, Op::Subtract, 28, 125, "exchange in the tens"),
            (845, Op::Subtract, 399, 554, "exchange in the ones"),
            (27, Op::Add, 15, 32, "carrying into the tens"),
            (17, Op::Subtract, 9, 26, "choosing the operation"),
            (56, Op::Divide, 7, 9, "the 8 times table"),
        ] {
            let calculation = Calculation::worked(Num::whole(left), op, Num::whole(right)).unwrap();
            assert_eq!(
                Difficulty::of(&calculation, Some(Num::whole(entry))).unwrap().to_string(),
                named
            );
        }
    }
}
