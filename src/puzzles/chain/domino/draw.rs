//! The chain in rows that read from left to right, above its bank of dominoes.

use super::{
    super::{broken_link, link_pen},
    Domino, DominoChain,
};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View},
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, props, pt},
};

const TEXT: Style = Style::GIVEN.sized(50.0);
const HEIGHT: f32 = 92.0;
const GAP: f32 = 40.0;
/// Beside the rows, for the link that runs back to the start of the next.
const MARGIN: f32 = 28.0;

impl Surface for DominoChain {
    fn start(&self) -> Board {
        self.hand.start()
    }

    fn picks(&self, _slot: Slot) -> usize {
        self.hand.size()
    }

    fn instruction(&self) -> crate::text::Text {
        let words: String = {
            "Put every domino in the chain, from Start to End. Halves that join must be equal."
                .into()
        };
        crate::text::Text::of(words)
    }

    fn gesture(&self) -> &'static str {
        "Tap a domino, then the place where it goes."
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        self.hand.tap(board, held, part)
    }

    fn draw(&self, view: &View) -> Scene {
        let texts: Vec<[String; 2]> = self.dominoes.iter().map(Domino::texts).collect();
        let table = Table::best(&texts, view.space.paper);
        let mut scene = Scene::new(table.size.x, table.size.y);
        for slot in view.board.slots().skip(1) {
            let laid = view.board.pick(slot - 1).zip(view.board.pick(slot));
            draw_link(
                &mut scene,
                table.place(slot - 1),
                table.place(slot),
                laid.map(|(a, b)| self.matches(a, b)),
            );
        }
        for slot in view.board.slots() {
            let (place, halves) =
                (table.place(slot), view.board.pick(slot).map(|domino| &texts[domino]));
            let fill = if halves.is_some() && !view.board.is_given(slot) {
                Ink::Tint(3)
            } else {
                view.fill(slot)
            };
            let label = format!(
                "place {}, {}",
                slot + 1,
                halves.map_or("empty".into(), |halves| halves.join(" then "))
            );
            scene.tile(Part::Slot(slot), place.rounded(14.0), fill, Pen::EDGE, label);
            table.write(&mut scene, place, halves, view.style(slot).sized(TEXT.size));
        }
        if let Some(first) = table.bank.first() {
            scene.line(
                pt(4.0, first.y - 26.0),
                pt(table.size.x - 4.0, first.y - 26.0),
                Pen::GRID.dashed(),
            );
        }
        for (card, (&place, halves)) in table.bank.iter().zip(&texts).enumerate() {
            let laid = view.board.slot_of(card).is_some();
            let (fill, pen) =
                if laid { (Ink::Page, Pen::GRID.dashed()) } else { (Ink::Tint(3), Pen::EDGE) };
            let label =
                format!("domino {}{}", halves.join(" then "), if laid { ", laid" } else { "" });
            scene.tile(Part::Card(card), place.rounded(14.0), fill, pen, label);
            // A laid domino leaves only its outline, so that the bank grows easier to search.
            if !laid || view.space.paper {
                table.write(&mut scene, place, Some(halves), Style { bold: !laid, ..TEXT });
            }
        }
        scene
    }
}

fn draw_link(scene: &mut Scene, from: Rect, to: Rect, holds: Option<bool>) {
    let (tail, head) = (from.at(1.0, 0.5), to.at(0.0, 0.5));
    let (pen, aside) = (link_pen(holds), pt(MARGIN - 10.0, 0.0));
    let middle = (tail + head) * 0.5;
    if head.x > tail.x {
        scene.line(tail, head, pen);
    } else {
        let (out, back) = (tail + aside, head - aside);
        let bends = vec![tail, out, pt(out.x, middle.y), pt(back.x, middle.y), back, head];
        scene.stroke(Figure::Line(bends), Pen { width: pen.width.min(6.0), ..pen });
    }
    if holds == Some(false) {
        broken_link(scene, middle);
    }
}

/// Where everything lies.
struct Table {
    /// The widths of a domino's two halves.
    halves: [f32; 2],
    across: usize,
    bank: Vec<Rect>,
    size: Point,
}

impl Table {
    /// As many across as fill a screen best, or as fit a page.
    fn best(texts: &[[String; 2]], paper: bool) -> Self {
        let halves = [0, 1].map(|side| {
            texts.iter().map(|text| TEXT.maths_width(&text[side]) + 26.0).fold(110.0, f32::max)
        });
        let page =
            if texts.iter().flatten().any(|text| text.contains('/')) { 1_300.0 } else { 1_800.0 };
        let cramp = |table: &Self| match paper {
            true if table.size.x > page => f32::MAX,
            true => table.size.y,
            false => (table.size.x / 4.0).max(table.size.y / 3.0),
        };
        let tables = (3..=5).map(|across| Self::new(halves, texts.len(), across));
        tables.fold(Self::new(halves, texts.len(), 2), |best, table| {
            if cramp(&table) < cramp(&best) { table } else { best }
        })
    }

    fn new(halves: [f32; 2], dominoes: usize, across: usize) -> Self {
        let (domino, rows) = (halves[0] + halves[1], dominoes.div_ceil(across));
        let width = across as f32 * (domino + GAP) - GAP + 2.0 * MARGIN;
        let room =
            Rect::new(MARGIN, rows as f32 * (HEIGHT + GAP) + 24.0, width - 2.0 * MARGIN + 1.0, 0.0);
        let bank = props::tray(room, dominoes - 2, domino, HEIGHT);
        let size = pt(width, bank.last().map_or(room.y, |last| last.bottom()) + 6.0);
        Self { halves, across, bank, size }
    }

    fn place(&self, slot: Slot) -> Rect {
        let (width, row, col) =
            (self.halves[0] + self.halves[1], slot / self.across, slot % self.across);
        Rect::new(
            MARGIN + col as f32 * (width + GAP),
            6.0 + row as f32 * (HEIGHT + GAP),
            width,
            HEIGHT,
        )
    }

    fn write(&self, scene: &mut Scene, place: Rect, texts: Option<&[String; 2]>, style: Style) {
        let [left, right] = self.halves;
        let divide = place.at(0.0, 0.5) + pt(left, 0.0);
        let reach = pt(0.0, HEIGHT / 2.0 - 10.0);
        scene.line(
            divide - reach,
            divide + reach,
            if texts.is_some() { Pen::EDGE } else { Pen::GRID },
        );
        for (text, offset) in texts.into_iter().flatten().zip([-left, right]) {
            scene.maths(divide + pt(offset / 2.0, 0.0), text, style);
        }
    }
}
