//! The checker: which entries are marked, and what is said and shown about them.

use super::{BoardEditor, Message, Tone};
use crate::{
    board::{Board, Edit, Part, Slot, Source},
    engine::{Proof, Surface},
    models,
    reason::Claim,
    scene::Light,
    text::{Text, text},
};

/// The entries that are wrong now, in the order they were made. Later ones often follow from the first.
pub fn mistakes(proof: &Proof, editor: &BoardEditor) -> Vec<Slot> {
    let (board, moves) = (editor.board(), &editor.history().moves);
    let mut wrong: Vec<Slot> = board.slots().filter(|&slot| proof.is_wrong(board, slot)).collect();
    wrong.sort_by_key(|&slot| {
        moves.iter().rposition(|made| made.edits.iter().any(|edit| edit.slot == slot))
    });
    wrong
}

pub fn mistake(proof: &Proof, board: &Board, slot: Slot) -> Message {
    let text = match proof.rules.question(board, slot) {
        _ if board.is_blank(slot) => text!("These pencil marks leave out the right answer."),
        Some(question) => text!("There is a mistake here. {question}", question),
        None => text!("There is a mistake here. Have another look."),
    };
    shown(proof, board, slot, text).lighting(proof.rules.parts_of(board, slot), Light::Mistake)
}

/// Marks every wrong entry. Pencil marks are rough work, and are often half done.
pub fn wrong_answers(proof: &Proof, editor: &BoardEditor) -> Option<Message> {
    let board = editor.board();
    let mut wrong = mistakes(proof, editor);
    wrong.retain(|&slot| !board.is_blank(slot));
    let parts = wrong.iter().flat_map(|&slot| proof.rules.parts_of(board, slot));
    let first = *wrong.first()?;
    if wrong.len() == 1 && is_half_way(proof, editor, first) {
        return Some(tap_again(Text::of("Is that the one you want?"), first));
    }
    Some(mistake(proof, board, first).lighting(parts, Light::Mistake))
}

/// Marks the wrong entries that break a rule, and talks about the latest of them. What that rule
/// rests on is lit, but not as a mistake.
pub fn broken_rules(proof: &Proof, editor: &BoardEditor) -> Option<Message> {
    let board = editor.board();
    let breaches = proof.rules.breaches(board);
    let first = breaches.first()?;
    let broken_by = |slot: Slot| {
        let parts = proof.rules.parts_of(board, slot);
        breaches.iter().filter(move |breach| parts.iter().any(|part| breach.parts.contains(part)))
    };
    let mut blamed = mistakes(proof, editor);
    blamed.retain(|&slot| !board.is_blank(slot) && broken_by(slot).next().is_some());
    let Some(&slot) = blamed.last() else {
        return Some(
            Message::new(Tone::Mistake, &first.text).lighting(first.parts.clone(), Light::Mistake),
        );
    };
    // Of the rules that the entry breaks, one that has a question teaches the most.
    let asked = broken_by(slot)
        .find_map(|breach| Some((breach, proof.rules.question_about(board, slot, breach)?)));
    let breach = asked.as_ref().map(|&(breach, _)| breach).or_else(|| broken_by(slot).next())?;
    if blamed.len() == 1 && is_half_way(proof, editor, slot) {
        return Some(tap_again(breach.text.clone(), slot));
    }
    let message = match asked {
        Some((_, question)) if question != breach.text => {
            shown(proof, board, slot, text!("{broken} {question}", broken = &breach.text, question))
        }
        // The picture might be of the calculation that another rule asks for.
        None if broken_by(slot).count() > 1 => Message::new(Tone::Mistake, &breach.text),
        _ => shown(proof, board, slot, breach.text.clone()),
    };
    let marked = blamed.iter().flat_map(|&slot| proof.rules.parts_of(board, slot));
    Some(message.lighting(breach.parts.clone(), Light::Premise).lighting(marked, Light::Mistake))
}

/// With no answer to go by, the latest entry that is part of a breach is the one that is marked.
pub fn broken_in_activity(surface: &dyn Surface, editor: &BoardEditor) -> Option<Message> {
    let breaches = surface.activity_breaches(editor.board());
    let latest_first = editor.history().moves.iter().rev().flat_map(|made| &made.edits);
    latest_first.map(|edit| Part::Slot(edit.slot)).find_map(|entry| {
        let breach = breaches.iter().find(|breach| breach.parts.contains(&entry))?;
        let message = Message::new(Tone::Mistake, &breach.text);
        Some(
            message
                .lighting(breach.parts.clone(), Light::Premise)
                .lighting([entry], Light::Mistake),
        )
    })
}

/// The latest entry may be on its way to the right one, if that takes another tap.
fn is_half_way(proof: &Proof, editor: &BoardEditor, slot: Slot) -> bool {
    let right = Edit::set(slot, proof.solution.value(slot));
    let last_move = editor.history().moves.last();
    last_move.is_some_and(|made| made.edits.iter().any(|edit| edit.slot == slot))
        && right.value.is_some()
        && right.value != proof.rules.unmarked(slot)
        && proof.rules.tap(editor.board(), None, Part::Slot(slot)).edits == [right]
}

fn tap_again(text: Text, slot: Slot) -> Message {
    Message::new(Tone::Question, text)
        .with_footnote("Tap it again to change it.")
        .lighting([Part::Slot(slot)], Light::Focus)
}

/// With a typed entry under the calculation that it answers, and the column that went wrong.
fn shown(proof: &Proof, board: &Board, slot: Slot, text: Text) -> Message {
    let picture = || {
        board.number(slot)?;
        let Claim { answer, .. } = proof.rules.claims(board, slot).pop()?;
        answer.correction.as_ref()?;
        models::slip(&answer.calculation()?, answer.entry.parse().ok()?)
    };
    Message { picture: picture(), ..Message::new(Tone::Mistake, text) }
}

pub fn without_mistakes(proof: &Proof, board: &Board) -> Board {
    let wrong = board.slots().filter(|&slot| proof.is_wrong(board, slot));
    let mut sound = board.clone();
    sound.apply(&Vec::from_iter(wrong.map(Edit::clear)), Source::Pupil);
    sound
}
