//! The figures that are not one for each kind: a hard pyramid, class sets, and the window's frames.

mod common;

use std::{collections::BTreeMap, process::Command, time::Instant};

use brickwork::probe::{Recipe, Window, recipes};
use common::{BRICKWORK, Outcome, measure};
use cpu_time::ThreadTime;

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn pyramid() -> Outcome<()> {
    let seconds = measure(
        "%U %S",
        BRICKWORK,
        "generate pyramid --level challenge --set rows=7 --seed 1 --count 10000",
    )?;
    println!("7-row Challenge pyramid: {:.3} ms of CPU each", seconds / 10.0);
    Ok(())
}

/// The whole command, from starting to the file being on the disk. Returns its milliseconds.
fn class_set(pupils: u32, count: u32) -> Outcome<f64> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("class.pdf");
    let arguments = format!(
        "sheet pyramid --set rows=5 --pupils {pupils} --count {count} --different --seed 1 --out {}",
        path.display()
    );
    let kilobytes = measure("%M", BRICKWORK, &arguments)?;
    let run = |_| {
        let start = Instant::now();
        Command::new(BRICKWORK)
            .args(arguments.split(' '))
            .output()
            .map(|_| start.elapsed().as_secs_f64() * 1000.0)
    };
    let time = median((0..11).map(run).collect::<Result<_, _>>()?);
    let size = path.metadata()?.len() / 1000;
    println!(
        "{pupils} pupils × {count} pyramids with answers: {time:.0} ms, a PDF of {size} kB, {:.1} MB of memory",
        kilobytes / 1000.0
    );
    Ok(time)
}

/// Each frame's milliseconds of CPU while hints solve a puzzle.
fn frames(recipe: &Recipe) -> Outcome<Vec<f64>> {
    let (puzzle, folder) = (recipe.generate(1)?, tempfile::tempdir()?);
    let mut window = Window::showing(&puzzle, folder.path());
    (0..3).for_each(|_| window.frame(false));
    let time = |frame: usize| {
        let start = ThreadTime::now();
        window.frame(frame.is_multiple_of(2));
        start.elapsed().as_secs_f64() * 1000.0
    };
    Ok((0..8 * puzzle.hints().count().max(1)).map(time).collect())
}

fn main() -> Outcome<()> {
    pyramid()?;
    let (class, tenfold) = (class_set(30, 6)?, class_set(150, 12)?);
    println!("Ten times the puzzles take {:.1} times as long", tenfold / class);
    // Recipes come in rising order, so the last of each mode is its largest and hardest.
    let largest: BTreeMap<_, _> =
        recipes().into_iter().map(|recipe| ((recipe.kind(), recipe.mode()), recipe)).collect();
    let measured = largest
        .values()
        .map(|recipe| Ok((frames(recipe)?, recipe.flags())))
        .collect::<Outcome<Vec<_>>>()?;
    let medians = measured.iter().map(|(times, flags)| (median(times.clone()), flags));
    if let Some((time, flags)) = medians.max_by(|one, other| one.0.total_cmp(&other.0)) {
        println!("Slowest median frame: {time:.2} ms of CPU ({flags})");
    }
    let all: Vec<f64> = measured.into_iter().flat_map(|(times, _)| times).collect();
    let (slow, longest) =
        (all.iter().filter(|&&time| time > 4.0).count(), all.iter().copied().fold(0.0, f64::max));
    println!("{slow} of {} frames took over 4 ms; the longest took {longest:.2} ms", all.len());
    Ok(())
}
