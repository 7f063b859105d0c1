//! The steps of Number Codes in words.

use super::{
    Alphametic, columns,
    deduce::Finding,
    sum::Cell,
    working::{Filling, Working},
};
use crate::{
    board::{Part, Slot},
    reason::Words,
    text::{self, Piece, Text, naming, text},
};

pub fn words(puzzle: &Alphametic, working: &Working, finding: Finding) -> Words {
    let wording = Wording { puzzle, working };
    let copy_of =
        |letter| working.column.cells().find(|cell| cell.letter() == Some(letter)).map(Cell::part);
    let (words, focus) = match finding {
        Finding::Letter(letter, filling) => {
            let calculations = working.finding_letter(letter, filling);
            (wording.letter(letter, filling).working(calculations), copy_of(letter))
        }
        Finding::Size(letter, digit) => (wording.size(letter, digit), copy_of(letter)),
        Finding::CarryIn(filling) => (wording.carry_in(filling), wording.box_in()),
        Finding::Parity(carry) => (wording.parity(carry), wording.box_in()),
        Finding::CarryOut(carry) => (wording.carry_out(carry), wording.box_out()),
    };
    let column = working.column.cells().map(Cell::part).chain(wording.box_in());
    words.resting_on(column.filter(|&part| Some(part) != focus)).looking_at(focus)
}

/// The words for one column.
struct Wording<'a> {
    puzzle: &'a Alphametic,
    working: &'a Working<'a>,
}

impl Wording<'_> {
    fn letter(&self, letter: Slot, filling: Filling) -> Words {
        let (working, column) = (self.working, self.working.column);
        if working.options().count() > 1 {
            return self.ruling_out(letter, filling.digit);
        }
        let (claim, name, worked) = (self.claim(), self.name(letter), self.worked(filling));
        let found = text!("{name} is {digit}", name, digit = filling.digit);
        let carried = self.and_carried(filling);
        let is_alone = column.copies(letter) == 1;
        let reason = if column.parts.is_empty() {
            text!("So {found}.", found)
        } else if working.carry_in.is_none() {
            let carry = self.a_carry_of(filling.carry_in);
            text!("That only works if {found}, with {carry}.", found, carry)
        } else if working.cancelled.is_some() {
            text!("That only works if {found}.", found)
        } else if is_alone && self.puzzle.is_subtraction() {
            return self.taking_away(letter, filling);
        } else if is_alone && column.last_digit.letter() == Some(letter) {
            let (opening, sum) = (self.opening(), self.left_side());
            return Words::new(
                text!("{opening}, work out {sum}. What is {name}?", opening, sum, name),
                text!("{opening}, {worked}. So {found}{carried}.", opening, worked, found, carried),
            );
        } else {
            text!("{worked}, so {found}{carried}.", worked, found, carried)
        };
        from_claim(claim, name, reason)
    }

    /// The column leaves the letter several digits, and the rules take away all but one.
    fn ruling_out(&self, letter: Slot, digit: usize) -> Words {
        let options = self.working.options();
        let holder = |digit| self.working.digits.iter().position(|&held| held == Some(digit));
        let struck = options.iter().filter(|&other| other != digit);
        let objections = struck.clone().map(|digit| match holder(digit) {
            Some(other) => text!("{other} is already {digit}", other = self.name(other), digit),
            None => Text::of("a number cannot start with 0"),
        });
        let (claim, name) = (self.claim(), self.name(letter));
        let question = text!("Which digits could {name} be, and which of them is allowed?", name);
        let reason = text!(
            "{claim}, so {name} is {options}. But {objections}, so {name} is {digit}.",
            claim,
            name,
            options = text::or(options.iter()),
            objections = text::and(objections),
            digit,
        );
        Words::new(text!("{claim}. {question}", claim, question), reason)
            .resting_on(struck.filter_map(|digit| self.puzzle.sum.copies(holder(digit)?).next()))
    }

    /// A column of a subtraction, read downwards as pupils work it.
    fn taking_away(&self, letter: Slot, filling: Filling) -> Words {
        let (working, top) = (self.working, self.working.column.last_digit);
        let [taken, left] =
            [1, 2].map(|row| working.column.parts.iter().copied().find(|cell| cell.row == row));
        let lent = (filling.carry_in > 0).then(|| text!(" − {lent}", lent = filling.carry_in));
        let line = |top: Text, taken: Option<Text>| {
            let taken = taken.map(|taken| text!(" − {taken}", taken));
            text!("{top}{lent}{taken}", top, lent, taken)
        };
        let worth = |cell| working.worth(cell, filling.digit);
        let sum = line(self.shown(top), taken.map(|cell| self.shown(cell)));
        let exchanged = 10 * filling.carry_out + worth(top);
        let worked = line(Text::of(exchanged), taken.map(|cell| Text::of(worth(cell))));
        let worked = text!("{worked} = {left}", worked, left = left.map_or(0, worth));

        let gave = if filling.carry_in > 0 { ", which gave 1 away" } else { "" };
        let opening = text!("In {column}{gave}", column = self.column(), gave);
        let rest = left.map_or(Text::of(0), |cell| self.shown(cell));
        let claim = text!("{opening}, {sum} must leave {rest}", opening, sum, rest);
        let name = self.name(letter);
        let found = text!("{name} is {digit}", name, digit = filling.digit);
        let so = text!("{worked}, so {found}", worked, found);
        let is_answer = left.is_some_and(|cell| cell.letter() == Some(letter));
        let reason = match (is_answer, filling.carry_out) {
            (true, 0) => text!("{opening}, {worked}. So {found}.", opening, worked, found),
            (true, _) => text!("{opening}, {sum} needs an exchange. {so}.", opening, sum, so),
            (false, 0) => text!("{claim}. {so}.", claim, so),
            (false, _) => text!("{claim}. With an exchange, {so}.", claim, so),
        };
        Words::new(text!("{claim}. What is {name}?", claim, name), reason)
    }

    fn size(&self, letter: Slot, digit: usize) -> Words {
        let (working, name) = (self.working, self.name(letter));
        let (noun, out) = (self.puzzle.carry_noun(), working.carry_out.unwrap_or(0));
        let target = match out {
            0 => text!("stay under {ten}", ten = 10),
            _ => text!("reach {tens} to {noun} {out}", tens = 10 * out, noun, out),
        };
        let reason = text!("That only works if {name} is {digit}.", name, digit);
        let carry = working.carries_in().find(|carry| (working.total(digit) + carry) / 10 == out);
        from_claim(self.must(target), name, reason)
            .working(working.forwards(digit, carry.unwrap_or(0)))
    }

    fn carry_in(&self, filling: Filling) -> Words {
        let carry = self.a_carry_of(filling.carry_in);
        from_claim(self.claim(), self.the_carry(), text!("That only works with {carry}.", carry))
            .working(self.working.finding_carry(filling))
    }

    fn parity(&self, carry: usize) -> Words {
        let (opening, sum) = (self.opening(), self.parts(|cell| self.shown(cell)));
        let ending = self.shown(self.working.column.last_digit);
        let total = self.working.total(0);
        let [own, ends] = [total, total + carry].map(|total| ["even", "odd"][total % 2]);
        let joint = if carry == 0 { "and" } else { "but" };
        let fact = text!("{own}, {joint} {ending} is {ends}", own, joint, ending, ends);
        let found = text!("{it} is {carry}", it = self.the_carry(), carry);
        let question = text!("is {sum} odd or even? Does that match {ending}?", sum, ending);
        Words::new(
            text!("{opening}, {question}", opening, question),
            text!("{opening}, {sum} is always {fact}. So {found}.", opening, sum, fact, found),
        )
    }

    fn carry_out(&self, carry: usize) -> Words {
        let (working, opening, sum) = (self.working, self.opening(), self.left_side());
        let next =
            naming(text!("the next {noun}", noun = self.puzzle.carry_noun()), self.box_out());
        let question = text!("how small or large could {sum} be? What is {next}?", sum, next);
        let nudge = text!("{opening}, {question}", opening, question);
        let found = text!("{next} is {carry}", next, carry);
        if working.cancelled.is_some() {
            let (claim, tens) = (self.claim(), 10 * carry);
            let reason =
                text!("{claim}. The rest must add on {tens}, so {found}.", claim, tens, found);
            return Words::new(nudge, reason);
        }
        let (least, most) = working.reach().into_inner();
        let (least_carried, most_carried) = working.carries_in().into_inner();
        let makes = text!("{opening}, {sum} makes", opening, sum);
        let mut calculations = working.forwards(0, least_carried);
        if least == most {
            let reason = text!("{makes} {least}. So {found}.", makes, least, found);
            return Words::new(nudge, reason).working(calculations);
        }
        calculations.extend(working.forwards(9, most_carried));
        let why = match working.ending() {
            Some(ending) => {
                let total = 10 * carry + ending;
                text!("To end in {ending} it must make {total}, so", ending, total)
            }
            None => Text::of("Whichever it is,"),
        };
        let reason =
            text!("{makes} from {least} to {most}. {why} {found}.", makes, least, most, why, found);
        Words::new(nudge, reason).working(calculations)
    }

    /// "In the tens, A + 2 + the carried 1 must end in 9"
    fn claim(&self) -> Text {
        let (working, last_digit) = (self.working, self.working.column.last_digit);
        let (ending, noun) = (self.shown(last_digit), self.puzzle.carry_noun());
        if working.column.parts.is_empty() {
            let (column, carry) = (self.column(), self.carry().unwrap_or(Text::of(0)));
            return text!(
                "In {column}, {ending} can only come from {carry}",
                column,
                ending,
                carry
            );
        }
        self.must(match (working.carry_out, last_digit.digit(working.digits)) {
            (None, _) => text!("end in {ending}", ending),
            (Some(0), _) => text!("make {ending}", ending),
            (Some(carry), Some(digit)) => text!("make {total}", total = 10 * carry + digit),
            // "2A" would read as 2 × A.
            (Some(carry), None) => text!("end in {ending} and {noun} {carry}", ending, noun, carry),
        })
    }

    fn must(&self, target: Text) -> Text {
        let (opening, sum) = (self.opening(), self.left_side());
        text!("{opening}, {sum} must {target}", opening, sum, target)
    }

    fn opening(&self) -> Text {
        let lead = if self.puzzle.is_subtraction() { "Adding back up" } else { "In" };
        text!("{lead} {column}", lead, column = self.column())
    }

    /// "the tens"
    fn column(&self) -> Text {
        let name = text!("the {name}", name = columns::name(self.working.place));
        naming(name, self.working.column.cells().map(Cell::part))
    }

    /// "A + 2 + the carried 1"
    fn left_side(&self) -> Text {
        let parts = self.parts(|cell| self.shown(cell));
        text::joined([parts].into_iter().chain(self.carry()), " + ")
    }

    /// "6 + 2 + 1 = 9"
    fn worked(&self, Filling { digit, carry_in, .. }: Filling) -> Text {
        let parts = self.parts(|cell| Text::of(self.working.worth(cell, digit)));
        let carry = (carry_in > 0).then(|| text!(" + {carry_in}", carry_in));
        let total = self.working.total(digit) + carry_in;
        text!("{parts}{carry} = {total}", parts, carry, total)
    }

    fn parts(&self, write: impl Fn(Cell) -> Text) -> Text {
        let column = self.working.column;
        match (&column.parts[..], column.times) {
            ([], _) => Text::of(0),
            (&[part], Some(times)) => text::joined([write(part), write(times)], " × "),
            (parts, _) => text::joined(parts.iter().copied().map(write), " + "),
        }
    }

    /// The carry into the column, unless it is known to be 0.
    fn carry(&self) -> Option<Text> {
        let words = match (self.working.carry_in, self.working.column.most_carried) {
            (Some(0), _) => return None,
            (Some(carry), _) => text!("the {carried} {carry}", carried = self.carried(), carry),
            (None, 1) => self.a_carry_of(text::or([0, 1])),
            (None, most) => self.a_carry_of(text!("up to {most}", most)),
        };
        Some(naming(words, self.box_in()))
    }

    fn the_carry(&self) -> Text {
        naming(text!("the {noun}", noun = self.puzzle.carry_noun()), self.box_in())
    }

    fn a_carry_of(&self, size: impl Piece) -> Text {
        let carry = if self.puzzle.is_subtraction() { "an exchange" } else { "a carry" };
        text!("{carry} of {size}", carry, size)
    }

    fn and_carried(&self, Filling { carry_out, .. }: Filling) -> Option<Text> {
        let carried = self.carried();
        (carry_out > 0).then(|| text!(" and {carry_out} is {carried}", carry_out, carried))
    }

    fn carried(&self) -> &'static str {
        if self.puzzle.is_subtraction() { "exchanged" } else { "carried" }
    }

    fn box_in(&self) -> Option<Part> {
        self.puzzle.carry_slot(self.working.place).map(Part::Slot)
    }

    fn box_out(&self) -> Option<Part> {
        self.puzzle.carry_slot(self.working.place + 1).map(Part::Slot)
    }

    /// A letter, naming every copy of it.
    fn name(&self, letter: Slot) -> Text {
        naming(self.puzzle.sum.letters[letter], self.puzzle.sum.copies(letter))
    }

    /// A cell's digit, or its letter while that is unknown.
    fn shown(&self, cell: Cell) -> Text {
        match (cell.digit(self.working.digits), cell.letter()) {
            (None, Some(letter)) => naming(self.puzzle.sum.letters[letter], [cell.part()]),
            (digit, _) => naming(digit.unwrap_or(0), [cell.part()]),
        }
    }
}

/// A step whose question and reason both open with what the column must do.
fn from_claim(claim: Text, wanted: Text, reason: Text) -> Words {
    Words::new(
        text!("{claim}. What is {wanted}?", claim, wanted),
        text!("{claim}. {reason}", claim, reason),
    )
}
