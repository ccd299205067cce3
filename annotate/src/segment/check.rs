//! What is refused before any work is done: too much text, binary data and other languages.

use antecedent::formats::is_binary;
use antecedent::limits::{MAX_WORDS, TooLong, check_size};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::words;

/// The language is judged on this many words from the start.
const SAMPLE_WORDS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("the text does not look like English, the only language that Antecedent reads")]
    NotEnglish,
    #[error("this is binary data, not text; save it as plain text first")]
    Binary,
    #[error(transparent)]
    TooLong(#[from] TooLong),
}

pub fn check(text: &str) -> Result<(), TextError> {
    check_size(text, MAX_WORDS)?;
    if is_binary(text) {
        Err(TextError::Binary)
    } else if is_foreign(text) {
        Err(TextError::NotEnglish)
    } else {
        Ok(())
    }
}

/// Needs evidence for another language, so that a few words or a list of names always pass.
fn is_foreign(text: &str) -> bool {
    let sample: Vec<&str> =
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(SAMPLE_WORDS).collect();
    let count = |test: fn(&str) -> bool| sample.iter().filter(|word| test(word)).count();
    let english = count(words::is_english);
    if english * 5 > sample.len() {
        return false;
    }
    let letters = || sample.iter().flat_map(|word| word.chars());
    let other_script = letters().filter(|c| !matches!(c, '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}')).count();
    let is_small = |word: &str| word.starts_with(char::is_lowercase);
    let has_capitals = sample.iter().any(|word| !is_small(word));
    let particles = sample.iter().tuple_windows().filter(|(word, next)| {
        has_capitals && words::is_particle(word) && is_small(next) && !words::is_particle(next)
    });
    let markers = count(words::is_foreign);
    let foreign = markers + particles.count();
    let vocabulary: FxHashSet<&str> = sample.iter().copied().filter(|word| is_small(word)).collect();
    let accented = vocabulary.iter().filter(|word| !word.is_ascii()).count();
    let lacks_english = english * 25 < sample.len();

    other_script >= 6 && other_script * 3 > letters().count() * 2
        || markers >= 2 && foreign >= 3 && foreign > 2 * english && foreign * 10 >= sample.len()
        || lacks_english && accented >= 4 && accented * 5 >= vocabulary.len()
        || lacks_english && vocabulary.len() >= 40 && text.matches(". ").count() >= 2
}
