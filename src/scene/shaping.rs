//! Setting users' own words in any script: joined, right to left, and with marks on their letters.
//!
//! Brickwork's own text needs none of this, and is set one character after another.

use std::{collections::BTreeSet, ops::Range};

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::char::is_combining_mark;

use super::{
    Point,
    font::{self, Face},
    pt, system_fonts,
};

/// Where the Chinese, Japanese and Korean characters begin.
const FIRST_FULL_WIDTH: char = '\u{2e80}';

/// One line, measured in ems from the left end of its baseline.
#[derive(Default)]
pub struct Shaped {
    pub glyphs: Vec<Glyph>,
    /// What was typed for each stretch of the glyphs, from the left.
    pub spans: Vec<(String, Range<usize>)>,
    pub width: f32,
    /// The characters that no font has.
    pub missing: Vec<char>,
}

pub struct Glyph {
    pub face: &'static Face,
    pub id: u16,
    pub at: Point,
    /// The first of the characters that it stands for.
    pub character: char,
}

pub fn is_needed(text: &str) -> bool {
    let is_plain =
        |character| !is_attached(character) && font::face(false).glyph(character).is_some();
    !text.is_ascii() && !text.chars().all(is_plain)
}

pub fn can_set(text: &str) -> bool {
    !is_needed(text) || shape(text, false).missing.is_empty()
}

pub fn shape(text: &str, bold: bool) -> Shaped {
    let mut shaped = Shaped::default();
    if text.is_empty() {
        return shaped;
    }
    let faces = faces(text, font::face(bold));
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    for run in runs {
        let is_backwards = levels[run.start].is_rtl();
        let within = |(face, piece): &(_, Range<usize>)| {
            (*face, piece.start.max(run.start)..piece.end.min(run.end))
        };
        let mut pieces =
            Vec::from_iter(faces.iter().map(within).filter(|(_, piece)| !piece.is_empty()));
        if is_backwards {
            pieces.reverse();
        }
        for (face, piece) in pieces {
            shaped.add(&text[piece], face, is_backwards);
        }
    }
    shaped
}

/// A mark or a joiner, which takes shaping even in the compiled-in font.
fn is_attached(character: char) -> bool {
    is_combining_mark(character) || matches!(character, '\u{200c}' | '\u{200d}')
}

/// One face for each name, or failing that for each word. No word is shared between two faces,
/// which would break its joins.
fn faces(text: &str, own: &'static Face) -> Vec<(&'static Face, Range<usize>)> {
    let face_for = |words: &str| {
        let is_joiner = |character: &char| matches!(character, '\u{200c}' | '\u{200d}');
        let letters = BTreeSet::from_iter(words.chars().filter(|character| !is_joiner(character)));
        let is_own = letters.iter().all(|&letter| own.glyph(letter).is_some());
        if is_own { Some(own) } else { system_fonts::face_for(&letters) }
    };
    let mut faces: Vec<(&Face, Range<usize>)> = Vec::new();
    let mut add = |face: &'static Face, words: &str| {
        let start = faces.last().map_or(0, |(_, piece)| piece.end);
        match faces.last_mut() {
            Some((before, piece)) if std::ptr::eq(*before, face) => piece.end += words.len(),
            _ => faces.push((face, start..start + words.len())),
        }
    };
    // A line may list several names.
    for name in text.split_inclusive([',', ':']) {
        match face_for(name) {
            Some(face) => add(face, name),
            None => {
                name.split_inclusive(' ').for_each(|word| add(face_for(word).unwrap_or(own), word))
            }
        }
    }
    faces
}

impl Shaped {
    fn add(&mut self, words: &str, face: &'static Face, is_backwards: bool) {
        let mut buffer = Buffer::new();
        buffer.push_str(words);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&face.shaper), &mut buffer, ShapeOptions::new())
            .is_err()
        {
            return self.missing.extend(words.chars());
        }
        let ems = |units: i32| units as f32 / f32::from(face.metrics.units_per_em);
        let first = self.glyphs.len();
        for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let cluster = words.get(glyph.cluster as usize..).unwrap_or_default();
            let id = u16::try_from(glyph.glyph_id).unwrap_or(0);
            if id == 0 {
                self.missing
                    .extend(cluster.chars().find(|&character| face.glyph(character).is_none()));
            }
            let character = cluster.chars().next().filter(|_| id != 0);
            self.glyphs.push(Glyph {
                face,
                id,
                at: pt(self.width + ems(place.x_offset), -ems(place.y_offset)),
                character: character.unwrap_or(char::REPLACEMENT_CHARACTER),
            });
            // A browser may draw it instead, and needs the room.
            let is_wide_gap = id == 0 && cluster.starts_with(|first| first >= FIRST_FULL_WIDTH);
            self.width += if is_wide_gap { 1.0 } else { ems(place.x_advance) };
        }
        if !is_backwards {
            return self.spans.push((words.into(), first..self.glyphs.len()));
        }
        // A program that reads a PDF turns right-to-left text round itself, so it needs each letter apart.
        let mut glyph = first;
        let mut end = words.len();
        for cluster in buffer.glyph_infos().chunk_by(|one, next| one.cluster == next.cluster) {
            let start = cluster[0].cluster as usize;
            self.spans.push((
                words.get(start..end).unwrap_or_default().into(),
                glyph..glyph + cluster.len(),
            ));
            glyph += cluster.len();
            end = start;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_mark_is_moved_onto_its_letter() {
        let shaped = shape("Ọ\u{300}", true);
        let mark = shaped.glyphs.last().unwrap();
        assert!(shaped.missing.is_empty() && mark.at != pt(shaped.width, 0.0));
        assert!((shaped.width - font::face(true).width("O")).abs() < 0.05);
    }

    #[test]
    fn arabic_is_joined_and_runs_from_the_right() {
        if !can_set("سلم") {
            return eprintln!("skipped: this computer has no Arabic font");
        }
        let glyphs = shape("سلم", false).glyphs;
        assert_eq!(String::from_iter(glyphs.iter().map(|glyph| glyph.character)), "ملس");
        assert_ne!(Some(glyphs[1].id), glyphs[1].face.glyph('ل'));
    }

    #[test]
    fn a_name_is_in_one_font_though_the_usual_one_has_some_of_its_letters() {
        for name in
            ["Δημήτρης Ωραίος", "Ελένη Smith", "سلمیٰ خان"].into_iter().filter(|name| can_set(name))
        {
            let glyphs = shape(name, false).glyphs;
            assert!(glyphs.iter().all(|glyph| std::ptr::eq(glyph.face, glyphs[0].face)), "{name}");
        }
        assert!(std::ptr::eq(shape("Amy, Ελένη", false).glyphs[0].face, font::face(false)));
    }

    #[test]
    fn a_character_that_no_font_has_is_named() {
        assert_eq!(shape("Amy\u{378}", false).missing, ['\u{378}']);
        assert_eq!(shape("\u{2fe0}\u{2fe1}", false).width, 2.0);
    }
}
