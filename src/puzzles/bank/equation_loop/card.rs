//! What a circle holds, and what each card does to it.

use num_integer::Integer;

use crate::{
    num::{Exact, Form, LARGEST, Num, Op},
    puzzles::bank::calculate,
    refusal::{Result, refusal, require},
    text::{self, Piece, Text, text},
};

const LARGEST_ON_A_CARD: i64 = 1_000_000;
pub const SIDES: [&str; 2] = ["left", "right"];

/// Except in `Any`, every part is a whole number from 1 to [`LARGEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Number(i64),
    Ratio([i64; 2]),
    /// It may be negative or a decimal.
    Any(Num),
}

impl Amount {
    pub fn of(numbers: &[Num]) -> Option<Self> {
        let part = |number: Num| number.as_whole().and_then(allowed);
        match *numbers {
            [number] => part(number).map(Self::Number),
            [left, right] => Some(Self::Ratio([part(left)?, part(right)?])),
            _ => None,
        }
    }

    /// `None` unless it is short enough to be written as a decimal.
    pub fn any(value: Exact) -> Option<Self> {
        let is_short =
            (-LARGEST..=LARGEST).contains(value.numer()) && 1_000_000_000 % value.denom() == 0;
        is_short.then(|| Self::Any(Num::new(value, Form::WHOLE)))
    }

    /// Its positive whole numbers, of which `Any` has none.
    pub fn parts(&self) -> &[i64] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Ratio(parts) => parts,
            Self::Any(_) => &[],
        }
    }

    pub fn numbers(self) -> Vec<Num> {
        match self {
            Self::Any(number) => vec![number],
            _ => self.parts().iter().copied().map(Num::whole).collect(),
        }
    }
}

/// "12" or "2:3"
impl Piece for Amount {
    fn add_to(&self, text: &mut Text) {
        text.push(text::joined(self.numbers(), ":"));
    }
}

/// A `usize` is a side of a ratio: 0 for the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// Done to a number, or to both sides of a ratio.
    All(Op, Num),
    /// Done to one side, which changes the ratio.
    Side(usize, Op, Num),
    Simplify,
    /// This much, shared in the ratio.
    Share(i64),
    /// The equal ratio with this on one side.
    ScaleTo(usize, i64),
}

impl Card {
    pub fn read(text: &str, is_ratio: bool) -> Result<Self> {
        require!(text.len() <= 40, "a card is at most 40 characters long");
        let text = text.trim();
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let whole =
            || rest.trim().parse().ok().filter(|whole| (1..=LARGEST_ON_A_CARD).contains(whole));
        let card = match (word, SIDES.iter().position(|&side| side == word)) {
            ("simplify", _) if is_ratio && rest.is_empty() => Some(Self::Simplify),
            ("share", _) if is_ratio => whole().map(Self::Share),
            (_, Some(side)) if is_ratio => match operation(rest.trim()) {
                Some((op, by)) => Some(Self::Side(side, op, by)),
                None => whole().map(|whole| Self::ScaleTo(side, whole)),
            },
            _ => operation(text).map(|(op, by)| Self::All(op, by)),
        };
        let others =
            if is_ratio { "\"simplify\", \"share 20\", \"left 12\", \"right +3\", " } else { "" };
        card.ok_or_else(|| {
            refusal!(
                "“{text}” is not a card; write it like {others}\"*4\" or \"-3\", with a number up \
                 to {LARGEST_ON_A_CARD}, and never divide by 0"
            )
        })
    }

    pub fn json(self) -> String {
        let typed = |op| match op {
            Op::Add => '+',
            Op::Subtract => '-',
            Op::Multiply => '*',
            Op::Divide => '/',
        };
        match self {
            Self::All(op, by) => format!("{}{by}", typed(op)),
            Self::Side(side, op, by) => format!("{} {}{by}", SIDES[side], typed(op)),
            Self::Simplify => "simplify".into(),
            Self::Share(total) => format!("share {total}"),
            Self::ScaleTo(side, part) => format!("{} {part}", SIDES[side]),
        }
    }

    /// `None` unless it comes out as the same sort of amount.
    pub fn apply(self, amount: Amount) -> Option<Amount> {
        let change = |part: i64, op, by: Num| {
            calculate(part.into(), op, by.value)
                .filter(|made| made.is_integer())
                .and_then(|made| allowed(*made.numer()))
        };
        let mut parts = match (self, amount) {
            (Self::All(op, by), Amount::Number(number)) => {
                return change(number, op, by).map(Amount::Number);
            }
            (Self::All(op, by), Amount::Any(number)) => {
                return Amount::any(calculate(number.value, op, by.value)?);
            }
            (_, Amount::Number(_) | Amount::Any(_)) => return None,
            (_, Amount::Ratio(parts)) => parts,
        };
        let scaled = |to: i64, from: i64| {
            let part =
                |part: i64| (part * to % from == 0).then(|| part * to / from).and_then(allowed);
            Some([part(parts[0])?, part(parts[1])?])
        };
        Some(Amount::Ratio(match self {
            Self::All(op, by) => [change(parts[0], op, by)?, change(parts[1], op, by)?],
            Self::Simplify => scaled(1, parts[0].gcd(&parts[1]))?,
            Self::Share(total) => scaled(total, parts[0] + parts[1])?,
            Self::ScaleTo(side, part) => scaled(part, parts[side])?,
            Self::Side(side, op, by) => {
                parts[side] = change(parts[side], op, by)?;
                parts
            }
        }))
    }

    /// `None` for a card that forgets the size of what it was given.
    pub fn inverse(self) -> Option<Self> {
        match self {
            Self::All(op, by) => Some(Self::All(op.inverse(), by)),
            Self::Side(side, op, by) => Some(Self::Side(side, op.inverse(), by)),
            _ => None,
        }
    }

    /// A ratio card's small heading, and the large line under it.
    pub fn lines(self) -> (&'static str, Text) {
        match self {
            Self::All(op, by) => ("both", text!("{op} {by}", op, by)),
            Self::Side(side, op, by) => (SIDES[side], text!("{op} {by}", op, by)),
            Self::Simplify => ("simplest", Text::of("form")),
            Self::Share(total) => ("share", Text::of(total)),
            Self::ScaleTo(0, part) => ("scale to", text!("{part}:?", part)),
            Self::ScaleTo(_, part) => ("scale to", text!("?:{part}", part)),
        }
    }
}

fn allowed(part: i64) -> Option<i64> {
    (1..=LARGEST).contains(&part).then_some(part)
}

fn operation(text: &str) -> Option<(Op, Num)> {
    let mut characters = text.chars();
    let op = match characters.next()? {
        '+' => Op::Add,
        '-' | '−' => Op::Subtract,
        '*' | '×' | 'x' => Op::Multiply,
        '/' | '÷' => Op::Divide,
        _ => return None,
    };
    let by: Num = characters.as_str().parse().ok()?;
    let (top, bottom) = by.value.into_raw();
    let least = if op == Op::Divide { 1 } else { 0 };
    let is_allowed = (least..=LARGEST_ON_A_CARD).contains(&top) && bottom <= LARGEST_ON_A_CARD;
    is_allowed.then_some((op, by))
}
