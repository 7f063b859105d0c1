//! Gem Hunt's laws: each number, and the total, counts its gems.

use super::{super::pictured, Mines};
use crate::{
    board::{Bits, Board, Part, Slot, Value},
    engine::{PicturedRule, Rules, Surface},
    laws::{Breach, Count, Effort, Laws, Total},
    puzzles::shading::tally::{self, EMPTY, FILLED, Fault, Shading},
    refusal::Result,
    text::{counted, text},
};

impl Rules for Mines {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let shading = Shading::of(board);
        let mut breaches = Vec::new();
        for number in &self.numbers {
            let Some((fault, blamed)) = number.tally.fault(&shading) else { continue };
            let wanted = number.tally.wanted;
            let text = match fault {
                Fault::TooMany => {
                    let gems = counted(blamed.count(), "gem");
                    text!("This {wanted} touches {gems}. That is too many.", wanted, gems)
                }
                Fault::NoRoom => {
                    let gems = counted(wanted, "gem");
                    text!("This {wanted} has no room left for its {gems}.", wanted, gems)
                }
            };
            let entries = blamed.iter().filter(|&slot| !board.is_given(slot));
            breaches.push(Breach::new(entries.chain([number.slot]).map(Part::Slot), text));
        }
        if let Some((fault, blamed)) = self.total.fault(&shading) {
            let gems = counted(self.total.wanted, "gem");
            let text = match fault {
                Fault::TooMany => text!("You have marked more than {gems}.", gems),
                Fault::NoRoom => text!("There is no room left for {gems}.", gems),
            };
            let entries = blamed.iter().filter(|&slot| !board.is_given(slot)).map(Part::Slot);
            breaches.push(Breach::new(entries.chain([Part::Clue(0)]), text));
        }
        breaches
    }

    /// The total is left out, since any gems at all would make it.
    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let shading = Shading::of(board);
        let counted = self.numbers.iter().filter_map(|number| {
            let gems = number.tally.made(&shading)?;
            Some(gems.iter().chain([number.slot]).map(Part::Slot).collect())
        });
        counted.collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(pictured::mines())
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let mut laws = Laws::new(vec![Bits::below(2); self.grid.area()]);
        for tally in self.numbers.iter().map(|number| number.tally).chain([self.total]) {
            let gems = |_, pick| i64::from(pick == FILLED);
            laws.add((), Total::new(tally.squares.iter().collect(), tally.wanted as i64, gems));
        }
        laws.count(&self.start(), effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        tally::answer(self.grid, solution)
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(EMPTY))
    }
}
