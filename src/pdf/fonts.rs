//! Embedding only the glyphs that were used, with a map back to their characters.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;

use super::deflate;
use crate::{
    refusal::{Result, refusal},
    rng::fingerprint,
    scene::font,
};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub fn name(bold: bool) -> Name<'static> {
    Name(if bold { b"B" } else { b"R" })
}

#[derive(Default)]
pub struct Fonts {
    /// Regular, then bold.
    subsets: [Subset; 2],
    pub missing: BTreeSet<char>,
}

struct Subset {
    glyphs: GlyphRemapper,
    /// By the glyph's number in the subset.
    characters: BTreeMap<u16, char>,
}

impl Default for Subset {
    fn default() -> Self {
        Self { glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }
}

impl Fonts {
    pub fn encode(&mut self, text: &str, bold: bool) -> Vec<u8> {
        let subset = &mut self.subsets[usize::from(bold)];
        let encode = |character| {
            let glyph = font::face(bold).glyph(character);
            self.missing.extend(glyph.is_none().then_some(character));
            let number = subset.glyphs.remap(glyph.unwrap_or(0));
            subset
                .characters
                .entry(number)
                .or_insert(glyph.map_or(char::REPLACEMENT_CHARACTER, |_| character));
            number.to_be_bytes()
        };
        text.chars().flat_map(encode).collect()
    }

    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Vec<(Name<'static>, Ref)>> {
        let used = [false, true]
            .into_iter()
            .zip(&self.subsets)
            .filter(|(_, subset)| !subset.characters.is_empty());
        used.map(|(bold, subset)| Ok((name(bold), subset.embed(font::face(bold), pdf, next)?)))
            .collect()
    }
}

impl Subset {
    fn embed(&self, face: &font::Face, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref> {
        let [font, descendant, descriptor, file, to_unicode] = [(); 5].map(|()| next.bump());
        let bytes = subsetter::subset(face.bytes, 0, &self.glyphs)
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
            .subtype(CidFontType::Type2)
            .base_font(base_name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        writer.cid_to_gid_map_predefined(Name(b"Identity"));
        writer
            .widths()
            .consecutive(0, self.glyphs.remapped_gids().map(|glyph| face.advance(glyph) * 1000.0));
        writer.finish();

        let (metrics, bounds) = (&face.metrics, face.metrics.bounds.unwrap_or_default());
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
            .font_file2(file);
        pdf.stream(file, &deflate(&bytes))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), bytes.len() as i32);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&glyph, &character) in &self.characters {
            map.pair(glyph, character);
        }
        pdf.cmap(to_unicode, &map.finish());
        Ok(font)
    }
}
