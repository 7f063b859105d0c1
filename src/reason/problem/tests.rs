use proptest::prelude::*;

use super::*;
use crate::{
    conformance::{frames_are_sound, seeded},
    reason::slips::Slip,
    rng::Rng,
};

fn read(typed: &str) -> Problem {
    Problem::read(typed, None).unwrap()
}

/// As typed, its answer, and its usual model.
const LESSONS: [(&str, &str, &str); 47] = [
    ("4,003 - 1278", "2,725", "column"),
    (" 4 003 – 1 278 = ", "2,725", "column"),
    ("2844 ÷ 36", "79", "long-division"),
    ("2844/36", "79", "long-division"),
    ("2844 / 36 = ?", "79", "long-division"),
    ("2845 ÷ 36", "79 r 1", "long-division"),
    ("17 ÷ 5", "3 r 2", "array"),
    ("148 ÷ 5", "29 r 3", "column"),
    ("3 ÷ 4", "0.75", "column"),
    ("2 ÷ 3", "2/3", "words"),
    ("45 ÷ 10", "4.5", "place-value"),
    ("3/4 + 1/8", "7/8", "fraction-bars"),
    ("2 1/4-1 1/2", "3/4", "fraction-bars"),
    ("3/4 X 2/5", "3/10", "fraction-bars"),
    ("1 1/2 * 3", "4 1/2", "fraction-bars"),
    ("1/3 ÷ 2", "1/6", "fraction-bars"),
    ("3 ÷ 1/4", "12", "words"),
    ("35% of 860", "301", "bar"),
    ("17% OF £40", "£6.80", "bar"),
    ("3/4 of 48", "36", "bar"),
    ("1/3 of 10", "3 1/3", "fraction-bars"),
    ("£4.50 + 78p", "£5.28", "column"),
    ("£5 - £3.65", "£1.35", "coins"),
    ("£7.44 ÷ 3", "£2.48", "column"),
    ("2.6 x 1.3", "3.38", "words"),
    ("4.8 ÷ 0.6", "8", "known-fact"),
    ("3.72 + 15", "18.72", "column"),
    ("2345 × 67", "157,115", "column"),
    ("20p + 50p", "70p", "coins"),
    ("25p + 38p", "63p", "base-ten"),
    ("£1 - 35p", "65p", "coins"),
    ("8x0", "0", "words"),
    ("37 × 1", "37", "words"),
    ("6²", "36", "array"),
    ("1½+¾", "2 1/4", "fraction-bars"),
    ("half of 8", "4", "bar"),
    ("10 - ? = 3", "7", "ten-frame"),
    ("199 + 99", "298", "known-fact"),
    ("99% of 200", "198", "bar"),
    ("2/5 x 140", "56", "bar"),
    ("15 x 6.1", "91.5", "words"),
    ("3 - 8", "−5", "number-line"),
    ("-3 + 5", "2", "number-line"),
    ("2 + 3 × 4", "14", "expression"),
    ("(12 - 7) x 6", "30", "expression"),
    ("100 - 20 - 5", "75", "expression"),
    ("234 + 56 + 789", "1,079", "column"),
];

#[test]
fn a_calculation_is_read_as_people_type_it_and_shown() {
    for (typed, answer, usual) in LESSONS {
        let problem = read(typed);
        let models = problem.models(None).unwrap();
        assert_eq!(
            (problem.answer().to_string(), models.all[0].method.id()),
            (answer.into(), usual),
            "{typed}"
        );
        models.all.iter().for_each(frames_are_sound);
        assert!(problem.judge(answer, None).unwrap().is_right, "{typed}");
    }
}

#[test]
fn another_like_it_has_other_numbers_and_the_same_method() {
    let mut rng = Rng::from_text("another");
    for (typed, _, usual) in LESSONS {
        let other = read(typed).another(None, &mut rng).expect(typed);
        assert!(
            other != read(typed) && other.models(None).unwrap().all[0].method.id() == usual,
            "{typed}"
        );
    }
    let other = read("4003 - 1278").another(Some(4), &mut rng).unwrap();
    assert!(other.models(Some(4)).unwrap().all[0].frames[1].sentence.contains("there are no tens"));
}

#[test]
fn what_cannot_be_shown_is_refused_in_a_sentence() {
    for (typed, cause) in [
        ("", "type a calculation"),
        ("42", "nothing to work out"),
        ("5 ÷ 0", "by zero"),
        ("3 +", "missing number"),
        ("(3 + 4", "bracket"),
        ("3 + 4 = 7", "equals sign"),
        ("1/2/3", "not clear"),
        ("1,5 + 2", "not a number"),
        ("seven + 2", "not a number"),
        ("£10 ÷ 3", "whole pennies"),
        ("0.1 ÷ 3", "exactly"),
        ("£2 × £3", "plain number"),
        ("80 + 10%", "percentage is of"),
        ("3 of 12", "comes after a fraction"),
        ("99999999999 + 1", "too large"),
        ("9999999 × 9999999", "too large"),
        ("0.0001 + 1", "thousandths"),
        ("1+1+1+1+1+1+1", "at most 6"),
    ] {
        let refusal =
            Problem::read(typed, None).and_then(|problem| problem.models(None)).err().expect(typed);
        assert!(refusal.0.contains(cause), "{typed}: {refusal}");
    }
}

#[test]
fn a_try_is_judged_in_any_form_and_its_slip_is_named() {
    for (typed, entry, is_right, slip) in [
        ("17 ÷ 5", "3r2", true, None),
        ("17 ÷ 5", "3 remainder 2", true, None),
        ("17 ÷ 5", "3.4", true, None),
        ("17 ÷ 5", "3 2/5", true, None),
        ("17 ÷ 5", "3 r 1", false, None),
        ("17 ÷ 5", "3.2", false, Some("remainder-as-decimal")),
        ("17 ÷ 5", "2 r 7", false, Some("remainder-too-large")),
        ("35% of 320", "32", false, Some("one-part-only")),
        ("619 ÷ 6", "13 r 1", false, Some("zero-dropped")),
        ("20p + 25p", "45p", true, None),
        ("20p + 25p", "45", false, Some("point-misplaced")),
        ("3/4 of 48", "12", false, Some("one-part-only")),
        ("2 + 3 × 4", "20", false, Some("left-to-right")),
    ] {
        let judgement = read(typed).judge(entry, None).unwrap();
        assert_eq!(
            (judgement.is_right, judgement.slip.map(Slip::id)),
            (is_right, slip),
            "{typed} = {entry}"
        );
    }
}

const NUMBER: &str = "(-?[0-9]{1,2}|[1-9][0-9]{0,6}|[1-9]0{1,4}|[0-9]{1,3}\\.[0-9]{1,3}|£[0-9]{1,3}(\\.[0-9]{2})?|[0-9]{1,2}(p|%)|([1-9] )?[0-9]{1,2}/[1-9][0-2]?)";

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_calculation_is_shown_soundly_or_refused(
        numbers in prop::collection::vec(NUMBER, 2..=3),
        signs in ["[-+×÷]|of", "[-+×÷]"],
        entry in NUMBER,
        year in prop::option::of(1..=6u8),
    ) {
        let rest = numbers[1..].iter().zip(signs).map(|(number, sign)| format!(" {sign} {number}"));
        let typed = format!("{}{}", numbers[0], String::from_iter(rest));
        if let Ok(problem) = Problem::read(&typed, year) {
            problem.judge(&entry, year).unwrap();
            problem.models(year).iter().flat_map(|models| &models.all).for_each(frames_are_sound);
        }
    }
}
