//! Coins.

use super::{Figure, Ink, Pen, Point, Rect, Scene, Style, pt};

/// Those under a pound, in pence.
pub const COINS: [i64; 6] = [1, 2, 5, 10, 20, 50];
/// The side of a square that holds the largest.
const ROOM: f32 = 112.0;

/// Scaled to fit a square.
pub fn draw_in(scene: &mut Scene, square: Rect, value: i64) {
    let mut coin = Scene::new(ROOM, ROOM);
    draw(&mut coin, pt(ROOM, ROOM) * 0.5, value);
    scene.place(coin, square.at(0.0, 0.0), square.width / ROOM);
}

/// Copper or silver, in the order of the real coins' sizes, and with seven sides from 20p.
pub fn draw(scene: &mut Scene, centre: Point, value: i64) {
    const RIM: f32 = 6.5;
    const THICKNESS: Point = pt(1.5, 3.5);
    const VALUE: Style = Style::GIVEN.sized(44.0).left();
    const PENCE: Style = VALUE.sized(32.0).small();
    let (radius, metal) = match value {
        100.. => return draw_pounds(scene, centre, value / 100),
        1 => (38.0, Ink::Copper),
        2 => (48.0, Ink::Copper),
        5 => (34.0, Ink::Silver),
        10 => (46.0, Ink::Silver),
        20 => (46.0, Ink::Silver),
        _ => (51.0, Ink::Silver),
    };
    let is_round = value < 20;
    let disc = |centre, radius| {
        if is_round { Figure::Circle(centre, radius) } else { heptagon(centre, radius) }
    };
    scene.shape(disc(centre + THICKNESS, radius), Ink::Line, Pen::new(Ink::Line, 2.0));
    scene.shape(disc(centre, radius), metal, Pen::new(Ink::Line, 2.0));
    if is_round {
        let beads = (radius * 0.7) as u8;
        for bead in 0..beads {
            let at = centre + Point::polar(radius - RIM, f32::from(bead) / f32::from(beads));
            scene.fill(Figure::Circle(at, 1.5), Ink::Line);
        }
    } else {
        scene.stroke(disc(centre, radius - RIM), Pen::new(Ink::Line, 1.2));
    }
    let digits = value.to_string();
    let start = centre - pt((VALUE.width(&digits) + PENCE.width("p")) / 2.0, 1.0);
    scene.text(start + pt(VALUE.width(&digits), 4.0), "p", PENCE);
    scene.text(start, digits, VALUE);
}

fn draw_pounds(scene: &mut Scene, centre: Point, pounds: i64) {
    let radius = if pounds == 1 { 47.0 } else { 53.0 };
    scene.shape(Figure::Circle(centre, radius), Ink::Gold, Pen::new(Ink::Line, 2.0));
    scene.shape(Figure::Circle(centre, radius - 12.0), Ink::Silver, Pen::new(Ink::Line, 1.2));
    scene.text(centre, format!("£{pounds}"), Style::GIVEN.sized(44.0));
}

/// Each side is an arc about the opposite corner, as on a real coin.
fn heptagon(centre: Point, radius: f32) -> Figure {
    const STEPS: u8 = 4;
    let corner = |corner: u8| Point::polar(radius, f32::from(corner) / 7.0);
    let width = (corner(3) - corner(0)).length();
    let side = |side: u8| {
        let from = corner(side);
        let to = corner(side + 1);
        let opposite = corner(side + 4);
        (0..STEPS).map(move |step| {
            let on_chord = from + (to - from) * (f32::from(step) / f32::from(STEPS));
            centre + opposite + (on_chord - opposite).unit() * width
        })
    };
    Figure::Polygon((0..7).flat_map(side).collect())
}
