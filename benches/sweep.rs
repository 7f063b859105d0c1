//! Makes puzzles of every setting that the window offers, and reports failures and times.
//!
//! `cargo bench --bench sweep -- [KIND...] [SEEDS]`. The usual settings get SEEDS seeds (1,000),
//! and the others a fiftieth as many.

use std::{collections::BTreeMap, process::ExitCode};

use brickwork::probe::{Recipe, recipes};
use cpu_time::ThreadTime;

/// The worst figures of a kind, each in milliseconds with the recipe that gave it.
#[derive(Default)]
struct Worst {
    recipes: usize,
    failures: usize,
    figures: [(f64, String); 6],
}

const FIGURES: [&str; 6] = ["mean", "99%", "longest", "longest at other sizes", "hint", "models"];

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (work(), start.elapsed().as_secs_f64() * 1000.0)
}

fn sweep(recipe: &Recipe, seeds: u64, worst: &mut Worst) {
    let mut times = Vec::new();
    let mut hint = 0.0_f64;
    let mut model = 0.0_f64;
    for seed in 0..if recipe.is_usual { seeds } else { seeds.div_ceil(50) } {
        let (puzzle, time) = timed(|| recipe.generate(seed));
        times.push(time);
        match puzzle {
            Err(refusal) => {
                println!("FAILED {} (seed {seed}): {refusal}", recipe.flags());
                worst.failures += 1;
                break;
            }
            Ok(puzzle) if seed < 20 => {
                let mut hints = puzzle.hints();
                while let (Some(_), time) = timed(|| hints.next()) {
                    hint = hint.max(time);
                }
                let mut models = puzzle.models();
                while seed < 2
                    && let (Some(_), time) = timed(|| models.next())
                {
                    model = model.max(time);
                }
            }
            Ok(_) => {}
        }
    }
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let most = times[times.len() * 99 / 100];
    let longest = times[times.len() - 1];
    let figures = if recipe.is_usual {
        [mean, most, longest, 0.0, hint, model]
    } else {
        [0.0, 0.0, 0.0, longest, hint, model]
    };
    for (record, figure) in
        worst.figures.iter_mut().zip(figures).filter(|(record, figure)| *figure > record.0)
    {
        *record = (figure, recipe.flags());
    }
    worst.recipes += 1;
}

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let seeds =
        arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(1000_u64).max(1);
    let kinds: Vec<&String> =
        arguments.iter().filter(|argument| argument.parse::<u64>().is_err()).collect();
    let mut results: BTreeMap<&str, Worst> = BTreeMap::new();
    for recipe in recipes()
        .iter()
        .filter(|recipe| kinds.is_empty() || kinds.iter().any(|kind| *kind == recipe.kind()))
    {
        sweep(recipe, seeds, results.entry(recipe.kind()).or_default());
    }
    println!(
        "| kind | settings | failures | {} |\n|{}",
        FIGURES.join(" | "),
        "---|".repeat(FIGURES.len() + 3)
    );
    for (kind, worst) in &results {
        let figures: Vec<String> =
            worst.figures.iter().map(|(time, _)| format!("{time:.2}")).collect();
        println!("| {kind} | {} | {} | {} |", worst.recipes, worst.failures, figures.join(" | "));
    }
    for worst in results.values().filter(|_| !kinds.is_empty()) {
        FIGURES
            .iter()
            .zip(&worst.figures)
            .for_each(|(name, (time, flags))| println!("{name}: {time:.2} ms, {flags}"));
    }
    ExitCode::from(u8::from(results.values().any(|worst| worst.failures > 0)))
}
