//! The whole desk as one file, and merging such a file into a desk.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    Brought, Id, Record, Shelf, Sort, Storage, Workspace,
    erasure::Erasure,
    evidence::GoPage,
    saved::{from_ron, to_ron_within},
};
use crate::{
    engine::Progress,
    phrase,
    refusal::{Refusal, Result},
};

const GOES_IN_A_FILE: usize = 100;

#[derive(Clone)]
pub struct Backup {
    records: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
enum Saved {
    /// The name and the text of each file of a desk.
    Backup(Vec<(String, String)>),
}

/// What merging a backup would do.
pub struct Offer {
    /// "2 classes", "31 pupils".
    pub adds: Vec<String>,
    /// What it holds that has been deleted here, by name where it has one.
    pub deleted: Vec<String>,
}

/// What a desk is counted in, each as one and as many.
const SORTS: [[&str; 2]; 8] = [
    ["class", "classes"],
    ["pupil", "pupils"],
    ["result", "results"],
    ["printed pack", "printed packs"],
    ["board", "boards"],
    ["half-typed puzzle", "half-typed puzzles"],
    ["pupil's entries", "pupils' entries"],
    ["later change to a name or group", "later changes to names or groups"],
];

impl Backup {
    /// All that a window holds in memory.
    pub fn of(workspace: &Workspace) -> Self {
        let mut records = workspace.snapshot().records;
        records.retain(|record| !matches!(record, Record::Goes(_) | Record::PupilMode(_)));
        let goes = Vec::from_iter(workspace.evidence.all());
        for (number, goes) in (0..).zip(goes.chunks(GOES_IN_A_FILE)) {
            let goes = goes.iter().copied().cloned().collect();
            records.push(Record::Goes(Arc::new(GoPage { id: Id(number), goes })));
        }
        Self { records }
    }

    /// With all that is only on the shelf: other windows' work, and the printed packs. Also returns
    /// what could not be read.
    pub async fn completed(
        self,
        shelf: Option<Arc<dyn Shelf>>,
        progress: &Progress,
    ) -> Result<(Self, Vec<Refusal>)> {
        let mut whole = self.with_desk(shelf.clone(), progress).await?;
        let mut missing = Vec::new();
        let unread =
            whole.printed.iter().map(|line| line.id).filter(|&id| whole.held_sheets(id).is_none());
        for (id, shelf) in
            Vec::from_iter(unread).into_iter().filter_map(|id| Some((id, shelf.as_deref()?)))
        {
            progress.pause().await?;
            match Storage::read_sheets(shelf, id) {
                Ok(pack) => whole.absorb(Record::Sheets(id, Arc::new(pack))),
                Err(refusal) => missing.push(refusal),
            }
        }
        Ok((Self::of(&whole), missing))
    }

    /// A window's own records, over whatever else its desk holds.
    async fn with_desk(
        self,
        shelf: Option<Arc<dyn Shelf>>,
        progress: &Progress,
    ) -> Result<Workspace> {
        let mut whole = match shelf {
            Some(shelf) => Storage::read_all(shelf, progress).await?.0,
            None => Workspace::default(),
        };
        for record in self.records {
            progress.pause().await?;
            match record {
                Record::Board(_) => whole.take_in(record),
                Record::Settings(_, showing) => {
                    showing.into_iter().for_each(|board| whole.boards.show(board));
                    whole.absorb(record);
                }
                _ => whole.absorb(record),
            }
        }
        Ok(whole)
    }

    pub async fn to_text(&self, progress: &Progress) -> Result<String> {
        progress.expect(self.records.len());
        let mut files = Vec::new();
        for record in &self.records {
            progress.tick().await?;
            files.push((record.name(), record.to_text()?));
        }
        to_ron_within(&Saved::Backup(files), 2, Sort::Backup.most_megabytes())
    }

    pub async fn from_text(text: &str, progress: &Progress) -> Result<Self> {
        let Saved::Backup(files) = from_ron(text)?;
        progress.expect(files.len());
        let mut records = Vec::new();
        for (name, text) in files {
            progress.tick().await?;
            records.push(Record::from_text(&name, &text).map_err(|refusal| refusal.within(&name))?);
        }
        Ok(Self { records })
    }

    pub async fn open(file: &Brought, progress: &Progress) -> Result<Self> {
        let backup = Self::from_text(&file.own_text()?, progress).await;
        backup.map_err(|refusal| refusal.within(&file.name))
    }

    /// Found by merging it into a copy of the desk. `own` is all that the window holds.
    pub async fn offer(
        &self,
        own: Self,
        shelf: Option<Arc<dyn Shelf>>,
        progress: &Progress,
    ) -> Result<Offer> {
        let mut trial = own.with_desk(shelf, progress).await?;
        let before = contents(&trial);
        progress.pause().await?;
        self.clone().merge_into(&mut trial, false);
        progress.pause().await?;
        let merged = contents(&trial);
        let mut deleted = self.deleted_names(&trial);
        progress.pause().await?;
        self.clone().merge_into(&mut trial, true);
        progress.pause().await?;
        let [_, _, goes, printed, ..] = counted(&merged, &contents(&trial));
        deleted.extend(goes.into_iter().chain(printed));
        Ok(Offer { adds: counted(&before, &merged).into_iter().flatten().collect(), deleted })
    }

    fn deleted_names(&self, workspace: &Workspace) -> Vec<String> {
        let names = |record: &Record| match record {
            Record::Class(class) if workspace.erased.has(class.id) => {
                vec![format!(
                    "{} ({})",
                    class.label(),
                    phrase::counted(class.members().len(), "pupil")
                )]
            }
            Record::Class(class) => {
                let names = record.erased_names(&workspace.erased);
                let within = class.name.get().trim();
                names
                    .into_iter()
                    .map(
                        |name| if within.is_empty() { name } else { format!("{name} of {within}") },
                    )
                    .collect()
            }
            _ => Vec::new(),
        };
        self.records.iter().flat_map(names).collect()
    }

    /// It only adds. A desk with nothing of a teacher's own also takes its settings and its pack.
    pub fn merge_into(self, workspace: &mut Workspace, restores_the_deleted: bool) {
        let is_new_desk = workspace.classes.is_empty()
            && workspace.printed.is_empty()
            && workspace.erased.acts().next().is_none()
            && !workspace.pack.draft().is_worth_keeping();
        if restores_the_deleted {
            workspace.restore(&self.records.iter().flat_map(ids_in).collect());
        }
        let held = BTreeSet::from_iter(Self::of(workspace).records.iter().flat_map(ids_in));
        for record in self.records {
            match record {
                // Whoever was erased there is not brought back by an older backup, unless they are here.
                Record::Erasure(act) => {
                    let ids = Vec::from_iter(
                        act.in_force()
                            .filter(|id| !held.contains(id) && !workspace.erased.has(*id)),
                    );
                    if !ids.is_empty() {
                        workspace.absorb(Record::Erasure(Arc::new(Erasure::of(Id::fresh(), ids))));
                    }
                }
                Record::Settings(mut preferences, _) if is_new_desk => {
                    preferences.recent_files =
                        std::mem::take(&mut workspace.preferences.recent_files);
                    workspace.absorb(Record::Settings(preferences, None));
                }
                Record::Pack(_) if is_new_desk => workspace.absorb(record),
                _ => workspace.take_in(record),
            }
        }
    }
}

/// Of everyone and everything in it that can be erased.
fn ids_in(record: &Record) -> Vec<Id> {
    match record {
        Record::Class(class) => {
            class.members().iter().map(|member| member.id).chain([class.id]).collect()
        }
        Record::Printed(line) => {
            line.named.iter().copied().chain(line.list).chain([line.id]).collect()
        }
        Record::Goes(page) => page.goes.iter().flat_map(|go| go.ids()).collect(),
        _ => Vec::new(),
    }
}

/// For each of [`SORTS`], each thing's id and a hash of how it stands.
type Contents = [BTreeMap<Id, Id>; SORTS.len()];

fn contents(workspace: &Workspace) -> Contents {
    let hash = |state: &dyn std::fmt::Debug| Id::of(&format!("{state:?}"));
    let members = || workspace.classes.iter().flat_map(|class| class.members());
    let class_names = workspace.classes.iter().map(|class| (class.id, hash(class.name.get())));
    let boards = workspace.boards.all().iter();
    [
        workspace.classes.iter().map(|class| (class.id, class.id)).collect(),
        members().map(|member| (member.id, member.id)).collect(),
        workspace
            .evidence
            .all()
            .map(|go| (go.id, hash(&(go.answers.len(), go.turns, go.stars, &go.note))))
            .collect(),
        workspace.printed.iter().map(|line| (line.id, hash(&line.tickets))).collect(),
        boards.map(|board| (board.id, hash(board.session.editor.history()))).collect(),
        workspace.forms.keys().map(|layout| (Id::of(layout), Id(0))).collect(),
        workspace.work.iter().map(|(&id, work)| (id, hash(&Vec::from_iter(work.goes())))).collect(),
        members().map(|member| (member.id, hash(&member.pupil()))).chain(class_names).collect(),
    ]
}

/// How many of each sort are new or further on, in words, unless none is.
fn counted(before: &Contents, after: &Contents) -> [Option<String>; SORTS.len()] {
    std::array::from_fn(|sort| {
        let counts_newcomers = sort + 1 < SORTS.len();
        let differs = |(id, state): &(&Id, &Id)| {
            before[sort].get(id).map_or(counts_newcomers, |old| old != *state)
        };
        let count = after[sort].iter().filter(differs).count();
        (count > 0).then(|| format!("{count} {}", SORTS[sort][usize::from(count > 1)]))
    })
}
