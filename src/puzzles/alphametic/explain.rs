//! The steps of Number Codes in words.

use super::{
    Alphametic, columns,
    deduce::Finding,
    sum::Cell,
    working::{Way, Working},
};
use crate::{
    board::{Part, Slot},
    phrase,
    reason::Words,
};

pub fn words(puzzle: &Alphametic, working: &Working, finding: Finding) -> Words {
    let teller = Teller { puzzle, working };
    let carry_box = |place| puzzle.carry_slot(working.place + place).map(Part::Slot);
    let copy_of =
        |letter| working.column.cells().find(|cell| cell.letter() == Some(letter)).map(Cell::part);
    let (words, focus) = match finding {
        Finding::Letter(letter, way) => (teller.letter(letter, way), copy_of(letter)),
        Finding::Size(letter, digit) => (teller.size(letter, digit), copy_of(letter)),
        Finding::CarryIn(way) => (teller.carry_in(way), carry_box(0)),
        Finding::Parity(carry) => (teller.parity(carry), carry_box(0)),
        Finding::CarryOut(carry) => (teller.carry_out(carry), carry_box(1)),
    };
    let column = working.column.cells().map(Cell::part).chain(carry_box(0));
    words.resting_on(column.filter(|&part| Some(part) != focus)).looking_at(focus)
}

struct Teller<'a> {
    puzzle: &'a Alphametic,
    working: &'a Working<'a>,
}

impl Teller<'_> {
    fn letter(&self, letter: Slot, way: Way) -> Words {
        let (working, name, digit) = (self.working, self.puzzle.sum.letters[letter], way.digit);
        let is_simple = working.carry_in.is_some()
            && working.cancelled.is_none()
            && working.options().count() == 1;
        let copies = working.column.cells().filter(|cell| cell.letter() == Some(letter)).count();
        let asking =
            |claim: &str, reason: String| Words::new(format!("{claim}. What is {name}?"), reason);
        let (claim, worked) = (self.claim(), self.worked(way));
        if working.options().count() > 1 {
            self.ruling_out(letter, way)
        } else if working.column.parts.is_empty() {
            asking(&claim, format!("{claim}. So {name} is {digit}."))
        } else if !is_simple {
            let with = working
                .carry_in
                .map_or(format!(", with {}", self.a_carry_of(way.carry_in)), |_| String::new());
            asking(&claim, format!("{claim}. That only works if {name} is {digit}{with}."))
        } else if self.puzzle.is_subtraction() && copies == 1 {
            self.taking_away(name, way)
        } else if copies == 1 && working.column.last_digit.letter() == Some(letter) {
            let (opening, carried) = (self.opening(), self.and_carried(way));
            let nudge = format!("{opening}, work out {}. What is {name}?", self.left_side());
            Words::new(nudge, format!("{opening}, {worked}. So {name} is {digit}{carried}."))
                .with_sum(worked)
        } else {
            asking(
                &claim,
                format!("{claim}. {worked}, so {name} is {digit}{}.", self.and_carried(way)),
            )
            .with_sum(worked)
        }
    }

    /// The column leaves the letter several digits, and the rules take away all but one.
    fn ruling_out(&self, letter: Slot, way: Way) -> Words {
        let (sum, options) = (&self.puzzle.sum, self.working.options());
        let holder = |digit| self.working.digits.iter().position(|&held| held == Some(digit));
        let struck = options.iter().filter(|&digit| digit != way.digit);
        let objections = struck.clone().map(|digit| match holder(digit) {
            Some(other) => format!("{} is already {digit}", sum.letters[other]),
            None => "a number cannot start with 0".to_owned(),
        });
        let (claim, name, digit) = (self.claim(), sum.letters[letter], way.digit);
        let (options, objections) = (phrase::or(options.iter()), phrase::and(objections));
        Words::new(
            format!("{claim}. Which digits could {name} be, and which of them is allowed?"),
            format!("{claim}, so {name} is {options}. But {objections}, so {name} is {digit}."),
        )
        .resting_on(struck.filter_map(|digit| sum.copies(holder(digit)?).next()))
    }

    /// A column of a subtraction, read downwards as pupils work it.
    fn taking_away(&self, name: char, way: Way) -> Words {
        let (working, top) = (self.working, self.working.column.last_digit);
        let [taken, left] =
            [1, 2].map(|row| working.column.parts.iter().copied().find(|cell| cell.row == row));
        let line = |top: String, taken: Option<String>| {
            let lent = (way.carry_in > 0).then(|| way.carry_in.to_string());
            phrase::joined([Some(top), lent, taken].into_iter().flatten(), " − ")
        };
        let worth = |cell| working.worth(cell, way.digit);
        let question = line(self.shown(top), taken.map(|cell| self.shown(cell)));
        let worked = line(
            (10 * way.carry_out + worth(top)).to_string(),
            taken.map(|cell| worth(cell).to_string()),
        );
        let worked = format!("{worked} = {}", left.map_or(0, worth));
        let (place, digit) = (columns::name(working.place), way.digit);
        let opening =
            format!("In the {place}{}", if way.carry_in > 0 { ", which gave 1 away" } else { "" });
        let claim = format!(
            "{opening}, {question} must leave {}",
            left.map_or("0".into(), |cell| self.shown(cell))
        );
        let is_answer = left.is_some_and(|cell| cell.digit(working.digits).is_none());
        let reason = match (is_answer, way.carry_out) {
            (true, 0) => format!("{opening}, {worked}. So {name} is {digit}."),
            (true, _) => {
                format!("{opening}, {question} needs an exchange. {worked}, so {name} is {digit}.")
            }
            (false, 0) => format!("{claim}. {worked}, so {name} is {digit}."),
            (false, _) => format!("{claim}. With an exchange, {worked}, so {name} is {digit}."),
        };
        Words::new(format!("{claim}. What is {name}?"), reason).with_sum(worked)
    }

    fn size(&self, letter: Slot, digit: usize) -> Words {
        let (name, tens) =
            (self.puzzle.sum.letters[letter], 10 * self.working.carry_out.unwrap_or(0));
        let (opening, left_side) = (self.opening(), self.left_side());
        let claim = match tens {
            0 => format!("{opening}, {left_side} must stay under 10"),
            _ => format!(
                "{opening}, {left_side} must reach {tens} to {} {}",
                self.puzzle.carry_noun(),
                tens / 10
            ),
        };
        Words::new(
            format!("{claim}. What is {name}?"),
            format!("{claim}. That only works if {name} is {digit}."),
        )
    }

    fn carry_in(&self, way: Way) -> Words {
        let claim = self.claim();
        let reason = format!("{claim}. That only works with {}.", self.a_carry_of(way.carry_in));
        let words =
            Words::new(format!("{claim}. What is the {}?", self.puzzle.carry_noun()), reason);
        if self.working.cancelled.is_none() { words.with_sum(self.worked(way)) } else { words }
    }

    fn parity(&self, carry: usize) -> Words {
        let (opening, parts, ending) =
            (self.opening(), self.parts(|cell| self.shown(cell)), self.last_digit());
        let [own, ends] = [self.working.total(0), self.working.total(0) + carry]
            .map(|total| ["even", "odd"][total % 2]);
        let joint = if carry == 0 { "and" } else { "but" };
        Words::new(
            format!("{opening}, is {parts} odd or even? Does that match {ending}?"),
            format!(
                "{opening}, {parts} is always {own}, {joint} {ending} is {ends}. So the {} is {carry}.",
                self.puzzle.carry_noun()
            ),
        )
    }

    fn carry_out(&self, carry: usize) -> Words {
        let (working, noun) = (self.working, self.puzzle.carry_noun());
        let (opening, left_side, reach) = (self.opening(), self.left_side(), working.reach());
        let (least, most) = (reach.start(), reach.end());
        let conclusion = format!("the next {noun} is {carry}");
        let reason = match working.ending() {
            _ if working.cancelled.is_some() => {
                format!("{}. The rest must add on {}, so {conclusion}.", self.claim(), 10 * carry)
            }
            _ if least == most => format!("{opening}, {left_side} makes {least}. So {conclusion}."),
            Some(ending) => format!(
                "{opening}, {left_side} makes from {least} to {most}. To end in {ending} it must make {}, so {conclusion}.",
                10 * carry + ending
            ),
            None => format!(
                "{opening}, {left_side} makes from {least} to {most}. Whichever it is, {conclusion}."
            ),
        };
        Words::new(
            format!("{opening}, how small or large could {left_side} be? What is the next {noun}?"),
            reason,
        )
    }

    /// "In the tens, A + 2 + the carried 1 must end in 9"
    fn claim(&self) -> String {
        let ending = self.last_digit();
        let target = match self.working.carry_out {
            None => format!("end in {ending}"),
            Some(0) => format!("make {ending}"),
            Some(carry) => match self.working.column.last_digit.digit(self.working.digits) {
                Some(digit) => format!("make {}", 10 * carry + digit),
                // "2A" would read as 2 × A.
                None => format!("end in {ending} and {} {carry}", self.puzzle.carry_noun()),
            },
        };
        if self.working.column.parts.is_empty() {
            let (place, carry) =
                (columns::name(self.working.place), self.carry().unwrap_or_else(|| "0".into()));
            return format!("In the {place}, {ending} can only come from {carry}");
        }
        format!("{}, {} must {target}", self.opening(), self.left_side())
    }

    fn opening(&self) -> String {
        let lead = if self.puzzle.is_subtraction() { "Adding back up" } else { "In" };
        format!("{lead} the {}", columns::name(self.working.place))
    }

    /// "A + 2 + the carried 1"
    fn left_side(&self) -> String {
        let parts = self.parts(|cell| self.shown(cell));
        self.carry().map_or_else(|| parts.clone(), |carry| format!("{parts} + {carry}"))
    }

    /// "6 + 2 + 1 = 9"
    fn worked(&self, way: Way) -> String {
        let parts = self.parts(|cell| self.working.worth(cell, way.digit).to_string());
        let carry = if way.carry_in > 0 { format!(" + {}", way.carry_in) } else { String::new() };
        format!("{parts}{carry} = {}", self.working.total(way.digit) + way.carry_in)
    }

    fn parts(&self, text: impl Fn(Cell) -> String) -> String {
        let column = self.working.column;
        match (&column.parts[..], column.times) {
            ([], _) => "0".into(),
            (&[part], Some(times)) => format!("{} × {}", text(part), text(times)),
            (parts, _) => phrase::joined(parts.iter().map(|&cell| text(cell)), " + "),
        }
    }

    /// The carry into the column, unless it is known to be 0.
    fn carry(&self) -> Option<String> {
        match (self.working.carry_in, self.working.column.most_carried) {
            (Some(0), _) => None,
            (Some(carry), _) => Some(format!("the {} {carry}", self.carried())),
            (None, 1) => Some(self.a_carry_of("0 or 1")),
            (None, most) => Some(self.a_carry_of(format!("up to {most}"))),
        }
    }

    fn a_carry_of(&self, size: impl std::fmt::Display) -> String {
        format!(
            "{} of {size}",
            if self.puzzle.is_subtraction() { "an exchange" } else { "a carry" }
        )
    }

    fn and_carried(&self, way: Way) -> String {
        if way.carry_out > 0 {
            format!(" and {} is {}", way.carry_out, self.carried())
        } else {
            String::new()
        }
    }

    fn carried(&self) -> &'static str {
        if self.puzzle.is_subtraction() { "exchanged" } else { "carried" }
    }

    fn last_digit(&self) -> String {
        self.shown(self.working.column.last_digit)
    }

    /// A cell's digit, or its letter while that is unknown.
    fn shown(&self, cell: Cell) -> String {
        match (cell.digit(self.working.digits), cell.letter()) {
            (None, Some(letter)) => self.puzzle.sum.letters[letter].to_string(),
            (digit, _) => digit.unwrap_or(0).to_string(),
        }
    }
}
