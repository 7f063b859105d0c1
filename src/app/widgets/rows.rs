//! The rows that panels are made of: a heading, a choice, a switch, a number, a line of text.

use std::ops::RangeInclusive;

use egui::{
    Align, Layout, Rect, RichText, ScrollArea, TextEdit, Ui, UiBuilder,
    containers::scroll_area::ScrollSource, vec2,
};

use super::{
    Button, Icon,
    look::{self, TARGET},
    paint,
};
use crate::scene::{Ink, Scene, Style, pt, shaping};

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

pub fn title(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(look::font(26.0, true)));
}

pub fn heading(ui: &mut Ui, text: &str) -> egui::Response {
    ui.label(RichText::new(text).font(look::font(18.0, true)).line_height(Some(24.0)))
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.label(
        RichText::new(text)
            .font(look::font(17.0, false))
            .line_height(Some(23.0))
            .color(look::ink(ui.ctx(), Ink::Muted)),
    );
}

/// Makes room for a tile for each pupil, five to a row.
pub fn tiles(ui: &mut Ui, count: usize, row_height: f32) -> Vec<Rect> {
    const ACROSS: usize = 5;
    let step = vec2(ui.available_width() / ACROSS as f32, row_height);
    let (_, room) = ui.allocate_space(step * vec2(ACROSS as f32, count.div_ceil(ACROSS) as f32));
    let corner = |place| room.min + vec2((place % ACROSS) as f32, (place / ACROSS) as f32) * step;
    (0..count)
        .map(|place| Rect::from_min_size(corner(place), step - vec2(look::GAP, look::GAP)))
        .collect()
}

/// A pupil's name as a heading, set as [`names`] sets it.
pub fn name(ui: &mut Ui, name: &str) {
    let (id, room) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    let (mut scene, style) = (Scene::default(), Style::new(18.0, Ink::Given).bold().left());
    let size = style.size * (room.width() / style.width(name)).min(1.0);
    scene.text(pt(0.0, 12.0), name, style.sized(size));
    paint::items(ui.painter(), &scene, pt(room.left(), room.top()), 1.0, look::palette(ui.ctx()));
    paint::describe(ui, room, id, name);
}

/// In three columns. They are set as on paper, which egui's labels cannot do in every script.
pub fn names(ui: &mut Ui, names: &[impl AsRef<str>], are_numbered: bool) {
    const LINE: f32 = 28.0;
    let (down, width) = (names.len().div_ceil(3), ui.available_width() / 3.0);
    let (id, room) = ui.allocate_space(vec2(3.0 * width, down as f32 * LINE));
    let (mut scene, style, mut all) =
        (Scene::default(), Style::new(18.0, Ink::Given).left(), Vec::new());
    for (place, name) in names.iter().map(AsRef::as_ref).enumerate() {
        let at = pt((place / down) as f32 * width + 26.0, ((place % down) as f32 + 0.5) * LINE);
        if are_numbered {
            scene.text(at, (place + 1).to_string(), Style::new(15.0, Ink::Muted).right());
        }
        let size = style.size * ((width - 38.0) / style.width(name)).min(1.0);
        scene.text(at + pt(8.0, 0.0), name, style.sized(size));
        all.push(name);
    }
    paint::items(ui.painter(), &scene, pt(room.left(), room.top()), 1.0, look::palette(ui.ctx()));
    paint::describe(ui, room, id, &all.join(", "));
}

/// Returns the option that was pressed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> Option<T> {
    let marked = |(option, label): (T, _)| {
        let is_on = option == *current;
        (option, Into::<String>::into(label), is_on)
    };
    choice_of_several(ui, name, options.into_iter().map(marked))
}

/// As [`choice`], where each option says whether it is on.
pub fn choice_of_several<T>(
    ui: &mut Ui,
    name: &str,
    options: impl IntoIterator<Item = (T, String, bool)>,
) -> Option<T> {
    heading(ui, name);
    wrapped(ui, |ui| {
        let mut pressed = None;
        for (option, label, is_on) in options {
            if Button::new(format!("{name}: {label}")).face(label).selected(is_on).show(ui) {
                pressed = Some(option);
            }
        }
        pressed
    })
}

/// As [`choice`], changing the value. True if it was pressed.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> bool {
    choice(ui, name, value, options).map(|chosen| *value = chosen).is_some()
}

pub fn switch(ui: &mut Ui, name: &str, on: &mut bool) {
    let icon = if *on { Icon::Tick } else { Icon::Unticked };
    if Button::new(name).icon(icon).selected(*on).show(ui) {
        *on = !*on;
    }
}

/// True if the number changed. A long range also gets buttons that jump ten steps.
pub fn stepper(
    ui: &mut Ui,
    name: &str,
    value: &mut usize,
    range: RangeInclusive<usize>,
    step: usize,
) -> bool {
    let (before, least, most) = (*value, *range.start(), *range.end());
    let jump = Some(10 * step).filter(|jump| most - least > 2 * jump);
    let mut offer = |ui: &mut Ui, button: Button, target: usize| {
        let target = target.clamp(least, most);
        if button.enabled(target != before).show(ui) {
            *value = target;
        }
    };
    wrapped(ui, |ui| {
        if let Some(jump) = jump {
            offer(
                ui,
                Button::new(format!("{name}: {jump} fewer")).face(format!("−{jump}")),
                before.saturating_sub(jump),
            );
        }
        offer(
            ui,
            Button::picture(format!("{name}: fewer"), Icon::Minus),
            before.saturating_sub(step),
        );
        ui.add_sized(
            [44.0, TARGET],
            egui::Label::new(RichText::new(before.to_string()).font(look::font(22.0, true))),
        );
        offer(ui, Button::picture(format!("{name}: more"), Icon::Plus), before + step);
        if let Some(jump) = jump {
            offer(
                ui,
                Button::new(format!("{name}: {jump} more")).face(format!("+{jump}")),
                before + jump,
            );
        }
        heading(ui, name);
    });
    *value != before
}

pub fn text(ui: &mut Ui, name: &str, value: &mut String, hint: &str) -> egui::Response {
    // Shaping finds the fonts that the box will need.
    if shaping::is_needed(value) {
        shaping::shape(value, false);
    }
    let label = heading(ui, name);
    let edit = TextEdit::singleline(value)
        .hint_text(hint.to_owned())
        .desired_width(f32::INFINITY)
        .margin(vec2(10.0, 9.0));
    ui.add(edit).labelled_by(label.id)
}
