//! The chains of an analysis as a reader sees them: numbered and named.

use std::sync::Arc;

use crate::document::{IdVec, Ids, MentionId, Relation, TokenId};
use crate::mention::is_coordination;
use crate::resolve::{ChainId, excerpt};
use crate::{Analysis, Document};

#[derive(Debug, Default)]
pub struct Entities {
    document: Arc<Document>,
    /// The mentions of each chain, in text order.
    pub members: IdVec<ChainId, Vec<MentionId>>,
    indices: IdVec<ChainId, Option<usize>>,
    names: IdVec<ChainId, MentionId>,
}

impl Entities {
    pub fn new(analysis: &Analysis) -> Self {
        let document = Arc::clone(&analysis.document);
        let members = analysis.resolution.members();
        let mut is_indexed: IdVec<ChainId, bool> = members.iter().map(|chain| chain.len() > 1).collect();
        for &part in analysis.resolution.links.iter().flat_map(|link| &link.parts) {
            is_indexed[analysis.resolution.chains[part]] = true;
        }
        let mut next = 1..;
        let indices =
            is_indexed.iter().map(|&is_indexed| if is_indexed { next.next() } else { None }).collect();
        let rank = |&mention: &MentionId| document.mentions[mention].features.form.naming_rank();
        let names = members
            .iter()
            .map(|chain| chain.iter().copied().min_by_key(rank).unwrap_or(MentionId(0)))
            .collect();
        Self { document, members, indices, names }
    }

    /// Counts from 1 the chains of two or more mentions, and those that are one of a plural's antecedents.
    pub fn index(&self, chain: ChainId) -> Option<usize> {
        self.indices.get(chain).copied().flatten()
    }

    /// The mention that best names the chain: its first name, or else its first description.
    pub fn naming(&self, chain: ChainId) -> MentionId {
        self.names[chain]
    }

    pub fn name(&self, chain: ChainId) -> String {
        excerpt(&self.document, self.naming(chain))
    }

    /// The head with its compounds and the rest of its name, for a list of centres.
    pub fn short_name(&self, chain: ChainId) -> String {
        let document = &*self.document;
        let mention = &document.mentions[self.naming(chain)];
        if is_coordination(document, self.naming(chain)) {
            return self.name(chain);
        }
        let belongs = |&token: &TokenId| {
            let token = &document.tokens[token];
            token.parent == Some(mention.head)
                && matches!(token.relation, Relation::Compound | Relation::Flat)
        };
        let before = Ids::new(mention.tokens.start, mention.head).iter().rev().take_while(belongs).count();
        let after = Ids::new(mention.head + 1, mention.tokens.end).iter().take_while(belongs).count();
        document.text[document.span(Ids::new(mention.head - before, mention.head + after + 1)).range()]
            .to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::LinkKind;
    use crate::resolve::Link;
    use crate::testing::{mention, sketch};
    use crate::{Resolution, Settings};

    #[test]
    fn a_chain_is_named_by_its_name() {
        let document = sketch(
            "[nsubj She] met/VBD [obj a baker] .\n[nsubj Ines] became/VBD [obj a pilot] .\n[nsubj She] flew/VBD .",
        );
        let [she, baker, ines, pilot, again] =
            ["She", "a baker", "Ines", "a pilot", "She#2"].map(|words| mention(&document, words));
        let mut links = IdVec::filled(Link::default(), document.mentions.len());
        links[ines].antecedent = Some(she);
        links[pilot] = Link { antecedent: Some(ines), kind: LinkKind::Predication, parts: Vec::new() };
        links[again].antecedent = Some(she);
        let resolution = Resolution::from_links(links, Vec::new());
        let analysis = Analysis::with_resolution(document.into(), Settings::default(), resolution);
        let entities = Entities::new(&analysis);

        let singleton = analysis.resolution.chains[baker];
        assert_eq!((entities.index(ChainId(0)), entities.name(ChainId(0)).as_str()), (Some(1), "Ines"));
        assert_eq!((entities.index(singleton), entities.short_name(singleton).as_str()), (None, "baker"));
    }
}
