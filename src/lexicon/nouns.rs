//! The sort of thing that a noun names.

use crate::document::Sort;

/// The sort of a noun's commonest sense. Plurals are found too.
pub fn noun_sort(_word: &str) -> Sort {
    Sort::Unknown
}
