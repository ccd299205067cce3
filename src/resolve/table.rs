//! The table of resolvers. To add one, give it a variant and a row here, and a code in `share/tables.rs`.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{
    Run, Weight, centering, given, hobbs, hobbs_simple, kennedy_boguraev, lappin_leass, learned, left_right,
    mitkov, neural,
};
use crate::Settings;

/// Its name in links, files and the command is the variant's in kebab case, such as `lappin-leass`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum Resolver {
    #[default]
    Neural,
    Hobbs,
    HobbsSimple,
    LappinLeass,
    KennedyBoguraev,
    Mitkov,
    Centering,
    LeftRight,
    Soon,
    NgCardie,
    Kehler,
    Given,
    /// The reader's own pair model, from the learning lab.
    Trained,
}

/// One row of the table.
#[derive(Clone, Copy)]
pub struct About {
    pub title: &'static str,
    /// Of its publication, if it has one.
    pub year: Option<u16>,
    pub source: &'static str,
    /// The idea in one sentence.
    pub summary: &'static str,
    /// What a student can exploit to make it fail.
    pub weakness: &'static str,
    pub traits: &'static [Trait],
    /// Those in [`Settings::weights`](super::Settings::weights). Lappin and Leass's have a field of their own.
    pub weights: &'static [&'static Weight],
    pub(super) resolve: fn(&mut Run),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// It resolves third-person pronouns and nothing else.
    PronounsOnly,
    /// It takes the first candidate that passes the filters, so its order of search is its ranking.
    Searches,
    /// It needs the network's antecedent scores, which a file's own trees and mentions do not have.
    ReadsScores,
    /// It is no algorithm, but follows the chains that came with the text.
    ReadsKey,
    /// The selectional filter is part of the algorithm, and so is on unless the reader turns it off.
    Selects,
}

impl Resolver {
    /// The resolvers that work on any text.
    pub fn algorithms() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(|&resolver| !resolver.has(Trait::ReadsKey) && resolver != Self::Trained)
    }

    /// The algorithms, and after them the reader's own model if there is one.
    pub fn competitors(settings: &Settings) -> impl Iterator<Item = Self> + Clone + use<> {
        Self::algorithms().chain(settings.trained.is_some().then_some(Self::Trained))
    }

    pub fn title(self) -> &'static str {
        self.about().title
    }

    pub fn has(self, wanted: Trait) -> bool {
        self.about().traits.contains(&wanted)
    }

    pub fn about(self) -> About {
        use Trait::{PronounsOnly, ReadsKey, ReadsScores, Searches, Selects};
        match self {
            Self::Neural => About {
                title: "Neural",
                year: None,
                source: "Antecedent’s own network",
                summary: "A trained network scores the earlier mentions, and agreement and binding rule some out.",
                weakness: "It has learned what is usual, and knows little of how the world works.",
                traits: &[ReadsScores],
                weights: &[],
                resolve: neural::resolve,
            },
            Self::Hobbs => About {
                title: "Hobbs",
                year: Some(1978),
                source: "Hobbs, “Resolving pronoun references”, Lingua 44",
                summary: "Searches the parse trees in a fixed order, and takes the first noun phrase that agrees.",
                weakness: "It searches the previous sentence from the top and the left, so it meets the subject first.",
                traits: &[PronounsOnly, Searches],
                weights: &[],
                resolve: hobbs::resolve,
            },
            Self::HobbsSimple => About {
                title: "Hobbs, simplified",
                year: Some(1978),
                source: "Hobbs, “Resolving pronoun references”, as Denis’s lecture simplifies it",
                summary: "Hobbs's search in three steps over the words, with no tree.",
                weakness: "It takes the first noun phrase in its fixed order that agrees, whatever the verbs mean.",
                traits: &[PronounsOnly, Searches],
                weights: &[],
                resolve: hobbs_simple::resolve,
            },
            Self::LappinLeass => About {
                title: "Lappin & Leass",
                year: Some(1994),
                source: "Lappin and Leass, “An algorithm for pronominal anaphora resolution”, Computational Linguistics 20(4)",
                summary: "Adds up salience for each entity, halves it at each sentence, and takes the highest.",
                weakness: "A recent subject has the most salience, whatever the verbs mean.",
                traits: &[PronounsOnly],
                weights: &[],
                resolve: lappin_leass::resolve,
            },
            Self::KennedyBoguraev => About {
                title: "Kennedy & Boguraev",
                year: Some(1996),
                source: "Kennedy and Boguraev, “Anaphora for everyone”, COLING",
                summary: "Lappin & Leass without a parser: it guesses embedding and binding from word patterns.",
                weakness: "It takes whatever follows a noun and a preposition to be inside that noun’s phrase.",
                traits: &[PronounsOnly],
                weights: kennedy_boguraev::WEIGHTS,
                resolve: kennedy_boguraev::resolve,
            },
            Self::Mitkov => About {
                title: "Mitkov",
                year: Some(1998),
                source: "Mitkov, “Robust pronoun resolution with limited knowledge”, COLING-ACL",
                summary: "Gives each nearby noun phrase that agrees points from a list of indicators, and takes the highest.",
                weakness: "It favours a definite, repeated subject, and looks only two sentences back.",
                traits: &[PronounsOnly],
                weights: mitkov::WEIGHTS,
                resolve: mitkov::resolve,
            },
            Self::Centering => About {
                title: "Centering",
                year: Some(1987),
                source: "Brennan, Friedman and Pollard, “A centering approach to pronouns”, ACL",
                summary: "Tries each assignment of pronouns, and keeps the one with the best transition.",
                weakness: "It prefers Continue, so it keeps the same centre even where the story moves on.",
                traits: &[PronounsOnly, Selects],
                weights: &[],
                resolve: centering::resolve,
            },
            Self::LeftRight => About {
                title: "Left-Right Centering",
                year: Some(2001),
                source: "Tetreault, “A corpus-based evaluation of centering and pronoun resolution”, Computational Linguistics 27(4)",
                summary: "Searches this utterance, and then the earlier Cf lists in order.",
                weakness: "It takes the first entity that agrees, in this sentence and then in the previous Cf.",
                traits: &[PronounsOnly, Searches],
                weights: &[],
                resolve: left_right::resolve,
            },
            Self::Soon => About {
                title: "Soon et al.",
                year: Some(2001),
                source: "Soon, Ng and Lim, “A machine learning approach to coreference resolution of noun phrases”, Computational Linguistics 27(4)",
                summary: "A decision tree judges pairs of mentions, and the closest match wins.",
                weakness: "It takes the closest candidate that looks good enough.",
                traits: &[],
                weights: &[],
                resolve: learned::pairs::resolve,
            },
            Self::NgCardie => About {
                title: "Ng & Cardie",
                year: Some(2002),
                source: "Ng and Cardie, “Improving machine learning approaches to coreference resolution”, ACL",
                summary: "A decision tree judges pairs of mentions, and the best match wins.",
                weakness: "It weighs distance, role and agreement, and knows nothing of the world.",
                traits: &[],
                weights: &[],
                resolve: learned::pairs::resolve,
            },
            Self::Trained => About {
                title: "Your model",
                year: None,
                source: "The learning lab",
                summary: "A classifier that was trained in the learning lab judges pairs of mentions.",
                weakness: "It knows only the features that it was given, and the pairs that it was shown.",
                traits: &[],
                weights: &[],
                resolve: learned::pairs::resolve,
            },
            Self::Kehler => About {
                title: "Kehler et al.",
                year: Some(2004),
                source: "Kehler, Appelt, Taylor and Simma, “The (non)utility of predicate-argument frequencies for pronoun interpretation”, HLT-NAACL",
                summary: "A maximum-entropy model weighs each candidate for a pronoun.",
                weakness: "It weighs distance, role and agreement, and knows nothing of the world.",
                traits: &[PronounsOnly],
                weights: &[],
                resolve: learned::kehler,
            },
            Self::Given => About {
                title: "As annotated",
                year: None,
                source: "The chains that came with the text",
                summary: "Draws the chains and relations of bracket notation or of an annotated file.",
                weakness: "It is as right as its annotation.",
                traits: &[ReadsKey],
                weights: &[],
                resolve: given::resolve,
            },
        }
    }
}
