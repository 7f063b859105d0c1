//! The one error type: a sentence for the user that names the cause.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

pub type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    /// Says where the trouble is: a file's name, a line's number.
    pub fn within(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

/// A [`Refusal`] from a format string.
macro_rules! refusal {
    ($($message:tt)*) => { $crate::refusal::Refusal(format!($($message)*)) };
}

/// Returns a [`Refusal`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err($crate::refusal::Refusal(format!($($message)*)));
        }
    };
}

pub(crate) use {refusal, require};
