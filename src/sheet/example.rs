//! The worked example: a small solved puzzle, with its first steps numbered and explained.

use super::{
    frame::{BODY, RULE},
    grid::{GAP, Measured, drawing, least_scale},
};
use crate::{
    engine::{Game, Recipe, Request},
    pack::PuzzleMaker,
    refusal::Result,
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, pt},
};

const MOST_STEPS: usize = 3;
const PADDING: f32 = 9.0;
const LEAST_TEXT_WIDTH: f32 = 170.0;

pub struct Example(Scene);

/// The smallest Easy puzzle like this one, but not one of `others`.
fn simplest(game: &Game, others: &[Game]) -> Result<Game> {
    let recipe = game.origin.as_ref().map_or_else(
        || Recipe::nearest(game.kind, &Request::default()),
        |origin| origin.recipe.clone(),
    );
    PuzzleMaker::for_examples().avoiding(others).make_one(&recipe.simplest())
}

impl Example {
    pub fn for_each_mode(games: &[Game], page: Rect) -> Result<Vec<Self>> {
        let mode = |game: &Game| {
            (game.kind.info.id, game.origin.as_ref().map(|origin| origin.recipe.mode.id))
        };
        let is_first = |&(place, game): &(usize, &Game)| {
            game.proof.is_some() && games[..place].iter().all(|other| mode(other) != mode(game))
        };
        games
            .iter()
            .enumerate()
            .filter(is_first)
            .map(|(_, game)| Ok(Self::of(&simplest(game, games)?, page)))
            .collect()
    }

    pub fn height(&self) -> f32 {
        self.0.height
    }

    pub fn draw(&self, page: &mut Scene, room: Rect) {
        page.place(self.0.clone(), room.at(0.0, 0.0), 1.0);
    }

    fn of(game: &Game, page: Rect) -> Self {
        let width = page.width;
        let (board, steps) = (drawing(game, true, Measured::of(game, page).space), game.steps());
        let scale = least_scale(&board);
        let (corner, size) = (pt(PADDING, PADDING), pt(board.width, board.height) * scale);
        let beside = width - size.x - GAP - 2.0 * PADDING >= LEAST_TEXT_WIDTH;
        let mut at =
            corner + if beside { pt(size.x + GAP, 0.0) } else { pt(0.0, size.y + PADDING) };
        let text_width = width - PADDING - at.x;
        let mut band = Scene::new(width, 0.0);
        band.place(board.clone(), corner, scale);
        at.y += band.paragraph(
            at,
            text_width,
            &format!("Example: {}", game.kind.info.name),
            BODY.bold(),
        ) + 3.0;
        let mut badged = Vec::new();
        for (number, step) in (1..).zip(steps.iter().take(MOST_STEPS)) {
            if let Some(region) =
                board.regions.iter().find(|region| step.changes.contains(&region.part))
            {
                // Steps about the same place stand side by side.
                let earlier = badged.iter().filter(|&&part| part == region.part).count() as f32;
                badge(
                    &mut band,
                    corner
                        + region.figure.bounds().at(1.0, 0.0) * scale
                        + pt(-4.0 - 12.0 * earlier, 4.0),
                    number,
                );
                badged.push(region.part);
            }
            badge(&mut band, at + pt(6.0, 8.0), number);
            at.y += band.paragraph(at + pt(17.0, 0.0), text_width - 17.0, &step.words.reason, BODY)
                + 3.0;
        }
        if steps.len() > MOST_STEPS {
            at.y += band.paragraph(at, text_width, "Carry on in the same way.", BODY);
        }
        band.height = at.y.max(corner.y + size.y) + PADDING;
        band.stroke(band.frame().shrunk(0.5).rounded(6.0), RULE);
        Self(band)
    }
}

fn badge(scene: &mut Scene, centre: Point, number: usize) {
    scene.shape(Figure::Circle(centre, 6.0), Ink::Line, Pen::new(Ink::Page, 0.8));
    scene.text(centre, number.to_string(), Style::new(9.0, Ink::Reverse).bold().small());
}
