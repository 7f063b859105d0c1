//! The techniques of Domino Sums: work out a half, or find the one domino that suits a place.

use super::Dominoes;
use crate::{
    board::{Board, Edit, Slot},
    engine::Reasoning,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub const LAST_IN_LINE: &Technique = &Technique::plain("last-in-line");
pub const ALREADY_MADE: &Technique = &Technique::plain("already-made");
pub const ONLY_DOMINO: &Technique = &Technique::plain("only-domino");
pub const EXTREMES: &Technique = &Technique::hard("extremes");
pub const ONLY_FIT: &Technique = &Technique::hard("only-fit");
pub const TIGHT_FIT: &Technique = &Technique::hard("tight-fit");
pub const TECHNIQUES: &[&Technique] =
    &[LAST_IN_LINE, ALREADY_MADE, ONLY_DOMINO, EXTREMES, ONLY_FIT, TIGHT_FIT];

pub enum Why {
    LastInLine(usize),
    AlreadyMade(usize),
    /// This total needs the most pips that there are on every blank half, or the fewest.
    Extremes {
        sum: usize,
        most: bool,
    },
    /// Only one spare domino, one way round, meets these needs. With none, it is a last double.
    Fits {
        place: usize,
        pips: [usize; 2],
        needs: Vec<Need>,
    },
}

/// What is known of the domino in a place. `side` is 0 for its left or top half.
#[derive(Clone, Copy)]
pub enum Need {
    Has { side: usize, pips: i64 },
    AddsTo { sum: usize, pips: i64 },
    AtLeast(Limit),
    AtMost(Limit),
}

/// What a total leaves for one half if its `others` blank halves each have the tray's `extreme`.
#[derive(Clone, Copy)]
pub struct Limit {
    pub sum: usize,
    pub side: usize,
    pub pips: i64,
    pub extreme: i64,
    pub others: i64,
}

impl Need {
    /// How many unknown halves a pupil must hold in mind to see it.
    fn others(self) -> i64 {
        match self {
            Self::AtLeast(limit) | Self::AtMost(limit) => limit.others,
            _ => 0,
        }
    }

    fn is_met(self, domino: [usize; 2]) -> bool {
        let domino = domino.map(|pips| pips as i64);
        match self {
            Self::Has { side, pips } => domino[side] == pips,
            Self::AddsTo { pips, .. } => domino[0] + domino[1] == pips,
            Self::AtLeast(Limit { side, pips, .. }) => domino[side] >= pips,
            Self::AtMost(Limit { side, pips, .. }) => domino[side] <= pips,
        }
    }
}

/// The spare dominoes, each way round, and the fewest and most pips on any half of them.
struct SpareDominoes {
    ways: Vec<[usize; 2]>,
    fewest: i64,
    most: i64,
}

impl Reasoning for Dominoes {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        self.finish_sums(board, found)?;
        let Some(tray) = self.tray(board) else { return NO_MORE };
        for place in self.open_places(board) {
            let needs = Vec::from_iter(self.known_half(board, place));
            self.fit(board, &tray, place, ONLY_DOMINO, &needs, found)?;
        }
        self.extremes(board, &tray, found)?;
        self.hard_fits(board, &tray, found)
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        self.words(board, &deduction.why)
    }
}

impl Dominoes {
    fn open_places(&self, board: &Board) -> impl Iterator<Item = usize> {
        self.places().filter(|&place| self.lying_in(board, place).is_none())
    }

    /// The steps that need no look at the tray.
    fn finish_sums(&self, board: &Board, found: Found<Why>) -> Flow {
        let mut ready: Vec<_> = self
            .sums
            .iter()
            .enumerate()
            .filter(|(_, sum)| sum.blanks(board).count() == 1)
            .collect();
        ready.sort_by_key(|(_, sum)| sum.halves.len());
        for (number, sum) in ready {
            if let Ok(pips) = usize::try_from(sum.needed(board)) {
                let edits = sum.blanks(board).map(|half| Edit::pick(half, pips)).collect();
                found(Deduction { technique: LAST_IN_LINE, edits, why: Why::LastInLine(number) })?;
            }
        }
        for (number, sum) in self.sums.iter().enumerate() {
            if sum.blanks(board).count() > 1 && sum.so_far(board) == sum.total {
                let edits = sum.blanks(board).map(|half| Edit::pick(half, 0)).collect();
                found(Deduction { technique: ALREADY_MADE, edits, why: Why::AlreadyMade(number) })?;
            }
        }
        NO_MORE
    }

    /// Holds the tray against one need of a place, and then against two. A fit is tight, and comes
    /// last, when its needs rest on more than one unknown half elsewhere.
    fn hard_fits(&self, board: &Board, tray: &SpareDominoes, found: Found<Why>) -> Flow {
        let needs: Vec<(usize, Vec<Need>)> =
            self.open_places(board).map(|place| (place, self.needs(board, tray, place))).collect();
        for technique in [ONLY_FIT, TIGHT_FIT] {
            let mut offer = |place: usize, needs: &[Need]| {
                let is_tight = needs.iter().map(|need| need.others()).sum::<i64>() > 1;
                if is_tight != (technique == TIGHT_FIT) {
                    return NO_MORE;
                }
                self.fit(board, tray, place, technique, needs, found)
            };
            for (place, needs) in &needs {
                for &need in needs.iter().filter(|need| !matches!(need, Need::Has { .. })) {
                    offer(*place, &[need])?;
                }
            }
            for (place, needs) in &needs {
                for (later, &second) in needs.iter().enumerate() {
                    for &first in &needs[..later] {
                        offer(*place, &[first, second])?;
                    }
                }
            }
        }
        NO_MORE
    }

    fn tray(&self, board: &Board) -> Option<SpareDominoes> {
        let faces = self.spare(board).picks.iter().map(|pick| self.cards.faces[pick]);
        let mut ways: Vec<[usize; 2]> =
            faces.flat_map(|[low, high]| [[low, high], [high, low]]).collect();
        ways.dedup();
        let pips = || ways.iter().map(|way| way[0] as i64);
        Some(SpareDominoes { fewest: pips().min()?, most: pips().max()?, ways })
    }

    fn known_half(&self, board: &Board, place: usize) -> Option<Need> {
        let halves = self.halves(place);
        (0..2).find_map(|side| Some(Need::Has { side, pips: board.pick(halves[side])? as i64 }))
    }

    fn extremes(&self, board: &Board, tray: &SpareDominoes, found: Found<Why>) -> Flow {
        for (number, sum) in self.sums.iter().enumerate() {
            let blanks = sum.blanks(board).count() as i64;
            let needed = sum.needed(board);
            if let Some(pips) = [tray.most, tray.fewest]
                .into_iter()
                .find(|&pips| blanks > 1 && pips > 0 && pips * blanks == needed)
            {
                let edits = sum.blanks(board).map(|half| Edit::pick(half, pips as usize)).collect();
                found(Deduction {
                    technique: EXTREMES,
                    edits,
                    why: Why::Extremes { sum: number, most: pips == tray.most },
                })?;
            }
        }
        NO_MORE
    }

    /// All that the place's own half and its totals say of it, the plainest first.
    fn needs(&self, board: &Board, tray: &SpareDominoes, place: usize) -> Vec<Need> {
        let halves = self.halves(place);
        let mut needs = Vec::from_iter(self.known_half(board, place));
        let mut limits = Vec::new();
        for (number, sum) in self.sums.iter().enumerate() {
            let sides = (0..2)
                .filter(|&side| board.is_blank(halves[side]) && sum.halves.contains(&halves[side]));
            let others = sum.blanks(board).count() as i64 - 1;
            let needed = sum.needed(board);
            if others == 0 {
                continue;
            }
            if others == 1 && sides.clone().count() == 2 {
                needs.push(Need::AddsTo { sum: number, pips: needed });
                continue;
            }
            for side in sides {
                let [least, most] = [tray.most, tray.fewest].map(|extreme| Limit {
                    sum: number,
                    side,
                    pips: needed - others * extreme,
                    extreme,
                    others,
                });
                if least.pips > tray.fewest {
                    limits.push(Need::AtLeast(least));
                }
                if most.pips < tray.most {
                    limits.push(Need::AtMost(most));
                }
            }
        }
        needs.extend(limits);
        needs
    }

    fn fit(
        &self,
        board: &Board,
        tray: &SpareDominoes,
        place: usize,
        technique: &'static Technique,
        needs: &[Need],
        found: Found<Why>,
    ) -> Flow {
        let mut fitting =
            tray.ways.iter().filter(|&&way| needs.iter().all(|need| need.is_met(way)));
        let (Some(&pips), None) = (fitting.next(), fitting.next()) else { return NO_MORE };
        let lay =
            |(half, pips): (Slot, usize)| board.is_blank(half).then(|| Edit::pick(half, pips));
        let edits = self.halves(place).into_iter().zip(pips).filter_map(lay).collect();
        found(Deduction { technique, edits, why: Why::Fits { place, pips, needs: needs.to_vec() } })
    }
}
