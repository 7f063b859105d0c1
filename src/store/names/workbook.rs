//! A class list in an Excel workbook.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
    sync::Arc,
};

use calamine::{Data, DataRef, Reader, SheetVisible, Xlsx};

use super::{
    headings, hidden_rows,
    table::{MOST_COLUMNS, MOST_ROWS, Row, Table},
};
use crate::refusal::{Refusal, Result, refusal, require};

const MOST_UNPACKED_MEGABYTES: u64 = 32;
const MOST_SHEETS: usize = 200;
const SHEETS_TRIED: usize = 4;
/// Excel's own limit, of 32,767 letters.
const LONGEST_CELL_BYTES: usize = 4 * 32_767;

#[derive(Clone)]
pub struct Workbook {
    bytes: Arc<[u8]>,
    /// Those that are showing.
    pub sheets: Vec<String>,
}

fn unreadable(error: impl std::fmt::Display) -> Refusal {
    refusal!("it is not an Excel workbook that can be read, or it has a password ({error})")
}

impl Workbook {
    pub fn of(bytes: Vec<u8>) -> Result<Self> {
        check_unpacked_size(&bytes)?;
        let excel = Xlsx::new(Cursor::new(&bytes)).map_err(unreadable)?;
        let visible =
            excel.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
        let sheets = Vec::from_iter(visible.map(|sheet| sheet.name.clone()));
        require!(
            sheets.len() <= MOST_SHEETS,
            "it has more than {MOST_SHEETS} sheets, which is the limit"
        );
        Ok(Self { bytes: bytes.into(), sheets })
    }

    /// The first with headings over names, which passes over a cover sheet, or else the first with anything on it.
    pub fn likeliest_sheet(self) -> Result<Table> {
        let mut first = None;
        for place in 0..self.sheets.len().min(SHEETS_TRIED) {
            match self.sheet(place) {
                Ok(table) if headings::find(&table.rows).is_some() => return Ok(table),
                Ok(table) if !table.rows.is_empty() => first = first.or(Some(table)),
                Err(refusal) if first.is_none() => return Err(refusal),
                _ => {}
            }
        }
        first.ok_or_else(|| refusal!("there are no names in it"))
    }

    pub fn sheet(&self, place: usize) -> Result<Table> {
        let name = &self.sheets[place];
        let mut excel = Xlsx::new(Cursor::new(&self.bytes[..])).map_err(unreadable)?;
        let mut rows = rows(&mut excel, name)?;
        let hidden = hidden_rows::of(&self.bytes, name).map_err(unreadable)?;
        for row in &mut rows {
            row.is_hidden = hidden.contains(&row.number);
        }
        Ok(Table { rows, sheet: Some((self.clone(), place)) })
    }
}

/// By unpacking it, since the sizes that a file states may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MOST_UNPACKED_MEGABYTES << 20;
    for part in 0..archive.len() {
        let mut part = archive.by_index(part).map_err(unreadable)?.take(room);
        room -= io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        require!(
            room > 0,
            "it unpacks to more than {MOST_UNPACKED_MEGABYTES} MB, which is the limit"
        );
    }
    Ok(())
}

/// Cell by cell, since one stray cell far away would make the sheet's whole range huge.
fn rows(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let mut rows: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let (text, (row, column)) = (start_of(cell.get_value())?, cell.get_position());
        if text.trim().is_empty() {
            continue;
        }
        let row = rows.entry(row as usize + 1).or_default();
        let column = column as usize;
        require!(
            column < MOST_COLUMNS,
            "it has more than {MOST_COLUMNS} columns, which is the limit"
        );
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
        require!(rows.len() <= MOST_ROWS, "it has more than {MOST_ROWS} rows, which is the limit");
    }
    Ok(rows.into_iter().filter_map(|(number, cells)| Row::of(number, cells)).collect())
}

/// Many cells can share one long text, so only more than any name needs is copied.
fn start_of(value: &DataRef) -> Result<String> {
    let text = match value {
        DataRef::SharedString(text) => *text,
        DataRef::String(text) => text,
        other => return Ok(Data::from(other.clone()).to_string()),
    };
    require!(text.len() <= LONGEST_CELL_BYTES, "a cell holds more text than Excel allows");
    Ok(text.chars().take(2 * super::LONGEST_NAME).collect())
}
