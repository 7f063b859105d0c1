//! Making a pattern: grow branches of blocks from the middle, and tip them with spots.
//!
//! Each shape is added with all its reflections, so the pattern is always symmetrical. One of them
//! is given, which is enough to find the rest.

use super::{BLOCK, Data, Mirror, MirrorLine, SPOT};
use crate::{
    board::{Grid, Slot},
    engine::{Choices, Recipe, Settings},
    rng::Rng,
};

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    Some(Choices::squares(
        [6, 8, 10, 12],
        recipe.level.of(if recipe.year <= 2 { [6, 6, 6] } else { [6, 8, 10] }),
    ))
}

/// A pattern whose mirror line is drawn.
pub fn data(settings: &Settings, rng: &mut Rng) -> Option<Data> {
    let grid = Grid::square(settings.size);
    let is_level = settings.year > 2 && rng.chance(1, 3);
    let mirrors = vec![if is_level { Mirror::Horizontal } else { Mirror::Vertical }];
    let mut pattern = Design::blank(grid, mirrors.iter().map(|mirror| mirror.shifted(0)));
    // The youngest copy one side to the other. Later, the pieces are scattered over every side.
    let scatters = settings.year > 2;
    let blocks = grid.rows * 3 + rng.below(grid.rows / 2) - 6;
    pattern.grow(blocks, grid.rows, scatters, rng)?;

    // One shape comes with a reflection, to show how it is done.
    let shown = rng.pick(&pattern.givens)?;
    pattern.givens.push(pattern.mirrors[0].image(grid, shown)?);
    let given =
        |slot: Slot| if pattern.givens.contains(&slot) { pattern.shapes[slot] } else { None };
    let missing = grid.cells().filter(|&slot| pattern.shapes[slot] != given(slot)).count();
    (missing >= grid.rows).then(|| Data {
        grid: grid.rows_of(given),
        mirrors,
        missing,
        hidden: None,
    })
}

pub struct Design {
    grid: Grid,
    /// One, or two at right angles.
    mirrors: Vec<MirrorLine>,
    pub shapes: Vec<Option<usize>>,
    /// One of each set of reflections.
    pub givens: Vec<Slot>,
}

impl Design {
    pub fn blank(grid: Grid, mirrors: impl IntoIterator<Item = MirrorLine>) -> Self {
        let mirrors = mirrors.into_iter().collect();
        Self { grid, mirrors, shapes: vec![None; grid.area()], givens: Vec::new() }
    }

    /// Adds about so many blocks and spots.
    pub fn grow(
        &mut self,
        blocks: usize,
        spots: usize,
        scatters: bool,
        rng: &mut Rng,
    ) -> Option<()> {
        let middle = self.grid.rows / 2 - 1;
        self.add(self.grid.cell(middle + rng.below(2), middle + rng.below(2)), BLOCK);
        while self.count() < blocks + spots {
            let shape = if self.count() < blocks { BLOCK } else { SPOT };
            let mut slot = rng.pick(&self.buds(shape))?;
            if scatters && rng.chance(1, 3) {
                slot = rng.pick(&self.reflections(slot))?;
            }
            self.add(slot, shape);
        }
        Some(())
    }

    fn count(&self) -> usize {
        self.shapes.iter().flatten().count()
    }

    /// The square and all its images. One on a mirror line is listed more than once.
    pub fn reflections(&self, slot: Slot) -> Vec<Slot> {
        self.mirrors.iter().fold(vec![slot], |slots, mirror| {
            let pairs =
                slots.into_iter().flat_map(|slot| [Some(slot), mirror.image(self.grid, slot)]);
            pairs.flatten().collect()
        })
    }

    fn add(&mut self, slot: Slot, shape: usize) {
        for image in self.reflections(slot) {
            self.shapes[image] = Some(shape);
        }
        self.givens.push(slot);
    }

    /// The free squares by a given block where this shape would look well.
    /// Blocks that touch few others grow into arms and wings, where others would make a lump.
    fn buds(&self, shape: usize) -> Vec<Slot> {
        let holds = |slot: Slot, shape| self.shapes[slot] == Some(shape);
        let blocks = self.givens.iter().filter(|&&slot| holds(slot, BLOCK));
        let free = blocks
            .flat_map(|&slot| self.grid.around(slot))
            .filter(|&slot| self.shapes[slot].is_none())
            .filter(|&slot| self.mirrors.iter().all(|line| line.image(self.grid, slot).is_some()));
        let suits = |&slot: &Slot| {
            let touches = |shape| self.grid.beside(slot).filter(|&near| holds(near, shape)).count();
            let crowd = self.grid.around(slot).filter(|&near| holds(near, BLOCK)).count();
            if shape == BLOCK { touches(BLOCK) == 1 && crowd <= 2 } else { touches(SPOT) == 0 }
        };
        free.filter(suits).collect()
    }
}

/// Whether a pupil who slides each block half-way over the grid, instead of flipping it, is mostly
/// wrong.
pub fn sliding_fails(
    grid: Grid,
    mirror: Mirror,
    is_given: impl Fn(Slot) -> bool,
    is_block: impl Fn(Slot) -> bool,
) -> bool {
    let slid = |slot| mirror.slid(grid, slot).filter(|&to| !is_given(to));
    let tries = grid.cells().filter(|&slot| is_given(slot) && is_block(slot)).filter_map(slid);
    let (right, wrong): (Vec<Slot>, Vec<Slot>) = tries.partition(|&slot| is_block(slot));
    2 * right.len() <= wrong.len()
}
