//! Cards that show a puzzle by its own drawing.

use std::collections::HashMap;

use egui::{Rect, Ui};

use super::{Button, look, paint};
use crate::{
    app::workers::{Task, Workers},
    engine::{Progress, Recipe, View},
    play::Demo,
    rng::Rng,
    scene::{self, Ink, Scene, Style, pt},
};

/// A picture for each recipe, by its flags. `None` where one could not be made.
#[derive(Default)]
pub struct Pictures {
    drawn: HashMap<String, Option<Scene>>,
    drawing: Option<Task<Vec<(String, Scene)>>>,
}

impl Pictures {
    pub fn get(&self, recipe: &Recipe) -> Option<&Scene> {
        self.drawn.get(&recipe.to_string())?.as_ref()
    }

    /// Has any that are missing drawn in the background.
    pub fn order(&mut self, recipes: &[Recipe], workers: &Workers) {
        if let Some(Ok(drawn)) = Task::take_outcome(&mut self.drawing) {
            self.drawn.extend(drawn.into_iter().map(|(flags, scene)| (flags, Some(scene))));
        }
        let is_missing = |recipe: &&Recipe| !self.drawn.contains_key(&recipe.to_string());
        let wanted: Vec<Recipe> = recipes.iter().filter(is_missing).cloned().collect();
        if self.drawing.is_none() && !wanted.is_empty() {
            self.drawn.extend(wanted.iter().map(|recipe| (recipe.to_string(), None)));
            let draw = async move |progress: &Progress| {
                let mut drawn = Vec::new();
                for recipe in wanted {
                    progress.pause().await?;
                    drawn.extend(half_solved(&recipe).map(|scene| (recipe.to_string(), scene)));
                }
                Ok(drawn)
            };
            self.drawing = Some(workers.start(draw));
        }
    }
}

/// Half-way through says more about a kind than its start or its end.
fn half_solved(recipe: &Recipe) -> Option<Scene> {
    let game = recipe.simplest().generate(&mut Rng::from_text("picture")).ok()?;
    let mut board = game.surface.start();
    if let Some(mut demo) = Demo::new(&game, &board) {
        for _ in 0..demo.place().1 {
            demo.skip();
        }
        board = demo.board();
    }
    Some(game.surface.draw(&View::of(&board)))
}

/// True when it is pressed. The first line is its name.
pub fn card(ui: &Ui, rect: Rect, lines: &[&str], picture: Option<&Scene>) -> bool {
    let pressed = Button::new(lines.join(", ")).face("").at(ui, rect);
    let (above, under) =
        rect.shrink(7.0).split_top_bottom_at_y(rect.bottom() - 8.0 - 21.0 * lines.len() as f32);
    if let Some(picture) = picture {
        paint::picture(ui, picture, above);
    }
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
