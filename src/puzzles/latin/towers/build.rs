//! Making Skyscrapers: start from an Easy puzzle with every clue, then take away givens and clues.

use super::{Data, End, Sights, seen};
use crate::{
    engine::{Level, Settings},
    puzzles::latin::{
        Givens,
        build::{self, Candidate},
        square::Square,
    },
    rng::Rng,
};

/// Something is taken away only if the level's hard steps still finish the puzzle, so it keeps its
/// one solution. Givens go first, so that what is left rests on the clues.
pub fn data(settings: &Settings, rng: &mut Rng) -> Option<Data> {
    let level = settings.level;
    let square = Square::new(settings.size, None);
    let solution = build::random_solution(&square, rng)?;
    let clue = |end: End| Some(seen(end.cells(&square).map(|cell| solution[cell])));
    let mut sights = Sights(End::all(&square).map(clue).collect());
    let mut givens = Candidate { clues: &sights, square: &square, solution: &solution }
        .help_when_stuck(0, rng)?;
    let most_hard = level.of([0, 1, square.size]);
    let is_fair = |sights: &Sights, givens: &Givens| {
        let mut notes = build::settled(sights, &square, givens);
        build::go_on(sights, &mut notes, most_hard);
        notes.is_full()
    };
    let is_hard_enough = |sights: &Sights, givens: &Givens| match level {
        Level::Easy => true,
        Level::Standard => !build::settled(sights, &square, givens).is_full(),
        Level::Challenge => build::needs_two_hard_steps(sights, &square, givens),
    };
    for cell in rng.shuffled(square.grid.cells().filter(|&cell| givens[cell].is_some())) {
        let given = givens[cell].take();
        if !is_fair(&sights, &givens) {
            givens[cell] = given;
        }
    }
    // A few clues go at every level, since there are only 576 squares of size 4.
    let least_tried = square.size * level.of([1, 1, 2]) - 1;
    for (tried, number) in rng.shuffled(0..sights.0.len()).into_iter().enumerate() {
        if tried >= least_tried && is_hard_enough(&sights, &givens) {
            return Some(Data::of(&square, &sights, |cell| givens[cell]));
        }
        let clue = sights.0[number].take();
        if !is_fair(&sights, &givens) {
            sights.0[number] = clue;
        }
    }
    None
}
