//! What stands before the words of a line: example numbers, bullets and heading marks.

use rustc_hash::FxHashSet;

const MAX_LABELS: usize = 8;

/// Knows the text's lettered labels, because "B." is a label beside an "A." and otherwise an initial.
pub struct Labels {
    letters: FxHashSet<char>,
    /// Some line starts with a bare "U1", so "U2" is no band.
    bare_numbers: bool,
}

impl Labels {
    pub fn new<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let first_label = |line: &str| line.split_whitespace().find(|word| !is_number(word)).and_then(letter);
        let bare_numbers = lines.clone().any(|line| line.split_whitespace().next() == Some("U1"));
        Self { bare_numbers, letters: lines.filter_map(first_label).collect() }
    }

    /// The bytes that labels take at the start of a line.
    pub fn length(&self, line: &str) -> usize {
        let mut rest = line.trim_start();
        let mut labelled = false;
        for _ in 0..MAX_LABELS {
            let Some(word) = rest.split_whitespace().next() else { break };
            let after = rest[word.len()..].trim_start();
            let next = after.split_whitespace().next().unwrap_or("");
            let is_bare = self.bare_numbers && is_utterance_number(word);
            if is_mark(word) || is_bare || is_number(word) || self.is_letter(word, labelled) {
                rest = after;
            } else if names_utterance(word, next) {
                rest = after[next.len()..].trim_start();
            } else if let Some(length) = glued_label(word) {
                rest = &rest[length..];
            } else {
                break;
            }
            labelled = true;
        }
        if !labelled {
            return 0;
        }
        // A linguist's mark of a bad example, as against an asterisk that opens emphasis.
        let judged = rest.trim_start_matches(['*', '?', '#', '%']);
        line.len() - if judged.contains('*') { rest.len() } else { judged.len() }
    }

    fn is_letter(&self, word: &str, follows_label: bool) -> bool {
        letter(word).is_some_and(|letter| {
            let has_neighbour =
                [letter as u8 - 1, letter as u8 + 1].iter().any(|&n| self.letters.contains(&n.into()));
            has_neighbour || letter == 'a' || letter == 'A' && follows_label
        })
    }
}

/// The letter of "b." or "b'.".
pub fn letter(word: &str) -> Option<char> {
    let mut letters = word.strip_suffix('.')?.trim_end_matches(['\'', '’', '′']).chars();
    letters.next().filter(|letter| letter.is_ascii_alphabetic() && letters.next().is_none())
}

fn is_mark(word: &str) -> bool {
    matches!(word, "-" | "*" | "+" | "–" | "•" | "◦" | "▪" | "‣" | "·" | "●" | "[x]")
        || word.chars().all(|c| c == '#')
        || word.chars().all(|c| c == '>')
}

/// "(3)", "3.", "3a)", "[3]", "(b)", "ii." or "U1:".
pub fn is_number(word: &str) -> bool {
    let bracketed = word.strip_suffix([')', ']']).map(|inner| inner.trim_start_matches(['(', '[']));
    let Some(inner) = bracketed.or_else(|| word.strip_suffix(['.', ':'])) else { return false };
    let inner = inner.trim_end_matches(['\'', '’', '′']);
    let digits = inner.strip_suffix(|c: char| c.is_ascii_alphabetic()).unwrap_or(inner);
    let is_roman =
        matches!(inner.to_ascii_lowercase().as_str(), "ii" | "iii" | "iv" | "vi" | "vii" | "viii" | "ix");
    let is_letter = inner.len() == 1 && digits.is_empty();
    digits.trim_end_matches('.').split('.').all(is_count)
        || is_roman
        || is_utterance_number(inner)
        || is_letter && bracketed.is_some()
}

fn is_count(digits: &str) -> bool {
    (1..=3).contains(&digits.chars().count())
        && digits.chars().all(|c| c.is_ascii_digit() || ('₀'..='₉').contains(&c))
}

pub fn is_utterance_number(word: &str) -> bool {
    word.strip_prefix(['U', 'u', 'S', 's']).is_some_and(|rest| is_count(rest.trim_start_matches('_')))
}

/// "Example 3:" or "Utterance 2.".
fn names_utterance(word: &str, next: &str) -> bool {
    ["example", "utterance", "sentence", "ex."].iter().any(|name| word.eq_ignore_ascii_case(name))
        && next.strip_suffix([':', '.']).is_some_and(is_count)
}

/// A label with no space after it, as in "(3)a." or "U1:She".
fn glued_label(word: &str) -> Option<usize> {
    if let Some(mark) = word.chars().next().filter(|c| matches!(c, '•' | '>')) {
        return Some(mark.len_utf8());
    }
    let end = word.bytes().take(8).position(|byte| matches!(byte, b')' | b':'))? + 1;
    (is_number(&word[..end]) && word[end..].starts_with(char::is_alphabetic)).then_some(end)
}
