//! A line in the list of packs that were printed or saved. The pack itself is read when it is wanted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Id;
use crate::{
    engine::Game,
    pack::{Class, Pack, Ticket},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrintedPack {
    pub id: Id,
    /// By the computer's own clock.
    pub when: jiff::civil::DateTime,
    pub title: String,
    #[serde(default)]
    pub objective: String,
    pub class: String,
    pub puzzles: usize,
    pub pupils: usize,
    /// The named class that it was for.
    #[serde(default)]
    pub list: Option<Id>,
    /// The pupils whom the pack names, so that erasing one need not open every pack.
    #[serde(default)]
    pub named: Vec<Id>,
    /// The id in each sheet's link, and whose sheet it is. Each printing adds its own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tickets: BTreeMap<Ticket, Id>,
}

impl PrintedPack {
    /// The same puzzles for the same pupils get the same id.
    pub fn of(pack: &Pack) -> Self {
        let puzzles =
            Vec::from_iter(pack.different_sheets().into_iter().flatten().map(Game::fingerprint));
        let what = format!("{} {} {:?} {puzzles:?}", pack.title(), pack.print.class, pack.class);
        let line = Self {
            id: Id::of(&what),
            when: jiff::Zoned::now().datetime(),
            title: pack.title().to_owned(),
            objective: if pack.class.is_planned() {
                format!("each child's own, from “{}”", pack.objective())
            } else {
                pack.objective()
            },
            class: pack.print.class.trim().to_owned(),
            puzzles: pack.games.len(),
            pupils: pack.class.pupils.len(),
            list: None,
            named: Vec::new(),
            tickets: pack.tickets.iter().map(|(&pupil, &ticket)| (ticket, Id(pupil))).collect(),
        };
        line.printed_for(&pack.class)
    }

    pub fn tickets_by_pupil(&self) -> BTreeMap<u64, Ticket> {
        self.tickets.iter().map(|(&ticket, pupil)| (pupil.0, ticket)).collect()
    }

    /// Its title, and what it is on.
    pub fn subject(&self) -> String {
        if self.objective.is_empty() {
            self.title.clone()
        } else {
            format!("{}: {}", self.title, self.objective)
        }
    }

    pub fn printed_for(self, class: &Class) -> Self {
        let named = class.pupils.iter().filter_map(|pupil| pupil.id.map(Id)).collect();
        Self { list: class.list.map(Id), named, ..self }
    }
}
