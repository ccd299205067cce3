//! Surface facts about each word, which the pair scorer compares between mentions.

use antecedent::Document;
use antecedent::document::{IdVec, TokenId};
use antecedent::speech::quotation_mark;

use super::vocabulary::fold;

/// Words that say nothing about which entity a phrase names.
const EMPTY_WORDS: [&str; 11] =
    ["a", "an", "the", "this", "that", "these", "those", "of", "and", "for", "'s"];
const LONGEST_ACRONYM: usize = 8;

/// One value for each token. Zero means none.
pub struct Cues {
    /// Equal for equal words.
    pub word_hashes: IdVec<TokenId, u32>,
    /// The hash of the acronym of the run of capitalised words that the token is in.
    pub initials: IdVec<TokenId, u32>,
    /// The number of the quotation that the token is in.
    pub voices: IdVec<TokenId, u32>,
}

impl Cues {
    pub fn new(document: &Document) -> Self {
        let words: IdVec<TokenId, String> =
            document.tokens.ids().iter().map(|token| fold(document.word(token))).collect();
        let word_hashes = words.iter().map(|word| hash(word)).collect();
        Self { initials: initials(document, &words), voices: voices(document), word_hashes }
    }
}

fn hash(word: &str) -> u32 {
    if EMPTY_WORDS.contains(&word) || !word.chars().any(char::is_alphanumeric) {
        return 0;
    }
    // Without its stops "U.N." is "UN". The top bit stays clear, so the hash also fits a signed integer.
    (crc32fast::hash(word.replace('.', "").as_bytes()) >> 1) | 1
}

fn initials(document: &Document, words: &IdVec<TokenId, String>) -> IdVec<TokenId, u32> {
    let mut initials = IdVec::filled(0, words.len());
    let is_joiner = |token: TokenId| {
        matches!(words[token].as_str(), "of" | "and" | "for" | "the" | "on" | "&" | "-" | "'s")
    };
    let is_capital =
        |token: TokenId| document.word(token).starts_with(char::is_uppercase) && !is_joiner(token);
    for utterance in &document.utterances {
        let tokens: Vec<TokenId> = utterance.tokens.iter().collect();
        for run in tokens.split(|&token| !is_capital(token) && !is_joiner(token)) {
            let capitals = || run.iter().copied().filter(|&token| is_capital(token));
            if (2..=LONGEST_ACRONYM).contains(&capitals().count()) {
                let acronym =
                    hash(&capitals().filter_map(|token| words[token].chars().next()).collect::<String>());
                capitals().for_each(|token| initials[token] = acronym);
            }
        }
    }
    initials
}

/// A quotation ends at its closing mark, or else with its paragraph.
pub(super) fn voices(document: &Document) -> IdVec<TokenId, u32> {
    let mut voices = IdVec::new();
    let (mut open, mut count) = (None, 0);
    for utterance in &document.utterances {
        if utterance.starts_paragraph {
            open = None;
        }
        for token in utterance.tokens {
            let mut inside = open.is_some();
            match quotation_mark(document, token) {
                Some((double, Some(true) | None)) if open.is_none() => {
                    (open, count, inside) = (Some(double), count + 1, true);
                }
                Some((double, Some(false) | None)) if open == Some(double) => open = None,
                _ => {}
            }
            voices.push(if inside { count } else { 0 });
        }
    }
    voices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::segment::segment;

    fn cue(text: &str, word: &str, pick: fn(Cues) -> IdVec<TokenId, u32>) -> u32 {
        let document = segment(text).unwrap();
        let token = document.tokens.ids().iter().find(|&token| document.word(token) == word).unwrap();
        pick(Cues::new(&document))[token]
    }

    #[test]
    fn a_name_meets_its_acronym() {
        let text = "We wrote to the Office of Fair Trading. The O.F.T. replied.";
        assert_eq!(cue(text, "Office", |cues| cues.initials), cue(text, "O.F.T.", |cues| cues.word_hashes));
        assert_ne!(cue(text, "Office", |cues| cues.initials), 0);
    }

    #[test]
    fn quotations_are_numbered_whatever_their_marks() {
        for text in ["“Run,” said Ada, “now.”", "\"Run,\" said Ada, \"now.\"", "'Run,' said Ada, 'now.'"]
        {
            assert_eq!(
                ["Run", "Ada", "now"].map(|word| cue(text, word, |cues| cues.voices)),
                [1, 0, 2],
                "{text}"
            );
        }
    }

    #[test]
    fn an_open_quotation_ends_with_its_paragraph() {
        assert_eq!(cue("“Run.\n\nAda ran.", "Ada", |cues| cues.voices), 0);
    }
}
