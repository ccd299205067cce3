//! What a resolver did, recorded as it ran.

use serde::Serialize;

use crate::document::MentionId;

/// The seven stages of the generic algorithm.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Mentions,
    Features,
    Anaphoricity,
    Candidates,
    Filter,
    Rank,
    Cluster,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    /// The mention being resolved.
    pub mention: MentionId,
    pub stage: Stage,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Expletive,
    FirstMention,
    Linked { antecedent: MentionId },
}
