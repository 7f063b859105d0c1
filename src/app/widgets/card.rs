//! A board with the card beside it that holds the instruction, a hint or a mistake.

use egui::{Rect, Ui};

use super::{look, paint};
use crate::{
    board::Part,
    num::Calculation,
    play::{Message, Tone},
    scene::{self, Ink, Pen, Scene, Space, Style, pt},
    text::{self, Text, text},
};

const BAND_HEIGHT: f32 = 140.0;
const PADDING: f32 = 16.0;
const SPACE: f32 = 14.0;

/// What the top of the card says about the puzzle.
pub struct Caption {
    pub name: &'static str,
    pub details: Vec<String>,
}

/// Returns the part that was tapped.
pub fn with_board(
    ui: &Ui,
    room: Rect,
    draw_board: impl Fn(Space) -> Scene,
    caption: &Caption,
    message: &Message,
) -> Option<Part> {
    let (scene, board, card) = share(room, draw_board);
    let is_band = card.width() > card.height();
    let drawn = draw(card.width(), card.height(), is_band, caption, message);
    paint::items(ui.painter(), &drawn, pt(card.left(), card.top()), 1.0, look::palette(ui.ctx()));
    let (head, body) = card.split_top_bottom_at_fraction(0.2);
    paint::describe(
        ui,
        head,
        ("caption", room.min.x as i32),
        &format!("{}, {}", caption.name, caption.details.join(", ")),
    );
    paint::describe(ui, body, ("message", room.min.x as i32), &message.text.to_string());
    paint::board(ui, &scene, board)
}

/// The card goes beside the board, unless the board is much larger with the card under it.
fn share(room: Rect, draw_board: impl Fn(Space) -> Scene) -> (Scene, Rect, Rect) {
    let draw_in = |board: Rect| {
        let scene = draw_board(Space { size: pt(board.width(), board.height()), paper: false });
        let scale = paint::fit(&scene, board).1;
        (scene, scale)
    };
    let beside = |card_width: f32| {
        let (board, card) = room.split_left_right_at_x(room.right() - card_width);
        (board.with_max_x(board.right() - SPACE), card)
    };
    let narrowest = room.width() * 0.28;
    let (scene, scale) = draw_in(beside(narrowest).0);
    let spare = room.width() - scene.width * scale - 2.0 * SPACE;
    if spare <= narrowest {
        let (top, under) = room.split_top_bottom_at_y(room.bottom() - BAND_HEIGHT);
        let top = top.with_max_y(top.bottom() - look::GAP);
        let (wide, wide_scale) = draw_in(top);
        if wide_scale > 1.12 * scale {
            return (wide, top, under);
        }
    }
    let (board, card) = beside(spare.clamp(narrowest, room.width() * 0.38));
    (scene, board, card)
}

fn draw(width: f32, height: f32, is_band: bool, caption: &Caption, message: &Message) -> Scene {
    let (fill, edge) = match message.tone {
        Tone::Plain => (Ink::Cell, Ink::Faint),
        Tone::Question => (Ink::FocusFill, Ink::Focus),
        Tone::Reason => (Ink::PremiseFill, Ink::Premise),
        Tone::Mistake => (Ink::MistakeFill, Ink::Mistake),
        Tone::Success => (Ink::GoodFill, Ink::Good),
    };
    let mut card = Scene::new(width, height);
    card.shape(card.frame().shrunk(1.5).rounded(18.0), fill, Pen::new(edge, 2.5));
    let mut room = card.frame().shrunk(PADDING);
    let head_width = if is_band { 215.0 } else { room.width };
    let (name, small) =
        (Style::new(24.0, Ink::Given).bold().left(), Style::new(18.0, Ink::Muted).left());
    let mut head = card.paragraph(
        pt(room.x, room.y - 4.0),
        head_width,
        caption.name,
        name.sized(name.size.min(24.0 * head_width / name.width(caption.name) - 0.1)),
    );
    for detail in &caption.details {
        card.text(
            pt(room.x, room.y + head + 8.0),
            detail,
            small.sized(small.size.min(18.0 * head_width / small.width(detail))),
        );
        head += 23.0;
    }
    let rule = Pen::new(edge, 1.5);
    if is_band {
        card.line(
            pt(room.x + head_width + 6.0, room.y),
            pt(room.x + head_width + 6.0, room.bottom()),
            rule,
        );
        room = scene::Rect::new(
            room.x + head_width + 24.0,
            room.y - 8.0,
            room.width - head_width - 24.0,
            room.height + 16.0,
        );
    } else {
        card.line(pt(room.x, room.y + head + 4.0), pt(room.right(), room.y + head + 4.0), rule);
        room = scene::Rect { y: room.y + head + 16.0, height: room.height - head - 16.0, ..room };
    }
    // The largest text that fits. There are few sizes, since each new one must be drawn into the font's texture.
    let mut sizes =
        [54.0, 34.0, 29.0, 24.0, 18.0].into_iter().skip(usize::from(message.tone != Tone::Success));
    let words = sizes.find_map(|size| {
        Some(words(room, is_band, message, size)).filter(|words| words.height <= room.height)
    });
    card.place(
        words.unwrap_or_else(|| self::words(room, is_band, message, 15.0)),
        room.at(0.0, 0.0),
        1.0,
    );
    card
}

fn words(room: scene::Rect, is_band: bool, message: &Message, size: f32) -> Scene {
    let mut words = Scene::new(room.width, 0.0);
    let has_extras = !message.calculations.is_empty() || message.picture.is_some();
    let text_width = if is_band && has_extras { room.width * 0.56 } else { room.width };
    let mut text_height = words.paragraph(
        pt(0.0, 0.0),
        text_width,
        &message.text,
        Style::new(size, Ink::Given).left(),
    );
    // The calculation and the picture go beside the text in a band, and under it in a column.
    let (left, mut down) =
        if is_band { (text_width + SPACE, 4.0) } else { (0.0, text_height + SPACE) };
    let extras_width = room.width - left;
    if !message.calculations.is_empty() && !(is_band && message.picture.is_some()) {
        // A long check ends in the ones that settle it.
        let shown = &message.calculations[message.calculations.len().saturating_sub(3)..];
        let sum = text::joined(
            shown.iter().map(|calculation| text::joined(sides(calculation), " ")),
            ", ",
        );
        let style = Style::new(size * 1.8, Ink::Entry).bold();
        let in_one_line = style.size * extras_width / style.maths_width(&sum) - 0.5;

        let lines = if in_one_line >= size * 1.3 { vec![sum] } else { broken(shown) };
        let widest = lines.iter().map(|line| style.maths_width(line)).fold(extras_width, f32::max);
        let fitting = style.size * extras_width / widest - 0.5;
        let size = [54.0, 44.0, 34.0, 24.0, 18.0]
            .into_iter()
            .find(|&size| size <= fitting)
            .unwrap_or(fitting);
        for line in lines {
            down += words.paragraph(pt(left, down), extras_width, &line, style.sized(size));
        }
    }
    if let Some(picture) = &message.picture {
        let scale = (extras_width / picture.width)
            .min(size * if is_band { 4.0 } else { 5.0 } / picture.height);
        words.place(
            picture.clone(),
            pt(left + (extras_width - picture.width * scale) / 2.0, down + 4.0),
            scale,
        );
        down += picture.height * scale + 8.0;
    }
    if !is_band && has_extras {
        text_height = down;
    }
    if let Some(footnote) = message.footnote {
        let gap = if is_band { 2.0 } else { SPACE };
        text_height += gap
            + words.paragraph(
                pt(0.0, text_height + gap),
                text_width,
                footnote,
                Style::new(size.min(18.0), Ink::Muted).left(),
            );
    }
    words.height = text_height.max(if has_extras { down } else { 0.0 });
    words
}

/// Several calculations go one to a line. A single long one breaks before each equals sign.
fn broken(calculations: &[Calculation]) -> Vec<Text> {
    match calculations {
        [only] => sides(only),
        several => several.iter().map(Text::of).collect(),
    }
}

/// "1/2 + 1/6", "= 3/6 + 1/6", "= 4/6", "= 2/3"
fn sides(calculation: &Calculation) -> Vec<Text> {
    let question = |calculation: &Calculation| {
        text::joined(&calculation.operands, &format!(" {} ", calculation.op))
    };
    let mut sides = vec![question(calculation)];
    if let Some(common) = calculation.over_common_denominator() {
        sides.push(text!("= {question}", question = question(&common)));
        if common.result.stacked() != calculation.result.stacked() {
            sides.push(text!("= {result}", result = common.result));
        }
    }
    sides.push(text!("= {result}", result = calculation.result));
    sides
}
