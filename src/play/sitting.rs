//! One go at a puzzle while it lasts: the time and help that it has taken, and how its moves are
//! judged. It is saved with the board, so closing the program forgets none of it.

use serde::{Deserialize, Serialize};

use super::{Act, Answered, Deed, Help};
use crate::{
    board::{Board, Edit, Slot, Source},
    engine::Proof,
    reason::Claim,
};

/// A longer wait between two presses is a break, and counts as only this many seconds.
const LONGEST_THOUGHT: f64 = 180.0;

/// An entry that stands this many seconds was meant, though a second tap then changes it.
const LONGEST_PASSING: f64 = 2.0;

/// When a press was made, in seconds on the window's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub now: f64,
    /// When the puzzle last came into view.
    pub shown_since: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sitting {
    pub id: u64,
    /// Stands for whoever the go is recorded for, once it is.
    owner: Option<u64>,
    /// Each is counted once, however many times the button was pressed for it.
    pub hints: u32,
    pub saw_answers: bool,
    pub seconds: f64,
    /// As they were when it was first solved.
    pub stars: Option<u8>,
    pub is_skipped: bool,
    /// How many presses have changed something that is recorded.
    pub turns: u32,
    /// What the last move answered, if a second tap would change it: a tick on its way to a cross.
    pub passing: Vec<Answered>,
    passing_edits: Vec<Edit>,
    passing_since: f64,
    /// The wrong entries that have been counted, so that what follows from them is not.
    blamed: Vec<Edit>,
    /// Kept only for a go that is to be handed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deeds: Option<Vec<Deed>>,
    #[serde(skip)]
    pressed_at: Option<f64>,
}

impl Default for Sitting {
    fn default() -> Self {
        Self {
            id: rand::random(),
            owner: None,
            hints: 0,
            saw_answers: false,
            seconds: 0.0,
            stars: None,
            is_skipped: false,
            turns: 0,
            passing: Vec::new(),
            passing_edits: Vec::new(),
            passing_since: 0.0,
            blamed: Vec::new(),
            deeds: None,
            pressed_at: None,
        }
    }
}

impl Sitting {
    /// Whoever carries on with a board that others began has a go of their own.
    pub fn hand_to(&mut self, owner: u64) {
        if self.owner.is_some_and(|earlier| earlier != owner) {
            self.start_again();
        }
        self.owner = Some(owner);
    }

    /// A new go on the board as it stands, which has had the same help.
    pub fn start_again(&mut self) {
        *self = Self {
            hints: self.hints,
            saw_answers: self.saw_answers,
            stars: self.stars,
            blamed: std::mem::take(&mut self.blamed),
            ..Self::default()
        };
    }

    /// Before any passing answer is settled, since even a pencil mark settles one.
    pub(super) fn note_deed(&mut self, act: Act) {
        let is_idle = self.stars.is_some() || act.changes_nothing() && self.passing.is_empty();
        if let Some(deeds) = self.deeds.as_mut().filter(|_| !is_idle) {
            deeds.push(Deed { tenths: (self.seconds * 10.0).round() as u32, act });
        }
    }

    pub(super) fn note_time(&mut self, Moment { now, shown_since }: Moment) {
        let since = self.pressed_at.replace(now).unwrap_or(shown_since).max(shown_since);
        self.seconds += (now - since).clamp(0.0, LONGEST_THOUGHT);
    }

    /// What a move answers for good. An answer that a second tap may change waits in `passing`.
    pub(super) fn judge(
        &mut self,
        proof: &Proof,
        board: &Board,
        edits: &[Edit],
        help: Help,
    ) -> Vec<Answered> {
        let written = || edits.iter().filter(|edit| edit.value.is_some());
        let mut claims: Vec<Claim> = Vec::new();
        for claim in written().flat_map(|edit| proof.rules.claims(board, edit.slot)) {
            if !claims.contains(&claim) {
                claims.push(claim);
            }
        }
        claims.retain(|claim| claim.answer.is_right() || self.blame(proof, board, claim));
        let answered = Vec::from_iter(claims.into_iter().map(|claim| Answered::of(claim, help)));
        if written().any(|edit| changes_with_a_tap(proof, board, edit.slot)) {
            self.passing = answered;
            self.passing_since = self.seconds;
            self.passing_edits = written().copied().collect();
            return Vec::new();
        }
        answered
    }

    /// The passing answers, if the pupil has left them standing. Otherwise they were never meant.
    pub(super) fn settle(&mut self, board: &Board) -> Vec<Answered> {
        let edits = std::mem::take(&mut self.passing_edits);
        let passing = std::mem::take(&mut self.passing);
        let has_stood = self.seconds - self.passing_since >= LONGEST_PASSING;
        if has_stood || edits.iter().all(|edit| board.value(edit.slot) == edit.value) {
            return passing;
        }
        self.blamed.retain(|blamed| !edits.contains(blamed));
        Vec::new()
    }

    /// False if a wrong claim rests on no wrong entry that has not been counted already.
    fn blame(&mut self, proof: &Proof, board: &Board, claim: &Claim) -> bool {
        let before = self.blamed.len();
        for &slot in &claim.entries {
            let entry = Edit::set(slot, board.value(slot));
            if entry.value.is_some() && proof.is_wrong(board, slot) && !self.blamed.contains(&entry)
            {
                self.blamed.push(entry);
            }
        }
        self.blamed.len() > before
    }

    /// Three with no help, two with hints that filled nothing in, one if most of it is their own.
    pub fn stars_for(&self, board: &Board) -> u8 {
        let written_by = |source| {
            board
                .slots()
                .filter(|&slot| !board.is_blank(slot) && board.cell(slot).source == source)
                .count()
        };
        if self.saw_answers {
            0
        } else {
            match written_by(Source::Hint) {
                0 if self.hints == 0 => 3,
                0 => 2,
                hinted => u8::from(written_by(Source::Pupil) >= hinted),
            }
        }
    }
}

fn changes_with_a_tap(proof: &Proof, board: &Board, slot: Slot) -> bool {
    let changes =
        |edit: &Edit| edit.slot == slot && edit.value.is_some() && edit.value != board.value(slot);
    let parts = proof.rules.parts_of(board, slot);
    parts.first().is_some_and(|&part| proof.rules.tap(board, None, part).edits.iter().any(changes))
}
