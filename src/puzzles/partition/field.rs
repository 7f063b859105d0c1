//! The grid with its links, and the groups that a board's joined links make.

use crate::{
    board::{Board, Edit, Grid, Part, Slot, Squares},
    laws::{Count, Effort, cover},
    refusal::Result,
};

pub const LONGEST_SIDE: usize = Squares::CAPACITY.isqrt();

/// A link's only pick.
const JOINED: usize = 0;

pub struct Field {
    pub grid: Grid,
    /// The two squares of each slot.
    links: Vec<[usize; 2]>,
    /// The squares above each line across, and left of each line down.
    above: Vec<Squares>,
    left_of: Vec<Squares>,
}

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub top: usize,
    pub left: usize,
    pub height: usize,
    pub width: usize,
}

/// Where these squares are drawn.
pub fn spots(squares: Squares) -> impl Iterator<Item = Part> {
    squares.iter().map(Part::Spot)
}

impl Field {
    /// No side may be longer than [`LONGEST_SIDE`].
    pub fn new(grid: Grid) -> Self {
        let mut links = Vec::with_capacity(2 * grid.area());
        for row in 0..grid.rows {
            links.extend(grid.line(row).skip(1).map(|square| [square - 1, square]));
        }
        links.extend((grid.cols..grid.area()).map(|square| [square - grid.cols, square]));
        let before_each = |lines: std::ops::Range<usize>| {
            let passed = lines.scan(Squares::NONE, |passed, line| {
                *passed = grid.line(line).fold(*passed, Squares::with);
                Some(*passed)
            });
            std::iter::once(Squares::NONE).chain(passed).collect()
        };
        Self {
            grid,
            links,
            above: before_each(0..grid.rows),
            left_of: before_each(grid.rows..grid.rows + grid.cols),
        }
    }

    pub fn all(&self) -> Squares {
        self.above[self.grid.rows]
    }

    pub fn squares_of(&self, Block { top, left, height, width }: Block) -> Squares {
        (self.above[top + height] - self.above[top])
            & (self.left_of[left + width] - self.left_of[left])
    }

    /// The least block that holds the squares.
    pub fn block_round(&self, squares: Squares) -> Block {
        let span = |before: &[Squares]| {
            let start = before.iter().rposition(|&passed| !passed.meets(squares)).unwrap_or(0);
            let end = before.iter().position(|&passed| passed.covers(squares)).unwrap_or(0);
            (start, end.saturating_sub(start))
        };
        let ((top, height), (left, width)) = (span(&self.above), span(&self.left_of));
        Block { top, left, height, width }
    }

    /// The other squares that share a side with one of these.
    pub fn beside(&self, squares: Squares) -> Squares {
        squares.iter().flat_map(|square| self.grid.beside(square)).collect::<Squares>() - squares
    }

    pub fn blank(&self) -> Board {
        Board::blank(self.links.len())
    }

    /// The groups of two squares or more.
    pub fn groups(&self, board: &Board) -> Vec<Squares> {
        // Each square points to an earlier one of its group, and the first to itself.
        let mut earlier: Vec<usize> = self.grid.cells().collect();
        for (_, ends) in self.links.iter().enumerate().filter(|&(slot, _)| !board.is_blank(slot)) {
            let [one, other] = ends.map(|mut square| {
                while earlier[square] != square {
                    square = earlier[square];
                }
                square
            });
            earlier[one.max(other)] = one.min(other);
        }
        let mut members = vec![Squares::NONE; earlier.len()];
        let mut groups = Vec::with_capacity(earlier.len() / 2);
        for (square, &leader) in earlier.iter().enumerate().rev() {
            if leader != square {
                members[leader] = members[leader] | members[square].with(square);
            } else if !members[square].is_empty() {
                groups.push(members[square].with(square));
            }
        }
        groups.reverse();
        groups
    }

    /// A group that holds together is made, even if a link inside it is blank.
    pub fn same_groups(&self, board: &Board, other: &Board) -> bool {
        let Some(slot) = board.slots().find(|&slot| board.is_blank(slot) != other.is_blank(slot))
        else {
            return true;
        };
        // This is asked after every step, and a square that is still alone settles it cheaply.
        let [square, _] = self.links[slot];
        let is_joined =
            |(slot, ends): (Slot, &[usize; 2])| ends.contains(&square) && !board.is_blank(slot);
        self.links.iter().enumerate().any(is_joined) && self.groups(board) == self.groups(other)
    }

    /// The groups, and each square that is in none, in reading order.
    pub fn pieces(&self, board: &Board) -> Vec<Squares> {
        let mut pieces = self.groups(board);
        let alone = self.all() - Squares::union(pieces.iter().copied());
        pieces.extend(alone.iter().map(Squares::only));
        pieces.sort_by_key(|piece| piece.first());
        pieces
    }

    /// These squares, and all that are joined to them.
    pub fn joined_to(&self, board: &Board, squares: Squares) -> Squares {
        squares
            | Squares::union(self.groups(board).into_iter().filter(|group| group.meets(squares)))
    }

    pub fn group_of(&self, board: &Board, slot: Slot) -> Squares {
        self.joined_to(board, self.links[slot].into_iter().collect())
    }

    pub fn join(&self, group: Squares) -> Vec<Edit> {
        self.links_within(group).map(|slot| Edit::pick(slot, JOINED)).collect()
    }

    /// One move that makes `group`, and breaks up every group that it takes a square from.
    pub fn regroup(&self, board: &Board, group: Squares) -> Vec<Edit> {
        let mut edits = self.split(board, group);
        edits.retain(|edit| !self.links[edit.slot].iter().all(|&square| group.contains(square)));
        edits.extend(self.join(group));
        edits
    }

    /// Breaks up the group that is drawn at this part.
    pub fn erase(&self, board: &Board, part: Part) -> Vec<Edit> {
        self.square_at(part)
            .map_or_else(Vec::new, |square| self.split(board, Squares::only(square)))
    }

    pub fn square_at(&self, part: Part) -> Option<usize> {
        match part {
            Part::Spot(square) if square < self.grid.area() => Some(square),
            _ => None,
        }
    }

    /// The boards on which some of these pieces cover the grid.
    pub fn coverings(&self, pieces: &[Vec<usize>], effort: &mut Effort) -> Result<Count<Board>> {
        Ok(cover::count(self.grid.area(), pieces, effort)?.map(|used| {
            let mut owners = vec![0; self.grid.area()];
            for piece in used {
                for &square in &pieces[piece] {
                    owners[square] = piece;
                }
            }
            Board::of_picks(
                self.links
                    .iter()
                    .map(|&[one, other]| (owners[one] == owners[other]).then_some(JOINED)),
            )
        }))
    }

    fn split(&self, board: &Board, squares: Squares) -> Vec<Edit> {
        let links = self.links_within(self.joined_to(board, squares));
        links.filter(|&slot| !board.is_blank(slot)).map(Edit::clear).collect()
    }

    pub fn links_within(&self, group: Squares) -> impl Iterator<Item = Slot> {
        (0..self.links.len())
            .filter(move |&slot| self.links[slot].iter().all(|&square| group.contains(square)))
    }
}
