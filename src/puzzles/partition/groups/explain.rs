//! The steps of a grid of groups, in words.

use super::{
    Goal, Groups, SquareStyle,
    deduce::{Because, Why},
};
use crate::{
    board::{Part, Squares},
    models::Idea,
    num::{Num, properties::least_factor},
    puzzles::partition::{draw, field::spots},
    reason::Words,
    scene::{CELL, Ink, Pen, Rect, Scene, props, pt},
    text::{self, Text, equal_because, naming, text},
};

impl<Data> Groups<Data> {
    pub(super) fn words(&self, &Why { square, group, ref because }: &Why) -> Words {
        let numbers = self.numbers_from(square, group);
        let words = match *because {
            Because::OnlyWay { free } => {
                let beside = self.field.beside(Squares::only(square)) & free;
                let words = match numbers[..] {
                    [_, partner] if self.is_pairs() => {
                        self.only_partner(square, partner, &self.numbers_in(beside))
                    }
                    _ => self.only_group(square, &numbers),
                };
                words.resting_on(spots(beside)).with_picture(bars(&numbers))
            }
            Because::WouldStrand { other, stranded } => {
                self.would_strand(square, group, other, stranded)
            }
        };
        let calculations = self.goal.calculations(&numbers);
        let ideas: Vec<Idea> = match self.goal {
            Goal::Equal => {
                numbers[1..].iter().map(|&other| Idea::Compare(numbers[0], other)).collect()
            }
            _ if self.look == SquareStyle::Coins => {
                vec![Idea::Coins(numbers.iter().map(|coin| coin.value.to_integer()).collect())]
            }
            _ => calculations.iter().cloned().map(Idea::from).collect(),
        };
        words.working(calculations).showing(ideas).looking_at([Part::Spot(square)])
    }

    /// "this 17", with the words that go before its number.
    fn named(&self, before: &str, square: usize) -> Text {
        naming(
            text!("{before}{number}", before, number = self.amount(self.numbers[square])),
            [Part::Spot(square)],
        )
    }

    /// A group's numbers, starting with the one that the step is about.
    fn numbers_from(&self, square: usize, group: Squares) -> Vec<Num> {
        [vec![self.numbers[square]], self.numbers_in(group - Squares::only(square))].concat()
    }

    fn only_partner(&self, square: usize, partner: Num, beside: &[Num]) -> Words {
        let number = self.numbers[square];
        let own = self.named("", square);
        let mut trials = Vec::new();
        let (nudge, fact, no_other) = match self.goal {
            Goal::Equal => (
                text!("Which free neighbour is equal to {own}?", own),
                equal_because(number, partner),
                text!("No other free neighbour equals {own}", own),
            ),
            Goal::Sum(target) | Goal::Product(target) => (
                text!("Which free neighbour goes with {own} to make {target}?", own, target),
                self.goal.working(&[number, partner]),
                text!("No other free neighbour makes {target} with {own}", target, own),
            ),
            Goal::PrimeSum => {
                for &other in beside.iter().filter(|&&other| other != partner) {
                    trials.extend(self.goal.calculations(&[number, other]));
                }
                trials.sort_by_key(|trial| trial.result.value);
                trials.dedup();
                let verb = if trials.len() == 1 { "total is" } else { "totals are" };
                let totals = text::and(trials.iter().map(|trial| trial.result));
                (
                    text!("Add {own} to each free neighbour. Which total is prime?", own),
                    text!("{sum}, which is prime", sum = self.goal.working(&[number, partner])),
                    text!("The other {verb} not prime ({totals})", verb, totals),
                )
            }
        };
        let no_other = if beside.len() == 1 {
            text!("{own} has no other free neighbour", own = self.named("This ", square))
        } else {
            no_other
        };
        let tests = trials.iter().filter_map(|trial| {
            let number = trial.result.as_whole()?;
            Some(Idea::Divides { number, by: least_factor(number)? })
        });
        Words::new(nudge, text!("{fact}. {no_other}, so these two are partners.", fact, no_other))
            .showing(tests)
            .working(trials)
    }

    fn only_group(&self, square: usize, numbers: &[Num]) -> Words {
        let own = self.named("this ", square);
        let subject = self.named("This ", square);
        let made = match self.goal {
            Goal::Equal => {
                let facts = numbers[1..].iter().map(|&other| equal_because(numbers[0], other));
                let facts = text::joined(facts, ", and ");
                return Words::new(
                    text!("Which free squares near {own} are equal to it?", own),
                    text!(
                        "{facts}. {subject} has no other trio, so these three go together.",
                        facts,
                        subject
                    ),
                );
            }
            Goal::Sum(target) | Goal::Product(target) => self.amount(target),
            Goal::PrimeSum => Text::of("a prime"),
        };
        let working = self.working(numbers);
        Words::new(
            text!("What can join {own} to make {made}?", own, made),
            text!("{subject} has only one way to make {made}: {working}.", subject, made, working),
        )
    }

    fn would_strand(
        &self,
        square: usize,
        group: Squares,
        other: Squares,
        stranded: usize,
    ) -> Words {
        let own = self.named("This ", square);
        let left = self.named("the ", stranded);
        let noun = if self.keeps_score { "group" } else { "trio" };
        let [wrong, right] = self.told_apart(square, noun, [other, group]);
        let wrong = naming(wrong, spots(other));
        let right = naming(right, spots(group));
        let place = naming(self.field.grid.name(stranded), [Part::Spot(stranded)]);
        let nudge = text!(
            "{own} could go in two {noun}s. Which would leave {left} in {place} with no {noun}?",
            own,
            noun,
            left,
            place
        );
        let reason = text!(
            "{wrong} leaves {place} with no {noun}. So use {right}.",
            wrong,
            place,
            noun,
            right
        )
        .capitalised();
        Words::new(nudge, reason)
            .resting_on([Part::Spot(stranded)])
            .with_picture(Some(self.choice_sketch(other, group, stranded)))
    }

    /// Names for a square's wrong group and its right one: by their numbers, if those differ.
    fn told_apart(&self, square: usize, noun: &str, groups: [Squares; 2]) -> [Text; 2] {
        let numbers = groups.map(|group| self.numbers_from(square, group));
        let [one, other] = numbers.each_ref().map(|numbers| {
            let mut shown: Vec<String> = numbers.iter().map(|number| number.shown()).collect();
            shown.sort_unstable();
            shown
        });
        // Four coins take too many words to list.
        if self.look == SquareStyle::Coins && one.len() != other.len() {
            return groups.map(|group| text!("the group of {count} coins", count = group.count()));
        }
        if one == other || self.look == SquareStyle::Coins {
            return self.sides(groups).map(|side| text!("the {side} {noun}", side, noun));
        }
        numbers.map(|numbers| match self.goal {
            Goal::Equal => text!("the trio with {others}", others = text::and(&numbers[1..])),
            _ => self.goal.expression(&numbers),
        })
    }

    /// Where two groups of one size lie. If they have the same middle, only the sketch can tell.
    fn sides(&self, groups: [Squares; 2]) -> [&'static str; 2] {
        let [down, across] = [0, 1].map(|axis| {
            let along = |square| self.field.grid.place(square)[axis] as i64;
            groups[1].iter().map(along).sum::<i64>() - groups[0].iter().map(along).sum::<i64>()
        });
        let (apart, [first, second]) = if down.abs() >= across.abs() {
            (down, ["higher", "lower"])
        } else {
            (across, ["left-hand", "right-hand"])
        };
        match apart {
            0 => ["crossed", "ticked"],
            1.. => [first, second],
            _ => [second, first],
        }
    }

    /// The wrong group with a cross, beside the right one with a tick.
    fn choice_sketch(&self, wrong: Squares, right: Squares, stranded: usize) -> Scene {
        let text = |square: usize| Some(self.amount(self.numbers[square]));
        let grids = draw::sketch(&self.field, &[wrong, right], Squares::only(stranded), text);
        let mut scene = Scene::new(grids.width + 2.0 * CELL, grids.height);
        let mark = |x| Rect::around(pt(x, grids.height / 2.0), 70.0, 70.0);
        props::cross(&mut scene, mark(CELL * 0.6), Pen::new(Ink::Mistake, 14.0));
        props::tick(&mut scene, mark(grids.width + CELL * 1.4), Pen::new(Ink::Good, 14.0));
        scene.place(grids, pt(CELL, 0.0), 1.0);
        scene
    }
}

/// Bars help where every number is a fraction, whose parts can be counted.
fn bars(numbers: &[Num]) -> Option<Scene> {
    if numbers.iter().all(|number| number.form.is_fraction()) {
        props::fraction_bars(numbers)
    } else {
        None
    }
}
