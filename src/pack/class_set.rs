//! From one pack to a sheet for each pupil.
//!
//! A sheet is filled in three passes. A pupil first keeps whatever they had for a puzzle that is
//! still in the pack. The first pupil of each group then takes the pack's own puzzles, where their
//! level suits. What is left is made from one stream, in the order of the class.

use std::sync::Arc;

use super::{Choice, Needs, Pack, Pupil, PupilGroup, PuzzleMaker, maker::Sheet};
use crate::{
    curriculum::{Skill, skills::Tables, tables},
    engine::{Game, Progress, Recipe, Request},
    objectives::{Objective, stand_in},
    refusal::Result,
};

pub async fn deal(pack: &Pack, before: &Pack, progress: &Progress) -> Result<Vec<Arc<[Game]>>> {
    let pupils = 0..pack.class.pupils.len();
    let everyones: Vec<Needs> = pupils.clone().map(|pupil| pack.needs_of(pupil)).collect();
    let earlier = earlier_places(pack, before);
    let kept: Vec<Vec<Option<&Game>>> =
        earlier.iter().map(|&earlier| kept_puzzles(pack, before, earlier)).collect();
    let mut maker = maker(pack, kept.iter().flatten().flatten().copied());
    progress.expect(pupils.len() * pack.games.len());
    let mut sheets: Vec<Arc<[Game]>> = Vec::new();
    for pupil in pupils.clone() {
        let needs = everyones[pupil];
        let alike: Vec<usize> = pupils.clone().filter(|&other| everyones[other] == needs).collect();
        if !pack.class.different && alike[0] < pupil {
            sheets.push(sheets[alike[0]].clone());
            continue;
        }
        let recipes: Vec<Option<Recipe>> =
            pack.games.iter().map(|game| recipe_for(game, needs)).collect();
        let mut ready = kept[pupil].clone();
        for (place, game) in pack.games.iter().enumerate() {
            let is_free = alike[0] == pupil
                && needs.year.is_none()
                && needs.aim.is_none()
                && alike.iter().all(|&other| kept[other][place].is_none());
            let suits =
                |recipe: &Recipe| is_free && game.level().is_none_or(|level| level == recipe.level);
            if recipes[place].as_ref().is_none_or(suits) {
                ready[place] = Some(game);
            }
        }
        sheets.push(filled(&ready, &recipes, &mut maker, progress).await?);
    }
    Ok(sheets)
}

async fn filled(
    ready: &[Option<&Game>],
    recipes: &[Option<Recipe>],
    maker: &mut PuzzleMaker,
    progress: &Progress,
) -> Result<Arc<[Game]>> {
    let mut sheet = Sheet::of(ready.iter().flatten().copied());
    let mut games = Vec::new();
    for (ready, recipe) in ready.iter().zip(recipes) {
        progress.tick().await?;
        if let Some(game) = *ready {
            games.push(game.clone());
        } else if let Some(recipe) = recipe {
            games.push(maker.make(recipe, &mut sheet)?);
        }
    }
    Ok(games.into())
}

/// With puzzles kept, the class's own stream would only make those again, so another is taken.
fn maker<'a>(pack: &'a Pack, kept: impl Iterator<Item = &'a Game> + Clone) -> PuzzleMaker {
    let mut seed = format!("class {}", pack.class.seed);
    if let Some(salt) = kept.clone().map(Game::fingerprint).reduce(u64::wrapping_add) {
        seed = format!("{seed} {salt}");
    }
    PuzzleMaker::new(&seed).avoiding(&pack.games).avoiding(kept)
}

/// For each pupil, the place in `before` of the sheet that is theirs to keep.
fn earlier_places(pack: &Pack, before: &Pack) -> Vec<Option<usize>> {
    let class = &pack.class;
    let old = &before.class;
    let is_alike = |pupil, earlier| {
        class.different == old.different && pack.needs_of(pupil) == before.needs_of(earlier)
    };
    let pupils = 0..class.pupils.len();
    if !class.different {
        let earlier = |pupil| (0..before.sheets.len()).find(|&earlier| is_alike(pupil, earlier));
        return pupils.map(earlier).collect();
    }
    let mut unclaimed: Vec<usize> = (0..before.sheets.len()).collect();
    let mut claim = |is_theirs: &dyn Fn(usize) -> bool| {
        let place = unclaimed.iter().position(|&earlier| is_theirs(earlier))?;
        Some(unclaimed.remove(place))
    };
    let is_same = |one: &Pupil, other: &Pupil| match (one.id, other.id) {
        (Some(one), Some(other)) => one == other,
        _ => one.name == other.name,
    };
    let mut places: Vec<Option<usize>> = pupils
        .clone()
        .map(|pupil| claim(&|earlier| is_same(&old.pupils[earlier], &class.pupils[pupil])))
        .collect();
    // A newcomer takes over the sheet of whoever stood in their place.
    for pupil in pupils {
        if places[pupil].is_none() && class.pupils.len() == old.pupils.len() {
            places[pupil] = claim(&|earlier| earlier == pupil);
        }
        places[pupil].take_if(|&mut earlier| !is_alike(pupil, earlier));
    }
    places
}

fn kept_puzzles<'a>(
    pack: &Pack,
    before: &'a Pack,
    earlier: Option<usize>,
) -> Vec<Option<&'a Game>> {
    let kept = |game: &Game| {
        let place = before.games.iter().position(|old| old.is_copy_of(game))?;
        before.sheets[earlier?].get(place)
    };
    pack.games.iter().map(kept).collect()
}

/// Keeps the size where that size can hold the level, so that the groups' sheets look alike.
/// `None` for a teacher's own puzzle, which everybody gets.
fn recipe_for(game: &Game, needs: Needs) -> Option<Recipe> {
    let recipe = &game.origin.as_ref()?.recipe;
    if let Some((id, level)) = needs.aim {
        return Some(Choice::of(Objective::with_id(id)?.ways.first()?, level).recipe());
    }
    let level = needs.group.map_or(recipe.level, PupilGroup::level);
    let request = Request { level, ..recipe.request() };
    if let Some(year) = needs.year.filter(|&year| year != recipe.year) {
        // The year sets the numbers and the size. The objective stays, if it is within that year.
        let suits = |&(skill, number): &(Skill, u64)| {
            skill != Skill::Within || Some(number) <= skill.offered(year).into_iter().max()
        };
        let values = request
            .skills()
            .filter(suits)
            .map(|(skill, number)| (skill.key().into(), number))
            .collect();
        let nearest =
            Recipe::nearest(recipe.kind, &Request { year: Some(year), values, ..request });
        let is_untaught =
            |chosen: Tables| chosen.list().iter().any(|table| !tables(year).contains(table));
        let has_lost_its_point = recipe.skills.focus != nearest.skills.focus
            || recipe.skills.tables.is_some_and(is_untaught);
        if nearest.year > year || year < recipe.year && has_lost_its_point {
            return Some(stand_in(&Recipe { level, ..recipe.clone() }, year));
        }
        return Some(nearest);
    }
    Some(Recipe::exact_or_nearest(recipe.kind, &request))
}
