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
    let palm = pos2(300.0, 500.0);
    let nib = pos2(260.0, 300.0);
    window.raw(vec![touch(1, TouchPhase::Start, palm)]);
    window.harness.run_steps(40);
    window.draw(2, nib, nib + vec2(60.0, 0.0));
    window.raw(vec![touch(1, TouchPhase::Move, palm + vec2(50.0, 0.0))]);
    window.raw(vec![touch(1, TouchPhase::End, palm + vec2(50.0, 0.0))]);
    window.settle();
    assert_eq!(window.strokes(), 1);
}

impl Window {
    /// Where each shape of this colour is painted.
    fn painted(&self, ink: Ink) -> Vec<egui::Rect> {
        let colour = look::ink(&self.harness.ctx, ink);
        let shapes = self.harness.output().shapes.iter().map(|clipped| &clipped.shape);
        let filled = shapes.filter(|shape| match shape {
            egui::Shape::Rect(shape) => shape.fill == colour,
            egui::Shape::Circle(shape) => shape.fill == colour,
            _ => false,
        });
        filled.map(egui::Shape::visual_bounding_rect).collect()
    }

    fn working_out(typed: &str) -> Self {
        let mut window = exchange();
        window.tap(&["Work it out"]);
        window.type_text(typed);
        window.press(&[Key::Enter]);
        window
    }
}

#[test]
fn any_calculation_is_worked_out_from_one_tap_and_the_keypad() {
    let mut window = exchange();
    window.tap(&[
        "Work it out",
        "4",
        "0",
        "3",
        "Times",
        "Rub out",
        "Take away",
        "1",
        "8",
        "7",
        "Show it",
    ]);
    assert!(window.says("What is 403 − 187? Line up the places."));
    window.tap(&["2", "2", "6", "OK"]);
    assert!(window.says("The exchange passes through a zero."));
    window.tap(&["Step back", "Show how"]);
    assert!(window.says("there are no tens"));
    window.tap(&["2", "1", "6", "OK"]);
    assert!(window.says("Yes, 216 is right!"));
    window.tap(&["Another like it", "Show how"]);
    assert!(window.says("there are no tens"));
    window.tap(&["Just the answer"]);
    assert!(window.says("So ") && !window.says("403 − 187"));
    window.tap(&["New calculation", "5", "Divided by", "0", "Show it"]);
    assert!(window.says("Nothing can be divided by zero."));
    assert!(window.session().is_untouched());
}

#[test]
fn a_touch_makes_the_exchange_and_the_pieces_move_until_they_are_still() {
    let mut window = Window::working_out("52 - 27");
    window.tap(&["Base ten"]);
    let ones = Ink::Tint(crate::scene::props::group_colour(3));
    let rods = window.painted(Ink::Tint(crate::scene::props::group_colour(4)));
    assert_eq!((rods.len(), window.painted(ones).len()), (5, 2));
    for rod in [rods[0], rods[4]] {
        assert!(window.says("Make 52."), "only the rod that is exchanged takes a touch");
        window.raw(mouse(rod.center(), true));
        window.raw(mouse(rod.center(), false));
        window.settle();
    }
    assert!(window.says("exchange 1 ten for 10 ones"));
    let setting_off = window.painted(ones);
    assert_eq!(
        setting_off.iter().filter(|one| rods[4].expand(12.0).contains(one.center())).count(),
        10
    );
    window.harness.run_steps(60);
    assert!(window.painted(ones).iter().all(|one| one.left() > rods[4].right()));
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn ink_stays_with_the_model_that_it_was_written_on() {
    let mut window = exchange();
    window.tap(&["Demonstrate", "Next step", "Show how", "Pen", "Red pen"]);
    let over = window.centre("Columns") - vec2(-120.0, 200.0);
    window.draw(1, over, over + vec2(40.0, 0.0));
    let is_inked = |window: &Window| {
        window.painted(Ink::Mistake).iter().any(|dot| dot.expand(3.0).contains(over))
    };
    assert!(is_inked(&window) && window.says("Line up the places"));
    window.tap(&["Next"]);
    assert!(is_inked(&window));
    window.tap(&["Bar"]);
    assert!(!is_inked(&window));
    let mut window = window.reopened();
    window.tap(&["Demonstrate", "Next step", "Show how", "Columns"]);
    assert!(is_inked(&window));
}

#[test]
fn a_model_has_the_room_that_it_is_made_readable_in() {
    let mut window = exchange();
    window.tap(&["Demonstrate", "Next step", "Show how"]);
    for size in [vec2(1024.0, 768.0), vec2(1920.0, 1080.0)] {
        window.resize(size);
        let tab = window.centre("Columns");
        let paper = window
            .painted(Ink::Cell)
            .into_iter()
            .find(|rect| rect.contains(tab - vec2(0.0, 200.0)))
            .unwrap();
        let least = crate::models::LEAST_ROOM;
        assert!(paper.width() - 8.0 >= least.x && paper.height() - 8.0 >= least.y, "{paper:?}");
    }
}

#[test]
fn a_young_child_needs_no_ok_is_told_one_thing_and_keeps_their_dots() {
    let mut window = Window::started(Arc::new(TempDir::new().unwrap()), None);
    window.tap(&["Year 1", "Dots", "New puzzle"]);
    assert!(window.session().editor.aid);
    let step = window.session().game.steps().remove(0);
    let sum = &step.words.calculations[0];
    let mixed_up = sum
        .op
        .inverse()
        .apply(
            sum.operands[0].value.max(sum.operands[1].value),
            sum.operands[0].value.min(sum.operands[1].value),
        )
        .unwrap();
    let mut session = window.session().clone();
    session
        .write(vec![crate::board::Edit::number(step.edits[0].slot, mixed_up.to_integer().into())]);
    let message = session.message(Default::default());
    assert!(
        message.picture.is_some() && message.text.contains("so what is the"),
        "{}",
        message.text
    );
    assert_eq!(message.text.to_string().matches(['.', '?']).count(), 1);
    window.tap(&["Hint"]);
    window.type_text(&sum.result.to_string());
    assert!(window.session().editor.history().moves.is_empty());
    window.harness.run_steps(70);
    assert_eq!(window.session().editor.history().moves.len(), 1);
}
