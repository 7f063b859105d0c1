//! "Fit one side": a change to a pack, with as many puzzles as every pupil has room for.

use super::Booklet;
use crate::{
    engine::Progress,
    pack::{Change, Draft, MOST_PUZZLES, Order, Pack},
    phrase,
    refusal::{Result, require},
};

/// As [`Draft::changed`]. New puzzles fill the sides; after any other change the pack is made
/// again only if it has outgrown them.
pub fn changed_to_fit(
    draft: &Draft,
    change: Change,
    fresh_seed: &str,
    progress: &Progress,
) -> Result<Draft> {
    let is_fresh = matches!(change, Change::Order(..) | Change::FollowBoard(_));
    let is_opened = matches!(change, Change::Open(..));
    let change = match change {
        // The count is about to be found, and must not be what refuses the order.
        Change::Order(order, title) if draft.pack.print.sides.is_some() => {
            Change::Order(Order { count: order.choices.len(), ..order }, title)
        }
        change => change,
    };
    let next = draft.changed(change, fresh_seed, progress)?;
    let (pack, order) = (&next.pack, &next.order);
    let can_be_remade =
        !is_opened && !pack.games.is_empty() && pack.games.iter().all(|game| game.origin.is_some());
    let Some(sides) = pack.print.sides.filter(|_| can_be_remade) else { return Ok(next) };
    let fits = |pack: &Pack| Booklet::fits(pack, sides.into(), progress);
    if !is_fresh && draft.pack.print.sides == Some(sides) && fits(pack)? {
        return Ok(next);
    }
    // A pack alone is far quicker to make than its class set, so each count is tried on that first.
    let alone =
        Draft { pack: Pack { print: pack.print.clone(), ..Pack::default() }, ..Draft::default() };
    let with_count = |draft: &Draft, count| {
        draft.changed(
            Change::Order(Order { count, ..order.clone() }, None),
            &pack.class.seed,
            progress,
        )
    };
    let least = if order.exact { order.choices.len() } else { 1 };
    let most = (usize::from(sides) * pack.print.per_page).min(MOST_PUZZLES);
    for count in (least..=most).rev() {
        if !fits(&with_count(&alone, count)?.pack)? {
            continue;
        }
        let fitted = if !is_fresh && count == pack.games.len() {
            next.clone()
        } else {
            with_count(&next, count)?
        };
        if fits(&fitted.pack)? {
            return Ok(Draft { follows_board: next.follows_board, ..fitted });
        }
    }
    require!(
        !order.exact,
        "{} will not hold one puzzle of each kind; raise --sides, or choose a smaller size",
        phrase::counted(sides.into(), "side")
    );
    with_count(&next, least)
}
