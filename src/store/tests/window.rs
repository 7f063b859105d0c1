//! A window with no screen, on a shelf in memory whose writes can be made to fail.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use pollster::FutureExt;

use super::{super::shelf::Listed, *};
use crate::{
    board::Part,
    engine::Progress,
    pack::{Change, Class, PackDraft, Pupil},
    play::{Moment, Press},
    refusal::{Result, require},
    rng::Rng,
};

#[derive(Default)]
pub struct Memory {
    pub files: Mutex<BTreeMap<String, Vec<u8>>>,
    /// While there is one, it makes a third of the writes fail.
    pub gremlin: Mutex<Option<Rng>>,
}

impl Memory {
    /// Holding the desk that 7ea506a wrote.
    pub fn of_format_2() -> Arc<Self> {
        let shelf = Arc::new(Self::default());
        shelf.add_format_2();
        shelf
    }

    pub fn add_format_2(&self) {
        self.add_released("format-2", "desk");
    }

    /// Copies one of `tests/desks` into a folder.
    pub fn add_released(&self, desk: &str, folder: &str) {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/desks").join(desk);
        let mut paths = vec![root.clone()];
        while let Some(path) = paths.pop() {
            paths.extend(
                fs::read_dir(&path).into_iter().flatten().map(|entry| entry.unwrap().path()),
            );
            if let Ok(bytes) = fs::read(&path) {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                self.write(&format!("{folder}/{name}"), &bytes).unwrap();
            }
        }
    }

    /// The files whose bytes hold this.
    pub fn holding(&self, text: &str) -> Vec<String> {
        let files = self.files.lock().unwrap();
        let holders =
            files.iter().filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(text));
        holders.map(|(name, _)| name.clone()).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.holding("")
    }

    pub fn edit(&self, name: &str, change: impl Fn(String) -> String) {
        self.write(name, change(self.read_existing(name).unwrap()).as_bytes()).unwrap();
    }

    fn try_to_change(&self) -> Result<()> {
        require!(
            !self.gremlin.lock().unwrap().as_mut().is_some_and(|rng| rng.chance(1, 3)),
            "the disk is full"
        );
        Ok(())
    }
}

impl Shelf for Memory {
    fn list(&self, folder: &str) -> Result<Vec<Listed>> {
        let files = self.files.lock().unwrap();
        let inside = files
            .iter()
            .filter(|(name, _)| name.rsplit_once('/').map_or("", |(own, _)| own) == folder);
        Ok(inside
            .map(|(name, bytes)| Listed { name: name.clone(), version: bytes.len() as u64 })
            .collect())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.try_to_change()?;
        self.files.lock().unwrap().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        self.try_to_change()?;
        self.files.lock().unwrap().remove(name);
        Ok(())
    }

    fn whereabouts(&self, name: &str) -> String {
        name.into()
    }
}

pub struct Window {
    pub storage: Storage,
    pub workspace: Workspace,
}

impl Window {
    pub fn on(shelf: &Arc<impl Shelf + 'static>) -> Self {
        let (storage, workspace) = Storage::open(shelf.clone());
        let mut window = Self { storage, workspace };
        window.catch_up();
        window
    }

    /// True if there was news.
    pub fn hear(&mut self) -> bool {
        let news = self.storage.take_news();
        let has_news = !news.is_empty();
        news.into_iter().for_each(|news| self.workspace.hear(news));
        has_news
    }

    pub fn catch_up(&mut self) {
        self.storage.look_for_news();
        self.hear();
    }

    pub fn try_to_save(&mut self) -> Result<()> {
        self.storage.save(&self.workspace.snapshot())
    }

    /// Saves again for as long as saving brings news, as the real window does.
    pub fn save(&mut self) {
        self.try_to_save().unwrap();
        while self.hear() {
            self.try_to_save().unwrap();
        }
    }

    pub fn class(&self, name: &str) -> ClassList {
        ClassList::clone(self.workspace.classes.iter().find(|class| class.label() == name).unwrap())
    }

    pub fn add_class(&mut self, name: &str, pupils: &[&str]) -> Id {
        let mut class = ClassList::new(name.into());
        pupils.iter().for_each(|&name| class.add(Pupil { name: name.into(), ..Pupil::default() }));
        self.workspace.keep_class(class.clone());
        class.id
    }

    /// The first pupil of this name.
    pub fn who(&self, name: &str) -> Who {
        let found = self.workspace.classes.iter().find_map(|class| {
            let member = class.members().iter().find(|member| member.name.get() == name)?;
            Some(Who { class: Some(class.id), player: Player::Pupil(member.id) })
        });
        found.unwrap()
    }

    pub fn rename(&mut self, who: &Who, name: &str) {
        let (mut class, Player::Pupil(id)) =
            (self.workspace.find_class(who.class).unwrap().clone(), &who.player)
        else {
            panic!("{who:?} is no pupil")
        };
        class.member_mut(*id).unwrap().name.set(name.into());
        self.workspace.keep_class(class);
    }

    /// Makes the pack in hand one small pyramid for each of a class.
    pub fn deal_to(&mut self, class: Id) {
        let class = self.workspace.find_class(Some(class)).unwrap().in_place_of(&Class::default());
        let draft = PackDraft::of(Pack { games: vec![small_pyramid()], ..Pack::default() });
        let draft =
            draft.changed(Change::Class(class), "", &Progress::default()).block_on().unwrap();
        self.workspace.pack.adopt(draft.into());
    }

    pub fn print_for(&mut self, class: Id) {
        self.deal_to(class);
        self.workspace.note_printed(&self.workspace.pack.pack().clone());
    }

    /// A pupil's answer to 17 − 9, in pupil mode. Returns the go.
    pub fn answer(&mut self, who: &Who, entry: &str) -> Id {
        self.deal_to(who.class.unwrap());
        let mut pupils = self.workspace.pack.pack().class.pupils.iter();
        let place = pupils.position(|pupil| Player::Pupil(Id(pupil.id.unwrap())) == who.player);
        self.workspace.begin_turn(place.unwrap());
        let typed = entry.chars().map(Input::Character);
        for input in [Input::Tap(Part::Slot(2))].into_iter().chain(typed).chain([Input::Enter]) {
            self.workspace.press(Seat::Pupil, Press::Input(input), Moment::default());
        }
        Id(self.workspace.turn.as_ref().unwrap().sessions[0].sitting.id)
    }

    /// "4B, Amy: 7 9" for each go, in alphabetical order.
    pub fn goes(&self) -> Vec<String> {
        let told = |go: &Go| {
            let entries = String::from_iter(
                go.all_answers().map(|answered| format!(" {}", answered.answer.entry)),
            );
            format!(
                "{}, {}:{entries}",
                self.workspace.class_label(go.who.class),
                self.workspace.name_of(&go.who)
            )
        };
        let mut goes = Vec::from_iter(self.workspace.evidence.all().map(told));
        goes.sort();
        goes
    }
}
