//! Where a number lies on a line: beside another, or between two multiples.

use super::draw::{LEVEL, LINE, draw_axis, mark};
use crate::{
    models::{Film, Frame, LABEL, Picture, WORKED, captioned, or_unknown, words::comparison},
    num::{Exact, Form, Num},
    scene::{Ink, Pen, Rect, Scene, Style, props, pt},
    text::{self, Text, text},
};

#[derive(Clone)]
struct Pair {
    numbers: [Num; 2],
    is_answered: bool,
}

pub fn compare(left: Num, right: Num) -> Vec<Frame> {
    let opening = text!("Is {left} less than, equal to or greater than {right}?", left, right);
    let mut film = Film::opening(Pair { numbers: [left, right], is_answered: false }, opening);
    film.picture.is_answered = true;
    let (lesser, greater) = if left.value < right.value { (left, right) } else { (right, left) };
    film.ending(if left == right {
        text!("They are in the same place: {equal}.", equal = text::equal_because(left, right))
    } else {
        text!(
            "{greater} is further along the line, so it is greater than {lesser}.",
            greater,
            lesser
        )
    })
}

impl Picture for Pair {
    fn draw(&self) -> Scene {
        let [left, right] = self.numbers;
        let mut scene = captioned(comparison(left, right, self.is_answered));
        draw_axis(&mut scene);
        let size = Num::roughly;
        let least = size(left).min(size(right)).min(0.0);
        let most = size(left).max(size(right)).max(0.0);
        let x = |value: f32| 120.0 + 660.0 * (value - least) / (most - least).max(f32::EPSILON);
        scene.line(pt(x(0.0), LEVEL - 20.0), pt(x(0.0), LEVEL + 20.0), LINE);
        scene.text(pt(x(0.0) - 24.0, LEVEL - 36.0), "0", Style::new(40.0, Ink::Muted));
        if self.is_answered {
            // One is named above the line and one below, so that close numbers can both be read.
            mark(&mut scene, x(size(right)), 220.0, right, WORKED);
            let at = pt(x(size(left)), LEVEL);
            props::arrow(
                &mut scene,
                at - pt(0.0, 90.0),
                at - pt(0.0, 10.0),
                Pen::new(Ink::Given, 5.0),
            );
            scene.maths_in(Rect::around(at - pt(0.0, 140.0), 220.0, 90.0), left, LABEL);
        }
        scene
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Shown {
    Question,
    Ends,
    Middle,
    Number,
    Answer,
}

#[derive(Clone)]
struct Rounding {
    number: Num,
    /// The multiple below, the midpoint and the multiple above.
    marks: [Num; 3],
    shown: Shown,
}

pub fn round(number: Num, nearest: Num) -> Option<Vec<Frame>> {
    let form = Form::Decimal(nearest.place_value()?.ilog10() as u8);
    let below = (number.value / nearest.value).floor() * nearest.value;
    let marks @ [low, middle, high] =
        [0, 1, 2].map(|halves| Num::new(below + nearest.value * Exact::new(halves, 2), form));
    let [one, several] = match nearest.value.into_raw() {
        (1, 100) => ["hundredth", "hundredths"].map(Text::of),
        (1, 10) => ["tenth", "tenths"].map(Text::of),
        (1, 1) => ["whole number", "whole numbers"].map(Text::of),
        _ => [Text::of(nearest), text!("multiples of {nearest}", nearest)],
    };
    let picture = Rounding { number, marks, shown: Shown::Question };
    let rounded = picture.rounded();
    let mut film =
        Film::opening(picture, text!("What is {number} to the nearest {one}?", number, one));
    let place = if number == low {
        text!("{number} is right on {low}.", number, low)
    } else {
        match number.value.cmp(&middle.value) {
            std::cmp::Ordering::Less => {
                text!("{number} is before halfway, so it is nearer to {low}.", number, low)
            }
            std::cmp::Ordering::Equal => {
                text!("{number} is exactly halfway, and halfway always rounds up.", number)
            }
            std::cmp::Ordering::Greater => {
                text!("{number} is past halfway, so it is nearer to {high}.", number, high)
            }
        }
    };
    for (shown, sentence) in [
        (
            Shown::Ends,
            text!("The {several} on either side are {low} and {high}.", several, low, high),
        ),
        (Shown::Middle, text!("Halfway between them is {middle}.", middle)),
        (Shown::Number, place),
        (Shown::Answer, text!("So {number} rounds to {rounded}.", number, rounded)),
    ] {
        film.picture.shown = shown;
        film.take(sentence);
    }
    Some(film.frames)
}

impl Rounding {
    fn rounded(&self) -> Num {
        let [low, middle, high] = self.marks;
        if self.number.value < middle.value { low } else { high }
    }
}

impl Picture for Rounding {
    fn draw(&self) -> Scene {
        let (number, [low, middle, high]) = (self.number, self.marks);
        let is_answered = self.shown == Shown::Answer;
        let answer = or_unknown(self.rounded(), is_answered);
        let mut scene = captioned(text!("{number} rounds to {answer}", number, answer));
        let x = |at: Num| {
            140.0
                + 620.0
                    * Num::new((at.value - low.value) / (high.value - low.value), Form::WHOLE)
                        .roughly()
        };
        draw_axis(&mut scene);
        for tenth in 0..=10u8 {
            let x = 140.0 + 62.0 * f32::from(tenth);
            scene.line(pt(x, LEVEL - 13.0), pt(x, LEVEL + 13.0), Pen::EDGE);
        }
        for end in [low, high].into_iter().filter(|_| self.shown >= Shown::Ends) {
            mark(
                &mut scene,
                x(end),
                260.0,
                end,
                if is_answered && end == self.rounded() { WORKED } else { LABEL },
            );
        }
        if self.shown >= Shown::Middle {
            mark(&mut scene, x(middle), 260.0, middle, Style::new(46.0, Ink::Muted));
        }
        let at = pt(x(number), LEVEL);
        if self.shown >= Shown::Number {
            props::arrow(
                &mut scene,
                at - pt(0.0, 120.0),
                at - pt(0.0, 12.0),
                Pen::new(Ink::Given, 5.0),
            );
            scene.maths_in(Rect::around(at - pt(0.0, 165.0), 260.0, 80.0), number, LABEL);
        }
        if is_answered && (x(self.rounded()) - at.x).abs() > 30.0 {
            let end = pt(x(self.rounded()), LEVEL - 50.0);
            props::arrow(&mut scene, at - pt(0.0, 50.0), end, Pen::new(Ink::Premise, 7.0));
        }
        scene
    }
}
