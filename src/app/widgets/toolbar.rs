//! A screen's bar: buttons from the left, a title, and buttons from the right, fitted to any width.

use egui::{Rect, Ui, pos2, vec2};

use super::{
    Button,
    look::{BODY, GAP, SPACE, TARGET, TITLE},
    paint,
};
use crate::scene::{Ink, Style};

const BETWEEN: f32 = 2.0;

/// Each button comes with what its press means.
pub struct Toolbar<T> {
    leading: Vec<(Button, T)>,
    trailing: Vec<(Button, T)>,
    title: String,
}

impl<T> Default for Toolbar<T> {
    fn default() -> Self {
        Self { leading: Vec::new(), trailing: Vec::new(), title: String::new() }
    }
}

impl<T> Toolbar<T> {
    pub fn lead(&mut self, button: Button, meaning: T) {
        self.leading.push((button.quiet(), meaning));
    }

    /// In the order that they stand, from left to right.
    pub fn trail(&mut self, button: Button, meaning: T) {
        self.trailing.push((button.quiet(), meaning));
    }

    pub fn title(&mut self, title: impl Into<String>) {
        self.title = title.into();
    }

    /// Where room is short, buttons give up their words one by one. A title is whole or is only heard.
    pub fn show(self, ui: &Ui, room: Rect) -> Option<T> {
        let leaders = self.leading.len();
        let mut buttons = Vec::from_iter(self.leading.into_iter().chain(self.trailing));
        let span = |buttons: &[(Button, T)]| {
            buttons.iter().map(|(button, _)| button.width() + BETWEEN).sum::<f32>() - BETWEEN
        };
        let title_width = if self.title.is_empty() {
            0.0
        } else {
            Style::new(BODY, Ink::Given).bold().width(&self.title) + SPACE
        };
        for (is_prominent, wanted) in [(false, title_width), (true, 0.0)] {
            for place in 0..buttons.len() {
                let button = &buttons[place].0;
                if span(&buttons) + wanted > room.width()
                    && button.can_lose_its_words()
                    && button.is_prominent() == is_prominent
                {
                    buttons[place].0 = button.clone().face("");
                }
            }
        }
        let excess = (span(&buttons) - room.width()).max(0.0);
        let slack: f32 = buttons.iter().map(|(button, _)| button.width() - TARGET).sum();
        let spare = (room.width() - span(&buttons)).max(0.0);
        let mut left = room.left();
        let mut title_room = room.with_min_x(room.right() - spare);
        let mut pressed = None;
        for (place, (button, meaning)) in buttons.into_iter().enumerate() {
            if place == leaders {
                title_room = room.with_min_x(left).with_max_x(left + spare);
                left += spare;
            }
            let width =
                button.width() - (button.width() - TARGET) * (excess / slack.max(1.0)).min(1.0);
            let rect = Rect::from_min_size(
                pos2(left, room.center().y - TARGET / 2.0),
                vec2(width, TARGET),
            );
            left += width + BETWEEN;
            if button.at(ui, rect) {
                pressed = Some(meaning);
            }
        }
        if !self.title.is_empty() {
            paint::describe(ui, title_room, "title", &self.title);
            if title_room.width() >= title_width {
                let fits_large = Style::new(TITLE, Ink::Given).bold().width(&self.title) + SPACE
                    <= title_room.width();
                paint::words(
                    ui,
                    title_room.with_min_x(title_room.left() + GAP),
                    &self.title,
                    if fits_large { TITLE } else { BODY },
                );
            }
        }
        pressed
    }
}
