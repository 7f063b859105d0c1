//! The islands on screen and paper, and the taps that build bridges.

use super::{
    BUILT, Bridges, MOST_IN_A_GAP, bridges_in, build_up_to, gap_of, gap_part, map::Gap, slots_of,
};
use crate::{
    board::{Board, Edit, Part, Slot},
    engine::{Surface, Tap, View},
    scene::{Cells, Figure, Ink, Pen, Point, Rect, Scene, Style, props, pt},
    text::{Text, counted, text},
};

const RADIUS: f32 = 40.0;
/// The width of the strip of sea that takes a tap for a gap.
const STRIP: f32 = 60.0;
const GOES_STRAIGHT: &str = "A bridge goes straight across or down, to the next island.";

impl Surface for Bridges {
    fn start(&self) -> Board {
        Board::blank(MOST_IN_A_GAP * self.map.gaps().len())
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> Text {
        text!(
            "Join all the islands into one group. Each number counts that island's bridges. \
             Bridges go across or down, single or double, and never cross."
        )
    }

    fn gesture(&self) -> &'static str {
        "Drag between two islands, or tap the sea there: once for one bridge, again for two."
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        match (held, part) {
            (_, Part::Slot(slot)) => cycle(board, gap_of(slot)),
            _ if held == Some(part) => Tap::default(),
            (Some(Part::Spot(from)), Part::Spot(to)) => match self.map.gap_between(from, to) {
                Some(gap) => cycle(board, gap),
                None => Tap::hold(part).noting(GOES_STRAIGHT),
            },
            _ => Tap::hold(part),
        }
    }

    /// Each gap between two islands that the finger crossed. One that stops short of a second
    /// island counts for the gap that it stopped in.
    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        let island = |&part: &Part| if let Part::Spot(island) = part { Some(island) } else { None };
        let mut islands: Vec<usize> = path.iter().filter_map(island).collect();
        islands.dedup();
        let mut gaps: Vec<Gap> = match (&islands[..], path.last()) {
            (&[from], Some(&Part::Slot(slot))) => {
                self.map.gaps_at(from).filter(|&gap| gap == gap_of(slot)).collect()
            }
            _ => islands
                .windows(2)
                .filter_map(|ends| self.map.gap_between(ends[0], ends[1]))
                .collect(),
        };
        gaps.sort_unstable();
        gaps.dedup();
        if gaps.is_empty() {
            return Tap::default().noting(GOES_STRAIGHT);
        }
        Tap::edit(gaps.into_iter().flat_map(|gap| cycle(board, gap).edits))
    }

    /// A gap loses one bridge, and an island all of its own.
    fn erase(&self, board: &Board, part: Part) -> Vec<Edit> {
        match part {
            Part::Slot(slot) => {
                let last = slots_of(gap_of(slot)).into_iter().rfind(|&slot| !board.is_blank(slot));
                last.map(Edit::clear).into_iter().collect()
            }
            Part::Spot(island) => {
                self.map.gaps_at(island).flat_map(slots_of).map(Edit::clear).collect()
            }
            _ => Vec::new(),
        }
    }

    fn draw(&self, view: &View) -> Scene {
        let (mut scene, cells) = Cells::scene(self.map.grid, 100.0, [8.0; 4]);
        let centre = |island: usize| cells.rect(self.map.cells[island]).centre();
        self.draw_sea(&mut scene, cells, view.space.paper);
        // Every strip lies under every bridge, so that a lit strip hides none.
        for gap in self.map.gaps() {
            let [from, to] = self.map.ends[gap].map(centre);
            let along = (to - from).unit();
            let inset = along * RADIUS;
            let side = along.turned() * (STRIP / 2.0);
            let strip = Rect::enclosing([from + inset + side, to - inset - side]);
            let [one, other] =
                self.map.ends[gap].map(|island| self.map.grid.name(self.map.cells[island]));
            let label = format!(
                "from {one} to {other}, {}",
                counted(bridges_in(view.board, gap), "bridge")
            );
            scene.tile(gap_part(gap), strip.rounded(10.0), Ink::Clear, Pen::NONE, label);
        }
        for gap in self.map.gaps() {
            draw_bridges(&mut scene, view, gap, self.map.ends[gap].map(centre));
        }
        for island in self.map.islands() {
            self.draw_island(&mut scene, view, island, centre(island));
        }
        scene
    }
}

impl Bridges {
    /// Dots show which islands are in line with each other.
    fn draw_sea(&self, scene: &mut Scene, cells: Cells, paper: bool) {
        scene.shape(cells.frame().shrunk(-8.0).rounded(28.0), Ink::Tint(1), Pen::EDGE);
        for cell in self.map.grid.cells().filter(|cell| !self.map.cells.contains(cell)) {
            scene.fill(
                Figure::Circle(cells.rect(cell).centre(), if paper { 3.0 } else { 4.0 }),
                Ink::Faint,
            );
        }
    }

    fn draw_island(&self, scene: &mut Scene, view: &View, island: usize, centre: Point) {
        let number = self.number(island);
        let has = self.bridges_at(view.board, island);
        let is_finished = has == number && !view.space.paper;
        let label =
            format!("{}, island {number}, has {has}", self.map.grid.name(self.map.cells[island]));
        let fill = if is_finished { Ink::GoodFill } else { Ink::Tile };
        scene.tile(
            Part::Spot(island),
            Figure::Circle(centre, RADIUS),
            fill,
            Pen::new(Ink::Line, 4.0),
            label,
        );
        scene.maths(centre, number, Style::GIVEN.sized(60.0));
        if is_finished {
            let badge = centre + pt(33.0, 33.0);
            scene.fill(Figure::Circle(badge, 14.0), Ink::Good);
            props::tick(scene, Rect::around(badge, 15.0, 14.0), Pen::new(Ink::Reverse, 3.5));
        }
    }
}

fn draw_bridges(scene: &mut Scene, view: &View, gap: Gap, [from, to]: [Point; 2]) {
    let offsets: &[f32] = if bridges_in(view.board, gap) == 2 { &[-11.0, 11.0] } else { &[0.0] };
    let built = slots_of(gap).into_iter().filter(|&slot| view.board.pick(slot) == Some(BUILT));
    for (slot, &offset) in built.zip(offsets) {
        let aside = (to - from).unit().turned() * offset;
        scene.line(
            from + aside,
            to + aside,
            Pen::new(view.ink(slot), if view.space.paper { 6.0 } else { 9.0 }),
        );
    }
}

/// None, one, two, and none again.
fn cycle(board: &Board, gap: Gap) -> Tap {
    match bridges_in(board, gap) {
        MOST_IN_A_GAP => Tap::edit(slots_of(gap).map(Edit::clear)),
        bridges => Tap::edit(build_up_to(gap, bridges + 1)),
    }
}
