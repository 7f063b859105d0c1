//! The names of numbers to 100, and of places.

const TO_NINETEEN: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
/// From a thousandth up.
const PLACES: [&str; 11] = [
    "thousandth",
    "hundredth",
    "tenth",
    "one",
    "ten",
    "hundred",
    "thousand",
    "ten thousand",
    "hundred thousand",
    "million",
    "ten million",
];
/// The places that questions ask about.
pub const POWERS: std::ops::RangeInclusive<i32> = -3..=6;
pub const LARGEST: i64 = 99;

/// From 0 to [`LARGEST`].
pub fn of(number: i64) -> String {
    let number = number.clamp(0, LARGEST) as usize;
    match (number / 10, number % 10) {
        (0 | 1, _) => TO_NINETEEN[number].to_owned(),
        (tens, 0) => TENS[tens - 2].to_owned(),
        (tens, ones) => format!("{}-{}", TENS[tens - 2], TO_NINETEEN[ones]),
    }
}

/// "hundred", for a power of ten.
pub fn place(power: i32) -> &'static str {
    let above_thousandths = usize::try_from(power - POWERS.start()).unwrap_or(0);
    PLACES[above_thousandths.min(PLACES.len() - 1)]
}

/// "hundred" or "hundreds", for so many of a power of ten.
pub fn place_name(power: i32, count: i64) -> String {
    format!("{}{}", place(power), if count == 1 { "" } else { "s" })
}
