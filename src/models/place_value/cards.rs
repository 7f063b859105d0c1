//! Place-value cards, which slide together to make the number.

use crate::{
    models::{Film, Frame, LABEL, Picture, STAGE, ask, canvas, conclude, places::Places},
    num::{Calculation, Num, Op},
    scene::{Figure, Identity, Ink, Pen, Rect, Scene, pt},
    text::text,
};

const MOST_CARDS: usize = 6;
const DIGIT_WIDTH: f32 = 84.0;

#[derive(Clone)]
struct Cards {
    calculation: Calculation,
    places: Places,
    parts: Vec<Num>,
    are_together: bool,
    is_answered: bool,
}

/// The largest first, if each fits on the zeros of the one before.
fn parts(sum: &Calculation) -> Option<(Places, Vec<Num>)> {
    let places = Places::of(sum.numbers()).filter(|places| places.decimals == 0)?;
    let mut parts = sum.operands.clone();
    parts.sort_by_key(|part| std::cmp::Reverse(part.value));
    let fits_on = |pair: &[Num]| {
        places.last_column(pair[0]).is_some_and(|last| pair[1].value < places.worth(1, last).value)
    };
    let are_parts = sum.op == Op::Add && parts.len() <= MOST_CARDS && parts.windows(2).all(fits_on);
    are_parts.then_some((places, parts))
}

pub fn are_parts_of_a_number(sum: &Calculation) -> bool {
    parts(sum).is_some()
}

pub fn cards(sum: &Calculation) -> Option<Vec<Frame>> {
    let (places, parts) = parts(sum)?;
    let cards =
        Cards { calculation: sum.clone(), places, parts, are_together: false, is_answered: false };
    let mut film = Film::opening(cards, ask(sum, "Each part has its own card."));
    film.picture.are_together = true;
    film.take(text!("Slide the cards together. Each one covers only zeros."));
    film.picture.is_answered = true;
    Some(film.ending(conclude(sum)))
}

impl Picture for Cards {
    fn draw(&self) -> Scene {
        let mut scene = canvas(&self.calculation, self.is_answered);
        let step = (STAGE.height / self.parts.len() as f32).min(140.0);
        let height = step - 10.0;
        let right = STAGE.centre().x + self.places.width as f32 * DIGIT_WIDTH / 2.0;
        for (row, &part) in self.parts.iter().enumerate() {
            let apart = (row as f32 - (self.parts.len() - 1) as f32 / 2.0) * step;
            let y = STAGE.centre().y + if self.are_together { 0.0 } else { apart };
            let digits = Vec::from_iter(self.places.written(part).into_iter().flatten());
            let covered = match self.parts.get(row + 1) {
                Some(&next) if self.are_together => {
                    self.places.written(next).iter().flatten().count()
                }
                _ => 0,
            };
            let width = digits.len() as f32 * DIGIT_WIDTH;
            let card = Rect::new(right - width, y - height / 2.0, width, height);
            let tip = card.at(1.0, 0.5) + pt(40.0, 0.0);
            let corners = vec![
                card.at(0.0, 0.0),
                card.at(1.0, 0.0),
                tip,
                card.at(1.0, 1.0),
                card.at(0.0, 1.0),
            ];
            scene.mover(&Identity::new(row), |scene| {
                scene.shape(
                    Figure::Polygon(corners),
                    Ink::Tint(digits.len()),
                    Pen::new(Ink::Line, 4.0),
                );
                for (column, digit) in digits.iter().enumerate().skip(covered) {
                    let x = right - (column as f32 + 0.5) * DIGIT_WIDTH;
                    scene.maths(pt(x, y), digit, LABEL.sized(height.min(96.0)));
                }
            });
        }
        scene
    }
}
