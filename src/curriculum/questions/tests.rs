use super::*;
use crate::{
    curriculum::{Skills, YEARS},
    rng::Rng,
    text::joined,
};

fn question(text: &str) -> Question {
    text.parse().unwrap()
}

#[test]
fn every_sort_of_question_is_read_answered_and_written_back() {
    for (text, answer) in [
        ("1 3/4", "1 3/4"),
        ("7 × 8", "56"),
        ("9 − 4 + 2", "7"),
        ("(6 + 7) × 2", "26"),
        ("2 + 3 × 4", "14"),
        ("2 × (3 + 4)", "14"),
        ("20 − 8 ÷ 4 + 1", "19"),
        ("? ÷ 4 = 6", "24"),
        ("3/4 of 48", "36"),
        ("(25% of 80) − 5", "15"),
        ("3/4 of ? = 36", "48"),
        ("250 g = ? kg", "0.25"),
        ("1 h 15 min = ? min", "75"),
        ("2 km − 300 m = ? m", "1700"),
    ] {
        assert_eq!(question(text).to_string(), text);
        assert_eq!(question(text).working().unwrap().answer.to_string(), answer);
    }
}

#[test]
fn measures_are_equal_only_if_they_measure_the_same_thing() {
    assert_eq!(question("2.5 km").worth(), question("2 km 500 m").worth());
    assert_ne!(question("2 kg").worth(), question("2 l").worth());
    assert_ne!(question("2 g").worth(), question("2").worth());
}

#[test]
fn a_question_with_no_one_answer_is_refused() {
    for text in
        ["3 ÷ 0", "? × 0 = 0", "? ÷ 0 = 2", "3 − 5", "2 kg = ? m", "999999999999 × 999999999999"]
    {
        assert!(text.parse::<Question>().unwrap_err().0.contains("has no answer"), "{text}");
    }
    for text in ["", "2 × 3 × 4", "2 miles", "7 +", "-3"] {
        assert!(text.parse::<Question>().unwrap_err().0.contains("is not a question"), "{text}");
    }
}

#[test]
fn made_up_questions_read_back_and_their_mistakes_are_wrong() {
    let mut rng = Rng::from_number(1);
    for (subject, first_year) in [
        (Subject::FOUR_OPERATIONS, 1),
        (Subject::Fractions, 3),
        (Subject::Percent, 5),
        (Subject::Units, 4),
    ] {
        for year in YEARS.flat_map(|year| [year; 40]) {
            let source = Source::new(subject, year.max(first_year), Skills::default(), &mut rng);
            let plain = (0..100).find_map(|_| source.plain(&mut rng)).unwrap();
            let hard = source.hard(&mut rng);
            assert!(!plain.is_inverse() && !plain.is_two_step());
            assert!(hard.iter().all(|hard| hard.is_inverse() || hard.is_two_step()));
            for made in hard.into_iter().chain([plain]) {
                let answer = made.working().unwrap().answer;
                assert_eq!(question(&made.to_string()).working().unwrap().answer, answer);
                assert!(made.mistakes().iter().all(|&(wrong, _)| wrong != answer));
            }
            let (answer, both) = (0..100).find_map(|_| source.equals(false, &mut rng)).unwrap();
            assert_eq!(both.map(|made| made.worth().unwrap()), [answer.worth().unwrap(); 2]);
        }
    }
}

#[test]
fn equal_halves_are_matched_by_the_calculations_that_a_pupil_does() {
    for (first, second, shown) in [
        ("7 × 8", "56", "7 × 8 = 56"),
        ("2 km 500 m", "2500 m", "2 × 1000 = 2000; 2000 + 500 = 2500"),
        ("3/4", "75%", "4 × 25 = 100; 3 × 25 = 75"),
        ("0.4", "2/5", "10 ÷ 2 = 5; 4 ÷ 2 = 2"),
        ("2/4", "3/6", "4 ÷ 2 = 2; 2 ÷ 2 = 1; 2 × 3 = 6; 1 × 3 = 3"),
        ("11/4", "2 3/4", "2 × 4 = 8; 11 − 8 = 3"),
        ("2 3/4", "11/4", "2 × 4 = 8; 8 + 3 = 11"),
        ("0.25", "25%", ""),
    ] {
        let calculations = question(first).calculations_to_match(&question(second));
        assert_eq!(joined(calculations, "; ").to_string().replace(',', ""), shown);
    }
}
