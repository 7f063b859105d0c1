//! A time and so many minutes more: to the next hour, whole hours, then the rest.

use super::draw::{Jump, NumberLine};
use crate::{
    models::{Film, Frame, or_unknown},
    text::{self, Text, text},
};

const HOUR: i64 = 60;
const DAY: i64 = 24 * HOUR;

fn on_the_clock(time: i64) -> String {
    format!("{:02}:{:02}", time % DAY / HOUR, time % HOUR)
}

pub fn later(time: i64, by: i64) -> Option<Vec<Frame>> {
    let to_the_hour = (-time).rem_euclid(HOUR).min(by);
    let rest = by - to_the_hour;
    let mut jumps = Vec::new();
    let mut sentences = Vec::new();
    let mut now = time;
    for size in [to_the_hour, rest - rest % HOUR, rest % HOUR].into_iter().filter(|&size| size > 0)
    {
        now += size;
        let (label, length) = match size / HOUR {
            0 => (text!("+{size} min", size), text::counted(size as usize, "minute")),
            hours => (text!("+{hours} h", hours), text::counted(hours as usize, "hour")),
        };
        let left = time + by - now;
        let to_go = (left > 0)
            .then(|| text!(" That leaves {left}.", left = text::counted(left as usize, "minute")));
        sentences.push(text!(
            "Jump on {length}, to {now}.{to_go}",
            length,
            now = on_the_clock(now),
            to_go
        ));
        jumps.push(Jump { label, lands_on: Text::of(on_the_clock(now)), size: size as f32 });
    }
    let [start, end] = [time, time + by].map(on_the_clock);
    let caption =
        |is_known| text!("{start} + {by} min = {end}", start, by, end = or_unknown(&end, is_known));
    let line = NumberLine {
        caption: caption(false),
        start: Text::of(&start),
        jumps,
        goal: Some(Text::of('?')),
        ..NumberLine::default()
    };
    let mut film = Film::opening(
        Some(line).filter(NumberLine::has_room)?,
        text!("What time is {by} minutes after {start}?", by, start),
    );
    for sentence in sentences {
        film.picture.made += 1;
        film.take(sentence);
    }
    film.picture.caption = caption(true);
    Some(film.ending(text!("So the time is {end}.", end)))
}

/// The 24-hour clock counts on from midday, and does not start again.
pub fn afternoon(time: i64) -> Vec<Frame> {
    let hours = time / HOUR - 12;
    let minutes = time % HOUR;
    let said = format!("{hours}:{minutes:02} pm");
    let end = on_the_clock(time);
    let caption = |is_known| text!("{said} = {end}", said, end = or_unknown(&end, is_known));
    let jump = |label, size: i64, to| Jump {
        label,
        lands_on: Text::of(on_the_clock(to)),
        size: size as f32,
    };
    let mut jumps = vec![jump(text!("+{hours} h", hours), hours * HOUR, time - minutes)];
    jumps.extend((minutes > 0).then(|| jump(text!("+{minutes} min", minutes), minutes, time)));
    let line = NumberLine {
        caption: caption(false),
        start: Text::of(on_the_clock(DAY / 2)),
        jumps,
        goal: Some(Text::of('?')),
        ..NumberLine::default()
    };
    let mut film =
        Film::opening(line, text!("What is {said} on the 24-hour clock? Start at midday.", said));
    film.picture.made = 1;
    film.take(text!(
        "The hours count on from 12, and do not start again: 12 + {hours} is {late}.",
        hours,
        late = hours + 12
    ));
    film.picture.made = film.picture.jumps.len();
    film.picture.caption = caption(true);
    film.ending(text!("The minutes stay the same, so it is {end}.", end))
}
