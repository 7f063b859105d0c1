//! Rectangles on screen and paper, and drawing one from its corners.

use super::{
    Rectangles,
    clue::{Clue, Measure, Word},
    rules::{Fit, slip},
};
use crate::{
    board::{Board, Edit, Part, Slot, Squares},
    engine::{Surface, Tap, View},
    puzzles::partition::{
        draw::{self, Key, Patch},
        field::Block,
    },
    scene::{CELL, Ink, Rect, Scene, Style},
    text::{Text, text},
};

impl Surface for Rectangles {
    fn start(&self) -> Board {
        self.field.blank()
    }

    fn picks(&self, _slot: Slot) -> usize {
        1
    }

    fn instruction(&self) -> Text {
        let meaning = if self.is_mixed() {
            "its area (A) or its perimeter (P)"
        } else {
            match self.clues.first().map(|clue| clue.word) {
                None | Some(Word::Area | Word::Fraction) if self.has(Word::Fraction) => {
                    "its share of the whole grid"
                }
                None | Some(Word::Area | Word::Fraction) => {
                    "its area, the number of squares inside it"
                }
                Some(Word::Perimeter | Word::Cm | Word::M) => {
                    "its perimeter, the distance round its edge"
                }
            }
        };
        text!(
            "Cut the whole grid into rectangles with one clue in each. The clue is {meaning}.",
            meaning
        )
    }

    fn gesture(&self) -> &'static str {
        "Drag from corner to corner, or tap both. Tap a square twice to rub out."
    }

    fn draw(&self, view: &View) -> Scene {
        let (mut scene, cells) = draw::frame(&self.field, CELL, self.key(), view.space);
        let patch = |squares: Squares| {
            let growing = self.can_grow(self.field.block_round(squares));
            (squares.count() > 1 || !growing).then_some(Patch { squares, growing })
        };
        let patches: Vec<Patch> =
            self.field.pieces(view.board).into_iter().filter_map(patch).collect();
        draw::grid(&mut scene, cells, &self.field, &patches, |square| {
            match self.clues_in(Squares::only(square)).next() {
                None => ("empty".into(), Ink::Cell),
                Some(clue) if clue.size.measure == Measure::Area => {
                    (format!("area {}", clue.name()), Ink::Tile)
                }
                Some(clue) => (format!("perimeter {}", clue.name()), Ink::Tile),
            }
        });
        let is_mixed = self.is_mixed();
        for clue in &self.clues {
            draw_clue(&mut scene, cells.rect(clue.square), clue, is_mixed);
        }
        scene
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        let Some(corner) = self.field.square_at(part) else { return Tap::default() };
        let Some(opposite) = held.and_then(|held| self.field.square_at(held)) else {
            return Tap::hold(part);
        };
        if corner == opposite {
            return Tap::edit(self.field.erase(board, part));
        }
        let begun = self.field.joined_to(board, Squares::only(opposite));
        let block = if begun.has_several() && self.can_grow(self.field.block_round(begun)) {
            // Squares that are tapped one after another make one rectangle, as far as its clue allows.
            let grown = self.field.block_round(begun.with(corner));
            if matches!(self.fit(grown), Fit::TooLarge(_) | Fit::SeveralClues) {
                return Tap::hold(part);
            }
            grown
        } else {
            self.field.block_round(Squares::only(corner).with(opposite))
        };
        Tap { held: self.can_grow(block).then_some(part), ..self.draw_round(board, block) }
    }

    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        let ends = [path.first(), path.last()].into_iter().flatten();
        let corners: Squares = ends.filter_map(|&part| self.field.square_at(part)).collect();
        if corners.has_several() {
            self.draw_round(board, self.field.block_round(corners))
        } else {
            Tap::default()
        }
    }

    fn erase(&self, board: &Board, part: Part) -> Vec<Edit> {
        self.field.erase(board, part)
    }
}

impl Rectangles {
    fn can_grow(&self, block: Block) -> bool {
        matches!(self.fit(block), Fit::NoClue | Fit::TooSmall(_))
    }

    fn draw_round(&self, board: &Board, block: Block) -> Tap {
        // Part of a rectangle is fair working, so it is not a breach, but it may be a slip.
        let note = match self.fit(block) {
            Fit::NoClue => Some(Text::of("This rectangle has no clue in it yet.")),
            Fit::TooSmall(clue) => {
                let advice = slip(clue, block).unwrap_or("It stays dashed until it is big enough.");
                Some(text!(
                    "{size}, which is not enough for {clue}. {advice}",
                    size = self.measured(clue, block),
                    clue = clue.name(),
                    advice
                ))
            }
            _ => None,
        };
        Tap { note, ..Tap::edit(self.field.regroup(board, self.field.squares_of(block))) }
    }

    /// Whether some clues are areas and others perimeters.
    fn is_mixed(&self) -> bool {
        self.clues.windows(2).any(|pair| pair[0].size.measure != pair[1].size.measure)
    }

    fn key(&self) -> Option<Key> {
        if self.has(Word::Cm) || self.has(Word::M) {
            Some(Key { title: "Square side", value: text!("{side} cm", side = self.side_cm()) })
        } else {
            self.has(Word::Fraction)
                .then(|| Key { title: "Squares", value: Text::of(self.field.grid.area()) })
        }
    }
}

fn draw_clue(scene: &mut Scene, square: Rect, clue: &Clue, is_mixed: bool) {
    let number = clue.number;
    let small = Style::new(32.0, Ink::Given).small();
    let line = |down| Rect::around(square.at(0.5, down), 74.0, 40.0);
    if let Some(unit) = clue.unit() {
        scene.maths_in(line(0.37), number, Style::GIVEN.sized(44.0));
        scene.text(square.at(0.5, 0.7), unit, small);
    } else if is_mixed {
        scene.text(
            square.at(0.5, 0.28),
            if clue.size.measure == Measure::Area { "A" } else { "P" },
            small,
        );
        scene.maths_in(line(0.65), number, Style::GIVEN.sized(50.0));
    } else {
        scene.maths_in(square.shrunk(13.0), number, Style::GIVEN.sized(58.0));
    }
}
