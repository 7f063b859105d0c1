//! Telling the finger that is writing from a hand that is resting on the board.
//!
//! A touch writes if it starts to move soon after it lands, or lifts at once to make a dot. One
//! that lies still is a palm from then on, however it drifts later. A palm often slides as it
//! lands, so when a newer touch starts to write, an older one's line is dropped.

use egui::{Pos2, TouchPhase};

use super::Contact;

/// How far a touch must go to be writing, in points.
const SETTING_OFF: f32 = 5.0;
/// A touch that has not set off in so many seconds is resting.
const PATIENCE: f64 = 0.6;
const LONGEST_DOT: f64 = 0.3;

#[derive(Default)]
pub struct Stylus {
    /// In the order that they landed.
    touches: Vec<Touch>,
}

struct Touch {
    id: Option<u64>,
    since: f64,
    path: Vec<Pos2>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Undecided,
    Writing,
    Resting,
}

impl Stylus {
    /// The line that is being written.
    pub fn line(&self) -> Option<&[Pos2]> {
        Some(&self.touches.iter().find(|touch| touch.state == State::Writing)?.path)
    }

    /// Returns a line when it is finished. A touch counts only if it lands where `may_start` says.
    pub fn follow(
        &mut self,
        contact: Contact,
        may_start: impl Fn(Pos2) -> bool,
    ) -> Option<Vec<Pos2>> {
        let Contact { id, phase, pos, time } = contact;
        if phase == TouchPhase::Start {
            self.touches.retain(|touch| touch.id != id);
            // A hand that comes down in the middle of a line is resting.
            let is_busy = self
                .touches
                .iter()
                .any(|touch| touch.state == State::Writing && time - touch.since < PATIENCE);
            if may_start(pos) && !is_busy {
                self.touches.push(Touch {
                    id,
                    since: time,
                    path: vec![pos],
                    state: State::Undecided,
                });
            }
            return None;
        }
        let place = self.touches.iter().position(|touch| touch.id == id)?;
        let touch = &mut self.touches[place];
        // A mouse is never a palm.
        let age = if id.is_some() { time - touch.since } else { 0.0 };
        if touch.state == State::Undecided && age > PATIENCE {
            touch.state = State::Resting;
        }
        if touch.state != State::Resting
            && touch.path.last().is_some_and(|last| last.distance(pos) >= 1.5)
        {
            touch.path.push(pos);
        }
        if touch.state == State::Undecided && touch.path[0].distance(pos) > SETTING_OFF {
            for other in &mut self.touches {
                other.state = if other.id == id { State::Writing } else { State::Resting };
            }
        }
        if phase == TouchPhase::Move {
            return None;
        }
        let touch = self.touches.remove(place);
        let is_dot = touch.state == State::Undecided && age < LONGEST_DOT && self.line().is_none();
        (phase == TouchPhase::End && (is_dot || touch.state == State::Writing))
            .then_some(touch.path)
    }
}
