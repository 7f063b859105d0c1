//! The shape of a wall, whose bricks are numbered from the top in reading order, and how it is drawn.

use std::ops::RangeInclusive;

use crate::{
    board::{Part, Slot},
    num::{Exact, Op},
    refusal::{Result, require},
    scene::{CELL, Cells, Ink, Pen, Rect, Scene, Style, pt},
};

/// The rows of a wall from a file or the editor.
pub const ROWS: RangeInclusive<usize> = 2..=12;

#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub rows: usize,
}

/// A brick and the two that it sits on.
#[derive(Clone, Copy, Debug)]
pub struct Trio {
    pub parent: Slot,
    pub left: Slot,
    pub right: Slot,
}

impl Trio {
    pub fn slots(self) -> [Slot; 3] {
        [self.parent, self.left, self.right]
    }
}

impl Wall {
    pub fn checked(rows: usize) -> Result<Self> {
        require!(
            ROWS.contains(&rows),
            "a pyramid has {} to {} rows, not {rows}",
            ROWS.start(),
            ROWS.end()
        );
        Ok(Self { rows })
    }

    pub fn of_rows<T>(rows: &[Vec<T>]) -> Result<Self> {
        for (row, bricks) in (1..).zip(rows) {
            require!(
                bricks.len() == row,
                "row {row} of the pyramid has {} bricks, but needs {row}",
                bricks.len()
            );
        }
        Self::checked(rows.len())
    }

    pub fn slot(row: usize, col: usize) -> Slot {
        row * (row + 1) / 2 + col
    }

    pub fn place(slot: Slot) -> [usize; 2] {
        let row = ((8 * slot + 1).isqrt() - 1) / 2;
        [row, slot - Self::slot(row, 0)]
    }

    pub fn bricks(self) -> std::ops::Range<Slot> {
        0..Self::slot(self.rows, 0)
    }

    /// From the bottom row up, and left to right.
    pub fn trios(self) -> impl Iterator<Item = Trio> + Clone {
        (0..self.rows - 1)
            .rev()
            .flat_map(|row| (0..=row).map(move |col| Self::trio(Self::slot(row, col))))
    }

    pub fn trio(parent: Slot) -> Trio {
        let left = parent + Self::place(parent)[0] + 1;
        Trio { parent, left, right: left + 1 }
    }

    /// Every brick of the wall that stands on this bottom row. `None` for one that overflows.
    pub fn built_on(
        self,
        op: Op,
        bottom: impl IntoIterator<Item = Option<Exact>>,
    ) -> Vec<Option<Exact>> {
        let mut bricks = vec![None; Self::slot(self.rows - 1, 0)];
        bricks.extend(bottom);
        for Trio { parent, left, right } in self.trios() {
            bricks[parent] =
                bricks[left].zip(bricks[right]).and_then(|(left, right)| op.apply(left, right));
        }
        bricks
    }

    pub fn rows_of<T>(self, brick: impl Fn(Slot) -> T) -> Vec<Vec<T>> {
        (0..self.rows)
            .map(|row| (0..=row).map(|col| brick(Self::slot(row, col))).collect())
            .collect()
    }

    /// An empty scene whose bricks have room for so many digits, with `below` to spare under the wall.
    pub fn scene(self, digits: usize, paper: bool, below: f32) -> (Scene, Bricks) {
        let text_size = if paper { 52.0 } else { 64.0 };
        let width = (digits.min(9) as f32 * text_size * 0.58 + 26.0).max(text_size * 2.7);
        let (rows, margins) = (self.rows as f32, 2.0 * Cells::MARGIN);
        (
            Scene::new(rows * width + margins, rows * CELL + margins + below),
            Bricks { wall: self, width, text_size, paper },
        )
    }
}

/// Where the bricks lie in a scene.
pub struct Bricks {
    wall: Wall,
    width: f32,
    text_size: f32,
    paper: bool,
}

impl Bricks {
    pub fn rect(&self, slot: Slot) -> Rect {
        let [row, col] = Wall::place(slot);
        let across = col as f32 + (self.wall.rows - 1 - row) as f32 / 2.0;
        Rect::new(across * self.width, row as f32 * CELL, self.width, CELL)
            .shifted(pt(Cells::MARGIN, Cells::MARGIN))
    }

    /// A brick that can be tapped, if it is a `part`.
    pub fn draw(
        &self,
        scene: &mut Scene,
        slot: Slot,
        part: Option<Part>,
        fill: Ink,
        text: Option<&str>,
        style: Style,
    ) {
        let [row, col] = Wall::place(slot);
        let label = format!("row {}, brick {}, {}", row + 1, col + 1, text.unwrap_or("empty"));
        // On screen there is mortar between the bricks, and each casts a shadow.
        let (rect, radius) =
            if self.paper { (self.rect(slot), 0.0) } else { (self.rect(slot).shrunk(4.5), 13.0) };
        if !self.paper {
            scene.fill(rect.shifted(pt(0.0, 5.5)).rounded(radius), Ink::Faint);
        }
        match part {
            Some(part) => scene.tile(part, rect.rounded(radius), fill, Pen::EDGE, label),
            None => scene.plaque(Part::Clue(slot), rect.rounded(radius), fill, Pen::EDGE, label),
        }
        if let Some(text) = text {
            scene.maths_in(rect.shrunk(7.0), text, style.sized(self.text_size));
        }
    }
}
