//! Cages as laws, and what is said when a board breaks one.

use super::{Cage, Caged, sums};
use crate::{
    board::{Bits, Board, Part, Slot},
    laws::{Breach, Holds, Law, Laws, Total},
    num::Op,
    puzzles::latin::{
        repeats,
        square::{LARGEST_SIZE, Square},
    },
    reason::slips::Slip,
    text::{Text, and, text},
};

/// Up to here, trying every filling of a cage is quicker than the search that weaker narrowing
/// leaves.
const SMALL_CAGE: usize = 3;
const PRIMES: [i64; 6] = [2, 3, 5, 7, 11, 13];

pub fn add_laws(caged: &Caged, square: &Square, laws: &mut Laws<()>) {
    for cage in &caged.cages {
        let op = cage.op;
        let target = cage.target;
        let cells = cage.cells.clone();
        if caged.is_killer {
            laws.add((), DifferentSum::new(cells, target, square.size));
        } else if cells.len() <= SMALL_CAGE {
            laws.add((), Holds::new(cells, move |picks| result(op, picks) == Some(target)));
        } else if op == Op::Add {
            laws.add((), Total::new(cells, target, |_, pick| pick as i64 + 1));
        } else {
            add_product(cells, target, laws);
        }
    }
    if caged.is_killer {
        for law in square.houses().filter_map(|house| leftover(caged, square, house)) {
            laws.add((), law);
        }
    }
}

/// A product is a total for each prime: the number of times that it divides the target.
fn add_product(cells: Vec<Slot>, target: i64, laws: &mut Laws<()>) {
    let power = |prime: i64, number: i64| {
        (1..).take_while(|&power| number > 0 && number % prime.pow(power) == 0).count()
    };
    let is_possible =
        PRIMES.iter().map(|&prime| prime.pow(power(prime, target) as u32)).product::<i64>()
            == target;
    for prime in PRIMES {
        let worth: [i64; LARGEST_SIZE] =
            std::array::from_fn(|pick| power(prime, pick as i64 + 1) as i64);
        let total = if is_possible { power(prime, target) as i64 } else { -1 };
        laws.add((), Total::new(cells.clone(), total, move |_, pick| worth[pick]));
    }
}

/// The few cells of a house outside its own cages make the rest of its total. This adds no rule,
/// but cuts the search.
fn leftover(caged: &Caged, square: &Square, house: usize) -> Option<DifferentSum> {
    let own = |cell| {
        caged.cage_of(cell).filter(|cage| cage.cells.iter().all(|&cell| square.holds(house, cell)))
    };
    let mut cells = Vec::with_capacity(square.size);
    let mut total = square.house_total();
    for cell in square.cells_of(house) {
        match own(cell) {
            Some(cage) if cage.cells[0] == cell => total -= cage.target,
            Some(_) => {}
            None => cells.push(cell),
        }
    }
    (1..=SMALL_CAGE).contains(&cells.len()).then(|| DifferentSum::new(cells, total, square.size))
}

/// Different numbers that add up to a total. It narrows by whole sets of numbers, which are few.
struct DifferentSum {
    cells: Vec<Slot>,
    sets: &'static [Bits],
}

impl DifferentSum {
    fn new(cells: Vec<Slot>, total: i64, size: usize) -> Self {
        Self { sets: sums::sets(size, cells.len(), total), cells }
    }
}

impl Law for DifferentSum {
    fn slots(&self) -> &[Slot] {
        &self.cells
    }

    /// A set survives if every cell can take one of its numbers and every number has a cell. A cell
    /// that can take only one of them claims it from the others.
    fn narrow(&self, open: &mut [Bits]) -> bool {
        let mut kept = [Bits::NONE; LARGEST_SIZE];
        'sets: for &set in self.sets {
            let mut covered = Bits::NONE;
            let mut claimed = Bits::NONE;
            for &cell in &self.cells {
                let picks = open[cell] & set;
                if (picks - claimed).is_empty() {
                    continue 'sets;
                }
                covered |= picks;
                if picks.single().is_some() {
                    claimed |= picks;
                }
            }
            if covered == set {
                for (kept, &cell) in kept.iter_mut().zip(&self.cells) {
                    let picks = open[cell] & set;
                    *kept |= if picks.single().is_some() { picks } else { picks - claimed };
                }
            }
        }
        for (&cell, picks) in self.cells.iter().zip(kept) {
            open[cell] = picks;
        }
        !kept[0].is_empty()
    }

    fn cost(&self, _open: &[Bits]) -> usize {
        self.cells.len() * (self.sets.len() / 2 + 2)
    }
}

/// What some picks make. `None` if a division is not exact or a product overflows.
pub fn result(op: Op, picks: &[usize]) -> Option<i64> {
    let mut numbers = picks.iter().map(|&pick| pick as i64 + 1);
    match op {
        Op::Add => Some(numbers.sum()),
        Op::Multiply => numbers.try_fold(1, i64::checked_mul),
        Op::Subtract | Op::Divide => {
            let larger = numbers.clone().max()?;
            let smaller = numbers.min()?;
            if op == Op::Subtract {
                Some(larger - smaller)
            } else {
                (larger % smaller == 0).then(|| larger / smaller)
            }
        }
    }
}

/// A cage that makes its target with a number twice in a line is not shown as met.
pub fn is_met(cage: &Cage, is_killer: bool, square: &Square, board: &Board) -> bool {
    let picks = picks_in(cage, board);
    let may_share = |one: Slot, other: Slot| !is_killer && !square.share_a_line(one, other);
    let is_repeated = |&cell: &Slot| {
        let mut earlier = cage.cells.iter().take_while(|&&other| other < cell);
        earlier.any(|&other| board.pick(other) == board.pick(cell) && !may_share(cell, other))
    };
    picks.len() == cage.cells.len()
        && result(cage.op, &picks) == Some(cage.target)
        && !cage.cells.iter().any(is_repeated)
}

pub fn breaches(cage: &Cage, is_killer: bool, size: usize, board: &Board) -> Vec<Breach> {
    let mut breaches = if is_killer { repeats(board, &cage.cells, "cage") } else { Vec::new() };
    if let Some(text) = missed_target(cage, size, &picks_in(cage, board)) {
        breaches.push(Breach::new(cage.cells.iter().map(|&cell| Part::Slot(cell)), text));
    }
    breaches
}

/// Says why these picks do not make the cage's target, or cannot go on to.
fn missed_target(cage: &Cage, size: usize, picks: &[usize]) -> Option<Text> {
    let target = cage.target;
    let is_full = picks.len() == cage.cells.len();
    let this_cage = cage.named("this cage");
    let written = cage.written(picks);
    let text = match result(cage.op, picks) {
        Some(made) if is_full && made == target => return None,
        Some(made) if is_full && picks.len() > 1 => text!(
            "{written} = {made}, but {this_cage} must make {target}.",
            written,
            made,
            this_cage,
            target
        ),
        _ if is_full => text!(
            "{this_cage} must make {target}, and {written} does not.",
            this_cage,
            target,
            written
        ),
        Some(made) if cage.op == Op::Add && made >= target => text!(
            "{this_cage} must add up to {target}, but it has {made} already and is not full.",
            this_cage,
            target,
            made
        ),
        Some(made) if cage.op == Op::Multiply && target % made != 0 => text!(
            "{this_cage} must multiply to {target}, but {written} does not go into {target}.",
            this_cage,
            target,
            written
        ),
        _ if picks.is_empty() || is_within_reach(cage, size, picks) => return None,
        _ => text!(
            "With {numbers} in it, {this_cage} cannot make {target}.",
            numbers = and(picks.iter().map(|pick| pick + 1)),
            this_cage,
            target
        ),
    };
    Some(text.capitalised())
}

/// Whether some number in the last blank would make the target, or those in several could reach it.
fn is_within_reach(cage: &Cage, size: usize, picks: &[usize]) -> bool {
    let blanks = cage.cells.len() - picks.len();
    let filled_with = |pick| result(cage.op, &[picks, &vec![pick; blanks]].concat());
    if blanks == 1 {
        return (0..size).any(|pick| filled_with(pick) == Some(cage.target));
    }
    filled_with(0).is_some_and(|least| least <= cage.target)
        && filled_with(size - 1).is_none_or(|most| most >= cage.target)
}

/// Asks about a full cage that makes its target with exactly one other sign.
pub fn wrong_operation(cage: &Cage, board: &Board) -> Option<Text> {
    let picks = picks_in(cage, board);
    let ops = [Op::Add, Op::Multiply, Op::Subtract, Op::Divide];
    let possible = ops.into_iter().take(if picks.len() == 2 { 4 } else { 2 });
    let fitting: Vec<Op> = possible.filter(|&op| result(op, &picks) == Some(cage.target)).collect();
    match fitting[..] {
        [op] if op != cage.op && picks.len() == cage.cells.len() => Some(text!(
            "{question} {this_cage} has a {sign} sign.",
            question = Slip::WrongOperation(op).question(),
            this_cage = cage.named("This cage"),
            sign = cage.op
        )),
        _ => None,
    }
}

fn picks_in(cage: &Cage, board: &Board) -> Vec<usize> {
    cage.cells.iter().filter_map(|&cell| board.pick(cell)).collect()
}
