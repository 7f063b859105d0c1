//! Making Domino Sums.
//!
//! Dominoes are laid in a ragged shape, with every total shown. Halves are given until the
//! techniques can finish, and then whatever they can do without is taken away. Each step is forced,
//! so a puzzle that they finish has only one solution.

use super::{
    Cell, Data, Dominoes, Region, Totals,
    deduce::{ONLY_DOMINO, TIGHT_FIT},
    sorted,
};
use crate::{
    board::{Grid, Slot},
    engine::{Choices, Level, Puzzle, Recipe, Settings, Trail},
    rng::Rng,
};

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let offered: &[u32] = recipe.level.of([&[3, 4, 5, 6, 8][..], &[3, 4, 5, 6, 8], &[4, 5, 6, 8]]);
    let (usual, largest) = match recipe.year {
        1 => ([3, 4, 5], 6),
        2 => ([4, 5, 6], 8),
        _ => ([4, 6, 8], 8),
    };
    Some(Choices::of(
        offered.iter().copied().filter(|&size| size <= largest),
        recipe.level.of(usual),
    ))
}

pub fn dominoes(settings: &Settings<Totals>, rng: &mut Rng) -> Option<Dominoes> {
    let size = settings.size;
    let places = shape(size, settings.mode, rng)?;
    let most = [5, 6, 6, 6, 9, 9][usize::from(settings.year) - 1];
    let set = (0..=most).flat_map(|low| (low..=most).map(move |high| [low, high]));
    let mut laid = rng.shuffled(set);
    laid.truncate(size);
    for domino in &mut laid {
        rng.shuffle(domino);
    }
    let pips = laid.as_flattened();
    let mut dominoes: Vec<[usize; 2]> = laid.iter().copied().map(sorted).collect();
    dominoes.sort_unstable();

    let mut data =
        Data { places, dominoes, rows: Vec::new(), cols: Vec::new(), regions: None, given: None };
    write_totals(&mut data, pips, settings.mode, rng);
    let mut puzzle = Dominoes::new(data).ok()?;
    give_halves(&mut puzzle, pips, settings, rng)?;
    prune(&mut puzzle, settings, rng);
    if !is_good(&puzzle, settings) {
        return None;
    }
    Dominoes::new(written_out(puzzle)).ok()
}

/// Gives a total to every region, or to every line of two halves or more.
fn write_totals(data: &mut Data, pips: &[usize], mode: Totals, rng: &mut Rng) {
    let cells = data.places.as_flattened();
    let total = |halves: &[Slot]| halves.iter().map(|&half| pips[half] as i64).sum::<i64>();
    match mode {
        Totals::Lines => {
            for (axis, totals) in [(0, &mut data.rows), (1, &mut data.cols)] {
                for line in 0..=cells.iter().map(|cell| cell[axis]).max().unwrap_or(0) {
                    let halves: Vec<Slot> =
                        (0..cells.len()).filter(|&half| cells[half][axis] == line).collect();
                    totals.push((halves.len() > 1).then(|| total(&halves)));
                }
            }
        }
        Totals::Regions => {
            let region = |halves: Vec<Slot>| Region {
                total: total(&halves),
                cells: halves.iter().map(|&half| cells[half]).collect(),
            };
            data.regions = Some(regions(cells, rng).into_iter().map(region).collect());
        }
    }
}

/// A puzzle is only a page of sums unless the tray matters while there is still a choice in it.
fn is_good(puzzle: &Dominoes, settings: &Settings<Totals>) -> bool {
    let Settings { size, level, .. } = *settings;
    let trail = solve(puzzle, settings);
    let turning_point = Trail::until(puzzle, |so_far| {
        let next = trail.techniques.get(so_far.techniques.len());
        next.is_none_or(|&next| next.hard || level == Level::Easy && next == ONLY_DOMINO)
    });
    let needs_the_tray = puzzle.spare(&turning_point.board).count() >= size.div_ceil(2).min(3);
    let givens = puzzle.givens.iter().flatten().count();
    Level::of_hard_steps(trail.hard_steps()) == level
        && needs_the_tray
        && givens <= size / 2 + level.of([1, 0, 0])
}

/// Stops short of a step that would be too hard for the level or the year.
fn solve(puzzle: &Dominoes, settings: &Settings<Totals>) -> Trail {
    let is_too_hard = |trail: &Trail| {
        trail.hard_steps() > settings.level.of([0, 1, 4])
            || settings.year <= 2 && trail.uses(TIGHT_FIT) > 0
    };
    let trail = Trail::until(puzzle, is_too_hard);
    if !is_too_hard(&trail) {
        return trail;
    }
    Trail::until(puzzle, |shorter| shorter.techniques.len() + 1 == trail.techniques.len())
}

/// Gives a half wherever the solving sticks, but never a whole domino.
fn give_halves(
    puzzle: &mut Dominoes,
    pips: &[usize],
    settings: &Settings<Totals>,
    rng: &mut Rng,
) -> Option<()> {
    loop {
        let trail = solve(puzzle, settings);
        if trail.is_full() {
            return Some(());
        }
        let open = trail
            .board
            .slots()
            .filter(|&half| trail.board.is_blank(half) && puzzle.givens[half ^ 1].is_none());
        let half = rng.pick(&Vec::from_iter(open))?;
        puzzle.givens[half] = Some(pips[half]);
    }
}

/// Takes away the givens that are not needed, and then totals until the level is reached.
fn prune(puzzle: &mut Dominoes, settings: &Settings<Totals>, rng: &mut Rng) {
    for half in rng.shuffled(0..puzzle.givens.len()) {
        let given = puzzle.givens[half].take();
        if given.is_some() && !solve(puzzle, settings).is_full() {
            puzzle.givens[half] = given;
        }
    }
    rng.shuffle(&mut puzzle.sums);
    for number in (0..puzzle.sums.len()).rev() {
        let trail = solve(puzzle, settings);
        if trail.hard_steps() >= settings.level.of([0, 1, 2]) && trail.uses(ONLY_DOMINO) > 0 {
            return;
        }
        let sum = puzzle.sums.remove(number);
        if !solve(puzzle, settings).is_full() {
            puzzle.sums.insert(number, sum);
        }
    }
}

/// The data of a puzzle whose givens and totals have been changed.
fn written_out(puzzle: Dominoes) -> Data {
    let Dominoes { data, grid, givens, sums, .. } = puzzle;
    let total = |line| sums.iter().find(|sum| sum.line == Some(line)).map(|sum| sum.total);
    let is_kept =
        |region: &Region| sums.iter().any(|sum| data.cells()[sum.halves[0]] == region.cells[0]);
    let given =
        data.cells().iter().zip(givens).filter_map(|(&[row, col], pips)| Some([row, col, pips?]));
    Data {
        rows: (0..grid.rows).map(total).collect(),
        cols: grid.lines().skip(grid.rows).map(total).collect(),
        regions: data
            .regions
            .as_ref()
            .map(|regions| regions.iter().filter(|region| is_kept(region)).cloned().collect()),
        given: Some(given.collect()),
        ..data.clone()
    }
}

/// Places that touch. Lines with totals are kept short; regions are better close together.
fn shape(size: usize, mode: Totals, rng: &mut Rng) -> Option<Vec<[Cell; 2]>> {
    let (rows, cols) = match (size, mode) {
        (..=4, _) => (3, 4),
        (5 | 6, Totals::Regions) => (4, 4),
        (5 | 6, Totals::Lines) | (_, Totals::Regions) => (4, 5),
        (_, Totals::Lines) => (5, 6),
    };
    let grid = Grid { rows, cols };
    let longest = match mode {
        Totals::Lines => 4,
        Totals::Regions => cols,
    };
    let mut used: Vec<usize> = Vec::new();
    let pairs = grid.cells().flat_map(|cell| {
        grid.beside(cell).filter(move |&next| next > cell).map(move |next| [cell, next])
    });
    let pairs: Vec<[usize; 2]> = pairs.collect();
    for _ in 0..size {
        let fits = |pair: &[usize; 2]| {
            let is_short = |cell: usize, axis: usize| {
                used.iter()
                    .chain(pair)
                    .filter(|&&other| grid.place(other)[axis] == grid.place(cell)[axis])
                    .count()
                    <= longest
            };
            pair.iter().all(|cell| !used.contains(cell))
                && (used.is_empty()
                    || pair.iter().any(|&cell| grid.beside(cell).any(|next| used.contains(&next))))
                && pair.iter().all(|&cell| is_short(cell, 0) && is_short(cell, 1))
        };
        let pair = rng.shuffled(pairs.iter().copied()).into_iter().find(fits)?;
        used.extend(pair);
    }
    let [top, left] =
        [0, 1].map(|axis| used.iter().map(|&cell| grid.place(cell)[axis]).min().unwrap_or(0));
    let moved = |cell: usize| [grid.place(cell)[0] - top, grid.place(cell)[1] - left];
    let mut places: Vec<[Cell; 2]> =
        used.chunks(2).map(|pair| [moved(pair[0]), moved(pair[1])]).collect();
    places.sort_unstable();
    Some(places)
}

/// Groups of two or three touching halves, which join different dominoes where they can.
fn regions(cells: &[Cell], rng: &mut Rng) -> Vec<Vec<Slot>> {
    let touch = |one: Slot, other: Slot| {
        cells[one][0].abs_diff(cells[other][0]) + cells[one][1].abs_diff(cells[other][1]) == 1
    };
    let mut free = rng.shuffled(0..cells.len());
    let mut regions = Vec::new();
    let mut lone = Vec::new();
    while let Some(half) = free.pop() {
        let neighbours = (0..free.len()).filter(|&place| touch(half, free[place]));
        match neighbours.min_by_key(|&place| free[place] / 2 == half / 2) {
            Some(place) => regions.push(vec![half, free.remove(place)]),
            None => lone.push(half),
        }
    }
    for half in lone {
        let takes_it = |region: &&mut Vec<Slot>| {
            region.len() == 2 && region.iter().any(|&other| touch(half, other))
        };
        if let Some(region) = regions.iter_mut().find(takes_it) {
            region.push(half);
        }
    }
    for region in &mut regions {
        region.sort_by_key(|&half| cells[half]);
    }
    regions.sort_by_key(|region| cells[region[0]]);
    regions
}
