//! What a treasure clue can say, and how JSON writes it.

use serde::{Deserialize, Serialize};

use super::{FURTHEST, is_near, names};
use crate::refusal::{Result, refusal, require};

/// x across, then y up.
pub type Spot = [i64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    At {
        what: usize,
        spot: Spot,
    },
    Move {
        what: usize,
        from: usize,
        by: Spot,
    },
    /// In the line where the coordinate on `axis` is `line`.
    Mirror {
        what: usize,
        of: usize,
        axis: usize,
        line: i64,
    },
    /// In order round the rectangle.
    Corners([usize; 4]),
    Same {
        what: usize,
        with: usize,
        axis: usize,
    },
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WrittenClue {
    what: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Spot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<String>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    by: Option<Spot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mirror: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<WrittenLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corner: Option<[String; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_x: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_y: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct WrittenLine {
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<i64>,
}

impl Clue {
    pub fn landmarks(self) -> Vec<usize> {
        match self {
            Self::At { what, .. } => vec![what],
            Self::Move { what, from: other, .. }
            | Self::Mirror { what, of: other, .. }
            | Self::Same { what, with: other, .. } => vec![what, other],
            Self::Corners(corners) => corners.into(),
        }
    }

    pub fn written(self, landmarks: &[String]) -> WrittenClue {
        let name = |landmark: usize| landmarks[landmark].clone();
        let about = |what| WrittenClue { what: name(what), ..WrittenClue::default() };
        match self {
            Self::At { what, spot } => WrittenClue { at: Some(spot), ..about(what) },
            Self::Move { what, from, by } => {
                WrittenClue { from: Some(name(from)), by: Some(by), ..about(what) }
            }
            Self::Mirror { what, of, axis, line } => {
                let line =
                    WrittenLine { x: (axis == 0).then_some(line), y: (axis == 1).then_some(line) };
                WrittenClue { mirror: Some(name(of)), line: Some(line), ..about(what) }
            }
            Self::Corners([others @ .., what]) => {
                WrittenClue { corner: Some(others.map(name)), ..about(what) }
            }
            Self::Same { what, with, axis: 0 } => {
                WrittenClue { same_x: Some(name(with)), ..about(what) }
            }
            Self::Same { what, with, .. } => {
                WrittenClue { same_y: Some(name(with)), ..about(what) }
            }
        }
    }
}

impl WrittenClue {
    pub fn read(&self, landmarks: &[String]) -> Result<Clue> {
        let find = |name: &String| names::find(landmarks, name, "landmark");
        let lines = self.line.into_iter().flat_map(|line| [line.x, line.y]).flatten();
        let mut numbers = [self.at, self.by].into_iter().flatten().flatten().chain(lines);
        require!(numbers.all(is_near), "its numbers must stay between -{FURTHEST} and {FURTHEST}");
        let what = find(&self.what)?;
        let clue =
            match (self.at, &self.from, &self.mirror, &self.corner, &self.same_x, &self.same_y) {
                (Some(spot), None, None, None, None, None) => Clue::At { what, spot },
                (None, Some(from), None, None, None, None) => {
                    let by = self.by.ok_or_else(|| refusal!("“from” needs a “move”"))?;
                    Clue::Move { what, from: find(from)?, by }
                }
                (None, None, Some(of), None, None, None) => match self
                    .line
                    .map(|line| [line.x, line.y])
                {
                    Some([Some(line), None]) => Clue::Mirror { what, of: find(of)?, axis: 0, line },
                    Some([None, Some(line)]) => Clue::Mirror { what, of: find(of)?, axis: 1, line },
                    _ => return Err(refusal!("“mirror” needs a “line” with either an x or a y")),
                },
                (None, None, None, Some([first, opposite, third]), None, None) => {
                    Clue::Corners([find(first)?, find(opposite)?, find(third)?, what])
                }
                (None, None, None, None, Some(with), None) => {
                    Clue::Same { what, with: find(with)?, axis: 0 }
                }
                (None, None, None, None, None, Some(with)) => {
                    Clue::Same { what, with: find(with)?, axis: 1 }
                }
                _ => {
                    return Err(refusal!(
                        "it needs exactly one of at, from, mirror, corner, same_x and same_y"
                    ));
                }
            };
        require!(names::all_differ(&clue.landmarks()), "it names one landmark twice");
        Ok(clue)
    }
}
