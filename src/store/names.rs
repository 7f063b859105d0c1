//! Reading a class list as a teacher has it: one name a line, or a spreadsheet with headings.

use unicode_normalization::UnicodeNormalization;

use crate::{
    pack::{MOST_PUPILS, Pupil, PupilGroup},
    refusal::{Result, refusal, require},
};

const LONGEST_NAME: usize = 100;
const SEPARATORS: [u8; 4] = *b"\t;,|";
/// Headings, in lower case and without spaces.
const FULL_NAME: &[&str] = &[
    "name",
    "names",
    "fullname",
    "pupil",
    "pupils",
    "pupilname",
    "pupilsname",
    "student",
    "studentname",
    "child",
];
const FIRST_NAME: &[&str] = &[
    "preferredforename",
    "preferredname",
    "firstname",
    "forename",
    "forenames",
    "givenname",
    "legalforename",
];
const SURNAME: &[&str] = &["preferredsurname", "surname", "lastname", "familyname", "legalsurname"];

type Row = Vec<String>;

pub fn read(text: &str) -> Result<Vec<Pupil>> {
    let text: String = text.trim_start_matches('\u{feff}').nfc().collect();
    let tables =
        SEPARATORS.iter().map(|&separator| rows(&text, separator)).collect::<Result<Vec<_>>>()?;
    // The widest heading row shows which separator is the real one.
    let headed = tables.iter().flat_map(|table| {
        (0..table.len()).filter_map(move |row| Some((Columns::of(&table[row])?, &table[row..])))
    });
    let pupils = match headed.min_by_key(|(_, table)| std::cmp::Reverse(table[0].len())) {
        Some((columns, table)) => columns.pupils(table)?,
        None => list(&tables[0])?,
    };
    require!(!pupils.is_empty(), "there are no names in it");
    require!(
        pupils.len() <= MOST_PUPILS,
        "there are more than {MOST_PUPILS} names, which is the limit"
    );
    for (number, pupil) in (1..).zip(&pupils) {
        require!(
            pupil.name.chars().count() <= LONGEST_NAME,
            "name {number} is longer than {LONGEST_NAME} letters"
        );
        require!(!pupil.name.contains(char::is_control), "name {number} is not plain text");
        require!(
            pupil.name.contains(char::is_alphanumeric),
            "name {number}, “{}”, has no letters",
            pupil.name
        );
    }
    Ok(pupils)
}

/// The rows that are not blank, as far as is needed to see that there are too many.
fn rows(text: &str, separator: u8) -> Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let tidy = |field: &str| field.split_whitespace().collect::<Vec<_>>().join(" ");
    let rows = reader
        .records()
        .map(|record| Ok(record.map_err(|error| refusal!("{error}"))?.iter().map(tidy).collect()));
    rows.filter(|row: &Result<Row>| !row.as_ref().is_ok_and(|row| row.iter().all(String::is_empty)))
        .take(2 * MOST_PUPILS)
        .collect()
}

struct Columns {
    /// The parts of a name, in the order that they are said.
    name: Vec<usize>,
    group: Option<usize>,
}

impl Columns {
    fn of(row: &Row) -> Option<Self> {
        let headings: Vec<String> = row
            .iter()
            .map(|field| field.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), ""))
            .collect();
        let find = |names: &[&str]| {
            names.iter().find_map(|name| headings.iter().position(|heading| heading == name))
        };
        let name = match (find(FIRST_NAME), find(SURNAME), find(FULL_NAME)) {
            (Some(first), Some(last), _) | (None, Some(last), Some(first)) => vec![first, last],
            (_, _, Some(only)) | (Some(only), ..) => vec![only],
            _ => return None,
        };
        Some(Self { name, group: find(&["group", "set", "level"]) })
    }

    /// `table` starts with the heading row.
    fn pupils(&self, table: &[Row]) -> Result<Vec<Pupil>> {
        let pupil = |row: &Row| {
            require!(
                row.iter().skip(table[0].len()).all(String::is_empty),
                "the row “{}” has more columns than the headings",
                row.join(", ")
            );
            let parts: Vec<&str> =
                self.name.iter().filter_map(|&column| Some(row.get(column)?.as_str())).collect();
            let name = parts.join(" ").trim().to_owned();
            require!(!name.is_empty(), "the row “{}” has no name", row.join(", "));
            let group = self.group.and_then(|column| row.get(column));
            let is_named = |stream: &PupilGroup| {
                group.is_some_and(|group| group.eq_ignore_ascii_case(stream.name()))
            };
            Ok(Pupil { name, group: PupilGroup::ALL.into_iter().find(is_named) })
        };
        // A long export repeats its headings.
        table.iter().filter(|row| **row != table[0]).map(pupil).collect()
    }
}

/// Names with no heading, split only at tabs.
fn list(table: &[Row]) -> Result<Vec<Pupil>> {
    let mut names: Vec<String> = table
        .iter()
        .map(|row| row.join("\t").trim_matches(['\t', ',', ';', ' ']).to_owned())
        .collect();
    names.retain(|name| !name.is_empty());
    let is_title = |line: &String| {
        let has_word = |word| line.to_lowercase().split(' ').any(|other| other == word);
        line.ends_with(':')
            || line.contains(char::is_numeric)
            || ["class", "list", "register", "year"].into_iter().any(has_word)
    };
    if names.len() > 1 && is_title(&names[0]) && !names[1..].iter().all(is_title) {
        names.remove(0);
    }
    // "Jones, Amy" is one name, but "Jones,Amy,4B" is a table whose columns could be anything.
    let is_table = |name: &&String| {
        name.contains(['\t', ';', '|'])
            || name.matches(',').count() > usize::from(name.contains(", "))
    };
    if let Some(row) = names.iter().find(is_table) {
        return Err(refusal!(
            "“{row}” has several columns; add a heading row with Name, or First name and Surname"
        ));
    }
    Ok(names.into_iter().map(|name| Pupil { name, group: None }).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Vec<String> {
        read(text).unwrap().into_iter().map(|pupil| pupil.name).collect()
    }

    #[test]
    fn every_usual_layout_gives_the_same_names() {
        for text in [
            "Łucja Nowak\nSiôn Ellis",
            "\u{feff}Łucja Nowak\r\n\r\n  Sio\u{302}n  Ellis \r\n",
            "Łucja Nowak\rSiôn Ellis\r",
            "Class 4B\n\nŁucja Nowak,\nSiôn Ellis,\n,\n",
            "NAME\n\"Łucja Nowak\"\nSiôn Ellis",
            "Register, autumn\nUPN;Surname;Forename\n1;Nowak;Łucja\n;;\n2;Ellis;Siôn",
            "sep=,\nfirst_name,Class,Last Name\nŁucja,4B,Nowak\nSiôn,4B,Ellis",
            "Pupils\nAge\tPupil\n8\tŁucja Nowak\n9\tSiôn Ellis\n",
        ] {
            assert_eq!(names(text), ["Łucja Nowak", "Siôn Ellis"], "{text}");
        }
        assert_eq!(names("Nowak, Łucja\nEllis, Siôn"), ["Nowak, Łucja", "Ellis, Siôn"]);
        assert_eq!(names("Name\nNowak, Łucja"), ["Nowak, Łucja"]);
    }

    #[test]
    fn a_group_column_is_read() {
        let groups: Vec<_> = read("Name,Group\nA,SUPPORT\nB,Red")
            .unwrap()
            .into_iter()
            .map(|pupil| pupil.group)
            .collect();
        assert_eq!(groups, [Some(PupilGroup::Support), None]);
    }

    #[test]
    fn what_is_unclear_or_too_much_gets_a_message() {
        for (text, said) in [
            ("Nowak,Łucja,4B", "heading"),
            ("Name\n", "no names"),
            ("Amy\n---", "no letters"),
            ("Name,Age\n,8", "no name"),
            (&"A\n".repeat(201), "200"),
        ] {
            assert!(read(text).unwrap_err().0.contains(said), "{text}");
        }
    }
}
