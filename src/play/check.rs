//! The checker: which entries are marked, and what is said and shown about them.

use super::{BoardEditor, Message, Tone};
use crate::{
    board::{Board, Edit, Part, Slot, Source},
    curriculum::most_words,
    engine::{Proof, Surface},
    laws::Breach,
    reason::slips::Slip,
    scene::Light,
    text::{self, Text, text},
};

/// The entries that are wrong now, in the order they were made. Later ones often follow from the first.
pub fn mistakes(proof: &Proof, editor: &BoardEditor) -> Vec<Slot> {
    let board = editor.board();
    let moves = &editor.history().moves;
    let mut wrong: Vec<Slot> = board.slots().filter(|&slot| proof.is_wrong(board, slot)).collect();
    wrong.sort_by_key(|&slot| {
        moves.iter().rposition(|made| made.edits.iter().any(|edit| edit.slot == slot))
    });
    wrong
}

pub fn mistake(proof: &Proof, board: &Board, slot: Slot, year: Option<u8>) -> Message {
    let wordings = if board.is_blank(slot) {
        vec![text!("These pencil marks leave out the right answer.")]
    } else if let Some(question) = proof.rules.question(board, slot) {
        vec![text!("There is a mistake here. {question}", question), question]
    } else {
        vec![text!("There is a mistake here. Have another look.")]
    };
    shown(proof, board, slot, wordings, year)
        .lighting(proof.rules.parts_of(board, slot), Light::Mistake)
}

/// With a rule that it breaks, if there is one.
pub fn about_mistake(proof: &Proof, editor: &BoardEditor, slot: Slot, year: Option<u8>) -> Message {
    let board = editor.board();
    let breaches = proof.rules.breaches(board);
    let said = about_breach(proof, board, slot, &breaches, year).filter(|_| !board.is_blank(slot));
    said.unwrap_or_else(|| mistake(proof, board, slot, year))
}

/// Marks every wrong entry. Pencil marks are rough work, and are often half done.
pub fn wrong_answers(proof: &Proof, editor: &BoardEditor, year: Option<u8>) -> Option<Message> {
    let board = editor.board();
    let mut wrong = mistakes(proof, editor);
    wrong.retain(|&slot| !board.is_blank(slot));
    let parts = wrong.iter().flat_map(|&slot| proof.rules.parts_of(board, slot));
    let first = *wrong.first()?;
    if wrong.len() == 1 && is_half_way(proof, editor, first) {
        return Some(tap_again(Text::of("Is that the one you want?"), first));
    }
    Some(mistake(proof, board, first, year).lighting(parts, Light::Mistake))
}

/// Marks the wrong entries that break a rule, and talks about the latest of them.
pub fn broken_rules(proof: &Proof, editor: &BoardEditor, year: Option<u8>) -> Option<Message> {
    let board = editor.board();
    let breaches = proof.rules.breaches(board);
    let first = breaches.first()?;
    let mut blamed = mistakes(proof, editor);
    blamed.retain(|&slot| {
        !board.is_blank(slot) && !broken_by(proof, board, slot, &breaches).is_empty()
    });
    let Some(&slot) = blamed.last() else {
        return Some(
            Message::new(Tone::Mistake, &first.text).lighting(first.parts.clone(), Light::Mistake),
        );
    };
    if blamed.len() == 1 && is_half_way(proof, editor, slot) {
        return Some(tap_again(
            broken_by(proof, board, slot, &breaches).first()?.text.clone(),
            slot,
        ));
    }
    let marked = blamed.iter().flat_map(|&slot| proof.rules.parts_of(board, slot));
    Some(about_breach(proof, board, slot, &breaches, year)?.lighting(marked, Light::Mistake))
}

fn broken_by<'a>(
    proof: &Proof,
    board: &Board,
    slot: Slot,
    breaches: &'a [Breach],
) -> Vec<&'a Breach> {
    let parts = proof.rules.parts_of(board, slot);
    breaches.iter().filter(|breach| parts.iter().any(|part| breach.parts.contains(part))).collect()
}

/// What the rule rests on is lit, but not as a mistake. `None` if this entry breaks no rule.
fn about_breach(
    proof: &Proof,
    board: &Board,
    slot: Slot,
    breaches: &[Breach],
    year: Option<u8>,
) -> Option<Message> {
    let broken = broken_by(proof, board, slot, breaches);
    // Of the rules that the entry breaks, one that has a question teaches the most.
    let asked = broken
        .iter()
        .find_map(|&breach| Some((breach, proof.rules.question_about(board, slot, breach)?)));
    let breach = asked.as_ref().map(|&(breach, _)| breach).or(broken.first().copied())?;
    let message = match asked {
        // "They do not add up" would contradict "that is what adding gives".
        Some((_, question))
            if breach.text.numbers().next().is_none() && is_wrong_operation(proof, board, slot) =>
        {
            shown(proof, board, slot, vec![question], year)
        }
        Some((_, question)) if question != breach.text => {
            let both = text!("{broken} {question}", broken = &breach.text, question);
            shown(proof, board, slot, vec![both, question, breach.text.clone()], year)
        }
        // The picture might be of the calculation that another rule asks for.
        None if broken.len() > 1 && !is_a_young_childs_number(board, slot, year) => {
            Message::new(Tone::Mistake, &breach.text)
        }
        _ => shown(proof, board, slot, vec![breach.text.clone()], year),
    };
    Some(
        message
            .lighting(breach.parts.clone(), Light::Premise)
            .lighting(proof.rules.parts_of(board, slot), Light::Mistake),
    )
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

fn is_wrong_operation(proof: &Proof, board: &Board, slot: Slot) -> bool {
    board.number(slot).is_some()
        && matches!(proof.rules.slip_at(board, slot), Some(Slip::WrongOperation(_)))
}

fn is_a_young_childs_number(board: &Board, slot: Slot, year: Option<u8>) -> bool {
    board.number(slot).is_some() && year.is_some_and(|year| year <= 2)
}

/// The first wording that is short enough, over a picture of a typed entry or of a known slip.
fn shown(
    proof: &Proof,
    board: &Board,
    slot: Slot,
    wordings: Vec<Text>,
    year: Option<u8>,
) -> Message {
    let is_typed = board.number(slot).is_some();
    let answer = proof.rules.claims(board, slot).pop().map(|claim| claim.answer);
    let answer = answer.filter(|answer| is_typed || answer.slip().is_some());
    let simple =
        answer.as_ref().filter(|_| is_typed).and_then(|answer| answer.for_the_youngest(year));
    let (words, picture) = match simple {
        Some((words, picture)) => (words, Some(picture)),
        None => (
            text::within(most_words(year), wordings),
            answer.and_then(|answer| answer.picture(year)),
        ),
    };
    Message { picture, ..Message::new(Tone::Mistake, words) }
}

pub fn without_mistakes(proof: &Proof, board: &Board) -> Board {
    let wrong = board.slots().filter(|&slot| proof.is_wrong(board, slot));
    let mut sound = board.clone();
    sound.apply(&Vec::from_iter(wrong.map(Edit::clear)), Source::Pupil);
    sound
}
