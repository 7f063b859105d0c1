//! Taps from raw touches.
//!
//! egui follows only the first finger, so a resting palm would block every tap. Here each touch
//! is judged alone when it lifts, and the pointer events that echo it are dropped.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchId, TouchPhase};

/// How far a tap may slide, in points.
pub const WOBBLE: f32 = 28.0;
/// A touch that stays for longer is a hand resting on the board.
const LONGEST_TAP_SECONDS: f64 = 2.5;
const ECHO_SECONDS: f64 = 0.4;
/// Touches that land this near each other at once are the parts of one palm. Windows does not say so.
const PALM_WIDTH: f32 = 60.0;
const AT_ONCE_SECONDS: f64 = 0.15;
/// A touch that is further from a tap, and no older, is another child's.
const HAND_SPAN: f32 = 200.0;
const RESTING_SECONDS: f64 = 0.6;

/// A finger landing, moving or lifting, for whatever follows more than taps.
#[derive(Clone, Copy)]
pub struct Contact {
    /// `None` for the mouse.
    pub id: Option<u64>,
    pub phase: TouchPhase,
    pub pos: Pos2,
    pub time: f64,
}

#[derive(Default)]
pub struct Touches {
    pub contacts: Vec<Contact>,
    fingers: Vec<Finger>,
    /// Where and when a finger last lifted.
    lifted: Option<(Pos2, f64)>,
    /// The same for the mouse, whose click may come before the touch that it echoes.
    clicked: Option<(Pos2, f64)>,
    mouse_is_down: bool,
}

struct Finger {
    id: TouchId,
    start: Pos2,
    at: Pos2,
    since: f64,
    may_tap: bool,
    scrolling: bool,
}

impl Touches {
    pub fn translate(&mut self, events: &mut Vec<Event>, now: f64) {
        let near = |mark: Option<(Pos2, f64)>, pos: Pos2| {
            mark.is_some_and(|(at, when)| at.distance(pos) < WOBBLE && now - when < ECHO_SECONDS)
        };
        for event in std::mem::take(events) {
            if let Event::Touch { id, phase, pos, .. } = event {
                self.contacts.push(Contact { id: Some(id.0), phase, pos, time: now });
            }
            match event {
                Event::Touch { id, phase: TouchPhase::Start, pos, .. } => {
                    self.fingers.retain(|finger| finger.id != id);
                    let may_tap = !self.lands_with_a_palm(pos, now) && !near(self.clicked, pos);
                    self.fingers.push(Finger {
                        id,
                        start: pos,
                        at: pos,
                        since: now,
                        may_tap,
                        scrolling: false,
                    });
                }
                Event::Touch { id, phase: TouchPhase::Move, pos, .. } => {
                    self.slide(id, pos, events)
                }
                Event::Touch { id, phase, pos, .. } => {
                    self.lift(id, pos, phase == TouchPhase::End, now, events)
                }
                Event::PointerButton { pos, pressed, .. } => {
                    let is_echo = near(self.lifted, pos)
                        || self.fingers.iter().any(|finger| finger.at.distance(pos) < WOBBLE);
                    let counts = if pressed { !is_echo } else { self.mouse_is_down };
                    if counts {
                        self.mouse_is_down = pressed;
                        let phase = if pressed { TouchPhase::Start } else { TouchPhase::End };
                        self.contacts.push(Contact { id: None, phase, pos, time: now });
                        self.clicked = Some((pos, now));
                        events.push(event);
                    }
                }
                Event::PointerMoved(pos) if self.fingers.iter().any(|finger| finger.at == pos) => {}
                Event::PointerMoved(pos) if self.mouse_is_down => {
                    self.contacts.push(Contact {
                        id: None,
                        phase: TouchPhase::Move,
                        pos,
                        time: now,
                    });
                    events.push(event);
                }
                other => events.push(other),
            }
        }
    }

    fn lands_with_a_palm(&mut self, pos: Pos2, now: f64) -> bool {
        let mut is_palm = false;
        for other in &mut self.fingers {
            if other.start.distance(pos) < PALM_WIDTH && now - other.since < AT_ONCE_SECONDS {
                other.may_tap = false;
                is_palm = true;
            }
        }
        is_palm
    }

    fn slide(&mut self, id: TouchId, pos: Pos2, events: &mut Vec<Event>) {
        let is_newest = self.fingers.last().is_some_and(|finger| finger.id == id);
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) else { return };
        finger.scrolling |= finger.start.distance(pos) > WOBBLE;
        if finger.scrolling && is_newest {
            let wheel = |phase, delta| Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta,
                phase,
                modifiers: Modifiers::NONE,
                source: egui::MouseWheelSource::Unknown,
            };
            // Without a start, egui spreads the scroll over later frames, when the finger may have gone.
            let start = wheel(TouchPhase::Start, egui::Vec2::ZERO);
            events.extend([
                Event::PointerMoved(finger.start),
                start,
                wheel(TouchPhase::Move, pos - finger.at),
            ]);
        }
        finger.at = pos;
    }

    fn lift(&mut self, id: TouchId, pos: Pos2, ended: bool, now: f64, events: &mut Vec<Event>) {
        let Some(place) = self.fingers.iter().position(|finger| finger.id == id) else { return };
        let finger = self.fingers.remove(place);
        self.lifted = Some((pos, now));
        if ended && finger.may_tap && !finger.scrolling && now - finger.since < LONGEST_TAP_SECONDS
        {
            events.extend(click(finger.start));
            for earlier in &mut self.fingers[..place] {
                earlier.may_tap &= earlier.start.distance(pos) > HAND_SPAN
                    && now - earlier.since < RESTING_SECONDS;
            }
        }
    }
}

fn click(pos: Pos2) -> [Event; 4] {
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    [Event::PointerMoved(pos), button(true), button(false), Event::PointerGone]
}
