//! The rules of Battleships, as a pupil can break them.

use super::{
    Battleships, WATER, count,
    fleet::{Muster, Run},
};
use crate::{
    board::{Board, Part, Slot, Value},
    engine::Rules,
    laws::{Breach, Count, Effort},
    phrase::{capitalised, counted},
    puzzles::shading::squares::{Fault, Shading, Squares},
    refusal::Result,
};

impl Rules for Battleships {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let shading = Shading::of(board);
        let misplotted = self
            .listed()
            .filter(|&(_, slot, pick)| board.pick(slot).is_some_and(|other| other != pick));
        let misplotted = misplotted.map(|(entry, slot, pick)| {
            Breach::new(
                [entry, Part::Slot(slot)],
                format!(
                    "The list has {} at {}.",
                    if pick == WATER { "water" } else { "a ship" },
                    self.name(slot)
                ),
            )
        });
        let touching = self.touching(shading.filled);
        // Ships that touch have no length to speak of.
        let strangers = if touching.is_empty() { self.strangers(shading) } else { Vec::new() };
        misplotted.chain(touching).chain(self.miscounts(&shading)).chain(strangers).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        count::solutions(self, effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(Vec::from_iter(
            Shading::of(solution).filled.iter().map(|slot| self.grid.place(slot))
        ))
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(WATER))
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<crate::text::Text> {
        let ask = || -> Option<String> {
            let [x, y] = self.point(slot);
            let is_swapped = |&(_, listed, pick): &(Part, Slot, usize)| {
                self.point(listed) == [y, x]
                    && board.is_blank(listed)
                    && board.pick(slot) == Some(pick)
            };
            self.listed()
                .find(is_swapped)
                .map(|_| format!("Did you go up first? For ({y}, {x}), go across and then up."))
        };
        ask().map(crate::text::Text::of)
    }
}

impl Battleships {
    fn touching(&self, ships: Squares) -> Vec<Breach> {
        let corners = ships
            .iter()
            .flat_map(|slot| [-1, 1].map(|right| Some([slot, self.grid.step(slot, 1, right)?])));
        let touching = corners.flatten().filter(|&[_, corner]| ships.contains(corner));
        touching
            .map(|pair| {
                Breach::new(
                    pair.map(Part::Slot),
                    "Ships are straight and never touch, even at a corner.",
                )
            })
            .collect()
    }

    fn miscounts(&self, shading: &Shading) -> impl Iterator<Item = Breach> {
        self.lines.iter().enumerate().filter_map(move |(line, tally)| {
            let (fault, blamed) = tally.fault(shading)?;
            let (title, pieces) =
                (capitalised(&self.line_name(line)), counted(tally.wanted, "ship piece"));
            let text = match fault {
                Fault::TooMany => format!("{title} should have {pieces}, not {}.", blamed.count()),
                Fault::NoRoom => format!("{title} has no room left for {pieces}."),
            };
            Some(Breach::new(blamed.parts().chain([Part::Clue(line)]), text))
        })
    }

    /// Ships that are not in the fleet.
    fn strangers(&self, mut shading: Shading) -> Vec<Breach> {
        // With every piece laid no ship can grow, whether or not its water is marked.
        if shading.filled.count() >= self.fleet.iter().sum() {
            shading.open = Squares::default();
        }
        let extra = Muster::of(self.grid, &self.fleet, &shading).extra;
        let runs = || Run::shown(self.grid, shading.filled);
        let is_stranger =
            |run: &Run| self.fleet.iter().all(|&length| length < run.length) || extra.contains(run);
        let breach = |stranger: Run| {
            let text = match self.fleet.iter().filter(|&&length| length == stranger.length).count()
            {
                0 => format!("The fleet has no ship of {}.", stranger.length),
                ships => {
                    format!("The fleet has only {} of {}.", counted(ships, "ship"), stranger.length)
                }
            };
            let alike = runs().filter(|run| {
                run.length == stranger.length
                    && (run == &stranger || (run.ends(self.grid) & shading.open).is_none())
            });
            Breach::new(alike.flat_map(|run| run.squares(self.grid).parts()), text)
        };
        runs().filter(is_stranger).map(breach).collect()
    }
}
