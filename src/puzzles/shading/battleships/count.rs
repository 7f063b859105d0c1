//! Counting the ways to lay the fleet.
//!
//! The longest ship goes first, since it has the fewest places. Laying a ship closes the squares
//! round it and any line that it completes. The search turns back when a line has fewer free
//! squares than it needs, or a square given as ship has been closed without one.

use std::ops::Range;

use super::{Battleships, LONGEST_SIDE, SHIP};
use crate::{
    board::Board,
    laws::{Count, Effort},
    refusal::Result,
};

pub fn solutions(puzzle: &Battleships, effort: &mut Effort) -> Result<Count<Board>> {
    let data = &puzzle.data;
    let size = puzzle.data.size;
    let mut sea = Sea { size, free: [[bits(0..size); LONGEST_SIDE]; 2], ..Sea::default() };
    for (axis, counts) in [&data.rows, &data.cols].into_iter().enumerate() {
        for (line, &count) in counts.iter().enumerate() {
            sea.needed[axis][line] = count as u8;
        }
    }
    for &(slot, pick) in &puzzle.givens {
        let [row, col] = puzzle.grid.place(slot);
        if pick == SHIP {
            sea.sighted[row] |= 1 << col;
        } else {
            sea.close(ACROSS, row..row + 1, col..col + 1);
        }
    }
    for axis in [ACROSS, DOWN] {
        for line in 0..size {
            sea.close_if_full(axis, line);
        }
    }
    let [pieces, in_rows, in_cols] =
        [&data.fleet, &data.rows, &data.cols].map(|counts| counts.iter().sum::<usize>());
    let mut found = Count::None;
    if pieces == in_rows && pieces == in_cols {
        sea.search(&puzzle.fleet, [0; 3], &mut found, effort)?;
    }
    let is_ship = |sea: &Sea, [row, col]: [usize; 2]| usize::from((sea.ships[row] >> col) & 1);
    Ok(found.map(|sea| {
        Board::of_picks(puzzle.grid.cells().map(|slot| is_ship(&sea, puzzle.grid.place(slot))))
    }))
}

const ACROSS: usize = 0;
const DOWN: usize = 1;

/// An axis, a line that runs along it, and where in that line a ship starts.
type Placing = [usize; 3];

#[derive(Clone, Copy, Default)]
struct Sea {
    size: usize,
    /// For each axis and line, the squares that another ship may use.
    free: [[u16; LONGEST_SIDE]; 2],
    needed: [[u8; LONGEST_SIDE]; 2],
    /// For each row, the ships that are laid, and the squares that are given as ship.
    ships: [u16; LONGEST_SIDE],
    sighted: [u16; LONGEST_SIDE],
}

impl Sea {
    /// Ships of one length are laid in the order of their placings, so that no fleet is met twice.
    fn search(
        &self,
        fleet: &[usize],
        earliest: Placing,
        found: &mut Count<Self>,
        effort: &mut Effort,
    ) -> Result<()> {
        effort.spend(2 * self.size)?;
        if !self.has_room() {
            return Ok(());
        }
        let Some((&length, rest)) = fleet.split_first() else {
            found.add(*self);
            return Ok(());
        };
        let lines = [ACROSS, DOWN]
            .into_iter()
            .flat_map(|axis| (0..self.size).map(move |line| (axis, line)));
        let long_enough =
            lines.filter(|&(axis, line)| usize::from(self.needed[axis][line]) >= length);
        // When only single squares are left, the first row that needs one must take the next.
        for (axis, line) in long_enough.take(if length == 1 { 1 } else { usize::MAX }) {
            let mut starts = (0..length)
                .fold(u16::MAX, |starts, along| starts & (self.free[axis][line] >> along));
            while starts != 0 && !found.is_many() {
                let placing = [axis, line, starts.trailing_zeros() as usize];
                starts &= starts - 1;
                if placing >= earliest {
                    let earliest = if rest.first() == Some(&length) { placing } else { [0; 3] };
                    self.with_ship(placing, length).search(rest, earliest, found, effort)?;
                }
            }
        }
        Ok(())
    }

    fn has_room(&self) -> bool {
        (0..self.size).all(|line| {
            let fits =
                |axis: usize| self.free[axis][line].count_ones() >= self.needed[axis][line].into();
            fits(ACROSS)
                && fits(DOWN)
                && self.sighted[line] & !self.ships[line] & !self.free[ACROSS][line] == 0
        })
    }

    fn with_ship(mut self, [axis, line, start]: Placing, length: usize) -> Self {
        let beside = line..line + 1;
        let along = start..start + length;
        let widened =
            |range: &Range<usize>| range.start.saturating_sub(1)..self.size.min(range.end + 1);
        let lines = widened(&beside);
        let places = widened(&along);
        self.close(axis, lines, places);
        self.needed[axis][line] -= length as u8;
        self.close_if_full(axis, line);
        for crossing in along.clone() {
            self.needed[1 - axis][crossing] -= 1;
            self.close_if_full(1 - axis, crossing);
        }
        let (rows, cols) = if axis == ACROSS { (beside, along) } else { (along, beside) };
        for row in rows {
            self.ships[row] |= bits(cols.clone());
        }
        self
    }

    fn close_if_full(&mut self, axis: usize, line: usize) {
        if self.needed[axis][line] == 0 {
            self.close(axis, line..line + 1, 0..self.size);
        }
    }

    /// No ship may now use these places of these lines.
    fn close(&mut self, axis: usize, lines: Range<usize>, places: Range<usize>) {
        let line_bits = bits(lines.clone());
        let place_bits = bits(places.clone());
        for free in &mut self.free[axis][lines] {
            *free &= !place_bits;
        }
        for free in &mut self.free[1 - axis][places] {
            *free &= !line_bits;
        }
    }
}

fn bits(range: Range<usize>) -> u16 {
    ((1u32 << range.end) - (1 << range.start)) as u16
}
