//! Sharing a page between puzzles, none of them smaller than the paper rules allow.

use std::{collections::HashMap, ops::Range};

use super::{
    MILLIMETRE,
    frame::{BODY, RULE, SMALL, below},
    rule::PrintedRule,
};
use crate::{
    engine::{Game, View},
    pack::Print,
    scene::{CELL, Figure, Ink, Rect, Scene, Space, Style, pt},
    store::code,
};

pub const GAP: f32 = 14.0;
/// A line with the puzzle's number and code.
const LABEL_HEIGHT: f32 = 19.0;
/// A line with its kind, where the one before is of another.
const NAME_HEIGHT: f32 = 10.0;
/// A label and three lines of instruction.
const MOST_HEADING_HEIGHT: f32 = LABEL_HEIGHT + NAME_HEIGHT + 56.0;
/// Left round a puzzle that can spare it.
const BREATHING_ROOM: f32 = 5.0;
/// How much larger the cells are for Years 1 and 2, who write large.
const YOUNG_HANDWRITING: f32 = 1.3;
/// Rows are spread down a page to this many times their height, and no further.
const MOST_SPREAD: f32 = 1.3;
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
pub fn space(width: f32, height: f32) -> Space {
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
#[derive(Clone)]
pub struct Measured {
    kind: &'static str,
    /// Points for each of the scene's units.
    scale: f32,
    width: f32,
    height: f32,
    rule: PrintedRule,
    pub space: Space,
}

impl Measured {
    /// Drawn for a column of the page if it fits in one, and otherwise for the whole width.
    pub fn of(game: &Game, page: Rect) -> Self {
        let column = (page.width - GAP) / 2.0;
        let height = page.height - MOST_HEADING_HEIGHT;
        let narrow = Self::within(game, space(column, height));
        let is_narrow = narrow.width <= column && narrow.height <= height;
        let (least, width) = if is_narrow {
            (narrow, column)
        } else {
            (Self::within(game, space(page.width, height)), page.width)
        };
        let wanted =
            if game.year().is_some_and(|year| year <= 2) { YOUNG_HANDWRITING } else { 1.0 };
        let spare = ((width - 1.0) / least.width).min(height / least.height);
        least.at_scale(least.scale * wanted.min(spare).max(1.0))
    }

    /// A rule is pictured once on a sheet.
    pub fn each_of(games: &[Game], page: Rect) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for game in games {
            let mut measured = Self::of(game, page);
            let is_repeat = all.iter().any(|other| other.kind == measured.kind);
            let room = page.height - LABEL_HEIGHT - NAME_HEIGHT - GAP - measured.height;
            if is_repeat || measured.rule.height(page.width) > room {
                measured.rule.picture = None;
            }
            all.push(measured);
        }
        all
    }

    fn at_scale(&self, scale: f32) -> Self {
        let times = scale / self.scale;
        Self { scale, width: self.width * times, height: self.height * times, ..self.clone() }
    }

    /// The scale that fills a place on a page, and never less than its own.
    fn scale_in(&self, board: Rect) -> f32 {
        let board = board.shrunk(BREATHING_ROOM);
        let times = (board.width / self.width).min(board.height / self.height);
        (self.scale * times).min(LARGEST_SCALE).max(self.scale)
    }

    fn within(game: &Game, space: Space) -> Self {
        let [blank, solved] = [false, true].map(|answers| drawing(game, answers, space));
        let scale = least_scale(&blank).max(least_scale(&solved));
        Self {
            kind: game.kind.info.name,
            scale,
            width: blank.width * scale,
            height: blank.height * scale,
            rule: PrintedRule::of(game),
            space,
        }
    }
}

/// One page's puzzles.
pub struct Arrangement {
    /// The place of the first in its handout.
    first: usize,
    puzzles: Vec<Measured>,
    room: Rect,
    words: SharedWords,
    /// Each puzzle's share of the page, and the part of that for its drawing.
    places: Vec<(Rect, Rect)>,
    levels: bool,
    answers: bool,
}

/// What is written over a page's puzzles.
#[derive(Clone, Copy)]
struct SharedWords {
    shared_instruction: bool,
    own_instructions: bool,
    /// The pack has several kinds.
    kinds: bool,
}

impl Arrangement {
    /// In whichever of one column or two makes them largest. `None` if they do not go in the room.
    pub fn of(
        all: &[Measured],
        range: Range<usize>,
        room: Rect,
        print: &Print,
        answers: bool,
    ) -> Option<Self> {
        let first = range.start;
        let puzzles = &all[range];
        let instructed = print.instruction && !answers;
        let is_shared = puzzles.iter().all(|puzzle| puzzle.rule.words == puzzles[0].rule.words);
        let words = SharedWords {
            shared_instruction: instructed && is_shared,
            own_instructions: instructed && !is_shared,
            kinds: all.iter().any(|puzzle| puzzle.kind != all[0].kind),
        };
        let ways = [false, true].map(|in_pairs| words.stack(puzzles, room, in_pairs, f32::MAX));
        let (slack, places) = ways.into_iter().max_by(|one, other| one.0.total_cmp(&other.0))?;
        (slack >= 1.0).then(|| Self {
            first,
            puzzles: puzzles.to_vec(),
            room,
            words,
            places,
            levels: print.levels,
            answers,
        })
    }

    /// Takes each kind's scale, and closes up the rows if that leaves them loose.
    pub fn resize(&mut self, scales: &HashMap<&str, f32>) {
        for puzzle in &mut self.puzzles {
            *puzzle = puzzle.at_scale(scales[puzzle.kind].max(puzzle.scale));
        }
        let ways = [true, false]
            .map(|in_pairs| self.words.stack(&self.puzzles, self.room, in_pairs, MOST_SPREAD));
        if let Some((_, places)) = ways.into_iter().find(|(slack, _)| *slack >= 1.0) {
            self.places = places;
        }
    }

    /// Each puzzle's kind, and the scale that would fill its place.
    pub fn largest_scales(&self) -> impl Iterator<Item = (&'static str, f32)> {
        let placed = self.puzzles.iter().zip(&self.places);
        placed.map(|(puzzle, &(_, board))| (puzzle.kind, puzzle.scale_in(board)))
    }

    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    pub fn bottom(&self) -> f32 {
        self.places.last().map_or(self.room.y, |(cell, _)| cell.bottom())
    }

    /// `games` are the whole handout's.
    pub fn draw(&self, page: &mut Scene, games: &[Game]) {
        if self.words.shared_instruction {
            self.puzzles[0].rule.draw(page, self.room.at(0.0, 0.0), self.room.width);
        }
        for (place, (puzzle, &(cell, board))) in self.puzzles.iter().zip(&self.places).enumerate() {
            let game = &games[self.first + place];
            let is_new_kind =
                self.words.kinds && (place == 0 || self.puzzles[place - 1].kind != puzzle.kind);
            self.draw_label(page, cell, self.first + place + 1, game, is_new_kind);
            if self.words.own_instructions {
                puzzle.rule.draw(
                    page,
                    below(cell, self.words.label_height()).at(0.0, 0.0),
                    cell.width,
                );
            }
            let scene = drawing(game, self.answers, puzzle.space);
            let spare = pt(
                board.width - scene.width * puzzle.scale,
                board.height - scene.height * puzzle.scale,
            ) * 0.5;
            page.place(scene, board.at(0.0, 0.0) + pt(spare.x, spare.y.min(GAP)), puzzle.scale);
        }
    }

    fn draw_label(
        &self,
        page: &mut Scene,
        cell: Rect,
        number: usize,
        game: &Game,
        with_kind: bool,
    ) {
        let start = cell.at(0.0, 0.0) + pt(8.5, 8.5);
        let end = cell.at(1.0, 0.0) + pt(0.0, 8.5);
        page.fill(Figure::Circle(start, 8.5), Ink::Line);
        page.text(start, number.to_string(), Style::new(12.0, Ink::Reverse).bold());
        let small = small_print(game, self.levels);
        let mut rule = [start + pt(13.0, 0.0), end];
        if with_kind {
            page.text(rule[0], game.kind.info.name, BODY.bold());
            rule[0].x += BODY.bold().width(game.kind.info.name) + 5.0;
        }
        // Beside a kind's name there is no room for the code, which then goes under the rule.
        if self.words.kinds {
            page.text(end + pt(0.0, 12.0), small, SMALL.right());
        } else {
            rule[1].x -= SMALL.width(&small) + 5.0;
            page.text(end, small, SMALL.right());
        }
        page.line(rule[0], rule[1], RULE);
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

impl SharedWords {
    fn label_height(self) -> f32 {
        LABEL_HEIGHT + if self.kinds { NAME_HEIGHT } else { 0.0 }
    }

    /// Shares the height between rows by their need. Also returns how many times its size the most
    /// cramped puzzle can be.
    fn stack(
        self,
        puzzles: &[Measured],
        mut room: Rect,
        in_pairs: bool,
        most_spread: f32,
    ) -> (f32, Vec<(Rect, Rect)>) {
        if self.shared_instruction {
            room = below(room, puzzles[0].rule.height(room.width) + 8.0);
        }
        let rows = rows(puzzles, room.width, in_pairs);
        let most = |row: &[Measured], measure: &dyn Fn(&Measured) -> f32| {
            row.iter().map(measure).fold(0.0, f32::max)
        };
        let needs = rows.iter().map(|&(row, width)| {
            let words = if self.own_instructions {
                most(row, &|puzzle| puzzle.rule.height(width)) + 4.0
            } else {
                0.0
            };
            (self.label_height() + words, most(row, &|puzzle| puzzle.height))
        });
        let needs: Vec<(f32, f32)> = needs.collect();
        let (words, boards) = needs
            .iter()
            .fold((-GAP, 0.0), |sum, (words, board)| (sum.0 + words + GAP, sum.1 + board));
        let stretch = ((room.height - words) / boards).min(most_spread);
        let mut slack = stretch;
        let mut places = Vec::new();
        let mut top = room.y;
        for (&(row, width), (words, board)) in rows.iter().zip(needs) {
            for (col, puzzle) in row.iter().enumerate() {
                let cell = Rect::new(
                    room.x + col as f32 * (width + GAP),
                    top,
                    width,
                    words + board * stretch,
                );
                places.push((cell, below(cell, words)));
                slack = slack.min(width / puzzle.width);
            }
            top += words + board * stretch + GAP;
        }
        (slack, places)
    }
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
