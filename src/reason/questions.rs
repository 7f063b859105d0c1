//! The maths of a question, as the models and the hints need it.

use crate::{
    curriculum::questions::{Question, Worded, needs_brackets},
    models::{Idea, Method},
    num::{Expression, Term},
};

/// What to show of how a question is answered.
pub fn ideas(question: &Question) -> Vec<Idea> {
    let Some(working) = question.working() else { return Vec::new() };
    if let Some(terms) = in_order(question) {
        return vec![Idea::Order(Expression(terms))];
    }
    let mut calculations = working.calculations.into_iter();
    let mut ideas = match *question {
        Question::Of(part, amount) => return vec![Idea::PartOf { part, amount }],
        Question::WholeOf(part, amount) => return vec![Idea::WholeFrom { part, amount }],
        Question::Worded(Worded::Count { .. } | Worded::Step { by: 1, .. }) => {
            return calculations.map(|step| Idea::By(Method::NumberLine, step)).collect();
        }
        Question::Worded(Worded::Parts(ref parts)) if parts.len() == 1 => {
            return calculations.map(|shift| Idea::By(Method::PlaceValue, shift)).collect();
        }
        Question::Worded(Worded::Digit { number, power }) => {
            return vec![Idea::Digits { number, places: vec![power as usize] }];
        }
        Question::Worded(Worded::Share { total, groups }) => {
            return vec![Idea::Dealt { total, groups }];
        }
        Question::Worded(Worded::Change { price, paid }) => {
            return vec![Idea::Change { price, paid }];
        }
        Question::Worded(Worded::Leaving { number, by }) => {
            return vec![Idea::Remainder { number, by }];
        }
        Question::Then(ref first, ..) => {
            return ideas(first)
                .into_iter()
                .chain(calculations.next_back().map(Idea::from))
                .collect();
        }
        // The working opens with one calculation for each amount that is in another unit.
        Question::Convert(measure, to) => [measure.unit()]
            .into_iter()
            .chain(measure.then.map(|(_, _, unit)| unit))
            .filter(|&from| from != to)
            .zip(&mut calculations)
            .map(|(from, calculation)| Idea::Convert {
                units: [from.symbol, to.symbol],
                calculation,
            })
            .collect(),
        _ => Vec::new(),
    };
    ideas.extend(calculations.map(Idea::from));
    ideas
}

/// The line as it is written, if the order of its operations is what it asks about.
fn in_order(question: &Question) -> Option<Vec<Term>> {
    let inner = |left, op, right| vec![Term::Number(left), Term::Sign(op), Term::Number(right)];
    let bracketed = |terms| [vec![Term::Open], terms, vec![Term::Close]].concat();
    match *question {
        Question::Ordered(first, op, (left, last, right)) => {
            let rest = inner(left, last, right);
            let rest = if needs_brackets(op, last) { bracketed(rest) } else { rest };
            Some([vec![Term::Number(first), Term::Sign(op)], rest].concat())
        }
        Question::Then(ref first, op, last) if op.is_adding() => {
            Some([in_order(first)?, vec![Term::Sign(op), Term::Number(last)]].concat())
        }
        _ => None,
    }
}

/// What to show of why two questions are worth the same.
pub fn ideas_to_match(first: &Question, second: &Question) -> Vec<Idea> {
    match (first, second) {
        (&Question::Number(first), &Question::Number(second)) if !first.looks_like(second) => {
            vec![Idea::Compare(first, second)]
        }
        _ => first.asked_alike(second).iter().flat_map(ideas).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::num::{Calculation, Num, Op};

    fn question(text: &str) -> Question {
        text.parse().unwrap()
    }

    #[test]
    fn a_part_of_an_amount_is_one_idea() {
        let part = Num::fraction(3, 4);
        let amount = Num::whole(48);
        let last = Calculation::new(36_i64, Op::Subtract, 5_i64, 31_i64);
        assert_eq!(
            ideas(&question("(3/4 of 48) − 5")),
            [Idea::PartOf { part, amount }, last.into()]
        );
        assert_eq!(ideas(&question("3/4 of ? = 48")), [Idea::WholeFrom { part, amount }]);
    }

    #[test]
    fn halves_are_matched_by_converting_or_comparing() {
        let calculation = Calculation::new(2_i64, Op::Multiply, 1000_i64, 2000_i64);
        let last = Calculation::new(2000_i64, Op::Add, 500_i64, 2500_i64);
        assert_eq!(
            ideas_to_match(&question("2 km 500 m"), &question("2500 m")),
            [Idea::Convert { units: ["km", "m"], calculation }, last.into()]
        );
        assert_eq!(
            ideas_to_match(&question("6/8"), &question("3/4")),
            [Idea::Compare(Num::fraction(6, 8), Num::fraction(3, 4))]
        );
    }
}
