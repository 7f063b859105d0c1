//! Rectangles: cut the grid into rectangles, each holding one clue to its area or its perimeter.

mod build;
mod clue;
mod deduce;
mod explain;
mod rules;
mod surface;

use serde::{Deserialize, Serialize};

use super::field::{Field, LONGEST_SIDE};
use crate::{
    board::{Board, Grid, Squares},
    curriculum::is_taught,
    engine::{Category, KindInfo, Mode, Modes, Puzzle, Reasoning, Setting, Settings, modes},
    num::Num,
    refusal::{Result, require},
    rng::Rng,
};
use clue::{Clue, Word};

pub struct Rectangles {
    data: Data,
    field: Field,
    clues: Vec<Clue>,
    clue_squares: Squares,
    /// Each rectangle that suits a clue and holds no other, with those of one clue together.
    ways: Vec<Squares>,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    width: usize,
    height: usize,
    clues: Vec<(usize, usize, Num, Word)>,
    /// The side of a square, for clues in cm and m.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    side_cm: Option<u32>,
}

modes! {
    /// What the clues tell.
    pub enum Clues {
        Area => Mode::new("area", "Area").years(4..=6, 4).topics(&["4M7b", "4C6c", "5M7b"]),
        Perimeter => Mode::new("perimeter", "Perimeter")
            .years(3..=6, 4)
            .topics(&["3M7", "4M7a", "5M7a", "6M7a"]),
        Fraction => Mode::new("fraction", "Fractions of the grid")
            .years(4..=6, 4)
            .topics(&["4F10a"]),
        Units => Mode::new("units", "Centimetres and metres")
            .years(4..=6, 5)
            .topics(&["4M5", "4M7a", "5M5", "5M7a", "6M5"]),
    }
}

impl Puzzle for Rectangles {
    const INFO: &'static KindInfo = &KindInfo {
        id: "rectangles",
        name: "Rectangles",
        number: 18,
        category: Category::ShapeAndData,
        modes: Clues::INFO,
        settings: &[Setting::size("Size", build::sizes)],
        techniques: &[&deduce::ONLY_SHAPE, &deduce::ONLY_REACH, &deduce::EITHER_WAY],
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings<Clues>;

    fn new(data: Data) -> Result<Self> {
        let field = Field::new(Grid::checked(data.height, data.width, LONGEST_SIDE)?);
        let mut clues = Vec::new();
        let mut clue_squares = Squares::NONE;
        for &(row, col, number, word) in &data.clues {
            let square = field.grid.checked_cell([row, col])?;
            require!(
                !clue_squares.contains(square),
                "cell [{row}, {col}] has two clues; it may have one"
            );
            clue_squares = clue_squares.with(square);
            clues.push(Clue::checked(square, number, word, field.grid, data.side_cm)?);
        }
        let placings =
            |clue: &Clue| (clue.square, deduce::placings(&field, clue.square, clue.size));
        let ways = deduce::ways(clue_squares, clues.iter().map(placings));
        Ok(Self { data, field, clues, clue_squares, ways })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }

    /// An eighteenth of the grid takes a division that Year 4 has not met.
    fn is_fit(&self, settings: &Self::Settings, _solution: &Board) -> bool {
        settings.mode != Clues::Fraction
            || settings.year > 4
            || self.walkthrough_calculations().iter().all(|sum| is_taught(sum, settings.year))
    }
}

impl Rectangles {
    fn clues_in(&self, squares: Squares) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(move |clue| squares.contains(clue.square))
    }

    fn has(&self, word: Word) -> bool {
        self.clues.iter().any(|clue| clue.word == word)
    }

    fn side_cm(&self) -> usize {
        self.data.side_cm.unwrap_or(1) as usize
    }
}
