//! Whose name goes on each sheet, and on each set of answers.

use std::sync::Arc;

use crate::{engine::Game, pack::Pack, phrase};

/// What one pupil is given.
pub struct Handout {
    /// Their number from 1, and their name if it is known. `None` for a pack with no class.
    pub pupil: Option<(usize, String)>,
    pub games: Arc<[Game]>,
    /// Who the answers to these puzzles are for. `None` when an earlier handout's answers serve.
    pub answers_for: Option<String>,
}

pub fn handouts(pack: &Pack) -> Vec<Handout> {
    if pack.sheets.is_empty() {
        return vec![Handout {
            pupil: None,
            games: pack.games.clone().into(),
            answers_for: Some(String::new()),
        }];
    }
    let handout = |(pupil, games): (usize, &Arc<[Game]>)| Handout {
        pupil: Some((pupil + 1, pack.class.pupils[pupil].name.clone())),
        games: games.clone(),
        answers_for: answers_for(pack, pupil),
    };
    pack.sheets.iter().enumerate().map(handout).collect()
}

fn answers_for(pack: &Pack, pupil: usize) -> Option<String> {
    let class = &pack.class;
    if class.different {
        return Some(
            format!("Pupil {} {}", pupil + 1, class.pupils[pupil].name).trim_end().to_owned(),
        );
    }
    let group = class.group_of(pupil);
    let members: Vec<usize> =
        (0..class.pupils.len()).filter(|&other| class.group_of(other) == group).collect();
    let numbers = phrase::and(members.iter().map(|member| member + 1));
    (members[0] == pupil).then(|| {
        group.map_or(String::new(), |group| format!("{} group: pupil {numbers}", group.name()))
    })
}
