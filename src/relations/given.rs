//! The analysis that came with a text, which the `given` resolver follows.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Anaphora;
use crate::document::{IdVec, Ids, LinkKind, MentionId, TokenId};
use crate::resolve::ChainId;
use crate::{Analysis, Document, Resolver};

/// It names tokens and never mention numbers, so a correction of the mentions leaves it valid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Given {
    /// Sorted by first token, outer before inner.
    pub mentions: Vec<GivenMention>,
    /// The author's index for each chain, such as `i` or `2`, or nothing.
    pub labels: IdVec<ChainId, String>,
    pub relations: Vec<Anaphora>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GivenMention {
    pub tokens: Ids<TokenId>,
    pub chain: ChainId,
    pub kind: LinkKind,
    /// Empty, unless the author gave several indices or marked one, as in `*i/j`.
    pub readings: Vec<Reading>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub mark: Mark,
    pub chain: ChainId,
}

/// A linguist's judgement of a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    Possible,
    Ungrammatical,
    Odd,
    Doubtful,
}

impl Mark {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Possible => "",
            Self::Ungrammatical => "*",
            Self::Odd => "#",
            Self::Doubtful => "?",
        }
    }
}

impl Reading {
    /// Some readings as an index, such as `*i/j`.
    pub fn index(readings: &[Self], labels: &IdVec<ChainId, String>) -> String {
        readings.iter().map(|reading| format!("{}{}", reading.mark.sign(), labels[reading.chain])).join("/")
    }
}

impl Given {
    /// What the author says of a mention, if the author marked it.
    pub fn of(&self, document: &Document, mention: MentionId) -> Option<&GivenMention> {
        let order = |given: &GivenMention| (given.tokens.start, std::cmp::Reverse(given.tokens.end));
        let place = self.mentions.binary_search_by_key(&document.mentions[mention].order(), order).ok()?;
        Some(&self.mentions[place])
    }

    pub fn fits(&self, tokens: usize) -> bool {
        let mention_fits = |mention: &GivenMention| {
            let mut chains = mention.readings.iter().map(|reading| reading.chain).chain([mention.chain]);
            mention.tokens.end <= tokens && chains.all(|chain| chain < self.labels.len())
        };
        self.mentions.iter().all(mention_fits) && self.relations.iter().all(|it| it.fits(tokens))
    }
}

impl Analysis {
    /// The author's analysis, if that is what is shown.
    pub fn given(&self) -> Option<&Given> {
        self.document.given.as_ref().filter(|_| self.settings.resolver == Resolver::Given)
    }
}

/// The author's own index for each mention, empty where there is none. `None` if the author's indices are not
/// for showing, or if corrections have changed the chains that they stand for.
pub fn indices(analysis: &Analysis) -> Option<IdVec<MentionId, String>> {
    let given = analysis.given().filter(|given| given.labels.iter().any(|label| !label.is_empty()))?;
    let mut stands_for = IdVec::filled(None, given.labels.len());
    let mut called = IdVec::filled(None, analysis.resolution.chains.len());
    let mut indices = IdVec::new();
    for (mention, &chain) in analysis.resolution.chains.enumerated() {
        let stated = given.of(&analysis.document, mention)?;
        let is_same = *stands_for[stated.chain].get_or_insert(chain) == chain
            && *called[chain].get_or_insert(stated.chain) == stated.chain;
        if !is_same {
            return None;
        }
        indices.push(match stated.readings.is_empty() {
            true => given.labels[stated.chain].clone(),
            false => Reading::index(&stated.readings, &given.labels),
        });
    }
    Some(indices)
}
