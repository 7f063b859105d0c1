//! Two walls with no one answer: a blank one, and one that builds itself on any bottom row.

use serde::{Deserialize, Serialize};

use super::{
    Settings,
    bricks::{Bricks, FOUR_DIGITS},
    build::rows_setting,
    pictured, rules,
    wall::Wall,
};
use crate::{
    board::{Board, Edit, Part, Slot},
    curriculum::largest_number,
    engine::{
        Category, Choices, Keypad, KindInfo, Mode, PicturedRule, Puzzle, Setting, Surface, Tap,
        View,
    },
    laws::Breach,
    num::{Form, Num, Op},
    refusal::Result,
    rng::Rng,
    scene::{Ink, Pen, Rect, Scene, Style, props, pt},
    text::Text,
};

const MODES: &[Mode] = &[Mode::new("whole", "Whole numbers").years(1..=6, 3)];
const SETTINGS: &[Setting] =
    &[rows_setting(|recipe| Some(Choices::of(3..=7, if recipe.year == 1 { 3 } else { 4 })))];
const ANY_NUMBERS: Keypad = Keypad::Number { point: true, fraction: true };

const fn activity(id: &'static str, name: &'static str, number: u8) -> KindInfo {
    KindInfo {
        id,
        name,
        number,
        category: Category::Activities,
        modes: MODES,
        settings: SETTINGS,
        techniques: &[],
        layouts: &[],
    }
}

#[derive(Serialize, Deserialize)]
pub struct BlankPyramid {
    rows: usize,
}

impl Puzzle for BlankPyramid {
    const INFO: &'static KindInfo = &activity("blank-pyramid", "Blank Pyramid", 61);

    type Data = Self;
    type Settings = Settings;

    fn new(data: Self) -> Result<Self> {
        Wall::checked(data.rows).map(|_| data)
    }

    fn data(&self) -> &Self {
        self
    }

    fn build(settings: &Self::Settings, _rng: &mut Rng) -> Option<Self> {
        Some(Self { rows: settings.wall.rows })
    }
}

impl Surface for BlankPyramid {
    fn start(&self) -> Board {
        Board::blank(Wall { rows: self.rows }.bricks().len())
    }

    fn picks(&self, _slot: Slot) -> usize {
        0
    }

    fn instruction(&self) -> Text {
        Text::of("Make your own pyramid. Add two bricks to make the one on top.")
    }

    fn gesture(&self) -> &'static str {
        "Tap a brick, type a number, then press OK."
    }

    fn keypad(&self) -> Keypad {
        ANY_NUMBERS
    }

    fn activity_met(&self, board: &Board) -> Vec<Vec<Part>> {
        rules::met(Wall { rows: self.rows }, Op::Add, board)
    }

    fn activity_picture(&self) -> Option<PicturedRule> {
        Some(pictured::pyramid())
    }

    fn activity_breaches(&self, board: &Board) -> Vec<Breach> {
        rules::breaches(Wall { rows: self.rows }, Op::Add, false, |slot| board.number(slot))
    }

    fn draw(&self, view: &View) -> Scene {
        let bricks =
            Bricks::fitting(Wall { rows: self.rows }, [Num::whole(FOUR_DIGITS)], view.space);
        let mut scene = bricks.scene(0.0);
        for slot in view.board.slots() {
            let part = Some(Part::Slot(slot));
            bricks.draw(&mut scene, slot, part, Ink::Cell, view.entry(slot), view.style(slot));
        }
        scene
    }
}

/// Its slots are the bottom row. A blank one holds the number that it began with.
#[derive(Serialize, Deserialize)]
pub struct ExploreWall {
    bottom: Vec<Num>,
}

impl ExploreWall {
    fn number(&self, board: &Board, slot: Slot) -> Num {
        board.number(slot).unwrap_or(self.bottom[slot])
    }

    /// Paper cannot build itself, so it has an empty wall, over the numbers to put in it.
    fn to_fill_in(&self, bricks: &Bricks, wall: Wall) -> Scene {
        const CARD: f32 = 76.0;
        let mut scene = bricks.scene(CARD + 24.0);
        for brick in wall.bricks() {
            bricks.draw(&mut scene, brick, None, Ink::Cell, None, Style::GIVEN);
        }
        for (card, number) in self.bottom.iter().enumerate() {
            let brick = bricks.rect(Wall::slot(wall.rows - 1, card));
            let place = Rect::around(
                brick.at(0.5, 1.0) + pt(0.0, 20.0 + CARD / 2.0),
                brick.width - 30.0,
                CARD,
            );
            props::card(&mut scene, card, place, number, false);
        }
        scene
    }
}

impl Puzzle for ExploreWall {
    const INFO: &'static KindInfo = &activity("explore-wall", "Explore Wall", 62);

    type Data = Self;
    type Settings = Settings;

    fn new(data: Self) -> Result<Self> {
        Wall::checked(data.bottom.len()).map(|_| data)
    }

    fn data(&self) -> &Self {
        self
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        let rows = settings.wall.rows;
        let largest = (largest_number(settings.year) >> (rows - 1)).clamp(rows as i64, 12);
        let numbers = rng.shuffled(1..=largest);
        Some(Self { bottom: numbers.into_iter().take(rows).map(Num::whole).collect() })
    }
}

impl Surface for ExploreWall {
    fn start(&self) -> Board {
        Board::blank(self.bottom.len())
    }

    fn picks(&self, _slot: Slot) -> usize {
        0
    }

    fn instruction(&self) -> Text {
        Text::of(
            "Put these numbers along the bottom in any order, and add upwards. How large can you make the top?",
        )
    }

    fn gesture(&self) -> &'static str {
        "Tap an arrow to swap two bricks, or tap a bottom brick and type."
    }

    fn keypad(&self) -> Keypad {
        ANY_NUMBERS
    }

    fn activity_picture(&self) -> Option<PicturedRule> {
        Some(PicturedRule {
            words: Text::of("Swap the bottom bricks. Make the top as big as you can."),
            ..pictured::pyramid()
        })
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        let Part::Spot(left) = part else { return Tap::default() };
        Tap::edit(
            [(left, left + 1), (left + 1, left)]
                .map(|(to, from)| Edit::number(to, self.number(board, from))),
        )
    }

    fn draw(&self, view: &View) -> Scene {
        let wall = Wall { rows: self.bottom.len() };
        let bricks = Bricks::fitting(wall, [Num::whole(FOUR_DIGITS)], view.space);
        if view.space.paper {
            return self.to_fill_in(&bricks, wall);
        }
        let mut scene = bricks.scene(80.0);
        let bottom: Vec<Num> =
            view.board.slots().map(|slot| self.number(view.board, slot)).collect();
        let form = if bottom.iter().any(|number| number.form.is_fraction()) {
            Form::Mixed(1)
        } else {
            Form::WHOLE
        };
        let values = wall.built_on(Op::Add, bottom.iter().map(|number| Some(number.value)));
        let first = Wall::slot(wall.rows - 1, 0);
        for (brick, value) in values[..first].iter().enumerate() {
            let text = value.map_or(Text::of("too big"), |value| Text::of(Num::new(value, form)));
            bricks.draw(&mut scene, brick, None, Ink::Tile, Some(text), Style::GIVEN);
        }
        for (slot, number) in bottom.iter().enumerate() {
            let text = view.entry(slot).unwrap_or_else(|| Text::of(number));
            let part = Some(Part::Slot(slot));
            bricks.draw(&mut scene, first + slot, part, Ink::Cell, Some(text), view.style(slot));
        }
        for left in 0..wall.rows - 1 {
            draw_swap_button(&mut scene, left, bricks.rect(first + left));
        }
        scene
    }
}

/// Under the joint between this brick and the next.
fn draw_swap_button(scene: &mut Scene, left: Slot, brick: Rect) {
    let button = Rect::around(brick.at(1.0, 1.0) + pt(0.0, 46.0), 110.0, 62.0);
    let label = format!("swap bricks {} and {}", left + 1, left + 2);
    scene.tile(Part::Spot(left), button.rounded(31.0), Ink::Tint(1), Pen::EDGE, label);
    for end in [0.15, 0.85] {
        props::arrow(scene, button.centre(), button.at(end, 0.5), Pen::new(Ink::Line, 5.0));
    }
}
