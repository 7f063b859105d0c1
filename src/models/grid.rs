//! The grid method: multiplying place by place, and dividing in chunks.

use super::{
    Film, Frame, LABEL, Picture, STAGE, WORKED, ask, captioned, conclude, division::Division,
    equation, fits, places::Places,
};
use crate::{
    num::{Calculation, Num, Op},
    scene::{Ink, Pen, Rect, Scene},
    text::{self, Text, text},
};

const MOST_ACROSS: usize = 4;
const MOST_DOWN: usize = 3;
const PADDING: f32 = 8.0;

/// Numbers that are not yet worked out are `None`.
#[derive(Clone)]
struct Grid {
    caption: Text,
    across: Vec<Option<Num>>,
    down: Vec<Num>,
    cells: Vec<Option<Num>>,
    lit: Option<usize>,
}

fn split(number: Num) -> Option<Vec<Num>> {
    Some(Places::of([number])?.partition(number))
}

/// Row by row. `None` if they would not fit, or there would be only one.
fn products(across: &[Num], down: &[Num]) -> Option<Vec<Calculation>> {
    let pairs = down.iter().flat_map(|&side| {
        across.iter().map(move |&top| Calculation::worked(top, Op::Multiply, side))
    });
    let products: Vec<Calculation> = pairs.collect::<Option<_>>()?;
    let width = STAGE.width / (across.len() + 1) as f32 - 2.0 * PADDING;
    let can_be_drawn = across.len() <= MOST_ACROSS
        && down.len() <= MOST_DOWN
        && products.iter().all(|product| fits(product.result, width));
    (can_be_drawn && products.len() >= 2).then_some(products)
}

pub fn product(calculation: &Calculation) -> Option<Vec<Frame>> {
    let [first, second] = calculation.operands[..] else { return None };
    let mut across = split(first)?;
    let mut down = split(second)?;
    if across.len() < down.len() {
        (across, down) = (down, across);
    }
    let products = products(&across, &down)?;
    let grid = Grid {
        caption: equation(calculation, false),
        across: across.into_iter().map(Some).collect(),
        down,
        cells: vec![None; products.len()],
        lit: None,
    };
    let mut film = Film::opening(grid, ask(calculation, "Split it into its places."));
    for (place, product) in products.iter().enumerate() {
        film.picture.cells[place] = Some(product.result);
        film.picture.lit = Some(place);
        film.take(text!("{product}.", product));
    }
    film.picture.lit = None;
    let sum = Calculation::chain(
        Op::Add,
        products.iter().map(|product| product.result),
        calculation.result,
    );
    film.take(text!("Add the boxes: {sum}.", sum));
    film.picture.caption = equation(calculation, true);
    Some(film.ending(conclude(calculation)))
}

pub fn chunks(division: &Division) -> Option<Vec<Frame>> {
    let across = split(division.quotient)?;
    let divisor = Num::whole(division.divisor);
    let products = products(&across, &[divisor])?;
    let grid = Grid {
        caption: division.caption(false),
        across: vec![None; across.len()],
        down: vec![divisor],
        cells: vec![None; products.len()],
        lit: None,
    };
    let mut left = division.dividend;
    let start = text!("Split {left} into chunks that {divisor} goes into.", left, divisor);
    let mut film = Film::opening(grid, division.ask(start));
    for (place, product) in products.iter().enumerate() {
        film.picture.cells[place] = Some(product.result);
        film.picture.across[place] = Some(across[place]);
        film.picture.lit = Some(place);
        left = Calculation::worked(left, Op::Subtract, product.result)?.result;
        film.take(text!("{product}, which leaves {left}.", product, left));
    }
    film.picture.lit = None;
    let sum = text::joined(across, " + ");
    film.take(text!(
        "Add the numbers along the top: {sum} = {total}.",
        sum,
        total = division.quotient
    ));
    film.picture.caption = division.caption(true);
    Some(film.ending(division.conclude()))
}

impl Picture for Grid {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        let cols = self.across.len() + 1;
        let rows = self.down.len() + 1;
        let width = (STAGE.width / cols as f32).min(250.0);
        let height = (STAGE.height / rows as f32).min(140.0);
        let whole = Rect::around(STAGE.centre(), width * cols as f32, height * rows as f32);
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let room = Rect::new(
                whole.x + col as f32 * width,
                whole.y + row as f32 * height,
                width,
                height,
            );
            let (number, fill, style) = match (row.checked_sub(1), col.checked_sub(1)) {
                (None, None) => (None, Ink::Tile, LABEL),
                (None, Some(col)) => (self.across[col], Ink::Tile, LABEL),
                (Some(row), None) => (Some(self.down[row]), Ink::Tile, LABEL),
                (Some(row), Some(col)) => {
                    let place = row * (cols - 1) + col;
                    (
                        self.cells[place],
                        if self.lit == Some(place) { Ink::FocusFill } else { Ink::Cell },
                        WORKED,
                    )
                }
            };
            scene.shape(room, fill, Pen::new(Ink::Line, 4.0));
            scene.maths_in(room.shrunk(PADDING), number, style.sized(68.0));
        }
        scene.maths_in(Rect { width, height, ..whole }, '×', LABEL.sized(68.0));
        scene
    }
}
