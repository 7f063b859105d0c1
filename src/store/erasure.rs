//! What has been erased, as nameless ids, so that no other window, backup or old desk brings it back.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::Id;
use crate::pack::Pupil;

/// One act of erasing. Both its sets only grow, so two copies are joined with no clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Erasure {
    pub id: Id,
    /// Of classes, pupils, goes and printed packs.
    pub erased: BTreeSet<Id>,
    /// Those of them that the teacher has brought back.
    pub restored: BTreeSet<Id>,
}

#[derive(Clone, Default)]
pub struct Erased {
    acts: BTreeMap<Id, Arc<Erasure>>,
    ids: HashSet<Id>,
}

impl Erasure {
    pub fn of(id: Id, erased: impl IntoIterator<Item = Id>) -> Self {
        Self { id, erased: erased.into_iter().collect(), restored: BTreeSet::new() }
    }

    pub fn join(&mut self, other: &Self) {
        self.erased.extend(&other.erased);
        self.restored.extend(&other.restored);
    }

    pub fn in_force(&self) -> impl Iterator<Item = Id> {
        self.erased.difference(&self.restored).copied()
    }
}

impl Erased {
    pub fn has(&self, id: Id) -> bool {
        self.ids.contains(&id)
    }

    pub fn has_any(&self, ids: impl IntoIterator<Item = Id>) -> bool {
        ids.into_iter().any(|id| self.has(id))
    }

    pub fn has_pupil(&self, pupil: &Pupil) -> bool {
        self.has_any(pupil.id.map(Id))
    }

    pub fn acts(&self) -> impl Iterator<Item = &Arc<Erasure>> {
        self.acts.values()
    }

    /// True if it changes what is erased.
    pub fn absorb(&mut self, act: &Arc<Erasure>) -> bool {
        match self.acts.get_mut(&act.id) {
            Some(known) if known == act => return false,
            Some(known) => Arc::make_mut(known).join(act),
            None => drop(self.acts.insert(act.id, act.clone())),
        }
        self.count_again()
    }

    /// True if any of them was erased.
    pub fn restore(&mut self, ids: &BTreeSet<Id>) -> bool {
        for act in self.acts.values_mut() {
            let back = Vec::from_iter(act.in_force().filter(|id| ids.contains(id)));
            if !back.is_empty() {
                Arc::make_mut(act).restored.extend(back);
            }
        }
        self.count_again()
    }

    /// Takes back one act. Whatever another act has erased too stays erased.
    pub fn undo(&mut self, act: Id) -> bool {
        if let Some(act) = self.acts.get_mut(&act).map(Arc::make_mut) {
            act.restored.clone_from(&act.erased);
        }
        self.count_again()
    }

    fn count_again(&mut self) -> bool {
        let ids = self.acts.values().flat_map(|act| act.in_force()).collect();
        std::mem::replace(&mut self.ids, ids) != self.ids
    }
}
