//! Showing why two differently written numbers are the same.

use super::{Text, joined, text};
use crate::num::{Form, Num};

/// The conversion between two equal numbers, with no full stop: "3/4 = 75/100 = 0.75", or
/// "1/2 = 3/6 (top and bottom × 3)".
pub fn equal_because(first: Num, second: Num) -> Text {
    let from = first.terms().1;
    let to = second.terms().1;
    let plain = |number: Num| matches!(number.form, Form::Fraction(_));
    if plain(first) && plain(second) && from != to && (to % from == 0 || from % to == 0) {
        let (sign, by) = if to > from { ('×', to / from) } else { ('÷', from / to) };
        return text!("{first} = {second} (top and bottom {sign} {by})", first, second, sign, by);
    }
    let places = [first, second].into_iter().filter_map(Num::place_value).max();
    let between = first.written_as(Form::Fraction(places.unwrap_or(1)));
    if first.looks_like(second) || between.looks_like(first) || between.looks_like(second) {
        return joined([first, second], " = ");
    }
    joined([first, between, second], " = ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conversion_goes_by_the_way_that_is_taught() {
        for (first, second, shown) in [
            ("3/4", "0.75", "3/4 = 75/100 = 0.75"),
            ("0.5", "50%", "0.5 = 50/100 = 50%"),
            ("1/2", "3/6", "1/2 = 3/6 (top and bottom × 3)"),
            ("2/4", "3/6", "2/4 = 1/2 = 3/6"),
            ("7/10", "0.7", "7/10 = 0.7"),
        ] {
            assert_eq!(equal_because(first.parse().unwrap(), second.parse().unwrap()), shown);
        }
    }
}
