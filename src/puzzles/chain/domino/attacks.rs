//! Ways to choose the next domino that need little or no maths.

use super::*;
use crate::{
    conformance::{Attack, Tally},
    engine::{Edition, Game},
};

const KIND: &str = "domino-chain";

/// A right half, and the left halves in the bank, in their order there.
struct Choice<'a> {
    question: &'a Face,
    bank: Vec<&'a Face>,
    right: &'a Face,
}

impl Choice<'_> {
    /// Guesses among the halves that the rule keeps, any of which that matches will do.
    fn keep(&self, tally: &mut Tally, rule: impl Fn(&Face) -> bool) {
        let matching = self.bank.iter().filter(|left| self.question.matches(left)).count();
        if matching == 1 {
            let kept = self.bank.iter().filter(|left| rule(left)).count();
            tally.record_narrowing(self.bank.len(), kept, rule(self.right));
        }
    }
}

fn at_each_place(rule: impl Fn(Choice, &mut Tally)) -> impl Fn(&Game, &mut Tally) {
    move |game, tally| {
        let chain = DominoChain::new(serde_json::from_value(game.surface.json()).unwrap()).unwrap();
        let solved = game.solved().unwrap();
        let order: Vec<usize> = solved.slots().filter_map(|slot| solved.pick(slot)).collect();
        for slot in 1..order.len() - 1 {
            let [question, right] = chain.touching(order[slot - 1], order[slot]).unwrap();
            let bank = (0..chain.hand.loose).filter(|domino| !order[..slot].contains(domino));
            let bank = bank.filter_map(|domino| chain.dominoes[domino].left.as_ref()).collect();
            rule(Choice { question, bank, right }, tally);
        }
    }
}

fn digits(face: &Face) -> String {
    face.to_string().replace(|digit| !('1'..='9').contains(&digit), "")
}

#[test]
fn matching_last_digits() {
    let play = at_each_place(|choice, tally| {
        if matches!(choice.question, Face::Question(question) if question.is_in_columns()) {
            let last = |face: &Face| face.to_string().pop();
            choice.keep(tally, |left| last(left) == last(choice.right));
        }
    });
    let modes = &["operations", "add-subtract", "multiply-divide"];
    Attack { name: "match last digits", kind: KIND, modes, play: &play }
        .last_worked_in(Edition::Zero);
}

#[test]
fn matching_the_digits_that_are_not_zero() {
    let play = at_each_place(|choice, tally| {
        choice.keep(tally, |left| digits(left) == digits(choice.question));
    });
    let modes = &["units", "percent"];
    Attack { name: "match the digits", kind: KIND, modes, play: &play }
        .last_worked_in(Edition::Zero);
}

#[test]
fn taking_the_first_in_the_bank() {
    let play = at_each_place(|choice, tally| {
        choice.keep(tally, |left| std::ptr::eq(left, choice.bank[0]));
    });
    let modes = &["fractions", "time", "roman"];
    Attack { name: "take the first", kind: KIND, modes, play: &play }.fails();
}

#[test]
fn giving_the_longest_numeral_the_largest_number() {
    let play = at_each_place(|choice, tally| {
        let number = |face: &Face| face.to_string().parse::<u32>().unwrap();
        let numbers = choice.bank.iter().map(|left| number(left));
        let is_long = choice.question.to_string().len() > 2 * choice.right.to_string().len();
        let wanted = if is_long { numbers.max() } else { numbers.min() };
        choice.keep(tally, |left| Some(number(left)) == wanted);
    });
    Attack { name: "longer is larger", kind: KIND, modes: &["roman"], play: &play }.fails();
}

/// How many whole chains there are, if two halves match whenever they seem to, and whether the
/// true one is among them.
fn by_what_seems(game: &Game, tally: &mut Tally, seem_to_match: impl Fn(&Face, &Face) -> bool) {
    fn chains(
        chain: &DominoChain,
        laid: &[usize],
        follows: &impl Fn(usize, usize) -> bool,
    ) -> usize {
        let last = laid[laid.len() - 1];
        if laid.len() + 1 == chain.hand.places() {
            return usize::from(follows(last, chain.dominoes.len() - 1));
        }
        let next =
            (0..chain.hand.loose).filter(|&next| !laid.contains(&next) && follows(last, next));
        next.map(|next| chains(chain, &[laid, &[next]].concat(), follows)).sum()
    }
    let chain = DominoChain::new(serde_json::from_value(game.surface.json()).unwrap()).unwrap();
    let follows = |first, second| {
        chain.touching(first, second).is_some_and(|[right, left]| seem_to_match(right, left))
    };
    let solved = game.solved().unwrap();
    let order = Vec::from_iter(solved.slots().filter_map(|slot| solved.pick(slot)));
    let all = (chain.hand.spares + 1..=chain.hand.loose).product();
    let is_kept = order.windows(2).all(|pair| follows(pair[0], pair[1]));
    tally.record_narrowing(all, chains(&chain, &order[..1], &follows), is_kept);
}

#[test]
fn matching_only_the_hour_or_only_the_minutes() {
    type PartOfATime = fn(i64) -> i64;
    let parts: [(&str, PartOfATime); 2] =
        [("match the hour", |time| time / 60 % 12), ("match the minutes", |time| time % 60)];
    for (name, part) in parts {
        let play = |game: &Game, tally: &mut Tally| {
            by_what_seems(
                game,
                tally,
                |right, left| matches!((right, left), (Face::Time(one), Face::Time(other)) if part(one.minutes()) == part(other.minutes())),
            );
        };
        Attack { name, kind: KIND, modes: &["time"], play: &play }.last_worked_in(Edition::One);
    }
}

#[test]
fn adding_up_the_letters_of_a_numeral() {
    let play = |game: &Game, tally: &mut Tally| {
        by_what_seems(
            game,
            tally,
            |right, left| matches!(right, Face::Roman(numeral) if left.matches(&Face::number(numeral.letters_added()))),
        );
    };
    Attack { name: "add the letters", kind: KIND, modes: &["roman"], play: &play }
        .last_worked_in(Edition::One);
}

#[test]
fn taking_the_left_half_that_comes_most_often() {
    let play = at_each_place(|choice, tally| {
        let repeats = |face: &Face| choice.bank.iter().filter(|other| other.matches(face)).count();
        let most = choice.bank.iter().map(|left| repeats(left)).max();
        choice.keep(tally, |left| Some(repeats(left)) == most);
    });
    Attack { name: "take the most repeated", kind: KIND, modes: &[], play: &play }.fails();
}

#[test]
fn matching_only_the_tops_or_only_the_bottoms() {
    for (name, place) in [("match the tops", 0), ("match the bottoms", 1)] {
        let play = at_each_place(|choice, tally| {
            let part = |face: &Face| face.to_string().split('/').nth(place).map(String::from);
            choice.keep(tally, |left| part(left) == part(choice.question));
        });
        Attack { name, kind: KIND, modes: &["fractions"], play: &play }.fails();
    }
}
