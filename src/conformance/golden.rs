//! What users have printed or saved opens for ever. The lines and files here are only ever added to.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::*;
use crate::store::{Document, code};

const SEED: &str = "Friday";

/// A recipe's flags, the code that [`SEED`] gives, and a hash of that puzzle's JSON.
fn line(recipe: &Recipe) -> String {
    let game = recipe.generate(&mut Rng::from_text(SEED)).unwrap();
    format!("{recipe} | {} | {:016x}", code::of(&game).unwrap(), game.fingerprint())
}

fn golden() -> String {
    read_pins("golden-codes.txt")
}

/// A file of lines for each edition, the oldest first.
const PINS: [&str; Edition::ALL.len()] =
    ["golden-codes.txt", "golden-codes-1.txt", "golden-codes-2.txt"];

fn code_in(line: &str) -> &str {
    line.split(" | ").nth(1).unwrap()
}

fn is_selected(line: &str) -> bool {
    kinds().any(|kind| line.split(' ').next() == Some(kind.info.id))
}

fn pins_at(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

fn read_pins(name: &str) -> String {
    fs::read_to_string(pins_at(name)).unwrap()
}

#[test]
fn every_pinned_code_gives_its_puzzle() {
    for file in PINS {
        for pinned in read_pins(file).lines().filter(|line| is_selected(line)) {
            let opened = code::open(code_in(pinned)).unwrap();
            assert!(pinned.ends_with(&format!("{:016x}", opened.fingerprint())), "{pinned}");
        }
    }
}

/// The recipes whose seeds may give other puzzles than in edition 1. `CHANGELOG.md` names them.
fn was_corrected(recipe: &Recipe) -> bool {
    match (recipe.kind.info.id, recipe.mode.id) {
        ("answer-maze" | "property-maze" | "honeycomb", _) => true,
        ("pyramid", "algebra") | ("domino-chain", "time") | ("equation-loop", "tens") => true,
        ("domino-chain", "roman") => recipe.year == 3,
        ("domino-chain", _) => recipe.year == 1 && recipe.level != Level::Easy,
        ("equation-loop", mode) => {
            let was_short = mode != "operations" || recipe.year == 2 || !recipe.skills.is_none();
            was_short && recipe.level == Level::Challenge && recipe.size() == Some(8)
        }
        ("times-grid", _) => recipe.skills.tables.is_some(),
        ("sumplete", "whole") => recipe.year > 1 && recipe.size() == Some(3),
        ("rectangles", "fraction") => recipe.year == 4,
        _ => false,
    }
}

#[test]
fn a_recipe_that_was_not_corrected_keeps_its_seeds() {
    for pinned in read_pins(PINS[1]).lines().filter(|line| is_selected(line)) {
        let recipe = code::origin(code_in(pinned)).unwrap().recipe;
        if !was_corrected(&recipe) {
            let game = recipe.generate(&mut Rng::from_text(SEED)).unwrap();
            assert_eq!(code::of(&game).unwrap(), code_in(pinned), "{pinned}");
        }
    }
}

pub fn edition_0_recipes() -> Vec<Recipe> {
    let golden = golden();
    let recipe = |line: &str| code::origin(code_in(line)).unwrap().recipe;
    golden.lines().filter(|line| is_selected(line)).map(recipe).collect()
}

/// Each line is a kind and mode, and a digest of four more puzzles from each of its edition 0
/// recipes. Packs of format 1 are dealt from such seeds.
#[test]
fn edition_0_gives_the_same_run_of_puzzles_from_another_seed() {
    let recipes = edition_0_recipes();
    let pins = read_pins("golden-seeds.txt");
    for kind in kinds() {
        for mode in kind.info.modes.iter().filter(|mode| mode.since == Edition::Zero) {
            let mut codes = Vec::new();
            for recipe in
                recipes.iter().filter(|recipe| recipe.kind == kind && recipe.mode.id == mode.id)
            {
                let mut rng = Rng::from_text("pin");
                codes.extend(
                    (0..4).map(|_| {
                        code::of(&recipe.generate_as_edition_0(&mut rng).unwrap()).unwrap()
                    }),
                );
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

/// Each line of `golden-edition-1.txt` is a kind and mode, its last code, and the count and a digest
/// of its lines as 7ea506a made them.
#[test]
fn the_pins_of_edition_1_are_those_that_it_was_released_with() {
    let pins = read_pins("golden-codes-1.txt");
    let mut lines = pins.lines();
    for released in read_pins("golden-edition-1.txt").lines() {
        let [mode, _, count, _] = released.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{released}")
        };
        let own = Vec::from_iter(lines.by_ref().take(count.parse().unwrap()));
        let digest = crate::rng::fnv_1a(own.concat().bytes());
        assert_eq!(
            format!("{mode} | {} | {} | {digest:016x}", code_in(own[own.len() - 1]), own.len()),
            released
        );
    }
}

/// `ADD_PINS=1` adds what is missing to the newest edition's file.
#[test]
fn every_recipe_on_offer_gives_a_pinned_code() {
    let pins = PINS.map(read_pins);
    let pinned = BTreeSet::from_iter(pins.iter().flat_map(|file| file.lines()).map(code_in));
    let recipes = kinds().flat_map(|kind| {
        kind.info.modes.iter().flat_map(move |mode| newest_recipes(kind, mode.id))
    });
    let lines = recipes.map(|recipe| line(&recipe) + "\n");
    let missing = String::from_iter(lines.filter(|line| !pinned.contains(code_in(line))));
    if std::env::var_os("ADD_PINS").is_some() {
        let [.., newest] = &pins;
        return fs::write(pins_at(PINS[PINS.len() - 1]), newest.clone() + &missing).unwrap();
    }
    assert!(missing.is_empty(), "a generator has changed, or these need ADD_PINS=1:\n{missing}");
}

#[test]
fn the_example_saves_open_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    let mut kinds = BTreeSet::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let document =
            crate::native::files::bring(&path).and_then(|file| Document::open(&file)).unwrap();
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
