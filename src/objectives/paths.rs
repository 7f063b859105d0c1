//! What comes before and after each objective, and what stands in for one in an earlier year.

use std::{cmp::Reverse, collections::HashMap, sync::LazyLock};

use super::{OBJECTIVES, Objective};
use crate::{
    curriculum::Strand,
    engine::{Recipe, Request},
    puzzles::KINDS,
};

static RANKS: LazyLock<HashMap<&str, usize>> =
    LazyLock::new(|| OBJECTIVES.iter().map(|objective| objective.id).zip(0..).collect());

impl Objective {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        OBJECTIVES.get(*RANKS.get(id)?)
    }

    /// Its place in teaching order.
    pub fn rank(&self) -> usize {
        RANKS[self.id]
    }

    pub fn before(&self) -> impl Iterator<Item = &'static Self> {
        self.after.iter().filter_map(|id| Self::with_id(id))
    }

    pub fn next(&self) -> impl Iterator<Item = &'static Self> {
        OBJECTIVES.iter().filter(|other| other.after.contains(&self.id))
    }

    pub fn leads_to(&self, later: &'static Self) -> bool {
        later.with_all_before().contains(&self)
    }

    /// Itself, or else the last step on the way to it that is within this year.
    pub fn on_the_way(&'static self, year: u8) -> &'static Self {
        let is_within = |step: &&Self| step.year <= year;
        let steps = self.with_all_before().into_iter().filter(is_within);
        let last_of =
            |strand| OBJECTIVES.iter().filter(is_within).rfind(|step| step.strand == strand);
        steps
            .min_by_key(|step| (Reverse(step.year), step.strand != self.strand))
            .or_else(|| last_of(self.strand))
            .or_else(|| last_of(Strand::AddSubtract))
            .unwrap_or(&OBJECTIVES[0])
    }

    /// The nearest first.
    fn with_all_before(&'static self) -> Vec<&'static Self> {
        let mut steps = vec![self];
        let mut looked_at = 0;
        while let Some(&step) = steps.get(looked_at) {
            let new = Vec::from_iter(step.before().filter(|earlier| !steps.contains(earlier)));
            steps.extend(new);
            looked_at += 1;
        }
        steps
    }
}

/// What a child of this year gets in place of a recipe that the year cannot have.
pub fn stand_in(recipe: &Recipe, year: u8) -> Recipe {
    let has_the_mode =
        |objective: &&Objective| objective.ways.iter().any(|way| way.has_mode_of(recipe));
    let like = OBJECTIVES.iter().filter(has_the_mode);
    let own =
        Objective::of(recipe).or(like.min_by_key(|objective| objective.year.abs_diff(recipe.year)));
    let ways = own.map_or(&[][..], |objective| &objective.on_the_way(year).ways);
    if let Some(way) = ways.iter().min_by_key(|way| way.kind != recipe.kind) {
        return Recipe::nearest(way.kind, &way.request(recipe.level));
    }
    // It is no objective's, so any mode on its strand will do, and one of its own kind is best.
    let strand = recipe.mode.topics_in(recipe.year).next().map(|topic| topic.strand);
    let modes = KINDS.iter().flat_map(|kind| kind.info.modes.iter().map(move |mode| (kind, mode)));
    let (kind, mode) = modes
        .filter(|(kind, mode)| mode.years.contains(&year) && !kind.is_activity())
        .min_by_key(|(kind, mode)| {
            let first = mode.topics_in(year).next().map(|topic| topic.strand);
            (first != strand, *kind != recipe.kind)
        })
        .unwrap_or((recipe.kind, recipe.mode));
    let mode = Some(mode.id.into());
    let year = Some(year);
    Recipe::nearest(kind, &Request { mode, year, level: recipe.level, ..Request::default() })
}
