//! The room that a drawing is given, and sharing it with a bank of cards or a list of clues.

use super::{Cells, Point, Rect, Scene, pt};

/// Between a puzzle and what stands beside it.
const AISLE: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// On a screen, in points: the scene is scaled to fit. On paper, in the scene's own units at
    /// the smallest that it may print. A page offers one column first, and then its whole width.
    pub size: Point,
    pub paper: bool,
}

impl Space {
    /// A whiteboard's, for a drawing that is wanted only for its parts or as a thumbnail.
    pub const BOARD: Self = Self { size: pt(710.0, 560.0), paper: false };

    /// How many times its own size a scene can be drawn. On paper it must be at least 1.
    pub fn scale(self, scene: Point) -> f32 {
        (self.size.x / scene.x).min(self.size.y / scene.y)
    }

    /// Stacked fractions print at 14 mm a cell and not 10, which leaves room for fewer cells.
    pub fn for_fractions(self) -> Self {
        if self.paper { Self { size: self.size * (10.0 / 14.0), ..self } } else { self }
    }

    /// Puts something beside or below a puzzle, whichever suits the space. `shapes` are the sizes
    /// that it could take, such as a list wrapped at several widths.
    pub fn share(self, puzzle: Point, shapes: impl IntoIterator<Item = Point>) -> Shared {
        let ways = shapes
            .into_iter()
            .flat_map(|aside| [Shared::below(puzzle, aside), Shared::beside(puzzle, aside)]);
        // A puzzle seldom has a page's whole height, so there it is judged in half of that.
        let likely = if self.paper {
            Self { size: pt(self.size.x, self.size.y / 2.0), ..self }
        } else {
            self
        };
        let cost = |way: &Shared| {
            let overflow = if self.paper { -self.scale(way.size).min(1.0) } else { 0.0 };
            (overflow, -likely.scale(way.size), way.size.x * way.size.y)
        };
        let best = ways.min_by(|one, other| {
            cost(one).partial_cmp(&cost(other)).unwrap_or(std::cmp::Ordering::Equal)
        });
        best.unwrap_or_else(|| Shared::below(puzzle, Point::default()))
    }
}

/// Where a puzzle and the thing beside it lie in a scene of this size.
#[derive(Clone, Copy, Debug)]
pub struct Shared {
    pub size: Point,
    pub puzzle: Rect,
    pub aside: Rect,
}

impl Shared {
    pub fn scene(&self) -> Scene {
        Scene::new(self.size.x, self.size.y)
    }

    fn below(puzzle: Point, aside: Point) -> Self {
        let width = puzzle.x.max(aside.x);
        let centred = |size: Point, top| Rect::new((width - size.x) / 2.0, top, size.x, size.y);
        Self::with_margin(centred(puzzle, 0.0), centred(aside, puzzle.y + AISLE))
    }

    fn beside(puzzle: Point, aside: Point) -> Self {
        let height = puzzle.y.max(aside.y);
        let centred = |size: Point, left| Rect::new(left, (height - size.y) / 2.0, size.x, size.y);
        Self::with_margin(centred(puzzle, 0.0), centred(aside, puzzle.x + AISLE))
    }

    fn with_margin(puzzle: Rect, aside: Rect) -> Self {
        let margin = pt(Cells::MARGIN, Cells::MARGIN);
        let size = puzzle.union(aside).at(1.0, 1.0) + margin * 2.0;
        Self { size, puzzle: puzzle.shifted(margin), aside: aside.shifted(margin) }
    }
}
