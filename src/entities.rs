//! The chains of an analysis as a reader sees them: numbered and named.

use std::sync::Arc;

use crate::document::{IdVec, Ids, MentionId, TokenId};
use crate::names::naming;
use crate::resolve::{ChainId, shorten};
use crate::{Analysis, Document};

/// In characters.
const LONGEST_NAME: usize = 48;

#[derive(Debug, Default)]
pub struct Entities {
    document: Arc<Document>,
    /// The mentions of each chain, in text order.
    pub members: IdVec<ChainId, Vec<MentionId>>,
    indices: IdVec<ChainId, Option<usize>>,
    names: IdVec<ChainId, MentionId>,
    /// The chain of each of [`Document::names`], if its mention still exists.
    renamed: Vec<Option<ChainId>>,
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
        let names =
            members.iter().map(|chain| naming::naming(&document, chain).unwrap_or_default()).collect();
        let chain_at =
            |&(tokens, _): &(_, String)| Some(analysis.resolution.chains[document.mention_at(tokens)?]);
        let renamed = document.names.iter().map(chain_at).collect();
        Self { document, members, indices, names, renamed }
    }

    /// Counts from 1 the chains of two or more mentions, and those that are one of a plural's antecedents.
    pub fn index(&self, chain: ChainId) -> Option<usize> {
        self.indices.get(chain).copied().flatten()
    }

    /// The mention that best names the chain.
    pub fn naming(&self, chain: ChainId) -> MentionId {
        self.names[chain]
    }

    /// "Susan Park", or "a red kite" for an entity without a name.
    pub fn name(&self, chain: ChainId) -> String {
        self.called(chain, naming::unowned)
    }

    /// "Susan Park" or "kite", for a list of centres.
    pub fn short_name(&self, chain: ChainId) -> String {
        self.called(chain, naming::noun)
    }

    fn called(&self, chain: ChainId, description: fn(&Document, MentionId) -> Ids<TokenId>) -> String {
        let (document, mention) = (&*self.document, self.naming(chain));
        let given = self.renamed.iter().rposition(|&it| it == Some(chain)).map(|it| &document.names[it].1);
        if let Some(name) = given.filter(|name| !name.is_empty()) {
            return shorten(name, LONGEST_NAME);
        }
        let is_name = document.mentions[mention].features.form.naming_rank() == 0;
        let tokens = if is_name { naming::name(document, mention) } else { description(document, mention) };
        shorten(&document.text[document.span(tokens).range()], LONGEST_NAME)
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
