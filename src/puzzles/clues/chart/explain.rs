//! The chart's steps in words, with their calculations.

use super::{super::list, Chart, ChartStyle, Clue, Fact, deduce::Why};
use crate::{
    board::{Board, Part, Value},
    models::Idea,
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
        let words = match clues.first() {
            Some(&clue) => self.with_reading(words, &self.clues[clue], &laid),
            None => words,
        };
        let names = clues.iter().flat_map(|&clue| &self.clues[clue].of);
        let known = names.filter_map(|&name| board.slot_of(name));
        let premises = clues.iter().copied().map(Part::Clue).chain(known.map(Part::Slot));
        Some(words.resting_on(premises).looking_at(laid.iter().map(|one| Part::Card(one.name))))
    }

    /// A pictogram's step ends by counting pictures, and a value on a scale is found by counting its marks.
    fn with_reading(&self, words: Words, clue: &Clue, laid: &[Laid]) -> Words {
        let is_pictured = self.data.style == ChartStyle::Pictogram;
        if !is_pictured && clue.fact != Fact::Value {
            return words;
        }
        let mut ideas = words.ideas();
        ideas.retain(|idea| {
            clue.fact != Fact::Value && laid.len() == 1 && !matches!(idea, Idea::Compare(..))
        });
        let reading = |laid: &Laid| Idea::Scale {
            step: self.data.step,
            value: self.value(laid.series, clue.at),
            is_pictured,
        };
        ideas.extend(laid.iter().map(reading));
        Words { ideas, ..words }
    }

    fn last(&self, laid: Laid) -> Words {
        let noun = self.noun();
        let verdict = self.verdict(laid);
        let label = naming("one label", [Part::Card(laid.name)]);
        Words::new(
            text!("Only {label} is left. Which {noun} still needs one?", label, noun),
            text!("Every other {noun} has its label, so {verdict}.", noun, verdict),
        )
        .resting_on([Part::Card(laid.name)])
    }

    /// The clue has one name still to lay.
    fn single(&self, board: &Board, number: usize, laid: Laid) -> Words {
        let clue = &self.clues[number];
        let noun = self.noun();
        let name = self.label(laid.name);
        let value = self.value(laid.series, clue.at);
        let reading = self.reading(clue, laid);
        let known = self.known(board, clue);
        let is_larger = clue.of[0] == laid.name;
        let other = known.first().copied().unwrap_or(0);
        let shown = self.shown_already(board, clue);
        let verdict = self.verdict(laid);
        let asking = |question, fact| step(number, question, self.timed(clue, fact), &verdict);
        let working = |sum: Calculation| {
            let question = text!("What must the {noun} for {name} show?", noun, name);
            asking(question, text!("{shown}, and {sum}", shown, sum))
                .working([sum])
                .asking_for_operation()
        };
        let left_from = |total: i64| {
            Calculation::chain(Op::Subtract, [total].into_iter().chain(known.clone()), value)
        };
        match clue.fact {
            Fact::Value if self.data.style == ChartStyle::Pictogram => self.pictures(number, laid),
            Fact::Value => asking(
                text!("Where is {value} on the scale?", value),
                self.level_with(value, laid.series),
            ),
            Fact::Most | Fact::Least => {
                let [end, word] =
                    if clue.fact == Fact::Most { ["most", "more"] } else { ["least", "less"] };
                let shows = text!("one {noun} shows {reading}", noun, reading);
                let rivals = (0..self.size()).map(|series| self.value(series, clue.at));
                let nearest = rivals
                    .filter(|&rival| rival != value)
                    .min_by_key(|rival| (rival - value).abs());
                asking(
                    text!("Which {noun} shows the {end}?", noun, end),
                    text!("{shows}, which is {word} than any other", shows, word),
                )
                .showing(nearest.map(|rival| comparing(value, rival)))
            }
            Fact::Change => self.rise_or_fall(number, laid),
            Fact::More => {
                let word = if is_larger { "more" } else { "less" };
                let open = text!("{noun} with no label shows {word}", noun, word);
                asking(
                    text!("Which {open} than {other}?", open, other),
                    text!("{shown}, and only one {open}", shown, open),
                )
                .showing([comparing(value, other)])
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
                let as_total = self.timed(clue, as_total).sentence();
                let known = self.known_readings(board, clue);
                let leaves = text!("Taking away {known} leaves {reading}", known, reading);
                let reason = text!("{as_total} {leaves}, so {verdict}.", as_total, leaves, verdict);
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
        let each = self.data.step;
        let value = self.clues[number].amount;
        let wholes = value / each;
        let half = value % each;
        let product = Calculation::new(wholes, Op::Multiply, each, value - half);
        let halving = Calculation::new(each, Op::Divide, 2_i64, half);
        let (pictures, calculations) = match (wholes, half) {
            (0 | 1, 0) => (counted(wholes as usize, "picture"), Vec::new()),
            (_, 0) => {
                let sharing = Calculation::new(value, Op::Divide, each, wholes);
                (counted(wholes as usize, "picture"), vec![sharing])
            }
            (0, _) => (Text::of("half a picture"), vec![halving]),
            _ => {
                let sum = Calculation::new(value - half, Op::Add, half, value);
                let calculations =
                    (wholes > 1).then_some(product).into_iter().chain([halving, sum]);
                (text!("{wholes} and a half pictures", wholes), calculations.collect())
            }
        };
        let each = self.amount(each);
        let votes = self.amount(value);
        let pictures = naming(pictures, [Part::Slot(laid.series)]);
        let fact = text!("One picture is {each}, so {votes} is {pictures}", each, votes, pictures);
        step(number, text!("How many pictures make {votes}?", votes), fact, &self.verdict(laid))
            .working(calculations)
    }

    fn rise_or_fall(&self, number: usize, laid: Laid) -> Words {
        let clue = &self.clues[number];
        let [from, to] = [clue.at, clue.at + 1].map(|at| self.value(laid.series, at));
        let line = text!("the one that goes from {from} to {to}", from, to);
        let line = naming(line, [Part::Slot(laid.series)]);
        let change = self.change(clue);
        let question =
            text!("How much does each line rise or fall {span}?", span = self.span(clue));
        let fact = text!("of the lines with no label, only {line} {change}", line, change);
        let sum = Calculation::new(from.max(to), Op::Subtract, from.min(to), clue.amount.abs());
        step(number, question, fact, &self.verdict(laid)).working([sum])
    }

    /// Only one pair makes the total, and the clue at `order` says which is the larger.
    fn totalled(&self, board: &Board, number: usize, order: usize, pair: [Laid; 2]) -> Words {
        let clue = &self.clues[number];
        let noun = self.noun();
        let [more, less] = pair.map(|laid| self.value(laid.series, clue.at));
        let known = self.known(board, clue);
        let rest = more + less;
        let total = rest + known.iter().sum::<i64>();
        let mut calculations = Vec::new();
        let mut lead = Text::default();
        if clue.fact == Fact::Mean {
            let (product, as_total) = mean_as_total(clue);
            calculations.push(product);
            lead = as_total;
        } else if !known.is_empty() {
            lead = text!("the total is {total}", total);
        }
        if !known.is_empty() {
            let laid = clue.of.iter().filter(|&&name| board.slot_of(name).is_some());
            let names = text::and(laid.map(|&name| self.label(name)));
            lead.push(text!(", or {rest} without {names}", rest, names));
            calculations.push(Calculation::chain(
                Op::Subtract,
                [total].into_iter().chain(known),
                rest,
            ));
        }
        calculations.push(Calculation::new(more, Op::Add, less, rest));
        let only = text!("Only two {noun}s with no label make {rest}", noun, rest);
        let order = list::clue(order);
        let verdict = self.pair_verdict(clue, pair);
        let reason = if lead.is_empty() {
            text!("{only}. By {order}, {verdict}.", only, order, verdict)
        } else {
            let lead = self.timed(clue, lead).sentence();
            text!("{lead} {only}, so by {order}, {verdict}.", lead, only, order, verdict)
        };
        let question = text!("Which two {noun}s with no label could it be about?", noun);
        Words::new(list::read(number, question), reason).working(calculations)
    }

    /// Only one pair compares as the clue says.
    fn compared(&self, number: usize, pair: [Laid; 2]) -> Words {
        let clue = &self.clues[number];
        let noun = self.noun();
        let [more, less] = pair.map(|laid| self.value(laid.series, clue.at));
        let [high, low] = pair.map(|laid| self.reading(clue, laid));
        let open = text!("{noun}s with no label", noun);
        let verdict = self.pair_verdict(clue, pair);
        let asking = |question, fact| step(number, question, self.timed(clue, fact), &verdict);
        match clue.fact {
            Fact::Difference => {
                let apart = text!("two {open} are {gap} apart", open, gap = clue.amount);
                asking(text!("Which {apart}?", apart), text!("only {apart}", apart))
                    .working([Calculation::new(more, Op::Subtract, less, clue.amount)])
            }
            Fact::Twice => asking(
                text!("Of the {open}, which shows twice as much as another?", open),
                text!("of the {open}, only {high} is twice another, {low}", open, high, low),
            )
            .working([Calculation::new(less, Op::Multiply, 2_i64, more)]),
            _ => {
                let both =
                    naming(text!("two {noun}s", noun), pair.map(|laid| Part::Slot(laid.series)));
                let name = self.label(pair[0].name);
                let question = text!("which of the {both} with no label shows more?", both);
                let fact = text!("{both} have no label, and {name} must show more", both, name);
                asking(self.timed(clue, question).capitalised(), fact)
                    .showing([comparing(more, less)])
            }
        }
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
        let name = self.label(laid.name);
        let value = self.reading(clue, laid);
        text!("{name} shows {value}", name, value)
    }

    fn shown_already(&self, board: &Board, clue: &Clue) -> Text {
        let laid = |&name| Some(Laid { name, series: board.slot_of(name)? });
        text::and(clue.of.iter().filter_map(laid).map(|laid| self.shows(clue, laid)))
    }

    /// "45 for Pear and 30 for Apple"
    fn known_readings(&self, board: &Board, clue: &Clue) -> Text {
        text::and(clue.of.iter().filter_map(|&name| {
            let value = self.reading(clue, Laid { name, series: board.slot_of(name)? });
            Some(text!("{value} for {name}", value, name = self.label(name)))
        }))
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

fn comparing(one: i64, other: i64) -> Idea {
    Idea::Compare(one.into(), other.into())
}

fn mean_as_total(clue: &Clue) -> (Calculation, Text) {
    let mean = clue.amount;
    let count = clue.of.len() as i64;
    let product = Calculation::new(count, Op::Multiply, mean, count * mean);
    let words = text!("that mean totals {product}", product);
    (product, words)
}
