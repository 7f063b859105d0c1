//! The chart's clues as laws, and the slips that explain a label in the wrong place.

use super::{super::list, super::pictured, Chart, ChartStyle, Clue, Fact};
use crate::{
    board::{Bits, Board, Part, Slot},
    engine::{PicturedRule, Rules},
    laws::{Breach, Count, Different, Effort, Holds, Laws},
    num::Op,
    phrase,
    reason::{Answer, Claim, slips::agreed},
    refusal::Result,
    text::{Text, text},
};

impl Rules for Chart {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let breach = |(number, clue): (usize, &Clue)| {
            let places = self.broken_at(board, clue)?;
            let parts = places.into_iter().map(Part::Slot).chain([Part::Clue(number)]);
            let text = text!("The chart does not match {clue}.", clue = list::clue(number));
            Some(Breach::new(parts, text))
        };
        self.clues.iter().enumerate().filter_map(breach).collect()
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let parts = |(number, clue): (usize, &Clue)| {
            let places = places_of(board, clue).filter(|places| self.holds(clue, places))?;
            Some(places.into_iter().map(Part::Slot).chain([Part::Clue(number)]).collect())
        };
        self.clues.iter().enumerate().filter_map(parts).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        (self.data.style == ChartStyle::Pictogram).then(pictured::pictogram)
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        // Clues are about names, so the laws choose a series for each name: the board inside out.
        let size = self.size();
        let mut laws = Laws::new(vec![Bits::below(size); size]);
        laws.add((), Different((0..size).collect()));
        for clue in &self.clues {
            laws.add((), Holds::new(clue.of.clone(), |series| self.holds(clue, series)));
        }
        let count = laws.count(&Board::blank(size), effort)?;
        Ok(count.map(|places| Board::of_picks((0..size).map(|series| places.slot_of(series)))))
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        solution
            .slots()
            .filter_map(|series| Some(self.data.names[solution.pick(series)?].clone()))
            .collect()
    }

    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let claim = |clue: &Clue| {
            let places: Vec<Slot> =
                clue.of.iter().map(|&name| board.slot_of(name)).collect::<Option<_>>()?;
            let answer = self.answer_to(clue, &places).filter(|_| places.contains(&slot))?;
            Some(answer.given_by(places))
        };
        self.clues.iter().filter_map(claim).collect()
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let slips = self.clues.iter().filter_map(|clue| {
            let places = self.broken_at(board, clue).filter(|places| places.contains(&slot))?;
            self.slip(clue, &places)
        });
        agreed(slips).map(Text::of)
    }

    fn question_about(&self, board: &Board, _slot: Slot, breach: &Breach) -> Option<Text> {
        let clue = self.clues.get(list::cited(breach)?)?;
        self.slip(clue, &self.broken_at(board, clue)?).map(Text::of)
    }
}

impl Chart {
    /// With the clue's names on these series.
    fn holds(&self, clue: &Clue, series: &[usize]) -> bool {
        let value = |place: usize| self.value(series[place], clue.at);
        let all = (0..self.size()).map(|other| self.value(other, clue.at));
        let total = || (0..series.len()).map(value).sum::<i64>();
        match clue.fact {
            Fact::Value => value(0) == clue.amount,
            Fact::Most => all.max() == Some(value(0)),
            Fact::Least => all.min() == Some(value(0)),
            Fact::Change => value(0) + clue.amount == self.value(series[0], clue.at + 1),
            Fact::More => value(0) > value(1),
            Fact::Difference => value(0) == value(1) + clue.amount,
            Fact::Twice => value(0) == 2 * value(1),
            Fact::Total => total() == clue.amount,
            Fact::Mean => total() == clue.amount * series.len() as i64,
        }
    }

    /// What a pupil says by laying the clue's names on these series.
    fn answer_to(&self, clue: &Clue, series: &[usize]) -> Option<Answer> {
        let values = Vec::from_iter(series.iter().map(|&series| self.value(series, clue.at)));
        let all = Vec::from_iter((0..self.size()).map(|other| self.value(other, clue.at)));
        let first = values[0];
        let amount = clue.amount;
        let question = match clue.fact {
            Fact::Difference => return Answer::to_calculation(Op::Subtract, values, amount),
            Fact::Total => return Answer::to_calculation(Op::Add, values, amount),
            Fact::Twice => return Answer::to_calculation(Op::Multiply, [2, values[1]], first),
            Fact::Value => {
                return Some(Answer::new(
                    format!("a reading of {first} on a chart"),
                    amount,
                    first,
                ));
            }
            Fact::Most => format!("Is {first} the most of {}?", phrase::and(all)),
            Fact::Least => format!("Is {first} the least of {}?", phrase::and(all)),
            Fact::More => format!("Is {first} more than {}?", values[1]),
            Fact::Mean => format!("Is {amount} the mean of {}?", phrase::and(values)),
            Fact::Change => {
                let then = self.value(series[0], clue.at + 1);
                return Some(Answer::new(
                    format!("the change from {first} to {then}"),
                    amount,
                    then - first,
                ));
            }
        };
        Some(Answer::yes_or_no(question, true, self.holds(clue, series)))
    }

    /// Where the clue's names lie, if they are all laid and it is not true of them.
    fn broken_at(&self, board: &Board, clue: &Clue) -> Option<Vec<Slot>> {
        places_of(board, clue).filter(|places| !self.holds(clue, places))
    }

    fn slip(&self, clue: &Clue, places: &[Slot]) -> Option<&'static str> {
        let holds_at = |at| self.holds(&Clue { at, ..clue.clone() }, places);
        match (clue.fact, places) {
            (Fact::More | Fact::Difference | Fact::Twice, &[one, other])
                if self.holds(clue, &[other, one]) =>
            {
                Some("Which of the two should be the larger?")
            }
            (Fact::Change, _)
                if self.holds(&Clue { amount: -clue.amount, ..clue.clone() }, places) =>
            {
                Some("Should the line go up or down?")
            }
            (Fact::Value, _) if (0..self.data.readings()).any(holds_at) => {
                Some("Did you read it at the right time?")
            }
            (Fact::Value, &[series])
                if 2 * (self.value(series, clue.at) - clue.amount).abs() == self.data.step =>
            {
                Some("It is close. Is there a half to count?")
            }
            _ => None,
        }
    }
}

/// Where the clue's names lie, once they are all laid.
fn places_of(board: &Board, clue: &Clue) -> Option<Vec<Slot>> {
    clue.of.iter().map(|&name| board.slot_of(name)).collect()
}
