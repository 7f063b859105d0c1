//! A percentage of an amount, on a bar marked to 100%: by halving, or from 10% and then 5% or 1%.

use super::{EDGE, brace};
use crate::{
    models::{Film, Frame, Picture, STAGE, WORKED, captioned, or_unknown},
    num::{Calculation, Exact, Form, Num, Op},
    scene::{Ink, Pen, Rect, Scene, Style, pt},
    text::{Text, text},
};

const BAR: Rect = Rect::new(60.0, 122.0, 780.0, 84.0);
const FACTS_TOP: f32 = 300.0;

/// So much per cent, and what that comes to.
#[derive(Clone, Copy)]
struct KnownPercent {
    percent: Num,
    amount: Num,
}

#[derive(Clone)]
struct Strip {
    whole: Num,
    parts: u8,
    found: Vec<KnownPercent>,
    /// Each percentage that has been found, the one that was asked for included, and how.
    working: Vec<(Num, Calculation)>,
    shaded: Option<Num>,
    caption: Text,
}

impl KnownPercent {
    fn scaled(self, op: Op, by: Num) -> Option<(Self, Calculation)> {
        let percent = Num::new(op.apply(self.percent.value, by.value)?, Form::Percent);
        let calculation = Calculation::worked(self.amount, op, by)?;
        Some((Self { percent, amount: calculation.result }, calculation))
    }
}

impl Film<Strip> {
    /// Finds one percentage from another, and takes a frame of it.
    fn find(&mut self, from: KnownPercent, op: Op, by: impl Into<Num>) -> Option<KnownPercent> {
        let by = by.into();
        if by == Num::whole(1) {
            return Some(from);
        }
        let (found, sum) = from.scaled(op, by)?;
        let how = match (op, by.as_whole()) {
            (Op::Divide, Some(2)) => text!("half of"),
            (Op::Divide, Some(10)) => text!("a tenth of"),
            (Op::Divide, _) => text!("a hundredth of"),
            _ => text!("{by} lots of", by),
        };
        let base =
            if from.percent == Num::whole(1) { text!("the whole") } else { Text::of(from.percent) };
        self.picture.found.push(found);
        self.picture.working.push((found.percent, sum.clone()));
        self.picture.shaded = Some(found.percent);
        self.take(text!(
            "{percent} is {how} {base}: {sum}.",
            percent = found.percent,
            how,
            base,
            sum
        ));
        Some(found)
    }
}

pub fn percent_of(part: Num, amount: Num) -> Option<Vec<Frame>> {
    Some(film_of(part, amount)?.frames)
}

/// The percentages that the model finds in turn, so that a step's words can go the same way.
pub fn percent_working(part: Num, amount: Num) -> Option<Vec<(Num, Calculation)>> {
    Some(film_of(part, amount)?.picture.working)
}

fn film_of(part: Num, amount: Num) -> Option<Film<Strip>> {
    if part.form != Form::Percent || part.value <= Exact::ZERO || part.value >= Exact::ONE {
        return None;
    }
    let result = Calculation::worked(amount, Op::Multiply, part.written_as(Form::WHOLE))?.result;
    let caption = |is_known| {
        text!("{part} of {amount} = {answer}", part, amount, answer = or_unknown(result, is_known))
    };
    let percent = Num::new(part.value * 100, Form::WHOLE);
    let parts = if matches!(percent.as_whole(), Some(25 | 50 | 75)) || part == Num::fraction(1, 8) {
        4
    } else {
        10
    };
    let strip = Strip {
        whole: amount,
        parts,
        found: Vec::new(),
        working: Vec::new(),
        shaded: None,
        caption: caption(false),
    };
    let mut film = Film::opening(
        strip,
        text!(
            "What is {part} of {amount}? The whole bar is {all}.",
            part,
            amount,
            all = Num::new(Exact::ONE, Form::Percent)
        ),
    );
    let short = Num::new(Exact::from(100) - percent.value, Form::WHOLE);
    let is_nearly_all = short.value <= 5.into();
    let pieces = find_pieces(&mut film, if is_nearly_all { short } else { percent })?;
    if let (true, &[less]) = (is_nearly_all, &pieces[..]) {
        film.picture.shaded = Some(part);
        let sum = Calculation::new(amount, Op::Subtract, less.amount, result);
        film.picture.working.push((part, sum.clone()));
        film.take(text!("{part} is the whole less {less}: {sum}.", part, less = less.percent, sum));
    } else if let [one, other] = pieces[..] {
        film.picture.shaded = Some(part);
        let sum = Calculation::new(one.amount, Op::Add, other.amount, result);
        film.picture.working.push((part, sum.clone()));
        film.take(text!(
            "{part} is {one} and {other}: {sum}.",
            part,
            one = one.percent,
            other = other.percent,
            sum
        ));
    }
    film.picture.caption = caption(true);
    film.take(text!("So {part} of {amount} is {result}.", part, amount, result));
    Some(film)
}

/// The one or two percentages that make it up.
fn find_pieces(film: &mut Film<Strip>, percent: Num) -> Option<Vec<KnownPercent>> {
    let whole =
        KnownPercent { percent: Num::new(Exact::ONE, Form::Percent), amount: film.picture.whole };
    if film.picture.parts == 4 {
        let half = film.find(whole, Op::Divide, 2i64)?;
        return Some(match percent.as_whole() {
            Some(50) => vec![half],
            Some(25) => vec![film.find(half, Op::Divide, 2i64)?],
            None => {
                let quarter = film.find(half, Op::Divide, 2i64)?;
                vec![film.find(quarter, Op::Divide, 2i64)?]
            }
            _ => vec![half, film.find(half, Op::Divide, 2i64)?],
        });
    }
    let tens = (percent.value / 10).to_integer();
    let rest = Num::new(percent.value - 10 * tens, Form::WHOLE);
    let mut pieces = Vec::new();
    if tens == 5 {
        pieces.push(film.find(whole, Op::Divide, 2i64)?);
    }
    let needs_tenths = tens > 0 && tens != 5;
    if needs_tenths || rest == Num::whole(5) {
        let tenth = film.find(whole, Op::Divide, 10i64)?;
        if needs_tenths {
            pieces.push(film.find(tenth, Op::Multiply, tens)?);
        }
        if rest == Num::whole(5) {
            pieces.push(film.find(tenth, Op::Divide, 2i64)?);
        }
    }
    if !matches!(rest.as_whole(), Some(0 | 5)) {
        let hundredth = film.find(whole, Op::Divide, 100i64)?;
        pieces.push(film.find(hundredth, Op::Multiply, rest)?);
    }
    Some(pieces)
}

impl Picture for Strip {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        scene.fill(BAR, Ink::Cell);
        if let Some(shaded) = self.shaded {
            let room = Rect { width: BAR.width * shaded.roughly(), ..BAR };
            scene.shape(room, Ink::Tile, EDGE);
        }
        scene.stroke(BAR, EDGE);
        for cut in 0..=self.parts {
            let along = f32::from(cut) / f32::from(self.parts);
            scene.line(BAR.at(along, 0.0), BAR.at(along, 1.15), Pen::EDGE);
            if self.parts == 4 || cut % 2 == 0 {
                let percent = Num::new(Exact::new(cut.into(), self.parts.into()), Form::Percent);
                scene.maths(
                    BAR.at(along, 1.0) + pt(0.0, 40.0),
                    percent,
                    Style::new(36.0, Ink::Given),
                );
            }
        }
        brace(&mut scene, [BAR.x, BAR.right()], BAR.y - 8.0, -30.0, &Text::of(self.whole));
        for (place, found) in self.found.iter().enumerate() {
            let width = STAGE.width / 2.0;
            let room = Rect::new(
                STAGE.x + (place / 2) as f32 * width,
                FACTS_TOP + (place % 2) as f32 * 58.0,
                width,
                54.0,
            );
            let fact =
                text!("{percent} is {amount}", percent = found.percent, amount = found.amount);
            scene.maths_in(room, fact, WORKED.sized(48.0).inked(Ink::Hinted));
        }
        scene
    }
}
