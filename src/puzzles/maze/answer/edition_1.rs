//! Edition 1's builder, whose route spelt a word. Its codes depend on every random number that is
//! drawn here.

use super::{
    Data, Questions,
    plan::{FloorPlan, Way},
};
use crate::{
    board::Grid,
    curriculum::questions::{Question, Source},
    engine::Settings,
    num::Num,
    rng::Rng,
};

const COLS: usize = 3;
const TRIES: usize = 120;
/// After so many, another sort of question is tried.
const TRIES_OF_A_SORT: usize = 20;

pub const WORDS: &str = "\
    BEAR BIRD BOAT DEER DOOR HAND LAMB LAMP LION MOON NEST POND RAIN ROAD ROSE SAND SEAL SNOW \
    STAR TENT TREE WAVE WIND WOOD \
    APPLE BREAD EARTH HEART HORSE LEMON MELON OTTER PANDA PAINT PIANO PLANT RIVER ROBIN ROBOT \
    SHEEP SHELL SMILE SNAIL STONE STORM TRAIN WATER WHALE \
    ANIMAL BANANA BEETLE DESERT DINNER ISLAND LADDER LETTER LIZARD MEADOW MIRROR PARROT PILLOW \
    PIRATE PLANET POTATO RABBIT SILVER SPIDER STREAM TOMATO WINDOW WINTER WIZARD \
    AIRPORT BALLOON BLOSSOM DIAMOND DOLPHIN EMERALD HAMSTER HARVEST HOLIDAY LANTERN LEOPARD \
    LIBRARY LOBSTER MERMAID MONSTER PANTHER PATTERN PRESENT RAINBOW SEASIDE SNOWMAN SPARROW \
    TADPOLE WEATHER \
    ALPHABET ANTELOPE BIRTHDAY BLIZZARD ELEPHANT ENVELOPE HOSPITAL INVENTOR LADYBIRD \
    LEMONADE MARATHON PAINTBOX PLAYTIME RAINDROP REINDEER SEASHELL SNOWBALL SNOWDROP STARSHIP \
    TOMORROW TORTOISE TREETOPS WINDMILL WOODLAND";

/// Each junction, and the way on from it.
type Route = Vec<(usize, Way)>;

pub fn data(settings: &Settings<Questions>, rng: &mut Rng) -> Option<Data> {
    let size = settings.size;
    let grid = Grid { rows: if size <= 6 { 3 } else { 4 }, cols: COLS };
    let (plan, route) = route(grid, size, rng)?;
    let hard_count = settings.level.of([0, 1, size / 2]);
    let hard = rng.shuffled((0..size).map(|place| place < hard_count));
    let mut draft = Draft {
        plan,
        source: Source::new(settings.mode.subject(), settings.year, settings.skills, rng),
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
        letters: Some(letters(plan, &route, rng)?),
        exits: None,
    })
}

/// The exit is chosen first, since most walks end at the same one.
fn route(grid: Grid, size: usize, rng: &mut Rng) -> Option<(FloorPlan, Route)> {
    let (exit, mut all) = (rng.below(2 * COLS - 1), Vec::new());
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

struct Draft {
    plan: FloorPlan,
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
        let mut ways = rng.shuffled(self.free_ways(junction));
        ways.sort_by_key(|way| right.is_none_or(|right| right.path != way.path));
        // This is settled before the question, so the answer is as often the least as the greatest.
        let smaller = rng.below(ways.len());
        let (question, numbers) = (1..=TRIES).find_map(|tries| {
            if tries % TRIES_OF_A_SORT == 0 {
                self.source.advance();
            }
            let question = if hard { self.source.hard(rng) } else { self.source.plain(rng) }?;
            let numbers = self.numbers_for(&question, junction, &ways, smaller, rng)?;
            Some((question, numbers))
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
    /// `None` if the question or some junction's number would repeat.
    fn numbers_for(
        &self,
        question: &Question,
        junction: usize,
        ways: &[Way],
        smaller: usize,
        rng: &mut Rng,
    ) -> Option<Vec<Num>> {
        let answer = question.working()?.answer;
        if self.shows(junction, answer) || self.asked.contains(&question.to_string()) {
            return None;
        }
        let decoys = self.source.decoys(question, rng)?.into_iter();
        let (below, above): (Vec<Num>, Vec<Num>) = decoys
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

fn of_length(length: usize) -> Vec<&'static str> {
    WORDS.split(' ').filter(|word| word.len() == length).collect()
}

fn is_vowel(letter: char) -> bool {
    "AEIOU".contains(letter)
}

/// A letter for each path. At a junction of the route the ways on are all vowels or all
/// consonants, and as common as the word's own, so the spelling hardly points the way.
fn letters(plan: FloorPlan, route: &Route, rng: &mut Rng) -> Option<String> {
    let word = rng.pick(&of_length(route.len()))?;
    let stock: Vec<char> = WORDS.chars().filter(char::is_ascii_uppercase).collect();
    let mut letters = vec![None; plan.paths()];
    letters[plan.start] = Some('.');
    for (&(junction, right), letter) in route.iter().zip(word.chars()) {
        letters[right.path] = Some(letter);
        let mut others = stock.clone();
        others.retain(|&other| other != letter && is_vowel(other) == is_vowel(letter));
        for way in plan.ways(junction) {
            letters[way.path] = letters[way.path].or_else(|| rng.pick(&others));
        }
    }
    letters.into_iter().map(|letter| letter.or_else(|| rng.pick(&stock))).collect()
}
