//! Painting a scene's text without making a frame slow.
//!
//! egui draws each size of each glyph into one texture. When that is full it doubles, and is copied
//! and sent whole, which takes several milliseconds. So text is drawn at a few sizes and
//! scaled, and the texture is brought to its working size before any puzzle needs it.

use egui::{Color32, Context, Id, Painter, Pos2, emath::TSTransform, epaint::TextShape, vec2};

use super::look;
use crate::scene::Style;

/// Left alone, the texture is as wide as the driver allows, and one row of it can take 16 MB.
pub const TEXTURE_SIDE: usize = 4096;
/// The texture's rows that a day of every kind can need, for each pixel of the window's width.
const ROWS_PER_PIXEL: f32 = 0.4;
/// Smaller text would blur if it were scaled, and takes little room.
const SMALLEST_SCALED: f32 = 12.0;
/// They include the card's sizes, whose words are then painted just as they were drawn.
const LARGE_SIZES: [f32; 8] = [24.0, 29.0, 34.0, 44.0, 54.0, 72.0, 96.0, 128.0];
const NUMERALS: &str = "0123456789+−×÷=?,.£%()";
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Does its work once for each scale of the window.
pub fn prepare(ctx: &Context) {
    let id = Id::unique("prepared glyphs");
    let scale = ctx.pixels_per_point();
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), scale)) == scale {
        return;
    }
    let fonts = LARGE_SIZES.map(|size| [false, true].map(|bold| look::font(size, bold)));
    let wanted = (ctx.content_rect().width() * scale * ROWS_PER_PIXEL) as usize;
    let wanted = wanted.next_power_of_two().min(TEXTURE_SIDE / 2);
    ctx.fonts_mut(|view| {
        // Dragging the window's edge passes through many scales, which must not all be drawn.
        if view.font_image_resolution()[1] >= wanted {
            return;
        }
        // Only drawing makes it grow. What is drawn first is what would waste most room later.
        let digits = fonts.as_flattened().iter().rev().map(|font| (font, NUMERALS));
        let letters = fonts.as_flattened().iter().map(|font| (font, LETTERS));
        for (font, characters) in digits.chain(letters) {
            view.layout_no_wrap(characters.into(), font.clone(), Color32::WHITE);
            if characters == LETTERS && view.font_image_resolution()[1] >= wanted {
                break;
            }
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

fn drawn_size_and_scale(size: f32) -> (f32, f32) {
    let [smallest, .., largest] = LARGE_SIZES;
    if size < smallest {
        let nearest = (size.max(1.0) * 4.0).round() / 4.0;
        let drawn = if size < SMALLEST_SCALED { nearest } else { nearest.ceil() };
        return (drawn, nearest / drawn);
    }
    let size = size.round();
    let drawn = LARGE_SIZES.into_iter().find(|&drawn| drawn >= size).unwrap_or(largest);
    (drawn, size / drawn)
}
