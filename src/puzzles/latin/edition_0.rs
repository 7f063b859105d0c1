//! Edition 0's sizes of Towers and Killer Sudoku. Its codes are checked against them.

use crate::engine::{Choices, Edition, Recipe, RetiredChoices};

pub const TOWERS_SIZES: RetiredChoices =
    RetiredChoices { replaced_in: Edition::One, choices: towers_sizes };

pub const KILLER_SIZES: RetiredChoices =
    RetiredChoices { replaced_in: Edition::One, choices: killer_sizes };

fn towers_sizes(recipe: &Recipe) -> Option<Choices> {
    Some(Choices::of(4..=6, if recipe.year <= 2 { 4 } else { recipe.level.of([4, 5, 6]) }))
}

fn killer_sizes(recipe: &Recipe) -> Option<Choices> {
    let held = recipe.level.of([4, 4, 6])..=if recipe.year <= 2 { 6 } else { 9 };
    let offered = [4, 6, 9].into_iter().filter(|size| held.contains(size));
    Some(Choices::of(offered, recipe.level.of([4, 6, 6])))
}
