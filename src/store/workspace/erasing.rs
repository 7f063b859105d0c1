//! Erasing, and putting back. What is erased leaves the desk's files at once, and waits in memory
//! until the window closes.

use std::{collections::BTreeSet, sync::Arc};

use super::Workspace;
use crate::store::{
    Id, Player, Record, Who,
    class_list::id_by_name,
    erasure::Erasure,
    evidence::GoPage,
    record::{Parted, draft_without},
};

/// What a teacher can erase.
#[derive(Clone, Debug, PartialEq)]
pub enum Doomed {
    /// With its pupils, its goes and its printed packs.
    Class(Id),
    /// With their goes.
    Person(Who),
    /// The goes of a class.
    Results(Option<Id>),
    Printed(Id),
}

#[derive(Default)]
pub(super) struct Bin {
    records: Vec<Record>,
    names: BTreeSet<String>,
    /// This window's own erasures, the latest last.
    undos: Vec<Undo>,
}

struct Undo {
    called: String,
    act: Id,
    class_at_the_board: Option<Id>,
}

impl Bin {
    pub(super) fn names(&self) -> Vec<String> {
        self.names.iter().cloned().collect()
    }
}

impl Workspace {
    /// "4B", or "the results of 4B".
    pub fn called(&self, doomed: &Doomed) -> String {
        match doomed {
            Doomed::Class(id) => self.class_label(Some(*id)),
            Doomed::Person(who) => self.name_of(who),
            Doomed::Results(None) => "the results with no class".into(),
            Doomed::Results(class) => format!("the results of {}", self.class_label(*class)),
            Doomed::Printed(id) => {
                format!(
                    "the pack “{}”",
                    self.find_printed(*id).map_or("", |printed| &printed.title)
                )
            }
        }
    }

    pub fn erase(&mut self, doomed: &Doomed) {
        let ids = self.ids_of(doomed);
        let act = Id::fresh();
        self.bin.undos.push(Undo {
            called: self.called(doomed),
            act,
            class_at_the_board: self.preferences.class,
        });
        self.absorb(Record::Erasure(Arc::new(Erasure::of(act, ids))));
        if let Doomed::Person(Who { player: Player::Named(name), .. }) = doomed {
            self.bin.names.insert(name.to_string());
        }
    }

    fn ids_of(&self, doomed: &Doomed) -> BTreeSet<Id> {
        let goes = |is_doomed: &dyn Fn(&Who) -> bool| {
            BTreeSet::from_iter(self.evidence.all().filter(|go| is_doomed(&go.who)).map(|go| go.id))
        };
        match doomed {
            Doomed::Printed(id) => [*id].into(),
            Doomed::Results(class) => goes(&|who| who.class == *class),
            Doomed::Class(id) => {
                let members =
                    self.find_class(Some(*id)).into_iter().flat_map(|class| class.members());
                members.map(|member| member.id).chain([*id]).collect()
            }
            Doomed::Person(who @ Who { class, player }) => {
                let members = self.find_class(*class).map_or(&[][..], |class| class.members());
                let bearers =
                    |name: &str| members.iter().filter(|member| member.name.get() == name).count();
                match player {
                    Player::Pupil(id) => {
                        // Old results that two pupils' name held go with the last of the two.
                        let name = members
                            .iter()
                            .find(|member| member.id == *id)
                            .map(|member| member.name.get());
                        let name = name.filter(|name| bearers(name) == 1);
                        let named = name.map(|name| Who {
                            class: *class,
                            player: Player::Named(name.as_str().into()),
                        });
                        goes(&|other| Some(other) == named.as_ref())
                            .into_iter()
                            .chain([*id])
                            .collect()
                    }
                    Player::Named(name) => {
                        // Packs of format 2 may still name someone who has left the class.
                        let in_packs = class.map(|class| id_by_name(class, name, 0));
                        let has_left = |id: &Id| members.iter().all(|member| member.id != *id);
                        goes(&|other| other == who)
                            .into_iter()
                            .chain(in_packs.filter(has_left))
                            .collect()
                    }
                    Player::Board => goes(&|other| other == who),
                }
            }
        }
    }

    /// What [`Self::undo_erasing`] would put back.
    pub fn last_erased(&self) -> Option<&str> {
        Some(&self.bin.undos.last()?.called)
    }

    pub fn undo_erasing(&mut self) {
        let Some(Undo { act, class_at_the_board, .. }) = self.bin.undos.pop() else { return };
        let was_erased = class_at_the_board.filter(|&class| self.erased.has(class));
        if self.erased.undo(act) {
            self.obey_the_erasures();
        }
        self.preferences.class =
            self.preferences.class.or(was_erased.filter(|&class| !self.erased.has(class)));
    }

    pub fn restore(&mut self, ids: &BTreeSet<Id>) {
        if self.erased.restore(ids) {
            self.obey_the_erasures();
        }
    }

    /// What of a record may be taken in. The rest goes into the bin.
    pub(super) fn without_the_erased(&mut self, record: Record) -> Option<Record> {
        let Parted { kept, taken } = record.parted(&self.erased);
        if let Some(taken) = taken {
            self.bin.names.extend(taken.erased_names(&self.erased));
            self.bin.records.push(taken);
        }
        kept
    }

    /// Takes out all that is erased, and puts back all that no longer is.
    pub(super) fn obey_the_erasures(&mut self) {
        self.bin.names.clear();
        let goes = self.evidence.erase(&self.erased);
        let mut held = Vec::from_iter(self.classes.drain(..).map(Record::Class));
        held.extend(self.printed.drain(..).map(Record::Printed));
        held.extend(
            std::mem::take(&mut self.sheets).into_iter().map(|(id, pack)| Record::Sheets(id, pack)),
        );
        held.extend(std::mem::take(&mut self.work).into_values().map(Record::Work));
        held.extend(
            (!goes.is_empty()).then(|| Record::Goes(Arc::new(GoPage { id: Id::fresh(), goes }))),
        );
        held.append(&mut self.bin.records);
        self.without_the_erased(Record::Pack(self.pack.draft().clone()));
        self.pack.amend_all(|draft| draft_without(draft, &self.erased));
        for record in held {
            match record {
                Record::Pack(_) => self.put_back_pack(record),
                record => self.take_in(record),
            }
        }
        self.preferences.class.take_if(|class| self.erased.has(*class));
        self.turn.take_if(|turn| self.erased.has_any(turn.who.ids()));
    }

    /// Pupils get their own sheets back, unless the pack has moved on.
    fn put_back_pack(&mut self, record: Record) {
        let Some(Record::Pack(earlier)) = self.without_the_erased(record) else { return };
        let then = &earlier.pack;
        let now = self.pack.pack();
        let has_same_puzzles = then.games.len() == now.games.len()
            && then.games.iter().zip(&now.games).all(|(one, other)| one.is_copy_of(other));
        let is_for_fewer = now.class.list.is_none_or(|list| then.class.list == Some(list))
            && now.class.pupils.len() < then.class.pupils.len();
        if has_same_puzzles && is_for_fewer {
            self.pack.adopt(earlier);
        }
    }
}
