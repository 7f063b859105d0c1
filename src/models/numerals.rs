//! A Roman numeral, cut into its groups, and what each group is worth.

use super::{Film, Frame, LABEL, Picture, STAGE, WORKED, captioned, or_unknown};
use crate::{
    num::{Calculation, Op},
    scene::{Identity, Ink, Pen, Rect, Scene, pt},
    text::{self, Text, text},
};

const LETTERS: [(char, i64); 7] =
    [('I', 1), ('V', 5), ('X', 10), ('L', 50), ('C', 100), ('D', 500), ('M', 1000)];
const BETWEEN_GROUPS: f32 = 70.0;

#[derive(Clone)]
struct Groups {
    groups: Vec<String>,
    are_apart: bool,
    worths: Vec<i64>,
    caption: Text,
}

/// What a group is worth, and why.
fn reading(group: &str) -> Option<(i64, Text)> {
    let letters =
        group.chars().map(|letter| LETTERS.into_iter().find(|&(known, _)| known == letter));
    let letters: Vec<(char, i64)> = letters.collect::<Option<_>>()?;
    Some(match letters[..] {
        [(_, worth)] => (worth, text!("{group} is {worth}.", group, worth)),
        [(first, less), (second, more)] if less < more => {
            let sum = Calculation::new(more, Op::Subtract, less, more - less);
            (
                more - less,
                text!(
                    "{first} comes before the larger {second}, so take it away: {sum}.",
                    first,
                    second,
                    sum
                ),
            )
        }
        _ => {
            let worth = letters.iter().map(|&(_, worth)| worth).sum();
            let sum = Calculation::chain(Op::Add, letters.iter().map(|&(_, worth)| worth), worth);
            (
                worth,
                text!("In {group} no letter comes before a larger one, so add: {sum}.", group, sum),
            )
        }
    })
}

pub fn frames(groups: &[String]) -> Option<Vec<Frame>> {
    let readings: Vec<(i64, Text)> =
        groups.iter().map(|group| reading(group)).collect::<Option<_>>()?;
    let numeral = groups.concat();
    let total = readings.iter().map(|(worth, _)| worth).sum::<i64>();
    let caption =
        |is_known| text!("{numeral} = {total}", numeral, total = or_unknown(total, is_known));
    let picture = Groups {
        groups: groups.to_vec(),
        are_apart: false,
        worths: Vec::new(),
        caption: caption(false),
    };
    let mut film = Film::opening(picture, text!("What number is {numeral}?", numeral));
    film.picture.are_apart = true;
    if groups.len() > 1 {
        film.take(text!(
            "Cut it into a group for each place: {groups}.",
            groups = text::and(groups)
        ));
    }
    for (worth, sentence) in readings {
        film.picture.worths.push(worth);
        film.take(sentence);
    }
    film.picture.caption = caption(true);
    let sum = Calculation::chain(Op::Add, film.picture.worths.clone(), total);
    let adding = (groups.len() > 1).then(|| text!("Add the groups: {sum}. ", sum));
    Some(film.ending(text!("{adding}So {numeral} is {total}.", adding, numeral, total)))
}

impl Picture for Groups {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        let gaps = (self.groups.len() - 1) as f32;
        let room = STAGE.width - (gaps + 1.0) * BETWEEN_GROUPS;
        let style =
            LABEL.sized((LABEL.size * room / LABEL.width(&self.groups.concat())).min(128.0));
        let gap = if self.are_apart { BETWEEN_GROUPS } else { 0.0 };
        let mut left = STAGE.centre().x - (style.width(&self.groups.concat()) + gaps * gap) / 2.0;
        for (place, group) in self.groups.iter().enumerate() {
            let centre = pt(left + style.width(group) / 2.0, 140.0);
            if self.are_apart {
                let plate = Rect::around(centre, style.width(group) + 36.0, 160.0);
                let fill = if place + 1 == self.worths.len() { Ink::FocusFill } else { Ink::Tile };
                scene.shape(plate.rounded(16.0), fill, Pen::EDGE);
            }
            scene.mover(&Identity::new(place), |scene| scene.text(centre, group, style));
            if let Some(worth) = self.worths.get(place) {
                let room = Rect::around(pt(centre.x, 300.0), style.width(group) + 60.0, 90.0);
                scene.maths_in(room, worth, WORKED.sized(80.0));
            }
            left += style.width(group) + gap;
        }
        scene
    }
}
