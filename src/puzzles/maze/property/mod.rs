//! Property Maze: cross the grid, stepping only on numbers that have a property.

#[cfg(test)]
mod attacks;
mod bands;
mod build;
mod deduce;
mod draw;
mod edition_0;
mod edition_1;
mod evidence;
mod focused;
mod numbers;
mod rounding;
mod rule;
mod rules;
mod signs;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::rule::Rule;
use crate::{
    board::Grid,
    curriculum::{Focus, Skill, skills::Tables},
    engine::{
        Category, Edition, KindInfo, Level, Mode, Modes, Puzzle, Recipe, Retired, Setting, modes,
    },
    num::Num,
    refusal::{Result, require},
    rng::Rng,
};

const LONGEST_SIDE: usize = 30;

pub struct PropertyMaze {
    data: Data,
    grid: Grid,
    start: usize,
    finish: usize,
    numbers: Vec<Num>,
    /// Whether each cell's number has the property.
    fits: Vec<bool>,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    grid: Vec<Vec<Num>>,
    start: [usize; 2],
    finish: [usize; 2],
    rule: Rule,
}

modes! {
    pub enum Property {
        Multiples => Mode::new("multiples", "Multiples")
            .years(2..=6, 4)
            .topics(&["Y2 tables", "3C6", "4C6a", "5C5a"])
            .skills(&[Skill::Tables]),
        Factors => Mode::new("factors", "Factors").years(4..=6, 5).topics(&["4C6c", "5C5a"]),
        Primes => Mode::new("primes", "Primes").years(5..=6, 5).topics(&["5C5c", "6C5"]),
        Squares => Mode::new("squares", "Squares").years(5..=6, 5).topics(&["5C5d"]),
        Cubes => Mode::new("cubes", "Cubes").years(5..=6, 5).topics(&["5C5d"]),
        Divisible => Mode::new("divisible", "Divisibility").years(5..=6, 5).topics(&["5C5a"]),
        Common => Mode::new("common", "Common factors and multiples")
            .years(5..=6, 6)
            .topics(&["5C5a", "6C5"]),
        Compare => Mode::new("compare", "More or less")
            .years(1..=6, 5)
            .topics(&["Y1 compare", "Y2 compare", "3F3", "5F3", "6F3"])
            .focusing(|focus, _| focused::compares(focus)),
        Fractions => Mode::new("fractions", "Equal fractions")
            .years(3..=6, 4)
            .topics(&["3F2", "4F2", "5F2b"]),
        Percent => Mode::new("percent", "Percentages")
            .years(5..=6, 6)
            .topics(&["5F11", "5F12", "6F11"]),
        OddEven => Mode::new("odd-even", "Odd, even and counting")
            .years(1..=2, 2)
            .topics(&["Y1 odd and even", "Y2 odd and even"])
            .focusing(|focus, _| matches!(focus, Focus::OddAndEven | Focus::Counting))
            .since(Edition::One),
        Rounding => Mode::new("rounding", "Rounding")
            .years(4..=6, 4)
            .topics(&["4N4b", "5N4", "6N4"])
            .focusing(|focus, _| focused::rounds_to(focus).is_some())
            .since(Edition::One),
    }
}

pub struct Settings {
    mode: Property,
    level: Level,
    year: u8,
    size: usize,
    /// The number in the rule, if the teacher chose one.
    of: Option<i64>,
    /// The rule about two numbers, if the teacher chose one.
    pair: Option<Rule>,
    tables: Option<Tables>,
    focus: Option<Focus>,
}

impl From<&Recipe> for Settings {
    fn from(recipe: &Recipe) -> Self {
        Self {
            mode: recipe.mode_as(),
            level: recipe.level,
            year: recipe.year,
            size: recipe.size().unwrap_or_default(),
            of: recipe.get(&numbers::OF).map(i64::from),
            pair: recipe.get(&numbers::PAIR).and_then(numbers::pair),
            tables: recipe.skills.tables,
            focus: recipe.skills.focus,
        }
    }
}

impl Puzzle for PropertyMaze {
    const INFO: &'static KindInfo = &KindInfo {
        id: "property-maze",
        name: "Property Maze",
        number: 2,
        category: Category::Numbers,
        modes: Property::INFO,
        settings: &[Setting::size("Size", build::sizes), numbers::OF, numbers::PAIR],
        techniques: &[&deduce::TEST_NEIGHBOUR, &deduce::DEAD_END],
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[
        Retired {
            replaced_in: Edition::One,
            replaced_for: edition_0::was_replaced,
            build: |settings, rng| Self::new(edition_0::data(settings, rng)?).ok(),
        },
        Retired {
            replaced_in: Edition::Two,
            replaced_for: |_| true,
            build: |settings, rng| Self::new(edition_1::data(settings, rng)?).ok(),
        },
    ];

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let grid = Grid::of_rows(&data.grid, LONGEST_SIDE)?;
        let start = grid.checked_cell(data.start)?;
        let finish = grid.checked_cell(data.finish)?;
        let numbers = data.grid.concat();
        data.rule.check()?;
        numbers.iter().try_for_each(|&number| rule::check_number(number))?;
        let fits = numbers.iter().map(|&number| data.rule.holds(number)).collect();
        Ok(Self { data, grid, start, finish, numbers, fits })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }

    fn check(settings: &Settings) -> Result<()> {
        if let (Some(of), Some(tables)) = (settings.of, settings.tables) {
            require!(
                tables.list().contains(&of),
                "of={of} is not one of the tables; change of or tables"
            );
        }
        Ok(())
    }
}
