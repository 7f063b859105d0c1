//! True axes: numbered lines, with points on their crossings and y running up.

use super::{Ink, Pen, Point, Scene, Style, props, pt};
use crate::phrase::signed;

#[derive(Clone, Copy, Debug)]
pub struct Axes {
    /// The least and greatest x.
    pub x: [i64; 2],
    pub y: [i64; 2],
    /// Where the least x and greatest y cross.
    pub corner: Point,
    /// The distance between lines.
    pub step: f32,
}

impl Axes {
    /// The room that the numbers, arrows and letters need round the lines.
    pub const MARGIN: f32 = 90.0;

    pub fn at(self, [x, y]: [i64; 2]) -> Point {
        self.corner + pt((x - self.x[0]) as f32, (self.y[1] - y) as f32) * self.step
    }

    /// Draws the lines and the axes. Call [`Self::numbers`] after anything that could hide them.
    pub fn draw(self, scene: &mut Scene) {
        let ([left, right], [bottom, top], [axis_x, axis_y]) = (self.x, self.y, self.origin());
        for x in left..=right {
            scene.line(self.at([x, bottom]), self.at([x, top]), Pen::GRID);
        }
        for y in bottom..=top {
            scene.line(self.at([left, y]), self.at([right, y]), Pen::GRID);
        }
        let pen = Pen::new(Ink::Line, 5.0);
        let letter = Style::new(44.0, Ink::Given).bold().small();
        let x_end = self.at([right, axis_y]) + pt(70.0, 0.0);
        let y_end = self.at([axis_x, top]) - pt(0.0, 70.0);
        props::arrow(scene, self.at([left, axis_y]), x_end, pen);
        props::arrow(scene, self.at([axis_x, bottom]), y_end, pen);
        scene.text(x_end + pt(-6.0, -38.0), "x", letter);
        scene.text(y_end + pt(32.0, 6.0), "y", letter);
    }

    /// Numbers the lines, `gap` away from each axis.
    pub fn numbers(self, scene: &mut Scene, gap: f32, size: f32) {
        let [axis_x, axis_y] = self.origin();
        let style = Style::new(size, Ink::Given).small();

        // Inside the grid a number stands beside its line, where the line cannot strike it out.
        let aside = |inside: bool| if inside { 20.0 } else { 0.0 };
        for x in (self.x[0]..=self.x[1]).filter(|&x| [x, axis_y] != [0, 0]) {
            scene.text(
                self.at([x, axis_y]) + pt(-aside(axis_y > self.y[0]) * 1.2, gap),
                signed(x),
                style,
            );
        }
        for y in (self.y[0]..=self.y[1]).filter(|&y| [axis_x, y] != [0, 0]) {
            scene.text(
                self.at([axis_x, y]) + pt(12.0 - gap, aside(axis_x > self.x[0])),
                signed(y),
                style.right(),
            );
        }
        if [axis_x, axis_y] == [0, 0] {
            scene.text(self.at([0, 0]) + pt(12.0 - gap, gap), "0", style.right());
        }
    }

    fn origin(self) -> [i64; 2] {
        [0.clamp(self.x[0], self.x[1]), 0.clamp(self.y[0], self.y[1])]
    }
}
