//! Centering theory over any resolver's chains: Cf, Cp, Cb and the transitions.

use serde::{Deserialize, Serialize};

use crate::Document;
use crate::resolve::ChainId;

/// In the order of Rule 2, best first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Transition {
    Continue,
    Retain,
    SmoothShift,
    RoughShift,
    NoCb,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Centers {
    /// The forward-looking centres, best first. The first is Cp.
    pub cf: Vec<ChainId>,
    pub cb: Option<ChainId>,
    /// `None` for the first utterance.
    pub transition: Option<Transition>,
}

/// The centres of each utterance, given the chain of each mention.
pub fn centers(document: &Document, _chains: &[ChainId]) -> Vec<Centers> {
    vec![Centers::default(); document.utterances.len()]
}
