//! The app with no window, so that a benchmark can time its frames.

use std::sync::Arc;

use egui::{Context, Event, Key, Modifiers, RawInput, Rect, vec2};

use super::{App, Opening, Place, Platform, widgets::glyphs};
use crate::{
    engine::Game,
    play::{Canvas, Session, Stroke, race},
    scene::pt,
};

pub struct Headless(App);

impl Headless {
    pub fn new(game: Game, platform: Arc<dyn Platform>) -> Self {
        Self(App::new(&Context::default(), platform, Some(Opening::board(game))))
    }

    pub fn show(&mut self, game: Game) {
        self.0.workspace.boards.bring(Session::new(game));
    }

    pub fn start_race(&mut self) -> bool {
        let Some(session) =
            self.0.workspace.boards.current().filter(|session| race::suits(&session.game))
        else {
            return false;
        };
        self.0.screens.race.begin([session.game.clone(), session.game.clone()], 0.0);
        self.0.go_to(Place::Race);
        true
    }

    /// Each stroke is a loop of 40 points, like a written digit.
    pub fn cover_in_ink(&mut self, strokes: usize) {
        let Some(session) = self.0.workspace.boards.current_mut() else { return };
        for stroke in 0..strokes {
            let centre = pt((stroke % 20) as f32, (stroke / 20) as f32) * 36.0;
            let points = (0..40)
                .map(|point| point as f32 / 6.0)
                .map(|turn| centre + pt(turn.sin(), turn.cos()) * 30.0);
            session.jottings.add(Stroke::new(Canvas::Board, 0, points));
        }
        self.0.screens.board.demonstrate(&self.0.workspace, Place::Board);
    }

    pub fn frame(&mut self, hint: bool) {
        let ctx = self.0.ctx.clone();
        let key = |pressed| Event::Key {
            key: Key::F1,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(
                egui::Pos2::ZERO,
                vec2(1920.0, 1080.0) / ctx.zoom_factor(),
            )),
            max_texture_side: Some(glyphs::TEXTURE_SIDE),
            events: if hint { vec![key(true), key(false)] } else { Vec::new() },
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| self.0.frame(ui));
        // There is no screen to send the font's texture to.
        output.textures_delta.clear();
        std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Recipe, Request},
        native::Native,
        puzzles::KINDS,
        rng::Rng,
    };

    #[test]
    fn the_font_texture_does_not_grow_in_a_lesson_of_every_kind() {
        let game = |kind| {
            Recipe::nearest(kind, &Request::default()).generate(&mut Rng::from_number(1)).unwrap()
        };
        let folder = tempfile::tempdir().unwrap();
        let mut window = Headless::new(game(&KINDS[0]), Arc::new(Native::at(folder.path())));
        let size = |window: &Headless| window.0.ctx.fonts(|view| view.font_image_resolution());
        (0..3).for_each(|_| window.frame(false));
        let at_the_start = size(&window);
        for kind in KINDS {
            window.show(game(kind));
            (0..40).for_each(|frame| window.frame(frame % 2 == 0));
        }
        assert!(
            window.0.workspace.boards.all().iter().any(|board| board.session.sitting.hints > 0)
        );
        assert_eq!(size(&window), at_the_start);
    }
}
