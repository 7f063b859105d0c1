//! Evidence: a simulated pupil leaves a record of just what they answered, in every mode.

use std::collections::BTreeMap;

use super::*;
use crate::{
    board::{Part, Slot},
    engine::Keypad,
    num::{Num, Op},
    play::{Answered, Event},
    reason::Step,
    store::{Go, Player, Who},
};

/// No move in these answers any maths.
const PURE_LOGIC: [&str; 7] =
    ["towers", "sudoku", "takuzu", "bridges", "mines", "battleships", "symmetry"];

#[derive(Clone)]
struct SimulatedPupil {
    session: Session,
    go: Go,
}

impl SimulatedPupil {
    fn on(game: &Game) -> Self {
        let session = Session::new(game.clone());
        Self { go: Go::noted(&session, Who { class: None, player: Player::Board }, &[]), session }
    }

    fn note(&mut self, events: &[Event]) {
        if !events.is_empty() {
            self.go.join(Go::noted(&self.session, self.go.who.clone(), events));
        }
    }

    fn press(&mut self, inputs: &[Input]) {
        for &input in inputs {
            let events = self.session.input(input);
            self.note(&events);
        }
    }

    /// Makes these steps, but leaves alone whatever is in the `spared` slots.
    fn work_through(&mut self, steps: &[Step], spared: &[Slot]) {
        for step in steps {
            let edits = step.edits.iter().filter(|edit| !spared.contains(&edit.slot));
            let events = self.session.write(edits.copied().collect());
            self.note(&events);
        }
    }

    fn wrong_answers(&self) -> Vec<&Answered> {
        self.go.all_answers().filter(|answered| !answered.answer.is_right()).collect()
    }

    fn wrong_slots(&self) -> Vec<Slot> {
        let proof = self.session.game.proof.as_ref().unwrap();
        let board = self.session.editor.board();
        board.slots().filter(|&slot| proof.is_wrong(board, slot)).collect()
    }

    /// The taps and keys that a pupil could try in place of this step.
    fn tries_at(&self, step: &Step) -> Vec<Vec<Input>> {
        let scene = self.session.show(Checking::Off).0;
        let tiles: Vec<Part> = scene.tiles().map(|tile| tile.part).collect();
        let mut tries = Vec::from_iter(tiles.iter().map(|&part| vec![Input::Tap(part)]));
        for &part in step.changes.iter().filter(|part| tiles.contains(part)).take(2) {
            let tap = Input::Tap(part);
            match self.session.game.surface.keypad() {
                Keypad::Choices { labels, .. } => {
                    tries.extend((0..labels.len()).map(|pick| vec![tap, Input::Pick(pick)]))
                }
                Keypad::Number { .. } => tries.extend(self.one_too_many(part).map(|typed| {
                    [tap]
                        .into_iter()
                        .chain(typed.to_string().chars().map(Input::Character))
                        .chain([Input::Enter])
                        .collect()
                })),
                Keypad::None => {}
            }
            tries.extend(
                tiles.iter().flat_map(|&other| {
                    [vec![Input::Tap(other), tap], vec![tap, Input::Tap(other)]]
                }),
            );
        }
        let surface = &self.session.game.surface;
        let board = self.session.editor.board();
        for &held in tiles.iter().filter(|&&part| surface.tap(board, None, part).held.is_some()) {
            tries.extend(tiles.iter().map(|&part| vec![Input::Tap(held), Input::Tap(part)]));
        }
        tries
    }

    fn one_too_many(&self, part: Part) -> Option<Num> {
        let game = &self.session.game;
        let right = game.proof.as_ref()?.solution.number(game.surface.slot_at(part)?)?;
        Some(Num::new(Op::Add.apply(right.value, 1.into())?, right.form))
    }
}

/// The first and the last sample of each mode, which are its easiest and its hardest.
fn each_mode() -> impl Iterator<Item = [&'static Game; 2]> {
    let mut modes = BTreeMap::new();
    for game in SAMPLES.iter().filter(|game| game.proof.is_some()) {
        modes.entry((game.kind.info.id, recipe_of(game).mode.id)).or_insert([game; 2])[1] = game;
    }
    modes.into_values()
}

#[test]
fn a_pupil_who_makes_no_mistake_leaves_only_right_answers_and_pure_logic_leaves_none() {
    for_each_sample(|game| {
        if game.proof.is_none() {
            return;
        }
        let mut pupil = SimulatedPupil::on(game);
        pupil.work_through(&game.steps(), &[]);
        assert_eq!((pupil.go.stars, pupil.wrong_answers()), (Some(3), Vec::new()));
        assert_eq!(pupil.go.answers.is_empty(), PURE_LOGIC.contains(&game.kind.info.id));
    });
}

/// Some steps lay two cards, and only the second answers anything.
fn entry_by_entry(step: &Step) -> impl Iterator<Item = Step> {
    step.edits.iter().map(|&edit| Step { edits: vec![edit], ..step.clone() })
}

/// The pupil just after a try that is recorded as wrong, and the step that it stood in for.
fn planted(game: &Game, steps: &[Step]) -> Option<(SimulatedPupil, usize)> {
    let mut pupil = SimulatedPupil::on(game);
    for (number, step) in steps.iter().enumerate() {
        for inputs in pupil.tries_at(step) {
            let mut tried = pupil.clone();
            tried.press(&inputs);
            let moves = |pupil: &SimulatedPupil| pupil.session.editor.history().moves.len();
            if moves(&tried) == moves(&pupil) + 1 && !tried.wrong_answers().is_empty() {
                assert!(
                    !tried.wrong_slots().is_empty(),
                    "a right move is recorded as {:?}",
                    tried.wrong_answers()
                );
                return Some((tried, number));
            }
        }
        pupil.work_through(&steps[number..=number], &[]);
    }
    None
}

#[test]
fn one_planted_wrong_answer_leaves_just_that_evidence_in_every_arithmetic_mode() {
    for game in each_mode().flatten().filter(|game| !PURE_LOGIC.contains(&game.kind.info.id)) {
        checking(game, |game| {
            let mut steps = game.steps();
            if planted(game, &steps).is_none() {
                steps = steps.iter().flat_map(entry_by_entry).collect();
            }
            let (mut pupil, number) = planted(game, &steps).expect("no move is recorded as wrong");
            let [planted] = pupil.wrong_answers()[..] else {
                panic!("{:?}", pupil.wrong_answers())
            };
            let planted = planted.clone();
            assert_eq!(
                pupil.go.difficulties_shown().count(),
                1,
                "{planted:?} leads to no teaching"
            );
            if let Some(typed) = pupil.session.editor.board().number(planted.place as usize) {
                let solution = &game.proof.as_ref().unwrap().solution;
                let size = |text: &str| {
                    text.parse::<Num>().ok().map(|number| number.value.max(-number.value))
                };
                let correction = planted.answer.correction.as_deref().unwrap();
                if size(correction).is_some() {
                    assert_eq!(size(&planted.answer.entry), Some(typed.value));
                    assert_eq!(
                        size(correction),
                        solution.number(planted.place as usize).map(|right| right.value)
                    );
                }
            }

            // It is left on the board while the rest is done, and is not counted again.
            let wrong = pupil.wrong_slots();
            let events = pupil.session.hint();
            pupil.note(&events);
            let mut careless = pupil.clone();
            careless.work_through(&steps[number..], &wrong);
            assert_eq!(careless.wrong_answers(), [&planted]);

            // It is put right, and is still on the record.
            pupil.press(&[Input::Undo]);
            pupil.work_through(&steps[number..], &[]);
            assert_eq!((pupil.go.stars, pupil.wrong_answers()), (Some(2), vec![&planted]));
        });
    }
}
