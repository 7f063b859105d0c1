//! Region Sums: split the grid into connected groups that each make the target.

mod bonds;
mod edition_0;

use serde::{Deserialize, Serialize};

use super::climb::{oblong, oblong_label};
use super::groups::{
    Goal, Groups, SquareStyle, Terms,
    build::Brief,
    deduce::{ONLY_GROUP, ONLY_PARTNER, WOULD_STRAND},
};
use crate::{
    board::Grid,
    curriculum::{REASONING, Skill},
    engine::{
        Category, Choices, Edition, KindInfo, Level, Mode, Modes, Puzzle, Recipe, Retired, Setting,
        Settings, modes,
    },
    num::{Form, Num, Op},
    refusal::{Result, refusal, require},
    rng::Rng,
    scene::coin::COINS,
};

const LARGEST_GROUP: usize = 6;
/// How many handfuls of numbers are compared for one puzzle.
const HANDFULS: usize = 12;

pub type RegionSums = Groups<Data>;

#[derive(Serialize, Deserialize)]
pub struct Data {
    grid: Vec<Vec<Num>>,
    target: Num,
    sizes: [usize; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    op: Option<Op>,
    /// The numbers are coins, and the target is in pence.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    coins: bool,
}

modes! {
    /// How a group makes the target.
    pub enum Arithmetic {
        Add => Mode::new("add", "Add").years(1..=6, 3).topics(&[
            "Y1 add and subtract",
            "Y2 add and subtract",
            "3C1",
            REASONING,
        ]).skills(&[Skill::Within]).focusing(bonds::takes),
        Multiply => Mode::new("multiply", "Multiply")
            .years(3..=6, 4)
            .topics(&["3C6", "4C6a", "5C5a"]),
        Fractions => Mode::new("fraction", "Fractions")
            .years(3..=6, 4)
            .topics(&["3F4", "4F4", "5F4", "6F4"]),
        Coins => Mode::new("coins", "Coins")
            .years(1..=3, 2)
            .topics(&["Y1 coins", "Y2 coins", "3M9a"])
            .since(Edition::One),
    }
}

impl Puzzle for RegionSums {
    const INFO: &'static KindInfo = &KindInfo {
        id: "region-sums",
        name: "Region Sums",
        number: 16,
        category: Category::Calculate,
        modes: Arithmetic::INFO,
        settings: &[Setting::size("Size", sizes)],
        techniques: &[&ONLY_PARTNER, &ONLY_GROUP, &WOULD_STRAND],
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |settings| settings.mode == Arithmetic::Add && settings.year == 6,
        build: |settings, rng| Self::new(edition_0::data(settings, rng)?).ok(),
    }];

    type Data = Data;
    type Settings = Settings<Arithmetic>;

    fn new(data: Data) -> Result<Self> {
        Self::checked(data, |data| {
            let [least, most] = data.sizes;
            let in_order = 1 <= least && least <= most && most <= LARGEST_GROUP;
            require!(
                in_order,
                "sizes is [{least}, {most}]; it must be [least, most], each 1 to {LARGEST_GROUP}"
            );
            let goal = match data.op {
                None | Some(Op::Add) => Goal::Sum(data.target),
                Some(Op::Multiply) => Goal::Product(data.target),
                Some(_) => return Err(refusal!("the op of Region Sums is \"+\" or \"*\"")),
            };
            let is_coin = |number: &Num| COINS.map(Num::whole).contains(number);
            let is_money = matches!(goal, Goal::Sum(_)) && data.grid.iter().flatten().all(is_coin);
            require!(!data.coins || is_money, "coins are added, and are 1, 2, 5, 10, 20 or 50");
            let look = if data.coins { SquareStyle::Coins } else { SquareStyle::Numbers };
            Ok(Terms { rows: &data.grid, goal, sizes: least..=most, keeps_score: true, look })
        })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        let data = match settings.mode {
            Arithmetic::Add if settings.skills.focus.is_some() => bonds::data(settings, rng),
            Arithmetic::Add => whole_sums(settings, rng),
            Arithmetic::Multiply => products(settings, rng),
            Arithmetic::Fractions => fractions(settings, rng),
            Arithmetic::Coins => coins(settings, rng),
        };
        Self::new(data?).ok()
    }
}

fn sizes(recipe: &Recipe) -> Option<Choices> {
    if recipe.skills.focus.is_some() {
        return Some(bonds::sizes(recipe));
    }
    if recipe.mode_as::<Arithmetic>() == Arithmetic::Coins {
        // 10p and £1 take two coins or four, so the grid has an even number of squares.
        let usual = recipe.level.of([3, 4, 5]);
        return Some(Choices::of(usual..=5, usual).labelled(oblong_label));
    }
    let is_small = recipe.year <= 2 || recipe.skills.within.is_some_and(|within| within <= 20);
    let usual = recipe.level.of(if is_small { [3, 4, 5] } else { [4, 5, 6] });
    let offered = recipe.level.of([3, 4, 5])..=if recipe.year == 1 { 5 } else { 6 };
    Some(Choices::squares(offered, usual))
}

fn plan(settings: &Settings<Arithmetic>, goal: Goal<i64>, most: usize) -> Brief {
    Brief { grid: Grid::square(settings.size), level: settings.level, goal, sizes: 2..=most }
}

/// A grid whose groups each add up to `parts`, written by `written`.
fn sums(
    settings: &Settings<Arithmetic>,
    parts: i64,
    written: impl Fn(i64) -> Num,
    target: Num,
    rng: &mut Rng,
) -> Option<Data> {
    // Four squares are too many for the youngest, and would be mostly 1s under a small target.
    let most = if settings.year <= 2 || parts < 12 { 3 } else { 4 };
    let plan = plan(settings, Goal::Sum(parts), most);
    let ways_with = |numbers: &[i64]| {
        Vec::from_iter((0..=most).map(|size| ways_to_make(Op::Add, parts, size, numbers)))
    };
    let ways = if settings.level == Level::Easy {
        ways_with(&Vec::from_iter(1..parts))
    } else {
        // A few numbers that make the target in many ways give the decoys that hard steps need.
        let handfuls = (0..HANDFULS).map(|_| ways_with(&rng.shuffled(1..parts)[..most + 2]));
        handfuls.max_by_key(|ways| ways[2..].iter().map(Vec::len).product::<usize>())?
    };
    let filled = plan.fill(rng, |size, rng| rng.pick(&ways[size]))?;
    Some(Data {
        grid: plan.grid.rows_of(|square| written(filled.values[square])),
        target,
        sizes: [2, most],
        op: None,
        coins: false,
    })
}

/// Later years count in larger steps: the sums grow, but the numbers still combine in many ways.
fn targets_and_steps(year: u8) -> &'static [[i64; 2]] {
    match year {
        ..=1 => &[[7, 1], [8, 1], [9, 1], [10, 1], [10, 1], [10, 1]],
        2 => &[[12, 1], [15, 1], [18, 1], [20, 1], [20, 1], [50, 5], [100, 10]],
        3 => &[[100, 5], [100, 5], [120, 10], [150, 10], [180, 10], [200, 10]],
        4 => &[[120, 5], [250, 10], [400, 25], [500, 25], [1000, 50]],
        5 => &[[150, 5], [360, 15], [600, 25], [750, 25], [1000, 40], [1000, 50]],
        _ => &[[648, 36], [720, 36], [840, 35], [900, 45], [960, 48], [990, 55]],
    }
}

/// Under `within`, the targets are those of the latest year that has any so small.
fn whole_sums(settings: &Settings<Arithmetic>, rng: &mut Rng) -> Option<Data> {
    let within = settings.skills.within.map_or(i64::MAX, i64::from);
    let small = |year| {
        Vec::from_iter(
            targets_and_steps(year).iter().filter(|[target, _]| *target <= within).copied(),
        )
    };
    let targets = (1..=settings.year).rev().map(small).find(|targets| !targets.is_empty())?;
    let [target, step] = rng.pick(&targets)?;
    sums(settings, target / step, |steps| Num::whole(steps * step), Num::whole(target), rng)
}

fn coins(settings: &Settings<Arithmetic>, rng: &mut Rng) -> Option<Data> {
    const MOST: usize = 4;
    // The round amounts are listed more often, as fewer of their grids have one solution.
    let target = rng.pick(match settings.year {
        ..=1 => &[6, 7, 10, 10, 10, 12, 20, 20, 20],
        2 => &[12, 20, 20, 30, 50, 60, 100, 100],
        _ => &[50, 60, 70, 80, 100, 100],
    })?;
    let ways: Vec<_> = (0..=MOST).map(|size| ways_to_make(Op::Add, target, size, &COINS)).collect();
    let sizes: Vec<usize> = (2..=MOST).filter(|&size| !ways[size].is_empty()).collect();
    let plan = Brief { grid: oblong(settings.size), ..plan(settings, Goal::Sum(target), MOST) };
    let filled = plan.fill_by_place(&sizes, rng, |group, rng| rng.pick(&ways[group.count()]))?;
    let grid = plan.grid.rows_of(|square| Num::whole(filled.values[square]));
    Some(Data { grid, target: Num::whole(target), sizes: [2, MOST], op: None, coins: true })
}

/// One denominator up to Year 4, related ones in Year 5, and unrelated ones in Year 6.
fn fractions(settings: &Settings<Arithmetic>, rng: &mut Rng) -> Option<Data> {
    let bottoms: &[u32] = match settings.year {
        ..=3 => &[7, 8, 9, 10],
        4 => &[9, 10, 11, 12, 12],
        5 => &[8, 9, 16, 16],
        _ => &[12, 18, 20, 24],
    };
    let bottom = rng.pick(bottoms)?;
    let form = if settings.year <= 4 { Form::Fraction(bottom) } else { Form::LOWEST_TERMS };
    sums(
        settings,
        bottom.into(),
        |top| Num::fraction(top, bottom).written_as(form),
        Num::whole(1),
        rng,
    )
}

fn products(settings: &Settings<Arithmetic>, rng: &mut Rng) -> Option<Data> {
    let (targets, largest, most): (&[i64], _, _) = match settings.year {
        ..=3 => (&[24, 24, 40, 48], 12, 3),
        4 => (&[24, 36, 48, 60, 72], 12, 4),
        5 => (&[60, 72, 84, 90, 96, 120], 20, 4),
        _ => (&[120, 144, 168, 180, 240], 30, 4),
    };
    let target = rng.pick(targets)?;
    let factors = Vec::from_iter(2..=largest);
    let ways: Vec<_> =
        (0..=most).map(|size| ways_to_make(Op::Multiply, target, size, &factors)).collect();
    let plan = plan(settings, Goal::Product(target), most);
    let filled = plan.fill(rng, |size, rng| rng.pick(&ways[size]))?;
    let grid = plan.grid.rows_of(|square| Num::whole(filled.values[square]));
    Some(Data {
        grid,
        target: Num::whole(target),
        sizes: [2, most],
        op: Some(Op::Multiply),
        coins: false,
    })
}

/// The ways to make `target` from `count` of the numbers, which may repeat. Order does not count.
fn ways_to_make(op: Op, target: i64, count: usize, numbers: &[i64]) -> Vec<Vec<i64>> {
    if count <= 1 {
        return Vec::from_iter((count == 1 && numbers.contains(&target)).then(|| vec![target]));
    }
    let mut all = Vec::new();
    for (place, &number) in numbers.iter().enumerate() {
        let rest = match op {
            Op::Multiply if target % number == 0 => target / number,
            Op::Add if number < target => target - number,
            _ => continue,
        };
        all.extend(
            ways_to_make(op, rest, count - 1, &numbers[place..])
                .into_iter()
                .map(|way| [way, vec![number]].concat()),
        );
    }
    all
}
