//! What a resolver did, recorded as it ran.

use serde::Serialize;

use super::{
    Reason, Scorecard, Winner, centering, hobbs, hobbs_simple, lappin_leass, learned, left_right, neural,
};
use crate::document::{LinkKind, MentionId};
use crate::relations::Anaphora;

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
    /// The mention refers to something.
    Referential,
    Expletive,
    /// The mention's features, which the document holds.
    Described,
    /// A reader's correction decides the mention.
    Forced {
        antecedent: Option<MentionId>,
    },
    /// A third-person pronoun, which needs an antecedent.
    Anaphoric,
    /// A pronoun-only algorithm passes over a noun phrase.
    NotPronoun,
    /// "I", "you" or a bare demonstrative, with no antecedent in the text.
    Outside,
    /// The shared rule that joins repeated names.
    SameName {
        antecedent: MentionId,
    },
    /// A later name turns out to stand for the entity that this mention began.
    Identified {
        by: MentionId,
    },
    /// The algorithm does not cover reflexives, so binding alone decides.
    LeftToBinding,
    /// The noun phrases of this sentence and some before it are the candidates.
    Collected {
        count: usize,
        sentences: usize,
    },
    Bounded(Bound),
    RuledOut {
        candidate: MentionId,
        reason: Reason,
    },
    /// The first candidate of a search to pass every filter.
    Accepted {
        candidate: MentionId,
    },
    Scorecard(Scorecard),
    Winner(Winner),
    Linked {
        antecedent: MentionId,
        kind: LinkKind,
    },
    Split {
        parts: Vec<MentionId>,
    },
    /// The mention stands for a set, a kind or an event, and so joins no chain.
    Related(Box<Anaphora>),
    /// The chains that came with the text decide the mention.
    Annotated,
    FirstMention,
    /// A pronoun for which no candidate was left.
    Unresolved,
    Neural(neural::Event),
    Hobbs(hobbs::Event),
    HobbsSimple(hobbs_simple::Event),
    LappinLeass(lappin_leass::Event),
    Centering(centering::Event),
    LeftRight(left_right::Event),
    Learned(learned::Event),
}

impl Event {
    /// Whether it gives the reason of a rule that decided in the network's place.
    pub fn is_rule(&self) -> bool {
        use neural::Event::{LastPerson, Narrator, Party, Relative, Stated};
        matches!(
            self,
            Self::Identified { .. }
                | Self::Neural(Party { .. } | Narrator | Stated { .. } | Relative { .. } | LastPerson { .. })
        )
    }

    /// Whether it says what became of the mention. Such a step comes last.
    pub fn is_answer(&self) -> bool {
        use Event::{Expletive, FirstMention, Linked, Outside, Split, Unresolved};
        matches!(self, Linked { .. } | Split { .. } | FirstMention | Unresolved | Outside | Expletive)
    }
}

/// A limit that keeps long texts quick, and that cut a search short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bound {
    Candidates(usize),
    Sentences(usize),
    Assignments(usize),
    /// The search ran as ever, but the trace has no room for it.
    Working,
}

macro_rules! events_from {
    ($($variant:ident($source:ty)),+) => {$(
        impl From<$source> for Event {
            fn from(event: $source) -> Self {
                Self::$variant(event)
            }
        }
    )+};
}

events_from!(
    Bounded(Bound),
    Scorecard(Scorecard),
    Winner(Winner),
    Neural(neural::Event),
    Hobbs(hobbs::Event),
    HobbsSimple(hobbs_simple::Event),
    LappinLeass(lappin_leass::Event),
    Centering(centering::Event),
    LeftRight(left_right::Event),
    Learned(learned::Event)
);
