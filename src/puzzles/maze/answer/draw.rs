//! The maze as rooms of questions in a hedge, joined by paths with the answers on their floors.

use super::{
    super::{ON, TRAIL, TRAIL_FLOOR, is_on},
    AnswerMaze,
    map::{Map, NUMBER, QUESTION},
};
use crate::{
    board::{Board, Edit, Part, Slot, Source},
    curriculum::{questions::Question, questions::Worded},
    engine::{Surface, Tap, View},
    scene::{Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Text, text},
};

const WALL: Pen = Pen::new(Ink::Line, 4.0);
const TRAIL_WALL: Pen = Pen::new(TRAIL, 8.0);
const CORNER: f32 = 12.0;
/// The length of the arrowhead in the doorway where the trail leaves a room.
const POINTER: f32 = 18.0;

impl Surface for AnswerMaze {
    fn start(&self) -> Board {
        Board::blank(self.paths.len())
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> Text {
        let ending = match (&self.data.letters, &self.data.exits) {
            (Some(_), _) => "What word do you spell?",
            (_, Some(_)) => "Who do you find?",
            _ => "Which letter do you reach?",
        };
        let wanted = match self.questions[0].0 {
            Question::Number(_) => "equal number",
            Question::Worded(Worded::Change { .. }) => "right change",
            _ => "right answer",
        };
        text!("Begin at Start. Follow the {wanted} from each box. {ending}", wanted, ending)
    }

    fn gesture(&self) -> &'static str {
        "Tap an answer or drag along the way. Tap it again to go back."
    }

    fn frontier(&self, board: &Board) -> Option<Part> {
        self.plan.trail(board).last().map(|&(junction, _)| Part::Clue(junction))
    }

    /// A new way from a junction replaces the trail beyond it.
    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        let Part::Slot(path) = part else { return Tap::default() };
        let trail = self.plan.trail(board);
        let beyond = |place: usize| {
            trail[place..].iter().filter_map(|&(_, way)| Some(Edit::clear(way?.path)))
        };
        let touches =
            |&(junction, _): &(usize, _)| self.plan.ways(junction).any(|way| way.path == path);
        match (is_on(board, path), trail.iter().position(touches)) {
            (true, Some(place)) => Tap::edit(beyond(place).chain([Edit::clear(path)])),
            (true, None) => Tap::edit([Edit::clear(path)]),
            (false, Some(place)) => Tap::edit(beyond(place).chain([Edit::pick(path, ON)])),
            (false, None) => Tap::default()
                .noting("You have not reached that path yet. Go on from the last coloured box."),
        }
    }

    /// Follows each new path that the finger crosses, as far as they join up.
    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        let mut board = board.clone();
        let mut drag = Tap::default();
        for &part in path {
            if matches!(part, Part::Slot(slot) if !is_on(&board, slot)) {
                let tap = self.tap(&board, None, part);
                board.apply(&tap.edits, Source::Pupil);
                drag.edits.extend(tap.edits);
                drag.note = tap.note;
            }
        }
        drag
    }

    fn draw(&self, view: &View) -> Scene {
        let map = Map::best(self, view.space);
        let mut scene = Scene::new(map.size.x, map.size.y);
        let trail = self.plan.trail(view.board);
        // A tint does not print.
        let hedge = if view.space.paper { Ink::Tile } else { Ink::Tint(2) };
        scene.fill(map.hedge.rounded(CORNER), hedge);
        for path in 0..self.paths.len() {
            self.draw_path(&mut scene, view, &map, path);
        }
        draw_way_in(&mut scene, &map, self.plan.start);
        for (junction, lines) in map.lines.iter().enumerate() {
            let reached = trail.iter().any(|&(passed, _)| passed == junction);
            let (fill, pen) = look(reached, Ink::Tint(3));
            let room = map.junction(junction);
            let question = Text::of(&self.questions[junction].0);
            let label = format!("{}, {question}", self.plan.grid.name(junction));
            scene.plaque(Part::Clue(junction), room.rounded(CORNER), fill, pen, label);
            for (place, line) in lines.iter().enumerate() {
                let down = (place as f32 - (lines.len() - 1) as f32 / 2.0) * map.line_height;
                scene.maths(room.centre() + pt(0.0, down), line, map.style);
            }
        }
        for (junction, way) in trail {
            let Some(way) = way else { continue };
            let floor = map.floor(way.path);
            let onwards = (floor.centre() - map.junction(junction).centre()).unit();
            let length = if map.runs_across(way.path) { floor.width } else { floor.height };
            let doorway = floor.centre() - onwards * (length / 2.0 - POINTER / 2.0);
            props::pointer(&mut scene, doorway, onwards, POINTER, TRAIL);
        }
        if let Some(room) = map.word {
            draw_word(&mut scene, room, &self.word(view.board));
        }
        scene
    }
}

impl AnswerMaze {
    fn path_name(&self, path: Slot) -> String {
        let name_from = |junction| {
            let way = self.plan.ways(junction).find(|way| way.path == path)?;
            Some(format!("{} from {}", way.direction, self.plan.grid.name(junction)))
        };
        self.plan.grid.cells().find_map(name_from).unwrap_or_default()
    }

    fn draw_path(&self, scene: &mut Scene, view: &View, map: &Map, path: Slot) {
        let Some(number) = self.paths[path] else { return };
        let taken = is_on(view.board, path);
        let (fill, wall) = look(taken, Ink::Cell);
        let exit = self.plan.exits().find(|&(exit, _)| exit == path).map(|(_, letter)| letter);
        let sign = match self.exit(path) {
            Some(name) => Some((map.exit(path), name.to_owned())),
            None => self.letter(path).or(exit).map(|letter| (map.letter(path), letter.to_string())),
        };
        if let Some((sign, name)) = sign {
            let (fill, ink) = if taken { (TRAIL, Ink::Reverse) } else { (Ink::Clear, Ink::Muted) };
            let edge = if taken { Pen::new(TRAIL, 2.5) } else { Pen::GRID };
            scene.shape(sign.rounded(6.0), fill, edge);
            scene.text(sign.centre(), name, Style::new(44.0, ink).bold());
        }
        let state = if taken { " followed" } else { "" };
        let label = format!("{}, {}{state}", self.path_name(path), self.label(number));
        scene.tile(Part::Slot(path), map.floor(path), fill, Pen::NONE, label);
        draw_walls(scene, map, path, wall);
        scene.maths(map.floor(path).centre(), self.label(number), Style { bold: taken, ..NUMBER });
    }
}

fn draw_walls(scene: &mut Scene, map: &Map, path: Slot, pen: Pen) {
    let floor = map.floor(path);
    for side in [0.0, 1.0] {
        let (from, to) = if map.runs_across(path) {
            (floor.at(0.0, side), floor.at(1.0, side))
        } else {
            (floor.at(side, 0.0), floor.at(side, 1.0))
        };
        scene.line(from, to, pen);
    }
}

fn draw_way_in(scene: &mut Scene, map: &Map, path: Slot) {
    let floor = map.floor(path);
    let sign = Rect::around(floor.at(0.5, 0.36), floor.width.max(136.0), 58.0);
    scene.fill(sign.rounded(CORNER), TRAIL);
    scene.text(sign.centre(), "Start", QUESTION.sized(46.0).inked(Ink::Reverse));
    props::pointer(scene, sign.at(0.5, 1.0) + pt(0.0, 8.0), pt(0.0, 1.0), 20.0, TRAIL);
}

/// The letters so far, along a strip that does not give away how many there will be.
fn draw_word(scene: &mut Scene, room: Rect, word: &str) {
    scene.shape(room.rounded(12.0), Ink::Cell, Pen::GRID.dashed());
    let places = word.len().max(8) as f32;
    let size = (room.width.max(room.height) / places).min(QUESTION.size);
    for (place, letter) in word.chars().enumerate() {
        let along = (place as f32 + 0.5) / places;
        let at = if room.width > room.height { room.at(along, 0.5) } else { room.at(0.5, along) };
        scene.text(at, letter, Style::new(size, Ink::Entry).bold());
    }
}

/// The floor and the walls of a room or a path.
fn look(is_on_trail: bool, fill: Ink) -> (Ink, Pen) {
    if is_on_trail { (TRAIL_FLOOR, TRAIL_WALL) } else { (fill, WALL) }
}
