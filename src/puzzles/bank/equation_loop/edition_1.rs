//! The sizes that editions 0 and 1 offered. Their codes are checked against them.

use super::Circles;
use crate::engine::{Choices, Edition, Recipe, RetiredChoices};

pub const SIZES: RetiredChoices = RetiredChoices { replaced_in: Edition::Two, choices: sizes };

fn sizes(recipe: &Recipe) -> Option<Choices> {
    let offered = (recipe.level.of([4, 4, 6])..=8).filter(|&size| size != 7);
    let is_short = recipe.year == 2
        || recipe.mode_as::<Circles>() != Circles::Numbers
        || recipe.skills.tables.is_some();
    Some(Choices::of(offered, recipe.level.of([4, 6, if is_short { 6 } else { 8 }])))
}
