//! Embedding only the glyphs that were used, with a map back to their characters.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::raw::TableProvider;
use subsetter::GlyphRemapper;

use super::deflate;
use crate::{
    refusal::{Result, refusal},
    rng::fingerprint,
    scene::font::{self, Face},
};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub struct Fonts {
    subsets: Vec<Subset>,
    pub missing: BTreeSet<char>,
}

pub struct Subset {
    face: &'static Face,
    /// What the pages call it.
    name: String,
    glyphs: GlyphRemapper,
    /// By the glyph's number in the subset.
    characters: BTreeMap<u16, char>,
}

impl Fonts {
    pub fn subset(&mut self, face: &'static Face) -> &mut Subset {
        let count = self.subsets.len();
        let place = self.subsets.iter().position(|subset| std::ptr::eq(subset.face, face));
        if place.is_none() {
            let glyphs = GlyphRemapper::new();
            let characters = BTreeMap::new();
            self.subsets.push(Subset { face, name: format!("F{count}"), glyphs, characters });
        }
        &mut self.subsets[place.unwrap_or(count)]
    }

    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Vec<(Name<'_>, Ref)>> {
        self.subsets.iter().map(|subset| Ok((subset.name(), subset.embed(pdf, next)?))).collect()
    }
}

impl Subset {
    pub fn name(&self) -> Name<'_> {
        Name(self.name.as_bytes())
    }

    /// Text that needs no shaping.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let encode = |character| {
            let number = self.glyphs.remap(self.face.glyph(character).unwrap_or(0));
            self.characters.insert(number, character);
            number.to_be_bytes()
        };
        text.chars().flat_map(encode).collect()
    }

    /// A shaped glyph may be only part of its character, so plain text has the last word on what it is.
    pub fn encode_glyph(&mut self, glyph: u16, character: char) -> [u8; 2] {
        let number = self.glyphs.remap(glyph);
        self.characters.entry(number).or_insert(character);
        number.to_be_bytes()
    }

    fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref> {
        let face = self.face;
        let is_true_type = self.face.font.glyf().is_ok();
        let [font, descendant, descriptor, file, to_unicode] = [(); 5].map(|()| next.bump());
        let bytes = subsetter::subset(face.bytes, face.index, &self.glyphs)
            .map_err(|error| refusal!("the font could not be embedded: {error}"))?;
        // A subset's name starts with six capitals that tell it from other subsets.
        let tag: String = fingerprint(bytes.iter().copied()).to_be_bytes()[..6]
            .iter()
            .map(|byte| char::from(b'A' + byte % 26))
            .collect();
        let base_name = format!("{tag}+{}", face.name);
        let base_name = Name(base_name.as_bytes());

        pdf.type0_font(font)
            .base_font(base_name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        let mut writer = pdf.cid_font(descendant);
        writer
            .subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 })
            .base_font(base_name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        if is_true_type {
            writer.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        writer
            .widths()
            .consecutive(0, self.glyphs.remapped_gids().map(|glyph| face.advance(glyph) * 1000.0));
        writer.finish();

        let metrics = &face.metrics;
        let bounds = face.metrics.bounds.unwrap_or_default();
        pdf.font_descriptor(descriptor)
            .name(base_name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                bounds.x_min * 1000.0,
                bounds.y_min * 1000.0,
                bounds.x_max * 1000.0,
                bounds.y_max * 1000.0,
            ))
            .italic_angle(0.0)
            .ascent(metrics.ascent * 1000.0)
            .descent(metrics.descent * 1000.0)
            .cap_height(font::DIGIT_HEIGHT * 1000.0)
            .stem_v(90.0)
            .pair(Name(if is_true_type { b"FontFile2" } else { b"FontFile3" }), file);
        let packed = deflate(&bytes);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        if is_true_type {
            stream.pair(Name(b"Length1"), bytes.len() as i32);
        } else {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&glyph, &character) in &self.characters {
            map.pair(glyph, character);
        }
        pdf.cmap(to_unicode, &map.finish());
        Ok(font)
    }
}
