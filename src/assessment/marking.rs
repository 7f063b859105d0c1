//! Marking a printed pack. Each change gives the goes that record it, which replace the earlier ones.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use jiff::civil::DateTime;

use super::answer_key::{AnswerKey, Judged};
use crate::{
    board::Slot,
    engine::Game,
    pack::{Pack, Pupil},
    phrase,
    refusal::{Result, require},
    store::{ClassList, Go, Id, Mark, Note, Outcome, Player, Says, Who, Workspace, code},
};

pub struct Marking {
    pub title: String,
    /// In the order that they were printed.
    pub sheets: Vec<MarkedSheet>,
    pack: Id,
}

pub struct MarkedSheet {
    pub name: String,
    pub puzzles: Vec<MarkedPuzzle>,
    who: Who,
    /// If the child has played these very puzzles on a screen, which is known already.
    pub on_screen: Option<OnScreen>,
}

/// How many of a sheet's puzzles ended each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OnScreen {
    pub solved: usize,
    pub unfinished: usize,
    pub skipped: usize,
}

pub struct MarkedPuzzle {
    /// As it is on the page, from 1.
    pub number: usize,
    pub key: Arc<AnswerKey>,
    pub outcome: Outcome,
    pub marks: Vec<Mark>,
    pub judged: Judged,
    go: Id,
    /// The go as it was last recorded.
    recorded: Option<Go>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetState {
    Unmarked,
    /// It needs no marking, though it may have some.
    OnScreen,
    Absent,
    Marked {
        mistakes: usize,
        is_finished: bool,
    },
}

impl Marking {
    /// A pack that was printed once is taken to have been copied for the whole class.
    pub fn of(id: Id, pack: &Pack, class: &ClassList) -> Result<Self> {
        let pupils =
            if pack.sheets.is_empty() { class.pupils() } else { pack.class.pupils.clone() };
        let mut keys = HashMap::new();
        let mut puzzle = |(number, game): (usize, &Game)| {
            let key = keys
                .entry(Arc::as_ptr(&game.surface).cast::<()>())
                .or_insert_with(|| AnswerKey::of(game).map(Arc::new));
            Some(MarkedPuzzle::of(number, key.clone()?))
        };
        let mut sheets = Vec::new();
        for (place, pupil) in pupils.iter().enumerate() {
            let Some(id) = pupil.id.map(Id) else { continue };
            let games = pack.sheets.get(place).map_or(&pack.games[..], |sheet| sheet);
            sheets.push(MarkedSheet {
                name: class.name_of(id).unwrap_or_else(|| Pupil::told_apart(&pupils, place)),
                puzzles: (1..).zip(games).filter_map(&mut puzzle).collect(),
                who: Who { class: Some(class.id), player: Player::Pupil(id) },
                on_screen: None,
            });
        }
        sheets.retain(|sheet| !sheet.puzzles.is_empty());
        require!(!sheets.is_empty(), "this pack has nothing to mark for {}", class.label());
        Ok(Self { title: pack.title().to_owned(), sheets, pack: id })
    }

    /// As it was left.
    pub fn resumed(mut self, workspace: &Workspace) -> Self {
        let mut played: BTreeMap<(&Who, &str), Vec<&Go>> = BTreeMap::new();
        for go in workspace.evidence.all().filter(|go| go.note.is_none()) {
            if let Some(code) = &go.code {
                played.entry((&go.who, code)).or_default().push(go);
            }
        }
        for sheet in &mut self.sheets {
            for code in sheet.puzzles.iter().filter_map(|puzzle| code::of(&puzzle.key.game)) {
                if let Some(goes) = played.get(&(&sheet.who, code.as_str())) {
                    sheet.on_screen.get_or_insert_default().count(goes);
                }
            }
            for puzzle in &mut sheet.puzzles {
                let about = format!("marked {} {} {}", self.pack, sheet.who.id(), puzzle.number);
                puzzle.go = workspace.id_for_note(&about);
                puzzle.recorded = workspace.evidence.find(puzzle.go).cloned();
                let says = puzzle.recorded.as_ref().and_then(Go::says);
                if let Some(Says::Marked { outcome, marks, .. }) = says {
                    puzzle.outcome = *outcome;
                    puzzle.marks = marks.clone();
                    puzzle.judged = puzzle.key.judge(&puzzle.marks);
                }
            }
        }
        self
    }

    pub fn next_unmarked(&self, after: Option<usize>) -> Option<usize> {
        let count = self.sheets.len();
        let start = after.map_or(0, |place| place + 1);
        (start..start + count)
            .map(|place| place % count)
            .find(|&place| self.sheets[place].state() == SheetState::Unmarked)
    }

    /// Returns the places of the sheets that this marked.
    pub fn the_rest_were_right(&mut self) -> Vec<usize> {
        let is_unmarked = |&place: &usize| self.sheets[place].state() == SheetState::Unmarked;
        let rest = Vec::from_iter((0..self.sheets.len()).filter(is_unmarked));
        self.set_sheets(&rest, Outcome::Done);
        rest
    }

    pub fn set_sheets(&mut self, places: &[usize], outcome: Outcome) {
        for &place in places {
            self.sheets[place].set_all(outcome);
        }
    }

    /// The goes that have changed since this was last asked.
    pub fn changes(&mut self, now: DateTime) -> Vec<Go> {
        let mut goes = Vec::new();
        for sheet in &mut self.sheets {
            for puzzle in &mut sheet.puzzles {
                goes.extend(puzzle.record(self.pack, &sheet.who, now));
            }
        }
        goes
    }
}

impl OnScreen {
    /// The best of a child's goes at one puzzle.
    fn count(&mut self, goes: &[&Go]) {
        if goes.iter().any(|go| go.stars.is_some()) {
            self.solved += 1;
        } else if goes.iter().all(|go| go.skipped) {
            self.skipped += 1;
        } else {
            self.unfinished += 1;
        }
    }
}

/// "2 solved and 1 skipped"
impl std::fmt::Display for OnScreen {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let endings =
            [(self.solved, "solved"), (self.unfinished, "not finished"), (self.skipped, "skipped")];
        let met = endings.iter().filter(|(count, _)| *count > 0);
        out.write_str(&phrase::and(met.map(|(count, ending)| format!("{count} {ending}"))))
    }
}

impl MarkedSheet {
    pub fn state(&self) -> SheetState {
        let any = |outcome| self.puzzles.iter().any(|puzzle| puzzle.outcome == outcome);
        if any(Outcome::Unmarked) {
            return if self.on_screen.is_some() {
                SheetState::OnScreen
            } else {
                SheetState::Unmarked
            };
        }
        if any(Outcome::Absent) {
            return SheetState::Absent;
        }
        let mistakes = self.puzzles.iter().map(|puzzle| puzzle.judged.mistakes()).sum();
        SheetState::Marked { mistakes, is_finished: !any(Outcome::NotDone) }
    }

    /// With no place wrong.
    pub fn set_all(&mut self, outcome: Outcome) {
        for puzzle in &mut self.puzzles {
            puzzle.outcome = outcome;
            puzzle.change_marks(Vec::clear);
        }
    }

    /// Its marks wait, so that a second tap brings them back.
    pub fn toggle_absent(&mut self) {
        let has_marks = self.puzzles.iter().any(|puzzle| !puzzle.marks.is_empty());
        let outcome = match self.state() {
            SheetState::Absent if has_marks => Outcome::Done,
            SheetState::Absent => Outcome::Unmarked,
            _ => Outcome::Absent,
        };
        for puzzle in &mut self.puzzles {
            puzzle.outcome = outcome;
        }
    }

    /// Nothing after the last wrong place was done.
    pub fn set_not_finished(&mut self) {
        let last = self.puzzles.iter().rposition(|puzzle| !puzzle.marks.is_empty());
        self.set_done(last.map_or(0, |last| last + 1));
    }

    /// So many puzzles were done, and no more.
    pub fn set_done(&mut self, count: usize) {
        for (place, puzzle) in self.puzzles.iter_mut().enumerate() {
            puzzle.outcome = if place < count { Outcome::Done } else { Outcome::NotDone };
        }
    }

    /// Marks a place wrong. `wrote` is what the child wrote there, or empty.
    pub fn mark(&mut self, puzzle: usize, slot: Slot, wrote: String) {
        if !matches!(self.state(), SheetState::Marked { .. }) {
            self.set_done(self.puzzles.len());
        }
        let puzzle = &mut self.puzzles[puzzle];
        puzzle.outcome = Outcome::Done;
        puzzle.change_marks(|marks| {
            marks.retain(|mark| mark.slot != slot);
            marks.push(Mark { slot, wrote });
        });
    }

    pub fn unmark(&mut self, puzzle: usize, slot: Slot) {
        self.puzzles[puzzle].change_marks(|marks| marks.retain(|mark| mark.slot != slot));
    }
}

impl MarkedPuzzle {
    fn of(number: usize, key: Arc<AnswerKey>) -> Self {
        Self {
            number,
            judged: key.judge(&[]),
            key,
            outcome: Outcome::Unmarked,
            marks: Vec::new(),
            go: Id(0),
            recorded: None,
        }
    }

    pub fn mark_at(&self, slot: Slot) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.slot == slot)
    }

    fn change_marks(&mut self, change: impl FnOnce(&mut Vec<Mark>)) {
        change(&mut self.marks);
        self.judged = self.key.judge(&self.marks);
    }

    /// `None` if nothing has changed. A correction keeps the date of the first marking.
    fn record(&mut self, pack: Id, who: &Who, now: DateTime) -> Option<Go> {
        let Self { number: puzzle, outcome, .. } = *self;
        let says = Says::Marked { pack, puzzle, outcome, marks: self.marks.clone() };
        let before = self.recorded.as_ref();
        if before.map_or(outcome == Outcome::Unmarked, |go| go.says() == Some(&says)) {
            return None;
        }
        let is_done = outcome == Outcome::Done;
        let go = Go {
            when: before.filter(|go| go.is_at_a_puzzle()).map_or(now, |go| go.when),
            objective: self.key.objective.map(|objective| objective.id.into()),
            stars: (is_done && self.judged.mistakes() == 0).then_some(3),
            skipped: outcome == Outcome::NotDone,
            answers: if is_done { self.judged.answers.clone() } else { Vec::new() },
            note: Some(Note::after(before, says)),
            ..Go::at(&self.key.game, self.go, who.clone())
        };
        self.recorded = Some(go.clone());
        Some(go)
    }
}
