//! The sizes that edition 0 offered for Takuzu and Gem Hunt. Its codes are checked against them.

use crate::engine::{Choices, Edition, Recipe, RetiredChoices};

pub const TAKUZU_SIZES: RetiredChoices =
    RetiredChoices { replaced_in: Edition::One, choices: takuzu_sizes };

pub const MINES_SIZES: RetiredChoices =
    RetiredChoices { replaced_in: Edition::One, choices: mines_sizes };

fn takuzu_sizes(recipe: &Recipe) -> Option<Choices> {
    let usual = recipe.level.of(if recipe.year <= 2 { [4, 6, 6] } else { [6, 6, 8] });
    Some(Choices::of((recipe.level.of([4, 4, 6])..=10).step_by(2), usual))
}

fn mines_sizes(recipe: &Recipe) -> Option<Choices> {
    let smallest = recipe.level.of([4, 5, 5]);
    let usual = if recipe.year <= 2 { smallest } else { recipe.level.of([5, 6, 7]) };
    Some(Choices::of(smallest..=8, usual))
}
