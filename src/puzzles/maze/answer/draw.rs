//! The maze as boxes of questions, joined by paths that carry the answers.

use super::{
    super::{ON, TRAIL, is_on},
    AnswerMaze,
    map::{LETTER_RADIUS, Map, NUMBER, PLATE_HEIGHT, QUESTION, STUB},
};
use crate::{
    board::{Board, Edit, Part, Slot, Source},
    engine::{Surface, Tap, View},
    scene::{Figure, Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Text, text},
};

impl Surface for AnswerMaze {
    fn start(&self) -> Board {
        Board::blank(self.paths.len())
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> Text {
        let ending = match self.data.letters {
            Some(_) => "What word do you spell?",
            None => "Which letter do you reach?",
        };
        text!("Begin at Start. Follow the right answer from each box. {ending}", ending)
    }

    fn gesture(&self) -> &'static str {
        "Tap an answer or drag along the way. Tap it again to go back."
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
        let (mut board, mut drag) = (board.clone(), Tap::default());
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
        let open =
            || self.paths.iter().enumerate().filter_map(|(path, number)| Some((path, (*number)?)));
        for (path, _) in open() {
            let pen = if is_on(view.board, path) {
                Pen::new(TRAIL, 34.0)
            } else {
                Pen::new(Ink::Faint, 14.0)
            };
            scene.stroke(Figure::Line(map.course(path)), pen);
        }
        for (junction, lines) in map.lines.iter().enumerate() {
            let reached = trail.iter().any(|&(passed, _)| passed == junction);
            let (fill, pen) = look(reached, Ink::Tint(3));
            let room = map.junction(junction);
            let question = Text::of(&self.questions[junction].0);
            let label = format!("{}, {question}", self.plan.grid.name(junction));
            scene.plaque(Part::Clue(junction), room.rounded(12.0), fill, pen, label);
            for (place, line) in lines.iter().enumerate() {
                let down = (place as f32 - (lines.len() - 1) as f32 / 2.0) * map.line_height;
                scene.maths(room.centre() + pt(0.0, down), line, map.style);
            }
        }
        for (path, number) in open() {
            let taken = is_on(view.board, path);
            let (fill, pen) = look(taken, Ink::Cell);
            let state = if taken { " followed" } else { "" };
            let label = format!("{}, {}{state}", self.path_name(path), number.shown());
            let plate = map.plate(path);
            scene.tile(Part::Slot(path), plate.rounded(PLATE_HEIGHT), fill, pen, label);
            scene.maths(plate.centre(), number, Style { bold: taken, ..NUMBER });
        }
        self.draw_signs(&mut scene, view, &map);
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

    fn draw_signs(&self, scene: &mut Scene, view: &View, map: &Map) {
        let way_in = map.plate(self.plan.start);
        scene.text(way_in.at(0.5, 0.28), "Start", QUESTION.sized(46.0));
        props::arrow(
            scene,
            way_in.at(0.5, 0.64),
            way_in.at(0.5, 1.0) + pt(0.0, STUB - 4.0),
            Pen::new(Ink::Good, 10.0),
        );
        for path in (0..self.paths.len()).filter(|&path| self.paths[path].is_some()) {
            let exit = self.plan.exits().find(|&(exit, _)| exit == path).map(|(_, letter)| letter);
            let Some(letter) = self.letter(path).or(exit) else { continue };
            let (fill, ink) = match (is_on(view.board, path), exit) {
                (true, _) => (TRAIL, Ink::Reverse),
                (false, Some(_)) => (Ink::Line, Ink::Reverse),
                (false, None) => (Ink::Tile, Ink::Given),
            };
            scene.shape(Figure::Circle(map.letter(path), LETTER_RADIUS), fill, Pen::EDGE);
            scene.text(map.letter(path), letter, Style::new(44.0, ink).bold());
        }
        if let Some(room) = map.word {
            draw_word(scene, room, &self.word(view.board));
        }
    }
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

/// The fill and the edge of a box or a plate.
fn look(is_on_trail: bool, fill: Ink) -> (Ink, Pen) {
    if is_on_trail { (Ink::Tile, Pen::new(TRAIL, 7.0)) } else { (fill, Pen::EDGE) }
}
