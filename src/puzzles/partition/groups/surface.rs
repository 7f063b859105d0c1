//! A grid of groups on screen and paper, and joining squares by tapping them in turn.

use super::{Goal, Groups, SquareStyle, look::draw_shaded};
use crate::{
    board::{Board, Edit, Part, Slot, Squares},
    engine::{Surface, Tap, View},
    puzzles::partition::draw::{self, Key, Patch},
    scene::{CELL, Cells, Ink, Pen, Rect, Scene, Style, coin},
    text::{Text, text},
};

impl<Data: Send + Sync + 'static> Surface for Groups<Data> {
    fn start(&self) -> Board {
        self.field.blank()
    }

    fn picks(&self, _slot: Slot) -> usize {
        1
    }

    fn instruction(&self) -> Text {
        let groups = match (*self.sizes.start(), *self.sizes.end()) {
            (2, 2) => Text::of("pairs of neighbours"),
            (least, most) if least == most => text!("groups of {most} neighbours", most),
            (least, most) if least + 1 == most => {
                text!("{least} or {most} neighbours", least, most)
            }
            (least, most) => text!("{least} to {most} neighbours", least, most),
        };
        let goal = match self.goal {
            Goal::Equal => "are equal",
            Goal::Sum(_) if self.keeps_score => "add up to the target",
            Goal::Sum(_) => "add up to one whole",
            Goal::Product(_) => "multiply to make the target",
            Goal::PrimeSum => "add up to a prime number",
        };
        text!("Ring {groups} that {goal}. Go across or down. Use every square once.", groups, goal)
    }

    fn gesture(&self) -> &'static str {
        "Drag across the squares, or tap them in turn. Tap a group twice to split it."
    }

    fn draw(&self, view: &View) -> Scene {
        let key = match self.goal.target() {
            Some(target) if self.keeps_score => {
                Some(Key { title: "Target", value: self.amount(target) })
            }
            _ => None,
        };
        let shows_totals = self.keeps_score && !view.space.paper;
        // A running total needs a corner of its own, and a coin needs room to be ringed.
        let side = if shows_totals || self.look == SquareStyle::Coins { 1.2 * CELL } else { CELL };
        let (mut scene, cells) = draw::frame(&self.field, side, key, view.space);
        let patches: Vec<Patch> = (self.field.pieces(view.board).into_iter())
            .filter(|&piece| piece.count() > 1 || self.keeps_the_rule(&self.numbers_in(piece)))
            .map(|squares| Patch { squares, growing: self.is_growing(squares) })
            .collect();
        draw::grid(&mut scene, cells, &self.field, &patches, |square| {
            (self.amount(self.numbers[square]).to_string(), Ink::Cell)
        });
        self.draw_numbers(&mut scene, cells);
        if shows_totals {
            for patch in &patches {
                self.draw_total(&mut scene, cells, patch.squares);
            }
        }
        scene
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        let Some(square) = self.field.square_at(part).map(Squares::only) else {
            return Tap::default();
        };
        let Some(held) = held.and_then(|held| self.field.square_at(held)).map(Squares::only) else {
            return Tap::hold(part);
        };
        let [mine, theirs] = [held, square].map(|square| self.field.joined_to(board, square));
        if mine == theirs {
            return Tap::edit(self.field.erase(board, part));
        }
        // A full group gives up the square that was tapped, so a pair is changed in one move.
        let most = *self.sizes.end();
        let mine = if mine.count() < most { mine } else { held };
        if !self.field.beside(mine).meets(square) {
            return Tap::hold(part);
        }
        let fits = (mine | theirs).count() <= most;
        let group = mine | if fits { theirs } else { square };
        let goes_on = self.is_growing(group) && self.fault(group).is_none();
        Tap { held: goes_on.then_some(part), ..Tap::edit(self.field.regroup(board, group)) }
    }

    /// Each square that is crossed joins, until the group is full. One that was growing goes on.
    fn drag(&self, board: &Board, path: &[Part]) -> Tap {
        let mut crossed = path.iter().filter_map(|&part| self.field.square_at(part));
        let Some(first) = crossed.next().map(Squares::only) else { return Tap::default() };
        let begun = self.field.joined_to(board, first);
        let mut group = if self.is_growing(begun) { begun } else { first };
        for square in crossed {
            if group.count() < *self.sizes.end() && self.field.beside(group).contains(square) {
                group = group.with(square);
            }
        }
        if !group.has_several() {
            return Tap::default().noting("Drag across or down, to a neighbour.");
        }
        Tap::edit(self.field.regroup(board, group))
    }

    fn erase(&self, board: &Board, part: Part) -> Vec<Edit> {
        self.field.erase(board, part)
    }
}

impl<Data> Groups<Data> {
    fn is_growing(&self, group: Squares) -> bool {
        group.count() < *self.sizes.end() && !self.keeps_the_rule(&self.numbers_in(group))
    }

    /// One size for all that are written in a line, so that no number looks more important.
    fn draw_numbers(&self, scene: &mut Scene, cells: Cells) {
        // Up to the inside of a group's outline.
        let room = cells.side - 21.0;
        let flat = self.numbers.iter().filter(|number| number.stacked().is_none());
        let widest = flat.map(|number| Style::GIVEN.maths_width(number)).fold(room, f32::max);
        let in_line = Style::GIVEN.sized(Style::GIVEN.size * room / widest);
        for (square, number) in self.numbers.iter().enumerate() {
            let style = if number.stacked().is_some() { Style::GIVEN.sized(54.0) } else { in_line };
            let centre = cells.rect(square).centre();
            match self.look {
                SquareStyle::Coins => coin::draw(scene, centre, number.value.to_integer()),
                SquareStyle::Shaded(squares) if squares.contains(square) => {
                    draw_shaded(scene, centre, *number)
                }
                _ => scene.maths_in(Rect::around(centre, room, room), number, style),
            }
        }
    }

    /// A tag in the group's first corner, which turns solid on reaching the target.
    fn draw_total(&self, scene: &mut Scene, cells: Cells, group: Squares) {
        let numbers = self.numbers_in(group);
        let (Some(first), Some(total)) = (group.first(), self.goal.total(&numbers)) else { return };
        let is_stacked = total.stacked().is_some();
        let total = self.amount(total);
        let (fill, ink) = if self.keeps_the_rule(&numbers) {
            (Ink::Good, Ink::Reverse)
        } else {
            (Ink::Cell, Ink::Muted)
        };
        let style = Style::new(if is_stacked { 38.0 } else { 27.0 }, ink).bold().small();
        let width = (style.maths_width(&total) + 14.0).clamp(32.0, 80.0);
        let (width, height) = if is_stacked { (width.min(46.0), 58.0) } else { (width, 28.0) };
        let corner = cells.rect(first);
        // A tall tag hangs over the edge, to keep clear of the square's own fraction.
        let left = if is_stacked { corner.x + 34.0 - width } else { corner.x + 2.0 };
        let tag = Rect::new(left.max(0.0), corner.y + 2.0, width, height);
        scene.shape(tag.rounded(10.0), fill, Pen::new(Ink::Line, 2.0));
        scene.maths_in(tag.shrunk(3.0), total, style);
    }
}
