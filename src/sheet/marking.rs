//! The marking sheet: a grid to tick, and everybody's answers by name, as large as its pages allow.

use super::{
    MILLIMETRE,
    frame::{BODY, RULE, SMALL, write},
    grid::{Measured, drawing},
    handout::Handout,
    steps::{SPACING, page_count},
};
use crate::{
    engine::Game,
    scene::{CELL, Rect, Scene, Style, pt},
};

const SMALLEST_CELL: f32 = 4.5 * MILLIMETRE;
const NUMBER_WIDTH: f32 = 11.0;
const GAP: f32 = 5.0;
const BOX: f32 = 17.0;
const LEAST_NAME_WIDTH: f32 = 110.0;
const ENLARGEMENTS: [f32; 6] = [1.1, 1.25, 1.45, 1.7, 2.0, 2.4];
const MOST_PAGES_ENLARGED: usize = 4;

/// Every block of it. With any page to spare, the answers are made larger.
pub fn blocks(handouts: &[Handout], page: Rect) -> Vec<Scene> {
    let has_answers = |handout: &&Handout| handout.games.iter().any(|game| game.proof.is_some());
    let sets = handouts.iter().filter(has_answers).filter_map(|handout| {
        let marked = (1..).zip(handout.games.iter()).filter(|(_, game)| game.proof.is_some());
        let drawn = marked.map(|(number, game)| (number, answers(game, page)));
        Some((handout.answers_for.as_deref()?, Vec::from_iter(drawn)))
    });
    let sets = Vec::from_iter(sets);
    if sets.is_empty() {
        return Vec::new();
    }
    let grid = tick_grid(handouts, page.width);
    let laid_out = |times: f32| {
        let sets = sets
            .iter()
            .flat_map(|(whose, drawn)| kept_together(lines(whose, drawn, times, page), page));
        Vec::from_iter(sets)
    };
    let pages = |blocks: &[Scene]| page_count(grid.iter().chain(blocks), page);
    let mut best = laid_out(1.0);
    let fewest = pages(&best);
    // Dozens of sets fill their pages as they are.
    for times in ENLARGEMENTS.into_iter().filter(|_| fewest <= MOST_PAGES_ENLARGED) {
        let larger = laid_out(times);
        if pages(&larger) <= fewest {
            best = larger;
        }
    }
    grid.into_iter().chain(best).collect()
}

/// A line for each pupil, with a box for each puzzle, in two columns if they fit.
fn tick_grid(handouts: &[Handout], width: f32) -> Vec<Scene> {
    let pupils = Vec::from_iter(
        handouts.iter().filter_map(|handout| Some((handout.pupil.as_ref()?, handout.games.len()))),
    );
    let Some(most) = pupils.iter().map(|&(_, count)| count).max() else { return Vec::new() };
    let across = if LEAST_NAME_WIDTH + most as f32 * BOX <= width / 2.0 - GAP { 2 } else { 1 };
    let column = (width + 2.0 * GAP) / across as f32 - 2.0 * GAP;
    let side = BOX.min((column - LEAST_NAME_WIDTH) / most as f32);
    let name_width = column - most as f32 * side;
    let down = pupils.len().div_ceil(across);
    let mut rows = vec![Scene::new(width, BOX - SPACING); down + 1];
    for (place, &((number, name), count)) in pupils.iter().enumerate() {
        let left = (place / down) as f32 * (column + 2.0 * GAP);
        let at =
            |puzzle: usize| Rect::new(left + name_width + puzzle as f32 * side, 0.0, side, BOX);
        for puzzle in
            (0..most).filter(|puzzle| place % down == 0 && (side >= BOX / 1.5 || puzzle % 5 == 4))
        {
            rows[0].text(
                at(puzzle).centre(),
                (puzzle + 1).to_string(),
                Style { size: SMALL.size, ..Style::GIVEN.small() },
            );
        }
        let row = &mut rows[1 + place % down];
        let name = if name.is_empty() { format!("Pupil {number}") } else { name.clone() };
        let style = if BODY.width(&name) < name_width - GAP { BODY } else { SMALL };
        let first_line = style.wrap(&name, name_width - GAP).into_iter().next();
        row.text(pt(left, BOX / 2.0), first_line.unwrap_or_default(), style);
        row.line(pt(left, BOX), pt(left + name_width, BOX), RULE);
        (0..count).for_each(|puzzle| row.stroke(at(puzzle), RULE));
    }
    if let Some(last) = rows.last_mut() {
        last.height += 2.0 * GAP;
    }
    rows
}

/// One set of answers as lines, the first with the names over it. A page may end after any line.
fn lines(whose: &str, drawn: &[(usize, (Scene, f32))], times: f32, page: Rect) -> Vec<Scene> {
    let mut first = Scene::new(page.width, 0.0);
    first.line(pt(0.0, 1.0), pt(page.width, 1.0), RULE);
    let mut top = write(&mut first, Rect::new(0.0, 3.0, page.width, 0.0), whose, BODY.bold()).y;
    let mut lines = Vec::new();
    let mut line = first;
    let mut left = 0.0;
    for (number, (scene, least)) in drawn {
        let largest =
            ((page.width - NUMBER_WIDTH) / scene.width).min(0.8 * page.height / scene.height);
        let scale = (least * times).min(largest).max(*least);
        let width = scene.width * scale;
        let height = scene.height * scale;
        if left > 0.0 && left + NUMBER_WIDTH + width > page.width {
            lines.push(std::mem::replace(&mut line, Scene::new(page.width, 0.0)));
            left = 0.0;
            top = 0.0;
        }
        line.text(pt(left, top + 5.0), format!("{number}."), SMALL.bold());
        line.place(scene.clone(), pt(left + NUMBER_WIDTH.min(page.width - width), top), scale);
        line.height = line.height.max(top + height + GAP);
        left += NUMBER_WIDTH + width + GAP;
    }
    lines.push(line);
    lines
}

/// With the scale at which its smallest text is 9 pt.
fn answers(game: &Game, page: Rect) -> (Scene, f32) {
    let mut scene = drawing(game, true, Measured::of(game, page).space).trimmed();
    scene.allow_small_print();
    let scale =
        scene.texts().map(|text| SMALL.size / text.style.size).fold(SMALLEST_CELL / CELL, f32::max);
    (scene, scale)
}

/// Its lines as one block, unless that would leave much of a page empty.
fn kept_together(lines: Vec<Scene>, page: Rect) -> Vec<Scene> {
    if lines.iter().map(|line| line.height).sum::<f32>() > 0.55 * page.height {
        return lines;
    }
    let mut block = Scene::new(page.width, 0.0);
    for line in lines {
        let top = block.height;
        let height = line.height;
        block.place(line, pt(0.0, top), 1.0);
        block.height += height;
    }
    vec![block]
}
