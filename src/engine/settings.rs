//! A recipe as a kind's own type, so that its builder meets no strings.

use super::{Level, Mode, Recipe};
use crate::curriculum::Skills;

/// An enum with a variant for each of a kind's modes. [`modes!`] writes it.
pub trait Modes: Copy + 'static {
    const ALL: &'static [Self];
    /// In the same order.
    const INFO: &'static [Mode];
}

/// Declares a kind's modes, and the enum that stands for them. A new mode goes last.
///
/// ```text
/// modes! {
///     pub enum Numbers {
///         Whole => Mode::new("whole", "Whole numbers").years(1..=6, 4).topics(&["4C2"]),
///         Money => Mode::new("money", "Money").years(4..=6, 4).topics(&["4F10b"]),
///     }
/// }
/// ```
macro_rules! modes {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident { $($variant:ident => $mode:expr,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($variant),+
        }

        impl $crate::engine::Modes for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const INFO: &'static [$crate::engine::Mode] = &[$($mode),+];
        }
    };
}

pub(crate) use modes;

/// A kind with only one mode has nothing to tell apart.
impl Modes for () {
    const ALL: &'static [Self] = &[()];
    const INFO: &'static [Mode] = &[];
}

/// The settings of a kind that has a size, or nothing, to choose besides its mode.
#[derive(Clone, Copy, Debug)]
pub struct Settings<M = ()> {
    pub mode: M,
    pub level: Level,
    pub year: u8,
    /// 0 where it does not apply.
    pub size: usize,
    pub skills: Skills,
}

impl<M: Modes> From<&Recipe> for Settings<M> {
    fn from(recipe: &Recipe) -> Self {
        Self {
            mode: recipe.mode_as(),
            level: recipe.level,
            year: recipe.year,
            size: recipe.size().unwrap_or_default(),
            skills: recipe.skills,
        }
    }
}
