//! Sudoku: each number once in every row, column and box.

mod build;
mod edition_0;

use std::{convert::Infallible, sync::Arc};

use serde::{Deserialize, Serialize};

use build::Brief;

use super::{
    Clues, Latin, Rows, draw,
    houses::{HARD_ONLY_NUMBER, LAST_MARK, LAST_ONE, LOCKED, ONLY_PLACE, PAIR},
    notes::{Effect, Notes},
    pictured,
    square::Square,
};
use crate::{
    board::Board,
    curriculum::REASONING,
    engine::{
        Category, Choices, ClueForm, Edition, KindInfo, Layout, Level, Mode, PicturedRule, Puzzle,
        Recipe, Retired, Setting, Settings, Trail, View,
    },
    reason::Words,
    refusal::Result,
    rng::Rng,
    scene::{Cells, Scene},
    text::{Text, text},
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
        settings: &[Setting::size("Size", sizes).replacing(&[edition_0::SIZES])],
        techniques: &[&LAST_ONE, &LAST_MARK, &ONLY_PLACE, &HARD_ONLY_NUMBER, &LOCKED, &PAIR],
        layouts: &[
            Layout { name: "4 × 4", form: || blank(4) },
            Layout { name: "6 × 6", form: || blank(6) },
            Layout { name: "9 × 9", form: || blank(9) },
        ],
    };
    const RETIRED: &'static [Retired<Self>] =
        &[Retired { replaced_in: Edition::One, replaced_for: is_eased, build: edition_0::sudoku }];

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let square = Square::checked_boxes(data.boxes)?;
        Ok(Self { givens: square.givens(Some(&data.grid))?, square, clues: GivensOnly, data })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Settings, rng: &mut Rng) -> Option<Self> {
        let plan = if is_eased(settings) { Brief::eased(settings) } else { Brief::usual(settings) };
        let boxes = Square::box_for(settings.size);
        let square = Square::new(settings.size, Some(boxes));
        let givens = build::givens(&square, plan, rng)?;
        Self::new(Data { boxes, grid: square.rows(|cell| givens[cell]) }).ok()
    }

    fn is_fit(&self, settings: &Self::Settings, _solution: &Board) -> bool {
        !is_eased(settings) || self.is_eased_to(settings.level)
    }

    fn sets_own_level(settings: &Settings) -> bool {
        is_eased(settings)
    }
}

impl Sudoku {
    /// Standard has to scan for a number's place, and Challenge to read three houses at once.
    /// Neither makes a pencil mark.
    fn is_eased_to(&self, level: Level) -> bool {
        let trail = Trail::of(self);
        let reaches = if level == Level::Challenge { &HARD_ONLY_NUMBER } else { &ONLY_PLACE };
        trail.uses(reaches) > 0 && trail.uses(&LOCKED) + trail.uses(&PAIR) == 0
    }
}

/// In Years 1 and 2 the levels above Easy are a step gentler, which fits them on small grids.
fn is_eased(settings: &Settings) -> bool {
    settings.year <= 2 && settings.level != Level::Easy && settings.size < 9
}

/// The plain techniques finish a 4 × 4, and a 6 × 6 hardly ever needs two hard steps.
fn sizes(recipe: &Recipe) -> Option<Choices> {
    Some(match (recipe.year, recipe.level) {
        (..=2, Level::Challenge) => Choices::of([6], 6),
        (2, Level::Standard) => Choices::of([4, 6], 6),
        (..=2, _) => Choices::of([4, 6], 4),
        (3 | 4, Level::Easy) => Choices::of([4, 6, 9], 4),
        (_, Level::Easy) => Choices::of([4, 6, 9], 6),
        (_, Level::Standard) => Choices::of([6, 9], 6),
        (_, Level::Challenge) => Choices::of([9], 9),
    })
}

impl Clues for GivensOnly {
    type Why = Infallible;

    const ONLY_NUMBER_IS_HARD: bool = true;

    fn instruction(&self, square: &Square) -> Text {
        text!("Put 1 to {size} once in every row, column and box.", size = square.size)
    }

    fn pictured_rule(&self) -> PicturedRule {
        pictured::sudoku()
    }

    fn draw(&self, square: &Square, view: &View) -> Scene {
        let (mut scene, cells) = Cells::alone(square.grid);
        draw::tiles(&mut scene, cells, square, view, |cell| {
            (view.fill(cell), draw::label(square, view.board, cell))
        });
        draw::borders(&mut scene, cells, square);
        for cell in square.grid.cells() {
            match view.board.pick(cell) {
                Some(pick) => scene.maths(cells.rect(cell).centre(), pick + 1, view.style(cell)),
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
