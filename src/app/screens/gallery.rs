//! Cards that show a puzzle by its own drawing.

use std::collections::HashMap;

use egui::{Rect, Ui, vec2};

use crate::{
    app::{
        App,
        widgets::{Button, look, paint},
    },
    engine::{Recipe, View},
    play::Demo,
    rng::Rng,
    scene::{self, Ink, Scene, Style, pt},
};

/// A picture for each recipe, by its flags. `None` while it is being made.
#[derive(Default)]
pub struct Pictures(HashMap<String, Option<Scene>>);

impl Pictures {
    pub fn get(&self, recipe: &Recipe) -> Option<&Scene> {
        self.0.get(&recipe.to_string())?.as_ref()
    }
}

impl App {
    pub(super) fn order_pictures<'a>(&mut self, recipes: impl IntoIterator<Item = &'a Recipe>) {
        let pictures = &mut self.picker.pictures.0;
        let wanted: Vec<Recipe> = recipes
            .into_iter()
            .filter(|recipe| !pictures.contains_key(&recipe.to_string()))
            .cloned()
            .collect();
        if !wanted.is_empty() {
            pictures.extend(wanted.iter().map(|recipe| (recipe.to_string(), None)));
            let draw = move |_: &_| {
                Ok(wanted
                    .iter()
                    .map(|recipe| (recipe.to_string(), half_solved(recipe)))
                    .collect::<Vec<_>>())
            };
            self.work_quietly(draw, |app, drawn| {
                app.picker.pictures.0.extend(drawn.into_iter().flatten())
            });
        }
    }
}

/// Half-way through says more about a kind than its start or its end.
fn half_solved(recipe: &Recipe) -> Option<Scene> {
    let game = recipe.simplest().generate(&mut Rng::from_text("picture")).ok()?;
    let mut board = game.surface.start();
    if let Some(proof) = &game.proof {
        let mut demo = Demo::new(proof, &board);
        (0..demo.place().1).for_each(|_| demo.forward());
        board = demo.board();
    }
    Some(game.surface.draw(&View::of(&board)))
}

/// The size of each card when so many share a row.
pub fn card_size(ui: &Ui, across: usize, height: f32) -> egui::Vec2 {
    vec2(((ui.max_rect().width() + look::GAP) / across as f32 - look::GAP).floor(), height)
}

/// True when it is pressed. The first line is its name.
pub fn card(ui: &Ui, rect: Rect, lines: &[&str], picture: Option<&Scene>) -> bool {
    let pressed = Button::new(lines.join(", ")).face("").at(ui, rect);
    let (above, under) =
        rect.shrink(7.0).split_top_bottom_at_y(rect.bottom() - 8.0 - 21.0 * lines.len() as f32);
    picture.into_iter().for_each(|picture| paint::picture(ui, picture, above));
    let mut words = Scene::default();
    for (row, line) in lines.iter().enumerate() {
        let style = if row == 0 {
            Style::new(16.0, Ink::Given).bold()
        } else {
            Style::new(15.0, Ink::Muted)
        };
        words.maths_in(scene::Rect::new(0.0, 21.0 * row as f32, under.width(), 21.0), line, style);
    }
    paint::items(ui.painter(), &words, pt(under.left(), under.top()), 1.0, look::palette(ui.ctx()));
    pressed
}
