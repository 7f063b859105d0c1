//! Drawing a grid with its groups, and the sketches that go beside a reason.

use super::field::Field;
use crate::{
    board::{Part, Squares},
    scene::{CELL, Cells, Ink, Pen, Rect, Scene, Space, Style, pt},
    text::{Text, text},
};

/// The plaque that holds a [`Key`].
pub const KEY: Part = Part::Clue(0);

/// What every group is measured by, such as "Target" and "12".
pub struct Key {
    pub title: &'static str,
    pub value: Text,
}

/// A group as it is drawn.
pub struct Patch {
    pub squares: Squares,
    /// Its outline is dashed while it still has to grow.
    pub growing: bool,
}

/// An empty scene for the grid, with its key. On paper the key is a heading of one line.
pub fn frame(field: &Field, side: f32, key: Option<Key>, space: Space) -> (Scene, Cells) {
    let Some(Key { title, value }) = key else { return Cells::scene(field.grid, side, [0.0; 4]) };
    let label = text!("{title}: {value}", title, value);
    if space.paper {
        let style = Style::GIVEN.sized(46.0);
        let width = style.maths_width(&label) + 44.0;
        let spare = (width - field.grid.cols as f32 * side).max(0.0) / 2.0;
        let (mut scene, cells) = Cells::scene(field.grid, side, [spare, 88.0, spare, 0.0]);
        let plaque = Rect::around(cells.frame().at(0.5, 0.0) - pt(0.0, 53.0), width, 70.0);
        scene.plaque(KEY, plaque.rounded(14.0), Ink::Tile, Pen::EDGE, label.to_string());
        scene.maths(plaque.centre(), &label, style);
        return (scene, cells);
    }
    let size = pt(field.grid.cols as f32, field.grid.rows as f32) * side;
    let height = size.y.min(150.0);
    let shared = space.share(size, [pt(154.0, height)]);
    let mut scene = shared.scene();
    let plaque = shared.aside;
    let cells = Cells { grid: field.grid, origin: shared.puzzle.at(0.0, 0.0), side };
    scene.plaque(KEY, plaque.rounded(18.0), Ink::Tile, Pen::EDGE, label.to_string());
    scene.maths_in(
        Rect::around(plaque.at(0.5, 0.22), 140.0, height * 0.25),
        title,
        Style::new(34.0, Ink::Given),
    );
    scene.maths_in(
        Rect::around(plaque.at(0.5, 0.64), 136.0, height * 0.5),
        &value,
        Style::GIVEN.sized(76.0),
    );
    (scene, cells)
}

/// The squares and the groups' outlines. `square` names what one holds, and gives its own fill.
pub fn grid(
    scene: &mut Scene,
    cells: Cells,
    field: &Field,
    patches: &[Patch],
    square: impl Fn(usize) -> (String, Ink),
) {
    let colours = colours(field, patches);
    for place in field.grid.cells() {
        let (contents, plain) = square(place);
        let mut label = format!("{}, {contents}", field.grid.name(place));
        let patch = patches.iter().position(|patch| patch.squares.contains(place));
        if let Some(patch) = patch {
            label += &format!(", in group {}", patch + 1);
        }
        let fill = patch.map_or(plain, |patch| Ink::Tint(colours[patch]));
        scene.tile(Part::Spot(place), cells.rect(place), fill, Pen::GRID, label);
    }
    cells.border(scene);
    for (patch, colour) in patches.iter().zip(colours) {
        let pen = Pen::new(Ink::Strong(colour), 5.0);
        let pen = if patch.growing { Pen { width: 4.0, ..pen }.dashed() } else { pen };
        cells.outline(scene, &Vec::from_iter(patch.squares.iter()), 8.0, pen);
    }
}

/// Neighbours differ where they can. Going by place keeps colours still as groups come and go.
fn colours(field: &Field, patches: &[Patch]) -> Vec<usize> {
    // Red is the colour of a mistake.
    const COLOURS: [usize; 4] = [1, 2, 3, 5];
    // Yellow comes last, as it is the colour of a square that is held or pointed at.
    const LAST_RESORT: usize = 4;
    let mut colours: Vec<usize> = Vec::new();
    for patch in patches {
        let [row, col] = field.grid.place(patch.squares.first().unwrap_or(0));
        let own = col + 2 * row;
        let beside = field.beside(patch.squares);
        let is_unused = |&colour: &usize| {
            patches
                .iter()
                .zip(&colours)
                .all(|(other, &used)| used != colour || !other.squares.meets(beside))
        };
        let mut choices = COLOURS.into_iter().cycle().skip(own).take(COLOURS.len());
        colours.push(choices.find(is_unused).unwrap_or(LAST_RESORT));
    }
    colours
}

/// The same corner of the grid once for each way, with that way outlined and `marked` shaded.
pub fn sketch(
    field: &Field,
    ways: &[Squares],
    marked: Squares,
    text: impl Fn(usize) -> Option<Text>,
) -> Scene {
    const GAP: f32 = 50.0;
    let corner = field.block_round(marked | Squares::union(ways.iter().copied()));
    let step = corner.width as f32 * CELL + GAP;
    let mut scene = Scene::new(ways.len() as f32 * step, corner.height as f32 * CELL + GAP);
    for (place, way) in ways.iter().enumerate() {
        let shift =
            pt(place as f32 * step - corner.left as f32 * CELL, -(corner.top as f32) * CELL);
        let cells = Cells { grid: field.grid, origin: shift + pt(GAP, GAP) * 0.5, side: CELL };
        for square in field.squares_of(corner).iter() {
            let fill = if marked.contains(square) { Ink::Tile } else { Ink::Cell };
            scene.shape(cells.rect(square), fill, Pen::GRID);
            if let Some(text) = text(square) {
                scene.maths_in(cells.rect(square).shrunk(13.0), &text, Style::GIVEN);
            }
        }
        cells.outline(&mut scene, &Vec::from_iter(way.iter()), 5.0, Pen::new(Ink::Line, 9.0));
    }
    scene
}
