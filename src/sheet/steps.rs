//! The pages of an answer copy that list each puzzle's steps, numbered on its drawing.

use super::{
    MILLIMETRE,
    frame::{BODY, below},
    grid::{Measured, drawing, least_scale},
};
use crate::{
    board::Part,
    engine::Game,
    play::Message,
    reason::Step,
    scene::{CELL, Figure, Ink, Pen, Point, Rect, Scene, Style, pt},
    text::Piece,
};

pub const SPACING: f32 = 3.0;
const INDENT: f32 = 24.0;
/// Cells of this size have room for a number in each corner.
const ROOMY: f32 = 16.0 * MILLIMETRE / CELL;
const BADGE: Style = Style::new(9.0, Ink::Reverse).bold().small();
const BADGE_HEIGHT: f32 = 11.0;
/// How far inside its part a badge is tried, the nearest first. The last few are outside it.
const INSETS: [f32; 6] = [5.5, 2.5, 0.0, -3.0, -5.5, -9.0];

/// How deep inside its part a badge lies, and how far from any text, the best first. On an edge it could be a neighbour's.
const STANDARDS: [(Option<f32>, f32); 5] =
    [(Some(5.0), 2.5), (Some(5.0), 0.6), (Some(2.0), 0.6), (None, 2.5), (None, 0.6)];

/// Strips as wide as the page, each of which stays in one piece.
pub fn blocks(games: &[Game], page: Rect) -> Vec<Scene> {
    let mut blocks = Vec::new();
    for (number, game) in (1..).zip(games) {
        let Some(proof) = &game.proof else { continue };
        let steps = game.steps();
        let mut head = Scene::new(page.width, 0.0);
        let title = format!("Steps for puzzle {number}: {}", game.kind.info.name);
        let top = head.paragraph(pt(0.0, 6.0), page.width, title, BODY.bold()) + 14.0;
        let board = drawing(game, true, Measured::of(game, page).space);
        let room = Rect::new(8.0, top, page.width - 16.0, page.height * 0.6);
        let scale = board.fit(room, ROOMY).1.max(least_scale(&board));
        place_numbered(
            &mut head,
            board.clone(),
            &steps,
            pt((page.width - board.width * scale) / 2.0, top),
            scale,
        );
        head.height = top + board.height * scale + 8.0;
        blocks.push(head);
        blocks.extend(
            (1..)
                .zip(&steps)
                .map(|(number, step)| numbered(number, &step.words.reason, page.width)),
        );
        if !proof.explained {
            blocks.push(numbered(steps.len() + 1, Message::NO_STEP, page.width));
        }
    }
    blocks
}

/// A step's words, after the badge that its place on the drawing has.
pub fn numbered(number: usize, words: impl Piece, width: f32) -> Scene {
    let mut block = Scene::new(width, 0.0);
    badge(&mut block, pt(10.0, 8.0), number);
    block.height = block.paragraph(pt(INDENT, 0.0), width - INDENT, words, BODY);
    block
}

/// Copies a drawing in, with each step's number on the least numbered of the parts that it changes.
pub fn place_numbered(page: &mut Scene, board: Scene, steps: &[Step], corner: Point, scale: f32) {
    let mut taken = Vec::from_iter(
        board.texts().map(|text| Figure::from(text.bounds()).moved(corner, scale).bounds()),
    );
    let room = Figure::from(board.frame()).moved(corner, scale).bounds().shrunk(-6.0);
    let mut badged: Vec<Part> = Vec::new();
    let mut badges = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let mut changed = Vec::from_iter(
            board.regions.iter().filter(|region| step.changes.contains(&region.part)),
        );
        changed.sort_by_key(|region| badged.iter().filter(|&&other| other == region.part).count());
        let clear_spot = |(depth, clearance): (Option<f32>, f32)| {
            changed.iter().find_map(|region| {
                let figure = region.figure.clone().moved(corner, scale);
                let is_inside = |spot: &Point| {
                    let ring = |depth| {
                        (0..8u8)
                            .map(move |eighth| *spot + Point::polar(depth, f32::from(eighth) / 8.0))
                    };
                    depth.is_none_or(|depth| ring(depth).all(|point| figure.contains(point)))
                };
                let is_clear = |pill: &Rect| {
                    room.contains(pill.at(0.0, 0.0))
                        && room.contains(pill.at(1.0, 1.0))
                        && taken.iter().all(|other| !other.overlaps(pill.shrunk(-clearance)))
                };
                let pill = spots_on(figure.bounds())
                    .filter(is_inside)
                    .map(|spot| pill(spot, number))
                    .find(is_clear)?;
                Some((region.part, pill))
            })
        };
        // A step whose parts are all crowded is found by its words.
        let Some((part, pill)) = STANDARDS.into_iter().find_map(clear_spot) else { continue };
        taken.push(pill);
        badged.push(part);
        badges.push((pill.centre(), number));
    }
    page.place(board, corner, scale);
    for (centre, number) in badges {
        badge(page, centre, number);
    }
}

/// Round a part's edge: its corners first, then ever further out, and last over its middle.
fn spots_on(bounds: Rect) -> impl Iterator<Item = Point> {
    const ROUND_THE_EDGE: [(f32, f32); 12] = [
        (0.0, 0.0),
        (1.0, 0.0),
        (0.0, 1.0),
        (1.0, 1.0),
        (0.5, 0.0),
        (0.5, 1.0),
        (0.0, 0.5),
        (1.0, 0.5),
        (0.25, 0.0),
        (0.75, 0.0),
        (0.25, 1.0),
        (0.75, 1.0),
    ];
    let edges = INSETS
        .map(|inset| ROUND_THE_EDGE.map(|(across, down)| bounds.shrunk(inset).at(across, down)));
    let middle = (1..8u8).flat_map(move |down| {
        (1..8u8).map(move |across| bounds.at(f32::from(across) / 8.0, f32::from(down) / 8.0))
    });
    edges.into_iter().flatten().chain(middle)
}

fn pill(centre: Point, number: usize) -> Rect {
    Rect::around(centre, (BADGE.width(&number.to_string()) + 3.0).max(BADGE_HEIGHT), BADGE_HEIGHT)
}

fn badge(scene: &mut Scene, centre: Point, number: usize) {
    scene.shape(pill(centre, number).rounded(BADGE_HEIGHT), Ink::Line, Pen::new(Ink::Page, 0.8));
    scene.text(centre, number.to_string(), BADGE);
}

/// The page of each block in turn, from 0.
fn pages_of<'a>(
    blocks: impl Iterator<Item = &'a Scene>,
    room: Rect,
) -> impl Iterator<Item = usize> {
    blocks.scan((0, 0.0), move |(page, used), block| {
        let height = block.height + SPACING;
        if *used > 0.0 && *used + height > room.height {
            *page += 1;
            *used = 0.0;
        }
        *used += height;
        Some(*page)
    })
}

pub fn page_count<'a>(blocks: impl Iterator<Item = &'a Scene>, room: Rect) -> usize {
    pages_of(blocks, room).last().map_or(0, |last| last + 1)
}

pub fn paginate(blocks: Vec<Scene>, room: Rect) -> Vec<Vec<Scene>> {
    let mut pages = vec![Vec::new(); page_count(blocks.iter(), room)];
    for (page, block) in Vec::from_iter(pages_of(blocks.iter(), room)).into_iter().zip(blocks) {
        pages[page].push(block);
    }
    pages
}

pub fn draw(page: &mut Scene, mut room: Rect, blocks: &[Scene]) {
    for block in blocks {
        page.place(block.clone(), room.at(0.0, 0.0), 1.0);
        room = below(room, block.height + SPACING);
    }
}
