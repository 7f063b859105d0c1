//! Catching a panic, and leaving a trace of it in a small log beside the desk.

use std::{
    any::Any,
    cell::RefCell,
    fs,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

use crate::{
    refusal::{Result, refusal},
    store::files,
};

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

pub fn message_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}

#[derive(Clone)]
pub struct FaultLog(Option<PathBuf>);

impl FaultLog {
    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self(folder.map(|folder| folder.join("faults.log")))
    }

    pub fn catch<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
            self.write(message_of(&*panic));
            refusal!("something went wrong inside Brickwork. Your board is saved")
        })
    }

    fn write(&self, message: &str) {
        let Some(path) = &self.0 else { return };
        let when = jiff::Zoned::now().strftime("%Y-%m-%d %H:%M:%S");
        let line = format!("{when} {} {} {message}", env!("CARGO_PKG_VERSION"), PLACE.take());
        let line: String = line.replace('\n', " ").chars().take(LONGEST_LINE).collect();
        let earlier = fs::read_to_string(path).unwrap_or_default();
        let lines: Vec<&str> = earlier.lines().chain([line.as_str()]).collect();
        let kept = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
        // With nowhere to write, the notice on the screen is all that can be done.
        let _ = files::write(path, (kept + "\n").as_bytes());
    }
}
