//! Number Codes: a column sum in which letters stand for digits.

mod arithmetic;
#[cfg(test)]
mod attacks;
mod build;
mod columns;
mod count;
mod deduce;
mod draw;
mod explain;
mod form;
mod rules;
mod subtraction;
mod sum;
#[cfg(test)]
mod tests;
mod word_sums;
mod working;

use serde::{Deserialize, Serialize};

use columns::Column;
use sum::Sum;

use crate::{
    board::{Board, Slot},
    engine::{Category, KindInfo, Mode, Modes, Puzzle, Setting, Settings, modes},
    num::Op,
    refusal::{Result, require},
    rng::Rng,
};

/// Its slots are the letters, and then the carry into each column but the ones. A pick is a digit.
pub struct Alphametic {
    data: Data,
    sum: Sum,
    /// For each letter.
    givens: Vec<Option<usize>>,
    /// From the ones up. There are none unless it is a sum that pupils work in columns.
    columns: Vec<Column>,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    sum: String,
    /// The same sum with its given letters in place of their digits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    words: Option<String>,
}

const COLUMN_TOPICS: &[&str] = &["3C2", "4C2", "5C2", "6C4", "3N3", "4N3a", "5N3a"];

modes! {
    /// The sort of calculation that hides the digits.
    pub enum Sums {
        Add => Mode::new("add", "Add").years(3..=6, 4).topics(COLUMN_TOPICS),
        Subtract => Mode::new("subtract", "Subtract").years(3..=6, 4).topics(COLUMN_TOPICS),
        Multiply => Mode::new("multiply", "Multiply").years(4..=6, 5).topics(&["4C7", "5C7a"]),
        Words => Mode::new("words", "Words").years(4..=6, 5).topics(&["4C2", "4N3a", "5N3a"]),
    }
}

impl Puzzle for Alphametic {
    const INFO: &'static KindInfo = &KindInfo {
        id: "alphametic",
        name: "Number Codes",
        number: 15,
        category: Category::Calculate,
        modes: Sums::INFO,
        settings: &[Setting::size("Letters to find", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: form::LAYOUTS,
    };

    type Data = Data;
    type Settings = Settings<Sums>;

    fn new(data: Data) -> Result<Self> {
        let mut sum = Sum::parse(&data.sum)?;
        let mut givens = vec![None; sum.letters.len()];
        if let Some(words) = &data.words {
            sum = Sum::parse(words)?;
            givens = sum.letters.iter().map(|&letter| given(letter, words, &data.sum)).collect();
            let matches = with_givens(words, &sum.letters, &givens) == data.sum;
            require!(
                matches,
                "sum must be the same as words, but for a digit in place of each given letter"
            );
        }
        Ok(Self { columns: columns::of(&sum), data, sum, givens })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        build::puzzle(settings, rng)
    }
}

impl Alphametic {
    fn letters(&self) -> std::ops::Range<Slot> {
        0..self.sum.letters.len()
    }

    /// The digit that each letter has on this board.
    fn digits(&self, board: &Board) -> Vec<Option<usize>> {
        self.letters().map(|letter| board.pick(letter)).collect()
    }

    fn is_cracked(&self, board: &Board) -> bool {
        self.letters().all(|letter| !board.is_blank(letter))
    }

    /// The box for the carry into a column.
    fn carry_slot(&self, place: usize) -> Option<Slot> {
        (1..self.columns.len()).contains(&place).then(|| self.letters().end + place - 1)
    }

    fn is_subtraction(&self) -> bool {
        self.sum.column_op() == Some(Op::Subtract)
    }

    /// What the small boxes hold.
    fn carry_noun(&self) -> &'static str {
        if self.is_subtraction() { "exchange" } else { "carry" }
    }
}

/// The digit that `sum` has where `words` first has this letter.
fn given(letter: char, words: &str, sum: &str) -> Option<usize> {
    let (_, shown) = words.chars().zip(sum.chars()).find(|&(written, _)| written == letter)?;
    shown.to_digit(10).map(|digit| digit as usize)
}

fn with_givens(words: &str, letters: &[char], givens: &[Option<usize>]) -> String {
    let digit = |written| {
        let letter = letters.iter().position(|&letter| letter == written)?;
        char::from_digit(givens[letter]? as u32, 10)
    };
    words.chars().map(|written| digit(written).unwrap_or(written)).collect()
}
