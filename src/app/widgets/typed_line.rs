//! What is being typed on a screen's own keys, in large print, over a word of advice.

use egui::{Rect, Ui};

use super::{look, paint};
use crate::scene::{self, Ink, Pen, Scene, Style, pt};

pub fn show(ui: &Ui, room: Rect, text: &str, said: &str, is_refused: bool) {
    let mut display = Scene::new(room.width(), room.height());
    let field = scene::Rect::around(
        pt(display.width / 2.0, display.height * 0.35),
        (display.width - 4.0).min(872.0),
        (display.height * 0.45).min(120.0),
    );
    let (fill, edge) =
        if is_refused { (Ink::MistakeFill, Ink::Mistake) } else { (Ink::Cell, Ink::Line) };
    display.shape(field.rounded(18.0), fill, Pen::new(edge, 3.0));
    let style = Style::new(68.0, Ink::Entry).bold();
    display.text(
        field.centre(),
        text,
        style.sized(style.size.min(68.0 * (field.width - 40.0) / style.width(text))),
    );
    display.paragraph(
        field.at(0.0, 1.0) + pt(0.0, 18.0),
        field.width,
        said,
        Style::new(look::BODY, Ink::Given),
    );
    paint::picture(ui, &display, room);
}
