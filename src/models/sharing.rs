//! A half or a quarter, as counters dealt on to plates.

use super::{COLOURS, Film, Frame, Picture, STAGE, captioned, or_unknown};
use crate::{
    scene::{Figure, Identity, Ink, Pen, Point, Rect, Scene, pt},
    text::{Text, text},
};

const MOST_COUNTERS: i64 = 20;
const PITCH: f32 = 58.0;

#[derive(Clone)]
struct Plates {
    total: i64,
    groups: i64,
    dealt: i64,
    caption: Text,
}

pub fn frames(total: i64, groups: i64) -> Option<Vec<Frame>> {
    let name = match groups {
        2 => "half",
        4 => "a quarter",
        _ => return None,
    };
    if !(groups..=MOST_COUNTERS).contains(&total) {
        return None;
    }
    let each = total / groups;
    let caption = |is_known| {
        text!("{name} of {total} is {each}", name, total, each = or_unknown(each, is_known))
            .capitalised()
    };
    let plates = Plates { total, groups, dealt: 0, caption: caption(false) };
    let opening =
        text!("What is {name} of {total}? Make {groups} equal groups.", name, total, groups);
    let mut film = Film::opening(plates, opening);
    film.picture.dealt = groups;
    film.take(text!("Put one counter on each plate."));
    if each > 1 {
        film.picture.dealt = total;
        film.take(text!("Keep going round until there are none left."));
    }
    film.picture.caption = caption(true);
    Some(film.ending(text!(
        "Each plate has {each}. So {name} of {total} is {each}.",
        each,
        name,
        total
    )))
}

impl Plates {
    fn plate(&self, group: i64) -> Rect {
        let width = STAGE.width / self.groups as f32;
        Rect::new(STAGE.x + group as f32 * width, 170.0, width, 220.0).shrunk(12.0)
    }

    fn place(&self, counter: i64) -> Point {
        if counter >= self.dealt {
            return in_rows(pt(STAGE.centre().x, 84.0), counter, self.total, 10);
        }
        let plate = self.plate(counter % self.groups).centre();
        let across = if self.groups == 2 { 5 } else { 3 };
        in_rows(plate, counter / self.groups, self.total / self.groups, across)
    }
}

/// Where one of so many stands, in rows round a centre.
fn in_rows(centre: Point, place: i64, count: i64, across: i64) -> Point {
    let size = pt(count.min(across) as f32, ((count + across - 1) / across) as f32);
    centre
        + (pt((place % across) as f32, (place / across) as f32) - (size - pt(1.0, 1.0)) * 0.5)
            * PITCH
}

impl Picture for Plates {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        for group in 0..self.groups {
            scene.shape(self.plate(group).rounded(44.0), Ink::Cell, Pen::new(Ink::Line, 4.0));
        }
        for counter in 0..self.total {
            let disc = Figure::Circle(self.place(counter), 0.42 * PITCH);
            scene.mover(&Identity::new(counter as usize), |scene| {
                scene.shape(disc, COLOURS[0], Pen::EDGE)
            });
        }
        scene
    }
}
