//! What can be read off a board, as bit sets, and what a step does to it.
//!
//! Generators copy notes many times over, so nothing here allocates but the edits.

use super::square::{LARGEST_SIZE, MOST_CELLS, MOST_HOUSES, Square};
use crate::board::{Bits, Board, Edit, Squares};

/// What a step writes in some cells: their numbers, or the pencil marks that are left.
#[derive(Clone, Copy)]
pub struct Effect {
    pub in_pencil: bool,
    length: usize,
    cells: [(u8, u16); LARGEST_SIZE],
}

impl Effect {
    pub fn fill(cell: usize, pick: usize) -> Self {
        Self::of(false, [(cell, Bits::only(pick))])
    }

    pub fn fill_all(cells: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self::of(false, cells.into_iter().map(|(cell, pick)| (cell, Bits::only(pick))))
    }

    pub fn pencil(cells: impl IntoIterator<Item = (usize, Bits)>) -> Self {
        Self::of(true, cells)
    }

    /// Fills the cells that have one pick left, or pencils them all if none has.
    pub fn leaving(cells: impl Iterator<Item = (usize, Bits)> + Clone) -> Self {
        let settled = cells.clone().filter(|(_, picks)| picks.single().is_some());
        if settled.clone().next().is_some() {
            Self::of(false, settled)
        } else {
            Self::pencil(cells)
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, Bits)> + Clone + use<'_> {
        self.cells[..self.length]
            .iter()
            .map(|&(cell, picks)| (cell.into(), Bits::of_mask(picks.into())))
    }

    /// The first cell, and the lowest pick that it is left with.
    pub fn first(&self) -> (usize, usize) {
        (self.cells[0].0.into(), self.cells[0].1.trailing_zeros() as usize)
    }

    fn of(in_pencil: bool, cells: impl IntoIterator<Item = (usize, Bits)>) -> Self {
        let mut effect = Self { in_pencil, length: 0, cells: [(0, 0); LARGEST_SIZE] };
        for (place, (cell, picks)) in effect.cells.iter_mut().zip(cells) {
            *place = (cell as u8, picks.0 as u16);
            effect.length += 1;
        }
        effect
    }
}

#[derive(Clone)]
pub struct Notes<'a> {
    pub square: &'a Square,
    /// From 1, and 0 in a blank.
    numbers: [u8; MOST_CELLS],
    marks: [u16; MOST_CELLS],
    /// For a blank, the picks that its marks allow and its houses lack. Empty in a filled cell.
    open: [u16; MOST_CELLS],
    used: [u16; MOST_HOUSES],
    gaps: [u8; MOST_HOUSES],
    blanks: usize,
    pub filled: Squares,
    /// The houses that may have a number with one place. Any other was searched, had none, and
    /// has not changed since.
    to_search: Bits,
    /// For each of a kind's clues, how many gaps it had when it last proved to have no plain step.
    pub barren_at: [u8; MOST_CELLS],
}

impl<'a> Notes<'a> {
    pub fn of_givens(square: &'a Square, givens: &[Option<usize>]) -> Self {
        Self::new(square, |cell| givens[cell], |_| Bits::NONE)
    }

    pub fn of_board(square: &'a Square, board: &Board) -> Self {
        Self::new(square, |cell| board.pick(cell), |cell| board.marks(cell))
    }

    fn new(
        square: &'a Square,
        pick: impl Fn(usize) -> Option<usize>,
        marks: impl Fn(usize) -> Bits,
    ) -> Self {
        let mut notes = Self {
            square,
            numbers: [0; MOST_CELLS],
            marks: [0; MOST_CELLS],
            open: [0; MOST_CELLS],
            used: [0; MOST_HOUSES],
            gaps: [square.size as u8; MOST_HOUSES],
            blanks: square.grid.area(),
            filled: Squares::NONE,
            to_search: Bits::below(square.houses().end),
            barren_at: [0; MOST_CELLS],
        };
        for cell in square.grid.cells() {
            match pick(cell) {
                Some(pick) => notes.record(cell, pick),
                None => notes.marks[cell] = marks(cell).0 as u16,
            }
        }
        for cell in square.grid.cells() {
            if notes.is_blank(cell) {
                let seen = square.houses_of(cell).fold(0, |seen, house| seen | notes.used[house]);
                notes.open[cell] = notes.marks(cell).unwrap_or(square.all).0 as u16 & !seen;
            }
        }
        notes
    }

    pub fn pick(&self, cell: usize) -> Option<usize> {
        usize::from(self.numbers[cell]).checked_sub(1)
    }

    pub fn is_blank(&self, cell: usize) -> bool {
        self.numbers[cell] == 0
    }

    pub fn is_full(&self) -> bool {
        self.blanks == 0
    }

    pub fn blanks(&self) -> usize {
        self.blanks
    }

    pub fn marks(&self, cell: usize) -> Option<Bits> {
        (self.marks[cell] != 0).then(|| Bits::of_mask(self.marks[cell].into()))
    }

    pub fn open(&self, cell: usize) -> Bits {
        Bits::of_mask(self.open[cell].into())
    }

    /// The picks that a house lacks.
    pub fn missing(&self, house: usize) -> Bits {
        self.square.all - Bits::of_mask(self.used[house].into())
    }

    /// How many blanks a house has.
    pub fn gaps(&self, house: usize) -> usize {
        self.gaps[house].into()
    }

    pub fn blanks_of(&self, house: usize) -> impl Iterator<Item = usize> + Clone + use<'_, 'a> {
        self.square.cells_of(house).filter(|&cell| self.is_blank(cell))
    }

    /// The picks that have just one place in a house.
    pub fn with_one_place(&self, house: usize) -> Bits {
        let mut once = Bits::NONE;
        let mut twice = Bits::NONE;
        for cell in self.square.cells_of(house) {
            twice |= once & self.open(cell);
            once |= self.open(cell);
        }
        once - twice
    }

    /// Whether any cell has one pick left. With no early exit, it tests many cells at once.
    pub fn has_single(&self) -> bool {
        let open = &self.open[..self.square.grid.area().next_multiple_of(16)];
        let is_single = |picks: u16| (picks != 0) & (picks & picks.wrapping_sub(1) == 0);
        open.iter().fold(false, |any, &picks| any | is_single(picks))
    }

    /// Fills every cell that has one pick left, until none has. True if there was any.
    pub fn fill_singles(&mut self) -> bool {
        let before = self.blanks;
        while self.has_single() {
            for cell in self.square.grid.cells() {
                if let Some(pick) = self.open(cell).single() {
                    self.fill(cell, pick);
                }
            }
        }
        self.blanks < before
    }

    /// The houses in which some pick has just one place.
    pub fn houses_with_one_place(&mut self) -> Bits {
        for house in self.to_search.iter() {
            self.to_search -= Bits::only(house).when(self.with_one_place(house).is_empty());
        }
        self.to_search
    }

    /// Whether the effect tells us anything new.
    pub fn gains_from(&self, effect: &Effect) -> bool {
        effect
            .cells()
            .any(|(cell, picks)| !effect.in_pencil || !(self.open(cell) - picks).is_empty())
    }

    /// Whether the effect fills a cell, or leaves a cell one number or a number one place.
    pub fn leads_to_a_number(&mut self, effect: &Effect) -> bool {
        if !effect.in_pencil {
            return true;
        }
        // Trying it in place and putting it back is quicker than copying the notes.
        let before = Effect::pencil(effect.cells().map(|(cell, _)| (cell, self.open(cell))));
        for (cell, picks) in effect.cells() {
            self.open[cell] &= picks.0 as u16;
        }
        let leads = effect.cells().any(|(cell, _)| {
            self.open(cell).single().is_some()
                || self.square.houses_of(cell).any(|house| !self.with_one_place(house).is_empty())
        });
        for (cell, picks) in before.cells() {
            self.open[cell] = picks.0 as u16;
        }
        leads
    }

    pub fn apply(&mut self, effect: &Effect) {
        for (cell, picks) in effect.cells() {
            if effect.in_pencil {
                self.marks[cell] = self.marks_left(cell, picks).0 as u16;
                self.open[cell] &= picks.0 as u16;
                self.to_search |= self.square.house_set(cell);
            } else if let Some(pick) = picks.first() {
                self.fill(cell, pick);
            }
        }
    }

    pub fn fill(&mut self, cell: usize, pick: usize) {
        if self.is_blank(cell) {
            let square = self.square;
            self.record(cell, pick);
            self.open[cell] = 0;
            let mut changed = square.house_set(cell);
            for house in square.houses_of(cell) {
                for other in square.cells_of(house) {
                    changed |= square.house_set(other).when(self.open(other).contains(pick));
                    self.open[other] &= !(1 << pick);
                }
            }
            self.to_search |= changed;
        }
    }

    pub fn edits(&self, effect: &Effect) -> Vec<Edit> {
        let edit = |(cell, picks): (usize, Bits)| match picks.first() {
            Some(pick) if !effect.in_pencil => Edit::pick(cell, pick),
            _ => Edit::marks(cell, self.marks_left(cell, picks)),
        };
        effect.cells().map(edit).collect()
    }

    /// A mark that has been rubbed out never comes back.
    fn marks_left(&self, cell: usize, picks: Bits) -> Bits {
        self.marks(cell).map_or(picks, |marks| marks & picks)
    }

    fn record(&mut self, cell: usize, pick: usize) {
        self.numbers[cell] = pick as u8 + 1;
        self.blanks -= 1;
        self.filled = self.filled.with(cell);
        for house in self.square.houses_of(cell) {
            self.used[house] |= 1 << pick;
            self.gaps[house] -= 1;
        }
    }
}
