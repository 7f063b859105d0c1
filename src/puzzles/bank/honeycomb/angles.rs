//! Angles round a point, on both sides of a straight line: choosing them, and drawing them.

use std::ops::RangeInclusive;

use super::{
    Honeycomb,
    draw::TAG_RADIUS,
    shape::{Shape, Track},
};
use crate::{
    board::{Part, Slot},
    engine::View,
    num::Num,
    rng::Rng,
    scene::{Figure, Ink, Pen, Point, Rect, Tabletop, props, pt},
};

pub const STRAIGHT: i64 = 180;
/// Every angle is acute, and none is a sliver.
const SIZES: RangeInclusive<i64> = 15..=85;
const RADIUS: f32 = 248.0;
/// From the point to an angle's number.
const NUMBER_REACH: f32 = 196.0;
/// Neighbouring arcs take these in turn, so that they do not run into one circle.
const ANGLE_ARCS: [f32; 2] = [84.0, 102.0];
const PAIR_ARCS: [f32; 2] = [RADIUS + 14.0, RADIUS + 29.0];
const TAG_REACH: f32 = PAIR_ARCS[1] + 7.0 + TAG_RADIUS;

/// Different angles, of which each half makes a straight line. Most of them end alike, and so
/// differ by enough to be told by eye: they cannot be drawn to scale.
pub fn choose(count: usize, rng: &mut Rng) -> Option<Vec<i64>> {
    let endings = rng.shuffled([1, 2, 3, 4, 6, 7, 8, 9]);
    let side = |rng: &mut Rng| {
        let ending = |place: usize| if count < 10 { endings[0] } else { endings[place % 2] };
        let mut side =
            Vec::from_iter((1..count / 2).map(|place| 10 * rng.range(1..=7) + ending(place)));
        side.push(STRAIGHT - side.iter().sum::<i64>());
        side.iter().all(|angle| SIZES.contains(angle)).then(|| rng.shuffled(side))
    };
    (0..2000).find_map(|_| {
        let angles = [side(rng)?, (0..20).find_map(|_| side(rng))?].concat();
        (0..count).all(|place| !angles[..place].contains(&angles[place])).then_some(angles)
    })
}

/// Where each arm points, in degrees clockwise from the left. The first comes again at 360.
pub struct Rays(pub Vec<i64>);

impl Rays {
    pub fn between(angles: &[i64]) -> Self {
        Self((0..=angles.len()).map(|ray| angles[..ray].iter().sum()).collect())
    }

    pub fn even(count: usize) -> Self {
        Self::between(&vec![2 * STRAIGHT / count as i64; count])
    }

    /// Whether they go once round, with a straight line half-way and room for each number.
    pub fn can_be_drawn(&self, angles: usize) -> bool {
        let has_room = |pair: &[i64]| (28..=90).contains(&pair[1].saturating_sub(pair[0]));
        self.0.len() == angles + 1
            && [0, angles / 2, angles].map(|ray| self.0[ray]) == [0, STRAIGHT, 2 * STRAIGHT]
            && self.0.windows(2).all(has_room)
    }

    pub fn centres(&self) -> Vec<Point> {
        self.0.windows(2).map(|pair| at(NUMBER_REACH, (pair[0] + pair[1]) as f32 / 2.0)).collect()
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
            colour: 2 + angle % 2,
        });
        sides.into_iter().chain(pairs).collect()
    }
}

fn at(distance: f32, degrees: f32) -> Point {
    Point::polar(distance, bearing(degrees))
}

/// In turns from straight up.
fn bearing(degrees: f32) -> f32 {
    degrees / 360.0 - 0.25
}

impl Honeycomb {
    pub(super) fn draw_angles(&self, view: &View, rays: &Rays, tracks: &[Track]) -> Tabletop {
        let tags = tracks.iter().map(|track| Figure::Circle(track.tag, TAG_RADIUS).bounds());
        let pairs = tracks.iter().filter(|track| track.arrows > 0);
        let arcs = pairs.map(|track| pair_arc(rays, track).bounds());
        let room =
            tags.chain(arcs).fold(Figure::Circle(pt(0.0, 0.0), RADIUS).bounds(), Rect::union);
        let mut table = self.table(room, view.space);
        let scene = &mut table.scene;
        let hub = table.shift;
        let centres = rays.centres();
        let sector =
            |radius, first: Slot, last: Slot| wedge(hub, radius, rays.0[first], rays.0[last + 1]);
        for (slot, &centre) in centres.iter().enumerate() {
            let contents = self.number(view.board, slot).map_or("empty".into(), Num::shown);
            let label = format!("{}, {contents}", Shape::angle_name(slot));
            scene.tile(
                Part::Slot(slot),
                sector(RADIUS, slot, slot),
                view.fill(slot),
                Pen::GRID,
                label,
            );
            let [from, to] = [slot, slot + 1].map(|ray| bearing(rays.0[ray] as f32));
            let arc = props::arc(hub, ANGLE_ARCS[slot % 2], from, to);
            scene.stroke(Figure::Line(arc.collect()), Pen::new(Ink::Line, 4.0));
            self.draw_contents(scene, view, slot, hub + centre);
        }
        for &ray in &rays.0[1..] {
            scene.line(hub, hub + at(RADIUS, ray as f32), Pen::new(Ink::Line, 4.0));
        }
        for (number, track) in tracks.iter().enumerate() {
            let first = track.cells[0];
            let last = track.cells[track.cells.len() - 1];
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
            let pen = Pen::new(Ink::Strong(track.colour), 6.0);
            let foot = track.tag.unit() * PAIR_ARCS[first % 2];
            scene.stroke(pair_arc(rays, track).moved(hub, 1.0), pen);
            scene.line(hub + foot, hub + track.tag, pen);
            let disc = Figure::Circle(hub + track.tag, TAG_RADIUS).bounds();
            self.draw_tag(scene, number, disc, track, &Shape::angle_name(first));
        }
        scene.line(hub - pt(RADIUS, 0.0), hub + pt(RADIUS, 0.0), Pen::new(Ink::Line, 12.0));
        table
    }
}

/// An arc over two neighbouring angles, from arm to arm, about the origin.
fn pair_arc(rays: &Rays, track: &Track) -> Figure {
    /// Each end stops this many degrees short, to let another arc's stalk through.
    const SHORT: f32 = 3.5;
    let first = track.cells[0];
    let second = track.cells[1];
    let middle = rays.0[first + 1] as f32;
    let from = rays.0[first] as f32 + SHORT;
    let to = middle + (rays.0[second + 1] - rays.0[second]) as f32 - SHORT;
    let radius = PAIR_ARCS[first % 2];
    let mut points = vec![at(RADIUS, from)];
    points.extend(props::arc(pt(0.0, 0.0), radius, bearing(from), bearing(to)));
    points.push(at(RADIUS, to));
    Figure::Line(points)
}

fn wedge(hub: Point, radius: f32, from: i64, to: i64) -> Figure {
    let arc = (from..to).step_by(5).chain([to]).map(|degrees| hub + at(radius, degrees as f32));
    // Half a turn is closed by its own straight edge.
    Figure::Polygon(arc.chain((to - from < STRAIGHT).then_some(hub)).collect())
}
