//! The sizes that edition 0 offered. Its codes are checked against them.

use crate::engine::{Choices, Edition, Recipe, RetiredChoices};

pub const SIZES: RetiredChoices = RetiredChoices { replaced_in: Edition::One, choices: sizes };

fn sizes(recipe: &Recipe) -> Option<Choices> {
    Some(Choices::of(recipe.level.of([5, 5, 7])..=11, recipe.level.of([5, 7, 9])))
}
