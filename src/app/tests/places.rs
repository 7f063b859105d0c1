//! Finding the way: a first start, the four places, notices, ticks, a phone and a screen reader.

use egui::{Role, Shape, accesskit::Live, vec2};
use egui_kittest::kittest::NodeT;

use super::{classes::printing_for, *};
use crate::{conformance::games, engine::Level, num::Num};

fn of_year(kind: &str, mode: &str, year: u64) -> Game {
    games(kind, mode, Level::Standard, &[("year", year)], 1).remove(0)
}

impl Window {
    fn rect(&self, name: &str) -> egui::Rect {
        self.harness.get_by_role_and_label(Role::Button, name).rect()
    }

    fn ticks(&self) -> usize {
        let good = look::ink(&self.harness.ctx, Ink::Good);
        let shapes = self.harness.output().shapes.iter();
        shapes
            .filter(
                |clipped| matches!(&clipped.shape, Shape::Circle(circle) if circle.fill == good),
            )
            .count()
    }

    fn is_idle(&self) -> bool {
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
            == std::time::Duration::MAX
    }
}

#[test]
fn only_a_first_start_asks_the_year_and_one_tap_gives_a_puzzle_for_it() {
    let folder = Arc::new(TempDir::new().unwrap());
    drop(Window::started(folder.clone(), None));
    let mut window = Window::started(folder.clone(), None);
    window.tap(&["Year 2"]);
    assert_eq!(
        (window.session().game.year(), window.session().game.kind.info.id),
        (Some(2), "pyramid")
    );
    drop(window);
    assert!(Window::started(folder, None).says("Hint"));
    assert!(Window::started(Arc::new(TempDir::new().unwrap()), Some(small_pyramid())).says("Hint"));
}

#[test]
fn the_places_and_the_boards_tools_never_move() {
    let places =
        |window: &Window| ["Board", "Choose", "Print", "Class"].map(|name| window.rect(name));
    let tools = |window: &Window| {
        ["New puzzle", "Options", "Team race", "Demonstrate"].map(|name| window.rect(name))
    };
    let mut window = Window::on(of_year("pyramid", "whole", 6));
    for other in
        [of_year("pyramid", "whole", 1), game_of("explore-wall", &json!({ "bottom": [1, 2, 5] }))]
    {
        assert_eq!(tools(&Window::on(other)), tools(&window));
    }
    let at_first = places(&window);
    for name in
        ["Team race", "Choose", "Type a code", "Print", "Class", "Settings", "Board", "Demonstrate"]
    {
        window.tap(&[name]);
        assert_eq!(places(&window), at_first, "{name}");
    }
}

#[test]
fn a_race_says_why_it_cannot_be_run_and_otherwise_counts_down_and_ends_with_a_result() {
    let mut window = Window::on(game_of("explore-wall", &json!({ "bottom": [1, 2, 5] })));
    window.tap(&["Team race"]);
    assert!(window.says("no one answer to race to"));
    let mut window = Window::new();
    window.tap(&["Team race", "Start the race"]);
    let mut counted = Vec::new();
    while let Some(number) = (1..=3).find(|number| window.says(&format!("Starting in {number}"))) {
        assert!(!window.says("Hint"));
        counted.push(number);
        window.wait(0.3);
    }
    counted.dedup();
    assert_eq!(counted, [3, 2, 1]);
    assert!(window.says("Red, 0 points, 0:00"));
    while !window.says("the round!") {
        window.press(&[Key::F1]);
        window.wait(3.0);
    }
    window.tap(&["End the race"]);
    assert!(window.says("Red wins the race!") && window.says("Red: 1") && window.says("Blue: 0"));
}

#[test]
fn a_notice_covers_neither_the_preview_nor_the_puzzle() {
    let mut window = Window::on(small_pyramid());
    let rect = |window: &Window, words| window.harness.get_by_label_contains(words).rect();
    window.drop_file(Path::new("missing.ron"));
    assert!(rect(&window, "missing.ron").bottom() < window.rect("row 1, brick 1, 17").top());
    window.tap(&["Dismiss", "Print", "Save"]);
    assert!(rect(&window, "Saved as").top() > rect(&window, "Preview:").bottom());
    assert!(window.says("Save elsewhere…") && !window.says(window.folder.path().to_str().unwrap()));
}

#[test]
fn groups_are_hidden_until_they_are_asked_for_each_time() {
    let mut window = printing_for("Name,Group\nAmy,support");
    for _ in 0..2 {
        window.tap(&["Class"]);
        assert!(!window.says("Support"));
        window.tap(&["Show groups"]);
        assert!(window.says("Amy, Support"));
        window.tap(&["Board"]);
    }
}

#[test]
fn pupil_mode_knows_who_has_had_a_turn() {
    use crate::store::TurnState::*;
    let mut window = printing_for("Amy\nBen\nCara");
    window.tap(&[
        "Class",
        "Pupil mode",
        "Start pupil mode",
        "Ben",
        "Skip this one",
        "I am not Ben",
        "Amy",
    ]);
    while !window.says("Thank you for having a go") {
        window.tap(&["Skip this one"]);
    }
    window.tap(&["Finished"]);
    assert_eq!(window.app().workspace.turn_states(), [HadATurn, Started, Waiting]);
    let shapes = window.harness.output().shapes.iter();
    assert_eq!(shapes.filter(|clipped| matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == "had a turn")).count(), 1);
}

#[test]
fn a_rule_that_is_met_gets_a_short_tick_that_follows_the_settings() {
    for (setting, entry, ticks) in [
        ("Timer", "7", [0, 0]),
        ("Timer", "8", [1, 0]),
        ("Checking: Off", "8", [0, 0]),
        ("Keep the board still", "8", [1, 1]),
    ] {
        let mut window = Window::on(small_pyramid());
        window.tap(&["Settings", setting]);
        window.tap(if setting == "Timer" { &["Timer", "Board"] } else { &["Board"] });
        window.tap(&["row 2, brick 2, empty", entry, "OK"]);
        window.wait(0.3);
        let during = window.ticks();
        window.wait(5.0);
        assert_eq!([during, window.ticks()], ticks, "{setting} {entry}");
        assert!(window.is_idle());
    }
}

#[test]
fn money_has_a_key_for_pence() {
    let mut window =
        Window::on(game_of("pyramid", &json!({ "rows": [["£1.20"], ["£0.75", null]] })));
    window.tap(&["row 2, brick 2, empty", "4", "5", "Pence", "OK"]);
    assert_eq!(window.session().editor.board().number(2), Some(Num::fraction(45, 100)));
    assert!(!Window::on(small_pyramid()).says("Pence"));
}

#[test]
fn a_grid_that_is_too_large_for_a_phone_can_be_zoomed() {
    let mut window =
        Window::on(games("sudoku", "classic", Level::Standard, &[("size", 9)], 1).remove(0));
    assert!(!window.says("Zoom"));
    window.resize(vec2(390.0, 844.0));
    window.tap(&["Zoom"]);
    let labels = Vec::from_iter(
        window.session().show(Default::default()).0.tiles().map(|tile| tile.label.clone()),
    );
    let pitch = |window: &Window| {
        let left = |label: &String| {
            window.harness.get_by_label(label).accesskit_node().raw_bounds().unwrap().x0
        };
        (left(&labels[41]) - left(&labels[40])) as f32 * window.harness.ctx.zoom_factor()
    };
    assert!(pitch(&window) >= 44.0, "{}", pitch(&window));
    window.tap(&["Zoom"]);
    assert!(pitch(&window) < 44.0);
}

#[test]
fn a_screen_reader_is_told_of_the_cursor_and_of_the_card() {
    let mut window = Window::on(small_pyramid());
    for (key, label) in [(Key::Tab, "row 2, brick 2, empty"), (Key::ArrowLeft, "row 2, brick 1, 9")]
    {
        window.press(&[key]);
        assert!(window.harness.get_by_label(label).is_focused(), "{label}");
    }
    window.press(&[Key::F1]);
    assert_eq!(
        window.harness.get_by_label_contains("Look here").accesskit_node().live(),
        Live::Polite
    );
}

#[test]
fn speech_ends_with_its_card() {
    let mut window = Window::on(small_pyramid());
    let app = window.harness.state_mut();
    app.spoken = app.workspace.boards.current().unwrap().message(Default::default()).spoken();
    app.speech = Some(app.workers.start(async |progress: &Progress| {
        while !progress.is_cancelled() {
            std::thread::yield_now();
        }
        Ok(())
    }));
    window.harness.run_steps(3);
    assert!(window.app().speech.is_some());
    window.harness.key_press(Key::F1);
    window.harness.run_steps(4);
    assert!(window.app().speech.is_none());
}
