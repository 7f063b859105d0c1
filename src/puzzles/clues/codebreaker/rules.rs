//! The code's clues as laws.

use super::{super::list, super::pictured, Clue, Codebreaker, row_name};
use crate::{
    board::{Board, Part, Slot},
    engine::{PicturedRule, Rules, Surface},
    laws::{Breach, Count, Effort, Holds, Laws},
    reason::{Answer, Claim},
    refusal::Result,
    text::text,
};

impl Rules for Codebreaker {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let left = |row| self.numbers(row, self.left(board, row));
        let mut breaches = Vec::new();
        for (number, Clue { rows, property }) in self.data.clues.iter().enumerate() {
            for &row in rows {
                if left(row).any(|secret| property.holds(secret)) {
                    continue;
                }
                let clue = list::clue(number);
                let name = row_name(row);
                let text = match Vec::from_iter(left(row))[..] {
                    [secret] => text!(
                        "{secret} {denied}, so it does not fit {clue}.",
                        secret,
                        denied = property.denied(),
                        clue,
                    ),
                    _ => text!("No number left in row {name} fits {clue}.", name, clue),
                };
                breaches.push(Breach::new([Part::Slot(row), Part::Clue(number)], text));
            }
        }
        for (number, link) in self.data.links.iter().enumerate() {
            let ([one, other], listed) = (link.rows, self.listed(number));
            let has_partner =
                |first| left(other).any(|second| link.relation.holds([first, second]));
            if !left(one).any(has_partner) {
                let text = text!(
                    "What is left in rows {one} and {other} does not fit {clue}.",
                    one = row_name(one),
                    other = row_name(other),
                    clue = list::clue(listed),
                );
                let parts = [Part::Slot(one), Part::Slot(other), Part::Clue(listed)];
                breaches.push(Breach::new(parts, text));
            }
        }
        breaches
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let secret = |row: usize| Some(self.data.rows[row][board.pick(row)?]);
        let parts = |rows: &[usize], listed| {
            rows.iter().copied().map(Part::Slot).chain([Part::Clue(listed)]).collect()
        };
        let clues = self.data.clues.iter().enumerate().filter_map(|(number, clue)| {
            let fits = |&row: &usize| secret(row).is_some_and(|secret| clue.property.holds(secret));
            clue.rows.iter().all(fits).then(|| parts(&clue.rows, number))
        });
        let links = self.data.links.iter().enumerate().filter_map(|(number, link)| {
            let [one, other] = link.rows.map(secret);
            link.relation.holds([one?, other?]).then(|| parts(&link.rows, self.listed(number)))
        });
        clues.chain(links).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(pictured::codebreaker())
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

    /// The number that is left in a row answers each clue about that row.
    fn claims(&self, board: &Board, row: Slot) -> Vec<Claim> {
        let Some(secret) = board.pick(row).map(|pick| self.data.rows[row][pick]) else {
            return Vec::new();
        };
        let claim = |&Clue { property, .. }: &Clue| {
            let phrase = property.phrase(false);
            let question = match property.verb() {
                Some([_, verb]) => format!("Does {secret} {verb} {phrase}?"),
                None => format!("Is {secret} {phrase}?"),
            };
            Answer::yes_or_no(question, true, property.holds(secret)).given_by([row])
        };
        self.data.clues.iter().filter(|clue| clue.rows.contains(&row)).map(claim).collect()
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        solution.slots().filter_map(|row| Some(self.data.rows[row][solution.pick(row)?])).collect()
    }
}
