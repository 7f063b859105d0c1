//! The pyramid's steps in words.

use super::{
    deduce::{Known, Why},
    wall::{Trio, Wall},
};
use crate::{
    board::Part,
    models::Idea,
    num::{Calculation, Form, Num, Op},
    reason::Words,
    text::{Text, joined, naming, text},
};

pub fn words(op: Op, why: &Why, (slot, answer): Known, n: char) -> Words {
    let this = |words: &str| naming(words, [Part::Slot(slot)]);
    match *why {
        Why::Up { left, right } => {
            let fact = text!(
                "{this} sits on {left} and {right}",
                this = this("This brick"),
                left = named(left),
                right = named(right)
            );
            asking(&fact, &this("it"), left, op, right, answer)
        }
        Why::Down { parent, sibling } => {
            let above = named(parent);
            let beside = named(sibling);
            let this = this("this brick");
            let fact = match op {
                Op::Add => text!("{above} is made of {beside} and {this}", above, beside, this),
                _ => text!("{above} is {beside} times {this}", above, beside, this),
            };
            asking(&fact, &this, parent, op.inverse(), sibling, answer)
        }
        Why::Corners { top, left, right, twice } => {
            let equation = text!(
                "{left} + {n} + {n} + {right} = {top}",
                n,
                left = named(left),
                right = named(right),
                top = named(top)
            );
            let Trio { left: above_left, right: above_right, .. } = Wall::trio(top.0);
            let above = naming("both bricks above it", [above_left, above_right].map(Part::Slot));
            let this = this("this brick");
            let nudge = text!(
                "Call {this} {n}. It is part of {above}, so {equation}. What is {n}?",
                n,
                this,
                above,
                equation
            );
            let reason = text!(
                "Call {this} {n}: it counts twice, so {equation}. \
                 That leaves 2 × {n} = {twice}, so {n} = {answer}.",
                n,
                this,
                equation,
                twice,
                answer,
            );
            Words::new(nudge, reason)
                .working([
                    Calculation::chain(Op::Subtract, [top.1, left.1, right.1], twice),
                    Calculation::new(twice, Op::Divide, Num::whole(2), answer),
                ])
                .showing([Idea::Letter { known: [left.1, right.1], total: top.1, letter: n }])
                .resting_on([top.0, left.0, right.0].map(Part::Slot))
        }
    }
}

fn named((slot, number): Known) -> Text {
    naming(number, [Part::Slot(slot)])
}

fn asking(fact: &Text, it: &Text, left: Known, op: Op, right: Known, answer: Num) -> Words {
    let sum = Calculation::new(left.1, op, right.1, answer);
    Words::new(
        text!("{fact}. How can you find it?", fact),
        text!("{fact}, so {it} is {sum}.", fact, it, sum = written_out(&sum)),
    )
    .working([sum])
    .asking_for_operation()
    .resting_on([left.0, right.0].map(Part::Slot))
}

/// Fractions go by their common denominator: "1/2 + 1/6 = 3/6 + 1/6 = 4/6 = 2/3".
fn written_out(sum: &Calculation) -> Text {
    let question = |sum: &Calculation| joined(&sum.operands, &format!(" {} ", sum.op));
    let mut stages = vec![question(sum)];
    let common = sum.over_common_denominator();
    stages.extend(common.as_ref().map(question));
    let bottom = common.as_ref().unwrap_or(sum).operands.iter().find_map(|number| number.stacked());
    if let Some(bottom) = bottom.and_then(|fraction| u32::try_from(fraction.bottom).ok())
        && matches!((sum.op, sum.result.form), (Op::Add | Op::Subtract, Form::Mixed(_)))
    {
        let unsimplified = sum.result.written_as(Form::Mixed(bottom));
        stages.extend((!unsimplified.looks_like(sum.result)).then(|| Text::of(unsimplified)));
    }
    stages.push(Text::of(sum.result));
    joined(stages, " = ")
}
