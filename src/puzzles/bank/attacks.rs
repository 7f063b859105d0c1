//! Cheap rules for laying cards, none of which may beat chance.

use serde_json::Value;

use crate::{
    conformance::{Attack, Tally},
    engine::{Edition, Game},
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
        let (puzzle, answer) = (game.surface.json(), answer(game));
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
