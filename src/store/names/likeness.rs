//! A row is a pupil only if it is shaped like its neighbours.

use std::collections::BTreeMap;

use super::{
    columns::Columns,
    table::{Row, has_a_title_word},
};

pub const HIDDEN: &str = "it is hidden";
/// Nothing in its shape tells "Average, 8" from "Amy, 8".
const SUMMARIES: [&str; 9] =
    ["total", "totals", "average", "averages", "overall", "mean", "median", "count", "printed"];
/// Fewer rows have no one shape that those set apart from them must keep to.
const LEAST_RUN: usize = 5;

type NameTest = fn(&str) -> bool;

/// What sets a name apart, unless half the list has it too.
const ODDITIES: [(NameTest, &str); 4] = [
    (|name| name.contains([':', '@']), "it has signs that the other names do not"),
    (|name| name.contains(char::is_numeric), "it has digits, and the other names do not"),
    (has_a_title_word, "it reads like a title or a teacher"),
    (reads_like_a_sentence, "it reads like a sentence"),
];

struct Named<'a> {
    row: &'a Row,
    name: &'a str,
    doubt: Option<&'static str>,
}

/// For each row and the name in it, why it may be no pupil.
pub fn doubts(rows: &[(&Row, String)], columns: &Columns) -> Vec<Option<&'static str>> {
    let named = rows.iter().map(|(row, name)| Named { row, name, doubt: by_itself(row, name) });
    let mut list = List(named.collect());
    for (is_odd, why) in ODDITIES {
        list.doubt_the_few(why, |named| is_odd(named.name));
    }
    list.doubt_empty_rows(columns);
    list.doubt_other_roles(columns);
    list.doubt_headings();
    list.doubt_those_set_apart();
    list.0.into_iter().map(|named| named.doubt).collect()
}

fn by_itself(row: &Row, name: &str) -> Option<&'static str> {
    let first_word = name.split([' ', ':']).next().unwrap_or_default().to_lowercase();
    if row.is_hidden {
        Some(HIDDEN)
    } else if name.starts_with('#') || !name.contains(char::is_alphabetic) {
        Some("it is not a name")
    } else {
        SUMMARIES.contains(&first_word.as_str()).then_some("it sums up the others")
    }
}

/// "Anna van der Berg" does not.
fn reads_like_a_sentence(name: &str) -> bool {
    let starting =
        |case: fn(char) -> bool| name.split(' ').filter(|word| word.starts_with(case)).count();
    starting(char::is_lowercase) > starting(char::is_uppercase).max(2)
}

struct List<'a>(Vec<Named<'a>>);

impl<'a> List<'a> {
    fn sound(&self) -> impl Iterator<Item = &Named<'a>> {
        self.0.iter().filter(|named| named.doubt.is_none())
    }

    fn count(&self, is_so: impl Fn(&Named) -> bool) -> usize {
        self.sound().filter(|named| is_so(named)).count()
    }

    fn doubt(&mut self, why: &'static str, is_odd: impl Fn(&Named) -> bool) {
        for named in self.0.iter_mut().filter(|named| named.doubt.is_none() && is_odd(named)) {
            named.doubt = Some(why);
        }
    }

    fn doubt_the_few(&mut self, why: &'static str, is_odd: impl Fn(&Named) -> bool) {
        if 2 * self.count(&is_odd) < self.sound().count() {
            self.doubt(why, is_odd);
        }
    }

    /// A group, a year or one score may well be missing.
    fn doubt_empty_rows(&mut self, columns: &Columns) {
        let width = self.sound().map(|named| named.row.cells.len()).max().unwrap_or(0);
        let is_usual = |&column: &usize| {
            !columns.is_part_of_the_name(column)
                && ![columns.group, columns.year].contains(&Some(column))
                && 2 * self.count(|named| !named.row.cell(column).is_empty()) > self.sound().count()
        };
        let usual = Vec::from_iter((0..width).filter(is_usual));
        if usual.len() > 1 {
            let is_empty = |named: &Named| usual.iter().all(|&at| named.row.cell(at).is_empty());
            self.doubt_the_few("its other columns are empty", is_empty);
        }
    }

    fn doubt_other_roles(&mut self, columns: &Columns) {
        let Some(column) = columns.role else { return };
        let role = |named: &Named| named.row.cell(column).to_lowercase();
        let is_a_child = |role: &str| ["student", "pupil", "child", "learner"].contains(&role);
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for named in self.sound() {
            *counts.entry(role(named)).or_default() += 1;
        }
        if let Some((usual, _)) =
            counts.iter().max_by_key(|&(role, count)| (is_a_child(role), count))
        {
            let is_other = |named: &Named| ![usual, ""].contains(&role(named).as_str());
            self.doubt("its role or status is not the others'", is_other);
        }
    }

    /// "Boys" and "Girls" among full names. One word elsewhere in a list is just a short name.
    fn doubt_headings(&mut self) {
        let is_one_word = |named: &Named| {
            let has_case = |letter: char| letter.is_lowercase() || letter.is_uppercase();
            named.row.filled() == 1 && !named.name.contains(' ') && named.name.contains(has_case)
        };
        let short = self.count(is_one_word);
        let all = self.sound().count();
        let heads_a_run = self.runs().iter().any(|run| run.len() > 1 && is_one_word(run[0]));
        if heads_a_run && 3 * short <= all && all - short > 2 {
            self.doubt("it reads like a heading", is_one_word);
        }
    }

    /// A footer after a blank row may look like a name, but seldom like one of these names.
    fn doubt_those_set_apart(&mut self) {
        let shape = |named: &Named| {
            let has_small_word =
                named.name.split(' ').any(|word| word.starts_with(char::is_lowercase));
            (named.name.contains(' '), named.name.contains(','), has_small_word)
        };
        let main = self.runs().into_iter().max_by_key(Vec::len).unwrap_or_default();
        if main.len() >= LEAST_RUN && 3 * main.len() >= 2 * self.sound().count() {
            let shapes = Vec::from_iter(main.into_iter().map(shape));
            self.doubt("it stands apart, and is unlike the others", |named| {
                !shapes.contains(&shape(named))
            });
        }
    }

    /// The sound rows, between blank ones.
    fn runs(&self) -> Vec<Vec<&Named<'a>>> {
        let runs = self.0.chunk_by(|one, next| one.row.number + 1 == next.row.number);
        runs.map(|run| run.iter().filter(|named| named.doubt.is_none()).collect()).collect()
    }
}
