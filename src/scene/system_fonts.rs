//! The computer's own fonts, for the letters of a name that the compiled-in font lacks.
//!
//! Nothing is read from the disk until such a letter is met.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{LazyLock, Mutex, PoisonError},
};

use fontdb::{Database, FaceInfo, Style};
use skrifa::{FontRef, MetadataProvider, raw::TableProvider};

use super::font::Face;

/// The bits of OS/2 `fsType` by which a font's maker forbids embedding a subset of its outlines.
const NOT_EMBEDDABLE: u16 = 0x0302;
/// So that a file of odd characters cannot make the search go on for minutes.
const MOST_MISSES: usize = 64;

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

static FOUND: LazyLock<Mutex<FoundFonts>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct FoundFonts {
    faces: Vec<&'static Face>,
    by_letters: HashMap<BTreeSet<char>, Option<&'static Face>>,
    misses: usize,
}

/// One that has all these letters. A face that is in use already is preferred.
pub fn face_for(letters: &BTreeSet<char>) -> Option<&'static Face> {
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = found.by_letters.get(letters) {
        return known;
    }
    let mut face = found.faces.iter().copied().find(|face| can_print(&face.font, letters));
    if face.is_none() && found.misses < MOST_MISSES {
        face = search(letters);
        found.faces.extend(face);
        found.misses += usize::from(face.is_none());
    }
    found.by_letters.insert(letters.clone(), face);
    face
}

/// Those that have been needed so far.
pub fn in_use() -> Vec<&'static Face> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).faces.clone()
}

fn search(letters: &BTreeSet<char>) -> Option<&'static Face> {
    let mut faces: Vec<&FaceInfo> = INSTALLED.faces().collect();
    faces.sort_by_cached_key(|face| {
        let name = &face.post_script_name;
        let is_plain =
            ["Sans", "Segoe", "Nirmala", "YaHei", "Arial"].iter().any(|word| name.contains(word));
        (
            face.style != Style::Normal,
            face.weight.0.abs_diff(400),
            face.monospaced,
            !is_plain,
            name.clone(),
        )
    });
    faces.into_iter().find_map(|face| {
        let keep = |bytes: &[u8], index| {
            can_print(&FontRef::from_index(bytes, index).ok()?, letters).then(|| bytes.to_vec())
        };
        let bytes = INSTALLED.with_face_data(face.id, keep)??;
        // A face is kept until the program ends, like the compiled-in ones.
        let face = Face::load(&face.post_script_name, bytes.leak(), face.index)?;
        Some(&*Box::leak(Box::new(face)))
    })
}

fn can_print(font: &FontRef, letters: &BTreeSet<char>) -> bool {
    let charmap = font.charmap();
    let has = |&letter: &char| charmap.map(letter).is_some_and(|glyph| glyph.to_u32() != 0);
    // Arabic and the scripts of South Asia change their letters' forms by the font's own rules.
    let needs_rules = letters.range('\u{600}'..'\u{e00}').next().is_some();
    letters.iter().all(has)
        && (!needs_rules || font.gsub().is_ok())
        && (font.glyf().is_ok() || font.cff().is_ok())
        && !font.os2().is_ok_and(|os2| os2.fs_type() & NOT_EMBEDDABLE != 0)
}
