//! The named classes, and how packs are tied to them.

use std::{collections::BTreeSet, sync::Arc};

use super::Workspace;
use crate::{
    pack::{Change, Class, Pack, PackDraft, Pupil},
    store::{
        ClassList, Id, Player, Record, Shelf, Storage, Who,
        class_list::{FROM_A_PACK, id_by_name, namesakes_before},
    },
};

impl Workspace {
    pub fn find_class(&self, id: Option<Id>) -> Option<&ClassList> {
        self.classes.iter().map(Arc::as_ref).find(|class| Some(class.id) == id)
    }

    /// Takes a new class, or the edits that were made to a copy of one.
    pub fn keep_class(&mut self, class: ClassList) {
        self.absorb(Record::Class(Arc::new(class)));
    }

    /// The class that holds more than half of these names, if one does.
    pub fn class_much_like(&self, pupils: &[Pupil]) -> Option<&ClassList> {
        let strangers = |class: &&ClassList| class.newcomers(pupils).len();
        let likest = self.classes.iter().map(Arc::as_ref).min_by_key(strangers);
        likest.filter(|class| 2 * strangers(class) < pupils.len())
    }

    pub fn class_label(&self, id: Option<Id>) -> String {
        match (self.find_class(id), id) {
            (Some(class), _) => class.label(),
            (None, Some(_)) => "A class that was lost".into(),
            (None, None) => "No class".into(),
        }
    }

    pub fn name_of(&self, who: &Who) -> String {
        match &who.player {
            Player::Board => "At the board".into(),
            Player::Named(name) => name.to_string(),
            Player::Pupil(id) => {
                let name = self.find_class(who.class).and_then(|class| class.name_of(*id));
                name.unwrap_or_else(|| "A pupil whose name was lost".into())
            }
        }
    }

    /// Gives ids to a pack's class and pupils where they have none, or none that this desk knows.
    /// Numbered copies need none.
    pub fn identify(&self, class: &mut Class) {
        let is_known = |id: &Id| self.find_class(Some(*id)).is_some() || self.erased.has(*id);
        let known = class.list.map(Id).filter(is_known);
        if known.is_none() && class.pupils.iter().all(|pupil| pupil.name.is_empty()) {
            return;
        }
        let names =
            |pupils: &[Pupil]| Vec::from_iter(pupils.iter().map(|pupil| pupil.name.clone()));
        let twin = self.classes.iter().find(|kept| names(&kept.pupils()) == names(&class.pupils));
        let list = known.or(twin.map(|twin| twin.id)).or(class.list.map(Id));
        let list = list.unwrap_or_else(|| Id::of(&format!("class {:?}", names(&class.pupils))));
        let keeps_its_ids = class.list == Some(list.0);
        for place in 0..class.pupils.len() {
            let Pupil { name, id, .. } = &class.pupils[place];
            let by_name = || self.id_for_name(list, name, namesakes_before(&class.pupils, place)).0;
            class.pupils[place].id = Some(id.filter(|_| keeps_its_ids).unwrap_or_else(by_name));
        }
        class.list = Some(list.0);
        if let Some(kept) = self.find_class(Some(list)).filter(|_| class.list_name.is_empty()) {
            class.list_name = kept.name.get().trim().into();
        }
    }

    /// Who an old file means by a name, though they may have been renamed or erased since.
    pub(in crate::store) fn id_for_name(&self, class: Id, name: &str, earlier: usize) -> Id {
        let migrated = id_by_name(class, name, earlier);
        let members = self.find_class(Some(class)).map_or(&[][..], ClassList::members);
        if self.erased.has(migrated) || members.iter().any(|member| member.id == migrated) {
            return migrated;
        }
        let namesake = members.iter().filter(|member| member.name.get() == name).nth(earlier);
        namesake.map_or(migrated, |member| member.id)
    }

    /// Pupils whom a damaged class file has lost come back from the packs that name them.
    pub(in crate::store) fn mend_class(&mut self, id: Id, shelf: &dyn Shelf) {
        let lines = self.printed.iter().filter(|line| line.list == Some(id));
        let read = |id| {
            self.held_sheets(id).or_else(|| Storage::read_sheets(shelf, id).ok().map(Arc::new))
        };
        if let Some(latest) = lines.rev().find_map(|line| read(line.id)) {
            self.mend_class_from(&latest.class, &latest.print.class);
        }
        let in_hand = self.pack.draft().clone();
        if in_hand.pack.class.list == Some(id.0) {
            self.mend_class_from(&in_hand.pack.class, &in_hand.pack.print.class);
        }
    }

    /// Adds an identified pack's pupils to their class, making it if need be. What the class says of
    /// a pupil stands.
    fn mend_class_from(&mut self, class: &Class, heading: &str) {
        let Some(id) = class.list.map(Id) else { return };
        let name = if class.list_name.is_empty() { heading } else { &class.list_name };
        let pupils =
            Vec::from_iter(class.pupils.iter().filter(|pupil| !pupil.name.is_empty()).cloned());
        self.keep_class(ClassList::of(id, name, &pupils, FROM_A_PACK));
    }

    /// The erased class and pupils that an identified pack names.
    pub fn erased_in(&self, class: &Class) -> BTreeSet<Id> {
        let named = class.pupils.iter().filter(|pupil| !pupil.name.is_empty());
        let ids = named.filter_map(|pupil| pupil.id).chain(class.list).map(Id);
        ids.filter(|&id| self.erased.has(id)).collect()
    }

    /// Lifts the erasing of those whom an identified pack names, and lists them again.
    pub fn bring_back(&mut self, pack: &Pack) {
        let ids = self.erased_in(&pack.class);
        self.restore(&ids);
        let back = pack.without_pupils(|pupil| pupil.id.is_none_or(|id| !ids.contains(&Id(id))));
        self.mend_class_from(&back.class, &pack.print.class);
    }

    /// A pack from a file or the printed list, without anyone who is erased.
    pub fn without_erased_pupils(&self, pack: Pack) -> Pack {
        let draft = PackDraft::of(pack);
        crate::store::record::draft_without(&draft, &self.erased).unwrap_or(draft).pack
    }

    /// Identifies a pack's pupils, and lists their class if it is new to this desk.
    pub fn enrol(&mut self, pack: &mut Pack) {
        self.identify(&mut pack.class);
        if pack.class.list.is_some_and(|id| self.find_class(Some(Id(id))).is_none()) {
            self.mend_class_from(&pack.class, &pack.print.class);
            self.identify(&mut pack.class);
        }
    }

    /// Its class file may have been removed by hand.
    pub(in crate::store) fn enrol_the_pack_in_hand(&mut self) {
        self.enrol(&mut self.pack.pack().clone());
    }

    /// What would bring the pack in hand into line with its named class, if it is not.
    pub fn change_to_follow_class(&self) -> Option<Change> {
        let PackDraft { pack, opened_beside, .. } = &**self.pack.draft();
        let list = self.find_class(pack.class.list.map(Id))?;
        let class = list.in_place_of(&pack.class);
        if class == pack.class || *opened_beside == Some(list.fingerprint()) {
            return None;
        }
        let mut print = pack.print.clone();
        if class.list_name != pack.class.list_name {
            print.class.clone_from(&class.list_name);
        }
        Some(Change::For(class, print))
    }
}
