//! The techniques: the only shape that fits, the only clue that reaches, and covered either way.

use std::ops::BitAnd;

use super::{
    Rectangles,
    clue::{Measure, Size},
};
use crate::{
    board::{Board, Grid, Squares},
    engine::Reasoning,
    puzzles::partition::{
        field::{Block, Field},
        position::Position,
    },
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub const ONLY_SHAPE: Technique = Technique::plain("only-shape");
pub const ONLY_REACH: Technique = Technique::hard("only-reach");
pub const EITHER_WAY: Technique = Technique::hard("either-way");

/// `squares` are one clue's rectangle, or a part of it that holds the clue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Why {
    pub because: Because,
    pub squares: Squares,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Because {
    OnlyShape,
    /// No other clue can cover this square.
    OnlyReach(usize),
    EitherWay,
}

/// The height and width of each rectangle of this size that the grid has room for.
pub fn shapes(size: Size, grid: Grid) -> impl Iterator<Item = (usize, usize)> {
    (1..=grid.rows.min(size.amount)).filter_map(move |height| {
        let (width, spare) = match size.measure {
            Measure::Area => (size.amount / height, size.amount % height),
            Measure::Perimeter => ((size.amount / 2).saturating_sub(height), size.amount % 2),
        };
        (spare == 0 && (1..=grid.cols).contains(&width)).then_some((height, width))
    })
}

/// Every rectangle of this size over the square.
pub fn placings(field: &Field, square: usize, size: Size) -> Vec<Squares> {
    let (grid, [row, col]) = (field.grid, field.grid.place(square));
    let mut placings = Vec::with_capacity(2 * grid.rows);
    for (height, width) in shapes(size, grid) {
        for top in (row + 1).saturating_sub(height)..row.min(grid.rows - height) + 1 {
            for left in (col + 1).saturating_sub(width)..col.min(grid.cols - width) + 1 {
                placings.push(field.squares_of(Block { top, left, height, width }));
            }
        }
    }
    placings
}

/// Of each clue's square and its placings, those that cover no other clue.
pub fn ways(
    clues: Squares,
    placings: impl Iterator<Item = (usize, impl AsRef<[Squares]>)>,
) -> Vec<Squares> {
    let mut ways = Vec::with_capacity(4 * clues.count());
    for (square, placings) in placings {
        let others = clues - Squares::only(square);
        for &way in placings.as_ref() {
            // Taking one back is quicker than a branch that cannot be predicted.
            ways.push(way);
            ways.truncate(ways.len() - usize::from(way.meets(others)));
        }
    }
    ways
}

/// The ways that each unfinished clue has left.
fn by_clue(position: &Position, clues: Squares) -> impl Iterator<Item = &[Squares]> + Clone {
    position.ways.chunk_by(move |&one, &other| (one & other).meets(clues))
}

pub fn only_shapes(position: &Position, clues: Squares) -> impl Iterator<Item = Squares> {
    let with_one_way = Squares::in_just_one(position.ways.iter().copied()) & clues;
    let only = position.ways.iter().copied().filter(move |way| way.meets(with_one_way));
    only.filter(|&way| position.is_new(way))
}

/// Offers the hard steps, first those that settle a rectangle. Their order owes nothing to the
/// order of the clues, so a draft and its puzzle are graded alike.
pub fn hard_steps(position: &Position, clues: Squares, mut offer: impl FnMut(Why) -> Flow) -> Flow {
    let choices: Vec<&[Squares]> = by_clue(position, clues).collect();
    let is_only_way = |&way: &Squares| choices.iter().any(|ways| **ways == [way]);
    let under_one_way = Squares::in_just_one(position.ways.iter().copied());
    for square in under_one_way.iter() {
        if let Some(squares) = position.ways_over(square).next().filter(|way| !is_only_way(way)) {
            offer(Why { because: Because::OnlyReach(square), squares })?;
        }
    }
    for why in part_steps(position, &choices, under_one_way) {
        offer(why)?;
    }
    NO_MORE
}

/// The steps that fix part of a rectangle, if that rules something out.
///
/// Squares that lie under every way of a clue are its own. So is a square that no other clue can
/// reach, and with it whatever lies under every way of reaching it.
fn part_steps(position: &Position, choices: &[&[Squares]], under_one_way: Squares) -> Vec<Why> {
    let reach = |ways: &[Squares]| Squares::union(ways.iter().copied());
    let lonely = Squares::in_just_one(choices.iter().map(|ways| reach(ways))) - under_one_way;
    let mut found = Vec::new();
    let mut consider = |because, ways: usize, squares: Squares| {
        let mut rules_out = false;
        let mut settles = false;
        for choice in choices {
            let left = choice.iter().filter(|way| !way.cuts(squares)).count();
            rules_out |= left < choice.len();
            settles |= left < choice.len() && left == 1;
        }
        if rules_out {
            found.push((!settles, ways, Why { because, squares }));
        }
    };
    for ways in choices.iter().filter(|ways| ways.len() > 1) {
        let certain = ways.iter().copied().fold(position.free, Squares::bitand);
        if position.is_new(certain) {
            consider(Because::EitherWay, ways.len(), certain);
        }
        for square in (lonely & (reach(ways) - certain)).iter() {
            let over = ways.iter().copied().filter(|way| way.contains(square));
            consider(
                Because::OnlyReach(square),
                over.clone().count(),
                over.fold(position.free, Squares::bitand),
            );
        }
    }
    found.sort_unstable();
    found.into_iter().map(|(.., why)| why).collect()
}

impl Reasoning for Rectangles {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let position = Position::of(&self.field, &self.ways, board);
        let mut offer = |why: Why| {
            let technique = match why.because {
                Because::OnlyShape => &ONLY_SHAPE,
                Because::OnlyReach(_) => &ONLY_REACH,
                Because::EitherWay => &EITHER_WAY,
            };
            found(Deduction { technique, edits: self.field.join(why.squares), why })
        };
        // A small rectangle has the fewest other placings to rule out.
        let mut plain: Vec<Squares> = only_shapes(&position, self.clue_squares).collect();
        plain.sort_by_key(|way| way.count());
        for squares in plain {
            offer(Why { because: Because::OnlyShape, squares })?;
        }
        hard_steps(&position, self.clue_squares, offer)
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        let clue = self.clues_in(deduction.why.squares).next();
        clue.map(|clue| self.words(board, clue, deduction.why)).unwrap_or_default()
    }
}
