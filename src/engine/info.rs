//! What a kind says about itself: its names, modes, settings and techniques.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Edition, Layout, Recipe, RetiredChoices};
use crate::{
    curriculum::{Focus, Skill, Topic, YEARS},
    reason::Technique,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Standard,
    Challenge,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Standard, Self::Challenge];

    /// The level of a puzzle that needs this many hard steps.
    pub fn of_hard_steps(count: usize) -> Self {
        Self::ALL[count.min(2)]
    }

    /// The one of three things that belongs to this level.
    pub fn of<T>(self, [easy, standard, challenge]: [T; 3]) -> T {
        match self {
            Self::Easy => easy,
            Self::Standard => standard,
            Self::Challenge => challenge,
        }
    }

    pub fn id(self) -> &'static str {
        self.of(["easy", "standard", "challenge"])
    }

    pub fn name(self) -> &'static str {
        self.of(["Easy", "Standard", "Challenge"])
    }
}

/// A shelf in the picker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Calculate,
    Numbers,
    ShapeAndData,
    Logic,
    /// Things to do that are not puzzles with levels. The command line leaves them out of `kinds`.
    Activities,
}

impl Category {
    pub const ALL: [Self; 5] =
        [Self::Calculate, Self::Numbers, Self::ShapeAndData, Self::Logic, Self::Activities];

    pub fn name(self) -> &'static str {
        match self {
            Self::Calculate => "Calculate",
            Self::Numbers => "Tables, factors and fractions",
            Self::ShapeAndData => "Shape and data",
            Self::Logic => "Logic",
            Self::Activities => "Pyramid activities",
        }
    }
}

pub struct KindInfo {
    pub id: &'static str,
    pub name: &'static str,
    /// Stands for the kind in codes, so it never changes. Below 64.
    pub number: u8,
    pub category: Category,
    /// Codes count modes from the first, so a new one goes last. At most 16.
    pub modes: &'static [Mode],
    /// Each may depend on those before it. Codes hold them in this order, so a new one goes last.
    pub settings: &'static [Setting],
    pub techniques: &'static [&'static Technique],
    /// The blank forms in which a teacher can type a puzzle of this kind.
    pub layouts: &'static [Layout],
}

#[derive(Debug)]
pub struct Mode {
    pub id: &'static str,
    pub name: &'static str,
    /// The years that may be asked for. They are never narrowed, since released codes hold them.
    pub years: RangeInclusive<u8>,

    pub usual_year: u8,
    /// Codes from [`crate::curriculum::TOPICS`]. The mode practises each in that topic's own year.
    pub topics: &'static [&'static str],
    /// Those that it can honestly keep.
    skills: &'static [Skill],
    /// Whether it can be narrowed to this, in one of that focus's years.
    takes: fn(Focus, u8) -> bool,
    pub since: Edition,
}

impl Mode {
    pub const fn new(id: &'static str, name: &'static str) -> Self {
        Self {
            id,
            name,
            years: YEARS,
            skills: &[],
            takes: |_, _| false,
            usual_year: 4,
            topics: &[],
            since: Edition::Zero,
        }
    }

    pub const fn years(self, years: RangeInclusive<u8>, usual_year: u8) -> Self {
        Self { years, usual_year, ..self }
    }

    pub const fn topics(self, topics: &'static [&'static str]) -> Self {
        Self { topics, ..self }
    }

    pub const fn skills(self, skills: &'static [Skill]) -> Self {
        Self { skills, ..self }
    }

    pub const fn focusing(self, takes: fn(Focus, u8) -> bool) -> Self {
        Self { takes, ..self }
    }

    pub const fn since(self, since: Edition) -> Self {
        Self { since, ..self }
    }

    pub fn takes(&self, focus: Focus, year: u8) -> bool {
        self.years.contains(&year) && focus.years().contains(&year) && (self.takes)(focus, year)
    }

    /// Those that it takes in any year.
    pub fn focuses(&self) -> impl Iterator<Item = Focus> {
        Focus::ALL
            .iter()
            .copied()
            .filter(|&focus| focus.years().any(|year| self.takes(focus, year)))
    }

    pub fn keeps(&self, skill: Skill) -> bool {
        self.skills.contains(&skill) || skill == Skill::Focus && self.focuses().next().is_some()
    }

    pub fn kept_skills(&self) -> impl Iterator<Item = Skill> {
        Skill::ALL.into_iter().filter(|&skill| self.keeps(skill))
    }

    pub fn topics_in(&self, year: u8) -> impl Iterator<Item = &'static Topic> {
        let suits = self.years.contains(&year);
        let topics = self.topics.iter().filter_map(|code| Topic::find(code));
        topics.filter(move |topic| suits && topic.year.is_none_or(|own| own == year))
    }
}

/// A whole number that a teacher may choose.
pub struct Setting {
    /// As in `--set KEY=VALUE`.
    pub key: &'static str,
    pub name: &'static str,
    /// `None` where the setting does not apply; its value is then 0.
    pub choices: fn(&Recipe) -> Option<Choices>,
    /// In earlier editions its value is 0, which must mean what they made.
    pub since: Edition,
    /// The oldest first.
    retired: &'static [RetiredChoices],
}

impl Setting {
    pub(super) const SIZE: &str = "size";

    pub const fn new(
        key: &'static str,
        name: &'static str,
        choices: fn(&Recipe) -> Option<Choices>,
    ) -> Self {
        Self { key, name, choices, since: Edition::Zero, retired: &[] }
    }

    /// The setting that [`super::Settings::size`] holds.
    pub const fn size(name: &'static str, choices: fn(&Recipe) -> Option<Choices>) -> Self {
        Self::new(Self::SIZE, name, choices)
    }

    pub const fn since(self, since: Edition) -> Self {
        Self { since, ..self }
    }

    pub const fn replacing(self, retired: &'static [RetiredChoices]) -> Self {
        Self { retired, ..self }
    }

    /// Those of the recipe's edition. Whatever an earlier one offered may still be asked for.
    pub fn choices_for(&self, recipe: &Recipe) -> Option<Choices> {
        if recipe.edition < self.since {
            return None;
        }
        let passed = self.retired.partition_point(|retired| retired.replaced_in <= recipe.edition);
        let (earlier, later) = self.retired.split_at(passed);
        let mut choices = later.first().map_or(self.choices, |own| own.choices)(recipe)?;
        let focus_since = recipe.skills.focus.map(|_| Edition::of_skill(Skill::Focus));
        let since = focus_since.unwrap_or(recipe.mode.since);
        for retired in earlier.iter().filter(|retired| since < retired.replaced_in) {
            choices
                .formerly
                .extend((retired.choices)(recipe).into_iter().flat_map(|old| old.offered));
        }
        Some(choices)
    }
}

pub struct Choices {
    pub usual: u32,
    /// What the window offers, in rising order. Each of them must work.
    pub offered: Vec<u32>,
    /// What else the command line may ask for.
    pub allowed: Option<RangeInclusive<u32>>,
    /// What an earlier edition offered, which may still be asked for.
    pub formerly: Vec<u32>,
    /// How the window shows a value.
    pub label: fn(u32) -> String,
}

impl Choices {
    pub fn of(offered: impl IntoIterator<Item = u32>, usual: u32) -> Self {
        let mut offered: Vec<u32> = offered.into_iter().chain([usual]).collect();
        offered.sort_unstable();
        offered.dedup();
        Self {
            usual,
            offered,
            allowed: None,
            formerly: Vec::new(),
            label: |value| value.to_string(),
        }
    }

    /// The sides of a square grid, shown as "6 × 6".
    pub fn squares(offered: impl IntoIterator<Item = u32>, usual: u32) -> Self {
        Self::of(offered, usual).labelled(|size| format!("{size} × {size}"))
    }

    pub fn allowing(self, allowed: RangeInclusive<u32>) -> Self {
        Self { allowed: Some(allowed), ..self }
    }

    pub fn labelled(self, label: fn(u32) -> String) -> Self {
        Self { label, ..self }
    }

    pub fn allows(&self, value: u32) -> bool {
        self.offered.contains(&value)
            || self.formerly.contains(&value)
            || self.allowed.as_ref().is_some_and(|range| range.contains(&value))
    }
}
