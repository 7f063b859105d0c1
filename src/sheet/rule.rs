//! A puzzle's printed rule. Years 1 and 2 have it as a picture too.

use super::frame::{BODY, SMALL};
use crate::{
    engine::Game,
    scene::{Point, Scene, pt},
    text::Text,
};

const LEAST_PICTURE_SCALE: f32 = 0.28;
const GAP: f32 = 8.0;
/// With less beside the picture, the words go under it.
const LEAST_WORDS_WIDTH: f32 = 150.0;

#[derive(Clone)]
pub struct PrintedRule {
    pub words: Text,
    pub picture: Option<Scene>,
}

impl PrintedRule {
    pub fn of(game: &Game) -> Self {
        let is_for_the_youngest = game.year().is_some_and(|year| year <= 2);
        let pictured = game.pictured_rule().filter(|_| is_for_the_youngest);
        Self {
            words: game.surface.instruction(),
            picture: pictured.map(|rule| small(rule.picture)),
        }
    }

    pub fn height(&self, width: f32) -> f32 {
        let corner = self.corner_of_words(width);
        let words = corner.y + BODY.paragraph_height(&self.words, width - corner.x);
        self.picture.as_ref().map_or(words, |picture| words.max(picture.height))
    }

    pub fn draw(&self, page: &mut Scene, corner: Point, width: f32) {
        if let Some(picture) = &self.picture {
            page.place(picture.clone(), corner, 1.0);
        }
        let inset = self.corner_of_words(width);
        page.paragraph(corner + inset, width - inset.x, &self.words, BODY);
    }

    fn corner_of_words(&self, width: f32) -> Point {
        match &self.picture {
            Some(picture) if width - picture.width - GAP >= LEAST_WORDS_WIDTH => {
                pt(picture.width + GAP, 0.0)
            }
            Some(picture) => pt(0.0, picture.height),
            None => pt(0.0, 0.0),
        }
    }
}

fn small(picture: Scene) -> Scene {
    let picture = picture.trimmed();
    let scale = picture
        .texts()
        .map(|text| SMALL.size / text.style.size)
        .fold(LEAST_PICTURE_SCALE, f32::max);
    let mut placed = Scene::new(picture.width * scale, picture.height * scale);
    placed.place(picture, pt(0.0, 0.0), scale);
    placed.allow_small_print();
    placed
}
