//! Which resolver runs, and how.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Resolver {
    #[default]
    Neural,
    Hobbs,
    HobbsSimple,
    LappinLeass,
    Centering,
    LeftRight,
    Soon,
    NgCardie,
    Kehler,
}

impl Resolver {
    pub fn title(self) -> &'static str {
        match self {
            Self::Neural => "Neural",
            Self::Hobbs => "Hobbs",
            Self::HobbsSimple => "Hobbs, simplified",
            Self::LappinLeass => "Lappin & Leass",
            Self::Centering => "Centering",
            Self::LeftRight => "Left-Right Centering",
            Self::Soon => "Soon et al.",
            Self::NgCardie => "Ng & Cardie",
            Self::Kehler => "Kehler et al.",
        }
    }

    /// Whether it resolves third-person pronouns and nothing else.
    pub fn is_pronoun_only(self) -> bool {
        !matches!(self, Self::Neural | Self::Soon | Self::NgCardie)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub resolver: Resolver,
    /// The selectional filter. `None` leaves it on for `centering` and off for the rest.
    pub selection: Option<bool>,
    /// The filter that closes an indefinite under negation to later sentences.
    pub accessibility: bool,
    pub salience: SalienceWeights,
}

impl Settings {
    pub fn selection_is_on(&self) -> bool {
        self.selection.unwrap_or(self.resolver == Resolver::Centering)
    }
}

impl From<Resolver> for Settings {
    fn from(resolver: Resolver) -> Self {
        Self { resolver, ..Self::default() }
    }
}

/// Lappin and Leass's weights.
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
