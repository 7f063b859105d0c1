//! Cheap rules that must not solve these grids.

use serde_json::{Value, json};

use crate::{
    board::{Grid, Slot},
    conformance::{Attack, Outcome, Tally, read},
    engine::{Edition, Game},
    num::Num,
};

/// The rule says that the squares it `picks` hold `pick`. Chance is the share of blanks that do.
fn fails(name: &str, kind: &str, pick: usize, picks: impl Fn(&Value, Grid, Slot) -> bool) {
    let play = |game: &Game, tally: &mut Tally| {
        let solved = game.solved().unwrap();
        let json = game.surface.json();
        // Symmetry's few slots for its lines follow the squares.
        let grid = Grid::square(solved.slots().len().isqrt());
        let blanks = Vec::from_iter(grid.cells().filter(|&slot| !solved.is_given(slot)));
        let is_right = |slot| solved.pick(slot) == Some(pick);
        let right = blanks.iter().filter(|&&slot| is_right(slot)).count();
        for &slot in blanks.iter().filter(|&&slot| picks(&json, grid, slot)) {
            tally.record(is_right(slot), right as f64 / blanks.len() as f64);
        }
    };
    Attack { name, kind, modes: &[], play: &play }.fails();
}

fn is_on_the_edge(_: &Value, grid: Grid, slot: Slot) -> bool {
    grid.beside(slot).count() < 4
}

fn is_black_on_a_chessboard(_: &Value, grid: Grid, slot: Slot) -> bool {
    grid.place(slot).iter().sum::<usize>() % 2 == 0
}

#[test]
fn where_a_square_lies_does_not_tell_what_it_holds() {
    for kind in ["sumplete", "takuzu", "mines", "battleships"] {
        fails("fill the edge", kind, 1, is_on_the_edge);
        fails("fill like a chessboard", kind, 1, is_black_on_a_chessboard);
    }
}

#[test]
fn crossing_out_the_largest_in_each_row_fails() {
    fails("cross out each row's largest", "sumplete", 0, |json, grid, slot| {
        let [row, col] = grid.place(slot);
        let numbers: Vec<Num> = serde_json::from_value(json["grid"][row].clone()).unwrap();
        numbers.iter().all(|number| number.value <= numbers[col].value)
    });
}

#[test]
fn battleships_cannot_be_solved_without_the_listed_points() {
    let play = |game: &Game, tally: &mut Tally| {
        let mut puzzle = game.surface.json();
        puzzle["given"] = json!([]);
        tally.record(read("battleships", &puzzle) != Outcome::Many, 0.0);
    };
    let name = "ignore the listed points";
    Attack { name, kind: "battleships", modes: &["coordinates"], play: &play }
        .last_worked_in(Edition::Zero);
}

#[test]
fn sliding_a_pattern_over_fails() {
    fails("slide each block half-way across", "symmetry", 1, |json, grid, slot| {
        let [row, col] = grid.place(slot);
        json["grid"][row][(col + grid.cols / 2) % grid.cols] == 1
    });
}

/// The rule takes the lettered line that is nearest to some place, in squares from the middle.
fn finding_the_mirror_fails(name: &str, place: impl Fn(&Value) -> f64) {
    let play = |game: &Game, tally: &mut Tally| {
        let solved = game.solved().unwrap();
        let json = game.surface.json();
        let Some(shifts) = json["hidden"]["shifts"].as_array() else { return };
        let distance = |line: usize| (shifts[line].as_f64().unwrap() - place(&json)).abs();
        let nearest = (0..shifts.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let slot = solved.slots().len() - shifts.len() + nearest.unwrap();
        tally.record(solved.pick(slot) == Some(1), 1.0 / shifts.len() as f64);
    };
    Attack { name, kind: "symmetry", modes: &[], play: &play }.fails();
}

#[test]
fn the_mirror_line_cannot_be_told_by_its_place() {
    finding_the_mirror_fails("take the line through the middle", |_| 0.0);
    finding_the_mirror_fails("take line A", |_| -9.0);
    finding_the_mirror_fails("take the line through the thick of the shapes", |json| {
        let grid = Grid::square(json["grid"].as_array().unwrap().len());
        let places = grid.cells().map(|slot| grid.place(slot));
        let shapes = places.filter(|&[row, col]| !json["grid"][row][col].is_null());
        let offsets = Vec::from_iter(shapes.map(|place| {
            let [down, right] = place.map(|along| along as f64 - (grid.rows - 1) as f64 / 2.0);
            match json["hidden"]["mirror"].as_str().unwrap() {
                "vertical" => right,
                "horizontal" => down,
                "falling" => right - down,
                _ => right + down,
            }
        }));
        offsets.iter().sum::<f64>() / offsets.len() as f64
    });
}

#[test]
fn how_often_a_number_comes_does_not_tell_whether_it_stays() {
    for (name, pick) in [("cross out what is repeated", 0), ("keep what is repeated", 1)] {
        fails(name, "sumplete", pick, |json, _, slot| {
            let rows: Vec<Vec<Num>> = serde_json::from_value(json["grid"].clone()).unwrap();
            let numbers = rows.concat();
            numbers.iter().filter(|&&other| other == numbers[slot]).count() > 1
        });
    }
}

#[test]
fn a_grid_is_not_settled_row_by_row_from_last_digits() {
    let play = &|game: &Game, tally: &mut Tally| {
        let json = game.surface.json();
        let rows: Vec<Vec<i64>> = serde_json::from_value(json["grid"].clone()).unwrap();
        let totals: Vec<i64> = serde_json::from_value(json["rows"].clone()).unwrap();
        let ways = |(row, total): (&Vec<i64>, i64)| {
            let kept = |way: usize| (0..row.len()).filter(move |place| way >> place & 1 == 1);
            let sum = |way| kept(way).map(|place| row[place]).sum::<i64>();
            (0..1 << row.len()).filter(|&way| sum(way) % 10 == total % 10).count()
        };
        // The last digit of a number to 10 is no less work than the number.
        if rows.concat().iter().any(|&number| number > 10) {
            let kept = rows.iter().zip(totals).map(ways).product();
            tally.record_narrowing(1 << rows.concat().len(), kept, true);
        }
    };
    Attack { name: "make each row's last digit", kind: "sumplete", modes: &["whole"], play }
        .last_worked_in(Edition::One);
}
