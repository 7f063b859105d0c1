use std::collections::HashSet;

use super::*;
use crate::{conformance::games, engine::Level};

fn best(text: &str) -> Vec<&'static str> {
    search(text, None).into_iter().map(|objective| objective.id).collect()
}

#[test]
fn each_comes_after_steps_that_stand_before_it() {
    let mut earlier = HashSet::new();
    for objective in OBJECTIVES.iter() {
        assert!(objective.after.iter().all(|id| earlier.contains(id)), "{}", objective.id);
        assert!(earlier.insert(objective.id), "{} is there twice", objective.id);
        assert!(!objective.ways.is_empty() && !objective.example.is_empty(), "{}", objective.id);
    }
}

#[test]
fn a_recipe_belongs_to_just_one_objective() {
    for objective in OBJECTIVES.iter() {
        for way in &objective.ways {
            let recipe = Recipe::exact(way.kind, &way.request(Level::Standard)).unwrap();
            assert_eq!(
                Objective::of(&recipe).map(|found| found.id),
                Some(objective.id),
                "{recipe}"
            );
        }
    }
}

#[test]
fn the_pyramid_comes_first_wherever_it_is_a_way() {
    for objective in OBJECTIVES.iter() {
        let place = objective.ways.iter().position(|way| way.kind.info.id == "pyramid");
        assert!(place.is_none_or(|place| place == 0), "{}", objective.id);
    }
}

#[test]
fn a_teachers_words_find_their_objective_first() {
    for (text, id) in [
        ("borrowing", "column-subtraction-3"),
        ("Carrying", "column-addition-3"),
        ("bus stop", "short-division"),
        ("number bonds", "bonds-to-10"),
        ("bonds to 20", "bonds-to-20"),
        ("bonds to ten", "bonds-to-10"),
        ("8x", "times-8"),
        ("×8", "times-8"),
        ("eight times table", "times-8"),
        ("12 times tables", "times-12"),
        ("subtracting across a zero", "across-zero-3"),
        ("4-digit × 2-digit", "long-multiplication-4"),
        ("4 digit x 1 digit", "short-multiplication-4"),
        ("giving change", "give-change"),
        ("y4 borrowing", "column-subtraction-4"),
        ("Year 5 rounding decimals", "round-decimals-to-whole"),
        ("round to nearest 1,000", "round-to-1000"),
        ("BIDMAS", "order-of-operations"),
        ("top-heavy", "mixed-and-improper"),
        ("perim", "perimeter-3"),
        ("add 3 digit numbers", "column-addition-3"),
        ("subtract two 3-digit numbers across a 100", "column-subtraction-3"),
        ("add two 4-digit numbers one exchange", "column-addition-4"),
        ("convert kg to g", "convert-units-4"),
        ("column subtration", "column-subtraction-3"),
        ("perimeter year 5", "perimeter-3"),
        ("average", "the-mean"),
    ] {
        assert_eq!(best(text).first(), Some(&id), "{text}: {:?}", best(text));
    }
}

#[test]
fn each_is_found_by_its_own_title_and_each_table_by_itself() {
    for objective in OBJECTIVES.iter() {
        assert_eq!(best(objective.title).first(), Some(&objective.id), "{}", objective.title);
    }
    for table in 2..=12 {
        for text in [format!("{table}x"), format!("x{table}"), format!("{table} times table")] {
            assert_eq!(best(&text)[0], format!("times-{table}"), "{text}");
        }
    }
}

#[test]
fn nonsense_finds_nothing_and_a_year_alone_finds_all_of_it() {
    for text in ["trigonometry", "the", "???", &"zz ".repeat(10_000)] {
        assert_eq!(best(text), [""; 0]);
    }
    let of_year_2 = OBJECTIVES.iter().filter(|objective| objective.year == 2);
    assert_eq!(best("year 2").len(), of_year_2.count());
    assert_eq!(search("borrowing", Some(5))[0].id, "column-subtraction-5");
}

#[test]
fn no_test_is_passed_by_a_puzzle_on_something_else() {
    let sudoku = &games("sudoku", "classic", Level::Easy, &[], 1)[0];
    let wall = &games("pyramid", "whole", Level::Standard, &[("year", 6)], 1)[0];
    for objective in OBJECTIVES.iter() {
        assert!(
            !objective.is_practised_by(wall) || objective.id.starts_with("columns-"),
            "{}",
            objective.id
        );
        assert!(!objective.is_practised_by(sudoku), "{}", objective.id);
    }
}
