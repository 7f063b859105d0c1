//! Ways to cross a maze without testing a number against its rule.

use super::PropertyMaze;
use crate::{
    conformance::{Attack, Tally},
    engine::{Edition, Game, Puzzle},
    num::Exact,
};

/// At each step of the route with a choice, the rule keeps some of the ways on.
fn walking(game: &Game, tally: &mut Tally, keeps: impl Fn(&PropertyMaze, usize, &[usize]) -> bool) {
    let maze = PropertyMaze::new(serde_json::from_value(game.surface.json()).unwrap()).unwrap();
    let route = maze.shortest(|_, to| maze.fits[to]).unwrap();
    for place in 1..route.len() - 1 {
        let beside = maze.grid.beside(route[place - 1]);
        let ways: Vec<usize> = beside.filter(|way| !route[..place].contains(way)).collect();
        if ways.len() > 1 {
            let kept = ways.iter().filter(|&&way| keeps(&maze, way, &ways)).count();
            tally.record_narrowing(ways.len(), kept, keeps(&maze, route[place], &ways));
        }
    }
}

/// How many of the ways on hold less than this one, and how many more.
fn rank(maze: &PropertyMaze, way: usize, ways: &[usize]) -> [usize; 2] {
    let count = |is: fn(&Exact, &Exact) -> bool| {
        ways.iter()
            .filter(|&&other| is(&maze.numbers[other].value, &maze.numbers[way].value))
            .count()
    };
    [count(Exact::lt), count(Exact::gt)]
}

#[test]
fn more_or_less_needs_the_stated_number() {
    let play = &|game: &Game, tally: &mut Tally| {
        walking(game, tally, |maze, way, ways| {
            let wants_less = matches!(maze.data.rule, super::Rule::Less { .. });
            rank(maze, way, ways)[usize::from(!wants_less)] == 0
        });
    };
    let name = "take the biggest neighbour, or the smallest for less than";
    Attack { name, kind: "property-maze", modes: &["compare", "percent"], play }
        .last_worked_in(Edition::Zero);
}

#[test]
fn size_does_not_show_the_way() {
    // Putting unlike fractions in order is no shortcut, so two modes are left out.
    let ids = PropertyMaze::INFO.modes.iter().map(|mode| mode.id);
    let modes = &Vec::from_iter(ids.filter(|id| !["fractions", "percent"].contains(id)));
    for (name, wanted) in
        [("take the smallest", [0, 2]), ("take the middle", [1, 1]), ("take the biggest", [2, 0])]
    {
        let play = &|game: &Game, tally: &mut Tally| {
            walking(game, tally, |maze, way, ways| {
                rank(maze, way, ways) == wanted.map(|count: usize| count * (ways.len() - 1) / 2)
            });
        };
        Attack { name, kind: "property-maze", modes, play }.fails();
    }
}

#[test]
fn how_often_a_number_comes_does_not_show_the_way() {
    for (name, sign) in [("take the most repeated", 1), ("take the least repeated", -1)] {
        let play = &|game: &Game, tally: &mut Tally| {
            walking(game, tally, |maze, way, ways| {
                let repeats = |cell: usize| {
                    let alike =
                        maze.numbers.iter().filter(|other| other.looks_like(maze.numbers[cell]));
                    sign * alike.count() as i64
                };
                ways.iter().all(|&other| repeats(other) <= repeats(way))
            });
        };
        Attack { name, kind: "property-maze", modes: &[], play }.last_worked_in(Edition::One);
    }
}
