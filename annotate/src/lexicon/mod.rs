//! The large word lists: first names, surnames and the sorts of nouns. The data is in `model/lexicon`.

mod names;
mod nouns;

pub use names::{first_name_gender, first_names, is_mostly_surname};
pub use nouns::noun_sort;
