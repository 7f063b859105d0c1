//! Pupils by objective, in blocks side by side, so that a whole class shows and each cell can be tapped.

use egui::{Rect, Sense, Ui, Vec2, pos2, vec2};

use super::Opened;
use crate::{
    app::widgets::{
        Button, Icon,
        look::{self, BODY, GAP, SMALL, TARGET},
        paint, rows,
    },
    assessment::{ClassMap, MapRow},
    objectives::Objective,
    play::Direction,
    scene::Ink,
    store::Standing,
};

pub const KEY_WIDTH: f32 = 230.0;
/// A little under a target, so that 33 rows go on a whiteboard.
const PITCH: f32 = 44.5;
const LEAST_NAME_WIDTH: f32 = 110.0;
const MOST_NAME_WIDTH: f32 = 220.0;
const LETTERS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
const LETTERS_HEIGHT: f32 = 22.0;
const LEAST_COLUMNS: usize = 3;

/// `skipped` is how many later objectives have been paged past.
pub fn show(ui: &mut Ui, room: Rect, map: &ClassMap, skipped: &mut usize) -> Option<Opened> {
    let (legend, table) = room.split_top_bottom_at_y(room.top() + TARGET + GAP);
    let pitch = PITCH / ui.ctx().zoom_factor().min(1.0);
    let width = table.width() - 2.0 * GAP;
    let columns_in =
        |blocks: usize| ((width / blocks as f32 - LEAST_NAME_WIDTH - GAP) / pitch) as usize;
    let down = (((table.height() - LETTERS_HEIGHT) / pitch) as usize).max(1);
    let has_room = |&blocks: &usize| columns_in(blocks) >= LEAST_COLUMNS;
    let blocks = (1..=map.rows.len().div_ceil(down)).rfind(has_room).unwrap_or(1);
    let columns = columns_in(blocks).clamp(1, LETTERS.len());
    *skipped = (*skipped).min(map.objectives.len().saturating_sub(1));
    let mut objectives =
        Vec::from_iter(map.objectives.iter().copied().skip(*skipped).take(columns));
    objectives.reverse();
    show_legend(ui, legend, &objectives, map.objectives.len(), skipped, columns);
    rows::column(ui, table, "map", |ui| {
        let per_block = map.rows.len().div_ceil(blocks).max(1);
        let (_, all) = ui.allocate_space(vec2(width, LETTERS_HEIGHT + per_block as f32 * pitch));
        let step = width / blocks as f32;
        let name_width = (step - GAP - objectives.len() as f32 * pitch).min(MOST_NAME_WIDTH);
        let mut opened = None;
        for (block, rows) in map.rows.chunks(per_block).enumerate() {
            let left = all.left() + block as f32 * step;
            for (column, letter) in LETTERS.iter().take(objectives.len()).enumerate() {
                let corner = pos2(left + name_width + column as f32 * pitch, all.top());
                let room = Rect::from_min_size(corner, vec2(pitch, LETTERS_HEIGHT));
                paint::centred(ui, room, letter, BODY, Ink::Given);
            }
            for (place, row) in rows.iter().enumerate() {
                let corner = pos2(left, all.top() + LETTERS_HEIGHT + place as f32 * pitch);
                let name = Rect::from_min_size(corner, vec2(name_width, pitch));
                opened = show_row(ui, name, row, &objectives).or(opened.take());
            }
        }
        opened
    })
}

fn show_legend(
    ui: &Ui,
    room: Rect,
    shown: &[&Objective],
    count: usize,
    skipped: &mut usize,
    columns: usize,
) {
    let mut words = room;
    if count > columns {
        words.max.x -= 2.0 * TARGET + GAP;
        let at = |place: f32| {
            Rect::from_min_size(
                pos2(room.right() - place * TARGET, room.top()),
                Vec2::splat(TARGET),
            )
        };
        let arrow = |name, way| Button::picture(name, Icon::Arrow(way)).quiet();
        if arrow("Earlier objectives", Direction::Left)
            .enabled(*skipped + columns < count)
            .at(ui, at(2.0))
        {
            *skipped += columns;
        }
        if arrow("Later objectives", Direction::Right).enabled(*skipped > 0).at(ui, at(1.0)) {
            *skipped = skipped.saturating_sub(columns);
        }
    }
    let size = words.size() / vec2(shown.len().div_ceil(2).max(1) as f32, 2.0);
    for (place, (letter, objective)) in LETTERS.iter().zip(shown).enumerate() {
        let corner = words.min + vec2((place / 2) as f32, (place % 2) as f32) * size;
        let line = Rect::from_min_size(corner, size - vec2(GAP, 0.0));
        paint::line(ui, line, &format!("{letter}  {}", objective.title), BODY);
    }
}

/// `name` is the room for the name, and the cells follow it.
fn show_row(
    ui: &Ui,
    name: Rect,
    row: &MapRow,
    objectives: &[&'static Objective],
) -> Option<Opened> {
    let button = Button::new(&row.name).sized(SMALL).left_aligned().quiet();
    let mut opened = button.at(ui, name).then(|| Opened::Child(row.who.clone()));
    for (column, &objective) in objectives.iter().enumerate() {
        let corner = name.right_top() + vec2(column as f32 * name.height(), 0.0);
        let cell = Rect::from_min_size(corner, Vec2::splat(name.height()));
        let standing = row.standing(objective);
        let label = format!("{}, {}: {}", row.name, objective.title, standing.name());
        let response =
            ui.interact(cell, ui.scope_id().with((row.who.id(), column)), Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
        paint_standing(ui, cell.shrink(2.0), standing);
        if response.has_focus() {
            let pen = (3.0, look::ink(ui.ctx(), Ink::Focus));
            ui.painter().rect_stroke(cell, GAP, pen, egui::StrokeKind::Inside);
        }
        if response.clicked() {
            opened = Some(Opened::Cell(row.who.clone(), objective));
        }
    }
    opened
}

/// Each has its own mark and its own weight, as well as its colour.
fn paint_standing(ui: &Ui, room: Rect, standing: Standing) {
    let ink = |ink| look::ink(ui.ctx(), ink);
    let painter = ui.painter();
    let mark = room.shrink(room.width() * 0.26);
    let fill = [Ink::GoodFill, Ink::FocusFill, Ink::Mistake, Ink::Cell][standing as usize];
    painter.rect_filled(room, room.width() / 6.0, ink(fill));
    let pen = egui::Stroke::new(room.width() / 14.0, ink(Ink::Given));
    match standing {
        Standing::Secure => Icon::Tick.paint(painter, mark, pen),
        Standing::Nearly => drop(painter.circle_stroke(mark.center(), mark.width() * 0.4, pen)),
        Standing::NeedsHelp => paint::centred(ui, room, "!", room.width() * 0.7, Ink::Reverse),
        Standing::NotTried => drop(painter.circle_filled(mark.center(), 2.0, ink(Ink::Faint))),
    }
}

pub fn show_key(ui: &Ui, room: Rect) {
    let size = room.size() / 2.0;
    for (place, standing) in Standing::ALL.into_iter().enumerate() {
        let corner = room.min + vec2((place / 2) as f32 * 0.85, (place % 2) as f32) * size;
        let (mark, words) =
            Rect::from_min_size(corner, size).split_left_right_at_x(corner.x + size.y);
        paint_standing(ui, mark.shrink(1.0), standing);
        paint::line(ui, words.with_min_x(words.left() + 4.0), standing.name(), SMALL);
    }
}
