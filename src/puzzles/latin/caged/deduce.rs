//! The techniques that read a cage.

use super::{
    Cage, Caged,
    gaps::{Gaps, MOST_COMBINATIONS, MOST_GAPS},
};
use crate::{
    board::Squares,
    num::Op,
    puzzles::latin::{
        deduce::{Step, Take, offer},
        notes::{Effect, Notes},
    },
    reason::{Flow, NO_MORE, Technique},
};

pub const REMAINDER: Technique = Technique::plain("cage-remainder");
pub const ONLY_COMBINATION: Technique = Technique::plain("only-combination");
pub const HOUSE_TOTAL: Technique = Technique::hard("house-total");
pub const RULED_OUT: Technique = Technique::hard("combinations-ruled-out");

#[derive(Clone, Copy)]
pub enum CageWhy {
    Remainder { cage: usize },
    OnlyCombination { cage: usize },
    RuledOut { cage: usize },
    HouseTotal { house: usize },
}

impl Caged {
    /// A cage's last gap is what its target still needs. In a − or ÷ cage that may be either of two
    /// numbers.
    pub(super) fn remainder(&self, notes: &mut Notes, take: &mut impl Take<CageWhy>) -> Flow {
        self.each_with_gaps(1, notes, |notes, cage, gaps| {
            offer(notes, &REMAINDER, CageWhy::Remainder { cage }, gaps.last_effect(), take)
        })
    }

    /// Only one set of numbers makes what a cage still needs.
    pub(super) fn only_combination(
        &self,
        notes: &mut Notes,
        take: &mut impl Take<CageWhy>,
    ) -> Flow {
        for (cage, whole) in self.cages.iter().enumerate() {
            // The combinations rest on the cage's own numbers alone, so they change only with those.
            let count = self.gap_set(notes, cage).count();
            if count < 2 || count == usize::from(notes.barren_at[cage]) {
                continue;
            }
            let gain = |gaps: Gaps| gaps.gain(gaps.leaves(&gaps.choices, 1)?, notes);
            match Gaps::of(self, whole, notes).and_then(gain) {
                None => notes.barren_at[cage] = count as u8,
                effect => offer(
                    notes,
                    &ONLY_COMBINATION,
                    CageWhy::OnlyCombination { cage },
                    effect,
                    take,
                )?,
            }
        }
        NO_MORE
    }

    /// The board leaves a cage so few combinations that they can be listed and compared.
    pub(super) fn combinations_ruled_out(
        &self,
        notes: &mut Notes,
        take: &mut impl Take<CageWhy>,
    ) -> Flow {
        for count in 2..=MOST_GAPS {
            self.each_with_gaps(count, notes, |notes, cage, gaps| {
                let effect = gaps
                    .leaves(&gaps.open(notes), MOST_COMBINATIONS)
                    .and_then(|left| gaps.gain(left, notes));
                offer(notes, &RULED_OUT, CageWhy::RuledOut { cage }, effect, take)
            })?;
        }
        NO_MORE
    }

    /// Cages account for all of a house but one cell, or for all of it and one cell more.
    pub(super) fn house_total(&self, notes: &mut Notes, take: &mut impl Take<CageWhy>) -> Flow {
        for house in notes.square.houses() {
            if notes.gaps(house) > 1
                && let Some((cell, number)) = self.odd_cell(notes, house)
                && (1..=notes.square.size as i64).contains(&number)
            {
                let effect = Effect::fill(cell, number as usize - 1);
                take(notes, Step::of_clue(&HOUSE_TOTAL, CageWhy::HouseTotal { house }, effect))?;
            }
        }
        NO_MORE
    }

    /// The one gap by which a house and its adding cages differ, and its number.
    ///
    /// Take the cages that lie wholly inside the house from what it lacks. What is left belongs to
    /// its loose gaps, which must all be in one cage. If there is one such gap, that is its number.
    /// Otherwise their cage must have one gap outside the house, which makes up the cage's total.
    fn odd_cell(&self, notes: &Notes, house: usize) -> Option<(usize, i64)> {
        let square = notes.square;
        let mut in_whole_cages = Squares::NONE;
        // The cage that is not wholly inside, and one of its gaps in the house.
        let mut straddling: Option<(usize, Option<&Cage>)> = None;
        let mut loose_gaps = 0;
        for cell in (square.cell_sets[house] - notes.filled).iter() {
            let cage = self.cage_of(cell).filter(|cage| cage.op == Op::Add);
            let gaps = self.homes[cell].map_or(Squares::NONE, |cage| self.gap_set(notes, cage));
            match cage.filter(|_| square.cell_sets[house].covers(gaps)) {
                Some(_) => in_whole_cages |= gaps,
                None if straddling
                    .is_some_and(|(other, _)| self.homes[other] != self.homes[cell]) =>
                {
                    return None;
                }
                None => {
                    straddling = Some((cell, cage));
                    loose_gaps += 1;
                }
            }
        }
        let (inside, cage) = straddling?;
        // What the house lacks, less what the cages wholly inside it supply.
        let mut lacking: i64 = notes.missing(house).iter().map(|pick| pick as i64 + 1).sum();
        for (cage, &cells) in self.cages.iter().zip(&self.cell_sets) {
            if cells.meets(in_whole_cages) {
                lacking -= still_needs(notes, cage);
            }
        }
        if loose_gaps == 1 {
            return Some((inside, lacking));
        }
        let mut outside = gaps_of(notes, cage?).filter(|&gap| !square.holds(house, gap));
        let cell = outside.next()?;
        if outside.next().is_some() {
            return None;
        }
        Some((cell, still_needs(notes, cage?) - lacking))
    }

    fn gap_set(&self, notes: &Notes, cage: usize) -> Squares {
        self.cell_sets[cage] - notes.filled
    }

    fn each_with_gaps(
        &self,
        count: usize,
        notes: &mut Notes,
        mut visit: impl FnMut(&mut Notes, usize, &Gaps) -> Flow,
    ) -> Flow {
        for (number, cage) in self.cages.iter().enumerate() {
            if self.gap_set(notes, number).count() == count
                && let Some(gaps) = Gaps::of(self, cage, notes)
            {
                visit(notes, number, &gaps)?;
            }
        }
        NO_MORE
    }
}

pub fn gaps_of(notes: &Notes, cage: &Cage) -> impl Iterator<Item = usize> {
    cage.cells.iter().copied().filter(|&cell| notes.is_blank(cell))
}

pub fn picks_of(notes: &Notes, cage: &Cage) -> impl Iterator<Item = usize> {
    cage.cells.iter().filter_map(|&cell| notes.pick(cell))
}

/// What the gaps of an adding cage make.
pub fn still_needs(notes: &Notes, cage: &Cage) -> i64 {
    cage.target - picks_of(notes, cage).map(|pick| pick as i64 + 1).sum::<i64>()
}
