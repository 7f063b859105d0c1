//! The techniques of the times-table grid, and their words.

use super::{Fact, HEADERS, TimesGrid, whole};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::Reasoning,
    num::Num,
    phrase,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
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
        // A line whose products settle it alone is easier than one that needs the other headers too.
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
        match deduction.why {
            Why::Multiply { left: (row, left), top: (col, top) } => {
                let (fact, sum) =
                    (format!("This is where {left} and {top} meet"), format!("{left} × {top}"));
                Words::new(
                    format!("{fact}. What is {sum}?"),
                    format!("{fact}, so it is {sum} = {}.", left * top),
                )
                .with_sum(format!("{sum} = {}", left * top))
                .resting_on([row, col].map(Part::Slot))
            }
            Why::Divide { product: (cell, product), header: (line, header) } => {
                let fact = format!("{header} times this header makes {product}");
                let sum = format!("{product} ÷ {header} = {}", product / header);
                Words::new(
                    format!("{fact}. What is {product} ÷ {header}?"),
                    format!("{fact}, so it is {sum}."),
                )
                .with_sum(sum)
                .resting_on([cell, line].map(Part::Slot))
            }
            Why::CommonFactor { line, header } => self.common_factor_words(board, line, header),
        }
    }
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
        let listed = phrase::and(products.iter().map(|&(_, product)| product));
        let listed = if products.len() == 2 { format!("both {listed}") } else { listed };
        let noun = self.grid.line_noun(line);
        let fact =
            format!("With headers from 2 to 12, only {} can make {listed}", phrase::or(&factors));
        let taken = factors.iter().copied().filter(|&factor| factor != header);
        let reason = match factors.len() {
            1 => format!("{fact}. So this is the {header} {noun}."),
            _ => {
                format!(
                    "{fact}. This side already has {}, so this is the {header} {noun}.",
                    phrase::and(taken.clone())
                )
            }
        };
        let sums = products
            .iter()
            .take(2)
            .map(|(_, product)| format!("{header} × {} = {product}", product / header));
        let holders = taken.filter_map(|factor| self.holder(board, line, factor));
        Words::new(format!("Look along this {noun}. Which times table has {listed} in it?"), reason)
            .with_sum(phrase::joined(sums, ", "))
            .resting_on(products.iter().map(|&(slot, _)| slot).chain(holders).map(Part::Slot))
    }
}
