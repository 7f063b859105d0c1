//! Brickwork: maths puzzles for primary schools, each with one solution and every step explained.
//!
//! The library's interface is the two ways to start the program. Other programs use the command
//! line and its JSON. The modules are layers: each imports only those listed before it.

// What only the command line and the benchmarks use is left out of the site by the linker.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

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

// This is the only place that asks which platform it is.
#[cfg(target_arch = "wasm32")]
mod browser;

#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod probe;

#[cfg(test)]
mod conformance;

/// Runs the `brickwork` command with this process's arguments.
#[cfg(not(target_arch = "wasm32"))]
pub fn command_line() -> std::process::ExitCode {
    cli::run()
}

/// Opens the window, on the file or code in this process's arguments if there is one.
/// With no terminal to write to, it shows a refusal in a dialog.
#[cfg(not(target_arch = "wasm32"))]
pub fn window() -> std::process::ExitCode {
    native::run_without_terminal()
}
