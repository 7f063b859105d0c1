//! The chain in rows that read from left to right, with its bank of dominoes.

use super::{
    super::draw::{broken_link, link_pen},
    Domino, DominoChain,
    face::Face,
    look::{DrawnFace, TEXT},
};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View},
    scene::{Dial, Figure, Ink, Pen, Point, Rect, Scene, Space, Style, Tabletop, props, pt},
    text::{Text, joined, text},
};

/// Beside the rows, for the track that runs back to the start of the next.
const MARGIN: f32 = 20.0;
/// The track, until both of a link's dominoes are laid.
const TRACK: Pen = Pen::new(Ink::Strong(1), 9.0);
/// Under the rows, for the line that sets the bank apart.
const FOOT: f32 = 20.0;
/// The least scales at which the back row can read plain numbers, small numerals and fractions.
const READABLE: f32 = 0.54;
const READABLE_FINE_DIAL: f32 = 0.61;
const READABLE_FRACTIONS: f32 = 0.8;

/// The gap between places, where the track shows, and the size of a clock.
#[derive(Clone, Copy)]
struct Spacing {
    gap: f32,
    dial: Dial,
}

const ROOMY: Spacing = Spacing { gap: 44.0, dial: Dial::LARGE };
const TIGHT: Spacing = Spacing { gap: 28.0, dial: Dial::SMALL };
const FINE: Spacing = Spacing { gap: 28.0, dial: Dial::FINE };

/// The sizes and places of everything, at one spacing.
struct ChainLayout {
    looks: Vec<[DrawnFace; 2]>,
    /// The width of each half of a domino.
    halves: [f32; 2],
    card: Point,
    gap: f32,
    table: Tabletop,
    /// How many places a row has.
    across: usize,
}

impl Surface for DominoChain {
    fn start(&self) -> Board {
        self.hand.start()
    }

    fn picks(&self, _slot: Slot) -> usize {
        self.hand.size()
    }

    fn instruction(&self) -> Text {
        let has_times = matches!(self.data.start, Face::Time(_));
        let rule = if has_times { "show the same time" } else { "are equal" };
        let spares = match self.hand.spares {
            0 => text!("Use them all."),
            spares => text!("Leave {spares} out.", spares),
        };
        text!(
            "Go from Start to End. Halves that join {rule}. Never turn dominoes. {spares}",
            rule,
            spares
        )
    }

    fn gesture(&self) -> &'static str {
        "Drag a domino to its place, or tap one and then the other."
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        self.hand.tap(board, held, part)
    }

    fn draw(&self, view: &View) -> Scene {
        let texts: Vec<[Text; 2]> = self.dominoes.iter().map(Domino::texts).collect();
        let ChainLayout { looks, halves, card, gap, table, across } =
            self.best_plan(view.space, &texts);
        let place = |slot: Slot| {
            let row = (slot / across) as f32;
            let col = (slot % across) as f32;
            Rect::new(MARGIN + col * (card.x + gap), row * (card.y + gap), card.x, card.y)
                .shifted(table.puzzle.at(0.0, 0.0))
        };
        let mut scene = table.scene;
        for slot in view.board.slots().skip(1) {
            let laid = view.board.pick(slot - 1).zip(view.board.pick(slot));
            let holds = laid.map(|(first, second)| self.matches(first, second));
            draw_link(&mut scene, place(slot - 1), place(slot), holds);
        }
        for slot in view.board.slots() {
            let text = view.board.pick(slot).map(|domino| &texts[domino]);
            let is_laid = text.is_some() && !view.board.is_given(slot);
            let fill = if is_laid { Ink::Tint(3) } else { view.fill(slot) };
            let holding = text.map_or(Text::of("empty"), |text| joined(text, " then "));
            let label = format!("place {}, {holding}", slot + 1);
            scene.tile(Part::Slot(slot), place(slot).rounded(14.0), fill, Pen::EDGE, label);
            let look = view.board.pick(slot).map(|domino| &looks[domino]);
            let Style { ink, bold, .. } = view.style(slot);
            draw_face(&mut scene, place(slot), halves, look, Style { ink, bold, ..TEXT });
        }
        draw_divider(&mut scene, table.puzzle, table.bank);
        for (card, (&place, text)) in table.tray.iter().zip(&texts).enumerate() {
            let laid = view.board.slot_of(card).is_some();
            let (fill, pen) =
                if laid { (Ink::Page, Pen::GRID.dashed()) } else { (Ink::Tint(3), Pen::EDGE) };
            let label =
                format!("domino {}{}", joined(text, " then "), if laid { ", laid" } else { "" });
            scene.tile(Part::Card(card), place.rounded(14.0), fill, pen, label);
            // A laid domino leaves only its outline, so that the bank grows easier to search.
            if !laid || view.space.paper {
                draw_face(
                    &mut scene,
                    place,
                    halves,
                    Some(&looks[card]),
                    Style { bold: !laid, ..TEXT },
                );
            }
        }
        scene
    }
}

impl DominoChain {
    /// The least crowded that leaves the numbers large enough.
    fn best_plan(&self, space: Space, texts: &[[Text; 2]]) -> ChainLayout {
        let has_fractions = texts.iter().flatten().any(Text::has_fraction);
        if space.paper {
            return self.plan(if has_fractions { space.for_fractions() } else { space }, FINE);
        }
        let least = if has_fractions { READABLE_FRACTIONS } else { READABLE };
        let readable = |(spacing, least)| {
            Some(self.plan(space, spacing)).filter(|plan| space.scale(plan.table.size()) >= least)
        };
        let choices = [(ROOMY, least), (FINE, READABLE_FINE_DIAL)];
        choices.into_iter().find_map(readable).unwrap_or_else(|| self.plan(space, TIGHT))
    }

    fn plan(&self, space: Space, Spacing { gap, dial }: Spacing) -> ChainLayout {
        let looks: Vec<[DrawnFace; 2]> =
            self.dominoes.iter().map(|domino| domino.looks(dial)).collect();
        let halves =
            [0, 1].map(|side| looks.iter().map(|look| look[side].size().x).fold(110.0, f32::max));
        let height = looks.iter().flatten().map(|look| look.size().y).fold(0.0, f32::max);
        let card = pt(halves[0] + halves[1], height);
        let chain = |across: usize| {
            let rows = self.hand.places().div_ceil(across);
            pt(
                across as f32 * (card.x + gap) - gap + 2.0 * MARGIN,
                rows as f32 * (card.y + gap) - gap + FOOT,
            )
        };
        // Squeezed into a column two abreast, a chain takes more paper than across the page.
        let is_column = space.paper && space.size.y > 2.0 * space.size.x;
        let fewest = if is_column { 3 } else { 2 };
        let (table, across) = Tabletop::in_rows(fewest..=5, chain, self.hand.loose, card, space);
        ChainLayout { looks, halves, card, gap, table, across }
    }
}

/// The track from one place to the next, with arrowheads to show which way it runs.
fn draw_link(scene: &mut Scene, from: Rect, to: Rect, holds: Option<bool>) {
    const HEAD: f32 = 19.0;
    let tail = from.at(1.0, 0.5);
    let head = to.at(0.0, 0.5);
    let pen = if holds.is_some() { Pen { ink: link_pen(holds).ink, ..TRACK } } else { TRACK };
    let middle = (tail + head) * 0.5;
    if head.x > tail.x {
        scene.line(tail, head - pt(HEAD, 0.0), pen);
        props::pointer(scene, head - pt(HEAD / 2.0 + 2.0, 0.0), head - tail, HEAD, pen.ink);
    } else {
        scene.stroke(Figure::Line(way_back(tail, head)), pen);
        for along in [0.15, 0.5, 0.85] {
            let at = pt(tail.x + (head.x - tail.x) * along, middle.y);
            props::pointer(scene, at, pt(-1.0, 0.0), HEAD, pen.ink);
        }
    }
    if holds == Some(false) {
        broken_link(scene, middle);
    }
}

/// From the end of a row, round and between the rows, to the start of the next.
fn way_back(tail: Point, head: Point) -> Vec<Point> {
    const BEND: f32 = MARGIN - 2.0;
    let between = (tail.y + head.y) / 2.0;
    let bends = [
        (pt(tail.x, tail.y + BEND), 0.0, 0.25),
        (pt(tail.x, between - BEND), 0.25, 0.5),
        (pt(head.x, between + BEND), 1.0, 0.75),
        (pt(head.x, head.y - BEND), 0.75, 0.5),
    ];
    bends.into_iter().flat_map(|(centre, from, to)| props::arc(centre, BEND, from, to)).collect()
}

/// A dashed line between the chain and its bank, which look much alike.
fn draw_divider(scene: &mut Scene, chain: Rect, bank: Rect) {
    let both = chain.union(bank);
    let (from, to) = if bank.x > chain.right() {
        let x = (chain.right() + bank.x) / 2.0;
        (pt(x, both.y), pt(x, both.bottom()))
    } else {
        let y = (chain.bottom() - FOOT + bank.y) / 2.0;
        (pt(both.x, y), pt(both.right(), y))
    };
    scene.line(from, to, Pen::GRID.dashed());
}

/// The bar between halves of these widths, and what is written on them.
fn draw_face(
    scene: &mut Scene,
    place: Rect,
    [left, right]: [f32; 2],
    looks: Option<&[DrawnFace; 2]>,
    style: Style,
) {
    let bar = place.at(0.0, 0.5) + pt(left, 0.0);
    let reach = pt(0.0, place.height / 2.0 - 10.0);
    scene.line(bar - reach, bar + reach, if looks.is_some() { Pen::EDGE } else { Pen::GRID });
    if let Some([first, second]) = looks {
        first.draw(scene, bar - pt(left / 2.0, 0.0), style);
        second.draw(scene, bar + pt(right / 2.0, 0.0), style);
    }
}
