//! Writing a number down, and reading one as people type it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Exact, Form, LARGEST, Num};
use crate::refusal::{Refusal, Result, refusal, require};

const MOST_PLACES: u8 = 9;

/// A number that is written with a fraction bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stacked {
    pub negative: bool,
    /// 0 unless it is a mixed number.
    pub wholes: u64,
    pub top: u64,
    pub bottom: u64,
}

impl Stacked {
    /// The sign and the wholes, which stand in front of the bar.
    pub fn before(self) -> String {
        let sign = if self.negative { "−" } else { "" };
        if self.wholes == 0 { sign.into() } else { format!("{sign}{}", self.wholes) }
    }
}

impl Num {
    /// As a child reads it, with thousands commas. `Display` is the form that is stored, and that `parse` reads back.
    pub fn shown(self) -> String {
        let mut text = self.to_string();
        if self.stacked().is_none() {
            let start = text.find(|mark: char| mark.is_ascii_digit()).unwrap_or(0);
            let end = text.find(['.', '%']).unwrap_or(text.len());
            for place in (start + 1..end).rev().skip(2).step_by(3) {
                text.insert(place, ',');
            }
        }
        text
    }

    /// `None` unless it is written with a fraction bar. A third of a pound has to be.
    pub fn stacked(self) -> Option<Stacked> {
        (!self.is_written_whole() && self.digits().is_none()).then(|| self.with_bar())
    }

    /// Whether it is written as bare digits: 3, but not 3.0, 6/2 or £3.00.
    pub fn is_written_whole(self) -> bool {
        match self.form {
            Form::Decimal(0) | Form::Mixed(_) => self.value.is_integer(),
            Form::Fraction(_) => self.terms().1 == 1,
            Form::Decimal(_) | Form::Percent | Form::Money => false,
        }
    }

    /// The denominator that a decimal or a percentage is read over.
    pub fn place_value(self) -> Option<u32> {
        let least = match self.form {
            Form::Fraction(_) | Form::Mixed(_) => return None,
            Form::Decimal(places) => places.into(),
            Form::Percent | Form::Money => 2,
        };
        (least..=9)
            .map(|places| 10u32.pow(places))
            .find(|&over| i64::from(over) % self.value.denom() == 0)
    }

    /// Whether the two are written alike, as 2/4 and 1/2 are not.
    pub fn looks_like(self, other: Self) -> bool {
        self.to_string() == other.to_string()
    }

    /// As it comes back from JSON, with a form that rests only on how it is written.
    pub fn as_stored(self) -> Self {
        self.to_string().parse().unwrap_or(self)
    }

    fn with_bar(self) -> Stacked {
        let (top, bottom) = self.terms();
        let negative = top < 0;
        let top = top.unsigned_abs();
        let bottom = bottom.unsigned_abs();
        let wholes = if matches!(self.form, Form::Mixed(_)) { top / bottom } else { 0 };
        Stacked { negative, wholes, top: top - wholes * bottom, bottom }
    }

    /// Its size on one line, with no sign. `None` if it needs a fraction bar.
    fn digits(self) -> Option<String> {
        let (top, bottom) = self.terms();
        let top = u128::from(top.unsigned_abs());
        let bottom = u128::from(bottom.unsigned_abs());
        match self.form {
            Form::Decimal(places) => decimal(top, bottom, places),
            Form::Percent => decimal(top * 100, bottom, 0).map(|digits| digits + "%"),
            Form::Money => decimal(top, bottom, 2).map(|digits| format!("£{digits}")),
            Form::Mixed(_) => (top % bottom == 0).then(|| (top / bottom).to_string()),
            Form::Fraction(_) => (bottom == 1).then(|| top.to_string()),
        }
    }
}

/// The stored form. JSON, and so every code, depends on it, so it never changes.
impl fmt::Display for Num {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if *self.value.numer() < 0 {
            out.write_str("−")?;
        }
        match (self.digits(), self.with_bar()) {
            (Some(digits), _) => out.write_str(&digits),
            (None, Stacked { wholes: 0, top, bottom, .. }) => write!(out, "{top}/{bottom}"),
            (None, Stacked { wholes, top, bottom, .. }) => write!(out, "{wholes} {top}/{bottom}"),
        }
    }
}

/// `None` when the decimal would not end.
fn decimal(top: u128, bottom: u128, least_places: u8) -> Option<String> {
    let ends = |places: &u8| (top * 10u128.pow((*places).into())).is_multiple_of(bottom);
    let places = usize::from((least_places..=MOST_PLACES).find(ends)?);
    let part = top % bottom * 10u128.pow(places as u32) / bottom;
    let wholes = top / bottom;
    Some(if places == 0 { wholes.to_string() } else { format!("{wholes}.{part:0places$}") })
}

impl FromStr for Num {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        require!(text.len() <= 40, "that number is too long; the largest is {LARGEST}");
        let text = text.trim();
        let unsigned = text.strip_prefix(['-', '−']);
        let mut number = read(unsigned.unwrap_or(text)).ok_or_else(|| {
            refusal!("“{text}” is not a number; write it like 12, 0.75, 3/4 or 1 1/2")
        })?;
        require!(*number.value.numer() <= LARGEST, "{text} is too large; the largest is {LARGEST}");
        if unsigned.is_some() {
            number.value = -number.value;
        }
        Ok(number)
    }
}

fn read(text: &str) -> Option<Num> {
    let hundredths = |text: &str, form| {
        let (top, bottom) = read_decimal(text.trim())?.value.into_raw();
        Some(Num::new(Exact::new(top, bottom * 100), form))
    };
    if let Some(whole) = digits(text) {
        Some(Num::whole(whole))
    } else if let Some(pounds) = text.strip_prefix('£') {
        Some(read_decimal(pounds.trim())?.written_as(Form::Money))
    } else if let Some(pence) = text.strip_suffix(['p', 'P']) {
        hundredths(pence, Form::Money)
    } else if let Some(percent) = text.strip_suffix('%') {
        hundredths(percent, Form::Percent)
    } else if let Some((top, bottom)) = text.split_once('/') {
        read_fraction(top.trim(), bottom.trim())
    } else {
        read_decimal(text)
    }
}

fn read_fraction(top: &str, bottom: &str) -> Option<Num> {
    let bottom = u32::try_from(digits(bottom)?).ok().filter(|&bottom| bottom > 0)?;
    let Some((wholes, top)) = top.split_once(' ') else {
        return Some(Num::fraction(digits(top)?, bottom));
    };
    let top = digits(wholes)?.checked_mul(bottom.into())?.checked_add(digits(top.trim())?)?;
    Some(Num::fraction(top, bottom).written_as(Form::Mixed(bottom)))
}

fn read_decimal(text: &str) -> Option<Num> {
    let (wholes, part) = text.split_once('.').unwrap_or((text, ""));
    // A comma only ever separates thousands: "1,5" might mean 1.5, so it is not guessed at.
    if wholes.split(',').skip(1).any(|group| group.len() != 3) {
        return None;
    }
    let places = u8::try_from(part.len()).ok().filter(|&places| places <= MOST_PLACES)?;
    let top = digits(&(wholes.replace(',', "") + part))?;
    Some(Num::new(Exact::new(top, 10i64.pow(places.into())), Form::Decimal(places)))
}

/// A run of digits too long for `i64` saturates, so that it is refused as too large.
fn digits(text: &str) -> Option<i64> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(i64::MAX))
}

impl Serialize for Num {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        if self.is_written_whole() {
            out.serialize_i64(self.value.to_integer())
        } else {
            out.collect_str(self)
        }
    }
}

impl<'de> Deserialize<'de> for Num {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        match serde_json::Value::deserialize(input)? {
            serde_json::Value::String(text) => text.parse(),
            // A JSON number has no form of its own: 12.0 is 12.
            serde_json::Value::Number(number) => {
                number.as_f64().unwrap_or_default().to_string().parse()
            }
            other => other.to_string().parse(),
        }
        .map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_written_as_it_was_read() {
        for text in
            ["0", "17", "0.75", "0.50", "2/4", "4/4", "7/4", "1 1/2", "12.5%", "£1.20", "−3"]
        {
            assert_eq!(text.parse::<Num>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn thousands_are_shown_with_commas_and_stored_without() {
        for shown in ["999", "1,376", "249,260", "−1,000,000", "£1,234.50", "0.12345", "1,000%"]
        {
            let number: Num = shown.parse().unwrap();
            assert_eq!(
                (number.shown(), number.to_string()),
                (shown.into(), shown.replace(',', ""))
            );
        }
    }

    #[test]
    fn other_spellings_have_the_same_value() {
        for (typed, plain) in
            [("2/4", "0.5"), (" 1,200 ", "1200"), (".5", "50%"), ("45p", "£0.45"), ("3.", "3")]
        {
            assert_eq!(typed.parse::<Num>(), plain.parse::<Num>());
        }
    }

    #[test]
    fn json_numbers_are_read_by_value() {
        let read = |json| serde_json::from_str::<Num>(json).map(|number| number.to_string());
        assert_eq!(["12.0", "0.1", "1e3"].map(|json| read(json).unwrap()), ["12", "0.1", "1000"]);
        assert!(read("1e30").unwrap_err().to_string().contains("too large"));
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", ".", "abc", "1/0", "1/", "1,5", "1.2.3", "1e3", "--1", "1 2", "1/2/3"] {
            assert!(text.parse::<Num>().unwrap_err().0.contains("not a number"), "{text}");
        }
        let huge = format!("1{}", "0".repeat(30));
        assert!(huge.parse::<Num>().unwrap_err().0.contains("too large"));
    }

    #[test]
    fn a_form_that_cannot_hold_the_value_gives_way() {
        assert_eq!(Num::new(Exact::new(1, 3), Form::Money).to_string(), "1/3");
        assert_eq!(Num::new(Exact::new(1, 3), Form::Fraction(4)).to_string(), "1/3");
    }
}
