//! The large word lists: first names, surnames, the sorts of nouns and their parts.
//!
//! The data is in `model/lexicon`.

mod associations;
mod names;
mod nouns;

pub use associations::{association, dependence};
pub use names::{first_name_gender, first_names, is_mostly_surname};
pub use nouns::{noun_sort, singulars};
