//! The steps that read a cage, in words.

use std::collections::BTreeSet;

use super::{
    Cage, Caged,
    deduce::{CageWhy, gaps_of, picks_of, still_needs},
    gaps::{Gaps, MOST_COMBINATIONS},
};
use crate::{
    board::{Bits, Part},
    num::{Calculation, Op},
    puzzles::latin::{
        blockers::Blockers,
        explain::{conclusion, naming_cells, numbers, this_house},
        notes::{Effect, Notes},
    },
    reason::Words,
    text::{self, Piece, Text, text},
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
    let (this_cage, target) = (cage.named("This cage"), cage.target);
    let known: Vec<usize> = picks_of(notes, cage).collect();
    if known.is_empty() {
        return Words::new(
            text!("{this_cage} has just one cell. What must go in it?", this_cage),
            text!(
                "{this_cage} has just one cell and makes {target}, so the cell is {target}.",
                this_cage,
                target
            ),
        );
    }
    if matches!(cage.op, Op::Subtract | Op::Divide) {
        return other_of_two(cage, known[0], effect);
    }
    let working = finding_the_rest(cage, gaps.rest, notes);
    let has = if known.len() > 1 { Text::of(working.first()) } else { cage.written(&known) };
    let fact = text!(
        "{this_cage} must {goal}, and it has {has}",
        this_cage,
        goal = goal(cage.op, target),
        has
    );
    let gap = naming_cells("the gap", gaps_of(notes, cage));
    Words::new(
        text!("{fact}. What goes in {gap}?", fact, gap),
        text!("{fact}. So {gap} is {rest}.", fact, gap, rest = working.last()),
    )
    .working(working)
}

/// The last gap of a − or ÷ cage, which may be larger or smaller than the pick that is `known`.
fn other_of_two(cage: &Cage, known: usize, effect: &Effect) -> Words {
    let answers = effect.cells().next().map_or(Bits::NONE, |(_, picks)| picks);
    let fact = text!(
        "{these} {goal}, and one is {number}",
        these = cage.named("These two cells"),
        goal = goal(cage.op, cage.target),
        number = known + 1
    );
    let checks = answers
        .iter()
        .map(|pick| Calculation::chain(cage.op, cage.operands(&[pick, known]), cage.target));
    let finding = answers.iter().map(|pick| {
        let op = if pick > known { cage.op.inverse() } else { cage.op };
        Calculation::new(known + 1, op, cage.target, pick + 1)
    });
    Words::new(
        text!("{fact}. What can the other be?", fact),
        text!(
            "{fact}. Only {checks} will do, so the other is {answer}{ending}.",
            fact,
            checks = text::and(checks),
            answer = text::or(numbers(answers)),
            ending = if effect.in_pencil { ": pencil in both" } else { "" }
        ),
    )
    .working(finding)
}

fn only_combination(cage: &Cage, gaps: &Gaps, notes: &Notes, effect: &Effect) -> Words {
    let (fact, only) = (task(cage, gaps, notes), gaps.combinations(&gaps.choices));
    let size = gaps.cells().len();
    let is_plain = effect.in_pencil && effect.cells().all(|(_, picks)| picks.count() == size);
    Words::new(
        text!("{fact}. Which numbers can do that?", fact),
        text!(
            "{fact}. The only way is {only}{twist}, so {ending}.",
            fact,
            only = listed(cage, &only),
            twist = if is_plain { "" } else { ", with no number twice in a line" },
            ending = conclusion(effect, "cell")
        ),
    )
    .working(finding_the_rest(cage, gaps.rest, notes))
    .working(making_the_rest(cage, gaps, &only))
}

fn ruled_out(cage: &Cage, gaps: &Gaps, notes: &Notes, effect: &Effect) -> Words {
    let all = gaps.combinations(&gaps.choices);
    let fitting = gaps.combinations(&gaps.open(notes));
    let follows = |choices: &[Bits]| {
        let left = gaps.leaves(choices, fitting.len().min(MOST_COMBINATIONS));
        left.is_some_and(|left| {
            effect.cells().all(|cell| gaps.cells().iter().copied().zip(left).any(|gap| gap == cell))
        })
    };
    let blockers = Blockers::needed(notes, gaps.cells(), &gaps.choices, follows);
    let mut fact = task(cage, gaps, notes);
    let nudge = text!("{fact}. Which ways still fit?", fact);
    if all == fitting || all.len() <= 3 {
        fact.push(text!(": {all}", all = listed(cage, &all)));
    }
    let link = if blockers.is_empty() {
        Text::of("So")
    } else if all == fitting {
        text!("{limit} the order, so", limit = blockers.doing("limit"))
    } else {
        text!(
            "{leave} only {fitting}, so",
            leave = blockers.doing("leave"),
            fitting = listed(cage, &fitting)
        )
    };
    let ending = conclusion(effect, "cell");
    Words::new(nudge, text!("{fact}. {link} {ending}.", fact, link, ending))
        .resting_on(blockers.parts())
        .looking_at(gaps.cells().iter().map(|&cell| Part::Slot(cell)))
        .working(finding_the_rest(cage, gaps.rest, notes))
        .working(making_the_rest(cage, gaps, &fitting))
}

fn house_total(caged: &Caged, notes: &Notes, house: usize, effect: &Effect) -> Words {
    let square = notes.square;
    let (odd, pick) = effect.first();
    let Terms { terms, cells, mut working } = Terms::of(caged, notes, house, odd);
    let (made, total) = (terms.iter().sum::<i64>(), square.house_total());
    let mut adding = Text::of(made);
    if terms.len() > 1 {
        working.push(Calculation::chain(Op::Add, terms, made));
        adding = Text::of(working.last());
    }
    let (others, subject, larger, smaller) = if square.holds(house, odd) {
        ("Its other cells", "this one", total, made)
    } else {
        ("With this extra cell, its cages and numbers", "the extra cell", made, total)
    };
    let difference = Calculation::new(larger, Op::Subtract, smaller, pick + 1);
    Words::new(
        text!(
            "{house} adds up to {total}. \
             What do its cages and numbers tell you about {cell}?",
            house = this_house(square, house).capitalised(),
            total,
            cell = naming_cells("this cell", [odd])
        ),
        text!(
            "Every {noun} adds up to {total}. {others} make {adding}, \
             so {subject} is {difference}.",
            noun = square.noun(house),
            total,
            others = naming_cells(others, cells.clone()),
            adding,
            subject = naming_cells(subject, [odd]),
            difference
        ),
    )
    .working(working.into_iter().chain([difference]))
    .resting_on(cells.into_iter().map(Part::Slot).chain([Part::Spot(house)]))
}

/// What a child adds up in a house: whole cages, what part-filled cages still need, and numbers.
#[derive(Default)]
struct Terms {
    terms: Vec<i64>,
    cells: Vec<usize>,
    /// How to find what the part-filled cages need.
    working: Vec<Calculation>,
}

impl Terms {
    fn of(caged: &Caged, notes: &Notes, house: usize, odd: usize) -> Self {
        let square = notes.square;
        let is_within = |cage: &Cage| {
            cage.op == Op::Add && cage.cells.iter().all(|&cell| square.holds(house, cell))
        };
        let mut this = Self::default();
        for cell in square.cells_of(house) {
            if cell == odd || this.cells.contains(&cell) {
                continue;
            }
            match caged.cage_of(cell) {
                Some(cage) if is_within(cage) => {
                    this.terms.push(cage.target);
                    this.cells.extend(&cage.cells);
                }
                Some(cage) if notes.is_blank(cell) => {
                    let rest = still_needs(notes, cage);
                    this.terms.push(rest);
                    this.cells.extend(gaps_of(notes, cage));
                    this.working.extend(finding_the_rest(cage, rest, notes));
                }
                _ => {
                    this.terms.extend(notes.pick(cell).map(|pick| pick as i64 + 1));
                    this.cells.push(cell);
                }
            }
        }
        this
    }
}

/// What two or more gaps have to do: "These two cells add up to 4".
fn task(cage: &Cage, gaps: &Gaps, notes: &Notes) -> Text {
    let count = ["two", "three", "four"].get(gaps.cells().len().wrapping_sub(2)).unwrap_or(&"few");
    let (subject, goal) = match finding_the_rest(cage, gaps.rest, notes).last() {
        None => (text!("These {count} cells", count), goal(cage.op, cage.target)),
        Some(rest) => (text!("The {count} gaps in this cage", count), goal(cage.op, rest)),
    };
    text!("{subject} {goal}", subject = naming_cells(subject, gaps_of(notes, cage)), goal)
}

fn goal(op: Op, target: impl Piece) -> Text {
    let verb = match op {
        Op::Add => "add up to",
        Op::Subtract => "have a difference of",
        Op::Multiply => "multiply to",
        Op::Divide => "divide to make",
    };
    text!("{verb} {target}", verb, target)
}

/// What a + or × cage has so far, and then what that leaves for its gaps. Nothing if it is empty.
fn finding_the_rest(cage: &Cage, rest: i64, notes: &Notes) -> Vec<Calculation> {
    let known = cage.operands(&Vec::from_iter(picks_of(notes, cage)));
    if known.is_empty() {
        return Vec::new();
    }
    let so_far = if cage.op == Op::Add { cage.target - rest } else { cage.target / rest.max(1) };
    let mut working = Vec::new();
    if known.len() > 1 {
        working.push(Calculation::chain(cage.op, known, so_far));
    }
    working.push(Calculation::new(cage.target, cage.op.inverse(), so_far, rest));
    working
}

fn making_the_rest(
    cage: &Cage,
    gaps: &Gaps,
    combinations: &BTreeSet<Vec<usize>>,
) -> Vec<Calculation> {
    let making = |picks: &Vec<usize>| Calculation::chain(cage.op, cage.operands(picks), gaps.rest);
    combinations.iter().map(making).collect()
}

/// "1 + 4 or 2 + 3"
fn listed(cage: &Cage, combinations: &BTreeSet<Vec<usize>>) -> Text {
    text::or(combinations.iter().map(|picks| cage.written(picks)))
}
