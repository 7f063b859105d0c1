//! Making a caged puzzle: cut a full square into cages, then add the givens that its level needs.

use super::{Cage, Caged, gaps::MOST_GAPS, rules::result};
use crate::{
    engine::{Level, Settings},
    num::Op,
    puzzles::latin::{
        Givens,
        build::{self, Candidate},
        square::Square,
    },
    rng::Rng,
};

/// A small square seldom needs hard steps, so each is cut up many times.
const MOST_CUTS: usize = 30;

/// A way to choose the givens that bring some cages to a level.
pub type Give = fn(&Candidate<Caged>, Level, &mut Rng) -> Option<Givens>;

pub fn givens_for_level(draft: &Candidate<Caged>, level: Level, rng: &mut Rng) -> Option<Givens> {
    let area = draft.square.grid.area();
    // With more givens than this, the cages hardly matter.
    draft.givens(level, area / 4, rng).filter(|givens| givens.iter().flatten().count() <= area / 5)
}

/// `choose_op` is told the picks in a cage. Each of the `promised` operations is used.
pub fn puzzle<M>(
    square: &Square,
    settings: &Settings<M>,
    promised: &[Op],
    give: Give,
    rng: &mut Rng,
    choose_op: impl Fn(&[usize], &mut Rng) -> Op,
) -> Option<(Vec<Cage>, Givens)> {
    let solution = build::random_solution(square, rng)?;
    (0..MOST_CUTS).find_map(|_| {
        let caged = random_cages(square, &solution, settings, promised, rng, &choose_op)?;
        let draft = Candidate { clues: &caged, square, solution: &solution };
        let givens = give(&draft, settings.level, rng)?;
        Some((caged.cages, givens))
    })
}

fn random_cages<M>(
    square: &Square,
    solution: &[usize],
    settings: &Settings<M>,
    promised: &[Op],
    rng: &mut Rng,
    choose_op: impl Fn(&[usize], &mut Rng) -> Op,
) -> Option<Caged> {
    let groups = cut(square, solution, settings, rng);
    let mut picks = Vec::new();
    let cage = |mut cells: Vec<usize>| {
        cells.sort_unstable();
        picks.clear();
        picks.extend(cells.iter().map(|&cell| solution[cell]));
        let op = choose_op(&picks, rng);
        Some(Cage { op, target: result(op, &picks)?, cells })
    };
    let mut cages = groups.into_iter().map(cage).collect::<Option<Vec<_>>>()?;
    if !promised.iter().all(|&op| cages.iter().any(|cage| cage.op == op && cage.cells.len() > 1)) {
        return None;
    }
    cages.sort_by_key(|cage| cage.cells[0]);
    Caged::checked(square, cages).ok()
}

/// Connected groups of cells that cover the square.
///
/// Each grows from a random free cell to a random size. A cell that finds no free neighbour joins
/// the smallest group beside it that has room, or else stands alone.
fn cut<M>(
    square: &Square,
    solution: &[usize],
    settings: &Settings<M>,
    rng: &mut Rng,
) -> Vec<Vec<usize>> {
    let grid = square.grid;
    let level = settings.level;
    let sizes: &[usize] = level.of([&[2, 2, 2, 3], &[2, 2, 3], &[2, 2, 3, 3]]);
    let largest = if level == Level::Challenge && settings.year > 2 { MOST_GAPS } else { 3 };
    let may_join = |group: &[usize], cell: usize| {
        square.boxes.is_none() || group.iter().all(|&other| solution[other] != solution[cell])
    };
    let mut groups: Vec<Vec<usize>> = Vec::with_capacity(grid.area() / 2);
    let mut homes: Vec<Option<usize>> = vec![None; grid.area()];
    for first in rng.shuffled(grid.cells()) {
        if homes[first].is_some() {
            continue;
        }
        let mut group = Vec::with_capacity(largest);
        group.push(first);
        homes[first] = Some(groups.len());
        // Low with low and high with high give totals with few combinations, which are the way in.
        let leans = rng.chance(level.of([3, 3, 1]), 4);
        for _ in 1..sizes[rng.below(sizes.len())] {
            let is_low = group.iter().map(|&cell| 2 * solution[cell] + 1).sum::<usize>()
                < group.len() * square.size;
            let lean =
                |cell: usize| if is_low { solution[cell] } else { square.size - solution[cell] };
            let free = group
                .iter()
                .flat_map(|&cell| grid.beside(cell))
                .filter(|&cell| homes[cell].is_none());
            let ranked = |&cell: &usize| (if leans { lean(cell) } else { 0 }, rng.below(1 << 16));
            let Some(next) = free.filter(|&cell| may_join(&group, cell)).min_by_key(ranked) else {
                break;
            };
            homes[next] = Some(groups.len());
            group.push(next);
        }
        if group.len() > 1 {
            groups.push(group);
            continue;
        }
        let has_room =
            |&home: &usize| groups[home].len() < largest && may_join(&groups[home], first);
        let neighbours = grid.beside(first).filter_map(|cell| homes[cell]);
        match neighbours.filter(has_room).min_by_key(|&home| groups[home].len()) {
            Some(home) => {
                homes[first] = Some(home);
                groups[home].push(first);
            }
            None => groups.push(group),
        }
    }
    groups
}
