//! The objectives of Year 2, in teaching order.

use super::{Unresolved, maths::*, objective};
use crate::{
    curriculum::{Focus, Strand},
    models::Idea,
};

pub fn all() -> Vec<Unresolved> {
    vec![
        objective("tens-and-ones", Strand::PlaceValue, "Know the place value of 2-digit numbers")
            .like("4 tens 7 ones")
            .called("tens and ones, partition, place value to 100, dienes, base 10")
            .after("tens-and-ones-1")
            .on(Focus::Partition)
            .when(place_parts()),
        objective("between-tens", Strand::PlaceValue, "Place a number between two tens")
            .like("between 40 and 50")
            .called("previous and next ten, number line to 100, locate, multiples of 10")
            .after("tens-and-ones")
            .on(Focus::BetweenTens)
            .when(compares(|number| number.value <= 100.into())),
        objective("compare-to-100", Strand::PlaceValue, "Compare numbers to 100")
            .like("between 34 and 52")
            .called("order numbers, more than, less than")
            .after("compare-to-20 tens-and-ones")
            .by(&["property-maze:compare"])
            .when(compares(|number| number.value <= 100.into())),
        objective("greater-less-signs", Strand::PlaceValue, "Read the signs < and >")
            .like("34 < ? < 52")
            .called("greater than, less than, inequality symbols, crocodile, compare with signs")
            .after("compare-to-100")
            .on(Focus::Signs)
            .when(says(&["<", ">"])),
        objective("ten-more-ten-less", Strand::PlaceValue, "Find 10 more and 10 less")
            .like("10 more than 47")
            .called("hundred square")
            .after("one-more-one-less tens-and-ones")
            .on(Focus::MoreOrLess)
            .when(steps_of(&[10])),
        objective(
            "count-in-2s-3s-5s-10s",
            Strand::Properties,
            "Count on and back in 2s, 3s, 5s and 10s",
        )
        .like("18, 15, 12, ?")
        .called("skip counting, steps, multiples")
        .after("count-in-2s-5s-10s")
        .on(Focus::Counting)
        .when(says(&["It goes", "s count"])),
        objective("odd-and-even", Strand::Properties, "Tell odd from even, to 100")
            .like("Is 58 even?")
            .called("odd numbers, even numbers, odd and even")
            .after("odd-and-even-to-20")
            .on(Focus::OddAndEven)
            .when(shows(|idea| matches!(idea, Idea::OddOrEven(_)))),
        objective("facts-within-10", Strand::AddSubtract, "Recall the facts within 10")
            .like("9 − 6")
            .called("bonds within 10, number facts, fluency")
            .after("add-subtract-within-10")
            .by(&[
                "pyramid:whole within=10",
                "answer-maze:add-subtract within=10",
                "domino-chain:add-subtract within=10",
            ])
            .when(sums_within(10)),
        objective("bridge-10", Strand::AddSubtract, "Add and subtract across 10")
            .like("8 + 5")
            .called("bridging ten, bridging through 10, crossing 10, make ten")
            .after("bonds-to-10 add-subtract-within-20")
            .on(Focus::BridgeTen),
        objective("bonds-to-100-in-tens", Strand::AddSubtract, "Know the bonds to 100, in tens")
            .like("30 + ? = 100")
            .called("number bonds, related facts, multiples of 10, complements")
            .after("bonds-to-10 tens-and-ones")
            .on(Focus::BondsInTens),
        objective("add-three-numbers", Strand::AddSubtract, "Add two or three 1-digit numbers")
            .like("4 + 6 + 3")
            .called("add three one digit numbers, three addends")
            .after("bridge-10")
            .by(&["dominoes:regions"])
            .when(calculations(|sum| {
                sum.op.is_adding() && sum.numbers().all(|number| number.value <= 27.into())
            })),
        objective("add-subtract-ones", Strand::AddSubtract, "Add and subtract only ones")
            .like("47 + 5")
            .called("2-digit and ones, 2-digit + 1-digit, 2-digit − 1-digit")
            .after("bridge-10 tens-and-ones")
            .on(Focus::Ones),
        objective("add-subtract-tens", Strand::AddSubtract, "Add and subtract only tens")
            .like("47 + 30")
            .called("2-digit and tens, multiples of 10")
            .after("ten-more-ten-less")
            .on(Focus::Tens),
        objective(
            "two-digits-no-exchange",
            Strand::AddSubtract,
            "Add and subtract to 100, with no exchange",
        )
        .like("42 + 35")
        .called("without regrouping, not crossing ten")
        .after("add-subtract-ones add-subtract-tens")
        .by(&[
            "pyramid:whole exchange=none",
            "answer-maze:add-subtract exchange=none",
            "domino-chain:add-subtract exchange=none",
        ])
        .when(sums_without_exchange()),
        objective("add-2-digits", Strand::AddSubtract, "Add two 2-digit numbers")
            .like("38 + 25")
            .called("2-digit + 2-digit, crossing ten")
            .after("two-digits-no-exchange")
            .on(Focus::AddTwoDigits),
        objective("subtract-2-digits", Strand::AddSubtract, "Subtract two 2-digit numbers")
            .like("62 − 27")
            .called("2-digit − 2-digit, take away, crossing ten")
            .after("two-digits-no-exchange")
            .on(Focus::SubtractTwoDigits),
        objective(
            "add-subtract-2-digits",
            Strand::AddSubtract,
            "Add and subtract any two 2-digit numbers",
        )
        .like("54 − 28")
        .called("mixed addition and subtraction, within 100")
        .after("add-2-digits subtract-2-digits")
        .on(Focus::TwoDigits),
        objective("how-many-more", Strand::AddSubtract, "Find the difference: how many more?")
            .like("15 is ? more than 8")
            .called("find the difference, how many fewer, comparison")
            .after("add-subtract-ones")
            .on(Focus::Difference)
            .when(sums_within(100)),
        objective("missing-numbers-to-100", Strand::MissingNumbers, "Find missing numbers to 100")
            .like("? + 24 = 61")
            .called("inverse, missing number problems, part whole")
            .after("missing-numbers-to-20 add-subtract-2-digits")
            .by(&["pyramid:whole", "honeycomb:add", "honeycomb:wheel"])
            .when(sums_within(100)),
        objective("times-2", Strand::Tables, "The 2 times table")
            .like("7 × 2")
            .called("2x, x2, 2 times, 2s, 2x table")
            .after("count-in-2s-3s-5s-10s doubles-and-halves")
            .on_tables(&[2]),
        objective("times-10", Strand::Tables, "The 10 times table")
            .like("6 × 10")
            .called("10x, x10, 10 times, 10s, 10x table")
            .after("count-in-2s-3s-5s-10s")
            .on_tables(&[10]),
        objective("times-5", Strand::Tables, "The 5 times table")
            .like("8 × 5")
            .called("5x, x5, 5 times, 5s, 5x table")
            .after("times-10")
            .on_tables(&[5]),
        objective("multiply-2-5-10", Strand::MultiplyDivide, "Multiply by 2, 5 and 10")
            .like("4 × 5")
            .called("equal groups, repeated addition, arrays, lots of")
            .after("times-2 times-5 times-10")
            .on(Focus::Multiply),
        objective("divide-2-5-10", Strand::MultiplyDivide, "Divide by 2, 5 and 10")
            .like("30 ÷ 5")
            .called("grouping, sharing, missing factor, how many groups")
            .after("multiply-2-5-10")
            .on(Focus::Divide),
        objective(
            "fractions-of-amounts-2",
            Strand::Fractions,
            "Find halves, thirds and quarters of amounts",
        )
        .like("3/4 of 12")
        .called("fractions of amounts, fractions of quantities, three quarters")
        .after("halves-and-quarters divide-2-5-10")
        .by(&["answer-maze:fractions-of"])
        .when(parts_of_amounts(is_fraction)),
        objective("make-amounts", Strand::MoneyAndTime, "Combine coins to make an amount")
            .like("20p + 20p + 10p")
            .called("money, make the same amount, count coins, pence")
            .after("coins-to-20p")
            .by(&["region-sums:coins"])
            .when(shows(|idea| matches!(idea, Idea::Coins(_)))),
        objective("give-change", Strand::MoneyAndTime, "Give change, up to £1")
            .like("50p − 35p")
            .called("giving change, money, shopping, find change")
            .after("make-amounts how-many-more")
            .on(Focus::Change)
            .when(shows(|idea| matches!(idea, Idea::Change { .. }))),
        objective("time-to-5-minutes", Strand::MoneyAndTime, "Tell the time to five minutes")
            .like("20 to 4")
            .called("clocks, telling the time, quarter past, quarter to, analogue")
            .after("oclock-and-half-past times-5")
            .by(&["domino-chain:time"])
            .when(shows(|idea| matches!(idea, Idea::Clock { .. }))),
        objective("vertical-symmetry", Strand::Position, "Finish a pattern across a mirror line")
            .like("mirror line")
            .called("line symmetry, vertical line of symmetry, symmetrical, reflect")
            .by(&["symmetry:mirror"])
            .when(says(&["mirror", "line"])),
        objective("pictograms", Strand::Statistics, "Read a pictogram")
            .like("1 picture is 5")
            .called("pictograms, data, key, charts")
            .after("count-in-2s-3s-5s-10s")
            .by(&["chart:pictogram"])
            .when(shows(|idea| matches!(idea, Idea::Scale { is_pictured: true, .. }))),
    ]
}
