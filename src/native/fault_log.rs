//! A small log of panics, beside the desk.

use std::{cell::RefCell, fs, panic, path::Path};

use super::files;

const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 400;

thread_local! {
    /// Where this thread last panicked. Only the hook is told that.
    static PLACE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Adds to the panic hook that is in force.
pub fn note_places() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        PLACE.set(panic.location().map(ToString::to_string).unwrap_or_default());
        usual(panic);
    }));
}

pub fn write(home: &Path, message: &str) {
    let path = home.join("faults.log");
    let when = jiff::Zoned::now().strftime("%Y-%m-%d %H:%M:%S");
    let line = format!("{when} {} {} {message}", env!("CARGO_PKG_VERSION"), PLACE.take());
    let line: String = line.replace('\n', " ").chars().take(LONGEST_LINE).collect();
    let earlier = fs::read_to_string(&path).unwrap_or_default();
    let lines: Vec<&str> = earlier.lines().chain([line.as_str()]).collect();
    let kept = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
    // With nowhere to write, the notice on the screen is all that can be done.
    let _ = files::write(&path, (kept + "\n").as_bytes());
}
