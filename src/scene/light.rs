//! Lighting parts of a finished drawing. Each light has a line or a badge as well as a colour.

use super::{Figure, Ink, Item, Pen, Point, Rect, Scene, Style, pt};
use crate::board::Part;

const BADGE_RADIUS: f32 = 13.0;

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
            let badge = matches!(light, Light::Mistake | Light::Hinted)
                .then(|| self.badge_place(&figure))
                .flatten();
            // The cursor sits further out, so that it hides no other light.
            self.stroke(
                inside(figure, if light == Light::Cursor { 0.0 } else { pen.width / 2.0 }),
                pen,
            );
            match badge {
                Some((centre, scale)) if light == Light::Mistake => {
                    self.fill(Figure::Circle(centre, BADGE_RADIUS * scale), Ink::Mistake);
                    self.text(centre, "!", Style::new(24.0 * scale, Ink::Reverse).bold());
                }
                Some((centre, scale)) => {
                    let spark = [pt(0.0, -8.0), pt(6.0, 0.0), pt(0.0, 8.0), pt(-6.0, 0.0)];
                    self.fill(
                        Figure::Polygon(spark.map(|point| centre + point * scale).into()),
                        Ink::Hinted,
                    );
                }
                None => {}
            }
        }
    }

    /// The first corner, and the largest scale, at which a badge touches no text.
    fn badge_place(&self, figure: &Figure) -> Option<(Point, f32)> {
        let bounds = figure.bounds();
        let inset =
            if matches!(figure, Figure::Rect(..)) { BADGE_RADIUS } else { bounds.width * 0.16 };
        let mut places =
            [(1.0, 1.0), (0.7, 0.7), (0.7, 0.0)].into_iter().flat_map(|(scale, depth)| {
                [0.0, 1.0].map(|down| (bounds.shrunk(inset * depth).at(1.0, down), scale))
            });
        let touches = |&(centre, scale): &(Point, f32), text: Rect| {
            text.shrunk(-BADGE_RADIUS * scale).contains(centre)
        };
        let texts =
            Vec::from_iter(self.texts().filter(|text| text.text != "!").map(|text| text.bounds()));
        places.find(|place| texts.iter().all(|&text| !touches(place, text)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_badge_keeps_clear_of_digits_that_fill_their_cell() {
        let mut scene = Scene::new(100.0, 100.0);
        scene.tile(Part::Slot(0), scene.frame(), Ink::Cell, Pen::EDGE, "cell".into());
        scene.text(pt(50.0, 50.0), "88", Style::new(76.0, Ink::Entry));
        scene.light(Part::Slot(0), Light::Mistake);
        let is_badge = |item: &&Item| matches!(item, Item::Shape { fill: Ink::Mistake, .. });
        let badge = scene.items.iter().find(is_badge).unwrap().bounds();
        assert!(badge.bottom() < scene.texts().next().unwrap().bounds().y);
    }
}
