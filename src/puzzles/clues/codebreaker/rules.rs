//! The code's clues as laws.

use super::{Codebreaker, row_name};
use crate::{
    board::{Board, Part},
    engine::{Rules, Surface},
    laws::{Breach, Count, Effort, Holds, Laws},
    refusal::Result,
};

impl Rules for Codebreaker {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let left = |row| self.numbers(row, self.left(board, row));
        let mut breaches = Vec::new();
        for (number, clue) in self.data.clues.iter().enumerate() {
            for &row in clue
                .rows
                .iter()
                .filter(|&&row| !left(row).any(|secret| clue.property.holds(secret)))
            {
                let text = match (Vec::from_iter(left(row)).as_slice(), clue.property.phrase(false))
                {
                    ([secret], wanted) => {
                        format!("{secret} is not {wanted}, so it does not fit clue {}.", number + 1)
                    }
                    _ => {
                        format!("No number left in row {} fits clue {}.", row_name(row), number + 1)
                    }
                };
                breaches.push(Breach::new([Part::Slot(row), Part::Clue(number)], text));
            }
        }
        for (number, link) in self.data.links.iter().enumerate() {
            let ([one, other], clue) = (link.rows, self.listed(number));
            if !left(one)
                .any(|first| left(other).any(|second| link.relation.holds([first, second])))
            {
                let text = format!(
                    "What is left in rows {} and {} does not fit clue {}.",
                    row_name(one),
                    row_name(other),
                    clue + 1
                );
                breaches.push(Breach::new(
                    [Part::Slot(one), Part::Slot(other), Part::Clue(clue)],
                    text,
                ));
            }
        }
        breaches
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let rows = &self.data.rows;
        let mut laws = Laws::new((0..rows.len()).map(|row| self.all(row)).collect());
        for clue in &self.data.clues {
            for &row in &clue.rows {
                laws.add(
                    (),
                    Holds::new(vec![row], move |picks| clue.property.holds(rows[row][picks[0]])),
                );
            }
        }
        for link in &self.data.links {
            let pair = move |picks: &[usize]| [0, 1].map(|end| rows[link.rows[end]][picks[end]]);
            laws.add(
                (),
                Holds::new(link.rows.into(), move |picks| link.relation.holds(pair(picks))),
            );
        }
        laws.count(&self.start(), effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        solution.slots().filter_map(|row| Some(self.data.rows[row][solution.pick(row)?])).collect()
    }
}
