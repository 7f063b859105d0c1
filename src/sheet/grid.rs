//! Sharing a page between puzzles, none of them smaller than the paper rules allow.

use super::{
    MILLIMETRE,
    frame::{BODY, SMALL, below},
};
use crate::{
    engine::{Game, View},
    scene::{CELL, Rect, Scene, pt},
    store::{Print, code},
};

pub const GAP: f32 = 14.0;
const LABEL_HEIGHT: f32 = 28.0;
const LARGEST_SCALE: f32 = 22.0 * MILLIMETRE / CELL;

pub fn drawing(game: &Game, answers: bool) -> Scene {
    let solved = game.solved().filter(|_| answers);
    game.surface.draw(&View::on_paper(solved.as_ref().unwrap_or(&game.surface.start()), solved.is_some()))
}

/// The scale at which cells are 10 mm, or 14 mm with fractions, and text is 12 pt, or 9 pt if small.
pub fn least_scale(scene: &Scene) -> f32 {
    let cell = if scene.has_fractions { 14.0 } else { 10.0 } * MILLIMETRE / CELL;
    scene.texts().map(|text| if text.style.small { 9.0 } else { 12.0 } / text.style.size).fold(cell, f32::max)
}

/// A puzzle's least size in points, which also holds its answers.
pub struct Measured {
    width: f32,
    height: f32,
    instruction: String,
}

impl Measured {
    pub fn of(game: &Game) -> Self {
        let [blank, solved] = [false, true].map(|answers| drawing(game, answers));
        let scale = least_scale(&blank).max(least_scale(&solved));
        Self { width: blank.width * scale, height: blank.height * scale, instruction: game.surface.instruction() }
    }
}

#[derive(Clone, Copy)]
pub struct Arrangement {
    room: Rect,
    cols: usize,
    rows: usize,
    instructions: Instructions,
    levels: bool,
    answers: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Instructions {
    None,
    /// All the puzzles on the page share one.
    Once,
    Each,
}

impl Arrangement {
    /// How many of these puzzles go in the room, and how. `None` if not even one does.
    pub fn fullest(puzzles: &[Measured], room: Rect, print: &Print, answers: bool) -> Option<(usize, Self)> {
        (1..=print.per_page.min(6)).rev().find_map(|places| {
            let puzzles = &puzzles[..places.min(puzzles.len())];
            let instructions = match puzzles.iter().all(|puzzle| puzzle.instruction == puzzles[0].instruction) {
                _ if answers || !print.instruction => Instructions::None,
                true => Instructions::Once,
                false => Instructions::Each,
            };
            let grids = [1, 2].map(|cols| Self {
                room,
                cols,
                rows: puzzles.len().div_ceil(cols),
                instructions,
                levels: print.levels,
                answers,
            });
            let roomiest = grids
                .into_iter()
                .map(|grid| (grid.slack(puzzles), grid))
                .max_by(|one, other| one.0.total_cmp(&other.0));
            roomiest.filter(|&(slack, _)| slack >= 1.0).map(|(_, grid)| (puzzles.len(), grid))
        })
    }

    /// `first` is the number of the first puzzle.
    pub fn draw(&self, page: &mut Scene, games: &[Game], first: usize) {
        for (place, game) in games.iter().enumerate() {
            let instruction = game.surface.instruction();
            let (cell, board) = self.rooms(place, &instruction);
            page.text(
                cell.at(0.0, 0.0) + pt(0.0, 7.0),
                format!("{}. {}", first + place, game.kind.about.name),
                BODY.bold(),
            );
            page.text(cell.at(1.0, 0.0) + pt(0.0, 22.0), small_print(game, self.levels), SMALL.right());
            page.line(cell.at(0.0, 0.0) + pt(0.0, 15.0), cell.at(1.0, 0.0) + pt(0.0, 15.0), super::frame::RULE);
            match self.instructions {
                Instructions::Once if place == 0 => {
                    page.paragraph(self.room.at(0.0, 0.0), self.room.width, &instruction, BODY)
                }
                Instructions::Each => {
                    page.paragraph(below(cell, LABEL_HEIGHT).at(0.0, 0.0), cell.width, &instruction, BODY)
                }
                _ => 0.0,
            };
            let scene = drawing(game, self.answers);
            let (corner, scale) = scene.fit(board, LARGEST_SCALE.max(least_scale(&scene)));
            page.place(scene, pt(corner.x, corner.y.min(board.y + 2.0 * GAP)), scale);
        }
    }

    /// How many times its least size the most cramped puzzle can be.
    fn slack(&self, puzzles: &[Measured]) -> f32 {
        let slack = |(place, puzzle): (usize, &Measured)| {
            let (_, board) = self.rooms(place, &puzzle.instruction);

            (board.width / puzzle.width).min(board.height / puzzle.height)
        };
        puzzles.iter().enumerate().map(slack).fold(f32::MAX, f32::min)
    }

    /// A puzzle's share of the page, and the part of that for its drawing.
    fn rooms(&self, place: usize, instruction: &str) -> (Rect, Rect) {
        let height_if = |instructions, width| {
            if self.instructions == instructions { BODY.paragraph_height(instruction, width) + 4.0 } else { 0.0 }
        };
        let room = below(self.room, height_if(Instructions::Once, self.room.width) * 1.2);
        let step = pt((room.width + GAP) / self.cols as f32, (room.height + GAP) / self.rows as f32);
        let corner = pt((place % self.cols) as f32 * step.x, (place / self.cols) as f32 * step.y);
        let cell = Rect { width: step.x - GAP, height: step.y - GAP, ..room }.shifted(corner);
        (cell, below(cell, LABEL_HEIGHT + 2.0 + height_if(Instructions::Each, cell.width)))
    }
}

/// The level and the code.
fn small_print(game: &Game, levels: bool) -> String {
    let level = game.level().filter(|_| levels).map(|level| level.name().to_owned());
    let code = code::of(game).filter(|_| game.proof.is_some());
    level.into_iter().chain(code).collect::<Vec<_>>().join("  ")
}
