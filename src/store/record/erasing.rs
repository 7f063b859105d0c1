//! Taking whoever is erased out of a record. Memory and files are both cleaned by this alone.

use std::sync::Arc;

use super::Record;
use crate::{
    pack::PackDraft,
    store::{Id, erasure::Erased, evidence::GoPage},
};

pub struct Parted {
    /// `None` if nothing may stay.
    pub kept: Option<Record>,
    /// Enough to put back what was taken out. `None` if nothing was.
    pub taken: Option<Record>,
}

enum Fate {
    Stays,
    Becomes(Record),
    Goes,
}

impl Record {
    pub fn parted(self, erased: &Erased) -> Parted {
        let (kept, taken) = match (self.fate(erased), self) {
            (Fate::Stays, record) => (Some(record), None),
            (Fate::Becomes(kept), Self::Goes(page)) => {
                let GoPage { id, mut goes } = Arc::unwrap_or_clone(page);
                goes.retain(|go| erased.has_any(go.ids()));
                (Some(kept), Some(Self::Goes(Arc::new(GoPage { id, goes }))))
            }
            (Fate::Becomes(kept), record) => (Some(kept), Some(record)),
            (Fate::Goes, record) => (None, Some(record)),
        };
        Parted { kept, taken }
    }

    fn fate(&self, erased: &Erased) -> Fate {
        let stays = |id| !erased.has(id);
        match self {
            Self::Class(class) if erased.has(class.id) => Fate::Goes,
            Self::Class(class)
                if erased.has_any(class.members().iter().map(|member| member.id)) =>
            {
                Fate::Becomes(Self::Class(changed(class, |class| class.retain(stays))))
            }
            Self::Printed(line) if erased.has_any(line.list.into_iter().chain([line.id])) => {
                Fate::Goes
            }
            Self::Printed(line) if erased.has_any(line.named.iter().copied()) => {
                Fate::Becomes(Self::Printed(changed(line, |line| {
                    line.named.retain(|&id| stays(id))
                })))
            }
            Self::Sheets(id, pack)
                if erased.has_any(pack.class.list.map(Id).into_iter().chain([*id])) =>
            {
                Fate::Goes
            }
            Self::Sheets(id, pack)
                if pack.class.pupils.iter().any(|pupil| erased.has_pupil(pupil)) =>
            {
                let mut pack = crate::store::SavedPack::clone(pack);
                let has_changed = pack.blank_out(|pupil| erased.has_pupil(pupil));
                if has_changed {
                    Fate::Becomes(Self::Sheets(*id, Arc::new(pack)))
                } else {
                    Fate::Stays
                }
            }
            Self::Work(work) if erased.has_any(work.who.ids()) => Fate::Goes,
            Self::Work(work) if erased.has_any(work.goes()) => {
                Fate::Becomes(Self::Work(changed(work, |work| work.retain_goes(stays))))
            }
            Self::Goes(page) if page.goes.iter().all(|go| erased.has_any(go.ids())) => Fate::Goes,
            Self::Goes(page) if page.goes.iter().any(|go| erased.has_any(go.ids())) => {
                Fate::Becomes(Self::Goes(changed(page, |page| {
                    page.goes.retain(|go| !erased.has_any(go.ids()))
                })))
            }
            Self::Pack(draft) => match draft_without(draft, erased) {
                Some(draft) => Fate::Becomes(Self::Pack(Arc::new(draft))),
                None => Fate::Stays,
            },
            _ => Fate::Stays,
        }
    }

    /// The names of the erased pupils in it.
    pub fn erased_names(&self, erased: &Erased) -> Vec<String> {
        let (class, pupils) = match self {
            Self::Class(class) => (Some(class.id), class.pupils()),
            Self::Sheets(_, pack) => (pack.class.list.map(Id), pack.class.pupils.clone()),
            _ => return Vec::new(),
        };
        let gone =
            pupils.into_iter().filter(|pupil| erased.has_any(class) || erased.has_pupil(pupil));
        gone.map(|pupil| pupil.name).filter(|name| !name.trim().is_empty()).collect()
    }
}

/// `None` if it holds nobody who is erased.
pub fn draft_without(draft: &PackDraft, erased: &Erased) -> Option<PackDraft> {
    let class = &draft.pack.class;
    let pack = if erased.has_any(class.list.map(Id)) {
        draft.pack.without_class()
    } else if class.pupils.iter().any(|pupil| erased.has_pupil(pupil)) {
        draft.pack.without_pupils(|pupil| erased.has_pupil(pupil))
    } else {
        return None;
    };
    Some(PackDraft { pack, ..draft.clone() })
}

fn changed<T: Clone>(shared: &Arc<T>, change: impl FnOnce(&mut T)) -> Arc<T> {
    let mut copy = T::clone(shared);
    change(&mut copy);
    Arc::new(copy)
}
