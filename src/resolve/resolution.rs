//! A resolver's answer, and the one clustering of links into chains.

use serde::{Deserialize, Serialize};

use super::Step;
use crate::document::{LinkKind, MentionId};

/// Chains are numbered from 0 in order of first mention.
pub type ChainId = usize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// It follows the mention in cataphora.
    pub antecedent: Option<MentionId>,
    pub kind: LinkKind,
    /// Split antecedents, which stay in chains of their own.
    pub parts: Vec<MentionId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Resolution {
    /// One for each mention.
    pub links: Vec<Link>,
    /// One for each mention, singletons too.
    pub chains: Vec<ChainId>,
    pub trace: Vec<Step>,
}

impl Resolution {
    /// Closes the links transitively. Every antecedent must index `links`.
    pub fn from_links(links: Vec<Link>, trace: Vec<Step>) -> Self {
        let mut earlier: Vec<MentionId> = (0..links.len()).collect();
        for (mention, link) in links.iter().enumerate() {
            if let Some(antecedent) = link.antecedent {
                let (a, b) = (first_of(&mut earlier, mention), first_of(&mut earlier, antecedent));
                earlier[a.max(b)] = a.min(b);
            }
        }
        let mut chains: Vec<ChainId> = Vec::with_capacity(links.len());
        let mut count = 0;
        for mention in 0..links.len() {
            let first = first_of(&mut earlier, mention);
            chains.push(if first == mention { count } else { chains[first] });
            count += usize::from(first == mention);
        }
        Self { links, chains, trace }
    }

    /// The mentions of each chain, in text order.
    pub fn members(&self) -> Vec<Vec<MentionId>> {
        let mut members = vec![Vec::new(); self.chains.iter().max().map_or(0, |last| last + 1)];
        for (mention, &chain) in self.chains.iter().enumerate() {
            members[chain].push(mention);
        }
        members
    }
}

fn first_of(earlier: &mut [MentionId], mut mention: MentionId) -> MentionId {
    while earlier[mention] != mention {
        earlier[mention] = earlier[earlier[mention]];
        mention = earlier[mention];
    }
    mention
}
