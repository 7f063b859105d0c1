//! The objectives of Year 1, in teaching order.

use super::{Unresolved, maths::*, objective};
use crate::{
    curriculum::{Focus, Strand},
    models::Idea,
};

pub fn all() -> Vec<Unresolved> {
    vec![
        objective("count-to-100", Strand::PlaceValue, "Count on and back in ones, to 100")
            .like("38, 39, 40, ?")
            .called("counting forwards, counting backwards, next number")
            .on(Focus::CountInOnes)
            .when(steps_of(&[1])),
        objective("one-more-one-less", Strand::PlaceValue, "Find one more and one less")
            .like("1 less than 50")
            .called("1 more, 1 less, before and after")
            .after("count-to-100")
            .on(Focus::MoreOrLess)
            .when(steps_of(&[1])),
        objective("number-words", Strand::PlaceValue, "Read numbers to 100 in words")
            .like("forty-two")
            .called("numerals and words, number names, write numbers")
            .after("count-to-100")
            .on(Focus::NumberWords)
            .when(says(&[" tens", " ten ", " ten."])),
        objective("tens-and-ones-1", Strand::PlaceValue, "Make a number from tens and ones")
            .like("1 ten 4 ones")
            .called("teen numbers, partition, place value")
            .after("count-to-100")
            .on(Focus::Partition)
            .when(place_parts()),
        objective("compare-to-20", Strand::PlaceValue, "Compare numbers to 20")
            .like("between 6 and 13")
            .called("more than, less than, order numbers, number line, locate")
            .after("count-to-100")
            .by(&["property-maze:compare"])
            .when(compares(|number| number.value <= 20.into())),
        objective("add-subtract-within-10", Strand::AddSubtract, "Add and subtract within 10")
            .like("4 + 3")
            .called(
                "bonds within 10, part whole, number facts, compose and partition, fact families",
            )
            .after("one-more-one-less")
            .by(&[
                "pyramid:whole within=10",
                "answer-maze:operations within=10",
                "domino-chain:operations within=10",
            ])
            .when(sums_within(10)),
        objective("bonds-to-10", Strand::AddSubtract, "Know the number bonds to 10")
            .like("7 + ? = 10")
            .called("number bonds, pairs that make 10, make ten, complements, friends of ten")
            .after("add-subtract-within-10")
            .on(Focus::BondsTo10),
        objective("add-to-20", Strand::AddSubtract, "Add within 20")
            .like("12 + 5")
            .called("only adding, count on, addition")
            .after("add-subtract-within-10")
            .on(Focus::AddTo20),
        objective("subtract-to-20", Strand::AddSubtract, "Subtract within 20")
            .like("17 − 4")
            .called("take away, count back, subtraction")
            .after("add-subtract-within-10")
            .on(Focus::SubtractTo20),
        objective("add-subtract-within-20", Strand::AddSubtract, "Add and subtract within 20")
            .like("15 − 6")
            .called("number sentences, equations, symbols")
            .after("add-to-20 subtract-to-20")
            .by(&[
                "pyramid:whole within=20",
                "answer-maze:operations",
                "domino-chain:operations",
                "honeycomb:add",
            ])
            .when(sums_within(20)),
        objective("bonds-to-20", Strand::AddSubtract, "Know the number bonds to 20")
            .like("13 + ? = 20")
            .called("number bonds, pairs that make 20, complements")
            .after("bonds-to-10")
            .on(Focus::BondsTo20),
        objective("missing-numbers-to-20", Strand::MissingNumbers, "Find missing numbers to 20")
            .like("? + 5 = 12")
            .called("missing number problems, part whole, empty box")
            .after("add-subtract-within-20")
            .by(&["pyramid:whole", "honeycomb:wheel"])
            .when(sums_within(20)),
        objective("count-in-2s-5s-10s", Strand::Properties, "Count in 2s, 5s and 10s")
            .like("15, 20, 25, ?")
            .called("skip counting, steps, multiples")
            .after("count-to-100")
            .on(Focus::Counting)
            .when(says(&["goes up", "s count"])),
        objective("odd-and-even-to-20", Strand::Properties, "Tell odd from even, to 20")
            .like("Is 13 odd?")
            .called("odd numbers, even numbers, odd and even")
            .after("count-in-2s-5s-10s")
            .on(Focus::OddAndEven)
            .when(shows(|idea| matches!(idea, Idea::OddOrEven(_)))),
        objective("doubles-and-halves", Strand::MultiplyDivide, "Double and halve, to 20")
            .like("double 6")
            .called("doubles, halves, doubling and halving, sharing, grouping")
            .after("add-subtract-within-10")
            .on(Focus::Doubles)
            .when(says(&["ouble", "half of"])),
        objective(
            "halves-and-quarters",
            Strand::Fractions,
            "Find a half and a quarter of an amount",
        )
        .like("half of 12")
        .called("halves and quarters, sharing, equal groups")
        .after("doubles-and-halves")
        .on(Focus::HalvesAndQuarters)
        .when(shows(|idea| matches!(idea, Idea::Dealt { .. }))),
        objective("coins-to-20p", Strand::MoneyAndTime, "Make small amounts with coins")
            .like("5p + 2p")
            .called("money, recognise coins, pence")
            .after("add-subtract-within-20")
            .by(&["region-sums:coins"])
            .when(shows(|idea| matches!(idea, Idea::Coins(_)))),
        objective(
            "oclock-and-half-past",
            Strand::MoneyAndTime,
            "Tell the time: o'clock and half past",
        )
        .like("half past 3")
        .called("clocks, telling the time, hour, half hour")
        .by(&["domino-chain:time"])
        .when(shows(|idea| matches!(idea, Idea::Clock { .. }))),
    ]
}
