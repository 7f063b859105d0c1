//! The laws of the times-table grid, and the slips that explain a number which breaks them.

use super::{Data, Fact, HEADERS, TimesGrid, pictured, whole};
use crate::{
    board::{Bits, Board, Part, Slot},
    curriculum::questions::Misreading,
    engine::{PicturedRule, Rules},
    laws::{Breach, Count, Different, Effort, Holds, Laws},
    num::{Num, Op},
    reason::{Answer, Claim, slips::Slip},
    refusal::Result,
    text::{Text, text},
};

impl Rules for TimesGrid {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let mut breaches = Vec::new();
        for slot in self.grid.lines().filter(|&slot| !board.is_blank(slot)) {
            let twin = self
                .side_of(slot)
                .find(|&other| other > slot && board.value(other) == board.value(slot));
            match (header(board, slot), twin) {
                (None, _) => breaches
                    .push(Breach::new([Part::Slot(slot)], "A header is a number from 2 to 12.")),
                (Some(number), Some(twin)) => {
                    let text = text!(
                        "This side has {number} twice. Its headers must all be different.",
                        number
                    );
                    breaches.push(Breach::new([slot, twin].map(Part::Slot), text));
                }
                _ => {}
            }
        }
        breaches.extend(self.facts().filter_map(|fact| broken(board, fact)));
        breaches
    }

    /// The headers fix everything else, so the laws are about them alone. A pick is a header.
    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let is_met = |&fact: &Fact| {
            let factors = header(board, fact.row).zip(header(board, fact.col));
            factors.is_some_and(|(left, top)| whole(board, fact.product) == Some(left * top))
        };
        self.facts().filter(is_met).map(|fact| parts(fact).into()).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(pictured::times_grid())
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let givens: Vec<Option<i64>> = self.givens().collect();
        let headers: Bits = HEADERS.map(|header| header as usize).collect();
        let mut laws = Laws::new(vec![headers; self.grid.lines().len()]);
        for side in self.sides() {
            laws.add((), Different(side.collect()));
        }
        for fact in self.facts() {
            if let Some(product) = givens[fact.product] {
                laws.add(
                    (),
                    Holds::new(vec![fact.row, fact.col], move |picks| {
                        (picks[0] * picks[1]) as i64 == product
                    }),
                );
            }
        }
        let start = Board::of_picks(
            self.grid.lines().map(|slot| givens[slot].map(|header| header as usize)),
        );
        Ok(laws.count(&start, effort)?.map(|headers| {
            let products =
                self.facts().map(|fact| Some(headers.pick(fact.row)? * headers.pick(fact.col)?));
            let numbers = headers.slots().map(|slot| headers.pick(slot)).chain(products);
            Board::of_numbers(numbers.map(|number| number.map(|number| Num::whole(number as i64))))
        }))
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(Data::of(self.grid, |slot| whole(solution, slot)))
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        Claim::likeliest(slot, self.facts().filter_map(|fact| answer_in(board, fact, slot)))
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let slip = self.slip_at(board, slot)?;
        if slip != Slip::Misread(Misreading::OneStepOut) {
            return Some(Text::of(slip.question()));
        }
        let fact = self.facts().find(|fact| fact.product == slot)?;
        let product = whole(board, fact.row)? * whole(board, fact.col)?;
        Some(text!("Can you count in {step}s again?", step = (whole(board, slot)? - product).abs()))
    }

    /// A header that is out of range is cited alone, and any of its facts may explain it.
    fn question_about(&self, board: &Board, slot: Slot, breach: &Breach) -> Option<Text> {
        let slip = self.slip_at(board, slot)?;
        let shows_it = |fact: Fact| {
            (breach.parts == parts(fact) || breach.parts == [Part::Slot(slot)])
                && answer_in(board, fact, slot).is_some_and(|answer| answer.slip() == Some(slip))
        };
        self.question(board, slot).filter(|_| self.facts().any(shows_it))
    }
}

fn parts(Fact { row, col, product }: Fact) -> [Part; 3] {
    [row, col, product].map(Part::Slot)
}

/// The header in this slot, if it is one that the rules allow.
fn header(board: &Board, slot: Slot) -> Option<i64> {
    whole(board, slot).filter(|number| HEADERS.contains(number))
}

fn broken(board: &Board, Fact { row, col, product: slot }: Fact) -> Option<Breach> {
    let product = board.number(slot)?;
    let (header_slot, table) = match [row, col].map(|slot| header(board, slot)) {
        [Some(left), Some(top)] => {
            let text = text!("{left} × {top} is not {product}.", left, top, product);
            let is_wrong = product != Num::whole(left * top);
            return is_wrong.then(|| Breach::new([row, col, slot].map(Part::Slot), text));
        }
        [Some(left), None] => (row, left),
        [None, Some(top)] => (col, top),
        [None, None] => {
            let makes_it = |left| HEADERS.into_iter().any(|top| Num::whole(left * top) == product);
            let text = text!("No two numbers from 2 to 12 multiply to make {product}.", product);
            let is_possible = HEADERS.into_iter().any(makes_it);
            return (!is_possible).then(|| Breach::new([Part::Slot(slot)], text));
        }
    };
    let text = match product.as_whole().filter(|product| product % table == 0) {
        Some(multiple) if HEADERS.contains(&(multiple / table)) => return None,
        Some(_) => {
            text!("{table} times a number from 2 to 12 cannot make {product}.", table, product)
        }
        None => text!("{product} is not in the {table} times table.", product, table),
    };
    Some(Breach::new([header_slot, slot].map(Part::Slot), text))
}

/// The number in this slot, as an answer worked out from the rest of the fact.
fn answer_in(board: &Board, Fact { row, col, product }: Fact, slot: Slot) -> Option<Answer> {
    let entry = board.number(slot)?;
    if slot == product {
        let factors = [header(board, row)?, header(board, col)?];
        return Answer::to_calculation(Op::Multiply, factors, entry);
    }
    let other = [(row, col), (col, row)].into_iter().find(|&(own, _)| own == slot)?.1;
    let operands = [board.number(product)?, Num::whole(header(board, other)?)];
    Answer::to_calculation(Op::Divide, operands, entry)
}
