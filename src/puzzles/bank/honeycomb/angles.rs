//! Angles round a point, on both sides of a straight line: choosing them, and drawing them to scale.

use super::{
    Honeycomb,
    draw::TAG_RADIUS,
    shape::{Shape, Track},
};
use crate::{
    board::{Part, Slot},
    engine::View,
    num::Num,
    puzzles::bank::table::Table,
    rng::Rng,
    scene::{Figure, Ink, Pen, Point, Rect, props, pt},
};

pub const STRAIGHT: i64 = 180;
/// How far an angle may be from the mean. The drawing is true, so they must be hard to tell by eye.
const SPREAD: i64 = 6;
const RADIUS: f32 = 270.0;
const TAG_REACH: f32 = RADIUS + 66.0;

/// Different angles, of which each half makes a straight line.
pub fn choose(count: usize, rng: &mut Rng) -> Option<Vec<i64>> {
    let mean = 2 * STRAIGHT / count as i64;
    (0..2000).find_map(|_| {
        let mut angles = rng.shuffled(mean - SPREAD..=mean + SPREAD);
        angles.truncate(count);
        angles.chunks(count / 2).all(|side| side.iter().sum::<i64>() == STRAIGHT).then_some(angles)
    })
}

/// Where each arm points, in degrees clockwise from the left. The first comes again at 360.
pub struct Rays(pub Vec<i64>);

impl Rays {
    pub fn between(angles: &[i64]) -> Self {
        Self((0..=angles.len()).map(|ray| angles[..ray].iter().sum()).collect())
    }

    /// Whether they go once round, with a straight line half-way and room for each number.
    pub fn can_be_drawn(&self, angles: usize) -> bool {
        let has_room = |pair: &[i64]| (28..=90).contains(&pair[1].saturating_sub(pair[0]));
        self.0.len() == angles + 1
            && [0, angles / 2, angles].map(|ray| self.0[ray]) == [0, STRAIGHT, 2 * STRAIGHT]
            && self.0.windows(2).all(has_room)
    }

    pub fn centres(&self) -> Vec<Point> {
        self.0.windows(2).map(|pair| at(RADIUS * 0.76, (pair[0] + pair[1]) as f32 / 2.0)).collect()
    }

    /// The two sides of the straight line, then each angle with the next.
    pub fn tracks(&self) -> Vec<Track> {
        let count = self.0.len() - 1;
        let sides = [(0..count / 2, 90.0), (count / 2..count, 270.0)].map(|(cells, way)| Track {
            cells: cells.collect(),
            tag: at(60.0, way),
            arrows: 0,
            colour: 1,
        });
        let pairs = (0..count).map(|angle| Track {
            cells: vec![angle, (angle + 1) % count],
            tag: at(TAG_REACH, self.0[angle + 1] as f32),
            arrows: 2,
            colour: 2,
        });
        sides.into_iter().chain(pairs).collect()
    }
}

fn at(distance: f32, degrees: f32) -> Point {
    Point::polar(distance, degrees / 360.0 - 0.25)
}

impl Honeycomb {
    pub(super) fn draw_angles(&self, view: &View, rays: &Rays, tracks: &[Track]) -> Table {
        let tags = tracks.iter().map(|track| Figure::Circle(track.tag, TAG_RADIUS).bounds());
        let room = tags.fold(Rect::around(pt(0.0, 0.0), 2.0 * RADIUS, 2.0 * RADIUS), Rect::union);
        let mut table = self.table(room, view.space);
        let (scene, hub, centres) = (&mut table.scene, table.shift, rays.centres());
        let sector =
            |radius, first: Slot, last: Slot| wedge(hub, radius, rays.0[first], rays.0[last + 1]);
        for (slot, &centre) in centres.iter().enumerate() {
            let contents = self.number(view.board, slot).map_or("empty".into(), Num::shown);
            let label = format!("{}, {contents}", Shape::angle_name(slot));
            scene.tile(
                Part::Slot(slot),
                sector(RADIUS, slot, slot),
                view.fill(slot),
                Pen::EDGE,
                label,
            );
            self.draw_contents(scene, view, slot, hub + centre);
        }
        for (number, track) in tracks.iter().enumerate() {
            let (first, last) = (track.cells[0], track.cells[track.cells.len() - 1]);
            if track.arrows == 0 {
                let label = format!("straight line from {}", Shape::angle_name(first));
                scene.plaque(
                    Part::Clue(number),
                    sector(48.0, first, last),
                    Ink::Tint(1),
                    Pen::EDGE,
                    label,
                );
                continue;
            }
            for angle in [first, last] {
                let rim = hub + centres[angle].unit() * (RADIUS - 10.0);
                props::arrow(scene, hub + track.tag, rim, Pen::new(Ink::Strong(track.colour), 6.0));
            }
            let disc = Figure::Circle(hub + track.tag, TAG_RADIUS).bounds();
            self.draw_tag(scene, number, disc, track, &Shape::angle_name(first));
        }
        scene.line(hub - pt(RADIUS, 0.0), hub + pt(RADIUS, 0.0), Pen::new(Ink::Line, 10.0));
        table
    }
}

fn wedge(hub: Point, radius: f32, from: i64, to: i64) -> Figure {
    let arc = (from..to).step_by(5).chain([to]).map(|degrees| hub + at(radius, degrees as f32));
    // Half a turn is closed by its own straight edge.
    Figure::Polygon(arc.chain((to - from < STRAIGHT).then_some(hub)).collect())
}
