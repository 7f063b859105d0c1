//! A board with its card: how they share their room, and what is tapped on them.

use egui::{Id, Rect, Sense, Ui, vec2};

use super::{
    Button, Icon,
    card::{self, Caption},
    drag, look, paint,
    pen::{self, Placed},
};
use crate::{
    app::input::Contact,
    board::Part,
    models::Method,
    play::{Canvas, Message},
    scene::{Light, Scene, Space, pt},
};

const BAND_HEIGHT: f32 = 140.0;
const SPACE: f32 = 14.0;
/// The card's share of the width: at its least, at its most, and while it holds a model.
const SHARES: [f32; 3] = [0.265, 0.38, 0.57];

pub struct Stage<'a> {
    pub caption: &'a Caption,
    pub message: &'a Message,
    /// Squared paper goes under the board or the card, whichever can spare the room.
    pub has_squares: bool,
    /// Left empty where the board takes no drag.
    pub contacts: &'a [Contact],
}

#[derive(Default)]
pub struct Response {
    pub tapped: Option<Part>,
    pub dragged: Option<Vec<Part>>,
    pub method: Option<Method>,
    /// To be read aloud.
    pub speech: Option<String>,
    pub canvases: Vec<Placed>,
}

impl<'a> Stage<'a> {
    pub fn new(caption: &'a Caption, message: &'a Message) -> Self {
        Self { caption, message, has_squares: false, contacts: &[] }
    }

    pub fn show(&self, ui: &Ui, room: Rect, draw_board: impl Fn(Space) -> Scene) -> Response {
        let (mut scene, mut board, mut card) = share(room, draw_board);
        let mut response = Response::default();
        // The board keeps its drawing and only shrinks, so that nothing on it changes places.
        if self.message.frame.is_some() && room.width() < look::NARROW {
            (board, card) = room.split_top_bottom_at_fraction(0.27);
        } else if self.message.frame.is_some() || self.has_squares {
            (board, card) = beside(
                room,
                room.width() * if self.message.frame.is_some() { SHARES[2] } else { 0.46 },
            );
        }
        if self.has_squares {
            let (giver, kept) =
                if self.message.frame.is_some() { (&mut board, 0.45) } else { (&mut card, 0.47) };
            let (above, squares) = giver.split_top_bottom_at_fraction(kept);
            *giver = above.with_max_y(above.bottom() - look::GAP);
            pen::paint_squares(ui, squares);
            response.canvases.push(Placed::squares(squares));
        }
        for part in self.show_card(ui, card, &mut response) {
            scene.light(part, Light::Named);
        }
        response.tapped = paint::board(ui, &scene, board);
        let (corner, scale) = paint::fit(&scene, board);
        let placed = Placed { canvas: Canvas::Board, room: board, corner, scale };
        response.dragged = drag::follow(ui, &scene, &placed, self.contacts);
        response.canvases.push(placed);
        response
    }

    /// Returns the parts that a tapped name stands for.
    fn show_card(&self, ui: &Ui, room: Rect, response: &mut Response) -> Vec<Part> {
        let Self { caption, message, .. } = *self;
        let (id, said) =
            (ui.scope_id().with(("card", room.right() as i32)), message.text.to_string());
        let mut drawn = card::draw(room.width(), room.height(), caption, message);
        let named = tapped_name(ui, id, &said, &drawn, room);
        card::mark_names(&mut drawn, &named);
        paint::items(
            ui.painter(),
            &drawn,
            pt(room.left(), room.top()),
            1.0,
            look::palette(ui.ctx()),
        );
        let (head, body) = room.split_top_bottom_at_fraction(0.2);
        paint::describe(
            ui,
            head,
            id.with("caption"),
            &format!("{}, {}", caption.name, caption.details.join(", ")),
        );
        let footnote = message.footnote.as_ref().map(ToString::to_string).unwrap_or_default();
        paint::describe(ui, body, id.with("message"), format!("{said} {footnote}").trim_end());

        let speaker = Rect::from_min_size(
            room.right_top() + vec2(-8.0 - look::TARGET, 8.0),
            vec2(look::TARGET, look::TARGET),
        );
        if Button::picture("Read it aloud", Icon::Speaker).unfocusable().at(ui, speaker) {
            response.speech = Some(message.spoken());
        }
        if let Some(frame) = message.frame.as_ref().filter(|frame| frame.methods.len() > 1) {
            let row = room.shrink(10.0).with_min_y(room.bottom() - 10.0 - look::TARGET);
            let width = ((row.width() + look::GAP) / frame.methods.len() as f32).min(190.0);
            let left = row.center().x - (width * frame.methods.len() as f32 - look::GAP) / 2.0;
            for (place, &method) in frame.methods.iter().enumerate() {
                let rect = Rect::from_min_size(
                    egui::pos2(left + place as f32 * width, row.top()),
                    vec2(width - look::GAP, row.height()),
                );
                if Button::new(method.name())
                    .selected(method == frame.method)
                    .unfocusable()
                    .at(ui, rect)
                {
                    response.method = Some(method);
                }
            }
        }
        named
    }
}

/// The parts of the name that was last tapped, for as long as the card says the same thing.
fn tapped_name(ui: &Ui, id: Id, said: &str, card: &Scene, room: Rect) -> Vec<Part> {
    let kept: Option<(String, Vec<Part>)> = ui.data(|data| data.get_temp(id));
    let mut named =
        kept.filter(|(then, _)| then == said).map(|(_, parts)| parts).unwrap_or_default();
    for (number, name) in card.names.iter().enumerate() {
        let rect =
            paint::to_rect(name.bounds).translate(room.min.to_vec2()).expand2(vec2(8.0, 4.0));
        let tap = ui.interact(rect, id.with(number), Sense::CLICK);
        tap.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Link, true, format!("Point to {}", name.words))
        });
        if tap.clicked() {
            named = if named == name.parts { Vec::new() } else { name.parts.clone() };
        }
    }
    ui.data_mut(|data| data.insert_temp(id, (said.to_owned(), named.clone())));
    named
}

fn beside(room: Rect, card_width: f32) -> (Rect, Rect) {
    let (board, card) = room.split_left_right_at_x(room.right() - card_width);
    (board.with_max_x(board.right() - SPACE), card)
}

/// The card goes beside the board, unless the board is much larger with the card under it.
pub fn share(room: Rect, draw_board: impl Fn(Space) -> Scene) -> (Scene, Rect, Rect) {
    let draw_in = |board: Rect| {
        let scene = draw_board(Space { size: pt(board.width(), board.height()), paper: false });
        let scale = paint::fit(&scene, board).1;
        (scene, scale)
    };
    let [narrowest, widest, _] = SHARES.map(|share| room.width() * share);
    let (scene, scale) = draw_in(beside(room, narrowest).0);
    let spare = room.width() - scene.width * scale - 2.0 * SPACE;
    if spare <= narrowest || room.width() < look::NARROW {
        let (top, under) = room.split_top_bottom_at_y(room.bottom() - BAND_HEIGHT);
        let top = top.with_max_y(top.bottom() - look::GAP);
        let (wide, wide_scale) = draw_in(top);
        if wide_scale > 1.12 * scale || room.width() < look::NARROW {
            return (wide, top, under);
        }
    }
    let (board, card) = beside(room, spare.clamp(narrowest, widest));
    (scene, board, card)
}
