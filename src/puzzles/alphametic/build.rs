//! Making a number code: start from a true sum, and hide all that the level can do without.
//!
//! The sum is true, so there is a solution. A digit stays hidden only if the techniques still
//! finish the puzzle, and they never guess, so there is no second one.

use super::{Alphametic, Data, Sums, with_givens, word_sums::WORD_SUMS};
use crate::{
    board::Board,
    curriculum::largest_number,
    engine::{
        Choices, Level, Puzzle, Recipe, Settings, Trail,
        challenge::{self, OnBoard},
    },
    rng::Rng,
};

/// The digits of the largest number in the year's sums.
fn width(mode: Sums, year: u8) -> u32 {
    let most = if mode == Sums::Words { 5 } else { 6 };
    (largest_number(year).ilog10() + 1).min(most)
}

/// A column seldom gives more than one letter.
pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let mode = recipe.mode_as();
    let columns = width(mode, recipe.year);
    let [least, usual, most] = recipe.level.of([[2, 2, 4], [3, 4, 5], [3, 5, 6]]);
    // Beyond this the puzzles are much alike: a few word sums, or mostly doubling.
    let varied = match mode {
        Sums::Add | Sums::Subtract => columns,
        Sums::Multiply => columns - 1,
        Sums::Words => 4,
    };
    Some(Choices::of(least..=columns.min(most), varied.min(usual)))
}

pub fn puzzle(settings: &Settings<Sums>, rng: &mut Rng) -> Option<Alphametic> {
    let puzzle = match settings.mode {
        Sums::Add | Sums::Subtract | Sums::Multiply => with_masks(settings, rng)?,
        Sums::Words => with_words(settings, rng)?,
    };
    let hard_steps = hard_steps(&puzzle)?;
    let suits = hidden_letters(&puzzle) == settings.size
        && Level::of_hard_steps(hard_steps) == settings.level;
    (suits && (hard_steps < 2 || !has_short_cut(&puzzle))).then_some(puzzle)
}

fn with_masks(settings: &Settings<Sums>, rng: &mut Rng) -> Option<Alphametic> {
    let sum = (0..20).find_map(|_| true_sum(settings, rng))?;
    let places =
        sum.char_indices().filter(|(_, mark)| mark.is_ascii_digit()).map(|(place, _)| place);
    hide(settings, &rng.shuffled(places), |hidden| {
        Alphametic::new(Data { sum: masked(&sum, hidden), words: None }).ok()
    })
}

/// The sum with a letter in each hidden place. Equal digits get the same letter.
fn masked(sum: &str, hidden: &[usize]) -> String {
    const LETTERS: [char; 10] = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'J', 'K'];
    let mut lettered = Vec::new();
    let mut masked = String::new();
    for (place, mark) in sum.char_indices() {
        if !hidden.contains(&place) {
            masked.push(mark);
        } else if let Some(letter) = lettered.iter().position(|&digit| digit == mark) {
            masked.push(LETTERS[letter]);
        } else {
            masked.push(LETTERS[lettered.len()]);
            lettered.push(mark);
        }
    }
    masked
}

/// A sum of the year's size that needs a carry or an exchange.
fn true_sum(settings: &Settings<Sums>, rng: &mut Rng) -> Option<String> {
    let width = width(settings.mode, settings.year);
    let limit = 10_i64.pow(width);
    if settings.mode == Sums::Multiply {
        let long = rng.range(limit / 100 + 1..=limit / 10 - 1);
        let times = rng.range(2..=9);
        let has_columns = (long * times).ilog10() as usize + 1 >= settings.size;
        return (has_columns && long % 10 != 0)
            .then(|| format!("{long} * {times} = {}", long * times));
    }
    // Now and then the total is a digit longer than its parts, which gives a letter in front away.
    let top = if limit > 1000 && rng.chance(1, 4) { limit / 10 } else { limit };
    let one = rng.range(top / 10..=top - 1);
    let other = rng.range(top / 10..=top - 1);
    let total = one + other;
    let carries =
        (1..width).map(|place| 10_i64.pow(place)).any(|unit| one % unit + other % unit >= unit);
    if !carries || !(limit / 10..limit).contains(&total) {
        None
    } else if settings.mode == Sums::Subtract {
        Some(format!("{total} - {one} = {other}"))
    } else {
        Some(format!("{one} + {other} = {total}"))
    }
}

fn with_words(settings: &Settings<Sums>, rng: &mut Rng) -> Option<Alphametic> {
    let fits = |words: &&str| {
        let columns = words.split(' ').map(str::len).max().unwrap_or(0);
        (settings.size..=width(settings.mode, settings.year) as usize).contains(&columns)
    };
    let words = rng.pick(&Vec::from_iter(WORD_SUMS.iter().copied().filter(fits)))?;
    let whole = Alphametic::new(Data { sum: words.into(), words: None }).ok()?;
    let mut digits = vec![None; whole.letters().len()];
    if !choose_digits(&whole, &mut digits, rng) {
        return None;
    }
    let puzzle = hide(settings, &rng.shuffled(whole.letters()), |hidden| {
        let mut givens = digits.clone();
        for &letter in hidden {
            givens[letter] = None;
        }
        let sum = with_givens(words, &whole.sum.letters, &givens);
        Alphametic::new(Data { sum, words: Some(words.into()) }).ok()
    })?;
    // Another program may read only `sum`, in which a letter is free to equal a given digit.
    let bare = Alphametic::new(Data { sum: puzzle.data.sum.clone(), words: None }).ok()?;
    (hard_steps(&bare).map(Level::of_hard_steps) == Some(settings.level)).then_some(puzzle)
}

/// Gives the letters digits at random, from the ones up, so that the sum is true.
fn choose_digits(puzzle: &Alphametic, digits: &mut [Option<usize>], rng: &mut Rng) -> bool {
    let mut carry = 0;
    for column in &puzzle.columns {
        match column.filled(digits) {
            Some((total, last_digit)) if (total + carry) % 10 == last_digit => {
                carry = (total + carry) / 10
            }
            Some(_) => return false,
            None => break,
        }
    }
    let mut letters =
        puzzle.columns.iter().flat_map(|column| column.cells()).filter_map(|cell| cell.letter());
    let Some(letter) = letters.find(|&letter| digits[letter].is_none()) else { return carry == 0 };
    let free = (usize::from(puzzle.sum.leading.contains(letter))..10)
        .filter(|&digit| !digits.contains(&Some(digit)));
    for digit in rng.shuffled(free) {
        digits[letter] = Some(digit);
        if choose_digits(puzzle, digits, rng) {
            return true;
        }
    }
    digits[letter] = None;
    false
}

/// Hides each thing in turn, if the techniques still finish the puzzle within the level.
/// It goes round twice, because a letter that is found elsewhere lets another copy be hidden.
fn hide(
    settings: &Settings<Sums>,
    things: &[usize],
    hiding: impl Fn(&[usize]) -> Option<Alphametic>,
) -> Option<Alphametic> {
    let most_hard_steps = settings.level.of([0, 1, 4]);
    let mut hidden = Vec::new();
    let mut best = None;
    for &thing in things.iter().chain(things) {
        if hidden.contains(&thing) {
            continue;
        }
        hidden.push(thing);
        let fits = |puzzle: &Alphametic| {
            hidden_letters(puzzle) <= settings.size
                && hard_steps(puzzle).is_some_and(|steps| steps <= most_hard_steps)
        };
        match hiding(&hidden).filter(fits) {
            Some(puzzle) => best = Some(puzzle),
            None => {
                hidden.pop();
            }
        }
    }
    best
}

fn hidden_letters(puzzle: &Alphametic) -> usize {
    puzzle.givens.iter().filter(|given| given.is_none()).count()
}

/// `None` if the techniques do not finish it.
fn hard_steps(puzzle: &Alphametic) -> Option<usize> {
    let trail = Trail::until(puzzle, |trail| puzzle.is_cracked(&trail.board));
    puzzle.is_cracked(&trail.board).then(|| trail.hard_steps())
}

/// Whether some one hard step, though not the first on offer, would be enough.
fn has_short_cut(puzzle: &Alphametic) -> bool {
    challenge::has_short_cut(OnBoard::start(puzzle, &|board: &Board| puzzle.is_cracked(board)))
}
