//! Number lines: jumping on or back, counting in steps, and seeing which of two is further along.

use super::{
    Film, Frame, LABEL, Picture, STAGE, WORKED, array, ask, canvas, captioned, conclude,
    or_unknown, places::Places, ten_frame::through_ten, words::comparison,
};
use crate::{
    num::{Calculation, Num, Op},
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, props, pt},
    text::{self, text},
};

const MOST_JUMPS: usize = 12;
const LEVEL: f32 = 260.0;
const LINE: Pen = Pen::new(Ink::Line, 5.0);

#[derive(Clone)]
struct Line {
    calculation: Calculation,
    start: Num,
    /// Each from the result of the one before.
    jumps: Vec<Calculation>,
    made: usize,
    /// Every whole number from the first to the last is marked. Otherwise it is not to scale.
    ticks: Option<[i64; 2]>,
    is_answered: bool,
}

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    match calculation.op {
        Op::Add | Op::Subtract => jumping(calculation),
        Op::Multiply | Op::Divide => counting_in_steps(calculation),
    }
}

fn jumping(calculation: &Calculation) -> Option<Vec<Frame>> {
    let (mut op, mut operands) = (calculation.op, calculation.operands.clone());
    let is_signed = calculation.numbers().any(|number| *number.value.numer() < 0);
    if op == Op::Add && !is_signed {
        operands.sort_by_key(|number| std::cmp::Reverse(number.value));
    }
    let start = operands[0];
    let sizes: Vec<Num> = match (calculation.wholes(), &operands[1..]) {
        (Some(_), &[by]) if is_signed => {
            let (from, by) = (start.as_whole()?, by.as_whole()?);
            if by < 0 {
                op = op.inverse();
            }
            let crosses_zero = from.signum() * calculation.result.as_whole()?.signum() < 0;
            let sizes =
                if crosses_zero { vec![from.abs(), by.abs() - from.abs()] } else { vec![by.abs()] };
            sizes.into_iter().map(Num::whole).collect()
        }
        _ if is_signed => return None,
        (Some(_), &[by]) if calculation.numbers().all(|number| number.value <= 100.into()) => {
            let (from, by) = (start.as_whole()?, by.as_whole()?);
            let tens = Some(by / 10 * 10).filter(|&tens| tens > 0);
            tens.into_iter().chain(through_ten(from, op, by % 10)).map(Num::whole).collect()
        }
        (_, &[by]) => Places::of(calculation.numbers())?.partition(by),
        (_, several) => several.to_vec(),
    };
    let jumps = jumps(start, op, &sizes)?;
    let way = if op == Op::Add { "on" } else { "back" };
    let picture = Line::new(calculation, start, jumps.clone())?;
    let mut film = Film::opening(picture, ask(calculation, text!("Start at {start}.", start)));
    for jump in jumps {
        film.picture.made += 1;
        film.take(text!("Jump {way} {size}: {jump}.", way, size = jump.operands[1], jump = &jump));
    }
    film.picture.is_answered = true;
    Some(film.ending(conclude(calculation)))
}

fn counting_in_steps(calculation: &Calculation) -> Option<Vec<Frame>> {
    let [count, size] = array::fact(calculation)?;
    let jumps = jumps(Num::whole(0), Op::Add, &vec![Num::whole(size); count as usize])?;
    let (times, total) = (text::counted(count as usize, "jump"), count * size);
    let start = match calculation.op {
        Op::Multiply => text!("Make {times} of {size}.", times, size),
        _ => text!("How many jumps of {size} reach {total}?", size, total),
    };
    let picture = Line { ticks: None, ..Line::new(calculation, Num::whole(0), jumps.clone())? };
    let mut film = Film::opening(picture, ask(calculation, start));
    for run in jumps.chunks(4) {
        let opening = if film.picture.made == 0 {
            text!("Count in {size}s", size)
        } else {
            text!("Keep going")
        };
        film.picture.made += run.len();
        film.take(text!(
            "{opening}: {stops}.",
            opening,
            stops = text::joined(run.iter().map(|jump| jump.result), ", ")
        ));
    }
    film.picture.is_answered = true;
    Some(film.ending(text!("That is {times}, so {calculation}.", times, calculation)))
}

fn jumps(start: Num, op: Op, sizes: &[Num]) -> Option<Vec<Calculation>> {
    let mut jumps: Vec<Calculation> = Vec::new();
    for &size in sizes.iter().filter(|size| *size.value.numer() != 0) {
        jumps.push(Calculation::worked(jumps.last().map_or(start, |last| last.result), op, size)?);
    }
    Some(jumps)
}

impl Line {
    fn new(calculation: &Calculation, start: Num, jumps: Vec<Calculation>) -> Option<Self> {
        let (least, most) =
            (start.value.min(calculation.result.value), start.value.max(calculation.result.value));
        let is_small = calculation
            .numbers()
            .all(|number| number.is_written_whole() && (-20..=20).contains(number.value.numer()));
        let ticks = match (least.to_integer(), most.to_integer()) {
            _ if !is_small => None,
            (0.., ..=10) => Some([0, 10]),
            (0.., _) => Some([0, 20]),
            (least, most) => {
                Some([least - 1, most.max(0) + 1]).filter(|[first, last]| last - first <= 20)
            }
        };
        (jumps.len() <= MOST_JUMPS).then(|| Self {
            calculation: calculation.clone(),
            start,
            jumps,
            made: 0,
            ticks,
            is_answered: false,
        })
    }

    /// Where the start and each landing lie along the line.
    fn stops(&self) -> Vec<f32> {
        let landings = self.jumps.iter().map(|jump| jump.result);
        if let Some(ticks) = self.ticks {
            return [self.start]
                .into_iter()
                .chain(landings)
                .map(|stop| tick_x(ticks, stop.value.to_integer()))
                .collect();
        }
        // A larger jump is drawn longer, but every one needs room for its numbers.
        let size = |jump: &Calculation| jump.operands[1].value;
        let length = |jump| {
            3.0 + self.jumps.iter().filter(|other| size(other) < size(jump)).count() as f32 * 0.6
        };
        let total: f32 = self.jumps.iter().map(length).sum();
        let margin = (STAGE.width / (2.0 * self.jumps.len() as f32 + 2.0)).min(120.0) + 14.0;
        let mut along = vec![0.0];
        for jump in &self.jumps {
            along.push(along[along.len() - 1] + length(jump) / total);
        }
        let is_backwards = self.jumps.first().is_some_and(|jump| jump.op == Op::Subtract);
        let x = |share: f32| {
            STAGE.x
                + margin
                + (STAGE.width - 2.0 * margin) * if is_backwards { 1.0 - share } else { share }
        };
        along.into_iter().map(x).collect()
    }
}

fn tick_x([first, last]: [i64; 2], number: i64) -> f32 {
    40.0 + 820.0 * (number - first) as f32 / (last - first) as f32
}

fn draw_line(scene: &mut Scene) {
    scene.line(pt(STAGE.x, LEVEL), pt(STAGE.right(), LEVEL), LINE);
}

fn mark(scene: &mut Scene, x: f32, width: f32, label: impl text::Piece, style: Style) {
    scene.fill(Figure::Circle(pt(x, LEVEL), 11.0), style.ink);
    scene.maths_in(Rect::around(pt(x, LEVEL + 78.0), width, 90.0), label, style);
}

impl Picture for Line {
    fn draw(&self) -> Scene {
        let mut scene = canvas(&self.calculation, self.is_answered);
        draw_line(&mut scene);
        let stops = self.stops();
        let gap =
            stops.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(240.0, f32::min) - 8.0;
        let numbers: Vec<Num> = [self.start]
            .into_iter()
            .chain(self.jumps.iter().map(|jump| jump.result))
            .take(self.made + 1)
            .collect();
        match self.ticks {
            Some(ticks) => draw_ticks(&mut scene, ticks, &numbers),
            None => {
                for (place, (&x, number)) in stops.iter().zip(&numbers).enumerate() {
                    mark(&mut scene, x, gap, number, if place == 0 { LABEL } else { WORKED });
                }
                if self.made < self.jumps.len() {
                    let end =
                        or_unknown(self.calculation.operands[0], self.calculation.op == Op::Divide);
                    mark(&mut scene, stops[self.jumps.len()], gap, end, LABEL);
                }
            }
        }
        for (jump, ends) in self.jumps[..self.made].iter().zip(stops.windows(2)) {
            let (span, middle) = (ends[1] - ends[0], (ends[0] + ends[1]) / 2.0);
            let height = (span.abs() * 0.4).clamp(44.0, 120.0);
            let curve = |share: f32| {
                pt(ends[0] + span * share, LEVEL - 14.0 - height * 4.0 * share * (1.0 - share))
            };
            let points: Vec<Point> = (0..=15).map(|step| curve(step as f32 / 16.0)).collect();
            scene.stroke(Figure::Line(points), Pen::new(Ink::Premise, 5.0));
            props::arrow(&mut scene, curve(0.84), curve(1.0), Pen::new(Ink::Premise, 5.0));
            let room =
                Rect::around(pt(middle, LEVEL - height - 48.0), span.abs().max(41.0) - 1.0, 60.0);
            scene.maths_in(
                room,
                text!("{op}{size}", op = jump.op, size = jump.operands[1]),
                LABEL.sized(50.0).inked(Ink::Hinted),
            );
        }
        scene
    }
}

/// The numbers that have been reached stand out from the rest.
fn draw_ticks(scene: &mut Scene, ticks: [i64; 2], reached: &[Num]) {
    let step = tick_x(ticks, ticks[0] + 1) - tick_x(ticks, ticks[0]);
    for number in ticks[0]..=ticks[1] {
        let x = tick_x(ticks, number);
        let reach = if number % 10 == 0 { 22.0 } else { 13.0 };
        scene.line(pt(x, LEVEL - reach), pt(x, LEVEL + reach), Pen::EDGE);
        let label = Rect::around(pt(x, LEVEL + 56.0), step - 2.0, 56.0);
        let is_reached = reached.contains(&Num::whole(number));
        if is_reached {
            scene.fill(Figure::Circle(pt(x, LEVEL), 11.0), Ink::Entry);
            scene.shape(label.rounded(10.0), Ink::FocusFill, Pen::new(Ink::Focus, 2.0));
        }
        let style = Style { bold: is_reached, ..Style::new((step * 0.74).min(50.0), Ink::Given) };
        scene.maths_in(label, number, style);
    }
}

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
        draw_line(&mut scene);
        let size = |number: Num| *number.value.numer() as f32 / *number.value.denom() as f32;
        let (least, most) =
            (size(left).min(size(right)).min(0.0), size(left).max(size(right)).max(0.0));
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
