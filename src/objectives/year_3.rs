//! The objectives of Year 3, in teaching order.

use super::{Unresolved, maths::*, objective};
use crate::{
    curriculum::{Focus, Strand},
    models::Idea,
    num::Op,
};

pub fn all() -> Vec<Unresolved> {
    vec![
        objective("tens-in-hundreds", Strand::PlaceValue, "Know that 10 tens make 100")
            .like("34 tens")
            .called("how many tens, equivalence, unitising, hundreds")
            .after("tens-and-ones")
            .on(Focus::ManyOfAPlace)
            .when(powers_of_ten()),
        objective("place-value-to-1000", Strand::PlaceValue, "Know the place value of 3-digit numbers")
            .like("3 hundreds 4 ones")
            .called("hundreds tens and ones, partition, place value to 1000, HTO, flexible partitioning")
            .after("tens-and-ones")
            .on(Focus::Partition)
            .when(place_parts()),
        objective("10-100-more-less", Strand::PlaceValue, "Find 10 or 100 more or less")
            .like("10 more than 394")
            .called("10 more, 10 less, 100 more, 100 less")
            .after("ten-more-ten-less place-value-to-1000")
            .on(Focus::MoreOrLess)
            .when(steps_of(&[10, 100])),
        objective("between-tens-and-hundreds", Strand::PlaceValue, "Place a number between two tens or hundreds")
            .like("between 300 and 400")
            .called("previous and next multiple, number line to 1000, locate")
            .after("between-tens place-value-to-1000")
            .on(Focus::BetweenTens)
            .when(compares(|number| number.value >= 100.into())),
        objective("compare-to-1000", Strand::PlaceValue, "Compare numbers to 1,000")
            .like("between 432 and 456")
            .called("compare numbers, order numbers, greater than, less than, order")
            .after("compare-to-100 place-value-to-1000")
            .on(Focus::CompareWholes)
            .when(compares(|number| number.value >= 100.into())),
        objective("roman-to-12", Strand::PlaceValue, "Read Roman numerals to XII")
            .like("IX")
            .called("roman numerals, clock face")
            .by(&["domino-chain:roman"])
            .when(shows(|idea| matches!(idea, Idea::Numeral(_)))),
        objective("count-in-4s-8s-50s-100s", Strand::Properties, "Count in 4s, 8s, 50s and 100s")
            .like("150, 200, ?")
            .called("skip counting, steps, multiples")
            .after("count-in-2s-3s-5s-10s")
            .on(Focus::Counting)
            .when(steps_of(&[4, 8, 50, 100])),
        objective("facts-across-10", Strand::AddSubtract, "Recall the facts that bridge 10")
            .like("15 − 7")
            .called("bridging ten, across 10, number facts, fluency")
            .after("bridge-10")
            .on(Focus::BridgeTen),
        objective("bonds-to-100", Strand::AddSubtract, "Find complements to 100")
            .like("37 + ? = 100")
            .called("number bonds, bonds to 100, pairs that make 100")
            .after("bonds-to-100-in-tens add-subtract-2-digits")
            .on(Focus::BondsTo100),
        objective("scaled-sums-tens", Strand::AddSubtract, "Scale adding facts by 10")
            .like("80 + 60")
            .called("scale known facts, related facts, multiples of 10, across 100")
            .after("facts-across-10 tens-in-hundreds")
            .on(Focus::ScaledSums),
        objective("add-subtract-mentally", Strand::AddSubtract, "Add and subtract ones, tens or hundreds mentally")
            .like("456 + 30")
            .called("mental addition, mental subtraction, 3-digit and ones, 3-digit and tens, 3-digit and hundreds")
            .after("add-subtract-ones add-subtract-tens 10-100-more-less")
            .on(Focus::OnePlace),
        objective("columns-no-exchange", Strand::AddSubtract, "Add and subtract in columns, with no exchange")
            .like("342 + 215")
            .called("column method, without regrouping, written method")
            .after("two-digits-no-exchange place-value-to-1000")
            .by(&["pyramid:whole exchange=none", "answer-maze:add-subtract exchange=none", "domino-chain:add-subtract exchange=none"])
            .when(sums_without_exchange()),
        objective("column-addition-3", Strand::AddSubtract, "Column addition to 3 digits, with carrying")
            .like("368 + 157")
            .called("column addition, carrying, exchange, 3-digit + 3-digit, columnar, formal written method, add 3-digit numbers, across a 10, across a 100")
            .after("columns-no-exchange add-2-digits")
            .on(Focus::AddInColumns),
        objective("column-subtraction-3", Strand::AddSubtract, "Column subtraction to 3 digits, with exchange")
            .like("532 − 178")
            .called("column subtraction, borrowing, decomposition, 3-digit − 3-digit, columnar, formal written method, subtract 3-digit numbers, across a 10, across a 100")
            .after("columns-no-exchange subtract-2-digits")
            .on(Focus::SubtractInColumns),
        objective("across-zero-3", Strand::AddSubtract, "Subtract across a zero, in 3 digits")
            .like("403 − 187")
            .called("subtracting across a zero, across zeros, borrowing from zero, exchange twice")
            .after("column-subtraction-3")
            .on(Focus::AcrossZero),
        objective("columns-3", Strand::AddSubtract, "Add and subtract to 3 digits, with exchange")
            .like("625 − 348")
            .called("column addition and subtraction, column method, mixed")
            .after("column-addition-3 column-subtraction-3")
            .by(&["pyramid:whole exchange=most", "answer-maze:add-subtract exchange=most", "domino-chain:add-subtract exchange=most"])
            .when(sums_with_exchange(999)),
        objective("inverse-3", Strand::MissingNumbers, "Use the inverse to find a missing part")
            .like("? + 126 = 340")
            .called("inverse operations, missing numbers, part part whole, checking")
            .after("missing-numbers-to-100 columns-3")
            .by(&["pyramid:whole", "honeycomb:add"])
            .when(sums_within(999)),
        objective("times-3", Strand::Tables, "The 3 times table")
            .like("7 × 3")
            .called("3x, x3, 3 times, 3s, 3x table")
            .after("count-in-2s-3s-5s-10s times-2")
            .on_tables(&[3]),
        objective("times-4", Strand::Tables, "The 4 times table")
            .like("6 × 4")
            .called("4x, x4, 4 times, 4s, 4x table")
            .after("times-2 count-in-4s-8s-50s-100s")
            .on_tables(&[4]),
        objective("times-8", Strand::Tables, "The 8 times table")
            .like("7 × 8")
            .called("8x, x8, 8 times, 8s, 8x table")
            .after("times-4")
            .on_tables(&[8]),
        objective("tables-3-4-8", Strand::Tables, "The 3, 4 and 8 times tables together")
            .like("32 ÷ 4")
            .called("mixed times tables, division facts, multiplication facts")
            .after("times-3 times-4 times-8")
            .on_tables(&[3, 4, 8]),
        objective("scaled-products-tens", Strand::MultiplyDivide, "Scale table facts by 10")
            .like("30 × 4")
            .called("scale known facts, related calculations, multiples of 10")
            .after("tables-3-4-8 tens-in-hundreds")
            .on(Focus::ScaledProducts),
        objective("multiply-2-by-1", Strand::MultiplyDivide, "Multiply 2 digits by 1 digit")
            .like("24 × 3")
            .called("2-digit × 1-digit, 2 by 1, grid method, partition to multiply")
            .after("scaled-products-tens")
            .on(Focus::TwoByOne),
        objective("divide-2-by-1", Strand::MultiplyDivide, "Divide 2 digits by 1 digit")
            .like("72 ÷ 3")
            .called("2-digit ÷ 1-digit, partition to divide, chunking")
            .after("multiply-2-by-1")
            .on(Focus::DivideTwoDigits),
        objective("unit-fractions-of", Strand::Fractions, "Find a unit fraction of an amount")
            .like("1/5 of 35")
            .called("unit fractions, fractions of amounts, fractions of quantities")
            .after("fractions-of-amounts-2 tables-3-4-8")
            .on(Focus::UnitFractions)
            .when(calculations(|sum| sum.op == Op::Divide)),
        objective("non-unit-fractions-of", Strand::Fractions, "Find a non-unit fraction of an amount")
            .like("3/5 of 35")
            .called("non-unit fractions, fractions of amounts, fractions of quantities")
            .after("unit-fractions-of")
            .on(Focus::NonUnitFractions)
            .when(parts_of_amounts(|part| part.terms().0 > 1)),
        objective("compare-fractions-3", Strand::Fractions, "Compare and place fractions within 1")
            .like("between 1/9 and 1/4")
            .called("order fractions, fractions on a number line, locate, unit fractions")
            .after("fractions-of-amounts-2")
            .by(&["property-maze:compare"])
            .when(compares(is_fraction)),
        objective("equivalent-fractions-3", Strand::Fractions, "Recognise equivalent fractions")
            .like("1/2 = 3/6")
            .called("equivalent fractions, equal fractions, fraction wall")
            .after("compare-fractions-3")
            .by(&["fraction-match:fractions", "domino-chain:fractions", "property-maze:fractions"])
            .when(compares(is_fraction)),
        objective("tenths", Strand::Fractions, "Count and calculate in tenths")
            .like("3/10 + 4/10")
            .called("tenths, ten equal parts")
            .after("compare-fractions-3")
            .on(Focus::Tenths)
            .when(sums_with(|number| number.terms().1 == 10)),
        objective("add-fractions-within-1", Strand::Fractions, "Add and subtract fractions within 1")
            .like("2/7 + 3/7")
            .called("add fractions, subtract fractions, same denominator, make a whole")
            .after("tenths")
            .by(&["pyramid:fraction", "region-sums:fraction", "fraction-match:one-whole"])
            .when(sums_with(is_fraction)),
        objective("add-subtract-measures", Strand::Measures, "Add and subtract measures")
            .like("350 g + 275 g")
            .called("length, mass, capacity, weight, volume, grams, millilitres, centimetres, g, ml, cm")
            .after("columns-3")
            .on(Focus::Measures)
            .when(says(&["in grams", "in millilitres", "in centimetres"])),
        objective("perimeter-3", Strand::Measures, "Find the perimeter of a rectangle")
            .like("3 by 4")
            .called("perimeter, distance round")
            .after("add-three-numbers")
            .by(&["rectangles:perimeter"])
            .when(says(&["perimeter"])),
        objective("change-in-pounds", Strand::MoneyAndTime, "Give change, in pounds and pence")
            .like("£2 − £1 and 35p")
            .called("giving change, money, shopping, find change")
            .after("give-change bonds-to-100")
            .on(Focus::Change)
            .when(shows(|idea| matches!(idea, Idea::Change { .. }))),
        objective("digital-time", Strand::MoneyAndTime, "Read a clock as a digital time")
            .like("3:45")
            .called("telling the time, analogue and digital, clocks")
            .after("time-to-5-minutes")
            .by(&["domino-chain:time"])
            .when(shows(|idea| matches!(idea, Idea::Clock { .. }))),
        objective("time-to-the-minute", Strand::MoneyAndTime, "Say and write times to the minute")
            .like("12 minutes to 4")
            .called("telling the time, nearest minute, past and to")
            .after("digital-time")
            .on(Focus::Minutes)
            .when(says(&["minutes past", "minutes to"])),
        objective("durations-3", Strand::MoneyAndTime, "Add on minutes across an hour")
            .like("10:40 + 35 min")
            .called("durations, elapsed time, time intervals, start and end times")
            .after("digital-time")
            .on(Focus::Durations)
            .when(shows(|idea| matches!(idea, Idea::Later { .. }))),
        objective("bar-charts", Strand::Statistics, "Read a bar chart")
            .like("steps of 5")
            .called("bar charts, bar graphs, data, scales")
            .after("pictograms")
            .by(&["chart:bar"])
            .when(says(&["bar", "scale"])),
]
}
