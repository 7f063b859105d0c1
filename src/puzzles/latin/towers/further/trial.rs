//! What a clue would see if one cell had a certain height.

use crate::{
    board::Bits,
    puzzles::latin::{
        notes::Notes,
        towers::{
            End,
            line::{MOST_GAPS, SightLine},
            seen,
        },
    },
};

/// A reason can name this many towers, or list orders with this many numbers in all.
const MOST_NAMED: usize = 6;
const MOST_LISTED: usize = 16;

#[derive(Clone, Copy)]
pub struct Trial {
    pub end: End,
    pub clue: usize,
    pub cell: usize,
    pub tower: usize,
}

/// Different towers that are all in view: some known by their place, and taller ones by height.
pub struct InView {
    pub places: Bits,
    pub heights: Bits,
}

impl Trial {
    /// More towers than the clue allows that would be sure to be seen.
    ///
    /// A place is sure to be seen if nothing before it can be taller, and so is a height if nothing
    /// taller can stand before its last place. One tower might count both ways, so heights are
    /// counted from some height up, and places only if they must be shorter than that.
    pub fn too_many(self, notes: &Notes) -> Option<InView> {
        let line = self.heights(notes);
        let nothing_taller_before = |place: usize, tower: usize| {
            line[..place].iter().all(|&nearer| tallest(nearer) <= tower)
        };
        let sure_places: Bits = (0..line.len())
            .filter(|&place| nothing_taller_before(place, shortest(line[place])))
            .collect();
        let sure_heights: Bits = (0..line.len())
            .filter(|&tower| nothing_taller_before(last_place(&line, tower), tower))
            .collect();
        for least in sure_heights.iter() {
            let heights = sure_heights - Bits::below(least);
            let places: Bits =
                sure_places.iter().filter(|&place| tallest(line[place]) < least).collect();
            if (self.clue + 1..=MOST_NAMED).contains(&(places.count() + heights.count())) {
                return Some(InView { places, heights });
            }
        }
        None
    }

    /// The only places that could be seen, if they are fewer than the clue.
    ///
    /// A tower is hidden if one before it must be taller, or if some taller height has no place
    /// left behind it.
    pub fn too_few(self, notes: &Notes) -> Option<Bits> {
        let line = self.heights(notes);
        let could_be_seen = |&place: &usize| {
            let tower = tallest(line[place]);
            line[..place].iter().all(|&nearer| shortest(nearer) < tower)
                && (tower + 1..line.len()).all(|taller| last_place(&line, taller) > place)
        };
        let places: Bits = (0..line.len()).filter(could_be_seen).collect();
        (1..self.clue.min(MOST_NAMED + 1)).contains(&places.count()).then_some(places)
    }

    /// The one or two orders that the line would be left with, if neither suits the clue.
    pub fn wrong_orders(self, notes: &Notes) -> Option<Vec<Vec<usize>>> {
        if notes.gaps(self.end.line) > MOST_GAPS + 1 {
            return None;
        }
        let mut tried = notes.clone();
        tried.fill(self.cell, self.tower);
        let line = SightLine::of(&tried, self.end.line);
        let orders = line.orders([None; 2], &line.open(&tried));
        let is_short =
            matches!(orders.len(), 1 | 2) && orders.len() * notes.square.size <= MOST_LISTED;
        (is_short && orders.iter().all(|order| self.seen_in(order) != self.clue)).then_some(orders)
    }

    /// How many towers of a line in reading order are seen from the clue.
    pub fn seen_in(self, order: &[usize]) -> usize {
        let towers = order.iter().copied();
        if self.end.far { seen(towers.rev()) } else { seen(towers) }
    }

    /// What each place could then hold, going in from the clue.
    fn heights(self, notes: &Notes) -> Vec<Bits> {
        let heights = |cell| match notes.pick(cell) {
            Some(tower) => Bits::only(tower),
            None if cell == self.cell => Bits::only(self.tower),
            None => notes.open(cell) - Bits::only(self.tower),
        };
        self.end.cells(notes.square).map(heights).collect()
    }
}

fn shortest(heights: Bits) -> usize {
    heights.first().unwrap_or(0)
}

fn tallest(heights: Bits) -> usize {
    heights.iter().last().unwrap_or(0)
}

/// The furthest place that is open to a tower, or the back if none is.
fn last_place(line: &[Bits], tower: usize) -> usize {
    line.iter().rposition(|heights| heights.contains(tower)).unwrap_or(line.len() - 1)
}
