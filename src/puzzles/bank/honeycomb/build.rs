//! Making a honeycomb.
//!
//! It starts full, with every line shown. Numbers move to the bank and lines are dropped, one
//! change at a time, and a change is kept only if the techniques still finish within the level.

use super::{
    Data, Honeycomb, Line, Variant,
    angles::Rays,
    deduce::{LONG_CROSSING, TWO_PAIRS, breakthroughs},
    fill::Filling,
    shape::Shape,
};
use crate::{
    board::Bits,
    engine::{Choices, Level, Puzzle, Recipe, Settings, Trail},
    num::Num,
    rng::Rng,
};

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    // Small totals allow only the short lines that Year 1 has.
    let year =
        if recipe.skills.within.is_some_and(|within| within < 100) { 1 } else { recipe.year };
    let (offered, usual): (&[u32], _) = match (recipe.mode_as(), year) {
        (Variant::Angles, ..=5) => (&[6, 8, 10], [6, 6, 8]),
        (Variant::Angles, _) => (&[6, 8, 10], [8, 8, 10]),
        (Variant::Wheel, 1) => (&[7, 9], [7, 7, 9]),
        (Variant::Wheel, _) => (&[7, 9, 11], [7, 9, 11]),
        (Variant::Sequence, _) => (&[14, 19], [14, 14, 19]),
        (Variant::Multiply, _) | (Variant::Add, 1) => (&[7, 10], [7, 7, 10]),
        (Variant::Fraction, _) | (Variant::Add, 2) => (&[7, 10, 14], [7, 10, 14]),
        (Variant::Add | Variant::Decimal, _) => (&[7, 10, 14, 19], [7, 14, 19]),
    };
    // Seven hexagons leave too few cards for a second breakthrough to be one.
    let holds_level = |&size: &u32| size > 7 || recipe.level != Level::Challenge;
    Some(Choices::of(offered.iter().copied().filter(holds_level), recipe.level.of(usual)))
}

pub fn honeycomb(settings: &Settings<Variant>, rng: &mut Rng) -> Option<Honeycomb> {
    let size = settings.size;
    let level = settings.level;
    let shape = match settings.mode {
        Variant::Wheel => Shape::wheel(size)?,
        Variant::Angles => Shape::Angles(Rays::even(size)),
        _ => Shape::comb(size)?,
    };
    let cards = size * level.of([3, 4, 5]) / 10 + level.of([2, 3, 3]);
    let order = rng.shuffled(0..size);
    let filling = Filling::new(settings, &shape, &order[..cards], rng)?;
    let lines = Bits::below(filling.lines.len());
    if !filling.joins_every_cell(lines) {
        return None;
    }
    let mut draft =
        Candidate { settings, filling: &filling, blanks: Bits::NONE, lines, breakthroughs: 0 };
    let enough = level.of([0, 1, 2]);
    let mut cells = order.into_iter();
    // Taking all the cards at once usually works, and saves solving it after each one.
    draft.try_with(cells.clone().take(cards).collect(), lines);
    while draft.blanks.count() < cards {
        draft.try_with(draft.blanks | Bits::only(cells.next()?), lines);
    }
    // A wheel keeps its spokes, and angles keep their straight line.
    let is_fixed =
        |&line: &usize| !matches!(shape, Shape::Rows(_)) && filling.lines[line].cells.len() > 2;
    let fixed: Bits = lines.iter().filter(is_fixed).collect();
    for line in rng.shuffled(lines.iter()) {
        // Easy keeps a line for every card.
        if !fixed.contains(line) && (level != Level::Easy || draft.lines.count() > cards) {
            draft.try_with(draft.blanks, draft.lines - Bits::only(line));
        }
    }
    for cell in cells {
        if draft.breakthroughs < enough {
            draft.try_with(draft.blanks | Bits::only(cell), draft.lines);
        }
    }
    let skips_the_straight_line = settings.mode == Variant::Angles
        && Candidate { lines: draft.lines - fixed, ..draft }.solve().is_some();
    if draft.breakthroughs < enough || skips_the_straight_line {
        return None;
    }
    let data = draft.data(|whole| filling.unit.times(whole));
    Honeycomb::new(Data { layout: Some(shape.layout()), ..data }).ok()
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    settings: &'a Settings<Variant>,
    filling: &'a Filling,
    blanks: Bits,
    lines: Bits,
    breakthroughs: usize,
}

impl Candidate<'_> {
    /// Makes the change if the puzzle is then no easier, and still within the level.
    fn try_with(&mut self, blanks: Bits, lines: Bits) {
        let changed = Self { blanks, lines, ..*self };
        let is_new = (blanks, lines) != (self.blanks, self.lines);
        if is_new
            && self.filling.joins_every_cell(lines)
            && let Some(breakthroughs) =
                changed.solve().filter(|&count| count >= self.breakthroughs)
        {
            *self = Self { breakthroughs, ..changed };
        }
    }

    fn solve(&self) -> Option<usize> {
        let on_a_line = self.filling.cells_on(self.lines);
        if !(self.blanks - on_a_line).is_empty() {
            return None;
        }
        let level = self.settings.level;
        let is_infant = self.settings.year <= 2;
        let is_too_hard = |trail: &Trail| {
            breakthroughs(trail) > level.of([0, 1, 3])
                || trail.uses(TWO_PAIRS) > 0 && (is_infant || level != Level::Challenge)
                || trail.uses(LONG_CROSSING) > 0 && is_infant
        };
        let trail = Trail::until(&Honeycomb::new(self.data(Num::whole)).ok()?, is_too_hard);
        (trail.is_full() && !is_too_hard(&trail)).then(|| breakthroughs(&trail))
    }

    fn data(&self, write: impl Fn(i64) -> Num) -> Data {
        let Filling { numbers, lines, .. } = self.filling;
        let mut bank: Vec<i64> = self.blanks.iter().map(|cell| numbers[cell]).collect();
        bank.sort_unstable();
        let written = |line: &Line| Line {
            total: line.total.and_then(Num::as_whole).map(&write),
            ..line.clone()
        };
        Data {
            cells: (0..numbers.len())
                .map(|cell| (!self.blanks.contains(cell)).then(|| write(numbers[cell])))
                .collect(),
            bank: bank.into_iter().map(&write).collect(),
            lines: self.lines.iter().map(|line| written(&lines[line])).collect(),
            layout: None,
        }
    }
}
