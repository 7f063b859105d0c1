//! The picture of the stars that a go has earned.

use crate::scene::{Figure, Ink, Pen, Point, Scene, pt};

pub const MOST_STARS: u8 = 3;

/// A row of stars, of which so many are filled.
pub fn draw_stars(earned: u8, out_of: u8) -> Scene {
    let mut scene = Scene::new(100.0 * f32::from(out_of), 100.0);
    for star in 0..out_of {
        let centre = pt(50.0 + 100.0 * f32::from(star), 54.0);
        let corner = |corner: usize| {
            let angle = corner as f32 * std::f32::consts::TAU / 10.0;
            let reach = [44.0, 20.0][corner % 2];
            centre + pt(angle.sin(), -angle.cos()) * reach
        };
        let outline: Vec<Point> = (0..=11).map(corner).collect();
        // A filled polygon must be convex, so a star is filled point by point.
        for point in outline[1..].windows(3).step_by(2).filter(|_| star < earned) {
            scene.shape(
                Figure::Polygon(vec![centre, point[0], point[1], point[2]]),
                Ink::Gold,
                Pen::new(Ink::Gold, 1.0),
            );
        }
        scene.stroke(Figure::Line(outline), Pen::new(Ink::Line, 2.5));
    }
    scene
}
