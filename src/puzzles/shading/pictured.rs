//! The rules of the shading grids, as pictures.

use crate::{
    board::Grid,
    engine::PicturedRule,
    scene::{
        Cells, Figure, Ink, Pen, Rect, Scene,
        example::{self, CORNER, MIDDLE, NUMBER},
        props, pt,
    },
    text::Text,
};

pub fn sumplete() -> PicturedRule {
    const KEPT: [i64; 2] = [2, 3];
    const CROSSED: i64 = 4;
    let mut picture = example::blank();
    let squares = example::row(pt(104.0, 88.0), 3, 66.0);
    for (square, number) in [squares[0], squares[2]].into_iter().zip(KEPT) {
        example::filled(&mut picture, square.rounded(CORNER), Ink::Cell, number, NUMBER);
    }
    example::struck_out(&mut picture, squares[1], CROSSED);
    let target = Rect::around(pt(268.0, 88.0), 56.0, 56.0);
    props::arrow(&mut picture, squares[2].at(1.05, 0.5), target.at(-0.05, 0.5), example::ARROW);
    example::given(&mut picture, target.rounded(CORNER), KEPT.iter().sum::<i64>());
    example::addition(&mut picture, &KEPT);
    let words = Text::of("Cross out numbers. The rest must add up to the end number.");
    PicturedRule { words, picture }
}

pub fn takuzu() -> PicturedRule {
    const SIDE: f32 = 60.0;
    const BADGES: f32 = 274.0;
    let mut picture = example::blank();
    let [sound, spoilt] = [58.0, 160.0].map(|down| example::row(pt(128.0, down), 4, SIDE));
    for (squares, digits) in [(&sound, [0, 1, 1, 0]), (&spoilt, [1, 1, 1, 0])] {
        for (&square, digit) in squares.iter().zip(digits) {
            let (counter, tint) = match digit {
                0 => (Figure::Circle(square.centre(), SIDE * 0.42), 1),
                _ => (square.shrunk(SIDE * 0.1).rounded(CORNER), 2),
            };
            picture.shape(square, Ink::Cell, Pen::GRID);
            picture.shape(counter, Ink::Tint(tint), Pen::new(Ink::Strong(tint), 2.5));
            picture.maths(square.centre(), digit, NUMBER);
        }
    }
    picture.stroke(spoilt[0].union(spoilt[2]).rounded(CORNER), Pen::new(Ink::Mistake, 5.0));
    example::right(&mut picture, pt(BADGES, sound[0].centre().y));
    example::wrong(&mut picture, pt(BADGES, spoilt[0].centre().y));
    let words = Text::of("Half zeros, half ones. No three alike together. No two lines match.");
    PicturedRule { words, picture }
}

pub fn mines() -> PicturedRule {
    const CLUE: usize = 4;
    /// One at a corner and one at a side.
    const GEMS: [usize; 2] = [0, 5];
    let mut picture = example::blank();
    let cells = squares(&mut picture, Grid::square(3), 68.0);
    let clue = cells.rect(CLUE);
    example::given(&mut picture, clue, GEMS.len());
    for square in GEMS.map(|cell| cells.rect(cell)) {
        draw_gem(&mut picture, square.shrunk(13.0));
        let way = square.centre() - clue.centre();
        props::arrow(
            &mut picture,
            clue.centre() + way * 0.27,
            clue.centre() + way * 0.72,
            example::ARROW,
        );
    }
    let words = Text::of("Find the gems. Each number counts the gems that touch it.");
    PicturedRule { words, picture }
}

pub fn symmetry(is_hidden: bool) -> PicturedRule {
    let mut picture = example::blank();
    let cells = squares(&mut picture, Grid { rows: 3, cols: 4 }, 64.0);
    let pair = |ends: [usize; 2]| ends.map(|cell| cells.rect(cell));
    for square in [pair([0, 3]), pair([9, 10])].concat() {
        picture.fill(square.shrunk(9.0).rounded(CORNER), Ink::Strong(1));
    }
    for square in pair([4, 7]) {
        picture.fill(Figure::Circle(square.centre(), 20.0), Ink::Strong(0));
    }
    let mirror = cells.frame().shrunk(-10.0);
    picture.line(mirror.at(0.5, 0.0), mirror.at(0.5, 1.0), Pen::new(Ink::Given, 6.0).dashed());
    for [from, to] in [pair([0, 3]), pair([4, 7])] {
        props::arrow(
            &mut picture,
            from.at(1.05, 0.5),
            to.at(-0.05, 0.5),
            Pen::new(Ink::Entry, 4.0),
        );
    }
    let words = Text::of(if is_hidden {
        "Find the mirror line. Add shapes to make both sides match."
    } else {
        "Add shapes to make both sides of the mirror line match."
    });
    PicturedRule { words, picture }
}

/// An empty grid in the middle of the picture.
fn squares(scene: &mut Scene, grid: Grid, side: f32) -> Cells {
    let size = pt(grid.cols as f32, grid.rows as f32) * side;
    let cells = Cells { grid, origin: pt(MIDDLE, example::HEIGHT / 2.0) - size * 0.5, side };
    for cell in grid.cells() {
        scene.shape(cells.rect(cell), Ink::Cell, Pen::GRID);
    }
    scene.stroke(cells.frame(), Pen::EDGE);
    cells
}

fn draw_gem(scene: &mut Scene, room: Rect) {
    const OUTLINE: [(f32, f32); 5] =
        [(0.2, 0.05), (0.8, 0.05), (1.0, 0.38), (0.5, 1.0), (0.0, 0.38)];
    const FACETS: [(f32, f32); 6] =
        [(0.0, 0.38), (0.68, 0.38), (0.5, 0.9), (0.32, 0.38), (0.68, 0.38), (1.0, 0.38)];
    let point = |(across, down)| room.at(across, down);
    scene.fill(Figure::Polygon(OUTLINE.map(point).into()), Ink::Strong(1));
    for edge in FACETS.map(point).windows(2) {
        scene.line(edge[0], edge[1], Pen::new(Ink::Reverse, 2.0));
    }
}
