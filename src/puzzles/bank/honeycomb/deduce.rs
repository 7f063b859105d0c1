//! The honeycomb's techniques: finish a line, or test what the bank allows on a crossing line.

use super::{Honeycomb, Line, calculate, combined};
use crate::{
    board::{Bits, Board, Edit, Slot},
    engine::{Level, Reasoning, Trail},
    num::{Exact, Num, Op},
    puzzles::bank::cards::Spare,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub const LAST_IN_LINE: &Technique = &Technique::plain("last-in-line");
pub const EQUAL_STEPS: &Technique = &Technique::plain("equal-steps");
pub const LAST_CARD: &Technique = &Technique::plain("last-card");
pub const ONLY_WAY: &Technique = &Technique::hard("only-way");
pub const ONLY_PAIR: &Technique = &Technique::hard("only-pair");
pub const TWO_PAIRS: &Technique = &Technique::hard("two-pairs");
pub const TWO_RUNS: &Technique = &Technique::hard("two-runs");
pub const CROSSING: &Technique = &Technique::hard("crossing");
pub const LONG_CROSSING: &Technique = &Technique::hard("long-crossing");
pub const TECHNIQUES: &[&Technique] = &[
    LAST_IN_LINE,
    EQUAL_STEPS,
    LAST_CARD,
    ONLY_WAY,
    ONLY_PAIR,
    TWO_PAIRS,
    TWO_RUNS,
    CROSSING,
    LONG_CROSSING,
];

pub enum Why {
    LastInLine(usize),
    EqualSteps(usize),
    LastCard,
    /// These are all the ways to finish a line.
    Listing(Gap),
    /// Of a hexagon's pencil marks, this line allows one.
    Crossing(Gap, Bits),
}

/// A line that cannot be finished by calculation alone.
#[derive(Clone)]
pub struct Gap {
    pub line: usize,
    pub blanks: Vec<Slot>,
    /// A pick for each blank, in every way that the spare cards keep the line's rule.
    pub ways: Vec<Vec<usize>>,
    is_sequence: bool,
}

impl Gap {
    /// What the line allows in a hexagon: nothing, if that is not one of its blanks.
    pub fn allows(&self, slot: Slot) -> Bits {
        let along = self.blanks.iter().position(|&blank| blank == slot);
        self.ways.iter().filter_map(|way| Some(way[along?])).collect()
    }

    fn is_long(&self) -> bool {
        self.blanks.len() > 2 && !self.is_sequence
    }

    /// The technique that lists its ways, if they are few enough to list.
    fn listing(&self) -> Option<&'static Technique> {
        if self.is_long() {
            None
        } else {
            match (self.ways.len(), self.is_sequence) {
                (1, _) => Some(ONLY_WAY),
                (2, true) => Some(TWO_RUNS),
                (2, false) => Some(ONLY_PAIR),
                (3 | 4, false) => Some(TWO_PAIRS),
                _ => None,
            }
        }
    }

    /// The one of these marks that the line allows. A long line is too much work for more than two.
    fn decides(&self, slot: Slot, marks: Bits) -> Option<usize> {
        let most = if self.is_long() { 2 } else { 4 };
        if !(2..=most).contains(&marks.count()) {
            return None;
        }
        (marks & self.allows(slot)).single()
    }
}

/// How often a card was placed by thinking about the bank. Pencil marks only prepare for that.
pub fn breakthroughs(trail: &Trail) -> usize {
    trail.uses(ONLY_WAY) + trail.uses(CROSSING) + trail.uses(LONG_CROSSING)
}

impl Reasoning for Honeycomb {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        self.finish_lines(board, found)?;
        let spare = self.cards.spare(board);
        let blanks = board.slots().filter(|&slot| board.is_blank(slot));
        if let Some(pick) = spare.picks.single() {
            let edits = blanks.map(|slot| Edit::pick(slot, pick)).collect();
            return found(Deduction { technique: LAST_CARD, edits, why: Why::LastCard });
        }
        let mut gaps: Vec<Gap> =
            (0..self.data.lines.len()).filter_map(|line| self.gap(board, line, spare)).collect();
        gaps.sort_by_key(|gap| (gap.is_long(), gap.ways.len()));
        for gap in &gaps {
            for &slot in &gap.blanks {
                let marks = board.marks(slot) & spare.picks;
                if let Some(pick) = gap.decides(slot, marks) {
                    let technique = if gap.is_long() { LONG_CROSSING } else { CROSSING };
                    let why = Why::Crossing(gap.clone(), marks);
                    found(Deduction { technique, edits: vec![Edit::pick(slot, pick)], why })?;
                }
            }
        }
        list_ways(board, &gaps, found)
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        self.words(board, deduction).unwrap_or_default()
    }

    fn grade(&self, trail: &Trail) -> Option<Level> {
        Some(Level::of_hard_steps(breakthroughs(trail)))
    }
}

/// Marks are pencilled in only where a crossing line will then choose between them.
fn list_ways(board: &Board, gaps: &[Gap], found: Found<Why>) -> Flow {
    let mut useful: Vec<(bool, &Gap)> = Vec::new();
    for gap in gaps.iter().filter(|gap| gap.listing().is_some()) {
        let is_news = |slot: Slot| board.marks(slot) != gap.allows(slot);
        let follows = |other: &&Gap| {
            gap.blanks
                .iter()
                .any(|&slot| is_news(slot) && other.decides(slot, gap.allows(slot)).is_some())
        };
        let next = if gap.ways.len() == 1 { Some(gap) } else { gaps.iter().find(follows) };
        if let Some(next) = next {
            useful.push((next.is_long(), gap));
        }
    }
    useful.sort_by_key(|&(is_long, gap)| (gap.ways.len().max(2), is_long));
    for (technique, gap) in useful.into_iter().filter_map(|(_, gap)| Some((gap.listing()?, gap))) {
        let edit = |&slot: &Slot| match gap.allows(slot).single() {
            Some(pick) => Edit::pick(slot, pick),
            None => Edit::marks(slot, gap.allows(slot)),
        };
        found(Deduction {
            technique,
            edits: gap.blanks.iter().map(edit).collect(),
            why: Why::Listing(gap.clone()),
        })?;
    }
    NO_MORE
}

impl Honeycomb {
    fn finish_lines(&self, board: &Board, found: Found<Why>) -> Flow {
        let is_ready = |line: &Line| {
            let blanks = blanks(board, line).count();
            blanks == 1 || blanks > 1 && line.sequence
        };
        let mut ready: Vec<_> =
            self.data.lines.iter().enumerate().filter(|(_, line)| is_ready(line)).collect();
        ready.sort_by_key(|(_, line)| line.cells.len());
        for (number, line) in ready {
            let (technique, why, picks) = if line.sequence {
                let mut known = self.known(board, line);
                let run = known
                    .next()
                    .zip(known.next())
                    .and_then(|(from, to)| self.run(board, line, from, to));
                (EQUAL_STEPS, Why::EqualSteps(number), run)
            } else {
                let pick = self.needed(board, line).and_then(|needed| self.card(needed));
                (LAST_IN_LINE, Why::LastInLine(number), pick.map(|pick| vec![pick]))
            };
            if let Some(picks) = picks {
                let edits = blanks(board, line)
                    .zip(picks)
                    .map(|(slot, pick)| Edit::pick(slot, pick))
                    .collect();
                found(Deduction { technique, edits, why })?;
            }
        }
        NO_MORE
    }

    fn card(&self, value: Exact) -> Option<usize> {
        self.cards.faces.iter().position(|face| face.value.into_raw() == value.into_raw())
    }

    /// What a line's blanks must make between them. A product of 0 says nothing of that.
    pub(super) fn needed(&self, board: &Board, line: &Line) -> Option<Exact> {
        let (op, target) =
            line.target().filter(|&(op, target)| op == Op::Add || *target.value.numer() != 0)?;
        calculate(
            target.value,
            op.inverse(),
            combined(op, self.known(board, line).map(|(_, number)| number))?,
        )
    }

    /// The cards for a sequence's blanks, if it passes through these two places.
    fn run(
        &self,
        board: &Board,
        line: &Line,
        from: (usize, Num),
        to: (usize, Num),
    ) -> Option<Vec<usize>> {
        let steps = |along: usize| Exact::from_integer(along as i64 - from.0 as i64);
        let step =
            calculate(calculate(to.1.value, Op::Subtract, from.1.value)?, Op::Divide, steps(to.0))?;
        let card = |along| {
            self.card(calculate(
                from.1.value,
                Op::Add,
                calculate(step, Op::Multiply, steps(along))?,
            )?)
        };
        (0..line.cells.len()).filter(|&along| board.is_blank(line.cells[along])).map(card).collect()
    }

    fn gap(&self, board: &Board, number: usize, spare: Spare) -> Option<Gap> {
        let line = &self.data.lines[number];
        let blanks: Vec<Slot> = blanks(board, line).collect();
        let ways = match line.target() {
            Some((op, _)) if (2..=3).contains(&blanks.len()) => {
                self.ways_to_make(self.needed(board, line)?, op, blanks.len(), spare)
            }
            None if blanks.len() >= 2 && blanks.len() + 1 == line.cells.len() => {
                let from = self.known(board, line).next()?;
                let along = usize::from(from.0 == 0);
                let runs = spare.picks.iter().filter_map(|pick| {
                    self.run(board, line, from, (along, self.cards.faces[pick]))
                });
                runs.filter(|run| {
                    run.iter().try_fold(spare, |spare, &pick| spare.after(pick)).is_some()
                })
                .collect()
            }
            _ => return None,
        };
        Some(Gap { line: number, blanks, ways, is_sequence: line.sequence })
    }

    fn ways_to_make(&self, needed: Exact, op: Op, cards: usize, spare: Spare) -> Vec<Vec<usize>> {
        if cards == 1 {
            return Vec::from_iter(
                self.card(needed).filter(|&pick| spare.picks.contains(pick)).map(|pick| vec![pick]),
            );
        }
        let mut ways = Vec::new();
        for pick in spare.picks.iter() {
            let rest = calculate(needed, op.inverse(), self.cards.faces[pick].value);
            if let Some((rest, spare)) = rest.zip(spare.after(pick)) {
                for mut way in self.ways_to_make(rest, op, cards - 1, spare) {
                    way.insert(0, pick);
                    ways.push(way);
                }
            }
        }
        ways
    }
}

fn blanks(board: &Board, line: &Line) -> impl Iterator<Item = Slot> {
    line.cells.iter().copied().filter(|&slot| board.is_blank(slot))
}
