//! The techniques of Cross-Out Sums, each about one line.

use super::{CROSSED, KEPT, Sumplete, Sums};
use crate::{
    board::{Bits, Board},
    engine::Reasoning,
    puzzles::shading::lines::{ByLine, LineStep, Lines, TechniqueByLine},
    reason::{Deduction, Flow, Found, Technique, Words},
};

const TOO_BIG: Technique = Technique::plain("too-big");
const CANNOT_DO_WITHOUT: Technique = Technique::plain("cannot-do-without");
const ONLY_WAY: Technique = Technique::plain("only-way");
const ODD_AND_EVEN: Technique = Technique::hard("odd-and-even");
const EVERY_WAY: Technique = Technique::hard("every-way");
pub const TECHNIQUES: &[&Technique] =
    &[&TOO_BIG, &CANNOT_DO_WITHOUT, &ONLY_WAY, &ODD_AND_EVEN, &EVERY_WAY];

/// Among so few numbers, a child sees every way at a glance.
const FEW: usize = 3;
/// A reason lists the ways, so there is a limit to them and to the numbers in them.
const MOST_WAYS: usize = 3;
const MOST_TERMS: usize = 8;

#[derive(Clone, Copy)]
pub enum Why {
    Made,
    NeedsAll,
    TooBig,
    CannotDoWithout,
    OddAndEven,
    /// What all the ways to finish the line agree on.
    Combinations,
}

pub type Step = LineStep<Why>;

impl ByLine for Sums {
    type Why = Why;

    const PLAIN: &'static [TechniqueByLine<Self>] = &[
        (&TOO_BIG, Self::made),
        (&CANNOT_DO_WITHOUT, Self::needs_all),
        (&TOO_BIG, Self::too_big),
        (&ONLY_WAY, Self::only_way),
        (&CANNOT_DO_WITHOUT, Self::cannot_do_without),
    ];
    const HARD: &'static [TechniqueByLine<Self>] =
        &[(&ODD_AND_EVEN, Self::odd_and_even), (&EVERY_WAY, Self::every_way)];
}

impl Sums {
    /// What a line needs besides the numbers that are circled.
    pub fn needed(&self, lines: &Lines, line: usize) -> i64 {
        self.targets[line] - self.total(lines.slots(line, lines.holding(line, KEPT)))
    }

    /// Each set of open places that makes what the line needs.
    pub fn ways(&self, lines: &Lines, line: usize) -> impl Iterator<Item = Bits> {
        let open = lines.open(line);
        let needed = self.needed(lines, line);
        // Taking 1 and masking counts down through every subset of the open places.
        let sets = std::iter::successors(Some(open), move |set| {
            Some(Bits::of_mask(set.0.checked_sub(1)?) & open)
        });
        sets.filter(move |&set| self.total(lines.slots(line, set)) == needed)
    }

    /// The open places, each with its value.
    fn undecided(&self, lines: &Lines, line: usize) -> impl Iterator<Item = (usize, i64)> + Clone {
        let open = lines.open(line);
        open.iter().zip(lines.slots(line, open).map(|slot| self.values[slot]))
    }

    /// What the line needs, and how much of its open numbers it can spare.
    /// `None` unless they are all above 0, for only then does keeping more always make more.
    fn needed_and_spare(&self, lines: &Lines, line: usize) -> Option<(i64, i64)> {
        let left = self
            .undecided(lines, line)
            .try_fold(0, |sum, (_, value)| (value > 0).then_some(sum + value))?;
        let needed = self.needed(lines, line);
        Some((needed, left - needed))
    }

    /// A line that has made its target keeps nothing more.
    fn made(&self, lines: &Lines, line: usize) -> Option<Step> {
        let (0, _) = self.needed_and_spare(lines, line)? else { return None };
        Step::fill(line, lines.open(line), CROSSED, Why::Made)
    }

    /// A line with nothing to spare keeps all that is left.
    fn needs_all(&self, lines: &Lines, line: usize) -> Option<Step> {
        let (_, 0) = self.needed_and_spare(lines, line)? else { return None };
        Step::fill(line, lines.open(line), KEPT, Why::NeedsAll)
    }

    /// A number that is more than the line needs is crossed out.
    fn too_big(&self, lines: &Lines, line: usize) -> Option<Step> {
        let (needed, _) = self.needed_and_spare(lines, line)?;
        let too_big = self.undecided(lines, line).filter(|&(_, value)| value > needed);
        Step::fill(line, too_big.map(|(place, _)| place).collect(), CROSSED, Why::TooBig)
    }

    /// A number is kept if the rest fall short without it.
    fn cannot_do_without(&self, lines: &Lines, line: usize) -> Option<Step> {
        let (_, spare) = self.needed_and_spare(lines, line)?;
        let (place, _) = self
            .undecided(lines, line)
            .max_by_key(|&(_, value)| value)
            .filter(|&(_, value)| value > spare)?;
        Step::fill(line, Bits::only(place), KEPT, Why::CannotDoWithout)
    }

    /// A few numbers make what is needed in just one way.
    fn only_way(&self, lines: &Lines, line: usize) -> Option<Step> {
        let open = lines.open(line);
        if open.count() > FEW {
            return None;
        }
        let mut ways = self.ways(lines, line);
        let (Some(way), None) = (ways.next(), ways.next()) else { return None };
        Step::new(line, [open - way, way], Why::Combinations)
    }

    /// The only odd number is kept just when the line needs an odd amount.
    fn odd_and_even(&self, lines: &Lines, line: usize) -> Option<Step> {
        let odd: Bits = self
            .undecided(lines, line)
            .filter(|&(_, value)| value % 2 != 0)
            .map(|(place, _)| place)
            .collect();
        if odd.count() != 1 || self.parts != 1 {
            return None;
        }
        let pick = if self.needed(lines, line) % 2 == 0 { CROSSED } else { KEPT };
        Step::fill(line, odd, pick, Why::OddAndEven)
    }

    /// A number in every way is kept, and one in no way is crossed out.
    fn every_way(&self, lines: &Lines, line: usize) -> Option<Step> {
        let mut in_none = lines.open(line);
        let mut in_all = lines.open(line);
        let mut terms = 0;
        for (count, way) in (1..).zip(self.ways(lines, line)) {
            in_none -= way;
            in_all &= way;
            terms += way.count();
            if count > MOST_WAYS || terms > MOST_TERMS {
                return None;
            }
        }
        Step::new(line, [in_none, in_all], Why::Combinations)
    }
}

impl Reasoning for Sumplete {
    type Why = Step;

    fn deduce(&self, board: &Board, found: Found<Step>) -> Flow {
        self.sums.offer(&Lines::of(self.sums.grid, board), found)
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Step>) -> Words {
        super::explain::words(self, &Lines::of(self.sums.grid, board), &deduction.why)
    }
}
