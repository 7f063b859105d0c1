//! One scene as a page's drawing commands.

use pdf_writer::{Content, Name, Str, TextStr, types::LineJoinStyle};

use super::fonts::Fonts;
use crate::scene::{
    Figure, Ink, Item, Palette, Pen, Point, Rect, Scene, TextLine, font, pt, shaping,
};

/// How far along its tangent a quarter circle's control point lies.
const BEZIER_CIRCLE: f32 = 0.552_284_8;

/// What the pages call the one picture that a booklet can have.
pub const LOGO: Name = Name(b"Logo");

pub fn page(scene: &Scene, fonts: &mut Fonts) -> Vec<u8> {
    let mut content = Content::new();
    // Scenes run down from the top, and PDF runs up from the bottom.
    content
        .transform([1.0, 0.0, 0.0, -1.0, 0.0, scene.height])
        .set_line_join(LineJoinStyle::RoundJoin);
    for item in &scene.items {
        match item {
            Item::Shape { figure, fill, pen } => shape(&mut content, figure, *fill, *pen),
            Item::Text(text) => write(&mut content, text, fonts),
        }
    }
    for (room, _) in &scene.pictures {
        content.save_state().transform([room.width, 0.0, 0.0, -room.height, room.x, room.bottom()]);
        content.x_object(LOGO).restore_state();
    }
    content.finish().into_vec()
}

fn grey(ink: Ink) -> Option<f32> {
    Palette::PRINT.rgb(ink).map(|[level, ..]| short(f32::from(level) / 255.0))
}

/// Hundredths of a point are finer than any printer, and keep the file small.
fn short(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

fn write(content: &mut Content, text: &TextLine, fonts: &mut Fonts) {
    let Some(grey) = grey(text.style.ink) else { return };
    let start = pt(text.bounds().x, text.baseline());
    let size = text.style.size;
    let placed = |at: Point| [1.0, 0.0, 0.0, -1.0, short(at.x), short(at.y)];
    content.set_fill_gray(grey);
    if !shaping::is_needed(&text.text) {
        let subset = fonts.subset(font::face(text.style.bold));
        content.begin_text().set_font(subset.name(), short(size)).set_text_matrix(placed(start));
        content.show(Str(&subset.encode(&text.text))).end_text();
        return;
    }
    let shaped = shaping::shape(&text.text, text.style.bold);
    fonts.missing.extend(shaped.missing);
    // Shaping merges and reorders letters, so the words are also given as they were typed.
    content.begin_text();
    for (typed, glyphs) in shaped.spans {
        content
            .begin_marked_content_with_properties(Name(b"Span"))
            .properties()
            .actual_text(TextStr(&typed));
        for glyph in &shaped.glyphs[glyphs] {
            let subset = fonts.subset(glyph.face);
            content
                .set_font(subset.name(), short(size))
                .set_text_matrix(placed(start + glyph.at * size));
            content.show(Str(&subset.encode_glyph(glyph.id, glyph.character)));
        }
        content.end_marked_content();
    }
    content.end_text();
}

fn shape(content: &mut Content, figure: &Figure, fill: Ink, pen: Pen) {
    let fill = if matches!(figure, Figure::Line(_)) { None } else { grey(fill) };
    let stroke = grey(pen.ink);
    if let Some(grey) = fill {
        content.set_fill_gray(grey);
    }
    if let Some(grey) = stroke {
        content.set_stroke_gray(grey).set_line_width(short(pen.width));
        let dashes = if pen.dashed { &pen.dash().map(short)[..] } else { &[] };
        content.set_dash_pattern(dashes.iter().copied(), 0.0);
    }
    let paint = match (fill, stroke) {
        (Some(_), Some(_)) => Content::fill_nonzero_and_stroke,
        (Some(_), None) => Content::fill_nonzero,
        (None, Some(_)) => Content::stroke,
        (None, None) => return,
    };
    match *figure {
        Figure::Rect(rect, radius) => rounded(content, rect, radius),
        Figure::Circle(_, radius) => rounded(content, figure.bounds(), radius),
        Figure::Polygon(_) | Figure::Line(_) => {
            for (place, point) in figure.outline().into_iter().enumerate() {
                go_to(content, point, place == 0);
            }
        }
    }
    paint(content);
}

fn go_to(content: &mut Content, point: Point, is_first: bool) {
    let operator = if is_first { Content::move_to } else { Content::line_to };
    operator(content, short(point.x), short(point.y));
}

fn rounded(content: &mut Content, rect: Rect, radius: f32) {
    if radius <= 0.0 {
        content.rect(short(rect.x), short(rect.y), short(rect.width), short(rect.height));
        return;
    }
    let mut heading = pt(radius, 0.0);
    for (place, (across, down)) in
        [(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)].into_iter().enumerate()
    {
        let corner = rect.at(across, down);
        let pull = 1.0 - BEZIER_CIRCLE;
        go_to(content, corner - heading, place == 0);
        let [first, second, end] =
            [corner - heading * pull, corner + heading.turned() * pull, corner + heading.turned()];
        content.cubic_to(
            short(first.x),
            short(first.y),
            short(second.x),
            short(second.y),
            short(end.x),
            short(end.y),
        );
        heading = heading.turned();
    }
    content.close_path();
}
