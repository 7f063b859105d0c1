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
    scene::{CELL, Ink, Pen, Point, Rect, Scene, Style, pt},
    text::Piece,
};

const SPACING: f32 = 3.0;
const INDENT: f32 = 24.0;
/// Cells of this size have room for a number in each corner.
const ROOMY: f32 = 16.0 * MILLIMETRE / CELL;
const CORNERS: [(f32, f32); 4] = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)];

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
    let mut badged: Vec<Part> = Vec::new();
    let mut badges = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let changed = board.regions.iter().filter(|region| step.changes.contains(&region.part));
        let earlier = |part| badged.iter().filter(|&&other| other == part).count();
        let Some(region) = changed.min_by_key(|region| earlier(region.part)) else { continue };
        let bounds = region.figure.clone().moved(corner, scale).bounds().shrunk(5.5);
        let (round, place) =
            (earlier(region.part) / CORNERS.len(), earlier(region.part) % CORNERS.len());
        // Once the corners are taken, numbers go along the edges.
        let (across, down) = CORNERS[place];
        badges.push((
            bounds.at(across, down) + pt((0.5 - across) * 24.0 * round as f32, 0.0),
            number,
        ));
        badged.push(region.part);
    }
    page.place(board, corner, scale);
    for (centre, number) in badges {
        badge(page, centre, number);
    }
}

fn badge(scene: &mut Scene, centre: Point, number: usize) {
    let (digits, style) = (number.to_string(), Style::new(9.0, Ink::Reverse).bold().small());
    let pill = Rect::around(centre, (style.width(&digits) + 3.0).max(11.0), 11.0);
    scene.shape(pill.rounded(5.5), Ink::Line, Pen::new(Ink::Page, 0.8));
    scene.text(centre, digits, style);
}

pub fn paginate(blocks: Vec<Scene>, room: Rect) -> Vec<Vec<Scene>> {
    let mut pages: Vec<Vec<Scene>> = Vec::new();
    let mut left = 0.0;
    for block in blocks {
        let height = block.height + SPACING;
        match pages.last_mut() {
            Some(page) if height <= left => page.push(block),
            _ => {
                pages.push(vec![block]);
                left = room.height;
            }
        }
        left -= height;
    }
    pages
}

pub fn draw(page: &mut Scene, mut room: Rect, blocks: &[Scene]) {
    for block in blocks {
        page.place(block.clone(), room.at(0.0, 0.0), 1.0);
        room = below(room, block.height + SPACING);
    }
}
