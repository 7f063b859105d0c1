//! Arithmetic Cages: a Latin square in which each cage makes its target with its sign.

mod edition_0;

use serde::{Deserialize, Serialize};

use super::{
    Latin, Rows,
    caged::{
        Cage, Caged, build,
        deduce::{HOUSE_TOTAL, ONLY_COMBINATION, REMAINDER, RULED_OUT},
        rules::result,
        unpencilled,
    },
    houses::{LAST_MARK, LAST_ONE, ONLY_NUMBER, ONLY_PLACE, PAIR},
    square::{LARGEST_SIZE, Square},
};
use crate::{
    curriculum::REASONING,
    engine::{
        Category, Choices, Edition, KindInfo, Mode, Modes, Puzzle, Recipe, Retired, Setting,
        Settings, modes,
    },
    num::Op,
    refusal::{Result, refusal, require},
    rng::Rng,
};

modes! {
    pub enum Operations {
        AddSubtract => Mode::new("add-subtract", "Add and subtract")
            .years(1..=6, 3)
            .topics(&[
                "Y1 add and subtract", "Y2 add and subtract", "3C1", "Y1 missing numbers",
                "Y2 missing numbers", "3C4", REASONING,
            ]),
        AllFour => Mode::new("all-four", "All four operations")
            .years(3..=6, 4)
            .topics(&[REASONING]),
    }
}

pub type Cages = Latin<Caged, Data>;

#[derive(Serialize, Deserialize)]
pub struct Data {
    size: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grid: Option<Rows>,
    cages: Vec<CageData>,
}

#[derive(Serialize, Deserialize)]
struct CageData {
    op: String,
    target: i64,
    cells: Vec<[usize; 2]>,
}

/// How JSON writes each operation. A cage of one cell has "=".
const SIGNS: [(&str, Op); 5] =
    [("+", Op::Add), ("-", Op::Subtract), ("*", Op::Multiply), ("/", Op::Divide), ("=", Op::Add)];

impl CageData {
    fn of(cage: &Cage, square: &Square) -> Self {
        let sign = match SIGNS.iter().find(|&&(_, op)| op == cage.op) {
            Some(&(sign, _)) if cage.cells.len() > 1 => sign,
            _ => "=",
        };
        Self { op: sign.into(), target: cage.target, cells: cage.places(square) }
    }

    fn checked(&self, square: &Square) -> Result<Cage> {
        let sign = &self.op;
        let count = self.cells.len();
        let Some(&(_, op)) = SIGNS.iter().find(|(known, _)| known == sign) else {
            return Err(refusal!("a cage's op is “{sign}”; it must be +, -, *, / or ="));
        };
        require!(sign != "=" || count == 1, "an = cage must have 1 cell, not {count}");
        Cage::checked(square, op, self.target, &self.cells)
    }
}

impl Puzzle for Cages {
    const INFO: &'static KindInfo = &KindInfo {
        id: "cages",
        name: "Arithmetic Cages",
        number: 9,
        category: Category::Calculate,
        modes: Operations::INFO,
        settings: &[Setting::size("Size", sizes).replacing(&[edition_0::SIZES])],
        techniques: &[
            &REMAINDER,
            &LAST_ONE,
            &LAST_MARK,
            &ONLY_PLACE,
            &ONLY_NUMBER,
            &ONLY_COMBINATION,
            &HOUSE_TOTAL,
            &RULED_OUT,
            &PAIR,
        ],
        layouts: &[],
    };
    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |settings| settings.year == 1,
        build: edition_0::cages,
    }];

    type Data = Data;
    type Settings = Settings<Operations>;

    fn new(data: Data) -> Result<Self> {
        let square = Square::checked(data.size, LARGEST_SIZE)?;
        let cages = data.cages.iter().map(|cage| cage.checked(&square)).collect::<Result<_>>()?;
        Ok(Self {
            givens: square.givens(data.grid.as_ref())?,
            clues: Caged::checked(&square, cages)?,
            square,
            data,
        })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        let give = if settings.year == 1 { unpencilled::givens } else { build::givens_for_level };
        let square = Square::new(settings.size, None);
        let promised: &[Op] = match settings.mode {
            Operations::AddSubtract => &[Op::Add, Op::Subtract],
            Operations::AllFour => &[Op::Add, Op::Subtract, Op::Multiply, Op::Divide],
        };
        let (cages, givens) =
            build::puzzle(&square, settings, promised, give, rng, |picks, rng| {
                choose_op(settings, picks, rng)
            })?;
        let grid = givens.iter().any(Option::is_some).then(|| square.rows(|cell| givens[cell]));
        let cages = cages.iter().map(|cage| CageData::of(cage, &square)).collect();
        Self::new(Data { size: square.size, grid, cages }).ok()
    }

    /// Year 1 makes no pencil marks, which the hard steps rest on.
    fn sets_own_level(settings: &Self::Settings) -> bool {
        settings.year == 1
    }
}

/// Year 1 keeps to the smallest grids, whose totals stay well within 20.
fn sizes(recipe: &Recipe) -> Option<Choices> {
    let smallest = match recipe.mode_as() {
        Operations::AddSubtract => recipe.level.of([3, 4, 4]),
        Operations::AllFour => 4,
    };
    Some(match recipe.year {
        1 => Choices::of(smallest..=4, smallest),
        2 => Choices::of(smallest..=5, 4),
        3 => Choices::of(smallest..=6, recipe.level.of([4, 4, 5])),
        4 => Choices::of(smallest..=6, recipe.level.of([4, 5, 6])),
        _ => Choices::of(smallest..=6, recipe.level.of([5, 5, 6])),
    })
}

fn choose_op(settings: &Settings<Operations>, picks: &[usize], rng: &mut Rng) -> Op {
    let all_four = settings.mode == Operations::AllFour;
    let product: usize = picks.iter().map(|pick| pick + 1).product();
    // Three numbers are first multiplied together in Year 4.
    let largest_product = match settings.year {
        ..=3 => 0,
        4 => 60,
        _ => 144,
    };
    match *picks {
        [_] => Op::Add,
        [_, _] if all_four && result(Op::Divide, picks).is_some() && rng.chance(2, 5) => Op::Divide,
        [_, _] if all_four && rng.chance(2, 5) => Op::Multiply,
        [_, _] if rng.chance(1, 2) => Op::Subtract,
        [_, _, _, ..] if all_four && product <= largest_product && rng.chance(1, 2) => Op::Multiply,
        _ => Op::Add,
    }
}
