//! A calculation as a value, from which its words and its pictures are made.

use super::{Form, Num, Op, common_denominator};

/// One operation on two or more numbers, from left to right: 17 − 9 = 8, or 3 + 4 + 7 = 14.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calculation {
    pub op: Op,
    pub operands: Vec<Num>,
    pub result: Num,
}

impl Calculation {
    pub fn new(
        left: impl Into<Num>,
        op: Op,
        right: impl Into<Num>,
        result: impl Into<Num>,
    ) -> Self {
        Self::chain(op, [left.into(), right.into()], result)
    }

    pub fn chain<N: Into<Num>>(
        op: Op,
        operands: impl IntoIterator<Item = N>,
        result: impl Into<Num>,
    ) -> Self {
        Self { op, operands: operands.into_iter().map(Into::into).collect(), result: result.into() }
    }

    /// With the result written as its operands are. `None` on overflow or division by zero.
    pub fn worked(left: Num, op: Op, right: Num) -> Option<Self> {
        let value = op.apply(left.value, right.value)?;
        let form = match (left.form, right.form) {
            (Form::Money, Form::Money) if op == Op::Divide => Form::WHOLE,
            (Form::Money, _) | (_, Form::Money) => Form::Money,
            (Form::Percent, Form::Percent) if op.is_adding() => Form::Percent,
            (Form::Fraction(bottom), other) if other == left.form => Form::Fraction(bottom),
            (one, other) if one.is_fraction() || other.is_fraction() => Form::Mixed(1),
            _ => Form::WHOLE,
        };
        Some(Self::new(left, op, right, Num::new(value, form)))
    }

    /// The operands, and last the result.
    pub fn numbers(&self) -> impl Iterator<Item = Num> {
        self.operands.iter().copied().chain([self.result])
    }

    /// The operands, if there are two and both are whole.
    pub fn wholes(&self) -> Option<[i64; 2]> {
        let [left, right] = self.operands[..] else { return None };
        let are_whole = left.is_written_whole() && right.is_written_whole();
        are_whole.then(|| [left, right].map(|number| number.value.to_integer()))
    }

    /// The same work, one operand at a time.
    pub fn in_pairs(&self) -> Vec<Self> {
        let mut pairs: Vec<Self> = Vec::new();
        for &next in self.operands.iter().skip(1) {
            let so_far = pairs.last().map_or(self.operands[0], |last| last.result);
            pairs.extend(Self::worked(so_far, self.op, next));
        }
        pairs
    }

    pub fn is_true(&self) -> bool {
        let [first, rest @ ..] = &self.operands[..] else { return false };
        let worked =
            rest.iter().try_fold(first.value, |so_far, next| self.op.apply(so_far, next.value));
        worked == Some(self.result.value)
    }

    /// The same calculation over a common denominator, if it adds or takes away unlike fractions.
    pub fn over_common_denominator(&self) -> Option<Self> {
        let mut bottoms = self.operands.iter().filter_map(|number| Some(number.stacked()?.bottom));
        let first = bottoms.next()?;
        if bottoms.all(|bottom| bottom == first) || !matches!(self.op, Op::Add | Op::Subtract) {
            return None;
        }
        let form = Form::Mixed(common_denominator(self.operands.iter().copied())?);
        let operands = self.operands.iter().map(|number| number.written_as(form));
        Some(Self::chain(self.op, operands, self.result.written_as(form)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sum([left, right, result]: [&str; 3]) -> Calculation {
        let number = |text: &str| text.parse::<Num>().unwrap();
        Calculation::new(number(left), Op::Add, number(right), number(result))
    }

    #[test]
    fn only_unlike_fractions_need_a_common_denominator() {
        let common = sum(["1/2", "1/6", "2/3"]).over_common_denominator().unwrap();
        assert_eq!([common.operands[0], common.result].map(|n| n.to_string()), ["3/6", "4/6"]);
        assert_eq!(sum(["1/5", "2/5", "3/5"]).over_common_denominator(), None);
    }

    #[test]
    fn a_wrong_result_is_not_true() {
        assert!(sum(["0.5", "1/4", "3/4"]).is_true());
        assert!(!sum(["1", "1", "3"]).is_true());
    }
}
