//! Text to tokens and utterances, with offsets into the text as given.
//!
//! Labels and markup are overwritten with spaces in a copy of the text, so the later stages see clean
//! prose at the same offsets.

mod apparatus;
mod check;
mod labels;
mod layout;
mod markup;
mod sentences;
mod speakers;
#[cfg(test)]
mod tests;
mod tokens;
mod words;
mod wrapping;

use std::ops::Range;

use antecedent::Document;
use antecedent::document::spelling::{SOFT_HYPHEN, is_hyphen};
use antecedent::document::{ByteSpan, Ids, Token, Utterance};
use unicode_segmentation::UnicodeSegmentation;

pub use check::TextError;
pub(crate) use sentences::is_emoji;

/// A document with tokens and utterances, but no tags, trees or mentions.
pub fn segment(text: &str) -> Result<Document, TextError> {
    check::check(text)?;
    let (prose, blocks) = layout::read(text);
    let tokenizer = tokens::Tokenizer::new(&prose);
    let mut document = Document { text: text.to_owned(), ..Document::default() };
    let mut starts_paragraph = true;
    let mut label = Vec::new();
    for block in blocks {
        if !block.label.is_empty() {
            label = block.label;
        }
        starts_paragraph |= block.starts_paragraph;
        let cased = is_cased(&prose[block.span.clone()]);
        let spans = tokenizer.tokens(block.span, cased);
        for mut sentence in sentences::split(&prose, spans, cased) {
            sentence.splice(..0, label.drain(..));
            let first = document.tokens.end();
            document.tokens.extend(
                sentence
                    .into_iter()
                    .map(|Range { start, end }| Token { span: ByteSpan { start, end }, ..Token::default() }),
            );
            document.utterances.push(Utterance {
                tokens: Ids::new(first, document.tokens.end()),
                starts_paragraph: std::mem::take(&mut starts_paragraph),
                speaker: block.speaker.clone(),
            });
        }
    }
    Ok(document)
}

/// White space, and the invisible characters that editors and web pages leave between words.
fn is_space(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(
            c,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'
        )
}

/// Whether capitals tell anything here: the text starts with one, and has small letters too.
fn is_cased(text: &str) -> bool {
    let starts_large = text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase);
    starts_large && text.contains(char::is_lowercase)
}

/// In letters as a reader counts them, however their accents are encoded.
fn is_longer_than(word: &str, letters: usize) -> bool {
    word.graphemes(true).nth(letters).is_some()
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

/// Overwrites whole characters with as many spaces as they have bytes.
fn blank(text: &mut String, range: Range<usize>) {
    text.replace_range(range.clone(), &" ".repeat(range.len()));
}
