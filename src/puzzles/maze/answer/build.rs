//! Laying a route, and marking the other ways with the usual mistakes.
//!
//! A path has one number, which both of its junctions see. So the route is asked first: each answer
//! goes on the way on, and a mistake on every other path that is still free. A question is tried
//! again if its answer already shows at its junction, so that just one way is ever right.

use super::{
    Data, Questions,
    plan::{FloorPlan, Way},
};
use crate::{
    board::Grid,
    curriculum::questions::{Focused, Question, QuestionItem, Source},
    engine::{Choices, Recipe, Settings},
    num::Num,
    rng::Rng,
};

const COLS: usize = 3;
const TRIES: usize = 120;
/// After so many, another sort of question is tried.
const TRIES_OF_A_SORT: usize = 20;
/// After so many, a question may come again: some small steps have only a few.
const TRIES_FOR_A_NEW_ONE: usize = 80;
/// One waits at each way out. A word along the route could be followed without any maths.
const ANIMALS: [&str; 16] = [
    "bear", "cat", "crab", "deer", "dog", "duck", "fish", "fox", "frog", "goat", "hen", "lion",
    "mole", "owl", "pig", "seal",
];

/// Each junction, and the way on from it.
type Route = Vec<(usize, Way)>;

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    let usual = match recipe.skills.focus {
        // In a fourth row, the fractions on the paths would be too small for the back of the room.
        Some(focus) if Focused::has_fraction_answers(focus) => [5, 6, 6],
        Some(_) => [5, 6, 7],
        _ if recipe.year <= 2 => [5, 6, 7],
        _ => [6, 7, 8],
    };
    Some(Choices::of(4..=8, recipe.level.of(usual)))
}

/// It is chosen first and kept to, since most walks, and most mazes that pass, end at the same one.
pub fn any_exit(rng: &mut Rng) -> usize {
    rng.below(2 * COLS - 1)
}

pub fn data(settings: &Settings<Questions>, exit: usize, rng: &mut Rng) -> Option<Data> {
    let size = settings.size;
    let grid = Grid { rows: if size <= 6 { 3 } else { 4 }, cols: COLS };
    let (plan, route) = route(grid, size, exit, rng)?;
    let hard_count = settings.level.of([0, 1, size / 2]);
    let hard = rng.shuffled((0..size).map(|place| place < hard_count));
    let source = match Focused::new(settings.skills, settings.year, rng) {
        Some(focused) => Items::Focused(focused),
        None => {
            Items::Mixed(Source::new(settings.mode.subject(), settings.year, settings.skills, rng))
        }
    };
    let mut draft = Candidate {
        plan,
        source,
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
        let free = draft.free_ways(junction);
        let hard = rng.chance(hard_count, size);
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
        exits: Some(
            rng.shuffled(ANIMALS)
                .into_iter()
                .take(plan.exits().count())
                .map(String::from)
                .collect(),
        ),
    })
}

fn route(grid: Grid, size: usize, exit: usize, rng: &mut Rng) -> Option<(FloorPlan, Route)> {
    let mut all = Vec::new();
    for plan in (0..COLS).map(|start| FloorPlan { grid, start }) {
        let (out, _) = plan.exits().nth(exit)?;
        let mut routes = walks(plan, size);
        routes.retain(|route| route.last().is_some_and(|(_, way)| way.path == out));
        all.extend(routes.into_iter().map(|route| (plan, route)));
    }
    rng.pick(&all)
}

/// Every walk through so many junctions that has a real choice at each.
fn walks(plan: FloorPlan, size: usize) -> Vec<Route> {
    let mut walks = vec![Route::new()];
    for _ in 0..size {
        for walk in std::mem::take(&mut walks) {
            let Some(junction) = walk.last().map_or(Some(plan.start), |(_, way)| way.to) else {
                continue;
            };
            let is_new = |way: &Way| walk.iter().all(|&(passed, _)| way.to != Some(passed));
            let ways: Vec<Way> = plan.ways(junction).filter(is_new).collect();
            if ways.len() >= 2 {
                walks.extend(ways.into_iter().map(|way| [&walk[..], &[(junction, way)]].concat()));
            }
        }
    }
    walks
}

enum Items {
    Mixed(Source),
    Focused(Focused),
}

impl Items {
    fn item(&self, is_hard: bool, rng: &mut Rng) -> Option<QuestionItem> {
        match self {
            Self::Mixed(source) => source.item(is_hard, rng),
            Self::Focused(focused) => focused.item(is_hard, rng),
        }
    }

    fn advance(&mut self) {
        match self {
            Self::Mixed(source) => source.advance(),
            Self::Focused(focused) => focused.advance(),
        }
    }
}

struct Candidate {
    plan: FloorPlan,
    source: Items,
    questions: Vec<Option<Question>>,
    /// The questions so far, as they are stored.
    asked: Vec<String>,
    paths: Vec<Option<Num>>,
}

impl Candidate {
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
        let mut ways = rng.shuffled(self.free_ways(junction));
        ways.sort_by_key(|way| right.is_none_or(|right| right.path != way.path));
        // This is settled before the question, so the answer is as often the least as the greatest.
        let smaller = rng.below(ways.len());
        let (question, numbers) = (1..=TRIES).find_map(|tries| {
            if tries % TRIES_OF_A_SORT == 0 {
                self.source.advance();
            }
            let item = self.source.item(hard, rng)?;
            if tries <= TRIES_FOR_A_NEW_ONE && self.asked.contains(&item.question.to_string()) {
                return None;
            }
            let numbers = self.numbers_for(&item, junction, &ways, smaller)?;
            Some((item.question, numbers))
        })?;
        for (way, number) in ways.iter().zip(numbers) {
            self.paths[way.path] = Some(number);
        }
        self.asked.push(question.to_string());
        self.questions[junction] = Some(question);
        self.source.advance();
        Some(())
    }

    /// The answer for the first way and decoys for the rest, of which so many are `smaller`.
    /// `None` if some junction's number would repeat.
    fn numbers_for(
        &self,
        item: &QuestionItem,
        junction: usize,
        ways: &[Way],
        smaller: usize,
    ) -> Option<Vec<Num>> {
        let QuestionItem { ref question, answer, ref decoys } = *item;
        if self.shows(junction, answer) {
            return None;
        }
        let (below, above): (Vec<Num>, Vec<Num>) = decoys
            .iter()
            .copied()
            .filter(|&wrong| !self.shows(junction, wrong))
            .partition(|wrong| wrong.value < answer.value);
        let larger = ways.len().saturating_sub(smaller + 1);
        let numbers = [&[answer], below.get(..smaller)?, above.get(..larger)?].concat();
        let repeats = |(way, &number): (&Way, _)| way.to.is_some_and(|to| self.shows(to, number));
        let lacks_its_trap =
            ways.len() > 1 && question.left_to_right().is_some_and(|trap| !numbers.contains(&trap));
        (!lacks_its_trap && !ways.iter().zip(&numbers).any(repeats)).then_some(numbers)
    }

    fn shows(&self, junction: usize, number: Num) -> bool {
        self.plan.ways(junction).any(|way| self.paths[way.path] == Some(number))
    }
}
