//! The honeycomb's laws: the bank is used up, and every line keeps its rule.

use super::{super::pictured, Honeycomb, Line, combined, shape::Shape};
use crate::{
    board::{Bits, Board, Part, Slot},
    engine::{PicturedRule, Rules, Surface},
    laws::{Bank, Breach, Count, Effort, Holds, Laws, Total},
    num::{Exact, Num, Op, properties::prime_factors},
    phrase,
    reason::{Answer, Claim},
    refusal::Result,
    text::{Text, text},
};

impl Rules for Honeycomb {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let breach = |(number, line): (usize, &Line)| {
            let filled = line
                .cells
                .iter()
                .filter(|&&slot| !board.is_blank(slot))
                .map(|&slot| Part::Slot(slot));
            Some(Breach::new(filled.chain([Part::Clue(number)]), self.fault(board, line)?))
        };
        self.data.lines.iter().enumerate().filter_map(breach).collect()
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let made = self.data.lines.iter().enumerate().filter(|(_, line)| {
            line.cells.iter().all(|&slot| !board.is_blank(slot))
                && self.fault(board, line).is_none()
        });
        let parts = |(number, line): (usize, &Line)| {
            line.cells.iter().copied().map(Part::Slot).chain([Part::Clue(number)]).collect()
        };
        made.map(parts).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        let only_adds = self.data.lines.iter().all(|line| line.total.is_some());
        match Shape::fitting(&self.data).filter(|_| only_adds)?.0 {
            Shape::Rows(_) => Some(pictured::honeycomb()),
            Shape::Wheel(_) => Some(pictured::wheel()),
            Shape::Angles(_) => None,
        }
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let start = self.start();
        let mut laws = Laws::new(start.slots().map(|slot| Bits::below(self.picks(slot))).collect());
        let slots = start.slots().filter(|&slot| start.is_blank(slot)).collect();
        laws.add((), Bank { slots, copies: self.cards.copies() });
        for line in &self.data.lines {
            match line.target() {
                Some((Op::Add, total)) => {
                    let worth = |slot, pick| self.scaled(self.face(slot, pick));
                    laws.add((), Total::new(line.cells.clone(), self.scaled(total), worth));
                }
                Some((_, product)) => self.add_product(&mut laws, line, product),
                None => self.add_sequence(&mut laws, line),
            }
        }
        laws.count(&start, effort)
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let claim = |line: &Line| {
            let numbers: Vec<Num> =
                line.cells.iter().map(|&cell| self.number(board, cell)).collect::<Option<_>>()?;
            let answer = match line.target() {
                Some((op, target)) => Answer::to_calculation(op, numbers, target)?,
                None => {
                    let question =
                        format!("Are the steps equal in {}?", phrase::joined(numbers, ", "));
                    Answer::yes_or_no(question, true, self.fault(board, line).is_none())
                }
            };
            Some(answer.given_by(line.cells.clone()))
        };
        self.data.lines.iter().filter(|line| line.cells.contains(&slot)).filter_map(claim).collect()
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(Vec::from_iter(solution.slots().map(|slot| self.number(solution, slot))))
    }
}

impl Honeycomb {
    /// A total too large to scale is also too large to make, and is held well short of overflow.
    fn scaled(&self, number: Num) -> i64 {
        let (top, bottom) = number.value.into_raw();
        let times = if bottom == 1 { self.scale } else { self.scale / bottom };
        top.saturating_mul(times).clamp(i64::MIN / 2, i64::MAX / 2)
    }

    /// The steps are equal if every number is halfway between its neighbours.
    fn add_sequence<'a>(&'a self, laws: &mut Laws<'a, ()>, line: &'a Line) {
        for trio in line.cells.windows(3) {
            let is_halfway = move |picks: &[usize]| {
                let worth = |along: usize| self.scaled(self.face(trio[along], picks[along]));
                worth(0) + worth(2) == 2 * worth(1)
            };
            laws.add((), Holds::new(trio.to_vec(), is_halfway));
        }
    }

    fn add_product<'a>(&'a self, laws: &mut Laws<'a, ()>, line: &'a Line, product: Num) {
        let makes_it = move |picks: &[usize]| {
            let numbers = line.cells.iter().zip(picks).map(|(&slot, &pick)| self.face(slot, pick));
            combined(Op::Multiply, numbers)
                .is_some_and(|made| made.into_raw() == product.value.into_raw())
        };
        laws.add((), Holds::new(line.cells.clone(), makes_it));
        // A long line has too many ways to list, but the powers of each prime along it add up.
        if line.cells.len() > 2
            && self.data.is_whole()
            && product.as_whole().is_some_and(|whole| whole != 0)
        {
            let mut primes: Vec<i64> = self
                .data
                .bank
                .iter()
                .flat_map(|card| prime_factors(card.value.numer().abs()))
                .collect();
            primes.sort_unstable();
            primes.dedup();
            for prime in primes {
                let worth =
                    move |slot: Slot, pick| power(prime, *self.face(slot, pick).value.numer());
                laws.add(
                    (),
                    Total::new(line.cells.clone(), power(prime, *product.value.numer()), worth),
                );
            }
        }
    }

    fn fault(&self, board: &Board, line: &Line) -> Option<Text> {
        let known = self.known(board, line);
        let Some((op, target)) = line.target() else {
            let known: Vec<[i64; 2]> =
                known.map(|(along, number)| [along as i64, self.scaled(number)]).collect();
            let bends = |trio: &[[i64; 2]]| {
                (trio[1][1] - trio[0][1]) * (trio[2][0] - trio[1][0])
                    != (trio[2][1] - trio[1][1]) * (trio[1][0] - trio[0][0])
            };
            return known
                .windows(3)
                .any(bends)
                .then(|| Text::of("The steps along this line are not all the same."));
        };
        let is_full = known.clone().count() == line.cells.len();
        let Some(made) = combined(op, known.map(|(_, number)| number)) else {
            return (*target.value.numer() != 0)
                .then(|| text!("This line makes far more than {target}.", target));
        };
        let only_grows =
            self.data.numbers().all(|number| number.value >= i64::from(op != Op::Add).into());
        if is_full && made != target.value {
            Some(text!("This line makes {made}, not {target}.", made = self.written(made), target))
        } else if only_grows && made > target.value {
            let made = self.written(made);
            Some(text!(
                "This line already makes {made}, which is more than {target}.",
                made,
                target
            ))
        } else if is_full {
            None
        } else {
            self.dead_end(op, made, target)
        }
    }

    /// Why a line that has a blank left, and has not passed its target, still cannot make it.
    fn dead_end(&self, op: Op, made: Exact, target: Num) -> Option<Text> {
        if op == Op::Add {
            let is_over =
                made == target.value && self.data.bank.iter().all(|card| card.value > Exact::ZERO);
            return is_over
                .then(|| text!("This line already makes {target}, but it is not full.", target));
        }
        let product = target.as_whole().filter(|&product| product != 0 && self.data.is_whole())?;
        (product.checked_rem(made.to_integer()) != Some(0)).then(|| {
            let made = self.written(made);
            text!("This line has {made} so far, which does not go into {target}.", made, target)
        })
    }
}

/// How many times the prime divides the number.
fn power(prime: i64, mut number: i64) -> i64 {
    let mut times = 0;
    while number != 0 && number % prime == 0 {
        number /= prime;
        times += 1;
    }
    times
}
