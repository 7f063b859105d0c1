//! The steps of Rectangles, in words.

use super::{
    Rectangles,
    clue::{Clue, Measure, Word},
    deduce::{Because, Why, placings, shapes},
};
use crate::{
    board::{Board, Part},
    phrase,
    puzzles::partition::{draw, field::Block, position::Position, squares::Squares},
    reason::Words,
};

/// The most shapes that a reason lists, or that its sketch shows.
const MOST_SHOWN: usize = 4;

impl Rectangles {
    pub(super) fn words(&self, board: &Board, clue: &Clue, Why { because, squares }: Why) -> Words {
        let (block, name, meaning) =
            (self.field.block_round(squares), clue.name(), self.meaning(clue));
        let shape = format!("{} across and {} down", block.width, block.height);
        let is_whole = clue.size.measure.of(block) == clue.size.amount;
        let here = Part::Spot(clue.square);
        let position = Position::of(&self.field, &self.ways, board);
        let sketch = |ways: &[Squares]| {
            let text = |square| (square == clue.square).then(|| name.clone());
            (ways.len() <= MOST_SHOWN).then(|| draw::sketch(&self.field, ways, squares, text))
        };
        let words = match because {
            Because::OnlyShape => Words::new(
                self.nudge(clue),
                format!("{meaning}. Only one rectangle fits here: {shape}."),
            )
            .resting_on(self.in_the_way(clue).parts().chain([here]))
            .looking_at([here]),
            Because::OnlyReach(square) => {
                let place = self.field.grid.name(square);
                let ways: Vec<Squares> = position.ways_over(square).collect();
                let (end, picture) = match is_whole {
                    true => (format!("it must go {shape}"), None),
                    false => (format!("it must take in at least {shape}"), sketch(&ways)),
                };
                Words::new(
                    "Some rectangle must cover this square. Which clue can reach it?",
                    format!("Only the {name} can reach {place}. {meaning}, so to get there {end}."),
                )
                .resting_on(self.nearest_clues(square).with(clue.square).parts())
                .looking_at([Part::Spot(square)])
                .with_picture(picture)
            }
            Because::EitherWay => {
                let ways: Vec<Squares> = position.ways_over(clue.square).collect();
                let (count, all) = (ways.len(), if ways.len() == 2 { "both" } else { "they all" });
                Words::new(
                    format!("The {name} fits in {count} ways. Which squares does it cover whichever way it goes?"),
                    format!(
                        "{meaning}. It fits in {count} ways, but {all} cover these {} squares, so no other clue can \
                         have them.",
                        squares.count()
                    ),
                )
                .resting_on([here])
                .looking_at([here])
                .with_picture(sketch(&ways))
            }
        };
        if is_whole { words.with_sum(self.check(clue, block)) } else { words }
    }

    /// The calculation that brings a rectangle back to its clue.
    fn check(&self, clue: &Clue, block: Block) -> String {
        match clue.unit() {
            Some(_) => format!("{} × {} cm = {}", clue.size.amount, self.side_cm(), clue.name()),
            None => working(clue.size.measure, block),
        }
    }

    fn nudge(&self, clue: &Clue) -> String {
        let name = clue.name();
        let first = match clue.word {
            Word::Area => format!("Which rectangles have an area of {name}?"),
            Word::Perimeter => format!("Which rectangles have a perimeter of {name}?"),
            Word::Fraction => format!("What is {name} of {} squares?", self.field.grid.area()),
            Word::Cm | Word::M => format!("How many sides of {} cm make {name}?", self.side_cm()),
        };
        format!("{first} Which rectangle fits here?")
    }

    /// "An area of 6 is 1 by 6 or 2 by 3"
    fn meaning(&self, clue: &Clue) -> String {
        let mut sides: Vec<_> = shapes(clue.size, self.field.grid)
            .map(|(height, width)| (height.min(width), height.max(width)))
            .collect();
        sides.sort_unstable();
        sides.dedup();
        let shapes = match sides.len() {
            ..=MOST_SHOWN => {
                phrase::or(sides.iter().map(|(short, long)| format!("{short} by {long}")))
            }
            many => format!("one of {many} shapes"),
        };
        let verb = if sides.len() == 1 { "must be" } else { "can be" };
        let (name, amount, side) = (clue.name(), clue.size.amount, self.side_cm());
        match clue.word {
            Word::Area => format!("An area of {name} {verb} {shapes}"),
            Word::Perimeter => format!("A perimeter of {name} {verb} {shapes}"),
            Word::Fraction => {
                format!(
                    "{name} of {} is {} ({shapes})",
                    self.field.grid.area(),
                    phrase::counted(amount, "square")
                )
            }
            Word::Cm => format!("A perimeter of {name} is {amount} sides of {side} cm ({shapes})"),
            Word::M => {
                format!(
                    "A perimeter of {name} = {} cm is {amount} sides of {side} cm ({shapes})",
                    amount * side
                )
            }
        }
    }

    /// Other clues, enough to block every placing that any of them blocks.
    fn in_the_way(&self, clue: &Clue) -> Squares {
        let others = self.clue_squares - Squares::only(clue.square);
        let mut blocked = Vec::new();
        placings(&self.field, clue.square, clue.size, |placing| blocked.push(placing & others));
        blocked.sort_by_key(|clues| clues.count());
        let add = |chosen: Squares, clues: Squares| match clues.first() {
            Some(first) if !chosen.meets(clues) => chosen.with(first),
            _ => chosen,
        };
        blocked.into_iter().fold(Squares::NONE, add)
    }

    /// The three clues that a pupil would try first, so that the lights do not name the answer.
    fn nearest_clues(&self, square: usize) -> Squares {
        let [row, col] = self.field.grid.place(square);
        let mut clues: Vec<usize> = self.clue_squares.iter().collect();
        clues.sort_by_key(|&clue| {
            let [clue_row, clue_col] = self.field.grid.place(clue);
            row.abs_diff(clue_row) + col.abs_diff(clue_col)
        });
        clues.into_iter().take(3).collect()
    }
}

/// "3 × 2 = 6", or "3 + 2 + 3 + 2 = 10".
pub fn working(measure: Measure, block: Block) -> String {
    let (Block { height, width, .. }, amount) = (block, measure.of(block));
    match measure {
        Measure::Area => format!("{width} × {height} = {amount}"),
        Measure::Perimeter => format!("{width} + {height} + {width} + {height} = {amount}"),
    }
}
