//! What verbs select for their subject and object, and the prepositions that they govern.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::{Sorts, labelled_words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Slot {
    Subject,
    Object,
}

static SELECTION: LazyLock<FxHashMap<&str, [Sorts; 2]>> = LazyLock::new(|| {
    let read_slots = |label: &str| {
        let (subject, object) = label.split_once('\t').unwrap_or_default();
        [subject, object].map(Sorts::read)
    };
    labelled_words(include_str!("../../model/lexicon/selection.tsv"), read_slots).collect()
});

static IRREGULAR: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    labelled_words(include_str!("../../model/lexicon/irregular.tsv"), |verb| verb).collect()
});

static COMPLEMENTS: LazyLock<FxHashSet<(&str, &str)>> = LazyLock::new(|| {
    labelled_words(include_str!("../../model/lexicon/complements.tsv"), |preposition| preposition).collect()
});

/// The base forms that a regular form may have, likeliest first.
fn regular_bases(form: &str) -> Vec<String> {
    let mut bases = vec![form.to_owned()];
    if let Some(stem) = form.strip_suffix("ed").or_else(|| form.strip_suffix("ing")) {
        let is_vowel = |letter: &u8| b"aeiou".contains(letter);
        // "hoping" is from "hope", since "hop" would double its last letter.
        if matches!(stem.as_bytes(), [.., a, b, c] if !is_vowel(a) && is_vowel(b) && !is_vowel(c)) {
            bases.push(format!("{stem}e"));
        }
        bases.extend([stem.to_owned(), format!("{stem}e")]);
        if matches!(stem.as_bytes(), [.., a, b] if a == b && a.is_ascii()) {
            bases.push(stem[..stem.len() - 1].to_owned());
        }
    }
    for (ending, base) in [("s", ""), ("es", ""), ("ies", "y"), ("ied", "y")] {
        bases.extend(form.strip_suffix(ending).map(|stem| [stem, base].concat()));
    }
    bases
}

/// The base form of any form of a known verb.
pub fn lemma(verb: &str) -> Option<&'static str> {
    let form = verb.to_lowercase();
    let known = |base: &String| SELECTION.get_key_value(base.as_str()).map(|(&lemma, _)| lemma);
    IRREGULAR.get(form.as_str()).copied().or_else(|| regular_bases(&form).iter().find_map(known))
}

/// What any form of a verb asks of a slot. `None` where it takes anything.
pub fn selects(verb: &str, slot: Slot) -> Option<Sorts> {
    Some(SELECTION.get(lemma(verb)?)?[slot as usize]).filter(|&sorts| sorts != Sorts::ANY)
}

/// Whether a preposition, after any form of a verb, brings in a complement: "rely on", "look at".
pub fn governs(verb: &str, preposition: &str) -> bool {
    let preposition = preposition.to_lowercase();
    // These mark a goal or a topic with whatever verb.
    matches!(preposition.as_str(), "to" | "into" | "onto" | "toward" | "towards" | "of" | "about")
        || lemma(verb).is_some_and(|verb| COMPLEMENTS.contains(&(verb, preposition.as_str())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Sort;

    #[test]
    fn finds_the_base_of_each_form() {
        let forms = ["hoping", "hopped", "Singing", "carried", "watches", "DRANK", "saw", "visited", "dying"];
        let bases = ["hope", "hop", "sing", "carry", "watch", "drink", "see", "visit", "die"];
        assert_eq!(forms.map(lemma), bases.map(Some));
    }

    #[test]
    fn verbs_select_coarse_sorts() {
        let admits = |verb, slot, sort| selects(verb, slot).is_none_or(|sorts| sorts.admits(sort));
        assert!(
            admits("drinks", Slot::Object, Sort::Drink) && !admits("drinks", Slot::Object, Sort::Location)
        );
        assert!(admits("ate", Slot::Object, Sort::Food) && !admits("ate", Slot::Object, Sort::Vehicle));
        assert!(
            admits("laughed", Slot::Subject, Sort::Person) && !admits("laughed", Slot::Subject, Sort::Food)
        );
        assert_eq!(selects("saw", Slot::Object), None);
    }

    #[test]
    fn verbs_govern_some_prepositions() {
        for (verb, preposition) in [("relied", "on"), ("looked", "at"), ("put", "in"), ("stole", "from")] {
            assert!(governs(verb, preposition), "{verb} {preposition}");
        }
        for (verb, preposition) in [("saw", "at"), ("went", "with"), ("ate", "in"), ("bought", "at")] {
            assert!(!governs(verb, preposition), "{verb} {preposition}");
        }
    }
}
