//! Cutting a grid into rectangles, then moving their clues about until the level is reached.

use num_integer::Integer;

use super::{
    Data,
    clue::{Measure, Size, Word},
    deduce,
};
use crate::{
    board::Grid,
    engine::{Choices, Level, Recipe},
    num::{Exact, Form, Num},
    puzzles::partition::{
        climb::{Trial, climb, hard_steps, oblong, oblong_label, tiling},
        field::{Block, Field},
        position::Position,
        squares::Squares,
    },
    rng::Rng,
};

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    if recipe.mode.id == "fraction" {
        let (least, usual) = (recipe.level.of([5, 5, 6]), recipe.level.of([5, 6, 7]));
        return Some(Choices::of(least..=7, usual).labelled(oblong_label));
    }
    let least = if recipe.level == Level::Easy { 4 } else { 5 };
    Some(Choices::squares(least..=10, recipe.level.of([5, 6, 8])))
}

pub fn data(recipe: &Recipe, rng: &mut Rng) -> Option<Data> {
    let mode = recipe.mode.id;
    let field = Field::new(if mode == "fraction" {
        oblong(recipe.size())
    } else {
        Grid::square(recipe.size())
    });
    let pieces = cut(&field, &shapes(recipe, field.grid), rng)
        .filter(|pieces| pieces.len() >= field.grid.rows)?;
    let size = |(place, &piece): (usize, &Squares)| {
        // Year 6 learns that area and perimeter do not go together, so it meets both.
        let is_area = matches!(mode, "area" | "fraction")
            || mode == "perimeter" && recipe.year >= 6 && place % 2 == 1;
        let measure = if is_area { Measure::Area } else { Measure::Perimeter };
        (0, Size { measure, amount: measure.of(field.block_round(piece)) })
    };
    let place = |clues: &mut Vec<(usize, Size)>, piece: usize, rng: &mut Rng| {
        clues[piece].0 = pieces[piece].iter().nth(rng.below(pieces[piece].count()))?;
        Some(())
    };
    let unplaced = pieces.iter().enumerate().map(size).collect();
    let mut clues = climb(&pieces, unplaced, hard_steps(recipe.level), rng, place, |clues| {
        solve(&field, recipe.level, clues)
    })?;
    clues.sort_by_key(|&(square, _)| square);

    let side_cm = if mode == "units" { Some(rng.pick(sides_cm(recipe.year))?) } else { None };
    let written = |(place, &(square, Size { measure, amount })): (usize, &(usize, Size))| {
        let ([row, col], amount) = (field.grid.place(square), amount as i64);
        let (number, word) = match (side_cm, measure) {
            (Some(side), _) => length(amount * i64::from(side), place % 3 != 2, recipe.year),
            (None, Measure::Area) if mode == "fraction" => (
                Num::new(Exact::new(amount, field.grid.area() as i64), Form::LOWEST_TERMS),
                Word::Fraction,
            ),
            (None, Measure::Area) => (Num::whole(amount), Word::Area),
            (None, Measure::Perimeter) => (Num::whole(amount), Word::Perimeter),
        };
        (row, col, number, word)
    };
    let clues: Vec<_> = clues.iter().enumerate().map(written).collect();
    let converts = side_cm.is_none() || clues.iter().any(|&(.., word)| word == Word::M);
    converts.then_some(Data { width: field.grid.cols, height: field.grid.rows, clues, side_cm })
}

fn sides_cm(year: u8) -> &'static [u32] {
    match year {
        ..=4 => &[50, 50, 25],
        5 => &[10, 20, 25, 50],
        _ => &[5, 15, 20, 25, 30, 40],
    }
}

/// Year 4 meets only whole metres.
fn length(cm: i64, in_metres: bool, year: u8) -> (Num, Word) {
    if in_metres && (year >= 5 || cm % 100 == 0) {
        (Num::new(Exact::new(cm, 100), Form::WHOLE), Word::M)
    } else {
        (Num::whole(cm), Word::Cm)
    }
}

#[derive(Clone, Copy)]
struct Shape {
    height: usize,
    width: usize,
    /// How often it is chosen. Small shapes fit in more gaps, so large ones are favoured.
    weight: usize,
}

fn shapes(recipe: &Recipe, grid: Grid) -> Vec<Shape> {
    let largest = match recipe.year {
        ..=3 => 9,
        4 => 12,
        5 => 16,
        _ => 20,
    };
    let largest = largest.min(grid.area() / 3).max(6);
    let largest_denominator = if recipe.year <= 4 && grid.area() == 24 { 12 } else { 24 };
    let suits = |area: usize| {
        (2..=largest).contains(&area)
            && (recipe.mode.id != "fraction"
                || grid.area() / grid.area().gcd(&area) <= largest_denominator)
    };
    let mut shapes = Vec::with_capacity(grid.area());
    for height in 1..grid.rows.min(7) {
        for width in (1..grid.cols.min(7)).filter(|width| suits(height * width)) {
            let weight = if height.min(width) == 1 { (height * width).min(3) } else { 6 };
            shapes.push(Shape { height, width, weight });
        }
    }
    shapes
}

fn cut(field: &Field, shapes: &[Shape], rng: &mut Rng) -> Option<Vec<Squares>> {
    let mut fitting = Vec::new();
    tiling(field, rng, |square, free, rng| {
        let ([row, col], is_first) = (field.grid.place(square), free.first() == Some(square));
        let placed = |&Shape { height, width, weight }: &Shape| {
            let (top, left) = if is_first {
                (row, col)
            } else {
                ((row + 1).checked_sub(height)?, (col + 1).checked_sub(width)?)
            };
            let is_inside = top + height <= field.grid.rows && left + width <= field.grid.cols;
            let squares =
                is_inside.then(|| field.squares_of(Block { top, left, height, width }))?;
            free.covers(squares).then_some((squares, weight))
        };
        fitting.clear();
        fitting.extend(shapes.iter().filter_map(placed));
        let mut ticket = rng.below(fitting.iter().map(|&(_, weight)| weight).sum());
        fitting.iter().find_map(|&(squares, weight)| {
            let wins = ticket < weight;
            ticket = ticket.saturating_sub(weight);
            wins.then_some(squares)
        })
    })
}

fn solve(field: &Field, level: Level, clues: &[(usize, Size)]) -> Trial {
    let squares: Squares = clues.iter().map(|&(square, _)| square).collect();
    let round = |position: &mut Position| {
        let add = |(count, all), way| (count + 1, all | way);
        let (count, taken) = deduce::only_shapes(position, squares).fold((0, Squares::NONE), add);
        position.finish(taken);
        count
    };
    Trial::of(
        Position::start(field, deduce::ways(field, clues.iter().copied())),
        level,
        round,
        |position, offer| deduce::hard_steps(position, squares, |why| offer(why.squares)),
    )
}
