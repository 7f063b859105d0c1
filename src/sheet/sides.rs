//! Sharing a handout's puzzles and examples out between its pages.

use std::{collections::HashMap, ops::Range};

use super::{
    example::Examples,
    frame::below,
    grid::{Arrangement, GAP, Measured},
};
use crate::{
    pack::Print,
    scene::{Point, Rect, Scene},
};

/// No kind on a mixed sheet has cells more than this many times another's, unless it must.
const MOST_UNEVEN: f32 = 1.2;

/// One page of a handout.
#[derive(Default)]
pub struct Side {
    /// Each with its top left corner.
    pub examples: Vec<(Point, Scene)>,
    /// `None` if an example or a heading has left no room.
    pub puzzles: Option<Arrangement>,
}

/// What a handout's pages have room for.
pub struct Paper<'a> {
    /// On the first page, and on the others.
    pub rooms: [Rect; 2],
    pub print: &'a Print,
    pub answers: bool,
}

impl Paper<'_> {
    /// These puzzles, with the examples that lead to them. `shape` is how far to go down their shapes.
    fn side(
        &self,
        all: &[Measured],
        range: Range<usize>,
        examples: &Examples,
        room: Rect,
        shape: usize,
    ) -> Option<Side> {
        let mut room = room;
        let mut placed = Vec::new();
        for (_, example) in examples.iter().filter(|(place, _)| range.contains(place)) {
            let scene = example.shapes.get(shape).or(example.shapes.last())?;
            if scene.height > room.height || scene.width > room.width + 0.01 {
                return None;
            }
            placed.push((room.at(0.0, 0.0), scene));
            let beside = room.width - scene.width - GAP;
            room = if beside > 0.0 {
                Rect { x: room.right() - beside, width: beside, ..room }
            } else {
                below(room, scene.height + GAP)
            };
        }
        let puzzles = Arrangement::of(all, range, room, self.print, self.answers)?;
        let examples =
            placed.into_iter().map(|(corner, scene)| (corner, Scene::clone(scene))).collect();
        Some(Side { examples, puzzles: Some(puzzles) })
    }
}

/// Each example shares its page with the first puzzle that it is for. All the puzzles of a kind are
/// one size. Fails with the place of a puzzle that is too large.
pub fn arrange(
    puzzles: &[Measured],
    examples: &Examples,
    paper: &Paper,
) -> Result<Vec<Side>, usize> {
    let mut examples = examples.clone();
    let mut sides: Vec<Side> = Vec::new();
    let mut done = 0;
    while done < puzzles.len() {
        let room = paper.rooms[sides.len().min(1)];
        let fullest = |shape| {
            let mut counts = (1..=paper.print.per_page.min(puzzles.len() - done)).rev();
            counts.find_map(|count| paper.side(puzzles, done..done + count, &examples, room, shape))
        };
        let shapes = examples.iter().map(|(_, example)| example.shapes.len()).max().unwrap_or(1);
        let side = match (0..shapes).find_map(fullest) {
            Some(side) => side,
            None => {
                let own = examples.extract_if(.., |(place, _)| *place == done).next();
                let alone = own.and_then(|(_, example)| {
                    example.shapes.first().map(|scene| Scene::clone(scene))
                });
                if alone.is_none() && !sides.is_empty() {
                    return Err(done);
                }
                Side {
                    examples: Vec::from_iter(alone.map(|scene| (room.at(0.0, 0.0), scene))),
                    puzzles: None,
                }
            }
        };
        done += side.puzzles.as_ref().map_or(0, Arrangement::count);
        sides.push(side);
    }
    let mut scales: HashMap<&str, f32> = HashMap::new();
    for page in sides.iter().filter_map(|side| side.puzzles.as_ref()) {
        for (kind, largest) in page.largest_scales() {
            let scale = scales.entry(kind).or_insert(largest);
            *scale = scale.min(largest);
        }
    }
    let largest = MOST_UNEVEN * scales.values().copied().fold(f32::MAX, f32::min);
    scales.values_mut().for_each(|scale| *scale = scale.min(largest));
    for page in sides.iter_mut().filter_map(|side| side.puzzles.as_mut()) {
        page.resize(&scales);
    }
    Ok(sides)
}
