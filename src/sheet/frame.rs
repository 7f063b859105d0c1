//! What goes round the puzzles on every page: the title, the name and date lines, and the footer.

use unicode_normalization::UnicodeNormalization;

use super::{MILLIMETRE, qr};
use crate::{
    pack::{Pack, PaperSize, Print},
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, pt},
};

pub const BODY: Style = Style::new(12.0, Ink::Given).left();
pub const SMALL: Style = Style::new(9.0, Ink::Given).left().small();
pub const RULE: Pen = Pen::new(Ink::Line, 0.6);
const MARGIN: f32 = 12.0 * MILLIMETRE;
const LOGO: Point = pt(96.0, 40.0);
const SQUARE: f32 = 7.0 * MILLIMETRE;
/// Of the names over the second and later pages of one set of answers.
const SHORT_NAMES: usize = 60;

#[derive(Clone)]
pub enum Heading {
    Pupil {
        /// Their number and name, in a class set.
        pupil: Option<(usize, String)>,
        objective: String,
        /// The first page of a sheet has room for its link.
        is_first: bool,
    },
    /// With whose it is, and its date.
    Report(String),
    /// With whose answers they are.
    Answers(String),
    /// The back of a leaf.
    Blank,
}

impl Heading {
    pub fn shortened(&self) -> Self {
        match self {
            Self::Answers(whose) if whose.chars().count() > SHORT_NAMES => {
                Self::Answers(whose.chars().take(SHORT_NAMES).chain(['…']).collect())
            }
            _ => self.clone(),
        }
    }
}

pub struct PageFrame {
    pub title: String,
    pub print: Print,
    size: Point,
    qr_room: Option<Point>,
}

impl PageFrame {
    pub fn new(pack: &Pack) -> Self {
        // A sheet must not tell the pupils who has the easier puzzles.
        let has_groups =
            pack.class.grouped && !pack.class.pupils.is_empty() || pack.class.is_planned();
        let print = Print { levels: pack.print.levels && !has_groups, ..pack.print.clone() };
        Self { qr_room: qr::room(pack), ..Self::titled(pack.title(), print) }
    }

    pub fn titled(title: &str, print: Print) -> Self {
        let size = match print.paper {
            PaperSize::A4 => pt(210.0, 297.0) * MILLIMETRE,
            PaperSize::Letter => pt(612.0, 792.0),
        };
        Self {
            title: tidy(title),
            print: Print { class: tidy(&print.class), ..print },
            size,
            qr_room: None,
        }
    }

    /// The room on a pupil's page.
    pub fn usual_body(&self, objective: &str) -> Rect {
        self.page(
            &Heading::Pupil { pupil: None, objective: objective.into(), is_first: true },
            None,
        )
        .1
    }

    /// The top right corner, on a page that has a QR code.
    pub fn qr_room(&self, heading: &Heading) -> Option<Rect> {
        let size =
            self.qr_room.filter(|_| matches!(heading, Heading::Pupil { is_first: true, .. }))?;
        Some(Rect::new(self.size.x - MARGIN - size.x, MARGIN, size.x, size.y))
    }

    /// The page, and the room that is left on it. `place` is its number and how many there are.
    pub fn page(&self, heading: &Heading, place: Option<(usize, usize)>) -> (Scene, Rect) {
        let mut scene = Scene::new(self.size.x, self.size.y);
        let whole = scene.frame().shrunk(MARGIN);
        let (title, note) = match heading {
            Heading::Blank => return (scene, whole),
            Heading::Pupil { .. } | Heading::Report(_) => (self.title.clone(), ""),
            Heading::Answers(whose) => (format!("Answers: {}", self.title), whose.as_str()),
        };
        let qr_room = self.qr_room(heading).unwrap_or(Rect::new(whole.right(), whole.y, 0.0, 0.0));
        let beside = Rect { width: whole.width - qr_room.width, ..whole };
        let mut room = self.title_and_logo(&mut scene, beside, &title);
        room = write(&mut scene, room, note, BODY);
        let mut footer = String::from("Brickwork");
        if let Heading::Report(whose) = heading {
            room = write(&mut scene, below(room, 6.0), whose, BODY.bold().sized(16.0));
        }
        if let Heading::Pupil { pupil, objective, .. } = heading {
            let name = pupil.as_ref().map_or("", |(_, name)| name);
            if self.print.name_and_date || !name.is_empty() {
                room = self.name_and_date(&mut scene, below(room, 8.0), name);
            }
            if !objective.is_empty() {
                room = write(
                    &mut scene,
                    below(room, 2.0),
                    &format!("Objective: {}", tidy(objective)),
                    BODY,
                );
            }
            if self.print.reflection {
                reflection(&mut scene, whole.at(0.5, 1.0) - pt(0.0, 6.0));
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
        let room = below(whole, (room.y + 10.0).max(qr_room.bottom() + 4.0) - whole.y);
        (scene, Rect { height: room.height - 16.0, ..room })
    }

    /// Returns the room under them.
    fn title_and_logo(&self, scene: &mut Scene, whole: Rect, title: &str) -> Rect {
        let mut width = whole.width;
        let mut foot = whole.y;
        if let Some(logo) = &self.print.logo {
            let [across, down] = logo.size().map(|pixels| pixels as f32);
            let size = pt(across, down) * (LOGO.x / across).min(LOGO.y / down);
            scene
                .pictures
                .push((Rect::new(whole.right() - size.x, whole.y, size.x, size.y), logo.clone()));
            width = width - size.x - 8.0;
            foot += size.y;
        }
        let size = (22.0 * width / BODY.bold().sized(22.0).width(title).max(1.0))
            .clamp(14.0, 22.0)
            .floor();
        let room = write(scene, Rect { width, ..whole }, title, BODY.bold().sized(size));
        let room = write(scene, room, &self.print.class, BODY);
        below(whole, room.y.max(foot) - whole.y)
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

/// A question and three faces to choose from, round `centre`.
fn reflection(scene: &mut Scene, centre: Point) {
    scene.text(centre + pt(14.0, 2.0), "How did you find it?", SMALL.right());
    for (place, smile) in [1.0, 0.0, -1.0].into_iter().enumerate() {
        let face = centre + pt(30.0 + 22.0 * place as f32, 0.0);
        scene.stroke(Figure::Circle(face, 7.5), RULE);
        for side in [-1.0, 1.0] {
            scene.fill(Figure::Circle(face + pt(2.6 * side, -2.0), 0.8), Ink::Given);
        }
        let mouth =
            [-3.5f32, -1.8, 0.0, 1.8, 3.5].map(|x| face + pt(x, 3.0 + smile * (1.0 - x * x / 6.0)));
        scene.stroke(Figure::Line(mouth.into()), RULE);
    }
}

/// As many whole squares as the room holds, at its foot.
pub fn squares(scene: &mut Scene, room: Rect) {
    let [across, down] = [room.width, room.height].map(|side| (side / SQUARE) as usize);
    let size = pt(across as f32, down as f32) * SQUARE;
    let corner = room.at(0.5, 1.0) - pt(size.x / 2.0, size.y);
    let pen = Pen::new(Ink::Faint, 0.5);
    for x in (0..=across).map(|line| line as f32 * SQUARE) {
        scene.line(corner + pt(x, 0.0), corner + pt(x, size.y), pen);
    }
    for y in (0..=down).map(|line| line as f32 * SQUARE) {
        scene.line(corner + pt(0.0, y), corner + pt(size.x, y), pen);
    }
}

/// What is left of a room under its top `height`.
pub fn below(room: Rect, height: f32) -> Rect {
    Rect { y: room.y + height, height: room.height - height, ..room }
}

/// Wraps a user's text exactly as it is, and returns the room under it.
pub fn write(scene: &mut Scene, room: Rect, text: &str, style: Style) -> Rect {
    style.wrap(text, room.width).into_iter().fold(room, |room, line| {
        scene.text(pt(room.x, room.y + style.size * 0.62), line, style);
        below(room, style.size * 1.3)
    })
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}
