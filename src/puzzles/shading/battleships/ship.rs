//! Pictures of ships, seen from above.

use crate::scene::{Figure, Ink, Pen, Point, Rect, Scene, props, pt};

pub const HULL: Ink = Ink::Strong(1);

/// A ship that fills a row or a column of squares. Its bow is to the right, or at the top.
pub struct Ship {
    centre: Point,
    ahead: Point,
    length: f32,
    beam: f32,
    pieces: usize,
}

impl Ship {
    pub fn filling(room: Rect, pieces: usize) -> Self {
        let is_upright = pieces > 1 && room.height > room.width;
        let side = room.width.min(room.height);
        // A boat of one piece must still be longer than it is wide.
        let slimness = if pieces == 1 { 0.68 } else { 0.9 };
        Self {
            centre: room.centre(),
            ahead: if is_upright { pt(0.0, -1.0) } else { pt(1.0, 0.0) },
            length: room.width.max(room.height) + side * 0.2,
            beam: side * slimness,
            pieces,
        }
    }

    /// With a cabin on each piece, so that its length can be counted.
    pub fn draw(&self, scene: &mut Scene) {
        scene.fill(self.outline(0.0), HULL);
        scene.fill(self.outline(self.beam * 0.11), Ink::Cell);
        let deck = self.length - self.beam * 0.62;
        let pitch = deck / self.pieces as f32;
        let stern = self.beam * 0.17 - self.length / 2.0;
        for piece in 0..self.pieces {
            let middle = stern + (piece as f32 + 0.5) * pitch;
            let corner = |side: f32| self.at(middle + side * pitch * 0.33, side * self.beam * 0.21);
            let cabin = Rect::enclosing([corner(-1.0), corner(1.0)]);
            scene.fill(cabin.rounded(self.beam * 0.07), HULL);
            let window = |side: f32| self.at(middle + pitch * 0.19, side * self.beam * 0.14);
            scene.line(window(-1.0), window(1.0), Pen::new(Ink::Reverse, self.beam * 0.07));
        }
    }

    /// A blunt stern and a pointed bow, `inset` from the ship's edge.
    pub fn outline(&self, inset: f32) -> Figure {
        const STEPS: u8 = 6;
        let half = self.beam / 2.0 - inset;
        let stern = inset - self.length / 2.0;
        let tip = self.length / 2.0 - inset * 1.7;
        let bow = (self.beam * 0.95).min(self.length * 0.55) - inset * 1.7;
        let mut side = vec![(stern, half * 0.6), (stern + half * 0.15, half * 0.88)];
        side.push((stern + half * 0.5, half));
        side.extend((0..STEPS).map(|step| {
            let share = f32::from(step) / f32::from(STEPS);
            (tip - bow * (1.0 - share), half * (1.0 - share * share))
        }));
        let port = side.iter().map(|&(along, out)| self.at(along, -out));
        let starboard = side.iter().rev().map(|&(along, out)| self.at(along, out));
        Figure::Polygon(port.chain([self.at(tip, 0.0)]).chain(starboard).collect())
    }

    fn at(&self, along: f32, out: f32) -> Point {
        self.centre + self.ahead * along + self.ahead.turned() * out
    }
}

/// A block with an anchor on it, which does not say which way its ship lies, or where it ends.
pub fn draw_piece(scene: &mut Scene, room: Rect, ink: Ink) {
    let side = room.width;
    let pen = Pen::new(Ink::Reverse, side * 0.07);
    scene.fill(room.rounded(side * 0.11), ink);
    scene.stroke(
        Figure::Circle(room.at(0.5, 0.21), side * 0.075),
        Pen { width: side * 0.05, ..pen },
    );
    scene.line(room.at(0.5, 0.28), room.at(0.5, 0.83), pen);
    scene.line(room.at(0.35, 0.39), room.at(0.65, 0.39), pen);
    let arms = props::arc(room.at(0.5, 0.54), side * 0.29, 0.28, 0.72);
    scene.stroke(Figure::Line(arms.collect()), pen);
    for (across, lean) in [(0.21, -0.2), (0.79, 0.2)] {
        props::pointer(scene, room.at(across, 0.56), pt(lean, -1.0), side * 0.14, pen.ink);
    }
}
