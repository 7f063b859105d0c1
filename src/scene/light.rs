//! Lighting parts of a finished drawing. Each light has a line or a badge as well as a colour.

use super::{Figure, Ink, Item, Pen, Scene, Style, pt};
use crate::board::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// What a step rests on.
    Premise,
    /// What a step is about.
    Focus,
    Mistake,
    /// Filled in by a hint.
    Hinted,
    /// The first of two taps.
    Held,
    /// Where typing goes.
    Cursor,
    /// What the words that were tapped are about.
    Named,
}

impl Scene {
    pub fn light(&mut self, part: Part, light: Light) {
        let lit = self.regions.iter().filter(|region| region.part == part);
        for (item, figure) in
            lit.map(|region| (region.item, region.figure.clone())).collect::<Vec<_>>()
        {
            let (glow, pen) = match light {
                Light::Premise => (Some(Ink::PremiseFill), Pen::new(Ink::Premise, 4.0).dashed()),
                Light::Focus | Light::Held => (Some(Ink::FocusFill), Pen::new(Ink::Focus, 8.0)),
                Light::Mistake => (Some(Ink::MistakeFill), Pen::new(Ink::Mistake, 5.0)),
                Light::Named => (Some(Ink::Tint(3)), Pen::new(Ink::Strong(3), 10.0)),
                Light::Cursor => (None, Pen::new(Ink::Entry, 8.0)),
                Light::Hinted => (None, Pen::NONE),
            };
            // A solid shape keeps its colour, or the text on it could not be read.
            if let (Some(glow), Item::Shape { fill, .. }) = (glow, &mut self.items[item])
                && !matches!(
                    fill,
                    Ink::Strong(_) | Ink::Line | Ink::Good | Ink::Given | Ink::Entry | Ink::Hinted
                )
            {
                *fill = glow;
            }
            let inset = if matches!(figure, Figure::Rect(..)) {
                13.0
            } else {
                figure.bounds().width * 0.16
            };
            let corner = figure.bounds().shrunk(inset).at(1.0, 0.0);
            // The cursor sits further out, so that it hides no other light.
            self.stroke(
                inside(figure, if light == Light::Cursor { 0.0 } else { pen.width / 2.0 }),
                pen,
            );
            match light {
                Light::Mistake => {
                    self.fill(Figure::Circle(corner, 13.0), Ink::Mistake);
                    self.text(corner, "!", Style::new(24.0, Ink::Reverse).bold());
                }
                Light::Hinted => {
                    let spark = [pt(0.0, -8.0), pt(6.0, 0.0), pt(0.0, 8.0), pt(-6.0, 0.0)];
                    self.fill(
                        Figure::Polygon(spark.map(|point| corner + point).into()),
                        Ink::Hinted,
                    );
                }
                _ => {}
            }
        }
    }
}

/// Keeps a line inside its rectangle, so that the lights of neighbouring cells do not overlap.
fn inside(figure: Figure, margin: f32) -> Figure {
    match figure {
        Figure::Rect(rect, radius) => {
            rect.shrunk(margin - 1.0).rounded((radius - margin / 2.0).max(4.0))
        }
        other => other,
    }
}
