//! Colour as a role, and the palettes that resolve it for a screen or a printer.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Nothing is painted.
    Clear,

    // Soft fills, which any text ink may stand on.
    /// Behind the puzzle.
    Page,
    /// A cell to write in.
    Cell,
    /// Behind a given or a clue.
    Tile,
    /// Behind something finished or correct.
    GoodFill,
    MistakeFill,
    PremiseFill,
    FocusFill,
    /// Six soft colours for telling groups apart; the number wraps round. White on paper.
    Tint(usize),
    /// The metals of coins. Only `Given` text stands on them.
    Copper,
    Silver,

    // Text.
    Given,
    Entry,
    /// What a hint, a demonstration or the answers wrote.
    Hinted,
    /// Pencil marks, running totals, crossed-out numbers.
    Muted,

    // Lines and solid shapes. Text on them is `Reverse`.
    Line,
    Good,
    Mistake,
    Premise,
    Focus,
    /// Six strong colours for pictures; the number wraps round. Dark grey on paper.
    Strong(usize),
    Reverse,
    /// Thin grid lines and shadows; never text, and never behind it.
    Faint,
    /// A star that was won. It has an outline, and no text stands on it.
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub dashed: bool,
}

impl Pen {
    pub const NONE: Self = Self::new(Ink::Clear, 0.0);
    /// Between the cells of a grid.
    pub const GRID: Self = Self::new(Ink::Faint, 2.5);
    /// Round a brick, a card or a lone cell.
    pub const EDGE: Self = Self::new(Ink::Line, 3.0);
    /// Round a grid or a group.
    pub const BORDER: Self = Self::new(Ink::Line, 6.0);

    pub const fn new(ink: Ink, width: f32) -> Self {
        Self { ink, width, dashed: false }
    }

    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// The lengths of a dash and of a gap.
    pub fn dash(self) -> [f32; 2] {
        [self.width * 3.0, self.width * 2.0]
    }
}

/// Colours as `0xRRGGBB`.
pub struct Palette {
    /// Page, cell, tile.
    grounds: [u32; 3],
    /// Good, mistake, premise, focus.
    fills: [u32; 4],
    /// The same four, strong.
    signals: [u32; 4],
    /// Given, entry, hinted, muted.
    texts: [u32; 4],
    /// Line, faint, reverse.
    lines: [u32; 3],
    tints: [u32; 6],
    strong: [u32; 6],
    gold: u32,
    /// Copper, silver.
    metals: [u32; 2],
}

impl Palette {
    pub const LIGHT: Self = Self {
        grounds: [0xFBF4E8, 0xFFFFFF, 0xFBCBA4],
        fills: [0xCDEFCF, 0xFFD6D6, 0xCFE6FF, 0xFFEA8F],
        signals: [0x1B6B32, 0xB3121F, 0x125BB0, 0x7A5200],
        texts: [0x2A1A12, 0x0B327F, 0x521A7A, 0x453C35],
        lines: [0x5A3B2A, 0xB8A694, 0xFFFFFF],
        tints: [0xFFE0C2, 0xD5ECFB, 0xDDF2CE, 0xF1DEF8, 0xFDF2B5, 0xCFF1EA],
        strong: [0xB4431C, 0x1666B5, 0x2C7A2F, 0x8440A8, 0x8F6400, 0x0B736B],
        metals: [0xEBAA7A, 0xD3D8DE],
        gold: 0xFFC400,
    };
    pub const DARK: Self = Self {
        grounds: [0x1A1F2B, 0x272E3E, 0x5A2E1A],
        fills: [0x16402A, 0x5E1C24, 0x173A63, 0x473A08],
        signals: [0x7BDC96, 0xFF9A9A, 0x8CC4FF, 0xFFD75E],
        texts: [0xFFF6EA, 0xBFE2FF, 0xF0D2FF, 0xDAD8D6],
        lines: [0xD9C6B4, 0x66708A, 0x14171F],
        tints: [0x4A3220, 0x1F3A52, 0x273F22, 0x402A50, 0x423B14, 0x16403C],
        strong: [0xFFA074, 0x7DBBFF, 0x8FD98A, 0xD5A3F5, 0xF2CB55, 0x66D9CB],
        metals: [0x7A3F1C, 0x4A515C],
        gold: 0xFFC400,
    };
    pub const HIGH_CONTRAST: Self = Self {
        grounds: [0x000000, 0x000000, 0x363636],
        fills: [0x003814, 0x5C0000, 0x002E66, 0x3D3300],
        signals: [0x4DFF88, 0xFF8A8A, 0x6ED0FF, 0xFFEE00],
        texts: [0xFFFFFF, 0xFFF200, 0x7DFFFF, 0xE6E6E6],
        lines: [0xFFFFFF, 0x9A9A9A, 0x000000],
        tints: [0x331A00, 0x001F3D, 0x0A2900, 0x2B0A3D, 0x292400, 0x002B29],
        strong: [0xFFA866, 0x6ED0FF, 0x80FF80, 0xF0A8FF, 0xFFEE00, 0x4DFFE6],
        metals: [0x6B3410, 0x454545],
        gold: 0xFFEE00,
    };
    pub const PRINT: Self = Self {
        grounds: [0xFFFFFF, 0xFFFFFF, 0xEBEBEB],
        fills: [0xFFFFFF, 0xFFFFFF, 0xEBEBEB, 0xFFFFFF],
        signals: [0x000000; 4],
        texts: [0x000000; 4],
        lines: [0x000000, 0x707070, 0xFFFFFF],
        tints: [0xFFFFFF; 6],
        strong: [0x4A4A4A; 6],
        metals: [0xD0D0D0, 0xF2F2F2],
        gold: 0x4A4A4A,
    };

    /// Red, green and blue; `None` for [`Ink::Clear`].
    pub fn rgb(&self, ink: Ink) -> Option<[u8; 3]> {
        let colour = match ink {
            Ink::Clear => return None,
            Ink::Gold => self.gold,
            Ink::Copper => self.metals[0],
            Ink::Silver => self.metals[1],
            Ink::Page => self.grounds[0],
            Ink::Cell => self.grounds[1],
            Ink::Tile => self.grounds[2],
            Ink::GoodFill => self.fills[0],
            Ink::MistakeFill => self.fills[1],
            Ink::PremiseFill => self.fills[2],
            Ink::FocusFill => self.fills[3],
            Ink::Good => self.signals[0],
            Ink::Mistake => self.signals[1],
            Ink::Premise => self.signals[2],
            Ink::Focus => self.signals[3],
            Ink::Given => self.texts[0],
            Ink::Entry => self.texts[1],
            Ink::Hinted => self.texts[2],
            Ink::Muted => self.texts[3],
            Ink::Line => self.lines[0],
            Ink::Faint => self.lines[1],
            Ink::Reverse => self.lines[2],
            Ink::Tint(number) => self.tints[number % 6],
            Ink::Strong(number) => self.strong[number % 6],
        };
        let [_, red, green, blue] = colour.to_be_bytes();
        Some([red, green, blue])
    }
}

#[cfg(test)]
mod tests {
    use super::{Ink::*, *};

    /// WCAG 2's contrast ratio.
    fn contrast(palette: &Palette, inks: [Ink; 2]) -> f32 {
        let [one, other] = inks.map(|ink| {
            let [red, green, blue] =
                palette.rgb(ink).unwrap().map(|byte| f32::from(byte) / 255.0).map(|level| {
                    if level <= 0.04045 {
                        level / 12.92
                    } else {
                        ((level + 0.055) / 1.055).powf(2.4)
                    }
                });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn digits_reach_7_to_1_and_other_marks_4_5_to_1_in_every_palette() {
        let soft = [Page, Cell, Tile, GoodFill, MistakeFill, PremiseFill, FocusFill]
            .into_iter()
            .chain((0..6).map(Tint));
        let solid = [Line, Good, Mistake, Premise, Focus].into_iter().chain((0..6).map(Strong));
        for palette in [Palette::LIGHT, Palette::DARK, Palette::HIGH_CONTRAST, Palette::PRINT] {
            for inks in
                soft.clone().flat_map(|fill| [Given, Entry, Hinted, Muted].map(|text| [fill, text]))
            {
                assert!(contrast(&palette, inks) >= 7.0, "{inks:?}: {}", contrast(&palette, inks));
            }
            for inks in [[Copper, Given], [Silver, Given]] {
                assert!(contrast(&palette, inks) >= 7.0, "{inks:?}: {}", contrast(&palette, inks));
            }
            for inks in
                solid.clone().flat_map(|mark| [Page, Cell, Reverse].map(|other| [mark, other]))
            {
                assert!(contrast(&palette, inks) >= 4.5, "{inks:?}: {}", contrast(&palette, inks));
            }
        }
    }
}
