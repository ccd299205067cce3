//! Anaphora beyond coreference: bridging, ellipsis, bound pronouns and the rest.
//!
//! In "I read the letter. The signature was forged", *The signature* depends on *the letter* without sharing
//! its chain. The `annotate` crate finds the relations that need no resolver, and they travel in the
//! [`Document`](crate::Document). [`of`] adds those that follow from a resolver's links.

mod gap;
mod given;
mod scope;
mod shown;
#[cfg(test)]
mod tests;
mod usage;
mod wording;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub use gap::Gap;
pub use given::{Given, GivenMention, Mark, Reading, indices};
pub use scope::quantifier;
pub use shown::{UNIQUE_THINGS, is_prominent, of, prominent_usages};
pub use usage::{Usage, usages};

use crate::document::{Ids, TokenId};

/// One anaphor and the stretches of text that it depends on. Neither need be a mention.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anaphora {
    pub kind: Kind,
    /// For an ellipsis, its auxiliary, its first remnant or its wh-word.
    pub anaphor: Ids<TokenId>,
    /// At least one, in text order.
    pub antecedents: Vec<Ids<TokenId>>,
    pub cue: Cue,
}

/// The types of relation. The network's `LinkKind` is a list of its own, because its length sizes a layer.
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
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Split,
    Bridging,
    Bound,
    Generic,
    One,
    Event,
    VerbPhrase,
    Gapping,
    Sluicing,
    Temporal,
}

/// The evidence for a relation, from which its reason is worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cue {
    /// The input states it.
    Given,
    /// A reader drew it.
    Corrected,
    Network,
    /// The one rule of its kind, which reads the tree.
    Tree,
    /// The parts of a plural have the same role in two clauses.
    ParallelRoles,
    /// The parts of a plural take part in one event.
    SharedEvent,
    /// The anaphor names a part or a member of its anchor.
    Part,
    /// The anaphor names a property, such as a colour or a price.
    Attribute,
    /// The anaphor names someone or something that belongs with its anchor, as a driver does with a bus.
    Role,
    /// An indefinite in an if-clause, or in a relative clause on a quantifier.
    Donkey,
    /// "Do it" or "do so", which leave no gap.
    ProVerb,
    /// A state holds at the reference time.
    Overlap,
    /// An event moves the reference time on.
    Advance,
    /// A past perfect lies before the reference time.
    Anterior,
}

impl Anaphora {
    pub fn new(kind: Kind, anaphor: Ids<TokenId>, antecedent: Ids<TokenId>, cue: Cue) -> Self {
        Self { kind, anaphor, antecedents: vec![antecedent], cue }
    }

    /// The anaphor, and then each antecedent.
    pub fn stretches(&self) -> impl Iterator<Item = Ids<TokenId>> {
        std::iter::once(self.anaphor).chain(self.antecedents.iter().copied())
    }

    /// The key by which lists of relations are sorted.
    pub fn order(&self) -> (TokenId, TokenId, Kind) {
        (self.anaphor.start, self.anaphor.end, self.kind)
    }

    /// Whether it has an antecedent, and each stretch has words in a text of so many tokens.
    pub fn fits(&self, tokens: usize) -> bool {
        !self.antecedents.is_empty() && self.stretches().all(|it| it.start < it.end && it.end <= tokens)
    }
}

impl Kind {
    /// Whether its antecedent is a verb phrase or a clause, and its anaphor no referring expression.
    pub fn is_verbal(self) -> bool {
        matches!(self, Self::VerbPhrase | Self::Gapping | Self::Sluicing | Self::Temporal)
    }

    /// Whether it says what a pronoun refers to, in place of a link to one earlier mention.
    pub fn replaces_link(self) -> bool {
        matches!(self, Self::Split | Self::Generic | Self::Event)
    }
}
