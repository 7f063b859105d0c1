//! Small line drawings for buttons, so that a child who cannot read yet can still find them.

use egui::{Painter, Rect, Shape, Stroke, vec2};

use crate::play::Direction;

#[derive(Clone, Copy)]
pub enum Icon {
    Arrow(Direction),
    Undo,
    Redo,
    Bulb,
    Rubber,
    Pencil,
    Tick,
    Unticked,
    Cross,
    Plus,
    Minus,
    Shelves,
    Sliders,
    Play,
    Eye,
    Page,
    Menu,
    Corners,
    Restart,
    Speaker,
}

/// Points on a grid of 0 to 20.
type Line = &'static [[u8; 2]];

impl Icon {
    #[rustfmt::skip]
    fn lines(self) -> &'static [Line] {
        match self {
            Self::Arrow(_) => &[&[[2, 10], [17, 10]], &[[11, 3], [18, 10], [11, 17]]],
            Self::Undo | Self::Redo => &[&[[18, 7], [8, 7], [4, 8], [2, 12], [4, 16], [8, 17], [12, 17]], &[[13, 2], [18, 7], [13, 12]]],
            Self::Bulb => &[&[[7, 15], [7, 13], [4, 9], [4, 5], [7, 1], [13, 1], [16, 5], [16, 9], [13, 13], [13, 15], [7, 15]], &[[7, 19], [13, 19]]],
            Self::Rubber => &[&[[0, 10], [6, 3], [20, 3], [20, 17], [6, 17], [0, 10]], &[[9, 7], [15, 13]], &[[15, 7], [9, 13]]],
            Self::Pencil => &[&[[2, 18], [3, 13], [14, 2], [18, 6], [7, 17], [2, 18]], &[[11, 5], [15, 9]]],
            Self::Tick => &[&[[2, 11], [8, 17], [18, 4]]],
            Self::Unticked => &[&[[3, 3], [17, 3], [17, 17], [3, 17], [3, 3]]],
            Self::Cross => &[&[[4, 4], [16, 16]], &[[16, 4], [4, 16]]],
            Self::Plus => &[&[[10, 2], [10, 18]], &[[2, 10], [18, 10]]],
            Self::Minus => &[&[[2, 10], [18, 10]]],
            Self::Shelves => &[&[[0, 11], [20, 11], [20, 18], [0, 18], [0, 11]], &[[5, 11], [5, 3], [15, 3], [15, 11]], &[[10, 11], [10, 18]]],
            Self::Sliders => &[&[[1, 5], [19, 5]], &[[1, 15], [19, 15]], &[[6, 1], [6, 9]], &[[14, 11], [14, 19]]],
            Self::Play => &[&[[4, 2], [18, 10], [4, 18], [4, 2]]],
            Self::Eye => &[&[[0, 10], [5, 5], [10, 3], [15, 5], [20, 10], [15, 15], [10, 17], [5, 15], [0, 10]], &[[8, 10], [10, 8], [12, 10], [10, 12], [8, 10]]],
            Self::Page => &[&[[3, 1], [12, 1], [17, 6], [17, 19], [3, 19], [3, 1]], &[[7, 9], [13, 9]], &[[7, 14], [13, 14]]],
            Self::Menu => &[&[[2, 4], [18, 4]], &[[2, 10], [18, 10]], &[[2, 16], [18, 16]]],
            Self::Corners => &[&[[2, 7], [2, 2], [7, 2]], &[[13, 2], [18, 2], [18, 7]], &[[18, 13], [18, 18], [13, 18]], &[[7, 18], [2, 18], [2, 13]]],
            Self::Speaker => &[&[[1, 7], [5, 7], [10, 2], [10, 18], [5, 13], [1, 13], [1, 7]], &[[13, 7], [14, 10], [13, 13]], &[[16, 3], [19, 7], [19, 13], [16, 17]]],
            Self::Restart => &[&[[3, 3], [3, 17]], &[[17, 3], [7, 10], [17, 17], [17, 3]]],
        }
    }

    pub fn paint(self, painter: &Painter, rect: Rect, stroke: Stroke) {
        let (across, down) = match self {
            Self::Arrow(direction) => (
                vec2(direction.unit().x, direction.unit().y),
                vec2(direction.unit().y, direction.unit().x),
            ),
            Self::Undo => (vec2(-1.0, 0.0), vec2(0.0, 1.0)),
            _ => (vec2(1.0, 0.0), vec2(0.0, 1.0)),
        };
        let place = |&[x, y]: &[u8; 2]| {
            rect.center()
                + (across * (f32::from(x) - 10.0) + down * (f32::from(y) - 10.0)) * rect.width()
                    / 20.0
        };
        for line in self.lines() {
            painter.add(match line {
                [first, rest @ ..] if rest.last() == Some(first) => {
                    Shape::closed_line(rest.iter().map(place).collect(), stroke)
                }
                _ => Shape::line(line.iter().map(place).collect(), stroke),
            });
        }
    }
}
