//! All that the window keeps from one run to the next. On the disk it is the `desk` folder.

use std::{collections::BTreeMap, fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Boards, KeptBoard, Outcome, Preferences, Results};
use crate::{
    engine::{Game, Kind},
    pack::{Choice, Class, Draft, Pack, PackEditor, Pupil, PupilGroup},
    play::History,
    rng::fingerprint,
};

#[derive(Clone, Default)]
pub struct Workspace {
    pub preferences: Preferences,
    pub boards: Boards,
    pub pack: PackEditor,
    /// Puzzles that are being typed in, by kind and layout.
    pub forms: BTreeMap<String, History>,
    /// The oldest first.
    pub printed: Vec<PrintedPack>,
    pub classes: Vec<ClassList>,
    pub results: Vec<Results>,
}

/// Names one of many things of a sort, and its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(pub u64);

impl Id {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    /// The same for the same text, so that keeping a thing twice keeps it once.
    pub fn of(text: &str) -> Self {
        Self(fingerprint(text.bytes()))
    }

    pub fn parse(name: &str) -> Option<Self> {
        let id = Self(u64::from_str_radix(name, 16).ok()?);
        (id.to_string() == name).then_some(id)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// A line in the list of packs that were printed or saved. The pack is read when it is wanted.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrintedPack {
    pub id: Id,
    /// By the computer's own clock.
    pub when: jiff::civil::DateTime,
    pub title: String,
    pub class: String,
    pub puzzles: usize,
    pub pupils: usize,
    /// The named class that it was for.
    #[serde(default)]
    pub list: Option<Id>,
    /// Held from when it is printed, in case the desk cannot be written.
    #[serde(skip)]
    pub pack: Option<Arc<Pack>>,
}

impl PrintedPack {
    pub fn of(pack: Pack) -> Self {
        let puzzles = pack.different_sheets().into_iter().flatten().map(Game::fingerprint);
        let what = format!(
            "{} {} {:?} {:?}",
            pack.title(),
            pack.print.class,
            pack.class,
            Vec::from_iter(puzzles)
        );
        Self {
            id: Id::of(&what),
            when: jiff::Zoned::now().datetime(),
            title: pack.title().to_owned(),
            class: pack.print.class.trim().to_owned(),
            puzzles: pack.games.len(),
            pupils: pack.class.pupils.len(),
            list: pack.class.list.map(Id),
            pack: Some(Arc::new(pack)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassList {
    pub id: Id,
    pub name: String,
    pub pupils: Vec<Pupil>,
}

impl ClassList {
    pub fn label(&self) -> String {
        match (self.name.trim(), self.pupils.first()) {
            ("", Some(first)) if !first.name.is_empty() => format!("{}'s class", first.name),
            ("", _) => "New class".into(),
            (name, _) => name.into(),
        }
    }

    /// These pupils in place of a pack's, which are dealt to as those were.
    pub fn in_place_of(&self, class: &Class) -> Class {
        let grouped =
            self.pupils.iter().any(|pupil| pupil.group.unwrap_or_default() != PupilGroup::Core);
        Class { pupils: self.pupils.clone(), grouped, list: Some(self.id.0), ..class.clone() }
    }
}

/// What one file of the desk holds.
pub enum Record {
    /// With the board that is showing.
    Settings(Preferences, Option<Id>),
    Board(KeptBoard),
    Pack(Arc<Draft>),
    Form(String, History),
    Printed(PrintedPack),
    Class(ClassList),
    Results(Results),
}

impl Workspace {
    /// The settings come last, so a desk that has them was written whole at least once.
    pub fn records(&self) -> Vec<Record> {
        let showing = self.boards.showing().map(|board| board.id);
        let mut records = Vec::from_iter(self.boards.all().iter().cloned().map(Record::Board));
        records.extend(self.classes.iter().cloned().map(Record::Class));
        records.extend(self.results.iter().cloned().map(Record::Results));
        records.extend(self.printed.iter().cloned().map(Record::Printed));
        records
            .extend(self.forms.iter().map(|(name, form)| Record::Form(name.clone(), form.clone())));
        records.push(Record::Pack(self.pack.draft().clone()));
        records.push(Record::Settings(self.preferences.clone(), showing));
        records
    }

    /// Takes in what was on the disk at the start, or what another window has written since.
    pub fn absorb(&mut self, record: Record) {
        match record {
            Record::Settings(preferences, _) => self.preferences = preferences,
            Record::Board(board) => self.boards.absorb(board),
            Record::Pack(draft) => self.pack.adopt(draft),
            Record::Form(name, history) => drop(self.forms.insert(name, history)),
            Record::Printed(printed) => self.note_printed(printed),
            Record::Class(class) => self.keep_class(class),
            Record::Results(results) if self.results_of(results.class).is_none() => {
                self.results.push(results)
            }
            Record::Results(results) => {
                for outcome in results.outcomes.iter() {
                    self.note_outcome(results.class, outcome.clone());
                }
            }
        }
    }

    /// What was last asked of a kind.
    pub fn last_choice(&self, kind: &'static Kind) -> Choice {
        Choice {
            kind,
            request: self.preferences.requests.get(kind.info.id).cloned().unwrap_or_default(),
        }
    }

    /// What makes more puzzles like the one on the board.
    pub fn choice_on_board(&self) -> Option<Choice> {
        let game = &self.boards.current()?.game;
        let kept = self.last_choice(game.kind);
        // The kept request leaves unchosen settings free to follow the level, so it is the better.
        match game.origin.as_ref().map(|origin| origin.recipe.request()) {
            Some(request) if request != kept.recipe().request() => Some(Choice { request, ..kept }),
            _ => Some(kept),
        }
    }

    pub fn find_printed(&self, id: Id) -> Option<&PrintedPack> {
        self.printed.iter().find(|printed| printed.id == id)
    }

    /// Printing the same puzzles for the same pupils again keeps the first date.
    pub fn note_printed(&mut self, printed: PrintedPack) {
        if self.find_printed(printed.id).is_none() {
            self.printed.push(printed);
            self.printed.sort_by_key(|kept| kept.when);
        }
    }

    pub fn results_of(&self, class: Option<Id>) -> Option<&Results> {
        self.results.iter().find(|results| results.class == class)
    }

    pub fn note_outcome(&mut self, class: Option<Id>, outcome: Outcome) {
        match self.results.iter_mut().find(|results| results.class == class) {
            Some(results) => results.note(outcome),
            None => self.results.push(Results { class, outcomes: Arc::new(vec![outcome]) }),
        }
    }

    /// A pupil whose name is mended keeps their results.
    pub fn edit_class(&mut self, class: ClassList) {
        let before =
            self.find_class(Some(class.id)).map(|before| before.pupils.clone()).unwrap_or_default();
        let results = self.results.iter_mut().find(|results| results.class == Some(class.id));
        if let Some(results) = results.filter(|_| before.len() == class.pupils.len()) {
            for (place, (old, new)) in before
                .iter()
                .zip(&class.pupils)
                .enumerate()
                .filter(|(_, (old, new))| old.name != new.name)
            {
                // Half-way through being typed, a name may be another pupil's for a moment.
                let is_anothers = |name: &str| {
                    (0..before.len()).any(|other| other != place && before[other].name == name)
                };
                if !is_anothers(&old.name) && !is_anothers(&new.name) {
                    results.rename(&old.name_or_number(place), &new.name_or_number(place));
                }
            }
        }
        self.keep_class(class);
    }

    pub fn find_class(&self, id: Option<Id>) -> Option<&ClassList> {
        self.classes.iter().find(|class| Some(class.id) == id)
    }

    pub fn keep_class(&mut self, class: ClassList) {
        match self.classes.iter_mut().find(|kept| kept.id == class.id) {
            Some(kept) => *kept = class,
            None => self.classes.push(class),
        }
    }

    /// Makes a named class of a pack's pupils, unless there is one. Numbered copies need none.
    pub fn keep_class_of(&mut self, pack: &Pack) -> Option<Id> {
        let (pupils, list) = (&pack.class.pupils, pack.class.list.map(Id));
        if pupils.iter().all(|pupil| pupil.name.is_empty()) {
            return None;
        }
        if let Some(kept) =
            self.classes.iter().find(|kept| Some(kept.id) == list || kept.pupils == *pupils)
        {
            return Some(kept.id);
        }
        let (id, name) = (Id::of(&format!("{pupils:?}")), pack.print.class.trim().to_owned());
        self.keep_class(ClassList { id, name, pupils: pupils.clone() });
        Some(id)
    }

    /// For a pack from an earlier release, which held its class itself.
    pub fn list_the_packs_class(&mut self) {
        let draft = self.pack.draft().clone();
        if let Some(id) =
            self.keep_class_of(&draft.pack).filter(|id| Some(id.0) != draft.pack.class.list)
        {
            self.pack.note_class_list(id.0);
        }
    }

    /// With its results, and every pack that holds its names.
    pub fn delete_class(&mut self, id: Id) {
        self.classes.retain(|class| class.id != id);
        self.printed.retain(|printed| printed.list != Some(id));
        self.results.retain(|results| results.class != Some(id));
        self.preferences.class.take_if(|class| *class == id);
        self.pack.forget_class(id.0);
    }
}
