//! The key beside the sea: the fleet, ticked off as it is found, and any points to plot.

use super::{Battleships, fleet::Muster, pick_name, ship::Ship};
use crate::{
    board::Part,
    engine::View,
    scene::{Ink, Pen, Point, Rect, Scene, Style, props, pt},
    text::text,
};

/// The side of one piece of a ship in the key.
const PIECE: f32 = 46.0;
const PADDING: f32 = 9.0;
const ROW: f32 = PIECE + 2.0 * PADDING;
const ENTRY_WIDTH: f32 = 345.0;
/// The rows have blank edges, so they may reach this far outside the room that the key asks for.
const OVERLAP: f32 = 7.0;

/// Where everything lies, from the key's own top left corner.
pub struct Key<'a> {
    puzzle: &'a Battleships,
    ships: Vec<Rect>,
    entries: Vec<Rect>,
    pub size: Point,
}

impl<'a> Key<'a> {
    /// Fills rows of about this width.
    pub fn new(puzzle: &'a Battleships, width: f32) -> Self {
        let width = width + 2.0 * OVERLAP;
        let ship_widths = puzzle.fleet.iter().map(|&length| length as f32 * PIECE + 2.0 * PADDING);
        let ships = flow(ship_widths, width, 0.0);
        let top = ships.last().map_or(0.0, |ship| ship.bottom()) + 2.0 * PADDING;
        let entries = flow(puzzle.listed().map(|_| ENTRY_WIDTH), width, top);
        let corners = ships.iter().chain(&entries).map(|rect| rect.at(1.0, 1.0));
        let size = Rect::enclosing(corners).at(1.0, 1.0) - pt(OVERLAP, OVERLAP) * 2.0;
        Self { puzzle, ships, entries, size }
    }

    pub fn draw(&self, scene: &mut Scene, corner: Point, muster: &Muster, view: &View) {
        let corner = corner - pt(OVERLAP, OVERLAP);
        for (ship, (place, &length)) in self.ships.iter().zip(&self.puzzle.fleet).enumerate() {
            let is_found = muster.is_found[ship] && !view.space.paper;
            draw_ship(scene, ship, place.shifted(corner), length, is_found);
        }
        for (place, (entry, slot, pick)) in self.entries.iter().zip(self.puzzle.listed()) {
            let place = place.shifted(corner).shrunk(3.0);
            let what = pick_name(pick);
            let point = self.puzzle.name(slot);
            let text = text!("{what} {point}", what, point).capitalised();
            let is_plotted = view.board.pick(slot) == Some(pick) && !view.space.paper;
            let fill = if is_plotted { Ink::GoodFill } else { Ink::Tile };
            scene.plaque(entry, place.rounded(14.0), fill, Pen::NONE, text.to_string());
            let words = Rect { width: place.width - 34.0, ..place };
            scene.maths_in(words.shrunk(6.0), text, Style::GIVEN.sized(45.0));
            if is_plotted {
                tick(scene, place.at(1.0, 0.5) - pt(24.0, 0.0));
            }
        }
    }
}

fn draw_ship(scene: &mut Scene, ship: usize, place: Rect, length: usize, is_found: bool) {
    let found = if is_found { ", found" } else { "" };
    let label = format!("ship {}, {length} long{found}", ship + 1);
    scene.tile(Part::Card(ship), place.rounded(ROW), Ink::Clear, Pen::NONE, label);
    let ship = Ship::filling(place.shrunk(PADDING), length);
    if is_found {
        scene.shape(ship.outline(0.0), Ink::GoodFill, Pen::new(Ink::Good, 2.5));
        tick(scene, place.centre());
    } else {
        ship.draw(scene);
    }
}

fn tick(scene: &mut Scene, centre: Point) {
    props::tick(scene, Rect::around(centre, 24.0, 22.0), Pen::new(Ink::Good, 5.0));
}

/// Places things of these widths from left to right, starting a new row when one is full.
fn flow(widths: impl Iterator<Item = f32>, room: f32, top: f32) -> Vec<Rect> {
    let mut at = pt(0.0, top);
    let mut places = Vec::new();
    for width in widths {
        if at.x > 0.0 && at.x + width > room {
            at = pt(0.0, at.y + ROW);
        }
        places.push(Rect::new(at.x, at.y, width, ROW));
        at.x += width;
    }
    places
}
