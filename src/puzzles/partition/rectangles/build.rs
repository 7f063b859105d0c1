//! Cutting a grid into rectangles, then moving their clues about until the level is reached.

use std::cell::OnceCell;

use num_integer::Integer;

use super::{
    Clues, Data,
    clue::{Measure, Size, Word},
    deduce,
};
use crate::{
    board::{Grid, Squares},
    engine::{Choices, Level, Recipe, Settings},
    num::{Exact, Form, Num},
    puzzles::partition::{
        climb::{Trial, climb, hard_steps, oblong, oblong_label, tiling},
        field::{Block, Field},
        position::Position,
    },
    rng::Rng,
};

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    if recipe.mode_as::<Clues>() == Clues::Fraction {
        let least = recipe.level.of([5, 5, 6]);
        // Few fractions of 48 squares need only the tables.
        let usual = recipe.level.of([5, 6, if recipe.year == 4 { 6 } else { 7 }]);
        return Some(Choices::of(least..=7, usual).labelled(oblong_label));
    }
    let least = if recipe.level == Level::Easy { 4 } else { 5 };
    Some(Choices::squares(least..=10, recipe.level.of([5, 6, 8])))
}

pub fn data(settings: &Settings<Clues>, rng: &mut Rng) -> Option<Data> {
    let mode = settings.mode;
    let field = Field::new(if mode == Clues::Fraction {
        oblong(settings.size)
    } else {
        Grid::square(settings.size)
    });
    let pieces = cut(&field, &shapes(settings, field.grid), rng)
        .filter(|pieces| pieces.len() >= field.grid.rows)?;
    let size = |(place, &piece): (usize, &Squares)| {
        let measure = match mode {
            Clues::Area | Clues::Fraction => Measure::Area,
            // Year 6 learns that area and perimeter do not go together, so it meets both.
            Clues::Perimeter if settings.year >= 6 && place % 2 == 1 => Measure::Area,
            Clues::Perimeter | Clues::Units => Measure::Perimeter,
        };
        (0, Size { measure, amount: measure.of(field.block_round(piece)) })
    };
    let place = |clues: &mut Vec<(usize, Size)>, piece: usize, rng: &mut Rng| {
        clues[piece].0 = pieces[piece].iter().nth(rng.below(pieces[piece].count()))?;
        Some(())
    };
    let unplaced = pieces.iter().enumerate().map(size).collect();
    let placings = vec![OnceCell::new(); field.grid.area()];
    let mut clues = climb(&pieces, unplaced, hard_steps(settings.level), rng, place, |clues| {
        solve(&field, settings.level, clues, &placings)
    })?;
    clues.sort_by_key(|&(square, _)| square);
    written_out(&clues, field.grid, settings, rng)
}

/// Puts each size in the mode's own terms. A puzzle in units must have some metres to convert.
fn written_out(
    clues: &[(usize, Size)],
    grid: Grid,
    settings: &Settings<Clues>,
    rng: &mut Rng,
) -> Option<Data> {
    let mode = settings.mode;
    let side_cm =
        if mode == Clues::Units { Some(rng.pick(sides_cm(settings.year))?) } else { None };
    let written = |(place, &(square, Size { measure, amount })): (usize, &(usize, Size))| {
        let ([row, col], amount) = (grid.place(square), amount as i64);
        let (number, word) = match (side_cm, measure) {
            (Some(side), _) => length(amount * i64::from(side), place % 3 != 2, settings.year),
            (None, Measure::Area) if mode == Clues::Fraction => (
                Num::new(Exact::new(amount, grid.area() as i64), Form::LOWEST_TERMS),
                Word::Fraction,
            ),
            (None, Measure::Area) => (Num::whole(amount), Word::Area),
            (None, Measure::Perimeter) => (Num::whole(amount), Word::Perimeter),
        };
        (row, col, number, word)
    };
    let clues: Vec<_> = clues.iter().enumerate().map(written).collect();
    let converts = side_cm.is_none() || clues.iter().any(|&(.., word)| word == Word::M);
    converts.then_some(Data { width: grid.cols, height: grid.rows, clues, side_cm })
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

fn shapes(settings: &Settings<Clues>, grid: Grid) -> Vec<Shape> {
    let largest = match settings.year {
        ..=3 => 9,
        4 => 12,
        5 => 16,
        _ => 20,
    };
    let largest = largest.min(grid.area() / 3).max(6);
    let largest_denominator = if settings.year <= 4 && grid.area() == 24 { 12 } else { 24 };
    let suits = |area: usize| {
        (2..=largest).contains(&area)
            && (settings.mode != Clues::Fraction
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
            if top + height > field.grid.rows || left + width > field.grid.cols {
                return None;
            }
            let squares = field.squares_of(Block { top, left, height, width });
            free.covers(squares).then_some((squares, weight))
        };
        fitting.clear();
        fitting.extend(shapes.iter().filter_map(placed));
        let mut ticket = rng.below(fitting.iter().map(|&(_, weight)| weight).sum());
        for &(squares, weight) in &fitting {
            if ticket < weight {
                return Some(squares);
            }
            ticket -= weight;
        }
        None
    })
}

/// A square lies in the same piece in every draft, so `placings` keeps those of a clue there.
fn solve(
    field: &Field,
    level: Level,
    clues: &[(usize, Size)],
    placings: &[OnceCell<Vec<Squares>>],
) -> Trial {
    let squares: Squares = clues.iter().map(|&(square, _)| square).collect();
    let over = clues.iter().map(|&(square, size)| {
        (square, placings[square].get_or_init(|| deduce::placings(field, square, size)))
    });
    let round = |position: &mut Position| {
        let add = |(count, all), way| (count + 1, all | way);
        let (count, taken) = deduce::only_shapes(position, squares).fold((0, Squares::NONE), add);
        position.finish(taken);
        count
    };
    Trial::of(
        Position::start(field, deduce::ways(squares, over)),
        level,
        round,
        |position, offer| deduce::hard_steps(position, squares, |why| offer(why.squares)),
    )
}
