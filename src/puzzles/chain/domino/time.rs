//! A time of day in each way that it is shown: reading, writing and explaining it.

use std::fmt;

use super::face::{Because, Face};
use crate::{
    models::Idea,
    num::{Calculation, Op},
    phrase,
    text::{Text, text},
};

pub const HOUR: i64 = 60;
pub const NOON: i64 = 12 * HOUR;
pub const DAY: i64 = 24 * HOUR;

/// Each holds minutes after midnight.
#[derive(Clone, Copy)]
pub enum Time {
    /// A clock face, to five minutes.
    Clock(i64),
    /// "quarter to 4"
    Words(i64),
    /// "3:45"
    Digital(i64),
    /// "3:45 pm"
    AmPm(i64),
    /// "03:45"
    TwentyFour(i64),
    /// "14:40 + 35 min"
    Later(i64, i64),
}

impl Time {
    /// Only as it would be written.
    pub fn read(text: &str) -> Option<Self> {
        let is_written = |time: &Self| time.to_string() == text;
        let Some((hours, rest)) = text.trim_start_matches("clock ").split_once(':') else {
            let is_in_words = ["clock", " past ", " to "].iter().any(|word| text.contains(word));
            return (0..NOON).filter(|_| is_in_words).map(Self::Words).find(is_written);
        };
        let number = |digits: &str| digits.parse::<u16>().ok().map(i64::from);
        let time = (number(hours)? * HOUR + number(rest.get(..2)?)?) % DAY;
        let later = rest.split(' ').nth(2).and_then(number).map(|by| Self::Later(time, by));
        let clock = (time % 5 == 0).then_some(Self::Clock(time));
        let [am, pm] = [0, NOON].map(|half| Self::AmPm(time % NOON + half));
        let ways = [Self::TwentyFour(time), Self::Digital(time), am, pm];
        ways.into_iter().chain(clock).chain(later).find(is_written)
    }

    pub fn minutes(self) -> i64 {
        match self {
            Self::Clock(time)
            | Self::Words(time)
            | Self::Digital(time)
            | Self::AmPm(time)
            | Self::TwentyFour(time) => time,
            Self::Later(time, by) => (time + by) % DAY,
        }
    }

    pub fn matches(self, other: Self) -> bool {
        let comes_twice = |time| matches!(time, Self::Clock(_) | Self::Words(_) | Self::Digital(_));
        let period = if comes_twice(self) || comes_twice(other) { NOON } else { DAY };
        (self.minutes() - other.minutes()) % period == 0
    }

    /// "long hand on 6, short hand after 3"
    pub fn hands(time: i64) -> Text {
        let (place, hour) = match time % HOUR {
            0 => ("on", hour(time)),
            ..=30 => ("after", hour(time)),
            _ => ("before", hour(time + HOUR)),
        };
        text!("long hand on {long}, short hand {place} {hour}", long = long_hand(time), place, hour)
    }

    pub fn because(self, other: Self) -> Because {
        let [this, same] = [self, other].map(|time| Text::of(Face::Time(time)));
        let (words, calculation) = match (self, other) {
            (Self::Clock(time), Self::Words(_)) => (Self::hands(time), None),
            (Self::Clock(time), _) if time % HOUR > 0 => {
                let long = long_hand(time);
                let minutes = time % HOUR;
                let hour = hour(time);
                (
                    text!(
                        "the long hand on {long} shows {minutes} minutes, and the short hand is after {hour}",
                        long,
                        minutes,
                        hour
                    ),
                    Some(Calculation::new(long, Op::Multiply, 5_i64, minutes)),
                )
            }
            (Self::Clock(time), _) => (Self::hands(time), None),
            (Self::Words(time), Self::Digital(_)) if time % HOUR > 30 => {
                let past = time % HOUR;
                let sum = Calculation::new(HOUR, Op::Subtract, HOUR - past, past);
                (
                    text!(
                        "{sum}, so {this} is {past} minutes past {hour}",
                        sum,
                        this,
                        past,
                        hour = hour(time)
                    ),
                    Some(sum),
                )
            }
            (Self::AmPm(time), Self::TwentyFour(_)) => {
                let (rule, sum) = match time / HOUR {
                    0 => ("the hour after midnight is 00", None),
                    ..=12 => ("until 1 pm the hour stays the same", None),
                    late => (
                        "in the afternoon and evening, add 12 to the hour",
                        Some(Calculation::new(late - 12, Op::Add, 12_i64, late)),
                    ),
                };
                (text!("{rule}: {this} is {same}", rule, this, same), sum)
            }
            (Self::Later(time, by), _) if by > HOUR - time % HOUR => {
                let first = HOUR - time % HOUR;
                let [from, hour] =
                    [time, (time + first) % DAY].map(|time| Self::TwentyFour(time).to_string());
                (
                    text!(
                        "from {from} it is {first} minutes to {hour}, and {rest} more make {same}",
                        from,
                        first,
                        hour,
                        rest = by - first,
                        same
                    ),
                    Some(Calculation::new(by, Op::Subtract, first, by - first)),
                )
            }
            _ => (text!("{this} is the same time as {same}", this, same), None),
        };
        Because::new(words.capitalised(), calculation).showing(self.idea(other))
    }

    /// How this is turned into the other.
    fn idea(self, other: Self) -> Option<Idea> {
        match (self, other) {
            (Self::Clock(time), _) => {
                let is_in_words = matches!(other, Self::Words(_));
                let reading = if is_in_words { other } else { Self::Digital(time) }.to_string();
                Some(Idea::Clock { time: time % NOON, reading, is_in_words })
            }
            (Self::AmPm(time), Self::TwentyFour(_)) => {
                Some(Idea::Afternoon(time)).filter(|_| time >= NOON + HOUR)
            }
            (Self::Later(time, by), _) => Some(Idea::Later { time, by }),
            _ => None,
        }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Clock(time) => write!(out, "clock {}", Self::Digital(time)),
            Self::Words(time) => match time % HOUR {
                0 => write!(out, "{} o'clock", hour(time)),
                15 => write!(out, "quarter past {}", hour(time)),
                30 => write!(out, "half past {}", hour(time)),
                45 => write!(out, "quarter to {}", hour(time + HOUR)),
                past @ ..30 => write!(out, "{} past {}", minutes(past), hour(time)),
                past => write!(out, "{} to {}", minutes(HOUR - past), hour(time + HOUR)),
            },
            Self::Digital(time) => write!(out, "{}:{:02}", hour(time), time % HOUR),
            Self::AmPm(time) => {
                write!(out, "{} {}", Self::Digital(time), if time < NOON { "am" } else { "pm" })
            }
            Self::TwentyFour(time) => write!(out, "{:02}:{:02}", time / HOUR, time % HOUR),
            Self::Later(time, by) => write!(out, "{} + {by} min", Self::TwentyFour(time)),
        }
    }
}

/// The hour that has begun, from 1 to 12.
fn hour(time: i64) -> i64 {
    (time / HOUR + 11) % 12 + 1
}

/// The numeral that the long hand points to.
fn long_hand(time: i64) -> i64 {
    (time % HOUR / 5 + 11) % 12 + 1
}

/// Only a multiple of five goes without its noun.
fn minutes(count: i64) -> String {
    if count % 5 == 0 { count.to_string() } else { phrase::counted(count as usize, "minute") }
}
