//! What other views add to the text, or hide in it.

use std::collections::{BTreeMap, BTreeSet};

use antecedent::document::{MentionId, TokenId};
use antecedent_workspace::present::Veil;
use yew::{AttrValue, Classes, Html};

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    pub mentions: BTreeMap<MentionId, Mark>,
    pub tokens: BTreeMap<TokenId, Classes>,
    /// Drawn under an utterance.
    pub notes: BTreeMap<usize, Html>,
    /// No colour, index, line or `data-chain`, except on the `revealed_mentions`.
    pub hide_chains: bool,
    pub revealed_mentions: BTreeSet<MentionId>,
    /// No Cb, Cf or transition, except beside the `revealed_utterances`.
    pub hide_centers: bool,
    pub revealed_utterances: BTreeSet<usize>,
    /// It is drawn even while it is out of sight, as the selected mention is.
    pub pinned: Option<MentionId>,
    /// The utterance whose transition is selected.
    pub transition: Option<usize>,
    /// What it veils keeps its room, so that no word moves when it is revealed.
    pub veil: Veil,
    /// Words are picked, and mentions are not.
    pub pick_tokens: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Mark {
    /// The figure styles `target`, `candidate`, `rejected`, `chosen`, `right`, `wrong` and `corrected`.
    pub class: Classes,
    /// A few characters drawn above the mention.
    pub badge: Option<AttrValue>,
    /// Says in words what the class shows, as a tooltip and to screen readers.
    pub note: Option<AttrValue>,
    /// An index from 1, drawn with its colour in place of the chain's.
    pub group: Option<usize>,
}

impl Marks {
    pub fn mention(&mut self, mention: MentionId) -> &mut Mark {
        self.mentions.entry(mention).or_default()
    }

    pub fn shows_chain(&self, mention: MentionId) -> bool {
        !self.hide_chains || self.revealed_mentions.contains(&mention)
    }

    pub fn shows_centers(&self, utterance: usize) -> bool {
        !self.hide_centers || self.revealed_utterances.contains(&utterance)
    }
}
