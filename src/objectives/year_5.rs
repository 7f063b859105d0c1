//! The objectives of Year 5, in teaching order.

use super::{Unresolved, maths::*, objective};
use crate::{
    curriculum::{Focus, Strand},
    models::Idea,
    num::{Form, Num, Op},
};

pub fn all() -> Vec<Unresolved> {
    vec![
        objective(
            "place-value-to-a-million",
            Strand::PlaceValue,
            "Know what each digit is worth, to 1,000,000",
        )
        .like("the 7 in 472,150")
        .called("place value, large numbers, 6-digit numbers, value of a digit, read numbers")
        .after("place-value-to-10000")
        .on(Focus::DigitValue)
        .when(shows(|idea| matches!(idea, Idea::Digits { .. }))),
        objective(
            "powers-of-10-more-less",
            Strand::PlaceValue,
            "Count on and back in powers of 10",
        )
        .like("10,000 more than 395,200")
        .called("10000 more, 100000 less, more or less")
        .after("1000-more-less place-value-to-a-million")
        .on(Focus::MoreOrLess)
        .when(steps_of(&[1_000, 10_000, 100_000])),
        objective("compare-to-a-million", Strand::PlaceValue, "Compare numbers to 1,000,000")
            .like("between 432,000 and 456,000")
            .called("compare numbers, order numbers, large numbers, order")
            .after("compare-to-10000 place-value-to-a-million")
            .on(Focus::CompareWholes)
            .when(compares(|number| number.value >= 100_000.into())),
        objective("round-to-10000", Strand::PlaceValue, "Round to the nearest 10,000")
            .like("47,300 to 50,000")
            .called("rounding, large numbers, nearest ten thousand")
            .after("round-to-1000")
            .on(Focus::Nearest10000)
            .when(rounds_to(&["10000"])),
        objective("round-to-100000", Strand::PlaceValue, "Round to the nearest 100,000")
            .like("347,200 to 300,000")
            .called("rounding, large numbers, nearest hundred thousand")
            .after("round-to-10000 compare-to-a-million")
            .on(Focus::Nearest100000)
            .when(rounds_to(&["100000"])),
        objective("negative-numbers", Strand::PlaceValue, "Calculate with negative numbers")
            .like("−7 + 12")
            .called("negative numbers, through zero, temperature")
            .after("count-through-zero")
            .by(&["equation-loop:negative"])
            .when(sums_with(Num::is_negative)),
        objective("roman-to-1000", Strand::PlaceValue, "Read Roman numerals to M")
            .like("CDXLVI")
            .called("roman numerals, to 1000")
            .after("roman-to-100")
            .by(&["domino-chain:roman"])
            .when(shows(|idea| matches!(idea, Idea::Numeral(_)))),
        objective("column-addition-5", Strand::AddSubtract, "Column addition beyond 4 digits")
            .like("34,468 + 17,757")
            .called("column addition, carrying, exchange, 5-digit, large numbers")
            .after("column-addition-4")
            .on(Focus::AddInColumns),
        objective(
            "column-subtraction-5",
            Strand::AddSubtract,
            "Column subtraction beyond 4 digits",
        )
        .like("52,232 − 16,678")
        .called("column subtraction, borrowing, exchange, 5-digit, large numbers")
        .after("column-subtraction-4 across-zero-4")
        .on(Focus::SubtractInColumns),
        objective("columns-5", Strand::AddSubtract, "Add and subtract large numbers")
            .like("61,125 − 33,348")
            .called(
                "column addition and subtraction, column method, inverse, missing numbers, mixed",
            )
            .after("column-addition-5 column-subtraction-5 columns-4")
            .by(&["pyramid:whole", "answer-maze:add-subtract", "domino-chain:add-subtract"])
            .when(sums_within(99_999)),
        objective("secure-tables", Strand::Tables, "Keep the harder tables quick")
            .like("96 ÷ 12")
            .called("times tables, fluency, division facts")
            .after("tables-to-12")
            .on_tables(&[6, 7, 8, 9, 12]),
        objective("multiples", Strand::Properties, "Recognise multiples")
            .like("multiples of 7")
            .called("multiples")
            .after("tables-to-12")
            .by(&["property-maze:multiples"])
            .when(says(&["multiple"])),
        objective("factors", Strand::Properties, "Find all the factors of a number")
            .like("factors of 72")
            .called("factors, factor pairs")
            .after("factor-pairs")
            .by(&["property-maze:factors"])
            .when(says(&["factor"])),
        objective("common-factors", Strand::Properties, "Find common factors")
            .like("24 and 36")
            .called("common factors")
            .after("factors")
            .by(&["property-maze:common", "factor-chain:common-factor"])
            .when(says(&["factor"])),
        objective("primes", Strand::Properties, "Recognise prime numbers")
            .like("Is 51 prime?")
            .called("prime numbers, primes, composite numbers")
            .after("factors")
            .by(&["property-maze:primes"])
            .when(says(&["prime"])),
        objective("square-numbers", Strand::Properties, "Recognise square numbers")
            .like("7 × 7")
            .called("square numbers, squares, squared")
            .after("tables-to-12")
            .by(&["property-maze:squares"])
            .when(says(&["square"])),
        objective("cube-numbers", Strand::Properties, "Recognise cube numbers")
            .like("4 × 4 × 4")
            .called("cube numbers, cubes, cubed")
            .after("square-numbers")
            .by(&["property-maze:cubes"])
            .when(says(&["cube"])),
        objective(
            "times-10-100-1000",
            Strand::MultiplyDivide,
            "Multiply and divide by 10, 100 and 1,000",
        )
        .like("3.4 × 100")
        .called("multiply by 1000, divide by 1000, move the digits, decimals")
        .after("divide-into-decimals")
        .by(&["equation-loop:tens"])
        .when(powers_of_ten()),
        objective(
            "short-multiplication-4",
            Strand::MultiplyDivide,
            "Short multiplication: 4 digits by 1 digit",
        )
        .like("2,347 × 6")
        .called("short multiplication, 4-digit × 1-digit, 4 by 1, column multiplication")
        .after("short-multiplication-3")
        .on(Focus::FourByOne),
        objective(
            "long-multiplication-2",
            Strand::MultiplyDivide,
            "Long multiplication: 2 digits by 2 digits",
        )
        .like("47 × 36")
        .called("long multiplication, 2-digit × 2-digit, 2 by 2, grid method, area model")
        .after("short-multiplication-2 times-10-and-100")
        .on(Focus::TwoByTwo),
        objective(
            "long-multiplication-3",
            Strand::MultiplyDivide,
            "Long multiplication: 3 digits by 2 digits",
        )
        .like("247 × 36")
        .called("long multiplication, 3-digit × 2-digit, 3 by 2")
        .after("long-multiplication-2 short-multiplication-3")
        .on(Focus::ThreeByTwo),
        objective("short-division", Strand::MultiplyDivide, "Short division: 4 digits by 1 digit")
            .like("4,356 ÷ 6")
            .called("short division, bus stop, bus stop method, 4-digit ÷ 1-digit")
            .after("divide-3-by-1")
            .on(Focus::DivideFourDigits),
        objective(
            "short-division-remainders",
            Strand::MultiplyDivide,
            "Short division, with a remainder",
        )
        .like("4,357 ÷ 6")
        .called("short division, bus stop, bus stop method, remainders, 4-digit ÷ 1-digit")
        .after("short-division remainders-4")
        .on(Focus::Remainders)
        .when(shows(|idea| matches!(idea, Idea::Remainder { number: 1_000.., by: ..=9 }))),
        objective("equivalent-fractions-5", Strand::Fractions, "Find equivalent fractions")
            .like("3/5 = 60/100")
            .called("equivalent fractions, equal fractions")
            .after("equivalent-fractions-4")
            .by(&["fraction-match:fractions", "property-maze:fractions"])
            .when(compares(is_fraction)),
        objective(
            "compare-related-fractions",
            Strand::Fractions,
            "Compare fractions with related denominators",
        )
        .like("2/3 and 7/12")
        .called("compare fractions, order fractions")
        .after("equivalent-fractions-5")
        .by(&["property-maze:compare"])
        .when(compares(is_fraction)),
        objective(
            "add-related-fractions",
            Strand::Fractions,
            "Add and subtract fractions with related denominators",
        )
        .like("1/2 + 3/8")
        .called("add fractions, subtract fractions, common denominator, different denominators")
        .after("add-mixed-numbers equivalent-fractions-5")
        .by(&["pyramid:fraction", "honeycomb:fraction"])
        .when(sums_with(is_fraction)),
        objective(
            "fraction-times-whole",
            Strand::Fractions,
            "Multiply a fraction by a whole number",
        )
        .like("2/7 × 3")
        .called("multiply fractions by integers, multiply mixed numbers")
        .after("add-mixed-numbers")
        .on(Focus::FractionByWhole)
        .when(calculations(|product| {
            product.op == Op::Multiply && is_fraction(product.operands[0])
        })),
        objective(
            "fractions-of-amounts-5",
            Strand::Fractions,
            "Find non-unit fractions of larger quantities",
        )
        .like("5/8 of 184")
        .called("fractions of amounts, fractions of quantities, find the whole")
        .after("fractions-of-amounts-4")
        .by(&["answer-maze:fractions-of"])
        .when(parts_of_amounts(is_fraction)),
        objective("tenths-in-ones", Strand::Decimals, "Know how tenths and hundredths make 1")
            .like("34 tenths")
            .called("10 tenths, 100 hundredths, equivalence, unitising")
            .after("tenths-and-hundredths hundreds-in-thousands")
            .on(Focus::ManyOfAPlace)
            .when(powers_of_ten()),
        objective(
            "decimal-place-value",
            Strand::Decimals,
            "Know place value to two decimal places",
        )
        .like("6 ones 12 hundredths")
        .called("decimal place value, partition decimals, tenths and hundredths, 2dp")
        .after("tenths-in-ones")
        .on(Focus::DecimalParts)
        .when(sums_with(is_decimal)),
        objective(
            "fractions-as-decimals",
            Strand::Decimals,
            "Know halves, quarters, fifths and tenths as decimals",
        )
        .like("2/5 = 0.4")
        .called("decimal equivalents, fractions to decimals")
        .after("decimal-equivalents")
        .on(Focus::AsDecimals)
        .when(compares(is_decimal)),
        objective("order-decimals", Strand::Decimals, "Compare decimals, to thousandths")
            .like("4.3 and 4.275")
            .called("thousandths, order decimals, compare decimals, 3 decimal places, 3dp, order")
            .after("compare-decimals decimal-place-value")
            .on(Focus::CompareDecimals)
            .when(compares(is_decimal)),
        objective("round-decimals-to-whole", Strand::Decimals, "Round decimals to a whole number")
            .like("26.47 to 26")
            .called("rounding decimals, nearest whole number")
            .after("round-tenths")
            .on(Focus::NearestWhole)
            .when(rounds_to(&["1"])),
        objective("round-to-a-tenth", Strand::Decimals, "Round decimals to one decimal place")
            .like("6.47 to 6.5")
            .called("rounding decimals, nearest tenth, 1dp")
            .after("round-decimals-to-whole")
            .on(Focus::NearestTenth)
            .when(rounds_to(&["0.1"])),
        objective("scaled-sums-tenths", Strand::Decimals, "Scale adding facts by a tenth")
            .like("0.8 + 0.6")
            .called("scale known facts, related facts, add tenths")
            .after("scaled-sums-hundreds tenths-in-ones")
            .on(Focus::ScaledSums),
        objective(
            "scaled-products-tenths",
            Strand::Decimals,
            "Scale table facts by a tenth or a hundredth",
        )
        .like("0.06 × 4")
        .called("scale known facts, related calculations")
        .after("scaled-products-hundreds tenths-in-ones")
        .on(Focus::ScaledProducts),
        objective("add-decimals", Strand::Decimals, "Add and subtract decimals")
            .like("3.72 + 1.5")
            .called("add decimals, subtract decimals, decimal point")
            .after("add-money scaled-sums-tenths")
            .by(&["pyramid:decimal", "honeycomb:decimal"])
            .when(sums_with(is_decimal)),
        objective(
            "percentage-equivalents",
            Strand::Decimals,
            "Write percentages as fractions and decimals",
        )
        .like("40% = 2/5")
        .called("percentages, per cent, FDP, equivalents")
        .after("fractions-as-decimals")
        .by(&["domino-chain:percent", "fraction-match:percent"])
        .when(shows(|idea| matches!(idea, Idea::Compare(..)))),
        objective("simple-percentages-of", Strand::Decimals, "Find simple percentages of amounts")
            .like("25% of 80")
            .called("percentages of amounts")
            .after("percentage-equivalents fractions-of-amounts-5")
            .by(&["answer-maze:percent"])
            .when(parts_of_amounts(|part| part.form == Form::Percent)),
        objective("convert-units-5", Strand::Measures, "Convert metric units, with decimals")
            .like("2.5 kg = 2,500 g")
            .called("converting units, metric, measures, km, m, cm, mm, kg, g, l, ml")
            .after("convert-units-4 times-10-100-1000")
            .by(&["domino-chain:units", "answer-maze:units"])
            .when(shows(|idea| matches!(idea, Idea::Convert { .. }))),
        objective("area-of-rectangles", Strand::Measures, "Find the area of a rectangle")
            .like("3 by 5")
            .called("area, length times width")
            .after("area-by-counting")
            .by(&["rectangles:area"])
            .when(says(&["area", "squares"])),
        objective("durations", Strand::MoneyAndTime, "Work out durations on the 24-hour clock")
            .like("14:40 + 95 min")
            .called("durations, elapsed time, time intervals, timetables")
            .after("durations-3 24-hour-clock")
            .by(&["domino-chain:time"])
            .when(shows(|idea| matches!(idea, Idea::Later { .. }))),
        objective(
            "angles-on-a-line",
            Strand::Position,
            "Find angles on a straight line and at a point",
        )
        .like("180° − 125°")
        .called("missing angles, angles around a point, degrees")
        .after("columns-3")
        .by(&["honeycomb:angles"])
        .when(says(&["°"])),
        objective("translation", Strand::Position, "Translate points on a grid")
            .like("3 right and 2 up")
            .called("translation, reflection, coordinates, position and direction")
            .after("coordinates line-symmetry")
            .by(&["treasure:route"])
            .when(says(&["(", "coordinate"])),
        objective("line-graphs", Strand::Statistics, "Answer questions about a line graph")
            .like("a rise of 6°C")
            .called("line graphs, comparison, sum and difference")
            .after("time-graphs")
            .by(&["chart:line"])
            .when(says(&["line", "°"])),
    ]
}
