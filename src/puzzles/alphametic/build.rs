//! Making a number code: start from a true sum, and hide all that the level can do without.

use super::{Alphametic, Data, with_givens, word_sums::WORD_SUMS};
use crate::{
    board::{Board, Source},
    curriculum::largest_number,
    engine::{Choices, Level, Puzzle, Reasoning, Recipe, Surface, Trail},
    reason::{Flow, NO_MORE},
    rng::Rng,
};

/// The digits of the largest number in the year's sums.
fn width(recipe: &Recipe) -> u32 {
    (largest_number(recipe.year).ilog10() + 1).min(if recipe.mode.id == "words" { 5 } else { 6 })
}

/// A column seldom gives more than one letter.
pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let (columns, [least, usual, most]) =
        (width(recipe), recipe.level.of([[2, 2, 4], [3, 4, 5], [3, 5, 6]]));
    // Beyond this the puzzles are much alike: a few word sums, or mostly doubling.
    let varied = match recipe.mode.id {
        "multiply" => columns - 1,
        "words" => 4,
        _ => columns,
    };
    Some(Choices::of(least..=columns.min(most), varied.min(usual)))
}

pub fn puzzle(recipe: &Recipe, rng: &mut Rng) -> Option<Alphametic> {
    let puzzle =
        if recipe.mode.id == "words" { with_words(recipe, rng)? } else { with_masks(recipe, rng)? };
    let hard_steps = hard_steps(&puzzle)?;
    let suits = hidden_letters(&puzzle) == recipe.size()
        && Level::of_hard_steps(hard_steps) == recipe.level;
    (suits && (hard_steps < 2 || !has_short_cut(&puzzle))).then_some(puzzle)
}

fn with_masks(recipe: &Recipe, rng: &mut Rng) -> Option<Alphametic> {
    let sum = (0..20).find_map(|_| true_sum(recipe, rng))?;
    let places =
        sum.char_indices().filter(|(_, mark)| mark.is_ascii_digit()).map(|(place, _)| place);
    hide(recipe, &rng.shuffled(places), |hidden| {
        let mut lettered = Vec::new();
        let masked = sum.char_indices().map(|(place, digit)| {
            if !hidden.contains(&place) {
                return digit;
            }
            if !lettered.contains(&digit) {
                lettered.push(digit);
            }
            "ABCDEFGHJK"
                .chars()
                .zip(&lettered)
                .find(|&(_, &own)| own == digit)
                .map_or(digit, |(letter, _)| letter)
        });
        Alphametic::new(Data { sum: masked.collect(), words: None }).ok()
    })
}

/// A sum of the year's size that needs a carry or an exchange.
fn true_sum(recipe: &Recipe, rng: &mut Rng) -> Option<String> {
    let limit = 10_i64.pow(width(recipe));
    if recipe.mode.id == "multiply" {
        let (long, times) = (rng.range(limit / 100 + 1..=limit / 10 - 1), rng.range(2..=9));
        let has_columns = (long * times).ilog10() as usize + 1 >= recipe.size();
        return (has_columns && long % 10 != 0)
            .then(|| format!("{long} * {times} = {}", long * times));
    }
    // Now and then the total is a digit longer than its parts, which gives a letter in front away.
    let top = if limit > 1000 && rng.chance(1, 4) { limit / 10 } else { limit };
    let (one, other) = (rng.range(top / 10..=top - 1), rng.range(top / 10..=top - 1));
    let total = one + other;
    let carries = (1..width(recipe))
        .map(|place| 10_i64.pow(place))
        .any(|unit| one % unit + other % unit >= unit);
    (carries && (limit / 10..limit).contains(&total)).then(|| match recipe.mode.id {
        "subtract" => format!("{total} - {one} = {other}"),
        _ => format!("{one} + {other} = {total}"),
    })
}

fn with_words(recipe: &Recipe, rng: &mut Rng) -> Option<Alphametic> {
    let fits = |words: &&str| {
        let columns = words.split(' ').map(str::len).max().unwrap_or(0);
        (recipe.size()..=width(recipe) as usize).contains(&columns)
    };
    let words = rng.pick(&Vec::from_iter(WORD_SUMS.iter().copied().filter(fits)))?;
    let whole = Alphametic::new(Data { sum: words.into(), words: None }).ok()?;
    let mut digits = vec![None; whole.letters().len()];
    choose_digits(&whole, &mut digits, rng).then_some(())?;
    let puzzle = hide(recipe, &rng.shuffled(whole.letters()), |hidden| {
        let givens =
            whole.letters().map(|letter| digits[letter].filter(|_| !hidden.contains(&letter)));
        let sum = with_givens(words, &whole.sum.letters, &Vec::from_iter(givens));
        Alphametic::new(Data { sum, words: Some(words.into()) }).ok()
    })?;
    // Another program may read only `sum`, in which a letter is free to equal a given digit.
    let bare = Alphametic::new(Data { sum: puzzle.data.sum.clone(), words: None }).ok()?;
    (hard_steps(&bare).map(Level::of_hard_steps) == Some(recipe.level)).then_some(puzzle)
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
    recipe: &Recipe,
    things: &[usize],
    hiding: impl Fn(&[usize]) -> Option<Alphametic>,
) -> Option<Alphametic> {
    let most_hard_steps = recipe.level.of([0, 1, 4]);
    let (mut hidden, mut best) = (Vec::new(), None);
    for &thing in things.iter().chain(things) {
        if hidden.contains(&thing) {
            continue;
        }
        hidden.push(thing);
        let fits = |puzzle: &Alphametic| {
            hidden_letters(puzzle) <= recipe.size()
                && hard_steps(puzzle).is_some_and(|steps| steps <= most_hard_steps)
        };
        match hiding(&hidden).filter(fits) {
            Some(puzzle) => best = Some(puzzle),
            None => drop(hidden.pop()),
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
    let plain_steps = |mut board: Board| {
        while let Some(step) = puzzle.first_deduction(&board).filter(|step| !step.technique.hard) {
            board.apply(&step.edits, Source::Shown);
        }
        board
    };
    let stuck = plain_steps(puzzle.start());
    let flow = puzzle.deduce(&stuck, &mut |step| {
        let mut board = stuck.clone();
        board.apply(&step.edits, Source::Shown);
        if puzzle.is_cracked(&plain_steps(board)) { Flow::Break(()) } else { NO_MORE }
    });
    flow.is_break()
}
