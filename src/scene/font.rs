//! The compiled-in font and its measurements, in ems.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::{GlyphMetrics, Metrics},
};

/// The height of a digit. Text is centred on half of it.
pub const DIGIT_HEIGHT: f32 = 0.71;

pub struct Face {
    pub name: String,
    pub bytes: &'static [u8],
    /// Its place in a file that holds several.
    pub index: u32,
    pub font: FontRef<'static>,
    pub shaper: harfrust::Font,
    pub metrics: Metrics,
    charmap: Charmap<'static>,
    glyphs: GlyphMetrics<'static>,
    /// The glyph and advance of each of the first 256 characters, which are nearly all that is set.
    latin: Vec<(Option<u16>, f32)>,
}

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    let load = |name, bytes| Face::load(name, bytes, 0).expect("the compiled-in font is valid");
    [
        load("BrickworkPrimary", include_bytes!("../../assets/BrickworkPrimary-Regular.ttf")),
        load("BrickworkPrimary-Bold", include_bytes!("../../assets/BrickworkPrimary-Bold.ttf")),
    ]
});

pub fn face(bold: bool) -> &'static Face {
    &FACES[usize::from(bold)]
}

impl Face {
    pub(super) fn load(name: &str, bytes: &'static [u8], index: u32) -> Option<Self> {
        let font = FontRef::from_index(bytes, index).ok()?;
        let location = LocationRef::default();
        let mut face = Self {
            latin: Vec::new(),
            name: name.to_owned(),
            bytes,
            index,
            shaper: harfrust::Font::new(harfrust::font::Blob::from(bytes), index)?,
            metrics: font.metrics(Size::new(1.0), location),
            charmap: font.charmap(),
            glyphs: font.glyph_metrics(Size::unscaled(), location),
            font,
        };
        face.latin = ('\0'..='ÿ').map(|character| face.look_up(character)).collect();
        Some(face)
    }

    /// `None` when the font lacks the character.
    pub fn glyph(&self, character: char) -> Option<u16> {
        self.look_up(character).0
    }

    fn look_up(&self, character: char) -> (Option<u16>, f32) {
        self.latin.get(character as usize).copied().unwrap_or_else(|| {
            let glyph =
                self.charmap.map(character).and_then(|glyph| u16::try_from(glyph.to_u32()).ok());
            (glyph, self.advance(glyph.unwrap_or(0)))
        })
    }

    pub fn advance(&self, glyph: u16) -> f32 {
        self.glyphs.advance_width(GlyphId::from(glyph)).unwrap_or(0.0)
            / f32::from(self.metrics.units_per_em)
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.look_up(character).1).sum()
    }
}
