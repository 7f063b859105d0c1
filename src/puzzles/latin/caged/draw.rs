//! Cages on screen and paper. The top of each cell is kept for the target, so that nothing is ever written over it.

use super::{Cage, Caged, ways::Gaps};
use crate::{
    board::{Bits, Part},
    engine::View,
    phrase,
    puzzles::latin::{draw, notes::Notes, square::Square},
    scene::{CELL, Cells, Ink, Pen, Rect, Scene, Style, pt},
};

const TARGET: Style = Style::new(32.0, Ink::Given).bold().small().left();
const DASHES: Pen = Pen::new(Ink::Line, 2.6).dashed();
/// How far inside its cells a Killer cage is drawn, clear of the boxes' lines.
const INSET: f32 = 8.5;
/// Those that cannot be taken for a hint's blue or yellow.
const TINTS: [Ink; 4] = [Ink::Cell, Ink::Tint(2), Ink::Tint(3), Ink::Tint(0)];

pub fn puzzle(caged: &Caged, square: &Square, view: &View) -> Scene {
    let strip = if view.space.paper { 0.0 } else { 9.0 * square.size as f32 };
    let (mut scene, cells) = Cells::scene(square.grid, CELL, [0.0, 0.0, 0.0, strip]);
    let tints = tints(caged, square);
    draw::tiles(&mut scene, cells, square, view, |cell| {
        let label = draw::label(square, view.board, cell);
        match caged.homes[cell] {
            Some(cage) => {
                (tints[cage], format!("{label}, in a cage of {}", caged.sign(&caged.cages[cage])))
            }
            None => (Ink::Cell, label),
        }
    });
    for cage in &caged.cages {
        let (inset, pen) = if caged.is_killer { (INSET, DASHES) } else { (0.0, Pen::BORDER) };
        cells.outline(&mut scene, &cage.cells, inset, pen);
        let (sign, margin) = (caged.sign(cage), if caged.is_killer { 14.0 } else { 10.0 });
        let style =
            TARGET.sized(TARGET.size * ((CELL - 2.0 * margin) / TARGET.width(&sign)).min(1.0));
        scene.text(cells.rect(cage.cells[0]).at(0.0, 0.0) + pt(margin, margin + 12.0), sign, style);
    }
    draw::borders(&mut scene, cells, square);
    for cell in square.grid.cells() {
        let corner = cells.rect(cell).at(0.0, 0.0);
        let room = Rect::new(12.0, 39.0, 76.0, 48.0).shifted(corner);
        match view.board.pick(cell) {
            Some(pick) => scene.maths_in(
                room.shifted(pt(4.0, 0.0)),
                &(pick + 1).to_string(),
                view.style(cell).sized(58.0),
            ),
            None => draw::marks(
                &mut scene,
                room,
                if square.size <= 4 { 1 } else { 2 },
                square,
                view.board.marks(cell),
            ),
        }
    }
    if view.aid && !view.space.paper && !view.finished {
        let cage =
            if let Some(Part::Slot(cell)) = view.cursor { caged.cage_of(cell) } else { None };
        let text = cage.map_or("Tap a cage to see its combinations.".into(), |cage| {
            combinations(caged, cage, square)
        });
        let room = Rect::new(Cells::MARGIN, scene.height - strip, cells.frame().width, strip);
        scene.maths_in(room, &text, Style::new(strip * 0.68, Ink::Given));
    }
    scene
}

/// Every way to make the target, whatever is on the board, so that it gives nothing away.
fn combinations(caged: &Caged, cage: &Cage, square: &Square) -> String {
    const MOST_SHOWN: usize = 6;
    let blank = Notes::of_givens(square, &vec![None; square.grid.area()]);
    let Some(gaps) = Gaps::of(caged, cage, &blank) else {
        return "This cage is too large to list.".into();
    };
    let mut ways: Vec<String> =
        gaps.ways(&gaps.choices).iter().map(|way| way.replace(' ', "")).collect();
    if ways.len() > MOST_SHOWN {
        let more = ways.split_off(MOST_SHOWN - 1).len();
        ways.push(format!("{more} more"));
    }
    format!("{} = {}", cage.target, phrase::or(ways))
}

/// A fill for each cage that differs from its neighbours' where it can.
fn tints(caged: &Caged, square: &Square) -> Vec<Ink> {
    let mut chosen: Vec<usize> = Vec::new();
    for (number, cage) in caged.cages.iter().enumerate() {
        let neighbours = cage.cells.iter().flat_map(|&cell| square.grid.beside(cell));
        let taken: Bits =
            neighbours.filter_map(|cell| chosen.get(caged.homes[cell]?).copied()).collect();
        let mut in_turn = (number..number + TINTS.len()).map(|tint| tint % TINTS.len());
        chosen.push(in_turn.find(|&tint| !taken.contains(tint)).unwrap_or(0));
    }
    chosen.into_iter().map(|tint| TINTS[tint]).collect()
}
