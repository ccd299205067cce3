//! What can be read off a mention's own words and the tree, without the large word lists.

pub mod name;
mod phrase;
mod role;

pub use name::{Name, name_words};
pub use phrase::Phrase;
pub use role::{Selection, assign_roles, selection};

use crate::Document;
use crate::document::MentionId;

/// Whether the mention spans several conjuncts, and so only shares its head with the first.
pub fn is_coordination(document: &Document, mention: MentionId) -> bool {
    phrase::conjuncts(document, &document.mentions[mention]).next().is_some()
}
