//! The objectives of Year 6, in teaching order.

use super::{Unresolved, maths::*, objective};
use crate::{
    curriculum::{Focus, Strand},
    models::Idea,
    num::{Form, Num, Op},
};

pub fn all() -> Vec<Unresolved> {
    vec![
        objective("place-value-to-10-million", Strand::PlaceValue, "Know what each digit is worth, to 10,000,000")
            .like("the 7 in 3,472,150")
            .called("place value, ten million, large numbers, 7-digit numbers, value of a digit")
            .after("place-value-to-a-million")
            .on(Focus::DigitValue)
            .when(shows(|idea| matches!(idea, Idea::Digits { .. }))),
        objective("compare-to-10-million", Strand::PlaceValue, "Compare numbers to 10,000,000")
            .like("4,320,000 and 4,302,000")
            .called("compare numbers, order numbers, ten million, locate, order")
            .after("compare-to-a-million place-value-to-10-million")
            .on(Focus::CompareWholes)
            .when(compares(|number| number.value >= 1_000_000.into())),
        objective("round-to-a-million", Strand::PlaceValue, "Round to the nearest million")
            .like("3,472,150 to 3,000,000")
            .called("rounding, ten million, large numbers")
            .after("round-to-100000 compare-to-10-million")
            .on(Focus::NearestMillion)
            .when(rounds_to(&["1000000"])),
        objective("intervals-across-zero", Strand::PlaceValue, "Find intervals across zero")
            .like("−24 + 41")
            .called("negative numbers, temperature, difference")
            .after("negative-numbers")
            .by(&["equation-loop:negative"])
            .when(sums_with(Num::is_negative)),
        objective("powers-of-10", Strand::MultiplyDivide, "Multiply and divide by powers of 10")
            .like("0.347 × 1,000")
            .called("powers of ten, multiply by 10 100 1000, divide by 10 100 1000")
            .after("times-10-100-1000")
            .by(&["equation-loop:tens"])
            .when(powers_of_ten()),
        objective("columns-6", Strand::AddSubtract, "Add and subtract 6-digit numbers")
            .like("612,125 − 333,348")
            .called("column addition and subtraction, column method, large numbers, multi-step")
            .after("columns-5")
            .by(&["pyramid:whole", "answer-maze:add-subtract", "domino-chain:add-subtract"])
            .when(sums_within(999_999)),
        objective("related-calculations", Strand::MultiplyDivide, "Derive a calculation from a known one")
            .like("24 × 15, so 2.4 × 15")
            .called("related calculations, related facts, reason from known facts")
            .after("scaled-products-tenths powers-of-10")
            .on(Focus::RelatedFacts)
            .when(powers_of_ten()),
        objective("long-multiplication-4", Strand::MultiplyDivide, "Long multiplication: 4 digits by 2 digits")
            .like("2,347 × 36")
            .called("long multiplication, 4-digit × 2-digit, 4 by 2")
            .after("long-multiplication-3 short-multiplication-4")
            .on(Focus::FourByTwo),
        objective("long-division", Strand::MultiplyDivide, "Long division: up to 4 digits by 2 digits")
            .like("2,844 ÷ 36")
            .called("long division, 4-digit ÷ 2-digit, 3-digit ÷ 2-digit, chunking")
            .after("short-division long-multiplication-2")
            .on(Focus::LongDivision),
        objective("common-factors-and-multiples", Strand::Properties, "Find common factors and common multiples")
            .like("multiples of 6 and 8")
            .called("common multiples, common factors, HCF, LCM")
            .after("common-factors multiples")
            .by(&["property-maze:common"])
            .when(says(&["common"])),
        objective("order-of-operations", Strand::MultiplyDivide, "Use the order of operations")
            .like("2 + 3 × 4")
            .called("BIDMAS, BODMAS, brackets")
            .after("tables-to-12")
            .by(&["answer-maze:order"])
            .when(shows(|idea| matches!(idea, Idea::Order(_)))),
        objective("simplify-fractions", Strand::Fractions, "Simplify fractions")
            .like("12/18 = 2/3")
            .called("simplest form, lowest terms, cancelling")
            .after("equivalent-fractions-5 common-factors")
            .on(Focus::Simplify)
            .when(calculations(|sum| sum.op == Op::Divide)),
        objective("compare-any-fractions", Strand::Fractions, "Compare fractions by a common denominator")
            .like("3/5 and 5/8")
            .called("compare fractions, order fractions")
            .after("compare-related-fractions common-factors-and-multiples")
            .by(&["property-maze:compare"])
            .when(compares(is_fraction)),
        objective("add-any-fractions", Strand::Fractions, "Add and subtract any fractions")
            .like("2/3 + 1/4")
            .called("add fractions, subtract fractions, different denominators, common denominator, mixed numbers")
            .after("add-related-fractions compare-any-fractions")
            .by(&["pyramid:fraction", "honeycomb:fraction"])
            .when(sums_with(is_fraction)),
        objective("multiply-fractions", Strand::Fractions, "Multiply two fractions")
            .like("2/3 × 3/5")
            .called("multiply fractions, fractions by fractions")
            .after("fraction-times-whole simplify-fractions")
            .on(Focus::MultiplyFractions)
            .when(calculations(|product| product.op == Op::Multiply && product.operands.iter()
            .copied()
            .all(is_fraction))),
        objective("divide-fractions", Strand::Fractions, "Divide a fraction by a whole number")
            .like("2/3 ÷ 4")
            .called("divide fractions, divide fractions by integers")
            .after("multiply-fractions")
            .on(Focus::DivideFractions)
            .when(calculations(|share| share.op == Op::Divide && is_fraction(share.operands[0]))),
        objective("multiply-decimals", Strand::Decimals, "Multiply a decimal by a whole number")
            .like("3.47 × 6")
            .called("multiply decimals, decimals by integers")
            .after("short-multiplication-3 scaled-products-tenths")
            .on(Focus::MultiplyDecimals),
        objective("divide-decimals", Strand::Decimals, "Divide a decimal by a whole number")
            .like("20.82 ÷ 6")
            .called("divide decimals, decimals by integers")
            .after("short-division multiply-decimals")
            .on(Focus::DivideDecimals),
        objective("fractions-decimals-percentages", Strand::Decimals, "Match fractions, decimals and percentages")
            .like("3/8 = 37.5%")
            .called("FDP, equivalents")
            .after("percentage-equivalents")
            .by(&["fraction-match:percent", "domino-chain:percent"])
            .when(shows(|idea| matches!(idea, Idea::Compare(..)))),
        objective("percentages-of-amounts", Strand::Decimals, "Find percentages of amounts")
            .like("35% of 860")
            .called("percentages of amounts, percent of")
            .after("simple-percentages-of")
            .by(&["answer-maze:percent"])
            .when(parts_of_amounts(|part| part.form == Form::Percent)),
        objective("ratio", Strand::Ratio, "Scale and share in a ratio")
            .like("20 in the ratio 2:3")
            .called("ratio, proportion, unequal sharing")
            .after("simplify-fractions")
            .by(&["equation-loop:ratio"])
            .when(says(&[":"])),
        objective("letters-for-numbers", Strand::Algebra, "Find a missing number that is written as a letter")
            .like("5 + n + n + 6 = 19")
            .called("algebra, equations, unknowns, missing numbers")
            .after("columns-5")
            .by(&["pyramid:algebra letters=1"])
            .when(needs(|idea| matches!(idea, Idea::Letter { .. }))),
        objective("linear-sequences", Strand::Algebra, "Continue a linear sequence")
            .like("7, 13, ?, 25")
            .called("sequences, number patterns, term to term")
            .after("count-in-6s-7s-9s-25s-1000s")
            .by(&["honeycomb:sequence"])
            .when(says(&["step", "sequence"])),
        objective("convert-units-6", Strand::Measures, "Convert units, to three decimal places")
            .like("2.035 km = 2,035 m")
            .called("converting units, metric, measures")
            .after("convert-units-5 powers-of-10")
            .by(&["domino-chain:units", "answer-maze:units"])
            .when(shows(|idea| matches!(idea, Idea::Convert { .. }))),
        objective("four-quadrants", Strand::Position, "Use coordinates in all four quadrants")
            .like("(−3, 2)")
            .called("coordinates, negative coordinates, translation")
            .after("translation negative-numbers")
            .by(&["treasure:four-quadrants"])
            .when(says(&["(", "coordinate"])),
        objective("the-mean", Strand::Statistics, "Work out the mean")
            .like("mean of 4, 8, 9")
            .called("mean, average")
            .after("short-division")
            .on(Focus::Mean)
            .when(works_out("mean")),
]
}
