//! A child's hands, a race, pupil mode, and what to teach next.

use egui::{Pos2, Role, TouchPhase, vec2};

use super::{
    classes::printing_for,
    classroom::{mouse, targets_are_large_and_on_screen, touch},
    *,
};
use crate::{
    app::widgets::dock::{Dock, Tools},
    board::Part,
    conformance::{SAMPLES, games},
    engine::{Level, View},
};

fn usual(kind: &str) -> Game {
    let recipe = Recipe::nearest(crate::puzzles::find(kind).unwrap(), &Request::default());
    recipe.generate(&mut Rng::from_text("lesson")).unwrap()
}

impl Window {
    /// The buttons of this name on the left board and on the right.
    pub fn both(&self, name: &str) -> Vec<Pos2> {
        let mut places = Vec::from_iter(
            self.harness
                .get_all_by_role_and_label(Role::Button, name)
                .map(|button| button.rect().center()),
        );
        places.sort_by(|one, other| one.x.total_cmp(&other.x));
        places
    }

    pub fn touch_together(&mut self, places: &[Pos2]) {
        let fingers =
            |phase| Vec::from_iter((1..).zip(places).map(|(id, &at)| touch(id, phase, at)));
        self.raw(fingers(TouchPhase::Start));
        self.raw(fingers(TouchPhase::End).into_iter().rev().collect());
        self.settle();
    }

    fn label_of(&self, wanted: impl Fn(Part) -> bool) -> String {
        let scene = self.session().show(Default::default()).0;
        scene.tiles().find(|tile| wanted(tile.part)).unwrap().label.clone()
    }

    pub fn solve_by_hints(&mut self) {
        for _ in 0..400 {
            if self.says("Solved") {
                return;
            }
            self.press(&[Key::F1]);
        }
        panic!("the hints did not finish it");
    }
}

#[test]
fn a_card_is_dragged_to_its_place_by_a_finger_or_the_mouse() {
    for by_finger in [true, false] {
        let mut window = Window::on(usual("honeycomb"));
        let start = window.session().editor.board().clone();
        let from = window.centre(&window.label_of(|part| matches!(part, Part::Card(_))));
        let to = window.centre(
            &window.label_of(|part| matches!(part, Part::Slot(slot) if !start.is_given(slot))),
        );
        for events in if by_finger {
            [(TouchPhase::Start, from), (TouchPhase::Move, to), (TouchPhase::End, to)]
                .map(|(phase, at)| vec![touch(1, phase, at)])
        } else {
            [mouse(from, true), vec![Event::PointerMoved(to)], mouse(to, false)]
        } {
            window.raw(events);
        }
        window.settle();
        assert_eq!(window.session().editor.history().moves.len(), 1);
    }
}

#[test]
fn a_brief_palm_is_no_tap() {
    let mut window = Window::on(small_pyramid());
    let hint = window.centre("Hint");
    window.touch_together(&[hint, hint + vec2(-30.0, 10.0), hint + vec2(20.0, -35.0)]);
    assert_eq!(window.session().sitting.hints, 0);
}

#[test]
fn the_keys_keep_their_places_from_kind_to_kind() {
    let places = |game| {
        let window = Window::on(game);
        ["1", "4", "Rub out", "Hint", "Undo"].map(|name| window.centre(name))
    };
    let fractions = games("pyramid", "fraction", Level::Standard, &[], 1).remove(0);
    for game in [usual("sudoku"), usual("times-grid"), fractions] {
        assert_eq!(places(game), places(small_pyramid()));
    }
}

#[test]
fn a_typed_entry_is_refused_whole_and_the_message_stays() {
    let mut window = Window::on(small_pyramid());
    window.press(&[Key::Tab]);
    window.type_text("21.4");
    window.press(&[Key::Enter, Key::ArrowDown]);
    assert!(
        window.says("“21.4” cannot go here") && window.session().editor.history().moves.is_empty()
    );
}

#[test]
fn a_placed_number_rubs_out_the_pencil_marks_that_it_rules_out() {
    let mut window = Window::on(usual("sudoku"));
    let surface = window.session().game.surface.clone();
    let start = window.session().editor.board().clone();
    let blank_peer =
        |slot| Some((slot, surface.peers(slot).into_iter().find(|&peer| start.is_blank(peer))?));
    let (slot, peer) =
        start.slots().filter(|&slot| start.is_blank(slot)).find_map(blank_peer).unwrap();
    window.tap(&[
        &window.label_of(|part| part == Part::Slot(peer)),
        "Pencil marks",
        "1",
        "2",
        "Pencil marks",
    ]);
    window.tap(&[&window.label_of(|part| part == Part::Slot(slot)), "1"]);
    let marks = |window: &Window| window.session().editor.board().marks(peer).0;
    assert_eq!(marks(&window), 0b10);
    window.tap(&["Undo"]);
    assert_eq!(marks(&window), 0b11);
}

#[test]
fn the_back_row_can_read_every_number() {
    let window = egui::Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0) * (768.0 / 720.0));
    let mut too_small = Vec::new();
    // The longest numbers come seldom, and only in the oldest year's Challenge.
    let recipes = SAMPLES.iter().map(|game| &game.origin.as_ref().unwrap().recipe);
    let hardest = recipes.filter(|recipe| recipe.year == 6 && recipe.level == Level::Challenge);
    let mut rng = Rng::from_text("back row");
    let more = hardest.flat_map(|recipe| [(); 8].map(|()| recipe.generate(&mut rng).unwrap()));
    for game in SAMPLES.iter().cloned().chain(more) {
        let recipe = &game.origin.as_ref().unwrap().recipe;
        let board = game.solved().unwrap_or_else(|| game.surface.start());
        let editor = &crate::play::BoardEditor::new(game.surface.clone());
        let dock = Dock {
            editor,
            preferences: &Default::default(),
            hint: Some("Hint"),
            tools: Tools::All,
        };
        let body = Rooms::of(window, Place::Board).body;
        let (room, _) = dock.arranged(body.width()).split(body);
        let (scene, room, _) =
            widgets::share_stage(room, |space| game.surface.draw(&View::of(&board).within(space)));
        let percent = 100.0 * widgets::paint::fit(&scene, room).1 / window.height();
        let numbers =
            scene.texts().filter(|text| text.text.contains(|digit: char| digit.is_ascii_digit()));
        let mut short = numbers
            .filter(|text| text.style.size * percent < if text.style.small { 2.5 } else { 3.5 });
        too_small.extend(
            short.next().map(|text| {
                format!("{recipe}: “{}” is {:.2}%", text.text, text.style.size * percent)
            }),
        );
    }
    assert!(too_small.is_empty(), "{too_small:#?}");
}

#[test]
fn two_hands_at_once_each_work_their_own_board() {
    let mut window = Window::new();
    window.tap(&["Team race", "Time limit: 2 minutes", "Start the race"]);
    window.wait_for_the_start();
    window.touch_together(&window.both("Hint"));
    assert_eq!(window.harness.query_all_by_label_contains("Look here").count(), 2);
    assert!(window.says("Red, 0 points, 1:4") && window.says("Blue, 0 points, 1:4"));
    assert!(window.both("7").len() == 2 && window.both("OK").len() == 2);
}

#[test]
fn a_race_is_scored_and_a_board_is_then_demonstrated() {
    let mut window = Window::new();
    window.tap(&["Team race", "Time limit: 2 minutes", "Start the race"]);
    window.wait_for_the_start();
    while !window.says("Red, 0 points, 0:00") {
        window.press(&[Key::F1]);
    }
    while !window.says("Red wins!, 1 point") {
        let now = window.harness.ctx.input(|input| input.time);
        window.harness.input_mut().time = Some(now + 3.0);
        window.raw(Vec::new());
    }
    window.tap(&["Demonstrate Blue's puzzle"]);
    assert!(window.says("Demonstration"));
    window.tap(&["Back", "Next round"]);
    window.wait_for_the_start();
    assert!(window.says("Red, 1 point, 2:00") || window.says("Red, 1 point, 1:59"));
}

#[test]
fn each_pupil_starts_from_blank_boards_and_hints_alone_win_no_star() {
    let mut window = printing_for("Amy\nBen");
    window.tap(&["Board", "Class", "Pupil mode", "Start pupil mode", "Amy"]);
    window.solve_by_hints();
    assert!(
        !window.says("Well done")
            && ["Answers", "Print", "Core", "Settings"].iter().all(|name| !window.says(name))
    );
    window.press(&[Key::F3, Key::Escape]);
    window.tap(&["Next puzzle"]);
    while !window.says("You finished 1 puzzle") {
        window.tap(&["Skip this one"]);
    }
    assert!(!window.says("star"));
    window.tap(&["Finished", "Ben", "Grown-ups"]);
    assert!(window.says("Puzzle 1 of") && !window.says("Solved"));
    window.raw(vec![touch(1, TouchPhase::Start, window.centre("Grown-ups"))]);
    window.harness.run_steps(160);
    window.tap(&["Class", "Class map", "Show the class map", "Amy"]);
    assert!(window.says("Solved 1 of 6, with 0 stars"));
    targets_are_large_and_on_screen(&window);
}

#[test]
fn a_slip_at_the_board_is_kept_and_can_be_saved_as_a_spreadsheet() {
    let mut window =
        Window::on(game_of("pyramid", &json!({ "rows": [[143], [28, null], [10, null, null]] })));
    window.press(&[Key::Tab]);
    for entry in ["125", "115"] {
        window.type_text(entry);
        window.press(&[Key::Enter]);
    }
    let mut window = window.reopened();
    window.tap(&["Class", "Class map", "Save as a spreadsheet", "Dismiss"]);
    let saved = std::fs::read_to_string(window.saved("Results", ".csv")).unwrap();
    assert!(saved.contains("exchange in the tens"));
}
