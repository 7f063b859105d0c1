//! Every screen at every size: no words are cut, squeezed or on top of others, and targets are large.

use egui::{Rect, Role, Shape, Vec2, epaint::ClippedShape, vec2};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::{conformance::games, engine::Level, pack::Pupil, store::ClassList};

const PHONE: Vec2 = vec2(390.0, 844.0);
const SIDEWAYS: Vec2 = vec2(PHONE.y, PHONE.x);
const SMALL_SIDEWAYS: Vec2 = vec2(667.0, 375.0);
const TEACHERS: [Vec2; 3] = [vec2(768.0, 1024.0), vec2(1024.0, 768.0), vec2(1920.0, 1080.0)];

fn faults_in_words(shapes: &[ClippedShape], window: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    let mut texts: Vec<(Rect, &str)> = Vec::new();
    for clipped in shapes {
        match &clipped.shape {
            // A dialog's veil hides what was there.
            Shape::Rect(shape) if shape.rect.contains_rect(window) => texts.clear(),
            // What is typed in a box slides along it.
            Shape::Text(_) if clipped.clip_rect.height() < look::TARGET => {}
            Shape::Text(text) if text.visual_bounding_rect().is_positive() => {
                let rect = text.visual_bounding_rect();
                let clip = clipped.clip_rect.expand(1.0);
                // A column scrolls, so only its sides may not cut.
                let scrolls = clip.height() < window.height();
                if text.galley.elided
                    || rect.left() < clip.left()
                    || rect.right() > clip.right()
                    || !scrolls && !clip.contains_rect(rect)
                {
                    faults.push(format!("“{}” is cut", text.galley.text()));
                }
                texts.push((rect.intersect(clip).shrink(1.0), text.galley.text()));
            }
            _ => {}
        }
    }
    // Thumbnails and the preview are pictures, with their own tests.
    texts.retain(|(rect, _)| rect.is_positive() && rect.height() > 7.0);
    for (place, (rect, text)) in texts.iter().enumerate() {
        let under = texts[..place].iter().find(|(other, _)| other.intersects(*rect));
        faults.extend(under.map(|(_, other)| format!("“{text}” overlaps “{other}”")));
    }
    faults
}

impl Window {
    /// In real points.
    pub fn resize(&mut self, size: Vec2) {
        for _ in 0..3 {
            self.harness.set_size(size / self.harness.ctx.zoom_factor());
            self.settle();
        }
        assert!(
            (self.harness.ctx.content_rect().size() * self.harness.ctx.zoom_factor() - size)
                .length()
                < 2.0
        );
    }

    /// What is wrong with the screen that is showing.
    fn faults(&self) -> Vec<String> {
        let window = self.harness.ctx.content_rect();
        let zoom = self.harness.ctx.zoom_factor();
        let mut faults = faults_in_words(&self.harness.output().shapes, window);
        let tiles = self.tile_labels();
        for button in self.harness.query_all_by_role(Role::Button) {
            let name = button.accesskit_node().label().unwrap_or_default();
            let bounds = button.accesskit_node().raw_bounds().unwrap();
            let is_inside = bounds.x0 >= -1.0 && bounds.x1 <= f64::from(window.right()) + 1.0;
            let side = bounds.width().min(bounds.height()) as f32 * zoom;
            if name.is_empty() || !is_inside && !tiles.contains(&name) || side < 44.0 {
                faults.push(format!("the button “{name}” is {side:.0} points at {bounds:?}"));
            }
        }
        faults
    }

    fn tile_labels(&self) -> Vec<String> {
        let workspace = &self.app().workspace;
        let pupils = workspace.turn.as_ref().and_then(|turn| turn.sessions.get(turn.place));
        let Some(session) = pupils.or(workspace.boards.current()) else { return Vec::new() };
        session.show(Default::default()).0.tiles().map(|tile| tile.label.clone()).collect()
    }

    /// Takes each route in turn, and looks at where it ends at each size.
    fn faults_along(&mut self, routes: &[&[&str]], sizes: &[Vec2]) -> Vec<String> {
        let mut faults = Vec::new();
        for route in routes {
            self.tap(route);
            for &size in sizes {
                self.resize(size);
                faults.extend(
                    self.faults().into_iter().map(|fault| format!("{route:?} at {size}: {fault}")),
                );
            }
        }
        faults
    }
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

const CLASS_ROUTES: [&[&str]; 8] = [
    &["Class"],
    &["Mark"],
    &["Class map"],
    &["Next sheet"],
    &["Backup"],
    &["Print"],
    &["How it looks"],
    &["Printed"],
];

#[test]
fn marking_the_map_and_the_plan_fit_a_class_of_thirty() {
    let mut window = Window::marking(30);
    let sizes = [&TEACHERS[..], &[PHONE]].concat();
    let mut faults = window.faults_along(&[&[], &["Start marking"], &["Everyone"]], &sizes);
    window.resize(TEACHERS[1]);
    window.mark_slips(&[1, 3]);
    let routes: [&[&str]; 6] = [
        &["Class map", "Show the class map"],
        &["Child 2"],
        &["Back to the map", "Exchange in subtraction: two children"],
        &["Next sheet"],
        &["Child 2"],
        &["Print these sheets"],
    ];
    faults.extend(window.faults_along(&routes, &sizes));
    assert_none(&faults);
}

#[test]
fn the_test_sees_words_that_are_cut_or_overlap() {
    let window = Window::new();
    let room = Rect::from_min_size(egui::Pos2::ZERO, vec2(200.0, 200.0));
    let shapes = [("Under", 20.0), ("Over", 24.0), ("Off the edge", 170.0)].map(|(words, left)| {
        let font = egui::FontId::proportional(20.0);
        let ink = egui::Color32::RED;
        let galley =
            window.harness.ctx.fonts_mut(|all| all.layout_no_wrap(words.into(), font, ink));
        ClippedShape::new(room, Shape::galley(egui::pos2(left, 50.0), galley, ink))
    });
    assert_eq!(
        faults_in_words(&shapes, room),
        ["“Off the edge” is cut", "“Over” overlaps “Under”"]
    );
}

#[test]
fn the_teachers_screens_fit_when_they_are_empty() {
    let mut window = Window::started(Arc::new(TempDir::new().unwrap()), None);
    let mut faults = window.faults_along(&[&[]], &[&TEACHERS[..], &[PHONE]].concat());
    let routes: [&[&str]; _] = [
        &["Year 4"],
        &["Options", "The same puzzles as next door"],
        &["Choose"],
        &["All kinds"],
        &["Type a code"],
        &["Type in your own"],
        &["Number Codes"],
        &["Save and open", "If no dialog opens"],
        &["Settings"],
        &["Board", "Work it out"],
        &["5", "2", "Take away", "2", "7", "Show it"],
        &["7", "9", "OK"],
        &["Board", "How to play"],
        &["Back", "Demonstrate", "Next step", "Show how"],
        &["Pen"],
        &["Back", "Team race"],
    ];
    faults.extend(window.faults_along(&routes, &TEACHERS));
    faults.extend(window.faults_along(&CLASS_ROUTES, &TEACHERS));
    faults.extend(window.faults_along(&[&["Class", "New class"]], &TEACHERS));
    assert_none(&faults);
}

#[test]
fn the_teachers_screens_fit_thirteen_classes_of_long_names() {
    let mut window = Window::new();
    for number in 1..=13 {
        let mut class = ClassList::new(format!("Mrs Featherstonehaugh's Year 4 set {number}"));
        for child in 1..=30 {
            class.add(Pupil {
                name: format!("Oluwadamilola Cholmondeley {child}"),
                ..Pupil::default()
            });
        }
        window.harness.state_mut().perform(Action::KeepClass(class));
    }
    window.tap(&[
        "Class",
        "Print for this class",
        "Save",
        "Class",
        "Pupil mode",
        "Start pupil mode",
    ]);
    let mut faults = window.faults_along(
        &[&[], &["Oluwadamilola Cholmondeley 1", "Hint", "1", "OK"]],
        &[TEACHERS[1], PHONE],
    );
    while !window.says("Finished") {
        window.tap(&["Skip this one"]);
    }
    faults.extend(window.faults_along(&[&[], &["Finished"]], &[PHONE, TEACHERS[1]]));
    window.leave_pupil_mode();
    faults.extend(window.faults_along(&CLASS_ROUTES, &TEACHERS));
    let routes: [&[&str]; 6] = [
        &[
            "What",
            "Swap or move single puzzles",
            "Numbered copies, and a seed",
            "Level: Mixed",
            "Save",
        ],
        &["Class", "Show groups", "Oluwadamilola Cholmondeley 2, Core"],
        &["Delete this pupil"],
        &["Delete their name and results", "Rename the class"],
        &["Board", "Team race", "Time limit: 2 minutes", "Start the race"],
        &[],
    ];
    faults.extend(window.faults_along(&routes, &TEACHERS));
    window.wait_for_the_start();
    faults.extend(window.faults_along(&[&[]], &TEACHERS));
    while !window.says("Next round") {
        window.wait(3.0);
    }
    faults.extend(window.faults_along(&[&[], &["End the race"]], &TEACHERS));
    assert_none(&faults);
}

#[test]
fn every_kinds_board_and_hints_fit_a_phone_and_a_whiteboard() {
    let mut faults = Vec::new();
    let mut window = Window::new();
    window.tap(&["Settings", "Arrow keys, for children who cannot reach", "Board"]);
    for kind in KINDS {
        let mode = &kind.info.modes[0];
        for year in [*mode.years.start(), *mode.years.end()] {
            let game = games(kind.info.id, mode.id, Level::Standard, &[("year", year.into())], 1)
                .remove(0);
            window.harness.state_mut().perform(Action::Play(Box::new(game)));
            for hints in [0, 2, 1] {
                window.press(&vec![Key::F1; hints]);
                let found = window.faults_along(&[&[]], &[PHONE, TEACHERS[1]]);
                faults.extend(
                    found.into_iter().map(|fault| format!("{} {year}: {fault}", kind.info.id)),
                );
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn links_and_hand_ins_fit_a_phone_and_a_tablet() {
    let sizes = [PHONE, vec2(1180.0, 820.0)];
    let tablet = tablets::Device::new();
    let mut child = tablet.open("085JT-CGA5J-D99,080JA-ASN5P-NBV");
    child.answer_on_the_tablet(0, 0);
    let mut faults = child.faults_along(&[&[], &["Another child"], &["Yes, carry on"]], &sizes);
    let link = tablet.hand_in(&mut child);
    child.resize(SMALL_SIDEWAYS);
    let qr = child.harness.get_by_label_contains("QR code").accesskit_node().raw_bounds().unwrap();
    assert!(qr.y1 <= f64::from(child.harness.ctx.content_rect().bottom()), "{qr:?}");
    faults.extend(child.faults_along(&[&[], &["Back"]], &sizes));
    let mut teacher = classes::printing_for("Amy Jones\nBen Lee");
    teacher.set_the_site();
    faults.extend(teacher.faults_along(&[&["Print", "One link for tablets"]], &sizes));
    teacher.paste(&format!("Amy {link}\n{link}A"));
    faults.extend(teacher.faults_along(&[&[], &["Line 1, “Amy”: Amy Jones"]], &sizes));
    assert_none(&faults);
}

#[test]
fn on_a_phone_held_sideways_one_button_goes_round_the_models() {
    let tablet = tablets::Device::new();
    let game = games("pyramid", "whole", Level::Standard, &[("year", 4)], 1).remove(0);
    let mut child = tablet.open(&crate::store::code::of(&game).unwrap());
    child.resize(SIDEWAYS);
    child.tap(&["Hint", "Hint", "Show me how"]);
    let shown = |child: &Window| {
        let turn = child.app().workspace.turn.as_ref().unwrap();
        turn.sessions[turn.place].message(Default::default()).frame.unwrap()
    };
    let first = shown(&child);
    assert!(first.methods.len() > 2);
    let mut seen = Vec::new();
    for _ in &first.methods {
        seen.push(shown(&child).method);
        assert_none(&child.faults_along(&[&["Another way"]], &[SIDEWAYS]));
    }
    assert!(first.methods.iter().all(|method| seen.contains(method)));
    assert_eq!(shown(&child).method, first.method);
}

#[test]
fn a_phone_held_sideways_has_a_board_that_can_be_played() {
    for size in [SMALL_SIDEWAYS, SIDEWAYS] {
        let tablet = tablets::Device::new();
        let mut child = tablet.open("3R71-BNEY-SBN6");
        let cell = |child: &Window| {
            let cell = child.harness.get_by_label_contains("row 5, column 5");
            let bounds = cell.accesskit_node().raw_bounds().unwrap();
            bounds.height() as f32 * child.harness.ctx.zoom_factor()
        };
        child.resize(size);
        assert!(cell(&child) > 20.0, "{} at {size}", cell(&child));
        child.tap(&["Zoom"]);
        assert!(cell(&child) >= 44.0, "{} at {size}", cell(&child));

        let mut child = tablet.open("C61V-Y3JF-TQFC-NP2N");
        child.resize(size);
        assert_none(&child.faults_along(&[&[], &["Hint", "Hint", "Show me how"]], &[size]));
        child.tap(&["Back to the puzzle"]);
        assert!(!child.says("Another way") && child.says("Zoom"));
        child.tap(&["Next"]);
        assert!(child.says("Another way"));
    }
}

#[test]
fn every_kinds_link_and_hints_fit_a_small_phone_held_sideways() {
    let mut faults = Vec::new();
    for kind in KINDS.iter().filter(|kind| !kind.is_activity()) {
        let mode = &kind.info.modes[0];
        for year in [*mode.years.start(), *mode.years.end()] {
            let game =
                &games(kind.info.id, mode.id, Level::Standard, &[("year", year.into())], 1)[0];
            let mut child = tablets::Device::new().open(&crate::store::code::of(game).unwrap());
            child.resize(SMALL_SIDEWAYS);
            for hints in [0, 2, 1] {
                child.press(&vec![Key::F1; hints]);
                let found = child.faults().into_iter();
                faults.extend(found.map(|fault| format!("{} {year}: {fault}", kind.info.id)));
            }
        }
    }
    assert_none(&faults);
}
