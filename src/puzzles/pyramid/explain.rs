//! The pyramid's steps in words.

use super::deduce::Why;
use crate::{
    board::Part,
    num::{Num, Op, calculation},
    reason::Words,
};

pub fn words(op: Op, why: &Why, answer: Num) -> Words {
    match *why {
        Why::Up { left, right } => {
            let fact = format!("This brick sits on {} and {}", left.1, right.1);
            asking(&fact, "it", left.1, op, right.1, answer)
                .resting_on([left.0, right.0].map(Part::Slot))
        }
        Why::Down { parent, sibling } => {
            let fact = match op {
                Op::Add => format!("{} is made of {} and this brick", parent.1, sibling.1),
                _ => format!("{} is {} times this brick", parent.1, sibling.1),
            };
            asking(&fact, "this brick", parent.1, op.inverse(), sibling.1, answer)
                .resting_on([parent.0, sibling.0].map(Part::Slot))
        }
        Why::Corners { top, left, right, twice } => {
            let equation = format!("{} + n + n + {} = {}", left.1, right.1, top.1);
            Words::new(
                format!("Call this brick n. It goes into both bricks above it, so {equation}. What is n?"),
                format!(
                    "Call this brick n: it counts twice, so {equation}. That leaves 2 × n = {twice}, so n = {answer}."
                ),
            )
            .with_sum(format!("n = {twice} ÷ 2 = {answer}"))
            .resting_on([top.0, left.0, right.0].map(Part::Slot))
        }
    }
}

fn asking(fact: &str, subject: &str, left: Num, op: Op, right: Num, answer: Num) -> Words {
    let question = format!("{left} {op} {right}");
    Words::new(
        format!("{fact}. What is {question}?"),
        format!("{fact}, so {subject} is {question} = {answer}."),
    )
    .with_sum(calculation(left, op, right, answer))
}
