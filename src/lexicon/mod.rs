//! Word lists: pronouns, names, gendered nouns, noun sorts and what verbs select.
//!
//! Every look-up ignores case. The data is in `model/lexicon`.

mod gender;
mod nouns;
mod pronouns;
mod verbs;

pub use gender::{Gendered, first_name_gender, first_names, gendered_noun, title};
pub use nouns::noun_sort;
pub use pronouns::{Pronoun, pronoun};
pub use verbs::{Slot, Sorts, selects};
