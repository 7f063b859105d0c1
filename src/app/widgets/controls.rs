//! The controls that every screen is built from: a segmented choice, a switch, a number, a fold and a
//! line of text.

use std::ops::RangeInclusive;

use egui::{Rect, TextEdit, Ui, Vec2, pos2, vec2};

use super::{
    Button, Icon,
    look::{self, GAP, MARGIN, RADIUS, TARGET},
    paint, rows,
};
use crate::scene::{Ink, shaping};

/// Longer words take two lines.
const WIDEST_SEGMENT: f32 = 180.0;
const TOGGLE: Vec2 = vec2(52.0, 30.0);

/// Returns the option that was pressed. With only one, there is nothing to choose or to show.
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
    let segment = |(option, label, is_on): (T, String, bool)| {
        (option, Button::new(format!("{name}: {label}")).face(label).selected(is_on).quiet())
    };
    let segments = Vec::from_iter(options.into_iter().map(segment));
    if segments.len() < 2 {
        return None;
    }
    rows::heading(ui, name);
    let width = ui.available_width();
    let widest = segments.iter().map(|(_, button)| button.width() - GAP).fold(TARGET, f32::max);
    // Long words may wrap to keep a short choice on one row.
    let most_across =
        if segments.len() <= 3 { 3 } else { (width / widest.min(WIDEST_SEGMENT)) as usize };
    let down = segments.len().div_ceil(most_across.max(1));
    let across = segments.len().div_ceil(down);
    let size = vec2(width / across as f32, TARGET);
    let (_, track) = ui.allocate_space(vec2(width, down as f32 * TARGET));
    let ink = |ink| look::ink(ui.ctx(), ink);
    ui.painter().rect(
        track,
        RADIUS,
        ink(Ink::Page),
        (1.0, ink(Ink::Faint)),
        egui::StrokeKind::Inside,
    );
    let mut pressed = None;
    for (place, (option, button)) in segments.into_iter().enumerate() {
        let rect = Rect::from_min_size(
            track.min + vec2((place % across) as f32, (place / across) as f32) * size,
            size,
        );
        if place % across > 0 {
            ui.painter().vline(rect.left(), rect.shrink(MARGIN).y_range(), (1.0, ink(Ink::Faint)));
        }
        if button.at(ui, rect) {
            pressed = Some(option);
        }
    }
    pressed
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

/// A row with a toggle at its end. True if it was pressed.
pub fn switch(ui: &mut Ui, name: &str, is_on: &mut bool) -> bool {
    let (row, is_pressed) = row_with_end(ui, name, *is_on, TOGGLE.x);
    *is_on ^= is_pressed;
    let ink = |ink| look::ink(ui.ctx(), ink);
    let track = Rect::from_center_size(pos2(row.right() - TOGGLE.x / 2.0, row.center().y), TOGGLE);
    let radius = TOGGLE.y / 2.0;
    let (fill, knob) = if *is_on { (Ink::Premise, Ink::Reverse) } else { (Ink::Page, Ink::Faint) };
    let edge = (1.5, ink(if *is_on { Ink::Premise } else { Ink::Faint }));
    ui.painter().rect(track, radius, ink(fill), edge, egui::StrokeKind::Inside);
    let across = if *is_on { track.right() - radius } else { track.left() + radius };
    ui.painter().circle_filled(pos2(across, track.center().y), radius - 4.0, ink(knob));
    is_pressed
}

/// A row that opens what is seldom wanted. Returns whether it is open.
pub fn fold(ui: &mut Ui, name: &str, is_open: &mut bool) -> bool {
    let (row, is_pressed) = row_with_end(ui, name, *is_open, TOGGLE.y);
    *is_open ^= is_pressed;
    let mark = Rect::from_center_size(
        pos2(row.right() - TOGGLE.y / 2.0, row.center().y),
        Vec2::splat(20.0),
    );
    let icon = if *is_open { Icon::Minus } else { Icon::Chevron };
    icon.paint(ui.painter(), mark, (2.2, look::ink(ui.ctx(), Ink::Given)).into());
    *is_open
}

/// The whole row takes the tap. Its words keep clear of what is drawn at its end.
fn row_with_end(ui: &mut Ui, name: &str, is_on: bool, end: f32) -> (Rect, bool) {
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let response = ui.interact(row, id, egui::Sense::click());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_on, name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(
            row,
            RADIUS,
            (3.0, look::ink(ui.ctx(), Ink::Focus)),
            egui::StrokeKind::Inside,
        );
    }
    paint::words(ui, row.with_max_x(row.right() - end - GAP), name, look::BODY);
    (row, response.clicked())
}

/// True if the number changed. A long range also gets buttons that jump ten steps.
pub fn stepper(
    ui: &mut Ui,
    name: &str,
    value: &mut usize,
    range: RangeInclusive<usize>,
    step: usize,
) -> bool {
    let before = *value;
    let jump = Some(10 * step).filter(|jump| range.end() - range.start() > 2 * jump);
    let by = |amount: usize, way: &str, sign: char| {
        Button::new(format!("{name}: {amount} {way}")).face(format!("{sign}{amount}"))
    };
    let mut keys = vec![
        Some((Button::picture(format!("{name}: fewer"), Icon::Minus), before.saturating_sub(step))),
        None,
        Some((Button::picture(format!("{name}: more"), Icon::Plus), before + step)),
    ];
    if let Some(jump) = jump {
        keys.insert(0, Some((by(jump, "fewer", '−'), before.saturating_sub(jump))));
        keys.push(Some((by(jump, "more", '+'), before + jump)));
    }
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let pitch = TARGET + 4.0;
    let start = row.right() - keys.len() as f32 * pitch + 4.0;
    let label = row.with_max_x(start - GAP);
    paint::words(ui, label, name, look::BODY);
    paint::describe(ui, label, id, &format!("{name}: {before}"));
    for (place, key) in keys.into_iter().enumerate() {
        let rect =
            Rect::from_min_size(pos2(start + place as f32 * pitch, row.top()), Vec2::splat(TARGET));
        let Some((button, target)) = key else {
            paint::centred(ui, rect, &before.to_string(), look::TITLE, Ink::Given);
            continue;
        };
        let target = target.clamp(*range.start(), *range.end());
        if button.enabled(target != before).at(ui, rect) {
            *value = target;
        }
    }
    *value != before
}

pub fn text(ui: &mut Ui, name: &str, value: &mut String, hint: &str) -> egui::Response {
    // Shaping finds the fonts that the box will need.
    if shaping::is_needed(value) {
        shaping::shape(value, false);
    }
    let label = rows::heading(ui, name);
    let edit = TextEdit::singleline(value)
        .hint_text(hint.to_owned())
        .desired_width(f32::INFINITY)
        .margin(vec2(MARGIN, 10.0));
    ui.add(edit).labelled_by(label.id)
}
