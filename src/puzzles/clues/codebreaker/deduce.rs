//! The techniques: crossing off by one clue, and pairing up what is left of two rows.

use super::Codebreaker;
use crate::{
    board::{Bits, Board},
    engine::Reasoning,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub static APPLY_CLUE: Technique = Technique::plain("apply-clue");
pub static ONLY_PAIR: Technique = Technique::hard("only-pair");
pub static NO_PARTNER: Technique = Technique::hard("no-partner");

pub const TECHNIQUES: &[&Technique] = &[&APPLY_CLUE, &ONLY_PAIR, &NO_PARTNER];

#[derive(Clone, Copy)]
pub enum Why {
    Clue {
        clue: usize,
        row: usize,
        kept: Bits,
    },
    Pair {
        link: usize,
        picks: [usize; 2],
    },
    /// `end` is 0 for the link's first row and 1 for its second.
    Partner {
        link: usize,
        end: usize,
        kept: Bits,
    },
}

impl Reasoning for Codebreaker {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let narrowing = |row, kept: Bits| {
            (!kept.is_empty() && kept != self.left(board, row)).then(|| self.leaving(row, kept))
        };
        for (row, numbers) in self.data.rows.iter().enumerate() {
            for (clue, about) in self.data.clues.iter().enumerate() {
                if !about.rows.contains(&row) {
                    continue;
                }
                let fits = |&pick: &usize| about.property.holds(numbers[pick]);
                let kept = self.left(board, row).iter().filter(fits).collect();
                if let Some(edit) = narrowing(row, kept) {
                    found(Deduction {
                        technique: &APPLY_CLUE,
                        edits: vec![edit],
                        why: Why::Clue { clue, row, kept },
                    })?;
                }
            }
        }
        let pairings: Vec<_> =
            (0..self.data.links.len()).map(|link| self.pairs(board, link)).collect();
        for (link, pairs) in pairings.iter().enumerate() {
            let &[picks] = &pairs[..] else { continue };
            let rows = self.data.links[link].rows;
            let edits: Vec<_> =
                (0..2).filter_map(|end| narrowing(rows[end], Bits::only(picks[end]))).collect();
            if !edits.is_empty() {
                found(Deduction { technique: &ONLY_PAIR, edits, why: Why::Pair { link, picks } })?;
            }
        }
        for (link, pairs) in pairings.iter().enumerate() {
            for (end, row) in self.data.links[link].rows.into_iter().enumerate() {
                let kept = pairs.iter().map(|pair| pair[end]).collect();
                if let Some(edit) = narrowing(row, kept) {
                    found(Deduction {
                        technique: &NO_PARTNER,
                        edits: vec![edit],
                        why: Why::Partner { link, end, kept },
                    })?;
                }
            }
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        match deduction.why {
            Why::Clue { clue, row, kept } => self.applying(board, clue, row, kept),
            Why::Pair { link, picks } => self.pairing(board, link, picks),
            Why::Partner { link, end, kept } => self.partnering(board, link, end, kept),
        }
    }
}

impl Codebreaker {
    /// The picks, one from what is left of each row, that fit the link.
    fn pairs(&self, board: &Board, link: usize) -> Vec<[usize; 2]> {
        let link = self.data.links[link];
        let [firsts, seconds] = link.rows.map(|row| self.left(board, row));
        let pairs =
            firsts.iter().flat_map(|first| seconds.iter().map(move |second| [first, second]));
        pairs
            .filter(|picks| {
                link.relation.holds([0, 1].map(|end| self.data.rows[link.rows[end]][picks[end]]))
            })
            .collect()
    }
}
