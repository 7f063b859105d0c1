//! Cheap rules for laying cards, none of which may beat chance.

use serde_json::Value;

use crate::{
    conformance::{Attack, Tally},
    engine::{Edition, Game},
    num::{Exact, Num},
};

fn list(json: &Value) -> &[Value] {
    json.as_array().unwrap()
}

fn answer(game: &Game) -> Value {
    let proof = game.proof.as_ref().unwrap();
    proof.rules.answer(&proof.solution)
}

/// Lays each card that starts with `word` on an arrow into a circle that `suits` its number.
fn aim_at(game: &Game, tally: &mut Tally, word: &str, suits: fn(Option<[i64; 2]>, i64) -> bool) {
    let circles: Vec<Option<[i64; 2]>> =
        serde_json::from_value(game.surface.json()["ratios"].clone()).unwrap();
    for (arrow, card) in list(&answer(game)["cards"]).iter().enumerate() {
        let number = card.as_str().unwrap().strip_prefix(word);
        let number = number.filter(|rest| rest.starts_with(|first: char| first.is_ascii_digit()));
        if let Some(number) = number.map(|number| number.parse().unwrap()) {
            let kept = circles.iter().filter(|&&circle| suits(circle, number)).count();
            let target = circles[(arrow + 1) % circles.len()];
            tally.record_narrowing(circles.len(), kept, suits(target, number));
        }
    }
}

fn on_ratios<'a>(name: &'a str, play: &'a dyn Fn(&Game, &mut Tally)) -> Attack<'a> {
    Attack { name, kind: "equation-loop", modes: &["ratio"], play }
}

#[test]
fn a_ratio_card_is_not_placed_by_finding_its_number() {
    on_ratios("share into the pair with that total", &|game, tally| {
        aim_at(game, tally, "share ", |to, total| to.is_some_and(|[l, r]| l + r == total));
    })
    .last_worked_in(Edition::Zero);
    on_ratios("scale into the pair with that left side", &|game, tally| {
        aim_at(game, tally, "left ", |to, part| to.is_some_and(|[left, _]| left == part));
    })
    .fails();
    on_ratios("share into an empty circle", &|game, tally| {
        aim_at(game, tally, "share ", |to, _| to.is_none());
    })
    .fails();
}

/// Lays the tray's cards in the places in turn.
fn in_order<T: PartialEq>(tray: &[T], laid: &[T], tally: &mut Tally) {
    for (card, right) in tray.iter().zip(laid) {
        let copies = tray.iter().filter(|&other| other == right).count();
        tally.record(card == right, copies as f64 / tray.len() as f64);
    }
}

#[test]
fn the_tray_is_not_in_the_order_of_the_answer() {
    let fails = |kind, play: &dyn Fn(&Game, &mut Tally)| {
        Attack { name: "lay the tray in order", kind, modes: &[], play }.fails();
    };
    fails("equation-loop", &|game, tally| {
        in_order(list(&game.surface.json()["cards"]), list(&answer(game)["cards"]), tally);
    });
    fails("honeycomb", &|game, tally| {
        let puzzle = game.surface.json();
        let answer = answer(game);
        let cells = list(&puzzle["cells"]).iter().zip(list(&answer));
        let laid: Vec<_> =
            cells.filter(|(cell, _)| cell.is_null()).map(|(_, n)| n.clone()).collect();
        in_order(list(&puzzle["bank"]), &laid, tally);
    });
    fails("dominoes", &|game, tally| {
        let either_way = |json: &Value| {
            let pips: Vec<[u8; 2]> = serde_json::from_value(json.clone()).unwrap();
            Vec::from_iter(pips.into_iter().map(|[one, other]| [one.min(other), one.max(other)]))
        };
        in_order(&either_way(&game.surface.json()["dominoes"]), &either_way(&answer(game)), tally);
    });
}

#[test]
fn a_domino_does_not_lie_as_it_does_in_the_tray() {
    let play = &|game: &Game, tally: &mut Tally| {
        let puzzle = game.surface.json();
        for laid in list(&answer(game)).iter().filter(|laid| laid[0] != laid[1]) {
            tally.record(list(&puzzle["dominoes"]).contains(laid), 0.5);
        }
    };
    Attack { name: "never turn a domino", kind: "dominoes", modes: &[], play }.fails();
}

/// How many different orders of the cards pass a test of each place.
fn orders<T: PartialEq + Copy>(
    cards: &[T],
    laid: &mut Vec<T>,
    passes: &impl Fn(&[T]) -> bool,
) -> usize {
    if !passes(laid) || cards.is_empty() {
        return usize::from(passes(laid));
    }
    let mut count = 0;
    for (place, &card) in
        cards.iter().enumerate().filter(|&(place, card)| !cards[..place].contains(card))
    {
        laid.push(card);
        count += orders(&[&cards[..place], &cards[place + 1..]].concat(), laid, passes);
        laid.pop();
    }
    count
}

fn all_orders<T: PartialEq>(cards: &[T]) -> usize {
    let copies =
        |place: usize| cards[..=place].iter().filter(|&other| *other == cards[place]).count();
    (0..cards.len()).fold(1, |orders, place| orders * (place + 1) / copies(place))
}

#[test]
fn a_loop_is_not_settled_by_which_way_its_arrows_go() {
    let play = &|game: &Game, tally: &mut Tally| {
        let answer = answer(game);
        let cards =
            Vec::from_iter(list(&answer["cards"]).iter().map(|card| card.as_str().unwrap()));
        let circles: Vec<Option<Num>> =
            serde_json::from_value(game.surface.json()["circles"].clone()).unwrap();
        let is_up = |card: &str| card.starts_with(['+', '*']);
        // Where the rule says that an empty circle is below a mark, one above it shows the way too.
        let mark = match game.surface.json()["blanks"].as_str() {
            Some("decimal") => Some(Exact::ONE),
            Some(_) => Some(Exact::ZERO),
            None => None,
        };
        let shows_its_way =
            |arrow: usize| match [circles[arrow], circles[(arrow + 1) % circles.len()]] {
                [Some(_), Some(_)] => true,
                [Some(only), None] | [None, Some(only)] => {
                    mark.is_some_and(|mark| only.value >= mark)
                }
                [None, None] => false,
            };
        let passes = |laid: &[&str]| {
            let last = laid.len().checked_sub(1);
            last.is_none_or(|arrow| {
                !shows_its_way(arrow) || is_up(laid[arrow]) == is_up(cards[arrow])
            })
        };
        tally.record_narrowing(all_orders(&cards), orders(&cards, &mut Vec::new(), &passes), true);
    };
    let modes = &["operations", "tens", "negative"];
    Attack { name: "go by up or down", kind: "equation-loop", modes, play }
        .last_worked_in(Edition::One);
}

#[test]
fn a_honeycomb_is_not_solved_by_last_digits() {
    let play = &|game: &Game, tally: &mut Tally| {
        let puzzle = game.surface.json();
        let solved: Vec<Num> = serde_json::from_value(answer(game)).unwrap();
        let scale = solved.iter().filter_map(|number| number.place_value()).max().unwrap();
        let counts = Vec::from_iter(
            solved.iter().map(|number| (number.value * i64::from(scale)).to_integer()),
        );
        let blanks =
            Vec::from_iter((0..counts.len()).filter(|&cell| puzzle["cells"][cell].is_null()));
        let cards = Vec::from_iter(blanks.iter().map(|&cell| counts[cell]));
        // The last digit of a number to 10 is no less work than the number.
        if cards.iter().any(|&card| card > 10) {
            let passes = |laid: &[i64]| {
                laid.last().is_none_or(|last| last % 10 == cards[laid.len() - 1] % 10)
            };
            tally.record_narrowing(
                all_orders(&cards),
                orders(&cards, &mut Vec::new(), &passes),
                true,
            );
        }
    };
    let modes = &["add", "wheel", "angles", "decimal", "sequence"];
    Attack { name: "find every last digit", kind: "honeycomb", modes, play }
        .last_worked_in(Edition::One);
}
