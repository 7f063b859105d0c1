//! The steps that read a cage, in words.

use super::{
    Cage, Caged,
    deduce::{CageWhy, gaps_of, still_needs},
    ways::{Gaps, MOST_WAYS},
};
use crate::{
    board::{Bits, Part},
    num::Op,
    phrase,
    puzzles::latin::{
        explain::{Blockers, conclusion, numbers},
        notes::{Effect, Notes},
    },
    reason::Words,
};

pub fn words(caged: &Caged, notes: &Notes, why: CageWhy, effect: &Effect) -> Words {
    type Wording = fn(&Cage, &Gaps, &Notes, &Effect) -> Words;
    let (number, words): (usize, Wording) = match why {
        CageWhy::Remainder { cage } => (cage, remainder),
        CageWhy::OnlyCombination { cage } => (cage, only_combination),
        CageWhy::RuledOut { cage } => (cage, ruled_out),
        CageWhy::HouseTotal { house } => return house_total(caged, notes, house, effect),
    };
    let cage = &caged.cages[number];
    let words = Gaps::of(caged, cage, notes).map(|gaps| words(cage, &gaps, notes, effect));
    words.unwrap_or_default().resting_on(cage.cells.iter().map(|&cell| Part::Slot(cell)))
}

fn remainder(cage: &Cage, gaps: &Gaps, notes: &Notes, effect: &Effect) -> Words {
    let (target, known) =
        (cage.target, Vec::from_iter(cage.cells.iter().filter_map(|&cell| notes.pick(cell))));
    let answers = effect.cells().next().map_or(Bits::NONE, |(_, picks)| picks);
    let answer = phrase::or(numbers(answers));
    if known.is_empty() {
        let reason =
            format!("This cage has just one cell and makes {target}, so the cell is {target}.");
        return Words::new("This cage has just one cell. What must go in it?", reason);
    }
    let (has, goal) = (cage.written(known.iter().copied()), goal(cage.op, target));
    if matches!(cage.op, Op::Subtract | Op::Divide) {
        let sums = phrase::and(
            answers.iter().map(|pick| format!("{} = {target}", cage.written([pick, known[0]]))),
        );
        let ending = if effect.in_pencil { ": pencil in both" } else { "" };
        let words = Words::new(
            format!("These two cells {goal}, and one is {has}. What can the other be?"),
            format!(
                "These two cells {goal}, and one is {has}. Only {sums} will do, so the other is {answer}{ending}."
            ),
        );
        return if effect.in_pencil { words } else { words.with_sum(sums) };
    }
    let so_far = so_far(cage, gaps);
    let has = if known.len() > 1 { format!("{has} = {so_far}") } else { has };
    let sum = format!("{target} {} {so_far} = {answer}", cage.op.inverse());
    let fact = format!("This cage must {goal}, and it has {has}");
    Words::new(format!("{fact}. What goes in the gap?"), format!("{fact}. So the gap is {sum}."))
        .with_sum(sum)
}

fn only_combination(cage: &Cage, gaps: &Gaps, _notes: &Notes, effect: &Effect) -> Words {
    let (fact, way) = (task(cage, gaps), gaps.ways(&gaps.choices).concat());
    let size = gaps.cells().len();
    let is_plain = effect.in_pencil && effect.cells().all(|(_, picks)| picks.count() == size);
    let twist = if is_plain { "" } else { ", with no number twice in a line" };
    let words = Words::new(
        format!("{fact}. Which numbers can do that?"),
        format!("{fact}. The only way is {way}{twist}, so {}.", conclusion(effect, "cell")),
    );
    words.with_sum(format!("{way} = {}", gaps.rest))
}

fn ruled_out(cage: &Cage, gaps: &Gaps, notes: &Notes, effect: &Effect) -> Words {
    let (open, fact) = (gaps.open(notes), task(cage, gaps));
    let (all, fitting) = (gaps.ways(&gaps.choices), gaps.ways(&open));
    let follows = |choices: &[Bits]| {
        let left = gaps.leaves(choices, fitting.len().min(MOST_WAYS));
        left.is_some_and(|left| {
            effect.cells().all(|cell| gaps.cells().iter().copied().zip(left).any(|gap| gap == cell))
        })
    };
    let blockers = Blockers::needed(notes, gaps.cells(), &gaps.choices, follows);
    let (ending, is_all) = (conclusion(effect, "cell"), all == fitting);
    let ways =
        if is_all || all.len() <= 3 { format!(": {}", phrase::or(&all)) } else { String::new() };
    let reason = match (blockers.is_empty(), is_all) {
        (true, _) => format!("{fact}{ways}. So {ending}."),
        (false, true) => {
            format!("{fact}{ways}. {} the order, so {ending}.", blockers.doing("limit"))
        }
        (false, false) => {
            format!(
                "{fact}{ways}. {} only {}, so {ending}.",
                blockers.doing("leave"),
                phrase::or(&fitting)
            )
        }
    };
    let words =
        Words::new(format!("{fact}. Which ways still fit?"), reason).resting_on(blockers.parts());
    let words = words.looking_at(gaps.cells().iter().map(|&cell| Part::Slot(cell)));
    match &fitting[..] {
        [way] => words.with_sum(format!("{way} = {}", gaps.rest)),
        _ => words,
    }
}

fn house_total(caged: &Caged, notes: &Notes, house: usize, effect: &Effect) -> Words {
    let (square, (odd, pick)) = (notes.square, effect.first());
    let (noun, total) = (square.noun(house), square.house_total());
    let (mut terms, mut counted) = (Vec::new(), Vec::new());
    for cell in square.cells_of(house).filter(|&cell| cell != odd) {
        if counted.contains(&cell) {
            continue;
        }
        let is_within = |cage: &&Cage| {
            cage.op == Op::Add && cage.cells.iter().all(|&cell| square.holds(house, cell))
        };
        match (caged.cage_of(cell).filter(is_within), caged.cage_of(cell), notes.pick(cell)) {
            (Some(cage), ..) => {
                terms.push(cage.target);
                counted.extend(&cage.cells);
            }
            (_, Some(cage), None) => {
                terms.push(still_needs(notes, cage));
                counted.extend(gaps_of(notes, cage));
            }
            (.., pick) => {
                terms.extend(pick.map(|pick| pick as i64 + 1));
                counted.push(cell);
            }
        }
    }
    let made: i64 = terms.iter().sum();
    let adding = if terms.len() > 1 {
        format!("{} = {made}", phrase::joined(terms, " + "))
    } else {
        made.to_string()
    };
    let (others, subject, sum) = match square.holds(house, odd) {
        true => ("Its other cells", "this one", format!("{total} − {made} = {}", pick + 1)),
        false => (
            "With this extra cell, its cages and numbers",
            "the extra cell",
            format!("{made} − {total} = {}", pick + 1),
        ),
    };
    Words::new(
        format!("This {noun} adds up to {total}. What do its cages and numbers tell you about this cell?"),
        format!("Every {noun} adds up to {total}. {others} make {adding}, so {subject} is {sum}."),
    )
    .with_sum(sum)
    .resting_on(counted.into_iter().map(Part::Slot).chain([Part::Spot(house)]))
}

/// What two or more gaps have to do: "These two cells add up to 4".
fn task(cage: &Cage, gaps: &Gaps) -> String {
    let count = ["two", "three", "four"].get(gaps.cells().len().wrapping_sub(2)).unwrap_or(&"few");
    if gaps.cells().len() == cage.cells.len() {
        return format!("These {count} cells {}", goal(cage.op, cage.target));
    }
    let sum =
        format!("{} {} {} = {}", cage.target, cage.op.inverse(), so_far(cage, gaps), gaps.rest);
    format!("The {count} gaps in this cage {}", goal(cage.op, sum))
}

fn goal(op: Op, target: impl std::fmt::Display) -> String {
    match op {
        Op::Add => format!("add up to {target}"),
        Op::Subtract => format!("have a difference of {target}"),
        Op::Multiply => format!("multiply to {target}"),
        Op::Divide => format!("divide to make {target}"),
    }
}

/// What the numbers already in a + or × cage make.
fn so_far(cage: &Cage, gaps: &Gaps) -> i64 {
    if cage.op == Op::Add { cage.target - gaps.rest } else { cage.target / gaps.rest.max(1) }
}
