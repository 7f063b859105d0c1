//! From Monday's marking to Tuesday's sheet.

use super::{classes::printing_for, *};
use crate::{assessment::AnswerKey, board::Part, engine::View, num::Op, store::Go};

impl Window {
    /// With a sheet printed for each of so many children, and its marking open.
    pub fn marking(children: usize) -> Self {
        let names = String::from_iter((1..=children).map(|child| format!("Child {child}\n")));
        let mut window = printing_for(&names);
        window.tap(&[
            "Choose",
            "Year: 4",
            "Column subtraction to 4 digits",
            "Make a sheet",
            "Print it",
        ]);
        window.open_marking();
        window
    }

    pub fn open_marking(&mut self) {
        self.tap(&["Class", "Mark"]);
        let line = &self.app().workspace.printed[0];
        let name = format!("Mark {}, {}", line.subject(), line.when.strftime("%a %-d %b, %H:%M"));
        self.tap(&[&name]);
    }

    /// The first place of a child's puzzle where taking the smaller digit from the larger goes wrong,
    /// and what they would write there.
    fn slip_of(&self, child: usize, puzzle: usize) -> (String, String) {
        let game = &self.app().workspace.pack.pack().sheets[child][puzzle];
        let key = AnswerKey::of(game).unwrap();
        let solved = game.solved().unwrap();
        let scene = game.surface.draw(&View { finished: true, ..View::of(&solved) });
        let slip = key.places.iter().find_map(|place| {
            let sum =
                place.question.as_ref()?.lone_calculation().filter(|sum| sum.op == Op::Subtract)?;
            let [top, bottom] = sum.wholes()?;
            let column = |unit: i64| (top / unit % 10 - bottom / unit % 10).abs() * unit;
            let wrote: i64 = [1, 10, 100, 1000].map(column).iter().sum();
            let region =
                scene.regions.iter().find(|region| region.part == Part::Slot(place.slot))?;
            (wrote != top - bottom)
                .then(|| (format!("Puzzle {}, {}", puzzle + 1, region.label), wrote.to_string()))
        });
        slip.unwrap()
    }

    /// Marks two such slips for each of these children, and the rest all right.
    pub fn mark_slips(&mut self, children: &[usize]) {
        for &child in children {
            self.tap(&[&format!("Child {}: to mark", child + 1)]);
            for puzzle in 0..2 {
                let (place, wrote) = self.slip_of(child, puzzle);
                self.tap(&[&place]);
                self.type_text(&wrote);
            }
            self.tap(&["Everyone"]);
        }
        self.tap(&["The rest were all right"]);
    }

    fn wrong_answers(&self) -> usize {
        let answers = self.app().workspace.evidence.all().flat_map(Go::all_answers);
        answers.filter(|answered| !answered.answer.is_right()).count()
    }
}

#[test]
fn thirty_sheets_with_eight_slips_take_under_80_taps() {
    let mut window = Window::marking(30);
    let mut taps = vec!["Start marking".to_owned()];
    for child in 0..29 {
        if child % 4 == 0 {
            let (place, wrote) = window.slip_of(child, 0);
            taps.push(place);
            taps.extend(wrote.chars().map(String::from));
            taps.push("Next child".into());
        } else {
            taps.push(if child == 5 { "Absent" } else { "All right" }.into());
        }
    }
    taps.push("The rest were all right".into());
    window.tap(&Vec::from_iter(taps.iter().map(String::as_str)));
    assert!(taps.len() + 3 < 80, "{}", taps.len());
    assert!(
        window.says("All marked")
            && window.says("Child 6: absent")
            && window.says("Child 29: 1 slip")
    );
    assert_eq!(window.wrong_answers(), 8);
}

#[test]
fn marking_is_done_from_the_keyboard_and_can_be_resumed_and_corrected() {
    let mut window = Window::marking(4);
    window.press(&[Key::Enter, Key::Enter]);
    window.type_text("a");
    window.press(&[Key::ArrowRight]);
    window.type_text("x");
    window.press(&[Key::Enter]);
    let mut window = window.reopened();
    window.wait_until(|window| window.wrong_answers() == 1);
    window.open_marking();
    for said in ["Child 1: all right", "Child 2: absent", "Child 3: 1 slip", "Child 4: to mark"] {
        assert!(window.says(said), "{said}");
    }
    window.tap(&["Child 3: 1 slip", "Absent"]);
    assert_eq!(window.wrong_answers(), 0);
    window.tap(&["Absent"]);
    assert_eq!(window.wrong_answers(), 1);
    window.tap(&["Clear this sheet", "All right", "Not finished", "Everyone"]);
    assert!(window.says("Child 3: all right") && window.says("Child 4: not finished"));
    assert_eq!(window.wrong_answers(), 0);
}

#[test]
fn the_rest_cannot_be_marked_by_a_double_tap_and_can_be_unmarked() {
    let mut window = Window::marking(3);
    let room = |window: &Window, name| window.harness.get_by_label(name).rect();
    let start = room(&window, "Start marking");
    window.tap(&["Start marking"]);
    assert!(!room(&window, "The rest were all right").intersects(start));
    window.tap(&["Absent", "The rest were all right", "Unmark the rest"]);
    assert!(window.says("Child 1: absent") && window.says("Child 3: to mark"));
    assert_eq!(window.app().workspace.evidence.all().flat_map(Go::all_answers).count(), 0);
}

#[test]
fn marking_the_rest_twice_by_its_key_can_still_be_undone() {
    let mut window = Window::marking(3);
    for _ in 0..2 {
        window.harness.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::D);
        window.settle();
    }
    assert!(window.says("Child 3: all right"));
    window.tap(&["Unmark the rest"]);
    assert!(window.says("Child 3: to mark"));
}

#[test]
fn the_map_is_hidden_each_time_and_a_mistake_goes_on_the_board_with_no_name() {
    let mut window = Window::marking(5);
    window.mark_slips(&[1, 3]);
    let group = "Exchange in subtraction: two children";
    window.tap(&["Class map"]);
    assert!(!window.says("Child 2") && !window.says(group));
    window.tap(&["Show the class map", group]);
    let mistake = window.harness.query_all_by_label_contains("Work out ").next().unwrap();
    mistake.click();
    window.settle();
    assert!(window.app().screens.place() == Place::WorkItOut && !window.says("Child"));
    window.tap(&["Class", "Class map"]);
    assert!(!window.says("Child 2"));
    window.tap(&["Show the class map", "Print a report on the class"]);
    assert!(window.saved("Report", ".pdf").is_file());
    window.tap(&[group, "A board on Exchange in subtraction"]);
    let flags = window.session().game.origin.as_ref().unwrap().recipe.to_string();
    assert!(flags.contains("focus=column-subtraction"), "{flags}");
}

#[test]
fn the_next_sheet_is_each_childs_own_on_paper_and_in_pupil_mode() {
    let mut window = Window::marking(4);
    window.mark_slips(&[1]);
    window.tap(&["Next sheet"]);
    assert!(!window.says("Child 2"));
    window.tap(&["Show the groups", "Child 4", "Give this child a sheet", "Print these sheets"]);
    let pack = window.app().workspace.pack.pack().clone();
    let assigned = pack.class.pupils.iter().map(|pupil| pupil.assignment.clone().unwrap());
    let assigned = Vec::from_iter(assigned);
    assert_eq!(assigned.len(), 3);
    assert!(assigned[1].level == crate::engine::Level::Easy && assigned[1].example.is_some());
    assert!(pack.sheets.iter().all(|sheet| sheet.len() <= 4));
    assert_ne!(assigned[0].objective, assigned[1].objective);
    assert!(!window.says("Easy"));
    window.tap(&["Class", "Next sheet", "Pupil mode", "Start pupil mode", "Child 2"]);
    let playing = &window.app().workspace.turn.as_ref().unwrap().sessions[0].game;
    let practised = crate::objectives::Objective::practised_by(playing).unwrap();
    assert_eq!(practised.id, assigned[1].objective);
    assert_eq!(playing.fingerprint(), pack.sheets[1][0].fingerprint());
}
