//! Honeycombs: put a bank of numbers into hexagons, so that each line makes its target.

mod angles;
mod build;
mod deduce;
mod draw;
mod edition_1;
mod explain;
mod fill;
mod rules;
mod shape;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{calculate, cards::Cards};
use crate::{
    board::{Bits, Board, Slot},
    curriculum::{Skill, is_taught},
    engine::{
        Category, Edition, KindInfo, Mode, Modes, Puzzle, Reasoning, Retired, Setting, Settings,
        modes,
    },
    num::{Exact, Num, Op, common_denominator},
    refusal::{Result, refusal, require},
    rng::Rng,
    text::{Text, text},
};

const MOST_CELLS: usize = Bits::CAPACITY;
const MOST_LINES: usize = 64;
/// The largest number in a hexagon, and the largest common denominator. No sum can then overflow.
const LARGEST: i64 = 1_000_000;
/// So many orders of the cards must look right to a pupil who works out only last digits.
const LEAST_ORDERS: usize = 6;

/// A slot is a hexagon. A blank one takes a pick of the bank; a given one holds pick 0.
pub struct Honeycomb {
    data: Data,
    cards: Cards<Num>,
    /// Makes every hexagon's number whole, and every total.
    scale: i64,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    cells: Vec<Option<Num>>,
    bank: Vec<Num>,
    lines: Vec<Line>,
    /// Only the drawing reads it, so another program's idea of a layout does no harm.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    layout: Option<serde_json::Value>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Line {
    cells: Vec<Slot>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    total: Option<Num>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    product: Option<Num>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sequence: bool,
}

impl Line {
    /// `None` for a sequence.
    fn target(&self) -> Option<(Op, Num)> {
        self.total
            .map(|total| (Op::Add, total))
            .or(self.product.map(|product| (Op::Multiply, product)))
    }

    fn check(&self, cells: usize) -> Result<()> {
        let rules = [self.total.is_some(), self.product.is_some(), self.sequence];
        require!(
            rules.iter().filter(|&&has| has).count() == 1,
            "it needs just one of total, product and sequence"
        );
        require!(!self.cells.is_empty(), "it has no cells");
        for (place, cell) in self.cells.iter().enumerate() {
            require!(*cell < cells, "cell {cell} is outside the {cells} cells, which count from 0");
            require!(!self.cells[..place].contains(cell), "cell {cell} is in it twice");
        }
        Ok(())
    }
}

modes! {
    /// Each differs from plain adding in its rule, its numbers or its shape.
    pub enum Variant {
        Add => Mode::new("add", "Add").years(1..=6, 3).topics(&[
            "Y1 add and subtract",
            "Y2 add and subtract",
            "3C1",
            "3C3",
            "3C4",
            "4C3",
            "6C4",
            "Y1 missing numbers",
            "Y2 missing numbers",
        ]).skills(&[Skill::Within]),
        Multiply => Mode::new("multiply", "Multiply")
            .years(3..=6, 4)
            .topics(&["3C6", "4C6a", "4C6c"]),
        Fraction => Mode::new("fraction", "Fractions")
            .years(4..=6, 4)
            .topics(&["4F4", "5F4", "6F4"]),
        Decimal => Mode::new("decimal", "Decimals")
            .years(4..=6, 5)
            .topics(&["Y4 decimals", "5F10", "Y6 decimals"]),
        Sequence => Mode::new("sequence", "Sequences").years(3..=6, 6).topics(&["6A3"]),
        Wheel => Mode::new("wheel", "Wheel").years(1..=6, 2).topics(&[
            "Y1 add and subtract",
            "Y2 add and subtract",
            "3C1",
            "3C4",
        ]).skills(&[Skill::Within]),
        Angles => Mode::new("angles", "Angles")
            .years(5..=6, 5)
            .topics(&["5G4b", "6G4b"])
            .since(Edition::One),
    }
}

impl Puzzle for Honeycomb {
    const INFO: &'static KindInfo = &KindInfo {
        id: "honeycomb",
        name: "Honeycombs",
        number: 12,
        category: Category::Calculate,
        modes: Variant::INFO,
        settings: &[Setting::size("Hexagons", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::Two,
        replaced_for: |_| true,
        build: edition_1::honeycomb,
    }];

    type Data = Data;
    type Settings = Settings<Variant>;

    fn new(data: Data) -> Result<Self> {
        let cells = data.cells.len();
        let lines = data.lines.len();
        let cards = data.bank.len();
        require!(
            (1..=MOST_CELLS).contains(&cells),
            "a honeycomb has 1 to {MOST_CELLS} cells, not {cells}"
        );
        require!(lines <= MOST_LINES, "a honeycomb has at most {MOST_LINES} lines, not {lines}");
        let blanks = data.cells.iter().filter(|cell| cell.is_none()).count();
        require!(
            cards == blanks,
            "the bank has {cards} numbers for {blanks} blank cells; it needs one for each"
        );
        for (number, line) in (1..).zip(&data.lines) {
            line.check(cells)
                .map_err(|refusal| refusal.within(format!("line {number} of the honeycomb")))?;
        }
        let totals = data.lines.iter().filter_map(|line| line.total);
        let scale = common_denominator(data.numbers().chain(totals))
            .map(i64::from)
            .filter(|&scale| scale <= LARGEST)
            .ok_or_else(|| {
                refusal!("the numbers need a common denominator of at most {LARGEST}")
            })?;
        for number in data.numbers() {
            let size = number.value.to_integer().abs();
            require!(size <= LARGEST, "{number} is too large for a cell; the largest is {LARGEST}");
        }
        require!(
            data.products_fit(),
            "a product of these fractions could pass 18 digits; use a shorter line"
        );
        Ok(Self { cards: Cards::new(data.bank.iter().copied()), scale, data })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        build::honeycomb(settings, rng)
    }

    fn is_fit(&self, settings: &Self::Settings, _solution: &Board) -> bool {
        match settings.mode {
            // A line of three can need a product or a division that the year has not met.
            Variant::Multiply => {
                self.walkthrough_calculations().iter().all(|sum| is_taught(sum, settings.year))
            }
            Variant::Fraction => true,
            _ => self
                .data
                .orders_with_the_same_last_digits()
                .is_none_or(|orders| orders >= LEAST_ORDERS),
        }
    }
}

impl Data {
    /// The givens and the bank.
    fn numbers(&self) -> impl Iterator<Item = Num> {
        self.cells.iter().flatten().chain(&self.bank).copied()
    }

    /// `None` if the cards are so small that the last digit is all there is.
    fn orders_with_the_same_last_digits(&self) -> Option<usize> {
        let scale = self.numbers().filter_map(Num::place_value).max()?;
        let counts = Vec::from_iter(
            self.bank.iter().map(|card| (card.value * i64::from(scale)).to_integer()),
        );
        let alike_so_far = |card: usize| {
            counts[..=card].iter().filter(|&other| other % 10 == counts[card] % 10).count()
        };
        counts
            .iter()
            .any(|&count| count > 10)
            .then(|| (0..counts.len()).map(alike_so_far).product())
    }

    fn is_whole(&self) -> bool {
        self.numbers().all(|number| number.value.is_integer())
    }

    /// Whole numbers that overflow have passed their target, but fractions could come back to it.
    fn products_fit(&self) -> bool {
        let height = |number: Num| number.value.numer().abs().max(*number.value.denom());
        let fits = |line: &Line| {
            let Some(product) = line.product else { return true };
            let highest = self.numbers().map(height).max().unwrap_or(1);
            line.cells
                .iter()
                .try_fold(height(product), |size, _| size.checked_mul(highest))
                .is_some()
        };
        self.is_whole() || self.lines.iter().all(fits)
    }
}

impl Honeycomb {
    fn is_angles(&self) -> bool {
        self.data.layout.as_ref().is_some_and(|layout| layout.get("rays").is_some())
    }

    /// With a degree sign, if it is an angle.
    fn with_unit(&self, number: Num) -> Text {
        text!("{number}{unit}", number, unit = self.is_angles().then_some('°'))
    }

    /// What a hexagon shows while it holds this pick.
    fn face(&self, slot: Slot, pick: usize) -> Num {
        self.data.cells[slot].unwrap_or_else(|| self.cards.faces[pick])
    }

    fn number(&self, board: &Board, slot: Slot) -> Option<Num> {
        board.pick(slot).map(|pick| self.face(slot, pick))
    }

    /// The numbers that a line holds so far, each with how far along it stands.
    fn known(&self, board: &Board, line: &Line) -> impl Iterator<Item = (usize, Num)> + Clone {
        line.cells
            .iter()
            .enumerate()
            .filter_map(move |(along, &slot)| Some((along, self.number(board, slot)?)))
    }
}

/// The sum or the product. `None` if it overflows.
fn combined(op: Op, numbers: impl Iterator<Item = Num> + Clone) -> Option<Exact> {
    let mut values = numbers.map(|number| number.value);
    match op {
        Op::Add => values.try_fold(0.into(), |sum, value| calculate(sum, op, value)),
        _ if values.clone().any(|value| *value.numer() == 0) => Some(0.into()),
        _ => values.try_fold(1.into(), |product, value| calculate(product, op, value)),
    }
}
