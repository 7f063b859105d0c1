//! Puzzles in which every card of a bank is laid in a place of its own.

#[cfg(test)]
mod attacks;
mod cards;
mod dominoes;
#[cfg(test)]
mod drag_tests;
mod equation_loop;
mod honeycomb;
mod pictured;

pub use dominoes::Dominoes;
pub use equation_loop::EquationLoop;
pub use honeycomb::Honeycomb;

use crate::num::{Exact, Op};

/// [`Op::apply`] with a short cut for whole numbers, on which the generators spend their time.
fn calculate(left: Exact, op: Op, right: Exact) -> Option<Exact> {
    let ((one, 1), (other, 1)) = (left.into_raw(), right.into_raw()) else {
        return op.apply(left, right);
    };
    let whole = match op {
        Op::Add => one.checked_add(other),
        Op::Subtract => one.checked_sub(other),
        Op::Multiply => one.checked_mul(other),
        Op::Divide if one.checked_rem(other)? == 0 => one.checked_div(other),
        Op::Divide => return op.apply(left, right),
    };
    whole.map(Exact::from_integer)
}
