//! Everything that outlives the program: codes, saved boards and packs, and the teacher's desk.

pub mod code;
mod desk;
pub mod files;
pub mod names;
mod pack;
mod saved;
#[cfg(test)]
mod tests;

pub use desk::{Side, Storage, Theme, Workspace};
pub use pack::{Answers, Class, MOST_PUPILS, Pack, PaperSize, Print, Pupil, PupilGroup};
pub use saved::Document;
use saved::{SavedBoard, SavedPack};
