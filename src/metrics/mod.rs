//! Scores of a response against a key, with the working.
//!
//! [`Comparison`] matches the mentions of two keys and gives [`Partitions`]. Each [`Metric`] turns those
//! into formulas, and a [`Tally`] is nothing but the sums of the formulas, so working and score agree.

mod anaphora;
mod assignment;
mod comparison;
mod files;
pub mod json;
mod links;
mod metric;
mod notation;
mod partitions;
mod tally;
#[cfg(test)]
mod tests;
mod transfer;
mod working;

pub use anaphora::{Anaphora, Judgement, Verdict};
pub use comparison::{Comparison, Matching, Options, Singletons};
pub use files::{Paired, Unpaired, pair};
pub use metric::Metric;
pub use notation::{Named, NotationError};
pub use partitions::{ChainLink, Partitions, Side};
pub use tally::{Figures, Ratio, Score, Scores, Tally};
pub use transfer::{Mismatch, Transfer, transfer};
pub use working::{Formula, Term, Working};
