//! The order of operations: the whole line, with the part to do next underlined, and why.

use std::ops::Range;

use super::{Film, Frame, HEIGHT, LABEL, Picture, WIDTH, WORKED, or_unknown};
use crate::{
    num::{Expression, Num, Op, Precedence},
    scene::{Ink, Pen, Scene, pt},
    text::{Text, text},
};

const MOST_LINES: usize = 4;
const LEFT: f32 = 40.0;

#[derive(Clone)]
struct Lines {
    /// Each line, and the part of it that is done next.
    lines: Vec<(Expression, Option<Range<usize>>)>,
    answer: Num,
    is_answered: bool,
}

pub fn frames(line: &Expression) -> Option<Vec<Frame>> {
    let reductions = line.reductions()?;
    let answer = reductions.last()?.calculation.result;
    let picture = Lines { lines: vec![(line.clone(), None)], answer, is_answered: false };
    let mut film = Film::opening(picture, text!("What is {line}?", line = &line.0[..]));
    for reduction in reductions {
        let why = match (reduction.because, reduction.calculation.op) {
            (Precedence::Brackets, _) => "Do what is in the brackets first",
            (Precedence::BeforeAdding, Op::Multiply) => "Multiply before you add or subtract",
            (Precedence::BeforeAdding, _) => "Divide before you add or subtract",
            (Precedence::FromTheLeft, _) => "Work from the left",
            (Precedence::AllThatIsLeft, _) => "One step is left",
        };
        film.picture.lines.last_mut()?.1 = Some(reduction.part);
        film.picture.lines.push((reduction.rest, None));
        film.take(text!("{why}: {sum}.", why, sum = reduction.calculation));
    }
    film.picture.is_answered = true;
    Some(film.ending(text!("So {line} is {answer}.", line = &line.0[..], answer)))
}

impl Picture for Lines {
    fn draw(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        let step = HEIGHT / MOST_LINES as f32;
        let width = |line: &Expression| {
            LABEL.maths_width(text!(
                "= {line} = {answer}",
                line = &line.0[..],
                answer = self.answer
            ))
        };
        let (question, _) = &self.lines[0];
        let to_come = question.reductions().unwrap_or_default();
        let widest = to_come.iter().map(|step| width(&step.rest)).fold(width(question), f32::max);
        let style = LABEL.sized((LABEL.size * (WIDTH - 2.0 * LEFT) / widest).min(80.0)).left();
        let indent = LEFT + style.width("= ");
        // The question stays, over the latest of the working.
        let latest = self.lines.len().saturating_sub(MOST_LINES - 1).max(1)..self.lines.len();
        for (row, place) in [0].into_iter().chain(latest).enumerate() {
            let (Expression(terms), part) = &self.lines[place];
            let y = (row as f32 + 0.45) * step;
            let is_newest = place > 0 && place + 1 == self.lines.len();
            let inked = if is_newest { style.inked(WORKED.ink) } else { style };
            let mut line = Text::of(&terms[..]);
            if place > 0 {
                scene.text(pt(LEFT, y), "=", inked);
            } else {
                line.push(text!(" = {answer}", answer = or_unknown(self.answer, self.is_answered)));
            }
            scene.maths(pt(indent, y), line, inked);
            if let Some(part) = part {
                let [from, to] = [part.start, part.end]
                    .map(|end| pt(indent + style.maths_width(&terms[..end]), y + 0.42 * step));
                scene.line(from, to, Pen::new(Ink::Premise, 8.0));
            }
        }
        scene
    }
}
