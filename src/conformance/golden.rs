//! What users have printed or saved opens for ever. The lines and files here are only ever added to.

use std::{fs, path::Path};

use super::*;
use crate::store::{Document, code};

const SEED: &str = "Friday";

/// A recipe's flags, the code that [`SEED`] gives, and a hash of that puzzle's JSON.
fn line(recipe: &Recipe) -> String {
    let game = recipe.generate(&mut Rng::from_text(SEED)).unwrap();
    format!("{recipe} | {} | {:016x}", code::of(&game).unwrap(), game.fingerprint())
}

fn golden() -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden-codes.txt"))
        .unwrap()
}

#[test]
fn every_pinned_code_and_seed_gives_its_puzzle() {
    for pinned in golden().lines() {
        let recipe = code::origin(pinned.split(" | ").nth(1).unwrap()).unwrap().recipe;
        if kinds().any(|kind| kind == recipe.kind) {
            assert_eq!(line(&recipe), pinned);
        }
    }
}

/// Each mode, level and year at its usual settings, and each other value of a setting once.
#[test]
fn every_recipe_is_pinned() {
    let mut seen = BTreeSet::new();
    let recipes = usual_recipes().flat_map(|usual| {
        let mut is_new = |recipe: &Recipe| {
            let values = recipe.settings().map(|(setting, _, value)| {
                (usual.kind.info.id, usual.mode.id, usual.level, setting.key, value)
            });
            values.filter(|&value| seen.insert(value)).count() > 0
        };
        Vec::from_iter(
            usual
                .variations()
                .into_iter()
                .filter(|recipe| is_new(recipe) || recipe.values == usual.values),
        )
    });
    let golden = golden();
    let missing: Vec<String> = recipes
        .filter(|recipe| !golden.contains(&format!("{recipe} |")))
        .map(|recipe| line(&recipe))
        .collect();
    assert!(
        missing.is_empty(),
        "add these lines to tests/golden-codes.txt:\n{}\n",
        missing.join("\n")
    );
}

#[test]
fn the_example_saves_open_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    let mut kinds = BTreeSet::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let document = Document::open(&path).unwrap();
        assert_eq!(
            document.to_text().unwrap(),
            fs::read_to_string(&path).unwrap().replace('\r', ""),
            "{}",
            path.display()
        );
        match document {
            Document::Board(session) => assert!(!session.is_untouched() && !session.is_finished()),
            Document::Pack(pack) => kinds.extend(pack.games.iter().map(|game| game.kind.info.id)),
        }
    }
    assert!(kinds.len() >= 26, "{kinds:?}");
}
