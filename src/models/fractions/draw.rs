//! Drawing rows of fraction bars.

use super::{Bars, Row};
use crate::{
    models::{CROSSED_OUT, LABEL, Picture, STAGE, captioned},
    scene::{Ink, Pen, Rect, Scene},
    text,
};

impl Picture for Bars {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        let step = STAGE.height / self.room[0] as f32;
        for (place, row) in self.rows.iter().enumerate() {
            let band = Rect::around(STAGE.at(0.5, 0.0), STAGE.width, (step - 14.0).min(110.0));
            let band = Rect { y: band.y + (place as f32 + 0.5) * step, ..band };
            scene.maths_in(Rect { width: 150.0, ..band }, &row.label, LABEL.sized(72.0));
            let width = (band.width - 150.0) / self.room[1] as f32;
            draw_row(
                &mut scene,
                row.clone(),
                Rect { x: band.x + 162.0, width, ..band },
                self.room[1],
            );
        }
        scene
    }
}

/// `slot` is the room for the first bar.
fn draw_row(scene: &mut Scene, mut row: Row, mut slot: Rect, most_bars: i64) {
    let mut fills: Vec<Ink> =
        row.runs.iter().flat_map(|&(count, fill)| vec![fill; count as usize]).collect();
    // Full bars that there is no room for are counted as wholes.
    while row.bars() > most_bars && fills.len() as i64 >= row.bottom {
        fills.drain(..row.bottom as usize);
        row.wholes += 1;
        row.runs = vec![(fills.len() as i64, Ink::Tile)];
    }
    let mut next_bar = || {
        slot.x += slot.width;
        Rect { x: slot.x - slot.width, width: slot.width - 12.0, ..slot }
    };
    if row.wholes > 0 {
        let bar = next_bar();
        scene.shape(bar, Ink::Tint(4), Pen::new(Ink::Line, 4.0));
        scene.maths_in(
            bar.shrunk(8.0),
            text::counted(row.wholes as usize, "whole"),
            LABEL.sized(44.0),
        );
    }
    let first_crossed = fills.len().saturating_sub(row.crossed as usize);
    let bottom = row.bottom as usize;
    for first in (0..fills.len().max(usize::from(row.wholes == 0))).step_by(bottom) {
        let bar = next_bar();
        let width = bar.width / bottom as f32;
        for part in 0..bottom {
            let room = Rect { x: bar.x + part as f32 * width, width, ..bar };
            scene.shape(
                room,
                fills.get(first + part).copied().unwrap_or(Ink::Cell),
                Pen::new(Ink::Line, (width / 6.0).min(2.5)),
            );
            if (first_crossed..fills.len()).contains(&(first + part)) {
                scene.line(
                    room.at(0.1, 0.95),
                    room.at(0.9, 0.05),
                    Pen { width: (width / 4.0).min(5.0), ..CROSSED_OUT },
                );
            }
        }
        scene.stroke(bar, Pen::new(Ink::Line, 4.0));
    }
}
