//! Whose name goes on each sheet, and on each set of answers.

use std::sync::Arc;

use super::qr;
use crate::{
    engine::Game,
    pack::{Assignment, Pack},
    phrase,
    scene::shaping,
};

/// Over one set of answers. More would leave no room for the answers.
const MOST_NAMES: usize = 36;

/// What one pupil is given.
pub struct Handout {
    /// Their number from 1, and their name if it can be printed. `None` for a pack with no class.
    pub pupil: Option<(usize, String)>,
    pub games: Arc<[Game]>,
    pub objective: String,
    pub assignment: Option<Assignment>,
    pub link: Option<String>,
    /// Who the answers to these puzzles are for. `None` when an earlier handout's answers serve.
    pub answers_for: Option<String>,
}

/// `objective` is the pack's.
pub fn handouts(pack: &Pack, objective: &str) -> Vec<Handout> {
    if pack.sheets.is_empty() {
        return vec![Handout {
            pupil: None,
            games: pack.games.clone().into(),
            objective: objective.into(),
            assignment: None,
            link: qr::link(pack, &pack.games, None),
            answers_for: Some(String::new()),
        }];
    }
    let handout = |(pupil, games): (usize, &Arc<[Game]>)| Handout {
        pupil: Some((pupil + 1, printable_name(pack, pupil).unwrap_or_default().to_owned())),
        games: games.clone(),
        objective: if objective.is_empty() {
            String::new()
        } else {
            pack.objective_on(games, objective)
        },
        assignment: pack.class.pupils[pupil].assignment.clone(),
        link: qr::link(pack, games, pack.class.pupils[pupil].id),
        answers_for: answers_for(pack, pupil),
    };
    pack.sheets.iter().enumerate().map(handout).collect()
}

/// A sentence for each name that is left off.
pub fn unprintable_names(pack: &Pack) -> Vec<String> {
    let left_off =
        (1..).zip(&pack.class.pupils).filter(|(_, pupil)| !shaping::can_set(&pupil.name));
    let said = left_off.map(|(number, pupil)| {
        format!(
            "no font here can print “{}”, so pupil {number}'s name line is blank; write it in",
            pupil.name
        )
    });
    said.collect()
}

fn printable_name(pack: &Pack, pupil: usize) -> Option<&str> {
    Some(pack.class.pupils[pupil].name.as_str())
        .filter(|name| !name.is_empty() && shaping::can_set(name))
}

fn answers_for(pack: &Pack, pupil: usize) -> Option<String> {
    let shares = |&other: &usize| Arc::ptr_eq(&pack.sheets[other], &pack.sheets[pupil]);
    let members: Vec<usize> = (0..pack.sheets.len()).filter(shares).collect();
    if members[0] != pupil {
        return None;
    }
    if members.len() > 1 && members.len() == pack.sheets.len() {
        return Some(String::new());
    }
    let name = |&member: &usize| {
        printable_name(pack, member).map_or_else(|| format!("Pupil {}", member + 1), String::from)
    };
    let mut names: Vec<String> = members.iter().take(MOST_NAMES).map(name).collect();
    if members.len() > MOST_NAMES {
        names.push(format!("{} more", members.len() - MOST_NAMES));
    }
    let needs = pack.needs_of(pupil);
    let mut heading = Vec::from_iter(needs.group.map(|group| group.name().to_owned()));
    heading.extend(needs.year.map(|year| format!("Year {year}")));
    let names = phrase::and(names);
    Some(if heading.is_empty() { names } else { format!("{}: {names}", heading.join(", ")) })
}
