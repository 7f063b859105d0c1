//! A missing number as a letter: written on the bricks, and then laid out as a bar.

use super::{EDGE, brace};
use crate::{
    models::{Film, Frame, LABEL, Picture, STAGE, WORKED, captioned},
    num::{Calculation, Num, Op},
    scene::{Ink, Rect, Scene, pt},
    text::{Text, text},
};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Named,
    Bricks,
    Bar,
    KnownsTaken,
    Found,
}

#[derive(Clone)]
struct Unknown {
    letter: char,
    known: [Num; 2],
    total: Num,
    twice: Num,
    answer: Num,
    stage: Phase,
}

pub fn letter(known @ [left, right]: [Num; 2], total: Num, n: char) -> Option<Vec<Frame>> {
    let less = |from, taken| Some(Calculation::worked(from, Op::Subtract, taken)?.result);
    let twice = less(less(total, left)?, right)?;
    let halving = Calculation::worked(twice, Op::Divide, Num::whole(2))?;
    let picture =
        Unknown { letter: n, known, total, twice, answer: halving.result, stage: Phase::Named };
    let mut film = Film::opening(picture, text!("Call the missing number {n}. What is {n}?", n));
    let taking = Calculation::chain(Op::Subtract, [total, left, right], twice);
    for (stage, sentence) in [
        (
            Phase::Bricks,
            text!("The bricks above it are {left} + {n} and {n} + {right}.", n, left, right),
        ),
        (Phase::Bar, text!("Those two make {total}, so {n} is in it twice.", n, total)),
        (Phase::KnownsTaken, text!("Take away the parts that you know: {taking}.", taking)),
        (
            Phase::Found,
            text!(
                "Two of {n} make {twice}, and {halving}. So {n} is {answer}.",
                n,
                twice,
                halving = &halving,
                answer = halving.result
            ),
        ),
    ] {
        film.picture.stage = stage;
        film.take(sentence);
    }
    Some(film.frames)
}

impl Unknown {
    fn draw_bricks(&self, scene: &mut Scene) {
        const WIDTH: f32 = 270.0;
        const HEIGHT: f32 = 120.0;
        let [left, right] = self.known;
        let middle =
            |label: Text| if self.stage == Phase::Bricks { label } else { Text::default() };
        let rows = [
            vec![(Text::of(self.total), LABEL, Ink::Tile)],
            vec![
                (middle(text!("{left} + {n}", left, n = self.letter)), WORKED, Ink::Cell),
                (middle(text!("{n} + {right}", right, n = self.letter)), WORKED, Ink::Cell),
            ],
            vec![
                (Text::of(left), LABEL, Ink::Tile),
                (Text::of(self.letter), WORKED, Ink::FocusFill),
                (Text::of(right), LABEL, Ink::Tile),
            ],
        ];
        for (row, bricks) in rows.into_iter().enumerate() {
            for (place, (label, style, fill)) in bricks.into_iter().enumerate() {
                let centre = STAGE.centre()
                    + pt((place as f32 - row as f32 / 2.0) * WIDTH, (row as f32 - 1.0) * HEIGHT);
                let brick = Rect::around(centre, WIDTH - 8.0, HEIGHT - 8.0);
                scene.shape(brick.rounded(12.0), fill, EDGE);
                scene.maths_in(brick.shrunk(8.0), label, style.sized(64.0));
            }
        }
    }

    fn draw_bar(&self, scene: &mut Scene) {
        let width = STAGE.width / 4.0;
        let x = |part: usize| STAGE.x + part as f32 * width;
        let unknown =
            if self.stage == Phase::Found { Text::of(self.answer) } else { Text::of(self.letter) };
        let labels = [Text::of(self.known[0]), unknown.clone(), unknown, Text::of(self.known[1])];
        for (part, label) in labels.into_iter().enumerate() {
            let room = Rect::new(x(part), 140.0, width, 130.0);
            let (fill, pen, style) = match part {
                1 | 2 => (Ink::FocusFill, EDGE, WORKED),
                _ if self.stage >= Phase::KnownsTaken => {
                    (Ink::Cell, EDGE.dashed(), LABEL.inked(Ink::Muted))
                }
                _ => (Ink::Tile, EDGE, LABEL),
            };
            scene.shape(room, fill, pen);
            scene.maths_in(room.shrunk(8.0), label, style.sized(64.0));
        }
        brace(scene, [x(0), x(4)], 130.0, -32.0, &Text::of(self.total));
        if self.stage >= Phase::KnownsTaken {
            brace(scene, [x(1), x(3)], 280.0, 32.0, &Text::of(self.twice));
        }
    }
}

impl Picture for Unknown {
    fn draw(&self) -> Scene {
        let Self { known: [left, right], total, twice, answer, stage, letter: n } = *self;
        let mut scene = captioned(match stage {
            Phase::Named | Phase::Bricks => text!("{n} = ?", n),
            Phase::Bar => text!("{left} + {n} + {n} + {right} = {total}", n, left, right, total),
            Phase::KnownsTaken => text!("{n} + {n} = {twice}", n, twice),
            Phase::Found => text!("{n} = {answer}", n, answer),
        });
        if stage <= Phase::Bricks {
            self.draw_bricks(&mut scene)
        } else {
            self.draw_bar(&mut scene)
        }
        scene
    }
}
