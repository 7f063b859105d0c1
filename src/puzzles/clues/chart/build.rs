//! Making a chart, then adding true clues one at a time, each of which must open a new step.
//!
//! Plain clues about one name come first, then the hard clues that the level asks for, then
//! comparisons until every label is laid. A later clue can make an earlier one spare, so at the end
//! the counter is asked whether each is still needed.

use std::ops::RangeInclusive;

use super::{Chart, ChartStyle, Charts, Clue, Data, Fact, deduce::technique_for};
use crate::{
    board::{Board, Source},
    curriculum::Focus,
    engine::{Choices, Level, Reasoning, Recipe, Rules, Settings, Surface},
    laws::Effort,
    rng::Rng,
};

const TRIES: usize = 16;

const VOTES: [(&str, [&str; 7]); 5] = [
    ("Our favourite fruit", ["Apple", "Pear", "Plum", "Kiwi", "Peach", "Lime", "Grape"]),
    ("Our favourite pets", ["Cat", "Dog", "Fish", "Pony", "Bird", "Mouse", "Duck"]),
    ("Our favourite wild animals", ["Lion", "Tiger", "Zebra", "Bear", "Wolf", "Seal", "Fox"]),
    ("Our favourite minibeasts", ["Ant", "Bee", "Moth", "Snail", "Worm", "Slug", "Wasp"]),
    ("Our favourite instruments", ["Drum", "Flute", "Piano", "Harp", "Cello", "Tuba", "Horn"]),
];
const CITIES: (&str, [&str; 7]) =
    ("One spring day", ["York", "Bath", "Leeds", "Hull", "Derby", "Perth", "Truro"]);
const CAPITALS: (&str, [&str; 7]) =
    ("One day abroad", ["Cairo", "Oslo", "Lima", "Rome", "Dakar", "Paris", "Tokyo"]);
const TIMES: [&str; 4] = ["9 am", "noon", "3 pm", "6 pm"];

/// A chart whose clues are being chosen.
struct Case {
    chart: Chart,
    /// For each name, its series.
    truth: Vec<usize>,
    year: u8,
}

/// How far the clues so far lead.
struct SoFar {
    board: Board,
    hard_steps: usize,
}

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    if recipe.skills.focus.is_some() {
        let most = if recipe.year <= 2 { 5 } else { 6 };
        return Some(Choices::of(4..=most, recipe.level.of([4, 5, most])));
    }
    let (most, usual) = if recipe.year <= 2 {
        (5, [3, 4, 4])
    } else {
        match recipe.mode_as() {
            Charts::Line => (5, [3, 4, 5]),
            Charts::Bar | Charts::Pictogram => (6, [4, 5, 6]),
        }
    };
    Some(Choices::of(recipe.level.of([3, 4, 4])..=most, recipe.level.of(usual)))
}

pub fn data(settings: &Settings<Charts>, rng: &mut Rng) -> Option<Data> {
    let size = settings.size;
    let chart = Chart { data: picture(settings, rng)?, clues: Vec::new() };
    let mut case = Case { chart, truth: rng.shuffled(0..size), year: settings.year };
    let hard = match settings.skills.focus {
        Some(focus) => vec![
            if focus == Focus::Mean { Fact::Mean } else { Fact::Difference };
            if size > 4 { 2 } else { 1 }
        ],
        None => hard_facts(settings, case.chart.data.style, rng),
    };
    // Plain clues about one name would be followed first anyway, so they are chosen first.
    let mut plain = rng.shuffled([Fact::Value, Fact::Value, Fact::Most, Fact::Least]);
    if settings.level == Level::Easy {
        plain.insert(0, Fact::Value);
    }
    let spare = size - 1 - hard.len();
    plain.truncate(if hard.is_empty() {
        spare - rng.below(2)
    } else {
        spare - rng.below(spare.min(2) + 1)
    });
    if settings.skills.focus.is_some() {
        // These take no calculation, so all the arithmetic is the focus's own.
        plain.retain(|&fact| fact != Fact::Value);
    }
    for &fact in plain.iter().chain(&hard) {
        case.add(fact, rng)?;
    }
    for _ in 0..size {
        if case.unlaid()?.is_empty() {
            break;
        }
        let may_state_a_value = settings.skills.focus.is_none();
        case.add(Fact::More, rng)
            .or_else(|| may_state_a_value.then(|| case.add(Fact::Value, rng))?)?;
    }
    let is_fair = case.unlaid()?.is_empty()
        && case.progress()?.hard_steps == hard.len()
        && case.chart.clues.len() >= 2;
    if !is_fair || !needs_every_clue(&case.chart) {
        return None;
    }
    let Chart { data, clues } = case.chart;
    let written = |Clue { fact, of, amount, at }: Clue| Clue {
        of: of.iter().map(|&name| data.names[name].clone()).collect(),
        fact,
        amount,
        at,
    };
    Some(Data { clues: rng.shuffled(clues).into_iter().map(written).collect(), ..data })
}

fn hard_facts(settings: &Settings<Charts>, style: ChartStyle, rng: &mut Rng) -> Vec<Fact> {
    let others: &[Fact] = match (style, settings.year) {
        (ChartStyle::Line, _) => &[Fact::Difference, Fact::Change],
        (_, ..=3) => &[Fact::Difference, Fact::Total],
        _ => &[Fact::Difference, Fact::Total, Fact::Twice],
    };
    // The mean is Year 6's own idea, so there it is always among them.
    let mut facts = rng.shuffled(others.iter().copied());
    if settings.year >= 6 {
        facts.insert(0, Fact::Mean);
    }
    let count = settings.level.of([0, 1, if settings.size >= 6 { 3 } else { 2 }]);
    rng.shuffled(facts.into_iter().cycle().take(count))
}

fn picture(settings: &Settings<Charts>, rng: &mut Rng) -> Option<Data> {
    let is_year_6 = settings.year == 6;
    let (style, steps, tallest): (_, &[i64], _) = match (settings.mode, settings.year) {
        (Charts::Pictogram, ..=2) => (ChartStyle::Pictogram, &[2, 5], 6),
        (Charts::Pictogram, 3) => (ChartStyle::Pictogram, &[2, 4, 10], 6),
        (Charts::Pictogram, _) => (ChartStyle::Pictogram, &[4, 6, 8, 12], 6),
        (Charts::Line, _) if is_year_6 => (ChartStyle::Line, &[4], 10),
        (Charts::Line, _) => (ChartStyle::Line, &[2], 11),
        (Charts::Bar, _) if is_year_6 => (ChartStyle::Bar, &[30, 40, 200], 8),
        (Charts::Bar, ..=3) => (ChartStyle::Bar, &[2, 5, 10], 8),
        (Charts::Bar, 4) => (ChartStyle::Bar, &[4, 10, 20], 8),
        (Charts::Bar, _) => (ChartStyle::Bar, &[10, 20, 50], 8),
    };
    let step = rng.pick(steps)?;
    let has_halves =
        step % 2 == 0 && settings.year >= if style == ChartStyle::Line { 5 } else { 3 };
    let values: Vec<i64> = (step..=tallest * step)
        .step_by((if has_halves { step / 2 } else { step }) as usize)
        .collect();
    let (title, names) = match style {
        ChartStyle::Line if is_year_6 => CAPITALS,
        ChartStyle::Line => CITIES,
        ChartStyle::Bar | ChartStyle::Pictogram => rng.pick(&VOTES)?,
    };
    let mut names: Vec<String> =
        rng.shuffled(names).into_iter().take(settings.size).map(String::from).collect();
    names.sort();
    let (times, series) = match style {
        ChartStyle::Line => {
            (TIMES.map(String::from).into(), temperatures(names.len(), &values, step, rng)?)
        }
        ChartStyle::Bar | ChartStyle::Pictogram => (
            Vec::new(),
            rng.shuffled(values).into_iter().take(names.len()).map(|value| vec![value]).collect(),
        ),
    };
    Some(Data { style, title: title.into(), step, names, times, series, clues: Vec::new() })
}

fn temperatures(count: usize, values: &[i64], step: i64, rng: &mut Rng) -> Option<Vec<Vec<i64>>> {
    let mut series = Vec::new();
    for _ in 0..count {
        let line = (0..TRIES).find_map(|_| one_day(&series, values, step, rng))?;
        series.push(line);
    }
    Some(series)
}

/// Warming until noon and cooling after three, a step from the other lines so that markers show.
fn one_day(others: &[Vec<i64>], values: &[i64], step: i64, rng: &mut Rng) -> Option<Vec<i64>> {
    const CHANGES: [RangeInclusive<i64>; 3] = [0..=8, -5..=5, -8..=0];
    let mut line: Vec<i64> = Vec::new();
    for at in 0..TIMES.len() {
        let suits = |value: &i64| {
            line.last().is_none_or(|last| CHANGES[at - 1].contains(&(value - last)))
                && others.iter().all(|other| (other[at] - value).abs() >= step)
        };
        let open: Vec<i64> = values.iter().copied().filter(suits).collect();
        line.push(rng.pick(&open)?);
    }
    Some(line)
}

impl Case {
    /// `None` if a hard step has no series to rule out, so that its calculation is for nothing.
    fn progress(&self) -> Option<SoFar> {
        let mut progress = SoFar { board: self.chart.start(), hard_steps: 0 };
        while let Some(step) = self.chart.first_deduction(&progress.board) {
            progress.board.apply(&step.edits, Source::Shown);
            progress.hard_steps += usize::from(step.technique.hard);
            if step.technique.hard
                && !progress.board.slots().any(|series| progress.board.is_blank(series))
            {
                return None;
            }
        }
        Some(progress)
    }

    /// The names that the clues so far do not lay.
    fn unlaid(&self) -> Option<Vec<usize>> {
        let board = self.progress()?.board;
        Some((0..self.truth.len()).filter(|&name| board.slot_of(name).is_none()).collect())
    }

    /// Adds a clue of this sort that lays at least one more label, by a step of its own level.
    fn add(&mut self, fact: Fact, rng: &mut Rng) -> Option<()> {
        let before = self.progress()?;
        let unlaid = self.unlaid()?;
        let count = self.chart.clues.len();
        let hard_steps = before.hard_steps + usize::from(technique_for(fact).hard);
        for _ in 0..TRIES {
            let Some(clues) = self.propose(fact, &unlaid, rng) else { continue };
            self.chart.clues.extend(clues);
            if let Some(after) = self.progress()
                && after.board != before.board
                && after.hard_steps == hard_steps
            {
                return Some(());
            }
            self.chart.clues.truncate(count);
        }
        None
    }

    /// A true clue. A total or a mean may bring a second, to say which name is the larger.
    fn propose(&self, fact: Fact, unlaid: &[usize], rng: &mut Rng) -> Option<Vec<Clue>> {
        let at = rng.below(self.chart.data.readings() - usize::from(fact == Fact::Change));
        let value = |name: usize| self.chart.value(self.truth[name], at);
        let count = match fact {
            Fact::Value | Fact::Most | Fact::Least | Fact::Change => 1,
            Fact::Total | Fact::Mean if self.year >= 5 => 2 + rng.below(2),
            _ => 2,
        };
        let everyone = 0..self.truth.len();
        let first = match fact {
            Fact::Most => everyone.clone().max_by_key(|&name| value(name))?,
            Fact::Least => everyone.clone().min_by_key(|&name| value(name))?,
            _ => rng.pick(unlaid)?,
        };
        let others = rng.shuffled(everyone.filter(|&name| name != first));
        let mut of: Vec<usize> = [first].into_iter().chain(others).take(count).collect();
        of.sort_by_key(|&name| -value(name));
        let high = value(of[0]);
        let low = value(of[count - 1]);
        let total: i64 = of.iter().map(|&name| value(name)).sum();
        let amount = match fact {
            Fact::Value => high,
            Fact::Change => Some(self.chart.value(self.truth[first], at + 1) - high)
                .filter(|&change| change != 0)?,
            Fact::Difference => high - low,
            Fact::Twice => (high == 2 * low).then_some(0)?,
            Fact::Total => total,
            Fact::Mean => (total % count as i64 == 0).then_some(total / count as i64)?,
            Fact::Most | Fact::Least | Fact::More => 0,
        };
        let mut clues = Vec::new();
        if matches!(fact, Fact::Total | Fact::Mean) {
            let open: Vec<usize> =
                of.iter().copied().filter(|name| unlaid.contains(name)).collect();
            if open.len() == 2 {
                clues.push(Clue { fact: Fact::More, of: open, amount: 0, at });
            }
            // In the order of size, the names would give the answer away.
            of.sort_unstable();
        }
        clues.push(Clue { fact, of, amount, at });
        Some(clues)
    }
}

fn needs_every_clue(chart: &Chart) -> bool {
    (0..chart.clues.len()).all(|dropped| {
        let mut fewer = chart.clone();
        fewer.clues.remove(dropped);
        fewer.count(&mut Effort::full()).is_ok_and(|count| count.is_many())
    })
}
