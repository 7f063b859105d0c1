//! The techniques of Battleships.

use super::{
    Battleships, SHIP, WATER,
    fleet::{Muster, Run},
};
use crate::{
    board::{Board, Edit, Part, Slot, Squares},
    engine::Reasoning,
    puzzles::shading::tally::{Shading, edits},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

const PLOT: Technique = Technique::plain("plot");
const LINE_FULL: Technique = Technique::plain("line-full");
const LINE_NEEDS_ALL: Technique = Technique::plain("line-needs-all");
const WATER_ROUND: Technique = Technique::plain("water-round");
const LONGEST: Technique = Technique::hard("longest-ship");
pub const TECHNIQUES: &[&Technique] = &[&PLOT, &LINE_FULL, &LINE_NEEDS_ALL, &WATER_ROUND, &LONGEST];

/// A child can hold no more places for one ship in mind than this.
const MOST_PLACES: usize = 3;

pub enum Why {
    Plot {
        entry: Part,
        slot: Slot,
        pick: usize,
    },
    Line {
        line: usize,
        pick: usize,
    },
    /// It is as long as this ship of the fleet, the longest left.
    WholeShip {
        run: Run,
        ship: usize,
    },
    /// It may yet grow, but only at its ends.
    PartOfShip(Run),
    /// The longest ships left, and all the places where they fit.
    Longest {
        ships: Vec<usize>,
        places: Vec<Run>,
    },
}

impl Reasoning for Battleships {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        for (entry, slot, pick) in self.listed().filter(|&(_, slot, _)| board.is_blank(slot)) {
            found(Deduction {
                technique: &PLOT,
                edits: vec![Edit::pick(slot, pick)],
                why: Why::Plot { entry, slot, pick },
            })?;
        }
        let shading = Shading::of(board);
        for (technique, pick) in [(&LINE_NEEDS_ALL, SHIP), (&LINE_FULL, WATER)] {
            for (line, tally) in self.lines.iter().enumerate() {
                if let Some(edits) = tally.forces(&shading, pick) {
                    found(Deduction { technique, edits, why: Why::Line { line, pick } })?;
                }
            }
        }
        let muster = Muster::of(self.grid, &self.fleet, &shading);
        for run in Run::shown(self.grid, shading.filled) {
            let around = run.surround(self.grid) & shading.open;
            let (water, why) = match muster.missing().next() {
                Some(ship) if self.fleet[ship] == run.length => {
                    (around, Why::WholeShip { run, ship })
                }
                _ => (around - run.ends(self.grid), Why::PartOfShip(run)),
            };
            if !water.is_empty() {
                found(Deduction { technique: &WATER_ROUND, edits: edits(water, WATER), why })?;
            }
        }
        self.longest(&shading, &muster).map_or(NO_MORE, found)
    }

    fn explain(&self, _board: &Board, deduction: &Deduction<Why>) -> Words {
        self.words(deduction)
    }
}

impl Battleships {
    /// The longest ships left fill the only places that fit them. A lone one with a few places
    /// covers the squares that those places share.
    fn longest(&self, shading: &Shading, muster: &Muster) -> Option<Deduction<Why>> {
        let grid = self.grid;
        let length = self.fleet[muster.missing().next()?];
        let ships: Vec<usize> =
            muster.missing().take_while(|&ship| self.fleet[ship] == length).collect();
        let fits = |run: &Run| {
            let squares = run.squares(grid);
            (shading.open | shading.filled).covers(squares)
                && (squares & shading.open).count() <= self.lines[run.line(grid)].needed(shading)
                && !run.surround(grid).meets(shading.filled)
                && !muster.whole.contains(run)
        };
        let places: Vec<Run> = Run::all(grid, length).filter(fits).take(MOST_PLACES + 1).collect();
        let covered = places.iter().map(|run| run.squares(grid));
        let certain = match (ships.len(), places.len()) {
            (_, count) if count > MOST_PLACES => return None,
            (1, _) => covered.reduce(|all, squares| all & squares)?,
            (ships, count) if ships == count => Squares::union(covered),
            _ => return None,
        };
        let edits = edits(certain & shading.open, SHIP);
        (!edits.is_empty()).then_some(Deduction {
            technique: &LONGEST,
            edits,
            why: Why::Longest { ships, places },
        })
    }
}
