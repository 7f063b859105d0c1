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
    pub name: &'static str,
    pub bytes: &'static [u8],
    pub metrics: Metrics,
    charmap: Charmap<'static>,
    glyphs: GlyphMetrics<'static>,
}

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [
        Face::load("Andika", include_bytes!("../../assets/Andika-Regular.ttf")),
        Face::load("Andika-Bold", include_bytes!("../../assets/Andika-Bold.ttf")),
    ]
});

pub fn face(bold: bool) -> &'static Face {
    &FACES[usize::from(bold)]
}

impl Face {
    fn load(name: &'static str, bytes: &'static [u8]) -> Self {
        let font = FontRef::new(bytes).expect("the compiled-in font is valid");
        let (size, location) = (Size::new(1.0), LocationRef::default());
        let glyphs = font.glyph_metrics(Size::unscaled(), location);
        Self { name, bytes, metrics: font.metrics(size, location), charmap: font.charmap(), glyphs }
    }

    /// `None` when the font lacks the character.
    pub fn glyph(&self, character: char) -> Option<u16> {
        self.charmap.map(character).and_then(|glyph| u16::try_from(glyph.to_u32()).ok())
    }

    pub fn advance(&self, glyph: u16) -> f32 {
        self.glyphs.advance_width(GlyphId::from(glyph)).unwrap_or(0.0)
            / f32::from(self.metrics.units_per_em)
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(self.glyph(character).unwrap_or(0))).sum()
    }
}
