//! The honeycomb's steps in words.

use super::{
    Honeycomb, calculate, combined,
    deduce::{Gap, Why},
};
use crate::{
    board::{Bits, Board, Part, Slot, Source},
    models::Idea,
    num::{Calculation, Exact, Form, Num, Op},
    reason::{Deduction, Words},
    text::{self, Text, naming, text},
};

/// Dividing by more than this is done one factor at a time.
const LARGEST_TABLE: i64 = 12;

/// What a line's blanks must make between them.
struct Shortfall {
    /// "This line still needs 11"
    fact: Text,
    /// "two cards"
    cards: &'static str,
    op: Op,
    needed: Num,
    calculations: Vec<Calculation>,
}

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
        let answer = self.number(&after, slot);
        let (line, words) = match &deduction.why {
            &Why::LastInLine(line) => (line, self.last_in_line(board, line, slot, answer?)?),
            &Why::EqualSteps(line) => (line, self.equal_steps(board, &after, line)?),
            Why::Listing(gap) if self.data.lines[gap.line].sequence => {
                (gap.line, self.runs(board, gap)?)
            }
            Why::Listing(gap) => (gap.line, self.pairs(board, gap)?),
            Why::Crossing(gap, marks) => (gap.line, self.crossing(board, gap, slot, *marks)?),
            Why::LastCard => {
                let card = self.with_unit(answer?);
                let reason = if deduction.edits.len() == 1 {
                    text!(
                        "Only one card is left, so {it} is {card}.",
                        it = self.this_cell(slot),
                        card
                    )
                } else {
                    let these =
                        naming("these", deduction.edits.iter().map(|edit| Part::Slot(edit.slot)));
                    text!(
                        "The cards that are left are all alike, so each of {these} is {card}.",
                        these,
                        card
                    )
                };
                let last = self.cards.parts(Bits::only(after.pick(slot)?));
                return Some(Words::new("What is left in the bank?", reason).resting_on(last));
            }
        };
        Some(words.resting_on(self.parts(line).filter(|&part| part != Part::Slot(slot))))
    }

    fn last_in_line(&self, board: &Board, line: usize, slot: Slot, answer: Num) -> Option<Words> {
        let (_, target) = self.data.lines[line].target()?;
        let named = self.line_named("This line", line);
        let it = self.this_cell(slot);
        let nudge = text!(
            "{named} must make {target}. How can you find {it}?",
            named,
            target = self.with_unit(target),
            it
        );
        let calculations = self.finding_needed(board, line, answer)?;
        let Some((undoing, combining)) = calculations.split_last() else {
            let reason =
                text!("{named} has only one hexagon. So {it} is {answer}.", named, it, answer);
            return Some(Words::new(nudge, reason));
        };
        if combining.iter().any(|earlier| earlier.op == Op::Divide) {
            let known = text::and(self.numbers_in(board, line));
            let sums = text::joined(&calculations, ", then ");
            let reason = text!(
                "{named} has {known}. Undo each: {sums}, so {it} is {answer}.",
                named,
                known,
                sums,
                it,
                answer
            );
            return Some(Words::new(nudge, reason).working(calculations));
        }
        // Unlike fractions take too long to add in a sentence, so their model does it.
        let so_far = match combining {
            [all] if all.over_common_denominator().is_none() => Text::of(all),
            _ => text!("{made} so far", made = self.with_unit(undoing.operands[1])),
        };
        let undoing = match undoing.over_common_denominator() {
            Some(alike) => {
                text!("{sum} = {alike}", sum = expression(&undoing.operands, undoing.op), alike)
            }
            None => Text::of(undoing),
        };
        let reason =
            text!("{named} has {so_far}. So {it} is {undoing}.", named, so_far, it, undoing);
        let words = Words::new(nudge, reason).working(calculations);
        Some(if words.calculations.len() == 1 { words.asking_for_operation() } else { words })
    }

    /// Combines the numbers that a line holds, and undoes them from its target.
    fn finding_needed(&self, board: &Board, line: usize, needed: Num) -> Option<Vec<Calculation>> {
        let (op, target) = self.data.lines[line].target()?;
        let known = self.numbers_in(board, line);
        let undoing = |so_far| Calculation::new(target, op.inverse(), so_far, needed);
        Some(match known[..] {
            [] => Vec::new(),
            [only] => vec![undoing(only)],
            _ if op == Op::Multiply
                && combined(op, known.iter().copied())? > LARGEST_TABLE.into() =>
            {
                Calculation::chain(Op::Divide, [target].into_iter().chain(known), needed).in_pairs()
            }
            _ => {
                let so_far = self.written(combined(op, known.iter().copied())?);
                vec![Calculation::chain(op, known, so_far), undoing(so_far)]
            }
        })
    }

    fn equal_steps(&self, board: &Board, after: &Board, line: usize) -> Option<Words> {
        let cells = &self.data.lines[line].cells;
        let known: Vec<(usize, Num)> = self.known(board, &self.data.lines[line]).collect();
        let nearest = known.windows(2).min_by_key(|pair| pair[1].0 - pair[0].0)?;
        let steps = nearest[1].0 - nearest[0].0;
        let mut calculations = vec![self.difference(nearest[0].1, nearest[1].1)?];
        if steps > 1 {
            let distance = calculations[0].result;
            let step = self.written(calculate(distance.value, Op::Divide, (steps as i64).into())?);
            calculations.push(Calculation::new(distance, Op::Divide, steps, step));
        }
        let [from, to] = [nearest[0], nearest[1]]
            .map(|(along, number)| naming(number, [Part::Slot(cells[along])]));
        let stride =
            text!("From {from} to {to} is {steps}", from, to, steps = text::counted(steps, "step"));
        let run = self.numbers_in(after, line);
        let nudge = text!(
            "{stride}. How big is each step in {line}?",
            stride,
            line = self.line_named("this sequence", line)
        );
        let reason = text!(
            "{stride}{distance}, so each step is {step}. {line} goes {run}.",
            stride,
            distance = (steps > 1).then(|| text!(", and {sum}", sum = calculations[0])),
            step = calculations.last()?,
            line = self.line_named("This sequence", line),
            run = text::joined(&run, ", ")
        );
        // Finding the step is the method, and one use of it is enough to show.
        let stepping = self.stepping(board, line, &run)?;
        let ideas = calculations.iter().chain(stepping.first()).cloned().map(Idea::from);
        Some(Words::new(nudge, reason).showing(ideas).working(calculations).working(stepping))
    }

    fn difference(&self, one: Num, other: Num) -> Option<Calculation> {
        let (high, low) = if one.value > other.value { (one, other) } else { (other, one) };
        let distance = self.written(calculate(high.value, Op::Subtract, low.value)?);
        Some(Calculation::new(high, Op::Subtract, low, distance))
    }

    /// Reaches each blank of a sequence by a step: onwards from its first number, and then back.
    fn stepping(&self, board: &Board, line: usize, run: &[Num]) -> Option<Vec<Calculation>> {
        let line = &self.data.lines[line];
        let (start, _) = self.known(board, line).next()?;
        let step = self.difference(run[0], run[1])?.result;
        let op = if run[0].value <= run[1].value { Op::Add } else { Op::Subtract };
        let blanks = (start..run.len()).filter(|&along| board.is_blank(line.cells[along]));
        let onwards = blanks.map(|along| Calculation::new(run[along - 1], op, step, run[along]));
        let back = |along: usize| Calculation::new(run[along + 1], op.inverse(), step, run[along]);
        Some(onwards.chain((0..start).rev().map(back)).collect())
    }

    fn shortfall(&self, board: &Board, gap: &Gap) -> Option<Shortfall> {
        let line = &self.data.lines[gap.line];
        let (op, target) = line.target()?;
        let is_empty = gap.blanks.len() == line.cells.len();
        let needed = if is_empty { target } else { self.written(self.needed(board, line)?) };
        let calculations = self.finding_needed(board, gap.line, needed)?;
        let cards = if gap.blanks.len() == 2 { "two cards" } else { "three cards" };
        let fact = text!(
            "{line} {needs} {needed}",
            line = self.line_named("This line", gap.line),
            needs = if is_empty { "needs" } else { "still needs" },
            needed = self.with_unit(needed)
        );
        Some(Shortfall { fact, cards, op, needed, calculations })
    }

    fn pairs(&self, board: &Board, gap: &Gap) -> Option<Words> {
        let Shortfall { fact, cards, op, needed, calculations } = self.shortfall(board, gap)?;
        let ways = gap.ways.iter().filter(|way| way.is_sorted());
        let pairs: Vec<Vec<Num>> = ways.map(|way| self.faces(way.iter().copied())).collect();
        let nudge = text!(
            "{line} must make {target}. Which {cards} could finish it?",
            line = self.line_named("This line", gap.line),
            target = self.with_unit(self.data.lines[gap.line].target()?.1),
            cards
        );
        let reason = text!(
            "{fact} from {cards}. Only {pairs} works, so {each} is {marks}.",
            fact,
            cards,
            pairs = text::or(pairs.iter().map(|pair| expression(pair, op))),
            each = naming("each blank", gap.blanks.iter().map(|&slot| Part::Slot(slot))),
            marks = text::or(self.faces(gap.allows(gap.blanks[0]).iter()))
        );
        let checks = pairs.into_iter().map(|pair| Calculation::chain(op, pair, needed));
        Some(Words::new(nudge, reason).working(calculations).working(checks))
    }

    /// The whole sequence, with this way's cards in its blanks.
    fn run_with(&self, board: &Board, gap: &Gap, way: &[usize]) -> Vec<Num> {
        let mut cards = self.faces(way.iter().copied()).into_iter();
        let cells = self.data.lines[gap.line].cells.iter();
        cells.filter_map(|&slot| self.number(board, slot).or_else(|| cards.next())).collect()
    }

    fn runs(&self, board: &Board, gap: &Gap) -> Option<Words> {
        let (along, known) = self.known(board, &self.data.lines[gap.line]).next()?;
        let known = naming(known, [Part::Slot(self.data.lines[gap.line].cells[along])]);
        let runs: Vec<Vec<Num>> =
            gap.ways.iter().map(|way| self.run_with(board, gap, way)).collect();
        let quoted = |run: &Vec<Num>| text!("“{run}”", run = text::joined(run, ", "));
        let line = self.line_named("this line", gap.line);
        let nudge = text!(
            "{line} has only {known} so far. Which cards would make equal steps with it?",
            line,
            known
        );
        let reason = text!(
            "The cards make equal steps with {known} in only {ways}. So {line} goes {runs}.",
            known,
            ways = if runs.len() == 1 { "one way" } else { "two ways" },
            line,
            runs = text::or(runs.iter().map(quoted))
        );
        let steps = runs.iter().filter_map(|run| self.stepping(board, gap.line, run)).flatten();
        Some(Words::new(nudge.capitalised(), reason).working(steps))
    }

    fn crossing(&self, board: &Board, gap: &Gap, slot: Slot, marks: Bits) -> Option<Words> {
        let pick = (marks & gap.allows(slot)).single()?;
        let along = gap.blanks.iter().position(|&blank| blank == slot)?;
        let way = gap.ways.iter().find(|way| way[along] == pick)?;
        let answer = self.cards.faces[pick];
        let wrong = self.faces((marks - Bits::only(pick)).iter());
        let it = self.this_cell(slot);
        let nudge = text!(
            "{it} is {marks}. Which also works in {line}?",
            it = it.clone().capitalised(),
            marks = text::or(self.faces(marks.iter())),
            line = self.line_named("this line", gap.line)
        );
        if self.data.lines[gap.line].sequence {
            let run = self.run_with(board, gap, way);
            let reason = text!(
                "With {wrong} here, no cards make equal steps along {line}. With {answer} it can \
                 go {run}, so this is {answer}.",
                wrong = text::or(wrong),
                line = self.line_named("this line", gap.line),
                answer,
                run = text::joined(&run, ", ")
            );
            return Some(Words::new(nudge, reason).working(self.stepping(board, gap.line, &run)?));
        }
        let shortfall = self.shortfall(board, gap)?;
        let (because, trial) = self.rules_out(&wrong, &shortfall, gap.blanks.len());
        let Shortfall { fact, op, needed, mut calculations, .. } = shortfall;
        let mut ideas = Vec::new();
        match trial {
            Some(Idea::Calculation(trial)) => calculations.push(trial),
            Some(test) => ideas.extend(calculations.iter().cloned().map(Idea::from).chain([test])),
            None => {}
        }
        // The right card is checked too, where that leaves room to show the whole method.
        if calculations.len() < 3 {
            calculations.push(Calculation::chain(op, self.faces(way.iter().copied()), needed));
        }
        let reason = text!(
            "{fact}{because}. So {it} is {answer}.",
            fact,
            because,
            it,
            answer = self.with_unit(answer)
        );
        Some(Words::new(nudge, reason).working(calculations).showing(ideas))
    }

    /// Why these cards cannot help, as words that follow the shortfall's, and any maths behind it.
    fn rules_out(
        &self,
        wrong: &[Num],
        shortfall: &Shortfall,
        blanks: usize,
    ) -> (Text, Option<Idea>) {
        let &Shortfall { cards, op, needed, .. } = shortfall;
        let &[wrong] = wrong else {
            let wrong = text::or(wrong);
            return (text!(" from {cards}, which cannot be done with {wrong}", cards, wrong), None);
        };
        let only_positive = self.data.numbers().all(|number| *number.value.numer() > 0);
        let rest = match calculate(needed.value, op.inverse(), wrong.value) {
            Some(rest) if only_positive && *rest.numer() <= 0 => {
                return (text!(" from {cards}, and {wrong} is too big", cards, wrong), None);
            }
            Some(rest) if rest.is_integer() || op == Op::Add || !self.data.is_whole() => {
                self.written(rest)
            }
            _ => {
                let wholes = needed.as_whole().zip(wrong.as_whole());
                return (
                    text!(
                        " from {cards}, and {wrong} does not go into {needed}",
                        cards,
                        wrong,
                        needed
                    ),
                    wholes.map(|(number, by)| Idea::Divides { number, by }),
                );
            }
        };
        let because = if blanks == 2 {
            let spare = if rest == wrong { "second" } else { "spare" };
            text!(", but {wrong} has no {spare} {rest} to join it", wrong, spare, rest)
        } else {
            text!(
                " from {cards}, and {wrong} would leave {rest}, which no two other cards make",
                cards,
                wrong,
                rest
            )
        };
        (because, Some(Calculation::new(needed, op.inverse(), wrong, rest).into()))
    }

    fn parts(&self, line: usize) -> impl Iterator<Item = Part> {
        self.data.lines[line].cells.iter().map(|&slot| Part::Slot(slot)).chain([Part::Clue(line)])
    }

    /// Among angles, only a straight line is called a line.
    fn line_named(&self, words: &str, line: usize) -> Text {
        let noun = if !self.is_angles() {
            "line"
        } else if self.data.lines[line].cells.len() == 2 {
            "pair"
        } else {
            "straight line"
        };
        naming(words.replace("line", noun), self.parts(line))
    }

    fn this_cell(&self, slot: Slot) -> Text {
        naming(if self.is_angles() { "this angle" } else { "this hexagon" }, [Part::Slot(slot)])
    }

    fn numbers_in(&self, board: &Board, line: usize) -> Vec<Num> {
        self.known(board, &self.data.lines[line]).map(|(_, number)| number).collect()
    }

    fn faces(&self, picks: impl Iterator<Item = usize>) -> Vec<Num> {
        picks.map(|pick| self.cards.faces[pick]).collect()
    }
}

/// "4 + 6"
fn expression(numbers: &[Num], op: Op) -> Text {
    text::joined(numbers, &format!(" {op} "))
}
