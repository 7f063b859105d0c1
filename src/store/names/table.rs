//! A class list as rows of cells, from a file or from pasted text.

use std::{collections::BTreeSet, fmt};

use unicode_normalization::UnicodeNormalization;

use super::{group_named, headings, workbook::Workbook};
use crate::{
    refusal::{Result, refusal, require},
    store::Brought,
};

pub const MOST_ROWS: usize = 1000;
pub const MOST_COLUMNS: usize = 500;
const SAVE_AS: &str = "open it in Excel, choose Save As, and pick Excel Workbook (.xlsx) or CSV";
const SEPARATORS: [u8; 4] = *b"\t;,|";
const TITLE_WORDS: [&str; 10] =
    ["class", "list", "register", "year", "school", "teacher", "mr", "mrs", "ms", "miss"];

#[derive(Clone, Default)]
pub struct Table {
    /// Those that are not blank.
    pub(super) rows: Vec<Row>,
    /// Where it is one sheet of a workbook.
    pub(super) sheet: Option<(Workbook, usize)>,
}

#[derive(Clone)]
pub struct Row {
    /// From 1, as the file's own program shows it.
    pub number: usize,
    /// The last is not empty.
    pub cells: Vec<String>,
    pub is_hidden: bool,
}

impl Table {
    pub fn open(file: &Brought) -> Result<Self> {
        let table = match file.extension().as_str() {
            "xlsx" | "xlsm" => Workbook::of(file.bytes.clone()).and_then(Workbook::likeliest_sheet),
            "xls" | "ods" => Err(refusal!("this sort of spreadsheet cannot be read; {SAVE_AS}")),
            _ => Self::of_text(&file.any_text()),
        };
        table.map_err(|refusal| refusal.within(&file.name))
    }

    /// Each row that is not blank: its number, and its cells.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &[String])> {
        self.rows.iter().map(|row| (row.number, &row.cells[..]))
    }

    /// A workbook's visible sheets, and which of them this is.
    pub fn sheets(&self) -> Option<(&[String], usize)> {
        self.sheet.as_ref().map(|(workbook, own)| (&workbook.sheets[..], *own))
    }

    /// Another sheet of the same workbook.
    pub fn sheet_named(&self, name: &str) -> Result<Self> {
        let (workbook, _) = self.sheet.as_ref().ok_or_else(|| refusal!("it has no sheets"))?;
        let place = workbook.sheets.iter().position(|sheet| sheet.eq_ignore_ascii_case(name));
        workbook.sheet(place.ok_or_else(|| refusal!("it has no sheet “{name}”"))?)
    }

    pub(super) fn other_sheets(&self) -> impl Iterator<Item = String> {
        let (sheets, own) = self.sheets().unwrap_or_default();
        let others = sheets.iter().enumerate().filter(move |&(place, _)| place != own);
        others.map(|(_, name)| format!("the sheet “{name}”: only one sheet is read"))
    }

    pub fn of_text(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let start = String::from_iter(text.trim_start().chars().take(9)).to_lowercase();
        require!(
            !["<html", "<!doctype", "<table", "<?xml"].iter().any(|tag| start.starts_with(tag)),
            "it is a web page, not a list; {SAVE_AS}"
        );
        let tables = SEPARATORS
            .iter()
            .map(|&separator| split(&text, separator))
            .collect::<Result<Vec<_>>>()?;
        // The separator is the one that makes the best heading row, or else the most cells.
        let merit = |rows: &&Vec<Row>| {
            let heading =
                headings::find(rows).map(|row| (headings::known(&rows[row]), rows[row].filled()));
            (heading, rows.iter().map(Row::filled).sum::<usize>())
        };
        let best = tables.iter().rev().max_by_key(merit).unwrap_or(&tables[0]);
        let is_list = match headings::find(best) {
            Some(row) => best[row].filled() == 1,
            // "Jones, Amy" is one name, but "Jones,Amy" is two columns.
            None if second_column_is_no_name(best) => false,
            None => text.lines().all(|line| {
                let line = line.trim_matches([',', ';', ' ', '\t']);
                !line.contains(['\t', ';', '|'])
                    && line.matches(',').count() <= usize::from(line.contains(", "))
            }),
        };
        let mut rows = best.clone();
        if is_list {
            rows = tables[0].clone();
            for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
                *cell = cell.trim_matches([',', ';', ' ']).to_owned();
            }
            rows.retain(|row| row.filled() > 0);
        }
        if text.matches('"').count() % 2 == 1
            && let Some(row) =
                rows.iter().find(|row| row.cells.iter().any(|cell| cell.contains('\n')))
        {
            return Err(refusal!("row {} has a quote mark that is never closed", row.number));
        }
        Ok(Self { rows, sheet: None })
    }
}

/// As in "Amy Jones, support" and "Amy Jones, 4B". First names do not come again so often.
fn second_column_is_no_name(rows: &[Row]) -> bool {
    let cells = Vec::from_iter(rows.iter().map(|row| row.cell(1)).filter(|cell| !cell.is_empty()));
    let is_no_name = |cell: &&&str| group_named(cell).is_some() || cell.contains(char::is_numeric);
    let different = BTreeSet::from_iter(&cells).len();
    2 * cells.len() > rows.len()
        && (2 * cells.iter().filter(is_no_name).count() > cells.len()
            || cells.len() > 3 && 2 * different <= cells.len())
}

pub fn has_a_title_word(line: &str) -> bool {
    line.to_lowercase().split([' ', '.', ':']).any(|word| TITLE_WORDS.contains(&word))
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| refusal!("{error}"))?;
        require!(
            record.len() <= MOST_COLUMNS,
            "it has more than {MOST_COLUMNS} columns, which is the limit"
        );
        // A record's position is that of the blank lines before it.
        let number = record.position().map_or(0, |at| {
            at.line() as usize
                + text.bytes().skip(at.byte() as usize).take_while(|&byte| byte == b'\n').count()
        });
        rows.extend(Row::of(number, &record));
        require!(rows.len() <= MOST_ROWS, "it has more than {MOST_ROWS} rows, which is the limit");
    }
    Ok(rows)
}

impl Row {
    /// `None` for a blank one.
    pub fn of(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let tidy_line = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        let tidy = |cell: &str| {
            cell.trim().lines().map(tidy_line).collect::<Vec<_>>().join("\n").nfc().collect()
        };
        let mut cells: Vec<String> = cells.into_iter().map(|cell| tidy(cell.as_ref())).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { number, cells, is_hidden: false })
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Without the "1." or the bullet of a typed list.
    pub fn unnumbered(&self) -> Self {
        let first = self.cell(0);
        let after_digits = first.trim_start_matches(|character: char| character.is_ascii_digit());
        let rest = if after_digits.len() < first.len() {
            after_digits.strip_prefix(['.', ')', ' '])
        } else {
            first.strip_prefix(['•', '*']).or_else(|| first.strip_prefix("- "))
        };
        let mut row = self.clone();
        if let Some(name) = rest.filter(|rest| rest.contains(char::is_alphabetic)) {
            row.cells[0] = name.trim().to_owned();
        }
        row
    }

    pub fn is_title(&self) -> bool {
        let line = self.cells.join(" ");
        line.ends_with(':') || line.contains(char::is_numeric) || has_a_title_word(&line)
    }

    pub fn is_a_lone_title(&self) -> bool {
        self.filled() == 1 && self.unnumbered().is_title()
    }

    /// "Class 4B", "Year 4", or just "4B".
    pub fn names_a_class(&self) -> bool {
        let line = self.cell(0).to_lowercase();
        let is_short = line.len() <= 4
            && line.trim_start_matches('y').starts_with(|first: char| first.is_ascii_digit())
            && line.contains(char::is_alphabetic)
            && !line.contains([' ', '.', ')']);
        self.filled() == 1
            && (is_short || line.split([' ', ':']).any(|word| ["class", "year"].contains(&word)))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let filled: Vec<&str> =
            self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        let line = filled.join(", ").replace(char::is_control, " ");
        out.write_str(&String::from_iter(line.chars().take(60)))
    }
}
