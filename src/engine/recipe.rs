//! What a teacher asks for, and the complete, checked recipe that it comes to.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Choices, Edition, Kind, Level, Mode, Modes, Setting};
use crate::{
    curriculum::{Focus, Skill, Skills},
    phrase,
    refusal::{Result, refusal, require},
};

/// Settings as they were asked for. Whatever is left out takes its usual value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    pub mode: Option<String>,
    pub level: Level,
    pub year: Option<u8>,
    /// Settings and skills, by their keys.
    pub values: BTreeMap<String, u64>,
}

#[derive(Clone)]
pub struct Recipe {
    pub kind: &'static Kind,
    pub mode: &'static Mode,
    pub level: Level,
    pub year: u8,
    /// One for each of the kind's settings.
    pub values: Vec<u32>,
    pub skills: Skills,
    /// The newest, unless the recipe was read from a code.
    pub edition: Edition,
}

impl Request {
    pub fn skills(&self) -> impl Iterator<Item = (Skill, u64)> {
        let asked = Skill::ALL
            .into_iter()
            .filter_map(|skill| Some((skill, *self.values.get(skill.key())?)));
        asked.filter(|&(_, number)| number != 0)
    }

    /// The mode's own, or the first in which it takes the focus.
    fn usual_year(&self, mode: &Mode) -> u8 {
        let focus =
            self.values.get(Skill::Focus.key()).and_then(|&number| Focus::from_number(number));
        let first = focus.and_then(|focus| focus.years().find(|&year| mode.takes(focus, year)));
        first.unwrap_or(mode.usual_year)
    }

    /// With a skill set, or with 0 taken off. The other settings go back to their usual values,
    /// which follow the skill.
    pub fn aimed_at(mut self, skill: Skill, number: u64) -> Self {
        self.values.retain(|key, _| Skill::with_key(key).is_some_and(|other| other != skill));
        if number != 0 {
            self.values.insert(skill.key().into(), number);
        }
        self
    }
}

impl Recipe {
    /// Exactly what was asked for, or a refusal that says what is allowed.
    pub fn exact(kind: &'static Kind, request: &Request) -> Result<Self> {
        Self::exact_in(Edition::NEWEST, kind, request)
    }

    pub fn exact_or_nearest(kind: &'static Kind, request: &Request) -> Self {
        Self::exact(kind, request).unwrap_or_else(|_| Self::nearest(kind, request))
    }

    /// As [`Self::exact`], by what an edition allowed.
    pub fn exact_in(edition: Edition, kind: &'static Kind, request: &Request) -> Result<Self> {
        let recipe = Self::unchecked(edition, kind, request)?;
        (kind.check)(&recipe)?;
        Ok(recipe)
    }

    /// Each setting is allowed, but they may not work together.
    pub fn unchecked(edition: Edition, kind: &'static Kind, request: &Request) -> Result<Self> {
        let info = kind.info;
        let modes = info.modes.iter().filter(|mode| mode.since <= edition);
        let mode = match &request.mode {
            None => &info.modes[0],
            Some(id) => {
                modes.clone().find(|mode| mode.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
                    let ids = phrase::or(modes.map(|mode| mode.id));
                    refusal!("{} has no mode “{id}”; choose {ids}", info.id)
                })?
            }
        };
        let year = request.year.unwrap_or_else(|| request.usual_year(mode));
        let years = phrase::or(mode.years.clone());
        require!(
            mode.years.contains(&year),
            "{} mode {} is for year {years}, not year {year}",
            info.id,
            mode.id
        );
        let mut recipe = Self { edition, ..Self::unset(kind, mode, year, request) };
        for (skill, number) in request.skills() {
            require!(Edition::of_skill(skill) <= edition, "there was no setting “{}”", skill.key());
            recipe.skills.set(skill, number)?;
        }
        recipe.check_focus()?;
        for setting in info.settings {
            let value = match (setting.choices_for(&recipe), request.values.get(setting.key)) {
                (Some(choices), Some(&asked)) => recipe.allowed(setting, &choices, asked)?,
                (choices, _) => choices.map_or(0, |choices| choices.usual),
            };
            recipe.values.push(value);
        }
        let keys = recipe.settings().map(|(setting, ..)| setting.key);
        let keys: Vec<&str> = keys.chain(mode.kept_skills().map(Skill::key)).collect();
        if let Some(key) = request.values.keys().find(|key| !keys.contains(&key.as_str())) {
            let known = phrase::and(["mode"].into_iter().chain(keys));
            return Err(refusal!(
                "{} mode {} has no setting “{key}”; it takes {known}",
                info.id,
                mode.id
            ));
        }
        Ok(recipe)
    }

    /// The closest to the request that the window offers. The window shows what it came to.
    pub fn nearest(kind: &'static Kind, request: &Request) -> Self {
        let mut modes = kind.info.modes.iter();
        let named = modes.clone().find(|mode| Some(mode.id) == request.mode.as_deref());
        let suited = modes.find(|mode| request.year.is_some_and(|year| mode.years.contains(&year)));
        let mode = named.or(suited).unwrap_or(&kind.info.modes[0]);
        let years = mode.years.clone();
        let year = request
            .year
            .unwrap_or_else(|| request.usual_year(mode))
            .clamp(*years.start(), *years.end());
        let mut recipe = Self::unset(kind, mode, year, request).with_nearest_values(request);
        // A skill is taken if it can be kept together with those before it.
        for (skill, number) in request.skills().filter(|&(skill, _)| mode.keeps(skill)) {
            let mut aimed = Self { values: Vec::new(), ..recipe };
            if aimed.skills.set(skill, number).and_then(|()| aimed.check_focus()).is_err() {
                continue;
            }
            let tries = [request, &Request::default()]
                .map(|asked| aimed.clone().with_nearest_values(asked));
            recipe = tries.into_iter().find(|aimed| (kind.check)(aimed).is_ok()).unwrap_or(recipe);
        }
        recipe
    }

    fn check_focus(&self) -> Result<()> {
        let Some(focus) = self.skills.focus else { return Ok(()) };
        if self.mode.takes(focus, self.year) {
            return self.skills.check_focus();
        }
        let years = Vec::from_iter(focus.years().filter(|&year| self.mode.takes(focus, year)));
        let advice = match years[..] {
            [] => "`brickwork kinds` lists those that it has".to_owned(),
            _ => format!("it has it in year {}", phrase::or(years)),
        };
        let kind = self.kind.info.id;
        let mode = self.mode.id;
        Err(refusal!(
            "{kind} mode {mode} has no focus={} in year {}; {advice}",
            focus.id(),
            self.year
        ))
    }

    /// At another level in its own edition, with each setting that the level cannot hold at its usual value.
    pub fn at_level(&self, level: Level) -> Self {
        let request = Request { level, ..self.request() };
        Self::exact_in(self.edition, self.kind, &request).unwrap_or_else(|_| {
            Self { level, values: Vec::new(), ..*self }.with_nearest_values(&request)
        })
    }

    fn with_nearest_values(self, request: &Request) -> Self {
        let kind = self.kind;
        let mut recipe = self;
        for setting in kind.info.settings {
            let asked =
                request.values.get(setting.key).and_then(|&asked| u32::try_from(asked).ok());
            let offered = |choices: Choices| {
                asked.filter(|asked| choices.offered.contains(asked)).unwrap_or(choices.usual)
            };
            recipe.values.push(setting.choices_for(&recipe).map_or(0, offered));
        }
        recipe
    }

    /// With no values yet. Each setting's choices rest on those before it.
    fn unset(kind: &'static Kind, mode: &'static Mode, year: u8, request: &Request) -> Self {
        Self {
            kind,
            mode,
            level: request.level,
            year,
            values: Vec::new(),
            skills: Skills::default(),
            edition: Edition::NEWEST,
        }
    }

    /// The smallest Easy puzzle of the same mode and year, to be shown as an example.
    pub fn simplest(&self) -> Self {
        Self { level: Level::Easy, ..self.clone() }.smallest()
    }

    /// The smallest puzzle of the same mode, year and level.
    pub fn smallest(&self) -> Self {
        let mut recipe = Self { values: Vec::new(), ..*self };
        for setting in self.kind.info.settings {
            let is_size = ["size", "rows"].contains(&setting.key);
            let simplest =
                |choices: Choices| if is_size { choices.offered[0] } else { choices.usual };
            recipe.values.push(setting.choices_for(&recipe).map_or(0, simplest));
        }
        recipe
    }

    /// This mode, level and year with every combination of the settings on offer.
    pub fn variations(&self) -> Vec<Self> {
        let mut recipes = vec![Self { values: Vec::new(), ..*self }];
        for setting in self.kind.info.settings {
            for recipe in std::mem::take(&mut recipes) {
                for value in setting.choices_for(&recipe).map_or(vec![0], |choices| choices.offered)
                {
                    let mut longer = recipe.clone();
                    longer.values.push(value);
                    recipes.push(longer);
                }
            }
        }
        recipes.retain(|recipe| (self.kind.check)(recipe).is_ok());
        recipes
    }

    /// Whether the window can give this skill on top of those that the recipe has.
    pub fn can_aim_at(&self, skill: Skill, number: u64) -> bool {
        let mut wanted = self.skills;
        wanted.set(skill, number).is_ok()
            && Self::nearest(self.kind, &self.request().aimed_at(skill, number)).skills == wanted
    }

    /// This mode, level and year with each skill on offer, alone and with every other.
    pub fn with_each_skill(&self) -> Vec<Self> {
        let mut recipes = vec![self.clone()];
        for skill in self.mode.kept_skills() {
            for recipe in recipes.clone() {
                let numbers = skill
                    .offered(self.year)
                    .into_iter()
                    .filter(|&number| recipe.can_aim_at(skill, number));
                recipes.extend(numbers.map(|number| {
                    Self::nearest(self.kind, &recipe.request().aimed_at(skill, number))
                }));
            }
        }
        recipes.split_off(1)
    }

    fn skill_values(&self) -> impl Iterator<Item = (String, u64)> {
        self.skills.chosen().map(|(skill, number)| (skill.key().to_owned(), number))
    }

    /// The request that asks for just this.
    pub fn request(&self) -> Request {
        let values = self
            .settings()
            .map(|(setting, _, value)| (setting.key.to_owned(), value.into()))
            .chain(self.skill_values())
            .collect();
        Request {
            mode: Some(self.mode.id.to_owned()),
            level: self.level,
            year: Some(self.year),
            values,
        }
    }

    /// As [`Self::request`], leaving out each setting that has its usual value, so that it can
    /// follow the level.
    pub fn request_for_any_level(&self) -> Request {
        let chosen = self.settings().filter(|(_, choices, value)| *value != choices.usual);
        let values = chosen
            .map(|(setting, _, value)| (setting.key.to_owned(), value.into()))
            .chain(self.skill_values())
            .collect();
        Request { level: Level::default(), values, ..self.request() }
    }

    /// The settings that apply, with their choices and values.
    pub fn settings(&self) -> impl Iterator<Item = (&'static Setting, Choices, u32)> {
        let settings = self.kind.info.settings.iter().zip(&self.values);
        settings.filter_map(|(setting, &value)| Some((setting, setting.choices_for(self)?, value)))
    }

    /// Its focus, or else its mode.
    pub fn subject_name(&self) -> &'static str {
        self.skills.focus.map_or(self.mode.name, Focus::name)
    }

    /// Whether the two differ at most in their level and size.
    pub fn is_same_lesson(&self, other: &Self) -> bool {
        self.kind == other.kind
            && self.mode.id == other.mode.id
            && self.year == other.year
            && self.skills == other.skills
    }

    /// The mode as the kind's own enum.
    pub fn mode_as<M: Modes>(&self) -> M {
        M::ALL[M::INFO.iter().position(|mode| mode.id == self.mode.id).unwrap_or(0)]
    }

    /// `None` for a setting that the kind lacks, that does not apply, or that is left at "any".
    pub fn get(&self, setting: &Setting) -> Option<u32> {
        self.value(setting.key)
    }

    /// `None` for a kind or mode that has no size.
    pub fn size(&self) -> Option<usize> {
        self.value(Setting::SIZE).map(|size| size as usize)
    }

    /// The first edition that makes the same puzzles from this recipe. Its codes hold that one.
    pub fn earliest_edition(&self) -> Edition {
        let settings = self.kind.info.settings.iter().zip(&self.values);
        let in_use = settings.filter(|&(_, &value)| value != 0).map(|(setting, _)| setting.since);
        let since = in_use.fold(self.mode.since.max((self.kind.builder_since)(self)), Edition::max);
        // It may also have a skill, or a size that only a later edition allows.
        let mut request = self.request();
        request.values.retain(|_, value| *value != 0);
        let mut earlier =
            Edition::ALL.into_iter().filter(|edition| (since..self.edition).contains(edition));
        earlier
            .find(|&edition| Self::exact_in(edition, self.kind, &request).is_ok())
            .unwrap_or(self.edition)
    }

    fn value(&self, key: &str) -> Option<u32> {
        let mut settings = self.kind.info.settings.iter().zip(&self.values);
        let (_, &value) = settings.find(|(setting, _)| setting.key == key)?;
        // Codes hold 0 for a setting that has no value.
        (value != 0).then_some(value)
    }

    fn allowed(&self, setting: &Setting, choices: &Choices, asked: u64) -> Result<u32> {
        u32::try_from(asked).ok().filter(|&value| choices.allows(value)).ok_or_else(|| {
            let allowed = match &choices.allowed {
                Some(range) => format!("{} to {}", range.start(), range.end()),
                None => {
                    phrase::or(BTreeSet::from_iter(choices.offered.iter().chain(&choices.formerly)))
                }
            };
            let kind = self.kind.info.id;
            let mode = self.mode.id;
            let level = self.level.id();
            let year = self.year;
            refusal!("{} must be {allowed} for {kind} ({mode}, {level}, year {year})", setting.key)
        })
    }
}

/// As it would be typed on the command line.
impl std::fmt::Display for Recipe {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "{} --level {} --year {} --set mode={}",
            self.kind.info.id,
            self.level.id(),
            self.year,
            self.mode.id
        )?;
        for (skill, number) in self.skills.chosen() {
            write!(out, " --set {}={}", skill.key(), skill.write(number))?;
        }
        self.settings()
            .try_for_each(|(setting, _, value)| write!(out, " --set {}={value}", setting.key))
    }
}
