//! From one pack to a copy for each pupil.

use crate::{
    engine::{Game, Level, Progress, PuzzleMaker, Recipe, Request},
    refusal::Result,
    store::{Pack, PupilGroup},
};

/// What one pupil is given.
pub struct Handout {
    /// Their number from 1, and their name if it is known. `None` for a pack with no class.
    pub pupil: Option<(usize, String)>,
    pub games: Vec<Game>,
    /// Who the answers to these puzzles are for. `None` when an earlier handout's answers serve.
    pub answers_for: Option<String>,
}

pub fn handouts(pack: &Pack, progress: &Progress) -> Result<Vec<Handout>> {
    let class = &pack.class;
    if class.pupils.is_empty() {
        return Ok(vec![Handout {
            pupil: None,
            games: pack.games.clone(),
            answers_for: Some(String::new()),
        }]);
    }
    progress.expect(class.pupils.len() * (pack.games.len() + 1));
    let mut maker = PuzzleMaker::new(&format!("class {}", class.seed)).avoiding(&pack.games);
    let groups: Vec<Option<PupilGroup>> = class
        .pupils
        .iter()
        .map(|pupil| class.grouped.then(|| pupil.group.unwrap_or_default()))
        .collect();
    let mut handouts: Vec<Handout> = Vec::new();
    for (index, (pupil, &group)) in class.pupils.iter().zip(&groups).enumerate() {
        let first_alike =
            groups.iter().position(|&other| other == group).filter(|&first| first < index);
        let shared = first_alike.filter(|_| !class.different);
        let mut own_puzzle = |(place, game): (usize, &Game)| {
            progress.tick()?;
            let recipe = game
                .origin
                .as_ref()
                .map(|origin| at_level(&origin.recipe, group.map(PupilGroup::level)));
            match (shared, recipe) {
                (Some(first), _) => Ok(handouts[first].games[place].clone()),
                (None, Some(recipe))
                    if first_alike.is_some()
                        || game.level().is_some_and(|level| level != recipe.level) =>
                {
                    maker.make(&recipe)
                }
                (None, _) => Ok(game.clone()),
            }
        };
        let games = pack.games.iter().enumerate().map(&mut own_puzzle).collect::<Result<_>>()?;
        let answers_for = match (class.different, group) {
            (true, _) => Some(format!("Pupil {} {}", index + 1, pupil.name).trim_end().to_owned()),
            (false, Some(group)) => {
                let members = (1..)
                    .zip(&groups)
                    .filter(|(_, other)| **other == Some(group))
                    .map(|(number, _)| number);
                Some(format!(
                    "{} group: pupil {}",
                    group.name(),
                    crate::phrase::and::<usize>(members)
                ))
            }
            (false, None) => Some(String::new()),
        };
        let answers_for = answers_for.filter(|_| shared.is_none());
        handouts.push(Handout { pupil: Some((index + 1, pupil.name.clone())), games, answers_for });
    }
    Ok(handouts)
}

/// Keeps the size where that size can hold the level, so that the groups' sheets look alike.
fn at_level(recipe: &Recipe, level: Option<Level>) -> Recipe {
    let request = Request { level: level.unwrap_or(recipe.level), ..recipe.request() };
    Recipe::exact(recipe.kind, &request).unwrap_or_else(|_| Recipe::nearest(recipe.kind, &request))
}
