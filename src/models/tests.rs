//! Every frame is true and the last reaches the answer. The checks read the sentences and the
//! drawings, as a child does, and share no arithmetic with the models.

use proptest::prelude::*;

use super::*;
use crate::{
    conformance::{frames_are_sound, seeded},
    num::{Exact, Expression, Form, Num, Op},
    scene::{Figure, Item},
};

fn number(text: &str) -> Num {
    text.parse().unwrap()
}

fn sum(left: &str, op: Op, right: &str) -> Calculation {
    Calculation::worked(number(left), op, number(right)).unwrap()
}

fn models(calculation: &Calculation, year: Option<u8>) -> Vec<Model> {
    Models::of(&calculation.clone().into(), year).map(|models| models.all).unwrap_or_default()
}

fn sentences(model: &Model) -> Vec<String> {
    model.frames.iter().map(|frame| frame.sentence.to_string()).collect()
}

/// The digits of the lowest full-sized row in the pupil's ink, and its point, read left to right.
fn written_answer(scene: &Scene) -> Num {
    let is_answer = |line: &&crate::scene::TextLine| line.style.ink == Ink::Entry;
    let row = scene.texts().filter(is_answer).map(|line| line.at.y).fold(0.0, f32::max);
    let mut marks: Vec<(f32, String)> = scene
        .texts()
        .filter(is_answer)
        .filter(|line| line.at.y == row)
        .map(|line| (line.at.x, line.text.clone()))
        .collect();
    for item in &scene.items {
        if let Item::Shape { figure: Figure::Circle(at, _), fill: Ink::Entry, .. } = item
            && at.y > row
        {
            marks.push((at.x, ".".into()));
        }
    }
    marks.sort_by(|one, other| one.0.total_cmp(&other.0));
    number(&marks.into_iter().map(|(_, mark)| mark).collect::<String>())
}

/// What the counters on a chart are worth, by the headings that they lie under.
fn counters_worth(scene: &Scene) -> Exact {
    let headings = Vec::from_iter(
        scene.texts().filter(|line| line.at.y < 50.0 && line.style.ink == Ink::Given),
    );
    let counters = scene.items.iter().filter_map(|item| match item {
        Item::Shape { figure: Figure::Circle(at, _), fill: Ink::Tint(_), .. } => {
            headings.iter().min_by_key(|heading| (heading.at.x - at.x).abs() as i32)
        }
        _ => None,
    });
    counters.map(|heading| number(&heading.text).value).sum()
}

fn check(calculation: &Calculation, year: Option<u8>) {
    for model in models(calculation, year) {
        frames_are_sound(&model);
        let last = &model.frames[model.frames.len() - 1];
        assert!(
            model.method == Method::Coins
                || last.sentence.numbers().last().unwrap().looks_like(calculation.result),
            "{:?}",
            sentences(&model)
        );
        match model.method {
            Method::Column | Method::ShortDivision => {
                assert_eq!(written_answer(&last.scene()), calculation.result, "{calculation:?}");
            }
            Method::Counters => {
                assert_eq!(counters_worth(&last.scene()), calculation.result.value);
                for pair in model.frames.windows(2).filter(|_| calculation.op == Op::Add) {
                    assert_eq!(counters_worth(&pair[0].scene()), counters_worth(&pair[1].scene()));
                }
            }
            _ => {}
        }
    }
}

/// With many zeros and nines, which is where exchanges go wrong.
fn digits(longest: usize) -> impl Strategy<Value = i64> {
    let digit = prop_oneof![Just(0i64), Just(9), 0..10i64];
    prop::collection::vec(digit, 1..=longest)
        .prop_map(|digits| digits.iter().fold(0, |sum, digit| sum * 10 + digit))
}

fn check_both_ways(left: Num, op: Op, right: Num, year: Option<u8>) {
    let forward = Calculation::worked(left, op, right).unwrap();
    check(&forward, year);
    if let Some(back) = Calculation::worked(forward.result, op.inverse(), right) {
        check(&back, year);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn whole_numbers_of_any_lengths_add_and_subtract(left in digits(6), right in digits(6), year in prop::option::of(1..=6u8)) {
        check_both_ways(left.into(), Op::Add, right.into(), year);
    }

    #[test]
    fn decimals_and_money_add_and_subtract(left in digits(4), right in digits(4), places in [0..=3u32, 0..=3u32]) {
        let decimal = |digits, places| Num::new(Exact::new(digits, 10i64.pow(places)), Form::WHOLE);
        check_both_ways(decimal(left, places[0]), Op::Add, decimal(right, places[1]), Some(5));
        let money = |pence| decimal(pence, 2).written_as(Form::Money);
        check_both_ways(money(left), Op::Add, money(right), Some(4));
    }

    #[test]
    fn products_and_quotients(left in digits(4), right in digits(3), places in 0..=2u32) {
        check_both_ways(left.into(), Op::Multiply, right.into(), Some(6));
        let decimal = Num::new(Exact::new(left, 10i64.pow(places)), Form::WHOLE);
        check_both_ways(decimal, Op::Multiply, (right % 101).into(), None);
    }

    #[test]
    fn fractions_and_mixed_numbers(tops in [0..60i64, 0..60i64], bottoms in [2..=12u32, 2..=12u32], mixed: bool) {
        let [left, right] = [0, 1].map(|side| {
            let fraction = Num::fraction(tops[side], bottoms[side]);
            if mixed { fraction.written_as(Form::Mixed(1)) } else { fraction }
        });
        check_both_ways(left, Op::Add, right, Some(6));
    }

    #[test]
    fn several_numbers_add(numbers in prop::collection::vec(prop_oneof![0..10i64, 0..999i64], 3..10), year in 1..=6u8) {
        check(&Calculation::chain(Op::Add, numbers.clone(), numbers.iter().sum::<i64>()), Some(year));
    }

    #[test]
    fn other_ideas(count in 1..30i64, top in 1..12i64, bottom in 2..=25u32, by in 1..13i64) {
        let part = Num::fraction(top, bottom);
        let amount = count * i64::from(bottom);
        let percent = Num::new(Exact::new(top * 5, 100), Form::Percent);
        for idea in [
            Idea::PartOf { part, amount: amount.into() },
            Idea::PartOf { part: percent, amount: (20 * count).into() },
            Idea::WholeFrom { part, amount: (count * top).into() },
            Idea::Share { total: count * (top + by), ratio: [top, by] },
            Idea::Divides { number: amount, by },
            Idea::Compare(part, percent),
            Idea::Sides { measure: Measure::Area, size: top * by, fitting: vec![[top, by]] },
            Idea::Sides { measure: Measure::Perimeter, size: 2 * (top + by), fitting: vec![[top, by]] },
            Calculation::worked((top - 6).into(), Op::Subtract, (2 * by - 7).into()).unwrap().into(),
        ] {
            for model in Models::of(&idea, Some(6)).unwrap().all {
                frames_are_sound(&model);
            }
        }
    }
}

#[test]
fn every_small_fact_is_true_in_every_model() {
    for (left, right) in (0..=12i64).flat_map(|left| (0..=12i64).map(move |right| (left, right))) {
        check_both_ways(left.into(), Op::Add, right.into(), Some(2));
        check_both_ways(left.into(), Op::Multiply, right.into(), Some(4));
    }
}

#[test]
fn each_calculation_has_the_models_that_its_year_is_taught() {
    for (calculation, year, ids) in [
        (sum("8", Op::Add, "5"), Some(1), "ten-frame part-whole number-line"),
        (sum("52", Op::Subtract, "27"), Some(2), "base-ten number-line part-whole bar"),
        (sum("52", Op::Subtract, "27"), Some(3), "column counters base-ten number-line bar"),
        (sum("52", Op::Subtract, "27"), None, "base-ten number-line part-whole bar"),
        (sum("£1.28", Op::Add, "£0.45"), None, "column counters number-line bar"),
        (sum("30", Op::Add, "10"), Some(2), "known-fact base-ten number-line part-whole bar"),
        (sum("30", Op::Multiply, "2"), Some(3), "known-fact column"),
        (sum("400", Op::Divide, "50"), Some(5), "known-fact long-division column"),
        (sum("4000", Op::Add, "650"), Some(4), "place-value column counters number-line bar"),
        (sum("48", Op::Add, "7"), Some(2), "number-line base-ten part-whole bar"),
        (sum("404", Op::Subtract, "399"), Some(3), "number-line column counters base-ten bar"),
        (sum("200", Op::Divide, "25"), Some(6), "number-line long-division column"),
        (sum("96", Op::Divide, "4"), Some(4), "grid column"),
        (sum("56", Op::Divide, "8"), Some(4), "array number-line bar"),
        (sum("23", Op::Multiply, "10"), Some(3), "place-value grid column"),
        (sum("45", Op::Multiply, "63"), Some(5), "column grid"),
        (sum("1740", Op::Divide, "15"), Some(6), "long-division column grid"),
        (sum("1/2", Op::Add, "1/3"), Some(6), "fraction-bars"),
        (sum("1/17", Op::Add, "1/19"), None, "words"),
    ] {
        let found = models(&calculation, year).into_iter().map(|model| model.method.id());
        assert_eq!(crate::phrase::joined(found, " "), ids);
    }
}

#[test]
fn a_subtraction_exchanges_across_zeros() {
    assert_eq!(
        sentences(&models(&sum("1003", Op::Subtract, "47"), Some(4))[0]),
        [
            "What is 1,003 − 47? Line up the places.",
            "3 is less than 7, and there are no tens. Exchange 1 thousand for 10 hundreds.",
            "Now exchange 1 hundred for 10 tens.",
            "Now exchange 1 ten for 10 ones.",
            "Ones: 13 − 7 = 6.",
            "Tens: 9 − 4 = 5.",
            "Hundreds: there is nothing to take from 9.",
            "So 1,003 − 47 = 956.",
        ]
    );
}

#[test]
fn a_question_mark_never_stands_for_one_column() {
    let column = &models(&sum("1003", Op::Subtract, "47"), Some(4))[0];
    let asks = |frame: &Frame| frame.scene().texts().any(|line| line.text == "?");
    assert_eq!(column.frames.iter().rposition(asks), Some(0));
}

#[test]
fn ten_is_made_first_and_bonds_are_added_first() {
    let said = sentences(&models(&sum("8", Op::Add, "5"), Some(1))[0]).join(" ");
    assert!(said.contains("8 + 2 = 10") && said.contains("10 + 3 = 13"), "{said}");
    let chain = Calculation::chain(Op::Add, [7i64, 5, 3], 15i64);
    assert_eq!(sentences(&models(&chain, Some(2))[0])[1], "7 and 3 go well together: 7 + 3 = 10.");
}

#[test]
fn a_slip_in_a_times_table_is_not_set_out_in_columns() {
    assert!(mistaken::in_columns(&sum("12", Op::Multiply, "7"), number("82")).is_none());
    assert!(mistaken::in_columns(&sum("13", Op::Multiply, "7"), number("71")).is_some());
}

#[test]
fn five_ones_are_half_as_long_as_a_ten() {
    for (left, right, year) in [("25", "13", 2), ("125", "213", 3)] {
        let all = models(&sum(left, Op::Add, right), Some(year));
        let scene =
            all.iter().find(|model| model.method == Method::BaseTen).unwrap().frames[0].scene();
        let mut heights = Vec::from_iter(scene.items.iter().filter_map(|item| match item {
            Item::Shape { figure, fill: Ink::Tint(_), .. } => {
                Some(figure.bounds().height.round() as i32)
            }
            _ => None,
        }));
        heights.sort_unstable();
        heights.dedup();
        assert_eq!(heights, [heights[0], 10 * heights[0]]);
    }
}

#[test]
fn what_changes_its_look_is_explained() {
    let convert = |left, op| Idea::Convert {
        units: if op == Op::Divide { ["min", "h"] } else { ["h", "min"] },
        calculation: sum(left, op, "60"),
    };
    for (idea, year, words) in [
        (sum("5.6", Op::Subtract, "1.38").into(), 5, "zeros, which add nothing: 5.6 = 5.60"),
        (sum("5.46", Op::Subtract, "4.06").into(), 5, "1.40 is the same as 1.4"),
        (sum("405", Op::Divide, "6").into(), 6, "write 405 as 405.0"),
        (convert("405", Op::Divide), 5, "45 is 3/4 of 60, and 3/4 is 0.75"),
        (convert("8.5", Op::Multiply), 5, "1/2 of 60 is 30"),
        (sum("£3.30", Op::Subtract, "£1.22").into(), 4, "exchange one 10p coin for ten 1p coins"),
        (sum("10", Op::Multiply, "7").into(), 3, "Count in 10s"),
        (sum("11", Op::Multiply, "6").into(), 4, "One more row is 6"),
        (Idea::Compare(number("2/8"), number("3/12")), 3, "groups of 3: 3/12 = 1/4"),
        (Idea::Round { number: number("23898"), nearest: number("10000") }, 5, "rounds to 20,000"),
        (Idea::Numeral(vec!["XL".into(), "VI".into()]), 4, "50 − 10 = 40"),
        (Idea::PartOf { part: number("35%"), amount: number("860") }, 6, "5% is half of 10%"),
    ] {
        let said = sentences(&Models::of(&idea, Some(year)).unwrap().all[0]).join(" ");
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_step_has_no_picture_where_one_would_add_nothing() {
    let has_picture = |left, op, right, year| {
        !Models::of_step(&[sum(left, op, right).into()], Some(year)).is_empty()
    };
    assert!(!has_picture("7", Op::Multiply, "1", 3) && !has_picture("35", Op::Add, "0", 2));
    assert!(!has_picture("13", Op::Add, "5", 6) && has_picture("13", Op::Add, "5", 3));
}

/// For looking at: one frame from the middle of each model.
#[test]
fn each_model_is_drawn_as_it_was() {
    let ideas: [(&str, Idea, u8); _] = [
        ("small", sum("8", Op::Add, "5").into(), 1),
        ("two-digit", sum("52", Op::Subtract, "27").into(), 2),
        ("exchange", sum("1376", Op::Subtract, "739").into(), 4),
        ("money", sum("£3.65", Op::Add, "£1.80").into(), 4),
        ("table", sum("7", Op::Multiply, "8").into(), 4),
        ("long", sum("45", Op::Multiply, "63").into(), 5),
        ("division", sum("952", Op::Divide, "7").into(), 5),
        ("tens", sum("2.5", Op::Multiply, "100").into(), 5),
        ("mixed", sum("2 1/6", Op::Subtract, "3/4").into(), 6),
        ("of", Idea::PartOf { part: number("3/4"), amount: number("48") }, 4),
        ("sides", Idea::Sides { measure: Measure::Perimeter, size: 14, fitting: vec![[3, 4]] }, 4),
        ("round", sum("50", Op::Add, "70").into(), 3),
        ("parts", Calculation::chain(Op::Add, [4000i64, 200, 70, 4], 4274i64).into(), 4),
        ("long-division", sum("1740", Op::Divide, "15").into(), 6),
        ("remainder", Idea::Remainder { number: 17, by: 5 }, 4),
        ("fraction-product", sum("3/4", Op::Multiply, "2/5").into(), 6),
        ("percent", Idea::PartOf { part: number("35%"), amount: number("860") }, 6),
        ("rounding", Idea::Round { number: number("23898"), nearest: number("10000") }, 5),
        ("roman", Idea::Numeral(vec!["XL".into(), "VI".into()]), 4),
        ("time", Idea::Clock { time: 225, reading: "quarter to 4".into(), is_in_words: true }, 2),
        ("later", Idea::Later { time: 880, by: 95 }, 5),
        ("coins", Idea::Coins(vec![2, 20, 5]), 2),
        ("order", Idea::Order(Expression::chain(Op::Multiply, &[2, 3, 4].map(Num::whole))), 6),
        (
            "letter",
            Idea::Letter { known: [5, 6].map(Num::whole), total: 19i64.into(), letter: 'n' },
            6,
        ),
        ("digits", Idea::Digits { number: 4274, places: vec![2, 1] }, 4),
        ("odd", Idea::OddOrEven(13), 1),
        ("pictogram", Idea::Scale { step: 10, value: 55, is_pictured: true }, 2),
        ("divides", Idea::Divides { number: 432, by: 9 }, 5),
    ];
    for (name, idea, year) in ideas {
        for model in Models::of(&idea, Some(year)).unwrap().all {
            frames_are_sound(&model);
            assert!(model.is_readable(), "{name} by {:?}", model.method);
            let scene = model.frames[model.frames.len() - 2].scene();
            let name = format!("model-{name}-{}", model.method.id());
            crate::conformance::matches_its_snapshot(&name, &scene, &crate::scene::Palette::LIGHT);
        }
    }
}
