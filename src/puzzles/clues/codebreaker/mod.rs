//! Codebreaker: clues cross numbers off until one is left in each row, to spell a word.

mod build;
mod clue;
mod deduce;
mod draw;
mod edition_0;
mod explain;
mod ideas;
mod place;
mod rules;
mod sentences;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use clue::{Clue, Link, Property, Relation};
use place::DigitPlace;

use super::names;
use crate::{
    board::{Bits, Board, Edit, Part},
    engine::{Category, Edition, KindInfo, Mode, Modes, Puzzle, Retired, Setting, Settings, modes},
    refusal::{Result, require},
    rng::Rng,
};

const MOST_ROWS: usize = 12;
const MOST_IN_A_ROW: usize = 20;
const MOST_CLUES: usize = 60;
const LARGEST: i64 = 100_000;

/// Each row is a slot, whose picks are its numbers. Its pencil marks are those not yet crossed off.
pub struct Codebreaker {
    data: Data,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    rows: Vec<Vec<i64>>,
    /// For each row, the letter under each of its numbers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    letters: Vec<String>,
    clues: Vec<Clue>,
    /// In the list they follow the clues.
    #[serde(default)]
    links: Vec<Link>,
}

modes! {
    /// What the first clue is about.
    pub enum Ideas {
        Properties => Mode::new("properties", "Factors and multiples")
            .years(4..=6, 5)
            .topics(&["4C6c", "5C5a", "6C5"]),
        Primes => Mode::new("primes", "Primes").years(5..=6, 5).topics(&["5C5c", "6C5"]),
        Squares => Mode::new("squares", "Squares and cubes").years(5..=6, 5).topics(&["5C5d"]),
        PlaceValue => Mode::new("place-value", "Place value")
            .years(2..=5, 3)
            .topics(&["Y2 place value", "3N3", "4N3a", "5N3a"])
            .since(Edition::One),
        Remainders => Mode::new("remainders", "Remainders")
            .years(4..=6, 5)
            .topics(&["Y4 remainders", "5C7b", "6C7b"])
            .since(Edition::One),
    }
}

impl Puzzle for Codebreaker {
    const INFO: &'static KindInfo = &KindInfo {
        id: "codebreaker",
        name: "Codebreaker",
        number: 23,
        category: Category::Numbers,
        modes: Ideas::INFO,
        settings: &[Setting::size("Clues", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |_| true,
        build: |settings, rng| Self::new(edition_0::data(settings, rng)?).ok(),
    }];

    type Data = Data;
    type Settings = Settings<Ideas>;

    fn new(data: Data) -> Result<Self> {
        let rows = data.rows.len();
        let clues = data.clues.len() + data.links.len();
        require!((1..=MOST_ROWS).contains(&rows), "a code has 1 to {MOST_ROWS} rows, not {rows}");
        require!(
            clues <= MOST_CLUES,
            "a code has at most {MOST_CLUES} clues and links, not {clues}"
        );
        require!(
            data.letters.is_empty() || data.letters.len() == rows,
            "each of the {rows} rows needs its letters"
        );
        for (row, numbers) in data.rows.iter().enumerate() {
            let name = row_name(row);
            let count = numbers.len();
            require!(
                (2..=MOST_IN_A_ROW).contains(&count),
                "row {name} must have 2 to {MOST_IN_A_ROW} numbers, not {count}"
            );
            check_numbers(numbers).map_err(|refusal| refusal.within(format_args!("row {name}")))?;
            require!(names::all_differ(numbers), "row {name} has the same number twice");
            let is_lettered =
                data.letters.get(row).is_none_or(|letters| letters.chars().count() == count);
            require!(is_lettered, "row {name} needs one letter for each of its {count} numbers");
        }
        let clues = data.clues.iter().map(|clue| (&clue.rows[..], clue.property.numbers()));
        let links = data.links.iter().map(|link| (&link.rows[..], link.relation.numbers()));
        for (number, (about, numbers)) in (1..).zip(clues.chain(links)) {
            let is_sound =
                !about.is_empty() && about.len() <= rows && about.iter().all(|&row| row < rows);
            require!(
                is_sound && names::all_differ(about),
                "clue {number} must name different rows, from 0 to {}",
                rows - 1
            );
            check_numbers(&numbers)
                .map_err(|refusal| refusal.within(format_args!("clue {number}")))?;
        }
        Ok(Self { data })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }
}

impl Codebreaker {
    fn all(&self, row: usize) -> Bits {
        Bits::below(self.data.rows[row].len())
    }

    /// What is not crossed off.
    fn left(&self, board: &Board, row: usize) -> Bits {
        match (board.pick(row), board.marks(row)) {
            (Some(pick), _) => Bits::only(pick),
            (None, Bits::NONE) => self.all(row),
            (None, marks) => marks,
        }
    }

    /// The last number left in a row is its answer.
    fn leaving(&self, row: usize, left: Bits) -> Edit {
        match left.single() {
            Some(pick) => Edit::pick(row, pick),
            None if left == self.all(row) => Edit::clear(row),
            None => Edit::marks(row, left),
        }
    }

    fn numbers(&self, row: usize, picks: Bits) -> impl Iterator<Item = i64> + Clone {
        picks.iter().map(move |pick| self.data.rows[row][pick])
    }

    /// A link's place in the list of clues.
    fn listed(&self, link: usize) -> usize {
        self.data.clues.len() + link
    }
}

/// The card that shows one of a row's numbers.
fn spot(row: usize, pick: usize) -> Part {
    Part::Spot(row * MOST_IN_A_ROW + pick)
}

fn row_name(row: usize) -> char {
    char::from(b'A' + row as u8)
}

fn check_numbers(numbers: &[i64]) -> Result<()> {
    for number in numbers {
        require!((1..=LARGEST).contains(number), "numbers must be 1 to {LARGEST}, not {number}");
    }
    Ok(())
}
