//! Killer Sudoku: a Sudoku in which each cage adds up to its total without a repeat.

use serde::{Deserialize, Serialize};

use super::{
    Latin, Rows,
    caged::{
        Cage, Caged, build,
        deduce::{HOUSE_TOTAL, ONLY_COMBINATION, REMAINDER, RULED_OUT},
    },
    houses::{LAST_MARK, LAST_ONE, LOCKED, ONLY_NUMBER, ONLY_PLACE, PAIR},
    square::Square,
};
use crate::{
    board::Board,
    curriculum::REASONING,
    engine::{Category, Choices, KindInfo, Mode, Puzzle, Recipe, Setting, Settings, Trail},
    num::Op,
    refusal::Result,
    rng::Rng,
};

const MOST_HARD_STEPS_IN_YEAR_2: usize = 3;

pub type Killer = Latin<Caged, Data>;

#[derive(Serialize, Deserialize)]
pub struct Data {
    #[serde(rename = "box")]
    boxes: [usize; 2],
    grid: Option<Rows>,
    cages: Vec<CageData>,
}

#[derive(Serialize, Deserialize)]
struct CageData {
    total: i64,
    cells: Vec<[usize; 2]>,
}

impl Puzzle for Killer {
    const INFO: &'static KindInfo = &KindInfo {
        id: "killer",
        name: "Killer Sudoku",
        number: 8,
        category: Category::Logic,
        modes: &[Mode::new("classic", "Classic").years(2..=6, 5).topics(&[
            "Y2 add and subtract",
            "3C1",
            "3C4",
            REASONING,
        ])],
        settings: &[Setting::size("Size", sizes).replacing(&[super::edition_0::KILLER_SIZES])],
        techniques: &[
            &REMAINDER,
            &LAST_ONE,
            &LAST_MARK,
            &ONLY_PLACE,
            &ONLY_NUMBER,
            &ONLY_COMBINATION,
            &HOUSE_TOTAL,
            &RULED_OUT,
            &LOCKED,
            &PAIR,
        ],
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let square = Square::checked_boxes(data.boxes)?;
        let cages =
            data.cages.iter().map(|cage| Cage::checked(&square, Op::Add, cage.total, &cage.cells));
        let clues = Caged::checked(&square, cages.collect::<Result<_>>()?)?;
        Ok(Self { givens: square.givens(data.grid.as_ref())?, square, clues, data })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Settings, rng: &mut Rng) -> Option<Self> {
        let boxes = Square::box_for(settings.size);
        let square = Square::new(settings.size, Some(boxes));
        let (cages, givens) =
            build::puzzle(&square, settings, &[], build::givens_for_level, rng, |_, _| Op::Add)?;
        let cages = cages
            .iter()
            .map(|cage| CageData { total: cage.target, cells: cage.places(&square) })
            .collect();
        Self::new(Data { boxes, grid: Some(square.rows(|cell| givens[cell])), cages }).ok()
    }

    fn is_fit(&self, settings: &Self::Settings, _solution: &Board) -> bool {
        settings.year > 2 || Trail::of(self).hard_steps() <= MOST_HARD_STEPS_IN_YEAR_2
    }
}

/// One hard step all but always opens up a 4 × 4, so that size has no Challenge.
fn sizes(recipe: &Recipe) -> Option<Choices> {
    let smallest = recipe.level.of([4, 4, 6]);
    let (largest, usual) = match recipe.year {
        ..=2 => (6, smallest),
        3 | 4 => (9, recipe.level.of([4, 6, 6])),
        _ => (9, 6),
    };
    let offered = [4, 6, 9].into_iter().filter(|size| (smallest..=largest).contains(size));
    Some(Choices::of(offered, usual))
}
