//! The chart's steps in words, with their calculations.

use super::{super::list, Chart, Clue, Fact, Look, deduce::Why};
use crate::{
    board::{Board, Part, Value},
    num::{Calculation, Op},
    reason::{Deduction, Words},
    text::{self, Text, counted, naming, text},
};

/// A name and the series that a step lays it on.
#[derive(Clone, Copy)]
struct Laid {
    name: usize,
    series: usize,
}

impl Chart {
    pub(super) fn words(&self, board: &Board, deduction: &Deduction<Why>) -> Option<Words> {
        let laid = deduction.edits.iter().filter_map(|edit| match edit.value {
            Some(Value::Pick(name)) => Some(Laid { name, series: edit.slot }),
            _ => None,
        });
        let laid: Vec<Laid> = laid.collect();
        let (words, clues) = match (deduction.why, &laid[..]) {
            (Why::Single(clue), &[one]) => (self.single(board, clue, one), vec![clue]),
            (Why::Pair(clue, None), &[high, low]) => (self.compared(clue, [high, low]), vec![clue]),
            (Why::Pair(clue, Some(order)), &[high, low]) => {
                (self.totalled(board, clue, order, [high, low]), vec![clue, order])
            }
            _ => (self.last(*laid.first()?), Vec::new()),
        };
        let names = clues.iter().flat_map(|&clue| &self.clues[clue].of);
        let known = names.filter_map(|&name| board.slot_of(name));
        let premises = clues.iter().copied().map(Part::Clue).chain(known.map(Part::Slot));
        Some(words.resting_on(premises).looking_at(laid.iter().map(|one| Part::Card(one.name))))
    }

    fn last(&self, laid: Laid) -> Words {
        let (noun, verdict) = (self.noun(), self.verdict(laid));
        let label = naming("one label", [Part::Card(laid.name)]);
        Words::new(
            text!("Only {label} is left. Which {noun} still needs one?", label, noun),
            text!("Every other {noun} has its label, so {verdict}.", noun, verdict),
        )
        .resting_on([Part::Card(laid.name)])
    }

    /// The clue has one name still to lay.
    fn single(&self, board: &Board, number: usize, laid: Laid) -> Words {
        let (clue, noun, name) = (&self.clues[number], self.noun(), self.label(laid.name));
        let (value, reading) = (self.value(laid.series, clue.at), self.reading(clue, laid));
        let (known, is_larger) = (self.known(board, clue), clue.of[0] == laid.name);
        let other = known.first().copied().unwrap_or(0);
        let (shown, verdict) = (self.shown_already(board, clue), self.verdict(laid));
        let asking = |question, fact| step(number, question, self.timed(clue, fact), &verdict);
        let working = |sum: Calculation| {
            let question = text!("What must the {noun} for {name} show?", noun, name);
            asking(question, text!("{shown}, and {sum}", shown, sum)).working([sum])
        };
        let left_from = |total: i64| {
            Calculation::chain(Op::Subtract, [total].into_iter().chain(known.clone()), value)
        };
        match clue.fact {
            Fact::Value if self.data.style == Look::Pictogram => self.pictures(number, laid),
            Fact::Value => asking(
                text!("Where is {value} on the scale?", value),
                self.level_with(value, laid.series),
            ),
            Fact::Most | Fact::Least => {
                let [end, word] =
                    if clue.fact == Fact::Most { ["most", "more"] } else { ["least", "less"] };
                let shows = text!("one {noun} shows {reading}", noun, reading);
                asking(
                    text!("Which {noun} shows the {end}?", noun, end),
                    text!("{shows}, which is {word} than any other", shows, word),
                )
            }
            Fact::Change => self.rise_or_fall(number, laid),
            Fact::More => {
                let word = if is_larger { "more" } else { "less" };
                let only = text!("the only {noun} left that shows {word}", noun, word);
                asking(
                    text!("Which {noun}s show {word} than {other}?", noun, word, other),
                    text!("{shown}, and {only} is {reading}", shown, only, reading),
                )
            }
            Fact::Difference => {
                let op = if is_larger { Op::Add } else { Op::Subtract };
                working(Calculation::new(other, op, clue.amount, value))
            }
            Fact::Twice => {
                let op = if is_larger { Op::Multiply } else { Op::Divide };
                working(Calculation::new(other, op, 2_i64, value))
            }
            Fact::Total => working(left_from(clue.amount)),
            Fact::Mean => {
                let (product, as_total) = mean_as_total(clue);
                let rest = left_from(clue.amount * clue.of.len() as i64);
                let question =
                    text!("What total does that mean give, and how much is left for {name}?", name);
                let leaves = text!("{shown}, which leaves {reading}", shown, reading);
                let reason =
                    text!("{as_total}. {leaves}, so {verdict}.", as_total, leaves, verdict);
                Words::new(list::read(number, question), reason).working([product, rest])
            }
        }
    }

    fn level_with(&self, value: i64, series: usize) -> Text {
        let one = naming(text!("one {noun}", noun = self.noun()), [Part::Slot(series)]);
        let below = value - value % self.data.step;
        let between = (below != value).then(|| {
            text!(", halfway between {below} and {above}", below, above = below + self.data.step)
        });
        text!("{one} is level with {value} on the scale{between}", one, value, between)
    }

    fn pictures(&self, number: usize, laid: Laid) -> Words {
        let (each, value) = (self.data.step, self.clues[number].amount);
        let (wholes, half) = (value / each, value % each);
        let product = Calculation::new(wholes, Op::Multiply, each, value - half);
        let halving = Calculation::new(each, Op::Divide, 2_i64, half);
        let (pictures, calculations) = match (wholes, half) {
            (_, 0) => (counted(wholes as usize, "picture"), vec![product]),
            (0, _) => (Text::of("half a picture"), vec![halving]),
            _ => {
                let sum = Calculation::new(value - half, Op::Add, half, value);
                (text!("{wholes} and a half pictures", wholes), vec![product, halving, sum])
            }
        };
        let (each, votes) = (self.amount(each), self.amount(value));
        let pictures = naming(pictures, [Part::Slot(laid.series)]);
        let fact = text!("One picture is {each}, so {votes} is {pictures}", each, votes, pictures);
        step(number, text!("How many pictures make {votes}?", votes), fact, &self.verdict(laid))
            .working(calculations)
    }

    fn rise_or_fall(&self, number: usize, laid: Laid) -> Words {
        let clue = &self.clues[number];
        let [from, to] = [clue.at, clue.at + 1].map(|at| self.value(laid.series, at));
        let line = text!("the one that goes from {from} to {to}", from, to);
        let (line, change) = (naming(line, [Part::Slot(laid.series)]), self.change(clue));
        let question =
            text!("How much does each line rise or fall {span}?", span = self.span(clue));
        let fact = text!("of the lines left, only {line} {change}", line, change);
        let sum = Calculation::new(from.max(to), Op::Subtract, from.min(to), clue.amount.abs());
        step(number, question, fact, &self.verdict(laid)).working([sum])
    }

    /// Only one pair makes the total, and the clue at `order` says which is the larger.
    fn totalled(&self, board: &Board, number: usize, order: usize, pair: [Laid; 2]) -> Words {
        let (clue, noun) = (&self.clues[number], self.noun());
        let mut values = self.known(board, clue);
        values.extend(pair.map(|laid| self.value(laid.series, clue.at)));
        let total: i64 = values.iter().sum();
        let sum = Calculation::chain(Op::Add, values, total);
        let (fact, calculations) = if clue.fact == Fact::Mean {
            let (product, as_total) = mean_as_total(clue);
            let only = text!("of the {noun}s left only {sum} works", noun, sum);
            (text!("{as_total}, and {only}", as_total, only), vec![product, sum])
        } else {
            (text!("Of the {noun}s left, only {sum} works", noun, sum), vec![sum])
        };
        let (order, verdict) = (list::clue(order).capitalised(), self.pair_verdict(clue, pair));
        Words::new(
            list::read(number, text!("Which two {noun}s could it be about?", noun)),
            text!("{fact}. {order} says which is more, so {verdict}.", fact, order, verdict),
        )
        .working(calculations)
    }

    /// Only one pair compares as the clue says.
    fn compared(&self, number: usize, pair: [Laid; 2]) -> Words {
        let (clue, noun) = (&self.clues[number], self.noun());
        let [more, less] = pair.map(|laid| self.value(laid.series, clue.at));
        let [high, low] = pair.map(|laid| self.reading(clue, laid));
        let both = text::and([&high, &low]);
        let (question, fact, sum) = match clue.fact {
            Fact::Difference => {
                let apart = text!("are {gap} apart", gap = clue.amount);
                (
                    text!("Which two {noun}s {apart}?", noun, apart),
                    text!("the only two {noun}s left that {apart} are {both}", noun, apart, both),
                    Some(Calculation::new(more, Op::Subtract, less, clue.amount)),
                )
            }
            Fact::Twice => (
                text!("Which {noun} shows twice as much as another?", noun),
                text!("of the {noun}s left, only {high} is twice another, {low}", noun, high, low),
                Some(Calculation::new(less, Op::Multiply, 2_i64, more)),
            ),
            _ => {
                let needs = text!("{name} needs the larger", name = self.label(pair[0].name));
                (
                    text!("Which of the last two {noun}s shows more?", noun),
                    text!("the last two {noun}s are {both}, and {needs}", noun, both, needs),
                    None,
                )
            }
        };
        step(number, question, self.timed(clue, fact), &self.pair_verdict(clue, pair)).working(sum)
    }

    fn label(&self, name: usize) -> Text {
        naming(&self.data.names[name], [Part::Card(name)])
    }

    /// The series' value at the clue's time.
    fn reading(&self, clue: &Clue, laid: Laid) -> Text {
        naming(self.value(laid.series, clue.at), [Part::Slot(laid.series)])
    }

    /// "Pear shows 45"
    fn shows(&self, clue: &Clue, laid: Laid) -> Text {
        let (name, value) = (self.label(laid.name), self.reading(clue, laid));
        text!("{name} shows {value}", name, value)
    }

    fn shown_already(&self, board: &Board, clue: &Clue) -> Text {
        let laid = |&name| Some(Laid { name, series: board.slot_of(name)? });
        text::and(clue.of.iter().filter_map(laid).map(|laid| self.shows(clue, laid)))
    }

    fn pair_verdict(&self, clue: &Clue, pair: [Laid; 2]) -> Text {
        text::and(pair.map(|laid| self.shows(clue, laid)))
    }

    fn verdict(&self, laid: Laid) -> Text {
        let series = naming(self.series_name(laid.series), [Part::Slot(laid.series)]);
        text!("{name} is {series}", name = self.label(laid.name), series)
    }
}

/// A question about a clue, and the fact that leads to the verdict.
fn step(clue: usize, question: Text, fact: Text, verdict: &Text) -> Words {
    let reason = text!("{fact} So {verdict}.", fact = fact.sentence(), verdict);
    Words::new(list::read(clue, question), reason)
}

fn mean_as_total(clue: &Clue) -> (Calculation, Text) {
    let (mean, count) = (clue.amount, clue.of.len() as i64);
    let product = Calculation::new(count, Op::Multiply, mean, count * mean);
    let words = text!("A mean of {mean} makes a total of {product}", mean, product);
    (product, words)
}
