//! Brickwork: maths puzzles for primary schools, each with one solution and every step explained.
//!
//! The library's interface is the two ways to start the program. Other programs use the command
//! line and its JSON. The modules are layers: each imports only those listed before it.

mod refusal;

mod phrase;

mod num;

mod rng;

mod board;

mod text;

mod curriculum;

mod scene;

mod models;

mod laws;

mod reason;

mod engine;

mod play;

mod puzzles;

mod objectives;

mod pack;

mod store;

mod assessment;

mod sheet;

mod pdf;

mod app;

mod cli;

#[doc(hidden)]
pub mod probe;

#[cfg(test)]
mod conformance;

use std::process::ExitCode;

/// Runs the `brickwork` command with this process's arguments.
pub fn command_line() -> ExitCode {
    cli::run()
}

/// Opens the window, on the file or code in this process's arguments if there is one.
/// With no terminal to write to, it shows a refusal in a dialog.
pub fn window() -> ExitCode {
    app::run_without_terminal()
}
