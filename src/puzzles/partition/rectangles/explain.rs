//! The steps of Rectangles, in words.

use super::{
    Rectangles,
    clue::{Clue, Measure, Word},
    deduce::{Because, Why, placings},
};
use crate::{
    board::{Board, Part, Squares},
    curriculum::is_taught,
    models::{self, Idea},
    num::{Calculation, Op, properties::factors},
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
        let block = self.field.block_round(squares);
        let here = Part::Spot(clue.square);
        let is_whole = clue.size.measure.of(block) == clue.size.amount;
        let Block { width, height, .. } = block;
        let shape = text!("{width} across and {height} down", width, height);
        let position = Position::of(&self.field, &self.ways, board);
        let sketch = |over: usize| {
            let ways: Vec<Squares> = position.ways_over(over).collect();
            let text = |square| (square == clue.square).then(|| clue.name());
            (ways.len() <= MOST_SHOWN).then(|| draw::sketch(&self.field, &ways, squares, text))
        };
        let words = match because {
            Because::OnlyShape => {
                let meaning = self.meaning(clue);
                let reason =
                    text!("{meaning}. Here only one rectangle fits: {shape}.", meaning, shape);
                Words::new(self.nudge(clue), reason)
                    .resting_on(spots(self.in_the_way(clue)).chain([here]))
                    .looking_at([here])
            }
            Because::OnlyReach(square) if is_whole => self.only_reach(clue, square, shape),
            Because::OnlyReach(square) => self
                .only_reach(clue, square, text!("at least {shape}", shape))
                .with_picture(sketch(square)),
            Because::EitherWay => self
                .either_way(clue, position.ways_over(clue.square).count(), squares)
                .with_picture(sketch(clue.square)),
        };
        let over = if let Because::OnlyReach(square) = because { square } else { clue.square };
        words
            .working(self.converting(clue))
            .working(halving(clue))
            .working(is_whole.then(|| working(clue.size.measure, block)))
            .showing(self.ideas(clue, position.ways_over(over)))
    }

    fn only_reach(&self, clue: &Clue, square: usize, shape: Text) -> Words {
        let spot = [Part::Spot(square)];
        let it = naming("this square", spot);
        let name = text!(
            "the {name} in {place}",
            name = clue.name(),
            place = self.field.grid.name(clue.square)
        );
        Words::new(
            text!("Some rectangle must cover {it}. Which clue can reach it?", it),
            text!(
                "Only {name} can reach {it}. To get there, {rectangle} must be {shape}.",
                name = naming(name, [Part::Spot(clue.square)]),
                it,
                rectangle = rectangle(clue),
                shape
            ),
        )
        .resting_on(spots(self.nearest_clues(square).with(clue.square)))
        .looking_at(spot)
    }

    fn either_way(&self, clue: &Clue, ways: usize, covered: Squares) -> Words {
        let here = Part::Spot(clue.square);
        let it = naming("this clue", [here]);
        let all = if ways == 2 { "Both" } else { "They all" };
        let these = naming(text!("these {count} squares", count = covered.count()), spots(covered));
        let nudge = text!(
            "The rectangle for {it} fits in {ways} ways. Which squares does it cover every time?",
            it,
            ways
        );
        let reason = text!(
            "{rectangle} fits round {it} in only {ways} ways. {all} cover {these}, so no other clue \
             can have them.",
            rectangle = rectangle(clue).capitalised(),
            it,
            ways,
            all,
            these
        );
        Words::new(nudge, reason).resting_on([here]).looking_at([here])
    }

    /// How a clue comes to squares or their sides, and which of its shapes are among these ways.
    fn ideas(&self, clue: &Clue, ways: impl Iterator<Item = Squares>) -> Vec<Idea> {
        let mut ideas: Vec<Idea> = self.converting(clue).into_iter().map(Idea::from).collect();
        match (clue.word, &ideas[..]) {
            (Word::Fraction, _) => {
                ideas =
                    vec![Idea::PartOf { part: clue.number, amount: self.field.grid.area().into() }];
            }
            (Word::M, [Idea::Calculation(to_cm), ..]) => {
                ideas[0] = Idea::Convert { units: ["m", "cm"], calculation: to_cm.clone() };
            }
            _ => {}
        }
        let measure = match clue.size.measure {
            Measure::Area => models::Measure::Area,
            Measure::Perimeter => models::Measure::Perimeter,
        };
        let blocks = ways.map(|way| self.field.block_round(way));
        let fitting = blocks.map(|block| [block.width as i64, block.height as i64]).collect();
        ideas.push(Idea::Sides { measure, size: clue.size.amount as i64, fitting });
        ideas
    }

    /// The arithmetic that turns a clue into squares, or into their sides.
    fn converting(&self, clue: &Clue) -> Vec<Calculation> {
        let amount = clue.size.amount;
        let side = self.side_cm();
        let in_sides = lengths_in(amount * side, side);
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
            Word::Cm => in_sides,
            Word::M => {
                [vec![Calculation::new(clue.number, Op::Multiply, 100i64, amount * side)], in_sides]
                    .concat()
            }
        }
    }

    fn nudge(&self, clue: &Clue) -> Text {
        let name = named(clue);
        let all = self.field.grid.area();
        let side = self.side_cm();
        let first = match clue.word {
            Word::Area => text!("Which rectangles have an area of {name}?", name),
            Word::Perimeter => text!("Which rectangles have a perimeter of {name}?", name),
            Word::Fraction => text!("What is {name} of {all} squares?", name, all),
            Word::Cm | Word::M => text!("How many lengths of {side} cm make {name}?", side, name),
        };
        text!("{first} Which rectangle fits here?", first)
    }

    /// "An area of 6 can be 1 by 6 or 2 by 3": true of any rectangle, whatever room the grid has.
    fn meaning(&self, clue: &Clue) -> Text {
        let name = named(clue);
        let amount = clue.size.amount;
        let half = halving(clue);
        match clue.word {
            Word::Area => text!("An area of {name} {shapes}", name, shapes = shapes_of(amount)),
            Word::Fraction => text!(
                "{name} of {all} is {squares}, which {shapes}",
                name,
                all = self.field.grid.area(),
                squares = text::counted(amount, "square"),
                shapes = shapes_of(amount)
            ),
            Word::Perimeter => text!("Across and down make half the perimeter: {half}", half),
            Word::Cm | Word::M => text!(
                "{name} is {amount} lengths of {side} cm, so across and down make {half}",
                name,
                amount,
                side = self.side_cm(),
                half
            ),
        }
    }

    /// Other clues, enough to block every placing that any of them blocks.
    fn in_the_way(&self, clue: &Clue) -> Squares {
        let others = self.clue_squares - Squares::only(clue.square);
        let placings = placings(&self.field, clue.square, clue.size);
        let mut blocked: Vec<Squares> = placings.into_iter().map(|way| way & others).collect();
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

/// Divides by a side. Where Year 4 would need long division, it goes by two factors: 25 is 5 × 5.
fn lengths_in(cm: usize, side: usize) -> Vec<Calculation> {
    let divide = |whole: usize, by: usize| Calculation::new(whole, Op::Divide, by, whole / by);
    match [10, 5].into_iter().find(|&factor| side > factor && side.is_multiple_of(factor)) {
        Some(factor) if !is_taught(&divide(cm, side), 4) => {
            vec![divide(cm, factor), divide(cm / factor, side / factor)]
        }
        _ => vec![divide(cm, side)],
    }
}

/// Across and down together go half-way round a perimeter.
fn halving(clue: &Clue) -> Option<Calculation> {
    let amount = clue.size.amount;
    (clue.size.measure == Measure::Perimeter)
        .then(|| Calculation::new(amount, Op::Divide, 2i64, amount / 2))
}

/// "can be 1 by 6 or 2 by 3"
fn shapes_of(area: usize) -> Text {
    let area = area as i64;
    let shorter = factors(area).into_iter().filter(|short| short * short <= area);
    let shapes: Vec<Text> =
        shorter.map(|short| text!("{short} by {long}", short, long = area / short)).collect();
    match shapes.len() {
        1 => text!("must be {shape}", shape = shapes[0]),
        ..=MOST_SHOWN => text!("can be {shapes}", shapes = text::or(shapes)),
        many => text!("can be any of {many} shapes", many),
    }
}

/// "a rectangle with an area of 6"
fn rectangle(clue: &Clue) -> Text {
    match clue.size.measure {
        Measure::Area => text!("a rectangle with an area of {area}", area = clue.size.amount),
        Measure::Perimeter => text!("a rectangle with a perimeter of {name}", name = clue.name()),
    }
}

fn named(clue: &Clue) -> Text {
    naming(clue.name(), [Part::Spot(clue.square)])
}
