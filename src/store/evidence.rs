//! Every go that this window knows of, and the pages on which it writes its own.
//!
//! A page is a small file that one window alone adds to. So windows never write over each other's
//! goes, and saving a move writes one page however many there are.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    sync::Arc,
};

use super::{Go, Id, erasure::Erased};

const GOES_ON_A_PAGE: usize = 50;

#[derive(Clone)]
pub struct GoPage {
    pub id: Id,
    pub goes: Vec<Go>,
}

#[derive(Default)]
pub struct Evidence {
    /// Boxed, since the tree's nodes are often half empty.
    goes: BTreeMap<Id, Box<Go>>,
    own_pages: Vec<Arc<GoPage>>,
    revision: u64,
}

impl Evidence {
    pub fn all(&self) -> impl Iterator<Item = &Go> {
        self.goes.values().map(Box::as_ref)
    }

    pub fn find(&self, id: Id) -> Option<&Go> {
        self.goes.get(&id).map(Box::as_ref)
    }

    /// Those at a puzzle, the oldest first.
    pub fn in_order(&self, is_wanted: impl Fn(&Go) -> bool) -> Vec<&Go> {
        let mut goes = Vec::from_iter(self.all().filter(|go| go.is_at_a_puzzle() && is_wanted(go)));
        goes.sort_by_key(|go| {
            (go.when, go.note.is_some().then_some(&go.who), go.place_on_its_sheet())
        });
        goes
    }

    /// Changes whenever the goes do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn own_pages(&self) -> &[Arc<GoPage>] {
        &self.own_pages
    }

    /// Takes in a go that is on the desk already. False if it told nothing new.
    pub(super) fn learn(&mut self, go: Go) -> bool {
        let is_news = match self.goes.entry(go.id) {
            Entry::Vacant(place) => {
                place.insert(go.into());
                true
            }
            Entry::Occupied(mut known) => {
                let before = known.get().clone();
                known.get_mut().join(go);
                *known.get() != before
            }
        };
        self.revision += u64::from(is_news);
        is_news
    }

    /// As [`Self::learn`], and whatever is new is written.
    pub fn add(&mut self, go: Go) {
        let id = go.id;
        if self.learn(go) {
            self.write(id);
        }
    }

    /// As [`Self::add`], for a go that may be known here and yet be on no page.
    pub(super) fn add_again(&mut self, go: Go) {
        let id = go.id;
        self.learn(go);
        self.write(id);
    }

    fn write(&mut self, id: Id) {
        let Some(go) = self.find(id).cloned() else { return };
        let place_on = |page: &GoPage| page.goes.iter().rposition(|kept| kept.id == id);
        let has_room =
            |page: &Arc<GoPage>| page.goes.len() < GOES_ON_A_PAGE || place_on(page).is_some();
        if !self.own_pages.last().is_some_and(has_room) {
            self.own_pages.push(Arc::new(GoPage { id: Id::fresh(), goes: Vec::new() }));
        }
        let Some(page) = self.own_pages.last_mut().map(Arc::make_mut) else { return };
        match place_on(page) {
            Some(place) => page.goes[place] = go,
            None => page.goes.push(go),
        }
    }

    /// Returns the goes that were taken out.
    pub(super) fn erase(&mut self, erased: &Erased) -> Vec<Go> {
        let is_erased = |go: &Go| erased.has_any(go.ids());
        for page in self.own_pages.iter_mut().filter(|page| page.goes.iter().any(is_erased)) {
            Arc::make_mut(page).goes.retain(|go| !is_erased(go));
        }
        self.own_pages.retain(|page| !page.goes.is_empty());
        self.revision += 1;
        self.goes.extract_if(.., |_, go| is_erased(go)).map(|(_, go)| *go).collect()
    }
}
