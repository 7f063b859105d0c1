//! The window.

use crate::refusal::{Result, refusal};

pub struct Opening;

impl Opening {
    pub fn of(_what: &[std::path::PathBuf]) -> Result<Self> {
        Ok(Self)
    }
}

pub fn run(_opening: Option<Opening>) -> Result<()> {
    Err(refusal!("this build has no window"))
}
