//! Number bonds: a grid that splits into pairs, each of which makes 10, 20 or 100.

use super::{Arithmetic, Data};
use crate::{
    curriculum::{Facts, Focus, Manner},
    engine::{Choices, Recipe, Settings},
    num::Num,
    puzzles::partition::{
        climb::{oblong, oblong_label},
        groups::{Goal, build::Brief},
    },
    rng::Rng,
};

/// With more, two neighbours would hardly ever make the whole without being a pair.
const BONDS_IN_A_GRID: usize = 4;

pub fn takes(focus: Focus, year: u8) -> bool {
    Facts::of(focus, year).is_some_and(|facts| facts.manner == Manner::Bond)
}

pub fn sizes(recipe: &Recipe) -> Choices {
    let usual = recipe.level.of(if recipe.year == 1 { [3, 4, 4] } else { [4, 4, 5] });
    Choices::of(recipe.level.of([3, 4, 4])..=6, usual).labelled(oblong_label)
}

pub fn data(settings: &Settings<Arithmetic>, rng: &mut Rng) -> Option<Data> {
    let focus = settings.skills.focus?;
    let facts = Facts::of(focus, settings.year)?;
    let [first, second] = facts.draw(rng)?;
    let whole = first + second;
    let mut parts = match focus {
        // They all end alike, so only the tens tell 37 + 63 from 37 + 73.
        Focus::BondsTo100 => rng.shuffled((first % 10..whole).step_by(10)),
        Focus::BondsInTens => rng.shuffled((10..=50).step_by(10)),
        // Likewise 3 + 17 and 13 + 7, and not 13 + 17.
        Focus::BondsTo20 => {
            rng.shuffled(1..=5).into_iter().flat_map(|ones| [ones, ones + 10]).collect()
        }
        _ => rng.shuffled(1..=whole / 2),
    };
    parts.truncate(BONDS_IN_A_GRID);
    let plan = Brief {
        grid: oblong(settings.size),
        level: settings.level,
        goal: Goal::Sum(whole),
        sizes: 2..=2,
    };
    let filled = plan.fill_in_order(&[2], rng, |pair, rng| {
        let part = rng.pick(&parts)?;
        let is_black = plan.grid.place(pair.first()?).iter().sum::<usize>() % 2 == 0;
        // Laid as on a chessboard, the ones of any two neighbours make 10.
        let is_first = if focus == Focus::BondsTo100 { is_black } else { rng.chance(1, 2) };
        Some(if is_first { vec![part, whole - part] } else { vec![whole - part, part] })
    })?;
    let grid = plan.grid.rows_of(|square| Num::whole(filled.values[square]));
    Some(Data { grid, target: Num::whole(whole), sizes: [2, 2], op: None, coins: false })
}
