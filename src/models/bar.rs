//! Bar models of equal parts: tables, a fraction or percentage of an amount, and ratio.

use super::{
    Film, Frame, HEIGHT, LABEL, Method, Model, Picture, STAGE, WIDTH, WORKED, array, ask,
    captioned, conclude, or_unknown, part_whole, question, words,
};
use crate::{
    num::{Calculation, Form, Num, Op},
    scene::{Figure, Ink, Pen, Rect, Scene, pt},
    text::{self, Text, text},
};

const MOST_PARTS: i64 = 20;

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

pub fn frames(calculation: &Calculation) -> Option<Vec<Frame>> {
    if matches!(calculation.op, Op::Add | Op::Subtract) {
        return part_whole::shown_as(calculation, part_whole::Look::Bar);
    }
    let [count, size] = array::fact(calculation)?;
    let caption =
        |answer: Text| Some(text!("{sum} = {answer}", sum = question(calculation), answer));
    let picture = Bar { caption: caption(Text::of('?')), ..Bar::of(calculation)? };
    let mut film;
    if calculation.op == Op::Multiply {
        let parts = text::counted(count as usize, "part");
        film = Film::opening(
            picture,
            ask(calculation, text!("That is {parts} of {size}.", parts, size)),
        );
        film.take(array::counting(size, count));
        film.picture.whole = Text::of(calculation.result);
    } else {
        let (total, parts) = (count * size, text::counted(size as usize, "equal part"));
        film = Film::opening(
            picture,
            ask(calculation, text!("Share {total} into {parts}.", total, parts)),
        );
        film.picture.each = Some(Text::of(count));
        film.take(text!(
            "Each part is {count}, because {fact}.",
            count,
            fact = Calculation::new(size, Op::Multiply, count, total)
        ));
    }
    film.picture.caption = caption(Text::of(calculation.result));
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
            Op::Multiply if first <= MOST_PARTS => (first, Text::of(second), unknown),
            Op::Multiply => (second, Text::of(first), unknown),
            _ => (second, unknown, Text::of(first)),
        };
        (1..=MOST_PARTS).contains(&parts).then(|| Self {
            parts,
            each: Some(each),
            shaded: parts,
            whole,
            ..Self::default()
        })
    }

    /// The frames of a bar, or of words alone if it would have too many parts to count.
    fn model(film: Film<Self>, last: Text) -> Model {
        if film.picture.parts <= MOST_PARTS && film.picture.shaded <= film.picture.parts {
            return Model { method: Method::Bar, frames: film.ending(last) };
        }
        let sentences = film.frames.into_iter().map(|frame| frame.sentence).chain([last]);
        Model { method: Method::Words, frames: words::listed(sentences.collect()) }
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

pub fn part_of(part: Num, amount: Num) -> Option<Model> {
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
        film.take(text!("Take {top} parts: {wanted}.", top, wanted = &wanted));
    }
    film.picture.caption = caption(true);
    Some(Bar::model(
        film,
        text!("So {part} of {amount} is {result}.", part, amount, result = wanted.result),
    ))
}

pub fn whole_from(part: Num, amount: Num) -> Option<Model> {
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
    Some(Bar::model(film, text!("The whole is all {bottom} parts: {all}.", bottom, all = &all)))
}

pub fn share(total: i64, [first, second]: [i64; 2]) -> Option<Vec<Frame>> {
    let parts = Calculation::worked(first.into(), Op::Add, second.into())?;
    let one = Calculation::worked(total.into(), Op::Divide, parts.result)?;
    let [left, right] =
        [first, second].map(|count| Calculation::worked(count.into(), Op::Multiply, one.result));
    let (left, right, unknown) = (left?, right?, Some(Text::of('?')));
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
    (first > 0 && second > 0).then(|| {
        Bar::model(film, text!("So the shares are {left} and {right}.", left, right)).frames
    })
}

fn brace(scene: &mut Scene, [left, right]: [f32; 2], y: f32, rise: f32, label: &Text) {
    let (middle, edge) = ((left + right) / 2.0, y + rise * 0.5);
    let nib = ((right - left) / 4.0).min(14.0);
    let xs = [left + 3.0, left + 3.0, middle - nib, middle, middle + nib, right - 3.0, right - 3.0];
    let ys = [y, edge, edge, y + rise, edge, edge, y];
    scene.stroke(
        Figure::Line(xs.into_iter().zip(ys).map(|(x, y)| pt(x, y)).collect()),
        Pen::new(Ink::Line, 4.0),
    );
    let room = Rect::around(pt(middle, y + rise * 2.5), (right - left).max(64.0), 76.0);
    scene.maths_in(room, label, LABEL.sized(72.0));
}

impl Picture for Bar {
    fn draw(&self) -> Scene {
        let mut scene = self.caption.clone().map_or_else(|| Scene::new(WIDTH, HEIGHT), captioned);
        let (top, height, width) = (140.0, 130.0, STAGE.width / self.parts as f32);
        let x = |part: i64| STAGE.x + part as f32 * width;
        for part in 0..self.parts {
            let room = Rect::new(x(part), top, width, height);
            scene.shape(
                room,
                if part < self.shaded { Ink::Tile } else { Ink::PremiseFill },
                Pen::new(Ink::Line, 4.0),
            );
            scene.maths_in(room.shrunk(5.0), self.each.as_ref(), WORKED.sized(64.0));
        }
        brace(&mut scene, [x(0), x(self.parts)], top - 10.0, -32.0, &self.whole);
        for (label, ends) in self.under.iter().zip([[0, self.shaded], [self.shaded, self.parts]]) {
            if let Some(label) = label {
                brace(&mut scene, ends.map(x), top + height + 10.0, 32.0, label);
            }
        }
        scene
    }
}
