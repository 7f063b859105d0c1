//! The laws of a rectangle, and the count of ways to cut up the grid.

use std::ops::Range;

use super::{
    Rectangles,
    clue::{Clue, Measure, Word},
    explain::working,
};
use crate::{
    board::{Board, Grid, Part, Slot, Squares},
    engine::Rules,
    laws::{Breach, Count, Effort},
    puzzles::partition::field::{Block, spots},
    reason::{Answer, Claim},
    refusal::Result,
    text::{Text, text},
};

/// How a rectangle on the board stands with the clues. One that is too small may yet grow.
pub enum Fit<'a> {
    NoClue,
    TooSmall(&'a Clue),
    Right,
    TooLarge(&'a Clue),
    SeveralClues,
}

impl Rules for Rectangles {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let breach = |group: Squares| {
            let block = self.field.block_round(group);
            let text = match self.fit(block) {
                Fit::SeveralClues => Text::of("A rectangle must hold just one clue."),
                Fit::TooLarge(clue) => {
                    text!(
                        "{size}, which is too much for {clue}.",
                        size = self.measured(clue, block),
                        clue = clue.name()
                    )
                }
                _ => return None,
            };
            Some(Breach::new(spots(group), text))
        };
        self.field.groups(board).into_iter().filter_map(breach).collect()
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let is_met = |&group: &Squares| {
            let block = self.field.block_round(group);
            self.field.squares_of(block) == group && matches!(self.fit(block), Fit::Right)
        };
        let met = self.field.groups(board).into_iter().filter(is_met);
        met.map(|group| spots(group).collect()).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let mut lawful = Vec::new();
        for clue in &self.clues {
            self.lawful_round(clue, &mut lawful, effort)?;
        }
        self.field.coverings(&lawful, effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let blocks =
            self.field.pieces(solution).into_iter().map(|piece| self.field.block_round(piece));
        serde_json::json!(Vec::from_iter(blocks.map(|block| [
            block.top,
            block.left,
            block.height,
            block.width
        ])))
    }

    fn is_finished(&self, board: &Board, solution: &Board) -> bool {
        self.field.same_groups(board, solution)
    }

    /// A rectangle that is too small may yet grow, unless the other measure explains it.
    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let group = self.field.group_of(board, slot);
        let block = self.field.block_round(group);
        let [clue] = Vec::from_iter(self.clues_in(self.field.squares_of(block)))[..] else {
            return Vec::new();
        };
        let answer = answer_to(clue, block);
        if matches!(self.fit(block), Fit::TooSmall(_)) && answer.slip().is_none() {
            return Vec::new();
        }
        vec![answer.given_by(self.field.links_within(group))]
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let block = self.field.block_round(self.field.group_of(board, slot));
        match self.fit(block) {
            Fit::Right => {
                Some(Text::of("This rectangle suits its clue, but can all the others still fit?"))
            }
            Fit::TooSmall(clue) | Fit::TooLarge(clue) => slip(clue, block).map(Text::of),
            Fit::NoClue | Fit::SeveralClues => None,
        }
    }

    fn parts_of(&self, board: &Board, slot: Slot) -> Vec<Part> {
        spots(self.field.group_of(board, slot)).collect()
    }
}

impl Rectangles {
    pub(super) fn fit(&self, block: Block) -> Fit<'_> {
        let mut clues = self.clues_in(self.field.squares_of(block));
        match (clues.next(), clues.next()) {
            (None, _) => Fit::NoClue,
            (Some(_), Some(_)) => Fit::SeveralClues,
            (Some(clue), None) => match clue.size.measure.of(block).cmp(&clue.size.amount) {
                std::cmp::Ordering::Less => Fit::TooSmall(clue),
                std::cmp::Ordering::Equal => Fit::Right,
                std::cmp::Ordering::Greater => Fit::TooLarge(clue),
            },
        }
    }

    /// "This area is 2 × 4 = 8", in the clue's own terms.
    pub(super) fn measured(&self, clue: &Clue, block: Block) -> Text {
        let measure = clue.size.measure;
        let side = self.side_cm();
        let working = working(measure, block);
        let amount = measure.of(block);
        match clue.word {
            Word::Area => text!("This area is {working}", working),
            Word::Perimeter => text!("This perimeter is {working}", working),
            Word::Fraction => {
                text!(
                    "This is {working} of the {all} squares",
                    working,
                    all = self.field.grid.area()
                )
            }
            Word::Cm | Word::M => {
                let length = amount * side;
                text!("This perimeter is {amount} × {side} cm = {length} cm", amount, side, length)
            }
        }
    }

    /// Adds each rectangle that has this clue's size, and holds it and no other.
    fn lawful_round(
        &self,
        clue: &Clue,
        lawful: &mut Vec<Vec<usize>>,
        effort: &mut Effort,
    ) -> Result<()> {
        let grid @ Grid { rows, cols } = self.field.grid;
        let [row, col] = grid.place(clue.square);
        let sides = (1..=rows).flat_map(|height| {
            (1..=cols).map(move |width| Block { top: 0, left: 0, height, width })
        });
        effort.spend(grid.area())?;
        for Block { height, width, .. } in
            sides.filter(|&block| clue.size.measure.of(block) == clue.size.amount)
        {
            for down in spans_over(row, height, rows) {
                for across in spans_over(col, width, cols) {
                    effort.spend(self.clues.len())?;
                    let clues = self.data.clues.iter();
                    let held =
                        clues.filter(|(row, col, ..)| down.contains(row) && across.contains(col));
                    if held.count() == 1 {
                        let squares_in = |row| across.clone().map(move |col| grid.cell(row, col));
                        lawful.push(down.clone().flat_map(squares_in).collect());
                    }
                }
            }
        }
        Ok(())
    }
}

/// Each run of this length that lies within `0..end` and holds `place`.
fn spans_over(place: usize, length: usize, end: usize) -> impl Iterator<Item = Range<usize>> {
    let spans = (0..=end - length).map(move |start| start..start + length);
    spans.filter(move |span| span.contains(&place))
}

/// A question for a rectangle that would be right by the other measure.
pub fn slip(clue: &Clue, block: Block) -> Option<&'static str> {
    Some(answer_to(clue, block).slip()?.question())
}

fn answer_to(clue: &Clue, Block { height, width, .. }: Block) -> Answer {
    match clue.size.measure {
        Measure::Area => Answer::to_area(height, width, clue.size.amount),
        Measure::Perimeter => Answer::to_perimeter(height, width, clue.size.amount),
    }
}
