//! The rule of Region Sums, as a picture of one group that makes the puzzle's own target.

use super::{Goal, Groups, SquareStyle};
use crate::{
    engine::PicturedRule,
    num::Num,
    scene::{
        Ink, Pen, Rect, coin,
        example::{self, CORNER, MIDDLE, NUMBER},
        pt,
    },
    text::text,
};

const LARGEST_SIDE: f32 = 84.0;
const RING: Pen = Pen::new(Ink::Entry, 5.0);

impl<Data> Groups<Data> {
    /// `None` unless whole numbers are added.
    pub(super) fn pictured(&self) -> Option<PicturedRule> {
        let Goal::Sum(target) = self.goal else { return None };
        let total = target.as_whole().filter(|_| self.keeps_score)?;
        let is_coins = self.look == SquareStyle::Coins;
        let parts = if is_coins {
            self.sizes.clone().find_map(|count| coins_making(total, count))?
        } else {
            numbers_making(total, *self.sizes.start())
        };
        let parts = Vec::from_iter(parts.into_iter().map(Num::whole));
        let mut picture = example::blank();
        let plate = Rect::around(pt(MIDDLE, 32.0), 104.0, 56.0);
        example::given(&mut picture, plate.rounded(CORNER), self.amount(target));
        let side = LARGEST_SIDE.min((example::WIDTH - 2.0 * RING.width) / parts.len() as f32);
        let squares = example::row(pt(MIDDLE, 114.0), parts.len(), side);
        let ring = squares.iter().copied().reduce(Rect::union)?;
        picture.shape(ring.rounded(side / 3.0), Ink::Tint(1), RING);
        for (square, &part) in squares.into_iter().zip(&parts) {
            if is_coins {
                coin::draw_in(&mut picture, square, part.value.to_integer());
            } else {
                picture.maths_in(square.shrunk(RING.width), part, NUMBER);
            }
        }
        example::foot(&mut picture, self.working(&parts));
        let words = text!(
            "Join {things} that touch and add up to {target}. Use them all.",
            things = if is_coins { "coins" } else { "numbers" },
            target = self.amount(target),
        );
        Some(PicturedRule { words, picture })
    }
}

/// All but the first are 1, which a child can check by counting on.
fn numbers_making(total: i64, count: usize) -> Vec<i64> {
    let ones = count.saturating_sub(1);
    [vec![total - ones as i64], vec![1; ones]].concat()
}

fn coins_making(pence: i64, count: usize) -> Option<Vec<i64>> {
    if count == 0 {
        return (pence == 0).then(Vec::new);
    }
    let mut small_enough = coin::COINS.into_iter().rev().filter(|&coin| coin <= pence);
    small_enough
        .find_map(|coin| Some([vec![coin], coins_making(pence - coin, count - 1)?].concat()))
}
