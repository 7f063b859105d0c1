//! Making Skyscrapers: start from an Easy puzzle with every clue, then take away givens and clues.

use super::{Data, End, Sights, seen};
use crate::{
    engine::{Level, Recipe},
    puzzles::latin::{
        Givens,
        build::{self, Draft},
        square::Square,
    },
    rng::Rng,
};

pub fn data(recipe: &Recipe, rng: &mut Rng) -> Option<Data> {
    let (square, level) = (Square::new(recipe.size(), None), recipe.level);
    let solution = build::random_solution(&square, rng)?;
    let clue = |end: End| Some(seen(end.cells(&square).map(|cell| solution[cell])));
    let mut sights = Sights(End::all(&square).map(clue).collect());
    let mut givens =
        Draft { clues: &sights, square: &square, solution: &solution }.help_when_stuck(0, rng)?;
    let most_hard = level.of([0, 1, square.size]);
    let is_fair = |sights: &Sights, givens: &Givens| {
        let mut notes = build::settled(sights, &square, givens);
        build::go_on(sights, &mut notes, most_hard);
        notes.is_full()
    };
    let is_hard_enough = |sights: &Sights, givens: &Givens| {
        let mut stuck = build::settled(sights, &square, givens);
        match level {
            Level::Easy => true,
            Level::Standard => !stuck.is_full(),
            Level::Challenge => build::needs_two_hard_steps(sights, &mut stuck),
        }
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
