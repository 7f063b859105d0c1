use serde_json::json;

use super::*;
use crate::{
    board::{Part, Source},
    conformance::game_of,
    num::Num,
    scene::Light,
};

/// 17 over 9 and 8, over 4, 5 and 3. Slots 2, 4 and 5 are blank.
fn session() -> Session {
    Session::new(game_of("pyramid", &json!({ "rows": [[17], [9, null], [4, null, null]] })))
}

fn enter(session: &mut Session, slot: usize, text: &str) -> Vec<Event> {
    session.input(Input::Tap(Part::Slot(slot)));
    for character in text.chars() {
        session.input(Input::Character(character));
    }
    session.input(Input::Enter)
}

fn marked(session: &Session, checking: Checking) -> Vec<Part> {
    let lights = session.show(checking).1.lights.into_iter();
    lights.filter(|&(_, light)| light == Light::Mistake).map(|(part, _)| part).collect()
}

#[test]
fn the_ladder_goes_look_nudge_how_reason_fill() {
    let mut session = session();
    enter(&mut session, 4, "5");
    let mut rungs = Vec::new();
    while session.editor.board().is_blank(2) {
        let button = session.next_rung();
        session.hint();
        rungs.push(format!("{button}: {}", session.message(Checking::Rules).text));
    }
    assert_eq!(
        rungs,
        [
            "Hint: Look here. What can you work out?",
            "Hint: 17 is made of 9 and this brick. How can you find it?",
            "Show me how: What is 17 − 9? Start with 17.",
            "Next: Cross out 7 to get back to ten: 17 − 7 = 10.",
            "Next: Now cross out 2 more: 10 − 2 = 8.",
            "Next: So 17 − 9 = 8.",
            "Next: 17 is made of 9 and this brick, so this brick is 17 − 9 = 8.",
            "Hint: 17 is made of 9 and this brick, so this brick is 17 − 9 = 8.",
        ]
    );
    assert_eq!(session.editor.board().cell(2).source, Source::Hint);
}

#[test]
fn the_nudge_shows_the_whole_and_its_parts_but_no_sign() {
    let mut session = session();
    session.hint();
    session.hint();
    let picture = session.message(Checking::Rules).picture.unwrap();
    assert_eq!(Vec::from_iter(picture.texts().map(|line| line.text.as_str())), ["4", "?", "9"]);
}

#[test]
fn digits_go_into_the_lit_place_and_the_hint_stays() {
    let mut session = session();
    session.hint();
    session.input(Input::Character('5'));
    assert!(session.message(Checking::Rules).text.contains("Look here"));
    session.input(Input::Enter);
    assert_eq!(session.editor.board().number(4), Some(Num::whole(5)));
}

#[test]
fn two_slips_mark_two_bricks_and_the_latest_is_shown_in_columns() {
    let rows = json!({ "rows": [[2100], [1376, null], [739, null, null]] });
    let mut session = Session::new(game_of("pyramid", &rows));
    enter(&mut session, 2, "634");
    enter(&mut session, 4, "643");
    assert_eq!(marked(&session, Checking::Rules), [2, 4].map(Part::Slot));
    let message = session.message(Checking::Rules);
    assert!(message.text.contains("Try exchanging"), "{}", message.text);
    assert!(
        [1, 3].iter().all(|&given| message.lights.contains(&(Part::Slot(given), Light::Premise)))
    );
    let digits: String = message.picture.unwrap().texts().map(|line| line.text.as_str()).collect();
    assert!(digits.ends_with("1376739−643"), "{digits}");
}

#[test]
fn a_wrong_entry_that_breaks_no_rule_is_found_by_hint_and_by_answers_only() {
    let mut session = session();
    enter(&mut session, 5, "7");
    assert_eq!(marked(&session, Checking::Rules), []);
    assert_eq!(marked(&session, Checking::Answers), [Part::Slot(5)]);
    enter(&mut session, 2, "1");
    session.hint();
    assert_eq!(marked(&session, Checking::Off), [Part::Slot(5)], "the first mistake comes first");
    session.hint();
    assert!(session.editor.board().is_blank(5));
    assert_eq!(marked(&session, Checking::Off), [Part::Slot(2)]);
}

#[test]
fn rules_marks_the_entry_once_the_number_is_committed() {
    let mut session = session();
    session.input(Input::Tap(Part::Slot(2)));
    for digit in "26".chars() {
        session.input(Input::Character(digit));
    }
    assert_eq!(marked(&session, Checking::Rules), []);
    session.input(Input::Enter);
    assert_eq!(marked(&session, Checking::Rules), [Part::Slot(2)]);
    assert_eq!(marked(&session, Checking::Off), []);
    assert!(
        session.show(Checking::Rules).1.text.to_string().contains("That is what adding gives, but")
    );
}

#[test]
fn restart_can_be_undone_and_answers_keep_the_entries() {
    let mut session = session();
    enter(&mut session, 2, "8");
    session.input(Input::Restart);
    assert!(session.editor.board().is_blank(2));
    session.input(Input::Undo);
    session.answers_shown = true;
    assert!(session.show(Checking::Rules).0.texts().any(|text| text.text == "3"));
    assert_eq!([2, 5].map(|slot| session.editor.board().number(slot)), [Some(Num::whole(8)), None]);
}

#[test]
fn letters_and_givens_get_a_message_and_change_nothing() {
    let mut session = session();
    for (slot, character, said) in [(2, 'q', "“q” is not a number"), (0, '3', "given")] {
        session.input(Input::Tap(Part::Slot(slot)));
        session.input(Input::Character(character));
        if session.editor.history().typing.is_some() {
            session.input(Input::Enter);
        }
        assert!(session.show(Checking::Rules).1.text.to_string().contains(said));
    }
    assert!(session.is_untouched());
}

#[test]
fn an_equal_fraction_is_accepted() {
    let mut session =
        Session::new(game_of("pyramid", &json!({ "rows": [[null], ["3/4", "3/4"]] })));
    enter(&mut session, 0, "1 1/2");
    assert!(session.is_finished());
}

#[test]
fn a_demonstration_asks_then_answers_and_goes_the_way_that_is_tapped() {
    let mut session = session();
    enter(&mut session, 5, "7");
    let mut demo = Demo::new(&session.game, session.editor.board()).unwrap();
    let methods = Methods::new();
    demo.choose(Part::Slot(5));
    assert_eq!(demo.place(), (0, 3), "the corner cannot be worked out yet");
    demo.choose(Part::Slot(2));
    assert!(demo.message().text.contains("17 is made of 9") && demo.board().is_blank(2));
    demo.skip();
    assert_eq!(crate::text::joined(demo.message().calculations, ", "), "17 − 9 = 8");
    demo.back(&methods);
    assert!(demo.board().is_blank(2) && demo.message().text == "So 17 − 9 = 8.");
    while demo.can_go_forward() {
        demo.forward(&methods);
    }
    assert_eq!(demo.message().tone, Tone::Success);
}

fn answers(events: &[Event]) -> Vec<String> {
    let told = |event: &Event| match event {
        Event::Answered(Answered { answer, help, .. }) => {
            Some(format!("{} = {} {} {help:?}", answer.question, answer.entry, answer.is_right()))
        }
        _ => None,
    };
    events.iter().filter_map(told).collect()
}

#[test]
fn an_error_that_is_carried_on_is_counted_once() {
    let mut session = session();
    assert_eq!(answers(&enter(&mut session, 4, "6")), ["9 − 4 = 6 false Unaided"]);
    assert_eq!(answers(&enter(&mut session, 2, "8")), ["17 − 9 = 8 true Unaided"]);
    assert_eq!(answers(&enter(&mut session, 5, "2")), ["8 − 6 = 2 true Unaided"]);
}

#[test]
fn an_answer_says_what_help_came_first_and_a_hint_answers_nothing() {
    let mut session = session();
    assert_eq!(session.hint(), [Event::Hinted]);
    assert_eq!(answers(&enter(&mut session, 4, "5")), ["9 − 4 = 5 true Hint"]);
    let climbed = Vec::from_iter(std::iter::repeat_with(|| session.hint()).flatten().take(2));
    assert_eq!(climbed, [Event::Hinted, Event::HintWrote]);
    for _ in 0..2 {
        session.press(Press::Answers, &Methods::new(), Moment::default());
    }
    let events = enter(&mut session, 5, "3");
    assert_eq!(answers(&events), ["8 − 5 = 3 true Answers"]);
    assert_eq!((events.last(), session.sitting.stars), (Some(&Event::Solved), Some(0)));
}

#[test]
fn a_tick_on_its_way_to_a_cross_is_no_answer() {
    let mut session =
        Session::new(game_of("wrong-brick", &json!({ "rows": [[17], [9, 8], [4, 5, 2]] })));
    assert_eq!(answers(&session.input(Input::Tap(Part::Slot(5)))), [""; 0]);
    assert!(!session.sitting.passing[0].answer.is_right());
    assert_eq!(
        answers(&session.input(Input::Tap(Part::Slot(5)))),
        ["Does 5 + 2 make 8? = no true Unaided"]
    );
    assert!(session.sitting.passing.is_empty());
}

#[test]
fn a_wrong_tick_that_has_stood_is_kept_though_it_is_then_changed() {
    let mut session =
        Session::new(game_of("wrong-brick", &json!({ "rows": [[17], [9, 8], [4, 5, 2]] })));
    session.input(Input::Tap(Part::Slot(5)));
    let events = session.press(
        Press::Input(Input::Undo),
        &Methods::new(),
        Moment { now: 3.0, shown_since: 0.0 },
    );
    assert_eq!(answers(&events), ["Does 5 + 2 make 8? = yes false Unaided"]);
}

#[test]
fn a_hint_is_about_the_chosen_place_if_that_can_be_worked_out() {
    for (chosen, said) in [(2, "17 is made of 9"), (4, "9 is made of 4"), (5, "9 is made of 4")] {
        let mut session = session();
        session.input(Input::Tap(Part::Slot(chosen)));
        session.hint();
        session.hint();
        assert!(session.message(Checking::Rules).text.contains(said), "{chosen}");
    }
}

#[test]
fn a_solved_puzzle_is_a_new_go_only_when_it_is_started_again() {
    let mut session = session();
    for (slot, entry) in [(2, "8"), (4, "5"), (5, "3")] {
        enter(&mut session, slot, entry);
    }
    let first = session.sitting.id;
    assert!(session.input(Input::Undo).is_empty() && enter(&mut session, 5, "3").is_empty());
    session.input(Input::Restart);
    assert_eq!(answers(&enter(&mut session, 2, "8")).len(), 1);
    assert_ne!(session.sitting.id, first);
}

#[test]
fn time_runs_from_when_the_puzzle_is_shown_and_a_break_is_cut_short() {
    let mut session = session();
    for (now, shown_since) in [(110.0, 100.0), (115.0, 100.0), (502.0, 500.0), (5000.0, 500.0)] {
        session.press(Press::Input(Input::Next), &Methods::new(), Moment { now, shown_since });
    }
    assert_eq!(session.sitting.seconds, 10.0 + 5.0 + 2.0 + 180.0);
}

#[test]
fn the_tab_that_is_lit_names_the_picture_for_each_calculation_of_a_step() {
    use crate::{
        models::{Idea, Method, Models},
        num::{Calculation, Op},
    };
    let ideas = [(6, Op::Multiply, 7, 42), (42, Op::Add, 379, 421)].map(
        |(left, op, right, result): (i64, Op, i64, i64)| {
            Idea::from(Calculation::new(left, op, right, result))
        },
    );
    let first = ShowHow::new(Models::of_step(&ideas, Some(4)), &Default::default());
    let mut lit = Vec::from_iter(
        std::iter::successors(first, ShowHow::next).map(|how| how.message().frame.unwrap().method),
    );
    lit.dedup();
    assert_eq!(lit, [Method::Array, Method::Column]);
}
