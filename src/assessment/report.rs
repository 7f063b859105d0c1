//! What a parent or the head is told: what is secure, what changed this term, and what is next.

use jiff::civil::{Date, date};

use super::{
    ClassMap, Gathering, MapRow, Trouble,
    plan::{Group, Learner},
};
use crate::{
    objectives::Objective,
    store::{Id, Standing, Who, Workspace},
};

pub struct Report {
    pub class: String,
    pub date: Date,
    pub term_began: Date,
    /// For the whole class, in teaching order. Empty in a report on one child.
    pub objectives: Vec<Tally>,
    /// What groups of children need, with no names. Also empty for one child.
    pub gatherings: Vec<String>,
    pub children: Vec<ChildReport>,
}

pub struct Tally {
    pub objective: &'static Objective,
    /// For each of [`Standing::ALL`].
    pub children: [usize; 4],
    pub secure_before_term: usize,
}

pub struct ChildReport {
    pub name: String,
    /// In teaching order.
    pub secure: Vec<&'static Objective>,
    /// With how it stood when the term began, and how it stands now.
    pub changed: Vec<(&'static Objective, [Standing; 2])>,
    pub troubles: Vec<Trouble>,
    /// `None` if none of their work is known.
    pub next: Option<Group>,
}

impl Report {
    /// On one child, or else on all.
    pub fn of(workspace: &Workspace, class: Option<Id>, only: Option<&Who>, today: Date) -> Self {
        let term_began = start_of_term(today);
        let now = ClassMap::of(workspace, class);
        let then = ClassMap::before(workspace, class, term_began.into());
        let aim = now.class_objective();
        let rows = now.pupils().zip(then.pupils());
        let wanted = rows.filter(|(row, _)| only.is_none_or(|who| row.who == *who));
        let tally = |objective: &'static Objective| {
            let count = |map: &ClassMap, standing| {
                map.pupils().filter(|row| row.standing(objective) == standing).count()
            };
            Tally {
                objective,
                children: Standing::ALL.map(|standing| count(&now, standing)),
                secure_before_term: count(&then, Standing::Secure),
            }
        };
        let mut objectives = if only.is_none() { now.objectives.clone() } else { Vec::new() };
        objectives.sort_by_key(|objective| objective.rank());
        Self {
            class: workspace.class_label(class),
            date: today,
            term_began,
            objectives: objectives.into_iter().map(tally).collect(),
            gatherings: now
                .gatherings()
                .iter()
                .filter(|_| only.is_none())
                .map(Gathering::title)
                .collect(),
            children: wanted.map(|(now, then)| ChildReport::of(now, then, aim)).collect(),
        }
    }
}

impl ChildReport {
    fn of(now: &MapRow, then: &MapRow, aim: Option<&'static Objective>) -> Self {
        let mut objectives = Vec::from_iter(now.cells.iter().map(|cell| cell.objective));
        objectives.sort_by_key(|objective| objective.rank());
        let both = objectives.iter().map(|&step| (step, [then.standing(step), now.standing(step)]));
        Self {
            name: now.name.clone(),
            changed: both.filter(|(_, [then, now])| then != now).collect(),
            secure: objectives
                .into_iter()
                .filter(|objective| now.standing(objective) == Standing::Secure)
                .collect(),
            troubles: now.troubles(),
            next: aim
                .filter(|_| !now.cells.is_empty())
                .map(|aim| Learner::of(now, aim).next(aim).0),
        }
    }
}

/// Schools' own dates differ, but each of these falls in or near a holiday.
fn start_of_term(today: Date) -> Date {
    let month = [9, 4, 1].into_iter().find(|&month| month <= today.month()).unwrap_or(1);
    date(today.year(), month, 1)
}
