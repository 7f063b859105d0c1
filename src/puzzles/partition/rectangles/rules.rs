//! The laws of a rectangle, and the count of ways to cut up the grid.

use super::{
    Rectangles,
    clue::{Clue, Measure, Word},
    explain::working,
};
use crate::{
    board::{Board, Grid, Part, Slot},
    engine::Rules,
    laws::{Breach, Count, Effort},
    puzzles::partition::{field::Block, squares::Squares},
    refusal::Result,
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
                Fit::SeveralClues => "A rectangle must hold just one clue.".into(),
                Fit::TooLarge(clue) => {
                    format!(
                        "{}, which is too much for {}.",
                        self.measured(clue, block),
                        clue.name()
                    )
                }
                _ => return None,
            };
            Some(Breach::new(group.parts(), text))
        };
        self.field.groups(board).into_iter().filter_map(breach).collect()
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

    fn question(&self, board: &Board, slot: Slot) -> Option<crate::text::Text> {
        let ask = || -> Option<String> {
            let block = self.field.block_round(self.field.group_of(board, slot));
            match self.fit(block) {
                Fit::Right => {
                    Some("This rectangle suits its clue, but can all the others still fit?".into())
                }
                Fit::TooSmall(clue) | Fit::TooLarge(clue) => slip(clue, block).map(Into::into),
                Fit::NoClue | Fit::SeveralClues => None,
            }
        };
        ask().map(crate::text::Text::of)
    }

    fn parts_of(&self, board: &Board, slot: Slot) -> Vec<Part> {
        self.field.group_of(board, slot).parts().collect()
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
    pub(super) fn measured(&self, clue: &Clue, block: Block) -> String {
        let (measure, side) = (clue.size.measure, self.side_cm());
        let (working, amount) = (working(measure, block), measure.of(block));
        match clue.word {
            Word::Area => format!("This area is {working}"),
            Word::Perimeter => format!("This perimeter is {working}"),
            Word::Fraction => {
                format!("This is {working} of the {} squares", self.field.grid.area())
            }
            Word::Cm | Word::M => {
                format!("This perimeter is {amount} × {side} cm = {} cm", amount * side)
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
            for down in
                (0..=rows - height).map(|top| top..top + height).filter(|down| down.contains(&row))
            {
                for across in (0..=cols - width)
                    .map(|left| left..left + width)
                    .filter(|across| across.contains(&col))
                {
                    effort.spend(self.clues.len())?;
                    let held = self
                        .data
                        .clues
                        .iter()
                        .filter(|(row, col, ..)| down.contains(row) && across.contains(col));
                    if held.count() == 1 {
                        let mut squares = Vec::with_capacity(height * width);
                        down.clone().for_each(|row| {
                            squares.extend(across.clone().map(|col| grid.cell(row, col)))
                        });
                        lawful.push(squares);
                    }
                }
            }
        }
        Ok(())
    }
}

/// A question for a rectangle that would be right by the other measure.
pub fn slip(clue: &Clue, block: Block) -> Option<&'static str> {
    let (other, question) = match clue.size.measure {
        Measure::Area => {
            (Measure::Perimeter, "Did you count round the edge? Area is the squares inside.")
        }
        Measure::Perimeter => {
            (Measure::Area, "Did you count the squares? Perimeter is the distance round the edge.")
        }
    };
    (other.of(block) == clue.size.amount).then_some(question)
}
