//! The rules of the Latin squares, as pictures.

use crate::{
    board::Grid,
    engine::PicturedRule,
    num::{Calculation, Op},
    scene::{
        Cells, Figure, Ink, Pen, Point, Rect, Scene, Style,
        example::{self, ENTRY, NUMBER},
        props, pt,
    },
    text::{Piece, Text},
};

const CAGE_SIDE: f32 = 72.0;
const CAGE_TOTAL: Style = Style::GIVEN.sized(28.0).left();

/// One row, one column and one box of a finished grid.
pub fn sudoku() -> PicturedRule {
    const SIZE: usize = 4;
    const NUMBERS: [usize; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    const HOUSES: [[usize; SIZE]; 3] = [[0, 1, 2, 3], [0, 4, 8, 12], [10, 11, 14, 15]];
    let mut picture = example::blank();
    let cells = Cells { grid: Grid::square(SIZE), origin: pt(46.0, 6.0), side: 52.0 };
    for (cell, number) in NUMBERS.into_iter().enumerate() {
        let house = HOUSES.iter().position(|house| house.contains(&cell));
        let fill = house.map_or(Ink::Cell, |house| Ink::Tint(house + 1));
        picture.shape(cells.rect(cell), fill, Pen::GRID);
        if house.is_some() {
            picture.maths(cells.rect(cell).centre(), number, NUMBER);
        }
    }
    picture.stroke(cells.frame(), Pen::GRID);
    for (colour, house) in (1..).zip(HOUSES) {
        cells.outline(&mut picture, &house, 0.0, Pen::new(Ink::Strong(colour), 5.0));
    }
    for (cell, across, down) in [(3, 1.45, 0.5), (12, -0.45, 0.5), (11, 1.45, 1.0)] {
        example::right(&mut picture, cells.rect(cell).at(across, down));
    }
    let words = Text::of("Use each number once in every row, column and box.");
    PicturedRule { words, picture }
}

pub fn killer() -> PicturedRule {
    let mut picture = example::blank();
    let pen = Pen::new(Ink::Line, 2.5).dashed();
    draw_cage(&mut picture, 0, 3, worked(1, Op::Add, 2, 3), pen);
    draw_cage(&mut picture, 1, 7, worked(4, Op::Add, 3, 7), pen);
    let words = Text::of("Add to make corner numbers. No repeats in a line or box.");
    PicturedRule { words, picture }
}

pub fn cages() -> PicturedRule {
    let mut picture = example::blank();
    draw_cage(&mut picture, 0, "5+", worked(2, Op::Add, 3, 5), Pen::EDGE);
    draw_cage(&mut picture, 1, "3−", worked(4, Op::Subtract, 1, 3), Pen::EDGE);
    let words = Text::of("Make each corner number. Never use a number twice in a line.");
    PicturedRule { words, picture }
}

fn worked(left: i64, op: Op, right: i64, result: i64) -> Calculation {
    Calculation::new(left, op, right, result)
}

/// A cage of two cells, with its calculation beside it.
fn draw_cage(
    scene: &mut Scene,
    row: usize,
    corner: impl Piece,
    calculation: Calculation,
    pen: Pen,
) {
    let squares = example::row(pt(CAGE_SIDE + 3.0, 54.0 + 112.0 * row as f32), 2, CAGE_SIDE);
    for (&square, number) in squares.iter().zip(&calculation.operands) {
        scene.shape(square, Ink::Tint(row + 2), Pen::GRID);
        scene.maths(square.at(0.68, 0.66), number, ENTRY);
    }
    let cage = squares[0].union(squares[1]);
    scene.stroke(cage.shrunk(if pen.dashed { 4.0 } else { 0.0 }), pen);
    scene.maths(cage.at(0.0, 0.0) + pt(8.0, 20.0), corner, CAGE_TOTAL);
    let room = Rect::new(
        cage.right() + 12.0,
        cage.y - 4.0,
        example::WIDTH - cage.right() - 14.0,
        NUMBER.size,
    );
    scene.maths_in(room, calculation, NUMBER);
    example::right(scene, room.at(0.5, 1.4));
}

/// From the side, with an eye that sees two of them.
pub fn towers() -> PicturedRule {
    const HEIGHTS: [usize; 4] = [2, 1, 4, 3];
    const STOREY: f32 = 33.0;
    const GROUND: f32 = 172.0;
    let mut picture = example::blank();
    let mut tallest = 0;
    let mut seen = 0_usize;
    for (plot, height) in example::row(pt(194.0, GROUND), 4, 51.0).into_iter().zip(HEIGHTS) {
        let rise = STOREY * height as f32;
        let walls = Rect::around(plot.centre() - pt(0.0, rise / 2.0), 40.0, rise);
        if height > tallest {
            tallest = height;
            seen += 1;
            draw_building(&mut picture, walls, height);
            example::right(&mut picture, walls.at(0.5, 0.0) - pt(0.0, 21.0));
        } else {
            picture.stroke(walls, Pen::EDGE.dashed());
        }
        picture.maths(plot.at(0.5, 1.0), height, ENTRY.sized(38.0));
    }
    picture.line(pt(88.0, GROUND), pt(example::WIDTH - 2.0, GROUND), Pen::EDGE);
    let eye = pt(30.0, 140.0);
    draw_eye(&mut picture, eye);
    props::arrow(&mut picture, eye + pt(30.0, 0.0), eye + pt(64.0, 0.0), example::ARROW);
    example::given(&mut picture, example::disc(eye - pt(-2.0, 62.0)), seen);
    let words = Text::of("Count the towers you see. Use each size once in every line.");
    PicturedRule { words, picture }
}

fn draw_eye(scene: &mut Scene, centre: Point) {
    const STEPS: i8 = 6;
    const HALF: Point = pt(27.0, 16.0);
    let lid = |step: i8| {
        let across = f32::from(step) / f32::from(STEPS);
        pt(HALF.x * across, -HALF.y * (1.0 - across * across))
    };
    let upper = (-STEPS..STEPS).map(|step| centre + lid(step));
    let lower = (-STEPS..STEPS).map(|step| centre - lid(step));
    scene.shape(Figure::Polygon(upper.chain(lower).collect()), Ink::Cell, Pen::EDGE);
    scene.fill(Figure::Circle(centre + pt(4.0, 0.0), 12.0), Ink::Strong(1));
    scene.fill(Figure::Circle(centre + pt(6.0, 0.0), 5.5), Ink::Line);
    for lash in [-4, -2, 0, 2, 4].map(lid) {
        scene.line(centre + lash, centre + lash + lash.unit() * 9.0, Pen::EDGE);
    }
}

fn draw_building(scene: &mut Scene, walls: Rect, storeys: usize) {
    scene.fill(walls.rounded(2.0), Ink::Strong(storeys - 1));
    for storey in 0..storeys {
        for across in [0.3, 0.7] {
            let window = walls.at(across, (storey as f32 + 0.5) / storeys as f32);
            scene.fill(Rect::around(window, 9.0, 14.0), Ink::Reverse);
        }
    }
}
