//! The common short forms of English first names.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::labelled_words;

static FORMAL: LazyLock<FxHashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut formal: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
    for (nickname, names) in labelled_words(include_str!("../../model/lexicon/nicknames.tsv"), |names| names)
    {
        formal.entry(nickname).or_default().extend(names.split(' '));
    }
    formal
});

/// The names that a nickname may stand for. All are in lower case.
pub fn formal_names(nickname: &str) -> impl Iterator<Item = &'static str> + use<> {
    FORMAL.get(nickname).into_iter().flatten().copied()
}

pub fn is_nickname_of(nickname: &str, name: &str) -> bool {
    formal_names(nickname).any(|formal| formal == name)
}
