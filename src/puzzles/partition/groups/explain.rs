//! The steps of a grid of groups, in words.

use super::{
    Goal, Groups,
    deduce::{Because, Why},
};
use crate::{
    board::Part,
    num::{Num, equal_because},
    phrase,
    puzzles::partition::{draw, squares::Squares},
    reason::Words,
    scene::{CELL, Ink, Pen, Rect, Scene, props, pt},
};

impl<Data> Groups<Data> {
    pub(super) fn words(&self, &Why { square, group, ref because }: &Why) -> Words {
        let numbers = self.numbers_from(square, group);
        let words = match *because {
            Because::OnlyWay { free } => {
                let beside = self.field.beside(Squares::only(square)) & free;
                let words = match numbers[..] {
                    [own, partner] if self.is_pairs() => {
                        self.only_partner(own, partner, &self.numbers_in(beside))
                    }
                    _ => self.only_group(&numbers),
                };
                words.resting_on(beside.parts()).with_picture(self.bars(&numbers))
            }
            Because::WouldStrand { other, stranded } => {
                self.would_strand(square, group, other, stranded)
            }
        };
        let sum = if self.goal == Goal::Equal {
            phrase::joined(&numbers, " = ")
        } else {
            self.goal.working(&numbers)
        };
        words.with_sum(sum).looking_at([Part::Spot(square)])
    }

    /// A group's numbers, starting with the one that the step is about.
    fn numbers_from(&self, square: usize, group: Squares) -> Vec<Num> {
        [vec![self.numbers[square]], self.numbers_in(group - Squares::only(square))].concat()
    }

    fn only_partner(&self, own: Num, partner: Num, beside: &[Num]) -> Words {
        let (nudge, fact, no_other) = match self.goal {
            Goal::Equal => (
                format!("Which free neighbour is equal to {own}?"),
                equal_because(own, partner),
                format!("No other free neighbour equals {own}"),
            ),
            Goal::Sum(target) | Goal::Product(target) => (
                format!("Which free neighbour goes with {own} to make {target}?"),
                self.goal.working(&[own, partner]),
                format!("No other free neighbour makes {target} with {own}"),
            ),
            Goal::PrimeSum => {
                let others = beside.iter().filter(|&&other| other != partner);
                let mut sums: Vec<i64> =
                    others.map(|other| (own.value + other.value).to_integer()).collect();
                sums.sort_unstable();
                sums.dedup();
                let verb = if sums.len() == 1 { "total is" } else { "totals are" };
                (
                    format!("Add {own} to each free neighbour. Which total is prime?"),
                    format!("{}, which is prime", self.goal.working(&[own, partner])),
                    format!("The other {verb} not prime ({})", phrase::and(sums)),
                )
            }
        };
        let no_other = if beside.len() == 1 {
            format!("This {own} has no other free neighbour")
        } else {
            no_other
        };
        Words::new(nudge, format!("{fact}. {no_other}, so these two are partners."))
    }

    fn only_group(&self, numbers: &[Num]) -> Words {
        let own = numbers[0];
        let made = match self.goal {
            Goal::Equal => {
                let facts = phrase::joined(
                    numbers[1..].iter().map(|&other| equal_because(own, other)),
                    ", and ",
                );
                return Words::new(
                    format!("Which free squares near this {own} are equal to it?"),
                    format!("{facts}. This {own} has no other trio, so these three go together."),
                );
            }
            Goal::Sum(target) | Goal::Product(target) => target.to_string(),
            Goal::PrimeSum => "a prime".into(),
        };
        Words::new(
            format!("What can join this {own} to make {made}?"),
            format!("This {own} has only one way to make {made}: {}.", self.goal.working(numbers)),
        )
    }

    fn would_strand(
        &self,
        square: usize,
        group: Squares,
        other: Squares,
        stranded: usize,
    ) -> Words {
        let (own, left) = (self.numbers[square], self.numbers[stranded]);
        let [right, wrong] = [group, other].map(|way| self.numbers_from(square, way));
        let noun = if self.keeps_score { "group" } else { "trio" };
        let named = |numbers: &[Num]| match self.goal {
            Goal::Equal => format!("the one with {}", phrase::and(&numbers[1..])),
            _ => self.goal.expression(numbers),
        };
        // Two groups of the same numbers can be told apart only by the picture.
        let written = |numbers: &[Num]| {
            let mut texts: Vec<String> = numbers.iter().map(ToString::to_string).collect();
            texts.sort_unstable();
            texts
        };
        let (wrong, right) = match written(&wrong) == written(&right) {
            true => ("one of them".into(), "the other".into()),
            false => (named(&wrong), named(&right)),
        };
        let place = self.field.grid.name(stranded);
        let picture = self.choice_sketch(other, group, stranded);
        Words::new(
            format!("This {own} could go in two {noun}s. Which one would leave the {left} with no {noun}?"),
            format!(
                "This {own} could go in two {noun}s, but {wrong} leaves the {left} in {place} with none. \
                 So it must be {right}."
            ),
        )
        .resting_on([Part::Spot(stranded)])
        .with_picture(Some(picture))
    }

    /// The wrong group with a cross, beside the right one with a tick.
    fn choice_sketch(&self, wrong: Squares, right: Squares, stranded: usize) -> Scene {
        let text = |square: usize| Some(self.numbers[square].to_string());
        let grids = draw::sketch(&self.field, &[wrong, right], Squares::only(stranded), text);
        let mut scene = Scene::new(grids.width + 2.0 * CELL, grids.height);
        let mark = |x| Rect::around(pt(x, grids.height / 2.0), 70.0, 70.0);
        props::cross(&mut scene, mark(CELL * 0.6), Pen::new(Ink::Mistake, 14.0));
        props::tick(&mut scene, mark(grids.width + CELL * 1.4), Pen::new(Ink::Good, 14.0));
        scene.place(grids, pt(CELL, 0.0), 1.0);
        scene
    }

    /// Bars help where every number is a fraction, whose parts can be counted.
    fn bars(&self, numbers: &[Num]) -> Option<Scene> {
        numbers
            .iter()
            .all(|number| number.form.is_fraction())
            .then(|| props::fraction_bars(numbers))?
    }
}
