//! What users have printed or saved opens for ever. The lines and files here are only ever added to.

use std::{fs, path::Path};

use super::*;
use crate::{
    engine::Edition,
    store::{Document, code},
};

const SEED: &str = "Friday";
const EDITION_0_LINES: usize = 1984;

/// A recipe's flags, the code that [`SEED`] gives, and a hash of that puzzle's JSON.
fn line(recipe: &Recipe) -> String {
    let game = recipe.generate(&mut Rng::from_text(SEED)).unwrap();
    format!("{recipe} | {} | {:016x}", code::of(&game).unwrap(), game.fingerprint())
}

fn golden() -> String {
    read_pins("golden-codes.txt")
}

fn is_selected(line: &str) -> bool {
    kinds().any(|kind| line.split(' ').next() == Some(kind.info.id))
}

fn read_pins(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)).unwrap()
}

#[test]
fn every_pinned_code_and_seed_gives_its_puzzle() {
    for pinned in golden().lines().filter(|line| is_selected(line)) {
        let recipe = code::origin(pinned.split(" | ").nth(1).unwrap()).unwrap().recipe;

        let code = pinned.split(" | ").nth(1).unwrap();
        assert!(pinned.ends_with(&format!("{:016x}", code::open(code).unwrap().fingerprint())));
        assert_eq!(line(&recipe), pinned);
    }
}

/// Each line is a kind and mode, and a digest of four more puzzles from each of its edition 0
/// recipes.
#[test]
fn edition_0_gives_the_same_run_of_puzzles_from_another_seed() {
    let golden = golden();
    let lines = golden.lines().take(EDITION_0_LINES).filter(|line| is_selected(line));
    let recipe = |line: &str| code::origin(line.split(" | ").nth(1).unwrap()).unwrap().recipe;
    let recipes: Vec<Recipe> = lines.map(recipe).collect();
    let pins = read_pins("golden-seeds.txt");
    for kind in kinds() {
        for mode in kind.info.modes.iter().filter(|mode| mode.since == Edition::ZERO) {
            let mut codes = Vec::new();
            for recipe in
                recipes.iter().filter(|recipe| recipe.kind == kind && recipe.mode.id == mode.id)
            {
                let mut rng = Rng::from_text("pin");
                codes
                    .extend((0..4).map(|_| code::of(&recipe.generate(&mut rng).unwrap()).unwrap()));
            }
            let digest = crate::rng::fnv_1a(codes.join(" ").bytes());
            let line = format!("{}:{} | {} | {digest:016x}", kind.info.id, mode.id, codes.len());
            assert!(pins.lines().any(|pinned| pinned == line), "{line}");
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
        // Saved again in today's format, it still has every line that it had.
        let again = document.to_text().unwrap();
        let mut lines = again.lines();
        for line in
            fs::read_to_string(&path).unwrap().lines().filter(|line| !line.contains("format: "))
        {
            assert!(lines.any(|kept| kept == line), "{} lost {line}", path.display());
        }
        match document {
            Document::Board(session) => assert!(!session.is_untouched() && !session.is_finished()),
            Document::Pack(pack) => kinds.extend(pack.games.iter().map(|game| game.kind.info.id)),
        }
    }
    assert!(kinds.len() >= 26, "{kinds:?}");
}
