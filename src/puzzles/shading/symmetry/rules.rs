//! Symmetry's laws: each square matches its images, and just so many shapes are added.

use super::{Mirror, NOTHING, SPOT, Symmetry, added, shape_in};
use crate::{
    board::{Bits, Board, Part, Slot, Value},
    engine::{Rules, Surface},
    laws::{Breach, Count, Effort, Holds, Laws, Total},
    refusal::Result,
    text::{Text, counted, text},
};

impl Rules for Symmetry {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let (missing, mut breaches) = (self.data.missing, Vec::new());
        for slot in added(board) {
            let differs = |&image: &Slot| {
                shape_in(board, image).is_some_and(|shape| Some(shape) != board.pick(slot))
            };
            for image in self.images(slot).filter(differs) {
                breaches.push(Breach::new(
                    [slot, image].map(Part::Slot),
                    "A reflection is the same shape, but these two are different.",
                ));
            }
        }
        let shapes = counted(missing, "shape");
        // Until the last shape is in, a reflection that is not there may be on its way.
        if added(board).count() >= missing {
            let alone = added(board)
                .filter(|&slot| self.images(slot).any(|image| shape_in(board, image).is_none()));
            let text = text!("Only {shapes} can be added, and this one has no reflection.", shapes);
            breaches.extend(alone.map(|slot| Breach::new([Part::Slot(slot)], &text)));
        }
        if added(board).count() > missing {
            breaches.push(Breach::new(
                added(board).map(Part::Slot).chain([Part::Clue(0)]),
                text!("You have added more than {shapes}.", shapes),
            ));
        }
        breaches
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let start = self.start();
        let mut laws = Laws::new(vec![Bits::below(SPOT + 1); self.grid.area()]);
        for slot in self.grid.cells() {
            for image in self.images(slot).filter(|&image| image > slot) {
                laws.add((), Holds::new(vec![slot, image], |picks| picks[0] == picks[1]));
            }
        }
        let blanks = start.slots().filter(|&slot| start.is_blank(slot)).collect();
        laws.add(
            (),
            Total::new(blanks, self.data.missing as i64, |_, pick| i64::from(pick != NOTHING)),
        );
        laws.count(&start, effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(self.grid.rows_of(|slot| shape_in(solution, slot)))
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(NOTHING))
    }

    /// The usual slip is to copy the other half as it stands.
    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let (grid, [row, col]) = (self.grid, self.grid.place(slot));
        let slid_from = match self.data.mirrors[..] {
            [Mirror::Vertical] => grid.cell(row, (col + grid.cols / 2) % grid.cols),
            [Mirror::Horizontal] => grid.cell((row + grid.rows / 2) % grid.rows, col),
            _ => return None,
        };
        (board.is_given(slid_from) && board.pick(slid_from) == board.pick(slot))
            .then(|| text!("Did you slide the shape over, instead of flipping it?"))
    }
}

impl Symmetry {
    fn images(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        self.data.mirrors.iter().map(move |mirror| mirror.image(self.grid, slot))
    }
}
