//! Puzzles on a Latin square, where each number stands once in every row and column.
//!
//! [`Latin`] is all that the four kinds share, and [`Clues`] is what each one adds.

#[cfg(test)]
mod attacks;
mod blockers;
mod build;
mod caged;
mod cages;
mod deduce;
mod draw;
mod edition_0;
mod explain;
mod houses;
mod killer;
mod notes;
mod pictured;
mod square;
mod sudoku;
#[cfg(test)]
mod tests;
mod towers;

pub use cages::Cages;
pub use killer::Killer;
pub use sudoku::Sudoku;
pub use towers::Towers;

use deduce::{Step, Take, Why};
use notes::{Effect, Notes};
use square::Square;

use crate::{
    board::{Bits, Board, Edit, Part, Slot},
    engine::{Keypad, PicturedRule, Reasoning, Rules, Surface, Trail, View},
    laws::{Breach, Count, Different, Effort, Laws},
    reason::{Claim, Deduction, Flow, Found, NO_MORE, Words},
    refusal::Result,
    scene::Scene,
    text::{Text, naming, text},
};

/// A pick, or a blank, for each cell. Pick 0 is the number 1.
type Givens = Vec<Option<usize>>;

/// A grid as JSON has it.
type Rows = Vec<Vec<Option<usize>>>;

pub struct Latin<C, Data> {
    square: Square,
    givens: Givens,
    clues: C,
    data: Data,
}

/// The clues that a kind has besides its givens.
pub trait Clues: Send + Sync + 'static {
    type Why: Copy;

    /// Whether reading a cell's row, column and box together counts as a hard step.
    const ONLY_NUMBER_IS_HARD: bool = false;
    const AID: Option<&'static str> = None;

    fn instruction(&self, square: &Square) -> Text;

    fn pictured_rule(&self) -> PicturedRule;

    fn draw(&self, square: &Square, view: &View) -> Scene;

    /// The cells that a clue keeps from holding the same number as this one.
    fn peers(&self, _cell: Slot) -> &[Slot] {
        &[]
    }

    fn add_laws(&self, _square: &Square, _laws: &mut Laws<()>) {}

    fn breaches(&self, _square: &Square, _board: &Board) -> Vec<Breach> {
        Vec::new()
    }

    fn met(&self, _square: &Square, _board: &Board) -> Vec<Vec<Part>> {
        Vec::new()
    }

    fn claims(&self, _board: &Board, _slot: Slot) -> Vec<Claim> {
        Vec::new()
    }

    fn question(&self, _board: &Board, _slot: Slot) -> Option<Text> {
        None
    }

    /// Plain steps that are easier than any in a row, column or box.
    fn first_steps(&self, _notes: &mut Notes, _take: &mut impl Take<Self::Why>) -> Flow {
        NO_MORE
    }

    /// Plain steps that wait until the rows, columns and boxes have none.
    fn later_steps(&self, _notes: &mut Notes, _take: &mut impl Take<Self::Why>) -> Flow {
        NO_MORE
    }

    fn hard_steps(&self, _notes: &mut Notes, _take: &mut impl Take<Self::Why>) -> Flow {
        NO_MORE
    }

    /// Steps for hints alone, which no generator sees.
    fn further_steps(&self, _notes: &mut Notes, _take: &mut impl Take<Self::Why>) -> Flow {
        NO_MORE
    }

    fn words(&self, notes: &Notes, why: Self::Why, effect: &Effect) -> Words;
}

impl<C: Clues, Data: Send + Sync + 'static> Surface for Latin<C, Data> {
    fn start(&self) -> Board {
        Board::of_picks(self.givens.iter().copied())
    }

    fn picks(&self, _slot: Slot) -> usize {
        self.square.size
    }

    fn instruction(&self) -> Text {
        self.clues.instruction(&self.square)
    }

    fn gesture(&self) -> &'static str {
        "Tap a cell, then tap its number."
    }

    fn draw(&self, view: &View) -> Scene {
        self.clues.draw(&self.square, view)
    }

    fn keypad(&self) -> Keypad {
        Keypad::choices(1..=self.square.size, true)
    }

    fn peers(&self, slot: Slot) -> Vec<Slot> {
        let is_peer = |&other: &Slot| {
            self.square.share_a_house(slot, other) || self.clues.peers(slot).contains(&other)
        };
        self.square.grid.cells().filter(|&other| other != slot).filter(is_peer).collect()
    }

    /// A character for each cell, in reading order. Spaces and ruled lines are passed over.
    fn pasted(&self, text: &str) -> Option<Vec<Edit>> {
        let cells = text.chars().filter(|&sign| !sign.is_whitespace() && !"|-+,".contains(sign));
        let edit = |(cell, sign): (Slot, char)| match sign {
            '.' | '0' | '_' | '*' => Some(Edit::clear(cell)),
            _ => {
                let pick = sign.to_digit(10)? as usize - 1;
                (pick < self.square.size).then(|| Edit::pick(cell, pick))
            }
        };
        let area = self.givens.len();
        let edits: Vec<Edit> = cells.take(area + 1).enumerate().map(edit).collect::<Option<_>>()?;
        (edits.len() == area).then_some(edits)
    }

    fn aid(&self) -> Option<&'static str> {
        C::AID
    }
}

impl<C: Clues, Data: Send + Sync + 'static> Rules for Latin<C, Data> {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let square = &self.square;
        let in_house =
            |house| repeats(board, &Vec::from_iter(square.cells_of(house)), square.noun(house));
        square.houses().flat_map(in_house).chain(self.clues.breaches(square, board)).collect()
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let square = &self.square;
        let full =
            square.houses().filter(|&house| are_all_different(board, square.cells_of(house)));
        let houses = full.map(|house| square.cells_of(house).map(Part::Slot).collect());
        houses.chain(self.clues.met(square, board)).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(self.clues.pictured_rule())
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let mut laws = Laws::new(vec![self.square.all; self.givens.len()]);
        // The clues go first, since the houses can narrow nothing until they have.
        self.clues.add_laws(&self.square, &mut laws);
        for house in self.square.houses() {
            laws.add((), Different(self.square.cells_of(house).collect()));
        }
        laws.count(&self.start(), effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(self.square.rows(|cell| solution.pick(cell)))
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        self.clues.claims(board, slot)
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        self.clues.question(board, slot)
    }

    /// Only a clue has a question, and a cell is in one cage.
    fn question_about(&self, board: &Board, slot: Slot, breach: &Breach) -> Option<Text> {
        let is_of_a_clue = self.clues.breaches(&self.square, board).contains(breach);
        self.question(board, slot).filter(|_| is_of_a_clue)
    }
}

impl<C: Clues, Data: Send + Sync + 'static> Reasoning for Latin<C, Data> {
    type Why = Step<C::Why>;

    fn deduce(&self, board: &Board, found: Found<Self::Why>) -> Flow {
        let mut notes = Notes::of_board(&self.square, board);
        deduce::all_steps(&self.clues, &mut notes, &mut as_deductions(found))
    }

    fn trail(&self, _is_finished: impl Fn(&Board) -> bool) -> Trail {
        let mut notes = Notes::of_givens(&self.square, &self.givens);
        let mut techniques = Vec::with_capacity(self.givens.len());
        let mut take_first = |notes: &mut Notes, step: Step<C::Why>| {
            notes.apply(&step.effect);
            techniques.push(step.technique);
            Flow::Break(())
        };
        while !notes.is_full()
            && deduce::all_steps(&self.clues, &mut notes, &mut take_first).is_break()
        {}
        let board = Board::of_picks(self.square.grid.cells().map(|cell| notes.pick(cell)));
        Trail { board, techniques }
    }

    fn deduce_further(&self, board: &Board, found: Found<Self::Why>) -> Flow {
        // A pupil who asks about one cell gets no step this hard while an easier one waits
        // elsewhere.
        if self.first_deduction(board).is_some() {
            return NO_MORE;
        }
        let mut notes = Notes::of_board(&self.square, board);
        self.clues.further_steps(&mut notes, &mut as_deductions(found))
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Self::Why>) -> Words {
        let notes = Notes::of_board(&self.square, board);
        let step = &deduction.why;
        match step.why {
            Why::House(why) => explain::words(&notes, why, &step.effect),
            Why::Clue(why) => self.clues.words(&notes, why, &step.effect),
        }
    }
}

fn as_deductions<Own>(found: Found<Step<Own>>) -> impl Take<Own> {
    |notes: &mut Notes, step: Step<Own>| {
        found(Deduction { technique: step.technique, edits: notes.edits(&step.effect), why: step })
    }
}

/// Whether each of these cells holds a number, and no two the same.
fn are_all_different(board: &Board, cells: impl Iterator<Item = Slot> + Clone) -> bool {
    let picks: Bits = cells.clone().filter_map(|cell| board.pick(cell)).collect();
    picks.count() == cells.count()
}

/// A breach for each number that these cells hold more than once.
fn repeats(board: &Board, cells: &[Slot], noun: &str) -> Vec<Breach> {
    let picks: Bits = cells.iter().filter_map(|&cell| board.pick(cell)).collect();
    let mut breaches = Vec::new();
    for pick in picks.iter() {
        let holders = cells.iter().copied().filter(|&cell| board.pick(cell) == Some(pick));
        if holders.clone().count() > 1 {
            let these = naming(text!("This {noun}", noun), cells.iter().copied().map(Part::Slot));
            let text = text!("{these} has more than one {number}.", these, number = pick + 1);
            breaches.push(Breach::new(holders.map(Part::Slot), text));
        }
    }
    breaches
}
