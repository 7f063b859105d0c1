//! The names that clues call things by: landmarks, bars, times.

use crate::refusal::{Result, refusal, require};

pub const LONGEST: usize = 60;

/// Refuses a name that is blank, too long or used twice. `noun` is what it names.
pub fn check(names: &[String], noun: &str) -> Result<()> {
    for (place, name) in names.iter().enumerate() {
        let fits = !name.trim().is_empty() && name.chars().count() <= LONGEST;
        require!(fits, "{noun} {} needs a name of 1 to {LONGEST} characters", place + 1);
        require!(!names[..place].contains(name), "more than one {noun} is called “{name}”");
    }
    Ok(())
}

pub fn find(names: &[String], name: &str, noun: &str) -> Result<usize> {
    names
        .iter()
        .position(|other| other == name)
        .ok_or_else(|| refusal!("no {noun} is called “{name}”"))
}

pub fn all_differ<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(place, item)| !items[..place].contains(item))
}
