//! Making a hunt: each landmark is placed from those before it, by the step that the level plans.
//!
//! The plan lists one step for each landmark. Each step proposes a spot and the clues that lead to
//! it, until the spot is free. So the clues can be followed in the order that they were made, and
//! they are shuffled only at the end.

use super::{Clue, Data, Maps, Spot, Treasure, icons};
use crate::{
    curriculum::words,
    engine::{Choices, Puzzle, Recipe, Rules, Settings},
    laws::Effort,
    rng::Rng,
};

const TRIES: usize = 60;
const LONGEST_MOVE: i64 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Plot,
    Translate,
    WorkBack,
    Reflect,
    Corner,
    Shared,
}

/// The landmarks so far, in the order that they can be found.
#[derive(Default)]
struct Hunt {
    /// Of both axes.
    range: [i64; 2],
    is_route: bool,
    /// Rectangles may stand at a slant.
    slants: bool,
    /// Stated points take turns to have a negative x and a negative y.
    plots_negatives: bool,
    /// One mirror line for each axis, so that the map has few of them.
    mirrors: [i64; 2],
    spots: Vec<Spot>,
    clues: Vec<Clue>,
    /// Where the usual slips lead.
    slips: Vec<Spot>,
}

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    // The clues for seven are too many to read from the back of the room.
    Some(Choices::of(recipe.level.of([3, 4, 5])..=7, recipe.level.of([4, 5, 6])))
}

pub fn treasure(settings: &Settings<Maps>, rng: &mut Rng) -> Option<Treasure> {
    let is_route = settings.mode == Maps::Route;
    let has_negatives = match settings.mode {
        Maps::FirstQuadrant => false,
        Maps::FourQuadrants => true,
        Maps::Route => settings.year == 6,
    };
    let range = match (has_negatives, settings.size > 6) {
        (false, large) => [0, if large { 8 } else { 7 }],
        (true, false) => [-4, 4],
        (true, true) => [-5, 5],
    };
    let mirrors = [0, 1].map(|_| if has_negatives { 0 } else { rng.range(3..=5) });
    let mut hunt = Hunt { range, is_route, slants: settings.year == 6, mirrors, ..Hunt::default() };
    hunt.plots_negatives = has_negatives;
    let plan = plan(settings, rng)?;
    for (place, &step) in plan.iter().enumerate() {
        let corner_is_next = plan.get(place + 1) == Some(&Step::Corner);
        (0..TRIES).find_map(|_| hunt.add(step, corner_is_next, rng))?;
    }
    let is_spread = |axis: usize| {
        hunt.spots.iter().any(|spot| spot[axis] < 0) && hunt.spots.iter().any(|spot| spot[axis] > 0)
    };
    if has_negatives && !(is_spread(0) && is_spread(1)) {
        return None;
    }
    let treasure = Treasure::new(hunt.written(rng)?).ok()?;
    needs_every_clue(&treasure).then_some(treasure)
}

fn plan(settings: &Settings<Maps>, rng: &mut Rng) -> Option<Vec<Step>> {
    let size = settings.size;
    let is_route = settings.mode == Maps::Route;
    let mut hard = vec![Step::WorkBack];
    if !is_route {
        hard.extend([Step::Corner, Step::Shared]);
    }
    rng.shuffle(&mut hard);
    // Reflection is the new idea from Year 5, so there it is always the first hard step chosen.
    if settings.year >= 5 {
        hard.insert(0, Step::Reflect);
    }
    let hard = hard.into_iter();
    // Only a step from one landmark comes twice: a second rectangle usually makes some clue spare.
    let again = hard.clone().filter(|step| matches!(step, Step::Reflect | Step::WorkBack)).cycle();
    let mut steps: Vec<Step> =
        hard.chain(again).take(settings.level.of([0, 1, size - 3])).collect();
    // About half, but leaving room for one plain move.
    let more_plots = if is_route { 0 } else { ((size - 1) / 2).min(size - 2 - steps.len()) };
    steps.resize(steps.len() + more_plots, Step::Plot);
    steps.resize(size - 1, Step::Translate);
    steps.insert(0, Step::Plot);
    let comes_too_soon = |(before, step): (usize, &Step)| match step {
        Step::Corner => before < 3,
        Step::Shared => before < 2,
        _ => false,
    };
    (0..TRIES).find_map(|_| {
        rng.shuffle(&mut steps[1..]);
        (!steps.iter().enumerate().any(comes_too_soon)).then(|| steps.clone())
    })
}

impl Hunt {
    /// One try at the next landmark.
    fn add(&mut self, step: Step, corner_is_next: bool, rng: &mut Rng) -> Option<()> {
        let (spot, clues, slip) = self.propose(step, rng)?;
        if !self.is_free(spot) {
            return None;
        }
        self.spots.push(spot);
        if corner_is_next && self.rectangles().is_empty() {
            self.spots.pop();
            return None;
        }
        self.clues.extend(clues);
        self.slips.extend([[spot[1], spot[0]]].into_iter().chain(slip));
        Some(())
    }

    /// A spot, the clues that lead to it, and where the likeliest slip leads.
    fn propose(&self, step: Step, rng: &mut Rng) -> Option<(Spot, Vec<Clue>, Option<Spot>)> {
        let what = self.spots.len();
        let anywhere = [0, 1].map(|_| rng.range(self.range[0]..=self.range[1]));
        if step == Step::Plot {
            let stated = self.clues.iter().filter(|clue| matches!(clue, Clue::At { .. })).count();
            if self.plots_negatives && anywhere[stated % 2] >= 0 {
                return None;
            }
            let clue = Clue::At { what, spot: anywhere };
            return Some((anywhere, vec![clue], Some([-anywhere[0], anywhere[1]])));
        }
        // Mostly the latest landmark, so that each find opens the next clue.
        let from = if self.is_route || rng.chance(3, 4) { what - 1 } else { rng.below(what) };
        let start = self.spots[from];
        match step {
            Step::Reflect => {
                let axis = rng.below(2);
                let mut spot = start;
                spot[axis] = 2 * self.mirrors[axis] - start[axis];
                Some((
                    spot,
                    vec![Clue::Mirror { what, of: from, axis, line: self.mirrors[axis] }],
                    None,
                ))
            }
            Step::Corner => {
                let ([first, opposite, third], spot) = rng.pick(&self.rectangles())?;
                Some((spot, vec![Clue::Corners([first, opposite, third, what])], None))
            }
            Step::Shared => {
                let mut with = [from, rng.below(what)];
                rng.shuffle(&mut with);
                let clues = [0, 1].map(|axis| Clue::Same { what, with: with[axis], axis });
                let [across, up] = with.map(|other| self.spots[other]);
                Some(([across[0], up[1]], clues.into(), Some([up[0], across[1]])))
            }
            Step::Plot | Step::Translate | Step::WorkBack => {
                let by @ [right, up] = [0, 1].map(|axis| anywhere[axis] - start[axis]);
                let clue = match step {
                    Step::WorkBack => Clue::Move { what: from, from: what, by: [-right, -up] },
                    _ => Clue::Move { what, from, by },
                };
                let is_straight = right == 0 || up == 0;
                let suits = right.abs().max(up.abs()) <= LONGEST_MOVE
                    && right != up
                    && (!is_straight || rng.chance(1, 2));
                suits.then(|| (anywhere, vec![clue], Some([start[0] - right, start[1] - up])))
            }
        }
    }

    /// Off the axes, whose numbers need the room.
    fn is_inland(&self, spot: Spot) -> bool {
        spot.iter().all(|&number| number != 0 && (self.range[0]..=self.range[1]).contains(&number))
    }

    /// Where x equals y, a pupil who swaps them would never find out.
    fn is_free(&self, spot: Spot) -> bool {
        self.is_inland(spot) && spot[0] != spot[1] && !self.spots.contains(&spot)
    }

    /// Each three landmarks that make a right angle, with their free fourth corner.
    fn rectangles(&self) -> Vec<([usize; 3], Spot)> {
        let count = self.spots.len();
        let pairs = (0..count).flat_map(|third| (0..third).map(move |first| (first, third)));
        let trios = pairs
            .flat_map(|(first, third)| (0..count).map(move |opposite| [first, opposite, third]));
        let completed = |trio: [usize; 3]| {
            let [first, opposite, third] = trio.map(|landmark| self.spots[landmark]);
            let [one, other] =
                [first, third].map(|end| [end[0] - opposite[0], end[1] - opposite[1]]);
            let fourth = [third[0] + one[0], third[1] + one[1]];
            let is_square_on =
                one[0] * other[0] + one[1] * other[1] == 0 && (self.slants || one.contains(&0));
            (is_square_on && self.is_free(fourth)).then_some((trio, fourth))
        };
        trios.filter_map(completed).collect()
    }

    fn written(&self, rng: &mut Rng) -> Option<Data> {
        let size = self.spots.len();
        let scenery = rng.shuffled(icons::names().filter(|&name| name != icons::CHEST));
        let names: Vec<String> =
            scenery.into_iter().take(size - 1).chain([icons::CHEST]).map(String::from).collect();
        // The cards must not tell the order of solving, except that a route is told in order.
        let mut order: Vec<usize> = (0..size).collect();
        if !self.is_route {
            rng.shuffle(&mut order[..size - 1]);
        }
        let mut clues = rng.shuffled(self.clues.iter().copied());
        if clues == self.clues {
            clues.rotate_left(1);
        }
        Some(Data {
            x: self.range,
            y: self.range,
            landmarks: order.iter().map(|&landmark| names[landmark].clone()).collect(),
            clues: clues.into_iter().map(|clue| clue.written(&names)).collect(),
            map_letters: self.letters(&order, rng)?,
            write_pairs: true,
        })
    }

    /// The word under the landmarks, and decoys: first where slips lead, then anywhere.
    fn letters(&self, order: &[usize], rng: &mut Rng) -> Option<Vec<(Spot, char)>> {
        let words = words::of_length(order.len());
        let mut letters: Vec<(Spot, char)> = order
            .iter()
            .map(|&landmark| self.spots[landmark])
            .zip(rng.pick(&words)?.to_uppercase().chars())
            .collect();
        let alphabet: Vec<char> = words.concat().to_uppercase().chars().collect();
        let lines = self.range[0]..=self.range[1];
        let anywhere = rng.shuffled(lines.clone().flat_map(|x| lines.clone().map(move |y| [x, y])));
        for spot @ [x, y] in self.slips.iter().copied().chain(anywhere) {
            let is_taken = |spot: Spot| letters.iter().any(|&(other, _)| other == spot);
            // Three letters in a line might spell something by chance.
            let makes_a_line = [[-2, -1], [-1, 1], [1, 2]].iter().any(|away| {
                away.iter().all(|away| is_taken([x + away, y]))
                    || away.iter().all(|away| is_taken([x, y + away]))
            });
            if letters.len() < 2 * order.len() + 10
                && self.is_inland(spot)
                && !is_taken(spot)
                && !makes_a_line
            {
                letters.push((spot, rng.pick(&alphabet)?));
            }
        }
        letters.sort_unstable();
        Some(letters)
    }
}

/// The edge of the map or a right angle can make a clue spare.
fn needs_every_clue(treasure: &Treasure) -> bool {
    let mut fewer = Treasure { data: treasure.data.clone(), clues: Vec::new() };
    (0..treasure.clues.len()).all(|dropped| {
        fewer.clues.clone_from(&treasure.clues);
        fewer.clues.remove(dropped);
        fewer.count(&mut Effort::full()).is_ok_and(|count| count.is_many())
    })
}
