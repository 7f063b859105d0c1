//! The worked example: a small solved puzzle, with its first steps numbered and explained.

use super::{
    frame::{BODY, RULE},
    grid::{GAP, Measured, drawing, least_scale},
    steps::{numbered, place_numbered},
};
use crate::{
    engine::{Game, Recipe, Request},
    models::Models,
    pack::PuzzleMaker,
    reason::Step,
    refusal::Result,
    scene::{Rect, Scene, pt},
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
        let shown = &steps[..steps.len().min(MOST_STEPS)];
        place_numbered(&mut band, board, shown, corner, scale);
        let title = format!("Example: {}", game.kind.info.name);
        at.y += band.paragraph(at, text_width, title, BODY.bold()) + 3.0;
        let mut has_model = false;
        for (number, step) in (1..).zip(shown) {
            let words = numbered(number, &step.words.reason, text_width);
            let height = words.height;
            band.place(words, at, 1.0);
            at.y += height + 3.0;
            if !has_model && let Some(model) = usual_model(step, game.year(), text_width) {
                let height = model.height;
                band.place(model, at, 1.0);
                at.y += height + 4.0;
                has_model = true;
            }
        }
        if steps.len() > MOST_STEPS {
            at.y += band.paragraph(at, text_width, "Carry on in the same way.", BODY);
        }
        band.height = at.y.max(corner.y + size.y) + PADDING;
        band.stroke(band.frame().shrunk(0.5).rounded(6.0), RULE);
        Self(band)
    }
}

/// The last frame of a step's usual model, as small as it may print. `None` if that is too wide.
fn usual_model(step: &Step, year: Option<u8>, width: f32) -> Option<Scene> {
    let models = Models::of_step(&step.words.ideas(), year).pop()?;
    let picture = models.by(None).frames.last()?.scene().trimmed();
    // Its small print is like a chart's axis labels.
    let smallest = picture.texts().map(|line| line.style.size).fold(f32::MAX, f32::min);
    let scale = (9.0 / smallest).max(0.22);
    let mut placed = Scene::new(width, picture.height * scale);
    let spare = width - picture.width * scale;
    placed.place(picture, pt(spare.min(48.0) / 2.0, 0.0), scale);
    placed.allow_small_print();
    (spare >= 0.0).then_some(placed)
}
