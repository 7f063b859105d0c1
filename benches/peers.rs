//! `brickwork generate`, proof included, beside Simon Tatham's generators, on CPU time.
//!
//! It needs Debian's `sgt-puzzles`. `SGT_PREFIX` says where they are if not at `/usr/games/sgt-`.

mod common;

use common::{BRICKWORK, Outcome, measure};

const TURNS: usize = 5;

/// Kind, size, level, and the peer's program and parameters.
const PAIRS: [(&str, u8, &str, &str, &str); 10] = [
    ("towers", 4, "easy", "towers", "4de"),
    ("towers", 6, "challenge", "towers", "6dh"),
    ("takuzu", 6, "easy", "unruly", "6x6ude"),
    ("takuzu", 8, "challenge", "unruly", "8x8udn"),
    ("bridges", 7, "standard", "bridges", "7x7m2d1"),
    ("sudoku", 9, "challenge", "solo", "3x3adi"),
    ("killer", 6, "standard", "solo", "2x3ka"),
    ("killer", 9, "challenge", "solo", "3x3ka"),
    ("cages", 6, "challenge", "keen", "6dn"),
    ("rectangles", 7, "standard", "rect", "7x7"),
];

/// Milliseconds a puzzle, from a run of at least a second, in which starting up counts for little.
fn each(program: &str, arguments: impl Fn(u32) -> String) -> Outcome<f64> {
    let mut count = 100;
    loop {
        let seconds = measure("%U %S", program, &arguments(count))?;
        if seconds >= 1.0 {
            return Ok(1000.0 * seconds / f64::from(count));
        }
        count *= if seconds < 0.1 { 10 } else { 3 };
    }
}

fn main() -> Outcome<()> {
    let prefix = std::env::var("SGT_PREFIX").unwrap_or("/usr/games/sgt-".into());
    println!("| Brickwork | ms | peer | ms | times as fast |\n|---|---|---|---|---|");
    let mut product = 1.0;
    for (kind, size, level, peer, parameters) in PAIRS {
        let mut ours = f64::MAX;
        let mut theirs = f64::MAX;
        // A shared machine's speed drifts, so the two take turns and each keeps its best.
        for _ in 0..TURNS {
            ours = ours.min(each(BRICKWORK, |count| {
                format!(
                    "generate {kind} --level {level} --set size={size} --seed 1 --count {count}"
                )
            })?);
            theirs = theirs.min(each(&format!("{prefix}{peer}"), |count| {
                format!("--generate {count} {parameters}#1")
            })?);
        }
        println!(
            "| {kind} {size} {level} | {ours:.3} | {peer} `{parameters}` | {theirs:.3} | {:.1} |",
            theirs / ours
        );
        product *= theirs / ours;
    }
    println!("\nGeometric mean: {:.1} times as fast.", product.powf(1.0 / PAIRS.len() as f64));
    Ok(())
}
