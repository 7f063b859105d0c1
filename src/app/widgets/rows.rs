//! Laying a screen out: panes, columns, cards, grids, and the sizes of its words.

use egui::{
    Align, Layout, Rect, RichText, ScrollArea, Ui, UiBuilder, Vec2,
    containers::scroll_area::ScrollSource, vec2,
};

use super::{
    Icon,
    look::{self, BODY, GAP, NARROW, SPACE, TARGET, TITLE},
    paint,
};
use crate::scene::{Ink, Scene, Style, pt};

/// No line of text or row of controls is wider, since it would be hard to follow.
const READABLE_WIDTH: f32 = 760.0;

/// A side pane and the main one, which is under it where the room is narrow.
pub fn panes(room: Rect, side_width: f32) -> (Rect, Rect) {
    if room.width() < NARROW {
        let (side, main) = room.split_top_bottom_at_fraction(0.45);
        return (side, main.with_min_y(main.top() + SPACE));
    }
    let (side, main) = room.split_left_right_at_x(room.left() + side_width);
    (side, main.with_min_x(main.left() + SPACE))
}

/// The middle of a wide room.
pub fn readable(room: Rect) -> Rect {
    room.shrink2(vec2((room.width() - READABLE_WIDTH).max(0.0) / 2.0, 0.0))
}

/// Lays things out downwards in `room`, which scrolls if they need more.
pub fn column<T>(ui: &mut Ui, room: Rect, salt: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let mut ui = ui.new_child(
        UiBuilder::new().id_salt(salt).max_rect(room).layout(Layout::top_down(Align::Min)),
    );
    ScrollArea::vertical()
        .auto_shrink(false)
        .scroll_source(ScrollSource::ALL)
        .show(&mut ui, contents)
        .inner
}

/// Lays things out along `room`, from its left or from its right.
pub fn strip<T>(
    ui: &mut Ui,
    room: Rect,
    from_left: bool,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let layout = if from_left {
        Layout::left_to_right(Align::Center)
    } else {
        Layout::right_to_left(Align::Center)
    };
    contents(&mut ui.new_child(UiBuilder::new().max_rect(room).layout(layout)))
}

pub fn wrapped<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), TARGET), layout, contents).inner
}

/// Things that belong together, under a heading unless that is empty.
pub fn card<T>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = egui::Frame::new()
        .fill(look::ink(ui.ctx(), Ink::Cell))
        .stroke((1.0, look::ink(ui.ctx(), Ink::Faint)))
        .corner_radius(SPACE)
        .inner_margin(SPACE - 2.0);
    let inside = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        if !name.is_empty() {
            title(ui, name);
        }
        contents(ui)
    };
    frame.show(ui, inside).inner
}

/// What a screen says when it has nothing to list.
pub fn empty(ui: &mut Ui, icon: Icon, name: &str, advice: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space(TARGET);
        let (_, room) = ui.allocate_space(Vec2::splat(2.0 * TARGET));
        ui.painter().circle_filled(room.center(), TARGET, look::ink(ui.ctx(), Ink::Tile));
        icon.paint(
            ui.painter(),
            room.shrink(TITLE + 2.0),
            (3.5, look::ink(ui.ctx(), Ink::Line)).into(),
        );
        title(ui, name);
        note(ui, advice);
        ui.add_space(SPACE);
    });
}

pub fn title(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(look::font(TITLE, true)).line_height(Some(TITLE * 1.3)));
}

pub fn heading(ui: &mut Ui, text: &str) -> egui::Response {
    ui.label(RichText::new(text).font(look::font(BODY, true)).line_height(Some(BODY * 1.3)))
}

pub fn note(ui: &mut Ui, text: &str) {
    let colour = look::ink(ui.ctx(), Ink::Muted);
    ui.label(
        RichText::new(text)
            .font(look::font(BODY, false))
            .line_height(Some(BODY * 1.3))
            .color(colour),
    );
}

/// Makes room for tiles in even rows, as many across as are at least this wide.
pub fn tiles(ui: &mut Ui, count: usize, least: Vec2) -> Vec<Rect> {
    let width = ui.available_width() + GAP;
    let across = ((width / (least.x + GAP)) as usize).max(1);
    let step = vec2(width / across as f32, least.y + GAP);
    let size = step * vec2(across as f32, count.div_ceil(across) as f32) - Vec2::splat(GAP);
    let (_, room) = ui.allocate_space(size.max(Vec2::ZERO));
    let corner = |place| room.min + vec2((place % across) as f32, (place / across) as f32) * step;
    (0..count).map(|place| Rect::from_min_size(corner(place), step - Vec2::splat(GAP))).collect()
}

/// A pupil's name as a heading, set as [`names`] sets it.
pub fn name(ui: &mut Ui, name: &str) {
    let (id, room) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    let mut scene = Scene::default();
    let style = Style::new(BODY, Ink::Given).bold().left();
    let size = style.size * (room.width() / style.width(name)).min(1.0);
    scene.text(pt(0.0, 12.0), name, style.sized(size));
    paint::items(ui.painter(), &scene, pt(room.left(), room.top()), 1.0, look::palette(ui.ctx()));
    paint::describe(ui, room, id, name);
}

/// In columns. They are set as on paper, which egui's labels cannot do in every script.
pub fn names(ui: &mut Ui, names: &[impl AsRef<str>]) {
    const LINE: f32 = 28.0;
    const COLUMN: f32 = 200.0;
    let across = ((ui.available_width() / COLUMN) as usize).max(1);
    let down = names.len().div_ceil(across);
    let width = ui.available_width() / across as f32;
    let (id, room) = ui.allocate_space(vec2(ui.available_width(), down as f32 * LINE));
    let mut scene = Scene::default();
    let style = Style::new(BODY, Ink::Given).left();
    let mut all = Vec::new();
    for (place, name) in names.iter().map(AsRef::as_ref).enumerate() {
        let at = pt((place / down) as f32 * width, ((place % down) as f32 + 0.5) * LINE);
        let size = style.size * ((width - GAP) / style.width(name)).min(1.0);
        scene.text(at, name, style.sized(size));
        all.push(name);
    }
    paint::items(ui.painter(), &scene, pt(room.left(), room.top()), 1.0, look::palette(ui.ctx()));
    paint::describe(ui, room, id, &all.join(", "));
}
