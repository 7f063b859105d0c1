//! Telling the time: the hour hand, and then the minutes counted in fives.

use super::{Film, Frame, HEIGHT, Picture, WIDTH, WORKED};
use crate::{
    scene::{Dial, Figure, Hand, Ink, Pen, Point, Scene, props, pt},
    text::{self, Text, text},
};

const CENTRE: Point = pt(270.0, 260.0);
const DIAL: Dial = Dial::WHOLE_CARD;

#[derive(Clone)]
struct Clock {
    time: i64,
    lit: Option<Hand>,
    /// Minutes counted from the top, which are negative on the way back.
    counted: i64,
    beside: Text,
}

pub fn frames(time: i64, reading: &str, is_in_words: bool) -> Vec<Frame> {
    let minutes = time % 60;
    let [hour, next] = [11, 12].map(|on| (time / 60 + on) % 12 + 1);
    let is_to = is_in_words && minutes > 30;
    let picture = Clock { time, lit: None, counted: 0, beside: Text::of('?') };
    let mut film = Film::opening(picture, text!("What time does this clock show?"));
    film.picture.lit = Some(Hand::Hour);
    film.take(match minutes {
        0 => text!("The short hand shows the hour. It points at {hour}.", hour),
        _ if is_to => text!("The short hand shows the hour. It is on its way to {next}.", next),
        _ => text!("The short hand shows the hour. It has gone past {hour}.", hour),
    });
    film.picture.lit = Some(Hand::Minute);
    let counted = if is_to { 60 - minutes } else { minutes };
    let fives = text::joined((1..=counted / 5).map(|five| 5 * five), ", ");
    film.picture.counted = if is_to { -counted } else { counted };
    let quarter = (is_in_words && counted == 15).then_some(" That is a quarter of an hour.");
    film.take(match minutes {
        0 => text!("The long hand points straight up, so it is just on the hour."),
        30 if is_in_words => text!("The long hand has gone halfway round, so it is half past."),
        _ if is_to => {
            text!("Count back to the long hand in fives: {fives}.{quarter}", fives, quarter)
        }
        _ => text!("Count round to the long hand in fives: {fives}.{quarter}", fives, quarter),
    });
    film.picture.lit = None;
    film.picture.beside = Text::of(reading);
    film.ending(text!("So it is {reading}.", reading))
}

impl Picture for Clock {
    fn draw(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        DIAL.draw(&mut scene, CENTRE, self.time, Ink::Given);
        if let Some(hand) = self.lit {
            scene.line(CENTRE, DIAL.tip(CENTRE, self.time, hand), Pen::new(Ink::Premise, 18.0));
        }
        if self.counted != 0 {
            let sweep = props::arc(CENTRE, DIAL.radius + 5.0, 0.0, self.counted as f32 / 60.0);
            scene.stroke(Figure::Line(sweep.collect()), Pen::new(Ink::Premise, 9.0));
        }
        for five in 1..=self.counted.abs() / 5 {
            let turns = (five * self.counted.signum()) as f32 / 12.0;
            scene.maths(
                CENTRE + Point::polar(DIAL.radius + 40.0, turns),
                5 * five,
                WORKED.sized(36.0).inked(Ink::Hinted),
            );
        }
        let style = WORKED.sized(72.0);
        let width = WIDTH - 560.0;
        scene.paragraph(
            pt(550.0, CENTRE.y - style.paragraph_height(&self.beside, width) / 2.0),
            width,
            &self.beside,
            style,
        );
        scene
    }
}
