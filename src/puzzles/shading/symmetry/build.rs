//! Making a pattern: grow branches of blocks from the middle, and tip them with spots.
//!
//! Each shape is added with all its reflections, so the pattern is always symmetrical. One of them
//! is given, which is enough to find the rest.

use super::{BLOCK, Data, Mirror, SPOT};
use crate::{
    board::{Grid, Slot},
    engine::{Choices, Level, Recipe, Settings},
    rng::Rng,
};

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    Some(Choices::squares(
        [6, 8, 10, 12],
        recipe.level.of(if recipe.year <= 2 { [6, 6, 6] } else { [6, 8, 10] }),
    ))
}

pub fn data(settings: &Settings, rng: &mut Rng) -> Option<Data> {
    let grid = Grid::square(settings.size);
    let mut pattern = Pattern {
        grid,
        mirrors: mirrors(settings, rng)?,
        shapes: vec![None; grid.area()],
        givens: Vec::new(),
    };
    // The youngest copy one side to the other. Later, the pieces are scattered over every side.
    let scatters = settings.year > 2;
    let blocks = grid.rows * 3 + rng.below(grid.rows / 2) - 6;
    let all = blocks + grid.rows;

    let middle = grid.rows / 2 - 1;
    pattern.add(grid.cell(middle + rng.below(2), middle + rng.below(2)), BLOCK);
    while pattern.count() < all {
        let shape = if pattern.count() < blocks { BLOCK } else { SPOT };
        let mut slot = rng.pick(&pattern.buds(shape))?;
        if scatters && rng.chance(1, 3) {
            slot = rng.pick(&pattern.reflections(slot))?;
        }
        pattern.add(slot, shape);
    }

    // One shape comes with a reflection, to show how it is done.
    let shown = rng.pick(&pattern.givens)?;
    pattern.givens.push(pattern.mirrors[0].image(grid, shown));
    let given =
        |slot: Slot| if pattern.givens.contains(&slot) { pattern.shapes[slot] } else { None };
    let missing = grid.cells().filter(|&slot| pattern.shapes[slot] != given(slot)).count();
    (missing >= grid.rows).then(|| Data {
        grid: grid.rows_of(given),
        mirrors: pattern.mirrors.clone(),
        missing,
    })
}

fn mirrors(settings: &Settings, rng: &mut Rng) -> Option<Vec<Mirror>> {
    Some(match settings.level {
        Level::Easy if settings.year > 2 && rng.chance(1, 3) => vec![Mirror::Horizontal],
        Level::Easy => vec![Mirror::Vertical],
        Level::Standard => vec![Mirror::Vertical, Mirror::Horizontal],
        Level::Challenge if settings.year > 4 => vec![Mirror::Falling, Mirror::Rising],
        Level::Challenge => vec![rng.pick(&[Mirror::Falling, Mirror::Rising])?],
    })
}

struct Pattern {
    grid: Grid,
    /// One, or two at right angles.
    mirrors: Vec<Mirror>,
    shapes: Vec<Option<usize>>,
    givens: Vec<Slot>,
}

impl Pattern {
    fn count(&self) -> usize {
        self.shapes.iter().flatten().count()
    }

    /// The square and all its images. One on a mirror line is listed more than once.
    fn reflections(&self, slot: Slot) -> Vec<Slot> {
        self.mirrors.iter().fold(vec![slot], |slots, mirror| {
            slots.into_iter().flat_map(|slot| [slot, mirror.image(self.grid, slot)]).collect()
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
            .filter(|&slot| self.shapes[slot].is_none());
        let suits = |&slot: &Slot| {
            let touches = |shape| self.grid.beside(slot).filter(|&near| holds(near, shape)).count();
            let crowd = self.grid.around(slot).filter(|&near| holds(near, BLOCK)).count();
            if shape == BLOCK { touches(BLOCK) == 1 && crowd <= 2 } else { touches(SPOT) == 0 }
        };
        free.filter(suits).collect()
    }
}
