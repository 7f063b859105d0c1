//! One way to practise an objective: a kind, a mode and its skills.

use crate::{
    curriculum::{Focus, Skill},
    engine::{Kind, Level, Recipe, Request},
    puzzles::{self, KINDS},
};

/// The pyramid is the heart, and the maze can ask anything, so it comes when nothing suits better.
const FIRST_KINDS: [&str; 4] = ["pyramid", "region-sums", "answer-maze", "domino-chain"];

pub struct Way {
    pub kind: &'static Kind,
    /// At any level.
    request: Request,
}

impl Way {
    pub(super) fn all_on(focus: Focus, year: u8) -> Vec<Self> {
        let mut ways = Vec::new();
        for kind in KINDS {
            for mode in kind.info.modes.iter().filter(|mode| mode.takes(focus, year)) {
                let request =
                    Request { mode: Some(mode.id.into()), year: Some(year), ..Request::default() };
                ways.push(Self { kind, request: request.aimed_at(Skill::Focus, focus.number()) });
            }
        }
        ways.sort_by_key(|way| {
            FIRST_KINDS.iter().position(|&id| id == way.kind.info.id).unwrap_or(usize::MAX)
        });
        ways
    }

    /// `KIND:MODE KEY=VALUE…`
    pub(super) fn read(text: &str, year: u8) -> Option<Self> {
        let mut words = text.split(' ');
        let (kind, mode) = words.next()?.split_once(':')?;
        let mut request =
            Request { mode: Some(mode.into()), year: Some(year), ..Request::default() };
        for word in words {
            let (key, value) = word.split_once('=')?;
            let number =
                Skill::with_key(key).map_or(value.parse().ok(), |skill| skill.parse(value).ok())?;
            request.values.insert(key.into(), number);
        }
        Some(Self { kind: puzzles::find(kind).ok()?, request })
    }

    pub fn request(&self, level: Level) -> Request {
        Request { level, ..self.request.clone() }
    }

    pub(super) fn has_mode_of(&self, recipe: &Recipe) -> bool {
        recipe.kind == self.kind && self.request.mode.as_deref() == Some(recipe.mode.id)
    }

    /// Whether the recipe is this, whatever its level and its other settings.
    pub(super) fn gives(&self, recipe: &Recipe) -> bool {
        if !self.has_mode_of(recipe) {
            return false;
        }
        let values = recipe.request().values;
        recipe.skills.chosen().eq(self.request.skills())
            && self.request.values.iter().all(|(key, value)| values.get(key) == Some(value))
    }
}
