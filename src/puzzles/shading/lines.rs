//! A two-state grid as bit sets for each row and column, and techniques that look at one line.
//!
//! Hints and generators run the same techniques. Only the hints allocate.

use super::LONGEST_SIDE;
use crate::{
    board::{Bits, Board, Edit, Grid, Slot},
    engine::Trail,
    reason::{Deduction, Flow, Found, NO_MORE, Technique},
};

/// Lines are numbered as in [`Grid::line`], and a place counts along its line from 0.
#[derive(Clone, Copy)]
pub struct Lines {
    pub grid: Grid,
    /// For each line and pick, the places that hold it.
    held: [[u16; 2]; 2 * LONGEST_SIDE],
}

impl Lines {
    pub fn blank(grid: Grid) -> Self {
        Self { grid, held: Default::default() }
    }

    pub fn of(grid: Grid, board: &Board) -> Self {
        let mut lines = Self::blank(grid);
        for row in 0..grid.rows {
            for (col, slot) in grid.line(row).enumerate() {
                if let Some(pick) = board.pick(slot) {
                    lines.write(row, col, pick);
                }
            }
        }
        lines
    }

    pub fn every_line(&self) -> Bits {
        Bits::below(self.grid.lines().len())
    }

    pub fn length(&self, line: usize) -> usize {
        self.grid.line(line).len()
    }

    /// The lines that run the same way as this one, which is among them.
    pub fn alongside(&self, line: usize) -> std::ops::Range<usize> {
        if line < self.grid.rows {
            0..self.grid.rows
        } else {
            self.grid.rows..self.grid.lines().end
        }
    }

    pub fn holding(&self, line: usize, pick: usize) -> Bits {
        Bits::of_mask(self.held[line][pick].into())
    }

    pub fn open(&self, line: usize) -> Bits {
        Bits::below(self.length(line)) - self.holding(line, 0) - self.holding(line, 1)
    }

    pub fn pick(&self, line: usize, place: usize) -> Option<usize> {
        (0..2).find(|&pick| self.holding(line, pick).contains(place))
    }

    pub fn open_squares(&self) -> usize {
        (0..self.grid.rows).map(|row| self.open(row).count()).sum()
    }

    pub fn slots(&self, line: usize, places: Bits) -> impl Iterator<Item = Slot> + Clone + use<> {
        let grid = self.grid;
        places.iter().map(move |place| match line.checked_sub(grid.rows) {
            None => grid.cell(line, place),
            Some(col) => grid.cell(place, col),
        })
    }

    /// Fills an open square. Returns the two lines through it.
    pub fn write(&mut self, line: usize, place: usize, pick: usize) -> Bits {
        let rows = self.grid.rows;
        let (crossing, place_in_crossing) =
            if line < rows { (rows + place, line) } else { (place, line - rows) };
        self.held[line][pick] |= 1 << place;
        self.held[crossing][pick] |= 1 << place_in_crossing;
        Bits::only(line) | Bits::only(crossing)
    }

    pub fn erase(&mut self, row: usize, col: usize) {
        for (line, place) in [(row, col), (self.grid.rows + col, row)] {
            self.held[line] = self.held[line].map(|places| places & !(1 << place));
        }
    }

    /// Returns the lines that the step changed.
    fn take<Why>(&mut self, step: &LineStep<Why>) -> Bits {
        let mut changed = Bits::NONE;
        for (pick, places) in step.places.into_iter().enumerate() {
            for place in places.iter() {
                changed |= self.write(step.line, place, pick);
            }
        }
        changed
    }
}

#[derive(Clone, Copy)]
pub struct LineStep<Why> {
    pub line: usize,
    /// For each pick, the open places that must hold it.
    pub places: [Bits; 2],
    pub why: Why,
}

impl<Why> LineStep<Why> {
    /// `None` if it would fill nothing.
    pub fn new(line: usize, places: [Bits; 2], why: Why) -> Option<Self> {
        (places != [Bits::NONE; 2]).then_some(Self { line, places, why })
    }

    /// A step that puts the same pick in each place.
    pub fn fill(line: usize, places: Bits, pick: usize, why: Why) -> Option<Self> {
        let mut by_pick = [Bits::NONE; 2];
        by_pick[pick] = places;
        Self::new(line, by_pick, why)
    }
}

/// A technique, and the function that looks for it in one line.
pub type TechniqueByLine<P> =
    (&'static Technique, fn(&P, &Lines, usize) -> Option<LineStep<<P as ByLine>::Why>>);

/// Filling a square must never spoil a plain step. Then the order of the plain steps cannot
/// matter, and [`Self::solve`] counts the same hard steps as a pupil's hints do.
pub trait ByLine: Sized + 'static {
    type Why: 'static;

    /// Each list has the easiest to follow first.
    const PLAIN: &'static [TechniqueByLine<Self>];
    const HARD: &'static [TechniqueByLine<Self>];

    fn offer(&self, lines: &Lines, found: Found<LineStep<Self::Why>>) -> Flow {
        for &(technique, look) in Self::PLAIN.iter().chain(Self::HARD) {
            for step in lines.grid.lines().filter_map(|line| self.look_in(lines, line, look)) {
                let edits = (0..2).flat_map(|pick| {
                    lines
                        .slots(step.line, step.places[pick])
                        .map(move |slot| Edit::pick(slot, pick))
                });
                found(Deduction { technique, edits: edits.collect(), why: step })?;
            }
        }
        NO_MORE
    }

    /// The steps that [`Self::offer`] would put first, one after another, without their edits.
    fn follow(&self, mut lines: Lines) -> Trail {
        let mut techniques = Vec::with_capacity(lines.grid.area());
        let mut unfinished = lines.every_line();
        loop {
            unfinished = unfinished.iter().filter(|&line| !lines.open(line).is_empty()).collect();
            let first = Self::PLAIN.iter().chain(Self::HARD).find_map(|&(technique, look)| {
                Some((technique, unfinished.iter().find_map(|line| look(self, &lines, line))?))
            });
            let Some((technique, step)) = first else { break };
            lines.take(&step);
            techniques.push(technique);
        }
        let places = lines.grid.cells().map(|cell| lines.grid.place(cell));
        Trail { board: Board::of_picks(places.map(|[row, col]| lines.pick(row, col))), techniques }
    }

    fn look_in(
        &self,
        lines: &Lines,
        line: usize,
        look: impl Fn(&Self, &Lines, usize) -> Option<LineStep<Self::Why>>,
    ) -> Option<LineStep<Self::Why>> {
        if lines.open(line).is_empty() { None } else { look(self, lines, line) }
    }

    fn plain_step(&self, lines: &Lines, line: usize) -> Option<LineStep<Self::Why>> {
        Self::PLAIN.iter().find_map(|&(_, look)| self.look_in(lines, line, look))
    }

    /// Takes every plain step that follows from a change to these lines.
    fn settle(&self, lines: &mut Lines, mut changed: Bits) {
        while let Some(line) = changed.first() {
            match self.plain_step(lines, line) {
                Some(step) => changed |= lines.take(&step),
                None => changed -= Bits::only(line),
            }
        }
    }

    /// How many of the hard steps on offer would each leave only plain ones. `lines` are settled.
    fn short_cuts(&self, lines: &Lines) -> usize {
        let steps = Self::HARD.iter().flat_map(|&(_, look)| {
            lines.grid.lines().filter_map(move |line| self.look_in(lines, line, look))
        });
        let finishes = |step: &LineStep<Self::Why>| {
            let mut after = *lines;
            let changed = after.take(step);
            self.settle(&mut after, changed);
            after.open_squares() == 0
        };
        steps.filter(finishes).count()
    }

    /// Goes as far as it can with so many hard steps, and returns how many it took.
    /// `after_hard_step` sees the grid before any plain step has followed one up.
    fn solve(
        &self,
        lines: &mut Lines,
        most_hard_steps: usize,
        mut after_hard_step: impl FnMut(&Lines),
    ) -> usize {
        self.settle(lines, lines.every_line());
        for taken in 0..most_hard_steps {
            let first = |&(_, look): &TechniqueByLine<Self>| {
                lines.grid.lines().find_map(|line| self.look_in(lines, line, look))
            };
            let Some(step) = Self::HARD.iter().find_map(first) else { return taken };
            let changed = lines.take(&step);
            after_hard_step(lines);
            self.settle(lines, changed);
        }
        most_hard_steps
    }
}
