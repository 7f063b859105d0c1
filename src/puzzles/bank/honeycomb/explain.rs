//! The honeycomb's steps in words.

use super::{
    Honeycomb, Line, calculate, combined,
    deduce::{Gap, Why},
};
use crate::{
    board::{Bits, Board, Part, Slot, Source},
    num::{Exact, Form, Num, Op, calculation},
    phrase,
    reason::{Deduction, Words},
};

impl Honeycomb {
    /// A worked-out value, written like the numbers on the page.
    pub(super) fn written(&self, value: Exact) -> Num {
        let targets = self.data.lines.iter().filter_map(|line| Some(line.target()?.1));
        let all: Vec<Num> = self.data.numbers().chain(targets).collect();
        let mut forms = all.iter().map(|number| number.form);
        let form = match forms.clone().find(|&form| !matches!(form, Form::Decimal(_))) {
            Some(first)
                if first.is_fraction() && forms.any(|form| form.is_fraction() && form != first) =>
            {
                Form::Mixed(1)
            }
            first => first.unwrap_or(Form::WHOLE),
        };
        Num::new(value, form)
    }

    pub(super) fn words(&self, board: &Board, deduction: &Deduction<Why>) -> Option<Words> {
        let mut after = board.clone();
        after.apply(&deduction.edits, Source::Shown);
        let slot = deduction.edits.first()?.slot;
        let (number, words) = match &deduction.why {
            &Why::LastInLine(line) => {
                (line, self.last_in_line(board, &self.data.lines[line], self.number(&after, slot)?))
            }
            &Why::EqualSteps(line) => {
                (line, self.equal_steps(board, &after, &self.data.lines[line]))
            }
            Why::Ways(gap) if self.data.lines[gap.line].sequence => {
                (gap.line, self.runs(board, gap))
            }
            Why::Ways(gap) => (gap.line, self.pairs(board, gap)),
            Why::Crossing(gap, marks) => (gap.line, self.crossing(board, gap, slot, *marks)),
            Why::LastCard => {
                let card = self.number(&after, slot)?;
                let reason = match deduction.edits.len() {
                    1 => format!("Only one card is left, so this hexagon is {card}."),
                    _ => format!(
                        "The cards that are left are all alike, so each of these is {card}."
                    ),
                };
                let last = self.cards.parts(Bits::only(after.pick(slot)?));
                return Some(Words::new("What is left in the bank?", reason).resting_on(last));
            }
        };
        let others = self.data.lines[number].cells.iter().filter(|&&other| other != slot);
        Some(words?.resting_on(others.map(|&other| Part::Slot(other)).chain([Part::Clue(number)])))
    }

    fn last_in_line(&self, board: &Board, line: &Line, answer: Num) -> Option<Words> {
        let (op, target) = line.target()?;
        let known: Vec<Num> = self.known(board, line).map(|(_, number)| number).collect();
        let (so_far, working) = match known[..] {
            [] => {
                let reason = format!(
                    "This hexagon is alone in the line that makes {target}, so it is {answer}."
                );
                return Some(Words::new("How many hexagons are in this line?", reason));
            }
            [only] => (only, only.to_string()),
            _ => {
                let so_far = self.written(combined(op, known.iter().copied())?);
                (so_far, format!("{} = {so_far}", signed(&known, op)))
            }
        };
        let undo = op.inverse();
        let words = Words::new(
            format!("{} {op} ? = {target}. What is missing?", signed(&known, op)),
            format!(
                "The line that makes {target} has {working} so far. So this hexagon is {target} {undo} {so_far} = {answer}."
            ),
        );
        Some(words.with_sum(calculation(target, undo, so_far, answer)))
    }

    fn equal_steps(&self, board: &Board, after: &Board, line: &Line) -> Option<Words> {
        let known: Vec<(usize, Num)> = self.known(board, line).collect();
        let nearest = known.windows(2).min_by_key(|pair| pair[1].0 - pair[0].0)?;
        let (from, to, steps) = (nearest[0].1, nearest[1].1, nearest[1].0 - nearest[0].0);
        let (high, low) = if from.value > to.value { (from, to) } else { (to, from) };
        let distance = self.written(calculate(high.value, Op::Subtract, low.value)?);
        let step = self.written(calculate(distance.value, Op::Divide, (steps as i64).into())?);
        let sum = if steps == 1 {
            format!("{high} − {low} = {step}")
        } else {
            format!("{distance} ÷ {steps} = {step}")
        };
        let stride = format!("From {from} to {to} is {}", phrase::counted(steps, "step"));
        let run = phrase::joined(self.known(after, line).map(|(_, number)| number), ", ");
        let reason = format!("{stride}, so each step is {sum}. The line goes {run}.");
        Some(
            Words::new(format!("{stride}. How big is each step in this line?"), reason)
                .with_sum(sum),
        )
    }

    /// "The line that makes 15 needs 15 − 4 = 11 from two cards"
    fn shortfall(&self, board: &Board, gap: &Gap) -> Option<(String, Op, Num)> {
        let line = &self.data.lines[gap.line];
        let ((op, target), needed) = (line.target()?, self.written(self.needed(board, line)?));
        let cards = if gap.blanks.len() == 2 { "two cards" } else { "three cards" };
        if gap.blanks.len() == line.cells.len() {
            return Some((format!("This line must make {target} from {cards}"), op, target));
        }
        let so_far = self.written(combined(op, self.known(board, line).map(|(_, number)| number))?);
        let sum = format!("{target} {} {so_far} = {needed}", op.inverse());
        Some((format!("The line that makes {target} still needs {sum} from {cards}"), op, needed))
    }

    fn pairs(&self, board: &Board, gap: &Gap) -> Option<Words> {
        let (fact, op, needed) = self.shortfall(board, gap)?;
        let pairs = gap
            .ways
            .iter()
            .filter(|way| way.is_sorted())
            .map(|way| signed(&self.faces(way.iter().copied()), op));
        let (pairs, marks) = (phrase::or(pairs), gap.allows(gap.blanks[0]));
        let reason = format!(
            "{fact}. Only {pairs} will do, so each is {}.",
            phrase::or(self.faces(marks.iter()))
        );
        let words = Words::new(format!("{fact}. Which cards could they be?"), reason);
        Some(if gap.ways.len() <= 2 {
            words.with_sum(format!("{pairs} = {needed}"))
        } else {
            words
        })
    }

    /// The whole sequence, with this way's cards in its blanks.
    fn run_with(&self, board: &Board, gap: &Gap, way: &[usize]) -> String {
        let mut cards = self.faces(way.iter().copied()).into_iter();
        let cells = self.data.lines[gap.line].cells.iter();
        phrase::joined(
            cells.filter_map(|&slot| self.number(board, slot).or_else(|| cards.next())),
            ", ",
        )
    }

    fn runs(&self, board: &Board, gap: &Gap) -> Option<Words> {
        let (_, known) = self.known(board, &self.data.lines[gap.line]).next()?;
        let runs =
            phrase::or(gap.ways.iter().map(|way| format!("“{}”", self.run_with(board, gap, way))));
        let ways = if gap.ways.len() == 1 { "one way" } else { "two ways" };
        Some(Words::new(
            format!(
                "This line has only {known} so far. Which cards would make equal steps with it?"
            ),
            format!(
                "The cards make equal steps with {known} in only {ways}. So this line goes {runs}."
            ),
        ))
    }

    fn crossing(&self, board: &Board, gap: &Gap, slot: Slot, marks: Bits) -> Option<Words> {
        let pick = (marks & gap.allows(slot)).single()?;
        let along = gap.blanks.iter().position(|&blank| blank == slot)?;
        let way = gap.ways.iter().find(|way| way[along] == pick)?;
        let (answer, wrong) =
            (self.cards.faces[pick], self.faces((marks - Bits::only(pick)).iter()));
        let nudge = format!(
            "This hexagon is {}. Which also works in this line?",
            phrase::or(self.faces(marks.iter()))
        );
        let Some((fact, op, needed)) = self.shortfall(board, gap) else {
            let (wrong, run) = (phrase::or(wrong), self.run_with(board, gap, way));
            let reason = format!(
                "With {wrong} here, no cards make equal steps along the crossing line. With {answer} it can go {run}, so this is {answer}."
            );
            return Some(Words::new(nudge, reason));
        };
        let sum = format!("{} = {needed}", signed(&self.faces(way.iter().copied()), op));
        let because = match wrong[..] {
            [wrong] => self.rules_out(wrong, op, needed, gap.blanks.len()),
            _ => format!("No spare card makes that with {}", phrase::or(wrong)),
        };
        Some(
            Words::new(nudge, format!("{fact}. {because}, so this hexagon is {answer}."))
                .with_sum(sum),
        )
    }

    fn rules_out(&self, wrong: Num, op: Op, needed: Num, blanks: usize) -> String {
        let only_positive = self.data.numbers().all(|number| *number.value.numer() > 0);
        match calculate(needed.value, op.inverse(), wrong.value).map(|rest| self.written(rest)) {
            Some(rest) if only_positive && *rest.value.numer() <= 0 => {
                format!("{wrong} is too big")
            }
            Some(rest) if rest.value.is_integer() || op == Op::Add || !self.data.is_whole() => {
                match blanks {
                    2 if rest == wrong => {
                        format!("{wrong} would need a second {wrong}, and there is none")
                    }
                    2 => format!("{wrong} would need {rest}, which is not in the bank"),
                    _ => format!("{wrong} would leave {rest}, which no two other cards make"),
                }
            }
            _ => format!("{wrong} is not a factor of {needed}"),
        }
    }

    fn faces(&self, picks: impl Iterator<Item = usize>) -> Vec<Num> {
        picks.map(|pick| self.cards.faces[pick]).collect()
    }
}

/// "4 + 6"
fn signed(numbers: &[Num], op: Op) -> String {
    phrase::joined(numbers, &format!(" {op} "))
}
