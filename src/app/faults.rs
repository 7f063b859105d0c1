//! Catching a panic, on a platform that can go on after one.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
};

use super::Platform;
use crate::refusal::{Result, refusal};

pub fn message_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}

pub fn catch<T>(platform: &dyn Platform, work: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        platform.note_fault(message_of(&*panic));
        refusal!("something went wrong inside Brickwork. Your board is saved")
    })
}
