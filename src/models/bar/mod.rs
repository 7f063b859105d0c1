//! Bar models of equal parts: tables, a fraction of an amount, and ratio.

mod letter;
mod percent;

pub use letter::letter;
pub use percent::{percent_of, percent_working};

use super::{
    Film, Frame, HEIGHT, LABEL, Picture, STAGE, WIDTH, WORKED, array::Fact, ask, captioned,
    conclude, equation, fits, or_unknown, part_whole,
};
use crate::{
    num::{Calculation, Form, Num, Op},
    scene::{Figure, Ink, Pen, Rect, Scene, props, pt},
    text::{self, Text, text},
};

/// With more, only the coloured share is marked.
const MOST_PARTS: i64 = 50;
/// On a narrow card.
const MOST_PARTS_IN_A_NUDGE: i64 = 20;
const TOP: f32 = 140.0;
const BAR_HEIGHT: f32 = 130.0;
const EDGE: Pen = Pen::new(Ink::Line, 4.0);

#[derive(Clone, Default)]
struct Bar {
    parts: i64,
    /// What each part holds, once that is known.
    each: Option<Text>,
    /// So many from the left are coloured.
    shaded: i64,
    /// Named by a brace: the whole above, and below it the shaded parts and the rest.
    whole: Text,
    under: [Option<Text>; 2],
    caption: Option<Text>,
}

pub fn frames(calculation: &Calculation, year: Option<u8>) -> Option<Vec<Frame>> {
    if calculation.op.is_adding() {
        return part_whole::frames(calculation, part_whole::Outline::Bar);
    }
    let fact @ Fact { count, size } = Fact::of(calculation, year)?;
    let picture = Bar { caption: Some(equation(calculation, false)), ..Bar::of(calculation)? };
    let mut film;
    if calculation.op == Op::Multiply {
        let start = text!(
            "That is {parts} of {size}.",
            parts = text::counted(count as usize, "part"),
            size
        );
        let picture = Bar { parts: count, shaded: count, each: Some(Text::of(size)), ..picture };
        film = Film::opening(picture, ask(calculation, start));
        film.picture.whole = Text::of(calculation.result);
        film.take(fact.counting());
    } else {
        let total = fact.total();
        let parts = picture.parts;
        let each = calculation.result;
        let start = text!(
            "Share {total} into {parts}.",
            total,
            parts = text::counted(parts as usize, "equal part")
        );
        film = Film::opening(picture, ask(calculation, start));
        film.picture.each = Some(Text::of(each));
        let because = Calculation::new(parts, Op::Multiply, each, total);
        film.take(text!("Each part is {each}, because {because}.", each, because));
    }
    film.picture.caption = Some(equation(calculation, true));
    Some(film.ending(conclude(calculation)))
}

/// Equal parts and their whole, with one missing.
pub fn structure(calculation: &Calculation) -> Option<Scene> {
    Some(Bar::of(calculation)?.draw())
}

impl Bar {
    fn of(calculation: &Calculation) -> Option<Self> {
        let ([first, second], unknown) = (calculation.wholes()?, Text::of('?'));
        let (parts, each, whole) = match calculation.op {
            Op::Multiply if first <= MOST_PARTS_IN_A_NUDGE => (first, Text::of(second), unknown),
            Op::Multiply => (second, Text::of(first), unknown),
            _ => (second, unknown, Text::of(first)),
        };
        (1..=MOST_PARTS_IN_A_NUDGE).contains(&parts).then(|| Self {
            parts,
            each: Some(each),
            shaded: parts,
            whole,
            ..Self::default()
        })
    }
}

/// The fraction that a part is worked as, and the words for that if it is not how it is written.
fn as_fraction(part: Num) -> Option<([i64; 2], Option<Text>)> {
    let fraction =
        if part.stacked().is_some() { part } else { part.written_as(Form::LOWEST_TERMS) };
    let (top, bottom) = fraction.terms();
    (top > 0).then(|| {
        (
            [top, bottom],
            (!fraction.looks_like(part)).then(|| text!("{part} is {fraction}. ", part, fraction)),
        )
    })
}

pub fn part_of(part: Num, amount: Num) -> Option<Vec<Frame>> {
    let ([top, bottom], change) = as_fraction(part)?;
    let one = Calculation::worked(amount, Op::Divide, bottom.into())?;
    let wanted = Calculation::worked(one.result, Op::Multiply, top.into())?;
    let caption = |is_known| {
        Some(text!(
            "{part} of {amount} = {answer}",
            part,
            amount,
            answer = or_unknown(wanted.result, is_known)
        ))
    };
    let bar = Bar {
        parts: bottom,
        shaded: top,
        whole: Text::of(amount),
        under: [Some(Text::of('?')), None],
        caption: caption(false),
        each: None,
    };
    let mut film = Film::opening(bar, text!("What is {part} of {amount}?", part, amount));
    film.picture.each = Some(Text::of(one.result));
    film.take(text!(
        "{change}Find one of the {bottom} equal parts: {one}.",
        change,
        bottom,
        one = &one
    ));
    film.picture.under[0] = Some(Text::of(wanted.result));
    if top > 1 {
        film.take(text!("Now find {top} of those parts: {wanted}.", top, wanted = &wanted));
    }
    film.picture.caption = caption(true);
    Some(film.ending(text!(
        "So {part} of {amount} is {result}.",
        part,
        amount,
        result = wanted.result
    )))
}

pub fn whole_from(part: Num, amount: Num) -> Option<Vec<Frame>> {
    let ([top, bottom], change) = as_fraction(part)?;
    let one = Calculation::worked(amount, Op::Divide, top.into())?;
    let all = Calculation::worked(one.result, Op::Multiply, bottom.into())?;
    let caption = |is_known| {
        Some(text!(
            "{part} of {whole} = {amount}",
            part,
            amount,
            whole = or_unknown(all.result, is_known)
        ))
    };
    let bar = Bar {
        parts: bottom,
        shaded: top,
        whole: Text::of('?'),
        under: [Some(Text::of(amount)), None],
        caption: caption(false),
        each: None,
    };
    let mut film = Film::opening(
        bar,
        text!("{part} of a number is {amount}. What is the number?", part, amount),
    );
    film.picture.each = Some(Text::of(one.result));
    film.take(match top {
        1 => text!("{change}One part is {amount}.", change, amount),
        _ => text!(
            "{change}{top} parts make {amount}, so one part is {one}.",
            change,
            top,
            amount,
            one = &one
        ),
    });
    film.picture.whole = Text::of(all.result);
    film.picture.caption = caption(true);
    Some(film.ending(text!("The whole is all {bottom} parts: {all}.", bottom, all = &all)))
}

pub fn share(total: i64, [first, second]: [i64; 2]) -> Option<Vec<Frame>> {
    let parts = Calculation::worked(first.into(), Op::Add, second.into())?;
    let one = Calculation::worked(total.into(), Op::Divide, parts.result)?;
    let [left, right] =
        [first, second].map(|count| Calculation::worked(count.into(), Op::Multiply, one.result));
    let left = left?;
    let right = right?;
    let unknown = Some(Text::of('?'));
    let caption = Some(text!("{first} : {second}", first, second));
    let bar = Bar {
        parts: first + second,
        shaded: first,
        whole: Text::of(total),
        under: [unknown.clone(), unknown],
        caption,
        each: None,
    };
    let mut film = Film::opening(
        bar,
        text!("What is {total} shared in the ratio {first} : {second}?", total, first, second),
    );
    film.take(text!("Count the equal parts: {parts}.", parts));
    film.picture.each = Some(Text::of(one.result));
    film.take(text!("Find one part: {one}.", one));
    film.picture.under = [&left, &right].map(|share| Some(Text::of(share.result)));
    (first > 0 && second > 0)
        .then(|| film.ending(text!("So the shares are {left} and {right}.", left, right)))
}

fn brace(scene: &mut Scene, [left, right]: [f32; 2], y: f32, rise: f32, label: &Text) {
    let middle = (left + right) / 2.0;
    let edge = y + rise * 0.5;
    let nib = ((right - left) / 4.0).min(14.0);
    let xs = [left + 3.0, left + 3.0, middle - nib, middle, middle + nib, right - 3.0, right - 3.0];
    let ys = [y, edge, edge, y + rise, edge, edge, y];
    scene.stroke(
        Figure::Line(xs.into_iter().zip(ys).map(|(x, y)| pt(x, y)).collect()),
        Pen::new(Ink::Line, 4.0),
    );
    let style = LABEL.sized(if label.has_fraction() { 52.0 } else { 68.0 });
    let reach = style.maths_width(label).min(STAGE.width) / 2.0;
    let x = middle.clamp(STAGE.x + reach, STAGE.right() - reach);
    scene.maths(pt(x, y + rise * 2.4), label, style);
}

impl Picture for Bar {
    fn draw(&self) -> Scene {
        let mut scene = self.caption.clone().map_or_else(|| Scene::new(WIDTH, HEIGHT), captioned);
        // An improper fraction runs on past the whole.
        let drawn = self.parts.max(self.shaded);
        let width = STAGE.width / drawn as f32;
        let x = |part: i64| STAGE.x + part as f32 * width;
        let cuts = if drawn <= MOST_PARTS {
            Vec::from_iter(0..=drawn)
        } else {
            vec![0, 1, self.shaded, drawn]
        };
        let has_room = fits(&self.each, width - 10.0);
        for ends in cuts.windows(2) {
            let room = Rect::new(x(ends[0]), TOP, x(ends[1]) - x(ends[0]), BAR_HEIGHT);
            scene.shape(
                room,
                if ends[0] < self.shaded { Ink::Tile } else { Ink::PremiseFill },
                EDGE,
            );
            if has_room && self.each.is_some() {
                scene.maths_in(room.shrunk(5.0), &self.each, WORKED.sized(64.0));
            }
        }
        if !has_room {
            let first = Rect::new(x(0), TOP, width, BAR_HEIGHT);
            scene.shape(first, Ink::FocusFill, EDGE);
            let style = WORKED.sized(52.0);
            let plate = Rect::new(
                first.right() + 40.0,
                TOP + 20.0,
                style.maths_width(&self.each) + 30.0,
                BAR_HEIGHT - 40.0,
            );
            props::arrow(&mut scene, plate.at(0.0, 0.5), first.centre(), Pen::new(Ink::Entry, 4.0));
            scene.shape(plate.rounded(12.0), Ink::Cell, Pen::new(Ink::Entry, 3.0));
            scene.maths(plate.centre(), &self.each, style);
        }
        brace(&mut scene, [x(0), x(self.parts)], TOP - 10.0, -32.0, &self.whole);
        for (label, ends) in self.under.iter().zip([[0, self.shaded], [self.shaded, self.parts]]) {
            if let Some(label) = label {
                brace(&mut scene, ends.map(x), TOP + BAR_HEIGHT + 10.0, 32.0, label);
            }
        }
        scene
    }
}
