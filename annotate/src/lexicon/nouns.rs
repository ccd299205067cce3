//! The sort of thing that a noun names.

use std::sync::LazyLock;

use antecedent::document::Sort;
use antecedent::lexicon::labelled_words;
use rustc_hash::FxHashMap;

static NOUNS: LazyLock<FxHashMap<&str, Sort>> = LazyLock::new(|| {
    let file = include_str!("../../../model/lexicon/nouns.tsv");
    labelled_words(file, |sort| sort.parse().unwrap_or_default()).collect()
});

/// Each plural ending with its singular. Irregular plurals have entries of their own.
const ENDINGS: [(&str, &str); 6] =
    [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "f")];

/// A word in lower case, and then each singular that it may be the plural of.
pub fn singulars(word: &str) -> impl Iterator<Item = String> + use<> {
    let word = word.to_lowercase();
    ENDINGS.iter().filter_map(move |(plural, singular)| Some([word.strip_suffix(plural)?, singular].concat()))
}

/// The sort of a noun's commonest senses. Plurals are found too.
pub fn noun_sort(word: &str) -> Sort {
    singulars(word).find_map(|singular| NOUNS.get(singular.as_str()).copied()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_sort_of_singulars_and_plurals() {
        for (word, sort) in [
            ("plumber", Sort::Person),
            ("Children", Sort::Person),
            ("people", Sort::Person),
            ("committees", Sort::Organization),
            ("cities", Sort::Location),
            ("tea", Sort::Drink),
            ("sandwiches", Sort::Food),
            ("cake", Sort::Food),
            ("BICYCLE", Sort::Vehicle),
            ("jacket", Sort::Garment),
            ("mice", Sort::Animal),
            ("Tuesday", Sort::Time),
            ("dollars", Sort::Money),
            ("percent", Sort::Percent),
            ("idea", Sort::Abstract),
            ("zzyzx", Sort::Unknown),
        ] {
            assert_eq!(noun_sort(word), sort, "{word}");
        }
    }
}
