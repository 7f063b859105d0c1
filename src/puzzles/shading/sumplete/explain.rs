//! The steps of Cross-Out Sums in words.

use super::{
    CROSSED, KEPT, Sumplete,
    deduce::{Step, Why},
};
use crate::{
    board::{Bits, Part},
    models::Idea,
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
        Why::OddAndEven => line.odd_and_even(crossed | kept, !kept.is_empty()),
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
        let title = self.title();
        let target = self.target();
        let rest = self.list(self.open());
        let its_target = text!("its {target}", target);
        let has =
            if self.circled().count() < 2 { its_target.clone() } else { self.sum(self.circled()) };
        let the_rest = naming("the rest", self.parts(self.open()));
        let reasons =
            [(&has, &rest), (&its_target, &rest), (&its_target, &the_rest)].map(|(has, rest)| {
                text!("{title} has {has} already, so cross out {rest}.", title, has, rest)
            });
        Words::new(
            text!("{title} needs {target}. Does it need any more?", title, target),
            self.short_enough(reasons),
        )
        .working(self.addition(self.circled()))
    }

    fn needs_all(&self) -> Words {
        let open = self.open();
        if open.count() == 1 {
            let then = text!(". Only the {last} is left, so keep it.", last = self.list(open));
            return self.needs("What is left to finish it?", &[then]);
        }
        let all = if open.count() == 2 { "both" } else { "them all" };
        let thens = [self.sum(open), Text::of("just that")]
            .map(|sum| text!(". The numbers left make {sum}, so keep {all}.", sum, all));
        self.needs("What do the numbers left make?", &thens).working(self.addition(open))
    }

    fn too_big(&self, crossed: Bits) -> Words {
        let (is, it) = one_or_more(crossed.count(), ("is", "it"), ("are", "them"));
        let numbers = self.list(crossed);
        let bigger = naming("the numbers left that are bigger", self.parts(crossed));
        let thens = [
            text!(". The {numbers} {is} too big, so cross {it} out.", numbers, is, it),
            text!(". Cross out {bigger} than that.", bigger),
        ];
        let least = self.numbers(crossed).min_by_key(|number| number.value);
        let words = self.comparing(self.needs("Is any number too big?", &thens), least);
        if !self.puzzle.form.is_fraction() {
            return words;
        }
        let mut compared = vec![self.needed()];
        compared.extend(self.numbers(crossed).take(2));
        words.with_picture(props::fraction_bars(&compared))
    }

    fn cannot_do_without(&self, kept: Bits) -> Words {
        let rest = self.open() - kept;
        let number = self.list(kept);
        let total = self.total(rest);
        let has_twin = self.numbers(rest).any(|other| other.value == self.total(kept).value);
        let the = if has_twin { "this" } else { "the" };
        let thens = [self.sum(rest), naming(total, self.parts(rest))].map(|sum| {
            text!(". Without {the} {number} there is only {sum}, so keep it.", the, number, sum)
        });
        let words = self.needs("Can you finish it without the largest number left?", &thens);
        self.comparing(words.working(self.addition(rest)), Some(total))
    }

    /// Ends the working by comparing a fraction or a decimal with what the line needs.
    fn comparing(&self, words: Words, number: Option<Num>) -> Words {
        let needed = self.needed();
        match number {
            Some(number) if !(number.is_written_whole() && needed.is_written_whole()) => {
                let working = words.ideas();
                words.showing(working).showing([Idea::Compare(number, needed)])
            }
            _ => words,
        }
    }

    fn odd_and_even(&self, odd: Bits, is_kept: bool) -> Words {
        let (parity, action) = if is_kept { ("odd", "keep") } else { ("even", "cross out") };
        let then = text!(
            ", which is {parity}. So {action} the {odd}, the only odd number left.",
            parity,
            action,
            odd = self.list(odd)
        );
        self.needs("Which numbers left are odd, and do you need one?", &[then])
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
        let actions = self.actions([("keep", kept), ("cross out", crossed)]);
        let listed = text::or(ways.iter().map(|&way| self.terms(way)));
        let full = if ways.len() == 1 {
            text!(". Only {listed} works, so {actions}.", listed, actions)
        } else {
            let whichever = whichever(ways.len());
            text!(", from {listed}. {whichever}, {actions}.", listed, whichever, actions)
        };
        let brief = if kept | crossed == self.open() && !kept.is_empty() {
            let those = one_or_more(kept.count(), "that", "those");
            text!(". Only {listed} works, so keep just {those}.", listed, those)
        } else {
            let agreed = self.actions([("keeps", kept), ("crosses out", crossed)]);
            text!(". Every way {agreed}.", agreed)
        };
        self.needs("In what ways can you finish it?", &[full, brief])
            .working(ways.iter().filter_map(|&way| self.addition(way)))
    }

    /// "keep 3 and 5, and cross out 4"
    fn actions(&self, verbs: [(&str, Bits); 2]) -> Text {
        let needed = verbs.into_iter().filter(|(_, places)| !places.is_empty());
        let actions =
            needed.map(|(verb, places)| text!("{verb} {list}", verb, list = self.list(places)));
        text::joined(actions, ", and ")
    }

    /// Words that open with what the line needs. The nudge leaves the subtraction to the pupil, and
    /// the reason does it if there is room: "The 2nd row needs 8 − 3 = 5 more". It goes on with the
    /// first of `thens` that is short enough.
    fn needs(&self, question: &str, thens: &[Text]) -> Words {
        let start = text!("{title} needs {target}", title = self.title(), target = self.target());
        let circled = self.circled();
        if circled.is_empty() {
            return Words::new(
                text!("{start}. {question}", start, question),
                self.short_enough(thens.iter().map(|then| text!("{start}{then}", start, then))),
            );
        }
        let target = self.puzzle.target(self.line);
        let total = self.total(circled);
        let needed = self.needed();
        let has = naming(total, self.parts(circled));
        let reasons = thens.iter().flat_map(|then| {
            [
                text!("{start} − {has} = {needed} more{then}", start, has, needed, then),
                text!("{title} needs {needed} more{then}", title = self.title(), needed, then),
            ]
        });
        Words::new(
            text!("{start} and has {has}. {question}", start, has, question),
            self.short_enough(reasons),
        )
        .working(self.addition(circled))
        .working([Calculation::new(target, Op::Subtract, total, needed)])
    }

    /// The first wording that its youngest readers can manage, or else the last. Only whole numbers
    /// reach Years 1 and 2.
    fn short_enough(&self, wordings: impl IntoIterator<Item = Text>) -> Text {
        let is_whole = self.numbers(self.open()).all(|number| number.is_written_whole());
        text::within(if is_whole { 20 } else { 35 }, wordings)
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
        if places.is_empty() {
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
