//! Cages on screen and paper. The top of each cell is kept clear for the target.

use super::{Cage, Caged, gaps::Gaps};
use crate::{
    board::{Bits, Part},
    engine::View,
    puzzles::latin::{draw, notes::Notes, square::Square},
    scene::{CELL, Cells, Ink, Pen, Rect, Scene, Style, pt},
    text::{self, Text, text},
};

const TARGET: Style = Style::new(32.0, Ink::Given).bold().small().left();
/// A target on a screen is read from the back of the room.
const TARGET_ON_SCREEN: Style = TARGET.sized(38.0);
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
    let (target, below_target) = match view.space.paper {
        true => (TARGET, Rect::new(12.0, 39.0, 76.0, 48.0)),
        false => (TARGET_ON_SCREEN, Rect::new(12.0, 44.0, 76.0, 45.0)),
    };
    for cage in &caged.cages {
        outline_and_target(&mut scene, cells, caged, cage, target);
    }
    draw::borders(&mut scene, cells, square);
    let rows_of_marks = if square.size <= 4 { 1 } else { 2 };
    for cell in square.grid.cells() {
        let corner = cells.rect(cell).at(0.0, 0.0);
        let room = below_target.shifted(corner);
        match view.board.pick(cell) {
            Some(pick) => {
                scene.maths_in(room.shifted(pt(4.0, 0.0)), pick + 1, view.style(cell).sized(58.0))
            }
            None => draw::marks(&mut scene, room, rows_of_marks, square, view.board.marks(cell)),
        }
    }
    if view.aid && !view.space.paper && !view.finished {
        let cage =
            if let Some(Part::Slot(cell)) = view.cursor { caged.cage_of(cell) } else { None };
        let text = cage.map_or(Text::of("Tap a cage to see its combinations."), |cage| {
            combinations(caged, cage, square)
        });
        let room = Rect::new(Cells::MARGIN, scene.height - strip, cells.frame().width, strip);
        scene.maths_in(room, &text, Style::new(strip * 0.68, Ink::Given));
    }
    scene
}

fn outline_and_target(scene: &mut Scene, cells: Cells, caged: &Caged, cage: &Cage, style: Style) {
    let (inset, pen, margin) =
        if caged.is_killer { (INSET, DASHES, 14.0) } else { (0.0, Pen::BORDER, 10.0) };
    cells.outline(scene, &cage.cells, inset, pen);
    let sign = caged.sign(cage);
    let shrink = ((CELL - 2.0 * margin) / style.maths_width(&sign)).min(1.0);
    let corner = cells.rect(cage.cells[0]).at(0.0, 0.0);
    scene.maths(
        corner + pt(margin, margin + 0.375 * style.size),
        sign,
        style.sized(style.size * shrink),
    );
}

/// Every way to make the target, whatever is on the board, so that it gives nothing away.
fn combinations(caged: &Caged, cage: &Cage, square: &Square) -> Text {
    const MOST_SHOWN: usize = 6;
    let blank = Notes::of_givens(square, &vec![None; square.grid.area()]);
    let Some(gaps) = Gaps::of(caged, cage, &blank) else {
        return Text::of("This cage is too large to list.");
    };
    let unspaced = |picks: &Vec<usize>| text::joined(cage.operands(picks), &cage.op.to_string());
    let mut listed: Vec<Text> = gaps.combinations(&gaps.choices).iter().map(unspaced).collect();
    if listed.len() > MOST_SHOWN {
        let more = listed.split_off(MOST_SHOWN - 1).len();
        listed.push(text!("{more} more", more));
    }
    text!("{target} = {listed}", target = cage.target, listed = text::or(listed))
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
