//! The traits that make a kind: its data, its laws, and its techniques.

use serde::{Serialize, de::DeserializeOwned};

use super::{KindInfo, Level, Recipe, Retired, Surface, Trail};
use crate::{
    board::{Board, Part, Slot, Source, Value},
    laws::{Breach, Count, Effort},
    num::Calculation,
    reason::{Claim, Deduction, Flow, Found, NO_MORE, Words, slips},
    refusal::Result,
    rng::Rng,
    scene::Scene,
    text::Text,
};

/// Making a puzzle, and writing it down.
///
/// `engine/tests.rs` holds the smallest whole kind, with an example of each trait here and of each
/// way to change a generator. In outline:
///
/// ```text
/// impl Puzzle for Doubles {
///     const INFO: &'static KindInfo = &KindInfo { id: "doubles", modes: Sizes::INFO, … };
///     type Data = Self;
///     type Settings = Settings<Sizes>;
///
///     fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
///         Some(Self { half: rng.range(1..=settings.mode.largest()) })
///     }
///     …
/// }
/// ```
pub trait Puzzle: Surface + Sized {
    const INFO: &'static KindInfo;

    /// The builders of earlier editions, oldest first. See [`Retired`].
    const RETIRED: &'static [Retired<Self>] = &[];

    /// A recipe in the kind's own terms. Most kinds use [`super::Settings`].
    type Settings: for<'a> From<&'a Recipe>;

    /// The puzzle as JSON and saves hold it, without its answer.
    type Data: Serialize + DeserializeOwned;

    /// Checks data from anywhere. Nothing that it accepts may panic or hang later.
    fn new(data: Self::Data) -> Result<Self>;

    fn data(&self) -> &Self::Data;

    /// One attempt. The engine drops it unless the techniques finish it at the recipe's level.
    /// Released settings and an attempt's seed must give the same puzzle for ever, here or in
    /// [`Self::RETIRED`].
    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self>;

    /// Whether an attempt is fit to be set. This is the cheapest place to mend a generator: a code
    /// names the attempt that won, and opening it does not ask.
    fn is_fit(&self, _settings: &Self::Settings, _solution: &Board) -> bool {
        true
    }

    /// Whether these settings have their own measure of level, such as rows where only one rule is
    /// used. The builder then answers for the level, and `grade` is not asked.
    fn sets_own_level(_settings: &Self::Settings) -> bool {
        false
    }

    /// Refuses settings that are each allowed but cannot work together.
    fn check(_settings: &Self::Settings) -> Result<()> {
        Ok(())
    }
}

/// A small finished example, and a few words that are read aloud with it.
pub struct PicturedRule {
    pub words: Text,
    pub picture: Scene,
}

/// The rules as laws. Nothing here may use a technique.
pub trait Rules: Surface {
    /// What is visibly against the rules on this board. A correct part of the solution breaks none.
    fn breaches(&self, board: &Board) -> Vec<Breach>;

    /// The solutions, as full boards.
    fn count(&self, effort: &mut Effort) -> Result<Count<Board>>;

    /// A solution as JSON has it.
    fn answer(&self, solution: &Board) -> serde_json::Value;

    /// What a blank slot counts as, where a pupil need not mark it: water, or no bridge.
    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        None
    }

    fn is_finished(&self, board: &Board, solution: &Board) -> bool {
        board
            .slots()
            .all(|slot| board.value(slot).or_else(|| self.unmarked(slot)) == solution.value(slot))
    }

    /// The parts of each rule that this board has visibly met: three bricks that add up, a full line
    /// that makes its total. It rests only on what is shown, so it gives no answer away.
    fn met(&self, _board: &Board) -> Vec<Vec<Part>> {
        Vec::new()
    }

    /// The rule for a child who cannot read yet. Every kind that Year 1 or 2 can play has one.
    fn pictured_rule(&self) -> Option<PicturedRule> {
        None
    }

    /// The maths that the entry in this slot answers, judged by what is on this board, right or
    /// wrong: a brick its sum, a card each line that it fills. A move of pure logic answers nothing.
    fn claims(&self, _board: &Board, _slot: Slot) -> Vec<Claim> {
        Vec::new()
    }

    /// Whether its questions are printed, and a pupil chooses each one's answer among others.
    fn asks_questions(&self) -> bool {
        false
    }

    /// The one known slip that explains what the entry in this slot claims.
    fn slip_at(&self, board: &Board, slot: Slot) -> Option<slips::Slip> {
        slips::agreed(self.claims(board, slot).iter().filter_map(|claim| claim.answer.slip()))
    }

    /// A question about the wrong entry in this slot.
    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        self.slip_at(board, slot).map(|slip| Text::of(slip.question()))
    }

    /// The question to follow the words of a breach that this entry is part of. It must be about that
    /// rule, and [`Self::question`] is sure to be only if the entry breaks no other.
    fn question_about(&self, board: &Board, slot: Slot, breach: &Breach) -> Option<Text> {
        let parts = self.parts_of(board, slot);
        let is_part_of = |other: &Breach| parts.iter().any(|part| other.parts.contains(part));
        let breaks_another =
            self.breaches(board).iter().any(|other| other != breach && is_part_of(other));
        self.question(board, slot).filter(|_| !breaks_another)
    }

    /// Where what this board holds in a slot is drawn.
    fn parts_of(&self, _board: &Board, slot: Slot) -> Vec<Part> {
        vec![Part::Slot(slot)]
    }
}

/// The rules as techniques. Nothing here may see the answer or call the counter.
pub trait Reasoning: Rules + Sized {
    type Why;

    /// Offers every step that the board allows, the easiest to follow first and hard ones last.
    /// The board holds only correct entries. Each step must add to it.
    ///
    /// Generators grade by these steps, so they and their order are frozen with an edition.
    fn deduce(&self, board: &Board, found: Found<Self::Why>) -> Flow;

    /// Further steps for hints alone, tried when [`Self::deduce`] has none. No generator sees them,
    /// so they may change in any release.
    fn deduce_further(&self, _board: &Board, _found: Found<Self::Why>) -> Flow {
        NO_MORE
    }

    /// `board` is as it was before the step.
    fn explain(&self, board: &Board, deduction: &Deduction<Self::Why>) -> Words;

    /// The first step on offer each time, until the board is finished. A kind may take the same
    /// steps by a quicker way than reading the board afresh for each.
    fn trail(&self, is_finished: impl Fn(&Board) -> bool) -> Trail {
        Trail::until(self, |trail| is_finished(&trail.board))
    }

    /// The level of this puzzle, which the trail finished. `None` if it fits no level.
    fn grade(&self, trail: &Trail) -> Option<Level> {
        Some(Level::of_hard_steps(trail.hard_steps()))
    }

    /// A floor under the grade of a puzzle from elsewhere. No generator asks, so it may change.
    fn least_level(&self, _trail: &Trail) -> Level {
        Level::Easy
    }

    /// Every calculation of the walkthrough, for [`Puzzle::is_fit`] to hold to a year or a skill.
    fn walkthrough_calculations(&self) -> Vec<Calculation> {
        let mut board = self.start();
        let mut calculations = Vec::new();
        while let Some(deduction) = self.first_deduction(&board) {
            calculations.extend(self.explain(&board, &deduction).calculations);
            board.apply(&deduction.edits, Source::Shown);
        }
        calculations
    }

    fn first_deduction(&self, board: &Board) -> Option<Deduction<Self::Why>> {
        let mut first = None;
        let _ = self.deduce(board, &mut |deduction| {
            first = Some(deduction);
            Flow::Break(())
        });
        first
    }
}
