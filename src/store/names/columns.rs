//! Which of a table's columns make a name, and what the others hold.

use super::{
    group_named,
    headings::{
        CLASS, FIRST_NAME, FULL_NAME, GROUP, PREFERRED, ROLE, SURNAME, WORKING_AT, is_name_heading,
        key,
    },
    table::Row,
};

#[derive(Default)]
pub struct Columns {
    /// For each part of a name, the columns to try in turn. Empty when they are in doubt.
    pub name: Vec<Vec<usize>>,
    /// A first name to put into a full name.
    preferred: Option<usize>,
    is_surname_first: bool,
    pub group: Option<usize>,
    pub year: Option<usize>,
    pub class: Option<usize>,
    pub role: Option<usize>,
}

/// A table, with its headings as keys.
struct Headed<'a> {
    keys: Vec<String>,
    rows: &'a [Row],
}

impl Columns {
    /// `chosen` are the teacher's own columns for the name, if any.
    pub fn of(headings: &[String], rows: &[Row], chosen: &[usize]) -> Self {
        let table = Headed { keys: headings.iter().map(|heading| key(heading)).collect(), rows };
        let first = |names| table.headed(names).first().copied();
        let mut columns = Self {
            group: first(GROUP),
            year: first(WORKING_AT),
            class: first(CLASS),
            role: first(ROLE),
            ..Self::default()
        };
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if headings.is_empty() {
            let is_groups = |&column: &usize| {
                table.mostly(|row| group_named(row.cell(column)).is_some())
                    && !chosen.contains(&column)
            };
            columns.group = (0..width).find(is_groups).filter(|_| width > 1);
        }
        if !chosen.is_empty() {
            columns.name = chosen.iter().map(|&column| vec![column]).collect();
        } else if headings.is_empty() {
            let could_be_names =
                |&column: &usize| table.has_letters(column) && Some(column) != columns.group;
            let lettered = Vec::from_iter((0..width).filter(could_be_names));
            columns.name.extend(Some(lettered).filter(|lettered| lettered.len() == 1));
        } else {
            columns.find_the_name(&table);
        }
        columns
    }

    fn find_the_name(&mut self, table: &Headed) {
        let [preferred, given, surname, mut full] = [PREFERRED, FIRST_NAME, SURNAME, FULL_NAME]
            .map(|names| {
                let mut columns = table.headed(names);
                columns.retain(|&column| table.has_letters(column));
                columns
            });
        let first = [&preferred[..], &given[..]].concat();
        // Beside a name, a column of codes such as "A12" is not another.
        let is_codes = |&column: &usize| {
            table.rows.iter().all(|row| row.cell(column).contains(char::is_numeric))
        };
        if !first.is_empty() || !full.iter().all(is_codes) {
            full.retain(|column| !is_codes(column));
        }
        if table.repeats_a_name_heading() || table.names_two_people(&full, &given) {
            return;
        }
        if !surname.is_empty() && (!first.is_empty() || !full.is_empty()) {
            self.name = vec![[first, full].concat(), surname];
        } else if let Some(&main) = full.first().or(first.first())
            && !table.runs_on_after(main)
        {
            self.preferred = preferred.first().copied().filter(|_| !full.is_empty());
            self.is_surname_first = SURNAME.iter().any(|word| table.keys[main].starts_with(word));
            self.name = vec![[full, first].concat()];
        }
    }

    pub fn is_part_of_the_name(&self, column: usize) -> bool {
        self.name.iter().flatten().any(|&own| own == column)
    }

    /// A surname is not said twice: "Amy Jones" and "Jones" are Amy Jones.
    pub fn name_in(&self, row: &Row) -> String {
        let filled = |part: &Vec<usize>| {
            part.iter().map(|&column| row.cell(column)).find(|cell| !cell.is_empty())
        };
        let preferred = self.preferred.map_or("", |column| row.cell(column));
        match Vec::from_iter(self.name.iter().filter_map(filled))[..] {
            [first, surname] if first.len() > surname.len() && holds(first, surname) => {
                first.into()
            }
            [full] if !preferred.is_empty() => self.known_as(full, preferred),
            ref parts => parts.join(" "),
        }
    }

    /// "Benjamin Smith", who prefers "Ben", is Ben Smith.
    fn known_as(&self, full: &str, preferred: &str) -> String {
        let is_capitals = |word: &str| word.len() > 2 && !word.contains(char::is_lowercase);
        let Some((head, tail)) = full.split_once(", ").or(full.split_once(' ')) else {
            return preferred.into();
        };
        let has_commas = full.contains(", ");
        let is_reversed =
            has_commas || self.is_surname_first || is_capitals(head) && !is_capitals(tail);
        let surname = if is_reversed { head } else { tail.rsplit(' ').next().unwrap_or(tail) };
        if holds(preferred, surname) {
            preferred.into()
        } else {
            match (is_reversed, has_commas) {
                (true, true) => format!("{head}, {preferred}"),
                (true, false) => format!("{head} {preferred}"),
                _ if holds(tail, preferred) => tail.into(),
                _ => format!("{preferred} {tail}"),
            }
        }
    }
}

impl Headed<'_> {
    /// The most wanted first.
    fn headed(&self, names: &[&str]) -> Vec<usize> {
        names.iter().filter_map(|name| self.keys.iter().position(|key| key == name)).collect()
    }

    fn mostly(&self, is_so: impl Fn(&Row) -> bool) -> bool {
        2 * self.rows.iter().filter(|row| is_so(row)).count() > self.rows.len()
    }

    fn has_letters(&self, column: usize) -> bool {
        self.rows.iter().any(|row| row.cell(column).contains(char::is_alphabetic))
    }

    fn repeats_a_name_heading(&self) -> bool {
        let is_repeated = |key: &String| self.keys.iter().filter(|other| *other == key).count() > 1;
        self.keys.iter().any(|key| is_name_heading(key) && is_repeated(key))
    }

    /// As where one column is the child and another their parent.
    fn names_two_people(&self, full: &[usize], given: &[usize]) -> bool {
        let Some((&main, others)) = full.split_first() else { return false };
        others.iter().chain(given.first()).any(|&other| {
            self.mostly(|row| {
                let one = row.cell(main);
                let other = row.cell(other);
                !one.is_empty() && !other.is_empty() && !holds(one, other) && !holds(other, one)
            })
        })
    }

    /// Whether words follow under no heading, as they do under one that spans two columns.
    fn runs_on_after(&self, column: usize) -> bool {
        self.keys.get(column + 1).is_none_or(String::is_empty)
            && self.mostly(|row| row.cell(column + 1).contains(char::is_alphabetic))
    }
}

/// Whether a name has every word of another.
fn holds(name: &str, part: &str) -> bool {
    let words = |text: &str| {
        Vec::from_iter(text.to_lowercase().replace(',', "").split(' ').map(str::to_owned))
    };
    let own = words(name);
    words(part).iter().all(|word| own.contains(word))
}
