//! A calculation set out in columns, as it is written in an exercise book.

use crate::{
    models::{Picture, places::Places},
    num::Op,
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, pt},
    text::Text,
};

const CELL: f32 = 96.0;
const HEADINGS: f32 = 52.0;
/// A strip for carried digits, or for those that are written again after an exchange.
const SMALL_ROW: f32 = 54.0;
const DIGIT: Style = Style::new(80.0, Ink::Given).bold();
const SMALL: Style = Style::new(52.0, Ink::Hinted).bold();
const ROW_LABEL: Style = Style::new(46.0, Ink::Muted).left();
const RULE: Pen = Pen::new(Ink::Line, 5.0);

pub type Digits = Vec<Option<i64>>;

#[derive(Clone)]
pub struct Layout {
    pub places: Places,
    pub op: Op,
    pub operands: Vec<Digits>,
    /// One for each column of the first operand.
    pub exchanges: Vec<Exchange>,
    /// The rows of a long multiplication, and last the answer.
    pub worked: Vec<Worked>,
    /// What each row of a long multiplication is.
    pub row_labels: Vec<Text>,
    pub lit: Option<(usize, Ink)>,
    /// The points, or the gap where they belong, are marked as a mistake.
    pub doubts_the_point: bool,
}

#[derive(Clone, Default)]
pub struct Exchange {
    /// A small 1 in front of the digit as it was first written.
    pub took_ten: bool,
    /// The digit is crossed out, and this is written above it. It may have taken a ten since.
    pub rewritten: Option<i64>,
}

#[derive(Clone)]
pub struct Worked {
    pub digits: Digits,
    pub carries: Digits,
}

impl Layout {
    pub fn new(places: Places, op: Op, operands: Vec<Digits>, rows: usize) -> Self {
        let blank = Worked { digits: vec![None; places.width], carries: vec![None; places.width] };
        Self {
            places,
            op,
            operands,
            exchanges: vec![Exchange::default(); places.width],
            worked: vec![blank; rows],
            row_labels: Vec::new(),
            lit: None,
            doubts_the_point: false,
        }
    }

    pub fn light(&mut self, column: usize) {
        self.lit = Some((column, Ink::FocusFill));
    }

    /// Writes a column's total in a row, and returns what is carried.
    pub fn write(&mut self, row: usize, column: usize, total: i64) -> Option<i64> {
        self.light(column);
        self.worked[row].digits[column] = Some(total % 10);
        let carry = Some(total / 10).filter(|&carry| carry > 0)?;
        *self.worked[row].carries.get_mut(column + 1)? = Some(carry);
        Some(carry)
    }

    /// This column gives one to the next, and has `left`.
    pub fn exchange(&mut self, from: usize, left: i64) {
        self.exchanges[from].rewritten = Some(left);
        let taker = &mut self.exchanges[from - 1];
        match &mut taker.rewritten {
            Some(count) => *count += 10,
            None => taker.took_ten = true,
        }
    }

    /// The middle of a column. The sign has one of its own on the left.
    fn x(&self, column: usize) -> f32 {
        (self.places.width - column) as f32 * CELL + CELL / 2.0
    }

    fn draw_row(&self, scene: &mut Scene, digits: &Digits, y: f32, style: Style) {
        for (column, digit) in digits.iter().enumerate().rev() {
            if let Some(digit) = digit {
                scene.text(pt(self.x(column), y), digit.to_string(), style);
            }
        }
        let decimals = self.places.decimals;
        let is_left_open = self.doubts_the_point && style.ink == Ink::Entry;
        if decimals > 0
            && !is_left_open
            && style.size == DIGIT.size
            && digits[decimals - 1].is_some()
        {
            let point = pt(self.x(decimals) + CELL / 2.0, y + 22.0);
            scene.fill(Figure::Circle(point, 7.5), style.ink);
        }
    }

    fn draw_exchanges(&self, scene: &mut Scene, y: f32) {
        for (column, exchange) in self.exchanges.iter().enumerate() {
            let centre = pt(self.x(column), y);
            if exchange.took_ten {
                scene.text(centre + pt(-37.0, -20.0), "1", SMALL);
            }
            if let Some(count) = exchange.rewritten {
                let reach = pt(if exchange.took_ten { 40.0 } else { 30.0 }, -32.0);
                scene.line(centre - reach, centre + reach, Pen::new(Ink::Hinted, 6.0));
                scene.text(
                    centre - pt(0.0, (CELL + SMALL_ROW) / 2.0 - 4.0),
                    count.to_string(),
                    SMALL,
                );
            }
        }
    }

    fn draw_headings(&self, scene: &mut Scene) {
        for column in 0..self.places.width {
            let strip = Rect::new(self.x(column) - CELL / 2.0, 2.0, CELL, scene.height - 4.0);
            match self.lit {
                Some((lit, Ink::MistakeFill)) if lit == column => {
                    mark_as_wrong(scene, strip);
                }
                Some((lit, fill)) if lit == column => {
                    scene.shape(strip.rounded(14.0), fill, Pen::new(Ink::Focus, 3.0))
                }
                _ => {}
            }
            let at = pt(self.x(column), HEADINGS / 2.0 + 4.0);
            let size = if self.places.width <= 4 { SMALL.size } else { 41.0 };
            scene.text(at, self.places.heading(column), Style::new(size, Ink::Muted));
        }
        if self.doubts_the_point {
            let gap = self.x(self.places.decimals) + CELL / 2.0;
            mark_as_wrong(
                scene,
                Rect::new(gap - 20.0, HEADINGS + 4.0, 40.0, scene.height - HEADINGS - 8.0),
            );
        }
    }
}

pub fn mark_as_wrong(scene: &mut Scene, strip: Rect) {
    scene.shape(strip.rounded(14.0), Ink::MistakeFill, Pen::new(Ink::Mistake, 4.0).dashed());
}

impl Picture for Layout {
    fn draw(&self) -> Scene {
        let top = HEADINGS + if self.op == Op::Subtract { SMALL_ROW } else { 0.0 };
        let worked_height = CELL + if self.op == Op::Subtract { 12.0 } else { SMALL_ROW };
        let answers = top + self.operands.len() as f32 * CELL;
        let right = self.x(0) + CELL / 2.0;
        let labels =
            self.row_labels.iter().map(|label| ROW_LABEL.maths_width(label)).fold(0.0, f32::max);
        let mut scene = Scene::new(
            right + 30.0 + labels,
            answers + self.worked.len() as f32 * worked_height + 4.0,
        );
        self.draw_headings(&mut scene);
        for (row, digits) in self.operands.iter().enumerate() {
            self.draw_row(&mut scene, digits, top + (row as f32 + 0.5) * CELL, DIGIT);
        }
        self.draw_exchanges(&mut scene, top + CELL / 2.0);
        scene.text(pt(CELL / 2.0, answers - CELL / 2.0), self.op.to_string(), DIGIT);
        let rule = |scene: &mut Scene, y| scene.line(pt(14.0, y), pt(right + 6.0, y), RULE);
        rule(&mut scene, answers);
        for (row, worked) in self.worked.iter().enumerate() {
            let y = answers + row as f32 * worked_height;
            let middle: Point = pt((CELL + right) / 2.0, y + CELL / 2.0);
            if row + 1 == self.worked.len() {
                if row > 0 {
                    rule(&mut scene, y);
                    scene.text(pt(CELL / 2.0, middle.y - worked_height), "+", DIGIT);
                }
                rule(&mut scene, y + CELL);
                // In a lit column, it would seem to ask for that one digit.
                if self.lit.is_none() && worked.digits.iter().all(Option::is_none) {
                    scene.text(middle, "?", DIGIT.inked(Ink::Entry));
                }
            }
            if let Some(label) = self.row_labels.get(row) {
                scene.maths(pt(right + 20.0, middle.y), label, ROW_LABEL);
            }
            self.draw_row(&mut scene, &worked.digits, middle.y, DIGIT.inked(Ink::Entry));
            self.draw_row(&mut scene, &worked.carries, y + CELL + SMALL_ROW / 2.0, SMALL);
        }
        scene
    }
}
