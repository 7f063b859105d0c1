//! Short division: along from the left, carrying what is left over.

use super::Division;
use crate::{
    models::{
        Film, Frame, Picture,
        column::mark_as_wrong,
        places::{Places, count_in_words},
    },
    scene::{Figure, Ink, Pen, Rect, Scene, Style, pt},
    text::{Text, text},
};

const DIGIT: Style = Style::new(80.0, Ink::Given).bold();
const SMALL: Style = Style::new(48.0, Ink::Hinted).bold().right();

#[derive(Clone)]
struct BusStop {
    division: Division,
    places: Places,
    dividend: Vec<Option<i64>>,
    quotient: Vec<Option<i64>>,
    carried: Vec<Option<i64>>,
    lit: Option<usize>,
    doubted: Option<usize>,
    is_answered: bool,
}

impl BusStop {
    fn of(division: &Division) -> Option<Self> {
        let places = division.places().filter(|_| division.divisor < 100)?;
        let blank = vec![None; places.width];
        Some(Self {
            division: *division,
            places,
            dividend: places.unpadded(division.dividend),
            quotient: blank.clone(),
            carried: blank,
            lit: None,
            doubted: None,
            is_answered: false,
        })
    }
}

pub fn short(division: &Division) -> Option<Vec<Frame>> {
    let picture = BusStop::of(division)?;
    let places = picture.places;
    let divisor = division.divisor;
    let answer = places.written(division.quotient);
    let mut film = Film::opening(picture, division.ask("Start on the left."));
    let mut over = 0;
    for (column, digit) in places.digits(division.dividend).into_iter().enumerate().rev() {
        if film.picture.dividend[column].is_none() {
            film.picture.dividend = places.written(division.dividend);
            film.take(division.carrying_on(places)?);
        }
        let have = over * 10 + digit;
        over = have % divisor;
        film.picture.quotient[column] = answer[column];
        film.picture.lit = Some(column);
        if over > 0 && column > 0 {
            film.picture.carried[column - 1] = Some(over);
        }
        let sentence = grouping(have, divisor, answer[column].is_some(), column == 0);
        film.take(places.in_column(column, sentence));
    }
    film.picture.lit = None;
    film.picture.is_answered = true;
    Some(film.ending(division.conclude()))
}

fn grouping(have: i64, divisor: i64, is_written: bool, is_last: bool) -> Text {
    let times = have / divisor;
    let over = have % divisor;
    let fit = match times {
        0 => text!("no {divisor}s fit into {have}", divisor, have),
        1 => text!("{divisor} fits into {have} once", divisor, have),
        _ => text!("{divisor} fits into {have} {count}", divisor, have, count = in_words(times)),
    };
    let left = (over > 0 && times > 0).then(|| text!(", with {over} left over", over));
    let doing = match (is_written, over > 0 && !is_last) {
        (true, true) => text!("Write {times} and carry the {over}.", times, over),
        (true, false) => text!("Write {times}.", times),
        (false, _) => text!("Carry the {over}.", over),
    };
    text!("{fit}{left}. {doing}", fit, left, doing)
}

/// In words, so that two numbers do not run together.
fn in_words(times: i64) -> String {
    format!("{} times", count_in_words(times))
}

/// The quotient without its last zero, whose column is marked.
pub fn with_gap(division: &Division) -> Option<Scene> {
    let mut picture = BusStop::of(division)?;
    picture.dividend = picture.places.written(division.dividend);
    picture.quotient = picture.places.written(division.quotient);
    let gap = picture.quotient.iter().position(|&digit| digit == Some(0))?;
    picture.quotient[gap] = None;
    picture.doubted = Some(gap);
    Some(picture.draw())
}

impl Picture for BusStop {
    fn draw(&self) -> Scene {
        let divisor = self.division.divisor.to_string();
        let places = self.places;
        // Each column has room in front of its digit for what is carried.
        let cell = 78.0 + SMALL.width(&(self.division.divisor - 1).to_string());
        let left = DIGIT.width(&divisor) + 44.0;
        let right = left + places.width as f32 * cell + 14.0;
        let leftover = self.division.leftover();
        let mut scene = Scene::new(right + 10.0 + DIGIT.maths_width(&leftover), 290.0);
        if self.is_answered && leftover.is_some() {
            scene.maths(pt(right, 112.0), leftover, DIGIT.inked(Ink::Entry).left());
        }
        for column in (0..places.width).rev() {
            let strip = Rect::new(right - (column + 1) as f32 * cell, 2.0, cell, 286.0);
            if self.lit == Some(column) {
                scene.shape(strip.rounded(14.0), Ink::FocusFill, Pen::new(Ink::Focus, 3.0));
            }
            if self.doubted == Some(column) {
                mark_as_wrong(&mut scene, strip);
            }
            let x = strip.right() - 38.0;
            scene.text(pt(x - 12.0, 32.0), places.heading(column), Style::new(48.0, Ink::Muted));
            for (digit, y, ink) in [
                (self.quotient[column], 112.0, Ink::Entry),
                (self.dividend[column], 226.0, Ink::Given),
            ] {
                scene.maths(pt(x, y), digit, DIGIT.inked(ink));
                if digit.is_some() && column == places.decimals && column > 0 {
                    scene.fill(Figure::Circle(pt(strip.right() - 8.0, y + 22.0), 7.5), ink);
                }
            }
            scene.maths(pt(x - 26.0, 200.0), self.carried[column], SMALL);
        }
        if self.lit.is_none() && self.quotient.iter().all(Option::is_none) {
            scene.text(pt((left + right) / 2.0, 112.0), "?", DIGIT.inked(Ink::Entry));
        }
        scene.text(pt(left - 24.0, 226.0), divisor, DIGIT.right());
        scene.stroke(
            Figure::Line(vec![pt(left, 282.0), pt(left, 164.0), pt(right, 164.0)]),
            Pen::new(Ink::Line, 6.0),
        );
        scene
    }
}
