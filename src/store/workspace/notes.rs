//! Keeping what a teacher enters about a child.

use super::Workspace;
use crate::{
    objectives::Objective,
    store::{Go, Id, Note, Says, Standing, Who},
};

impl Workspace {
    /// The same in every window, so that a correction replaces what it corrects. One that has been
    /// erased is not used again.
    pub fn id_for_note(&self, about: &str) -> Id {
        let mut id = Id::of(about);
        while self.erased.has(id) {
            id = Id::of(&format!("after {id}"));
        }
        id
    }

    pub fn is_erased(&self, go: &Go) -> bool {
        self.erased.has_any(go.ids())
    }

    /// Another window may have erased their pupil meanwhile.
    pub fn record(&mut self, goes: Vec<Go>) {
        for go in goes.into_iter().filter(|go| !self.erased.has_any(go.ids())) {
            self.evidence.add(go);
        }
    }

    /// `None` goes back to the rule.
    pub fn overrule(&mut self, who: Who, objective: &Objective, standing: Option<Standing>) {
        let id = self.id_for_note(&format!("standing {} {}", who.id(), objective.id));
        let note = Some(Note::after(self.evidence.find(id), Says::Standing(standing)));
        self.record(vec![Go { objective: Some(objective.id.into()), note, ..Go::empty(id, who) }]);
    }
}
