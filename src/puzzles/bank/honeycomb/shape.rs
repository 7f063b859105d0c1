//! The shapes of a honeycomb: where its hexagons lie, and the tracks that a line can run along.

use serde_json::{Value, json};

use super::{Data, Line, MOST_CELLS, angles::Rays};
use crate::{
    board::Slot,
    scene::{Point, pt},
};

/// From the centre of a hexagon to the centre of the next.
pub const PITCH: f32 = 128.0;
const ROW_PITCH: f32 = PITCH * 0.866;
/// From the centre of a line's first hexagon to the centre of its target.
const TAG_REACH: f32 = 142.0;
/// In half hexagons across and rows down. A third of a turn apart, so their targets never meet.
const DIRECTIONS: [[i64; 2]; 3] = [[2, 0], [-1, 1], [-1, -1]];
/// Spokes all meet at the hub, so each has its own colour to be followed across it.
const SPOKE_COLOURS: [usize; 4] = [1, 3, 5, 4];

pub enum Shape {
    /// How many hexagons each row has.
    Rows(Vec<usize>),
    /// Hexagon 0 is the hub, and so many more go clockwise round it.
    Wheel(usize),
    /// The cells are the angles between these.
    Angles(Rays),
}

pub struct Track {
    /// Starting at the target's end.
    pub cells: Vec<Slot>,
    /// Where the target stands.
    pub tag: Point,
    /// How many of the cells the target points at.
    pub arrows: usize,
    pub colour: usize,
}

impl Shape {
    pub fn comb(cells: usize) -> Option<Self> {
        let rows: &[usize] = match cells {
            4 => &[1, 2, 1],
            7 => &[2, 3, 2],
            10 => &[3, 4, 3],
            14 => &[2, 3, 4, 3, 2],
            19 => &[3, 4, 5, 4, 3],
            37 => &[4, 5, 6, 7, 6, 5, 4],
            61 => &[5, 6, 7, 8, 9, 8, 7, 6, 5],
            _ => return None,
        };
        Some(Self::Rows(rows.to_vec()))
    }

    pub fn wheel(cells: usize) -> Option<Self> {
        (cells >= 5 && cells % 2 == 1).then(|| Self::Wheel(cells - 1))
    }

    pub fn layout(&self) -> Value {
        match self {
            Self::Rows(rows) => json!(rows),
            Self::Wheel(_) => json!("wheel"),
            Self::Angles(rays) => json!({ "rays": rays.0 }),
        }
    }

    /// The first shape in which every line has a track of its own, with those tracks.
    pub fn fitting(data: &Data) -> Option<(Self, Vec<Track>)> {
        let cells = data.cells.len();
        let stated = data.layout.as_ref().and_then(|layout| Self::stated(layout, cells));
        [stated, Self::comb(cells), Self::wheel(cells)].into_iter().flatten().find_map(|shape| {
            let mut free = shape.tracks();
            let mut taken = Vec::<Track>::new();
            for line in &data.lines {
                let track = free.swap_remove(free.iter().position(|track| track.carries(line))?);
                if taken.iter().any(|other| (other.tag - track.tag).length() < PITCH * 0.75) {
                    return None;
                }
                taken.push(track);
            }
            Some((shape, taken))
        })
    }

    fn stated(layout: &Value, cells: usize) -> Option<Self> {
        if layout == "wheel" {
            return Self::wheel(cells);
        }
        if let Some(rays) = layout.get("rays") {
            let rays = Rays(serde_json::from_value(rays.clone()).ok()?);
            return rays.can_be_drawn(cells).then_some(Self::Angles(rays));
        }
        let rows: Vec<usize> = serde_json::from_value(layout.clone()).ok()?;
        let fits = rows.iter().all(|row| (1..=MOST_CELLS).contains(row))
            && rows.iter().sum::<usize>() == cells
            && rows.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1);
        fits.then_some(Self::Rows(rows))
    }

    pub fn centres(&self) -> Vec<Point> {
        match *self {
            Self::Angles(ref rays) => rays.centres(),
            Self::Rows(ref rows) => spots(rows).into_iter().map(point).collect(),
            Self::Wheel(rim) => {
                let on_rim =
                    (0..rim).map(|place| Point::polar(radius(rim), place as f32 / rim as f32));
                [pt(0.0, 0.0)].into_iter().chain(on_rim).collect()
            }
        }
    }

    pub fn tracks(&self) -> Vec<Track> {
        match *self {
            Self::Angles(ref rays) => rays.tracks(),
            Self::Rows(ref rows) => straight_tracks(&spots(rows)),
            Self::Wheel(rim) => {
                let outside =
                    |reach: f32, place: f32| Point::polar(radius(rim) + reach, place / rim as f32);
                let spokes = (0..rim / 2).map(|place| Track {
                    cells: vec![1 + place, 0, 1 + place + rim / 2],
                    tag: outside(TAG_REACH, place as f32),
                    arrows: 1,
                    colour: SPOKE_COLOURS[place % SPOKE_COLOURS.len()],
                });
                let neighbours = (0..rim).map(|place| Track {
                    cells: vec![1 + place, 1 + (place + 1) % rim],
                    tag: outside(TAG_REACH * 0.76, place as f32 + 0.5),
                    arrows: 2,
                    colour: 2,
                });
                spokes.chain(neighbours).collect()
            }
        }
    }

    /// "row 2, hexagon 1"
    pub fn name(&self, slot: Slot) -> String {
        match self {
            Self::Rows(rows) => {
                let mut places = (1..)
                    .zip(rows)
                    .flat_map(|(row, &length)| (1..=length).map(move |along| (row, along)));
                places
                    .nth(slot)
                    .map_or_else(String::new, |(row, along)| format!("row {row}, hexagon {along}"))
            }
            Self::Wheel(_) if slot == 0 => "hub".into(),
            Self::Wheel(_) => format!("rim, hexagon {slot}"),
            Self::Angles(_) => Self::angle_name(slot),
        }
    }

    pub fn angle_name(slot: Slot) -> String {
        format!("angle {}", slot + 1)
    }
}

impl Track {
    fn carries(&self, line: &Line) -> bool {
        if line.sequence {
            self.cells == line.cells || self.cells.iter().rev().eq(&line.cells)
        } else {
            self.cells.len() == line.cells.len()
                && self.cells.iter().all(|cell| line.cells.contains(cell))
        }
    }
}

fn spots(rows: &[usize]) -> Vec<[i64; 2]> {
    let row = |(down, &length): (i64, &usize)| {
        (0..length as i64).map(move |along| [2 * along + 1 - length as i64, down])
    };
    (0..).zip(rows).flat_map(row).collect()
}

fn point([across, down]: [i64; 2]) -> Point {
    pt(across as f32 * PITCH / 2.0, down as f32 * ROW_PITCH)
}

fn radius(rim: usize) -> f32 {
    (rim as f32 * 24.0).max(164.0)
}

fn straight_tracks(spots: &[[i64; 2]]) -> Vec<Track> {
    let mut tracks = Vec::new();
    for (colour, [across, down]) in (1..).zip(DIRECTIONS) {
        for &[x, y] in spots {
            let cell_at = |steps: i64| {
                spots.iter().position(|&spot| spot == [x + across * steps, y + down * steps])
            };
            if cell_at(-1).is_none() {
                let tag = point([x, y]) - point([across, down]).unit() * TAG_REACH;
                tracks.push(Track {
                    cells: (0..).map_while(cell_at).collect(),
                    tag,
                    arrows: 1,
                    colour,
                });
            }
        }
    }
    tracks
}
