//! The key beside the sea: the fleet, ticked off as it is found, and any points to plot.

use super::{Battleships, draw::hull, fleet::Muster, pick_name};
use crate::{
    board::Part,
    engine::View,
    phrase::capitalised,
    scene::{Ink, Pen, Point, Rect, Scene, Style, props, pt},
};

/// The side of one piece of a ship in the key.
const PIECE: f32 = 46.0;
const PADDING: f32 = 9.0;
const ROW: f32 = PIECE + 2.0 * PADDING;
const ENTRY_WIDTH: f32 = 345.0;

/// Where everything lies, from the key's own top left corner.
pub struct Key {
    ships: Vec<Rect>,
    entries: Vec<Rect>,
    pub size: Point,
}

impl Key {
    /// Fills rows of about this width.
    pub fn new(puzzle: &Battleships, width: f32) -> Self {
        let ships = flow(
            puzzle.fleet.iter().map(|&length| length as f32 * PIECE + 2.0 * PADDING),
            width,
            0.0,
        );
        let top = ships.last().map_or(0.0, |ship| ship.bottom()) + 2.0 * PADDING;
        let entries = flow(puzzle.listed().map(|_| ENTRY_WIDTH), width, top);
        let size = Rect::enclosing(ships.iter().chain(&entries).map(|rect| rect.at(1.0, 1.0)))
            .at(1.0, 1.0);
        Self { ships, entries, size }
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        corner: Point,
        puzzle: &Battleships,
        muster: &Muster,
        view: &View,
    ) {
        for (ship, (place, &length)) in self.ships.iter().zip(&puzzle.fleet).enumerate() {
            let (place, is_found) =
                (place.shifted(corner), muster.is_found[ship] && !view.space.paper);
            let label = format!("ship of {length}{}", if is_found { ", found" } else { "" });
            scene.plaque(Part::Card(ship), place.rounded(ROW), Ink::Clear, Pen::NONE, label);
            if is_found {
                scene.shape(
                    place.shrunk(PADDING).rounded(PIECE),
                    Ink::GoodFill,
                    Pen::new(Ink::Good, 2.5),
                );
                props::tick(
                    scene,
                    Rect::around(place.centre(), 24.0, 22.0),
                    Pen::new(Ink::Good, 5.0),
                );
            } else {
                let portholes = (0..length).map(|piece| {
                    place.at(0.0, 0.5) + pt(PADDING + (piece as f32 + 0.5) * PIECE, 0.0)
                });
                hull(scene, place.shrunk(PADDING), portholes);
            }
        }
        for (place, (entry, slot, pick)) in self.entries.iter().zip(puzzle.listed()) {
            let (place, text) = (
                place.shifted(corner).shrunk(3.0),
                capitalised(&format!("{} {}", pick_name(pick), puzzle.name(slot))),
            );
            let is_plotted = view.board.pick(slot) == Some(pick) && !view.space.paper;
            scene.plaque(
                entry,
                place.rounded(14.0),
                if is_plotted { Ink::GoodFill } else { Ink::Tile },
                Pen::NONE,
                text.clone(),
            );
            let (words, tick) =
                (Rect { width: place.width - 34.0, ..place }, place.at(1.0, 0.5) - pt(24.0, 0.0));
            scene.maths_in(words.shrunk(6.0), &text, Style::GIVEN.sized(45.0));
            if is_plotted {
                props::tick(scene, Rect::around(tick, 24.0, 22.0), Pen::new(Ink::Good, 5.0));
            }
        }
    }
}

fn flow(widths: impl Iterator<Item = f32>, room: f32, top: f32) -> Vec<Rect> {
    let mut at = pt(0.0, top);
    let place = |width: f32| {
        if at.x > 0.0 && at.x + width > room {
            at = pt(0.0, at.y + ROW);
        }
        at.x += width;
        Rect::new(at.x - width, at.y, width, ROW)
    };
    widths.map(place).collect()
}
