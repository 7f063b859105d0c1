//! Everything that outlives the program: codes, saved boards and packs, and the teacher's desk.

mod backup;
mod boards;
mod brought;
mod class_list;
pub mod code;
mod erasure;
mod evidence;
mod format_1;
mod format_1_sheets;
mod format_2;
mod go;
pub mod hand_in;
mod id;
pub mod link;
pub mod names;
mod note;
mod preferences;
mod printed;
mod pupil_work;
mod record;
pub mod results;
mod saved;
mod shelf;
mod storage;
#[cfg(test)]
pub mod tests;
mod workspace;

pub use backup::{Backup, Offer};
pub use boards::{Boards, KeptBoard};
pub use brought::{Brought, PICTURE_EXTENSIONS, Sort, dated_name};
pub use class_list::{ClassList, Member, Stamped};
pub use format_2::DESK as FORMAT_2_DESK;
pub use go::{Go, Player, Who, now};
pub use id::Id;
pub use note::{Mark, Note, Outcome, Says, Standing};
pub use preferences::{Lesson, Preferences, Side, Theme};
pub use printed::PrintedPack;
pub use record::Record;
pub use saved::{Document, SavedPack};
pub use shelf::{DESK, Listed, Shelf};
pub use storage::{News, Storage};
pub use workspace::{Doomed, Seat, Snapshot, Start, Turn, TurnState, Workspace};
