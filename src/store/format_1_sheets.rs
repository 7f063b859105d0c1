//! The pupils' own puzzles in a pack of format 1, which held only the seed that they came from.
//!
//! This deals them just as a82d1c7 did, so it never changes.

use std::{collections::HashSet, sync::Arc};

use pollster::FutureExt;

use crate::{
    engine::{Edition, Game, Progress, Recipe},
    pack::{Class, Pack, PupilGroup},
    rng::Rng,
};

const MOST_REPEATS: usize = 300;

/// A class that had too few puzzles to go round was never printed, and is dealt today's.
pub fn dealt(pack: Pack) -> Pack {
    if let Some(sheets) = as_printed(&pack) {
        return Pack { sheets, ..pack };
    }
    pack.clone().dealt(&Pack::default(), &Progress::default()).block_on().unwrap_or_else(|_| {
        let sheets = vec![Arc::from(pack.games.clone()); pack.class.pupils.len()];
        Pack { sheets, class: Class { different: false, grouped: false, ..pack.class }, ..pack }
    })
}

fn as_printed(pack: &Pack) -> Option<Vec<Arc<[Game]>>> {
    let pupils = 0..pack.class.pupils.len();
    let groups = Vec::from_iter(pupils.map(|pupil| pack.needs_of(pupil).group));
    let mut maker = Maker::new(&format!("class {}", pack.class.seed), &pack.games);
    let mut sheets: Vec<Arc<[Game]>> = Vec::new();
    for (pupil, &group) in groups.iter().enumerate() {
        let first_of_group = groups.iter().position(|&other| other == group)?;
        if !pack.class.different && first_of_group < pupil {
            sheets.push(sheets[first_of_group].clone());
            continue;
        }
        let own = |game: &Game| {
            let Some(origin) = &game.origin else { return Some(game.clone()) };
            let level = group.map_or(origin.recipe.level, PupilGroup::level);
            if first_of_group == pupil && game.level().is_none_or(|own| own == level) {
                return Some(game.clone());
            }
            maker.make(&origin.recipe.at_level(level))
        };
        sheets.push(pack.games.iter().map(own).collect::<Option<_>>()?);
    }
    Some(sheets)
}

struct Maker {
    rng: Rng,
    /// The fingerprints of the puzzles that somebody has.
    used: HashSet<u64>,
}

impl Maker {
    fn new(seed: &str, used: &[Game]) -> Self {
        Self { rng: Rng::from_text(seed), used: used.iter().map(Game::fingerprint).collect() }
    }

    fn make(&mut self, recipe: &Recipe) -> Option<Game> {
        if recipe.edition != Edition::Zero {
            return None;
        }
        for _ in 0..MOST_REPEATS {
            let game = recipe.generate_as_edition_0(&mut self.rng).ok()?;
            // Blank pyramids are all alike, and are meant to be.
            if game.proof.is_none() || self.used.insert(game.fingerprint()) {
                return Some(game);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Level, Request},
        pack::{Change, Levels, PackDraft, Pupil},
        puzzles::find,
        rng::fnv_1a,
        store::code,
    };

    /// The pack that a82d1c7 made for these words of its `sheet` command, before it was dealt.
    fn pack_of(command: &str) -> Pack {
        let words = Vec::from_iter(command.split(' '));
        let after =
            |flag: &str| words.iter().position(|word| *word == flag).map(|at| words[at + 1]);
        let levels = match (after("--mix"), after("--level")) {
            (Some(mix), _) => mix.parse().unwrap(),
            (_, Some("mixed")) => Levels::MIXED,
            (_, Some("easy")) => Levels::only(Level::Easy),
            _ => Levels::only(Level::Standard),
        };
        let counts = levels.allocate(after("--count").map_or(6, |count| count.parse().unwrap()));
        let levels = Level::ALL.into_iter().flat_map(|level| vec![level; level.of(counts)]);
        let seed = after("--seed").unwrap();
        let mut maker = Maker::new(seed, &[]);
        let game = |(name, level): (&str, Level)| {
            let year = after("--year").map(|year| year.parse().unwrap());
            let mut request = Request { level, year, ..Request::default() };
            let mut name = name.split(':');
            let kind = find(name.next().unwrap()).unwrap();
            request.mode = name.next().map(String::from);
            match after("--set").and_then(|setting| setting.split_once('=')) {
                Some(("mode", mode)) => request.mode = Some(mode.into()),
                Some((key, value)) => {
                    request.values = [(key.into(), value.parse().unwrap())].into()
                }
                None => {}
            }
            maker.make(&Recipe::exact_in(Edition::Zero, kind, &request).unwrap()).unwrap()
        };
        let games = words[0].split(',').cycle().zip(levels).map(game).collect();
        let grouped = words.contains(&"--groups");
        let pupils = if grouped {
            let pupil = |group| Pupil { group: Some(PupilGroup::ALL[group]), ..Pupil::default() };
            [2, 0, 1, 0, 1].map(pupil).to_vec()
        } else {
            vec![Pupil::default(); after("--pupils").map_or(1, |count| count.parse().unwrap())]
        };
        let different = words.contains(&"--different");
        let class = Class { pupils, different, grouped, seed: seed.into(), ..Class::default() };
        Pack { games, class, ..Pack::default() }
    }

    /// Each line is a command, and the number and a digest of the codes that a82d1c7 printed for it.
    #[test]
    fn each_pupil_gets_the_puzzles_that_were_printed() {
        for line in include_str!("../../tests/golden-packs.txt").lines() {
            let (command, _) = line.split_once(" | ").unwrap();
            let mut codes = Vec::new();
            for (pupil, sheet) in dealt(pack_of(command)).sheets.iter().enumerate() {
                codes.extend(
                    sheet.iter().map(|game| format!("{pupil}:{}", code::of(game).unwrap())),
                );
            }
            let digest = fnv_1a(codes.join(" ").bytes());
            assert_eq!(format!("{command} | {} | {digest:016x}", codes.len()), line);
        }
    }

    #[test]
    fn a_pupil_who_is_added_gets_todays_puzzles_and_the_others_keep_theirs() {
        let old = dealt(pack_of("answer-maze --pupils 2 --different --seed a"));
        let class = Class { pupils: vec![Pupil::default(); 3], ..old.class.clone() };
        let new = PackDraft::of(old.clone())
            .changed(Change::Class(class), "b", &Progress::default())
            .block_on();
        let sheets = new.unwrap().pack.sheets;
        let codes = |sheet: &[Game]| Vec::from_iter(sheet.iter().map(code::of));
        assert_eq!(codes(&sheets[1]), codes(&old.sheets[1]));
        for game in sheets[2].iter() {
            assert_eq!(game.origin.as_ref().unwrap().recipe.edition, Edition::NEWEST);
        }
    }
}
