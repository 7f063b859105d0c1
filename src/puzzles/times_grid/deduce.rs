//! The techniques of the times-table grid, and their words.

use super::{Fact, HEADERS, TimesGrid, whole};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::Reasoning,
    num::{Calculation, Num, Op},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
    text::{Text, and, naming, or, text},
};

pub const MULTIPLY: Technique = Technique::plain("multiply");
pub const DIVIDE: Technique = Technique::plain("divide");
pub const COMMON_FACTOR: Technique = Technique::hard("common-factor");
pub const TECHNIQUES: &[&Technique] = &[&MULTIPLY, &DIVIDE, &COMMON_FACTOR];

/// A number, and where it stands.
type Known = (Slot, i64);

pub enum Why {
    Multiply { left: Known, top: Known },
    Divide { product: Known, header: Known },
    CommonFactor { line: usize, header: i64 },
}

impl Reasoning for TimesGrid {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let known = |Fact { row, col, product }| {
            [row, col, product].map(|slot| Some((slot, whole(board, slot)?)))
        };
        let step = |technique, slot, number, why| Deduction {
            technique,
            edits: vec![Edit::number(slot, Num::whole(number))],
            why,
        };
        // Headers come first, since each one opens up a whole line.
        for fact in self.facts() {
            let (slot, header, product) = match known(fact) {
                [Some(left), None, Some(product)] => (fact.col, left, product),
                [None, Some(top), Some(product)] => (fact.row, top, product),
                _ => continue,
            };
            found(step(&DIVIDE, slot, product.1 / header.1, Why::Divide { product, header }))?;
        }
        for fact in self.facts() {
            if let [Some(left), Some(top), None] = known(fact) {
                found(step(&MULTIPLY, fact.product, left.1 * top.1, Why::Multiply { left, top }))?;
            }
        }
        // A header divides every product in its line, and differs from the others on its side.
        // A line that its products settle alone is easier than one that needs those others too.
        for needs_others in [false, true] {
            for line in self.grid.lines().filter(|&line| board.is_blank(line)) {
                let factors = common_factors(&self.products(board, line));
                let mut free =
                    factors.iter().filter(|&&factor| self.holder(board, line, factor).is_none());
                if let (Some(&header), None) = (free.next(), free.next())
                    && factors.len() <= MOST_FACTORS
                    && needs_others == (factors.len() > 1)
                {
                    found(step(&COMMON_FACTOR, line, header, Why::CommonFactor { line, header }))?;
                }
            }
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        let this =
            |words: &str| naming(words, deduction.edits.iter().map(|edit| Part::Slot(edit.slot)));
        match deduction.why {
            Why::Multiply { left, top } => {
                let fact = text!(
                    "{this} is where {left} and {top} meet",
                    this = this("This square"),
                    left = named(left),
                    top = named(top)
                );
                let sum = Calculation::new(left.1, Op::Multiply, top.1, left.1 * top.1);
                Words::new(
                    text!("{fact}. What is {left} × {top}?", fact, left = left.1, top = top.1),
                    text!("{fact}, so it is {sum}.", fact, sum),
                )
                .working([sum])
                .resting_on([left.0, top.0].map(Part::Slot))
            }
            Why::Divide { product, header } => {
                let this = this("this header");
                let fact = text!(
                    "{header} times {this} makes {product}",
                    header = named(header),
                    this,
                    product = named(product)
                );
                let sum = Calculation::new(product.1, Op::Divide, header.1, product.1 / header.1);
                Words::new(
                    text!("{fact}. How can you find it?", fact),
                    text!("{fact}, so {this} is {sum}.", fact, this, sum),
                )
                .working([sum])
                .asking_for_operation()
                .resting_on([product.0, header.0].map(Part::Slot))
            }
            Why::CommonFactor { line, header } => self.common_factor_words(board, line, header),
        }
    }
}

fn named((slot, number): Known) -> Text {
    naming(number, [Part::Slot(slot)])
}

/// More than this are too many to hold in mind.
const MOST_FACTORS: usize = 3;

/// The headers that could make every one of these products.
fn common_factors(products: &[Known]) -> Vec<i64> {
    let makes =
        |header: i64, product: i64| product % header == 0 && HEADERS.contains(&(product / header));
    HEADERS.filter(|&header| products.iter().all(|&(_, product)| makes(header, product))).collect()
}

impl TimesGrid {
    fn products(&self, board: &Board, line: usize) -> Vec<Known> {
        let slots = self.grid.line(line).map(|cell| self.fact(cell).product);
        slots.filter_map(|slot| Some((slot, whole(board, slot)?))).collect()
    }

    /// The header on the same side as this line that holds the number.
    fn holder(&self, board: &Board, line: usize, number: i64) -> Option<Slot> {
        self.side_of(line).find(|&other| whole(board, other) == Some(number))
    }

    fn common_factor_words(&self, board: &Board, line: usize, header: i64) -> Words {
        let mut products = self.products(board, line);
        let factors = common_factors(&products);
        // Two products are enough to show, if the rest rule nothing more out.
        for place in (0..products.len()).rev() {
            let fewer = [&products[..place], &products[place + 1..]].concat();
            if fewer.len() >= 2 && common_factors(&fewer) == factors {
                products = fewer;
            }
        }
        let listed = and(products.iter().copied().map(named));
        let held = |&factor: &i64| Some((self.holder(board, line, factor)?, factor));
        let taken: Vec<Known> = factors.iter().filter_map(held).collect();
        let noun = self.grid.line_noun(line);
        let slots = self.grid.line(line).map(|cell| self.fact(cell).product);
        let this_line = naming(text!("this {noun}", noun), slots.chain([line]).map(Part::Slot));
        let nudge = text!(
            "Look along {this_line}. Which times {tables} {listed}?",
            this_line,
            tables = if taken.is_empty() { "table has" } else { "tables have" },
            listed
        );
        let answer = naming(header, [Part::Slot(line)]);
        let reason = if taken.is_empty() {
            text!(
                "With headers from 2 to 12, only {header} can make {listed}. \
                 So {answer} heads {this_line}.",
                header,
                listed,
                answer,
                this_line,
            )
        } else {
            let others = match taken.len() {
                1 => text!("Another {noun} has", noun),
                _ => text!("Other {noun}s have", noun),
            };
            text!(
                "Only headers {factors} fit {listed}. {others} {taken}, leaving {answer}.",
                factors = or(&factors),
                listed,
                others,
                taken = and(taken.iter().copied().map(named)),
                answer,
            )
        };
        let making = |&(_, product): &Known| {
            Calculation::new(header, Op::Multiply, product / header, product)
        };
        Words::new(nudge, reason)
            .working(products.iter().map(making))
            .resting_on(products.iter().chain(&taken).map(|&(slot, _)| Part::Slot(slot)))
    }
}
