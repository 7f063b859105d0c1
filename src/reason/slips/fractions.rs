//! Slips with fractions, told from the answer as it is written: 4/14 is not 2/7.

use num_integer::Integer;

use super::{Slip, agreed};
use crate::num::{Exact, Num, Op};

/// Far past any in a lesson, and small enough that nothing here overflows.
const LARGEST_TERM: i64 = 10_000;

/// A fraction or a mixed number, or what a slip writes.
#[derive(Clone, Copy)]
struct Written {
    wholes: i64,
    top: i64,
    bottom: i64,
}

impl Written {
    fn of(number: Num) -> Option<Self> {
        let [wholes, top, bottom] = match number.stacked() {
            Some(stacked) => [stacked.wholes, stacked.top, stacked.bottom].map(u64::cast_signed),
            None => [number.as_whole()?, 0, 1],
        };
        let is_small = [wholes, top, bottom].iter().all(|term| (0..=LARGEST_TERM).contains(term));
        (is_small && !number.is_negative()).then_some(Self { wholes, top, bottom })
    }

    fn value(self) -> Option<Exact> {
        (self.bottom > 0).then(|| Exact::new(self.top, self.bottom) + self.wholes)
    }
}

pub fn slip(left: Num, op: Op, right: Num, entry: Num) -> Option<Slip> {
    left.stacked().or(right.stacked())?;
    let left = Written::of(left)?;
    let right = Written::of(right)?;
    let mut results =
        if op.is_adding() { in_sum(left, op, right) } else { in_product(left, op, right) };
    results.retain(|(_, result)| result.value() == Some(entry.value));
    let bottom = entry.terms().1;
    let slips = |fits: &dyn Fn(i64) -> bool| {
        Vec::from_iter(
            results.iter().filter(|(_, result)| fits(result.bottom)).map(|&(slip, _)| slip),
        )
    };
    let as_written = slips(&|other| other == bottom);
    let fitting =
        if as_written.is_empty() { slips(&|other| other % bottom == 0) } else { as_written };
    // All these come of parts of two sizes, and one question fits them all.
    let is_about_sizes = |slip: &Slip| {
        matches!(slip, Slip::DenominatorKept | Slip::TopsNotScaled | Slip::DenominatorsSubtracted)
    };
    let shared =
        (fitting.len() > 1 && fitting.iter().all(is_about_sizes)).then_some(Slip::DenominatorKept);
    agreed(fitting.into_iter()).or(shared)
}

fn in_sum(left: Written, op: Op, right: Written) -> Vec<(Slip, Written)> {
    if left.top == 0 || right.top == 0 {
        return Vec::new();
    }
    let done =
        |op, one: i64, other: i64| if op == Op::Add { one + other } else { (one - other).abs() };
    let wholes = done(op, left.wholes, right.wholes);
    let written = |top, bottom| Written { wholes, top, bottom };
    let common = left.bottom.lcm(&right.bottom);
    let [left_parts, right_parts] = [left, right].map(|number| number.top * common / number.bottom);
    let tops = done(op, left.top, right.top);
    let on_both =
        if op == Op::Add { Slip::DenominatorsAdded } else { Slip::DenominatorsSubtracted };
    let [all_left, all_right] =
        [left.wholes * common + left_parts, right.wholes * common + right_parts];
    let opposite =
        Written { wholes: 0, top: done(op.inverse(), all_left, all_right), bottom: common };
    let mut results = vec![
        (on_both, written(tops, done(op, left.bottom, right.bottom))),
        (on_both, written(done(op, left_parts, right_parts), done(op, common, common))),
        (Slip::WrongOperation(op.inverse()), opposite),
    ];
    if left.bottom != right.bottom {
        results.extend(
            [left.bottom, right.bottom].map(|kept| (Slip::DenominatorKept, written(tops, kept))),
        );
        results.extend(
            [common, left.bottom * right.bottom]
                .map(|new| (Slip::TopsNotScaled, written(tops, new))),
        );
    }
    if op == Op::Subtract && left_parts < right_parts {
        results.push((Slip::PartsSwapped, written(right_parts - left_parts, common)));
    }
    results
}

fn in_product(left: Written, op: Op, right: Written) -> Vec<(Slip, Written)> {
    let (fraction, other) =
        if left.top == 0 && op == Op::Multiply { (right, left) } else { (left, right) };
    let Written { wholes, top, bottom } = fraction;
    match (op, other.top) {
        (Op::Multiply, 0) => {
            let times = other.wholes;
            vec![
                (
                    Slip::TopAndBottomMultiplied,
                    Written { wholes: wholes * times, top: top * times, bottom: bottom * times },
                ),
                (Slip::WholesAndPartsApart, Written { wholes: wholes * times, top, bottom }),
            ]
        }
        (Op::Multiply, _) => {
            let apart = Written {
                wholes: wholes * other.wholes,
                top: top * other.top,
                bottom: bottom * other.bottom,
            };
            let kept = (bottom == other.bottom)
                .then_some((Slip::BottomsNotMultiplied, Written { bottom, ..apart }));
            [(Slip::WholesAndPartsApart, apart)].into_iter().chain(kept).collect()
        }
        _ => Vec::new(),
    }
}
