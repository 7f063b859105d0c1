//! Finding the next step from the end of the trail, and saying why.

use super::{
    super::{OFF, ON, is_on},
    PropertyMaze, Rule,
};
use crate::{
    board::{Board, Edit, Part},
    engine::{Level, Reasoning, Trail},
    phrase,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
    scene::props,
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
        let (mut walked, mut head) = (vec![false; self.grid.area()], self.start);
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

    fn step_words(&self, board: &Board, head: usize, next: usize) -> Words {
        let (rule, number, direction) =
            (self.data.rule, self.numbers[next], self.direction(head, next));
        let others: Vec<_> = self
            .untried(board, head)
            .filter(|&cell| cell != next)
            .map(|cell| self.numbers[cell])
            .collect();
        let lead = match (rule, &others[..]) {
            (_, []) => "Step".to_owned(),
            // A number that is not prime has a factor to show for it.
            (Rule::Prime, _) => {
                let why_not =
                    |&other| rule.evidence(other).unwrap_or_else(|| format!("{other} is not"));
                format!("But {}, so step", phrase::and(others.iter().map(why_not)))
            }
            (_, [other]) => format!("But {other} is not, so step"),
            _ => format!("But {} are not, so step", phrase::and(&others)),
        };
        let nudge = format!(
            "Which number next to {} is {}?{}",
            self.numbers[head],
            rule.names().0,
            rule.tip()
        );
        let fractions =
            rule.target().filter(|target| target.form.is_fraction() && number.form.is_fraction());
        let words =
            Words::new(nudge, format!("{} {lead} {direction} to {number}.", rule.verdict(number)))
                .with_picture(fractions.and_then(|target| props::fraction_bars(&[number, target])))
                .resting_on([Part::Slot(head)])
                .looking_at(self.untried(board, head).map(Part::Slot));
        Words { sum: rule.sum(number), ..words }
    }

    fn dead_end_words(&self, board: &Board, head: usize, branch: &[usize]) -> Words {
        let ways: Vec<usize> = self.untried(board, head).filter(|&cell| self.fits[cell]).collect();
        let numbers = |cells: &[usize]| phrase::and(cells.iter().map(|&cell| self.numbers[cell]));
        let nudge = format!(
            "You could step to {}. Follow each way: which one is a dead end?",
            phrase::or(ways.iter().map(|&cell| self.numbers[cell]))
        );
        let exits = |cell: usize| self.grid.beside(cell).filter(|&next| self.fits[next]).count();
        let direction = branch.first().map_or("on", |&first| self.direction(head, first));
        let fate = match branch.split_last() {
            Some((&tip, before))
                if exits(tip) == 1 && before.iter().all(|&cell| exits(cell) == 2) =>
            {
                let by = if (1..=3).contains(&before.len()) {
                    format!(", through {},", numbers(before))
                } else {
                    String::new()
                };
                format!(
                    "{by} stops at {}, where no next step is {}",
                    self.numbers[tip],
                    self.data.rule.names().0
                )
            }
            _ => " never reaches the finish, whichever turns you take".to_owned(),
        };
        Words::new(nudge, format!("The way {direction}{fate}. It is a dead end, so cross it out."))
            .resting_on([Part::Slot(head)])
            .looking_at(ways.into_iter().map(Part::Slot))
    }
}
