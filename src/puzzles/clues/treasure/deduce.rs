//! The techniques: following one clue from what is already on the map.

use super::{Clue, Treasure};
use crate::{
    board::Board,
    engine::Reasoning,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub static PLOT: Technique = Technique::plain("plot");
pub static TRANSLATE: Technique = Technique::plain("translate");
pub static READ_PAIR: Technique = Technique::plain("read-pair");
pub static WORK_BACK: Technique = Technique::hard("work-back");
pub static REFLECT: Technique = Technique::hard("reflect");
pub static FOURTH_CORNER: Technique = Technique::hard("fourth-corner");
pub static SHARED_COORDINATES: Technique = Technique::hard("shared-coordinates");
pub static ONE_COORDINATE: Technique = Technique::hard("one-coordinate");

/// Those that place a landmark by one clue, the easiest first.
const BY_ONE_CLUE: [&Technique; 5] = [&PLOT, &TRANSLATE, &WORK_BACK, &REFLECT, &FOURTH_CORNER];
pub const TECHNIQUES: &[&Technique] = &[
    &PLOT,
    &TRANSLATE,
    &WORK_BACK,
    &REFLECT,
    &FOURTH_CORNER,
    &SHARED_COORDINATES,
    &ONE_COORDINATE,
    &READ_PAIR,
];

/// Each holds the landmark, and clues by their place in the list.
#[derive(Clone, Copy)]
pub enum Why {
    Follow { landmark: usize, clue: usize },
    Shared { landmark: usize, clues: [usize; 2] },
    Half { landmark: usize, clue: usize, axis: usize },
    Read { landmark: usize },
}

impl Reasoning for Treasure {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        for landmark in self.landmarks() {
            let Some(spot) = self.spot_of(board, landmark) else { continue };
            let edits = self.writing(board, landmark, spot);
            if !edits.is_empty() {
                found(Deduction { technique: &READ_PAIR, edits, why: Why::Read { landmark } })?;
            }
        }
        // Each clue, with each of its landmarks that is not on the map yet.
        let mut leads = Vec::new();
        for (number, clue) in self.clues.iter().enumerate() {
            for landmark in clue.landmarks() {
                if self.spot_of(board, landmark).is_none() {
                    leads.push((number, landmark));
                }
            }
        }
        let by_clues = |landmark, clues: [usize; 2]| {
            let [x, y] =
                [0, 1].map(|axis| self.follow(board, self.clues[clues[axis]], landmark, axis));
            let spot = [x?, y?];
            Some([self.placing(landmark, spot)?, self.writing(board, landmark, spot)].concat())
        };
        for technique in BY_ONE_CLUE {
            for &(clue, landmark) in &leads {
                if technique_for(self.clues[clue], landmark) == technique
                    && let Some(edits) = by_clues(landmark, [clue; 2])
                {
                    found(Deduction { technique, edits, why: Why::Follow { landmark, clue } })?;
                }
            }
        }
        let sharing =
            || leads.iter().filter(|&&(clue, _)| matches!(self.clues[clue], Clue::Same { .. }));
        for &(across, landmark) in sharing() {
            for clues in sharing().filter(|lead| lead.1 == landmark).map(|&(up, _)| [across, up]) {
                if let Some(edits) = by_clues(landmark, clues) {
                    found(Deduction {
                        technique: &SHARED_COORDINATES,
                        edits,
                        why: Why::Shared { landmark, clues },
                    })?;
                }
            }
        }
        for (&(clue, landmark), axis) in leads.iter().flat_map(|lead| [(lead, 0), (lead, 1)]) {
            if self.coordinate(board, landmark, axis).is_none()
                && let Some(coordinate) = self.follow(board, self.clues[clue], landmark, axis)
                && let Some(edit) = self.setting(landmark, axis, coordinate)
            {
                let why = Why::Half { landmark, clue, axis };
                found(Deduction { technique: &ONE_COORDINATE, edits: vec![edit], why })?;
            }
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        self.words(board, deduction).unwrap_or_default()
    }
}

impl Treasure {
    /// One coordinate of one of the clue's landmarks, if the board has enough of the others.
    fn follow(&self, board: &Board, clue: Clue, landmark: usize, along: usize) -> Option<i64> {
        let known = |other| self.coordinate(board, other, along);
        let partner = |one, other| known(if one == landmark { other } else { one });
        match clue {
            Clue::At { spot, .. } => Some(spot[along]),
            Clue::Move { what, from, by } if what == landmark => Some(known(from)? + by[along]),
            Clue::Move { what, by, .. } => Some(known(what)? - by[along]),
            Clue::Mirror { what, of, axis, line } if axis == along => {
                Some(line + (line - partner(what, of)?))
            }
            Clue::Mirror { what, of, .. } => partner(what, of),
            Clue::Same { what, with, axis } if axis == along => partner(what, with),
            Clue::Same { .. } => None,
            Clue::Corners(corners) => {
                let [next, opposite, last] = other_corners(corners, landmark).map(known);
                Some(last? + (next? - opposite?))
            }
        }
    }
}

/// Going round from the corner after this one.
pub fn other_corners(corners: [usize; 4], landmark: usize) -> [usize; 3] {
    let place = corners.iter().position(|&corner| corner == landmark).unwrap_or(0);
    [1, 2, 3].map(|further| corners[(place + further) % 4])
}

fn technique_for(clue: Clue, landmark: usize) -> &'static Technique {
    match clue {
        Clue::At { .. } => &PLOT,
        Clue::Move { what, .. } if what == landmark => &TRANSLATE,
        Clue::Move { .. } => &WORK_BACK,
        Clue::Mirror { .. } => &REFLECT,
        Clue::Corners(_) => &FOURTH_CORNER,
        Clue::Same { .. } => &SHARED_COORDINATES,
    }
}
