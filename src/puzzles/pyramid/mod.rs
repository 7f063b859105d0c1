//! The number pyramid: each brick is the sum, or the product, of the two beneath it.

mod aimed;
#[cfg(test)]
mod attacks;
mod bricks;
mod build;
mod count;
mod deduce;
mod draw;
mod edition_0;
mod explain;
mod focused;
mod givens;
mod linear;
mod pictured;
mod rules;
mod sandbox;
#[cfg(test)]
mod tests;
mod wall;
mod wrong_brick;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub use sandbox::{BlankPyramid, ExploreWall};
use wall::Wall;
pub use wrong_brick::WrongBrick;

use crate::{
    board::Slot,
    curriculum::{Focus, Skill, Skills},
    engine::{Category, Edition, KindInfo, Level, Mode, Modes, Puzzle, Recipe, Retired, modes},
    num::{Form, Num, Op},
    refusal::{Result, require},
    rng::Rng,
};

pub struct Pyramid {
    data: Data,
    wall: Wall,
    /// How the answers are written, to match the givens.
    form: Form,
    /// Found when the keypad is first wanted, since it takes a count.
    has_fraction_answer: OnceLock<bool>,
    /// Whether every brick can be shown as dots. Found when first wanted, since it takes solving.
    suits_dots: OnceLock<bool>,
    /// The bricks that have letters, in the order that they are found.
    lettered: OnceLock<Vec<Slot>>,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    rows: Vec<Vec<Option<Num>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    op: Option<Op>,
    /// Each brick that takes algebra to find is marked with a letter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    letters: bool,
}

modes! {
    pub enum Numbers {
        Whole => Mode::new("whole", "Whole numbers")
            .years(1..=6, 4)
            .topics(&[
                "Y1 add and subtract", "Y2 add and subtract",
                "Y1 missing numbers", "Y2 missing numbers",
                "3C2", "3C3", "3C4", "4C2", "4C3", "5C2", "6C4",
            ])
            .skills(&[Skill::Within, Skill::Exchange, Skill::Rules])
            .focusing(focused::holds_in_whole_numbers),
        Decimal => Mode::new("decimal", "Decimals")
            .years(4..=6, 5)
            .topics(&["Y4 decimals", "5F10", "Y6 decimals"])
            .skills(&[Skill::Exchange, Skill::Rules])
            .focusing(|focus, year| focus == Focus::ScaledSums && year == 5),
        Money => Mode::new("money", "Money")
            .years(4..=6, 4)
            .topics(&["4F10b"])
            .skills(&[Skill::Exchange, Skill::Rules]),
        Fraction => Mode::new("fraction", "Fractions")
            .years(3..=6, 4)
            .topics(&["3F4", "4F4", "5F4", "6F4"])
            .skills(&[Skill::Rules])
            .focusing(|focus, _| matches!(focus, Focus::Tenths | Focus::MixedSums)),
        Multiply => Mode::new("multiply", "Multiply")
            .years(3..=6, 4)
            .topics(&["4C7", "4C3", "5C7a", "6C7a"]),
        Algebra => Mode::new("algebra", "Algebra").years(6..=6, 6).topics(&["6A1"]),
    }
}

/// The activities use these too. Their one mode is whole numbers.
pub struct Settings {
    mode: Numbers,
    level: Level,
    year: u8,
    wall: Wall,
    /// In the bottom row. 0 where the skills and the year alone set the numbers.
    /// 0 for any.
    largest: i64,
    skills: Skills,
    has_letters: bool,
}

impl From<&Recipe> for Settings {
    fn from(recipe: &Recipe) -> Self {
        Self {
            mode: recipe.mode_as(),
            level: recipe.level,
            year: recipe.year,
            wall: Wall { rows: recipe.get(&build::ROWS).map_or(3, |rows| rows as usize) },
            largest: recipe.get(&build::LARGEST).map_or(0, i64::from),
            skills: recipe.skills,
            has_letters: recipe.get(&build::LETTERS).is_some(),
        }
    }
}

impl Puzzle for Pyramid {
    const INFO: &'static KindInfo = &KindInfo {
        id: "pyramid",
        name: "Number Pyramid",
        number: 0,
        category: Category::Calculate,
        modes: Numbers::INFO,
        settings: &[build::ROWS, build::LARGEST, build::LETTERS],
        techniques: deduce::TECHNIQUES,
        layouts: draw::LAYOUTS,
    };

    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: aimed::is_needed,
        build: edition_0::pyramid,
    }];

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let wall = Wall::of_rows(&data.rows)?;
        require!(
            matches!(data.op, None | Some(Op::Add | Op::Multiply)),
            "a pyramid's op is \"+\" or \"*\""
        );
        let givens: Vec<Num> = data.rows.iter().flatten().flatten().copied().collect();
        for given in &givens {
            require!(*given.value.numer() >= 0, "a brick cannot be negative, but one is {given}");
        }
        Ok(Self {
            wall,
            form: answer_form(&givens),
            data,
            has_fraction_answer: OnceLock::new(),
            suits_dots: OnceLock::new(),
            lettered: OnceLock::new(),
        })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        if let Some(focus) = settings.skills.focus {
            focused::pyramid(settings, focus, rng)
        } else if aimed::is_needed(settings) {
            aimed::pyramid(settings, rng)
        } else {
            build::pyramid(settings, rng)
        }
    }

    /// One rule has one level of reasoning, so its levels go by rows.
    fn sets_own_level(settings: &Settings) -> bool {
        let of_focus =
            settings.skills.focus.and_then(|focus| focused::only_rule(focus, settings.year));
        settings.skills.rules.or(of_focus).is_some()
    }

    fn check(settings: &Settings) -> Result<()> {
        aimed::check(settings)
    }
}

impl Pyramid {
    fn of_rows(rows: Vec<Vec<Option<Num>>>, op: Option<Op>) -> Result<Self> {
        Self::new(Data { rows, op, letters: false })
    }

    fn op(&self) -> Op {
        self.data.op.unwrap_or(Op::Add)
    }

    fn bricks(&self) -> impl Iterator<Item = Option<Num>> {
        self.data.rows.iter().flatten().copied()
    }

    /// By how the givens are written: under £3.00 there may be 50p.
    fn is_whole(&self) -> bool {
        self.bricks().flatten().all(Num::is_written_whole)
    }
}

/// Fractions keep the denominator that all the givens share, and are otherwise mixed numbers.
fn answer_form(givens: &[Num]) -> Form {
    let fractions: Vec<_> = givens.iter().filter_map(|given| given.stacked()).collect();
    let Some(first) = fractions.first() else {
        let mut forms = givens.iter().map(|given| given.form);
        return forms
            .find(|form| matches!(form, Form::Money | Form::Percent))
            .unwrap_or(Form::WHOLE);
    };
    let alike = fractions.iter().all(|given| given.bottom == first.bottom && given.wholes == 0);
    match u32::try_from(first.bottom) {
        Ok(bottom) if alike => Form::Fraction(bottom),
        _ => Form::Mixed(1),
    }
}
