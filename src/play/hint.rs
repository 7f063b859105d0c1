//! The hint ladder: a mistake first, then look here, a nudge, the reason, and fill it in.

use super::{BoardEditor, Message, Tone};
use crate::{
    board::{Edit, Slot, Source},
    engine::Proof,
    reason::Step,
    scene::Light,
    text::{Text, text},
};

#[derive(Clone)]
pub enum Hint {
    Mistake(Slot),
    Look(Step),
    Nudge(Step),
    Reason(Step),
    Filled(Step),
    NoStep,
}

impl Hint {
    /// The rung after `last`, which may write on the editor.
    pub fn climb(last: Option<Self>, proof: &Proof, editor: &mut BoardEditor) -> Option<Self> {
        Some(match last {
            Some(Self::Mistake(slot)) => {
                let parts = proof.rules.parts_of(editor.board(), slot);
                // A group of cells goes as a whole, as it would under the pupil's own rubber.
                let mut whole =
                    parts.into_iter().map(|part| editor.surface.erase(editor.board(), part));
                let edits = whole.find(|edits| edits.contains(&Edit::clear(slot)));
                editor.write(edits.unwrap_or_else(|| vec![Edit::clear(slot)]), Source::Pupil);
                return Self::climb(None, proof, editor);
            }
            Some(Self::Look(step)) => Self::Nudge(step),
            Some(Self::Nudge(step)) => Self::Reason(step),
            Some(Self::Reason(step)) => {
                editor.write(step.edits.clone(), Source::Hint);
                Self::Filled(step)
            }
            _ if proof.is_finished(editor.board()) => return None,
            _ => match first_mistake(proof, editor) {
                Some(slot) => Self::Mistake(slot),
                None => proof.next_step(editor.board()).map_or(Self::NoStep, Self::Look),
            },
        })
    }

    pub fn message(&self, proof: &Proof, editor: &BoardEditor) -> Message {
        match self {
            Self::Mistake(slot) => mistake(proof, editor, *slot)
                .with_footnote("Change it, or press Hint to rub it out."),
            Self::Look(step) => Message {
                text: Text::of("Look here. What can you work out?"),
                ..Message::asking(step)
            }
            .with_footnote("Press Hint again for a nudge."),
            Self::Nudge(step) => {
                Message::asking(step).with_footnote("Press Hint again for the reason.")
            }
            Self::Reason(step) => {
                Message::answering(step).with_footnote("Press Hint again to fill it in.")
            }
            Self::Filled(step) => Message::answering(step),
            Self::NoStep => Message::new(Tone::Plain, Message::NO_STEP),
        }
    }
}

/// Of the entries that are wrong now, the one that was made first. Later ones often follow from it.
pub fn first_mistake(proof: &Proof, editor: &BoardEditor) -> Option<Slot> {
    let made = |&slot: &Slot| {
        editor
            .history()
            .moves
            .iter()
            .rposition(|made| made.edits.iter().any(|edit| edit.slot == slot))
    };
    editor.board().slots().filter(|&slot| proof.is_wrong(editor.board(), slot)).min_by_key(made)
}

pub fn mistake(proof: &Proof, editor: &BoardEditor, slot: Slot) -> Message {
    let text = match proof.rules.question(editor.board(), slot) {
        _ if editor.board().is_blank(slot) => {
            text!("These pencil marks leave out the right answer.")
        }
        Some(question) => text!("There is a mistake here. {question}", question),
        None => text!("There is a mistake here. Have another look."),
    };
    Message::new(Tone::Mistake, text)
        .lighting(proof.rules.parts_of(editor.board(), slot), Light::Mistake)
}
