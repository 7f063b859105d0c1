//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use super::{
    Data, Sudoku,
    build::{self, Brief},
};
use crate::{
    engine::{Choices, Edition, Level, Puzzle, Recipe, RetiredChoices, Settings},
    puzzles::latin::square::Square,
    rng::Rng,
};

pub const SIZES: RetiredChoices = RetiredChoices { replaced_in: Edition::One, choices: sizes };

fn sizes(recipe: &Recipe) -> Option<Choices> {
    Some(match recipe.level {
        Level::Easy => Choices::of([4, 6, 9], 4),
        Level::Standard => Choices::of([6, 9], 6),
        Level::Challenge => Choices::of([9], 9),
    })
}

/// Years 1 and 2 above Easy, which had the reasoning of older years.
pub fn sudoku(&Settings { level, size, .. }: &Settings, rng: &mut Rng) -> Option<Sudoku> {
    let kept = if level == Level::Standard { size * size * 3 / 8 } else { 0 };
    let boxes = Square::box_for(size);
    let square = Square::new(size, Some(boxes));
    let givens = build::givens(&square, Brief { level, kept }, rng)?;
    Sudoku::new(Data { boxes, grid: square.rows(|cell| givens[cell]) }).ok()
}
