//! Battleships: find a fleet of straight ships that never touch, from a count for each line.

mod build;
mod count;
mod deduce;
mod draw;
mod explain;
mod fleet;
mod key;
mod moves;
mod rules;
mod ship;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{
    LONGEST_SIDE,
    tally::{EMPTY as WATER, FILLED as SHIP, Tally},
};
use crate::{
    board::{Board, Grid, Part, Slot},
    curriculum::REASONING,
    engine::{Category, KindInfo, Mode, Modes, Puzzle, Rules, Setting, Settings, modes},
    laws::{Count, Effort},
    refusal::{Result, require},
    rng::Rng,
    text::{self, Text, text},
};

const MOST_SHIPS: usize = 64;

modes! {
    pub enum Variant {
        Classic => Mode::new("classic", "Classic").years(3..=6, 4).topics(&[REASONING]),
        Coordinates => Mode::new("coordinates", "Coordinates")
            .years(4..=6, 4)
            .topics(&["4P3a", "4P3b", REASONING]),
    }
}

/// A line's count is a `Part::Clue`, a ship of the fleet a `Part::Card`, and a listed given a
/// `Part::Spot`.
pub struct Battleships {
    data: Data,
    grid: Grid,
    /// The ships' lengths, longest first.
    fleet: Vec<usize>,
    lines: Vec<Tally>,
    /// Each with its pick.
    givens: Vec<(Slot, usize)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Data {
    size: usize,
    fleet: Vec<usize>,
    rows: Vec<usize>,
    cols: Vec<usize>,
    #[serde(default)]
    given: Vec<(usize, usize, Sighting)>,
    /// The ships lie on the crossings of axes, and the givens are listed for the pupil to plot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    coordinates: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Sighting {
    Water,
    Ship,
}

impl Puzzle for Battleships {
    const INFO: &'static KindInfo = &KindInfo {
        id: "battleships",
        name: "Battleships",
        number: 21,
        category: Category::Logic,
        modes: Variant::INFO,
        settings: &[Setting::size("Size", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings<Variant>;

    fn new(data: Data) -> Result<Self> {
        let size = data.size;
        let ships = data.fleet.len();
        let grid = Grid::checked(size, size, LONGEST_SIDE)?;
        require!(
            (1..=MOST_SHIPS).contains(&ships),
            "the fleet has {ships} ships; it must have 1 to {MOST_SHIPS}"
        );
        for length in &data.fleet {
            require!(
                (1..=size).contains(length),
                "a ship in the fleet is {length} long; each must be 1 to {size}"
            );
        }
        for (field, counts) in [("rows", &data.rows), ("cols", &data.cols)] {
            require!(
                counts.len() == size,
                "{field} has {} counts, but the grid needs {size}",
                counts.len()
            );
            for &count in counts {
                require!(count <= size, "{field} has a count of {count}; the largest is {size}");
            }
        }
        let mut givens = Vec::new();
        for &(row, col, sighting) in &data.given {
            let slot = grid.checked_cell([row, col])?;
            let pick = if sighting == Sighting::Ship { SHIP } else { WATER };
            require!(
                !givens.contains(&(slot, 1 - pick)),
                "cell [{row}, {col}] is given as both ship and water"
            );
            if !givens.contains(&(slot, pick)) {
                givens.push((slot, pick));
            }
        }
        let counts = data.rows.iter().chain(&data.cols).enumerate();
        let lines = counts
            .map(|(line, &wanted)| Tally { squares: grid.line(line).collect(), wanted })
            .collect();
        let mut fleet = data.fleet.clone();
        fleet.sort_unstable_by(|one, other| other.cmp(one));
        Ok(Self { data, grid, fleet, lines, givens })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        build::puzzle(settings, rng)
    }

    fn is_fit(&self, _settings: &Self::Settings, _solution: &Board) -> bool {
        !self.data.coordinates || self.needs_its_givens()
    }
}

impl Battleships {
    /// Whether the counts alone leave the fleet in doubt.
    fn needs_its_givens(&self) -> bool {
        let bare = Self::new(Data { given: Vec::new(), ..self.data.clone() });
        matches!(bare.and_then(|bare| bare.count(&mut Effort::full())), Ok(Count::Many(..)))
    }

    /// The givens that the pupil must plot, each with its place in the list.
    fn listed(&self) -> impl Iterator<Item = (Part, Slot, usize)> {
        let listed = if self.data.coordinates { &self.givens[..] } else { &[] };
        listed.iter().enumerate().map(|(number, &(slot, pick))| (Part::Spot(number), slot, pick))
    }

    /// x and y start at 1, so that no ship lies on an axis and hides its numbers.
    fn point(&self, slot: Slot) -> [usize; 2] {
        let [row, col] = self.grid.place(slot);
        [col + 1, self.grid.rows - row]
    }

    /// "B3", or "(2, 4)"
    fn name(&self, slot: Slot) -> Text {
        let ([row, col], [x, y]) = (self.grid.place(slot), self.point(slot));
        let name = if self.data.coordinates {
            text!("({x}, {y})", x, y)
        } else {
            text!("{letter}{row}", letter = letter(col), row = row + 1)
        };
        text::naming(name, [Part::Slot(slot)])
    }

    /// "row 3", "column B", or "the line up from 2"
    fn line_name(&self, line: usize) -> Text {
        let name = match (line.checked_sub(self.grid.rows), self.data.coordinates) {
            (None, false) => text!("row {row}", row = line + 1),
            (Some(col), false) => text!("column {letter}", letter = letter(col)),
            (None, true) => text!("the line across from {y}", y = self.grid.rows - line),
            (Some(col), true) => text!("the line up from {x}", x = col + 1),
        };
        text::naming(name, self.grid.line(line).map(Part::Slot))
    }

    /// What one piece of a ship stands on.
    fn noun(&self) -> &'static str {
        if self.data.coordinates { "point" } else { "square" }
    }
}

fn letter(col: usize) -> char {
    ('A'..='Z').nth(col).unwrap_or('?')
}

fn pick_name(pick: usize) -> &'static str {
    if pick == SHIP { "ship" } else { "water" }
}
