//! Finding objectives by what teachers call them.

use super::{OBJECTIVES, Objective};
use crate::curriculum::YEARS;

/// Far more than anybody types.
const MOST_WORDS: usize = 24;
/// A word of so many letters may have one of them wrong.
const LEAST_MISSPELT: usize = 8;
const IGNORED: &str =
    "a an the of and or to in on for with by from up at as using use lesson y yr year";

/// Each line is words that mean the same, and the first stands for them all.
const SAME: [&str; 17] = [
    "add adding addition plus +",
    "subtract subtracting subtraction minus takeaway -",
    "multiply multiplying multiplication x",
    "divide dividing division ÷",
    "exchange exchanging regroup regrouping renaming",
    "borrow borrowing",
    "carry carrying",
    "count counting",
    "round rounding",
    "compare comparing",
    "order ordering",
    "convert converting conversion",
    "simplify simplifying",
    "double doubling",
    "half halve halves halving",
    "percent percentage %",
    "partition partitioning",
];
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";

/// The best first. Of two that match as well, the one nearer to the year comes first.
pub fn search(text: &str, near_year: Option<u8>) -> Vec<&'static Objective> {
    let mut wanted = words(text);
    wanted.truncate(MOST_WORDS);
    let year = take_year(&mut wanted);
    if text.trim().is_empty() {
        return OBJECTIVES.iter().collect();
    }
    let found = search_in(year, &wanted, near_year);
    match year {
        // It is taught in another year.
        Some(_) if found.is_empty() => search_in(None, &wanted, year),
        _ => found,
    }
}

fn search_in(
    year: Option<u8>,
    wanted: &[String],
    near_year: Option<u8>,
) -> Vec<&'static Objective> {
    let of_year =
        OBJECTIVES.iter().filter(|objective| year.is_none_or(|year| objective.year == year));
    let telling =
        Vec::from_iter(wanted.iter().filter(|word| !IGNORED.split(' ').any(|idle| idle == *word)));
    if telling.is_empty() {
        return of_year.filter(|_| year.is_some()).collect();
    }
    let mut found = Vec::from_iter(
        of_year.map(|objective| (Match::of(objective, wanted, &telling), objective)),
    );
    // Where nothing has every word, the most that anything has will do, if that is half of them.
    let most = found.iter().map(|(found, _)| found.words).max().unwrap_or(0);
    found.retain(|(found, _)| found.words == most && 2 * most >= telling.len());
    found.sort_by_key(|(found, objective)| {
        (-found.score, near_year.map(|year| year.abs_diff(objective.year)))
    });
    found.into_iter().map(|(_, objective)| objective).collect()
}

struct Match {
    words: usize,
    score: i32,
}

impl Match {
    fn of(objective: &Objective, phrase: &[String], telling: &[&String]) -> Self {
        let title = words(objective.title);
        let names = Vec::from_iter(objective.words.split(',').chain([objective.id]).map(words));
        let strand = words(objective.strand.name());
        let worth = |word: &String| {
            let is_begun = |other: &String| {
                word.len() >= 3 && word.parse::<u32>().is_err() && other.starts_with(word.as_str())
                    || word.len() >= LEAST_MISSPELT && strsim::osa_distance(word, other) == 1
            };
            let mut known = title.iter().chain(names.iter().flatten());
            if known.clone().any(|other| other == word) {
                4
            } else if known.any(is_begun) {
                2
            } else {
                i32::from(strand.iter().any(|other| other == word || is_begun(other)))
            }
        };
        let has_phrase = |words: &Vec<String>| words.windows(phrase.len()).any(|run| run == phrase);
        let bonus = if title == phrase || names.iter().any(|name| name == phrase) {
            6
        } else {
            3 * i32::from(has_phrase(&title) || names.iter().any(has_phrase))
        };
        let worths = telling.iter().map(|word| worth(word));
        Self {
            words: worths.clone().filter(|&worth| worth > 0).count(),
            score: worths.sum::<i32>() + bonus,
        }
    }
}

/// "year 3" or "y3", which is taken out.
fn take_year(words: &mut Vec<String>) -> Option<u8> {
    let year = |pair: &[String]| {
        pair[1]
            .parse()
            .ok()
            .filter(|year| ["y", "yr", "year"].contains(&&*pair[0]) && YEARS.contains(year))
    };
    let (place, year) =
        words.windows(2).enumerate().find_map(|(place, pair)| Some((place, year(pair)?)))?;
    words.drain(place..place + 2);
    Some(year)
}

/// In lower case, singular, and in the word that stands for its meaning. "8x" is "8" and "multiply".
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let letters =
        Vec::from_iter(text.to_lowercase().chars().filter(|letter| !"'’".contains(*letter)));
    for (place, &letter) in letters.iter().enumerate() {
        let before = place.checked_sub(1).map_or(' ', |before| letters[before]);
        let after = letters.get(place + 1).copied().unwrap_or(' ');
        match letter {
            ',' if before.is_ascii_digit() && after.is_ascii_digit() => {}
            '×' | '*' => spaced.push_str(" x "),
            '−' => spaced.push_str(" - "),
            '-' if before == ' ' => spaced.push_str(" - "),
            '+' | '÷' | '%' | '<' | '>' => spaced.extend([' ', letter, ' ']),
            _ if !letter.is_alphanumeric() => spaced.push(' '),
            _ if before.is_alphanumeric() && before.is_ascii_digit() != letter.is_ascii_digit() => {
                spaced.extend([' ', letter])
            }
            _ => spaced.push(letter),
        }
    }
    // The s of "8s" has come loose.
    with_digits_joined(spaced.split_whitespace().filter(|word| *word != "s").map(standard))
}

/// "3-digit" is one word, and the "two" of "two 3-digit numbers" says nothing.
fn with_digits_joined(words: impl Iterator<Item = String>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match joined.pop_if(|last| word == "digit" && last.parse::<u8>().is_ok()) {
            Some(count) => {
                joined.pop_if(|last| last == "2");
                joined.push(format!("{count}-digit"));
            }
            None => joined.push(word),
        }
    }
    joined
}

fn standard(word: &str) -> String {
    let singular = word
        .strip_suffix('s')
        .filter(|stem| stem.len() > 2 && !stem.ends_with(['s', 'u']))
        .unwrap_or(word);
    // "Ones" and "tens" are places, and not numbers.
    if let Some(number) =
        NUMBERS.split(' ').position(|name| name == word || name == singular && name.len() > 3)
    {
        return number.to_string();
    }
    let is_meant = |other: &str| {
        other == word
            || other == singular
            || word.len() >= LEAST_MISSPELT && strsim::osa_distance(word, other) == 1
    };
    let same = SAME.iter().find(|line| line.split(' ').any(is_meant));
    same.and_then(|line| line.split(' ').next()).unwrap_or(singular).to_owned()
}
