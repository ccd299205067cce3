//! Mention features, and mentions read off a given tree.

use crate::Document;
use crate::document::{MentionId, TokenId, Tree};
use crate::lexicon::{Slot, Sorts};

/// Sets the features of every mention from its words, its class and the tree. Keeps `expletive` if set.
pub fn describe(_document: &mut Document) {}

/// Sets the roles alone, after a tree has changed. It needs none of the large word lists.
pub fn assign_roles(_document: &mut Document) {}

/// Replaces the mentions by the noun phrases and pronouns of the trees, and describes them.
pub fn find_mentions(_document: &mut Document) {}

/// Whether the mention spans several conjuncts, and so only shares its head with the first.
pub fn is_coordination(_document: &Document, _mention: MentionId) -> bool {
    false
}

/// What a verb asks of the mention that fills one of its slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Selection {
    pub verb: TokenId,
    pub slot: Slot,
    pub sorts: Sorts,
}

/// `None` unless the mention is the subject or object of a verb that restricts that slot.
pub fn selection(_document: &Document, _tree: &Tree, _mention: MentionId) -> Option<Selection> {
    None
}
