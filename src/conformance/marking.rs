//! Paper: every puzzle can be marked, has an example beside it, and is never above a child's year.

use pollster::FutureExt;

use super::*;
use crate::{
    assessment::AnswerKey,
    engine::{Progress, View},
    objectives::OBJECTIVES,
    pack::{Answers, Change, Choice, Class, Order, Pack, PackDraft, Print, Pupil},
    sheet::{Booklet, Pages},
    store::Mark,
};

#[test]
fn each_place_can_be_tapped_and_is_one_mistake_when_it_is_marked() {
    for game in SAMPLES.iter().step_by(3) {
        checking(game, |game| {
            let (Some(key), Some(solved)) = (AnswerKey::of(game), game.solved()) else { return };
            let all_right = key.judge(&[]);
            assert!(all_right.answers.iter().all(|answered| answered.answer.is_right()));
            let scene = game.surface.draw(&View { finished: true, ..View::of(&solved) });
            let tapped = BTreeSet::from_iter(
                scene.regions.iter().filter_map(|region| key.slot_at(region.part)),
            );
            assert!(!tapped.is_empty(), "nothing can be marked");
            for place in key.places.iter().filter(|place| place.question.is_some()).take(3) {
                assert!(tapped.contains(&place.slot), "slot {} cannot be tapped", place.slot);
                let judged = key.judge(&[Mark { slot: place.slot, wrote: String::new() }]);
                let wrong = judged.answers.iter().filter(|answered| !answered.answer.is_right());
                assert_eq!((judged.mistakes(), wrong.count()), (1, 1), "slot {}", place.slot);
            }
        });
    }
}

#[test]
fn an_example_shares_its_page_with_a_question() {
    let mut alone = Vec::new();
    for recipe in usual_recipes().filter(|recipe| {
        recipe.year == *recipe.mode.years.end() || recipe.year == *recipe.mode.years.start()
    }) {
        let game = generate(&recipe, 1);
        let print = Print { example: true, answers: Answers::None, ..Print::default() };
        let pack = Pack { games: vec![game], print, ..Pack::default() };
        if Booklet::new(&pack, &Progress::default()).block_on().unwrap().page_count() > 1 {
            alone.push(recipe.to_string());
        }
    }
    assert_eq!(alone, [""; 0]);
}

#[test]
fn no_child_is_given_a_puzzle_above_their_year() {
    let by_mode = usual_recipes().filter(|recipe| {
        recipe.level == Level::Standard && recipe.year == *recipe.mode.years.end()
    });
    let by_mode = by_mode.map(|recipe| Choice { kind: recipe.kind, request: recipe.request() });
    for choice in by_mode.chain(OBJECTIVES.iter().filter_map(Choice::first_for)) {
        let recipe = choice.recipe();
        let pupils = (1..recipe.year).map(|year| Pupil { year: Some(year), ..Pupil::default() });
        let class = Class { pupils: pupils.collect(), ..Class::default() };
        let changes =
            [Change::Class(class), Change::Order(Order { count: 1, ..Order::like(choice) }, None)];
        let changed = |draft: PackDraft, change| {
            draft.changed(change, "1", &Progress::default()).block_on().unwrap()
        };
        let pack = changes.into_iter().fold(PackDraft::default(), changed).pack;
        for (year, sheet) in (1..).zip(&pack.sheets) {
            assert!(sheet[0].year() <= Some(year), "{recipe} for Year {year}");
        }
    }
}
