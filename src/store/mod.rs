//! Everything that outlives the program: codes, saved boards and packs, and the teacher's desk.

mod boards;
pub mod code;
pub mod files;
mod format_1;
pub mod names;
mod preferences;
mod record;
mod results;
mod saved;
mod storage;
#[cfg(test)]
mod tests;
mod workspace;

pub use boards::{Boards, KeptBoard};
pub use preferences::{Lesson, Preferences, Side, Theme};
pub use results::{Outcome, Results, Stuck};
pub use saved::Document;
pub use storage::Storage;
pub use workspace::{ClassList, Id, PrintedPack, Record, Workspace};
