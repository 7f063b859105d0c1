//! The steps of Rectangles, in words.

use super::{
    Rectangles,
    clue::{Clue, Measure, Word},
    deduce::{Because, Why, placings, shapes},
};
use crate::{
    board::{Board, Part, Squares},
    num::{Calculation, Op},
    puzzles::partition::{
        draw,
        field::{Block, spots},
        position::Position,
    },
    reason::Words,
    text::{self, Text, naming, text},
};

/// The most shapes that a reason lists, or that its sketch shows.
const MOST_SHOWN: usize = 4;

impl Rectangles {
    pub(super) fn words(&self, board: &Board, clue: &Clue, Why { because, squares }: Why) -> Words {
        let (block, here) = (self.field.block_round(squares), Part::Spot(clue.square));
        let is_whole = clue.size.measure.of(block) == clue.size.amount;
        let (width, height, meaning) = (block.width, block.height, self.meaning(clue));
        let shape = text!("{width} across and {height} down", width, height);
        let position = Position::of(&self.field, &self.ways, board);
        let sketch = |over: usize| {
            let ways: Vec<Squares> = position.ways_over(over).collect();
            let text = |square| (square == clue.square).then(|| clue.name());
            (ways.len() <= MOST_SHOWN).then(|| draw::sketch(&self.field, &ways, squares, text))
        };
        let words = match because {
            Because::OnlyShape => {
                let reason =
                    text!("{meaning}. Only one rectangle fits here: {shape}.", meaning, shape);
                Words::new(self.nudge(clue), reason)
                    .resting_on(spots(self.in_the_way(clue)).chain([here]))
                    .looking_at([here])
            }
            Because::OnlyReach(square) if is_whole => {
                self.only_reach(clue, square, text!("go {shape}", shape))
            }
            Because::OnlyReach(square) => self
                .only_reach(clue, square, text!("take in at least {shape}", shape))
                .with_picture(sketch(square)),
            Because::EitherWay => self
                .either_way(clue, position.ways_over(clue.square).count(), squares)
                .with_picture(sketch(clue.square)),
        };
        let words = words.working(self.converting(clue));
        if is_whole { words.working([working(clue.size.measure, block)]) } else { words }
    }

    fn only_reach(&self, clue: &Clue, square: usize, must: Text) -> Words {
        let spot = [Part::Spot(square)];
        let (it, place) = (naming("this square", spot), naming(self.field.grid.name(square), spot));
        let (name, meaning) = (named(clue), self.meaning(clue));
        Words::new(
            text!("Some rectangle must cover {it}. Which clue can reach it?", it),
            text!(
                "Only the {name} can reach {place}. {meaning}, so to get there it must {must}.",
                name,
                place,
                meaning,
                must
            ),
        )
        .resting_on(spots(self.nearest_clues(square).with(clue.square)))
        .looking_at(spot)
    }

    fn either_way(&self, clue: &Clue, ways: usize, covered: Squares) -> Words {
        let (name, meaning, here) = (named(clue), self.meaning(clue), Part::Spot(clue.square));
        let all = if ways == 2 { "both" } else { "they all" };
        let these = naming(text!("these {count} squares", count = covered.count()), spots(covered));
        let nudge = text!(
            "The {name} fits in {ways} ways. Which squares does it cover whichever way it goes?",
            name,
            ways
        );
        let reason = text!(
            "{meaning}. It fits in {ways} ways, but {all} cover {these}, so no other clue can have \
             them.",
            meaning,
            ways,
            all,
            these
        );
        Words::new(nudge, reason).resting_on([here]).looking_at([here])
    }

    /// The arithmetic that turns a clue into squares, or into their sides.
    fn converting(&self, clue: &Clue) -> Vec<Calculation> {
        let (amount, side) = (clue.size.amount, self.side_cm());
        let in_sides = Calculation::new(amount * side, Op::Divide, side, amount);
        match clue.word {
            Word::Area | Word::Perimeter => Vec::new(),
            Word::Fraction => {
                let (top, bottom) = clue.number.value.into_raw();
                let all = self.field.grid.area() as i64;
                let mut steps = vec![Calculation::new(all, Op::Divide, bottom, all / bottom)];
                if top > 1 {
                    steps.push(Calculation::new(all / bottom, Op::Multiply, top, amount));
                }
                steps
            }
            Word::Cm => vec![in_sides],
            Word::M => {
                vec![Calculation::new(clue.number, Op::Multiply, 100i64, amount * side), in_sides]
            }
        }
    }

    fn nudge(&self, clue: &Clue) -> Text {
        let (name, all, side) = (named(clue), self.field.grid.area(), self.side_cm());
        let first = match clue.word {
            Word::Area => text!("Which rectangles have an area of {name}?", name),
            Word::Perimeter => text!("Which rectangles have a perimeter of {name}?", name),
            Word::Fraction => text!("What is {name} of {all} squares?", name, all),
            Word::Cm | Word::M => text!("How many sides of {side} cm make {name}?", side, name),
        };
        text!("{first} Which rectangle fits here?", first)
    }

    /// "An area of 6 is 1 by 6 or 2 by 3"
    fn meaning(&self, clue: &Clue) -> Text {
        let mut sides: Vec<_> = shapes(clue.size, self.field.grid)
            .map(|(height, width)| (height.min(width), height.max(width)))
            .collect();
        sides.sort_unstable();
        sides.dedup();
        let shapes = match sides.len() {
            ..=MOST_SHOWN => {
                text::or(sides.iter().map(|(short, long)| text!("{short} by {long}", short, long)))
            }
            many => text!("one of {many} shapes", many),
        };
        let verb = if sides.len() == 1 { "must be" } else { "can be" };
        let (name, amount, side) = (named(clue), clue.size.amount, self.side_cm());
        match clue.word {
            Word::Area => text!("An area of {name} {verb} {shapes}", name, verb, shapes),
            Word::Perimeter => text!("A perimeter of {name} {verb} {shapes}", name, verb, shapes),
            Word::Fraction => {
                let (all, squares) = (self.field.grid.area(), text::counted(amount, "square"));
                text!("{name} of {all} is {squares} ({shapes})", name, all, squares, shapes)
            }
            Word::Cm => text!(
                "A perimeter of {name} is {amount} sides of {side} cm ({shapes})",
                name,
                amount,
                side,
                shapes
            ),
            Word::M => {
                let cm = amount * side;
                text!(
                    "A perimeter of {name} = {cm} cm is {amount} sides of {side} cm ({shapes})",
                    name,
                    cm,
                    amount,
                    side,
                    shapes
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
        let mut chosen = Squares::NONE;
        for clues in blocked {
            if let Some(first) = clues.first()
                && !chosen.meets(clues)
            {
                chosen = chosen.with(first);
            }
        }
        chosen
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
pub fn working(measure: Measure, block: Block) -> Calculation {
    let (Block { height, width, .. }, amount) = (block, measure.of(block));
    match measure {
        Measure::Area => Calculation::new(width, Op::Multiply, height, amount),
        Measure::Perimeter => Calculation::chain(Op::Add, [width, height, width, height], amount),
    }
}

fn named(clue: &Clue) -> Text {
    naming(clue.name(), [Part::Spot(clue.square)])
}
