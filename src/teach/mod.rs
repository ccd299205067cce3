//! Corrections, exercises, homework and the coherence view.

pub mod coherence;
pub mod correct;
pub mod exercise;
pub mod homework;

pub use correct::{Correction, Corrections, Editor};
pub use exercise::{Exercise, Task};

/// Corrections or answers from a link that do not fit its document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} does not fit the text")]
pub struct Misfit(&'static str);
