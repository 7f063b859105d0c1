//! From a child's work to their next sheet: marking, standings, what a class needs, and the plan.
//!
//! Only what the teacher enters is kept. Everything else is worked out from the evidence on reading.

mod answer_key;
mod class_map;
mod marking;
mod pattern;
mod plan;
mod report;
#[cfg(test)]
mod simulation;
mod standing;
#[cfg(test)]
mod tests;
mod tray;

#[cfg(test)]
pub use answer_key::AnswerKey;
pub use answer_key::Finding;
pub use class_map::{ClassMap, Gathering, MapRow, Trouble};
pub use marking::{MarkedPuzzle, MarkedSheet, Marking, SheetState};
pub use plan::Plan;
pub use report::{ChildReport, Report};
pub use standing::{MapCell, RULE, Try};
pub use tray::{Fate, Tray, TrayItem};
