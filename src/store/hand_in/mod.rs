//! A hand-in: a pupil's moves as a link, and finding such links in whatever a teacher brings.

mod packed;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::{Go, Id, Player, Who, names::Table};
use crate::{
    objectives::Objective,
    pack::Ticket,
    play::Session,
    refusal::{Result, refusal, require},
};

const START: &str = "#in=";
const MOST_AT_ONCE: usize = 1000;
/// More of a line is no name.
const LONGEST_NAME: usize = 100;

/// One child's go at a link's puzzles, judged here from their moves.
#[derive(Clone)]
pub struct HandIn {
    /// The same in a later hand-in of the same go.
    pub id: Id,
    pub ticket: Option<Ticket>,
    pub puzzles: usize,
    /// One for each puzzle that was begun. They are nobody's yet.
    pub goes: Vec<Go>,
}

/// A link that has not been read.
pub struct FoundLink {
    /// "Row 4", where it was one of several.
    pub place: String,
    /// What stood beside it, the likeliest to be a name first.
    pub beside: Arc<[String]>,
    /// `None` where something else was sent in its place.
    packed: Option<String>,
}

/// The link for these goes, which have kept their deeds.
pub fn link(site: &str, sessions: &[Session], ticket: Option<Ticket>) -> String {
    format!("{site}{START}{}", packed::pack(sessions, ticket))
}

pub fn is_in(text: &str) -> bool {
    unwrapped(text).contains(START)
}

pub fn in_text(text: &str) -> Result<Vec<FoundLink>> {
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let found = (1..).zip(lines).flat_map(|(number, line)| {
        let cells = Vec::from_iter(line.split('\t').map(String::from));
        in_row(format!("Line {number}"), &cells, None)
    });
    limited(found)
}

/// The file that a form collected them in.
pub fn in_table(table: &Table) -> Result<Vec<FoundLink>> {
    let is_naming = |heading: &String| heading.to_lowercase().contains("name");
    let above = table.cells().take_while(|(_, cells)| !cells.iter().any(|cell| is_in(cell)));
    let headings = above.filter(|(_, cells)| cells.iter().any(is_naming)).last();
    let is_name = headings.map(|(_, cells)| Vec::from_iter(cells.iter().map(is_naming)));
    let rows = table.cells().filter(|(number, _)| headings.is_none_or(|(at, _)| *number > at));
    limited(
        rows.flat_map(|(number, cells)| in_row(format!("Row {number}"), cells, is_name.as_deref())),
    )
}

fn limited(found: impl Iterator<Item = FoundLink>) -> Result<Vec<FoundLink>> {
    let found = Vec::from_iter(found.take(MOST_AT_ONCE + 1));
    require!(found.iter().any(|found| found.packed.is_some()), "there is no hand-in link in that");
    require!(
        found.len() <= MOST_AT_ONCE,
        "that has more than {MOST_AT_ONCE} hand-ins, which is the limit"
    );
    Ok(found)
}

/// `is_name` tells of each column whether its heading speaks of a name.
fn in_row(place: String, cells: &[String], is_name: Option<&[bool]>) -> Vec<FoundLink> {
    let is_wanted = |column| is_name.is_none_or(|is_name| is_name.get(column) == Some(&true));
    let wanted = cells.iter().enumerate().filter(|&(column, _)| is_wanted(column));
    let names = wanted.map(|(_, cell)| without_links(cell));
    let mut beside = Vec::from_iter(names.filter(|name| (1..=LONGEST_NAME).contains(&name.len())));
    // A form may ask for the first name and the surname apart.
    if is_name.is_some() && beside.len() > 1 {
        beside.insert(0, beside.join(" "));
    }
    let beside: Arc<[String]> = beside.into();
    let mut found = Vec::new();
    for cell in cells {
        for rest in unwrapped(cell).split(START).skip(1).take(MOST_AT_ONCE + 1) {
            let packed = rest
                .chars()
                .take_while(|&mark| mark.is_ascii_alphanumeric() || "-_".contains(mark));
            found.push(FoundLink {
                place: place.clone(),
                beside: beside.clone(),
                packed: Some(packed.collect()),
            });
        }
    }
    let is_a_childs_row = is_name.is_some() && !beside.is_empty();
    if found.is_empty() && (is_a_childs_row || cells.iter().any(|cell| cell.contains("://"))) {
        found.push(FoundLink { place, beside, packed: None });
    }
    found
}

fn without_links(cell: &str) -> String {
    let words = cell.split_whitespace().filter(|word| !is_in(word) && !word.contains("://"));
    Vec::from_iter(words).join(" ").trim_matches(|mark: char| !mark.is_alphanumeric()).to_owned()
}

/// A mail service may wrap a link inside one of its own.
fn unwrapped(text: &str) -> std::borrow::Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

impl FoundLink {
    /// Replays its moves.
    pub fn read(&self) -> Result<HandIn> {
        let text = self.packed.as_ref().ok_or_else(|| {
            refusal!("it has no hand-in link, so ask the child to tap Hand in and send that one")
        })?;
        let packed::Unpacked { go, ticket, when, puzzles } = packed::unpack(text)?;
        let mut hand_in = HandIn { id: Id(go), ticket, puzzles: puzzles.len(), goes: Vec::new() };
        for (place, (game, deeds)) in puzzles.into_iter().enumerate() {
            if deeds.is_empty() {
                continue;
            }
            let (session, events) = Session::replayed(game, &deeds)?;
            let nobody = Who { class: None, player: Player::Board };
            let played = Go::noted(&session, nobody, &events);
            hand_in.goes.push(Go {
                // No link can then name a go that was made in any other way.
                id: Id::of(&format!("handed in {go} {place} {}", session.game.fingerprint())),
                // A tablet's clock may be wrong.
                when: when.unwrap_or(played.when).min(played.when),
                objective: Objective::practised_by(&session.game).map(|step| step.id.into()),
                ..played
            });
        }
        Ok(hand_in)
    }
}
