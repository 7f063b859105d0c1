//! The steps that follow the treasure clues, in words and calculations.

use super::{
    super::list,
    AXES, Clue, Spot, Treasure,
    deduce::{Why, other_corners},
    sentences::{journey, mirror, point},
};
use crate::{
    board::{Board, Part, Source},
    num::{Calculation, Op},
    reason::{Deduction, Words},
    text::{self, Text, naming, text},
};

impl Treasure {
    pub(super) fn words(&self, board: &Board, deduction: &Deduction<Why>) -> Option<Words> {
        let mut after = board.clone();
        after.apply(&deduction.edits, Source::Shown);
        let (landmark, clues, words) = match deduction.why {
            Why::Follow { landmark, clue } => {
                let axes = (0..2).filter_map(|axis| self.working(&after, landmark, clue, axis));
                let mut axes: Vec<Vec<Calculation>> = axes.collect();
                // A slanting side would take four, so show only its two moves.
                if axes.iter().all(|calculations| calculations.len() == 2) {
                    axes = axes.into_iter().map(|mut both| both.split_off(1)).collect();
                }
                let words = self.following(&after, landmark, clue)?.working(axes.concat());
                (landmark, vec![clue], words)
            }
            Why::Shared { landmark, clues } => {
                (landmark, clues.into(), self.sharing(&after, landmark, clues)?)
            }
            Why::Half { landmark, clue, axis } => {
                (landmark, vec![clue], self.one_coordinate(&after, landmark, clue, axis)?)
            }
            Why::Read { landmark } => return self.reading(board, landmark),
        };
        let others = clues.iter().flat_map(|&clue| self.others(clue, landmark));
        let others = others.map(|other| self.parts(board, other)[0]);
        let premises = clues.iter().copied().map(Part::Clue).chain(others);
        Some(words.resting_on(premises).looking_at([Part::Card(landmark)]))
    }

    fn reading(&self, board: &Board, landmark: usize) -> Option<Words> {
        let name = self.known_name(board, landmark);
        let spot = self.spot_of(board, landmark)?;
        let origin = point([0, 0]);
        let away = journey(spot);
        let pair = point(spot);
        let words = Words::new(
            text!("From {origin}, how far across is {name}? How far up or down?", origin, name),
            text!("From {origin}, {name} is {away}. So write {pair}.", origin, name, away, pair),
        );
        Some(words.resting_on([self.crossing(spot)]))
    }

    fn others(&self, clue: usize, landmark: usize) -> impl Iterator<Item = usize> {
        self.clues[clue].landmarks().into_iter().filter(move |&other| other != landmark)
    }

    /// The name of a landmark that was known before the step, which may light its crossing too.
    fn known_name(&self, after: &Board, landmark: usize) -> Text {
        naming(self.name(landmark), self.parts(after, landmark))
    }

    fn following(&self, after: &Board, landmark: usize, number: usize) -> Option<Words> {
        let name = self.name(landmark);
        let clue = list::clue(number);
        let spot = self.spot_of(after, landmark)?;
        let standing = |other| Some((self.known_name(after, other), self.spot_of(after, other)?));
        let (nudge, route) = match self.clues[number] {
            Clue::Move { what, from, by } if what == landmark => {
                let (other, start) = standing(from)?;
                let start = point(start);
                let by = journey(by);
                (
                    text!("Start at {other}. Where does {clue} take you?", other, clue),
                    text!("Start from {other} at {start} and go {by}", other, start, by),
                )
            }
            Clue::Move { what, by, .. } => {
                let (other, end) = standing(what)?;
                let end = point(end);
                let back = journey(by.map(|far| -far));
                let by = journey(by);
                let ends = text!("ends at {other}", other);
                (
                    text!("{clue} {ends}. How could you get back to where it starts?", clue, ends),
                    text!("Going {by} {ends}, {end}, so go back {back}", by, ends, end, back),
                )
            }
            Clue::Mirror { axis, line, .. } => {
                let (other, start) = standing(self.others(number, landmark).next()?)?;
                reflecting(other, [start, spot], axis, line)
            }
            Clue::Corners(corners) => {
                let [next, opposite, last] = other_corners(corners, landmark).map(standing);
                let ((next, to), (opposite, from), (last, start)) = (next?, opposite?, last?);
                let side = journey([to[0] - from[0], to[1] - from[1]]);
                let three = naming("Three corners", [to, from, start].map(|at| self.crossing(at)));
                let known = text!("From {opposite} to {next} is {side}", opposite, next, side);
                (
                    text!(
                        "{three} of the rectangle are on the map. Where must the fourth one be?",
                        three
                    ),
                    text!(
                        "{known}, so the opposite side goes {side} from {last}",
                        known,
                        side,
                        last
                    ),
                )
            }
            Clue::At { .. } | Clue::Same { .. } => {
                let gives = text!("{clue} gives two numbers for {name}", clue, name);
                (
                    text!("{gives}. Which one tells you how far to go across?", gives),
                    text!(
                        "Start at {origin} and go {by}",
                        origin = point([0, 0]),
                        by = journey(spot)
                    ),
                )
            }
        };
        let found = text!("{name} is at {spot}", name, spot = point(spot));
        let reason = text::joined([route.sentence(), found.sentence()], " ");
        Some(Words::new(nudge.capitalised(), reason))
    }

    fn sharing(&self, after: &Board, landmark: usize, clues: [usize; 2]) -> Option<Words> {
        let name = self.name(landmark);
        let spot = point(self.spot_of(after, landmark)?);
        let [x, y] = [0, 1].map(|axis| {
            let other = self.known_name(after, self.others(clues[axis], landmark).next()?);
            let at = self.coordinate(after, landmark, axis)?;
            Some(text!("{axis}-coordinate {at} with {other}", axis = AXES[axis], at, other))
        });
        let known = text!("{name} shares {both}", name, both = text::and([x?, y?])).capitalised();
        let in_order = [clues[0].min(clues[1]), clues[0].max(clues[1])];
        let both = text::and(in_order.map(|clue| naming(clue + 1, [Part::Clue(clue)])));
        let lines = text!("Clues {both} each put {name} on a line", both, name);
        Some(Words::new(
            text!("{lines}. Where do the two lines cross?", lines),
            text!("{known}. So {name} is at {spot}.", known, name, spot),
        ))
    }

    fn one_coordinate(
        &self,
        after: &Board,
        landmark: usize,
        number: usize,
        axis: usize,
    ) -> Option<Words> {
        let others = self.others(number, landmark);
        let known = text::and(others.filter_map(|other| self.having(after, other, axis)));
        let clue = list::clue(number);
        let found = self.having(after, landmark, axis)?;
        let wanted =
            text!("the {axis}-coordinate of {name}", axis = AXES[axis], name = self.name(landmark));
        let words = Words::new(
            text!("What does {clue} tell you about {wanted}?", clue, wanted),
            text!("You know that {known}. So by {clue}, {found}.", known, clue, found),
        );
        Some(words.working(self.working(after, landmark, number, axis)?))
    }

    /// "the well has x-coordinate 3"
    fn having(&self, after: &Board, landmark: usize, axis: usize) -> Option<Text> {
        let name = self.known_name(after, landmark);
        let at = self.coordinate(after, landmark, axis)?;
        Some(text!("{name} has {axis}-coordinate {at}", name, axis = AXES[axis], at))
    }

    /// The arithmetic that finds one coordinate: any distance to measure, and then the move.
    fn working(
        &self,
        after: &Board,
        landmark: usize,
        clue: usize,
        along: usize,
    ) -> Option<Vec<Calculation>> {
        let at = |landmark| self.coordinate(after, landmark, along);
        let partner = || at(self.others(clue, landmark).next()?);
        let (measured, start) = match self.clues[clue] {
            Clue::Move { .. } => (None, partner()?),
            // In an axis a reflection only changes a sign.
            Clue::Mirror { axis, line, .. } if axis == along && line != 0 => {
                (Some([partner()?, line]), line)
            }
            Clue::Corners(corners) => {
                let [next, opposite, last] = other_corners(corners, landmark).map(at);
                (Some([next?, opposite?]), last?)
            }
            Clue::At { .. } | Clue::Mirror { .. } | Clue::Same { .. } => return Some(Vec::new()),
        };
        let end = at(landmark)?;
        let distance = (end - start).abs();
        let mut calculations = Vec::new();
        if distance > 0 {
            if let Some([one, other]) = measured {
                let more = one.max(other);
                let less = one.min(other);
                calculations.push(difference(more, less));
            }
            let op = if end > start { Op::Add } else { Op::Subtract };
            calculations.push(Calculation::new(start, op, distance, end));
        }
        calculations.retain(|sum| !sum.operands.contains(&0_i64.into()));
        Some(calculations)
    }
}

/// The question and the reason for reflecting the `other` landmark from one spot to another.
fn reflecting(other: Text, spots: [Spot; 2], axis: usize, line: i64) -> (Text, Text) {
    let [near, far] = spots.map(|spot| {
        let sides = [["left of", "right of"], ["below", "above"]][axis];
        let side = sides[usize::from(spot[axis] > line)];
        text!("{distance} {side}", distance = (spot[axis] - line).abs(), side)
    });
    let line = mirror(axis, line);
    (
        text!(
            "How far is {other} from {line}? Which point is just as far on the other side?",
            other,
            line
        ),
        text!(
            "{other} is {near} {line}, so its reflection is {far} that line",
            other,
            near,
            line,
            far
        ),
    )
}

/// Children do not take away a negative number: they count the distances from 0.
fn difference(more: i64, less: i64) -> Calculation {
    if less >= 0 {
        Calculation::new(more, Op::Subtract, less, more - less)
    } else if more >= 0 {
        Calculation::new(-less, Op::Add, more, more - less)
    } else {
        Calculation::new(-less, Op::Subtract, -more, more - less)
    }
}
