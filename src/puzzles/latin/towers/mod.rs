//! Skyscrapers: a Latin square of heights, in which each clue counts the towers seen from there.

mod build;
mod deduce;
mod draw;
mod explain;
mod form;
pub mod further;
mod line;
mod rules;

use serde::{Deserialize, Serialize};

use super::{
    Clues, Latin, Rows,
    deduce::Take,
    notes::{Effect, Notes},
    pictured,
    square::Square,
};
use crate::{
    board::{Board, Part},
    curriculum::REASONING,
    engine::{
        Category, Choices, KindInfo, Mode, PicturedRule, Puzzle, Recipe, Setting, Settings, View,
    },
    laws::{Breach, Laws},
    reason::{Flow, Words},
    refusal::{Result, require},
    rng::Rng,
    scene::Scene,
    text::{Text, naming, text},
};

/// The counter's work on a clue doubles with each size.
const LARGEST_SIZE: usize = 12;

pub type Towers = Latin<Sights, Data>;

#[derive(Serialize, Deserialize)]
pub struct Data {
    size: usize,
    top: Vec<Option<usize>>,
    bottom: Vec<Option<usize>>,
    left: Vec<Option<usize>>,
    right: Vec<Option<usize>>,
    grid: Option<Rows>,
}

impl Data {
    fn of(square: &Square, sights: &Sights, given: impl Fn(usize) -> Option<usize>) -> Self {
        let size = square.size;
        let side = |first_line, far| {
            (0..size).map(|line| sights.clue(End { line: first_line + line, far })).collect()
        };
        let grid = Some(square.rows(given));
        Self {
            size,
            top: side(size, false),
            bottom: side(size, true),
            left: side(0, false),
            right: side(0, true),
            grid,
        }
    }
}

/// One end of a row or column, where a clue may stand.
#[derive(Clone, Copy)]
pub struct End {
    line: usize,
    /// At the right or the bottom.
    far: bool,
}

impl End {
    fn all(square: &Square) -> impl Iterator<Item = Self> + use<> {
        square.grid.lines().flat_map(Self::both)
    }

    fn both(line: usize) -> [Self; 2] {
        [false, true].map(|far| Self { line, far })
    }

    fn number(self) -> usize {
        2 * self.line + usize::from(self.far)
    }

    /// The cell that stands this many places in.
    fn cell(self, square: &Square, place: usize) -> usize {
        let size = square.size;
        let along = if self.far { size - 1 - place } else { place };
        if self.line < size { self.line * size + along } else { along * size + self.line - size }
    }

    /// The line's cells, the nearest first.
    fn cells(self, square: &Square) -> impl Iterator<Item = usize> + Clone {
        (0..square.size).map(move |place| self.cell(square, place))
    }

    fn side(self, square: &Square) -> &'static str {
        [["left", "right"], ["top", "bottom"]][self.line / square.size][usize::from(self.far)]
    }

    fn part(self) -> Part {
        Part::Clue(self.number())
    }

    /// "from the left", naming the clue there.
    fn viewpoint(self, square: &Square) -> Text {
        naming(text!("from the {side}", side = self.side(square)), [self.part()])
    }
}

/// The clue, if any, at each [`End`].
pub struct Sights(Vec<Option<usize>>);

impl Sights {
    fn clue(&self, end: End) -> Option<usize> {
        self.0[end.number()]
    }

    fn clues(&self) -> impl Iterator<Item = (End, usize)> {
        let end = |number| End { line: number / 2, far: number % 2 == 1 };
        self.0.iter().enumerate().filter_map(move |(number, &clue)| Some((end(number), clue?)))
    }
}

/// How many of these towers are taller than all those before them.
fn seen(towers: impl Iterator<Item = usize>) -> usize {
    let mut seen = 0;
    let mut to_beat = 0;
    for tower in towers {
        if tower >= to_beat {
            seen += 1;
            to_beat = tower + 1;
        }
    }
    seen
}

impl Puzzle for Towers {
    const INFO: &'static KindInfo = &KindInfo {
        id: "towers",
        name: "Skyscrapers",
        number: 3,
        category: Category::Logic,
        modes: &[Mode::new("classic", "Classic").years(2..=6, 4).topics(&[REASONING])],
        settings: &[Setting::size("Size", sizes).replacing(&[super::edition_0::TOWERS_SIZES])],
        techniques: deduce::TECHNIQUES,
        layouts: form::LAYOUTS,
    };

    type Data = Data;
    type Settings = Settings;

    fn new(data: Data) -> Result<Self> {
        let size = data.size;
        let square = Square::checked(size, LARGEST_SIZE)?;
        let sides = [
            ("top", &data.top),
            ("bottom", &data.bottom),
            ("left", &data.left),
            ("right", &data.right),
        ];
        for (name, clues) in sides {
            require!(
                clues.len() == size,
                "{name} has {} clues; it must have {size}, with null for none",
                clues.len()
            );
            for clue in clues.iter().flatten() {
                require!(
                    (1..=size).contains(clue),
                    "{name} has the clue {clue}; a clue must be 1 to {size}"
                );
            }
        }
        let lines = data.left.iter().zip(&data.right).chain(data.top.iter().zip(&data.bottom));
        let clues = Sights(lines.flat_map(|(&near, &far)| [near, far]).collect());
        Ok(Self { givens: square.givens(data.grid.as_ref())?, square, clues, data })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }
}

fn sizes(recipe: &Recipe) -> Option<Choices> {
    Some(match recipe.year {
        ..=2 => Choices::of(4..=5, 4),
        3 => Choices::of(4..=6, recipe.level.of([4, 4, 5])),
        4 => Choices::of(4..=6, recipe.level.of([4, 5, 6])),
        _ => Choices::of(4..=6, recipe.level.of([5, 5, 6])),
    })
}

impl Clues for Sights {
    type Why = deduce::SightWhy;

    fn instruction(&self, square: &Square) -> Text {
        text!(
            "Put towers 1 to {size} high once in every row and column. \
             A clue counts the towers seen from there: tall ones hide shorter ones.",
            size = square.size
        )
    }

    fn pictured_rule(&self) -> PicturedRule {
        pictured::towers()
    }

    fn draw(&self, square: &Square, view: &View) -> Scene {
        draw::puzzle(self, square, view)
    }

    fn add_laws(&self, square: &Square, laws: &mut Laws<()>) {
        for (end, clue) in self.clues() {
            laws.add((), rules::Sight { cells: end.cells(square).collect(), clue });
        }
    }

    fn breaches(&self, square: &Square, board: &Board) -> Vec<Breach> {
        self.clues().filter_map(|(end, clue)| rules::breach(square, board, end, clue)).collect()
    }

    fn met(&self, square: &Square, board: &Board) -> Vec<Vec<Part>> {
        self.clues().filter_map(|(end, clue)| rules::met(square, board, end, clue)).collect()
    }

    fn first_steps(&self, notes: &mut Notes, take: &mut impl Take<Self::Why>) -> Flow {
        self.telling_clues(notes, take)
    }

    fn later_steps(&self, notes: &mut Notes, take: &mut impl Take<Self::Why>) -> Flow {
        self.two_left(notes, take)
    }

    fn hard_steps(&self, notes: &mut Notes, take: &mut impl Take<Self::Why>) -> Flow {
        self.tallest_between(notes, take)?;
        self.too_tall(notes, take)?;
        self.few_orders(notes, take)
    }

    fn further_steps(&self, notes: &mut Notes, take: &mut impl Take<Self::Why>) -> Flow {
        further::steps(self, notes, take)
    }

    fn words(&self, notes: &Notes, why: Self::Why, effect: &Effect) -> Words {
        explain::words(self, notes, why, effect)
    }
}
