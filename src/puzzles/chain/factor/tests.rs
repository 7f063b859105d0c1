use serde_json::{Value, json};

use super::*;
use crate::{
    board::{Part, Source},
    conformance::{Outcome, game_of, games, played, read, refusal_of, techniques_used},
    curriculum::skills::Tables,
    engine::Level,
    play::Input,
};

const KIND: &str = "factor-chain";

fn small() -> Value {
    json!({ "start": 7, "cards": [2, 3, 4, 12, 14], "rule": "divides" })
}

fn laying(cards: &[usize]) -> impl Iterator<Item = Input> {
    (1..).zip(cards).flat_map(|(slot, &card)| [Part::Card(card), Part::Slot(slot)].map(Input::Tap))
}

#[test]
fn each_level_has_its_forks() {
    for mode in FactorChain::INFO.modes {
        for (level, forks) in Level::ALL.into_iter().zip([0..=0, 1..=1, 2..=4]) {
            for game in games(KIND, mode.id, level, &[], 10) {
                assert!(
                    forks.contains(&game.steps().iter().filter(|step| step.technique.hard).count())
                );
            }
        }
    }
    let used = techniques_used(&games(KIND, "divides", Level::Challenge, &[], 20));
    assert_eq!(used, ["few-partners", "only-next", "would-strand"]);
}

#[test]
fn a_changed_card_is_noticed() {
    let mut chain = small();
    assert_eq!(read(KIND, &chain), Outcome::explained(json!([7, 14, 2, 4, 12, 3])));
    chain["cards"][1] = 6.into();
    assert_eq!(read(KIND, &chain), Outcome::Many);
    chain["cards"][1] = 5.into();
    assert_eq!(read(KIND, &chain), Outcome::None);
}

#[test]
fn fact_families_need_their_end() {
    let ended = json!({ "start": 3, "end": 6, "cards": [2, 4, 12], "rule": "fact-family" });
    assert_eq!(read(KIND, &ended), Outcome::explained(json!([3, 4, 12, 2, 6])));
    assert_eq!(
        read(KIND, &json!({ "start": 3, "cards": [2, 4, 6, 12], "rule": "fact-family" })),
        Outcome::Many
    );
}

fn every_order(laid: Vec<i64>, left: &[i64]) -> Vec<Vec<i64>> {
    if left.is_empty() {
        return vec![laid];
    }
    let next = |place| {
        every_order(
            [&laid, &left[place..=place]].concat(),
            &[&left[..place], &left[place + 1..]].concat(),
        )
    };
    (0..left.len()).flat_map(next).collect()
}

#[test]
fn the_count_agrees_with_trying_every_order() {
    let mut rng = Rng::from_number(1);
    let mut unique = 0;
    for rule in [Rule::Divides, Rule::CommonFactor, Rule::PrimeSum, Rule::FactFamily].repeat(150) {
        let numbers = rng.shuffled([2, 3, 4, 5, 6, 8, 10, 12, 20, 24]);
        let end = rng.chance(1, 2).then_some(numbers[6]);
        let start = numbers[0];
        let cards = &numbers[1..7 - usize::from(end.is_some())];
        let mut chains = every_order(vec![start], cards);
        for chain in &mut chains {
            chain.extend(end);
        }
        chains.retain(|chain| {
            chain.windows(rule.span()).step_by(rule.span() - 1).all(|link| rule.holds(link))
        });
        let json = json!({ "start": start, "end": end, "cards": cards, "rule": rule });
        match (&chains[..], read(KIND, &json)) {
            ([], Outcome::None) | ([_, _, ..], Outcome::Many) => {}
            ([only], Outcome::One { solution, .. }) if solution == json!(only) => unique += 1,
            wrong => panic!("{wrong:?} for {json}"),
        }
    }
    assert!(unique > 20, "{unique}");
}

#[test]
fn a_long_chain_is_counted() {
    let chain =
        |start| json!({ "start": start, "cards": Vec::from_iter(2..=40), "rule": "prime-sum" });
    assert_eq!(read(KIND, &chain(1)), Outcome::Many);
    assert_eq!(read(KIND, &chain(42)), Outcome::None);
}

#[test]
fn taps_solve_it_and_each_link_says_why_it_holds_or_fails() {
    let game = game_of(KIND, &small());
    assert!(played(&game, laying(&[4, 0, 2, 3, 1])).0.is_finished());
    let (session, said) = played(&game, laying(&[4, 2]));
    assert_eq!(said, "14 ÷ 4 leaves 2 over, so 4 is not a factor of 14.");
    let scene = session.show(crate::play::Checking::Off).0;
    for caption in ["14 = 7 × 2", "14 ÷ 4 = 3 r 2"] {
        assert!(scene.texts().any(|text| text.text == caption), "{caption}");
    }
}

#[test]
fn bad_data_is_refused_by_name() {
    for (field, value, cause) in [
        ("cards", json!([]), "1 to 40 cards"),
        ("cards", json!([2, 7]), "7 is repeated"),
        ("start", json!(0), "1 to 1000000"),
        ("rule", json!("fact-family"), "odd number"),
    ] {
        let mut chain = small();
        chain[field] = value;
        assert!(refusal_of(KIND, &chain).contains(cause), "{chain}");
    }
}

#[test]
fn a_card_that_is_needed_later_is_said_to_be_saved() {
    let chain = json!({ "start": 24, "cards": [4, 7, 13, 26, 42, 52, 91], "rule": "divides" });
    assert_eq!(
        game_of(KIND, &chain).steps()[2].words.reason,
        "Save 13 for later: it is the only way to get from 26 to 91. So 26 goes next: 52 = 26 × 2."
    );
}

#[test]
fn any_two_or_three_tables_make_a_chain_of_only_their_own_facts() {
    let triples =
        (2..=12).flat_map(|a| (a + 1..=12).flat_map(move |b| (b..=12).map(move |c| [a, b, c])));
    for tables in triples.map(|tables| Tables::of(tables).unwrap()) {
        for level in [Level::Easy, Level::Challenge] {
            let game = &games(KIND, "fact-family", level, &[("tables", tables.number())], 1)[0];
            for product in game.steps().iter().flat_map(|step| &step.words.calculations) {
                let [one, other] = product.wholes().unwrap();
                assert!(tables.has_fact(one, other), "{product:?} in {:?}", tables.list());
            }
        }
    }
}

#[test]
fn with_one_table_the_level_is_how_many_ends_are_products() {
    for (level, products) in Level::ALL.into_iter().zip(0..) {
        for game in games(KIND, "fact-family", level, &[("tables", 8)], 10) {
            let chain = game.surface.json();
            let ends = ["start", "end"].map(|end| chain[end].as_i64().unwrap());
            assert_eq!(ends.iter().filter(|&&end| end > 12).count(), products);
        }
    }
}

#[test]
fn a_drag_lays_a_card_moves_it_and_takes_it_back() {
    let surface = game_of(KIND, &small()).surface;
    let mut board = surface.start();
    for (path, laid) in [
        ([Part::Card(4), Part::Slot(3), Part::Slot(2)], Some(2)),
        ([Part::Slot(2), Part::Slot(3), Part::Slot(1)], Some(1)),
        ([Part::Slot(1), Part::Slot(2), Part::Card(0)], None),
    ] {
        board.apply(&surface.drag(&board, &path).edits, Source::Pupil);
        assert_eq!(board.slot_of(4), laid);
    }
}
