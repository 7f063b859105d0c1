//! The pages of an answer copy that list each puzzle's steps.

use super::{
    frame::{BODY, below},
    grid::drawing,
};
use crate::{
    engine::Game,
    phrase,
    play::Message,
    scene::{Rect, Scene, Space, Style},
    text::{Text, text},
};

const SPACING: f32 = 3.0;

#[derive(Clone)]
pub struct Line {
    text: Text,
    style: Style,
}

pub fn lines(games: &[Game]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (number, game) in (1..).zip(games) {
        let Some(proof) = &game.proof else { continue };
        lines.push(Line {
            text: text!("Steps for puzzle {number}: {name}", number, name = game.kind.info.name),
            style: BODY.bold(),
        });
        let scene = drawing(game, false, Space::BOARD);
        for (number, step) in (1..).zip(game.steps()) {
            // Paper has no lights, so each step says where it is.
            let changed = scene.regions.iter().filter(|region| step.changes.contains(&region.part));
            let mut places: Vec<&str> = changed
                .map(|region| {
                    region.label.rsplit_once(", ").map_or(&*region.label, |(place, _)| place)
                })
                .collect();
            if places.len() > 3 {
                places.splice(2.., ["others"]);
            }
            let place = if places.is_empty() {
                String::new()
            } else {
                format!("[{}] ", phrase::joined(places, "; "))
            };
            lines.push(Line {
                text: text!(
                    "{number}. {place}{reason}",
                    number,
                    place,
                    reason = &step.words.reason
                ),
                style: BODY,
            });
        }
        lines.extend(
            (!proof.explained).then(|| Line { text: Text::of(Message::NO_STEP), style: BODY }),
        );
    }
    lines
}

pub fn paginate(lines: Vec<Line>, room: Rect) -> Vec<Vec<Line>> {
    let mut pages: Vec<Vec<Line>> = Vec::new();
    let mut left = 0.0;
    for line in lines {
        let height = line.style.paragraph_height(&line.text, room.width) + SPACING;
        // A heading needs room for a step under it.
        let needed = if line.style.bold { height + 60.0 } else { height };
        match pages.last_mut() {
            Some(page) if needed <= left => page.push(line),
            _ => {
                pages.push(vec![line]);
                left = room.height;
            }
        }
        left -= height;
    }
    pages
}

pub fn draw(page: &mut Scene, mut room: Rect, lines: &[Line]) {
    for line in lines {
        room = below(
            room,
            page.paragraph(room.at(0.0, 0.0), room.width, &line.text, line.style) + SPACING,
        );
    }
}
