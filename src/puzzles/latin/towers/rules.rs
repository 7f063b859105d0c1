//! A Skyscrapers clue as a law, and what is said when a board breaks it.

use super::{End, seen};
use crate::{
    board::{Bits, Board, Part, Slot},
    laws::{Breach, Law},
    puzzles::latin::{are_all_different, square::Square},
    text::{counted, text},
};

/// These cells hold every height, and `clue` of them are seen from the first.
pub struct Sight {
    pub cells: Vec<Slot>,
    pub clue: usize,
}

impl Law for Sight {
    fn slots(&self) -> &[Slot] {
        &self.cells
    }

    /// Whether a tower is seen depends only on the set of those before it, so this walks sets and
    /// not orders. Going forwards, it finds how many towers each front set can show. Going
    /// backwards, it keeps the counts that lead on to the clue, and the towers that those use.
    fn narrow(&self, open: &mut [Bits]) -> bool {
        if self.cells.iter().all(|&cell| open[cell].single().is_some()) {
            let towers = self.cells.iter().filter_map(|&cell| open[cell].first());
            return towers.clone().collect::<Bits>() == Bits::below(self.cells.len())
                && seen(towers) == self.clue;
        }
        let every_tower = (1 << self.cells.len()) - 1;
        // For each set at the front, with a bit for each count of towers seen.
        let mut counts = vec![0_u16; 2 * (every_tower + 1)];
        let (possible, useful) = counts.split_at_mut(every_tower + 1);
        let next = |open: &[Bits], front: usize| {
            let place = front.count_ones() as usize;
            let towers = open[self.cells[place]] - Bits::of_mask(front as u64);
            towers.iter().map(move |tower| {
                (place, tower, front | 1 << tower, u16::from(front >> tower == 0))
            })
        };
        possible[0] = 1;
        for front in 0..every_tower {
            if possible[front] != 0 {
                for (_, _, longer, shows) in next(open, front) {
                    possible[longer] |= possible[front] << shows;
                }
            }
        }
        useful[every_tower] = 1 << self.clue;
        let mut kept = [Bits::NONE; super::LARGEST_SIZE];
        for front in (0..every_tower).rev() {
            if possible[front] != 0 {
                for (place, tower, longer, shows) in next(open, front) {
                    let leading_on = possible[front] & (useful[longer] >> shows);
                    useful[front] |= leading_on;
                    if leading_on != 0 {
                        kept[place] |= Bits::only(tower);
                    }
                }
            }
        }
        for (&cell, towers) in self.cells.iter().zip(kept) {
            open[cell] = towers;
        }
        useful[0] != 0
    }

    fn cost(&self, open: &[Bits]) -> usize {
        let undecided = self.cells.iter().filter(|&&cell| open[cell].single().is_none()).count();
        (1 << self.cells.len()) / 4 + (undecided << undecided) / 2 + self.cells.len()
    }
}

pub fn breach(square: &Square, board: &Board, end: End, clue: usize) -> Option<Breach> {
    miscounted(square, board, end, clue).or_else(|| misplaced(square, board, end, clue))
}

/// A tower that spoils the clue whatever the rest of its line holds.
fn misplaced(square: &Square, board: &Board, end: End, clue: usize) -> Option<Breach> {
    end.cells(square).enumerate().find_map(|(nearer, cell)| {
        let height = board.pick(cell)? + 1;
        let taller = square.size - height;
        let hides_too_many = nearer + 1 + taller < clue;
        let shows_too_many = clue == 1 && taller == 0 && nearer > 0;
        (hides_too_many || shows_too_many).then(|| {
            let text = text!(
                "With {height} here, you cannot see {just}{towers} {from}.",
                height,
                just = shows_too_many.then_some("just "),
                towers = counted(clue, "tower"),
                from = end.viewpoint(square)
            );
            Breach::new([Part::Slot(cell), end.part()], text)
        })
    })
}

/// Judges only the towers that stand in an unbroken run from the clue, as a child would count them.
fn miscounted(square: &Square, board: &Board, end: End, clue: usize) -> Option<Breach> {
    let front: Vec<usize> = end.cells(square).map_while(|cell| board.pick(cell)).collect();
    let count = seen(front.iter().copied());
    let fact = text!(
        "You can see {towers} {from}",
        towers = counted(count, "tower"),
        from = end.viewpoint(square)
    );
    let has_tallest = front.contains(&(square.size - 1));
    let text = if has_tallest && count != clue {
        text!("{fact}, but the clue says {clue}.", fact, clue)
    } else if !has_tallest && count >= clue {
        text!("{fact} already, and the tallest is still to come. The clue says {clue}.", fact, clue)
    } else {
        return None;
    };
    let counted_towers = end.cells(square).take(front.len()).map(Part::Slot);
    Some(Breach::new(counted_towers.chain([end.part()]), text))
}

/// A full line that shows as many towers as its clue says.
pub fn met(square: &Square, board: &Board, end: End, clue: usize) -> Option<Vec<Part>> {
    let cells = Vec::from_iter(end.cells(square));
    let is_met = are_all_different(board, cells.iter().copied())
        && seen(cells.iter().filter_map(|&cell| board.pick(cell))) == clue;
    is_met.then(|| cells.into_iter().map(Part::Slot).chain([end.part()]).collect())
}
