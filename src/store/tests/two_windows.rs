//! The desk as a state machine: two windows, seeded random edits, deletions, restarts and failed
//! writes. What a successful save has accepted is never lost, and no erased name is in any file.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use pollster::FutureExt;

use super::{
    window::{Memory, Window},
    *,
};
use crate::{pack::Pupil, rng::Rng};

#[derive(Clone)]
enum Deed {
    /// With the ids of its go, its pupil and its class.
    Answered(Vec<Id>, String),
    Named(Id, Id, usize),
    Erased(BTreeSet<Id>),
    Restored(BTreeSet<Id>),
}

struct Machine {
    shelf: Arc<Memory>,
    windows: [Window; 2],
    rng: Rng,
    /// For each window, what it has done since its last good save.
    unsaved: [Vec<Deed>; 2],
    /// For each window, what it could undo.
    undos: [Vec<BTreeSet<Id>>; 2],
    answers: Vec<(Vec<Id>, String)>,
    /// Each pupil's class, and the number in their latest accepted name.
    names: BTreeMap<Id, (Id, usize)>,
    /// Every name that was ever typed, with its pupil and class.
    typed: Vec<(String, [Id; 2])>,
    erased: BTreeSet<Id>,
    /// Being erased or restored when a window was killed, so either outcome is right.
    in_doubt: BTreeSet<Id>,
    count: usize,
}

fn name(number: usize) -> String {
    format!("Child{number}x")
}

impl Machine {
    fn new(seed: u64) -> Self {
        let shelf = Arc::new(Memory::default());
        Self {
            windows: [Window::on(&shelf), Window::on(&shelf)],
            shelf,
            rng: Rng::from_number(seed),
            unsaved: Default::default(),
            undos: Default::default(),
            answers: Vec::new(),
            names: BTreeMap::new(),
            typed: Vec::new(),
            erased: BTreeSet::new(),
            in_doubt: BTreeSet::new(),
            count: 100,
        }
    }

    fn any_pupil(&mut self, side: usize) -> Option<(Id, Id)> {
        let classes = &self.windows[side].workspace.classes;
        let mut pupils = Vec::from_iter(classes.iter().flat_map(|class| {
            class.members().iter().map(|member| (member.name.get().clone(), class.id, member.id))
        }));
        pupils.sort();
        self.rng.pick(&pupils).map(|(_, class, pupil)| (class, pupil))
    }

    fn step(&mut self) {
        self.count += 1;
        let side = self.rng.below(2);
        let Some((class, pupil)) = self.any_pupil(side) else { return self.add_pupil(side, None) };
        let who = Who { class: Some(class), player: Player::Pupil(pupil) };
        let window = &mut self.windows[side];
        match self.rng.below(24) {
            0..=5 => {
                let go = window.answer(&who, &self.count.to_string());
                self.unsaved[side]
                    .push(Deed::Answered(vec![go, pupil, class], self.count.to_string()));
            }
            6 => self.add_pupil(side, None),
            7 | 8 => self.add_pupil(side, Some(class)),
            // One window renames, so that which name is the later does not hang on the clock.
            9 | 10 if side == 0 => {
                window.rename(&who, &name(self.count));
                self.note_name(side, class, pupil);
            }
            9 | 10 => {
                let mut edited = window.workspace.find_class(Some(class)).unwrap().clone();
                edited.member_mut(pupil).unwrap().year.set(Some(1 + self.count as u8 % 6));
                window.workspace.keep_class(edited);
            }
            11 => window.print_for(class),
            12 => {
                let members = window.workspace.find_class(Some(class)).unwrap().members().iter();
                let everyone = members.map(|member| member.id).chain([class]).collect();
                let goes = window.workspace.evidence.in_order(|go| go.who.class == Some(class));
                let (doomed, ids) = match self.rng.below(4) {
                    0 => (Doomed::Class(class), everyone),
                    1 => (Doomed::Results(Some(class)), goes.iter().map(|go| go.id).collect()),
                    _ => (Doomed::Person(who), BTreeSet::from([pupil])),
                };
                window.workspace.erase(&doomed);
                self.undos[side].push(ids.clone());
                self.unsaved[side].push(Deed::Erased(ids));
            }
            13 => self.undo(side),
            14 => window.catch_up(),
            15 | 16 => drop(window.hear()),
            17 => self.kill(side),
            18 | 19 => {
                *self.shelf.gremlin.lock().unwrap() = Some(Rng::from_number(self.count as u64));
                self.save(side);
                *self.shelf.gremlin.lock().unwrap() = None;
            }
            _ => self.save(side),
        }
    }

    fn add_pupil(&mut self, side: usize, class: Option<Id>) {
        let workspace = &mut self.windows[side].workspace;
        let mut class = workspace
            .find_class(class)
            .cloned()
            .unwrap_or_else(|| ClassList::new("A class".into()));
        class.add(Pupil { name: name(self.count), ..Pupil::default() });
        workspace.keep_class(class.clone());
        self.note_name(side, class.id, class.members().last().unwrap().id);
    }

    fn note_name(&mut self, side: usize, class: Id, pupil: Id) {
        self.typed.push((name(self.count), [class, pupil]));
        self.unsaved[side].push(Deed::Named(class, pupil, self.count));
    }

    /// Only while the other window has erased nothing, since each can put back only what it took.
    fn undo(&mut self, side: usize) {
        if self.undos[1 - side].is_empty()
            && let Some(ids) = self.undos[side].pop()
        {
            self.windows[side].workspace.undo_erasing();
            self.unsaved[side].push(Deed::Restored(ids));
        }
    }

    /// What is being erased or restored, and not yet accepted.
    fn unsettled(&self, side: usize) -> BTreeSet<Id> {
        let ids = |deed: &Deed| match deed {
            Deed::Erased(ids) | Deed::Restored(ids) => ids.clone(),
            _ => BTreeSet::new(),
        };
        self.unsaved[side].iter().flat_map(ids).collect()
    }

    fn kill(&mut self, side: usize) {
        self.in_doubt.extend(self.unsettled(side));
        self.unsaved[side].clear();
        self.undos[side].clear();
        self.windows[side] = Window::on(&self.shelf);
    }

    fn save(&mut self, side: usize) {
        if self.windows[side].try_to_save().is_err() {
            return;
        }
        if self.unsaved[side].iter().any(|deed| matches!(deed, Deed::Restored(_))) {
            // Putting back is done once what was taken off the desk has been heard of and saved.
            *self.shelf.gremlin.lock().unwrap() = None;
            self.windows[side].save();
        }
        let elsewhere = self.unsettled(1 - side);
        for deed in std::mem::take(&mut self.unsaved[side]) {
            // This window may not have heard yet that the other has put someone back.
            let believed = &self.windows[side].workspace.erased;
            let is_erased =
                |id: &Id| self.erased.contains(id) || elsewhere.contains(id) || believed.has(*id);
            match deed {
                Deed::Answered(ids, entry) if !ids.iter().any(is_erased) => {
                    self.answers.push((ids, entry))
                }
                Deed::Named(class, pupil, number) if ![class, pupil].iter().any(is_erased) => {
                    self.names.insert(pupil, (class, number));
                }
                Deed::Erased(ids) => self.erased.extend(ids),
                Deed::Restored(ids) => {
                    // The other window may have erased them too, and been closed since.
                    let workspace = &self.windows[side].workspace;
                    self.erased.retain(|id| !ids.contains(id) || workspace.erased.has(*id));
                }
                _ => {}
            }
        }
    }

    /// Holds the files alone to all that has been accepted.
    fn check(&self) {
        let open = BTreeSet::from_iter(
            (0..2).flat_map(|side| self.unsettled(side)).chain(self.in_doubt.clone()),
        );
        let is_safe =
            |ids: &[Id]| ids.iter().all(|id| !self.erased.contains(id) && !open.contains(id));
        let (desk, troubles) =
            Storage::read_all(self.shelf.clone(), &Default::default()).block_on().unwrap();
        assert_eq!(troubles, []);
        let entries = BTreeSet::from_iter(
            desk.evidence.all().flat_map(Go::all_answers).map(|answered| &*answered.answer.entry),
        );
        for (ids, entry) in &self.answers {
            assert!(!is_safe(ids) || entries.contains(entry.as_str()), "answer {entry} is lost");
        }
        for (&pupil, &(class, number)) in
            self.names.iter().filter(|(pupil, (class, _))| is_safe(&[**pupil, *class]))
        {
            let kept = desk.find_class(Some(class)).and_then(|class| class.name_of(pupil));
            assert!(kept >= Some(name(number)), "{} has become {kept:?}", name(number));
        }
        for (name, ids) in &self.typed {
            if ids.iter().any(|id| self.erased.contains(id) && !open.contains(id)) {
                assert_eq!(self.shelf.holding(name), [""; 0], "{name} was erased");
            }
        }
    }
}

#[test]
fn no_accepted_answer_is_lost_and_no_deleted_name_comes_back() {
    let mut accepted = [0; 2];
    for seed in 0..60 {
        let mut machine = Machine::new(seed);
        println!("seed {seed}");
        for step in 1..=160 {
            machine.step();
            if step % 8 == 0 {
                machine.check();
            }
        }
        accepted[0] += machine.answers.len();
        accepted[1] += machine.erased.len();
    }
    assert!(accepted[0] > 1000 && accepted[1] > 100, "{accepted:?}");
}
