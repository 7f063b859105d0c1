//! What the room asks: large targets, a resting palm, no wasted work, and no way to break it.

use egui::{PointerButton, Pos2, Role, TouchDeviceId, TouchId, TouchPhase, pos2, vec2};
use egui_kittest::kittest::NodeT;
use proptest::{prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::conformance::seeded;

/// A puzzle's own cells are as large as the board allows, so only the keys are measured.
pub fn targets_are_large_and_on_screen(window: &Window) {
    let tiles: Vec<String> = window
        .session()
        .show(Default::default())
        .0
        .tiles()
        .map(|tile| tile.label.clone())
        .collect();
    for button in window.harness.query_all_by_role(Role::Button) {
        let name = button.accesskit_node().label().unwrap();
        let rect = button.rect();
        assert!(
            !name.is_empty() && window.harness.ctx.content_rect().x_range().contains(rect.right()),
            "{name:?} at {rect:?}"
        );
        assert!(
            tiles.contains(&name) || rect.size().min_elem() >= 44.0,
            "{name:?} is {:?}",
            rect.size()
        );
    }
}

pub fn touch(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

pub fn mouse(pos: Pos2, pressed: bool) -> Vec<Event> {
    vec![
        Event::PointerMoved(pos),
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        },
    ]
}

#[test]
fn the_small_answers_of_the_largest_maze_have_full_sized_targets() {
    let game = crate::conformance::games(
        "answer-maze",
        "operations",
        crate::engine::Level::Challenge,
        &[("year", 6), ("size", 8)],
        1,
    );
    let window = Window::on(game[0].clone());
    assert!(
        window
            .harness
            .get_all_by_role(Role::Button)
            .all(|button| button.rect().size().min_elem() >= 44.0)
    );
}

#[test]
fn the_keys_sit_along_the_bottom_on_either_side() {
    let mut window = Window::new();
    let hint = |window: &Window| window.harness.get_by_label("Hint").rect().center();
    assert!(hint(&window).x > 900.0 && hint(&window).y > 640.0);
    window.tap(&["Settings", "Keypad: On the left", "Board"]);
    assert!(hint(&window).x < 200.0);
}

#[test]
fn a_slow_wobbling_tap_lands_beside_a_resting_palm() {
    let mut window = Window::on(small_pyramid());
    let [palm, finger] =
        ["Answers", "Hint"].map(|name| window.harness.get_by_label(name).rect().center());
    window.raw([vec![touch(1, TouchPhase::Start, palm)], mouse(palm, true)].concat());
    window.raw(vec![touch(2, TouchPhase::Start, finger)]);
    window.raw(vec![touch(2, TouchPhase::Move, finger + vec2(15.0, 10.0))]);
    window.harness.run_steps(60);
    window.raw(vec![touch(2, TouchPhase::End, finger + vec2(15.0, 10.0))]);
    window.raw(
        [vec![touch(1, TouchPhase::End, palm)], mouse(palm, false), vec![Event::PointerGone]]
            .concat(),
    );
    window.settle();
    assert!(window.says("Look here") && !window.session().answers_shown);
}

#[test]
fn a_flick_scrolls_as_far_as_the_finger_went() {
    let mut window = super::classes::printing_for(&String::from_iter(
        (1..=90).map(|child| format!("Child {child}\n")),
    ));
    window.tap(&["Class"]);
    let at = |window: &Window| window.harness.get_by_label("Child 28").rect().center();
    let from = at(&window);
    window.raw(vec![touch(1, TouchPhase::Start, from)]);
    window.raw(vec![touch(1, TouchPhase::Move, from - vec2(0.0, 300.0))]);
    window.raw(vec![touch(1, TouchPhase::End, from - vec2(0.0, 300.0)), Event::PointerGone]);
    window.harness.run_steps(30);
    assert!((from.y - at(&window).y - 300.0).abs() < 2.0, "{}", from.y - at(&window).y);
}

#[test]
fn a_touch_that_also_arrives_as_a_click_counts_once() {
    for order in
        [[0, 1, 2, 3], [2, 3, 0, 1], [0, 2, 1, 3], [2, 0, 1, 3], [2, 0, 3, 1], [0, 2, 3, 1]]
    {
        let mut window = Window::on(small_pyramid());
        let at = window.harness.get_by_label("Hint").rect().center();
        let events = [
            vec![touch(1, TouchPhase::Start, at)],
            vec![touch(1, TouchPhase::End, at)],
            mouse(at, true),
            mouse(at, false),
        ];
        for next in order {
            window.raw(events[next].clone());
        }
        window.settle();
        assert!(window.says("Look here"), "{order:?}");
    }
}

fn click(window: &Window, name: &str) -> Vec<Event> {
    let at = window.harness.get_by_role_and_label(Role::Button, name).rect().center();
    [mouse(at, true), mouse(at, false)].concat()
}

fn key(key: Key) -> Vec<Event> {
    let event = |pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    vec![event(true), event(false)]
}

#[test]
fn taps_and_keys_of_one_slow_frame_are_applied_in_order() {
    let mut window = Window::on(small_pyramid());
    let typed = |text: &str| vec![Event::Text(text.into())];
    window.raw(
        [
            click(&window, "row 2, brick 2, empty"),
            typed("8"),
            click(&window, "row 3, brick 2, empty"),
            click(&window, "5"),
            key(Key::Enter),
            key(Key::F1),
            click(&window, "Hint"),
            key(Key::F1),
            typed("3"),
            key(Key::Enter),
        ]
        .concat(),
    );
    window.settle();
    assert!(window.says("Solved"));
}

#[test]
fn a_press_waits_for_the_work_that_the_one_before_it_started() {
    let mut window = Window::new();
    window.tap(&["Print"]);
    let more = click(&window, "Puzzles: more");
    window.raw([more.clone(), more.clone(), more].concat());
    window.settle();
    assert_eq!(window.app().workspace.pack.pack().games.len(), 9);
}

#[test]
fn an_idle_window_asks_for_no_repaint_unless_the_timer_runs() {
    let mut window = Window::new();
    let delay = |window: &mut Window| {
        window.harness.run_steps(70);
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    };
    for taps in [&["Hint"][..], &["Choose"], &["Board", "Print"], &["Board"]] {
        window.tap(taps);
        assert_eq!(delay(&mut window), std::time::Duration::MAX, "{taps:?}");
    }
    window.tap(&["Settings", "Timer", "Board"]);
    assert!(delay(&mut window).as_secs() <= 1 && window.says("Time 0:01"));
}

#[test]
fn a_panic_is_reported_and_the_board_is_kept() {
    let mut window = Window::on(small_pyramid());
    window.tap(&["row 2, brick 2, empty", "8", "OK"]);
    window.harness.state_mut().sabotaged = true;
    window.settle();
    assert!(window.says("Your board is saved"));
    let log = std::fs::read_to_string(window.folder.path().join("home/faults.log")).unwrap();
    assert!(log.ends_with("sabotaged\n"), "{log}");
    assert!(window.reopened().says("row 2, brick 2, 8"));
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn random_taps_and_keys_break_nothing(seed: u64) {
        const KEYS: [Key; 12] = [Key::Tab, Key::Enter, Key::Backspace, Key::ArrowDown, Key::ArrowLeft, Key::F1, Key::F1, Key::F2, Key::F3, Key::F4, Key::PageDown, Key::Escape];
        let mut window = Window::new();
        let mut rng = Rng::from_number(seed);
        for _ in 0..150 {
            // These would open a dialog or another program on the machine that runs the tests.
            let is_safe = |node: &egui_kittest::Node| node.accesskit_node().label().is_some_and(|name| !name.ends_with('…') && !name.contains("afterwards") && !name.contains("aloud"));
            let places: Vec<Pos2> = window.harness.query_all_by_role(Role::Button).filter(is_safe).map(|button| button.rect().center()).collect();
            let on_board = matches!(window.app().screens.place(), Place::Board | Place::Editor | Place::Code);
            match rng.below(12) {
                0 if on_board => window.harness.key_press_modifiers(Modifiers::COMMAND, rng.pick(&[Key::Z, Key::Y, Key::L, Key::L, Key::N]).unwrap()),
                1..=3 if on_board => window.harness.key_press(rng.pick(&KEYS).unwrap()),
                4 if on_board => window.harness.event(Event::Text(rng.pick(&["7", "0", "12", "/", ".", " ", "a"]).unwrap().into())),
                _ => {
                    let at = rng.pick(&places).unwrap_or(pos2(0.0, 0.0));
                    let unsafe_buttons = window.harness.query_all_by_role(Role::Button).filter(|node| !is_safe(node));
                    if !unsafe_buttons.into_iter().any(|button| button.rect().expand(12.0).contains(at)) {
                        window.harness.input_mut().events.extend([mouse(at, true), mouse(at, false)].concat());
                    }
                }
            }
            window.settle();
            prop_assert!(!window.says("went wrong"));
        }
        let board = window.session().editor.board().clone();
        let window = window.reopened();
        prop_assert_eq!(window.session().editor.board(), &board);
    }
}
