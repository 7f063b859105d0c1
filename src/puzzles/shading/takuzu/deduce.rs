//! The Binary Puzzle's techniques, each a few operations on the bit sets of one line.

use super::{Takuzu, explain};
use crate::{
    board::{Bits, Board},
    engine::{Reasoning, Surface, Trail},
    puzzles::shading::lines::{ByLine, LineStep, Lines, TechniqueByLine},
    reason::{Deduction, Flow, Found, Technique, Words},
};

const PAIR: Technique = Technique::plain("pair");
const GAP: Technique = Technique::plain("gap");
const LINE_FULL: Technique = Technique::plain("line-full");
const LAST_ONE: Technique = Technique::hard("last-one");
const WOULD_COPY: Technique = Technique::hard("would-copy");
pub const TECHNIQUES: &[&Technique] = &[&PAIR, &GAP, &LINE_FULL, &LAST_ONE, &WOULD_COPY];

/// Why some places cannot hold a digit.
#[derive(Clone, Copy)]
pub enum Why {
    Pair(Bits),
    Gap(Bits),
    LineFull,
    /// The last of the digit is needed among these three places.
    LastOne(Bits),
    /// The last of the digit would make the same as this line.
    WouldCopy(usize),
}

pub type Step = LineStep<Why>;

/// The techniques need no clue but the digits on the grid.
pub struct Binary;

impl ByLine for Binary {
    type Why = Why;

    const PLAIN: &'static [TechniqueByLine<Self>] =
        &[(&PAIR, Self::pair), (&GAP, Self::gap), (&LINE_FULL, Self::line_full)];
    const HARD: &'static [TechniqueByLine<Self>] =
        &[(&LAST_ONE, Self::last_one), (&WOULD_COPY, Self::would_copy)];
}

impl Binary {
    /// Two alike side by side have the other digit at each end.
    fn pair(&self, lines: &Lines, line: usize) -> Option<Step> {
        let open = lines.open(line).0;
        (0..2).find_map(|digit| {
            let held = lines.holding(line, digit).0;
            // Each bit stands for the first place of a pair.
            let pairs = held & (held >> 1);
            let has_open_end = (open << 1) | (open >> 2);
            let pair = 0b11 << Bits::of_mask(pairs & has_open_end).first()?;
            let ends = Bits::of_mask(((pair << 1) | (pair >> 1)) & open);
            Step::fill(line, ends, 1 - digit, Why::Pair(Bits::of_mask(pair)))
        })
    }

    /// A gap between two alike holds the other digit.
    fn gap(&self, lines: &Lines, line: usize) -> Option<Step> {
        (0..2).find_map(|digit| {
            let held = lines.holding(line, digit).0;
            let gap = (Bits::of_mask((held << 1) & (held >> 1)) & lines.open(line)).first()?;
            Step::fill(
                line,
                Bits::only(gap),
                1 - digit,
                Why::Gap(Bits::of_mask(0b101 << (gap - 1))),
            )
        })
    }

    /// A line with all it needs of one digit is finished with the other.
    fn line_full(&self, lines: &Lines, line: usize) -> Option<Step> {
        let digit = (0..2).find(|&digit| lacks(lines, line, digit, 0))?;
        Step::fill(line, lines.open(line), 1 - digit, Why::LineFull)
    }

    /// Any three places together hold both digits, so the last of a digit cannot go elsewhere.
    fn last_one(&self, lines: &Lines, line: usize) -> Option<Step> {
        (0..2).filter(|&digit| lacks(lines, line, digit, 1)).find_map(|digit| {
            let threes = (0..lines.length(line).saturating_sub(2))
                .map(|first| Bits::of_mask(0b111 << first));
            let without = threes.filter(|&three| (three & lines.holding(line, digit)).is_empty());
            let three = without.min_by_key(|&three| (three & lines.open(line)).count())?;
            Step::fill(line, lines.open(line) - three, 1 - digit, Why::LastOne(three))
        })
    }

    /// The last of a digit cannot go where it would make a copy of a finished line.
    fn would_copy(&self, lines: &Lines, line: usize) -> Option<Step> {
        (0..2).filter(|&digit| lacks(lines, line, digit, 1)).find_map(|digit| {
            lines.alongside(line).filter(|&other| lines.open(other).is_empty()).find_map(|other| {
                let place = (lines.holding(other, digit) - lines.holding(line, digit)).single()?;
                Step::fill(
                    line,
                    Bits::only(place) & lines.open(line),
                    1 - digit,
                    Why::WouldCopy(other),
                )
            })
        })
    }
}

fn lacks(lines: &Lines, line: usize, digit: usize, so_many: usize) -> bool {
    lines.holding(line, digit).count() + so_many == lines.length(line) / 2
}

impl Reasoning for Takuzu {
    type Why = Step;

    fn deduce(&self, board: &Board, found: Found<Step>) -> Flow {
        Binary.offer(&Lines::of(self.grid, board), found)
    }

    fn trail(&self, _is_finished: impl Fn(&Board) -> bool) -> Trail {
        Binary.follow(Lines::of(self.grid, &self.start()))
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Step>) -> Words {
        explain::words(&Lines::of(self.grid, board), &deduction.why)
    }
}
