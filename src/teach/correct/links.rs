//! What a reader means by linking, detaching and merging, as corrections of single links.

use super::{Correction, Feature, Words};
use crate::Analysis;
use crate::document::MentionId;

fn forced(analysis: &Analysis, mention: MentionId, antecedent: Option<MentionId>) -> Correction {
    let words = |mention| Words::of(&analysis.document, mention);
    Correction::Link(words(mention), antecedent.map(words))
}

fn chain_of(analysis: &Analysis, mention: MentionId) -> impl DoubleEndedIterator<Item = MentionId> + Clone {
    let chains = &analysis.resolution.chains;
    chains.ids().iter().filter(move |&other| chains[other] == chains[mention])
}

/// Gives a mention its antecedent. Neither of the two is an expletive, then.
pub fn link(analysis: &Analysis, mention: MentionId, antecedent: MentionId) -> Vec<Correction> {
    let document = &analysis.document;
    let expletives = [mention, antecedent].into_iter().filter(|&it| document.mentions[it].features.expletive);
    let referring = expletives.map(|it| Correction::Set(Words::of(document, it), Feature::Expletive(false)));
    referring.chain([forced(analysis, mention, Some(antecedent))]).collect()
}

/// Starts a new chain at the mention. The mentions that are linked to it go with it.
pub fn cut(analysis: &Analysis, mention: MentionId) -> Vec<Correction> {
    vec![forced(analysis, mention, None)]
}

/// Takes the mention alone out of its chain, and closes the gap.
pub fn detach(analysis: &Analysis, mention: MentionId) -> Vec<Correction> {
    let links = &analysis.resolution.links;
    let mut corrections = cut(analysis, mention);
    let mut rest = links[mention].antecedent;
    for follower in chain_of(analysis, mention).filter(|&other| links[other].antecedent == Some(mention)) {
        corrections.push(forced(analysis, follower, rest.filter(|&other| other != follower)));
        rest = rest.or(Some(follower));
    }
    corrections
}

/// Links the start of the later chain to the nearest mention of the other before it.
pub fn merge(analysis: &Analysis, one: MentionId, other: MentionId) -> Vec<Correction> {
    let start = |member| {
        let mut chain = chain_of(analysis, member);
        chain.find(|&it| analysis.resolution.links[it].antecedent.is_none()).unwrap_or(member)
    };
    let (earlier, later) = (start(one).min(start(other)), start(one).max(start(other)));
    let nearest = chain_of(analysis, earlier).rfind(|&member| member < later).unwrap_or(earlier);
    link(analysis, later, nearest)
}
