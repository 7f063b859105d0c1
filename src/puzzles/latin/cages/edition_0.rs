//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use super::{CageData, Cages, Data, Operations};
use crate::{
    engine::{Choices, Edition, Puzzle, Recipe, RetiredChoices, Settings},
    num::Op,
    puzzles::latin::{caged::build, square::Square},
    rng::Rng,
};

pub const SIZES: RetiredChoices = RetiredChoices { replaced_in: Edition::One, choices: sizes };

fn sizes(recipe: &Recipe) -> Option<Choices> {
    let smallest = match recipe.mode_as() {
        Operations::AddSubtract => recipe.level.of([3, 4, 4]),
        Operations::AllFour => 4,
    };
    Some(match recipe.year {
        1 => Choices::of(smallest..=4, smallest),
        2 => Choices::of(smallest..=6, 4),
        _ => Choices::of(smallest..=6, recipe.level.of([4, 5, 6])),
    })
}

/// Year 1, which only adds and subtracts.
pub fn cages(settings: &Settings<Operations>, rng: &mut Rng) -> Option<Cages> {
    let square = Square::new(settings.size, None);
    let promised = [Op::Add, Op::Subtract];
    let choose_op = |picks: &[usize], rng: &mut Rng| {
        if picks.len() == 2 && rng.chance(1, 2) { Op::Subtract } else { Op::Add }
    };
    let (cages, givens) =
        build::puzzle(&square, settings, &promised, build::givens_for_level, rng, choose_op)?;
    let grid = givens.iter().any(Option::is_some).then(|| square.rows(|cell| givens[cell]));
    let cages = cages.iter().map(|cage| CageData::of(cage, &square)).collect();
    Cages::new(Data { size: square.size, grid, cages }).ok()
}
