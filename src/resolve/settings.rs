//! Which resolver runs, and how.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::learned::PairModel;
use super::{Resolver, SalienceWeights, Trait};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub resolver: Resolver,
    /// The selectional filter. `None` leaves it on for `centering` and off for the rest.
    pub selection: Option<bool>,
    /// The filter that closes an indefinite under negation to later sentences.
    pub accessibility: bool,
    pub salience: SalienceWeights,
    /// The other resolvers' weights that differ from the published ones, by [`Weight::name`](super::Weight::name).
    #[serde(default)]
    pub weights: BTreeMap<String, i32>,
    /// Whether `centering` takes each clause as an utterance.
    #[serde(default)]
    pub by_clause: bool,
    /// What [`Resolver::Trained`] resolves with.
    #[serde(default)]
    pub trained: Option<Arc<PairModel>>,
}

impl Settings {
    pub fn selection_is_on(&self) -> bool {
        self.selection.unwrap_or(self.resolver.has(Trait::Selects))
    }
}

impl From<Resolver> for Settings {
    fn from(resolver: Resolver) -> Self {
        Self { resolver, ..Self::default() }
    }
}
