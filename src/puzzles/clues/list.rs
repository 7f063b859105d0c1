//! The numbered list of clues that stands beside or below a puzzle's picture.

use crate::{
    board::Part,
    laws::Breach,
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Shared, Space, Style, pt},
    text::{Text, naming, text},
};

/// How a list is set.
#[derive(Clone, Copy)]
struct Typesetting {
    text: Style,
    number_size: f32,
    /// Round a clue's words, and between clues.
    gap: f32,
}

const TEXT: Style = Style::new(43.0, Ink::Given).left();
const ON_SCREEN: Typesetting = Typesetting { text: TEXT.sized(60.0), number_size: 46.0, gap: 8.0 };
const ON_PAPER: Typesetting = Typesetting { text: TEXT, number_size: 38.0, gap: 12.0 };
const RIGHT_MARGIN: f32 = 12.0;
/// Room for a clue's number.
const INDENT: f32 = 84.0;

/// "clue 3", naming the clue at this place in the list.
pub fn clue(place: usize) -> Text {
    naming(text!("clue {number}", number = place + 1), [Part::Clue(place)])
}

/// The place in the list of the clue that a breach is of.
pub fn cited(breach: &Breach) -> Option<usize> {
    breach.parts.iter().find_map(|&part| match part {
        Part::Clue(place) => Some(place),
        _ => None,
    })
}

/// "Read clue 3. Which bar shows the most?"
pub fn read(place: usize, question: Text) -> Text {
    text!("Read {clue}. {question}", clue = clue(place), question)
}

/// A scene that holds the clues, and the top left corner of the room left for the `picture`.
///
/// On a screen a clue that `is_spent` fades, so that the class sees which are left. That says
/// nothing of right or wrong.
pub fn scene(
    space: Space,
    picture: Point,
    clues: &[Text],
    is_spent: impl Fn(usize) -> bool,
) -> (Scene, Point) {
    scene_of(space, space.share(picture, shapes(space, clues)), clues, is_spent)
}

/// As [`scene`], where the space is already shared with one of the list's [`shapes`].
pub fn scene_of(
    space: Space,
    shared: Shared,
    clues: &[Text],
    is_spent: impl Fn(usize) -> bool,
) -> (Scene, Point) {
    let setting = setting(space);
    let mut scene = shared.scene();
    let mut strip = shared.aside;
    for (place, text) in clues.iter().enumerate() {
        strip.height = strip_height(text, strip.width, setting);
        draw_strip(&mut scene, strip, place, text, setting, !space.paper && is_spent(place));
        strip.y = strip.bottom() + setting.gap;
    }
    (scene, shared.puzzle.at(0.0, 0.0))
}

/// The sizes that the list can take, from about three words a line to about eight.
pub fn shapes(space: Space, clues: &[Text]) -> Vec<Point> {
    let setting = setting(space);
    let shape = |width: f32| {
        let height: f32 =
            clues.iter().map(|text| strip_height(text, width, setting) + setting.gap).sum();
        pt(width, (height - setting.gap).max(0.0))
    };
    (530..=1180_u16).step_by(50).map(f32::from).map(shape).collect()
}

fn setting(space: Space) -> Typesetting {
    if space.paper { ON_PAPER } else { ON_SCREEN }
}

fn draw_strip(
    scene: &mut Scene,
    strip: Rect,
    place: usize,
    text: &Text,
    setting: Typesetting,
    spent: bool,
) {
    let (fill, pen, badge_fill, ink) = if spent {
        (Ink::Page, Pen::GRID.dashed(), Ink::Cell, Ink::Muted)
    } else {
        (Ink::Cell, Pen::EDGE, Ink::Tile, Ink::Given)
    };
    let label = format!("{}, {text}", clue(place));
    scene.plaque(Part::Clue(place), strip.rounded(16.0), fill, pen, label);
    let badge = strip.at(0.0, 0.5) + pt(INDENT / 2.0, 0.0);
    scene.fill(Figure::Circle(badge, 29.0), badge_fill);
    scene.maths(badge, place + 1, Style::GIVEN.sized(setting.number_size).small());
    let corner = strip.at(0.0, 0.0) + pt(INDENT, setting.gap);
    scene.paragraph(corner, text_width(strip.width), text, setting.text.inked(ink));
}

fn text_width(width: f32) -> f32 {
    width - INDENT - RIGHT_MARGIN
}

fn strip_height(text: &Text, width: f32, setting: Typesetting) -> f32 {
    setting.text.paragraph_height(text, text_width(width)) + 2.0 * setting.gap
}
