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
/// A voice takes "A" for the article, and says "ay" as "eye".
const LETTER_A: &str = "eigh";
/// What follows the letter A at the start of a sentence, and never follows the article.
const AFTER_A_LETTER: [&str; 15] = [
    "and", "or", "is", "was", "has", "does", "must", "can", "cannot", "could", "would", "leaves",
    "makes", "needs", "stands",
];
/// A voice would say a numeral's value, which is what the pupil is to find.
const ROMAN_LETTERS: [(char, &str); 7] = [
    ('I', "eye"),
    ('V', "vee"),
    ('X', "ex"),
    ('L', "ell"),
    ('C', "see"),
    ('D', "dee"),
    ('M', "em"),
];
const OPERATORS: [char; 7] = ['+', '−', '×', '÷', '=', '<', '>'];
const OPENING: [char; 2] = ['(', '“'];
const CLOSING: [char; 8] = ['.', ',', '?', '!', ':', ';', ')', '”'];

impl Text {
    pub fn spoken(&self) -> String {
        let mut written = String::new();
        for (place, run) in self.runs().iter().enumerate() {
            let is_last = place + 1 == self.runs().len();
            match &run.content {
                // Any other colon ends a phrase, and has a space or nothing after it.
                Content::Words(words) if words == ":" && !is_last => written.push_str(" : "),
                Content::Words(words) => written.push_str(words),
                Content::Number(number) => written.push_str(&say_number(*number)),
            }
        }
        let words = Vec::from_iter(written.split_whitespace().map(Word::of));
        // 8:12 alone is a time, but beside 2:3 it is a ratio too.
        let has_ratios = words.iter().filter_map(Word::sides).any(|[_, right]| right.len() != 2);
        let say_word = |(place, word): (usize, &Word)| {
            let said = match word.sides() {
                Some([left, right]) if has_ratios => format!("{left} to {right}"),
                _ if is_letter_a(&words, place) => LETTER_A.to_owned(),
                _ => say_bare(word.bare),
            };
            format!("{}{said}{}", word.opening, word.closing)
        };
        crate::phrase::joined(words.iter().enumerate().map(say_word), " ")
    }
}

/// What stands between two spaces, parted from its punctuation.
struct Word<'a> {
    opening: &'a str,
    bare: &'a str,
    closing: &'a str,
}

impl<'a> Word<'a> {
    /// A mark that stands alone is a sign. One that ends a word is punctuation.
    fn of(written: &'a str) -> Self {
        let opened = written.trim_start_matches(OPENING);
        let first = opened.chars().next().map_or(0, char::len_utf8);
        let length = opened.trim_end_matches(CLOSING).len().max(first);
        let (bare, closing) = opened.split_at(length);
        Self { opening: &written[..written.len() - opened.len()], bare, closing }
    }

    /// The digits on each side of a colon.
    fn sides(&self) -> Option<[&'a str; 2]> {
        let sides: [&str; 2] = self.bare.split_once(':')?.into();
        sides.iter().all(|side| side.parse::<u64>().is_ok()).then_some(sides)
    }
}

fn is_letter_a(words: &[Word], place: usize) -> bool {
    let word = &words[place];
    let starts_a_sentence =
        words[..place].last().is_none_or(|before| before.closing.contains(['.', '?', '!']));
    let may_follow_the_article =
        |next: &Word| !AFTER_A_LETTER.contains(&next.bare) && !next.bare.starts_with(OPERATORS);
    let is_article = starts_a_sentence
        && word.closing.is_empty()
        && words.get(place + 1).is_some_and(may_follow_the_article);
    word.bare == "A" && !is_article
}

fn say_bare(bare: &str) -> String {
    if let Some(said) = say_sign(bare) {
        return said.to_owned();
    }
    let name = |letter| Some(ROMAN_LETTERS.iter().find(|&&(roman, _)| roman == letter)?.1);
    match bare.chars().map(name).collect::<Option<Vec<_>>>() {
        Some(names) if names.len() > 1 => names.join(" "),
        _ => bare.replace('²', " squared").replace('³', " cubed").replace('°', " degrees"),
    }
}

fn say_sign(bare: &str) -> Option<&'static str> {
    SIGNS.iter().find(|&&(sign, _)| sign == bare).map(|&(_, said)| said)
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

    #[test]
    fn a_ratio_is_said_with_to_and_a_time_is_left_alone() {
        assert_eq!(text!("Take {left}:{right}.", left = 8, right = 12).spoken(), "Take 8 to 12.");
        assert_eq!(text!("It turns 2:3 into 8:12.").spoken(), "It turns 2 to 3 into 8 to 12.");
        assert_eq!(text!("It is 8:12, not 14:05.").spoken(), "It is 8:12, not 14:05.");
    }

    #[test]
    fn the_letter_a_is_told_from_the_article() {
        assert_eq!(
            text!("A and B are odd. A number is in row A. A + B is even. What is A? A 3 fits.")
                .spoken(),
            "eigh and B are odd. A number is in row eigh. eigh plus B is even. What is eigh? A 3 fits."
        );
    }

    #[test]
    fn a_roman_numeral_is_spelt() {
        assert_eq!(
            text!("What is XIV? Can I match “MCD”: V or LX?").spoken(),
            "What is ex eye vee? Can I match “em see dee”: V or ell ex?"
        );
    }
}
