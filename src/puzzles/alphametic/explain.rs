//! The steps of Number Codes in words. Those that only a subtraction has are in `subtraction`.

use super::{
    Alphametic, columns,
    deduce::Finding,
    sum::Cell,
    working::{Filling, Working},
};
use crate::{
    board::{Part, Slot},
    curriculum::MOST_WORDS,
    models::Idea,
    num::{Calculation, Op},
    reason::Words,
    text::{self, Text, naming, text},
};

pub fn words(puzzle: &Alphametic, working: &Working, finding: Finding) -> Words {
    let wording = Wording { puzzle, working };
    let copy_of =
        |letter| working.column.cells().find(|cell| cell.letter() == Some(letter)).map(Cell::part);
    let (words, focus) = match finding {
        Finding::Letter(letter, filling) => (wording.letter(letter, filling), copy_of(letter)),
        Finding::Size(letter, digit) => (wording.size(letter, digit), copy_of(letter)),
        Finding::CarryIn(filling) => (wording.carry_in(filling), wording.box_in()),
        Finding::Parity(carry) => (wording.parity(carry), wording.box_in()),
        Finding::CarryOut(carry) if puzzle.is_subtraction() => {
            (wording.exchange(carry), wording.box_out())
        }
        Finding::CarryOut(carry) => (wording.carry_out(carry), wording.box_out()),
    };
    let column = working.column.cells().map(Cell::part).chain(wording.box_in());
    words.resting_on(column.filter(|&part| Some(part) != focus)).looking_at(focus)
}

/// The words for one column.
pub struct Wording<'a> {
    pub puzzle: &'a Alphametic,
    pub working: &'a Working<'a>,
}

impl Wording<'_> {
    fn letter(&self, letter: Slot, filling: Filling) -> Words {
        let working = self.working;
        let column = self.working.column;
        if working.options().count() > 1 {
            return self.ruling_out(letter, filling.digit);
        }
        let claim = self.claim();
        let name = self.name(letter);
        let found = text!("{name} is {digit}", name, digit = filling.digit);
        let is_alone = column.copies(letter) == 1;
        if column.parts.is_empty() {
            return from_claim(claim, name, text!("So {found}.", found));
        }
        if working.carry_in.is_none() || working.cancelled.is_some() {
            let carry = working.carry_in.is_none().then(|| self.carried_in(filling.carry_in));
            let needs = text::and([found].into_iter().chain(carry));
            return from_claim(claim, name, text!("That only works if {needs}.", needs))
                .working(self.check(filling));
        }
        if self.puzzle.is_subtraction() {
            return self.taking_away(letter, filling);
        }
        let worked = self.worked(filling);
        let calculations = working.finding_letter(letter, filling);
        let carried = (filling.carry_out > 0).then(|| self.carried_out(filling.carry_out));
        let found = text::and([found].into_iter().chain(carried));
        let words = if is_alone && column.last_digit.letter() == Some(letter) {
            let opening = self.opening();
            let sum = self.left_side();
            Words::new(
                text!(
                    "{opening}, work out {sum}. What digit is the letter {name}?",
                    opening,
                    sum,
                    name
                ),
                text!("{opening}, {worked}. So {found}.", opening, worked, found),
            )
        } else {
            match &calculations[..] {
                [inverse] if is_alone && column.times.is_none() => {
                    self.undoing(name, inverse, found)
                }
                _ => from_claim(claim, name, text!("{worked}, so {found}.", worked, found)),
            }
        };
        words.working(if calculations.is_empty() { self.check(filling) } else { calculations })
    }

    /// A missing part is found by taking the others from the column's total.
    fn undoing(&self, name: Text, inverse: &Calculation, found: Text) -> Words {
        let claim = self.claim();
        let so = text!("{inverse}, so {found}.", inverse, found);
        if self.working.carry_out.is_some() {
            return from_claim(claim, name, so).asking_for_operation();
        }
        // The picture of the whole would give away whether the column reaches ten.
        let total = inverse.operands[0];
        Words::new(
            text!("{claim}. What digit is the letter {name}?", claim, name),
            text!("{claim}, so it makes {total}. {so}", claim, total, so),
        )
    }

    /// The column worked through with what was found.
    fn check(&self, filling: Filling) -> Vec<Calculation> {
        let (working, Filling { digit, carry_in, .. }) = (self.working, filling);
        if working.column.parts.is_empty() {
            return Vec::new();
        }
        if self.puzzle.is_subtraction() {
            return vec![self.downwards(filling)];
        }
        self.adding_up(digit, carry_in)
    }

    /// Never empty: a lone digit is shown with its carry, even if that is 0.
    pub fn adding_up(&self, digit: usize, carry: usize) -> Vec<Calculation> {
        let calculations = self.working.forwards(digit, carry);
        let total = self.working.total(digit);
        if calculations.is_empty() {
            return vec![Calculation::chain(Op::Add, [total, carry], total + carry)];
        }
        calculations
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
        let claim = self.claim();
        let name = self.name(letter);
        let question = text!("Which digits fit {name}, and which is allowed?", name);
        let either = text!("{name} is {options}", name, options = text::or(options.iter()));
        let objections = text::and(objections);
        let but = text!("But {objections}, so {name} is {digit}.", objections, name, digit);
        let mut reason = text!("{claim}, so {either}. {but}", claim, either, but);
        if reason.word_count() > MOST_WORDS {
            let column = self.column().capitalised();
            reason = text!("{column} only work if {either}. {but}", column, either, but);
        }
        // A product takes two calculations for each digit, so only the right one is checked.
        let tried = struck.clone().filter(|_| self.working.column.times.is_none()).chain([digit]);
        let fillings = tried.filter_map(|digit| self.working.filling(digit));
        Words::new(text!("{claim}. {question}", claim, question), reason)
            .working(fillings.flat_map(|filling| self.check(filling)))
            .resting_on(struck.filter_map(|digit| self.puzzle.sum.copies(holder(digit)?).next()))
    }

    fn size(&self, letter: Slot, digit: usize) -> Words {
        let working = self.working;
        let name = self.name(letter);
        let out = working.carry_out.unwrap_or(0);
        let claim = if self.puzzle.is_subtraction() {
            self.claim()
        } else if out == 0 {
            self.must(text!("stay under {ten}", ten = 10))
        } else {
            self.must(text!("reach {tens} to carry {out}", tens = 10 * out, out))
        };
        let reason = text!("That only works if {name} is {digit}.", name, digit);
        let carry = working.carries_in().find(|carry| (working.total(digit) + carry) / 10 == out);
        from_claim(claim, name, reason).working(self.adding_up(digit, carry.unwrap_or(0)))
    }

    fn carry_in(&self, filling: Filling) -> Words {
        let claim = self.claim();
        let column = self.column();
        let question = if self.puzzle.is_subtraction() {
            text!("Do {column} give 1 away?", column)
        } else {
            text!("What is carried into {column}?", column)
        };
        let mut calculations = self.working.finding_carry(filling);
        if self.puzzle.is_subtraction() || calculations.is_empty() {
            calculations = self.check(filling);
        }
        let found = self.carried_in(filling.carry_in);
        Words::new(
            text!("{claim}. {question}", claim, question),
            text!("{claim}. That only works if {found}.", claim, found),
        )
        .working(calculations)
    }

    fn parity(&self, carry: usize) -> Words {
        let column = self.column();
        let sum = self.parts(|cell| self.shown(cell));
        let ending = self.shown(self.working.column.last_digit);
        let total = self.working.total(0);
        let [own, ends] = [total, total + carry].map(|total| ["even", "odd"][total % 2]);
        let joint = if carry == 0 { "and" } else { "but" };
        let fact = text!("{own}, {joint} {ending} is {ends}", own, joint, ending, ends);
        let opening = if self.puzzle.is_subtraction() {
            text!("Check {column} by adding:", column)
        } else {
            text!("In {column},", column)
        };
        let found = self.carried_in(carry);
        let question = text!("is {sum} odd or even? Does that match {ending}?", sum, ending);
        let number = self.working.ending().unwrap_or(0) as i64;
        Words::new(
            text!("{opening} {question}", opening, question),
            text!("{opening} {sum} is always {fact}. So {found}.", opening, sum, fact, found),
        )
        .showing([Idea::Divides { number, by: 2 }])
    }

    fn carry_out(&self, carry: usize) -> Words {
        let working = self.working;
        let opening = self.opening();
        let sum = self.left_side();
        let next =
            naming(text!("the {name}", name = columns::name(working.place + 1)), self.box_out());
        let question =
            text!("how small or large could {sum} be? What is carried into {next}?", sum, next);
        let nudge = text!("{opening}, {question}", opening, question);
        let found = self.carried_out(carry);
        let (least, most) = working.reach().into_inner();
        let (least_carried, most_carried) = working.carries_in().into_inner();
        let mut calculations = self.adding_up(0, least_carried);
        if least < most {
            calculations.extend(self.adding_up(9, most_carried));
        }
        // The two ends of a product may start from the same fact.
        if calculations.len() > 2 && calculations[0] == calculations[2] {
            calculations.remove(2);
        }
        calculations.dedup();
        let range = text!("{opening}, {sum} makes {least} to {most}", opening, sum, least, most);
        let reason = if working.cancelled.is_some() {
            let claim = self.claim();
            let tens = 10 * carry;
            text!("{claim}. The rest must add on {tens}, so {found}.", claim, tens, found)
        } else if least == most {
            text!("{opening}, {sum} makes {least}. So {found}.", opening, sum, least, found)
        } else if let Some(ending) = working.ending() {
            let only = text!("only {total} ends in {ending}", total = 10 * carry + ending, ending);
            text!("{range}. Of those, {only}, so {found}.", range, only, found)
        } else {
            text!("{range}. Whichever it is, {found}.", range, found)
        };
        Words::new(nudge, reason).working(calculations)
    }

    /// "In the tens, A + 2 + the carried 1 must end in 9"
    fn claim(&self) -> Text {
        if self.puzzle.is_subtraction() {
            return self.must_leave();
        }
        let working = self.working;
        let last_digit = self.working.column.last_digit;
        let ending = self.shown(last_digit);
        if working.column.parts.is_empty() {
            let carry = match working.carry_in {
                Some(carry) => text!("the carried {carry}", carry),
                None => Text::of("a carry"),
            };
            let opening = self.opening();
            let carry = naming(carry, self.box_in());
            return text!("{opening}, {ending} can only come from {carry}", opening, ending, carry);
        }
        self.must(match (working.carry_out, last_digit.digit(working.digits)) {
            (None, _) => text!("end in {ending}", ending),
            (Some(0), _) => text!("make {ending}", ending),
            (Some(carry), Some(digit)) => text!("make {total}", total = 10 * carry + digit),
            // "2A" would read as 2 × A.
            (Some(carry), None) => text!("end in {ending} and carry {carry}", ending, carry),
        })
    }

    fn must(&self, target: Text) -> Text {
        let opening = self.opening();
        let sum = self.left_side();
        text!("{opening}, {sum} must {target}", opening, sum, target)
    }

    fn opening(&self) -> Text {
        text!("In {column}", column = self.column())
    }

    /// "the tens"
    pub fn column(&self) -> Text {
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
            (Some(carry), _) => text!("the carried {carry}", carry),
            (None, 1) => Text::of("any carry"),
            (None, most) => text!("a carry of up to {most}", most),
        };
        Some(naming(words, self.box_in()))
    }

    /// "1 is carried in". In a subtraction, the column gives that 1 away.
    fn carried_in(&self, carry: usize) -> Text {
        let verb = if self.puzzle.is_subtraction() { "given away" } else { "carried in" };
        naming(text!("{carry} is {verb}", carry = or_nothing(carry), verb), self.box_in())
    }

    fn carried_out(&self, carry: usize) -> Text {
        naming(text!("{carry} is carried", carry = or_nothing(carry)), self.box_out())
    }

    pub fn box_in(&self) -> Option<Part> {
        self.puzzle.carry_slot(self.working.place).map(Part::Slot)
    }

    pub fn box_out(&self) -> Option<Part> {
        self.puzzle.carry_slot(self.working.place + 1).map(Part::Slot)
    }

    /// A letter, naming every copy of it.
    pub fn name(&self, letter: Slot) -> Text {
        naming(self.puzzle.sum.letters[letter], self.puzzle.sum.copies(letter))
    }

    /// A cell's digit, or its letter while that is unknown.
    pub fn shown(&self, cell: Cell) -> Text {
        match (cell.digit(self.working.digits), cell.letter()) {
            (None, Some(letter)) => naming(self.puzzle.sum.letters[letter], [cell.part()]),
            (digit, _) => naming(digit.unwrap_or(0), [cell.part()]),
        }
    }
}

fn or_nothing(carry: usize) -> Text {
    if carry == 0 { Text::of("nothing") } else { Text::of(carry) }
}

/// A step whose question and reason both open with what the column must do.
fn from_claim(claim: Text, wanted: Text, reason: Text) -> Words {
    Words::new(
        text!("{claim}. What digit is the letter {wanted}?", claim, wanted),
        text!("{claim}. {reason}", claim, reason),
    )
}
