//! The grid method: multiplying place by place, and dividing in chunks.

use super::{Film, Frame, LABEL, Picture, STAGE, WORKED, ask, canvas, conclude, places::Places};
use crate::{
    num::{Calculation, Num, Op},
    scene::{Ink, Pen, Rect, Scene},
    text::{self, text},
};

const MOST_ACROSS: usize = 4;
const MOST_DOWN: usize = 3;

/// Numbers that are not yet worked out are `None`.
#[derive(Clone)]
struct Grid {
    calculation: Calculation,
    across: Vec<Option<Num>>,
    down: Vec<Num>,
    cells: Vec<Option<Num>>,
    lit: Option<usize>,
    is_answered: bool,
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    let [first, second] = calculation.operands[..] else { return None };
    let split = |number: Num| Some(Places::of([number])?.partition(number));
    let is_dividing = calculation.op == Op::Divide;
    let (mut across, mut down) = if is_dividing {
        (split(calculation.result)?, vec![second])
    } else {
        (split(first)?, split(second)?)
    };
    if across.len() < down.len() {
        (across, down) = (down, across);
    }
    if down.is_empty()
        || across.len() > MOST_ACROSS
        || down.len() > MOST_DOWN
        || across.len() * down.len() < 2
    {
        return None;
    }
    let pairs = down.iter().flat_map(|&side| {
        across.iter().map(move |&top| Calculation::worked(top, Op::Multiply, side))
    });
    let products: Vec<Calculation> = pairs.collect::<Option<_>>()?;
    let grid = Grid {
        calculation: calculation.clone(),
        across: across.iter().map(|&top| (!is_dividing).then_some(top)).collect(),
        down,
        cells: vec![None; products.len()],
        lit: None,
        is_answered: false,
    };
    let start = if is_dividing {
        text!("Split {first} into chunks that {second} goes into.", first, second)
    } else {
        text!("Split it into its places.")
    };
    let mut film = Film::opening(grid, ask(calculation, start));
    let mut left = first;
    for (place, product) in products.iter().enumerate() {
        film.picture.cells[place] = Some(product.result);
        film.picture.lit = Some(place);
        if is_dividing {
            film.picture.across[place] = Some(across[place]);
            left = Calculation::worked(left, Op::Subtract, product.result)?.result;
            film.take(text!("{product}, which leaves {left}.", product, left));
        } else {
            film.take(text!("{product}.", product));
        }
    }
    let parts =
        if is_dividing { across } else { products.iter().map(|product| product.result).collect() };
    film.picture.lit = None;
    let what = if is_dividing { "the numbers along the top" } else { "the boxes" };
    film.take(text!(
        "Add {what}: {sum} = {result}.",
        what,
        sum = text::joined(parts, " + "),
        result = calculation.result
    ));
    film.picture.is_answered = true;
    Some(film.ending(conclude(calculation)))
}

impl Picture for Grid {
    fn draw(&self) -> Scene {
        let mut scene = canvas(&self.calculation, self.is_answered);
        let (cols, rows) = (self.across.len() + 1, self.down.len() + 1);
        let (width, height) =
            ((STAGE.width / cols as f32).min(250.0), (STAGE.height / rows as f32).min(140.0));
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
            scene.maths_in(room.shrunk(10.0), number, style.sized(68.0));
        }
        scene.maths_in(Rect { width, height, ..whole }, '×', LABEL.sized(68.0));
        scene
    }
}
