//! The resolvers that learn from a corpus: Soon et al., Ng and Cardie, and Kehler et al.
//!
//! `cargo xtask learn` fits their models to the examples of [`training`], and writes `model/classic`.

mod event;
mod kehler;
mod markables;
mod maxent;
mod pairs;
#[cfg(test)]
mod tests;
pub mod training;
mod tree;
mod vector;

pub use event::Event;
pub use maxent::{Indicator, Observation, Term, Weights, signed};
pub use pairs::PairModel;
pub use tree::{Counts, DecisionTree, Test};
pub use vector::{Feature, Value, Vector};

use super::Run;

pub(super) fn soon(run: &mut Run) {
    pairs::resolve(run, PairModel::Soon, PairModel::Soon.tree());
}

pub(super) fn ng_cardie(run: &mut Run) {
    pairs::resolve(run, PairModel::NgCardie, PairModel::NgCardie.tree());
}

pub(super) fn kehler(run: &mut Run) {
    kehler::resolve(run, Weights::shipped());
}
