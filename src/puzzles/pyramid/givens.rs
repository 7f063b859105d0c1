//! Choosing which bricks of a wall to give.
//!
//! Whether the techniques finish a wall depends on which bricks are given, and not on their
//! numbers. So random sets are tried as bare bits, which is quick enough to try thousands.

use super::{
    Numbers, Settings,
    deduce::{depth, level_of_depth},
    wall::{Trio, Wall},
};
use crate::{
    board::{Bits, Slot},
    curriculum::skills::WallRules,
    engine::Level,
    rng::Rng,
};

const MOST_SETS_TRIED: usize = 3000;

/// A set of bricks that one rule finishes, with never a chance to use the other.
pub fn for_one_rule(wall: Wall, rules: WallRules, rng: &mut Rng) -> Bits {
    match rules {
        WallRules::Add => (0..wall.rows).map(|col| Wall::slot(wall.rows - 1, col)).collect(),
        WallRules::Subtract => {
            (0..wall.rows).map(|row| Wall::slot(row, rng.below(row + 1))).collect()
        }
    }
}

/// A set of bricks that reaches the level, and needs both working up and working down.
pub fn choose(settings: &Settings, rng: &mut Rng) -> Option<Bits> {
    let Settings { wall, level, .. } = *settings;
    let is_algebra = settings.mode == Numbers::Algebra;
    // As many givens as rows is the fewest that can settle a wall. An Easy one has some to spare.
    let (count, least_depth) = match level {
        Level::Easy if !is_algebra => [(4, 1), (6, 1), (7, 2), (8, 3), (9, 1)][wall.rows - 3],
        _ => (wall.rows, 1),
    };
    let up = steps_up(wall);
    let down = steps_down(wall);
    let corners = if is_algebra { steps_from_corners(wall) } else { Vec::new() };
    let all = Bits::below(wall.bricks().len());
    let needs_both = |givens| {
        reach(&[&up, &down, &corners], givens) == all
            && reach(&[&up, &corners], givens) != all
            && reach(&[&down, &corners], givens) != all
    };
    let suits_level = |givens: Bits| {
        match depth(wall, wall.bricks().map(|slot| givens.contains(slot)).collect()) {
            Some(depth) => {
                !is_algebra && depth >= least_depth && level_of_depth(wall.rows, depth) == level
            }
            // It needs the corners, and the engine grades it by how often.
            None => true,
        }
    };
    for _ in 0..MOST_SETS_TRIED {
        let mut givens = Bits::NONE;
        while givens.count() < count {
            givens |= Bits::only(rng.below(all.count()));
        }
        if needs_both(givens) && suits_level(givens) {
            return Some(givens);
        }
    }
    None
}

/// A use of a technique, with the numbers left out.
struct Step {
    needs: Bits,
    gives: Bits,
}

fn step(needs: &[Slot], gives: Slot) -> Step {
    Step { needs: needs.iter().copied().collect(), gives: Bits::only(gives) }
}

fn steps_up(wall: Wall) -> Vec<Step> {
    wall.trios().map(|trio| step(&[trio.left, trio.right], trio.parent)).collect()
}

fn steps_down(wall: Wall) -> Vec<Step> {
    let both =
        |Trio { parent, left, right }| [step(&[parent, left], right), step(&[parent, right], left)];
    wall.trios().flat_map(both).collect()
}

fn steps_from_corners(wall: Wall) -> Vec<Step> {
    let from_top = |top: Trio| {
        let left = Wall::trio(top.left);
        let right = Wall::trio(top.right);
        step(&[top.parent, left.left, right.right], left.right)
    };
    Wall { rows: wall.rows - 1 }.trios().map(from_top).collect()
}

/// Every brick that these steps lead to from the known ones.
fn reach(steps: &[&[Step]], mut known: Bits) -> Bits {
    loop {
        let before = known;
        for step in steps.iter().copied().flatten() {
            if (step.needs - known).is_empty() {
                known |= step.gives;
            }
        }
        if known == before {
            return known;
        }
    }
}
