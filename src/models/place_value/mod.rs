//! Place value: what a digit is worth, cards that slide together, and digits that move.

mod cards;
mod shift;

pub use cards::{are_parts_of_a_number, cards};
pub use shift::{is_times_ten, shift};

use super::{Film, Frame, LABEL, Picture, STAGE, WORKED, captioned, places::Places};
use crate::{
    num::Num,
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, pt},
    text::{Text, text},
};

const HEADING_HEIGHT: f32 = 70.0;

/// The columns of a chart, across the middle of the stage.
#[derive(Clone, Copy)]
struct Columns {
    places: Places,
    width: f32,
}

impl Columns {
    fn new(places: Places, widest: f32) -> Self {
        Self { places, width: (STAGE.width / places.width as f32).min(widest) }
    }

    fn x(self, column: f32) -> f32 {
        STAGE.centre().x + ((self.places.width - 1) as f32 / 2.0 - column) * self.width
    }

    fn draw(self, scene: &mut Scene, lit: &[usize]) {
        let has_room_for_words = self.places.width <= 4 && self.width >= 215.0;
        for column in 0..self.places.width {
            let whole =
                Rect { x: self.x(column as f32) - self.width / 2.0, width: self.width, ..STAGE };
            let head = Rect { height: HEADING_HEIGHT, ..whole };
            scene.shape(
                whole,
                if lit.contains(&column) { Ink::FocusFill } else { Ink::Cell },
                Pen::EDGE,
            );
            scene.shape(head, Ink::Tile, Pen::EDGE);
            let name = if has_room_for_words {
                Text::of(self.places.plural(column)).capitalised()
            } else {
                Text::of(self.places.heading(column))
            };
            scene.maths_in(head.shrunk(3.0), name, Style::new(40.0, Ink::Given));
        }
    }

    fn draw_point(self, scene: &mut Scene, y: f32, ink: Ink) {
        let at: Point = pt(self.x(self.places.decimals as f32 - 0.5), y + 22.0);
        scene.fill(Figure::Circle(at, 9.0), ink);
    }
}

#[derive(Clone)]
struct Worths {
    number: Num,
    columns: Columns,
    shown: Vec<usize>,
    caption: Text,
}

/// What the digits in these columns are worth.
pub fn worth(number: i64, columns: &[usize]) -> Option<Vec<Frame>> {
    let number = Num::whole(number);
    let places = Places::of([number]).filter(|places| places.width <= 7)?;
    let digits = places.digits(number);
    let columns = Vec::from_iter(columns.iter().copied().filter(|&column| column < places.width));
    let opening = match columns[..] {
        [] => return None,
        [only] => {
            text!("What is the {name} digit of {number} worth?", name = places.plural(only), number)
        }
        _ => text!("What are the digits of {number} worth?", number),
    };
    let picture = Worths {
        number,
        columns: Columns::new(places, 220.0),
        shown: Vec::new(),
        caption: Text::of('?'),
    };
    let mut film = Film::opening(picture, opening);
    for column in columns {
        let digit = digits[column];
        let worth = places.worth(digits[column], column);
        film.picture.shown.push(column);
        film.picture.caption =
            text!("{counted} = {worth}", counted = places.counted(digit, column), worth);
        let name = places.plural(column);
        film.take(text!(
            "The {name} digit is {digit}, so it is worth {worth}.",
            name,
            digit,
            worth
        ));
    }
    Some(film.frames)
}

impl Picture for Worths {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        let columns = self.columns;
        columns.draw(&mut scene, &self.shown);
        for (column, digit) in columns.places.digits(self.number).into_iter().enumerate() {
            let x = columns.x(column as f32);
            scene.maths(pt(x, 180.0), digit, LABEL.sized(110.0));
            // Under a narrow column it would be too small to read, and the caption has it.
            if self.shown.contains(&column) && columns.places.width <= 5 {
                let room = Rect::around(pt(x, 330.0), columns.width - 12.0, 80.0);
                scene.maths_in(room, columns.places.worth(digit, column), WORKED);
            }
        }
        scene
    }
}
