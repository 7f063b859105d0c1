//! A class list in an Excel workbook.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

use calamine::{Data, Reader, SheetVisible, Xlsx};

use super::table::{MOST_COLUMNS, MOST_ROWS, Row, Table};
use crate::refusal::{Refusal, Result, refusal, require};

const MOST_UNPACKED_MEGABYTES: u64 = 32;

fn unreadable(error: impl std::fmt::Display) -> Refusal {
    refusal!("it is not an Excel workbook that can be read, or it has a password ({error})")
}

/// The first sheet that is showing and has anything on it.
pub fn read(bytes: &[u8]) -> Result<Table> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut table = Table::default();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && table.rows.is_empty() {
            table.rows = rows(&mut workbook, &sheet.name)?;
        } else {
            table.unread.push(format!("the sheet “{}”: only one sheet is read", sheet.name));
        }
    }
    Ok(table)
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
        let (text, (row, column)) =
            (Data::from(cell.get_value().clone()).to_string(), cell.get_position());
        if text.trim().is_empty() {
            continue;
        }
        let (row, column) = (rows.entry(row as usize + 1).or_default(), column as usize);
        require!(
            column < MOST_COLUMNS,
            "it has more than {MOST_COLUMNS} columns, which is the limit"
        );
        row.resize(row.len().max(column + 1), String::new());
        // Many cells can share one long text, so only more than any name needs is kept.
        row[column] = text.chars().take(2 * super::LONGEST_NAME).collect();
        require!(rows.len() <= MOST_ROWS, "it has more than {MOST_ROWS} rows, which is the limit");
    }
    Ok(rows.into_iter().filter_map(|(number, cells)| Row::of(number, cells)).collect())
}
