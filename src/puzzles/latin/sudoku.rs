//! Sudoku: each number once in every row, column and box.

use std::{convert::Infallible, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Clues, Givens, Latin, Rows, build, draw,
    houses::{HARD_ONLY_NUMBER, LAST_MARK, LAST_ONE, LOCKED, ONLY_PLACE, PAIR},
    notes::{Effect, Notes},
    square::Square,
};
use crate::{
    board::Board,
    curriculum::REASONING,
    engine::{
        Category, Choices, ClueForm, KindInfo, Layout, Level, Mode, Puzzle, Recipe, Setting, View,
    },
    reason::Words,
    refusal::Result,
    rng::Rng,
    scene::{Cells, Scene},
};

pub type Sudoku = Latin<GivensOnly, Data>;

pub struct GivensOnly;

#[derive(Serialize, Deserialize)]
pub struct Data {
    #[serde(rename = "box")]
    boxes: [usize; 2],
    grid: Rows,
}

impl Puzzle for Sudoku {
    const INFO: &'static KindInfo = &KindInfo {
        id: "sudoku",
        name: "Sudoku",
        number: 7,
        category: Category::Logic,
        modes: &[Mode::new("classic", "Classic").years(1..=6, 4).topics(&[REASONING])],
        settings: &[Setting::size("Size", sizes)],
        techniques: &[&LAST_ONE, &LAST_MARK, &ONLY_PLACE, &HARD_ONLY_NUMBER, &LOCKED, &PAIR],
        layouts: &[
            Layout { name: "4 × 4", form: || blank(4) },
            Layout { name: "6 × 6", form: || blank(6) },
            Layout { name: "9 × 9", form: || blank(9) },
        ],
    };

    type Data = Data;
    type Settings = Recipe;

    fn new(data: Data) -> Result<Self> {
        let square = Square::checked_boxes(data.boxes)?;
        Ok(Self { givens: square.givens(Some(&data.grid))?, square, clues: GivensOnly, data })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(recipe: &Recipe, rng: &mut Rng) -> Option<Self> {
        let boxes = Square::box_for(recipe.size());
        let square = Square::new(recipe.size(), Some(boxes));
        let givens = givens(&square, recipe, rng)?;
        Self::new(Data { boxes, grid: square.rows(|cell| givens[cell]) }).ok()
    }
}

/// The plain techniques finish a 4 × 4, and a 6 × 6 hardly ever needs two hard steps.
fn sizes(recipe: &Recipe) -> Option<Choices> {
    Some(match recipe.level {
        Level::Easy => Choices::of([4, 6, 9], 4),
        Level::Standard => Choices::of([6, 9], 6),
        Level::Challenge => Choices::of([9], 9),
    })
}

impl Clues for GivensOnly {
    type Why = Infallible;

    const ONLY_NUMBER_IS_HARD: bool = true;

    fn instruction(&self, square: &Square) -> String {
        format!("Put 1 to {} once in every row, column and box.", square.size)
    }

    fn draw(&self, square: &Square, view: &View) -> Scene {
        let (mut scene, cells) = Cells::alone(square.grid);
        draw::tiles(&mut scene, cells, square, view, |cell| {
            (view.fill(cell), draw::label(square, view.board, cell))
        });
        draw::borders(&mut scene, cells, square);
        for cell in square.grid.cells() {
            match view.board.pick(cell) {
                Some(pick) => {
                    scene.text(cells.rect(cell).centre(), (pick + 1).to_string(), view.style(cell))
                }
                None => {
                    draw::marks_alone(&mut scene, cells.rect(cell), square, view.board.marks(cell))
                }
            }
        }
        scene
    }

    fn words(&self, _notes: &Notes, why: Infallible, _effect: &Effect) -> Words {
        match why {}
    }
}

fn blank(size: usize) -> Arc<dyn ClueForm> {
    let boxes = Square::box_for(size);
    let square = Square::new(size, Some(boxes));
    let data = Data { boxes, grid: square.rows(|_| None) };
    Arc::new(Sudoku { givens: vec![None; square.grid.area()], square, clues: GivensOnly, data })
}

impl ClueForm for Sudoku {
    fn read(&self, entries: &Board) -> Result<serde_json::Value> {
        Ok(serde_json::json!(Data {
            boxes: self.data.boxes,
            grid: self.square.rows(|cell| entries.pick(cell))
        }))
    }
}

/// Starts from the full grid, or above Easy from a sticking point, and rubs out numbers. That never makes it easier.
fn givens(square: &Square, recipe: &Recipe, rng: &mut Rng) -> Option<Givens> {
    let (level, area) = (recipe.level, square.grid.area());
    let solution = build::random_solution(square, rng)?;
    let mut givens = match level {
        Level::Easy => solution.into_iter().map(Some).collect(),
        _ => rng
            .shuffled(0..area)
            .into_iter()
            .find_map(|prize| sticking_point(square, &solution, prize, rng))?,
    };
    let kept = level.of([if recipe.year <= 2 { area / 2 } else { area * 4 / 9 }, area * 3 / 8, 0]);
    let order = rng.shuffled(square.grid.cells().filter(|&cell| givens[cell].is_some()));
    let mut left = order.len();
    for cell in order {
        left -= usize::from(left > kept && rub_out(square, &mut givens, cell, level.of([0, 1, 6])));
    }
    let is_hard_enough = level != Level::Challenge
        || build::needs_two_hard_steps(
            &GivensOnly,
            &mut build::settled(&GivensOnly, square, &givens),
        );
    is_hard_enough.then_some(givens)
}

/// A position where the plain techniques stop, until they are told the only number that fits in `prize`.
///
/// Rubbing out at random seldom finds one. So this gives each other number in a cell that the prize can see, and then
/// whatever else is needed, but nothing that would let a plain step fill the prize.
fn sticking_point(
    square: &Square,
    solution: &[usize],
    prize: usize,
    rng: &mut Rng,
) -> Option<Givens> {
    let mut stuck = Notes::of_givens(square, &vec![None; solution.len()]);
    let give = |stuck: &mut Notes, cell: usize| {
        let mut helped = stuck.clone();
        helped.fill(cell, solution[cell]);
        build::settle_until(&GivensOnly, &mut helped, |notes| !notes.is_blank(prize));
        helped.is_blank(prize).then(|| *stuck = helped).is_some()
    };
    for cell in rng.shuffled(square.houses_of(prize).flat_map(|house| square.cells_of(house))) {
        if cell != prize && stuck.open(prize).contains(solution[cell]) {
            give(&mut stuck, cell);
        }
    }
    let mut beyond = stuck.clone();
    beyond.fill(prize, stuck.open(prize).single()?);
    for cell in rng.shuffled(square.grid.cells()) {
        if beyond.is_blank(cell) && give(&mut stuck, cell) {
            beyond.fill(cell, solution[cell]);
            build::settle(&GivensOnly, &mut beyond);
        }
    }
    beyond.is_full().then(|| square.grid.cells().map(|cell| stuck.pick(cell)).collect())
}

/// Rubs out a given, unless the puzzle would then need more than `most_hard` hard steps.
fn rub_out(square: &Square, givens: &mut Givens, cell: usize, most_hard: usize) -> bool {
    let given = givens[cell].take();
    let mut notes = Notes::of_givens(square, givens);
    // Once plain steps have put it back, the rest goes as it did before.
    build::settle_until(&GivensOnly, &mut notes, |notes| !notes.is_blank(cell));
    let is_spare = !notes.is_blank(cell) || {
        build::go_on(&GivensOnly, &mut notes, most_hard);
        notes.is_full()
    };
    if !is_spare {
        givens[cell] = given;
    }
    is_spare
}
