//! What goes round the puzzles on every page: the title, the name and date lines, and the footer.

use unicode_normalization::UnicodeNormalization;

use super::MILLIMETRE;
use crate::{
    pack::{Pack, PaperSize, Print},
    scene::{Ink, Pen, Point, Rect, Scene, Style, pt},
};

pub const BODY: Style = Style::new(12.0, Ink::Given).left();
pub const SMALL: Style = Style::new(9.0, Ink::Given).left().small();
pub const RULE: Pen = Pen::new(Ink::Line, 0.6);
const MARGIN: f32 = 12.0 * MILLIMETRE;

#[derive(Clone)]
pub enum Heading {
    /// With the pupil's number and name, in a class set.
    Pupil(Option<(usize, String)>),
    /// With whose answers they are.
    Answers(String),
    /// The back of a leaf.
    Blank,
}

pub struct Frame {
    pub title: String,
    pub print: Print,
    size: Point,
}

impl Frame {
    pub fn new(pack: &Pack) -> Self {
        let size = match pack.print.paper {
            PaperSize::A4 => pt(210.0, 297.0) * MILLIMETRE,
            PaperSize::Letter => pt(612.0, 792.0),
        };
        let title = tidy(pack.title());
        // Groups' sheets must not tell the pupils who has the easier puzzles.
        let levels = pack.print.levels && (!pack.class.grouped || pack.class.pupils.is_empty());
        Self {
            title,
            print: Print { levels, class: tidy(&pack.print.class), ..pack.print.clone() },
            size,
        }
    }

    /// The page, and the room that is left on it. `place` is its number and how many there are.
    pub fn page(&self, heading: &Heading, place: Option<(usize, usize)>) -> (Scene, Rect) {
        let mut scene = Scene::new(self.size.x, self.size.y);
        let whole = scene.frame().shrunk(MARGIN);
        let (title, note) = match heading {
            Heading::Blank => return (scene, whole),
            Heading::Pupil(_) => (self.title.clone(), ""),
            Heading::Answers(whose) => (format!("Answers: {}", self.title), whose.as_str()),
        };
        let size = (22.0 * whole.width / BODY.bold().sized(22.0).width(&title).max(1.0))
            .clamp(14.0, 22.0)
            .floor();
        let mut room = write(&mut scene, whole, &title, BODY.bold().sized(size));
        for line in [&self.print.class, note] {
            room = write(&mut scene, room, line, BODY);
        }
        let mut footer = String::from("Brickwork");
        if let Heading::Pupil(pupil) = heading {
            let name = pupil.as_ref().map_or("", |(_, name)| name);
            if self.print.name_and_date || !name.is_empty() {
                room = self.name_and_date(&mut scene, below(room, 8.0), name);
            }
            footer.extend(pupil.as_ref().map(|(number, _)| format!("  ·  Pupil {number}")));
        }
        scene.text(whole.at(0.0, 1.0) - pt(0.0, 4.0), footer, SMALL);
        if let Some((number, count)) = place {
            scene.text(
                whole.at(1.0, 1.0) - pt(0.0, 4.0),
                format!("Page {number} of {count}"),
                SMALL.right(),
            );
        }
        let room = below(room, 10.0);
        (scene, Rect { height: room.height - 16.0, ..room })
    }

    fn name_and_date(&self, scene: &mut Scene, room: Rect, name: &str) -> Rect {
        let name_room = Rect { x: room.x + 42.0, width: room.width * 0.66 - 56.0, ..room };
        let under = write(scene, name_room, name, BODY.bold()).y.max(room.y + 15.5);
        scene.text(pt(room.x, room.y + 7.5), "Name:", BODY);
        scene.line(pt(name_room.x - 3.0, under), pt(name_room.right(), under), RULE);
        if self.print.name_and_date {
            let date = room.x + room.width * 0.66;
            scene.text(pt(date, room.y + 7.5), "Date:", BODY);
            scene.line(pt(date + 33.0, under), pt(room.right(), under), RULE);
        }
        below(room, under - room.y + 2.0)
    }
}

/// What is left of a room under its top `height`.
pub fn below(room: Rect, height: f32) -> Rect {
    Rect { y: room.y + height, height: room.height - height, ..room }
}

/// Wraps a user's text exactly as it is, and returns the room under it.
fn write(scene: &mut Scene, room: Rect, text: &str, style: Style) -> Rect {
    style.wrap(text, room.width).into_iter().fold(room, |room, line| {
        scene.text(pt(room.x, room.y + style.size * 0.62), line, style);
        below(room, style.size * 1.3)
    })
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}
