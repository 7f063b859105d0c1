//! The loop's steps in words, with a bar model where an amount is shared.

use num_integer::Integer;

use super::{
    EquationLoop,
    card::{Amount, Card},
    deduce::{Link, Why},
};
use crate::{
    board::{Bits, Board, Part},
    num::Op,
    reason::Words,
    scene::{Ink, Pen, Rect, Scene, Style},
};

impl EquationLoop {
    /// A card as it is named in a sentence.
    pub(super) fn named(&self, card: Card) -> String {
        let [heading, line] = card.lines();
        if self.is_ratio() { format!("“{heading} {line}”") } else { format!("“{line}”") }
    }

    pub(super) fn words(&self, board: &Board, why: &Why) -> Words {
        match *why {
            Why::Forwards(link @ Link { from, card, to, .. }) => {
                let nudge = format!("What does {} do to {from}?", self.named(card));
                let reason =
                    format!("Follow the arrow: {}. So this circle is {to}.", working(link));
                self.about(link, Words::new(nudge, reason))
            }
            Why::Back(link @ Link { from, card, to, .. }) => {
                let card = self.named(card);
                let back = undone(link).unwrap_or(link);
                let reason = format!(
                    "Work back from {to} by undoing {card}: {}. So this circle is {from}.",
                    working(back)
                );
                self.about(
                    back,
                    Words::new(format!("Work back from {to}. What undoes {card}?"), reason),
                )
            }
            Why::OnlyCard(link @ Link { from, card, to, .. }) => {
                let reason = format!(
                    "Of the unused cards, only {} takes {from} to {to}: {}.",
                    self.named(card),
                    working(link)
                );
                self.about(link, Words::new(format!("Which card takes {from} to {to}?"), reason))
            }
            Why::LastCard(pick) => {
                let reason = format!(
                    "Only {} is left, so it goes here.",
                    self.named(self.cards.faces[pick])
                );
                Words::new("Which card is left?", reason)
                    .resting_on(self.cards.parts(Bits::only(pick)))
            }
            Why::WhichOrder(into, out) => {
                let (from, to, [first, second]) =
                    (into.from, out.to, [into.card, out.card].map(|card| self.named(card)));
                let wrong = match out
                    .card
                    .apply(from)
                    .map(|middle| (middle, into.card.apply(middle)))
                {
                    Some((_, Some(end))) => {
                        format!("With {second} first, {from} would end as {end}, not {to}")
                    }
                    Some((middle, None)) => {
                        format!(
                            "With {second} first, {from} would be {middle}, and {first} does not work on that"
                        )
                    }
                    None => {
                        format!("The card {second} does not work on {from}, so it cannot be first")
                    }
                };
                let nudge =
                    format!("The last two cards must take {from} to {to}. Which comes first?");
                let reason = format!("{wrong}. So {}.", self.meeting(into, out));
                self.about_both(into, out, Words::new(nudge, reason))
            }
            Why::Across(into, out) => {
                let (from, middle, to) = (into.from, into.to, out.to);
                let nudge = format!(
                    "Work forwards from {from} with each card, and back from {to}. Where do they meet?"
                );
                let others = if board.is_blank(out.arrow) { "two cards meet" } else { "card fits" };
                let reason = format!(
                    "Going forwards, {}. No other {others}, so the circle is {middle}.",
                    self.meeting(into, out)
                );
                self.about_both(into, out, Words::new(nudge, reason))
            }
        }
    }

    /// How two cards agree on the circle between them.
    fn meeting(&self, into: Link, out: Link) -> String {
        match undone(out).filter(|_| !self.is_ratio()) {
            Some(back) => {
                format!(
                    "{}, and working back from {} gives {}",
                    working(into),
                    out.to,
                    working(back)
                )
            }
            None => {
                let [first, second] = [into.card, out.card].map(|card| self.named(card));
                format!(
                    "{first} takes {} to {}, and {second} takes that to {}",
                    into.from, into.to, out.to
                )
            }
        }
    }

    fn about(&self, link: Link, words: Words) -> Words {
        let circles =
            [link.arrow, self.next(link.arrow)].into_iter().flat_map(|circle| self.parts(circle));
        words
            .with_sum(sum(link))
            .with_picture(bar_model(link))
            .resting_on(circles.chain([Part::Slot(link.arrow)]))
    }

    fn about_both(&self, into: Link, out: Link, words: Words) -> Words {
        let circles =
            [into.arrow, self.next(out.arrow)].into_iter().flat_map(|circle| self.parts(circle));
        // One calculation is shown large: the step back, or the one that keeps a ratio the same.
        let shown = match into.card {
            _ if !self.is_ratio() => undone(out).unwrap_or(out),
            Card::Side(..) => out,
            _ => into,
        };
        words.with_sum(sum(shown)).with_picture(bar_model(shown)).resting_on(circles)
    }
}

/// The same arrow, followed backwards.
fn undone(link: Link) -> Option<Link> {
    Some(Link { from: link.to, card: link.card.inverse()?, to: link.from, ..link })
}

/// The calculation alone.
fn sum(Link { from, card, to, .. }: Link) -> String {
    match (from, card) {
        (Amount::Number(_), Card::All(op, by)) => format!("{from} {op} {by} = {to}"),
        (_, Card::Side(side, op, by)) => {
            format!("{} {op} {by} = {}", from.parts()[side], to.parts()[side])
        }
        (_, Card::All(Op::Add | Op::Subtract, _)) => format!("{from} to {to}"),
        _ => format!("{from} = {to}"),
    }
}

/// How a card gets its answer.
fn working(link @ Link { from, card, to, .. }: Link) -> String {
    let (Amount::Ratio(before), Amount::Ratio(after)) = (from, to) else { return sum(link) };
    let common = before[0].gcd(&before[1]);
    let (lowest, each) = (before.map(|part| part / common), after[0].gcd(&after[1]));
    let simplified =
        if common == 1 { from.to_string() } else { format!("{from} = {}", Amount::Ratio(lowest)) };
    let each_side = |parts: [i64; 2], op: Op, by: &dyn std::fmt::Display| {
        format!("{} {op} {by} = {} and {} {op} {by} = {}", parts[0], after[0], parts[1], after[1])
    };
    match card {
        Card::Side(..) => sum(link),
        Card::All(op, by) => each_side(before, op, &by),
        Card::Simplify => each_side(before, Op::Divide, &common),
        Card::Share(total) => {
            let parts = lowest[0] + lowest[1];
            format!(
                "{simplified} has {parts} parts of {total} ÷ {parts} = {each}, which makes {to}"
            )
        }
        Card::ScaleTo(side, _) if after[side] % before[side] == 0 => {
            let factor = after[side] / before[side];
            format!("the scale factor is {factor}, as {}", each_side(before, Op::Multiply, &factor))
        }
        Card::ScaleTo(..) => {
            format!("{simplified}, then {}", each_side(lowest, Op::Multiply, &each))
        }
    }
}

/// A row of equal parts for each side of a ratio that is shared or scaled.
fn bar_model(link: Link) -> Option<Scene> {
    const PART: f32 = 76.0;
    let (Card::Share(_) | Card::ScaleTo(..), Amount::Ratio(shares)) = (link.card, link.to) else {
        return None;
    };
    let each = shares[0].gcd(&shares[1]);
    let longest = Some(shares[0].max(shares[1]) / each).filter(|&parts| parts <= 9)?;
    let mut scene = Scene::new(longest as f32 * PART + 140.0, 2.0 * PART + 24.0);
    for (row, share) in shares.into_iter().enumerate() {
        let room = |part: i64, width| {
            Rect::new(4.0 + part as f32 * PART, 4.0 + row as f32 * (PART + 16.0), width, PART)
        };
        for part in 0..share / each {
            scene.shape(room(part, PART), Ink::Tint(row), Pen::EDGE);
            scene.maths_in(
                room(part, PART).shrunk(6.0),
                &each.to_string(),
                Style::new(46.0, Ink::Given),
            );
        }
        scene.maths_in(
            room(share / each, 132.0).shrunk(8.0),
            &format!("= {share}"),
            Style::GIVEN.sized(50.0),
        );
    }
    Some(scene)
}
