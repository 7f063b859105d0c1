//! The flags that say which puzzles to make.

use clap::{Args, ValueEnum};

use crate::{
    curriculum::Skill,
    engine::{Level, Request},
    refusal::{Result, refusal, require},
};

#[derive(Args)]
pub struct RecipeArgs {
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
            let (key, value) = (key.trim().to_lowercase(), value.trim());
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
