//! Which nouns name a part of something, a role in it, or a property.

use std::sync::LazyLock;

use antecedent::relations::Cue;
use rustc_hash::FxHashMap;

use super::singulars;

/// The rows of the file that a noun is in, on either side.
#[derive(Default)]
struct Rows {
    as_dependent: Vec<(usize, Cue)>,
    as_anchor: Vec<usize>,
}

static NOUNS: LazyLock<FxHashMap<&str, Rows>> = LazyLock::new(|| {
    let mut nouns: FxHashMap<&str, Rows> = FxHashMap::default();
    let lines =
        include_str!("../../../model/lexicon/relations.tsv").lines().filter(|line| !line.starts_with('#'));
    for (row, line) in lines.enumerate() {
        let mut cells = line.split('\t');
        let cue = match cells.next() {
            Some("attribute") => Cue::Attribute,
            Some("role") => Cue::Role,
            _ => Cue::Part,
        };
        for noun in cells.next().unwrap_or_default().split_whitespace() {
            nouns.entry(noun).or_default().as_dependent.push((row, cue));
        }
        for noun in cells.next().unwrap_or_default().split_whitespace() {
            nouns.entry(noun).or_default().as_anchor.push(row);
        }
    }
    nouns
});

fn rows(word: &str) -> impl Iterator<Item = &'static Rows> + use<> {
    singulars(word).filter_map(|singular| NOUNS.get(singular.as_str()))
}

/// How a noun depends on another, as "saddle" does on "bicycle". Plurals are found too.
pub fn association(dependent: &str, anchor: &str) -> Option<Cue> {
    if singulars(dependent).any(|noun| singulars(anchor).any(|other| other == noun)) {
        return None;
    }
    let is_shared = |row: usize| rows(anchor).any(|rows| rows.as_anchor.contains(&row));
    rows(dependent).flat_map(|rows| &rows.as_dependent).find(|(row, _)| is_shared(*row)).map(|&(_, cue)| cue)
}

/// How a noun depends on others, if it usually does.
pub fn dependence(noun: &str) -> Option<Cue> {
    rows(noun).flat_map(|rows| &rows.as_dependent).next().map(|&(_, cue)| cue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_of_thing_has_the_parts_and_roles_of_that_thing() {
        assert_eq!(association("Roofs", "bungalow"), Some(Cue::Part));
        assert_eq!(association("driver", "taxis"), Some(Cue::Role));
        assert_eq!(association("bungalow", "roof"), None);
        assert_eq!([dependence("price"), dependence("otter")], [Some(Cue::Attribute), None]);
    }
}
