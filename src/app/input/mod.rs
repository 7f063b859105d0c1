//! Taps and keys as one queue, applied in the order that they were made.
//!
//! egui reads a frame's events together: it finds what is under the pointer once, and tells a
//! button only whether it was pressed. So each frame is given one press, however many came while
//! the last one was being drawn.

pub mod keys;
mod stylus;
mod touch;

use std::collections::VecDeque;

use egui::Event;

pub use stylus::Stylus;
pub use touch::{Contact, WOBBLE};

/// Whether the window can take input.
#[derive(Clone, Copy, PartialEq)]
pub enum Gate {
    Open,
    /// Brief work is under way, and input waits for its result.
    Holding,
    /// A progress box is showing, and new input is meant for that.
    Modal,
}

#[derive(Default)]
pub struct InputQueue {
    touches: touch::Touches,
    waiting: VecDeque<Event>,
    /// What came while a progress box was showing.
    for_modal: VecDeque<Event>,
    /// The last press may have changed what is where, and no frame has been drawn since.
    is_layout_stale: bool,
}

impl InputQueue {
    /// Takes a frame's events, and puts back those that it should get.
    pub fn pace(&mut self, events: &mut Vec<Event>, now: f64, gate: Gate) {
        self.touches.translate(events, now);
        if gate != Gate::Modal {
            self.for_modal.clear();
        }
        let queue = if gate == Gate::Modal { &mut self.for_modal } else { &mut self.waiting };
        queue.extend(events.drain(..));
        if gate == Gate::Holding {
            return;
        }
        let was_stale = std::mem::take(&mut self.is_layout_stale);
        while let Some(event) = queue.pop_front_if(|next| !was_stale || !is_aimed(next)) {
            let is_whole_press = is_whole_press(&event, queue.front());
            // A button going down changes nothing yet, but must be seen where it went down.
            let ends_frame = is_whole_press || is_aimed(&event);
            events.push(event);
            if ends_frame {
                self.is_layout_stale = is_whole_press;
                return;
            }
        }
    }

    /// From the on-screen keyboard. It goes before any taps that are waiting, which came later.
    pub fn type_next(&mut self, events: Vec<Event>) {
        for event in events.into_iter().rev() {
            self.waiting.push_front(event);
        }
    }

    /// What each finger, and the mouse, has done since this was last asked.
    pub fn take_contacts(&mut self) -> Vec<Contact> {
        std::mem::take(&mut self.touches.contacts)
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.for_modal.is_empty()
    }
}

/// Whether it needs to know where things are drawn.
fn is_aimed(event: &Event) -> bool {
    matches!(event, Event::PointerButton { .. } | Event::AccessKitActionRequest(_))
}

fn is_whole_press(event: &Event, next: Option<&Event>) -> bool {
    match event {
        // A key that types is followed by its text, and the two are one press.
        Event::Key { key, pressed, .. } => {
            let types = *key == egui::Key::Space || key.symbol_or_name().chars().count() == 1;
            *pressed && !(types && matches!(next, Some(Event::Text(_))))
        }
        Event::PointerButton { pressed, .. } => !pressed,
        Event::Text(_) | Event::Paste(_) | Event::Cut | Event::AccessKitActionRequest(_) => true,
        _ => false,
    }
}
