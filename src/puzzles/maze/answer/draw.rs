//! The maze as boxes of questions, joined by paths that carry the answers.

use super::{
    super::{ON, TRAIL, is_on},
    AnswerMaze,
    plan::{Plan, Way},
};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::{Surface, Tap, View},
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, props, pt},
};

const QUESTION: Style = Style::GIVEN.sized(50.0);
const NUMBER: Style = Style::new(48.0, Ink::Given);
const PLATE_HEIGHT: f32 = 76.0;
/// How much of a path shows on each side of its plate.
const STUB: f32 = 18.0;
const EXIT_RADIUS: f32 = 30.0;

impl Surface for AnswerMaze {
    fn start(&self) -> Board {
        Board::blank(self.paths.len())
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> crate::text::Text {
        let words: String = {
            "Begin at Start. Follow the right answer from each box. Which letter do you reach?"
                .into()
        };
        crate::text::Text::of(words)
    }

    fn gesture(&self) -> &'static str {
        "Tap an answer to follow its path, and again to go back."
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

    fn draw(&self, view: &View) -> Scene {
        let lines: Vec<Vec<String>> = self
            .questions
            .iter()
            .map(|(question, _)| lines(question.to_string(), view.space.paper))
            .collect();
        let map = Map::of(self, &lines);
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
        for (junction, lines) in lines.iter().enumerate() {
            let reached = trail.iter().any(|&(passed, _)| passed == junction);
            let (fill, pen) =
                if reached { (Ink::Tile, Pen::new(TRAIL, 7.0)) } else { (Ink::Tint(3), Pen::EDGE) };
            let room = map.junction(junction);
            let label =
                format!("{}, {}", self.plan.grid.name(junction), self.questions[junction].0);
            scene.plaque(Part::Clue(junction), room.rounded(12.0), fill, pen, label);
            for (place, line) in lines.iter().enumerate() {
                let down = (place as f32 - (lines.len() - 1) as f32 / 2.0) * map.line_height;
                scene.maths(room.centre() + pt(0.0, down), line, QUESTION);
            }
        }
        for (path, number) in open() {
            let taken = is_on(view.board, path);
            let (fill, pen) =
                if taken { (Ink::Tile, Pen::new(TRAIL, 7.0)) } else { (Ink::Cell, Pen::EDGE) };
            let label = format!(
                "{}, {number}{}",
                self.path_name(path),
                if taken { " followed" } else { "" }
            );
            let plate = map.plate(path);
            scene.tile(Part::Slot(path), plate.rounded(PLATE_HEIGHT), fill, pen, label);
            scene.maths(plate.centre(), &number.to_string(), Style { bold: taken, ..NUMBER });
        }
        self.draw_signs(&mut scene, view, &map);
        scene
    }
}

impl AnswerMaze {
    fn path_name(&self, path: Slot) -> String {
        let grid = self.plan.grid;
        let ways = grid
            .cells()
            .flat_map(|junction| self.plan.ways(junction).map(move |way| (junction, way)));
        let name = |(junction, way): (usize, Way)| {
            format!("{} from {}", way.direction, grid.name(junction))
        };
        ways.filter(|(_, way)| way.path == path).map(name).next().unwrap_or_default()
    }

    fn draw_signs(&self, scene: &mut Scene, view: &View, map: &Map) {
        let way_in = map.plate(self.plan.start);
        scene.text(way_in.at(0.5, 0.25), "Start", QUESTION.sized(46.0));
        props::arrow(
            scene,
            way_in.at(0.5, 0.58),
            way_in.at(0.5, 1.0) + pt(0.0, STUB - 4.0),
            Pen::new(Ink::Good, 10.0),
        );
        for (path, letter) in self.plan.exits().filter(|&(path, _)| self.paths[path].is_some()) {
            let fill = if is_on(view.board, path) { TRAIL } else { Ink::Line };
            scene.fill(Figure::Circle(map.exit(path), EXIT_RADIUS), fill);
            scene.text(map.exit(path), letter, Style::new(44.0, Ink::Reverse).bold());
        }
    }
}

/// A long question is broken before the sign that best evens its lines.
fn lines(text: String, paper: bool) -> Vec<String> {
    let breaks = [" = ", " + ", " − ", " × ", " ÷ ", " of "]
        .into_iter()
        .flat_map(|sign| text.match_indices(sign));
    let outside_brackets = breaks.filter(|&(at, _)| !text[at..].contains(')'));
    let split =
        outside_brackets.map(|(at, _)| vec![text[..at].to_owned(), text[at + 1..].to_owned()]);
    let best = split
        .min_by_key(|lines| (lines.iter().map(|line| line.chars().count()).max(), lines[1].len()));
    // A page is short of width, and a screen of height.
    let longest = if paper { 260.0 } else { 400.0 };
    best.filter(|_| QUESTION.maths_width(&text) > longest).unwrap_or_else(|| vec![text.clone()])
}

/// Where everything lies.
struct Map {
    plan: Plan,
    /// The first junction's box.
    first: Rect,
    pitch: Point,
    plate_width: f32,
    line_height: f32,
    size: Point,
}

impl Map {
    fn of(maze: &AnswerMaze, lines: &[Vec<String>]) -> Self {
        const MARGIN: f32 = 6.0;
        let widths = maze
            .paths
            .iter()
            .flatten()
            .map(|number| NUMBER.bold().maths_width(&number.to_string()) + 30.0);
        let plate_width = widths.fold(100.0, f32::max);
        let widths = lines.iter().flatten().map(|line| QUESTION.maths_width(line) + 30.0);
        let width = widths
            .fold(plate_width + if maze.plan.grid.cols == 1 { 160.0 } else { 80.0 }, f32::max);
        let line_height =
            if lines.iter().flatten().any(|line| line.contains('/')) { 66.0 } else { 54.0 };
        let height =
            lines.iter().map(|lines| lines.len() as f32 * line_height + 26.0).fold(100.0, f32::max);
        let outside = MARGIN + PLATE_HEIGHT + STUB;
        let pitch = pt(width + plate_width + 2.0 * STUB, height + PLATE_HEIGHT + 2.0 * STUB);
        let grid = maze.plan.grid;
        let inside =
            pt(pitch.x * (grid.cols - 1) as f32 + width, pitch.y * (grid.rows - 1) as f32 + height);
        let first = Rect::new(MARGIN, outside, width, height);
        Self {
            plan: maze.plan,
            first,
            pitch,
            plate_width,
            line_height,
            size: inside + pt(MARGIN, outside) * 2.0,
        }
    }

    fn junction(&self, junction: usize) -> Rect {
        let [row, col] = self.plan.grid.place(junction);
        self.first.shifted(pt(col as f32 * self.pitch.x, row as f32 * self.pitch.y))
    }

    fn plate(&self, path: Slot) -> Rect {
        let centre = match path.checked_sub(self.plan.paths_down()) {
            None => self.junction(path).centre() - pt(0.0, self.pitch.y / 2.0),
            Some(across) => {
                self.junction(across + across / (self.plan.grid.cols - 1)).centre()
                    + pt(self.pitch.x / 2.0, 0.0)
            }
        };
        Rect::around(centre, self.plate_width, PLATE_HEIGHT)
    }

    /// The letter of a way out stands beside its plate, which keeps the maze short.
    fn exit(&self, path: Slot) -> Point {
        let col = path % self.plan.grid.cols;
        let side = if col > 0 && col + 1 == self.plan.grid.cols { -1.0 } else { 1.0 };
        self.plate(path).centre() + pt(side * (self.plate_width / 2.0 + STUB + EXIT_RADIUS), 0.0)
    }

    /// The line that a path follows. Its ends lie under boxes, or under an exit's letter.
    fn course(&self, path: Slot) -> Vec<Point> {
        let (centre, down) = (self.plate(path).centre(), pt(0.0, self.pitch.y / 2.0));
        match path {
            _ if path < self.plan.grid.cols => vec![centre + down, centre, self.exit(path)],
            _ if path < self.plan.grid.area() => vec![centre - down, centre + down],
            _ if path < self.plan.paths_down() => vec![centre - down, centre, self.exit(path)],
            _ => [-0.5, 0.5].map(|along| centre + pt(along * self.pitch.x, 0.0)).into(),
        }
    }
}
