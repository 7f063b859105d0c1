//! Counting solutions by arithmetic on whole numbers, with no thought of columns or carries.
//!
//! Letters get their digits from the ones up. Once the last few places are all known, the two sides
//! must agree in those places, whatever the other letters are.

use super::sum::{Glyph, Row, Sign, Sum};
use crate::{
    board::{Bits, Slot},
    laws::{Count, Effort},
    num::Op,
    refusal::Result,
};

/// A number, or a total of numbers, as so much for each letter and so much besides.
#[derive(Clone)]
struct Worth {
    letters: Vec<i128>,
    besides: i128,
}

impl Worth {
    fn add(&mut self, row: &Row, sign: i128) {
        for (place, cell) in (0..).zip(&row.cells) {
            match cell.glyph {
                Glyph::Letter(letter) => self.letters[letter] += sign * 10_i128.pow(place),
                Glyph::Digit(digit) => self.besides += sign * 10_i128.pow(place) * digit as i128,
            }
        }
    }

    fn with(&self, digits: &[usize]) -> i128 {
        let letters = self.letters.iter().zip(digits).map(|(worth, &digit)| worth * digit as i128);
        self.besides + letters.sum::<i128>()
    }
}

/// The left side less the right.
pub struct Balance {
    plain: Worth,
    products: Vec<Vec<Worth>>,
}

impl Balance {
    pub fn of(sum: &Sum) -> Self {
        let nothing = Worth { letters: vec![0; sum.letters.len()], besides: 0 };
        let mut balance = Self { plain: nothing.clone(), products: Vec::new() };
        let mut side = 1;
        for term in sum.rows.chunk_by(|_, next| next.sign == Sign::Op(Op::Multiply)) {
            if term[0].sign == Sign::Equals {
                side = -1;
            }
            let sign = if term[0].sign == Sign::Op(Op::Subtract) { -side } else { side };
            if let [row] = term {
                balance.plain.add(row, sign);
            } else {
                let mut factors = vec![nothing.clone(); term.len()];
                for (place, (factor, row)) in factors.iter_mut().zip(term).enumerate() {
                    factor.add(row, if place == 0 { sign } else { 1 });
                }
                balance.products.push(factors);
            }
        }
        balance
    }

    /// 0 if the sum is right.
    pub fn with(&self, digits: &[usize]) -> i128 {
        let product = |factors: &Vec<Worth>| {
            factors.iter().map(|factor| factor.with(digits)).product::<i128>()
        };
        self.plain.with(digits) + self.products.iter().map(product).sum::<i128>()
    }
}

/// A solution is a digit for each letter.
pub fn solutions(
    sum: &Sum,
    givens: &[Option<usize>],
    effort: &mut Effort,
) -> Result<Count<Vec<usize>>> {
    if sum.letters.len() > 10 {
        return Ok(Count::None);
    }
    let mut lowest_places = vec![u32::MAX; sum.letters.len()];
    for (place, cell) in sum.rows.iter().flat_map(|row| (0..).zip(&row.cells)) {
        if let Some(letter) = cell.letter() {
            lowest_places[letter] = lowest_places[letter].min(place);
        }
    }
    let mut order: Vec<Slot> = (0..sum.letters.len()).collect();
    order.sort_by_key(|&letter| lowest_places[letter]);
    let turn = |(turn, &letter): (usize, &Slot)| Turn {
        letter,
        digits: givens[letter].map_or(Bits::below(10), Bits::only)
            - Bits::of_mask(sum.leading.contains(letter).into()),
        settled: (turn > 0 && lowest_places[order[turn - 1]] < lowest_places[letter])
            .then(|| 10_i128.pow(lowest_places[letter])),
    };
    let turns: Vec<Turn> = order.iter().enumerate().map(turn).collect();
    let balance = Balance::of(sum);
    let cost = 4 * (1 + balance.products.iter().map(Vec::len).sum::<usize>());
    let mut search =
        Search { balance, cost, digits: vec![0; turns.len()], found: Count::None, effort };
    search.explore(&turns, Bits::NONE)?;
    Ok(search.found)
}

struct Turn {
    letter: Slot,
    digits: Bits,
    /// A power of ten, below which the earlier turns have fixed every place.
    settled: Option<i128>,
}

struct Search<'a> {
    balance: Balance,
    cost: usize,
    digits: Vec<usize>,
    found: Count<Vec<usize>>,
    effort: &'a mut Effort,
}

impl Search<'_> {
    fn explore(&mut self, turns: &[Turn], used: Bits) -> Result<()> {
        self.effort.spend(self.cost)?;
        let [turn, later @ ..] = turns else {
            if self.balance.with(&self.digits) == 0 {
                self.found.add(self.digits.clone());
            }
            return Ok(());
        };
        if turn.settled.is_none_or(|settled| self.balance.with(&self.digits) % settled == 0) {
            for digit in (turn.digits - used).iter() {
                if !self.found.is_many() {
                    self.digits[turn.letter] = digit;
                    self.explore(later, used | Bits::only(digit))?;
                }
            }
        }
        Ok(())
    }
}
