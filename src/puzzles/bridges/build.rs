//! Making a Bridges puzzle: grow the islands, then change bridges until the level is right.
//!
//! The islands' numbers are counted from the bridges, so there is always a solution. A change is
//! kept unless it leaves the techniques further from finishing at the level.

use super::{
    Bridges, Data, MOST_IN_A_GAP,
    deduce::{self, CUT_OFF},
    map::{Island, Map},
    survey::Survey,
};
use crate::{
    board::Grid,
    engine::{Choices, Level, Puzzle, Recipe, Settings},
    rng::Rng,
};

const MOST_CHANGES: usize = 24;

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let smallest = recipe.level.of([5, 5, 7]);
    Some(match recipe.year {
        ..=2 => Choices::of(smallest..=7, smallest),
        3 | 4 => Choices::of(smallest..=11, recipe.level.of([5, 7, 9])),
        _ => Choices::of(smallest..=11, recipe.level.of([7, 7, 9])),
    })
}

pub fn puzzle(settings: &Settings, rng: &mut Rng) -> Option<Bridges> {
    let grid = Grid::square(settings.size);
    let (cells, links) = grow(grid, rng)?;
    let islands =
        cells.iter().map(|&cell| grid.place(cell)).map(|[row, col]| [row, col, 1]).collect();
    let mut puzzle = Bridges::new(Data { width: grid.cols, height: grid.rows, islands }).ok()?;
    // The links that the islands grew along always stay, which keeps the islands in one group.
    let mut least = vec![0; puzzle.map.gaps().len()];
    for [from, to] in links {
        least[puzzle.map.gap_between(from, to)?] = 1;
    }
    let mut bridges = least.clone();
    for gap in rng.shuffled(puzzle.map.gaps()) {
        if !is_blocked(&puzzle.map, &bridges, gap) && (least[gap] > 0 || rng.chance(2, 3)) {
            bridges[gap] = if rng.chance(2, 5) { 2 } else { 1 };
        }
    }
    let mut best = shortfall(&mut puzzle, &bridges, settings.level);
    for _ in 0..MOST_CHANGES {
        if best == 0 {
            break;
        }
        let gap = rng.below(bridges.len());
        if is_blocked(&puzzle.map, &bridges, gap) {
            continue;
        }
        let before = bridges[gap];
        let others: Vec<usize> =
            (least[gap]..=MOST_IN_A_GAP).filter(|&count| count != before).collect();
        bridges[gap] = rng.pick(&others)?;
        match shortfall(&mut puzzle, &bridges, settings.level) {
            now if now <= best => best = now,
            _ => bridges[gap] = before,
        }
    }
    (best == 0).then_some(puzzle)
}

fn is_blocked(map: &Map, bridges: &[usize], gap: usize) -> bool {
    map.crossings[gap].iter().any(|&other| bridges[other] > 0)
}

/// Numbers the islands for these bridges, and measures how far that puzzle is from the level.
fn shortfall(puzzle: &mut Bridges, bridges: &[usize], level: Level) -> usize {
    const STUCK: usize = 100;
    for island in puzzle.map.islands() {
        puzzle.data.islands[island][2] = puzzle.map.gaps_at(island).map(|gap| bridges[gap]).sum();
    }
    let mut survey = Survey::start(puzzle);
    let techniques = deduce::follow(&mut survey);
    let missing: usize = survey.needs.iter().sum();
    let hard = techniques.iter().filter(|technique| technique.hard).count();
    match level {
        _ if missing > 0 => STUCK + missing,
        Level::Easy => hard,
        Level::Standard => hard.abs_diff(1),
        // A Challenge has to think about the whole map, and not only count.
        Level::Challenge => {
            2_usize.saturating_sub(hard) + usize::from(!techniques.contains(&&CUT_OFF))
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Sea,
    Bridge,
    Land,
}

/// Islands that reach all four sides and never touch, each linked to an earlier one.
fn grow(grid: Grid, rng: &mut Rng) -> Option<(Vec<usize>, Vec<[Island; 2]>)> {
    let wanted = grid.area() / 5 + 2;
    let mut cells = vec![rng.below(grid.area())];
    let mut links = Vec::new();
    let mut ground = vec![Ground::Sea; grid.area()];
    ground[cells[0]] = Ground::Land;
    let mut path = Vec::new();
    for _ in 0..wanted * 20 {
        let from = rng.below(cells.len());
        let (down, right) = rng.pick(&[(-1, 0), (1, 0), (0, -1), (0, 1)])?;
        let ahead = |&cell: &usize| {
            grid.step(cell, down, right).filter(|&next| ground[next] == Ground::Sea)
        };
        let length = 2 + rng.below(2) + rng.below(2) * rng.below(grid.rows / 3 + 1);
        path.clear();
        path.extend(std::iter::successors(ahead(&cells[from]), ahead).take(length));
        let Some((&end, sea)) = path.split_last() else { continue };
        if grid.beside(end).any(|cell| ground[cell] == Ground::Land) {
            continue;
        }
        for &cell in sea {
            ground[cell] = Ground::Bridge;
        }
        ground[end] = Ground::Land;
        links.push([from, cells.len()]);
        cells.push(end);
        let reaches = |axis: usize, side| cells.iter().any(|&cell| grid.place(cell)[axis] == side);
        if cells.len() >= wanted
            && (0..2).all(|axis| reaches(axis, 0) && reaches(axis, grid.rows - 1))
        {
            return Some(in_reading_order(&cells, &links));
        }
    }
    None
}

/// The order in which the islands grew would give the answer away.
fn in_reading_order(cells: &[usize], links: &[[Island; 2]]) -> (Vec<usize>, Vec<[Island; 2]>) {
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    let renumbered = |island: Island| sorted.partition_point(|&cell| cell < cells[island]);
    let links = links.iter().map(|link| link.map(renumbered)).collect();
    (sorted, links)
}
