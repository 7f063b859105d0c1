//! Moving the cursor by where things are drawn, so that arrows work on every kind.

use crate::{
    board::Part,
    scene::{Point, Region, Scene, pt},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Down,
    Right,
}

impl Direction {
    pub fn unit(self) -> Point {
        match self {
            Self::Left => pt(-1.0, 0.0),
            Self::Up => pt(0.0, -1.0),
            Self::Down => pt(0.0, 1.0),
            Self::Right => pt(1.0, 0.0),
        }
    }
}

/// The nearest tile that lies that way, with one straight ahead preferred.
pub fn beyond(scene: &Scene, from: Part, direction: Direction) -> Option<Part> {
    let centre = |region: &Region| region.figure.bounds().centre();
    let start = centre(scene.tiles().find(|region| region.part == from)?);
    let ahead = scene.tiles().filter(|region| region.part != from).filter_map(|region| {
        let offset = centre(region) - start;
        let along = offset.dot(direction.unit());
        let aside = offset.dot(direction.unit().turned()).abs();
        (along > 1.0).then_some((region.part, along + 2.5 * aside))
    });
    ahead.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(part, _)| part)
}

/// The next of `parts` after `from`, going round.
pub fn after(
    mut parts: Vec<Part>,
    from: Option<Part>,
    is_wanted: impl Fn(Part) -> bool,
) -> Option<Part> {
    let next = parts.iter().rposition(|&part| Some(part) == from).map_or(0, |place| place + 1);
    parts.rotate_left(next);
    parts.into_iter().find(|&part| is_wanted(part) && Some(part) != from)
}
