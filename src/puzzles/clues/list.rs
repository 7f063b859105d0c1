//! The numbered list of clues, and where it stands beside a puzzle's picture.

use crate::{
    board::Part,
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, pt},
};

const ON_SCREEN: Style = Style::new(54.0, Ink::Given).left();
const ON_PAPER: Style = Style::new(43.0, Ink::Given).left();
const MARGIN: f32 = 6.0;
const GAP: f32 = 12.0;
const PADDING: f32 = 12.0;
/// Room for a clue's number.
const INDENT: f32 = 84.0;
/// The most that a page holds when it has two puzzles side by side, and its whole width.
const HALF_PAGE: Point = pt(890.0, 1900.0);
const PAGE_WIDTH: f32 = 1820.0;

/// A scene that holds the clues, with room of the `picture`'s size at its top left.
///
/// A clue that `is_spent` fades, so that the class sees which are left. That says nothing of right or wrong.
pub fn scene(
    picture: Point,
    clues: &[String],
    paper: bool,
    is_spent: impl Fn(usize) -> bool,
) -> Scene {
    let style = if paper { ON_PAPER } else { ON_SCREEN };
    let beside = pt(picture.x + 2.0 * GAP, MARGIN);
    let (corner, width) = if !paper {
        (beside, roomiest_width(picture, clues))
    } else if fits_half_a_page(picture, clues) {
        (pt(MARGIN, picture.y + 2.0 * GAP), HALF_PAGE.x - 2.0 * MARGIN)
    } else {
        (beside, (PAGE_WIDTH - beside.x).clamp(560.0, 900.0))
    };
    let (mut scene, mut top) = (Scene::default(), corner.y);
    for (clue, text) in clues.iter().enumerate() {
        let strip = Rect::new(corner.x, top, width, strip_height(text, width, style));
        let spent = !paper && is_spent(clue);
        let (fill, pen) =
            if spent { (Ink::Page, Pen::GRID.dashed()) } else { (Ink::Cell, Pen::EDGE) };
        scene.plaque(
            Part::Clue(clue),
            strip.rounded(16.0),
            fill,
            pen,
            format!("clue {}, {text}", clue + 1),
        );
        let badge = strip.at(0.0, 0.5) + pt(INDENT / 2.0, 0.0);
        scene.fill(Figure::Circle(badge, 29.0), if spent { Ink::Cell } else { Ink::Tile });
        scene.text(badge, (clue + 1).to_string(), Style::GIVEN.sized(38.0).small());
        let ink = if spent { Ink::Muted } else { Ink::Given };
        scene.paragraph(
            strip.at(0.0, 0.0) + pt(INDENT, PADDING),
            text_width(width),
            text,
            style.inked(ink),
        );
        top = strip.bottom() + GAP;
    }
    scene.width = picture.x.max(corner.x + width + MARGIN);
    scene.height = picture.y.max(top - GAP + MARGIN);
    scene
}

fn text_width(width: f32) -> f32 {
    width - INDENT - PADDING
}

fn strip_height(text: &str, width: f32, style: Style) -> f32 {
    style.paragraph_height(text, text_width(width)) + 2.0 * PADDING
}

fn fits_half_a_page(picture: Point, clues: &[String]) -> bool {
    let list: f32 = clues
        .iter()
        .map(|text| strip_height(text, HALF_PAGE.x - 2.0 * MARGIN, ON_PAPER) + GAP)
        .sum();
    picture.x <= HALF_PAGE.x && picture.y + list <= HALF_PAGE.y
}

/// The list's width that lets the whole scene be largest on a board of 4:3.
fn roomiest_width(picture: Point, clues: &[String]) -> f32 {
    let lengths: Vec<f32> = clues.iter().map(|text| ON_SCREEN.width(text)).collect();
    let board_needed = |width: f32| {
        // An estimate, since wrapping every clue at every width would slow each frame.
        let lines: f32 =
            lengths.iter().map(|length| (length / (text_width(width) - 70.0)).ceil()).sum();
        let height = lines * ON_SCREEN.size * 1.28 + clues.len() as f32 * (2.0 * PADDING + GAP);
        ((picture.x + width) / 4.0).max(picture.y.max(height) / 3.0)
    };
    let widths = (0..12).map(|wider| 600.0 + 50.0 * wider as f32);
    widths.min_by(|&one, &other| board_needed(one).total_cmp(&board_needed(other))).unwrap_or(600.0)
}
