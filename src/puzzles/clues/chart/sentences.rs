//! The chart's clues in words. Bars and pictures count votes; lines show temperatures.

use super::{Chart, ChartStyle, Clue, Fact, MOST_SERIES, plot};
use crate::text::{self, Text, counted, text};

const ORDINALS: [&str; MOST_SERIES] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

impl Chart {
    pub(super) fn noun(&self) -> &'static str {
        match self.data.style {
            ChartStyle::Bar => "bar",
            ChartStyle::Pictogram => "row",
            ChartStyle::Line => "line",
        }
    }

    pub(super) fn series_name(&self, series: usize) -> String {
        match self.data.style {
            ChartStyle::Line => format!("the line with {}", plot::marker_name(series)),
            ChartStyle::Bar | ChartStyle::Pictogram => {
                format!("the {} {}", ORDINALS[series], self.noun())
            }
        }
    }

    pub(super) fn sentence(&self, clue: &Clue) -> Text {
        let names: Vec<&String> = clue.of.iter().map(|&name| &self.data.names[name]).collect();
        let first = names[0];
        let last = names[names.len() - 1];
        let all = text::and(&names);
        let number = clue.amount;
        let amount = self.amount(clue.amount.abs());
        let statement = match (clue.fact, self.data.style) {
            (Fact::Change, _) => {
                let span = self.span(clue);
                let change = self.change(clue);
                return text!("{span}, {first} {change}", span, first, change).sentence();
            }
            (Fact::Value, ChartStyle::Line) => text!("{first} was {amount}", first, amount),
            (Fact::Value, _) => text!("{first} got {amount}", first, amount),
            (Fact::Most, ChartStyle::Line) => text!("{first} was the warmest", first),
            (Fact::Most, _) => text!("{first} got the most votes", first),
            (Fact::Least, ChartStyle::Line) => text!("{first} was the coldest", first),
            (Fact::Least, _) => text!("{first} got the fewest votes", first),
            (Fact::More, ChartStyle::Line) => text!("{first} was warmer than {last}", first, last),
            (Fact::More, _) => text!("{first} got more votes than {last}", first, last),
            (Fact::Difference, ChartStyle::Line) => {
                text!("{first} was {amount} warmer than {last}", first, amount, last)
            }
            // Some differences are told the other way round, so that pupils meet "fewer" too.
            (Fact::Difference, _) if number % 3 == 0 => {
                text!("{last} got {number} fewer votes than {first}", last, number, first)
            }
            (Fact::Difference, _) => {
                let more = counted(number as usize, "more vote");
                text!("{first} got {more} than {last}", first, more, last)
            }
            (Fact::Twice, _) => text!("{first} got twice as many votes as {last}", first, last),
            (Fact::Total, _) => text!("{all} got {amount} altogether", all, amount),
            (Fact::Mean, _) => text!("the mean for {all} was {amount}", all, amount),
        };
        self.timed(clue, statement).sentence()
    }

    pub(super) fn amount(&self, number: i64) -> Text {
        match self.data.style {
            ChartStyle::Line => text!("{number}°C", number),
            ChartStyle::Bar | ChartStyle::Pictogram => counted(number as usize, "vote"),
        }
    }

    /// With the clue's time in front, if the chart has times.
    pub(super) fn timed(&self, clue: &Clue, statement: Text) -> Text {
        match self.data.times.get(clue.at) {
            Some(time) => text!("at {time}, {statement}", time, statement),
            None => statement,
        }
    }

    pub(super) fn span(&self, clue: &Clue) -> Text {
        let times = &self.data.times;
        text!("from {start} to {end}", start = times[clue.at], end = times[clue.at + 1])
    }

    pub(super) fn change(&self, clue: &Clue) -> Text {
        let amount = self.amount(clue.amount.abs());
        match clue.amount {
            0 => Text::of("stayed the same"),
            1.. => text!("got {amount} warmer", amount),
            _ => text!("got {amount} colder", amount),
        }
    }
}
