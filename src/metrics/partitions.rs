//! Two partitions of mentions, and how their chains overlap.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use strum::{Display, VariantArray};

use super::{Score, Singletons};

/// Chains of mentions. Equal numbers are the same mention, which is in at most one chain of each side.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Partitions {
    pub key: Vec<Vec<usize>>,
    pub response: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Key,
    Response,
}

/// One of the n − 1 links that hold a chain of n mentions together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainLink {
    pub earlier: usize,
    pub later: usize,
    /// The other side has it too. If not, a key's link is missing and a response's is spurious.
    pub shared: bool,
}

/// The mentions that a key chain and a response chain have in common, which are never none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    pub key: usize,
    pub response: usize,
    pub shared: u64,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Key { Self::Response } else { Self::Key }
    }
}

impl Overlap {
    pub fn chain(self, side: Side) -> usize {
        if side == Side::Key { self.key } else { self.response }
    }
}

impl Partitions {
    pub fn side(&self, side: Side) -> &[Vec<usize>] {
        if side == Side::Key { &self.key } else { &self.response }
    }

    pub fn side_mut(&mut self, side: Side) -> &mut Vec<Vec<usize>> {
        if side == Side::Key { &mut self.key } else { &mut self.response }
    }

    /// Drops the empty chains, and the singletons unless they count.
    pub fn counting(mut self, singletons: Singletons) -> Self {
        let least = if singletons == Singletons::Keep { 1 } else { 2 };
        self.key.retain(|chain| chain.len() >= least);
        self.response.retain(|chain| chain.len() >= least);
        self
    }

    /// How many mentions the two sides share, whatever their chains.
    pub(super) fn mentions(&self) -> Score {
        let (key, response) = (self.chains_of(Side::Key), self.chains_of(Side::Response));
        let shared = key.keys().filter(|mention| response.contains_key(mention)).count();
        Score::of(shared, key.len(), response.len())
    }

    /// The chain of each mention on one side.
    pub fn chains_of(&self, side: Side) -> FxHashMap<usize, usize> {
        let chains = self.side(side).iter().enumerate();
        chains.flat_map(|(chain, mentions)| mentions.iter().map(move |&mention| (mention, chain))).collect()
    }

    /// The links of a side, chosen so that as many as possible are shared: these are the ones MUC counts.
    pub fn links(&self, side: Side) -> Vec<ChainLink> {
        let others = self.chains_of(side.other());
        let mut links = Vec::new();
        for chain in self.side(side) {
            let mut latest = FxHashMap::default();
            for (place, &later) in chain.iter().enumerate() {
                let partner = others.get(&later).and_then(|&other| latest.insert(other, later));
                let earlier = partner.or(place.checked_sub(1).map(|before| chain[before]));
                links.extend(earlier.map(|earlier| ChainLink { earlier, later, shared: partner.is_some() }));
            }
        }
        links
    }

    /// In order of key chain, then of response chain.
    pub(super) fn overlaps(&self) -> Vec<Overlap> {
        let responses = self.chains_of(Side::Response);
        let mut counts = BTreeMap::new();
        for (key, chain) in self.key.iter().enumerate() {
            for &response in chain.iter().filter_map(|mention| responses.get(mention)) {
                *counts.entry((key, response)).or_insert(0) += 1;
            }
        }
        counts.into_iter().map(|((key, response), shared)| Overlap { key, response, shared }).collect()
    }
}
