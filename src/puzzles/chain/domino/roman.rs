//! Roman numerals: reading, writing and explaining them, and choosing some for a chain.

use std::fmt;

use super::{
    face::{Because, Face},
    links::{Link, Links},
};
use crate::{
    models::Idea,
    num::{Calculation, Num, Op},
    rng::Rng,
    text::{and, text},
};

const SIGNS: [(&str, i64); 13] = [
    ("M", 1_000),
    ("CM", 900),
    ("D", 500),
    ("CD", 400),
    ("C", 100),
    ("XC", 90),
    ("L", 50),
    ("XL", 40),
    ("X", 10),
    ("IX", 9),
    ("V", 5),
    ("IV", 4),
    ("I", 1),
];

/// From 1 to 3,999.
#[derive(Clone, Copy)]
pub struct Roman(pub i64);

impl Roman {
    /// Only the usual spelling: IV, and not IIII.
    pub fn read(text: &str) -> Option<Self> {
        let mut rest = text;
        let mut number = 0;
        for (sign, value) in SIGNS {
            while let Some(after) = rest.strip_prefix(sign) {
                rest = after;
                number += value;
            }
        }
        ((1..4_000).contains(&number) && Self(number).to_string() == text).then_some(Self(number))
    }

    /// What comes of ignoring the order of its letters: 6 for IV.
    pub fn letters_added(self) -> i64 {
        let worth = |letter: char| Some(Self::read(&letter.to_string())?.0);
        self.to_string().chars().filter_map(worth).sum()
    }

    pub fn idea(self) -> Idea {
        let parts = [1_000, 100, 10, 1].map(|place| self.0 / place % 10 * place);
        Idea::Numeral(
            parts.into_iter().filter(|&part| part > 0).map(|part| Self(part).to_string()).collect(),
        )
    }

    pub fn because(self) -> Because {
        let places = [1_000, 100, 10, 1].map(|place| (self.0 / place % 10, place));
        let parts = match places.into_iter().filter(|&(digit, _)| digit > 0).collect::<Vec<_>>()[..]
        {
            [(digit @ (4 | 9), place)] => {
                let whole = (digit + 1) * place;
                let sum = Calculation::new(whole, Op::Subtract, place, self.0);
                let [less, more] = [place, whole].map(|part| Self(part).to_string());
                return Because::new(
                    text!("{less} before {more} means {sum}", less, more, sum),
                    Some(sum),
                );
            }
            [(digit @ 6..=8, place)] => vec![5 * place, (digit - 5) * place],
            ref places => places.iter().map(|(digit, place)| digit * place).collect(),
        };
        let is = |&part: &i64| text!("{numeral} is {part}", numeral = Self(part).to_string(), part);
        let each = and(parts.iter().map(is));
        if parts.len() == 1 {
            return Because::new(each, None);
        }
        let operands = parts.into_iter().map(Num::whole).collect();
        let sum = Calculation { operands, op: Op::Add, result: self.0.into() };
        Because::new(text!("{each}: {sum}", each, sum), Some(sum))
    }
}

impl fmt::Display for Roman {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = self.0;
        for (sign, value) in SIGNS {
            out.write_str(&sign.repeat((rest / value) as usize))?;
            rest %= value;
        }
        Ok(())
    }
}

/// The numbers of one chain. They share a few digits, so no one part of a numeral is enough.
pub struct Numerals {
    numbers: Vec<i64>,
    largest: i64,
}

impl Numerals {
    pub fn new(year: u8, rng: &mut Rng) -> Self {
        let (digits_in_each_place, largest): (&[usize], _) = match year {
            ..=3 => return Self { numbers: (1..=12).collect(), largest: 12 },
            4 => (&[4, 3], 100),
            _ => (&[2, 3, 2], 1_000),
        };
        let mut numbers = vec![0];
        for &count in digits_in_each_place {
            // Mostly those in which the order of the letters matters.
            let mut digits = rng.shuffled([4, 6, 9]);
            digits.truncate(count - 1);
            digits.extend(rng.pick(&[1, 2, 3, 5, 7, 8]));
            let longer = |number: i64| digits.iter().map(move |digit| 10 * number + digit);
            numbers = numbers.into_iter().flat_map(longer).collect();
        }
        Self { numbers, largest }
    }
}

impl Links for Numerals {
    fn link(&self, _alike: bool, rng: &mut Rng) -> Option<Link> {
        let number = rng.pick(&self.numbers)?;
        Some(Link::of(Face::Roman(Roman(number)), Face::number(number)))
    }

    /// IV taken for VI or IX for XI, and the other way round; then a letter miscounted.
    fn slips(&self, link: &Link, rng: &mut Rng) -> Vec<Face> {
        let Face::Roman(Roman(number)) = link.questions[0] else { return Vec::new() };
        let places = rng.shuffled([1, 10, 100].into_iter().filter(|&place| place <= number));
        let turned = places.iter().filter_map(|place| match number / place % 10 {
            4 | 9 => Some(number + 2 * place),
            6 => Some(number - 2 * place),
            _ => None,
        });
        let miscounted = places.iter().flat_map(|place| [number + place, number - place]);
        let slips = turned.chain(miscounted).filter(|slip| (1..=self.largest).contains(slip));
        slips.map(Face::number).collect()
    }
}
