//! Measuring a whole program with GNU `time`, which is `time` in Debian.

use std::{
    error::Error,
    process::{Command, Stdio},
};

pub const BRICKWORK: &str = env!("CARGO_BIN_EXE_brickwork");

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// The figures that `format` asks `time` for, added up.
pub fn measure(format: &str, program: &str, arguments: &str) -> Outcome<f64> {
    let output = Command::new("time")
        .args(["-f", format, program])
        .args(arguments.split(' '))
        .stdout(Stdio::null())
        .output();
    let output = output.map_err(|error| format!("GNU time could not be run: {error}"))?;
    let said = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() {
        return Err(format!("{program} {arguments} failed: {said}").into());
    }
    Ok(said
        .lines()
        .last()
        .unwrap_or_default()
        .split(' ')
        .map(str::parse::<f64>)
        .sum::<Result<_, _>>()?)
}
