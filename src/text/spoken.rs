//! Text as it is said, so that a voice reads signs, fractions and money as a teacher would.

use super::{Content, Text};
use crate::num::{Form, Num};

const SIGNS: [(&str, &str); 24] = [
    ("+", "plus"),
    ("−", "minus"),
    ("×", "times"),
    ("÷", "divided by"),
    ("=", "equals"),
    ("<", "is less than"),
    (">", "is greater than"),
    (":", "to"),
    ("?", "what"),
    ("mm", "millimetres"),
    ("cm", "centimetres"),
    ("m", "metres"),
    ("km", "kilometres"),
    ("g", "grams"),
    ("kg", "kilograms"),
    ("ml", "millilitres"),
    ("l", "litres"),
    ("s", "seconds"),
    ("min", "minutes"),
    ("h", "hours"),
    ("1p", "one penny"),
    ("10p", "ten pence"),
    ("£1", "one pound"),
    ("£10", "ten pound"),
];
const PARTS: [&str; 19] = [
    "half",
    "third",
    "quarter",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
    "fourteenth",
    "fifteenth",
    "sixteenth",
    "seventeenth",
    "eighteenth",
    "nineteenth",
    "twentieth",
];

impl Text {
    pub fn spoken(&self) -> String {
        let mut written = String::new();
        for run in self.runs() {
            match &run.content {
                Content::Words(words) => written.push_str(words),
                Content::Number(number) => written.push_str(&say_number(*number)),
            }
        }
        // A mark that stands alone is a sign. One that ends a word is punctuation.
        let say_word = |word: &str| {
            let bare =
                if word.len() > 1 { word.trim_end_matches(['.', ',', '?', '!']) } else { word };
            match SIGNS.iter().find(|(sign, _)| *sign == bare) {
                Some((_, said)) => format!("{said}{}", &word[bare.len()..]),
                None => {
                    word.replace('²', " squared").replace('³', " cubed").replace('°', " degrees")
                }
            }
        };
        crate::phrase::joined(written.split_whitespace().map(say_word), " ")
    }
}

fn say_number(number: Num) -> String {
    if *number.value.numer() < 0 {
        return format!("negative {}", say_number(Num::new(-number.value, number.form)));
    }
    if let Some(stacked) = number.stacked() {
        let fraction = say_fraction(stacked.top, stacked.bottom);
        return if stacked.wholes > 0 {
            format!("{} and {fraction}", stacked.wholes)
        } else {
            fraction
        };
    }
    let pence = number.value * 100;
    if number.form != Form::Money || !pence.is_integer() {
        return number.to_string().replace('%', " per cent");
    }
    match (pence.to_integer() / 100, pence.to_integer() % 100) {
        (0, 1) => "1 penny".into(),
        (0, pence) => format!("{pence} pence"),
        (pounds, 0) => crate::phrase::counted(pounds as usize, "pound"),
        (pounds, pence) => {
            format!("{} and {pence} pence", crate::phrase::counted(pounds as usize, "pound"))
        }
    }
}

fn say_fraction(top: u64, bottom: u64) -> String {
    let part = match bottom {
        2 if top != 1 => return format!("{top} halves"),
        2..=20 => PARTS[bottom as usize - 2],
        100 => "hundredth",
        1000 => "thousandth",
        _ => return format!("{top} over {bottom}"),
    };
    crate::phrase::counted(top as usize, part)
}

#[cfg(test)]
mod tests {
    use crate::{num::Num, text::text};

    #[test]
    fn signs_fractions_and_money_are_said_in_words() {
        let [mixed, half, pounds, pence] =
            ["1 3/4", "3/2", "£1.20", "£0.45"].map(|text| text.parse::<Num>().unwrap());
        assert_eq!(
            text!(
                "What is {mixed} − {half}? ? × {low} = {pounds} ÷ {pence}.",
                mixed,
                half,
                pounds,
                pence,
                low = -3
            )
            .spoken(),
            "What is 1 and 3 quarters minus 3 halves? what times negative 3 equals 1 pound and 20 pence divided by 45 pence."
        );
        assert_eq!(text!("Tens: {long} cm.", long = 1376).spoken(), "Tens: 1376 centimetres.");
    }
}
