//! First names, and the gender that they suggest.

use std::sync::LazyLock;

use antecedent::document::Gender;
use antecedent::lexicon::labelled_words;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Default, PartialEq)]
struct Bearers {
    gender: Gender,
    mostly_surname: bool,
}

static NAMES: LazyLock<FxHashMap<&str, Bearers>> = LazyLock::new(|| names().collect());

fn names() -> impl Iterator<Item = (&'static str, Bearers)> {
    labelled_words(include_str!("../../../model/lexicon/names.tsv"), |label| {
        let gender = label.trim_end_matches(" surname");
        Bearers { gender: gender.parse().unwrap_or_default(), mostly_surname: gender != label }
    })
}

fn bearers(name: &str) -> Bearers {
    // The records have no accents.
    let plain: String = name.nfd().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    NAMES.get(plain.as_str()).copied().unwrap_or_default()
}

/// `Unknown` unless the name, or each part of a double name, is clearly gendered.
pub fn first_name_gender(name: &str) -> Gender {
    name.split('-').map(|part| bearers(part).gender).all_equal_value().unwrap_or_default()
}

/// A gendered first name that is more often a surname, and so says nothing when it stands alone.
pub fn is_mostly_surname(name: &str) -> bool {
    bearers(name).mostly_surname
}

/// In lower case, commonest first. `Unknown` gives the names that both genders bear.
pub fn first_names(gender: Gender) -> Vec<&'static str> {
    let wanted = Bearers { gender, mostly_surname: false };
    names().filter(|&(_, bearers)| bearers == wanted).map(|(name, _)| name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_clearly_gendered_names_suggest_a_gender() {
        assert_eq!(first_name_gender("Chloë"), Gender::Feminine);
        assert_eq!(first_name_gender("RAJESH"), Gender::Masculine);
        assert_eq!(first_name_gender("Anne-Marie"), Gender::Feminine);
        assert_eq!(first_name_gender("Jean-Pierre"), Gender::Unknown);
        assert_eq!(first_name_gender("Casey"), Gender::Unknown);
        assert!(first_names(Gender::Unknown).contains(&"casey"));
        assert!(is_mostly_surname("Wilson") && !is_mostly_surname("James"));
    }
}
