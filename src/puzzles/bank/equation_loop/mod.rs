//! Equation Loop: put each card on an arrow, so that a ring of numbers or ratios works all round.

mod build;
mod card;
mod count;
mod deduce;
mod draw;
mod edition_0;
mod edition_1;
mod explain;
mod number_line;
mod ratios;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::cards::Cards;
use crate::{
    board::{Board, Edit, Slot},
    curriculum::{Skill, Skills},
    engine::{
        Category, Edition, KindInfo, Level, Mode, Modes, Puzzle, Recipe, Retired, Setting, modes,
    },
    num::Num,
    refusal::{Result, refusal, require},
    rng::Rng,
};
use card::{Amount, Card};

const MOST_ARROWS: usize = 24;

/// The first slots are the arrows, which take cards. After them come the circles, which take typed
/// numbers: one slot each, or two for a ratio. Arrow `n` leads from circle `n` to the next.
pub struct EquationLoop {
    data: Data,
    circles: Vec<Option<Amount>>,
    cards: Cards<Card>,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    circles: Option<Vec<Option<Num>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ratios: Option<Vec<Option<[Num; 2]>>>,
    cards: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    blanks: Option<Blanks>,
}

/// Where the blank circles lie, in a loop that is not kept to positive whole numbers.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Blanks {
    Negative,
    Decimal,
}

impl Blanks {
    fn admit(self, number: Num) -> bool {
        let (top, bottom) = number.value.into_raw();
        match self {
            Self::Negative => top < 0,
            Self::Decimal => 0 < top && top < bottom,
        }
    }

    fn place(self) -> &'static str {
        match self {
            Self::Negative => "below zero",
            Self::Decimal => "between 0 and 1",
        }
    }
}

modes! {
    /// What the circles hold.
    pub enum Circles {
        Numbers => Mode::new("operations", "Four operations")
            .years(2..=6, 4)
            .topics(&["Y2 missing numbers", "3C3", "3C4", "4C3"])
            .skills(&[Skill::Tables]),
        Ratios => Mode::new("ratio", "Ratio").years(6..=6, 6).topics(&["6R1", "6R4"]),
        Tens => Mode::new("tens", "10, 100 and 1,000")
            .years(4..=6, 5)
            .topics(&["4F9", "5C6b", "6F9a"])
            .since(Edition::One),
        Negative => Mode::new("negative", "Negative numbers")
            .years(4..=6, 5)
            .topics(&["4N5", "5N5", "6N5"])
            .since(Edition::One),
    }
}

pub struct Settings {
    mode: Circles,
    level: Level,
    year: u8,
    size: usize,
    /// How many circles a Challenge leaves empty, where that is not every other one.
    blanks: Option<usize>,
    skills: Skills,
}

impl From<&Recipe> for Settings {
    fn from(recipe: &Recipe) -> Self {
        Self {
            mode: recipe.mode_as(),
            level: recipe.level,
            year: recipe.year,
            size: recipe.size().unwrap_or_default(),
            blanks: recipe.get(&build::BLANKS).map(|blanks| blanks as usize),
            skills: recipe.skills,
        }
    }
}

impl Puzzle for EquationLoop {
    const INFO: &'static KindInfo = &KindInfo {
        id: "equation-loop",
        name: "Equation Loop",
        number: 17,
        category: Category::Calculate,
        modes: Circles::INFO,
        settings: &[
            Setting::size("Arrows", build::sizes).replacing(&[edition_1::SIZES]),
            build::BLANKS,
        ],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |settings| settings.mode == Circles::Ratios,
        build: edition_0::equation_loop,
    }];

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let read = |numbers: Option<&[Num]>| {
            let amount = |numbers: &[Num]| match (data.blanks, numbers) {
                (Some(_), [number]) => Amount::any(number.value)
                    .ok_or_else(|| refusal!("a circle holds a decimal of at most 9 places")),
                (Some(_), _) => Err(refusal!(
                    "a loop of ratios cannot have blanks that are negative or decimal"
                )),
                (None, _) => Amount::of(numbers)
                    .ok_or_else(|| refusal!("a circle holds positive whole numbers only")),
            };
            numbers.map(amount).transpose()
        };
        let circles: Vec<Option<Amount>> = match (&data.circles, &data.ratios) {
            (Some(circles), None) => circles
                .iter()
                .map(|circle| read(circle.as_ref().map(std::slice::from_ref)))
                .collect::<Result<_>>()?,
            (None, Some(ratios)) => ratios
                .iter()
                .map(|ratio| read(ratio.as_ref().map(|parts| &parts[..])))
                .collect::<Result<_>>()?,
            _ => return Err(refusal!("a loop needs either circles or ratios")),
        };
        let arrows = circles.len();
        let cards = data.cards.len();
        require!(
            (2..=MOST_ARROWS).contains(&arrows),
            "a loop has 2 to {MOST_ARROWS} circles, not {arrows}"
        );
        require!(
            cards == arrows,
            "there are {cards} cards for {arrows} arrows; each arrow needs one"
        );
        let is_ratio = data.ratios.is_some();
        require!(
            !is_ratio || circles.iter().any(Option::is_some),
            "a loop of ratios needs at least one to be given"
        );
        require!(
            data.blanks.is_none() || circles.iter().any(Option::is_some),
            "a loop with negative or decimal blanks needs at least one circle to be given"
        );
        let cards =
            data.cards.iter().map(|text| Card::read(text, is_ratio)).collect::<Result<Vec<_>>>()?;
        Ok(Self { data, circles, cards: Cards::new(cards) })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        match settings.mode {
            Circles::Numbers => build::equation_loop(settings, rng),
            Circles::Ratios => ratios::equation_loop(settings, rng),
            Circles::Tens => number_line::tens(settings, rng),
            Circles::Negative => number_line::negative(settings, rng),
        }
    }

    fn is_fit(&self, settings: &Settings, _solution: &Board) -> bool {
        settings.mode != Circles::Tens || number_line::needs_more_than_direction(self)
    }
}

impl Data {
    fn of(circles: &[Option<Amount>], cards: impl IntoIterator<Item = Card>) -> Self {
        let number = |circle: &Option<Amount>| circle.map(|amount| amount.numbers()[0]);
        let ratio = |circle: &Option<Amount>| match *circle {
            Some(Amount::Ratio(parts)) => Some(parts.map(Num::whole)),
            _ => None,
        };
        let is_ratio = circles.iter().any(|circle| ratio(circle).is_some());
        Self {
            circles: (!is_ratio).then(|| circles.iter().map(number).collect()),
            ratios: is_ratio.then(|| circles.iter().map(ratio).collect()),
            cards: cards.into_iter().map(Card::json).collect(),
            blanks: None,
        }
    }
}

impl EquationLoop {
    fn arrows(&self) -> usize {
        self.circles.len()
    }

    fn is_ratio(&self) -> bool {
        self.data.ratios.is_some()
    }

    fn next(&self, place: usize) -> usize {
        (place + 1) % self.arrows()
    }

    fn previous(&self, place: usize) -> usize {
        (place + self.arrows() - 1) % self.arrows()
    }

    fn slots_of(&self, circle: usize) -> std::ops::Range<Slot> {
        let parts = if self.is_ratio() { 2 } else { 1 };
        self.arrows() + circle * parts..self.arrows() + (circle + 1) * parts
    }

    /// What a circle holds, once all of it is written.
    fn amount(&self, board: &Board, circle: usize) -> Option<Amount> {
        let slots = self.slots_of(circle);
        if self.data.blanks.is_some() {
            let value = board.number(slots.start)?.value;
            return Amount::any(if self.has_minus(circle) { -value } else { value });
        }
        Amount::of(&[board.number(slots.start)?, board.number(slots.end - 1)?][..slots.len()])
    }

    fn card(&self, board: &Board, arrow: usize) -> Option<Card> {
        board.pick(arrow).map(|pick| self.cards.faces[pick])
    }

    fn write(&self, circle: usize, amount: Amount) -> Vec<Edit> {
        let typed = |number: Num| {
            if self.has_minus(circle) { Num { value: -number.value, ..number } } else { number }
        };
        self.slots_of(circle)
            .zip(amount.numbers())
            .map(|(slot, number)| Edit::number(slot, typed(number)))
            .collect()
    }

    /// Whether the circle has its minus sign printed, so that its slot holds only the digits.
    fn has_minus(&self, circle: usize) -> bool {
        self.data.blanks == Some(Blanks::Negative) && self.circles[circle].is_none()
    }

    /// Where a blank circle should lie, if this amount does not.
    fn missed_place(&self, circle: usize, amount: Amount) -> Option<&'static str> {
        let (blanks, Amount::Any(number)) = (self.data.blanks?, amount) else { return None };
        (self.circles[circle].is_none() && !blanks.admit(number)).then(|| blanks.place())
    }
}
