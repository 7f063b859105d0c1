//! Cheap rules that must not tell where the bridges go.

use super::{Bridges, bridges_in, map::Gap};
use crate::{
    conformance::{Attack, Tally},
    engine::{Game, Puzzle},
};

/// The rule says that the gaps it picks have this many bridges.
fn fails(name: &str, bridges: usize, picks: impl Fn(&Bridges, Gap) -> bool) {
    let play = |game: &Game, tally: &mut Tally| {
        let puzzle = Bridges::new(serde_json::from_value(game.surface.json()).unwrap()).unwrap();
        let solved = game.solved().unwrap();
        let is_right = |gap| bridges_in(&solved, gap) == bridges;
        let right = puzzle.map.gaps().filter(|&gap| is_right(gap)).count();
        for gap in puzzle.map.gaps().filter(|&gap| picks(&puzzle, gap)) {
            tally.record(is_right(gap), right as f64 / puzzle.map.gaps().len() as f64);
        }
    };
    Attack { name, kind: "bridges", modes: &[], play: &play }.fails();
}

/// How far down, and how far across, a gap reaches.
fn reach(puzzle: &Bridges, gap: Gap) -> [usize; 2] {
    let map = &puzzle.map;
    let [from, to] = map.ends[gap].map(|island| map.grid.place(map.cells[island]));
    [0, 1].map(|axis| from[axis].abs_diff(to[axis]))
}

#[test]
fn the_look_of_a_gap_does_not_tell_its_bridges() {
    fails("a short gap is double", 2, |puzzle, gap| reach(puzzle, gap).contains(&2));
    fails("a gap across is single", 1, |puzzle, gap| reach(puzzle, gap)[0] == 0);
}
