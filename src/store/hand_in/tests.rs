//! Links and hand-ins as they really arrive: wrapped, cut, changed and in a form's file.

use super::*;
use crate::{
    board::{Edit, Part},
    num::Num,
    play::{Act, Deed, Help, Input},
    store::{
        code,
        link::{self, Link},
    },
};

const SITE: &str = "https://school.example/maths/";
/// A wall of three rows.
const CODE: &str = "080JA-ASN5P-NBV";
const TICKET: Ticket = Ticket(0x1234_5678_9ABC);

fn begun() -> Session {
    let mut session = Session::new(code::open(CODE).unwrap());
    session.sitting.id = 7;
    session.sitting.deeds = Some(Vec::new());
    session
}

/// With 99 in its first open brick, and then the right answers.
fn solved_after_a_slip() -> Session {
    let mut session = begun();
    let steps = session.game.steps();
    let slot = steps[0].edits[0].slot;
    for input in
        [Input::Tap(Part::Slot(slot)), Input::Character('9'), Input::Character('9'), Input::Enter]
    {
        session.input(input);
    }
    for step in steps {
        session.write(step.edits);
    }
    session
}

fn read(text: &str) -> Result<HandIn> {
    in_text(text)?[0].read()
}

#[test]
fn a_sheets_link_opens_however_it_was_passed_on_and_says_if_it_is_damaged() {
    let games = [CODE, "085JT-CGA5J-D99"].map(|code| code::open(code).unwrap());
    let fragment = Link::to(&games, Some(TICKET)).unwrap().fragment();
    for passed_on in [
        fragment.clone(),
        fragment.to_lowercase(),
        fragment.replace(',', "%2C"),
        format!("{fragment}."),
        format!("{fragment}&later=1"),
    ] {
        let link = Link::read(&passed_on).unwrap();
        assert_eq!((link.games.len(), link.ticket), (2, Some(TICKET)), "{passed_on}");
    }
    assert_eq!(Link::read(CODE).unwrap().ticket, None);
    let without_one = fragment.split_once(',').unwrap().1;
    for damaged in
        [&fragment[..fragment.len() - 1], &fragment[..20], without_one, "hello", &"0,".repeat(99)]
    {
        assert!(Link::read(damaged).is_err(), "{damaged}");
    }
}

#[test]
fn a_site_is_a_web_address_and_nothing_else() {
    for (typed, meant) in [
        (" school.example ", "https://school.example/"),
        ("HTTP://10.0.0.2:8080/bw/#0123", "http://10.0.0.2:8080/bw/"),
        (SITE, SITE),
    ] {
        assert_eq!(link::site(typed).unwrap(), meant);
    }
    for typed in
        ["", "javascript:alert(1)", "file:///etc", "https://a b/", "https://", &"a".repeat(300)]
    {
        assert!(link::site(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_hand_in_is_short_and_keeps_a_slip_that_was_put_right() {
    let text = link(SITE, &[solved_after_a_slip(), begun()], Some(TICKET));
    assert!(text.len() < SITE.len() + 120, "{text}");
    let hand_in = read(&text).unwrap();
    let [go] = &hand_in.goes[..] else { panic!("the untouched puzzle is a go") };
    let wrong = go.answers.iter().filter(|answered| !answered.answer.is_right());
    assert_eq!(Vec::from_iter(wrong.map(|answered| answered.answer.entry.as_str())), ["99"]);
    assert_eq!((hand_in.ticket, hand_in.puzzles, go.stars), (Some(TICKET), 2, Some(3)));
}

/// `tests/golden-links.txt` is only ever added to.
#[test]
fn golden_links_open() {
    for line in include_str!("../../../tests/golden-links.txt").lines() {
        let (address, holds) = line.split_once(" | ").unwrap();
        let told = if is_in(address) {
            let hand_in = read(address).unwrap();
            let answers = hand_in.goes.iter().flat_map(Go::all_answers);
            let entries = Vec::from_iter(answers.map(|answered| answered.answer.entry.as_str()));
            format!("{:X?} {} {}", hand_in.ticket, hand_in.goes[0].id, entries.join(","))
        } else {
            let link = Link::read(address.split_once('#').unwrap().1).unwrap();
            format!("{:X?} {}", link.ticket, link.games.len())
        };
        assert_eq!(told, holds);
    }
}

#[test]
fn no_change_to_a_hand_in_gives_other_work() {
    let text = link(SITE, &[solved_after_a_slip()], Some(TICKET));
    let answers = |hand_in: HandIn| (hand_in.id, hand_in.ticket, hand_in.goes[0].answers.clone());
    let whole = answers(read(&text).unwrap());
    for place in SITE.len() + START.len()..text.len() {
        assert!(read(&text[..place]).is_err(), "cut at {place}");
        for letter in ["A", "x", "7"] {
            let mut changed = text.clone();
            changed.replace_range(place..=place, letter);
            assert!(read(&changed).map_or(true, |read| answers(read) == whole), "{changed}");
        }
    }
}

#[test]
fn an_oversized_or_impossible_hand_in_is_refused_by_itself() {
    let with = |edit| {
        let mut session = begun();
        let act = Act::Wrote(vec![edit], Help::Hint);
        session.sitting.deeds = Some(vec![Deed { tenths: 1, act }]);
        link(SITE, &[session], None)
    };
    let lines = [
        format!("{SITE}{START}{}", "A".repeat(60_000)),
        link(SITE, &vec![begun(); 41], None),
        with(Edit::number(999, Num::whole(1))),
        with(Edit::pick(begun().game.steps()[0].edits[0].slot, 3)),
        link(SITE, &[solved_after_a_slip()], None),
    ];
    let found = in_text(&lines.join("\r\n")).unwrap();
    let refusals =
        Vec::from_iter(found.iter().map(|found| found.read().err().map(|refusal| refusal.0)));
    for (refusal, said) in
        refusals.iter().zip(["far larger", "far larger", "does not fit", "does not fit"])
    {
        assert!(refusal.as_ref().is_some_and(|refusal| refusal.contains(said)), "{refusal:?}");
    }
    assert_eq!(refusals[4], None);
    assert!(in_text(&format!("{START}A ").repeat(1001)).is_err() && in_text("Amy").is_err());
}

#[test]
fn hand_ins_are_found_in_a_message_and_in_a_forms_file_with_the_names_beside_them() {
    let own = link(SITE, &[solved_after_a_slip()], None);
    let wrapped =
        format!("https://mail.example/?url={}&data=1", own.replace('#', "%23").replace('=', "%3D"));
    let found = in_text(&format!("Amy Jones: <{own}>.\n\n{wrapped}")).unwrap();
    assert!(found.len() == 2 && found.iter().all(|found| found.read().is_ok()));
    assert_eq!(found[0].beside[..], ["Amy Jones"]);
    let form = format!(
        "Homework\nTime;First name;Surname;Your link\n9:01;Amy;Jones;{own}\n9:02;Ben;Lee;none"
    );
    let found = in_table(&Table::of_text(&form).unwrap()).unwrap();
    assert_eq!(
        (found.len(), found[0].place.as_str(), found[0].beside[0].as_str()),
        (2, "Row 3", "Amy Jones")
    );
    assert!(found[1].read().is_err_and(|refusal| refusal.0.contains("no hand-in link")));
    let with_a_puzzles_link = in_text(&format!("Here they are\n{own}\nBen {SITE}#{CODE}")).unwrap();
    assert_eq!(
        Vec::from_iter(with_a_puzzles_link.iter().map(|found| found.read().is_ok())),
        [true, false]
    );
}
