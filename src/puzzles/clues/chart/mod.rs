//! Chart Detective: a chart has lost its labels, and clues say which is which.

mod build;
mod deduce;
mod draw;
mod edition_0;
mod explain;
mod plot;
mod rules;
mod sentences;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::names;
use crate::{
    board::Board,
    curriculum::Focus,
    engine::{Category, Edition, KindInfo, Mode, Modes, Puzzle, Retired, Setting, Settings, modes},
    refusal::{Result, require},
    rng::Rng,
};

const MOST_SERIES: usize = 10;
const MOST_TIMES: usize = 12;
const MOST_CLUES: usize = 60;
const MOST_STEPS: i64 = 20;
const LARGEST_STEP: i64 = 100_000;
const LARGEST_AMOUNT: i64 = 100_000_000;

/// A series is a bar, a row of pictures or a line. Each is a slot, and its picks are the names.
#[derive(Clone)]
pub struct Chart {
    data: Data,
    clues: Vec<Clue>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Data {
    style: ChartStyle,
    #[serde(default)]
    title: String,
    /// What one space of the scale, or one picture, is worth.
    step: i64,
    names: Vec<String>,
    /// Only a line graph has times.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    times: Vec<String>,
    /// For each, its one value, or its value at each time.
    series: Vec<Vec<i64>>,
    clues: Vec<Clue<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ChartStyle {
    Bar,
    Pictogram,
    Line,
}

#[derive(Clone, Serialize, Deserialize)]
struct Clue<Name = usize> {
    fact: Fact,
    of: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_zero")]
    amount: i64,
    /// The time, by its place.
    #[serde(default, skip_serializing_if = "is_zero")]
    at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Fact {
    Value,
    Most,
    Least,
    /// From this time to the next. A fall is negative.
    Change,
    /// In this and the next two, the first name has the larger value.
    More,
    Difference,
    Twice,
    Total,
    Mean,
}

modes! {
    /// The sort of chart that is asked for.
    pub enum Charts {
        Bar => Mode::new("bar", "Bar chart")
            .years(3..=6, 4)
            .topics(&["3S1", "3S2", "4S1", "4S2", "6S3"])
            .focusing(|focus, _| matches!(focus, Focus::Difference | Focus::Mean)),
        Pictogram => Mode::new("pictogram", "Pictogram")
            .years(2..=4, 3)
            .topics(&["Y2 pictograms", "3S1", "3S2", "4S2"])
            .focusing(|focus, _| focus == Focus::Difference),
        Line => Mode::new("line", "Line graph")
            .years(4..=6, 5)
            .topics(&["4S1", "4S2", "5S2", "6S1", "6S3"]),
    }
}

impl Puzzle for Chart {
    const INFO: &'static KindInfo = &KindInfo {
        id: "chart",
        name: "Chart Detective",
        number: 19,
        category: Category::ShapeAndData,
        modes: Charts::INFO,
        settings: &[Setting::size("Labels", build::sizes)],
        techniques: deduce::TECHNIQUES,
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |settings| settings.year == 6,
        build: |settings, rng| Self::new(edition_0::data(settings, rng)?).ok(),
    }];

    type Data = Data;
    type Settings = Settings<Charts>;

    fn new(data: Data) -> Result<Self> {
        data.check_picture()?;
        require!(
            data.clues.len() <= MOST_CLUES,
            "a chart has at most {MOST_CLUES} clues, not {}",
            data.clues.len()
        );
        let clues = (1..).zip(&data.clues).map(|(number, clue)| {
            data.read(clue).map_err(|refusal| refusal.within(format_args!("clue {number}")))
        });
        Ok(Self { clues: clues.collect::<Result<_>>()?, data })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }

    /// A focus is on a hard clue, so every level has it, and they go by their labels.
    fn sets_own_level(settings: &Self::Settings) -> bool {
        settings.skills.focus.is_some()
    }
}

impl Data {
    fn readings(&self) -> usize {
        self.times.len().max(1)
    }

    fn check_picture(&self) -> Result<()> {
        let count = self.series.len();
        let step = self.step;
        require!(
            (2..=MOST_SERIES).contains(&count),
            "a chart has 2 to {MOST_SERIES} series, not {count}"
        );
        require!(
            self.names.len() == count,
            "{count} series need {count} names, not {}",
            self.names.len()
        );
        names::check(&self.names, "label")?;
        let times = if self.style == ChartStyle::Line { 2..=MOST_TIMES } else { 0..=0 };
        require!(
            times.contains(&self.times.len()),
            "a line graph has 2 to {MOST_TIMES} times, and other charts none"
        );
        names::check(&self.times, "time")?;
        require!(
            self.title.chars().count() <= names::LONGEST,
            "a title has at most {} characters",
            names::LONGEST
        );
        require!(
            (1..=LARGEST_STEP).contains(&step),
            "the step must be 1 to {LARGEST_STEP}, not {step}"
        );
        for (number, values) in (1..).zip(&self.series) {
            let wanted = self.readings();
            let found = values.len();
            require!(
                found == wanted,
                "series {number} has {found} values, and should have {wanted}"
            );
            for &value in values {
                require!(
                    (0..=MOST_STEPS * step).contains(&value),
                    "{value} is off a scale of 0 to {MOST_STEPS} steps"
                );
                require!(
                    2 * value % step == 0,
                    "{value} cannot be read: it is not a whole or half step of {step}"
                );
            }
        }
        let differ = |at: usize| {
            names::all_differ(&Vec::from_iter(self.series.iter().map(|values| values[at])))
        };
        require!((0..self.readings()).all(differ), "two series have the same value at once");
        Ok(())
    }

    fn read(&self, clue: &Clue<String>) -> Result<Clue> {
        let &Clue { fact, amount, at, .. } = clue;
        let (wanted, in_words) = match fact {
            Fact::Value | Fact::Most | Fact::Least | Fact::Change => (1..=1, "one name"),
            Fact::More | Fact::Difference | Fact::Twice => (2..=2, "two names"),
            Fact::Total | Fact::Mean => (2..=4, "two to four names"),
        };
        require!(wanted.contains(&clue.of.len()), "it needs {in_words}");
        require!(names::all_differ(&clue.of), "it uses one name twice");
        require!(
            at < self.readings() - usize::from(fact == Fact::Change),
            "the chart has no such time"
        );
        require!(
            self.style != ChartStyle::Line || !matches!(fact, Fact::Twice | Fact::Total),
            "temperatures have no total or double"
        );
        let least = match fact {
            Fact::Change => -LARGEST_AMOUNT,
            Fact::Difference => 1,
            _ => 0,
        };
        require!(
            (least..=LARGEST_AMOUNT).contains(&amount),
            "its amount must be {least} to {LARGEST_AMOUNT}"
        );
        let of = clue
            .of
            .iter()
            .map(|name| names::find(&self.names, name, "label"))
            .collect::<Result<_>>()?;
        Ok(Clue { fact, of, amount, at })
    }
}

impl Chart {
    fn size(&self) -> usize {
        self.data.series.len()
    }

    fn value(&self, series: usize, at: usize) -> i64 {
        self.data.series[series][at]
    }

    fn is_spent(&self, board: &Board, clue: &Clue) -> bool {
        clue.of.iter().all(|&name| board.slot_of(name).is_some())
    }
}

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}
