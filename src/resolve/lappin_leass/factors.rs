//! The seven salience factors, their weights, and which of them a mention earns.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::document::{MentionId, Relation, Role, Tag, TokenId};
use crate::resolve::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Factor {
    Recency,
    Subject,
    Existential,
    Object,
    Oblique,
    NonAdverbial,
    HeadNoun,
}

/// The paper's weights: one for each factor, and two that count for a single decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SalienceWeights {
    pub recency: i32,
    pub subject: i32,
    pub existential: i32,
    pub object: i32,
    pub oblique: i32,
    pub non_adverbial: i32,
    pub head_noun: i32,
    pub parallelism: i32,
    pub cataphora: i32,
}

impl Default for SalienceWeights {
    fn default() -> Self {
        Self {
            recency: 100,
            subject: 80,
            existential: 70,
            object: 50,
            oblique: 40,
            non_adverbial: 50,
            head_noun: 80,
            parallelism: 35,
            cataphora: -175,
        }
    }
}

impl Factor {
    pub fn weight(self, weights: &SalienceWeights) -> i32 {
        match self {
            Self::Recency => weights.recency,
            Self::Subject => weights.subject,
            Self::Existential => weights.existential,
            Self::Object => weights.object,
            Self::Oblique => weights.oblique,
            Self::NonAdverbial => weights.non_adverbial,
            Self::HeadNoun => weights.head_noun,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Recency => "recency",
            Self::Subject => "subject",
            Self::Existential => "existential",
            Self::Object => "object",
            Self::Oblique => "oblique",
            Self::NonAdverbial => "non-adverbial",
            Self::HeadNoun => "head noun",
        }
    }

    fn holds(self, context: &Context, mention: MentionId) -> bool {
        let role = context.features(mention).role;
        match self {
            Self::Recency => true,
            Self::Subject => role == Role::Subject,
            Self::Existential => role == Role::Existential,
            Self::Object => role == Role::Object,
            Self::Oblique => matches!(role, Role::IndirectObject | Role::Oblique),
            Self::NonAdverbial => !is_in_detached_adverbial(context, mention),
            Self::HeadNoun => !context.is_in_noun_phrase(mention),
        }
    }
}

/// A set, because a factor counts once for an entity in a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Factors(u8);

impl Factors {
    pub(super) fn of(context: &Context, mention: MentionId) -> Self {
        let earned = Factor::VARIANTS.iter().filter(|factor| factor.holds(context, mention));
        Self(earned.map(|&factor| 1 << factor as u8).sum())
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn contains(self, factor: Factor) -> bool {
        self.0 & (1 << factor as u8) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Factor> {
        Factor::VARIANTS.iter().copied().filter(move |&factor| self.contains(factor))
    }

    pub fn weight(self, weights: &SalienceWeights) -> f64 {
        self.iter().fold(0.0, |sum, factor| sum + f64::from(factor.weight(weights)))
    }
}

impl Serialize for Factors {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// Inside a prepositional phrase that is fronted or follows a comma: "Near the gate, Ann waited".
fn is_in_detached_adverbial(context: &Context, mention: MentionId) -> bool {
    let (syntax, tokens) = (&context.syntax, &context.document.tokens);
    let is_detached = |phrase: TokenId| {
        let Some(preposition) = syntax.dependents[phrase].case else { return false };
        let subject = syntax.parent(phrase).and_then(|predicate| syntax.dependents[predicate].subject);
        let is_fronted =
            subject.is_some_and(|subject| phrase < subject && Some(phrase) < syntax.parent(phrase));
        is_fronted || preposition.checked_sub(1).is_some_and(|before| tokens[before].tag == Tag::Comma)
    };
    let mut above = syntax.upward(context.document.mentions[mention].head);
    above.any(|token| syntax.relation(token) == Relation::Obl && is_detached(token))
}
