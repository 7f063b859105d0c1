//! Symmetry's laws: each square matches its images, and just so many shapes are added.

use super::{
    super::pictured, BLOCK, CHOSEN, MirrorLine, NOTHING, RULED_OUT, SPOT, Symmetry, shape_in,
};
use crate::{
    board::{Bits, Board, Part, Slot, Value},
    engine::{PicturedRule, Rules, Surface},
    laws::{Breach, Count, Effort, Holds, Laws, Total},
    refusal::Result,
    text::{Text, counted, text},
};

impl Rules for Symmetry {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let missing = self.data.missing;
        let added = self.added(board);
        let mut breaches = Vec::new();
        let is_full = added.clone().count() >= missing;
        let unchosen = self
            .matching_line(board)
            .filter(|&(slot, _)| is_full && board.pick(slot) != Some(CHOSEN));
        let lines = self.mirrors(board).chain(unchosen.map(|(_, line)| line));
        // An added block may be half-way to a spot, so it is never blamed for facing one.
        for slot in added.clone().filter(|&slot| board.pick(slot) == Some(SPOT)) {
            let images = lines.clone().filter_map(|line| line.image(self.grid, slot));
            for image in images.filter(|&at| board.is_given(at) && board.pick(at) == Some(BLOCK)) {
                breaches.push(Breach::new(
                    [slot, image].map(Part::Slot),
                    "A reflection is the same shape, but these two are different.",
                ));
            }
        }
        let shapes = counted(missing, "shape");
        // Until the last shape is in, a reflection that is not there may be on its way.
        if is_full {
            let alone = added.clone().filter(|&slot| {
                self.mirrors(board).any(|line| self.facing(board, line, slot).is_none())
            });
            let text = text!("Only {shapes} can be added, and this one has no reflection.", shapes);
            breaches.extend(alone.map(|slot| Breach::new([Part::Slot(slot)], &text)));
            breaches.extend(self.matches_no_lettered_line(board));
        }
        if added.clone().count() > missing {
            breaches.push(Breach::new(
                added.map(Part::Slot).chain([Part::Clue(0)]),
                text!("You have added more than {shapes}.", shapes),
            ));
        }
        breaches
    }

    /// A lettered line counts only once it is chosen, or a match would tell which is the mirror.
    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let pair = |line: MirrorLine, slot: Slot| {
            let image = line.image(self.grid, slot).filter(|&image| image > slot)?;
            let is_match = shape_in(board, slot)? == shape_in(board, image)?;
            is_match.then(|| vec![Part::Slot(slot), Part::Slot(image)])
        };
        let pairs = |line| self.grid.cells().filter_map(move |slot| pair(line, slot));
        self.mirrors(board).flat_map(pairs).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(pictured::symmetry(self.data.hidden.is_some()))
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        if self.data.hidden.is_none() {
            return self.count_with(None, effort);
        }
        let mut count = Count::None;
        for lettered in self.lettered() {
            match self.count_with(Some(lettered), effort)? {
                Count::None => {}
                Count::One(solution) => count.add(solution),
                many => return Ok(many),
            }
        }
        Ok(count)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(self.grid.rows_of(|slot| shape_in(solution, slot)))
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(NOTHING))
    }

    /// The whole pattern shows which line was the mirror, so its letter need not be marked.
    fn is_finished(&self, board: &Board, solution: &Board) -> bool {
        self.grid.cells().all(|slot| shape_in(board, slot) == shape_in(solution, slot))
    }

    /// The usual slip is to copy the other half as it stands.
    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let ([mirror], None) = (&self.data.mirrors[..], &self.data.hidden) else { return None };
        let slid_from = mirror.slid(self.grid, slot)?;
        (board.is_given(slid_from) && board.pick(slid_from) == board.pick(slot))
            .then(|| text!("Did you slide the shape over, instead of flipping it?"))
    }

    /// Every breach is about the mirror, but for that of the count.
    fn question_about(&self, board: &Board, slot: Slot, breach: &Breach) -> Option<Text> {
        self.question(board, slot).filter(|_| !breach.parts.contains(&Part::Clue(0)))
    }
}

impl Symmetry {
    /// The solutions in which this lettered line is the mirror.
    fn count_with(
        &self,
        chosen: Option<(Slot, MirrorLine)>,
        effort: &mut Effort,
    ) -> Result<Count<Board>> {
        let grid = self.grid;
        let start = self.start();
        let mut picks = vec![Bits::below(SPOT + 1); grid.area()];
        picks.extend(
            self.lettered().map(|lettered| {
                Bits::only(if Some(lettered) == chosen { CHOSEN } else { RULED_OUT })
            }),
        );
        let mut laws = Laws::new(picks);
        for slot in grid.cells() {
            for line in self.shown().chain(chosen.map(|(_, line)| line)) {
                match line.image(grid, slot) {
                    None => laws.add((), Holds::new(vec![slot], |picks| picks[0] == NOTHING)),
                    Some(image) if image > slot => {
                        laws.add((), Holds::new(vec![slot, image], |picks| picks[0] == picks[1]))
                    }
                    Some(_) => {}
                }
            }
        }
        let blanks = grid.cells().filter(|&slot| start.is_blank(slot)).collect();
        laws.add(
            (),
            Total::new(blanks, self.data.missing as i64, |_, pick| i64::from(pick != NOTHING)),
        );
        laws.count(&start, effort)
    }

    /// The lettered line that suits the givens, and across which every shape faces a shape.
    pub(super) fn matching_line(&self, board: &Board) -> Option<(Slot, MirrorLine)> {
        let shapes = self.grid.cells().filter(|&slot| shape_in(board, slot).is_some());
        let given = |slot| board.pick(slot).filter(|_| board.is_given(slot));
        self.lettered().find(|&(_, line)| {
            line.misfit(self.grid, given).is_none()
                && shapes.clone().all(|slot| self.facing(board, line, slot).is_some())
        })
    }

    fn matches_no_lettered_line(&self, board: &Board) -> Option<Breach> {
        (self.data.hidden.is_some() && self.matching_line(board).is_none()).then(|| {
            let text = "The pattern does not match across any of the lettered lines.";
            Breach::new([Part::Clue(0)], text)
        })
    }
}
