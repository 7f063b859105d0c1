//! Finding the next step from the end of the trail, and saying why.
//!
//! Where just one neighbour keeps the rule, it is next. At a fork, each way is followed as far as
//! it goes without coming back, and one that never meets the finish is crossed out whole.

use super::{
    super::{OFF, ON, is_on},
    PropertyMaze, Rule,
};
use crate::{
    board::{Board, Edit, Part},
    engine::{Level, Reasoning, Trail},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
    scene::props,
    text::{Text, and, naming, or, text},
};

pub static TEST_NEIGHBOUR: Technique = Technique::plain("test-neighbour");
pub static DEAD_END: Technique = Technique::hard("dead-end");

pub enum Why {
    Step {
        head: usize,
        next: usize,
    },
    /// The branch's cells, nearest first.
    DeadEnd {
        head: usize,
        branch: Vec<usize>,
    },
}

impl Reasoning for PropertyMaze {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let Some(head) = self.head(board) else { return NO_MORE };
        let ways: Vec<usize> = self.untried(board, head).filter(|&cell| self.fits[cell]).collect();
        if let [next] = ways[..] {
            let edits = vec![Edit::pick(next, ON)];
            return found(Deduction {
                technique: &TEST_NEIGHBOUR,
                edits,
                why: Why::Step { head, next },
            });
        }
        for way in ways {
            let branch = self.grid.flood(way, |_, to| to != head && self.fits[to]);
            if !branch.contains(&self.finish) {
                let edits = branch
                    .iter()
                    .filter(|&&cell| board.is_blank(cell))
                    .map(|&cell| Edit::pick(cell, OFF));
                found(Deduction {
                    technique: &DEAD_END,
                    edits: edits.collect(),
                    why: Why::DeadEnd { head, branch },
                })?;
            }
        }
        NO_MORE
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        match deduction.why {
            Why::Step { head, next } => self.step_words(board, head, next),
            Why::DeadEnd { head, ref branch } => self.dead_end_words(board, head, branch),
        }
    }

    fn grade(&self, trail: &Trail) -> Option<Level> {
        Some(Level::of_hard_steps(trail.hard_steps().div_ceil(2)))
    }
}

impl PropertyMaze {
    /// Where the unbroken trail from the start ends, unless that is the finish.
    fn head(&self, board: &Board) -> Option<usize> {
        let mut walked = vec![false; self.grid.area()];
        let mut head = self.start;
        while head != self.finish {
            walked[head] = true;
            match self.grid.beside(head).find(|&next| is_on(board, next) && !walked[next]) {
                Some(next) => head = next,
                None => return Some(head),
            }
        }
        None
    }

    fn untried(&self, board: &Board, head: usize) -> impl Iterator<Item = usize> {
        self.grid.beside(head).filter(|&cell| board.is_blank(cell))
    }

    fn direction(&self, from: usize, to: usize) -> &'static str {
        match (self.grid.place(from)[0] == self.grid.place(to)[0], from < to) {
            (true, true) => "right",
            (true, false) => "left",
            (false, true) => "down",
            (false, false) => "up",
        }
    }

    /// A direction, as the name of the stone that lies that way.
    fn way(&self, from: usize, to: usize) -> Text {
        naming(self.direction(from, to), [Part::Slot(to)])
    }

    /// A stone's number, as its name.
    fn stone(&self, cell: usize) -> Text {
        naming(self.numbers[cell], [Part::Slot(cell)])
    }

    fn step_words(&self, board: &Board, head: usize, next: usize) -> Words {
        let rule = self.data.rule;
        let number = self.numbers[next];
        let others: Vec<usize> = self.untried(board, head).filter(|&cell| cell != next).collect();
        let mut calculations = Vec::new();
        let lead = match (rule, &others[..]) {
            (_, []) => Text::of("Step"),
            // A number that is not prime has a factor to show for it.
            (Rule::Prime, _) => {
                let mut facts = Vec::new();
                for &other in &others {
                    if let Some(shown) = rule.evidence(self.numbers[other]) {
                        facts.push(naming(shown.fact, [Part::Slot(other)]));
                        calculations.extend(shown.calculations);
                    } else {
                        facts.push(text!("{other} is not", other = self.stone(other)));
                    }
                }
                text!("But {facts}, so step", facts = and(facts))
            }
            (Rule::Rounds(_), _) => text!(
                "But {others} {round} to something else: step",
                others = and(others.iter().map(|&other| self.stone(other))),
                round = if others.len() == 1 { "rounds" } else { "round" },
            ),
            _ => text!(
                "But {others} {are} not: step",
                others = and(others.iter().map(|&other| self.stone(other))),
                are = if others.len() == 1 { "is" } else { "are" },
            ),
        };
        calculations.extend(rule.evidence(number).into_iter().flat_map(|shown| shown.calculations));
        let nudge = text!(
            "You are on {head}. Which new number next to it is {name}?{tip}",
            head = self.stone(head),
            name = rule.singular(),
            tip = rule.tip()
        );
        let reason = text!(
            "{verdict} {lead} {way}.",
            verdict = rule.verdict(number),
            lead,
            way = self.way(head, next),
        );
        let fractions = Some(rule.compared(number))
            .filter(|all| !all.is_empty() && all.iter().all(|number| number.form.is_fraction()));
        Words::new(nudge, reason)
            .working(calculations)
            .showing(rule.ideas(number))
            .with_picture(fractions.and_then(|all| props::fraction_bars(&all)))
            .resting_on([Part::Slot(head)])
            .looking_at(self.untried(board, head).map(Part::Slot))
    }

    fn dead_end_words(&self, board: &Board, head: usize, branch: &[usize]) -> Words {
        let ways: Vec<usize> = self.untried(board, head).filter(|&cell| self.fits[cell]).collect();
        let direction = branch.first().map_or("on", |&first| self.direction(head, first));
        let way =
            naming(text!("The way {direction}", direction), branch.iter().copied().map(Part::Slot));
        Words::new(
            text!(
                "You could go {ways}. Follow each way: can you find a dead end?",
                ways = or(ways.iter().map(|&cell| self.way(head, cell)))
            ),
            text!("{way}{fate}. Cross out that dead end.", way, fate = self.fate(branch)),
        )
        .resting_on([Part::Slot(head)])
        .looking_at(ways.into_iter().map(Part::Slot))
    }

    /// Where a dead end goes. Only one without forks can be traced in a sentence.
    fn fate(&self, branch: &[usize]) -> Text {
        let exits = |cell: usize| self.grid.beside(cell).filter(|&next| self.fits[next]).count();
        match branch.split_last() {
            Some((&tip, before))
                if exits(tip) == 1 && before.iter().all(|&cell| exits(cell) == 2) =>
            {
                text!(
                    " stops at {tip}: no next step is {name}",
                    tip = self.stone(tip),
                    name = self.data.rule.singular()
                )
            }
            _ => Text::of(" never reaches the finish, whichever turns you take"),
        }
    }
}
