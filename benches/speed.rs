//! The figures that are not one for each kind: a hard pyramid, class sets, and the window.

mod common;

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use brickwork::probe::{ClassSet, Desk, Puzzle, Recipe, Window, recipes};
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

fn preview() -> Outcome<()> {
    let start = Instant::now();
    let set = ClassSet::dealt(200, 40)?;
    let dealt = start.elapsed();
    set.first_page()?;
    println!(
        "200 pupils × 40 pyramids: dealt in {dealt:.0?}, and the first page drawn in {:.0?}",
        start.elapsed() - dealt
    );
    Ok(())
}

/// Each frame's milliseconds of CPU while hints solve a puzzle, on the screen that `prepare` goes to.
fn frames(recipe: &Recipe, prepare: impl Fn(&mut Window) -> bool) -> Outcome<Vec<f64>> {
    let puzzle = recipe.generate(1)?;
    let folder = tempfile::tempdir()?;
    let mut window = Window::showing(&puzzle, folder.path());
    window.frame(false);
    if !prepare(&mut window) {
        return Ok(Vec::new());
    }
    (0..3).for_each(|_| window.frame(false));
    Ok(solve_by_hints(&mut window, &puzzle))
}

fn solve_by_hints(window: &mut Window, puzzle: &Puzzle) -> Vec<f64> {
    let time = |frame: usize| {
        let start = ThreadTime::now();
        window.frame(frame.is_multiple_of(2));
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..8 * puzzle.hints().count().max(1)).map(time).collect()
}

fn report_frames<'a>(
    name: &str,
    recipes: impl Iterator<Item = &'a Recipe>,
    prepare: impl Fn(&mut Window) -> bool,
) -> Outcome<()> {
    let times = recipes.map(|recipe| frames(recipe, &prepare)).collect::<Outcome<Vec<_>>>()?;
    report_times(name, times.concat());
    Ok(())
}

/// All in one window, whose font's texture must hold every letter that they need.
fn report_lesson<'a>(recipes: impl Iterator<Item = &'a Recipe>) -> Outcome<()> {
    let puzzles = recipes.map(|recipe| recipe.generate(1)).collect::<Result<Vec<_>, _>>()?;
    let folder = tempfile::tempdir()?;
    let mut window = Window::showing(&puzzles[0], folder.path());
    (0..3).for_each(|_| window.frame(false));
    let mut times = Vec::new();
    for puzzle in &puzzles {
        window.show(puzzle);
        times.extend(solve_by_hints(&mut window, puzzle));
    }
    report_times("A lesson of every mode", times);
    Ok(())
}

fn report_times(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [middle, high, longest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{name}: of {} frames, the median took {middle:.2} ms, 99% at most {high:.2} ms, and the longest {longest:.2} ms",
        times.len()
    );
}

/// Seconds until the window shows, which is after its first frame, and then its most megabytes.
fn start_up(data: &Path) -> Outcome<(f64, f64)> {
    let start = Instant::now();
    let mut window = Command::new(BRICKWORK).env("XDG_DATA_HOME", data).spawn()?;
    let process = window.id().to_string();
    let watch = || -> Outcome<(f64, f64)> {
        // xdotool's own waiting looks only twice a second.
        let mut search = Command::new("xdotool");
        search.args(["search", "--onlyvisible", "--pid", &process]);
        while !search.output()?.status.success() {
            if start.elapsed() > Duration::from_secs(30) {
                return Err("the window did not open".into());
            }
        }
        let seconds = start.elapsed().as_secs_f64();
        thread::sleep(Duration::from_secs(2));
        let status = fs::read_to_string(format!("/proc/{process}/status"))?;
        let most = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        Ok((seconds, most.ok_or("Linux gave no peak memory")?.trim().parse::<f64>()? / 1024.0))
    };
    let figures = watch();
    window.kill()?;
    window.wait()?;
    figures
}

fn report_start_up(data: &Path) -> Outcome<()> {
    if std::env::var_os("DISPLAY").is_none() {
        println!("Start-up: not measured, since there is no X display; use xvfb-run");
        return Ok(());
    }
    let (seconds, megabytes) =
        (0..7).map(|_| start_up(data)).collect::<Outcome<(Vec<_>, Vec<_>)>>()?;
    println!("Start-up: {:.2} s, and {:.0} MB of memory", median(seconds), median(megabytes));
    Ok(())
}

/// What a desk of so many goes costs to start on, to read whole, and to save a move to.
fn desk(goes: usize) -> Outcome<()> {
    let data = tempfile::tempdir()?;
    let home = data.path().join("brickwork");
    let answers = Desk::with_goes(goes, &home)?.answers();
    println!("A desk of {goes} goes and {answers} answers:");
    report_start_up(data.path())?;
    let read = |_| {
        let start = Instant::now();
        let _desk = Desk::opened(&home);
        start.elapsed().as_secs_f64()
    };
    println!("Reading every go, in the background: {:.2} s", median((0..7).map(read).collect()));
    let mut desk = Desk::opened(&home);
    let map = |_| {
        let start = Instant::now();
        desk.open_the_map();
        start.elapsed().as_secs_f64() * 1000.0
    };
    println!(
        "The class map of {} cells, with its groups and plan: {:.1} ms",
        desk.open_the_map(),
        median((0..11).map(map).collect())
    );
    let save = |number| {
        let start = Instant::now();
        desk.make_a_move(number).map(|()| start.elapsed().as_secs_f64() * 1000.0)
    };
    println!(
        "Making and saving a move: {:.2} ms",
        median((0..51).map(save).collect::<Result<_, _>>()?)
    );
    Ok(())
}

fn main() -> Outcome<()> {
    pyramid()?;
    let class = class_set(30, 6)?;
    let tenfold = class_set(150, 12)?;
    println!("Ten times the puzzles take {:.1} times as long", tenfold / class);
    preview()?;
    desk(0)?;
    desk(35_000)?;
    // Recipes come in rising order, so the last of each mode is its hardest.
    let usual = recipes().into_iter().filter(|recipe| recipe.is_usual);
    let hardest: BTreeMap<_, _> =
        usual.map(|recipe| ((recipe.kind(), recipe.mode()), recipe)).collect();
    report_lesson(hardest.values())?;
    report_frames("Two boards", hardest.values(), Window::start_race)?;
    report_frames(
        "A page of ink",
        hardest.values().filter(|recipe| recipe.kind() == "pyramid"),
        |window| {
            window.cover_in_ink(300);
            true
        },
    )
}
