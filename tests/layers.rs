//! Imports point one way, and only the window knows egui.

use std::{fs, path::Path};

/// Each line may import those above it, but not its neighbours.
const LAYERS: &[&[&str]] = &[
    &["refusal", "phrase"],
    &["num", "rng"],
    &["board"],
    &["text"],
    &["curriculum"],
    &["scene"],
    &["models"],
    &["laws", "reason"],
    &["engine"],
    &["play", "puzzles"],
    &["objectives"],
    &["pack"],
    &["store"],
    &["assessment"],
    &["sheet"],
    &["pdf"],
    &["app"],
    &["native", "browser"],
    &["cli", "probe"],
];

/// Each source file's path under `src`, and its code without comments or tests.
fn sources(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.strip_prefix("src").unwrap().to_string_lossy().replace('\\', "/");
        if path.is_dir() {
            sources(&path, found);
        } else if !name.contains("test")
            && !name.ends_with("attacks.rs")
            && !name.ends_with("simulation.rs")
            && !name.starts_with("conformance")
        {
            let text = fs::read_to_string(&path).unwrap();
            let code = text
                .lines()
                .take_while(|line| *line != "mod tests {")
                .filter(|line| !line.trim_start().starts_with("//"));
            found.push((name, code.collect::<Vec<_>>().join("\n")));
        }
    }
}

/// The top modules that the code names, in `crate::module` or in `crate::{one, other::{..}}`.
fn imports(code: &str) -> Vec<String> {
    let first_word = |text: &str| {
        text.trim_start()
            .chars()
            .take_while(|letter| letter.is_alphanumeric() || *letter == '_')
            .collect::<String>()
    };
    let mut modules = Vec::new();
    for rest in code.split("crate::").skip(1) {
        modules.push(first_word(rest));
        let mut depth = 0;
        for (place, mark) in rest.char_indices() {
            depth += i32::from(mark == '{') - i32::from(mark == '}');
            match (depth, mark) {
                (0, _) => break,
                (1, '{' | ',') => modules.push(first_word(&rest[place + 1..])),
                _ => {}
            }
        }
    }
    modules.retain(|module| !module.is_empty());
    modules
}

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

#[test]
fn imports_are_found_in_every_form() {
    assert_eq!(
        imports("use crate::{a::{x, y}, b};\nlet z = crate::c::f({ d, e });"),
        ["a", "b", "c"]
    );
}

#[test]
fn no_layer_imports_a_later_one_and_no_family_another() {
    let mut files = Vec::new();
    sources(Path::new("src"), &mut files);
    assert!(files.len() > 50);
    for (name, code) in files.iter().filter(|(name, _)| {
        !["lib.rs", "main.rs"].contains(&name.as_str()) && !name.starts_with("bin/")
    }) {
        let own = name.split(['/', '.']).next().unwrap();
        let own_layer = layer(own).unwrap_or_else(|| panic!("{own} is in no layer"));
        for module in imports(code).iter().filter(|module| *module != own) {
            assert!(
                layer(module).is_some_and(|other| other < own_layer),
                "{name} imports {module}"
            );
        }
        for library in ["egui", "eframe", "rfd"] {
            assert!(
                ["app", "native", "browser"].contains(&own)
                    || !code.contains(&format!("{library}::")),
                "{name} uses {library}"
            );
        }
        assert!(!code.contains("target_arch"), "{name} asks which platform it is");
        for native_only in ["std::fs", " fs::", "thread::", "Instant::", "SystemTime::"] {
            assert!(
                ["native", "cli", "probe"].contains(&own) || !code.contains(native_only),
                "{name} uses {native_only}, which a browser lacks"
            );
        }
        if let ["puzzles", family, ..] = name.split('/').collect::<Vec<_>>()[..] {
            assert!(
                code.split("puzzles::").skip(1).all(|rest| rest.starts_with(family)),
                "{name} imports another family"
            );
        }
    }
}
