//! A text made of words alone, for the formats that have no spacing.

use crate::Document;
use crate::document::{ByteSpan, Ids, Tag, Token, Utterance};

/// The Penn Treebank's spellings of brackets.
pub(super) const ESCAPES: [(&str, &str); 6] =
    [("-LRB-", "("), ("-RRB-", ")"), ("-LSB-", "["), ("-RSB-", "]"), ("-LCB-", "{"), ("-RCB-", "}")];

pub(super) struct Word<'a> {
    pub form: &'a str,
    pub tag: Tag,
    pub starts_sentence: bool,
    pub speaker: Option<&'a str>,
}

impl<'a> Word<'a> {
    pub fn new(form: &'a str, starts_sentence: bool) -> Self {
        Self { form, tag: Tag::Unknown, starts_sentence, speaker: None }
    }

    /// Adds the word to a document's text, tokens and utterances, and returns where it stands.
    pub fn append_to(self, document: &mut Document) -> ByteSpan {
        let Document { text, tokens, utterances, .. } = document;
        let escape = ESCAPES.iter().find(|(escape, _)| *escape == self.form);
        let word = escape.map_or(self.form, |(_, bracket)| bracket);
        if !text.is_empty() && !is_glued(word) && !text.ends_with(['(', '“']) {
            text.push(' ');
        }
        let span = ByteSpan { start: text.len(), end: text.len() + word.len() };
        text.push_str(word);
        tokens.push(Token { span, tag: self.tag, ..Token::default() });
        match utterances.last_mut() {
            Some(utterance) if !self.starts_sentence => utterance.tokens.end += 1,
            _ => utterances.push(Utterance {
                tokens: Ids::single(tokens.end() - 1),
                starts_paragraph: tokens.len() == 1,
                speaker: self.speaker.filter(|name| !is_blank(name)).map(str::to_owned),
            }),
        }
        span
    }
}

pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "_" | "*")
}

/// Closing marks and clitics are joined to the word before.
fn is_glued(word: &str) -> bool {
    let clitic = word.strip_prefix(['\'', '’']);
    matches!(word, "." | "," | ";" | ":" | "!" | "?" | ")" | "”" | "n't" | "n’t")
        || matches!(clitic, Some("s" | "d" | "m" | "ll" | "re" | "ve"))
}
