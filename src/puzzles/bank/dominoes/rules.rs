//! The laws of Domino Sums: each place holds a domino of its own, and every total is made.

use super::{super::pictured, Dominoes, Sum, name};
use crate::{
    board::{Bits, Board, Part, Slot},
    engine::{PicturedRule, Rules, Surface},
    laws::{Bank, Breach, Count, Effort, Law, Laws, Total},
    num::Op,
    reason::{Answer, Claim},
    refusal::Result,
    text::{Text, text},
};

impl Rules for Dominoes {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let sums = self.sums.iter().enumerate().filter_map(|(number, sum)| {
            let filled = sum
                .halves
                .iter()
                .filter(|&&half| !board.is_blank(half))
                .map(|&half| Part::Slot(half));
            Some(Breach::new(filled.chain([Part::Clue(number)]), self.fault(board, sum)?))
        });
        let copies = self.cards.copies();
        let strays = self.places().filter_map(|place| {
            let domino = name(self.lying_in(board, place)?);
            let laid = |pick| {
                self.places().filter(|&other| self.laid_in(board, other) == Some(pick)).count()
            };
            let text = match self.laid_in(board, place) {
                None => text!("There is no {domino} in the tray.", domino),
                Some(pick) if laid(pick) > copies[pick] => {
                    text!("The {domino} is used too often.", domino)
                }
                Some(_) => return None,
            };
            Some(Breach::new(self.halves(place).map(Part::Slot), text))
        });
        sums.chain(strays).collect()
    }

    /// The search has a further slot for each place, which says whose domino lies there.
    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let made = self.sums.iter().enumerate().filter(|(_, sum)| {
            sum.blanks(board).next().is_none() && sum.so_far(board) == sum.total
        });
        let parts = |(number, sum): (usize, &Sum)| {
            sum.halves.iter().copied().map(Part::Slot).chain([Part::Clue(number)]).collect()
        };
        made.map(parts).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        let has_regions = self.sums.iter().any(|sum| sum.line.is_none());
        Some(if has_regions { pictured::domino_regions() } else { pictured::domino_lines() })
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let halves = self.givens.len();
        let faces = &self.cards.faces;
        let pips =
            self.givens.iter().map(|given| given.map_or(Bits::below(self.picks(0)), Bits::only));
        let mut laws =
            Laws::new(pips.chain(self.places().map(|_| Bits::below(faces.len()))).collect());
        for place in self.places() {
            laws.add((), Lies { slots: [halves + place, 2 * place, 2 * place + 1], faces });
        }
        laws.add(
            (),
            Bank {
                slots: self.places().map(|place| halves + place).collect(),
                copies: self.cards.copies(),
            },
        );
        for sum in &self.sums {
            laws.add((), Total::new(sum.halves.clone(), sum.total, |_, pips| pips as i64));
        }
        // Implied by the rest, but the search is slow to see that rows ask for too many pips.
        let all_pips = self.data.dominoes.iter().flatten().sum::<usize>() as i64;
        for noun in ["row", "column", "region"] {
            let sums = || self.sums.iter().filter(|sum| self.noun(sum) == noun);
            let times = |half: &Slot| sums().filter(|sum| sum.halves.contains(half)).count();
            if (0..halves).all(|half| times(&half) <= 1) {
                let rest = all_pips - sums().map(|sum| sum.total).sum::<i64>();
                let outside = (0..halves).filter(|half| times(half) == 0).collect();
                laws.add((), Total::new(outside, rest, |_, pips| pips as i64));
            }
        }
        let count = laws.count(&Board::blank(halves + self.places().len()), effort)?;
        Ok(count.map(|board| Board::of_picks((0..halves).map(|half| board.pick(half)))))
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let claim = |sum: &Sum| {
            let pips: Vec<usize> =
                sum.halves.iter().map(|&half| board.pick(half)).collect::<Option<_>>()?;
            // A misplaced domino is one mistake, though its halves lie in different sums.
            let dominoes = sum.halves.iter().flat_map(|&half| [half, half ^ 1]);
            Some(Answer::to_calculation(Op::Add, pips, sum.total)?.given_by(dominoes))
        };
        self.sums.iter().filter(|sum| sum.halves.contains(&slot)).filter_map(claim).collect()
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        self.places()
            .map(|place| {
                serde_json::json!([solution.pick(2 * place), solution.pick(2 * place + 1)])
            })
            .collect()
    }
}

impl Dominoes {
    fn fault(&self, board: &Board, sum: &Sum) -> Option<Text> {
        let noun = self.noun(sum);
        let made = sum.so_far(board);
        let total = sum.total;
        let blanks = sum.blanks(board).count();
        let most_pips = self.data.dominoes.iter().flatten().copied().max().unwrap_or(0);
        if made != total && blanks == 0 {
            Some(text!("This {noun} makes {made}, not {total}.", noun, made, total))
        } else if made > total {
            Some(text!(
                "This {noun} already makes {made}, which is more than {total}.",
                noun,
                made,
                total
            ))
        } else if made + ((blanks * most_pips) as i64) < total {
            Some(text!(
                "This {noun} has only {made}, so it cannot reach {total}.",
                noun,
                made,
                total
            ))
        } else {
            None
        }
    }
}

/// The domino in the first slot lies, one way round or the other, on the other two.
struct Lies<'a> {
    slots: [Slot; 3],
    faces: &'a [[usize; 2]],
}

impl Law for Lies<'_> {
    fn slots(&self) -> &[Slot] {
        &self.slots
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        let [dominoes, firsts, seconds] = self.slots.map(|slot| open[slot]);
        for slot in self.slots {
            open[slot] = Bits::NONE;
        }
        for pick in dominoes.iter() {
            let [low, high] = self.faces[pick];
            for [first, second] in [[low, high], [high, low]] {
                if firsts.contains(first) && seconds.contains(second) {
                    for (slot, kept) in self.slots.into_iter().zip([pick, first, second]) {
                        open[slot] |= Bits::only(kept);
                    }
                }
            }
        }
        !open[self.slots[0]].is_empty()
    }

    fn cost(&self, open: &[Bits]) -> usize {
        open[self.slots[0]].count() + 2
    }
}
