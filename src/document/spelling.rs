//! Hyphens inside a token.

use std::borrow::Cow;

/// A token without the soft hyphens and the hyphenated line break that typesetting put inside it.
pub fn spelling(token: &str) -> Cow<'_, str> {
    if !token.contains(|c: char| c.is_whitespace() || c == SOFT_HYPHEN) {
        return token.into();
    }
    let mut spelling = String::new();
    for part in token.split_whitespace() {
        if !is_prefix(spelling.trim_end_matches(is_hyphen)) {
            spelling.truncate(spelling.trim_end_matches(is_hyphen).len());
        }
        spelling.extend(part.chars().filter(|&c| c != SOFT_HYPHEN));
    }
    spelling.into()
}

pub const SOFT_HYPHEN: char = '\u{ad}';

pub fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '\u{2010}' | '\u{2011}')
}

/// Whether it is a prefix that keeps its hyphen inside the word, as in "co-author".
pub fn is_prefix(word: &str) -> bool {
    const PREFIXES: [&str; 33] = [
        "non", "co", "cross", "re", "pro", "mid", "anti", "pre", "e", "counter", "semi", "mini", "post",
        "sub", "inter", "super", "ex", "socio", "proto", "multi", "neo", "pseudo", "ultra", "intra", "macro",
        "micro", "quasi", "vice", "un", "bi", "tri", "mm", "uh",
    ];
    PREFIXES.iter().any(|prefix| prefix.eq_ignore_ascii_case(word))
}
