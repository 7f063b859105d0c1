//! A model on its card: moving from frame to frame, taking a touch, and its tabs.

use egui::{Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::{Button, card, look, paint, pen::Placed};
use crate::{
    models::{LARGEST_SCALE, Method},
    play::{Canvas, ShownFrame},
    scene::{self, Figure, Ink, Pen, Scene},
};

const MOVING_SECONDS: f64 = 0.9;
const DOTS_HEIGHT: f32 = 18.0;
const WIDEST_TAB: f32 = 190.0;
const SIDE_WIDTH: f32 = 96.0;
/// With less room for each dot, they make a bar.
const LEAST_DOT_STEP: f32 = 11.0;

pub struct Response {
    pub method: Option<Method>,
    /// Something that the next frame changes was touched.
    pub is_touched: bool,
    pub placed: Placed,
}

pub struct ModelWidget<'a> {
    pub frame: &'a ShownFrame,
    pub keeps_still: bool,
    /// Not while the pen is in hand.
    pub takes_touches: bool,
}

impl ModelWidget<'_> {
    /// The picture has the same room in every frame, so that it stays still.
    pub fn show(&self, ui: &Ui, card: Rect) -> Response {
        let frame = self.frame;
        let room = card::model_room(card);
        let is_low = card::is_low(card.width(), card.height());
        let tabs_height = if frame.methods.len() > 1 { look::TARGET } else { 0.0 };
        // A low card has no height to spare, so the dots and tabs go beside the picture.
        let (paper, footer) = if is_low {
            room.split_left_right_at_x(room.right() - SIDE_WIDTH)
        } else {
            room.split_top_bottom_at_y(room.bottom() - tabs_height - DOTS_HEIGHT)
        };
        let footer = if is_low { footer.with_min_x(footer.left() + look::GAP) } else { footer };
        let (dots, tabs) = footer.split_top_bottom_at_y(footer.bottom() - tabs_height);
        let dots = dots.with_min_y(dots.bottom() - DOTS_HEIGHT);
        ui.painter().rect_filled(paper, look::RADIUS, look::ink(ui.ctx(), Ink::Cell));
        let inside = paper.shrink(4.0);
        let (corner, scale) = frame.scene.fit(
            scene::Rect::new(inside.left(), inside.top(), inside.width(), inside.height()),
            LARGEST_SCALE,
        );
        let placed = Placed { canvas: frame.canvas, room: paper, corner, scale };
        let moving = frame
            .before
            .as_ref()
            .zip(self.time(ui, room))
            .map(|(before, time)| frame.scene.coming_from(before, time));
        paint::items(
            ui.painter(),
            moving.as_ref().unwrap_or(&frame.scene),
            corner,
            scale,
            look::palette(ui.ctx()),
        );
        if moving.is_none() && self.takes_touches {
            self.ring_the_pieces(ui, &placed);
        }
        paint_dots(ui, dots, frame.place);
        Response {
            method: if is_low { self.offer_the_next(ui, tabs) } else { self.show_tabs(ui, tabs) },
            is_touched: self.takes_touches && self.is_touched(ui, &placed),
            placed,
        }
    }

    /// How far it has moved from the frame before. `None` once it is still, or if it was not reached from there.
    fn time(&self, ui: &Ui, room: Rect) -> Option<f32> {
        let id = ui.scope_id().with(("model", room.left() as i32));
        let now = ui.input(|input| input.time);
        let canvas = self.frame.canvas;
        let place = self.frame.place.0;
        let since = match ui.data(|data| data.get_temp::<(Canvas, usize, Option<f64>)>(id)) {
            Some((seen, then, since)) if seen == canvas && then == place => since,
            Some((seen, then, _)) if seen == canvas && then + 1 == place && !self.keeps_still => {
                Some(now)
            }
            _ => None,
        };
        ui.data_mut(|data| data.insert_temp(id, (canvas, place, since)));
        let time = ((now - since?) / MOVING_SECONDS) as f32;
        (time < 1.0).then(|| {
            ui.ctx().request_repaint();
            time
        })
    }

    /// Shows what is waiting to be moved.
    fn ring_the_pieces(&self, ui: &Ui, placed: &Placed) {
        let Some(all) = self.frame.changes.pieces.iter().copied().reduce(scene::Rect::union) else {
            return;
        };
        let mut ring = Scene::default();
        ring.stroke(all.shrunk(-8.0).rounded(14.0), Pen::new(Ink::Focus, 4.0).dashed());
        paint::items(ui.painter(), &ring, placed.corner, placed.scale, look::palette(ui.ctx()));
    }

    fn is_touched(&self, ui: &Ui, placed: &Placed) -> bool {
        let changes = &self.frame.changes;
        let on_screen = |bounds: &scene::Rect| {
            let rect =
                paint::to_rect(Figure::from(*bounds).moved(placed.corner, placed.scale).bounds());
            rect.union(Rect::from_center_size(rect.center(), egui::Vec2::splat(look::TARGET)))
        };
        let pieces = changes.pieces.iter().copied().reduce(scene::Rect::union);
        let targets = Vec::from_iter(pieces.iter().chain(&changes.additions).map(on_screen));
        let Some(&first) = targets.first() else { return false };
        let id = ui.scope_id().with(("touch", placed.room.left() as i32));
        let paper = ui.interact(placed.room, id, Sense::CLICK);
        let named = ui.interact(first, id.with("first"), Sense::CLICK);
        named.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Make the next move"));
        let is_on_target = |at| targets.iter().any(|target| target.contains(at));
        named.clicked() || paper.clicked() && paper.interact_pointer_pos().is_some_and(is_on_target)
    }

    /// One button in place of the tabs.
    fn offer_the_next(&self, ui: &Ui, room: Rect) -> Option<Method> {
        let ShownFrame { methods, method, .. } = self.frame;
        let place =
            methods.iter().position(|other| other == method).filter(|_| methods.len() > 1)?;
        let next = methods[(place + 1) % methods.len()];
        Button::new("Another way").unfocusable().at(ui, room).then_some(next)
    }

    fn show_tabs(&self, ui: &Ui, room: Rect) -> Option<Method> {
        let methods = Some(&self.frame.methods).filter(|methods| methods.len() > 1)?;
        let gap = look::GAP / 2.0;
        let width = ((room.width() + gap) / methods.len() as f32).min(WIDEST_TAB);
        let left = room.center().x - (width * methods.len() as f32 - gap) / 2.0;
        let mut chosen = None;
        for (place, &method) in methods.iter().enumerate() {
            let rect = Rect::from_min_size(
                pos2(left + place as f32 * width, room.top()),
                vec2(width - gap, room.height()),
            );
            if Button::new(method.name())
                .selected(method == self.frame.method)
                .unfocusable()
                .at(ui, rect)
            {
                chosen = Some(method);
            }
        }
        chosen
    }
}

fn paint_dots(ui: &Ui, room: Rect, (place, count): (usize, usize)) {
    let step = (room.width() / count as f32).min(20.0);
    let [ink, blank] = [Ink::Line, Ink::Cell].map(|ink| look::ink(ui.ctx(), ink));
    if step < LEAST_DOT_STEP {
        let bar = Rect::from_center_size(room.center(), vec2(room.width(), 8.0));
        let done = bar.split_left_right_at_fraction((place + 1) as f32 / count as f32).0;
        ui.painter().rect(bar, 4.0, blank, (1.5, ink), StrokeKind::Middle);
        ui.painter().rect_filled(done, 4.0, ink);
        return;
    }
    for dot in 0..count {
        let centre = room.center() + vec2((dot as f32 - (count - 1) as f32 / 2.0) * step, 0.0);
        ui.painter().circle(centre, 4.0, if dot <= place { ink } else { blank }, (1.5, ink));
    }
}
