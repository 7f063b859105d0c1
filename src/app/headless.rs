//! The app with no window, so that a benchmark can time its frames.

use std::path::Path;

use egui::{Context, Event, Key, Modifiers, RawInput, Rect, vec2};

use super::{App, Opening, Places};
use crate::{engine::Game, play::Session, store::Document};

pub struct Headless(App);

impl Headless {
    pub fn new(game: Game, folder: &Path) -> Self {
        let opening =
            Opening { document: Document::Board(Box::new(Session::new(game))), path: None };
        Self(App::new(
            &Context::default(),
            Places { home: Some(folder.into()), documents: None, ..Places::usual() },
            Some(opening),
        ))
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
            events: if hint { vec![key(true), key(false)] } else { Vec::new() },
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| self.0.frame(ui));
        // There is no screen to send the font's texture to.
        output.textures_delta.clear();
        std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
    }
}
