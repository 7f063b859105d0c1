//! Making a pattern whose mirror line must be found among lettered lines.
//!
//! The true line is chosen first and kept through every retry, so that each letter is as likely.

use super::{
    BLOCK, Data, Hidden, Mirror, MirrorLine,
    build::{Design, sliding_fails},
};
use crate::{
    board::{Grid, Slot},
    engine::{Level, Settings},
    rng::Rng,
};

const MOST_PATTERNS: usize = 40;
const MOST_DEALS: usize = 20;

pub fn data(settings: &Settings, rng: &mut Rng) -> Option<Data> {
    let grid = Grid::square(settings.size);
    let mirror = direction(settings, rng)?;
    let shifts = match settings.level {
        Level::Challenge => vec![-1, 0, 1],
        _ => rng.pick(&[[-1, 0], [0, 1]])?.to_vec(),
    };
    let truth = mirror.shifted(rng.pick(&shifts)?);
    let shown = (settings.year >= 5).then(|| mirror.at_right_angles().shifted(0));
    // The shapes gather round the true line no more often than round another.
    let is_gathered = rng.chance(1, shifts.len());
    let lines: Vec<MirrorLine> = shifts.iter().map(|&shift| mirror.shifted(shift)).collect();

    for _ in 0..MOST_PATTERNS {
        let mut pattern = Design::blank(grid, shown.into_iter().chain([truth]));
        let blocks = grid.rows * 3 + rng.below(3) - 10;
        if pattern.grow(blocks, grid.rows - 2, false, rng).is_none() {
            continue;
        }
        for _ in 0..MOST_DEALS {
            let one_of = |&slot: &Slot| rng.pick(&pattern.reflections(slot));
            let givens: Vec<Slot> = pattern.givens.iter().filter_map(one_of).collect();
            let mut known = vec![None; grid.area()];
            for &slot in &givens {
                let image = shown.and_then(|line| line.image(grid, slot));
                for slot in [slot].into_iter().chain(image) {
                    known[slot] = pattern.shapes[slot];
                }
            }
            let is_ruled_out = |line: &MirrorLine| line.misfit(grid, |slot| known[slot]).is_some();
            let missing = pattern.shapes.iter().flatten().count() - givens.len();
            let is_block = |slot: Slot| pattern.shapes[slot] == Some(BLOCK);
            if missing >= grid.rows
                && sliding_fails(grid, mirror, |slot| givens.contains(&slot), is_block)
                && (nearest(grid, &lines, &givens) == Some(truth)) == is_gathered
                && lines.iter().filter(|&&line| line != truth).all(is_ruled_out)
            {
                return Some(Data {
                    grid: grid.rows_of(|slot| known[slot].filter(|_| givens.contains(&slot))),
                    mirrors: shown.iter().map(|line| line.mirror).collect(),
                    missing,
                    hidden: Some(Hidden { mirror, shifts }),
                });
            }
        }
    }
    None
}

fn direction(settings: &Settings, rng: &mut Rng) -> Option<Mirror> {
    match (settings.year, settings.level) {
        (..=2, _) => Some(Mirror::Vertical),
        (4.., Level::Challenge) => rng.pick(&[Mirror::Falling, Mirror::Rising]),
        _ => rng.pick(&[Mirror::Vertical, Mirror::Horizontal]),
    }
}

/// The line that is nearest to where these squares balance.
fn nearest(grid: Grid, lines: &[MirrorLine], squares: &[Slot]) -> Option<MirrorLine> {
    // In half squares, which keeps it whole.
    let beyond = |line: MirrorLine, slot: Slot| {
        let [down, right] =
            grid.place(slot).map(|along| 2 * along as isize + 1 - grid.rows as isize);
        let from_middle = match line.mirror {
            Mirror::Vertical => right,
            Mirror::Horizontal => down,
            Mirror::Falling => right - down,
            Mirror::Rising => right + down,
        };
        from_middle - 2 * isize::from(line.shift)
    };
    let lean =
        |&line: &MirrorLine| squares.iter().map(|&slot| beyond(line, slot)).sum::<isize>().abs();
    lines.iter().copied().min_by_key(lean)
}
