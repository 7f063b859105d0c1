//! Reading a saved list that has a limit, so that a huge one is refused as soon as it passes it.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor},
};

use super::{MOST_PUPILS, MOST_PUZZLES};

/// Every refusal from here has these words in it.
pub const AT_MOST: &str = "at most";

pub fn pupils<'a, D: Deserializer<'a>, T: Deserialize<'a>>(from: D) -> Result<Vec<T>, D::Error> {
    from.deserialize_seq(Limited::new("a class has", MOST_PUPILS, "pupils"))
}

pub fn puzzles<'a, D: Deserializer<'a>, T: Deserialize<'a>>(from: D) -> Result<Vec<T>, D::Error> {
    from.deserialize_seq(Limited::new("a pack holds", MOST_PUZZLES, "puzzles"))
}

pub fn class_set<'a, D: Deserializer<'a>, T: Deserialize<'a>>(from: D) -> Result<Vec<T>, D::Error> {
    from.deserialize_seq(Limited::new("a class set holds", MOST_PUPILS * MOST_PUZZLES, "puzzles"))
}

struct Limited<T> {
    holder: &'static str,
    most: usize,
    things: &'static str,
    item: PhantomData<T>,
}

impl<T> Limited<T> {
    fn new(holder: &'static str, most: usize, things: &'static str) -> Self {
        Self { holder, most, things, item: PhantomData }
    }
}

impl<'a, T: Deserialize<'a>> Visitor<'a> for Limited<T> {
    type Value = Vec<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a list of {}", self.things)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let Self { holder, most, things, .. } = self;
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == most {
                return Err(A::Error::custom(format!("{holder} {AT_MOST} {most} {things}")));
            }
            items.push(item);
        }
        Ok(items)
    }
}
