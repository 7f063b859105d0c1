//! What users have printed or saved opens for ever. The lines and files here are only ever added to.

use std::{fs, path::Path};

use super::*;
use crate::{
    engine::Edition,
    store::{Document, code},
};

const SEED: &str = "Friday";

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

pub fn edition_0_recipes() -> Vec<Recipe> {
    let golden = golden();
    let recipe = |line: &str| code::origin(line.split(" | ").nth(1).unwrap()).unwrap().recipe;
    golden.lines().filter(|line| is_selected(line)).map(recipe).collect()
}

/// Each line is a kind and mode, and a digest of four more puzzles from each of its edition 0
/// recipes.
#[test]
fn edition_0_gives_the_same_run_of_puzzles_from_another_seed() {
    let recipes = edition_0_recipes();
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

/// Each mode, level and year of the newest edition at its usual settings, each other value of a
/// setting once, and each skill.
fn newest_recipes(kind: &'static Kind, mode: &str) -> Vec<Recipe> {
    let mut seen = BTreeSet::new();
    let mut recipes = Vec::new();
    for usual in usual_recipes_of(kind).filter(|recipe| recipe.mode.id == mode) {
        for recipe in usual.variations() {
            let values =
                recipe.settings().map(|(setting, _, value)| (usual.level, setting.key, value));
            let is_new = values.filter(|&value| seen.insert(value)).count() > 0;
            if is_new || recipe.values == usual.values {
                recipes.push(recipe);
            }
        }
        recipes.extend(usual.with_each_skill());
    }
    recipes
}

/// Each line is a kind and mode, one code, and a digest of the code and puzzle of all its recipes.
#[test]
fn edition_1_is_pinned() {
    let pins = read_pins("golden-edition-1.txt");
    let mut unpinned = Vec::new();
    for (kind, mode) in
        kinds().flat_map(|kind| kind.info.modes.iter().map(move |mode| (kind, mode.id)))
    {
        let lines: Vec<String> = newest_recipes(kind, mode).iter().map(line).collect();
        let last = lines[lines.len() - 1].split(" | ").nth(1).unwrap();
        let digest = crate::rng::fnv_1a(lines.concat().bytes());
        let line = format!("{}:{mode} | {last} | {} | {digest:016x}", kind.info.id, lines.len());
        if !pins.lines().any(|pinned| pinned == line) {
            unpinned.push(line);
        }
    }
    assert!(unpinned.is_empty(), "tests/golden-edition-1.txt lacks:\n{}\n", unpinned.join("\n"));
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
