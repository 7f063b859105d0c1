//! Where the maze's rooms, paths and letters lie, at sizes that fit their text.

use super::{AnswerMaze, plan::FloorPlan};
use crate::{
    board::Slot,
    curriculum::questions::Question,
    scene::{Ink, Point, Rect, Space, Style, pt},
    text::{Text, joined},
};

pub const QUESTION: Style = Style::GIVEN.sized(50.0);
/// On a screen the digits of a fraction must be as large as any, so the words give way to them.
const WITH_FRACTIONS: Style = Style { fraction_share: 1.0, ..QUESTION.sized(41.0) };
pub const NUMBER: Style = Style::new(50.0, Ink::Given);
/// The room that an answer takes on its path, and so the width of a path across.
const ANSWER_HEIGHT: f32 = 68.0;
const FRACTION_HEIGHT: f32 = 86.0;
/// How far a path runs on at each side of its answer.
const STUB: f32 = 13.0;
const LETTER_SIDE: f32 = 54.0;
const EXIT_WIDTH: f32 = 170.0;
/// The strip for the word, lying down or standing up.
const STRIPS: [Point; 2] = [pt(440.0, 64.0), pt(56.0, 440.0)];

pub struct Map {
    plan: FloorPlan,
    /// The first junction's box.
    first: Rect,
    pitch: Point,
    answer_width: f32,
    answer_height: f32,
    /// Each junction's question.
    pub lines: Vec<Vec<Text>>,
    pub line_height: f32,
    pub style: Style,
    /// The strip that the word is written in.
    pub word: Option<Rect>,
    /// All that the rooms and paths are cut out of.
    pub hedge: Rect,
    pub size: Point,
}

impl Map {
    /// With its questions on one line or two, whichever suits the space.
    pub fn best(maze: &AnswerMaze, space: Space) -> Self {
        let has_fractions =
            maze.questions.iter().any(|(question, _)| Text::of(question).has_fraction());
        let space = if has_fractions { space.for_fractions() } else { space };
        let style = if has_fractions && !space.paper { WITH_FRACTIONS } else { QUESTION };
        let [whole, broken] =
            [f32::MAX, 260.0].map(|longest| Self::of(maze, space, style, longest));
        // A page gains nothing from more than fitting, and whole lines take less of its height.
        let enough = space.scale(broken.size).min(if space.paper { 1.0 } else { f32::MAX });
        if space.scale(whole.size) >= enough { whole } else { broken }
    }

    fn of(maze: &AnswerMaze, space: Space, style: Style, longest: f32) -> Self {
        const MARGIN: f32 = 6.0;
        let lines: Vec<_> =
            maze.questions.iter().map(|(question, _)| lines(question, style, longest)).collect();
        let numbers = maze.paths.iter().flatten();
        let answer_width = numbers
            .map(|number| NUMBER.bold().maths_width(maze.label(*number)) + 22.0)
            .fold(100.0, f32::max);
        let has_fraction = maze.paths.iter().flatten().any(|number| number.stacked().is_some());
        let answer_height = if has_fraction { FRACTION_HEIGHT } else { ANSWER_HEIGHT };
        let least_width = answer_width + if maze.plan.grid.cols == 1 { 160.0 } else { 90.0 };
        let width =
            lines.iter().map(|lines| widest(lines, style) + 20.0).fold(least_width, f32::max);
        let line_height = if lines.iter().flatten().any(Text::has_fraction) { 66.0 } else { 54.0 };
        let height =
            lines.iter().map(|lines| lines.len() as f32 * line_height + 18.0).fold(92.0, f32::max);
        let signs = if maze.data.exits.is_some() { LETTER_SIDE } else { 0.0 };
        let outside = MARGIN + signs + answer_height + STUB;
        let pitch = pt(width + answer_width + 2.0 * STUB, height + answer_height + 2.0 * STUB);
        let grid = maze.plan.grid;
        let inside =
            pt(pitch.x * (grid.cols - 1) as f32 + width, pitch.y * (grid.rows - 1) as f32 + height);
        let mut first = Rect::new(MARGIN, outside, width, height);
        let mut size = inside + pt(MARGIN, outside) * 2.0;
        let mut word = None;
        if maze.data.letters.is_some() {
            let shared = space.share(size, STRIPS);
            first = first.shifted(shared.puzzle.at(0.0, 0.0));
            size = shared.size;
            word = Some(shared.aside);
        }
        let hedge = Rect::new(
            first.x,
            first.y - answer_height - STUB,
            inside.x,
            inside.y + 2.0 * (answer_height + STUB),
        );
        Self {
            plan: maze.plan,
            hedge,
            first,
            pitch,
            answer_width,
            answer_height,
            lines,
            line_height,
            style,
            word,
            size,
        }
    }

    pub fn junction(&self, junction: usize) -> Rect {
        let [row, col] = self.plan.grid.place(junction);
        self.first.shifted(pt(col as f32 * self.pitch.x, row as f32 * self.pitch.y))
    }

    pub fn runs_across(&self, path: Slot) -> bool {
        path >= self.plan.paths_down()
    }

    /// From one room to the next, or to the edge of the hedge.
    pub fn floor(&self, path: Slot) -> Rect {
        let grid = self.plan.grid;
        if let Some(across) = path.checked_sub(self.plan.paths_down()) {
            let left = self.junction(across + across / (grid.cols - 1));
            let centre = left.centre() + pt(self.pitch.x / 2.0, 0.0);
            return Rect::around(centre, self.pitch.x - left.width, self.answer_height);
        }
        let below = self.junction(path);
        let top = (below.bottom() - self.pitch.y).max(self.hedge.y);
        let bottom = below.y.min(self.hedge.bottom());
        Rect::around(pt(below.centre().x, (top + bottom) / 2.0), self.answer_width, bottom - top)
    }

    /// The sign that a way out leads to, just outside the hedge.
    pub fn exit(&self, path: Slot) -> Rect {
        let floor = self.floor(path);
        let centre = if path < self.plan.grid.cols {
            floor.at(0.5, 0.0) - pt(0.0, LETTER_SIDE / 2.0)
        } else {
            floor.at(0.5, 1.0) + pt(0.0, LETTER_SIDE / 2.0)
        };
        Rect::around(centre, floor.width.max(EXIT_WIDTH), LETTER_SIDE)
    }

    /// A path's letter hangs on its wall: above a path across, and otherwise beside.
    pub fn letter(&self, path: Slot) -> Rect {
        let floor = self.floor(path);
        let col = path % self.plan.grid.cols;
        let centre = if self.runs_across(path) {
            floor.at(0.5, 0.0) - pt(0.0, LETTER_SIDE / 2.0)
        } else if col > 0 && col + 1 == self.plan.grid.cols {
            floor.at(0.0, 0.5) - pt(LETTER_SIDE / 2.0, 0.0)
        } else {
            floor.at(1.0, 0.5) + pt(LETTER_SIDE / 2.0, 0.0)
        };
        Rect::around(centre, LETTER_SIDE, LETTER_SIDE)
    }
}

/// A long question is broken in two, before the sign that leaves it narrowest.
fn lines(question: &Question, style: Style, longest: f32) -> Vec<Text> {
    let phrases = question.phrases();
    let mut best = vec![Text::of(question)];
    if widest(&best, style) > longest {
        for cut in 1..phrases.len() {
            let broken = vec![joined(&phrases[..cut], " "), joined(&phrases[cut..], " ")];
            if widest(&broken, style) <= widest(&best, style) {
                best = broken;
            }
        }
    }
    best
}

fn widest(lines: &[Text], style: Style) -> f32 {
    lines.iter().map(|line| style.maths_width(line)).fold(0.0, f32::max)
}
