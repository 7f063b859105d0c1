//! Painting a scene's text without making a frame slow.
//!
//! egui draws each size of each glyph into one texture. When that is full it doubles, and is copied
//! and sent whole, which takes several milliseconds. So large text is drawn at a few sizes and
//! scaled, and the texture is brought to its working size before any puzzle needs it.

use egui::{Color32, Context, Id, Painter, Pos2, emath::TSTransform, epaint::TextShape, vec2};

use super::look;
use crate::scene::Style;

/// Left alone, the texture is as wide as the driver allows, and one row of it can take 16 MB.
pub const TEXTURE_SIDE: usize = 4096;
/// The share of the texture that may be taken before a lesson starts.
const MOST_USED: f32 = 0.65;
/// They include the card's sizes, whose words are then painted just as they were drawn.
const LARGE_SIZES: [f32; 8] = [24.0, 29.0, 34.0, 44.0, 54.0, 72.0, 96.0, 128.0];

/// Does its work once for each scale of the window.
pub fn prepare(ctx: &Context) {
    let id = Id::unique("prepared glyphs");
    let scale = ctx.pixels_per_point();
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), scale)) == scale {
        return;
    }
    let fonts = LARGE_SIZES.map(|size| [false, true].map(|bold| look::font(size, bold)));
    ctx.fonts_mut(|view| {
        // Dragging the window's edge passes through many scales, which must not all be drawn.
        if view.font_image_resolution()[1] > TEXTURE_SIDE / 8 {
            return;
        }
        for font in fonts.as_flattened().iter().rev() {
            view.layout_no_wrap("0123456789".into(), font.clone(), Color32::WHITE);
        }
        // Only drawing makes it grow, so letters are drawn until it has doubled and has room.
        for font in fonts.as_flattened() {
            let [width, height] = view.font_image_resolution().map(|side| side as f32);
            let rows_used = view.font_atlas_fill_ratio() * width;
            if rows_used <= MOST_USED * height {
                break;
            }
            let letters = ('a'..='z').chain('A'..='Z').collect();
            view.layout_no_wrap(letters, font.clone(), Color32::WHITE);
        }
    });
}

/// `anchor` is on the baseline, and `style` is at the size on the screen.
pub fn paint(painter: &Painter, anchor: Pos2, text: &str, style: Style, colour: Color32) {
    let (drawn_size, scale) = drawn_size_and_scale(style.size);
    let galley = painter.layout_no_wrap(text.into(), look::font(drawn_size, style.bold), colour);
    let baseline = galley.rows.first().and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y));
    let corner = -vec2(galley.size().x * style.align.share(), baseline.unwrap_or(0.0));
    let mut shape = TextShape::new(anchor + corner * scale, galley, colour);
    if scale != 1.0 {
        shape.pos = corner.to_pos2();
        shape.transform(TSTransform::new(anchor.to_vec2(), scale));
    }
    painter.add(shape);
}

/// Small text would blur if it were scaled, and takes little room.
fn drawn_size_and_scale(size: f32) -> (f32, f32) {
    let [smallest, .., largest] = LARGE_SIZES;
    if size < smallest {
        return ((size.max(1.0) * 4.0).round() / 4.0, 1.0);
    }
    let size = size.round();
    let drawn = LARGE_SIZES.into_iter().find(|&drawn| drawn >= size).unwrap_or(largest);
    (drawn, size / drawn)
}
