//! The rows of numbers, and choosing them or crossing them off.

use super::{super::list, Clue, Codebreaker, MOST_IN_A_ROW, row_name, spot};
use crate::{
    board::{Bits, Board, Edit, Part, Slot},
    engine::{Surface, Tap, View},
    scene::{CELL, Figure, Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Text, text},
};

const NUMBER: Style = Style::GIVEN.sized(62.0);
const LETTER: Style = Style::new(46.0, Ink::Muted);
const PADDING: f32 = 14.0;
const GAP: f32 = 10.0;
/// Room for the row's name.
const INDENT: f32 = 84.0;
/// On a screen, the room under a card for the button that crosses it off.
const CROSS_HEIGHT: f32 = 70.0;
const CROSS_RADIUS: f32 = 24.0;
const WORD_BOX: f32 = 130.0;

impl Surface for Codebreaker {
    fn start(&self) -> Board {
        Board::blank(self.data.rows.len())
    }

    fn picks(&self, row: Slot) -> usize {
        self.data.rows[row].len()
    }

    fn instruction(&self) -> Text {
        let ending = if self.data.letters.is_empty() { "" } else { " Their letters spell a word." };
        text!(
            "Each row hides one secret number. Use the clues to cross off the others.{ending}",
            ending
        )
    }

    fn gesture(&self) -> &'static str {
        "Tap a number to choose it. Tap its cross, or drag through it, to cross it off."
    }

    fn slot_at(&self, part: Part) -> Option<Slot> {
        match part {
            Part::Slot(row) => Some(row),
            _ => card_of(part).map(|(row, _)| row),
        }
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        match (part, card_of(part)) {
            (Part::Spot(_), Some((row, pick))) => Tap::edit([choosing(board, row, pick)]),
            (_, Some((row, pick))) => self.keeping_only(row, self.left(board, row).toggled(pick)),
            (Part::Slot(row), _) if held != Some(part) => Tap::hold(part)
                .noting(text!("Now tap the secret number in row {name}.", name = row_name(row))),
            _ => Tap::default(),
        }
    }

    /// A number that is dragged to its box is chosen. Any other stroke crosses off what it meets.
    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        if let &[from, .., Part::Slot(row)] = path {
            let own =
                card_of(from).filter(|&(own, pick)| own == row && board.pick(row) != Some(pick));
            return Tap::edit(own.map(|(_, pick)| choosing(board, row, pick)));
        }
        let mut stroke = Tap::default();
        for row in board.slots() {
            let met = path.iter().filter_map(|&part| card_of(part)).filter(|card| card.0 == row);
            let left = self.left(board, row);
            let met = met.map(|(_, pick)| pick).collect::<Bits>();
            if left - met != left {
                let crossing = self.keeping_only(row, left - met);
                stroke.edits.extend(crossing.edits);
                stroke.note = stroke.note.or(crossing.note);
            }
        }
        stroke
    }

    fn draw(&self, view: &View) -> Scene {
        let rows = &self.data.rows;
        let widths = rows.iter().flatten().map(|number| NUMBER.maths_width(number));
        let card = pt(
            (widths.fold(0.0, f32::max) + 14.0).max(CELL + 12.0),
            match (view.space.paper, self.data.letters.is_empty()) {
                (false, true) => CELL + CROSS_HEIGHT - PADDING,
                (false, false) => CELL + 24.0 + CROSS_HEIGHT - PADDING,
                (true, true) => CELL,
                (true, false) => 150.0,
            },
        );
        let longest = rows.iter().map(Vec::len).max().unwrap_or(0) as f32;
        let band = pt(INDENT + longest * (card.x + GAP) + PADDING - GAP, card.y + 2.0 * PADDING);
        let word_box = pt(WORD_BOX.max(card.x), WORD_BOX);
        let width = band.x.max(rows.len() as f32 * (word_box.x + 16.0));
        let word_top = 4.0 + rows.len() as f32 * (band.y + PADDING) + 60.0;
        let links = self.data.links.iter().map(|link| link.sentence());
        let sentences: Vec<Text> =
            self.data.clues.iter().map(Clue::sentence).chain(links).collect();
        let picture = pt(width + 8.0, word_top + word_box.y + 6.0);
        let (mut scene, corner) =
            list::scene(view.space, picture, &sentences, |clue| self.is_spent(view.board, clue));
        for row in 0..rows.len() {
            let place = Rect::new(4.0, 4.0 + row as f32 * (band.y + PADDING), band.x, band.y);
            self.draw_row(&mut scene, row, place.shifted(corner), card.x, view);
        }
        let word = Rect::new(4.0, word_top, width, 0.0).shifted(corner);
        let boxes = props::tray(word, rows.len(), word_box.x, word_box.y);
        for (row, place) in boxes.into_iter().enumerate() {
            self.draw_word_box(&mut scene, row, place, view);
        }
        scene
    }
}

/// The row and the pick of a number, or of its cross.
fn card_of(part: Part) -> Option<(usize, usize)> {
    match part {
        Part::Spot(card) | Part::Card(card) => Some((card / MOST_IN_A_ROW, card % MOST_IN_A_ROW)),
        _ => None,
    }
}

/// Choosing it a second time goes back to what had been crossed off.
fn choosing(board: &Board, row: usize, pick: usize) -> Edit {
    let marks = board.marks(row);
    if board.pick(row) == Some(pick) {
        Edit::marks(row, marks)
    } else {
        Edit { marks, ..Edit::pick(row, pick) }
    }
}

impl Codebreaker {
    fn keeping_only(&self, row: usize, left: Bits) -> Tap {
        if left.is_empty() {
            return Tap::default().noting("One number in each row must stay.");
        }
        Tap::edit([self.leaving(row, left)])
    }

    fn letter(&self, row: usize, pick: usize) -> Option<char> {
        self.data.letters.get(row)?.chars().nth(pick)
    }

    fn is_spent(&self, board: &Board, listed: usize) -> bool {
        let clues = self.data.clues.iter().map(|clue| &clue.rows[..]);
        let rows = clues.chain(self.data.links.iter().map(|link| &link.rows[..])).nth(listed);
        rows.is_some_and(|rows| rows.iter().all(|&row| !board.is_blank(row)))
    }

    fn draw_row(&self, scene: &mut Scene, row: usize, band: Rect, card_width: f32, view: &View) {
        let name = row_name(row);
        let label = format!("row {name}");
        scene.plaque(Part::Slot(row), band.rounded(20.0), Ink::Tint(row), Pen::EDGE, label);
        scene.text(band.at(0.0, 0.5) + pt(INDENT / 2.0, 0.0), name, Style::GIVEN.sized(76.0));
        for pick in 0..self.picks(row) {
            let x = band.x + INDENT + pick as f32 * (card_width + GAP);
            let place = Rect { x, width: card_width, ..band.shrunk(PADDING) };
            self.draw_number(scene, row, pick, place, view);
        }
    }

    fn draw_number(&self, scene: &mut Scene, row: usize, pick: usize, place: Rect, view: &View) {
        let number = self.data.rows[row][pick];
        let is_left = self.left(view.board, row).contains(pick);
        let (fill, pen, style, state) = if !is_left {
            (Ink::Page, Pen::GRID, Style::new(NUMBER.size, Ink::Muted), ", crossed off")
        } else if view.board.pick(row).is_some() {
            (Ink::Cell, Pen::new(view.ink(row), 9.0), NUMBER, ", the last one left")
        } else {
            (Ink::Cell, Pen::EDGE, NUMBER, "")
        };
        let label = format!("row {}, {number}{state}", row_name(row));
        let (card, centre, letter_at) = if view.space.paper {
            let centre = place.at(0.5, 0.0) + pt(0.0, CELL / 2.0);
            (place, centre, centre + pt(0.0, 62.0))
        } else {
            // The number stands between its letter and its cross, which together would read "b ×".
            let card = Rect { height: place.height + PADDING - CROSS_HEIGHT, ..place };
            let centre = card.at(0.5, 1.0) - pt(0.0, CELL / 2.0);
            let lowered = if self.data.letters.is_empty() { 0.0 } else { 10.0 };
            (card, centre + pt(0.0, lowered), card.at(0.0, 0.0) + pt(26.0, 26.0))
        };
        scene.tile(spot(row, pick), card.rounded(14.0), fill, pen, label);
        scene.maths(centre, number, style);
        if let Some(letter) = self.letter(row, pick) {
            scene.text(letter_at, letter, LETTER.sized(43.0));
        }
        if !view.space.paper {
            let foot = Rect { y: card.bottom(), height: CROSS_HEIGHT, ..card };
            self.draw_cross(scene, row, pick, foot, is_left);
        }
        if !is_left {
            // One stroke, so that the number can still be read and brought back.
            let reach = pt(place.width / 2.0 - 12.0, -22.0);
            let stroke = vec![centre - reach, centre + reach];
            scene.stroke(Figure::Line(stroke), Pen::new(Ink::Entry, 5.0));
        }
    }

    /// A round button, which stays pressed in while its number is crossed off.
    fn draw_cross(&self, scene: &mut Scene, row: usize, pick: usize, foot: Rect, is_left: bool) {
        let action = if is_left { "cross off" } else { "bring back" };
        let label = format!("row {}, {action} {}", row_name(row), self.data.rows[row][pick]);
        let button = Part::Card(row * MOST_IN_A_ROW + pick);
        scene.tile(button, foot.rounded(14.0), Ink::Clear, Pen::NONE, label);
        let (fill, ink) =
            if is_left { (Ink::Cell, Ink::Muted) } else { (Ink::Entry, Ink::Reverse) };
        scene.shape(Figure::Circle(foot.centre(), CROSS_RADIUS), fill, Pen::GRID);
        props::cross(scene, Rect::around(foot.centre(), 20.0, 20.0), Pen::new(ink, 5.0));
    }

    /// It holds the row's number, which turns into its letter when the code is broken.
    fn draw_word_box(&self, scene: &mut Scene, row: usize, place: Rect, view: &View) {
        let written = view.board.pick(row).map(|pick| match self.letter(row, pick) {
            Some(letter) if view.finished => (Text::of(letter), Style::GIVEN.sized(92.0)),
            _ => (Text::of(self.data.rows[row][pick]), view.style(row)),
        });
        let label = match &written {
            Some((text, _)) => format!("secret {}, {text}", row_name(row)),
            None => format!("secret {}, empty", row_name(row)),
        };
        let fill = if view.finished { Ink::GoodFill } else { Ink::Cell };
        scene.tile(Part::Slot(row), place.rounded(10.0), fill, Pen::BORDER, label);
        scene.text(place.at(0.5, 0.0) - pt(0.0, 32.0), row_name(row), LETTER.bold());
        if let Some((text, style)) = written {
            scene.maths(place.centre(), text, style);
        }
    }
}
