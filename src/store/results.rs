//! The evidence as a teacher reads it: each pupil's totals, and a spreadsheet.

use std::{collections::BTreeMap, fmt};

use super::{Go, Player, Who, Workspace};
use crate::{
    objectives::Objective,
    phrase,
    play::{Answered, Misconception},
    puzzles,
    reason::Answer,
    refusal::{Result, refusal},
};

/// Without it, Excel misreads every accent.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: [&str; 17] = [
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
    "Objective",
    "On paper",
];

#[derive(Default)]
pub struct Totals {
    goes: usize,
    solved: usize,
    skipped: usize,
    stars: usize,
    hints: usize,
    seconds: usize,
    answers: usize,
    right: usize,
    /// From format 2, which kept no answers.
    old_slips: BTreeMap<Misconception, usize>,
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { goes, solved, skipped, right, .. } = self;
        let [stars, hints] = [(self.stars, "star"), (self.hints, "hint")]
            .map(|(count, noun)| phrase::counted(count, noun));
        write!(out, "Solved {solved} of {goes}, with {stars} and {hints}.")?;
        if self.seconds > 0 {
            write!(out, " {} on screen.", phrase::counted(self.seconds.div_ceil(60), "minute"))?;
        }
        if *skipped > 0 {
            write!(out, " Skipped {skipped}.")?;
        }
        if self.answers > 0 {
            write!(out, " {right} of {} right.", phrase::counted(self.answers, "answer"))?;
        }
        let slip = |(difficulty, &times)| format!("{difficulty} ({})", phrase::times(times));
        if !self.old_slips.is_empty() {
            write!(
                out,
                " Slips in an older version: {}.",
                phrase::and(self.old_slips.iter().map(slip))
            )?;
        }
        Ok(())
    }
}

impl Totals {
    pub fn of(workspace: &Workspace, who: &Who) -> Self {
        let mut totals = Self::default();
        let goes = workspace.evidence.all().filter(|go| go.who == *who && go.is_at_a_puzzle());
        goes.for_each(|go| totals.add(go));
        totals
    }

    fn add(&mut self, go: &Go) {
        for &difficulty in &go.difficulties {
            *self.old_slips.entry(difficulty).or_default() += 1;
        }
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
        if !answer.is_known() {
            format!("Was wrong about “{question}”")
        } else if question.ends_with('?') {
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
        go.objective
            .as_deref()
            .and_then(Objective::with_id)
            .map_or("", |objective| objective.title)
            .into(),
        yes_or_no(go.note.is_some()),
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
