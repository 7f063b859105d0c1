//! The steps of Cross-Out Sums in words.

use super::{
    CROSSED, KEPT, Sumplete,
    deduce::{Step, Why},
};
use crate::{
    board::{Bits, Part},
    num::{Calculation, Num, Op},
    puzzles::shading::{
        lines::Lines,
        words::{line_name, one_or_more, whichever},
    },
    reason::Words,
    scene::props,
    text::{self, Text, naming, text},
};

pub fn words(puzzle: &Sumplete, lines: &Lines, step: &Step) -> Words {
    let line = Line { puzzle, lines, line: step.line };
    let [crossed, kept] = [CROSSED, KEPT].map(|pick| step.places[pick]);
    let words = match step.why {
        Why::Made => line.made(),
        Why::NeedsAll => line.needs_all(),
        Why::TooBig => line.too_big(crossed),
        Why::CannotDoWithout => line.cannot_do_without(kept),
        Why::OddAndEven => line.odd_and_even(crossed | kept, !kept.is_none()),
        Why::Combinations => line.combinations(crossed, kept),
    };
    let uncrossed = line.parts(line.circled() | line.open());
    let words = words.resting_on(uncrossed.chain([Part::Clue(step.line)]));
    // Lighting only the numbers that change would answer the question.
    words.looking_at(line.parts(line.open()))
}

struct Line<'a> {
    puzzle: &'a Sumplete,
    lines: &'a Lines,
    line: usize,
}

impl Line<'_> {
    fn made(&self) -> Words {
        let (title, target, rest) = (self.title(), self.target(), self.list(self.open()));
        let has = if self.circled().count() < 2 {
            text!("its {target}", target)
        } else {
            self.sum(self.circled())
        };
        Words::new(
            text!("{title} needs {target}. Does it need any more?", title, target),
            text!("{title} has {has} already, so cross out {rest}.", title, has, rest),
        )
        .working(self.addition(self.circled()))
    }

    fn needs_all(&self) -> Words {
        let open = self.open();
        if open.count() == 1 {
            let then = text!(". Only the {last} is left, so keep it.", last = self.list(open));
            return self.needs("What is left to finish it?", then);
        }
        let all = if open.count() == 2 { "both" } else { "them all" };
        let then =
            text!(". The numbers left make {sum}, so keep {all}.", sum = self.sum(open), all);
        self.needs("What do the numbers left make?", then).working(self.addition(open))
    }

    fn too_big(&self, crossed: Bits) -> Words {
        let (is, it) = one_or_more(crossed.count(), ("is", "it"), ("are", "them"));
        let numbers = self.list(crossed);
        let then = text!(". The {numbers} {is} too big, so cross {it} out.", numbers, is, it);
        let words = self.needs("Is any number too big?", then);
        if !self.puzzle.form.is_fraction() {
            return words;
        }
        let mut compared = vec![self.needed()];
        compared.extend(self.numbers(crossed).take(2));
        words.with_picture(props::fraction_bars(&compared))
    }

    fn cannot_do_without(&self, kept: Bits) -> Words {
        let rest = self.open() - kept;
        let then = text!(
            ". Without the {number} there is only {sum}, so keep the {number}.",
            number = self.list(kept),
            sum = self.sum(rest)
        );
        self.needs("Can you finish it without the largest number left?", then)
            .working(self.addition(rest))
    }

    fn odd_and_even(&self, odd: Bits, is_kept: bool) -> Words {
        let (parity, action) = if is_kept { ("odd", "keep it") } else { ("even", "cross it out") };
        let then = text!(
            ", which is {parity}. The {odd} is the only odd number left, so {action}.",
            parity,
            odd = self.list(odd),
            action
        );
        self.needs("Which numbers left are odd, and do you need one?", then)
    }

    fn combinations(&self, crossed: Bits, kept: Bits) -> Words {
        let mut ways: Vec<Bits> = self.puzzle.sums.ways(self.lines, self.line).collect();
        // Two ways that swap equal numbers read the same, so they are listed once.
        let values = |way: &Bits| {
            let mut values: Vec<_> = self.numbers(*way).map(|number| number.value).collect();
            values.sort_unstable();
            values
        };
        ways.sort_by_key(values);
        ways.dedup_by_key(|way| values(way));
        let mut actions = Vec::new();
        for (verb, places) in [("keep", kept), ("cross out", crossed)] {
            if !places.is_none() {
                actions.push(text!("{verb} {numbers}", verb, numbers = self.list(places)));
            }
        }
        let actions = text::joined(actions, ", and ");
        let listed = text::or(ways.iter().map(|&way| self.terms(way)));
        let then = match ways[..] {
            [way] if way.count() > 1 => {
                text!(", and the only way is {listed}. So {actions}.", listed, actions)
            }
            [_] => text!(", and only {listed} makes that. So {actions}.", listed, actions),
            _ => {
                let whichever = whichever(ways.len());
                text!(", from {listed}. {whichever}, {actions}.", listed, whichever, actions)
            }
        };
        self.needs("In what ways can you finish it?", then)
            .working(ways.iter().filter_map(|&way| self.addition(way)))
    }

    /// Words that open with what the line needs. The nudge leaves the subtraction to the pupil, and
    /// the reason does it: "The 2nd row needs 8 − 3 = 5 more", and `then` the rest.
    fn needs(&self, question: &str, then: Text) -> Words {
        let start = text!("{title} needs {target}", title = self.title(), target = self.target());
        let circled = self.circled();
        if circled.is_none() {
            return Words::new(
                text!("{start}. {question}", start, question),
                text!("{start}{then}", start, then),
            );
        }
        let (target, total, needed) =
            (self.puzzle.target(self.line), self.total(circled), self.needed());
        let has = naming(total, self.parts(circled));
        Words::new(
            text!("{start} and has {has}. {question}", start, has, question),
            text!("{start} − {has} = {needed} more{then}", start, has, needed, then),
        )
        .working(self.addition(circled))
        .working([Calculation::new(target, Op::Subtract, total, needed)])
    }

    fn title(&self) -> Text {
        line_name(self.lines.grid, self.line).capitalised()
    }

    fn target(&self) -> Text {
        naming(self.puzzle.target(self.line), [Part::Clue(self.line)])
    }

    fn open(&self) -> Bits {
        self.lines.open(self.line)
    }

    fn circled(&self) -> Bits {
        self.lines.holding(self.line, KEPT)
    }

    fn needed(&self) -> Num {
        self.puzzle.written(self.puzzle.sums.needed(self.lines, self.line))
    }

    fn parts(&self, places: Bits) -> impl Iterator<Item = Part> {
        self.lines.slots(self.line, places).map(Part::Slot)
    }

    fn numbers(&self, places: Bits) -> impl Iterator<Item = Num> + Clone {
        self.lines.slots(self.line, places).map(|slot| self.puzzle.number(slot))
    }

    fn total(&self, places: Bits) -> Num {
        self.puzzle.written(self.puzzle.sums.total(self.lines.slots(self.line, places)))
    }

    /// Each number as the name of its square.
    fn names(&self, places: Bits) -> impl Iterator<Item = Text> {
        self.numbers(places).zip(self.parts(places)).map(|(number, part)| naming(number, [part]))
    }

    /// "3 and 5"
    fn list(&self, places: Bits) -> Text {
        text::and(self.names(places))
    }

    /// "3 + 5"
    fn terms(&self, places: Bits) -> Text {
        if places.is_none() {
            text!("keeping nothing")
        } else {
            text::joined(self.names(places), " + ")
        }
    }

    /// "3 + 5 = 8", or just "8".
    fn sum(&self, places: Bits) -> Text {
        let total = self.total(places);
        if places.count() < 2 {
            naming(total, self.parts(places))
        } else {
            text!("{terms} = {total}", terms = self.terms(places), total)
        }
    }

    /// `None` if there is nothing to add.
    fn addition(&self, places: Bits) -> Option<Calculation> {
        (places.count() > 1)
            .then(|| Calculation::chain(Op::Add, self.numbers(places), self.total(places)))
    }
}
