//! Words that a puzzle may spell, all fit for children.
