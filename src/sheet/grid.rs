//! Sharing a page between puzzles, none of them smaller than the paper rules allow.

use super::{
    MILLIMETRE,
    frame::{BODY, RULE, SMALL, below},
};
use crate::{
    engine::{Game, View},
    pack::Print,
    scene::{CELL, Rect, Scene, Space, pt},
    store::code,
    text::Text,
};

pub const GAP: f32 = 14.0;
const LABEL_HEIGHT: f32 = 29.0;
/// A label and three lines of instruction.
const MOST_HEADING_HEIGHT: f32 = LABEL_HEIGHT + 56.0;
/// Left round a puzzle that can spare it.
const BREATHING_ROOM: f32 = 5.0;
const LARGEST_SCALE: f32 = 22.0 * MILLIMETRE / CELL;

pub fn drawing(game: &Game, answers: bool, space: Space) -> Scene {
    match game.solved() {
        Some(solved) if answers => {
            game.surface.draw(&View { finished: true, space, ..View::of(&solved) })
        }
        _ => game.surface.draw(&View::of(&game.surface.start()).within(space)),
    }
}

/// So many points of a page, as a kind sees them.
fn space(width: f32, height: f32) -> Space {
    Space { size: pt(width, height) * (CELL / (10.0 * MILLIMETRE)), paper: true }
}

/// The scale at which cells are 10 mm, or 14 mm with fractions, and text is 12 pt, or 9 pt if small.
pub fn least_scale(scene: &Scene) -> f32 {
    let cell = if scene.has_fractions { 14.0 } else { 10.0 } * MILLIMETRE / CELL;
    scene
        .texts()
        .map(|text| if text.style.small { 9.0 } else { 12.0 } / text.style.size)
        .fold(cell, f32::max)
}

/// A puzzle's least size in points, which also holds its answers.
pub struct Measured {
    width: f32,
    height: f32,
    instruction: Text,
    pub space: Space,
}

impl Measured {
    /// Drawn for a column of the page if it fits in one, and otherwise for the whole width.
    pub fn of(game: &Game, page: Rect) -> Self {
        let (column, height) = ((page.width - GAP) / 2.0, page.height - MOST_HEADING_HEIGHT);
        let narrow = Self::within(game, space(column, height));
        if narrow.width <= column && narrow.height <= height {
            narrow
        } else {
            Self::within(game, space(page.width, height))
        }
    }

    fn within(game: &Game, space: Space) -> Self {
        let [blank, solved] = [false, true].map(|answers| drawing(game, answers, space));
        let scale = least_scale(&blank).max(least_scale(&solved));
        let instruction = game.surface.instruction();
        Self { width: blank.width * scale, height: blank.height * scale, instruction, space }
    }
}

pub struct Arrangement {
    /// Where an instruction goes that all the puzzles share.
    shared_instruction: Option<Rect>,
    has_own_instructions: bool,
    /// Each puzzle's share of the page, and the part of that for its drawing.
    places: Vec<(Rect, Rect)>,
    spaces: Vec<Space>,
    levels: bool,
    answers: bool,
}

impl Arrangement {
    /// As many of these puzzles as go in the room. `None` if not even one does.
    pub fn fullest(puzzles: &[Measured], room: Rect, print: &Print, answers: bool) -> Option<Self> {
        (1..=print.per_page.min(puzzles.len())).rev().find_map(|count| {
            let puzzles = &puzzles[..count];
            let instructed = print.instruction && !answers;
            let is_shared = instructed
                && puzzles.iter().all(|puzzle| puzzle.instruction == puzzles[0].instruction);
            let has_own_instructions = instructed && !is_shared;
            let under = below(
                room,
                if is_shared {
                    BODY.paragraph_height(&puzzles[0].instruction, room.width) + 8.0
                } else {
                    0.0
                },
            );
            let ways = [false, true].map(|in_pairs| {
                stack(&rows(puzzles, under.width, in_pairs), under, has_own_instructions)
            });
            let (slack, places) =
                ways.into_iter().max_by(|one, other| one.0.total_cmp(&other.0))?;
            let shared_instruction = is_shared.then_some(room);
            (slack >= 1.0).then_some(Self {
                shared_instruction,
                has_own_instructions,
                places,
                spaces: puzzles.iter().map(|puzzle| puzzle.space).collect(),
                levels: print.levels,
                answers,
            })
        })
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// Draws from the start of `games`, whose first has the number `first`.
    pub fn draw(&self, page: &mut Scene, games: &[Game], first: usize) {
        if let Some((room, game)) = self.shared_instruction.zip(games.first()) {
            page.paragraph(room.at(0.0, 0.0), room.width, game.surface.instruction(), BODY);
        }
        for ((number, game), &(cell, board)) in (first..).zip(games).zip(&self.places) {
            page.text(
                cell.at(0.0, 0.0) + pt(0.0, 7.0),
                format!("{number}. {}", game.kind.info.name),
                BODY.bold(),
            );
            page.line(cell.at(0.0, 0.0) + pt(0.0, 15.0), cell.at(1.0, 0.0) + pt(0.0, 15.0), RULE);
            page.text(
                cell.at(1.0, 0.0) + pt(0.0, 22.0),
                small_print(game, self.levels),
                SMALL.right(),
            );
            if self.has_own_instructions {
                page.paragraph(
                    below(cell, LABEL_HEIGHT).at(0.0, 0.0),
                    cell.width,
                    game.surface.instruction(),
                    BODY,
                );
            }
            let scene = drawing(game, self.answers, self.spaces[number - first]);
            let scale =
                scene.fit(board.shrunk(BREATHING_ROOM), LARGEST_SCALE).1.max(least_scale(&scene));
            let (corner, scale) = scene.fit(board, scale);
            page.place(scene, pt(corner.x, corner.y.min(board.y + GAP)), scale);
        }
    }
}

/// The puzzles in rows of one, or of two wherever two are narrow enough, each with its width.
fn rows(mut puzzles: &[Measured], width: f32, in_pairs: bool) -> Vec<(&[Measured], f32)> {
    let half = (width - GAP) / 2.0;
    let mut rows = Vec::new();
    while !puzzles.is_empty() {
        let narrow =
            puzzles.iter().take(2).take_while(|puzzle| in_pairs && puzzle.width <= half).count();
        // An odd one at the end stays the size of the others.
        let is_halved = narrow == 2 || narrow == puzzles.len();
        let (row, rest) = puzzles.split_at(narrow.max(1));
        rows.push((row, if is_halved { half } else { width }));
        puzzles = rest;
    }
    rows
}

/// Shares the height between rows by their need. Also returns how many times its least size the
/// most cramped puzzle can be.
fn stack(
    rows: &[(&[Measured], f32)],
    room: Rect,
    with_instructions: bool,
) -> (f32, Vec<(Rect, Rect)>) {
    let most = |row: &[Measured], measure: &dyn Fn(&Measured) -> f32| {
        row.iter().map(measure).fold(0.0, f32::max)
    };
    let needs = rows.iter().map(|&(row, width)| {
        let words = if with_instructions {
            most(row, &|puzzle| BODY.paragraph_height(&puzzle.instruction, width)) + 4.0
        } else {
            0.0
        };
        (LABEL_HEIGHT + words, most(row, &|puzzle| puzzle.height))
    });
    let needs: Vec<(f32, f32)> = needs.collect();
    let (words, boards) =
        needs.iter().fold((-GAP, 0.0), |sum, (words, board)| (sum.0 + words + GAP, sum.1 + board));
    let stretch = (room.height - words) / boards;
    let (mut slack, mut places, mut top) = (stretch, Vec::new(), room.y);
    for (&(row, width), (words, board)) in rows.iter().zip(needs) {
        for (col, puzzle) in row.iter().enumerate() {
            let cell =
                Rect::new(room.x + col as f32 * (width + GAP), top, width, words + board * stretch);
            places.push((cell, below(cell, words)));
            slack = slack.min(width / puzzle.width);
        }
        top += words + board * stretch + GAP;
    }
    (slack, places)
}

/// The level and the code.
fn small_print(game: &Game, levels: bool) -> String {
    let mut words = Vec::new();
    if levels && let Some(level) = game.level() {
        words.push(level.name().to_owned());
    }
    if game.proof.is_some() {
        words.extend(code::of(game));
    }
    words.join("  ")
}
