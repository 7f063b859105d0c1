//! The headings that schools use, and finding the row that holds them.

use super::table::Row;

/// Each list is in lower case, without spaces or signs, and the most wanted first.
pub const PREFERRED: &[&str] =
    &["preferredforename", "preferredfirstname", "preferredname", "chosenname", "knownas"];
pub const FIRST_NAME: &[&str] = &[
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
pub const SURNAME: &[&str] = &[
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
pub const FULL_NAME: &[&str] = &[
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
pub const GROUP: &[&str] = &["mathsgroup", "abilitygroup", "group", "mathsset", "set", "level"];
pub const WORKING_AT: &[&str] = &["workingat", "workingatyear", "worksat"];
pub const CLASS: &[&str] = &["reggroup", "registrationgroup", "reg", "class", "classname", "form"];
pub const ROLE: &[&str] = &["role", "usertype", "type", "status", "enrolmentstatus"];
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

pub fn key(cell: &str) -> String {
    cell.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

pub fn is_name_heading(key: &str) -> bool {
    [PREFERRED, FIRST_NAME, SURNAME, FULL_NAME].iter().any(|headings| headings.contains(&key))
}

/// How many of a row's cells are headings that a school's system exports.
pub fn known(row: &Row) -> usize {
    let is_known = |key: &String| {
        is_name_heading(key)
            || [GROUP, WORKING_AT, CLASS, OTHERS].iter().any(|list| list.contains(&key.as_str()))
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

/// Whether a row heads a table too, in a file whose best headings are those.
pub fn heads_another(row: &Row, headings: &Row) -> bool {
    let keys = Vec::from_iter(row.cells.iter().map(|cell| key(cell)));
    let is_among_them = |own: &String| headings.cells.iter().any(|cell| key(cell) == *own);
    row.cells == headings.cells
        || keys.iter().any(|key| is_name_heading(key))
            && (known(row) > 1 || keys.iter().all(is_among_them))
}
