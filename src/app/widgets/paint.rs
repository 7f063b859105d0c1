//! Painting a scene with egui, and turning a tap on it into a part.

use egui::{
    Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::{glyphs, look, textures};
use crate::{
    board::Part,
    scene::{self, Figure, Ink, Item, Palette, Point, Scene, Style, pt, shaping},
};

const LARGEST_SCALE: f32 = 1.9;

fn to_pos(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn to_rect(rect: scene::Rect) -> Rect {
    Rect::from_min_size(pos2(rect.x, rect.y), vec2(rect.width, rect.height))
}

pub fn fit(scene: &Scene, room: Rect) -> (Point, f32) {
    scene.fit(scene::Rect::new(room.min.x, room.min.y, room.width(), room.height()), LARGEST_SCALE)
}

pub fn items(painter: &Painter, scene: &Scene, corner: Point, scale: f32, palette: &Palette) {
    for item in &scene.items {
        match item {
            Item::Shape { figure, fill, pen } => {
                let figure = figure.clone().moved(corner, scale);
                let fill = look::colour(palette, *fill);
                let stroke = Stroke::new(pen.width * scale, look::colour(palette, pen.ink));
                painter.add(shape(&figure, fill, if pen.dashed { Stroke::NONE } else { stroke }));
                if pen.dashed {
                    let [dash, gap] = pen.dash().map(|length| (length * scale).max(1.0));
                    painter.extend(Shape::dashed_line(
                        &Vec::from_iter(figure.outline().into_iter().map(to_pos)),
                        stroke,
                        dash,
                        gap,
                    ));
                }
            }
            Item::Text(text) if shaping::is_needed(&text.text) => {
                let start = to_pos(corner + pt(text.bounds().x, text.baseline()) * scale);
                let font = (text.style.size * scale, text.style.bold);
                let colour = look::colour(palette, text.style.ink);
                textures::shaped_text(painter, start, &text.text, font, colour);
            }
            Item::Text(text) => {
                let anchor = to_pos(corner + pt(text.at.x, text.baseline()) * scale);
                let style = text.style.sized(text.style.size * scale);
                glyphs::paint(painter, anchor, &text.text, style, look::colour(palette, style.ink));
            }
        }
    }
    for (room, picture) in &scene.pictures {
        textures::picture(
            painter,
            picture,
            to_rect(Figure::from(*room).moved(corner, scale).bounds()),
        );
    }
}

fn shape(figure: &Figure, fill: egui::Color32, stroke: Stroke) -> Shape {
    let placed = |points: &[Point]| points.iter().copied().map(to_pos).collect();
    match figure {
        Figure::Rect(rect, radius) => {
            egui::epaint::RectShape::new(to_rect(*rect), *radius, fill, stroke, StrokeKind::Middle)
                .into()
        }
        // egui strokes a circle outside its radius, and the PDF along it.
        Figure::Circle(centre, radius) => egui::epaint::CircleShape {
            center: to_pos(*centre),
            radius: radius - stroke.width / 2.0,
            fill,
            stroke,
        }
        .into(),
        Figure::Polygon(points) => Shape::convex_polygon(placed(points), fill, stroke),
        Figure::Line(points) => Shape::line(placed(points), stroke),
    }
}

/// A scene to look at, as large as fits.
pub fn picture(ui: &Ui, scene: &Scene, room: Rect) {
    if ui.is_rect_visible(room) {
        let (corner, scale) = fit(scene, room);
        items(ui.painter(), scene, corner, scale, look::palette(ui.ctx()));
    }
}

/// Bold words from the left of a room, on more lines or smaller if they need it.
pub fn words(ui: &Ui, room: Rect, text: &str, size: f32) {
    wrapped(ui, room, text, Style::new(size, Ink::Given).bold().left());
}

/// As [`words`], and quiet.
pub fn note(ui: &Ui, room: Rect, text: &str, size: f32) {
    wrapped(ui, room, text, Style::new(size, Ink::Muted).left());
}

/// One bold line from the left of a room, smaller if it needs to be.
pub fn line(ui: &Ui, room: Rect, text: &str, size: f32) {
    let style = Style::new(size, Ink::Given).bold().left();
    let mut scene = Scene::default();
    scene.text(pt(0.0, 0.0), text, style.sized(size.min(size * room.width() / style.width(text))));
    items(ui.painter(), &scene, pt(room.left(), room.center().y), 1.0, look::palette(ui.ctx()));
}

fn wrapped(ui: &Ui, room: Rect, text: &str, style: Style) {
    let styles =
        [style.size, look::BODY, look::SMALL, 13.0].map(|size| style.sized(size.min(style.size)));
    let fits = |style: &Style| style.paragraph_height(text, room.width()) <= room.height();
    let style = styles.into_iter().find(fits).unwrap_or(styles[3]);
    let mut scene = Scene::default();
    let height = scene.paragraph(pt(0.0, 0.0), room.width(), text, style);
    items(
        ui.painter(),
        &scene,
        pt(room.left(), room.center().y - height / 2.0),
        1.0,
        look::palette(ui.ctx()),
    );
}

/// One bold line in the middle of a room, smaller if it needs to be.
pub fn centred(ui: &Ui, room: Rect, text: &str, size: f32, ink: Ink) {
    let style = Style::new(size, ink).bold();
    let mut scene = Scene::default();
    scene.text(pt(0.0, 0.0), text, style.sized(size.min(size * room.width() / style.width(text))));
    items(ui.painter(), &scene, pt(room.center().x, room.center().y), 1.0, look::palette(ui.ctx()));
}

/// Tells a screen reader what is written in a part of the window.
pub fn describe(ui: &Ui, room: Rect, salt: impl std::hash::Hash + std::fmt::Debug, text: &str) {
    ui.interact(room, ui.scope_id().with(salt), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// As [`describe`], and a screen reader says it whenever it changes.
pub fn announce(ui: &Ui, room: Rect, salt: impl std::hash::Hash + std::fmt::Debug, text: &str) {
    describe(ui, room, &salt, text);
    ui.ctx().accesskit_node_builder(ui.scope_id().with(salt), |node| {
        node.set_live(egui::accesskit::Live::Polite)
    });
}

/// A scene to play on. Returns the part that was tapped.
pub fn board(ui: &Ui, scene: &Scene, room: Rect, cursor: Option<Part>) -> Option<Part> {
    picture(ui, scene, room);
    let (corner, scale) = fit(scene, room);
    let mut tapped = None;
    for (number, region) in scene.regions.iter().enumerate() {
        let rect = to_rect(region.figure.clone().moved(corner, scale).bounds());
        if !region.tappable {
            describe(ui, rect, ("clue", number), &region.label);
            continue;
        }
        // A small tile also takes a tap that just misses it, unless that lands on another.
        let target =
            rect.union(Rect::from_center_size(rect.center(), vec2(look::TARGET, look::TARGET)));
        let response = ui.interact(target, ui.scope_id().with(("tile", number)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &region.label));
        if cursor == Some(region.part) {
            super::focus::report(ui.ctx(), response.id);
        }
        if response.clicked() {
            // The boxes of hexagons overlap, so the scene has the last word on where the finger was.
            let under = |at: Pos2| scene.tile_at((pt(at.x, at.y) - corner) * (1.0 / scale));
            tapped = response.interact_pointer_pos().and_then(under).or(Some(region.part));
        }
    }
    tapped
}
