//! Coordinate Treasure: clues place landmarks on a map, and the letters under them spell a word.

mod build;
mod cards;
mod clue;
mod deduce;
mod draw;
mod edition_0;
mod explain;
mod icons;
mod rules;
mod sentences;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use clue::{Clue, Spot, WrittenClue};

use super::names;
use crate::{
    board::{Bits, Board, Edit, Part, Slot},
    engine::{Category, Edition, KindInfo, Mode, Modes, Puzzle, Retired, Setting, Settings, modes},
    refusal::{Result, require},
    rng::Rng,
};

const MOST_LANDMARKS: usize = 40;
const MOST_CLUES: usize = 200;
const FURTHEST: i64 = 10_000;
/// The names of the axes. Everywhere here an axis is 0 for x and 1 for y.
const AXES: [&str; 2] = ["x", "y"];

/// Each landmark has two slots, its x and its y, whose picks count lines from the least. Where the
/// pupil writes the pairs, two more for each follow all of those.
pub struct Treasure {
    data: Data,
    clues: Vec<Clue>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Data {
    x: [i64; 2],
    y: [i64; 2],
    landmarks: Vec<String>,
    clues: Vec<WrittenClue>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    map_letters: Vec<(Spot, char)>,
    /// The pupil also writes each landmark's coordinates on its card.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    write_pairs: bool,
}

modes! {
    /// In a route, each landmark is found from the one before.
    pub enum Maps {
        FirstQuadrant => Mode::new("first-quadrant", "First quadrant")
            .years(4..=6, 4)
            .topics(&["4P2", "4P3a", "4P3b", "5P2"]),
        FourQuadrants => Mode::new("four-quadrants", "Four quadrants")
            .years(6..=6, 6)
            .topics(&["6P2", "6P3"]),
        Route => Mode::new("route", "Route").years(4..=6, 5).topics(&["4P2", "5P2", "6P2"]),
    }
}

impl Puzzle for Treasure {
    const INFO: &'static KindInfo = &KindInfo {
        id: "treasure",
        name: "Coordinate Treasure",
        number: 11,
        category: Category::ShapeAndData,
        modes: Maps::INFO,
        settings: &[Setting::size("Landmarks", build::sizes).replacing(&[edition_0::SIZES])],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |_| true,
        build: edition_0::treasure,
    }];

    type Data = Data;
    type Settings = Settings<Maps>;

    fn new(data: Data) -> Result<Self> {
        for (axis, [least, most]) in AXES.into_iter().zip([data.x, data.y]) {
            require!(
                is_near(least) && is_near(most),
                "{axis} must stay between -{FURTHEST} and {FURTHEST}"
            );
            let lines = Bits::CAPACITY as i64;
            require!(
                (0..lines).contains(&(most - least)),
                "{axis} must be [least, most] and span 1 to {lines} lines"
            );
        }
        // One row of keys writes both numbers.
        require!(!data.write_pairs || data.x == data.y, "write_pairs needs the same x and y");
        let landmarks = data.landmarks.len();
        require!(
            (1..=MOST_LANDMARKS).contains(&landmarks),
            "a map has 1 to {MOST_LANDMARKS} landmarks, not {landmarks}"
        );
        names::check(&data.landmarks, "landmark")?;
        require!(
            data.clues.len() <= MOST_CLUES,
            "a map has at most {MOST_CLUES} clues, not {}",
            data.clues.len()
        );
        let clues = (1..).zip(&data.clues).map(|(number, written)| {
            written
                .read(&data.landmarks)
                .map_err(|refusal| refusal.within(format_args!("clue {number}")))
        });
        let treasure = Self { clues: clues.collect::<Result<_>>()?, data };
        let mut lettered = std::collections::BTreeSet::new();
        for &(spot @ [x, y], _) in &treasure.data.map_letters {
            require!(treasure.is_on_map(spot), "the letter at ({x}, {y}) is off the map");
            require!(lettered.insert(spot), "there is more than one letter at ({x}, {y})");
        }
        Ok(treasure)
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        build::treasure(settings, rng)
    }
}

impl Treasure {
    fn landmarks(&self) -> std::ops::Range<usize> {
        0..self.data.landmarks.len()
    }

    fn slots(&self) -> std::ops::Range<Slot> {
        0..self.landmarks().len() * if self.data.write_pairs { 4 } else { 2 }
    }

    /// The boxes for x and y on a landmark's card, if the pupil writes in them.
    fn boxes(&self, landmark: usize) -> Option<[Slot; 2]> {
        self.data
            .write_pairs
            .then(|| [0, 1].map(|axis| slot(self.landmarks().len() + landmark, axis)))
    }

    fn is_box(&self, slot: Slot) -> bool {
        slot / 2 >= self.landmarks().len()
    }

    fn written(&self, board: &Board, landmark: usize, axis: usize) -> Option<i64> {
        Some(self.least(axis) + board.pick(self.boxes(landmark)?[axis])? as i64)
    }

    /// Fills those of the landmark's boxes that are blank.
    fn writing(&self, board: &Board, landmark: usize, spot: Spot) -> Vec<Edit> {
        let boxes = self.boxes(landmark).into_iter().flatten().enumerate();
        boxes
            .filter(|&(_, slot)| board.is_blank(slot))
            .map(|(axis, slot)| Edit::pick(slot, (spot[axis] - self.least(axis)) as usize))
            .collect()
    }

    fn least(&self, axis: usize) -> i64 {
        [self.data.x, self.data.y][axis][0]
    }

    fn lines(&self, axis: usize) -> usize {
        let [least, most] = [self.data.x, self.data.y][axis];
        (most - least + 1) as usize
    }

    fn is_on_map(&self, [x, y]: Spot) -> bool {
        (self.data.x[0]..=self.data.x[1]).contains(&x)
            && (self.data.y[0]..=self.data.y[1]).contains(&y)
    }

    fn coordinate(&self, board: &Board, landmark: usize, axis: usize) -> Option<i64> {
        board.pick(slot(landmark, axis)).map(|pick| self.least(axis) + pick as i64)
    }

    fn spot_of(&self, board: &Board, landmark: usize) -> Option<Spot> {
        Some([self.coordinate(board, landmark, 0)?, self.coordinate(board, landmark, 1)?])
    }

    fn landmark_at(&self, board: &Board, spot: Spot) -> Option<usize> {
        self.landmarks().rfind(|&landmark| self.spot_of(board, landmark) == Some(spot))
    }

    fn has_placed_all(&self, board: &Board, clue: Clue) -> bool {
        clue.landmarks().into_iter().all(|landmark| self.spot_of(board, landmark).is_some())
    }

    /// `None` if the coordinate is off the map.
    fn setting(&self, landmark: usize, axis: usize, coordinate: i64) -> Option<Edit> {
        let pick = usize::try_from(coordinate - self.least(axis))
            .ok()
            .filter(|&pick| pick < self.lines(axis))?;
        Some(Edit::pick(slot(landmark, axis), pick))
    }

    fn placing(&self, landmark: usize, [x, y]: Spot) -> Option<Vec<Edit>> {
        Some(vec![self.setting(landmark, 0, x)?, self.setting(landmark, 1, y)?])
    }

    /// Crossings are numbered along each row from the bottom left.
    fn crossing(&self, [x, y]: Spot) -> Part {
        Part::Spot((y - self.least(1)) as usize * self.lines(0) + (x - self.least(0)) as usize)
    }

    fn spot_numbered(&self, crossing: usize) -> Spot {
        [
            self.least(0) + (crossing % self.lines(0)) as i64,
            self.least(1) + (crossing / self.lines(0)) as i64,
        ]
    }

    /// Its card, and its crossing once it is on the map.
    fn parts(&self, board: &Board, landmark: usize) -> Vec<Part> {
        match self.spot_of(board, landmark) {
            Some(spot) => vec![self.crossing(spot), Part::Card(landmark)],
            None => vec![Part::Card(landmark)],
        }
    }
}

fn slot(landmark: usize, axis: usize) -> Slot {
    2 * landmark + axis
}

fn is_near(number: i64) -> bool {
    (-FURTHEST..=FURTHEST).contains(&number)
}
