//! The sorts that verbs select for their subject and object.

use serde::Serialize;
use strum::VariantArray;

use crate::document::Sort;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Slot {
    Subject,
    Object,
}

/// A set of sorts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sorts(u32);

impl Sorts {
    /// An unknown sort is always admitted.
    pub fn admits(self, sort: Sort) -> bool {
        sort == Sort::Unknown || self.0 & 1 << sort as u32 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Sort> {
        Sort::VARIANTS[1..].iter().copied().filter(move |&sort| self.admits(sort))
    }

    /// For a sentence: "something concrete", "a person or organization".
    pub fn in_words(self) -> String {
        String::new()
    }
}

/// What any form of a verb asks of a slot. `None` where it takes anything.
pub fn selects(_verb: &str, _slot: Slot) -> Option<Sorts> {
    None
}
