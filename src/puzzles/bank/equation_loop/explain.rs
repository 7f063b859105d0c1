//! The loop's steps in words, with a bar model where an amount is shared.

use num_integer::Integer;

use super::{
    EquationLoop,
    card::{Amount, Card},
    deduce::{Link, Why},
};
use crate::{
    board::{Bits, Board, Part},
    models::Idea,
    num::{Calculation, Num, Op},
    reason::Words,
    scene::{Ink, Pen, Rect, Scene, Style},
    text::{self, Piece, Text, naming, text},
};

impl EquationLoop {
    /// A card as it is named in a sentence.
    pub(super) fn named(&self, card: Card) -> Text {
        let (heading, line) = card.lines();
        if self.is_ratio() {
            text!("“{heading} {line}”", heading, line)
        } else {
            text!("“{line}”", line)
        }
    }

    pub(super) fn words(&self, board: &Board, why: &Why) -> Words {
        match *why {
            Why::Forwards(link) => self.forwards(link),
            Why::Back(link) => self.back(link),
            Why::OnlyCard(link) => self.only_card(link),
            Why::LastCard(pick) => {
                let parts = || self.cards.parts(Bits::only(pick));
                let card = naming(self.named(self.cards.faces[pick]), parts());
                let reason = text!("Only {card} is left, so it goes here.", card);
                Words::new("Which card is left?", reason).resting_on(parts())
            }
            Why::WhichOrder(into, out) => {
                self.about_both(into, out, out, self.which_order(into, out))
            }
            Why::Across(into, out) => {
                let worked = self.worked_back(out).unwrap_or(out);
                self.about_both(into, out, worked, self.across_a_blank(board, into, out))
            }
        }
    }

    fn forwards(&self, link: Link) -> Words {
        let from = self.start_of(link);
        let card = self.laid_on(link);
        let nudge = text!("What does {card} do to {from}?", card, from);
        let reason = text!(
            "Follow the arrow: {working}. So {circle} is {to}.",
            working = working(link),
            circle = self.in_circle("this circle", self.next(link.arrow)),
            to = link.to
        );
        self.about(link, Words::new(nudge, reason))
    }

    fn back(&self, link: Link) -> Words {
        let to = self.end_of(link);
        let card = self.laid_on(link);
        let back = undone(link).unwrap_or(link);
        let nudge = text!("Work back from {to}. What undoes {card}?", to, card);
        let reason = text!(
            "Work back from {to} by undoing {card}: {working}. So {circle} is {from}.",
            to,
            card,
            working = working(back),
            circle = self.in_circle("this circle", link.arrow),
            from = link.from
        );
        let words = self.about(back, Words::new(nudge, reason));
        if self.is_ratio() || self.data.blanks.is_some() {
            words
        } else {
            words.asking_for_operation()
        }
    }

    fn only_card(&self, link: Link) -> Words {
        let from = self.start_of(link);
        let to = self.end_of(link);
        let card = self.in_tray(link.card);
        let nudge = text!("Which card takes {from} to {to}?", from, to);
        let reason = text!(
            "Of the unused cards, only {card} takes {from} to {to}: {working}.",
            card,
            from,
            to,
            working = working(link)
        );
        self.about(link, Words::new(nudge, reason))
    }

    fn which_order(&self, into: Link, out: Link) -> Words {
        let from = self.start_of(into);
        let to = self.end_of(out);
        let middle = out.card.apply(into.from);
        let missed = middle.and_then(|middle| self.missed_place(out.arrow, middle));
        let wrong = match (missed, middle.and_then(|middle| into.card.apply(middle))) {
            (Some(place), _) => text!("would not land {place}", place),
            (None, Some(end)) => text!("would end at {end}", end),
            (None, None) => text!("cannot reach {to}", to),
        };
        Words::new(
            text!("The two cards left must take {from} to {to}. Which comes first?", from, to),
            text!(
                "Starting with {second} {wrong}. Instead, {route}.",
                second = self.in_tray(out.card),
                wrong,
                route = self.route(into, out)
            ),
        )
    }

    fn across_a_blank(&self, board: &Board, into: Link, out: Link) -> Words {
        let from = self.start_of(into);
        let to = self.end_of(out);
        let Some(back) = self.worked_back(out) else {
            let circle = self.in_circle("the empty circle", out.arrow);
            let only = if board.is_blank(out.arrow) { "one pair of cards" } else { "one card" };
            return Words::new(
                text!("Which cards take {from} to {to}, by way of {circle}?", from, to, circle),
                text!("Only {only} fits: {route}.", only, route = self.route(into, out)),
            );
        };
        Words::new(
            text!(
                "Work forwards from {from} with each card, and back from {to}. Where do they meet?",
                from,
                to
            ),
            text!(
                "Forwards, {forwards}, and backwards, {back}. Only {first} and {second} meet{place}.",
                place = self.data.blanks.map(|blanks| text!(" {place}", place = blanks.place())),
                forwards = working(into),
                back = working(back),
                first = self.in_tray(into.card),
                second = self.in_tray(out.card)
            ),
        )
    }

    /// A number is worked back from the far circle. A ratio's cards cannot all be undone.
    fn worked_back(&self, out: Link) -> Option<Link> {
        if self.is_ratio() { None } else { undone(out) }
    }

    /// Two cards, one after the other.
    fn route(&self, into: Link, out: Link) -> Text {
        if !self.is_ratio() {
            return text::joined([working(into), working(out)], ", then ");
        }
        text!(
            "{first} takes {from} to {middle}, then {second} takes that to {to}",
            first = self.in_tray(into.card),
            from = self.start_of(into),
            middle = into.to,
            second = self.in_tray(out.card),
            to = self.end_of(out)
        )
    }

    fn about(&self, link: Link, words: Words) -> Words {
        words
            .working(calculations(link))
            .showing(ideas(link))
            .with_picture(bar_model(link))
            .resting_on(self.parts(link.arrow).chain(self.parts(self.next(link.arrow))))
            .resting_on([Part::Slot(link.arrow)])
    }

    /// `worked` is `out`, the way round that the reason works it.
    fn about_both(&self, into: Link, out: Link, worked: Link, words: Words) -> Words {
        // The picture is of the card that keeps a ratio the same.
        let pictured = if matches!(into.card, Card::Side(..)) { out } else { into };
        words
            .working([into, worked].into_iter().flat_map(calculations))
            .showing([into, worked].into_iter().flat_map(ideas))
            .with_picture(bar_model(pictured))
            .resting_on(self.parts(into.arrow).chain(self.parts(self.next(out.arrow))))
    }

    fn in_circle(&self, words: impl Piece, circle: usize) -> Text {
        naming(words, self.parts(circle))
    }

    fn start_of(&self, link: Link) -> Text {
        self.in_circle(link.from, link.arrow)
    }

    fn end_of(&self, link: Link) -> Text {
        self.in_circle(link.to, self.next(link.arrow))
    }

    fn laid_on(&self, link: Link) -> Text {
        naming(self.named(link.card), [Part::Slot(link.arrow)])
    }

    fn in_tray(&self, card: Card) -> Text {
        naming(self.named(card), self.cards.parts(self.cards.pick_of(&card).into_iter().collect()))
    }
}

/// The same arrow, followed backwards.
fn undone(link: Link) -> Option<Link> {
    Some(Link { from: link.to, card: link.card.inverse()?, to: link.from, ..link })
}

/// The same operation on a number, or on each side of a ratio.
fn each_side(from: Amount, op: Op, by: impl Into<Num> + Copy, to: Amount) -> Vec<Calculation> {
    let sides = from.numbers().into_iter().zip(to.numbers());
    sides.map(|(from, to)| Calculation::new(from, op, by, to)).collect()
}

/// What all its parts divide by.
fn common_factor(amount: Amount) -> i64 {
    amount.parts().iter().fold(0, |common, part| part.gcd(&common))
}

/// The arithmetic of a card. A ratio is simplified first, unless it scales up as it stands.
fn calculations(Link { from, card, to, .. }: Link) -> Vec<Calculation> {
    let lowest = Card::Simplify.apply(from).unwrap_or(from);
    let (base, total, parts) = match card {
        Card::All(op, by) => return each_side(from, op, by, to),
        Card::Side(side, op, by) => {
            return vec![Calculation::new(from.parts()[side], op, by, to.parts()[side])];
        }
        Card::Simplify => return each_side(from, Op::Divide, common_factor(from), to),
        Card::Share(total) => (lowest, total, lowest.parts().iter().sum()),
        Card::ScaleTo(side, part) => {
            let base = if part % from.parts()[side] == 0 { from } else { lowest };
            (base, part, base.parts()[side])
        }
    };
    let mut steps = Vec::new();
    if base != from {
        steps.extend(each_side(from, Op::Divide, common_factor(from), base));
    }
    if matches!(card, Card::Share(_)) {
        steps.push(Calculation::chain(Op::Add, base.parts().iter().copied(), parts));
    }
    steps.push(Calculation::new(total, Op::Divide, parts, total / parts));
    steps.extend(each_side(base, Op::Multiply, total / parts, to));
    steps.retain(|step| step.op == Op::Add || step.operands[1] != Num::whole(1));
    steps
}

/// Sharing has a model of its own. Scaling shows only the side that the card does not give.
fn ideas(link @ Link { from, card, to, .. }: Link) -> Vec<Idea> {
    let mut steps = calculations(link);
    match (card, Card::Simplify.apply(from)) {
        (Card::Share(total), Some(lowest @ Amount::Ratio(ratio))) => {
            steps.truncate(if lowest == from { 0 } else { 2 });
            steps.into_iter().map(Idea::from).chain([Idea::Share { total, ratio }]).collect()
        }
        (Card::ScaleTo(side, _), _) if to.parts()[0] != to.parts()[1] => {
            steps.retain(|step| {
                step.op != Op::Multiply || step.result != Num::whole(to.parts()[side])
            });
            steps.into_iter().map(Idea::from).collect()
        }
        _ => steps.into_iter().map(Idea::from).collect(),
    }
}

/// How a card gets its answer, as part of a sentence.
fn working(link @ Link { from, card, to, .. }: Link) -> Text {
    let lowest = Card::Simplify.apply(from).unwrap_or(from);
    let each = common_factor(to);
    let simplified =
        if lowest == from { Text::of(from) } else { text::joined([from, lowest], " = ") };
    let scaled = |base, by: i64| text::and(each_side(base, Op::Multiply, by, to));
    match card {
        Card::All(..) | Card::Side(..) | Card::Simplify => text::and(calculations(link)),
        Card::Share(total) => {
            let parts = total / each;
            let sharing = Calculation::new(total, Op::Divide, parts, each);
            text!(
                "{simplified} has {parts} parts, and each is {sharing}",
                simplified,
                parts,
                sharing
            )
        }
        Card::ScaleTo(side, part) if part % from.parts()[side] == 0 => {
            let factor = part / from.parts()[side];
            text!("the scale factor is {factor}, so {sides}", factor, sides = scaled(from, factor))
        }
        Card::ScaleTo(..) => {
            text!("{simplified}, then {sides}", simplified, sides = scaled(lowest, each))
        }
    }
}

/// A row of equal parts for each side of a ratio that is shared or scaled.
fn bar_model(link: Link) -> Option<Scene> {
    const PART: f32 = 76.0;
    let (Card::Share(_) | Card::ScaleTo(..), Amount::Ratio(shares)) = (link.card, link.to) else {
        return None;
    };
    let each = common_factor(link.to);
    let longest = shares[0].max(shares[1]) / each;
    if longest > 9 {
        return None;
    }
    let mut scene = Scene::new(longest as f32 * PART + 140.0, 2.0 * PART + 24.0);
    for (row, share) in shares.into_iter().enumerate() {
        let room = |part: i64, width| {
            Rect::new(4.0 + part as f32 * PART, 4.0 + row as f32 * (PART + 16.0), width, PART)
        };
        for part in 0..share / each {
            scene.shape(room(part, PART), Ink::Tint(row), Pen::EDGE);
            scene.maths_in(room(part, PART).shrunk(6.0), each, Style::new(46.0, Ink::Given));
        }
        scene.maths_in(
            room(share / each, 132.0).shrunk(8.0),
            text!("= {share}", share),
            Style::GIVEN.sized(50.0),
        );
    }
    Some(scene)
}
