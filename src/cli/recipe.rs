//! The flags that say which puzzles to make.

use clap::{Args, ValueEnum};

use crate::{
    curriculum::Skill,
    engine::{Level, Recipe, Request},
    objectives::{Objective, Way},
    pack::Choice,
    phrase, puzzles,
    refusal::{Result, refusal, require},
};

#[derive(Args)]
pub struct RecipeArgs {
    /// Keep to one objective, by its id from `brickwork objectives`
    #[arg(long = "for", value_name = "ID")]
    aim: Option<String>,
    /// How much reasoning it needs [default: standard]
    #[arg(long, ignore_case = true)]
    pub level: Option<LevelArg>,
    /// The school year, which sets the numbers
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=6))]
    year: Option<u8>,
    /// Any text. The same seed and settings give the same puzzles
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    pub seed: String,
    /// A mode, a size or a skill, such as mode=fraction, rows=5 or tables=3,4,8
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    /// Known only so that it can be refused with the way forward.
    #[arg(long, hide = true, num_args = 0..=1, default_missing_value = "")]
    edition: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum LevelArg {
    Easy,
    Standard,
    Challenge,
    /// For a sheet only
    Mixed,
}

impl RecipeArgs {
    pub fn one_level(&self) -> Result<Level> {
        let level = Level::ALL.get(self.level.unwrap_or(LevelArg::Standard) as usize).copied();
        level.ok_or_else(|| {
            refusal!("only a sheet can be mixed; choose easy, standard or challenge")
        })
    }

    pub fn objective(&self) -> Result<Option<&'static Objective>> {
        self.aim.as_deref().map(Objective::find).transpose()
    }

    pub fn one_recipe(&self, kind: Option<&str>) -> Result<Recipe> {
        let level = self.one_level()?;
        let Some(objective) = self.objective()? else {
            return Recipe::exact(puzzles::find(kind.unwrap_or_default())?, &self.request(level)?);
        };
        let way = match kind {
            Some(name) => way_named(objective, name)?,
            None => &objective.ways[0],
        };
        let Choice { kind, request } = self.choice_for(objective, way, level)?;
        Recipe::exact(kind, &request)
    }

    /// The objective sets the year, the mode and the skills. Sizes may still be chosen.
    pub fn choice_for(&self, objective: &Objective, way: &Way, level: Level) -> Result<Choice> {
        let asked = self.request(level)?;
        let mut choice = Choice::of(way, level);
        let id = objective.id;
        let year = objective.year;
        require!(
            asked.year.is_none_or(|asked| asked == year),
            "{id} is for year {year}; leave out --year, or find that year's own with `brickwork objectives`"
        );
        let is_same_mode = |mode: &String| {
            choice.request.mode.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(mode))
        };
        require!(
            asked.mode.as_ref().is_none_or(is_same_mode),
            "--for sets the mode; leave out --set mode"
        );
        for (key, value) in asked.values {
            let is_size = ["size", "rows"].contains(&key.as_str());
            require!(
                is_size || choice.request.values.get(&key) == Some(&value),
                "with --for, only size or rows can be set; leave out --set {key}"
            );
            choice.request.values.insert(key, value);
        }
        Ok(choice)
    }

    pub fn request(&self, level: Level) -> Result<Request> {
        require!(
            self.edition.is_none(),
            "--edition has been removed; to have the same puzzles again, give their codes to \
             `brickwork show`, or keep a pack with `sheet --save`"
        );
        let mut request = Request { level, year: self.year, ..Request::default() };
        for setting in &self.settings {
            let (key, value) = setting
                .split_once('=')
                .ok_or_else(|| refusal!("--set takes KEY=VALUE, not “{setting}”"))?;
            let key = key.trim().to_lowercase();
            let value = value.trim();
            let repeated = if key == "mode" {
                request.mode.replace(value.to_owned()).is_some()
            } else if let Some(skill) = Skill::with_key(&key) {
                request.values.insert(key.clone(), skill.parse(value)?).is_some()
            } else {
                // No setting allows `MAX`, so a value that is no number is refused with what is allowed.
                request.values.insert(key.clone(), value.parse().unwrap_or(u64::MAX)).is_some()
            };
            require!(!repeated, "--set {key} is given twice");
        }
        Ok(request)
    }
}

/// `name` is KIND, or KIND:MODE.
pub fn way_named<'a>(objective: &'a Objective, name: &str) -> Result<&'a Way> {
    let (id, mode) =
        name.split_once(':').map_or((name, None), |(id, mode)| (id, Some(mode.trim())));
    let kind = puzzles::find(id)?;
    let has_mode = |way: &Way| {
        mode.is_none_or(|mode| {
            way.request(Level::Standard).mode.is_some_and(|own| own.eq_ignore_ascii_case(mode))
        })
    };
    objective.ways.iter().find(|way| way.kind == kind && has_mode(way)).ok_or_else(|| {
        let mut kinds = Vec::from_iter(objective.ways.iter().map(|way| way.kind.info.id));
        kinds.dedup();
        refusal!(
            "{name} has no puzzle on {}; choose {}, or leave the kind out",
            objective.id,
            phrase::or(kinds)
        )
    })
}
