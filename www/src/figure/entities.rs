//! The chains of an analysis as the reader sees them: numbered and named.

use std::sync::Arc;

use antecedent::document::{Form, MentionId};
use antecedent::resolve::ChainId;
use antecedent::{Analysis, Document};

#[derive(Debug, Default)]
pub struct Entities {
    document: Arc<Document>,
    /// The mentions of each chain, in text order.
    pub members: Vec<Vec<MentionId>>,
    indices: Vec<Option<usize>>,
    names: Vec<MentionId>,
}

impl Entities {
    pub fn new(analysis: &Analysis) -> Self {
        let document = Arc::clone(&analysis.document);
        let members = analysis.resolution.members();
        let mut next = 1..;
        let indices = members.iter().map(|chain| if chain.len() > 1 { next.next() } else { None }).collect();
        let rank = |&mention: &MentionId| match document.mentions[mention].features.form {
            Form::FullName | Form::ShortName => 0,
            Form::Pronoun => 2,
            _ => 1,
        };
        let names = members.iter().map(|chain| chain.iter().copied().min_by_key(rank).unwrap_or(0)).collect();
        Self { document, members, indices, names }
    }

    /// Counts the chains of two or more mentions, from 1.
    pub fn index(&self, chain: ChainId) -> Option<usize> {
        self.indices.get(chain).copied().flatten()
    }

    /// The mention that best names the chain.
    pub fn naming(&self, chain: ChainId) -> MentionId {
        self.names[chain]
    }

    pub fn name(&self, chain: ChainId) -> String {
        self.document.mention_text(self.naming(chain)).to_owned()
    }
}
