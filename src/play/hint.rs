//! The hint ladder: a mistake first, then look here, a nudge, how to do it, the reason, and fill it in.

use super::{BoardEditor, Message, Methods, ShowHow, Tone, check};
use crate::{
    board::{Edit, Part, Slot, Source},
    engine::Proof,
    reason::Step,
    text::Text,
};

#[derive(Clone)]
pub enum Hint {
    Mistake(Slot),
    Look(Step),
    /// With the frames that would come next.
    Nudge(Step, Option<ShowHow>),
    How(Step, ShowHow),
    Reason(Step),
    Filled(Step),
    NoStep,
}

impl Hint {
    /// The rung after `last`, which may write on the board. A new hint is about the `chosen` place,
    /// if that can be worked out now.
    pub fn climb(
        last: Option<Self>,
        proof: &Proof,
        editor: &mut BoardEditor,
        chosen: Option<Part>,
        year: Option<u8>,
        methods: &Methods,
    ) -> Option<Self> {
        Some(match last {
            Some(Self::Mistake(slot)) => {
                let parts = proof.rules.parts_of(editor.board(), slot);
                // A group of cells goes as a whole, as it would under the pupil's own rubber.
                let mut whole =
                    parts.into_iter().map(|part| editor.surface.erase(editor.board(), part));
                let edits = whole.find(|edits| edits.contains(&Edit::clear(slot)));
                editor.write(edits.unwrap_or_else(|| vec![Edit::clear(slot)]), Source::Pupil);
                return Self::climb(None, proof, editor, chosen, year, methods);
            }
            Some(Self::Look(step)) => {
                let how = ShowHow::of(&step, year, methods);
                Self::Nudge(step, how)
            }
            Some(Self::Nudge(step, how)) => Self::how(how, step),
            Some(Self::How(step, how)) => Self::how(how.next(), step),
            Some(Self::Reason(step)) => {
                editor.write(step.edits.clone(), Source::Hint);
                Self::Filled(step)
            }
            _ if proof.is_finished(editor.board()) => return None,
            _ => match check::mistakes(proof, editor).first() {
                Some(&slot) => Self::Mistake(slot),
                None => {
                    let wanted =
                        chosen.and_then(|part| proof.rules.step(editor.board(), Some(part)));
                    wanted
                        .or_else(|| proof.next_step(editor.board()))
                        .map_or(Self::NoStep, Self::Look)
                }
            },
        })
    }

    fn how(frame: Option<ShowHow>, step: Step) -> Self {
        match frame {
            Some(how) => Self::How(step, how),
            None => Self::Reason(step),
        }
    }

    /// What the next press will do.
    pub fn next_rung(&self) -> &'static str {
        match self {
            Self::Nudge(_, Some(_)) => "Show me how",
            Self::How(..) => "Next",
            _ => "Hint",
        }
    }

    /// The one lit place that a pupil's digits would be meant for.
    pub fn lit_place(&self, proof: &Proof, editor: &BoardEditor) -> Option<Part> {
        let step = match self {
            Self::Mistake(slot) => {
                return proof.rules.parts_of(editor.board(), *slot).first().copied();
            }
            Self::Look(step) | Self::Nudge(step, _) | Self::How(step, _) => step.focus(),
            Self::Reason(step) => &step.changes,
            Self::Filled(_) | Self::NoStep => return None,
        };
        let is_open = |part: &&Part| {
            editor.surface.slot_at(**part).is_some_and(|slot| editor.board().is_blank(slot))
        };
        match step.iter().filter(is_open).collect::<Vec<_>>()[..] {
            [&only] => Some(only),
            _ => None,
        }
    }

    pub fn message(&self, proof: &Proof, editor: &BoardEditor, year: Option<u8>) -> Message {
        match self {
            Self::Mistake(slot) => check::about_mistake(proof, editor, *slot, year)
                .with_footnote("Change it, or press Hint to rub it out."),
            Self::Look(step) => {
                Message::new(Tone::Question, Text::of("Look here. What can you work out?"))
                    .lighting_step(step, step.focus())
                    .with_footnote("Press Hint again for a nudge.")
            }
            Self::Nudge(step, None) => {
                Message::asking(step, year).with_footnote("Press Hint again for the reason.")
            }
            Self::Nudge(step, Some(_)) => Message::asking(step, year),
            Self::How(step, how) => how.message().lighting_step(step, step.focus()),
            Self::Reason(step) => {
                Message::answering(step).with_footnote("Press Hint again to fill it in.")
            }
            Self::Filled(step) => Message::answering(step),
            Self::NoStep => Message::new(Tone::Plain, Message::NO_STEP),
        }
    }
}
