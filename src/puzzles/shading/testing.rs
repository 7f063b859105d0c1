//! What the tests of these kinds share.

use crate::{
    board::{Part, Slot},
    conformance::{Outcome, games, played, techniques_used},
    engine::{Game, Level},
    play::Input,
};

/// Taps each square so many times. Returns whether that solves it, and what is then said.
pub fn tapped(game: &Game, taps: impl IntoIterator<Item = (Slot, usize)>) -> (bool, String) {
    let inputs =
        taps.into_iter().flat_map(|(slot, times)| vec![Input::Tap(Part::Slot(slot)); times]);
    let (session, said) = played(game, inputs);
    (session.is_finished(), said)
}

/// The squares that are not given, and hold this pick in the solution.
pub fn answers(game: &Game, pick: usize) -> Vec<Slot> {
    let solved = game.solved().unwrap();
    solved
        .slots()
        .filter(|&slot| !solved.is_given(slot) && solved.pick(slot) == Some(pick))
        .collect()
}

/// Checks how many hard steps each level's puzzles take, and returns the techniques that it uses.
pub fn techniques_by_level(kind: &str, mode: &str) -> [Vec<&'static str>; 3] {
    Level::ALL.map(|level| {
        let games = games(kind, mode, level, &[], 40);
        for game in &games {
            let hard_steps = game.steps().iter().filter(|step| step.technique.hard).count();
            assert!(
                level.of([0..=0, 1..=1, 2..=5]).contains(&hard_steps),
                "{level:?}: {hard_steps}"
            );
        }
        techniques_used(&games)
    })
}

/// Compares the counter with trying every way to fill so many squares, which are a number's bits.
pub fn agrees_with_brute_force(
    outcome: &Outcome,
    squares: usize,
    is_solution: impl Fn(u32) -> bool,
) -> bool {
    let counted = match outcome {
        Outcome::None => 0,
        Outcome::One { .. } => 1,
        Outcome::Many => 2,
    };
    counted == (0..1 << squares).filter(|&bits| is_solution(bits)).take(2).count()
}
