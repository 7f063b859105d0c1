//! Gem Hunt's laws: each number, and the total, counts its gems.

use super::Mines;
use crate::{
    board::{Bits, Board, Part, Slot, Value},
    engine::{Rules, Surface},
    laws::{Breach, Count, Effort, Laws, Total},
    phrase::counted,
    puzzles::shading::squares::{EMPTY, FILLED, Fault, Shading, Squares},
    refusal::Result,
};

impl Rules for Mines {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let shading = Shading::of(board);
        let entries =
            |squares: Squares| squares.iter().filter(|&slot| !board.is_given(slot)).map(Part::Slot);
        let numbers = self.numbers.iter().filter_map(|number| {
            let (wanted, (fault, blamed)) = (number.tally.wanted, number.tally.fault(&shading)?);
            let text = match fault {
                Fault::TooMany => {
                    format!(
                        "This {wanted} touches {}. That is too many.",
                        counted(blamed.count(), "gem")
                    )
                }
                Fault::NoRoom => {
                    format!("This {wanted} has no room left for its {}.", counted(wanted, "gem"))
                }
            };
            Some(Breach::new(entries(blamed).chain([Part::Slot(number.slot)]), text))
        });
        let total = self.total.fault(&shading).map(|(fault, _)| {
            let gems = counted(self.total.wanted, "gem");
            let text = match fault {
                Fault::TooMany => format!("You have marked more than {gems}."),
                Fault::NoRoom => format!("There is no room left for {gems}."),
            };
            Breach::new([Part::Clue(0)], text)
        });
        numbers.chain(total).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let mut laws = Laws::new(vec![Bits::below(2); self.grid.area()]);
        for tally in self.numbers.iter().map(|number| number.tally).chain([self.total]) {
            laws.add(
                (),
                Total::new(tally.squares.iter().collect(), tally.wanted as i64, |_, pick| {
                    i64::from(pick == FILLED)
                }),
            );
        }
        laws.count(&self.start(), effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(Vec::from_iter(
            Shading::of(solution).filled.iter().map(|slot| self.grid.place(slot))
        ))
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(EMPTY))
    }
}
