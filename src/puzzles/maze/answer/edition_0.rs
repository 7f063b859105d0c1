//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use super::{
    Data, Questions,
    plan::{FloorPlan, Way},
};
use crate::{
    board::Grid,
    curriculum::{
        largest_number,
        questions::{Question, edition_0::Source},
    },
    engine::{Choices, Edition, Recipe, RetiredChoices, Settings},
    num::{Exact, Form, Num},
    reason::slips::{self, Slip},
    rng::Rng,
};

const COLS: usize = 3;
const TRIES: usize = 200;

pub const SIZES: RetiredChoices = RetiredChoices { replaced_in: Edition::One, choices: sizes };

fn sizes(recipe: &Recipe) -> Option<Choices> {
    Some(Choices::of(4..=8, recipe.level.of([4, 5, 6])))
}

pub fn data(settings: &Settings<Questions>, rng: &mut Rng) -> Option<Data> {
    let size = settings.size;
    let grid = Grid { rows: if size <= 6 { 3 } else { 4 }, cols: COLS };
    let (plan, route) = (0..TRIES).find_map(|_| route(grid, size, rng))?;
    let hard_count = settings.level.of([0, 1, size / 2]);
    let hard = rng.shuffled((0..size).map(|place| place < hard_count));
    let mut draft = Draft {
        plan,
        year: settings.year,
        source: Source::new(settings.mode.subject(), settings.year, rng),
        questions: vec![None; grid.area()],
        asked: Vec::new(),
        paths: vec![None; plan.paths()],
    };
    for (&(junction, way), hard) in route.iter().zip(hard) {
        draft.ask(junction, Some(way), hard, rng)?;
    }
    // The junctions off the route look just the same, and lead on wherever they still can.
    let is_off_route = |&cell: &usize| route.iter().all(|&(junction, _)| junction != cell);
    for junction in rng.shuffled(grid.cells().filter(is_off_route)) {
        let (free, hard) = (draft.free_ways(junction), rng.chance(hard_count, size));
        draft.ask(junction, rng.pick(&free), hard, rng)?;
    }
    let questions: Vec<Question> = draft.questions.into_iter().collect::<Option<_>>()?;
    let (down, across) = draft.paths.split_at(plan.paths_down());
    Some(Data {
        questions: grid.rows_of(|junction| questions[junction].clone()),
        across: across.chunks(COLS - 1).map(<[_]>::to_vec).collect(),
        down: down.chunks(COLS).map(<[_]>::to_vec).collect(),
        start: plan.start,
        letters: None,
        exits: None,
    })
}

/// A walk out of the maze, with a real choice at each of its junctions.
fn route(grid: Grid, size: usize, rng: &mut Rng) -> Option<(FloorPlan, Vec<(usize, Way)>)> {
    let plan = FloorPlan { grid, start: rng.below(grid.cols) };
    let (mut route, mut next) = (Vec::<(usize, Way)>::new(), Some(plan.start));
    while let Some(junction) = next {
        let is_new = |way: &Way| route.iter().all(|&(passed, _)| way.to != Some(passed));
        let mut ways: Vec<Way> = plan.ways(junction).filter(is_new).collect();
        if ways.len() < 2 {
            return None;
        }
        ways.retain(|way| way.to.is_none() == (route.len() + 1 == size));
        let way = rng.pick(&ways)?;
        route.push((junction, way));
        next = way.to;
    }
    Some((plan, route))
}

struct Draft {
    plan: FloorPlan,
    year: u8,
    source: Source,
    questions: Vec<Option<Question>>,
    /// The questions so far, as they are stored.
    asked: Vec<String>,
    paths: Vec<Option<Num>>,
}

impl Draft {
    fn free_ways(&self, junction: usize) -> Vec<Way> {
        self.plan.ways(junction).filter(|way| self.paths[way.path].is_none()).collect()
    }

    /// Sets a question, with its answer on the `right` way and a mistake on each other free one.
    fn ask(
        &mut self,
        junction: usize,
        right: Option<Way>,
        hard: bool,
        rng: &mut Rng,
    ) -> Option<()> {
        let free = self.free_ways(junction);
        let (question, numbers) = (0..TRIES).find_map(|_| {
            let question = if hard { self.source.hard(rng) } else { self.source.plain(rng) }?;
            let numbers = self.numbers_for(&question, junction, right, rng)?;
            Some((question, numbers))
        })?;
        for (way, number) in free.iter().zip(numbers) {
            self.paths[way.path] = Some(number);
        }
        self.asked.push(question.to_string());
        self.questions[junction] = Some(question);
        self.source.advance();
        Some(())
    }

    /// A number for each free way, unless the question or some junction's number would repeat.
    fn numbers_for(
        &self,
        question: &Question,
        junction: usize,
        right: Option<Way>,
        rng: &mut Rng,
    ) -> Option<Vec<Num>> {
        let answer = question.working()?.answer;
        if self.shows(junction, answer) || self.asked.contains(&question.to_string()) {
            return None;
        }
        let mistakes = mistakes(question, self.year, rng)?;
        let mut wrong = mistakes.into_iter().filter(|&wrong| !self.shows(junction, wrong));
        let mut numbers = Vec::new();
        for way in self.free_ways(junction) {
            let is_right = right.is_some_and(|right| right.path == way.path);
            let number = if is_right { answer } else { wrong.next()? };
            if way.to.is_some_and(|to| self.shows(to, number)) {
                return None;
            }
            numbers.push(number);
        }
        Some(numbers)
    }

    fn shows(&self, junction: usize, number: Num) -> bool {
        self.plan.ways(junction).any(|way| self.paths[way.path] == Some(number))
    }
}

/// Different wrong answers that a pupil of this year could believe, the most telling first.
fn mistakes(question: &Question, year: u8, rng: &mut Rng) -> Option<Vec<Num>> {
    let working = question.working()?;
    let (answer, (left, op, right)) = (working.answer.value, working.last_step()?);
    let converts = matches!(question, Question::Convert(..));
    // Among round numbers, one that is not round would stand out.
    let step = [100, 10]
        .into_iter()
        .find(|&step| answer > (20 * step).into() && (answer / step).is_integer());
    let mut telling: Vec<Exact> =
        question.mistakes().into_iter().map(|(wrong, _)| wrong.value).collect();
    let mut slight = Vec::new();
    if !converts {
        for (slip, wrong) in slips::results(left, op, right) {
            if !matches!(slip, Slip::OffByOne | Slip::OffByTen | Slip::DigitsReversed) {
                telling.push(wrong);
            } else if step.is_none() {
                slight.push(wrong);
            }
        }
    }
    let near = [1, -1, 10, -10, 2, -2].map(|by| answer + by * step.unwrap_or(1));
    let (telling, slight) = (rng.shuffled(telling), rng.shuffled(slight));
    let (spread, parts) = if converts { (100, 1_000) } else { (4, 1) };
    let mut mistakes = Vec::new();
    for wrong in telling.into_iter().chain(slight).chain(near) {
        let believable =
            (answer / spread..=answer * spread).contains(&wrong) && (wrong * parts).is_integer();
        let number = Num::new(wrong, Form::WHOLE);
        if believable
            && wrong != answer
            && wrong <= largest_number(year).into()
            && !mistakes.contains(&number)
        {
            mistakes.push(number);
        }
    }
    Some(mistakes)
}
