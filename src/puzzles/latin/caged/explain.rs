//! The steps that read a cage, in words.

use std::collections::BTreeSet;

use super::{
    Cage, Caged,
    deduce::{CageWhy, gaps_of, picks_of, still_needs},
    gaps::{Gaps, MOST_COMBINATIONS},
};
use crate::{
    board::{Bits, Part},
    num::{Calculation, Num, Op},
    puzzles::latin::{
        blockers::Blockers,
        explain::{brief_conclusion, conclusion, naming_cells, short_enough, this_house},
        notes::{Effect, Notes},
    },
    reason::Words,
    text::{self, Text, text},
};

/// Dividing by more than this is done one number at a time.
const LARGEST_TABLE: i64 = 12;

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
    let this_cage = cage.named("This cage");
    let target = cage.target;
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
        return other_of_two(cage, notes, known[0], effect);
    }
    let fact = text!("{this_cage} must {goal}", this_cage, goal = goal(cage.op, target));
    let gap = naming_cells("gap", gaps_of(notes, cage));
    let nudge = text!("{fact}. What goes in the {gap}?", fact, gap);
    let working = finding_the_rest(cage, gaps.rest, notes);
    let Some(last) = working.last() else {
        let reason = text!(
            "{fact}. Multiplying by 1 changes nothing, so the {gap} is {target}.",
            fact,
            gap,
            target
        );
        return Words::new(nudge, reason);
    };
    let filled = cage.cells.iter().copied().filter(|&cell| !notes.is_blank(cell));
    if working.len() > 1 && working[0].op == Op::Divide {
        let reason = text!(
            "{fact}. Undo {these}: {sums}, so the {gap} is {rest}.",
            fact,
            these = naming_cells("each number", filled),
            sums = text::joined(&working, ", then "),
            gap,
            rest = gaps.rest
        );
        return Words::new(nudge, reason).working(working);
    }
    let has = naming_cells(last.operands[1], filled);
    let reason = text!("{fact} and has {has} so far. The {gap} is {last}.", fact, has, gap, last);
    let words = Words::new(nudge, reason).working(working);
    if words.calculations.len() == 1 { words.asking_for_operation() } else { words }
}

/// The last gap of a − or ÷ cage, which may be larger or smaller than the pick that is `known`.
fn other_of_two(cage: &Cage, notes: &Notes, known: usize, effect: &Effect) -> Words {
    let answers = effect.cells().next().map_or(Bits::NONE, |(_, picks)| picks);
    let filled = cage.cells.iter().copied().filter(|&cell| !notes.is_blank(cell));
    let number = naming_cells(known + 1, filled);
    let finding = answers.iter().map(|pick| {
        let op = if pick > known { cage.op.inverse() } else { cage.op };
        Calculation::new(known + 1, op, cage.target, pick + 1)
    });
    Words::new(
        text!(
            "{these} {goal}, and one is {number}. What can the other be?",
            these = cage.named("These two cells"),
            goal = goal(cage.op, cage.target),
            number
        ),
        text!(
            "With this {number}, only {ways} makes {target}, so {ending}.",
            number,
            ways = text::or(answers.iter().map(|pick| cage.written(&[pick, known]))),
            target = cage.target,
            ending = conclusion(effect, "cell")
        ),
    )
    .working(finding)
}

fn only_combination(cage: &Cage, gaps: &Gaps, notes: &Notes, effect: &Effect) -> Words {
    let only = gaps.combinations(&gaps.choices);
    let way = listed(cage, &only);
    let finding = finding_the_rest(cage, gaps.rest, notes);
    let size = gaps.cells().len();
    let reason = if effect.in_pencil && effect.cells().all(|(_, picks)| picks.count() == size) {
        let amounts = finding.last().map(Text::of).into_iter().chain([Text::of(gaps.rest)]);
        short_enough(amounts.map(|amount| {
            text!(
                "{these} must make {amount}. Only {way} fits, so {ending}.",
                these = naming_cells("These gaps", gaps_of(notes, cage)),
                amount,
                way,
                ending = conclusion(effect, "cell")
            )
        }))
    } else {
        short_enough(endings(effect).map(|ending| {
            text!(
                "Only {way} finishes {this_cage}. A line cannot repeat numbers, so {ending}.",
                way,
                this_cage = cage.named("this cage"),
                ending
            )
        }))
    };
    Words::new(asking(cage, "Which numbers can fill its gaps?"), reason)
        .working(finding)
        .working(making_the_rest(cage, gaps, &only))
}

fn ruled_out(cage: &Cage, gaps: &Gaps, notes: &Notes, effect: &Effect) -> Words {
    let fitting = gaps.combinations(&gaps.open(notes));
    let follows = |choices: &[Bits]| {
        let left = gaps.leaves(choices, fitting.len().min(MOST_COMBINATIONS));
        left.is_some_and(|left| {
            effect.cells().all(|cell| gaps.cells().iter().copied().zip(left).any(|gap| gap == cell))
        })
    };
    let blockers = Blockers::needed(notes, gaps.cells(), &gaps.choices, follows);
    let ways = listed(cage, &fitting);
    let rest = gaps.rest;
    let count = text::counted(fitting.len(), "way");
    // Ways that are too long to list are left to the calculations.
    let facts = if blockers.is_empty() {
        [
            text!("Only {ways} makes {rest}", ways, rest),
            text!("Only {count} can make {rest}", count, rest),
        ]
    } else if fitting == gaps.combinations(&gaps.choices) {
        let limit = blockers.doing("limit");
        [
            text!("{limit} the order of {ways}", limit, ways),
            text!("{limit} each way to make {rest}", limit, rest),
        ]
    } else {
        let leave = blockers.doing("leave");
        [
            text!("{leave} only {ways}", leave, ways),
            text!("{leave} only {count} to make {rest}", leave, count, rest),
        ]
    };
    let reasons = facts
        .iter()
        .flat_map(|fact| endings(effect).map(|ending| text!("{fact}, so {ending}.", fact, ending)));
    Words::new(asking(cage, "Which ways of filling its gaps still fit?"), short_enough(reasons))
        .resting_on(blockers.parts())
        .looking_at(gaps.cells().iter().map(|&cell| Part::Slot(cell)))
        .working(finding_the_rest(cage, gaps.rest, notes))
        .working(making_the_rest(cage, gaps, &fitting))
}

fn house_total(caged: &Caged, notes: &Notes, house: usize, effect: &Effect) -> Words {
    let square = notes.square;
    let (odd, pick) = effect.first();
    let Terms { terms, cells, mut working } = Terms::of(caged, notes, house, odd);
    let made = terms.iter().sum::<i64>();
    let total = square.house_total();
    if terms.len() > 1 {
        working.push(Calculation::chain(Op::Add, terms, made));
    }
    let (others, subject, larger, smaller) = if square.holds(house, odd) {
        ("The other cells", "this one", total, made)
    } else {
        ("These cages and numbers", "the extra cell", made, total)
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
            "Every {noun} makes {total}. {others} make {made}, so {subject} is {difference}.",
            noun = square.noun(house),
            total,
            others = naming_cells(others, cells.clone()),
            made,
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

/// A nudge that leaves the pupil to find what the gaps must make.
fn asking(cage: &Cage, question: &str) -> Text {
    let this_cage = cage.named("This cage");
    let goal = goal(cage.op, cage.target);
    text!("{this_cage} must {goal}. {question}", this_cage, goal, question)
}

fn endings(effect: &Effect) -> [Text; 2] {
    [conclusion(effect, "cell"), brief_conclusion(effect, "cell")]
}

fn goal(op: Op, target: i64) -> Text {
    let verb = match op {
        Op::Add => "add up to",
        Op::Subtract => "have a difference of",
        Op::Multiply => "multiply to",
        Op::Divide => "divide to make",
    };
    text!("{verb} {target}", verb, target)
}

/// What a + or × cage has so far, and then what that leaves for its gaps. Nothing if it is empty,
/// and no multiplying by 1.
fn finding_the_rest(cage: &Cage, rest: i64, notes: &Notes) -> Vec<Calculation> {
    let mut known = cage.operands(&Vec::from_iter(picks_of(notes, cage)));
    known.retain(|&number| cage.op != Op::Multiply || number > 1);
    if known.is_empty() {
        return Vec::new();
    }
    let so_far = if cage.op == Op::Add { cage.target - rest } else { cage.target / rest.max(1) };
    if cage.op == Op::Multiply && so_far > LARGEST_TABLE {
        let target = [Num::whole(cage.target)].into_iter();
        return Calculation::chain(
            Op::Divide,
            target.chain(known.into_iter().map(Num::from)),
            rest,
        )
        .in_pairs();
    }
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
