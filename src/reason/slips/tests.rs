use super::{Op::*, Slip::*, *};
use crate::{
    num::Calculation,
    rng::Rng,
    scene::{Ink, Item},
};

fn slip(left: &str, op: Op, right: &str, entry: &str) -> Option<Slip> {
    in_calculation(left.parse().unwrap(), op, right.parse().unwrap(), entry.parse().unwrap())
}

#[test]
fn each_known_slip_is_recognised() {
    assert_eq!(slip("17", Subtract, "9", "26"), Some(WrongOperation(Add)));
    assert_eq!(slip("6", Add, "7", "31"), Some(DigitsReversed));
    assert_eq!(slip("6", Add, "7", "12"), Some(OffByOne));
    assert_eq!(slip("21", Add, "13", "44"), Some(OffByTen));
    assert_eq!(slip("27", Add, "15", "32"), Some(CarryForgotten));
    assert_eq!(slip("44", Add, "26", "610"), Some(ColumnsSideBySide));
    assert_eq!(slip("845", Subtract, "399", "554"), Some(SmallerFromLarger));
    assert_eq!(slip("143", Subtract, "28", "125"), Some(ExchangeNotTaken));
    assert_eq!(slip("142", Subtract, "28", "124"), Some(ExchangeNotTaken));
    assert_eq!(slip("1/4", Add, "2/4", "3/8"), Some(DenominatorsAdded));
    assert_eq!(slip("0.7", Add, "0.5", "0.12"), Some(DecimalsAsWholes));
}

#[test]
fn a_slip_in_just_one_column_is_recognised() {
    assert_eq!(slip("1376", Subtract, "739", "643"), Some(SmallerFromLarger));
    assert_eq!(slip("5423", Subtract, "1867", "3656"), Some(ExchangeNotTaken));
    assert_eq!(slip("587", Add, "268", "755"), Some(CarryForgotten));
    assert_eq!(slip("£5.87", Add, "£2.68", "7.55"), Some(CarryForgotten));
    assert_eq!(slip("1376", Subtract, "739", "555"), None);
}

#[test]
fn each_slip_in_a_method_is_named_and_has_a_picture() {
    for (left, op, right, entry, id) in [
        ("3/7", Add, "1/7", "4/14", "denominators-added"),
        ("3/7", Add, "1/7", "2/7", "wrong-operation"),
        ("5/6", Subtract, "1/4", "4/2", "denominators-subtracted"),
        ("2/3", Add, "1/4", "3/12", "tops-not-scaled"),
        ("2/3", Add, "1/4", "1/4", "tops-not-scaled"),
        ("3/4", Subtract, "1/3", "2/4", "one-denominator-kept"),
        ("1/2", Add, "1/4", "2/4", "one-denominator-kept"),
        ("2 1/4", Add, "3 1/8", "5 2/12", "denominators-added"),
        ("3 2/3", Subtract, "1 1/4", "2 1/12", "tops-not-scaled"),
        ("3 1/5", Subtract, "1 3/5", "2 2/5", "parts-swapped"),
        ("2/3", Multiply, "4", "8/12", "top-and-bottom-multiplied"),
        ("2/5", Multiply, "3/5", "6/5", "bottoms-not-multiplied"),
        ("3.72", Add, "15", "3.87", "lined-up-on-the-right"),
        ("5.6", Subtract, "1.38", "0.82", "lined-up-on-the-right"),
        ("2.6", Multiply, "1.3", "33.8", "point-misplaced"),
        ("£2.15", Add, "£2.38", "453", "point-misplaced"),
        ("£0.20", Add, "£0.25", "45", "point-misplaced"),
        ("34", Multiply, "100", "3", ""),
        ("600", Multiply, "70", "4200", "places-miscounted"),
        ("5400", Divide, "9", "60", "places-miscounted"),
        ("3", Subtract, "8", "5", "sign-left-out"),
        ("3.4", Multiply, "10", "3.40", "zero-on-the-end"),
        ("24", Multiply, "3", "612", "columns-side-by-side"),
        ("£5", Subtract, "£2.35", "£3.35", "smaller-from-larger"),
        ("500", Subtract, "264", "300", "zero-for-too-few"),
        ("50", Multiply, "4", "20", "places-miscounted"),
        ("88", Multiply, "24", "528", "no-placeholder"),
        ("2.6", Multiply, "1.3", "2.18", "wholes-and-parts-apart"),
        ("47", Multiply, "6", "242", "carry-lost"),
        ("47", Multiply, "6", "482", "carry-added-first"),
        ("403", Subtract, "187", "226", "exchange-across-zero"),
        ("403", Subtract, "187", "316", "exchange-across-zero"),
        ("4003", Subtract, "1278", "2835", "exchange-across-zero"),
        ("618", Divide, "6", "13", "zero-dropped"),
        ("17", Divide, "5", "3.2", "remainder-as-decimal"),
        ("17", Divide, "5", "3", "remainder-left-out"),
        ("7", Multiply, "8", "48", "one-step-out"),
        ("7", Multiply, "8", "63", "one-step-out"),
        ("56", Divide, "7", "9", "one-step-out"),
    ] {
        let found = slip(left, op, right, entry);
        assert_eq!(found.map_or("", Slip::id), id, "{left} {op} {right} = {entry}");
        let sum = Calculation::worked(left.parse().unwrap(), op, right.parse().unwrap()).unwrap();
        let drawn = picture(found, &sum, entry.parse().unwrap(), Some(6)).expect(id);
        crate::conformance::reads_cleanly(&drawn);
    }
}

/// The heading over the marked strip, or none where that is the point's.
fn marked(left: &str, op: Op, right: &str, entry: &str) -> Option<String> {
    let sum = Calculation::worked(left.parse().unwrap(), op, right.parse().unwrap()).unwrap();
    let scene =
        picture(slip(left, op, right, entry), &sum, entry.parse().unwrap(), Some(5)).unwrap();
    let strip = scene.items.iter().find_map(|item| match item {
        Item::Shape { figure, fill: Ink::MistakeFill, .. } => Some(figure.bounds()),
        _ => None,
    });
    scene
        .texts()
        .find(|line| strip.unwrap().contains(line.at))
        .filter(|line| line.text != "?")
        .map(|line| line.text.clone())
}

#[test]
fn a_slip_marks_the_column_that_went_wrong() {
    for (left, op, right, entry, column) in [
        ("1376", Subtract, "739", "643", Some("O")),
        ("1376", Subtract, "739", "647", Some("T")),
        ("403", Subtract, "187", "316", Some("H")),
        ("47", Multiply, "6", "242", Some("T")),
        ("88", Multiply, "24", "528", Some("O")),
        ("618", Divide, "6", "13", Some("T")),
        ("£2.15", Add, "£2.38", "453", None),
    ] {
        assert_eq!(
            marked(left, op, right, entry).as_deref(),
            column,
            "{left} {op} {right} = {entry}"
        );
    }
}

/// A wrong answer is drawn from those that are written as the right one is, up to twice its size.
#[test]
fn few_random_wrong_answers_get_a_name() {
    let mut rng = Rng::from_text("wild answers");
    let mut number = |sort: usize| match sort {
        0 => Num::whole(rng.range(21..=999)),
        1 => Num::whole(rng.range(3..=40)),
        2 => Num::new(Exact::new(rng.range(11..=999), 100), Form::WHOLE),
        3 => {
            let bottom = rng.range(3..=12);
            Num::fraction(rng.range(1..=bottom - 1), bottom as u32)
        }
        _ => Num::fraction(rng.range(1..=24), rng.range(2..=36) as u32),
    };
    let mut wild = Rng::from_number(1);
    let families = [
        (Add, 0, 0),
        (Subtract, 0, 0),
        (Multiply, 0, 1),
        (Divide, 0, 1),
        (Add, 2, 2),
        (Multiply, 2, 1),
        (Add, 3, 3),
        (Subtract, 3, 3),
    ];
    for (op, one, other) in families {
        let mut named = 0;
        for _ in 0..2000 {
            let mut left = number(one);
            let right = number(other);
            if matches!(op, Subtract | Divide) {
                left = Calculation::worked(left, op.inverse(), right).unwrap().result;
            }
            let answer = Calculation::worked(left, op, right).unwrap().result;
            let entry = match answer.place_value().filter(|_| one != 3).map(i64::from) {
                Some(scale) => Num::new(
                    Exact::new(wild.range(0..=2 * (answer.value * scale).to_integer()), scale),
                    Form::WHOLE,
                ),
                None => number(4),
            };
            named += usize::from(in_calculation(left, op, right, entry).is_some());
        }
        println!("{op} on sorts {one} and {other}: {named} of 2,000");
        assert!(named < 100, "{op} on sorts {one} and {other}: {named} of 2,000");
    }
}
