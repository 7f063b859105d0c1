//! What makes a link, and the words for why one holds or fails.

use num_integer::Integer;
use serde::{Deserialize, Serialize};

use crate::num::properties::{is_prime, least_factor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Divides,
    CommonFactor,
    PrimeSum,
    FactFamily,
}

impl Rule {
    /// How many cards one link holds. Each link starts on the last card of the one before.
    pub fn span(self) -> usize {
        if self == Self::FactFamily { 3 } else { 2 }
    }

    pub fn holds(self, link: &[i64]) -> bool {
        match (self, link) {
            (Self::Divides, &[a, b]) => a % b == 0 || b % a == 0,
            (Self::CommonFactor, &[a, b]) => a.gcd(&b) > 1,
            (Self::PrimeSum, &[a, b]) => is_prime(a + b),
            (Self::FactFamily, &[a, b, c]) => a * b == c || a * c == b || b * c == a,
            _ => false,
        }
    }

    /// Whether the two are in some link that these cards can make.
    pub fn may_touch(self, a: i64, b: i64, cards: &[i64]) -> bool {
        match self {
            Self::FactFamily => cards.iter().any(|&c| c != a && c != b && self.holds(&[a, b, c])),
            _ => self.holds(&[a, b]),
        }
    }

    pub fn instruction(self) -> &'static str {
        match self {
            Self::Divides => {
                "Lay every card. Each must be a factor or a multiple of the one before it."
            }
            Self::CommonFactor => {
                "Lay every card. Each must share a factor above 1 with the one before it."
            }
            Self::PrimeSum => "Lay every card. Each two neighbours must add up to a prime number.",
            Self::FactFamily => {
                "Lay every card. In each triangle, two of the numbers must multiply to make the third."
            }
        }
    }

    /// What a partner of this number does: "Which card ...?"
    pub fn wanted(self, number: i64) -> String {
        match self {
            Self::Divides => format!("is a factor or a multiple of {number}"),
            Self::CommonFactor => format!("shares a factor with {number}"),
            Self::PrimeSum => format!("adds to {number} to make a prime"),
            Self::FactFamily => format!("is in a fact family with {number}"),
        }
    }

    /// Why a link holds or fails, short enough to stand beside it.
    pub fn caption(self, link: &[i64]) -> String {
        match (self, &sorted(link)[..], self.holds(link)) {
            (Self::Divides, &[small, large], true) => {
                format!("{large} = {small} × {}", large / small)
            }
            (Self::Divides, &[small, large], false) => {
                format!("{large} ÷ {small} = {} r {}", large / small, large % small)
            }
            (Self::CommonFactor, &[a, b], true) => format!("share {}", a.gcd(&b)),
            (Self::CommonFactor, _, false) => "share only 1".into(),
            (Self::PrimeSum, _, true) => {
                format!("{} + {} = {}", link[0], link[1], link[0] + link[1])
            }
            (Self::PrimeSum, _, false) => factorised(link[0] + link[1], "="),
            (_, &[a, b, product], holds) => {
                format!("{a} × {b} {} {product}", if holds { "=" } else { "is not" })
            }
            _ => String::new(),
        }
    }

    /// The calculation that shows a link to hold.
    pub fn sum(self, link: &[i64]) -> String {
        match (self, link) {
            (Self::CommonFactor, &[a, b]) => {
                let factor = a.gcd(&b);
                format!("{a} = {factor} × {} and {b} = {factor} × {}", a / factor, b / factor)
            }
            _ => self.caption(link),
        }
    }

    pub fn complaint(self, link: &[i64]) -> String {
        match (self, &sorted(link)[..]) {
            (Self::Divides, &[small, large]) => {
                format!(
                    "{large} ÷ {small} leaves {} over, so {small} is not a factor of {large}.",
                    large % small
                )
            }
            (Self::CommonFactor, &[a, b]) => format!("{a} and {b} share no factor but 1."),
            (Self::PrimeSum, &[a, b]) => {
                format!(
                    "{a} + {b} = {}, and {}, so it is not prime.",
                    a + b,
                    factorised(a + b, "is")
                )
            }
            (_, &[a, b, c]) => {
                format!("{a} × {b} is {}, not {c}, so these three are not a fact family.", a * b)
            }
            _ => String::new(),
        }
    }
}

fn sorted(link: &[i64]) -> Vec<i64> {
    let mut sorted = link.to_vec();
    sorted.sort_unstable();
    sorted
}

fn factorised(number: i64, verb: &str) -> String {
    let factor = least_factor(number).unwrap_or(1);
    format!("{number} {verb} {factor} × {}", number / factor)
}
