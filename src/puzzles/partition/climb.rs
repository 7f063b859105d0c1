//! Generating: tile the grid, then rewrite one piece at a time until the techniques need the level.
//!
//! Numbers written at random seldom leave just one solution. But the tiling stays a solution
//! however its pieces are rewritten, so a draft can climb: a piece where the techniques stuck is
//! rewritten, and the change is kept unless the draft is then further from its level.

use std::ops::RangeInclusive;

use super::{field::Field, position::Position};
use crate::{
    board::{Grid, Squares},
    engine::{
        Level,
        challenge::{self, Position as _},
    },
    reason::Flow,
    rng::Rng,
};

/// The grid of a size, for the modes whose number of squares has to divide well.
pub fn oblong(size: usize) -> Grid {
    let (rows, cols) = match size {
        ..=3 => (3, 4),
        4 => (4, 4),
        5 => (4, 6),
        6 => (6, 6),
        _ => (6, 8),
    };
    Grid { rows, cols }
}

pub fn oblong_label(size: u32) -> String {
    let Grid { rows, cols } = oblong(size as usize);
    format!("{rows} × {cols}")
}

/// Covers the grid. `piece(square, free, rng)` chooses among the free squares a piece over
/// `square`, which is the first or the last of them. Where none fits, a neighbour is lifted.
pub fn tiling(
    field: &Field,
    rng: &mut Rng,
    mut piece: impl FnMut(usize, Squares, &mut Rng) -> Option<Squares>,
) -> Option<Vec<Squares>> {
    let mut pieces = Vec::new();
    let mut free = field.all();
    for _ in 0..4 * field.grid.area() {
        // Working from both ends keeps the leftover scraps from gathering along one side.
        let Some(square) = (if rng.chance(1, 2) { free.first() } else { free.last() }) else {
            return Some(pieces);
        };
        if let Some(laid) = piece(square, free, rng) {
            free -= laid;
            pieces.push(laid);
        } else {
            let lifted =
                pieces.swap_remove(any_meeting(&pieces, field.beside(Squares::only(square)), rng)?);
            free |= lifted;
        }
    }
    None
}

fn any_meeting(pieces: &[Squares], squares: Squares, rng: &mut Rng) -> Option<usize> {
    let mut meeting = (0..pieces.len()).filter(|&piece| pieces[piece].meets(squares));
    meeting.nth(rng.below(meeting.clone().count()))
}

/// How the techniques fared on a draft.
#[derive(Clone, Copy, Default)]
pub struct Trial {
    /// The squares that they could not place.
    pub stuck: Squares,
    /// Hard steps, or for pairs the rounds after the first.
    pub depth: usize,
    /// The pieces that are plain to see at the start. With fewer, a deeper puzzle is likelier.
    pub footholds: usize,
    /// How many more decoys it should have.
    pub missing_decoys: usize,
}

/// The numbers of hard steps to aim for. More than four make a Challenge a slog.
pub fn hard_steps(level: Level) -> RangeInclusive<usize> {
    level.of([0..=0, 1..=1, 2..=4])
}

impl Trial {
    /// Solves a draft with no more hard steps than the level allows. `round` takes every plain step
    /// at once and counts them; `hard` offers what each hard step would join, as `deduce` does.
    pub fn of(
        position: Position,
        level: Level,
        round: impl Fn(&mut Position) -> usize,
        hard: impl Fn(&Position, &mut dyn FnMut(Squares) -> Flow) -> Flow,
    ) -> Self {
        let mut solver = Solver { position, round: &round, hard: &hard };
        let footholds = round(&mut solver.position);
        let mut depth = 0;
        let mut first_halt = None;
        while !solver.settle() && depth < *hard_steps(level).end() {
            let Some(step) = solver.first_hard_step() else { break };
            if level == Level::Challenge && depth == 0 {
                first_halt = Some(solver.clone());
            }
            solver.position.join(step);
            depth += 1;
        }
        let stuck = solver.position.free;
        if stuck.is_empty() && depth > 1 && first_halt.is_some_and(challenge::has_short_cut) {
            depth = 1;
        }
        Self { stuck, depth, footholds, missing_decoys: 0 }
    }

    /// 0 for a draft that will do. Any that can be solved is nearer than any that cannot.
    fn distance(self, depths: &RangeInclusive<usize>, pieces: usize) -> usize {
        let off = if !self.stuck.is_empty() {
            10_000 + self.stuck.count()
        } else if self.depth < *depths.start() {
            (depths.start() - self.depth) * pieces + self.footholds
        } else if self.depth > *depths.end() {
            (self.depth - depths.end()) * pieces + pieces.saturating_sub(self.footholds)
        } else {
            0
        };
        off + self.missing_decoys
    }
}

/// Offers what each hard step would join.
type HardSteps<'a> = &'a dyn Fn(&Position, &mut dyn FnMut(Squares) -> Flow) -> Flow;

/// A position with a kind's techniques. It needs no board, so it is quick enough for every draft.
#[derive(Clone)]
struct Solver<'a> {
    position: Position,
    round: &'a dyn Fn(&mut Position) -> usize,
    hard: HardSteps<'a>,
}

impl Solver<'_> {
    fn first_hard_step(&self) -> Option<Squares> {
        let mut step = None;
        let _ = (self.hard)(&self.position, &mut |squares| {
            step = Some(squares);
            Flow::Break(())
        });
        step
    }
}

impl challenge::Position for Solver<'_> {
    fn settle(&mut self) -> bool {
        while !self.position.free.is_empty() && (self.round)(&mut self.position) > 0 {}
        self.position.free.is_empty()
    }

    fn after_each_hard_step(&self, visit: &mut impl FnMut(Self) -> Flow) -> Flow {
        (self.hard)(&self.position, &mut |squares| {
            let mut after = self.clone();
            after.position.join(squares);
            visit(after)
        })
    }
}

/// Has `write(draft, piece, rng)` fill every piece, then keeps each rewrite that does no harm.
pub fn climb<Draft: Clone + PartialEq>(
    pieces: &[Squares],
    mut draft: Draft,
    depths: RangeInclusive<usize>,
    rng: &mut Rng,
    write: impl Fn(&mut Draft, usize, &mut Rng) -> Option<()>,
    try_out: impl Fn(&Draft) -> Trial,
) -> Option<Draft> {
    const REWRITES_FOR_EACH_PIECE: usize = 10;
    for piece in 0..pieces.len() {
        write(&mut draft, piece, rng)?;
    }
    let distance = |trial: Trial| trial.distance(&depths, pieces.len());
    let mut trial = try_out(&draft);
    for _ in 0..REWRITES_FOR_EACH_PIECE * pieces.len() {
        if distance(trial) == 0 {
            break;
        }
        let piece =
            any_meeting(pieces, trial.stuck, rng).unwrap_or_else(|| rng.below(pieces.len()));
        let mut rewritten = draft.clone();
        write(&mut rewritten, piece, rng)?;
        if rewritten == draft {
            continue;
        }
        let next = try_out(&rewritten);
        if distance(next) <= distance(trial) {
            draft = rewritten;
            trial = next;
        }
    }
    (distance(trial) == 0).then_some(draft)
}
