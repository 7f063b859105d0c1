//! A Skyscrapers clue as a law, and what is said when a board breaks it.

use super::{End, seen};
use crate::{
    board::{Bits, Board, Part, Slot},
    laws::{Breach, Law},
    phrase,
    puzzles::latin::square::Square,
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

    /// Whether a tower is seen depends only on the set of those before it, so this walks sets and not orders.
    fn narrow(&self, open: &mut [Bits]) -> bool {
        let every_tower = (1 << self.cells.len()) - 1;
        // For each set at the front, as bits: how many of them can be seen, and how many would lead on to the clue.
        let mut counts = vec![(0_u16, 0_u16); every_tower + 1];
        let next = |open: &[Bits], front: usize| {
            let place = front.count_ones() as usize;
            let towers = open[self.cells[place]] - Bits(front as u64);
            towers.iter().map(move |tower| {
                (place, tower, front | 1 << tower, u16::from(front >> tower == 0))
            })
        };
        counts[0].0 = 1;
        for front in 0..every_tower {
            if counts[front].0 != 0 {
                next(open, front)
                    .for_each(|(_, _, longer, shows)| counts[longer].0 |= counts[front].0 << shows);
            }
        }
        counts[every_tower].1 = 1 << self.clue;
        let mut kept = [Bits::NONE; super::LARGEST_SIZE];
        for front in (0..every_tower).rev() {
            if counts[front].0 != 0 {
                for (place, tower, longer, shows) in next(open, front) {
                    let useful = counts[front].0 & counts[longer].1 >> shows;
                    counts[front].1 |= useful;
                    if useful != 0 {
                        kept[place] |= Bits::only(tower);
                    }
                }
            }
        }
        self.cells.iter().zip(kept).for_each(|(&cell, towers)| open[cell] = towers);
        counts[0].1 != 0
    }

    fn cost(&self, open: &[Bits]) -> usize {
        let undecided = self.cells.iter().filter(|&&cell| open[cell].single().is_none()).count();
        (1 << self.cells.len()) / 4 + (undecided << undecided) / 2 + self.cells.len()
    }
}

/// Judges only the towers that stand in an unbroken run from the clue, as a child would count them.
pub fn breach(square: &Square, board: &Board, end: End, clue: usize) -> Option<Breach> {
    let front: Vec<usize> = end.cells(square).map_while(|cell| board.pick(cell)).collect();
    let (count, side) = (seen(front.iter().copied()), end.side(square));
    let towers = phrase::counted(count, "tower");
    let text = match front.contains(&(square.size - 1)) {
        true if count != clue => {
            format!("You can see {towers} from the {side}, but the clue says {clue}.")
        }
        false if count >= clue => {
            format!(
                "You can see {towers} from the {side} already, and the tallest is still to come. The clue says {clue}."
            )
        }
        _ => return None,
    };
    Some(Breach::new(
        end.cells(square).take(front.len()).map(Part::Slot).chain([Part::Clue(end.number())]),
        text,
    ))
}
