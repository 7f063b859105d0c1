//! The techniques of Number Codes. Each step looks at one column, and finds a letter or a carry.
//!
//! A column with one unknown letter is tried with all ten digits, and with each carry that could
//! come in. Where no column gives a letter, a carry may still be certain: a doubled letter is even,
//! so the last digit shows whether 1 came in, and a column's least and greatest totals may pass on
//! the same carry.

use super::{
    Alphametic, explain,
    working::{Filling, Working},
};
use crate::{
    board::{Bits, Board, Edit, Slot, Source},
    engine::Reasoning,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub const ONE_COLUMN: Technique = Technique::plain("one-column");
pub const UNKNOWN_CARRY: Technique = Technique::hard("unknown-carry");
pub const DIGIT_TAKEN: Technique = Technique::hard("digit-taken");
pub const ODD_AND_EVEN: Technique = Technique::hard("odd-and-even");
pub const TECHNIQUES: &[&Technique] = &[&ONE_COLUMN, &UNKNOWN_CARRY, &DIGIT_TAKEN, &ODD_AND_EVEN];

/// More digits than this are too many to rule out in one step.
const MOST_OPTIONS: usize = 3;

#[derive(Clone, Copy)]
pub struct Why {
    pub place: usize,
    pub finding: Finding,
}

#[derive(Clone, Copy)]
pub enum Finding {
    Letter(Slot, Filling),
    /// Only one digit gives the carry that the column passes on, whatever letter it ends in.
    Size(Slot, usize),
    /// The column's digits are all there, so they show what was carried into it.
    CarryIn(Filling),
    /// The column is odd or even without its carry, which settles that carry.
    Parity(usize),
    /// The column passes on the same carry, whatever its letters are.
    CarryOut(usize),
}

type Step = Deduction<Why>;

impl Reasoning for Alphametic {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let digits = self.digits(board);
        let workings = self.workings(board, &digits);
        // Hard steps wait here with a rank, and the lowest is offered first.
        let mut hard = Vec::new();
        for step in workings.iter().filter_map(|working| self.letter(board, working)) {
            if step.technique.hard { hard.push((1, step)) } else { found(step)? }
        }
        // A carry is worth finding when it leads to a letter.
        let carries = workings
            .iter()
            .flat_map(|working| [self.carry_in(board, working), self.carry_out(board, working)]);
        for step in carries.flatten() {
            let rank = match self.leads_to(board, &step) {
                Some(next) if !next.hard && step.technique == &ODD_AND_EVEN => 0,
                Some(next) => 2 + usize::from(next.hard),
                None => 4,
            };
            hard.push((rank, step));
        }
        hard.sort_by_key(|&(rank, _)| rank);
        for (_, step) in hard {
            found(step)?;
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Step) -> Words {
        let (digits, Why { place, finding }) = (self.digits(board), deduction.why);
        explain::words(self, &self.workings(board, &digits)[place], finding)
    }
}

impl Alphametic {
    /// A column with one unknown letter leaves it few digits, and the rules may leave just one.
    fn letter(&self, board: &Board, working: &Working) -> Option<Step> {
        let Some(letter) = working.unknowns.single() else {
            return self.letter_by_size(board, working);
        };
        let options = working.options();
        if options.count() > MOST_OPTIONS {
            return None;
        }
        let allowed = options - Bits::of_mask(self.sum.leading.contains(letter).into());
        let taken: Bits = working.digits.iter().flatten().copied().collect();
        let filling = working.filling((allowed - taken).single()?)?;
        let technique = match (allowed.count(), working.carry_in) {
            (1, Some(_)) => &ONE_COLUMN,
            (1, None) => &UNKNOWN_CARRY,
            _ => &DIGIT_TAKEN,
        };
        Some(self.step(board, working, technique, Finding::Letter(letter, filling)))
    }

    fn letter_by_size(&self, board: &Board, working: &Working) -> Option<Step> {
        let carry_out = working.carry_out?;
        let last_letter = working.column.last_digit.letter()?;
        if working.column.copies(last_letter) != 1 {
            return None;
        }
        let letter = (working.unknowns - Bits::only(last_letter)).single()?;
        let fits = |&digit: &usize| {
            working.carries_in().any(|carry| (working.total(digit) + carry) / 10 == carry_out)
        };
        let digit = (0..10).filter(fits).collect::<Bits>().single()?;
        Some(self.step(board, working, &UNKNOWN_CARRY, Finding::Size(letter, digit)))
    }

    fn carry_in(&self, board: &Board, working: &Working) -> Option<Step> {
        if working.carry_in.is_some() {
            return None;
        }
        let ending = working.ending()?;
        if working.unknowns.is_empty() {
            Some(self.step(board, working, &UNKNOWN_CARRY, Finding::CarryIn(working.filling(0)?)))
        } else if working.is_doubled() && working.column.most_carried == 1 {
            let carry = (working.total(0) + ending) % 2;
            Some(self.step(board, working, &ODD_AND_EVEN, Finding::Parity(carry)))
        } else {
            None
        }
    }

    fn carry_out(&self, board: &Board, working: &Working) -> Option<Step> {
        if working.carry_out.is_some() || working.unknowns.is_empty() && working.carry_in.is_none()
        {
            return None;
        }
        let ending = working.ending();
        let totals =
            working.reach().filter(|total| ending.is_none_or(|ending| total % 10 == ending));
        let carry = totals.map(|total| total / 10).collect::<Bits>().single()?;
        Some(self.step(board, working, &UNKNOWN_CARRY, Finding::CarryOut(carry)))
    }

    /// The easiest technique that finds a letter either side of the carries that this step writes.
    fn leads_to(&self, board: &Board, step: &Step) -> Option<&'static Technique> {
        let mut after = board.clone();
        let digits = self.digits(board);
        after.apply(&step.edits, Source::Shown);
        let workings = self.workings(&after, &digits);
        let near = workings.iter().filter(|working| working.place.abs_diff(step.why.place) <= 1);
        near.filter_map(|working| Some(self.letter(&after, working)?.technique))
            .min_by_key(|technique| technique.hard)
    }

    /// Writes what was found, and the carries that come with it.
    fn step(
        &self,
        board: &Board,
        working: &Working,
        technique: &'static Technique,
        finding: Finding,
    ) -> Step {
        let (letter, carry_in, carry_out) = match finding {
            Finding::Letter(letter, filling) => {
                (Some((letter, filling.digit)), Some(filling.carry_in), Some(filling.carry_out))
            }
            Finding::Size(letter, digit) => (Some((letter, digit)), None, working.carry_out),
            Finding::CarryIn(filling) => (None, Some(filling.carry_in), Some(filling.carry_out)),
            Finding::Parity(carry) => (None, Some(carry), None),
            Finding::CarryOut(carry) => (None, None, Some(carry)),
        };
        let place = working.place;
        let entries = [
            letter,
            self.carry_slot(place).zip(carry_in),
            self.carry_slot(place + 1).zip(carry_out),
        ];
        let blanks = entries.into_iter().flatten().filter(|&(slot, _)| board.is_blank(slot));
        let edits = blanks.map(|(slot, digit)| Edit::pick(slot, digit)).collect();
        Deduction { technique, edits, why: Why { place, finding } }
    }
}
