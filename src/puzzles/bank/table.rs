//! The table that a puzzle is played on: its drawing, with the tray of cards beside it or below.

use crate::scene::{Cells, Item, Point, Rect, Scene, props, pt};

/// Between the puzzle and its tray.
const AISLE: f32 = 36.0;
/// What [`props::tray`] leaves between cards.
const GAP: f32 = 16.0;
/// On paper a tray may be this wide under a narrower puzzle, which saves rows.
const PAPER_TRAY: f32 = 760.0;

pub struct Table {
    pub scene: Scene,
    /// Moves a point of the puzzle into the scene.
    pub shift: Point,
    /// A place for each card.
    pub tray: Vec<Rect>,
}

impl Table {
    /// `puzzle` is the room that the drawing takes, and `card` a card's width and height.
    pub fn new(puzzle: Rect, cards: usize, card: Point, paper: bool) -> Self {
        let fitting = |room: f32, side: f32| (((room + GAP) / (side + GAP)) as usize).max(1);
        let tray_size =
            |across: usize| pt(span(across, card.x), span(cards.div_ceil(across).max(1), card.y));
        let width = if paper { puzzle.width.max(PAPER_TRAY) } else { puzzle.width };
        let under = tray_size(cards.div_ceil(cards.div_ceil(fitting(width, card.x)).max(1)).max(1));
        let beside = tray_size(cards.div_ceil(fitting(puzzle.height, card.y)).max(1));
        let tall = pt(puzzle.width.max(under.x), puzzle.height + AISLE + under.y);
        let wide = pt(puzzle.width + AISLE + beside.x, puzzle.height.max(beside.y));
        // A screen has about 4:3 of room; a page has two narrow columns.
        let bulk = |size: Point| (size.x * 3.0).max(size.y * 4.0);
        let (size, corner, tray_corner, tray) = if paper || bulk(tall) <= bulk(wide) {
            (
                tall,
                pt((tall.x - puzzle.width) / 2.0, 0.0),
                pt((tall.x - under.x) / 2.0, tall.y - under.y),
                under,
            )
        } else {
            (
                wide,
                pt(0.0, (wide.y - puzzle.height) / 2.0),
                pt(wide.x - beside.x, (wide.y - beside.y) / 2.0),
                beside,
            )
        };
        let margin = pt(Cells::MARGIN, Cells::MARGIN);
        let room =
            Rect::new(tray_corner.x - 0.5, tray_corner.y, tray.x + 1.0, tray.y).shifted(margin);
        Self {
            scene: Scene::new(size.x + 2.0 * margin.x, size.y + 2.0 * margin.y),
            shift: corner + margin - puzzle.at(0.0, 0.0),
            tray: props::tray(room, cards, card.x, card.y),
        }
    }

    /// With the tray in the middle of a puzzle that has room for it there.
    pub fn hollow(puzzle: Rect, cards: usize, card: Point) -> Self {
        let across = (1..cards).find(|across| across * across >= cards).unwrap_or(1);
        let scene =
            Scene::new(puzzle.width + 2.0 * Cells::MARGIN, puzzle.height + 2.0 * Cells::MARGIN);
        let centre = scene.frame().centre();
        let room =
            Rect::around(centre, span(across, card.x) + 1.0, span(cards.div_ceil(across), card.y));
        Self {
            scene,
            shift: centre - puzzle.centre(),
            tray: props::tray(room, cards, card.x, card.y),
        }
    }

    /// Draws a card, bare if `text` is empty. Its place in the tray goes in its label, since two may be alike.
    pub fn card(&mut self, card: usize, text: &str, name: &str, laid: bool) {
        props::card(&mut self.scene, card, self.tray[card], text, laid);
        self.scene.items.pop_if(|item| matches!(item, Item::Text(text) if text.text.is_empty()));
        if let Some(region) = self.scene.regions.last_mut() {
            region.label = format!("card {}, {name}{}", card + 1, if laid { ", laid" } else { "" });
        }
    }
}

/// The length of so many cards in a line.
fn span(cards: usize, side: f32) -> f32 {
    cards as f32 * (side + GAP) - GAP
}
