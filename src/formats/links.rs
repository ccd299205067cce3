//! Chains from a file that links mentions in pairs, as annotation tools do.

use super::{Key, KeyMention};
use crate::document::{IdVec, LinkKind};
use crate::resolve::ChainId;

/// Mentions, and the pairs among them that refer to the same thing.
#[derive(Default)]
pub(super) struct Linked {
    pub mentions: Vec<KeyMention>,
    pairs: Vec<(usize, usize)>,
}

/// What a relation of this name says about two mentions, if it says that they corefer. Projects choose their own
/// names, and relations such as `Located_in` or `bridge` join no chains.
pub(super) fn kind_of(relation: &str) -> Option<LinkKind> {
    const IDENTITY: [&str; 8] =
        ["coref", "ident", "anaphor", "antecedent", "equiv", "alias", "same", "refer"];
    match relation.to_lowercase().as_str() {
        name if name.contains("bridg") => None,
        name if name.starts_with("appos") => Some(LinkKind::Apposition),
        name if name.starts_with("pred") || name.starts_with("cop") => Some(LinkKind::Predication),
        name if name.starts_with("cata") => Some(LinkKind::Cataphora),
        "disc" => Some(LinkKind::Discourse),
        "ana" => Some(LinkKind::Identity),
        name => IDENTITY.iter().any(|part| name.contains(part)).then_some(LinkKind::Identity),
    }
}

impl Linked {
    /// Tools differ on which way a link points, so its kind goes on the later mention, or on a cataphor.
    pub fn join(&mut self, one: usize, other: usize, kind: LinkKind) {
        let is_later = self.mentions[one].span.start > self.mentions[other].span.start;
        let bearer = if is_later == (kind == LinkKind::Cataphora) { other } else { one };
        if kind != LinkKind::Identity {
            self.mentions[bearer].kind = kind;
        }
        self.pairs.push((one, other));
    }

    pub fn into_key(mut self) -> Result<Key, &'static str> {
        let mut leaders: Vec<usize> = (0..self.mentions.len()).collect();
        for (one, other) in self.pairs {
            let (one, other) = (leader(&mut leaders, one), leader(&mut leaders, other));
            leaders[one] = other;
        }
        for (index, mention) in self.mentions.iter_mut().enumerate() {
            mention.chain = ChainId(leader(&mut leaders, index));
        }
        let key = Key::new(self.mentions, IdVec::filled(String::new(), leaders.len()));
        key.check_depth().map(|()| key)
    }
}

/// Follows the links to their end, and shortens the way for the next search.
fn leader(leaders: &mut [usize], mut mention: usize) -> usize {
    while leaders[mention] != mention {
        leaders[mention] = leaders[leaders[mention]];
        mention = leaders[mention];
    }
    mention
}
