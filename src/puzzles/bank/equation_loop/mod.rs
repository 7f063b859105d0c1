//! Equation Loop: put each card on an arrow, so that a ring of numbers or ratios works all round.

mod build;
mod card;
mod count;
mod deduce;
mod draw;
mod explain;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::cards::Cards;
use crate::{
    board::{Board, Edit, Slot},
    engine::{Category, KindInfo, Mode, Modes, Puzzle, Setting, Settings, modes},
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
}

modes! {
    /// What the circles hold.
    pub enum Circles {
        Numbers => Mode::new("operations", "Four operations").years(2..=6, 4).topics(&[
            "Y2 add and subtract",
            "Y2 tables",
            "3C3",
            "3C4",
            "3C6",
            "4C3",
            "4C6a",
        ]),
        Ratios => Mode::new("ratio", "Ratio").years(6..=6, 6).topics(&["6R1", "6R4"]),
    }
}

impl Puzzle for EquationLoop {
    const INFO: &'static KindInfo = &KindInfo {
        id: "equation-loop",
        name: "Equation Loop",
        number: 17,
        category: Category::Calculate,
        modes: Circles::INFO,
        settings: &[Setting::size("Arrows", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings<Circles>;

    fn new(data: Data) -> Result<Self> {
        let read = |numbers: Option<&[Num]>| {
            let amount = |numbers| {
                Amount::of(numbers)
                    .ok_or_else(|| refusal!("a circle holds positive whole numbers only"))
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
        let (arrows, cards) = (circles.len(), data.cards.len());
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
        let cards =
            data.cards.iter().map(|text| Card::read(text, is_ratio)).collect::<Result<Vec<_>>>()?;
        Ok(Self { data, circles, cards: Cards::new(cards) })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        build::equation_loop(settings, rng)
    }
}

impl Data {
    fn of(circles: &[Option<Amount>], cards: impl IntoIterator<Item = Card>) -> Self {
        let number = |circle: &Option<Amount>| circle.map(|amount| Num::whole(amount.parts()[0]));
        let ratio = |circle: &Option<Amount>| match *circle {
            Some(Amount::Ratio(parts)) => Some(parts.map(Num::whole)),
            _ => None,
        };
        let is_ratio = circles.iter().any(|circle| ratio(circle).is_some());
        Self {
            circles: (!is_ratio).then(|| circles.iter().map(number).collect()),
            ratios: is_ratio.then(|| circles.iter().map(ratio).collect()),
            cards: cards.into_iter().map(Card::json).collect(),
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
        Amount::of(&[board.number(slots.start)?, board.number(slots.end - 1)?][..slots.len()])
    }

    fn card(&self, board: &Board, arrow: usize) -> Option<Card> {
        board.pick(arrow).map(|pick| self.cards.faces[pick])
    }

    fn write(&self, circle: usize, amount: Amount) -> Vec<Edit> {
        self.slots_of(circle)
            .zip(amount.parts())
            .map(|(slot, &part)| Edit::number(slot, Num::whole(part)))
            .collect()
    }
}
