//! From the sheet to the tablet, and back.

use std::sync::Mutex;

use super::{classes::printing_for, *};
use crate::{
    board::{Part, Value},
    engine::Progress,
    refusal::Refusal,
    store::{Brought, Go, Player, link::Link},
};

const SITE: &str = "https://school.example/maths/";
const SITE_BOX: &str = "Where Brickwork is on the web";
const CODE: &str = "085JT-CGA5J-D99";

/// As a browser is: with no folders, and storage that it may clear.
struct Tablet {
    disk: Native,
    shared: Mutex<Vec<String>>,
    failure: Mutex<Option<Refusal>>,
}

impl Platform for Tablet {
    fn shelf(&self) -> Option<Arc<dyn Shelf>> {
        self.disk.shelf()
    }

    fn run(&self, work: Work) {
        self.disk.run(work);
    }

    fn has_folders(&self) -> bool {
        false
    }

    fn bring(&self, source: FileSource) -> Later<'_, Result<Option<Brought>>> {
        self.disk.bring(source)
    }

    fn deliver(&self, file: Outgoing, _: Saving) -> Later<'_, Result<Option<Delivered>>> {
        let told = format!("Downloaded {}.", file.name);
        Box::pin(async { Ok(Some(Delivered { told, path: None, trouble: None })) })
    }

    fn say<'a>(&'a self, _: &'a str, _: &'a Progress) -> Later<'a, Result<()>> {
        Box::pin(async { Ok(()) })
    }

    fn site(&self) -> Option<String> {
        Some(SITE.into())
    }

    fn ask_to_keep_the_desk(&self) -> Later<'_, bool> {
        Box::pin(async { false })
    }

    fn late_failure(&self) -> Option<Refusal> {
        self.failure.lock().unwrap().clone()
    }

    fn can_share(&self) -> bool {
        true
    }

    fn share(&self, link: &str) {
        self.shared.lock().unwrap().push(link.into());
    }
}

pub struct Device(Arc<Tablet>, Arc<TempDir>);

impl Device {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let disk = Native::at(folder.path());
        Self(
            Arc::new(Tablet { disk, shared: Mutex::default(), failure: Mutex::default() }),
            folder.into(),
        )
    }

    pub fn open(&self, fragment: &str) -> Window {
        Window::on_platform(self.0.clone(), self.1.clone(), Opening::link(fragment, false))
    }

    /// Skips whatever is left.
    pub fn hand_in(&self, window: &mut Window) -> String {
        while !window.says("Back to the puzzles") {
            window.tap(&[if window.says("Next puzzle") { "Next puzzle" } else { "Skip this one" }]);
        }
        window.tap(&["Hand in", "Share the link"]);
        self.0.shared.lock().unwrap().pop().unwrap()
    }
}

impl Window {
    /// Writes the answer of a wall's step, or so much more.
    pub fn answer_on_the_tablet(&mut self, step: usize, more: i64) {
        let turn = self.app().workspace.turn.as_ref().unwrap();
        let session = &turn.sessions[turn.place];
        let edit = session.game.steps()[step].edits[0];
        let Some(Value::Number(right)) = edit.value else { panic!("it is no wall") };
        let scene = session.show(Default::default()).0;
        let label =
            scene.tiles().find(|tile| tile.part == Part::Slot(edit.slot)).unwrap().label.clone();
        self.tap(&[&label]);
        self.type_text(&(right.as_whole().unwrap() + more).to_string());
        self.press(&[Key::Enter]);
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.into()));
        self.settle();
    }

    pub fn set_the_site(&mut self) {
        self.tap(&["Settings"]);
        self.fill_in(SITE_BOX, SITE);
    }

    /// Whether each of a child's answers is right.
    fn answers_of(&self, pupil: usize) -> Vec<bool> {
        let workspace = &self.app().workspace;
        let player = Player::Pupil(workspace.classes[0].members()[pupil].id);
        let goes = workspace.evidence.all().filter(|go| go.who.player == player);
        goes.flat_map(Go::all_answers).map(|answered| answered.answer.is_right()).collect()
    }

    fn printed_link(&self, pupil: usize) -> String {
        let workspace = &self.app().workspace;
        let pack = workspace.pack.pack();
        let tickets = workspace.printed[0].tickets_by_pupil();
        let ticket = tickets[&pack.class.pupils[pupil].id.unwrap()];
        Link::to(&pack.sheets[pupil], Some(ticket)).unwrap().fragment()
    }
}

#[test]
fn a_sheets_work_comes_back_to_its_child_and_a_later_hand_in_extends_it() {
    let mut teacher = printing_for("Amy\nBen");
    teacher.set_the_site();
    teacher.tap(&["Print", "Save"]);
    let fragment = teacher.printed_link(1);
    let tablet = Device::new();
    let mut child = tablet.open(&fragment);
    for hidden in ["Answers", "Year", "Standard", "Settings", "Ben"] {
        assert!(!child.says(hidden), "{hidden}");
    }
    child.answer_on_the_tablet(0, 1);
    let first = tablet.hand_in(&mut child);
    drop(child);
    let mut child = tablet.open(&fragment);
    child.answer_on_the_tablet(0, 0);
    let second = tablet.hand_in(&mut child);
    assert_eq!(child.app().workspace.evidence.all().count(), 0);

    let mut teacher = teacher.reopened();
    teacher.paste(&format!("{first}\n{}", &second[..second.len() - 9]));
    assert!(teacher.says("Taken in: 1") && teacher.says("cut short"));
    assert_eq!((teacher.answers_of(0), teacher.answers_of(1)), (vec![], vec![false]));
    teacher.paste(&format!("Amy {second} {first}"));
    assert!(teacher.says("It was sent as Amy's"));
    assert!(teacher.says("Added to what") && teacher.says("nothing new"));
    assert_eq!(teacher.answers_of(1), [false, true]);

    teacher.tap(&["Back"]);
    assert!(teacher.says("Mark ") && !teacher.says("not marked"));
    teacher.open_marking();
    teacher.tap(&["The rest were all right"]);
    assert!(teacher.says("Ben: on a screen") && teacher.says("Amy: all right"));
    assert_eq!(teacher.answers_of(1), [false, true]);
    teacher.tap(&["Ben: on a screen"]);
    assert!(teacher.says("Kept from a screen: 6 skipped"));

    let mut stranger = printing_for("Amy\nBen");
    stranger.paste(&second);
    assert!(stranger.says("Paste it into the Brickwork that printed the sheet"));
    assert_eq!(stranger.app().workspace.evidence.all().count(), 0);
}

#[test]
fn with_no_sheet_a_forms_names_are_offered_and_the_next_child_starts_clean() {
    let tablet = Device::new();
    let mut child = tablet.open(CODE);
    child.answer_on_the_tablet(0, 1);
    let first = tablet.hand_in(&mut child);
    child.tap(&["Finished", "Yes, I have sent it", "Start"]);
    child.answer_on_the_tablet(0, 0);
    drop(child);
    let mut child = tablet.open(CODE);
    assert!(child.says("Someone has started these"));
    child.tap(&["No, start clean", "Keep it", "Yes, carry on"]);
    let second = tablet.hand_in(&mut child);

    let mut teacher = printing_for("Amy Jones\nAmy Khan\nZoë Lee");
    let form = teacher.folder.path().join("form.csv");
    std::fs::write(
        &form,
        format!("Time,Name,Link\n9:00,zoe,{first}\n9:05,Amy,{second}\n9:06,Finn,{first}\n"),
    )
    .unwrap();
    teacher.drop_file(&form);
    assert!(teacher.says("Row 2, “zoe”: Zoë Lee") && teacher.answers_of(2).is_empty());
    assert!(teacher.says("the same work as Row 2's"));
    teacher.tap(&["Row 3, “Amy”: Choose the child", "Amy Khan", "Keep 2 hand-ins"]);
    assert_eq!([0, 1, 2].map(|pupil| teacher.answers_of(pupil)), [vec![], vec![true], vec![false]]);
}

#[test]
fn a_damaged_link_says_so_and_the_board_shows_its_own_once_there_is_a_site() {
    assert!(Device::new().open(&CODE[..9]).says("This link is damaged"));
    let mut window = Window::on(crate::store::code::open(CODE).unwrap());
    window.tap(&["On tablets", "Open Settings"]);
    window.fill_in(SITE_BOX, "school.example/maths/");
    window.tap(&["Board", "On tablets"]);
    assert!(window.says(&format!("QR code for {SITE}#{}", CODE.replace('-', ""))));
}

#[test]
fn a_browser_warns_before_the_first_class_and_says_when_it_may_lose_it() {
    let tablet = Device::new();
    let mut window = tablet.open("");
    window.tap(&["Year 4", "Class", "New class"]);
    window.fill_in(classes::PASTE, "Amy\nBen");
    window.tap(&["Use these names", "Do not keep them"]);
    assert!(window.app().workspace.classes.is_empty());
    window.tap(&["Use these names", "It is my own: keep them"]);
    assert!(window.says("has not promised to keep"));
    window.tap(&["Save a backup now"]);
    assert!(window.says("Downloaded Brickwork Backup"));
    *tablet.0.failure.lock().unwrap() = Some(Refusal("it is full".into()));
    window.settle();
    assert!(window.says("Your work is not being saved: it is full"));
}
