//! Cross-Out Sums: cross out numbers until what is left makes each row's and column's target.

mod build;
mod deduce;
mod draw;
mod edition_0;
mod explain;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::{
    board::Source,
    board::{Board, Grid, Slot},
    curriculum::{REASONING, Skill},
    engine::{
        Category, Edition, KindInfo, Level, Mode, Modes, Puzzle, Reasoning, Retired, Setting,
        Settings, modes,
    },
    engine::{Rules, Surface},
    num::{Exact, Form, LARGEST, Num, common_denominator},
    refusal::{Result, refusal, require},
    rng::Rng,
};

const CROSSED: usize = 0;
const KEPT: usize = 1;

/// Every way to make a line is listed, and they double with each square.
const LEAST_WAYS_BY_LAST_DIGITS: usize = 6;
const LONGEST_SIDE: usize = 12;

modes! {
    pub enum Numbers {
        Whole => Mode::new("whole", "Whole numbers")
            .years(1..=6, 3)
            .topics(&["Y1 add and subtract", "Y2 add and subtract", "3C1", "6C4", REASONING])
            .skills(&[Skill::Within]),
        Fraction => Mode::new("fraction", "Fractions")
            .years(3..=6, 4)
            .topics(&["3F4", "4F4", "5F4", "6F4"]),
        Decimal => Mode::new("decimal", "Decimals")
            .years(4..=6, 5)
            .topics(&["Y4 decimals", "5F10", "Y6 decimals"]),
    }
}

pub struct Sumplete {
    data: Data,
    sums: Sums,
    /// How totals are written, to match the numbers.
    form: Form,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    grid: Vec<Vec<Num>>,
    rows: Vec<Num>,
    cols: Vec<Num>,
}

/// The puzzle in whole numbers of one small part, which is all that fractions and decimals need.
struct Sums {
    grid: Grid,
    /// How many parts make 1.
    parts: u32,
    values: Vec<i64>,
    targets: Vec<i64>,
}

impl Sums {
    /// How many grids make the last digit of each row's total.
    fn ways_by_last_digits(&self) -> usize {
        let ways = |(row, target): (&[i64], &i64)| {
            let kept = |way: usize| (0..row.len()).filter(move |place| way >> place & 1 == 1);
            let total = |way| kept(way).map(|place| row[place]).sum::<i64>();
            (0..1 << row.len()).filter(|&way| total(way) % 10 == target % 10).count()
        };
        self.values.chunks(self.grid.cols).zip(&self.targets).map(ways).product()
    }
}

impl Puzzle for Sumplete {
    const INFO: &'static KindInfo = &KindInfo {
        id: "sumplete",
        name: "Cross-Out Sums",
        number: 1,
        category: Category::Calculate,
        modes: Numbers::INFO,
        settings: &[Setting::size("Size", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };
    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |settings| {
            settings.level == Level::Challenge
                || (settings.mode == Numbers::Fraction && settings.year == 5)
        },
        build: |settings, rng| Self::new(edition_0::data(settings, rng)?).ok(),
    }];

    type Data = Data;
    type Settings = Settings<Numbers>;

    fn new(data: Data) -> Result<Self> {
        let grid = Grid::of_rows(&data.grid, LONGEST_SIDE)?;
        for (field, found, wanted) in
            [("rows", data.rows.len(), grid.rows), ("cols", data.cols.len(), grid.cols)]
        {
            require!(found == wanted, "{field} has {found} targets, but the grid needs {wanted}");
        }
        let numbers: Vec<Num> =
            data.grid.iter().chain([&data.rows, &data.cols]).flatten().copied().collect();
        let parts = common_denominator(numbers.iter().copied()).ok_or_else(|| {
            refusal!("the numbers' common denominator is too large; the largest is {}", u32::MAX)
        })?;
        let in_parts = |number: &Num| {
            let (top, bottom) = number.value.into_raw();
            match top.checked_mul(i64::from(parts) / bottom) {
                Some(value) if (-LARGEST..=LARGEST).contains(&value) => Ok(value),
                _ => Err(refusal!(
                    "{number} is too large; \
                     over the common denominator, the largest numerator is {LARGEST}"
                )),
            }
        };
        let mut values = numbers.iter().map(in_parts).collect::<Result<Vec<i64>>>()?;
        let targets = values.split_off(grid.area());
        Ok(Self {
            sums: Sums { grid, parts, values, targets },
            form: form_of_totals(&numbers),
            data,
        })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }

    fn is_fit(&self, settings: &Self::Settings, solution: &Board) -> bool {
        // A row of three has so few choices that last digits alone would often settle them all.
        let is_exposed = settings.mode == Numbers::Whole
            && settings.size == 3
            && settings.year > 1
            && settings.skills.within.is_none_or(|within| within > 20);
        let needs_whole_sums = || {
            self.sums.ways_by_last_digits() >= LEAST_WAYS_BY_LAST_DIGITS
                && self.takes_a_calculation(solution)
        };
        (!is_exposed || needs_whole_sums())
            && (settings.level != Level::Standard || self.sums.keeps_many_of_the_largest(solution))
    }
}

impl Sumplete {
    /// Some are finished by crossing out only what is too big.
    fn takes_a_calculation(&self, solution: &Board) -> bool {
        let mut board = self.start();
        while !self.is_finished(&board, solution)
            && let Some(step) = self.first_deduction(&board)
        {
            if !self.explain(&board, &step).calculations.is_empty() {
                return true;
            }
            board.apply(&step.edits, Source::Shown);
        }
        false
    }

    fn number(&self, slot: Slot) -> Num {
        let [row, col] = self.sums.grid.place(slot);
        self.data.grid[row][col]
    }

    fn target(&self, line: usize) -> Num {
        match line.checked_sub(self.sums.grid.rows) {
            None => self.data.rows[line],
            Some(col) => self.data.cols[col],
        }
    }

    /// So many parts, as a pupil would write them.
    fn written(&self, total: i64) -> Num {
        Num::new(
            Exact::new(total, self.sums.parts.into()),
            if total == 0 { Form::WHOLE } else { self.form },
        )
    }
}

impl Sums {
    /// Whether at least half of the rows keep their largest number. Needing just one hard step
    /// favours grids that cross it out.
    fn keeps_many_of_the_largest(&self, solution: &Board) -> bool {
        let largest = |row| self.grid.line(row).max_by_key(|&slot| self.values[slot]);
        let slots = (0..self.grid.rows).filter_map(largest);
        2 * slots.filter(|&slot| solution.pick(slot) == Some(KEPT)).count() >= self.grid.rows
    }

    fn total(&self, slots: impl Iterator<Item = Slot>) -> i64 {
        slots.map(|slot| self.values[slot]).sum()
    }
}

fn form_of_totals(numbers: &[Num]) -> Form {
    let mut fractions = numbers.iter().map(|number| number.form).filter(|form| form.is_fraction());
    match fractions.next() {
        Some(first) if fractions.all(|form| form == first) => first,
        Some(_) => Form::Mixed(1),
        None => {
            let mut forms = numbers.iter().map(|number| number.form);
            forms.find(|form| matches!(form, Form::Money | Form::Percent)).unwrap_or(Form::WHOLE)
        }
    }
}
