//! A named class. Every detail carries the time of its last change, so any two copies can be joined.

use serde::{Deserialize, Serialize};

use super::{Id, id::stamp_after};
use crate::pack::{Class, Pupil, PupilGroup};

/// The stamp of what is known only from a pack, which anything else overrules.
pub const FROM_A_PACK: u64 = 0;
/// The stamp of what format 2 held, which any later edit overrules.
pub const MIGRATED: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassList {
    pub id: Id,
    pub name: Stamped<String>,
    members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub id: Id,
    /// The list is in this order.
    rank: u32,
    pub name: Stamped<String>,
    pub group: Stamped<Option<PupilGroup>>,
    pub year: Stamped<Option<u8>>,
}

/// A value, and when it was set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamped<T>(T, u64);

impl<T: Clone + PartialEq> Stamped<T> {
    pub fn get(&self) -> &T {
        &self.0
    }

    pub fn set(&mut self, value: T) {
        if value != self.0 {
            *self = Self(value, stamp_after(self.1));
        }
    }

    fn join(&mut self, other: &Self) {
        if other.1 >= self.1 {
            self.clone_from(other);
        }
    }
}

/// The id of a pupil from before there were ids, which comes out the same on every computer.
/// `earlier` counts those of the same name who stand before them.
pub fn id_by_name(class: Id, name: &str, earlier: usize) -> Id {
    Id::of(&format!("pupil {class} {earlier} {name}"))
}

/// How many before this place have the same name.
pub fn namesakes_before(pupils: &[Pupil], place: usize) -> usize {
    pupils[..place].iter().filter(|other| other.name == pupils[place].name).count()
}

impl ClassList {
    pub fn new(name: String) -> Self {
        Self { id: Id::fresh(), name: Stamped(name, stamp_after(MIGRATED)), members: Vec::new() }
    }

    /// A pupil with no id is given one by name.
    pub fn of(id: Id, name: &str, pupils: &[Pupil], stamp: u64) -> Self {
        let member = |(place, pupil): (usize, &Pupil)| {
            let by_name = || id_by_name(id, &pupil.name, namesakes_before(pupils, place));
            Member::new(pupil.id.map_or_else(by_name, Id), place as u32, pupil.clone(), stamp)
        };
        let members = pupils.iter().enumerate().map(member).collect();
        Self { id, name: Stamped(name.trim().into(), stamp), members }
    }

    /// Whatever lines of a damaged file can still be read, under the id that it always had.
    pub fn salvaged(id: Id, text: &str) -> Self {
        let lines = || text.lines().map(|line| line.trim().trim_end_matches(','));
        let name = lines().find_map(|line| ron::from_str(line.strip_prefix("name: ")?).ok());
        let members = lines().filter_map(|line| ron::from_str(line).ok()).collect();
        Self { id, name: name.unwrap_or(Stamped(String::new(), FROM_A_PACK)), members }
    }

    pub fn label(&self) -> String {
        match (self.name.0.trim(), self.members.first()) {
            ("", Some(first)) if !first.name.0.is_empty() => format!("{}'s class", first.name.0),
            ("", _) => "New class".into(),
            (name, _) => name.into(),
        }
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn member_mut(&mut self, id: Id) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn pupils(&self) -> Vec<Pupil> {
        self.members.iter().map(Member::pupil).collect()
    }

    /// What a pupil is called on the screen.
    pub fn name_of(&self, id: Id) -> Option<String> {
        let place = self.members.iter().position(|member| member.id == id)?;
        Some(Pupil::told_apart(&self.pupils(), place))
    }

    pub fn add(&mut self, pupil: Pupil) {
        let rank = self.members.last().map_or(0, |last| last.rank.saturating_add(1));
        self.members.push(Member::new(Id::fresh(), rank, pupil, stamp_after(MIGRATED)));
    }

    /// Those of these who are not in it yet, whatever the letter case. A second Amy is new.
    pub fn newcomers(&self, pupils: &[Pupil]) -> Vec<Pupil> {
        let plain = |name: &str| name.trim().to_lowercase();
        let mut unmatched = Vec::from_iter(self.members.iter().map(|member| plain(&member.name.0)));
        let is_new = |pupil: &&Pupil| {
            let place = unmatched.iter().position(|name| *name == plain(&pupil.name));
            place.map(|place| unmatched.swap_remove(place)).is_none()
        };
        pupils.iter().filter(is_new).cloned().collect()
    }

    pub fn retain(&mut self, stays: impl Fn(Id) -> bool) {
        self.members.retain(|member| stays(member.id));
    }

    /// Everyone who is in either, with the later of each detail.
    pub fn join(&mut self, other: &Self) {
        self.name.join(&other.name);
        for theirs in &other.members {
            match self.member_mut(theirs.id) {
                Some(ours) => {
                    ours.rank = ours.rank.min(theirs.rank);
                    ours.name.join(&theirs.name);
                    ours.group.join(&theirs.group);
                    ours.year.join(&theirs.year);
                }
                None => self.members.push(theirs.clone()),
            }
        }
        self.members.sort_by_key(|member| (member.rank, member.id));
    }

    /// These pupils in place of a pack's, which are dealt to as those were.
    pub fn in_place_of(&self, class: &Class) -> Class {
        let mut pupils = self.pupils();
        // A plan is for just the children that it names.
        if class.is_planned() && class.list == Some(self.id.0) {
            for pupil in &mut pupils {
                let planned = class.pupils.iter().find(|planned| planned.id == pupil.id);
                pupil.assignment = planned.and_then(|planned| planned.assignment.clone());
            }
            pupils.retain(|pupil| pupil.assignment.is_some());
        }
        Class {
            grouped: pupils.iter().any(|pupil| pupil.group.unwrap_or_default() != PupilGroup::Core),
            pupils,
            list: Some(self.id.0),
            list_name: self.name.0.trim().into(),
            ..class.clone()
        }
    }

    /// Changes whenever anything does that a pack takes from it.
    pub fn fingerprint(&self) -> u64 {
        Id::of(&format!("{:?}", self.in_place_of(&Class::default()))).0
    }
}

impl Member {
    fn new(id: Id, rank: u32, Pupil { name, group, year, .. }: Pupil, stamp: u64) -> Self {
        Self {
            id,
            rank,
            name: Stamped(name, stamp),
            group: Stamped(group, stamp),
            year: Stamped(year, stamp),
        }
    }

    pub fn pupil(&self) -> Pupil {
        Pupil {
            name: self.name.0.clone(),
            group: self.group.0,
            year: self.year.0,
            id: Some(self.id.0),
            assignment: None,
        }
    }
}
