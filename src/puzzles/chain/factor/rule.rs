//! What makes a link, and the words for why one holds or fails.

use num_integer::Integer;
use serde::{Deserialize, Serialize};

use crate::{
    curriculum::Skill,
    engine::{Mode, modes},
    models::Idea,
    num::{
        Calculation, Op,
        properties::{is_prime, least_factor},
    },
    reason::Answer,
    text::{Text, and, joined, text},
};

modes! {
    /// Each mode is a rule, and JSON names it by the same id.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Rule {
        Divides => Mode::new("divides", "Factors and multiples")
            .years(4..=6, 5)
            .topics(&["4C6a", "4C6c", "5C5a"]),
        CommonFactor => Mode::new("common-factor", "Common factors")
            .years(5..=6, 6)
            .topics(&["5C5a", "6C5"]),
        PrimeSum => Mode::new("prime-sum", "Prime sums").years(5..=6, 5).topics(&["5C5c", "6C5"]),
        FactFamily => Mode::new("fact-family", "Fact families")
            .years(3..=6, 4)
            .topics(&["3C6", "4C6a", "4C6c", "5C5a"])
            .skills(&[Skill::Tables]),
    }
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
            Self::Divides | Self::CommonFactor | Self::PrimeSum => self.holds(&[a, b]),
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
                "Lay every card. \
                 In each triangle, two of the numbers must multiply to make the third."
            }
        }
    }

    /// What a partner of this number does: "Which card ...?"
    pub fn wanted(self, number: &Text) -> Text {
        match self {
            Self::Divides => text!("is a factor or a multiple of {number}", number),
            Self::CommonFactor => text!("shares a factor above 1 with {number}", number),
            Self::PrimeSum => text!("makes a prime when added to {number}", number),
            Self::FactFamily => text!("is in a fact family with {number}", number),
        }
    }

    /// What a pupil says by laying this link.
    pub fn answer(self, link: &[i64]) -> Option<Answer> {
        let (small, large) = least_and_most(link);
        let question = match self {
            Self::Divides => format!("Is {small} a factor of {large}?"),
            Self::CommonFactor => format!("Do {small} and {large} share a factor above 1?"),
            Self::PrimeSum => format!("Is {small} + {large} prime?"),
            Self::FactFamily => {
                return Answer::to_calculation(Op::Multiply, [small, middle(link)], large);
            }
        };
        Some(Answer::yes_or_no(question, true, self.holds(link)))
    }

    /// Why a link holds or fails, short enough to stand beside it.
    pub fn caption(self, link: &[i64]) -> Text {
        let (small, large) = least_and_most(link);
        match (self, self.holds(link)) {
            (Self::Divides | Self::PrimeSum | Self::FactFamily, true) => self.fact(link),
            (Self::CommonFactor, true) => text!("share {factor}", factor = small.gcd(&large)),
            (Self::Divides, false) => text!(
                "{large} ÷ {small} = {times} r {over}",
                large,
                small,
                times = large / small,
                over = large % small
            ),
            (Self::CommonFactor, false) => Text::of("share only 1"),
            (Self::PrimeSum, false) => factorised(small + large, "="),
            (Self::FactFamily, false) => {
                text!("{small} × {middle} is not {large}", small, middle = middle(link), large)
            }
        }
    }

    /// What shows a link to hold.
    pub fn fact(self, link: &[i64]) -> Text {
        let calculations = self.calculations(link);
        match self {
            // A card comes first, since the question is what it is made of.
            Self::Divides | Self::CommonFactor => and(calculations.iter().map(|product| {
                text!(
                    "{card} = {factors}",
                    card = product.result,
                    factors = joined(&product.operands, " × ")
                )
            })),
            Self::PrimeSum | Self::FactFamily => and(calculations),
        }
    }

    /// The arithmetic of a link that holds.
    pub fn calculations(self, link: &[i64]) -> Vec<Calculation> {
        let (small, large) = least_and_most(link);
        let making =
            |card: i64, factor: i64| Calculation::new(factor, Op::Multiply, card / factor, card);
        match self {
            Self::Divides | Self::FactFamily => vec![making(large, small)],
            Self::CommonFactor => {
                link.iter().map(|&card| making(card, small.gcd(&large))).collect()
            }
            Self::PrimeSum => {
                vec![Calculation::chain(Op::Add, link.iter().copied(), small + large)]
            }
        }
    }

    /// The divisibility tests of a link that holds, if its rule is about them.
    pub fn ideas(self, link: &[i64]) -> Vec<Idea> {
        if !matches!(self, Self::Divides | Self::CommonFactor) {
            return Vec::new();
        }
        let (small, large) = least_and_most(link);
        let by = small.gcd(&large);
        link.iter()
            .filter(|&&card| card != by)
            .map(|&number| Idea::Divides { number, by })
            .collect()
    }

    pub fn complaint(self, link: &[i64]) -> Text {
        let (small, large) = least_and_most(link);
        match self {
            Self::Divides => text!(
                "{large} ÷ {small} leaves {over} over, so {small} is not a factor of {large}.",
                large,
                small,
                over = large % small
            ),
            Self::CommonFactor => text!("{small} and {large} share no factor but 1.", small, large),
            Self::PrimeSum => text!(
                "{small} + {large} = {sum}, and {factors}, so it is not prime.",
                small,
                large,
                sum = small + large,
                factors = factorised(small + large, "is")
            ),
            Self::FactFamily => text!(
                "{small} × {middle} is {product}, not {large}, \
                 so these three are not a fact family.",
                small,
                middle = middle(link),
                product = small * middle(link),
                large
            ),
        }
    }
}

fn least_and_most(link: &[i64]) -> (i64, i64) {
    link.iter().fold((i64::MAX, 0), |(least, most), &card| (least.min(card), most.max(card)))
}

/// Of three cards.
fn middle(link: &[i64]) -> i64 {
    let (least, most) = least_and_most(link);
    link.iter().sum::<i64>() - least - most
}

fn factorised(number: i64, verb: &str) -> Text {
    let factor = least_factor(number).unwrap_or(1);
    text!("{number} {verb} {factor} × {other}", number, verb, factor, other = number / factor)
}
