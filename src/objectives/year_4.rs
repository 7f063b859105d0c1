//! The objectives of Year 4, in teaching order.

use super::{Unresolved, maths::*, objective};
use crate::{
    curriculum::{Focus, Strand},
    models::Idea,
    num::{Form, Num},
};

pub fn all() -> Vec<Unresolved> {
    vec![
        objective("hundreds-in-thousands", Strand::PlaceValue, "Know that 10 hundreds make 1,000")
            .like("34 hundreds")
            .called("how many hundreds, equivalence, unitising, thousands")
            .after("tens-in-hundreds")
            .on(Focus::ManyOfAPlace)
            .when(powers_of_ten()),
        objective("place-value-to-10000", Strand::PlaceValue, "Know the place value of 4-digit numbers")
            .like("4 thousands 2 tens")
            .called("thousands hundreds tens and ones, partition, place value to 10000, flexible partitioning")
            .after("place-value-to-1000")
            .on(Focus::Partition)
            .when(place_parts()),
        objective("1000-more-less", Strand::PlaceValue, "Find 1,000 more or less")
            .like("1,000 less than 4,302")
            .called("1000 more, 1000 less")
            .after("10-100-more-less place-value-to-10000")
            .on(Focus::MoreOrLess)
            .when(steps_of(&[1_000])),
        objective("compare-to-10000", Strand::PlaceValue, "Compare numbers beyond 1,000")
            .like("between 4,320 and 4,560")
            .called("compare numbers, order numbers, number line to 10000, locate, order")
            .after("compare-to-1000 place-value-to-10000")
            .on(Focus::CompareWholes)
            .when(compares(|number| number.value >= 1_000.into())),
        objective("round-to-10", Strand::PlaceValue, "Round to the nearest 10")
            .like("2,347 to 2,350")
            .called("rounding, nearest ten")
            .after("between-tens-and-hundreds")
            .on(Focus::Nearest10)
            .when(rounds_to(&["10"])),
        objective("round-to-100", Strand::PlaceValue, "Round to the nearest 100")
            .like("2,347 to 2,300")
            .called("rounding, nearest hundred")
            .after("round-to-10")
            .on(Focus::Nearest100)
            .when(rounds_to(&["100"])),
        objective("round-to-1000", Strand::PlaceValue, "Round to the nearest 1,000")
            .like("2,347 to 2,000")
            .called("rounding, nearest thousand, estimate")
            .after("round-to-100 compare-to-10000")
            .on(Focus::Nearest1000)
            .when(rounds_to(&["1000"])),
        objective("count-through-zero", Strand::PlaceValue, "Count back through zero")
            .like("3 − 8")
            .called("negative numbers, below zero, minus numbers")
            .after("facts-across-10")
            .by(&["equation-loop:negative"])
            .when(sums_with(Num::is_negative)),
        objective("roman-to-100", Strand::PlaceValue, "Read Roman numerals to C")
            .like("XLVI")
            .called("roman numerals, to 100")
            .after("roman-to-12")
            .by(&["domino-chain:roman"])
            .when(shows(|idea| matches!(idea, Idea::Numeral(_)))),
        objective("count-in-6s-7s-9s-25s-1000s", Strand::Properties, "Count in 6s, 7s, 9s, 25s and 1,000s")
            .like("75, 100, ?")
            .called("skip counting, steps, multiples")
            .after("count-in-4s-8s-50s-100s")
            .on(Focus::Counting)
            .when(steps_of(&[6, 7, 9, 25, 1_000])),
        objective("scaled-sums-hundreds", Strand::AddSubtract, "Scale adding facts by 100")
            .like("800 + 600")
            .called("scale known facts, related facts, multiples of 100")
            .after("scaled-sums-tens hundreds-in-thousands")
            .on(Focus::ScaledSums),
        objective("column-addition-4", Strand::AddSubtract, "Column addition to 4 digits")
            .like("3,468 + 1,757")
            .called("column addition, carrying, exchange, 4-digit + 4-digit, columnar, formal written method, add 4-digit numbers, one exchange, more than one exchange")
            .after("column-addition-3 place-value-to-10000")
            .on(Focus::AddInColumns),
        objective("column-subtraction-4", Strand::AddSubtract, "Column subtraction to 4 digits")
            .like("5,232 − 1,678")
            .called("column subtraction, borrowing, exchange, decomposition, 4-digit − 4-digit, columnar, formal written method, subtract 4-digit numbers, one exchange")
            .after("column-subtraction-3 place-value-to-10000")
            .on(Focus::SubtractInColumns),
        objective("across-zero-4", Strand::AddSubtract, "Subtract across a zero, in 4 digits")
            .like("4,003 − 1,278")
            .called("subtracting across a zero, across zeros, borrowing from zero, more than one exchange")
            .after("across-zero-3 column-subtraction-4")
            .on(Focus::AcrossZero),
        objective("columns-4", Strand::AddSubtract, "Add and subtract to 4 digits")
            .like("6,125 − 3,348")
            .called("column addition and subtraction, column method, inverse, missing numbers, mixed")
            .after("column-addition-4 column-subtraction-4 inverse-3")
            .by(&["pyramid:whole", "answer-maze:add-subtract", "domino-chain:add-subtract"])
            .when(sums_within(9_999)),
        objective("times-6", Strand::Tables, "The 6 times table")
            .like("7 × 6")
            .called("6x, x6, 6 times, 6s, 6x table")
            .after("times-3")
            .on_tables(&[6]),
        objective("times-9", Strand::Tables, "The 9 times table")
            .like("8 × 9")
            .called("9x, x9, 9 times, 9s, 9x table")
            .after("times-3 times-10")
            .on_tables(&[9]),
        objective("times-7", Strand::Tables, "The 7 times table")
            .like("6 × 7")
            .called("7x, x7, 7 times, 7s, 7x table")
            .after("times-6")
            .on_tables(&[7]),
        objective("times-11", Strand::Tables, "The 11 times table")
            .like("12 × 11")
            .called("11x, x11, 11 times, 11s, 11x table")
            .after("times-10")
            .on_tables(&[11]),
        objective("times-12", Strand::Tables, "The 12 times table")
            .like("9 × 12")
            .called("12x, x12, 12 times, 12s, 12x table")
            .after("times-6 times-11")
            .on_tables(&[12]),
        objective("tables-to-12", Strand::Tables, "All the tables, to 12 × 12")
            .like("84 ÷ 7")
            .called("times tables, mixed times tables, multiplication tables check, MTC, division facts")
            .after("tables-3-4-8 times-7 times-9 times-12")
            .by(&["times-grid:classic", "answer-maze:multiply-divide", "domino-chain:multiply-divide"])
            .when(table_facts(&[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])),
        objective("fact-families", Strand::MultiplyDivide, "Use × and ÷ fact families")
            .like("6 × 7 = 42, 42 ÷ 7 = 6")
            .called("commutativity, inverse, related facts, triangles")
            .after("tables-to-12")
            .by(&["factor-chain:fact-family"])
            .when(calculations(|product| !product.op.is_adding())),
        objective("factor-pairs", Strand::Properties, "Recognise the factors of a number")
            .like("factors of 36")
            .called("factor pairs, factors, factor pairs")
            .after("fact-families")
            .by(&["property-maze:factors"])
            .when(says(&["factor"])),
        objective("times-10-and-100", Strand::MultiplyDivide, "Multiply and divide whole numbers by 10 and 100")
            .like("34 × 100")
            .called("multiply by 10, multiply by 100, divide by 10, divide by 100, ten times the size")
            .after("times-10 hundreds-in-thousands")
            .on(Focus::TimesTen),
        objective("scaled-products-hundreds", Strand::MultiplyDivide, "Scale table facts by 100")
            .like("600 × 4")
            .called("scale known facts, related calculations, multiples of 100")
            .after("scaled-products-tens times-10-and-100")
            .on(Focus::ScaledProducts),
        objective("short-multiplication-2", Strand::MultiplyDivide, "Short multiplication: 2 digits by 1 digit")
            .like("67 × 8")
            .called("short multiplication, 2-digit × 1-digit, 2 by 1, column multiplication")
            .after("multiply-2-by-1 tables-to-12")
            .on(Focus::TwoByOne),
        objective("short-multiplication-3", Strand::MultiplyDivide, "Short multiplication: 3 digits by 1 digit")
            .like("347 × 6")
            .called("short multiplication, 3-digit × 1-digit, 3 by 1, column multiplication")
            .after("short-multiplication-2 scaled-products-hundreds")
            .on(Focus::ThreeByOne),
        objective("divide-3-by-1", Strand::MultiplyDivide, "Divide 3 digits by 1 digit")
            .like("456 ÷ 3")
            .called("3-digit ÷ 1-digit, chunking, bus stop method")
            .after("divide-2-by-1 tables-to-12")
            .on(Focus::DivideThreeDigits),
        objective("remainders-4", Strand::MultiplyDivide, "Divide, and find the remainder")
            .like("38 ÷ 5")
            .called("remainders, division with remainders, left over")
            .after("tables-to-12")
            .by(&["codebreaker:remainders"])
            .when(says(&["remainder", "leave", "left over"])),
        objective("equivalent-fractions-4", Strand::Fractions, "Find families of equivalent fractions")
            .like("3/4 = 9/12")
            .called("equivalent fractions, equal fractions")
            .after("equivalent-fractions-3")
            .by(&["domino-chain:fractions", "fraction-match:fractions", "property-maze:fractions"])
            .when(compares(is_fraction)),
        objective("compare-mixed-numbers", Strand::Fractions, "Compare and place mixed numbers")
            .like("between 2 3/5 and 4 1/5")
            .called("mixed numbers on a number line, order mixed numbers, locate")
            .after("compare-fractions-3")
            .on(Focus::CompareMixed)
            .when(compares(is_more_than_one)),
        objective("mixed-and-improper", Strand::Fractions, "Convert mixed numbers and improper fractions")
            .like("7/4 = 1 3/4")
            .called("improper fractions, mixed numbers, top heavy fractions")
            .after("compare-mixed-numbers")
            .on(Focus::Improper)
            .when(compares(is_more_than_one)),
        objective("add-like-fractions", Strand::Fractions, "Add and subtract fractions past one whole")
            .like("5/7 + 6/7")
            .called("add fractions, subtract fractions, same denominator, improper")
            .after("add-fractions-within-1")
            .by(&["pyramid:fraction", "honeycomb:fraction"])
            .when(sums_with(is_fraction)),
        objective("add-mixed-numbers", Strand::Fractions, "Add and subtract mixed numbers, with one denominator")
            .like("1 3/5 + 4/5")
            .called("add mixed numbers, subtract mixed numbers, same denominator")
            .after("add-like-fractions mixed-and-improper")
            .on(Focus::MixedSums)
            .when(sums_with(is_more_than_one)),
        objective("fractions-of-amounts-4", Strand::Fractions, "Find fractions of quantities")
            .like("5/6 of 42")
            .called("fractions of amounts, fractions of quantities")
            .after("non-unit-fractions-of tables-to-12")
            .by(&["answer-maze:fractions-of"])
            .when(parts_of_amounts(is_fraction)),
        objective("tenths-and-hundredths", Strand::Decimals, "Make decimals from tenths and hundredths")
            .like("3 ones 4 hundredths")
            .called("decimal place value, partition decimals")
            .after("tenths place-value-to-10000")
            .on(Focus::DecimalParts)
            .when(sums_with(is_decimal)),
        objective("decimal-equivalents", Strand::Decimals, "Match fractions with their decimals")
            .like("3/4 = 0.75")
            .called("decimal equivalents, halves and quarters as decimals, fractions to decimals")
            .after("tenths-and-hundredths equivalent-fractions-4")
            .by(&["fraction-match:percent"])
            .when(compares(is_decimal)),
        objective("divide-into-decimals", Strand::Decimals, "Divide by 10 and 100, into decimals")
            .like("7 ÷ 100")
            .called("divide by 10, divide by 100, move the digits")
            .after("times-10-and-100 tenths-and-hundredths")
            .by(&["equation-loop:tens"])
            .when(powers_of_ten()),
        objective("compare-decimals", Strand::Decimals, "Compare decimals to two places")
            .like("between 0.3 and 0.65")
            .called("compare decimals, order decimals")
            .after("tenths-and-hundredths")
            .by(&["property-maze:compare"])
            .when(compares(is_decimal)),
        objective("round-tenths", Strand::Decimals, "Round tenths to a whole number")
            .like("6.5 to 7")
            .called("rounding decimals, nearest whole number, 1 decimal place")
            .after("round-to-10 compare-decimals")
            .on(Focus::NearestWhole)
            .when(rounds_to(&["1"])),
        objective("add-money", Strand::MoneyAndTime, "Add and subtract money")
            .like("£3.45 + £1.80")
            .called("money, pounds and pence, totals")
            .after("change-in-pounds tenths-and-hundredths")
            .by(&["pyramid:money"])
            .when(sums_with(|number| number.form == Form::Money)),
        objective("24-hour-clock", Strand::MoneyAndTime, "Convert between 12- and 24-hour times")
            .like("3:20 pm = 15:20")
            .called("24 hour clock, am and pm, digital time")
            .after("digital-time")
            .by(&["domino-chain:time"])
            .when(says(&[" am", " pm"])),
        objective("convert-units-4", Strand::Measures, "Convert between units")
            .like("3 km = 3,000 m")
            .called("converting units, metric, kilometres, hours and minutes, km, m, cm, mm, kg, g, l, ml")
            .after("times-10-and-100 add-subtract-measures")
            .by(&["answer-maze:units", "domino-chain:units"])
            .when(shows(|idea| matches!(idea, Idea::Convert { .. }))),
        objective("area-by-counting", Strand::Measures, "Find an area by counting squares")
            .like("12 squares")
            .called("area, counting squares")
            .after("perimeter-3")
            .by(&["rectangles:area"])
            .when(says(&["area", "squares"])),
        objective("line-symmetry", Strand::Position, "Complete a symmetrical pattern")
            .like("mirror line")
            .called("line symmetry, lines of symmetry, symmetrical, reflect, reflection")
            .after("vertical-symmetry")
            .by(&["symmetry:mirror"])
            .when(says(&["mirror", "line"])),
        objective("coordinates", Strand::Position, "Read and plot coordinates")
            .like("(3, 5)")
            .called("coordinates, first quadrant, translation, position and direction")
            .by(&["treasure:first-quadrant"])
            .when(says(&["(", "coordinate"])),
        objective("time-graphs", Strand::Statistics, "Read a time graph")
            .like("9 am to noon")
            .called("line graphs, continuous data")
            .after("bar-charts")
            .by(&["chart:line"])
            .when(says(&["line", "°"])),
]
}
