//! Finding a table's heading row, and which of its columns make a name.

use super::table::Row;

/// Each list is in lower case, without spaces or signs, and the most wanted first.
const FIRST_NAME: &[&str] = &[
    "preferredforename",
    "preferredfirstname",
    "preferredname",
    "chosenname",
    "knownas",
    "firstname",
    "firstnames",
    "forename",
    "forenames",
    "givenname",
    "christianname",
    "studentfirstname",
    "pupilfirstname",
    "pupilforename",
    "legalforename",
    "legalfirstname",
];
const SURNAME: &[&str] = &[
    "preferredsurname",
    "preferredlastname",
    "surname",
    "lastname",
    "familyname",
    "studentlastname",
    "pupillastname",
    "pupilsurname",
    "legalsurname",
    "legallastname",
];
const FULL_NAME: &[&str] = &[
    "fullname",
    "pupilname",
    "pupilsname",
    "pupilnames",
    "studentname",
    "studentsname",
    "childsname",
    "childname",
    "nameofchild",
    "nameofpupil",
    "learnername",
    "displayname",
    "legalname",
    "legalfullname",
    "surnameforename",
    "forenamesurname",
    "lastnamefirstname",
    "name",
    "names",
    "pupil",
    "pupils",
    "student",
    "students",
    "learner",
    "children",
    "child",
];
const GROUP: &[&str] = &["mathsgroup", "abilitygroup", "group", "mathsset", "set", "level"];
const WORKING_AT: &[&str] = &["workingat", "workingatyear", "worksat"];
/// They make no name, but show that a row is the headings.
const OTHERS: &[&str] = &[
    "upn",
    "uln",
    "adno",
    "admissionnumber",
    "id",
    "studentid",
    "pupilid",
    "no",
    "number",
    "class",
    "form",
    "reg",
    "reggroup",
    "registrationgroup",
    "year",
    "yeargroup",
    "ncyear",
    "gender",
    "sex",
    "dob",
    "dateofbirth",
    "age",
    "house",
    "score",
    "email",
    "middlename",
    "middlenames",
];

fn key(cell: &str) -> String {
    cell.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

fn is_name_heading(key: &str) -> bool {
    [FIRST_NAME, SURNAME, FULL_NAME].iter().any(|headings| headings.contains(&key))
}

/// How many of a row's cells are headings that a school's system exports.
pub fn known(row: &Row) -> usize {
    let is_known = |key: &String| {
        is_name_heading(key)
            || [GROUP, WORKING_AT, OTHERS].iter().any(|list| list.contains(&key.as_str()))
    };
    row.cells.iter().map(|cell| key(cell)).filter(is_known).count()
}

/// The row that heads the table. One word is not enough, unless the table starts there.
pub fn find(rows: &[Row]) -> Option<usize> {
    let mut best: Option<usize> = None;
    for (place, row) in rows.iter().enumerate() {
        let keys: Vec<String> = row.cells.iter().map(|cell| key(cell)).collect();
        let above = place.checked_sub(1).map(|above| &rows[above]);
        let starts_a_table = above.is_none_or(|above| {
            above.number + 1 < row.number
                || above.filled() < row.filled()
                || best == Some(place - 1) && above.filled() == 1
        });
        let is_heading = match (known(row), row.filled()) {
            (2.., _) => true,
            // Child is also a surname.
            (_, filled) if keys.iter().any(|key| key == "child") => {
                filled == 1 && rows[..place].iter().all(Row::is_title)
            }
            (_, 1) if best.is_none() => true,
            _ => starts_a_table,
        };
        let is_better = |best: usize| {
            let heading = &rows[best];
            known(row) > known(heading)
                || known(row) == known(heading) && starts_a_table && row.cells != heading.cells
        };
        if is_heading && keys.iter().any(|key| is_name_heading(key)) && best.is_none_or(is_better) {
            best = Some(place);
        }
    }
    best
}

/// Tables that stand side by side, with a blank column between, as one under the other.
pub fn stacked(headings: &[String], rows: &[Row]) -> (Vec<String>, Vec<Row>) {
    let blocks: Vec<&[String]> = headings.split(String::is_empty).collect();
    if blocks.len() == 1 || blocks.iter().any(|block| *block != blocks[0]) {
        return (headings.to_vec(), rows.to_vec());
    }
    let width = blocks[0].len();
    let block = |block: usize| {
        rows.iter().filter_map(move |row| {
            Row::of(row.number, row.cells.iter().skip(block * (width + 1)).take(width))
        })
    };
    (blocks[0].to_vec(), (0..blocks.len()).flat_map(block).collect())
}

pub struct Columns {
    /// For each part of a name, the columns to try in turn. Empty when they are in doubt.
    pub name: Vec<Vec<usize>>,
    pub group: Option<usize>,
    pub year: Option<usize>,
}

impl Columns {
    /// `chosen` are the teacher's own columns for the name, if any.
    pub fn of(headings: &[String], rows: &[Row], chosen: &[usize]) -> Self {
        let keys: Vec<String> = headings.iter().map(|heading| key(heading)).collect();
        let headed = |names: &[&str]| -> Vec<usize> {
            names.iter().filter_map(|name| keys.iter().position(|key| key == name)).collect()
        };
        let holds_names =
            |&column: &usize| rows.iter().any(|row| row.cell(column).contains(char::is_alphabetic));
        let [first, surname, mut full] = [FIRST_NAME, SURNAME, FULL_NAME]
            .map(|names| Vec::from_iter(headed(names).into_iter().filter(holds_names)));
        // Beside a first name, a column of codes such as "A12" is not the pupil's full name.
        full.retain(|&column| {
            first.is_empty() || !rows.iter().all(|row| row.cell(column).contains(char::is_numeric))
        });
        let is_repeated = |key: &String| {
            is_name_heading(key) && keys.iter().filter(|other| *other == key).count() > 1
        };
        let name = if !chosen.is_empty() {
            chosen.iter().map(|&column| vec![column]).collect()
        } else if headings.is_empty() {
            let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
            let lettered: Vec<usize> = (0..width).filter(holds_names).collect();
            if lettered.len() == 1 { vec![lettered] } else { Vec::new() }
        } else if keys.iter().any(is_repeated) {
            Vec::new()
        } else if !surname.is_empty() && (!first.is_empty() || !full.is_empty()) {
            vec![[first, full].concat(), surname]
        } else {
            Vec::from_iter(Some([full, first].concat()).filter(|columns| !columns.is_empty()))
        };
        Self {
            name,
            group: headed(GROUP).first().copied(),
            year: headed(WORKING_AT).first().copied(),
        }
    }

    /// A surname is not said twice: "Amy Jones" and "Jones" are Amy Jones.
    pub fn name_parts<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        let filled = |part: &Vec<usize>| {
            part.iter().map(|&column| row.cell(column)).find(|cell| !cell.is_empty())
        };
        let mut parts: Vec<&str> = self.name.iter().filter_map(filled).collect();
        let spaced = |part: &str| format!(" {} ", part.to_lowercase().replace(',', ""));
        if let [first, surname] = parts[..]
            && first.len() > surname.len()
            && spaced(first).contains(&spaced(surname))
        {
            parts.pop();
        }
        parts
    }
}
