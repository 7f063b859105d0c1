//! Edition 0's sums for Year 6, which were those of Year 5. Its codes depend on every random number
//! that is drawn here.

use super::{Arithmetic, Data};
use crate::{
    board::Grid,
    engine::{Level, Settings},
    num::Num,
    puzzles::partition::groups::{Goal, build::Brief},
    rng::Rng,
};

const TARGETS_AND_STEPS: [[i64; 2]; 6] =
    [[150, 5], [360, 15], [600, 25], [750, 25], [1000, 40], [1000, 50]];
const LARGEST_GROUP: usize = 4;
const HANDFULS: usize = 12;

pub fn data(settings: &Settings<Arithmetic>, rng: &mut Rng) -> Option<Data> {
    let [target, step] = rng.pick(&TARGETS_AND_STEPS)?;
    let parts = target / step;
    let plan = Brief {
        grid: Grid::square(settings.size),
        level: settings.level,
        goal: Goal::Sum(parts),
        sizes: 2..=LARGEST_GROUP,
    };
    let ways_with = |numbers: &[i64]| {
        Vec::from_iter((0..=LARGEST_GROUP).map(|size| ways_to_make(parts, size, numbers)))
    };
    let ways = if settings.level == Level::Easy {
        ways_with(&Vec::from_iter(1..parts))
    } else {
        let handfuls =
            (0..HANDFULS).map(|_| ways_with(&rng.shuffled(1..parts)[..LARGEST_GROUP + 2]));
        handfuls.max_by_key(|ways| ways[2..].iter().map(Vec::len).product::<usize>())?
    };
    let filled = plan.fill(rng, |size, rng| rng.pick(&ways[size]))?;
    Some(Data {
        grid: plan.grid.rows_of(|square| Num::whole(filled.values[square] * step)),
        target: Num::whole(target),
        sizes: [2, LARGEST_GROUP],
        op: None,
        coins: false,
    })
}

fn ways_to_make(target: i64, count: usize, numbers: &[i64]) -> Vec<Vec<i64>> {
    if count <= 1 {
        return Vec::from_iter((count == 1 && numbers.contains(&target)).then(|| vec![target]));
    }
    let mut all = Vec::new();
    for (place, &number) in numbers.iter().enumerate().filter(|&(_, &number)| number < target) {
        let rests = ways_to_make(target - number, count - 1, &numbers[place..]);
        all.extend(rests.into_iter().map(|way| [way, vec![number]].concat()));
    }
    all
}
