//! Models in hints and demonstrations, trying an answer, words that point, and the pen.

use egui::{Pos2, Role, TouchPhase, pos2, vec2};

use super::{
    classroom::{mouse, touch},
    *,
};
use crate::{play::Canvas, scene::Ink};

/// Its first step is 1,376 − 739.
fn exchange() -> Window {
    Window::on(game_of("pyramid", &json!({ "rows": [[2100], [1376, null], [739, null, null]] })))
}

impl Window {
    fn strokes(&self) -> usize {
        self.session().jottings.strokes().count()
    }

    pub(super) fn centre(&self, label: &str) -> Pos2 {
        self.harness.get_by_label(label).rect().center()
    }

    fn draw(&mut self, finger: u64, from: Pos2, to: Pos2) {
        self.raw(vec![touch(finger, TouchPhase::Start, from)]);
        self.raw(vec![touch(finger, TouchPhase::Move, from.lerp(to, 0.5))]);
        self.raw(vec![touch(finger, TouchPhase::End, to)]);
        self.settle();
    }
}

#[test]
fn show_me_how_goes_a_frame_a_press_and_digits_go_into_the_lit_brick() {
    let mut window = exchange();
    window.tap(&["Hint", "Hint", "Show me how", "Next"]);
    assert!(window.says("6 is less than 9, so exchange 1 ten for 10 ones."));
    window.tap(&["Next", "6", "3"]);
    assert!(window.says("Ones: 16 − 9 = 7."));
    window.tap(&["7", "OK"]);
    assert!(window.says("row 3, brick 2, 637"));
}

#[test]
fn a_clicker_steps_through_the_frames_and_the_teachers_model_is_remembered() {
    let mut window = exchange();
    window.press(&[Key::F5, Key::PageDown, Key::PageDown, Key::PageDown]);
    assert!(window.says("exchange 1 ten"));
    window.press(&[Key::PageUp]);
    assert!(window.says("Line up the places"));
    window.tap(&["Number line", "Next"]);
    assert!(window.says("Jump back 700: 1,376 − 700 = 676."));
    let mut window = window.reopened();
    window.tap(&["Hint", "Hint", "Show me how"]);
    assert!(window.says("Start at 1,376."));
}

#[test]
fn a_childs_answer_is_tried_before_the_real_one_is_revealed() {
    let mut window = exchange();
    window.tap(&["Demonstrate", "Next step", "6", "4", "3", "OK"]);
    assert!(window.says("Try exchanging") && window.says("row 3, brick 2, 643"));
    window.type_text("637");
    window.press(&[Key::Enter]);
    assert!(window.says("Yes, that is right!") && window.says("step 1 of 3"));
    assert!(window.session().is_untouched());
}

#[test]
fn words_that_name_a_part_light_it_when_tapped() {
    let mut window = exchange();
    window.tap(&["Hint", "Hint"]);
    let lit = |window: &Window| {
        let colour = look::ink(&window.harness.ctx, Ink::Tint(3));
        let shapes = window.harness.output().shapes.iter();
        let lit = shapes.filter_map(|clipped| match &clipped.shape {
            egui::Shape::Rect(shape) if shape.fill == colour => Some(shape.rect),
            _ => None,
        });
        lit.filter(|rect| rect.contains(window.centre("row 2, brick 1, 1,376"))).count()
    };
    assert_eq!(lit(&window), 0);
    window.harness.get_by_role_and_label(Role::Link, "Point to 1,376").click();
    window.settle();
    assert_eq!(lit(&window), 1);
}

#[test]
fn the_pen_writes_rubs_undoes_and_wipes_and_its_ink_stays_with_the_board() {
    let mut window = exchange();
    window.tap(&["Demonstrate", "Pen", "Red pen"]);
    let [brick, paper] =
        ["row 2, brick 2, empty", "Squared paper"].map(|label| window.centre(label));
    window.draw(1, brick, brick + vec2(20.0, 0.0));
    window.raw(mouse(paper, true));
    window.raw(mouse(paper + vec2(90.0, 0.0), false));
    window.settle();
    let canvases = window.session().jottings.strokes().map(|stroke| (stroke.canvas, stroke.colour));
    assert_eq!(Vec::from_iter(canvases), [(Canvas::Board, 2), (Canvas::Squares, 2)]);
    assert!(!window.says("step 1 of"), "writing on a brick does not choose it");
    window.tap(&["Rubber"]);
    window.draw(2, paper + vec2(45.0, -90.0), paper + vec2(45.0, 60.0));
    assert_eq!(window.strokes(), 1);
    window.tap(&["Wipe"]);
    assert_eq!(window.strokes(), 0);
    window.tap(&["Undo ink", "Undo ink", "Back", "New puzzle"]);
    assert_eq!(window.strokes(), 0);
    let mut window = window.reopened();
    window.tap(&["Earlier puzzle"]);
    assert_eq!(window.strokes(), 2);
}

#[test]
fn a_resting_palm_does_not_draw() {
    let mut window = exchange();
    window.tap(&["Demonstrate", "Pen"]);
    let (palm, nib) = (pos2(300.0, 500.0), pos2(260.0, 300.0));
    window.raw(vec![touch(1, TouchPhase::Start, palm)]);
    window.harness.run_steps(40);
    window.draw(2, nib, nib + vec2(60.0, 0.0));
    window.raw(vec![touch(1, TouchPhase::Move, palm + vec2(50.0, 0.0))]);
    window.raw(vec![touch(1, TouchPhase::End, palm + vec2(50.0, 0.0))]);
    window.settle();
    assert_eq!(window.strokes(), 1);
}
