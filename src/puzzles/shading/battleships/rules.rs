//! The rules of Battleships, as a pupil can break them.

use super::{
    Battleships, WATER, count,
    fleet::{Muster, Run},
};
use crate::{
    board::{Board, Part, Slot, Squares, Value},
    engine::Rules,
    laws::{Breach, Count, Effort},
    puzzles::shading::tally::{self, Fault, Shading, Tally, parts},
    refusal::Result,
    text::{Text, counted, text},
};

impl Rules for Battleships {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let shading = Shading::of(board);
        let mut breaches = Vec::new();
        for (entry, slot, pick) in self.listed() {
            if board.pick(slot).is_some_and(|other| other != pick) {
                let what = if pick == WATER { "water" } else { "a ship" };
                let text = text!("The list has {what} at {point}.", what, point = self.name(slot));
                breaches.push(Breach::new([entry, Part::Slot(slot)], text));
            }
        }
        let touching = self.touching(shading.filled);
        // Ships that touch have no length to speak of.
        let strangers = if touching.is_empty() { self.strangers(shading) } else { Vec::new() };
        breaches.extend(touching);
        breaches.extend(self.miscounts(&shading));
        breaches.extend(strangers);
        breaches
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let shading = Shading::of(board);
        let line = |(line, tally): (usize, &Tally)| {
            Some(parts(tally.made(&shading)?).chain([Part::Clue(line)]).collect())
        };
        self.lines.iter().enumerate().filter_map(line).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        count::solutions(self, effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        tally::answer(self.grid, solution)
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(WATER))
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let [x, y] = self.point(slot);
        let is_swapped = self.listed().any(|(_, listed, pick)| {
            self.point(listed) == [y, x] && board.is_blank(listed) && board.pick(slot) == Some(pick)
        });
        is_swapped
            .then(|| text!("Did you go up first? For ({y}, {x}), go across and then up.", y, x))
    }

    /// The question is about a listed point that is still blank, which no breach cites.
    fn question_about(&self, _board: &Board, _slot: Slot, _breach: &Breach) -> Option<Text> {
        None
    }
}

impl Battleships {
    /// Any bend or touch puts two pieces corner to corner.
    fn touching(&self, ships: Squares) -> Vec<Breach> {
        let mut breaches = Vec::new();
        for slot in ships.iter() {
            for right in [-1, 1] {
                if let Some(corner) = self.grid.step(slot, 1, right)
                    && ships.contains(corner)
                {
                    let text = "Ships are straight and never touch, even at a corner.";
                    breaches.push(Breach::new([slot, corner].map(Part::Slot), text));
                }
            }
        }
        breaches
    }

    fn miscounts(&self, shading: &Shading) -> impl Iterator<Item = Breach> {
        self.lines.iter().enumerate().filter_map(move |(line, tally)| {
            let (fault, blamed) = tally.fault(shading)?;
            let title = self.line_name(line).capitalised();
            let pieces = counted(tally.wanted, "ship piece");
            let has = blamed.count();
            let text = match fault {
                Fault::TooMany => {
                    text!("{title} should have {pieces}, not {has}.", title, pieces, has)
                }
                Fault::NoRoom => text!("{title} has no room left for {pieces}.", title, pieces),
            };
            Some(Breach::new(parts(blamed).chain([Part::Clue(line)]), text))
        })
    }

    /// Ships that are not in the fleet.
    fn strangers(&self, mut shading: Shading) -> Vec<Breach> {
        // With every piece laid no ship can grow, whether or not its water is marked.
        if shading.filled.count() >= self.fleet.iter().sum() {
            shading.open = Squares::NONE;
        }
        let extra = Muster::of(self.grid, &self.fleet, &shading).extra;
        let runs = || Run::shown(self.grid, shading.filled);
        let is_stranger =
            |run: &Run| self.fleet.iter().all(|&length| length < run.length) || extra.contains(run);
        let breach = |stranger: Run| {
            let length = stranger.length;
            let text = match self.fleet.iter().filter(|&&ship| ship == length).count() {
                0 => text!("The fleet has no ship of {length}.", length),
                count => {
                    let ships = counted(count, "ship");
                    text!("The fleet has only {ships} of {length}.", ships, length)
                }
            };
            let alike = runs().filter(|run| {
                run.length == length
                    && (*run == stranger || !run.ends(self.grid).meets(shading.open))
            });
            Breach::new(alike.flat_map(|run| parts(run.squares(self.grid))), text)
        };
        runs().filter(is_stranger).map(breach).collect()
    }
}
