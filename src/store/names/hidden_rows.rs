//! The rows of a sheet that a filter or a teacher has hidden, which calamine does not tell.

use std::{
    collections::BTreeSet,
    error::Error,
    io::{BufReader, Cursor},
};

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};
use zip::ZipArchive;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Their numbers, from 1.
pub fn of(workbook: &[u8], sheet: &str) -> Outcome<BTreeSet<usize>> {
    let mut archive = ZipArchive::new(Cursor::new(workbook))?;
    let mut link = None;
    let mut target = None;
    each(&mut archive, "xl/workbook.xml", "sheet", |tag| {
        if attribute(tag, "name").as_deref() == Some(sheet) {
            link = attribute(tag, "id");
        }
    })?;
    each(&mut archive, "xl/_rels/workbook.xml.rels", "Relationship", |tag| {
        if attribute(tag, "Id") == link {
            target = attribute(tag, "Target");
        }
    })?;
    let target = target.ok_or("a sheet is missing")?;
    let part = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
    let mut hidden = BTreeSet::new();
    let mut number = 0_usize;
    each(&mut archive, &part, "row", |tag| {
        let stated = attribute(tag, "r").and_then(|stated| stated.parse().ok());
        number = stated.unwrap_or(number.saturating_add(1));
        if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
            hidden.insert(number);
        }
    })?;
    Ok(hidden)
}

/// Visits each tag of that name in one part of the workbook.
fn each(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    part: &str,
    name: &str,
    mut visit: impl FnMut(&BytesStart),
) -> Outcome<()> {
    let mut reader = Reader::from_reader(BufReader::new(archive.by_name(part)?));
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == name => {
                visit(&tag)
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
