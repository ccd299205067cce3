//! The one clustering: links closed transitively, as they arrive.

use super::ChainId;
use crate::document::{IdVec, MentionId};

/// A union-find over mentions, joined by size so that a look-up needs no mutation.
pub(super) struct Clusters {
    parent: IdVec<MentionId, MentionId>,
    size: IdVec<MentionId, usize>,
    /// The earliest mention under each root.
    first: IdVec<MentionId, MentionId>,
}

impl Clusters {
    pub fn new(mentions: usize) -> Self {
        Self {
            parent: (0..mentions).map(MentionId).collect(),
            size: IdVec::filled(1, mentions),
            first: (0..mentions).map(MentionId).collect(),
        }
    }

    fn root(&self, mut mention: MentionId) -> MentionId {
        while self.parent[mention] != mention {
            mention = self.parent[mention];
        }
        mention
    }

    /// The earliest mention in the same chain.
    pub fn first(&self, mention: MentionId) -> MentionId {
        self.first[self.root(mention)]
    }

    pub fn join(&mut self, a: MentionId, b: MentionId) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (small, large) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
            self.parent[small] = large;
            self.size[large] += self.size[small];
            self.first[large] = self.first[large].min(self.first[small]);
        }
    }

    /// The chain of each mention, numbered in order of first mention.
    pub fn chains(&self) -> IdVec<MentionId, ChainId> {
        let mut chains: IdVec<MentionId, ChainId> = IdVec::new();
        let mut count = ChainId(0);
        for mention in self.parent.ids() {
            let first = self.first(mention);
            chains.push(if first == mention { count } else { chains[first] });
            count += usize::from(first == mention);
        }
        chains
    }
}
