//! The QR code in a sheet's corner, which opens that child's own puzzles.

use super::{MILLIMETRE, frame::SMALL};
use crate::{
    engine::Game,
    pack::{Pack, Ticket},
    scene::{Ink, Point, Qr, Rect, Scene, pt},
    store::link::Link,
};

/// A little over three dots at 150 to the inch.
const SQUARE: f32 = 0.55 * MILLIMETRE;
const BORDER: f32 = Qr::BORDER as f32 * SQUARE;
/// So that no pale line shows between two rows.
const OVERLAP: f32 = 0.04;
const CAPTION: &str = "Solve on a tablet";
/// Has as many digits as any, and no run of figures that would pack smaller.
const LONGEST_TICKET: Ticket = Ticket(0xABCD_EFAB_CDEF);

/// `pupil` is their id.
pub fn link(pack: &Pack, games: &[Game], pupil: Option<u64>) -> Option<String> {
    let ticket = pupil.and_then(|id| pack.tickets.get(&id)).copied();
    Some(Link::to(games, ticket)?.at(pack.print.site_on_the_sheet()?))
}

/// For the largest of a pack's, with or without tickets, so that the preview is as the print.
pub fn room(pack: &Pack) -> Option<Point> {
    let site = pack.print.site_on_the_sheet()?;
    let ticket = pack.class.list.map(|_| LONGEST_TICKET);
    let sheets = pack.different_sheets().into_iter();
    let sides = sheets.filter_map(|games| Qr::side_for(&Link::to(games, ticket)?.at(site)));
    let side = sides.max()? as f32 * SQUARE;
    Some(pt(side.max(SMALL.width(CAPTION)) + BORDER, side + BORDER + SMALL.size))
}

/// Against the top right of its room, where the page's margin is its border.
pub fn draw(scene: &mut Scene, room: Rect, link: &str) {
    let Some(qr) = Qr::of(link) else { return };
    let side = (qr.side as f32 * SQUARE).min(room.height - BORDER - SMALL.size);
    let square = side / qr.side as f32;
    let corner = pt(room.right() - side, room.y);
    for run in qr.runs {
        let at = corner + pt(run.x, run.y) * square;
        scene.fill(Rect::new(at.x, at.y, run.width * square, (1.0 + OVERLAP) * square), Ink::Given);
    }
    scene.text(pt(room.right(), room.y + side + BORDER + SMALL.size / 2.0), CAPTION, SMALL.right());
}
