//! How each class got on: kept on this computer, bounded in size, and gone with the class.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Id, code};
use crate::{
    phrase,
    play::{Difficulty, Session},
    refusal::{Result, refusal},
};

/// For one class. The oldest go first.
pub const MOST_OUTCOMES: usize = 1500;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Results {
    /// `None` for a board that no class has been chosen for.
    pub class: Option<Id>,
    /// The oldest first.
    #[serde(with = "shared")]
    pub outcomes: Arc<Vec<Outcome>>,
}

/// One go at one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    id: u64,
    when: jiff::civil::DateTime,
    /// Empty for the class at the board.
    pub pupil: String,
    kind: String,
    code: Option<String>,
    year: Option<u8>,
    /// `None` until it is solved.
    pub stars: Option<u8>,
    pub hints: u32,
    pub seconds: u32,
    slips: Vec<Difficulty>,
}

/// One difficulty, and who has it.
pub struct Stuck {
    pub difficulty: Difficulty,
    pub times: usize,
    /// By pupil.
    pub pupils: BTreeMap<String, usize>,
    /// Of the last puzzle that showed it.
    pub year: Option<u8>,
}

impl Outcome {
    /// A pupil's name as it is shown.
    pub fn who(pupil: &str) -> &str {
        if pupil.is_empty() { "At the board" } else { pupil }
    }

    /// `None` until there is something to tell.
    pub fn of(session: &Session, pupil: &str) -> Option<Self> {
        let (sitting, game, stars) = (&session.sitting, &session.game, session.stars());
        (stars.is_some() || sitting.hints > 0 || !sitting.slips.is_empty()).then(|| Self {
            id: sitting.id,
            when: jiff::Zoned::now().datetime(),
            pupil: pupil.into(),
            kind: game.kind.info.name.into(),
            code: code::of(game),
            year: game.year(),
            stars,
            hints: sitting.hints,
            seconds: sitting.seconds as u32,
            slips: sitting.slips.clone(),
        })
    }
}

impl Results {
    /// A later word on the same go takes the place of the earlier, if it says more.
    pub fn note(&mut self, outcome: Outcome) {
        let earlier = self.outcomes.iter().rposition(|kept| kept.id == outcome.id);
        let is_news = |kept: &Outcome| {
            kept.stars.is_none()
                && (kept.stars, kept.hints, &kept.slips)
                    != (outcome.stars, outcome.hints, &outcome.slips)
        };
        if earlier.is_some_and(|place| !is_news(&self.outcomes[place])) {
            return;
        }
        let outcomes = Arc::make_mut(&mut self.outcomes);
        outcomes.retain(|kept| kept.id != outcome.id);
        outcomes.push(outcome);
        outcomes.drain(..outcomes.len().saturating_sub(MOST_OUTCOMES));
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        for outcome in
            Arc::make_mut(&mut self.outcomes).iter_mut().filter(|outcome| outcome.pupil == old)
        {
            outcome.pupil = new.into();
        }
    }

    /// The commonest first.
    pub fn stuck(&self) -> Vec<Stuck> {
        let mut all: BTreeMap<Difficulty, Stuck> = BTreeMap::new();
        for outcome in self.outcomes.iter() {
            for &difficulty in &outcome.slips {
                let stuck = all.entry(difficulty).or_insert(Stuck {
                    difficulty,
                    times: 0,
                    pupils: BTreeMap::new(),
                    year: None,
                });
                stuck.times += 1;
                stuck.year = outcome.year.or(stuck.year);
                *stuck.pupils.entry(outcome.pupil.clone()).or_default() += 1;
            }
        }
        let mut all = Vec::from_iter(all.into_values());
        all.sort_by_key(|stuck| std::cmp::Reverse(stuck.times));
        all
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        // Without the byte order mark, Excel misreads every accent.
        let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        let headings =
            ["When", "Pupil", "Puzzle", "Code", "Solved", "Stars", "Hints", "Seconds", "Slips"]
                .map(String::from);
        let rows = self.outcomes.iter().map(|outcome| {
            [
                outcome.when.strftime("%Y-%m-%d %H:%M").to_string(),
                as_text(Outcome::who(&outcome.pupil)),
                as_text(&outcome.kind),
                outcome.code.as_ref().map_or(String::new(), |code| format!("Code {code}")),
                if outcome.stars.is_some() { "yes" } else { "no" }.into(),
                outcome.stars.map_or(String::new(), |stars| stars.to_string()),
                outcome.hints.to_string(),
                outcome.seconds.to_string(),
                phrase::joined(&outcome.slips, "; "),
            ]
        });
        for row in [headings].into_iter().chain(rows) {
            writer.write_record(row).map_err(|error| refusal!("{error}"))?;
        }
        writer.into_inner().map_err(|error| refusal!("{error}"))
    }
}

/// An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic)
        && !name.contains(['=', ';', '\t'])
        && !name.contains(|letter: char| letter.is_ascii_digit())
        && !["true", "false"].contains(&name.to_lowercase().as_str());
    if is_plain { name.into() } else { format!("'{}", name.replace([';', '\t'], " ")) }
}

/// The list is shared between copies of the workspace, and is stored as a plain one.
mod shared {
    use super::{Arc, Deserialize, Outcome, Serialize};

    pub fn serialize<S: serde::Serializer>(
        outcomes: &Arc<Vec<Outcome>>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        outcomes.as_slice().serialize(out)
    }

    pub fn deserialize<'a, D: serde::Deserializer<'a>>(
        from: D,
    ) -> Result<Arc<Vec<Outcome>>, D::Error> {
        Vec::deserialize(from).map(Arc::new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hinted(pupil: &str) -> Outcome {
        let mut session = Session::new(crate::conformance::game_of(
            "pyramid",
            &serde_json::json!({ "rows": [[17], [9, null], [4, null, null]] }),
        ));
        session.hint();
        Outcome::of(&session, pupil).unwrap()
    }

    #[test]
    fn only_the_latest_are_kept() {
        let (mut results, outcome) =
            (Results { class: None, outcomes: Arc::default() }, hinted("Amy"));
        for id in 0..MOST_OUTCOMES as u64 + 5 {
            results.note(Outcome { id, ..outcome.clone() });
        }
        assert_eq!((results.outcomes.len(), results.outcomes[0].id), (MOST_OUTCOMES, 5));
    }

    #[test]
    fn names_stay_text_in_a_spreadsheet() {
        let names = ["Siôn, O'Neil", "=1+1", "-Jo", "@Al", "May 3", "True"];
        let csv =
            Results { class: None, outcomes: Arc::new(names.map(hinted).into()) }.csv().unwrap();
        let read = Vec::from_iter(
            csv::Reader::from_reader(&csv[..]).records().map(|row| row.unwrap()[1].to_owned()),
        );
        assert_eq!(read, ["Siôn, O'Neil", "'=1+1", "'-Jo", "'@Al", "'May 3", "'True"]);
    }
}
