//! Bracket notation, for typing an analysis by hand: `[The pilot]1 said [she]1 was ready.`
//!
//! What follows a closing bracket is its [`suffix`]: indices such as `1` or `*i/j`, and relations such as
//! `(bridging 1)`. docs/notation.md describes it for users.

mod read;
mod suffix;
#[cfg(test)]
mod tests;
mod write;

pub use read::read;
pub use write::write;

use crate::lexicon::pronoun;

/// Whether a third or more of the closing brackets have a suffix, unlike footnote marks and `[sic]`, or else
/// whether words have indices of their own, as in `Ida_i saw herself_i`.
pub fn is_marked(source: &str) -> bool {
    let closings = source.match_indices(']').map(|(byte, _)| (&source[..byte], &source[byte + 1..]));
    let has_suffix = |&(before, after): &(&str, &str)| {
        let is_footnote = before.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('[');
        // A quotation changes a capital as in "[i]n", and adds a plural as in "[dog]s".
        let is_one_letter = before.chars().nth_back(1) == Some('[') && after.starts_with(char::is_alphabetic);
        !is_footnote && !is_one_letter && suffix::starts(after)
    };
    let marked = closings.clone().filter(has_suffix).count();
    let all = closings.filter(|(before, _)| !before.ends_with('\\')).count();
    marked > 0 && 3 * marked >= all || has_indexed_words(source)
}

/// Mathematics writes `x_i` too, so one of the words must be a pronoun.
fn has_indexed_words(source: &str) -> bool {
    let mut words = source.match_indices(suffix::starts_word_index).filter_map(|(byte, _)| {
        let word = source[..byte].rsplit(|c: char| !c.is_alphabetic()).next()?;
        (!word.is_empty() && suffix::of_word(&mut &source[byte..]).is_some()).then_some(word)
    });
    words.clone().nth(1).is_some() && words.any(|word| word.len() > 1 && pronoun(word).is_some())
}
