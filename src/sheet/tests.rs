use pollster::FutureExt;

use std::collections::HashSet;

use super::*;
use crate::{
    conformance::{games, keeps_the_paper_rules},
    engine::{Game, Level, Request},
    pack::{Change, Choice, Class, Order, PackDraft, Pupil, PupilGroup},
    scene::{Item, pt},
    store::code,
};

fn pack(count: usize, rows: u64) -> Pack {
    Pack {
        games: games("pyramid", "whole", Level::Standard, &[("rows", rows)], count),
        ..Pack::default()
    }
}

fn class(groups: &[PupilGroup]) -> Class {
    let pupils = (1..).zip(groups).map(|(number, &group)| Pupil {
        name: format!("Child {number}"),
        group: Some(group),
        ..Pupil::default()
    });
    Class { pupils: pupils.collect(), ..Class::default() }
}

fn dealt(pack: &Pack) -> Pack {
    pack.clone().dealt(&Pack::default(), &Progress::default()).block_on().unwrap()
}

fn pages(pack: &Pack) -> Vec<String> {
    let booklet = Booklet::new(&dealt(pack), &Progress::default()).block_on().unwrap();
    let pages =
        (0..booklet.page_count()).map(|number| booklet.page(number)).inspect(keeps_the_paper_rules);
    pages
        .map(|page| page.texts().map(|text| text.text.as_str()).collect::<Vec<_>>().join("|"))
        .collect()
}

#[test]
fn six_fit_a_page_unless_they_would_be_too_small() {
    assert_eq!(pages(&pack(6, 5)).len(), 2);
    assert!(pages(&pack(6, 7)).len() >= 4);
}

#[test]
fn a_pupils_page_has_the_code_but_no_answer() {
    let pack = pack(1, 3);
    let [pupil, answers] = &pages(&pack)[..] else { panic!() };
    let start = pack.games[0].surface.start();
    let solved = pack.games[0].solved().unwrap();
    assert!(pupil.contains(&code::of(&pack.games[0]).unwrap()) && pupil.contains("Name:"));
    for slot in start.slots() {
        let brick = format!("|{}", solved.number(slot).unwrap().shown());
        assert!(answers.contains(&brick));
        assert_eq!(format!("{pupil}|").contains(&format!("{brick}|")), start.is_given(slot));
    }
}

#[test]
fn different_puzzles_never_repeat_and_answers_name_their_pupil() {
    let pack =
        Pack { class: Class { different: true, ..class(&[PupilGroup::Core; 30]) }, ..pack(6, 5) };
    let handouts = handouts(&dealt(&pack), "");
    let games: Vec<&Game> = handouts.iter().flat_map(|handout| handout.games.iter()).collect();
    assert_eq!(games.iter().map(|game| game.fingerprint()).collect::<HashSet<_>>().len(), 180);
    assert!(games.iter().all(|game| game.level() == Some(Level::Standard)));
    let pages = pages(&pack);
    let code = code::of(&handouts[29].games[5]).unwrap();
    assert!(
        [29, 59]
            .iter()
            .all(|&page| pages[page].contains("Child 30") && pages[page].contains(&code))
    );
}

#[test]
fn groups_get_their_own_level_on_sheets_that_do_not_say_so() {
    let groups = [PupilGroup::Stretch, PupilGroup::Support, PupilGroup::Core, PupilGroup::Support];
    let pack = Pack { class: Class { grouped: true, ..class(&groups) }, ..pack(2, 5) };
    let handouts = handouts(&dealt(&pack), "");
    for (handout, group) in handouts.iter().zip(groups) {
        assert!(
            handout.games.iter().all(|game| game.level() == Some(group.level())
                && game.surface.start().slots().len() == 15)
        );
    }
    let pages = pages(&pack);
    assert_eq!(pages.len(), 4 + 3);
    assert!(pages[..4].iter().all(|page| {
        ["Easy", "Standard", "Challenge", "Support"].iter().all(|word| !page.contains(word))
    }));
    assert!(pages[5].contains("Support: Child 2 and Child 4"));
}

#[test]
fn each_pupil_and_the_answers_can_start_on_a_fresh_leaf() {
    let mut pack = Pack { class: class(&[PupilGroup::Core; 2]), ..pack(2, 4) };
    pack.print.fresh_leaf = true;
    assert_eq!(
        pages(&pack).iter().map(String::is_empty).collect::<Vec<_>>(),
        [false, true, false, true, false]
    );
}

#[test]
fn long_titles_examples_and_steps_stay_on_the_page() {
    let mut pack = pack(3, 7);
    pack.print = Print {
        title: "W".repeat(200),
        class: "Dosbarth Tŷ Siôn ".repeat(11),
        example: true,
        steps: true,
        ..pack.print
    };
    let all = pages(&pack).concat();
    assert!(all.contains("Example: Number Pyramid") && all.contains("Steps for puzzle 3"));
}

#[test]
fn cancelled_work_stops() {
    let progress = Progress::default();
    progress.cancel();
    assert!(
        Booklet::new(&Pack { class: class(&[PupilGroup::Core; 2]), ..pack(1, 3) }, &progress)
            .block_on()
            .is_err()
    );
}

fn walls(year: u8, class: Class, print: Print) -> Pack {
    let request = Request { year: Some(year), ..Request::default() };
    let order =
        Order { exact: true, ..Order::like(Choice { kind: &crate::puzzles::KINDS[0], request }) };
    let progress = Progress::default();
    let draft =
        PackDraft::default().changed(Change::For(class, print), "a", &progress).block_on().unwrap();
    changed_to_fit(&draft, Change::Order(order, None), "a", &progress).block_on().unwrap().pack
}

#[test]
fn a_marking_sheet_holds_thirty_sets_of_six_in_eight_pages_by_name() {
    let class = Class { different: true, ..class(&[PupilGroup::Core; 30]) };
    let pages = pages(&walls(3, class, Print { answers: Answers::Marking, ..Print::default() }));
    assert!(pages.len() <= 30 + 8, "{} pages", pages.len());
    assert!((1..=30).all(|child| pages[30..].concat().contains(&format!("|Child {child}|"))));
}

#[test]
fn every_pupil_gets_as_many_as_fit_the_sides() {
    let mut class = class(&[PupilGroup::Core; 3]);
    class.pupils[1].year = Some(3);
    let [one, two] = [1, 2].map(|sides| {
        let pack = walls(
            6,
            class.clone(),
            Print { sides: Some(sides), answers: Answers::None, ..Print::default() },
        );
        let mut fuller = pack.clone();
        fuller.games.extend(pack.games.clone());
        let booklet = Booklet::new(&pack, &Progress::default()).block_on().unwrap();
        assert_eq!(booklet.page_count(), 3 * usize::from(sides));
        assert!(pages(&fuller).len() > 3 * usize::from(sides));
        pack.games.len()
    });
    assert!(one >= 2 && two > one, "{one} and {two}");
}

#[test]
fn the_puzzles_of_a_pack_are_one_size_and_are_not_each_named() {
    let pack = walls(
        3,
        Class::default(),
        Print { example: true, working_space: true, answers: Answers::None, ..Print::default() },
    );
    let booklet = Booklet::new(&pack, &Progress::default()).block_on().unwrap();
    let last_given = |number| {
        let page = booklet.page(number);
        page.texts().filter(|text| text.text.parse::<u32>().is_ok()).last().unwrap().style.size
    };
    let sizes = Vec::from_iter((0..booklet.page_count()).map(last_given));
    assert!(
        sizes.len() > 1 && sizes.iter().all(|size| (size / sizes[0] - 1.0).abs() < 0.01),
        "{sizes:?}"
    );
    assert_eq!(pages(&pack)[1].matches("Number Pyramid").count(), 1);
}

#[test]
fn a_name_that_no_font_has_is_left_blank_and_is_reported() {
    let mut pack = Pack { class: class(&[PupilGroup::Core; 2]), ..pack(1, 3) };
    pack.class.pupils[1].name = "Zo\u{378}".into();
    assert!(!pages(&pack).concat().contains("Zo"));
    let warnings = Booklet::new(&dealt(&pack), &Progress::default()).block_on().unwrap().warnings;
    assert!(warnings.len() == 1 && warnings[0].contains("pupil 2's name line is blank"));
}

#[test]
fn a_steps_badge_covers_no_digit_or_sign_and_nearly_every_step_has_one() {
    let mut steps = 0;
    let mut badged = 0;
    for game in crate::conformance::SAMPLES.iter().step_by(3) {
        let board =
            grid::drawing(game, true, crate::scene::Space { size: pt(900.0, 2100.0), paper: true });
        let mut page = Scene::default();
        let first = Vec::from_iter(game.steps().into_iter().take(3));
        let drawn = board.items.len();
        let scale = grid::least_scale(&board);
        steps::place_numbered(&mut page, board, &first, pt(0.0, 0.0), scale);
        let (under, badges) = page.items.split_at(drawn);
        for badge in badges.iter().step_by(2) {
            let is_covered = |item: &&Item| {
                matches!(item, Item::Text(_)) && item.bounds().overlaps(badge.bounds())
            };
            assert_eq!(under.iter().find(is_covered), None, "{}", game.kind.info.id);
        }
        steps += first.len();
        badged += badges.len() / 2;
    }
    assert!(100 * badged >= 99 * steps, "{badged} of {steps}");
}
