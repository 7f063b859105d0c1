//! The evidence as a teacher reads it: what a class finds hard, each pupil's totals, and a spreadsheet.

use std::collections::BTreeMap;

use super::{Go, Id, Player, Who, Workspace};
use crate::{
    phrase,
    play::{Answered, Difficulty},
    puzzles,
    reason::Answer,
    refusal::{Result, refusal},
};

/// Without it, Excel misreads every accent.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: [&str; 15] = [
    "When",
    "Pupil",
    "Puzzle",
    "Code",
    "Solved",
    "Stars",
    "Hints",
    "Seconds",
    "Slips",
    "Class",
    "Pupil id",
    "Skipped",
    "Right",
    "Wrong",
    "Wrong answers",
];

/// How one class has got on.
#[derive(Default)]
pub struct Summary {
    /// The commonest first.
    pub stuck: Vec<Stuck>,
    pub totals: BTreeMap<Who, Totals>,
}

/// One difficulty, and who has it.
pub struct Stuck {
    pub difficulty: Difficulty,
    pub times: usize,
    pub pupils: BTreeMap<Who, usize>,
    /// Of the last puzzle that showed it.
    pub year: Option<u8>,
}

#[derive(Default)]
pub struct Totals {
    pub goes: usize,
    pub solved: usize,
    pub skipped: usize,
    pub stars: usize,
    pub hints: usize,
    pub seconds: usize,
    pub answers: usize,
    pub right: usize,
}

impl Summary {
    pub fn of(workspace: &Workspace, class: Option<Id>) -> Self {
        let mut totals: BTreeMap<Who, Totals> = BTreeMap::new();
        let mut all: BTreeMap<Difficulty, Stuck> = BTreeMap::new();
        for go in workspace.evidence.in_order(|go| go.who.class == class) {
            totals.entry(go.who.clone()).or_default().add(go);
            for difficulty in go.difficulties_shown() {
                let stuck = all.entry(difficulty).or_insert(Stuck {
                    difficulty,
                    times: 0,
                    pupils: BTreeMap::new(),
                    year: None,
                });
                stuck.times += 1;
                stuck.year = go.year.or(stuck.year);
                *stuck.pupils.entry(go.who.clone()).or_default() += 1;
            }
        }
        let mut stuck = Vec::from_iter(all.into_values());
        stuck.sort_by_key(|stuck| std::cmp::Reverse(stuck.times));
        Self { stuck, totals }
    }
}

impl Totals {
    fn add(&mut self, go: &Go) {
        self.goes += 1;
        self.solved += usize::from(go.stars.is_some());
        self.skipped += usize::from(go.is_skipped());
        self.stars += usize::from(go.stars.unwrap_or(0));
        self.hints += go.hints as usize;
        self.seconds += go.seconds as usize;
        self.answers += go.all_answers().count();
        self.right += go.all_answers().filter(|answered| answered.answer.is_right()).count();
    }
}

/// What each of these goes' players is called, found once for each.
pub fn names<'a>(workspace: &Workspace, goes: &[&'a Go]) -> BTreeMap<&'a Who, String> {
    let mut names = BTreeMap::new();
    for go in goes {
        names.entry(&go.who).or_insert_with(|| workspace.name_of(&go.who));
    }
    names
}

/// A row for each go.
pub fn csv(workspace: &Workspace, goes: &[&Go]) -> Result<Vec<u8>> {
    let names = names(workspace, goes);
    let rows = goes.iter().map(|go| row(go, &names[&go.who], &workspace.class_label(go.who.class)));
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [HEADINGS.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row).map_err(|error| refusal!("{error}"))?;
    }
    writer.into_inner().map_err(|error| refusal!("{error}"))
}

fn row(go: &Go, name: &str, class: &str) -> [String; HEADINGS.len()] {
    let yes_or_no = |is_yes| if is_yes { "yes" } else { "no" }.to_owned();
    let (right, wrong): (Vec<_>, Vec<_>) =
        go.all_answers().partition(|answered| answered.answer.is_right());
    let told = |Answered { answer, .. }: &&Answered| {
        let Answer { question, entry, .. } = answer;
        if question.ends_with('?') {
            format!("Said {entry} to “{question}”")
        } else {
            format!("Took {question} to be {entry}")
        }
    };
    [
        go.when.strftime("%Y-%m-%d %H:%M").to_string(),
        as_text(name),
        as_text(puzzles::find(&go.kind).map_or(&go.kind, |kind| kind.info.name)),
        go.code.as_ref().map_or(String::new(), |code| format!("Code {code}")),
        yes_or_no(go.stars.is_some()),
        go.stars.map_or(String::new(), |stars| stars.to_string()),
        go.hints.to_string(),
        go.seconds.to_string(),
        phrase::joined(go.difficulties_shown(), "; "),
        as_text(class),
        if let Player::Pupil(id) = go.who.player { format!("Id {id}") } else { String::new() },
        yes_or_no(go.is_skipped()),
        right.len().to_string(),
        wrong.len().to_string(),
        phrase::joined(wrong.iter().map(told), "; "),
    ]
}

/// An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_class_code = matches!(name.as_bytes(), [b'0'..=b'9', b'A'..=b'Z']);
    let has_bare_digit =
        name.contains(|letter: char| letter.is_ascii_digit()) && !name.ends_with(')');
    let is_plain = is_class_code
        || name.starts_with(char::is_alphabetic)
            && !name.contains(['=', ';', '\t'])
            && !has_bare_digit
            && !["true", "false"].contains(&name.to_lowercase().as_str());
    if is_plain { name.into() } else { format!("'{}", name.replace([';', '\t'], " ")) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{play::Session, store::tests::small_pyramid};

    #[test]
    fn names_stay_text_in_a_spreadsheet() {
        let session = Session::new(small_pyramid());
        let goes =
            ["Siôn, O'Neil", "=1+1", "-Jo", "@Al", "May 3", "True", "4B", "Amy (1)"].map(|name| {
                Go::noted(&session, Who { class: None, player: Player::Named(name.into()) }, &[])
            });
        let csv = csv(&Workspace::default(), &goes.each_ref()).unwrap();
        let read = Vec::from_iter(
            csv::Reader::from_reader(&csv[..]).records().map(|row| row.unwrap()[1].to_owned()),
        );
        assert_eq!(
            read,
            ["Siôn, O'Neil", "'=1+1", "'-Jo", "'@Al", "'May 3", "'True", "4B", "Amy (1)"]
        );
    }
}
