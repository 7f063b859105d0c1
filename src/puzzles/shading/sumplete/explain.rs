//! The steps of Cross-Out Sums in words.

use super::{
    CROSSED, KEPT, Sumplete,
    deduce::{Step, Why},
};
use crate::{
    board::{Bits, Part},
    num::{Form, Num, Op, calculation, common_denominator},
    phrase::{self, capitalised},
    puzzles::shading::{
        lines::Lines,
        words::{line_name, one_or_more},
    },
    reason::Words,
    scene::props,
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
        Why::Ways => line.ways(crossed, kept),
    };
    let uncrossed = lines.slots(step.line, line.circled() | line.open());
    let words = words.resting_on(uncrossed.map(Part::Slot).chain([Part::Clue(step.line)]));
    // Lighting only the numbers that change would answer the question.
    words.looking_at(lines.slots(step.line, line.open()).map(Part::Slot))
}

struct Line<'a> {
    puzzle: &'a Sumplete,
    lines: &'a Lines,
    line: usize,
}

impl Line<'_> {
    fn made(&self) -> Words {
        let (title, target, rest) =
            (self.title(), self.puzzle.target(self.line), self.list(self.open()));
        let nudge = format!("{title} needs {target}. Does it need any more?");
        if self.circled().count() < 2 {
            return Words::new(
                nudge,
                format!("{title} has its {target} already, so cross out {rest}."),
            );
        }
        Words::new(
            nudge,
            format!("{title} has {} already, so cross out {rest}.", self.addition(self.circled())),
        )
        .with_sum(self.working(self.circled()))
    }

    fn needs_all(&self) -> Words {
        let (needs, open) = (self.needs(), self.open());
        if open.count() == 1 {
            let reason = format!("{needs}. Only the {} is left, so keep it.", self.list(open));
            return self
                .with_subtraction(Words::new(self.asking("What is left to finish it?"), reason));
        }
        let all = if open.count() == 2 { "both" } else { "them all" };
        let reason =
            format!("{needs}. The numbers left make {}, so keep {all}.", self.addition(open));
        Words::new(self.asking("What do the numbers left make?"), reason)
            .with_sum(self.working(open))
    }

    fn too_big(&self, crossed: Bits) -> Words {
        let (is, it) = one_or_more(crossed.count(), ("is", "it"), ("are", "them"));
        let reason = format!(
            "{}. The {} {is} too big, so cross {it} out.",
            self.needs(),
            self.list(crossed)
        );
        let compared: Vec<Num> =
            [self.needed()].into_iter().chain(self.numbers(crossed).take(2)).collect();
        let bars = props::fraction_bars(&compared).filter(|_| self.puzzle.form.is_fraction());
        self.with_subtraction(Words::new(self.asking("Is any number too big?"), reason))
            .with_picture(bars)
    }

    fn cannot_do_without(&self, kept: Bits) -> Words {
        let (number, rest) = (self.list(kept), self.open() - kept);
        let words = Words::new(
            self.asking("Can you finish it without the largest number left?"),
            format!(
                "{}. Without the {number} there is only {}, so keep the {number}.",
                self.needs(),
                self.addition(rest)
            ),
        );
        if rest.count() < 2 {
            self.with_subtraction(words)
        } else {
            words.with_sum(self.working(rest))
        }
    }

    fn odd_and_even(&self, odd: Bits, is_kept: bool) -> Words {
        let (parity, action) = if is_kept { ("odd", "keep it") } else { ("even", "cross it out") };
        self.with_subtraction(Words::new(
            self.asking("Which numbers left are odd, and do you need one?"),
            format!(
                "{}, which is {parity}. The {} is the only odd number left, so {action}.",
                self.needs(),
                self.list(odd)
            ),
        ))
    }

    fn ways(&self, crossed: Bits, kept: Bits) -> Words {
        let mut ways: Vec<Bits> = self.puzzle.sums.ways(self.lines, self.line).collect();
        // Two ways that swap equal numbers read the same, so they are listed once.
        let values = |way: &Bits| {
            let mut values: Vec<_> = self.numbers(*way).map(|number| number.value).collect();
            values.sort_unstable();
            values
        };
        ways.sort_by_key(values);
        ways.dedup_by_key(|way| values(way));
        let actions = [("keep", kept), ("cross out", crossed)]
            .into_iter()
            .filter(|(_, places)| !places.is_none());
        let actions = phrase::joined(
            actions.map(|(verb, places)| format!("{verb} {}", self.list(places))),
            ", and ",
        );
        let (needs, listed) = (self.needs(), phrase::or(ways.iter().map(|&way| self.terms(way))));
        let nudge = self.asking("In what ways can you finish it?");
        match ways[..] {
            [way] if way.count() > 1 => {
                Words::new(nudge, format!("{needs}, and the only way is {listed}. So {actions}."))
                    .with_sum(self.working(way))
            }
            [_] => self.with_subtraction(Words::new(
                nudge,
                format!("{needs}, and only {listed} makes that. So {actions}."),
            )),
            _ => {
                let whichever = if ways.len() == 2 { "Either way" } else { "Whichever it is" };
                self.with_subtraction(Words::new(
                    nudge,
                    format!("{needs}, from {listed}. {whichever}, {actions}."),
                ))
            }
        }
    }

    fn title(&self) -> String {
        capitalised(&line_name(self.lines.grid, self.line))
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

    /// "The 2nd row needs 8", or "The 2nd row needs 8 − 3 = 5 more".
    fn needs(&self) -> String {
        let start = format!("{} needs {}", self.title(), self.puzzle.target(self.line));
        if self.circled().is_none() {
            start
        } else {
            format!("{start} − {} = {} more", self.total(self.circled()), self.needed())
        }
    }

    /// Leaves the subtraction to the pupil.
    fn asking(&self, question: &str) -> String {
        let has = if self.circled().is_none() {
            String::new()
        } else {
            format!(" and has {}", self.total(self.circled()))
        };
        format!("{} needs {}{has}. {question}", self.title(), self.puzzle.target(self.line))
    }

    fn with_subtraction(&self, words: Words) -> Words {
        if self.circled().is_none() {
            return words;
        }
        words.with_sum(calculation(
            self.puzzle.target(self.line),
            Op::Subtract,
            self.total(self.circled()),
            self.needed(),
        ))
    }

    fn numbers(&self, places: Bits) -> impl Iterator<Item = Num> + Clone {
        self.lines.slots(self.line, places).map(|slot| self.puzzle.number(slot))
    }

    fn total(&self, places: Bits) -> Num {
        self.puzzle.written(self.puzzle.sums.total(self.lines.slots(self.line, places)))
    }

    /// "3 and 5"
    fn list(&self, places: Bits) -> String {
        phrase::and(self.numbers(places))
    }

    /// "3 + 5"
    fn terms(&self, places: Bits) -> String {
        if places.is_none() {
            "keeping nothing".into()
        } else {
            phrase::joined(self.numbers(places), " + ")
        }
    }

    /// "3 + 5 = 8", or just "8".
    fn addition(&self, places: Bits) -> String {
        let total = self.total(places);
        if places.count() < 2 {
            total.to_string()
        } else {
            format!("{} = {total}", self.terms(places))
        }
    }

    /// The addition, by way of a common denominator where it needs one.
    fn working(&self, places: Bits) -> String {
        let mut chain = vec![self.terms(places)];
        if let Some(common) =
            common_denominator(self.numbers(places)).filter(|_| self.puzzle.form == Form::Mixed(1))
        {
            chain.push(phrase::joined(
                self.numbers(places).map(|number| number.written_as(Form::Fraction(common))),
                " + ",
            ));
        }
        chain.push(self.total(places).to_string());
        chain.dedup();
        chain.join(" = ")
    }
}
