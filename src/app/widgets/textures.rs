//! What egui cannot draw as shapes or text of its own: pictures, and names that need shaping.

use std::{collections::HashMap, sync::Arc};

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2,
    vec2,
};
use skrifa::{
    GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::{DrawSettings, OutlinePen},
};

use crate::{
    app::{Lettering, Platform},
    scene::{Picture, shaping},
};

const MOST_KEPT: usize = 500;
const WIDEST: usize = 2048;
/// Room above and below the baseline, and beyond each end, in ems.
const ABOVE: f32 = 1.4;
const BELOW: f32 = 0.7;
const BEYOND: f32 = 0.4;
const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub fn picture(painter: &Painter, picture: &Picture, room: Rect) {
    let make = || ColorImage::from_rgb(picture.size(), picture.pixels());
    let texture = kept(painter.ctx(), Id::unique(picture.pixels()), make);
    painter.image(texture.id(), room, WHOLE, Color32::WHITE);
}

/// `start` is the left end of the baseline.
pub fn shaped_text(
    painter: &Painter,
    start: Pos2,
    text: &str,
    (size, bold): (f32, bool),
    colour: Color32,
) {
    let shaped = shaping::shape(text, bold);
    let sharp = (size * painter.ctx().pixels_per_point()).ceil();
    let em = sharp.min(WIDEST as f32 / (shaped.width + 2.0 * BEYOND));
    let draw = || {
        let own = rasterised(&shaped, em);
        if shaped.missing.is_empty() {
            return own;
        }
        let start = [BEYOND * em, ABOVE * em];
        let image = image_size(&shaped, em);
        let platform = painter.ctx().data(|data| data.get_temp::<Arc<dyn Platform>>(Id::NULL));
        let lettering = Lettering { text, is_bold: bold, em, start, image };
        platform.and_then(|platform| platform.draw_words(&lettering)).unwrap_or(own)
    };
    let texture = kept(painter.ctx(), Id::unique((text, bold, em.to_bits())), draw);
    let room = Rect::from_min_size(
        start - vec2(BEYOND, ABOVE) * size,
        texture.resolution_vec2() * (size / em),
    );
    painter.image(texture.id(), room, WHOLE, colour);
}

fn kept(ctx: &Context, id: Id, make: impl FnOnce() -> ColorImage) -> TextureHandle {
    type Kept = HashMap<Id, TextureHandle>;
    let found =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Kept>(Id::NULL).get(&id).cloned());
    found.unwrap_or_else(|| {
        let texture = ctx.load_texture("scene", make(), TextureOptions::LINEAR);
        ctx.data_mut(|data| {
            let kept = data.get_temp_mut_or_default::<Kept>(Id::NULL);
            if kept.len() >= MOST_KEPT {
                kept.clear();
            }
            kept.insert(id, texture.clone());
        });
        texture
    })
}

fn image_size(shaped: &shaping::Shaped, em: f32) -> [usize; 2] {
    [shaped.width + 2.0 * BEYOND, ABOVE + BELOW].map(|ems| ((ems * em) as usize).max(3))
}

/// White, with `em` pixels to the em.
fn rasterised(shaped: &shaping::Shaped, em: f32) -> ColorImage {
    let size = image_size(shaped, em);
    let zero = point(0.0, 0.0);
    let mut pen =
        Outliner { raster: Rasterizer::new(size[0], size[1]), origin: zero, start: zero, at: zero };
    for glyph in &shaped.glyphs {
        pen.origin = point((BEYOND + glyph.at.x) * em, (ABOVE + glyph.at.y) * em);
        if let Some(outline) = glyph.face.font.outline_glyphs().get(GlyphId::from(glyph.id)) {
            // A glyph that is damaged is left out, and the rest of the name still shows.
            let _ = outline
                .draw(DrawSettings::unhinted(Size::new(em), LocationRef::default()), &mut pen);
        }
    }
    let mut pixels = Vec::new();
    pen.raster
        .for_each_pixel(|_, cover| pixels.push(Color32::from_white_alpha((cover * 255.0) as u8)));
    ColorImage::new(size, pixels)
}

struct Outliner {
    raster: Rasterizer,
    origin: Point,
    start: Point,
    at: Point,
}

impl Outliner {
    /// A font's y runs up. A flourish that leaves the image is kept to its edge.
    fn placed(&self, x: f32, y: f32) -> Point {
        let (width, height) = self.raster.dimensions();
        point(
            (self.origin.x + x).clamp(0.5, width as f32 - 1.5),
            (self.origin.y - y).clamp(0.5, height as f32 - 1.5),
        )
    }
}

impl OutlinePen for Outliner {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.placed(x, y);
        self.at = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.placed(x, y);
        self.raster.draw_line(self.at, to);
        self.at = to;
    }

    fn quad_to(&mut self, pull_x: f32, pull_y: f32, x: f32, y: f32) {
        let pull = self.placed(pull_x, pull_y);
        let to = self.placed(x, y);
        self.raster.draw_quad(self.at, pull, to);
        self.at = to;
    }

    fn curve_to(
        &mut self,
        first_x: f32,
        first_y: f32,
        second_x: f32,
        second_y: f32,
        x: f32,
        y: f32,
    ) {
        let first = self.placed(first_x, first_y);
        let second = self.placed(second_x, second_y);
        let to = self.placed(x, y);
        self.raster.draw_cubic(self.at, first, second, to);
        self.at = to;
    }

    fn close(&mut self) {
        self.raster.draw_line(self.at, self.start);
        self.at = self.start;
    }
}
