//! A little picture of each landmark.

use crate::scene::{Figure, Ink, Pen, Rect, Scene, Style};

/// A convex patch of one ink, on a square 20 across and 20 down.
type Patch = (Ink, &'static [[u8; 2]]);

const RED: Ink = Ink::Strong(0);
const BLUE: Ink = Ink::Strong(1);
const GREEN: Ink = Ink::Strong(2);
const PURPLE: Ink = Ink::Strong(3);
const WOOD: Ink = Ink::Strong(4);
const TEAL: Ink = Ink::Strong(5);
const OPENING: Ink = Ink::Reverse;

/// The landmark that ends every hunt.
pub const CHEST: &str = "chest";

#[rustfmt::skip]
const ICONS: [(&str, &[Patch]); 9] = [
    ("well", &[
        (WOOD, &[[4, 6], [6, 6], [6, 13], [4, 13]]),
        (WOOD, &[[14, 6], [16, 6], [16, 13], [14, 13]]),
        (WOOD, &[[9, 6], [11, 6], [11, 11], [9, 11]]),
        (RED, &[[10, 0], [19, 7], [1, 7]]),
        (BLUE, &[[3, 13], [17, 13], [17, 20], [3, 20]]),
    ]),
    ("cave", &[
        (PURPLE, &[[0, 18], [2, 8], [7, 2], [13, 2], [18, 8], [20, 18]]),
        (OPENING, &[[6, 18], [7, 11], [10, 8], [13, 11], [14, 18]]),
    ]),
    ("tree", &[
        (WOOD, &[[8, 14], [12, 14], [12, 20], [8, 20]]),
        (GREEN, &[[10, 4], [19, 16], [1, 16]]),
        (GREEN, &[[10, 0], [16, 9], [4, 9]]),
    ]),
    ("tower", &[
        (TEAL, &[[6, 6], [14, 6], [15, 20], [5, 20]]),
        (TEAL, &[[3, 4], [17, 4], [17, 7], [3, 7]]),
        (TEAL, &[[3, 0], [6, 0], [6, 5], [3, 5]]),
        (TEAL, &[[8, 0], [12, 0], [12, 5], [8, 5]]),
        (TEAL, &[[14, 0], [17, 0], [17, 5], [14, 5]]),
        (OPENING, &[[8, 15], [8, 11], [10, 9], [12, 11], [12, 15]]),
    ]),
    ("tent", &[(RED, &[[10, 1], [20, 18], [0, 18]]), (OPENING, &[[10, 9], [13, 18], [7, 18]])]),
    ("ship", &[
        (WOOD, &[[0, 14], [20, 14], [16, 19], [4, 19]]),
        (BLUE, &[[10, 0], [18, 13], [10, 13]]),
        (BLUE, &[[9, 3], [9, 13], [2, 13]]),
    ]),
    ("flag", &[(WOOD, &[[4, 0], [6, 0], [6, 20], [4, 20]]), (RED, &[[6, 1], [19, 6], [6, 11]])]),
    ("hut", &[
        (WOOD, &[[3, 9], [17, 9], [17, 19], [3, 19]]),
        (GREEN, &[[10, 0], [20, 10], [0, 10]]),
        (OPENING, &[[8, 12], [12, 12], [12, 19], [8, 19]]),
    ]),
    (CHEST, &[
        (RED, &[[1, 9], [2, 5], [5, 3], [15, 3], [18, 5], [19, 9]]),
        (WOOD, &[[1, 10], [19, 10], [19, 18], [1, 18]]),
        (OPENING, &[[8, 7], [12, 7], [12, 13], [8, 13]]),
    ]),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    ICONS.iter().map(|&(name, _)| name)
}

/// A landmark with no picture of its own gets a numbered disc.
pub fn draw(scene: &mut Scene, room: Rect, landmark: usize, name: &str) {
    let Some((_, patches)) = ICONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
    else {
        scene.shape(
            Figure::Circle(room.centre(), room.width / 2.0),
            Ink::Tint(landmark),
            Pen::EDGE,
        );
        scene.maths(room.centre(), landmark + 1, Style::GIVEN.sized(38.0).small());
        return;
    };
    for &(ink, corners) in *patches {
        let corners = corners
            .iter()
            .map(|&[across, down]| room.at(f32::from(across) / 20.0, f32::from(down) / 20.0));
        scene.fill(Figure::Polygon(corners.collect()), ink);
    }
}
