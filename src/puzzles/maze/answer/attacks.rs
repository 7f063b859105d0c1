//! Ways through the maze that need no maths.

use super::{plan::Way, *};
use crate::{
    conformance::{Attack, Tally},
    engine::{Edition, Game},
};

const KIND: &str = "answer-maze";

/// A junction of the route, and the ways on from it.
struct Fork<'a> {
    maze: &'a AnswerMaze,
    junction: usize,
    /// From the least number to the greatest.
    ways: Vec<Way>,
    right: Way,
}

impl Fork<'_> {
    fn number(&self, way: Way) -> Num {
        self.maze.paths[way.path].unwrap()
    }

    fn keep(&self, tally: &mut Tally, rule: impl Fn(Way) -> bool) {
        let kept = self.ways.iter().filter(|&&way| rule(way)).count();
        tally.record_narrowing(self.ways.len(), kept, rule(self.right));
    }
}

fn maze_of(game: &Game) -> AnswerMaze {
    AnswerMaze::new(serde_json::from_value(game.surface.json()).unwrap()).unwrap()
}

fn at_each_fork(rule: impl Fn(&Fork, &mut Tally)) -> impl Fn(&Game, &mut Tally) {
    move |game, tally| {
        let maze = maze_of(game);
        let mut passed = Vec::new();
        for (junction, right) in maze.plan.trail(&game.solved().unwrap()) {
            let mut ways: Vec<Way> =
                maze.plan.ways(junction).filter(|way| !passed.contains(&way.to)).collect();
            ways.sort_by_key(|way| maze.paths[way.path].unwrap().value);
            rule(&Fork { maze: &maze, junction, ways, right: right.unwrap() }, tally);
            passed.push(Some(junction));
        }
    }
}

#[test]
fn guessing_exit_d() {
    let play = |game: &Game, tally: &mut Tally| {
        let proof = game.proof.as_ref().unwrap();
        tally.record(proof.rules.answer(&proof.solution)["exit"] == "D", 0.2);
    };
    Attack { name: "guess exit D", kind: KIND, modes: &["operations"], play: &play }
        .last_worked_in(Edition::Zero);
}

#[test]
fn taking_the_middle_of_three() {
    let play = at_each_fork(|fork, tally| {
        if let [_, middle, _] = fork.ways[..] {
            fork.keep(tally, |way| way.path == middle.path);
        }
    });
    Attack { name: "take the middle", kind: KIND, modes: &[], play: &play }
        .last_worked_in(Edition::Zero);
}

#[test]
fn taking_the_smallest() {
    let play = at_each_fork(|fork, tally| fork.keep(tally, |way| way.path == fork.ways[0].path));
    Attack { name: "take the smallest", kind: KIND, modes: &[], play: &play }
        .last_worked_in(Edition::Zero);
}

#[test]
fn working_out_only_the_last_digit() {
    let play = at_each_fork(|fork, tally| {
        if fork.maze.questions[fork.junction].0.is_in_columns() {
            let last = |way| fork.number(way).value.to_integer() % 10;
            fork.keep(tally, |way| last(way) == last(fork.right));
        }
    });
    let modes = &["add-subtract", "multiply-divide"];
    Attack { name: "work out the last digit", kind: KIND, modes, play: &play }
        .last_worked_in(Edition::Zero);
}

#[test]
fn heading_down() {
    let play = at_each_fork(|fork, tally| fork.keep(tally, |way| way.direction == "down"));
    Attack { name: "head down", kind: KIND, modes: &["operations"], play: &play }.fails();
}

/// Every way through the maze that passes no box twice, as its paths.
fn routes(maze: &AnswerMaze, junction: usize, passed: &[usize]) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    for way in maze.plan.ways(junction) {
        let onward = match way.to {
            None => vec![Vec::new()],
            Some(next) if passed.contains(&next) => Vec::new(),
            Some(next) => routes(maze, next, &[passed, &[junction]].concat()),
        };
        all.extend(onward.into_iter().map(|rest| [vec![way.path], rest].concat()));
    }
    all
}

#[test]
fn taking_the_route_that_spells_the_longest_word() {
    let play = |game: &Game, tally: &mut Tally| {
        let maze = maze_of(game);
        let word_length = |route: &Vec<usize>| {
            let spelt = String::from_iter(route.iter().filter_map(|&path| maze.letter(path)));
            edition_1::WORDS.split(' ').find(|&word| word == spelt).map_or(0, str::len)
        };
        let all = routes(&maze, maze.plan.start, &[]);
        let longest = all.iter().map(word_length).max();
        let trail = maze.plan.trail(&game.solved().unwrap());
        let right = Vec::from_iter(trail.into_iter().map(|(_, way)| way.unwrap().path));
        let kept = all.iter().filter(|route| Some(word_length(route)) == longest).count();
        tally.record_narrowing(all.len(), kept, Some(word_length(&right)) == longest);
    };
    Attack { name: "spell the longest word", kind: KIND, modes: &["percent"], play: &play }
        .last_worked_in(Edition::One);
}

#[test]
fn taking_the_number_most_like_the_others() {
    let play = at_each_fork(|fork, tally| {
        let digits = |way: Way| fork.number(way).to_string().into_bytes().into_iter().rev();
        let shared = |way: Way| -> usize {
            let with =
                |&other: &Way| digits(way).zip(digits(other)).filter(|(a, b)| a == b).count();
            fork.ways.iter().map(with).sum()
        };
        let most = fork.ways.iter().map(|&way| shared(way)).max();
        if fork.ways.len() > 2 {
            fork.keep(tally, |way| Some(shared(way)) == most);
        }
    });
    Attack { name: "take the most typical", kind: KIND, modes: &["add-subtract"], play: &play }
        .fails();
}

#[test]
fn taking_the_number_that_comes_most_or_least_often() {
    for (name, sign) in [("take the most repeated", 1), ("take the least repeated", -1)] {
        let play = at_each_fork(|fork, tally| {
            let repeats = |way: Way| {
                let numbers = fork.maze.paths.iter().flatten();
                sign * numbers.filter(|other| other.looks_like(fork.number(way))).count() as i64
            };
            fork.keep(tally, |way| fork.ways.iter().all(|&other| repeats(other) <= repeats(way)));
        });
        Attack { name, kind: KIND, modes: &[], play: &play }.fails();
    }
}

#[test]
fn entering_only_boxes_whose_other_numbers_end_alike() {
    let play = |game: &Game, tally: &mut Tally| {
        let maze = maze_of(game);
        let last = |path: usize| maze.paths[path].unwrap().to_string().pop();
        let alike_boxes = |route: &Vec<usize>| {
            let mut junction = maze.plan.start;
            let mut count = 0;
            for &path in route {
                let taken = maze.plan.ways(junction).find(|way| way.path == path).unwrap();
                let Some(next) = taken.to else { break };
                let onward = maze.plan.ways(next).filter(|way| way.path != path);
                let digits = Vec::from_iter(onward.map(|way| last(way.path)));
                count += if digits.iter().all(|digit| *digit == digits[0]) { 1 } else { -1 };
                junction = next;
            }
            count
        };
        let all = routes(&maze, maze.plan.start, &[]);
        let best = all.iter().map(alike_boxes).max();
        let trail = maze.plan.trail(&game.solved().unwrap());
        let right = Vec::from_iter(trail.into_iter().map(|(_, way)| way.unwrap().path));
        let kept = all.iter().filter(|route| Some(alike_boxes(route)) == best).count();
        tally.record_narrowing(all.len(), kept, Some(alike_boxes(&right)) == best);
    };
    let modes = &["operations", "add-subtract", "multiply-divide"];
    Attack { name: "follow the boxes that end alike", kind: KIND, modes, play: &play }
        .last_worked_in(Edition::One);
}
