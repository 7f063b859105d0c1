//! The chart's clues and steps in words. Bars and pictures count votes; lines show temperatures.

use super::{Chart, Clue, Fact, Look, MOST_SERIES, deduce::Why, plot};
use crate::{
    board::{Board, Part, Value},
    phrase::{self, capitalised, counted},
    reason::{Deduction, Words},
};

const ORDINALS: [&str; MOST_SERIES] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// A name and the series that a step lays it on.
#[derive(Clone, Copy)]
struct Laid {
    name: usize,
    series: usize,
}

impl Chart {
    pub(super) fn noun(&self) -> &'static str {
        match self.data.style {
            Look::Bar => "bar",
            Look::Pictogram => "row",
            Look::Line => "line",
        }
    }

    pub(super) fn series_name(&self, series: usize) -> String {
        match self.data.style {
            Look::Line => format!("the line with {}", plot::marker_name(series)),
            _ => format!("the {} {}", ORDINALS[series], self.noun()),
        }
    }

    pub(super) fn sentence(&self, clue: &Clue) -> String {
        let names: Vec<&str> = clue.of.iter().map(|&name| &*self.data.names[name]).collect();
        let (first, last, all) = (names[0], names[names.len() - 1], phrase::and(&names));
        let (number, amount) = (clue.amount, self.amount(clue.amount.abs()));
        let statement = match (clue.fact, self.data.style) {
            (Fact::Change, _) => {
                return format!(
                    "{}, {first} {}.",
                    capitalised(&self.span(clue)),
                    self.change(clue)
                );
            }
            (Fact::Value, Look::Line) => format!("{first} was {amount}"),
            (Fact::Value, _) => format!("{first} got {amount}"),
            (Fact::Most, Look::Line) => format!("{first} was the warmest"),
            (Fact::Most, _) => format!("{first} got the most votes"),
            (Fact::Least, Look::Line) => format!("{first} was the coldest"),
            (Fact::Least, _) => format!("{first} got the fewest votes"),
            (Fact::More, Look::Line) => format!("{first} was warmer than {last}"),
            (Fact::More, _) => format!("{first} got more votes than {last}"),
            (Fact::Difference, Look::Line) => format!("{first} was {amount} warmer than {last}"),
            (Fact::Difference, _) if number % 3 == 0 => {
                format!("{last} got {number} fewer votes than {first}")
            }
            (Fact::Difference, _) => {
                format!("{first} got {} than {last}", counted(number as usize, "more vote"))
            }
            (Fact::Twice, _) => format!("{first} got twice as many votes as {last}"),
            (Fact::Total, _) => format!("{all} got {amount} altogether"),
            (Fact::Mean, _) => format!("the mean for {all} was {amount}"),
        };
        self.timed(clue, &format!("{statement}."))
    }

    pub(super) fn words(&self, board: &Board, deduction: &Deduction<Why>) -> Option<Words> {
        let laid = deduction.edits.iter().filter_map(|edit| match edit.value {
            Some(Value::Pick(name)) => Some(Laid { name, series: edit.slot }),
            _ => None,
        });
        let laid: Vec<Laid> = laid.collect();
        let (words, clues) = match (deduction.why, &laid[..]) {
            (Why::Single(clue), &[one]) => (self.single(board, clue, one), vec![clue]),
            (Why::Pair(clue, order), &[high, low]) => (
                self.pair(board, clue, order, [high, low]),
                [clue].into_iter().chain(order).collect(),
            ),
            _ => (self.last(*laid.first()?), Vec::new()),
        };
        let known = clues
            .iter()
            .flat_map(|&clue| &self.clues[clue].of)
            .filter_map(|&name| board.slot_of(name));
        let premises = clues.iter().copied().map(Part::Clue).chain(known.map(Part::Slot));
        Some(words.resting_on(premises).looking_at(laid.iter().map(|one| Part::Card(one.name))))
    }

    fn last(&self, laid: Laid) -> Words {
        let noun = self.noun();
        Words::new(
            format!("Only one label is left. Which {noun} still needs one?"),
            format!("Every other {noun} has its label, so {}.", self.verdict(laid)),
        )
        .resting_on([Part::Card(laid.name)])
    }

    fn single(&self, board: &Board, number: usize, laid: Laid) -> Words {
        let (clue, noun, verdict) = (&self.clues[number], self.noun(), self.verdict(laid));
        let (name, value) = (&self.data.names[laid.name], self.value(laid.series, clue.at));
        let asking = |question: &str, fact: String| {
            Words::new(
                format!("Read clue {}. {question}", number + 1),
                format!("{fact}. So {verdict}."),
            )
        };
        let (known, is_larger) = (self.known(board, clue), clue.of[0] == laid.name);
        let other = known.first().copied().unwrap_or(0);
        let others = clue
            .of
            .iter()
            .filter(|&&other| other != laid.name)
            .map(|&other| &self.data.names[other]);
        let shown =
            phrase::and(others.zip(&known).map(|(other, value)| format!("{other} shows {value}")));
        let working = |sum: String| {
            let question = format!("What must the {noun} for {name} show?");
            asking(&question, self.timed(clue, &format!("{shown}, and {sum}"))).with_sum(sum)
        };
        match clue.fact {
            Fact::Value => self.reading(clue, asking),
            Fact::Most | Fact::Least => {
                let [end, word] =
                    if clue.fact == Fact::Most { ["most", "more"] } else { ["least", "less"] };
                let fact = format!("one {noun} shows {value}, which is {word} than any other");
                asking(&format!("Which {noun} shows the {end}?"), self.timed(clue, &fact))
            }
            Fact::Change => {
                let (later, span) = (value + clue.amount, self.span(clue));
                let sum =
                    format!("{} − {} = {}", value.max(later), value.min(later), clue.amount.abs());
                let fact = format!(
                    "of the lines left, only the one that goes from {value} to {later} {}",
                    self.change(clue)
                );
                asking(&format!("How much does each line rise or fall {span}?"), capitalised(&fact))
                    .with_sum(sum)
            }
            Fact::More => {
                let word = if is_larger { "more" } else { "less" };
                let fact =
                    format!("{shown}, and the only {noun} left that shows {word} is {value}");
                asking(&format!("Which {noun}s show {word} than {other}?"), self.timed(clue, &fact))
            }
            Fact::Difference => working(format!(
                "{other} {} {} = {value}",
                if is_larger { '+' } else { '−' },
                clue.amount
            )),
            Fact::Twice => {
                working(format!("{other} {} 2 = {value}", if is_larger { '×' } else { '÷' }))
            }
            Fact::Total => {
                working(format!("{} − {} = {value}", clue.amount, phrase::joined(&known, " − ")))
            }
            Fact::Mean => {
                let (total, as_total) = mean_as_total(clue);
                let sum = format!("{total} − {} = {value}", phrase::joined(&known, " − "));
                let nudge = format!(
                    "Read clue {}. What total does that mean give, and how much is left for {name}?",
                    number + 1
                );
                Words::new(
                    nudge,
                    format!("{as_total}. {shown}, which leaves {value}, so {verdict}."),
                )
                .with_sum(sum)
            }
        }
    }

    fn reading(&self, clue: &Clue, asking: impl Fn(&str, String) -> Words) -> Words {
        let (step, value, amount) = (self.data.step, clue.amount, self.amount(clue.amount));
        let (wholes, part) = (value / step, value % step);
        if self.data.style == Look::Pictogram {
            let (pictures, sum) = match (wholes, part) {
                (_, 0) => {
                    (counted(wholes as usize, "picture"), format!("{wholes} × {step} = {value}"))
                }
                (0, _) => ("half a picture".into(), format!("{step} ÷ 2 = {value}")),
                _ => (
                    format!("{wholes} and a half pictures"),
                    format!("{wholes} × {step} + {part} = {value}"),
                ),
            };
            let fact = format!("One picture is {}, so {amount} is {pictures}", self.amount(step));
            return asking(&format!("How many pictures make {amount}?"), fact).with_sum(sum);
        }
        let between = format!(", halfway between {} and {}", value - part, value - part + step);
        let fact = format!(
            "one {} is level with {value} on the scale{}",
            self.noun(),
            if part == 0 { "" } else { &between }
        );
        asking(&format!("Where is {value} on the scale?"), self.timed(clue, &fact))
    }

    fn pair(&self, board: &Board, number: usize, order: Option<usize>, pair: [Laid; 2]) -> Words {
        let (clue, noun) = (&self.clues[number], self.noun());
        let [high, low] = pair.map(|laid| self.value(laid.series, clue.at));
        let [larger, smaller] = pair.map(|laid| &self.data.names[laid.name]);
        let verdict = format!("{larger} shows {high} and {smaller} shows {low}");
        if let Some(order) = order {
            let known = self.known(board, clue);
            let total = high + low + known.iter().sum::<i64>();
            let sum = format!(
                "{} = {total}",
                phrase::joined(known.into_iter().chain([high, low]), " + ")
            );
            let fact = match clue.fact {
                Fact::Mean => {
                    format!("{}, and of the {noun}s left only {sum} works", mean_as_total(clue).1)
                }
                _ => format!("Of the {noun}s left, only {sum} works"),
            };
            let nudge = format!("Read clue {}. Which two {noun}s could it be about?", number + 1);
            return Words::new(
                nudge,
                format!("{fact}. Clue {} says which is more, so {verdict}.", order + 1),
            )
            .with_sum(sum);
        }
        let (question, fact, sum) = match clue.fact {
            Fact::Difference => (
                format!("Which two {noun}s are {} apart?", clue.amount),
                format!(
                    "the only two {noun}s left that are {} apart are {high} and {low}",
                    clue.amount
                ),
                format!("{high} − {low} = {}", clue.amount),
            ),
            Fact::Twice => (
                format!("Which {noun} shows twice as much as another?"),
                format!("of the {noun}s left, only {high} is twice another, {low}"),
                format!("{low} × 2 = {high}"),
            ),
            _ => (
                format!("Which of the last two {noun}s shows more?"),
                format!("the last two {noun}s are {high} and {low}, and {larger} needs the larger"),
                format!("{high} > {low}"),
            ),
        };
        Words::new(
            format!("Read clue {}. {question}", number + 1),
            format!("{}. So {verdict}.", self.timed(clue, &fact)),
        )
        .with_sum(sum)
    }

    fn verdict(&self, laid: Laid) -> String {
        format!("{} is {}", self.data.names[laid.name], self.series_name(laid.series))
    }

    pub(super) fn amount(&self, number: i64) -> String {
        if self.data.style == Look::Line {
            format!("{number}°C")
        } else {
            counted(number as usize, "vote")
        }
    }

    /// The start of a sentence, with the clue's time if the chart has times.
    fn timed(&self, clue: &Clue, statement: &str) -> String {
        self.data
            .times
            .get(clue.at)
            .map_or_else(|| capitalised(statement), |time| format!("At {time}, {statement}"))
    }

    fn span(&self, clue: &Clue) -> String {
        format!("from {} to {}", self.data.times[clue.at], self.data.times[clue.at + 1])
    }

    fn change(&self, clue: &Clue) -> String {
        match clue.amount {
            0 => "stayed the same".into(),
            rise @ 1.. => format!("got {} warmer", self.amount(rise)),
            fall => format!("got {} colder", self.amount(-fall)),
        }
    }
}

fn mean_as_total(clue: &Clue) -> (i64, String) {
    let (mean, count) = (clue.amount, clue.of.len() as i64);
    (mean * count, format!("A mean of {mean} makes a total of {count} × {mean} = {}", mean * count))
}
