//! What a teacher has written with the pen, over a board and on its squared paper.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::scene::{Point, pt};

/// Several boardfuls of writing. Past it, the oldest strokes go.
const MOST_POINTS: usize = 40_000;
/// Points are kept in quarters of a unit, which is finer than a finger.
const FINENESS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Canvas {
    /// In the units of the puzzle's scene, so that ink stays over its brick at any size.
    Board,
    /// In points from the top left of the squared paper.
    Squares,
    /// In the units of a model, which is known by a hash of its method and its question.
    Model(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    pub canvas: Canvas,
    pub colour: u8,
    points: Vec<(i16, i16)>,
}

impl Stroke {
    pub fn new(canvas: Canvas, colour: u8, points: impl IntoIterator<Item = Point>) -> Self {
        let fixed = |point: Point| {
            ((point.x * FINENESS).round() as i16, (point.y * FINENESS).round() as i16)
        };
        let mut points: Vec<_> = points.into_iter().map(fixed).take(MOST_POINTS).collect();
        points.dedup();
        Self { canvas, colour, points }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + Clone {
        self.points.iter().map(|&(x, y)| pt(x.into(), y.into()) * (1.0 / FINENESS))
    }

    /// Whether it passes within `reach` of a point.
    fn is_near(&self, at: Point, reach: f32) -> bool {
        let ends = self.points().skip(1).chain(self.points().last());
        self.points().zip(ends).any(|(from, to)| {
            let along = to - from;
            let share =
                ((at - from).dot(along) / along.dot(along).max(f32::EPSILON)).clamp(0.0, 1.0);
            (from + along * share - at).length() <= reach
        })
    }
}

/// Copies share their strokes, so undo can keep many.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Stroke>", into = "Vec<Stroke>")]
pub struct Jottings(Vec<Arc<Stroke>>);

impl Jottings {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn strokes(&self) -> impl Iterator<Item = &Stroke> {
        self.0.iter().map(|stroke| &**stroke)
    }

    pub fn add(&mut self, stroke: Stroke) {
        self.0.push(Arc::new(stroke));
        let mut points: usize = self.strokes().map(|stroke| stroke.points.len()).sum();
        while points > MOST_POINTS {
            points -= self.0.remove(0).points.len();
        }
    }

    /// Takes out each whole stroke that the rubber touches.
    pub fn rub(&mut self, canvas: Canvas, at: Point, reach: f32) {
        self.0.retain(|stroke| stroke.canvas != canvas || !stroke.is_near(at, reach));
    }
}

impl From<Vec<Stroke>> for Jottings {
    fn from(strokes: Vec<Stroke>) -> Self {
        Self(strokes.into_iter().map(Arc::new).collect())
    }
}

impl From<Jottings> for Vec<Stroke> {
    fn from(jottings: Jottings) -> Self {
        jottings.strokes().cloned().collect()
    }
}
