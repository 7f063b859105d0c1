//! Testing a number: what goes into it, and whether it is a square or a cube.

use super::Lines;
use crate::{
    models::{Film, Frame},
    num::{Calculation, Op},
    text::{Text, text},
};

pub fn divides(number: i64, by: i64) -> Option<Vec<Frame>> {
    if number < 0 || by < 1 {
        return None;
    }
    let opening = text!("Does {by} go into {number} exactly?", by, number);
    let mut film = Film::opening(Lines(vec![text!("{number} ÷ {by} = ?", number, by)]), opening);
    let is_past_the_table = number > 12 * by;
    match by {
        2 | 5 | 10 if number >= 10 => last_digit(&mut film, number, by),
        3 | 9 if is_past_the_table => digit_sum(&mut film, number, by),
        6 if is_past_the_table => {
            last_digit(&mut film, number, 2);
            if number % 2 == 0 {
                digit_sum(&mut film, number, 3);
            }
        }
        4 if number > 100 => {
            let end = number % 100;
            film.write(
                text!("… {end}", end),
                text!("4 goes into every hundred, so look at the last two digits: {end}.", end),
            );
            nearest_multiple(&mut film, end, by);
        }
        _ => nearest_multiple(&mut film, number, by),
    }
    let (answer, verb) = if number % by == 0 { ("Yes", "goes") } else { ("No", "does not go") };
    film.write(Text::of(answer), text!("So {by} {verb} into {number} exactly.", by, verb, number));
    Some(film.frames)
}

/// Whether it is a square or a cube, by the one or two nearest.
pub fn power(number: i64, times: u32) -> Option<Vec<Frame>> {
    let name = if times == 2 { "square" } else { "cube" };
    let root = (1..=1000i64).take_while(|root| root.pow(times) <= number).last()?;
    let [below, above] = [root, root + 1]
        .map(|root| Calculation::chain(Op::Multiply, vec![root; times as usize], root.pow(times)));
    let opening = text!("Is {number} a {name} number?", number, name);
    let mut film = Film::opening(Lines(vec![opening.clone()]), opening);
    film.write(Text::of(&below), text!("Try {root}: {below}.", root, below));
    if below.result == number.into() {
        film.write(Text::of("Yes"), text!("So {number} is a {name} number.", number, name));
        return Some(film.frames);
    }
    film.write(Text::of(&above), text!("That is too small, so try the next: {above}.", above));
    film.write(
        Text::of("No"),
        text!("{number} lies between those two, so it is not a {name} number.", number, name),
    );
    Some(film.frames)
}

fn last_digit(film: &mut Film<Lines>, number: i64, by: i64) {
    let endings = crate::text::or((0..10).filter(|digit| digit % by == 0));
    let last = number % 10;
    film.write(
        text!("ends in {last}", last),
        text!("Multiples of {by} end in {endings}. This ends in {last}.", by, endings, last),
    );
}

fn digit_sum(film: &mut Film<Lines>, number: i64, by: i64) {
    let digits: Vec<i64> =
        (0..=number.ilog10()).rev().map(|power| number / 10i64.pow(power) % 10).collect();
    let total: i64 = digits.iter().sum();
    let sum = Calculation::chain(Op::Add, digits, total);
    let is = if total % by == 0 { "is" } else { "is not" };
    film.write(
        Text::of(&sum),
        text!("Add the digits: {sum}, which {is} a multiple of {by}.", sum = &sum, is, by),
    );
}

fn nearest_multiple(film: &mut Film<Lines>, number: i64, by: i64) {
    let over = number % by;
    let product = Calculation::new(number / by, Op::Multiply, by, number - number % by);
    let sentence = match over {
        0 => text!("{product}, with nothing left over.", product = &product),
        _ => text!("{product}, which leaves {over} over.", product = &product, over),
    };
    film.write(Text::of(product), sentence);
}
