//! The Binary Puzzle's laws: each line is one of the allowed patterns, and no two are the same.

use super::{super::pictured, Takuzu};
use crate::{
    board::{Bits, Board, Part, Slot},
    engine::{PicturedRule, Rules, Surface},
    laws::{Breach, Count, Effort, Law, Laws},
    puzzles::shading::words::line_name,
    refusal::Result,
    text::text,
};

impl Rules for Takuzu {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let grid = self.grid;
        let mut breaches = Vec::new();
        let digits = |line| grid.line(line).map(|slot| board.pick(slot));
        for line in grid.lines() {
            let slots: Vec<Slot> = grid.line(line).collect();
            let name = line_name(grid, line).capitalised();
            for digit in 0..2 {
                let holds = |slot: &Slot| board.pick(*slot) == Some(digit);
                for three in slots.windows(3).filter(|three| three.iter().all(holds)) {
                    let text = text!("Three {digit}s cannot be together.", digit);
                    breaches.push(Breach::new(three.iter().copied().map(Part::Slot), text));
                }
                let held = slots.iter().copied().filter(holds);
                let half = slots.len() / 2;
                if held.clone().count() > half {
                    let text = text!(
                        "{name} has too many {digit}s. It should have {half}.",
                        name,
                        digit,
                        half
                    );
                    breaches.push(Breach::new(held.map(Part::Slot), text));
                }
            }
            if slots.iter().any(|&slot| board.pick(slot).is_none()) {
                continue;
            }
            let earlier = if line < grid.rows { 0..line } else { grid.rows..line };
            for other in earlier.filter(|&other| digits(line).eq(digits(other))) {
                let text =
                    text!("{name} is the same as {copy}.", name, copy = line_name(grid, other));
                breaches.push(Breach::new(
                    grid.line(line).chain(grid.line(other)).map(Part::Slot),
                    text,
                ));
            }
        }
        breaches
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let grid = self.grid;
        let digits = |line| grid.line(line).map(|slot| board.pick(slot));
        let is_met = |&line: &usize| {
            let bits = digits(line).try_fold(0, |bits, digit| Some(bits << 1 | digit? as u32));
            let mut alongside =
                if line < grid.rows { 0..grid.rows } else { grid.rows..grid.lines().end };
            bits.is_some_and(|bits| is_allowed(bits, grid.line(line).len()))
                && alongside.all(|other| other == line || digits(other).ne(digits(line)))
        };
        grid.lines().filter(is_met).map(|line| grid.line(line).map(Part::Slot).collect()).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(pictured::takuzu())
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let grid = self.grid;
        let directions = [
            (0..grid.rows, patterns(grid.cols)),
            (grid.rows..grid.lines().end, patterns(grid.rows)),
        ];
        let mut laws = Laws::new(vec![Bits::below(2); grid.area()]);
        for (lines, patterns) in &directions {
            for line in lines.clone() {
                laws.add((), OneOf { slots: grid.line(line).collect(), patterns });
            }
            let slots = lines.clone().flat_map(|line| grid.line(line)).collect();
            laws.add((), NoCopies { slots, length: grid.area() / lines.len() });
        }
        laws.count(&self.start(), effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(self.grid.rows_of(|slot| solution.pick(slot)))
    }
}

/// Every line that keeps the rules, with a bit for each digit.
fn patterns(length: usize) -> Vec<u32> {
    (0..1u32 << length).filter(|&bits| is_allowed(bits, length)).collect()
}

fn is_allowed(bits: u32, length: usize) -> bool {
    let ends_three = |last: usize| matches!((bits >> (last - 2)) & 0b111, 0 | 0b111);
    bits.count_ones() as usize * 2 == length && !(2..length).any(ends_three)
}

/// The places of a line that may hold 0, and those that may hold 1.
fn possible(slots: &[Slot], open: &[Bits]) -> [u32; 2] {
    [0, 1].map(|digit| {
        slots.iter().rfold(0, |bits, &slot| (bits << 1) | u32::from(open[slot].contains(digit)))
    })
}

/// The line is one of these patterns. A place keeps a digit only if some pattern that fits the
/// decided places has it there.
struct OneOf<'a> {
    slots: Vec<Slot>,
    patterns: &'a [u32],
}

impl Law for OneOf<'_> {
    fn slots(&self) -> &[Slot] {
        &self.slots
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        let [may_be_0, may_be_1] = possible(&self.slots, open);
        let decided = may_be_0 ^ may_be_1;
        let fitting = self.patterns.iter().filter(|&pattern| (pattern ^ may_be_1) & decided == 0);
        let (zeros, ones) =
            fitting.fold((0, 0), |(zeros, ones), pattern| (zeros | !pattern, ones | pattern));
        for (place, &slot) in self.slots.iter().enumerate() {
            open[slot] &=
                Bits::of_mask(u64::from(((zeros >> place) & 1) | (((ones >> place) & 1) << 1)));
        }
        ones != 0
    }

    fn cost(&self, _open: &[Bits]) -> usize {
        self.slots.len() + self.patterns.len() / 8
    }
}

/// No two of the lines, whose slots are listed one line after another, are the same.
struct NoCopies {
    slots: Vec<Slot>,
    length: usize,
}

impl Law for NoCopies {
    fn slots(&self) -> &[Slot] {
        &self.slots
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        let lines = self.slots.chunks(self.length).map(|line| possible(line, open));
        let mut finished: Vec<_> =
            lines.filter(|[may_be_0, may_be_1]| may_be_0 & may_be_1 == 0).collect();
        finished.sort_unstable();
        finished.windows(2).all(|pair| pair[0] != pair[1])
    }
}
