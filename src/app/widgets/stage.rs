//! A board with its card: how they share their room, and what is tapped on them.

use egui::{Context, Id, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::{
    Button, Icon,
    card::{self, Caption},
    drag, look,
    model::ModelWidget,
    paint,
    pen::{self, Placed},
    zoom::{self, Zoom},
};
use crate::{
    app::input::Contact,
    board::Part,
    models::Method,
    play::{Canvas, Message, Tone},
    scene::{Light, Scene, Space, pt},
};

/// The height of a card that is under the board, in a wide room and in an upright one.
const BAND_HEIGHTS: [f32; 2] = [128.0, 190.0];
const SPACE: f32 = 14.0;
const NARROWEST_CARD: f32 = 240.0;
// The card's share of the width: usually, and while it holds a model or squared paper.
const LEAST_SHARE: f32 = 0.215;
const MOST_SHARE: f32 = 0.38;
const SQUARES_SHARE: f32 = 0.46;
const MODEL_SHARE: f32 = 0.6;
const LOW_MODEL_SHARE: f32 = 0.8;

pub struct Stage<'a> {
    pub caption: &'a Caption,
    pub message: &'a Message,
    /// Squared paper goes under the board or the card, whichever can spare the room.
    pub has_squares: bool,
    pub takes_drags: bool,
    pub keeps_still: bool,
    pub contacts: &'a [Contact],
    pub cursor: Option<Part>,
    /// Where the next move is made from, if that is one place.
    pub frontier: Option<Part>,
}

#[derive(Default)]
pub struct Response {
    pub tapped: Option<Part>,
    pub dragged: Option<Vec<Part>>,
    pub method: Option<Method>,
    /// A touch on a model asks for its next frame.
    pub is_model_touched: bool,
    /// To be read aloud.
    pub speech: Option<String>,
    pub canvases: Vec<Placed>,
}

impl<'a> Stage<'a> {
    pub fn new(caption: &'a Caption, message: &'a Message, contacts: &'a [Contact]) -> Self {
        Self {
            caption,
            message,
            has_squares: false,
            takes_drags: false,
            keeps_still: false,
            contacts,
            cursor: None,
            frontier: None,
        }
    }

    pub fn show(&self, ui: &mut Ui, room: Rect, draw_board: impl Fn(Space) -> Scene) -> Response {
        let usual = share(room, draw_board);
        let frame = self.message.frame.as_ref();
        let Some(frame) = frame.filter(|_| is_low(room) && !self.has_squares) else {
            return self.show_shared(ui, room, usual);
        };
        // Here a model leaves the board too small to use, so a tap on it puts that frame away.
        let id = ui.scope_id().with("model put away");
        let showing = (frame.canvas, frame.place);
        let pass = ui.ctx().cumulative_pass_nr();
        // It lasts only while that frame is showing, so the same hint begins afresh.
        let keep_away = |ui: &Ui| {
            ui.data_mut(|data| data.insert_temp(id, (showing, pass + 1)));
        };
        if ui.data(|data| data.get_temp(id)) == Some((showing, pass)) {
            keep_away(ui);
            let message = &Message { frame: None, ..self.message.clone() };
            return Stage { message, ..*self }.show_shared(ui, room, usual);
        }
        let response = Stage { takes_drags: false, ..*self }.show_shared(ui, room, usual);
        let board = ui.interact(beside(room, room.width() * LOW_MODEL_SHARE).0, id, Sense::CLICK);
        board.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Back to the puzzle"));
        if board.clicked() || response.tapped.is_some() {
            keep_away(ui);
        }
        Response { tapped: None, ..response }
    }

    fn show_shared(&self, ui: &mut Ui, room: Rect, usual: (Scene, Rect, Rect)) -> Response {
        let (mut scene, board, card) = usual;
        // The board keeps its drawing and only shrinks, so that nothing on it changes places.
        let (mut board, mut card) = self.share_for_more(room, card).unwrap_or((board, card));
        let mut response = Response::default();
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
        let has_model = self.message.frame.is_some();
        let is_sideways = is_low(room) && !has_model;
        let is_phone = is_sideways || ui.ctx().content_rect().width() < look::NARROW;
        let mut lens = corner_button(card, 1);
        if is_sideways && zoom::needed(&scene, board).is_some() {
            // A card that is beside the board has words there.
            board.max.x -= look::TARGET;
            lens = Rect::from_min_size(board.right_top(), Vec2::splat(look::TARGET));
        }
        let times = zoom::needed(&scene, board).filter(|_| is_phone && !self.has_squares);
        let id = ui.scope_id().with(("zoom", room.left() as i32));
        let mut zoom = Zoom::load(ui, id);
        zoom.is_on &= times.is_some();
        if times.is_some() && !has_model {
            let button =
                Button::picture("Zoom", Icon::Lens).selected(zoom.is_on).quiet().unfocusable();
            zoom.is_on ^= button.at(ui, lens);
        }
        let times = times.filter(|_| zoom.is_on);
        let lit = self
            .message
            .lights
            .iter()
            .rev()
            .find(|(_, light)| matches!(light, Light::Focus | Light::Mistake));
        let lit = lit.map(|&(part, _)| part);
        let followed =
            if self.frontier.is_some() { lit.or(self.frontier) } else { self.cursor.or(lit) };
        let whole =
            times.map_or(board, |times| zoom.place(&scene, board, times, followed, self.contacts));
        let mut inside =
            ui.new_child(UiBuilder::new().id_salt(("board", room.left() as i32)).max_rect(board));
        if times.is_some() {
            inside.set_clip_rect(board);
        }
        response.tapped = paint::board(&inside, &scene, whole, self.cursor);
        let (corner, scale) = paint::fit(&scene, whole);
        let placed = Placed { canvas: Canvas::Board, room: board, corner, scale };
        // A zoomed board is slid by a drag, so its moves are made by taps.
        response.dragged = drag::follow(
            ui,
            &scene,
            &placed,
            if times.is_some() || !self.takes_drags { &[] } else { self.contacts },
        );
        response.canvases.push(placed);
        zoom.store(ui, id);
        response
    }

    /// The rooms of the board and the card, if the card needs more than its `usual` one.
    fn share_for_more(&self, room: Rect, usual: Rect) -> Option<(Rect, Rect)> {
        let Message { frame, picture, footnote, tone, .. } = self.message;
        let is_narrow = is_narrow(room);
        let is_low = is_low(room);
        let with_share = |share: f32| Some(beside(room, room.width() * share));
        let is_help = (picture.is_some() || footnote.is_some()) && *tone != Tone::Plain;
        if is_help && is_low && frame.is_none() {
            return with_share(MODEL_SHARE);
        }
        if self.has_squares && is_narrow {
            return Some(room.split_top_bottom_at_fraction(0.45));
        }
        if frame.is_some() {
            if is_narrow {
                return Some(room.split_top_bottom_at_fraction(0.33));
            }
            return with_share(if is_low { LOW_MODEL_SHARE } else { MODEL_SHARE });
        }
        if self.has_squares {
            return with_share(SQUARES_SHARE);
        }
        let slip = picture.as_ref().filter(|_| *tone == Tone::Mistake && !is_narrow)?;
        let wanted = card::width_for(slip);
        if wanted <= usual.width() && usual.height() >= room.height() {
            return None;
        }
        with_share((wanted / room.width()).clamp(MOST_SHARE, MODEL_SHARE))
    }

    /// With no board: the card has all the room, but for any squared paper.
    pub fn show_alone(&self, ui: &Ui, room: Rect) -> Response {
        let mut response = Response::default();
        let mut card = room;
        if self.has_squares && room.width() >= look::NARROW {
            let squares;
            (squares, card) = beside(room, room.width() * MODEL_SHARE);
            pen::paint_squares(ui, squares);
            response.canvases.push(Placed::squares(squares));
        }
        self.show_card(ui, card, &mut response);
        response
    }

    /// Returns the parts that a tapped name stands for.
    fn show_card(&self, ui: &Ui, room: Rect, response: &mut Response) -> Vec<Part> {
        let Self { caption, message, .. } = *self;
        let id = ui.scope_id().with(("card", room.right() as i32));
        let said = message.text.to_string();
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
        paint::announce(ui, body, id.with("message"), format!("{said} {footnote}").trim_end());

        note_card(ui.ctx(), &message.spoken());
        if Button::picture("Read it aloud", Icon::Speaker)
            .quiet()
            .unfocusable()
            .at(ui, corner_button(room, 0))
        {
            response.speech = Some(message.spoken());
        }
        if let Some(frame) = &message.frame {
            let widget = ModelWidget {
                frame,
                keeps_still: self.keeps_still,
                takes_touches: !self.has_squares,
            };
            let model = widget.show(ui, room);
            response.method = model.method;
            response.is_model_touched = model.is_touched;
            response.canvases.push(model.placed);
        }
        named
    }
}

/// Down the card's right-hand edge.
fn corner_button(card: Rect, row: usize) -> Rect {
    let corner = card.right_top()
        + vec2(-look::GAP - look::TARGET, look::GAP + row as f32 * (look::TARGET + look::GAP));
    Rect::from_min_size(corner, Vec2::splat(look::TARGET))
}

/// The frame that this was noted in, and the words of each card that it showed.
type CardsOnShow = (u64, Vec<String>);

fn note_card(ctx: &Context, words: &str) {
    let frame = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| {
        let (then, cards) = data.get_temp_mut_or_default::<CardsOnShow>(Id::NULL);
        if std::mem::replace(then, frame) != frame {
            cards.clear();
        }
        cards.push(words.into());
    });
}

/// Whether this frame has shown a card with these spoken words.
pub fn is_card_showing(ctx: &Context, words: &str) -> bool {
    let (then, cards): CardsOnShow = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    then == ctx.cumulative_pass_nr() && cards.iter().any(|card| card == words)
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
            WidgetInfo::labeled(Role::Link, true, format!("Point to {}", name.words))
        });
        if tap.clicked() {
            named = if named == name.parts { Vec::new() } else { name.parts.clone() };
        }
    }
    ui.data_mut(|data| data.insert_temp(id, (said.to_owned(), named.clone())));
    named
}

fn is_low(room: Rect) -> bool {
    card::is_low(room.width(), room.height())
}

/// A small phone that is held sideways has little width, but still less height.
fn is_narrow(room: Rect) -> bool {
    room.width() < look::NARROW && !is_low(room)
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
    let [narrowest, widest] =
        [LEAST_SHARE, MOST_SHARE].map(|share| (room.width() * share).max(NARROWEST_CARD));
    let (scene, scale) = draw_in(beside(room, narrowest).0);
    let spare = room.width() - scene.width * scale - 2.0 * SPACE;
    if spare <= narrowest && !is_low(room) || is_narrow(room) {
        let is_upright = room.height() > 1.2 * room.width();
        let (top, under) =
            room.split_top_bottom_at_y(room.bottom() - BAND_HEIGHTS[usize::from(is_upright)]);
        let top = top.with_max_y(top.bottom() - look::GAP);
        let (wide, wide_scale) = draw_in(top);
        if wide_scale > 1.12 * scale || room.height() > room.width() || is_narrow(room) {
            return (wide, top, under);
        }
    }
    let (board, card) = beside(room, spare.clamp(narrowest, widest));
    (scene, board, card)
}
