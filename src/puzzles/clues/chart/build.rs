//! Making a chart, then adding true clues one at a time, each of which must open a new step.

use super::{Chart, Clue, Data, Fact, Look, deduce::technique_for};
use crate::{
    board::{Board, Source},
    engine::{Choices, Level, Reasoning, Recipe, Rules, Surface},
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
const TIMES: [&str; 4] = ["9 am", "noon", "3 pm", "6 pm"];

/// A chart whose clues are being chosen.
struct Case {
    chart: Chart,
    /// For each name, its series.
    truth: Vec<usize>,
    year: u8,
}

/// How far the clues so far lead.
struct Progress {
    board: Board,
    hard_steps: usize,
}

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let (most, usual) = match recipe.mode.id {
        _ if recipe.year <= 2 => (5, [3, 4, 4]),
        "line" => (5, [3, 4, 5]),
        _ => (6, [4, 5, 6]),
    };
    Some(Choices::of(recipe.level.of([3, 4, 4])..=most, recipe.level.of(usual)))
}

pub fn data(recipe: &Recipe, rng: &mut Rng) -> Option<Data> {
    let size = recipe.size();
    let chart = Chart { data: picture(recipe, rng)?, clues: Vec::new() };
    let mut case = Case { chart, truth: rng.shuffled(0..size), year: recipe.year };
    let hard = hard_facts(recipe, case.chart.data.style, rng);
    // Plain clues about one name would be followed first anyway, so they are chosen first.
    let mut plain = rng.shuffled([Fact::Value, Fact::Value, Fact::Most, Fact::Least]);
    if recipe.level == Level::Easy {
        plain.insert(0, Fact::Value);
    }
    let spare = size - 1 - hard.len();
    plain.truncate(if hard.is_empty() {
        spare - rng.below(2)
    } else {
        spare - rng.below(spare.min(2) + 1)
    });
    for &fact in plain.iter().chain(&hard) {
        case.add(fact, rng)?;
    }
    for _ in 0..size {
        if case.lost()?.is_empty() {
            break;
        }
        case.add(Fact::More, rng).or_else(|| case.add(Fact::Value, rng))?;
    }
    let is_fair = case.lost()?.is_empty()
        && case.progress()?.hard_steps == hard.len()
        && case.chart.clues.len() >= 2;
    (is_fair && needs_every_clue(&case.chart)).then_some(())?;
    let Chart { data, clues } = case.chart;
    let written = |Clue { fact, of, amount, at }: Clue| Clue {
        of: of.iter().map(|&name| data.names[name].clone()).collect(),
        fact,
        amount,
        at,
    };
    Some(Data { clues: rng.shuffled(clues).into_iter().map(written).collect(), ..data })
}

fn hard_facts(recipe: &Recipe, style: Look, rng: &mut Rng) -> Vec<Fact> {
    let others: &[Fact] = match (style, recipe.year) {
        (Look::Line, _) => &[Fact::Difference, Fact::Change],
        (_, ..=3) => &[Fact::Difference, Fact::Total],
        _ => &[Fact::Difference, Fact::Total, Fact::Twice],
    };
    // The mean is Year 6's own idea, so there it is always among them.
    let facts = (recipe.year >= 6)
        .then_some(Fact::Mean)
        .into_iter()
        .chain(rng.shuffled(others.iter().copied()));
    let count = recipe.level.of([0, 1, if recipe.size() >= 6 { 3 } else { 2 }]);
    rng.shuffled(facts.cycle().take(count))
}

fn picture(recipe: &Recipe, rng: &mut Rng) -> Option<Data> {
    let (style, steps, tallest): (_, &[i64], _) = match (recipe.mode.id, recipe.year) {
        ("pictogram", ..=2) => (Look::Pictogram, &[2, 5], 6),
        ("pictogram", 3) => (Look::Pictogram, &[2, 4, 10], 6),
        ("pictogram", _) => (Look::Pictogram, &[4, 6, 8, 12], 6),
        ("line", _) => (Look::Line, &[2], 11),
        (_, ..=3) => (Look::Bar, &[2, 5, 10], 8),
        (_, 4) => (Look::Bar, &[4, 10, 20], 8),
        _ => (Look::Bar, &[10, 20, 50], 8),
    };
    let step = rng.pick(steps)?;
    let has_halves = step % 2 == 0 && recipe.year >= if style == Look::Line { 5 } else { 3 };
    let values: Vec<i64> = (step..=tallest * step)
        .step_by((if has_halves { step / 2 } else { step }) as usize)
        .collect();
    let (title, names) = if style == Look::Line { CITIES } else { rng.pick(&VOTES)? };
    let mut names: Vec<String> =
        rng.shuffled(names).into_iter().take(recipe.size()).map(String::from).collect();
    names.sort();
    let (times, series) = match style {
        Look::Line => {
            (TIMES.map(String::from).into(), temperatures(names.len(), &values, step, rng)?)
        }
        _ => (
            Vec::new(),
            rng.shuffled(values).into_iter().take(names.len()).map(|value| vec![value]).collect(),
        ),
    };
    Some(Data { style, title: title.into(), step, names, times, series, clues: Vec::new() })
}

/// Warming until noon and cooling after three, with the lines a step apart so that their markers are clear.
fn temperatures(count: usize, values: &[i64], step: i64, rng: &mut Rng) -> Option<Vec<Vec<i64>>> {
    const CHANGES: [[i64; 2]; 3] = [[0, 8], [-5, 5], [-8, 0]];
    let mut series: Vec<Vec<i64>> = Vec::new();
    for _ in 0..count {
        let walk = |rng: &mut Rng| {
            let mut line: Vec<i64> = Vec::new();
            for at in 0..TIMES.len() {
                let is_near = |value: i64| {
                    let change = line.last().map(|last| (value - last, CHANGES[at - 1]));
                    change.is_none_or(|(change, [least, most])| (least..=most).contains(&change))
                };
                let is_clear =
                    |value: i64| series.iter().all(|other| (other[at] - value).abs() >= step);
                let open: Vec<i64> = values
                    .iter()
                    .copied()
                    .filter(|&value| is_near(value) && is_clear(value))
                    .collect();
                line.push(rng.pick(&open)?);
            }
            Some(line)
        };
        let line = (0..TRIES).find_map(|_| walk(rng))?;
        series.push(line);
    }
    Some(series)
}

impl Case {
    /// `None` if a hard step has no series to rule out, so that its calculation is for nothing.
    fn progress(&self) -> Option<Progress> {
        let mut progress = Progress { board: self.chart.start(), hard_steps: 0 };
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

    fn lost(&self) -> Option<Vec<usize>> {
        let board = self.progress()?.board;
        Some((0..self.truth.len()).filter(|&name| board.slot_of(name).is_none()).collect())
    }

    /// Adds a clue of this sort that lays at least one more label, by a step of its own level.
    fn add(&mut self, fact: Fact, rng: &mut Rng) -> Option<()> {
        let (before, lost, count) = (self.progress()?, self.lost()?, self.chart.clues.len());
        (0..TRIES).find_map(|_| {
            let clues = self.propose(fact, &lost, rng)?;
            self.chart.clues.extend(clues);
            let hard_steps = before.hard_steps + usize::from(technique_for(fact).hard);
            if self
                .progress()
                .is_some_and(|after| after.board != before.board && after.hard_steps == hard_steps)
            {
                return Some(());
            }
            self.chart.clues.truncate(count);
            None
        })
    }

    fn propose(&self, fact: Fact, lost: &[usize], rng: &mut Rng) -> Option<Vec<Clue>> {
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
            _ => rng.pick(lost)?,
        };
        let others = rng.shuffled(everyone.filter(|&name| name != first));
        let mut of: Vec<usize> = [first].into_iter().chain(others).take(count).collect();
        of.sort_by_key(|&name| -value(name));
        let (high, low) = (value(of[0]), value(of[count - 1]));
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
            let open: Vec<usize> = of.iter().copied().filter(|name| lost.contains(name)).collect();
            clues.extend((open.len() == 2).then_some(Clue {
                fact: Fact::More,
                of: open,
                amount: 0,
                at,
            }));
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
