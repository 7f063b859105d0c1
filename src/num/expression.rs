//! A line of numbers, signs and brackets, and the order in which it is worked out.

use std::ops::Range;

use super::{Calculation, Num, Op};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Number(Num),
    Sign(Op),
    Open,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression(pub Vec<Term>);

/// Why one part is done before the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precedence {
    Brackets,
    BeforeAdding,
    FromTheLeft,
    AllThatIsLeft,
}

pub struct Reduction {
    /// The terms that the result stands in place of.
    pub part: Range<usize>,
    pub calculation: Calculation,
    pub because: Precedence,
    pub rest: Expression,
}

impl Expression {
    pub fn chain(op: Op, numbers: &[Num]) -> Self {
        Self(numbers.iter().flat_map(|&one| [Term::Sign(op), Term::Number(one)]).skip(1).collect())
    }

    /// Down to one number. `None` if it is not well formed, or cannot be worked out.
    pub fn reductions(&self) -> Option<Vec<Reduction>> {
        let mut all: Vec<Reduction> = Vec::new();
        loop {
            let line = all.last().map_or(self, |last| &last.rest);
            if let [Term::Number(_)] = line.0[..] {
                return Some(all);
            }
            all.push(line.reduced()?);
        }
    }

    fn reduced(&self) -> Option<Reduction> {
        let terms = &self.0;
        let close = terms.iter().position(|&term| term == Term::Close);
        let within = match close {
            Some(close) => terms[..close].iter().rposition(|&term| term == Term::Open)? + 1..close,
            None => 0..terms.len(),
        };
        let signs = Vec::from_iter(within.clone().filter_map(|place| match terms[place] {
            Term::Sign(op) => Some((place, op)),
            _ => None,
        }));
        let binds = |&&(_, op): &&(usize, Op)| !op.is_adding();
        let &(place, op) = signs.iter().find(binds).or(signs.first())?;
        let mut part = place.checked_sub(1)?..place + 2;
        let &[Term::Number(left), _, Term::Number(right)] = terms.get(part.clone())? else {
            return None;
        };
        let because = if close.is_some() {
            Precedence::Brackets
        } else if signs.len() == 1 {
            Precedence::AllThatIsLeft
        } else if !op.is_adding() && signs.iter().any(|(_, other)| other.is_adding()) {
            Precedence::BeforeAdding
        } else {
            Precedence::FromTheLeft
        };
        if close.is_some() && part == within {
            part = part.start - 1..part.end + 1;
        }
        let calculation = Calculation::worked(left, op, right)?;
        let mut rest = self.clone();
        rest.0.splice(part.clone(), [Term::Number(calculation.result)]);
        Some(Reduction { part, calculation, because, rest })
    }
}
