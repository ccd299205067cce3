//! Moves a response onto the key's text, which another format may have spaced or spelled differently.

use crate::Document;
use crate::document::ByteSpan;
use crate::formats::{Annotated, Key};

pub struct Transfer {
    pub response: Key,
    /// How many tokens, paired by position, are not the same word.
    pub other_words: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the texts differ: the key has \"{key}\" where the response has \"{response}\"")]
pub struct Mismatch {
    key: String,
    response: String,
}

/// Pairs the characters, white space aside. Failing that, pairs the tokens if they are as many and mostly
/// the same, since the reference scorer goes by position alone.
pub fn transfer(response: &Annotated, key: &Annotated) -> Result<Transfer, Mismatch> {
    let (from, onto) = (&response.document, &key.document);
    if from.text == onto.text {
        return Ok(Transfer { response: response.key.clone(), other_words: 0 });
    }
    let (ours, theirs) = (characters(&from.text), characters(&onto.text));
    let is_mark = |text: &str| !text.starts_with(char::is_alphanumeric);
    let count_alike = |ours: &[ByteSpan], theirs: &[ByteSpan]| {
        let pairs = ours.iter().zip(theirs).map(|(a, b)| (&from.text[a.range()], &onto.text[b.range()]));
        pairs.take_while(|&(a, b)| a == b || (is_mark(a) && is_mark(b))).count()
    };
    // A format of tokens alone has lost the labels and the markup between them.
    let covered = (in_tokens(from, &ours), in_tokens(onto, &theirs));
    for (ours, theirs) in [(&ours, &theirs), (&covered.0, &covered.1)] {
        if ours.len() == theirs.len() && count_alike(ours, theirs) == ours.len() {
            return Ok(Transfer { response: moved(&response.key, ours, theirs), other_words: 0 });
        }
    }
    let alike = count_alike(&ours, &theirs);
    if from.tokens.len() == onto.tokens.len() {
        let words = from.tokens.ids().iter().map(|token| (from.word(token), onto.word(token)));
        let other_words = words.filter(|&(a, b)| a != b && a != "_" && b != "_").count();
        if 2 * other_words < from.tokens.len() {
            let [ours, theirs] =
                [from, onto].map(|text| Vec::from_iter(text.tokens.iter().map(|token| token.span)));
            return Ok(Transfer { response: moved(&response.key, &ours, &theirs), other_words });
        }
    }
    Err(Mismatch { key: excerpt(&onto.text, &theirs, alike), response: excerpt(&from.text, &ours, alike) })
}

fn characters(text: &str) -> Vec<ByteSpan> {
    let visible = text.char_indices().filter(|(_, character)| !character.is_whitespace());
    visible.map(|(start, character)| ByteSpan { start, end: start + character.len_utf8() }).collect()
}

/// The characters that a token covers, or all of them in a text without tokens.
fn in_tokens(document: &Document, characters: &[ByteSpan]) -> Vec<ByteSpan> {
    let mut tokens = document.tokens.iter().map(|token| token.span).peekable();
    let is_covered = |character: &ByteSpan| {
        while tokens.next_if(|token| token.end <= character.start).is_some() {}
        document.tokens.is_empty() || tokens.peek().is_some_and(|token| token.start <= character.start)
    };
    characters.iter().copied().filter(is_covered).collect()
}

/// Takes each span from the units that it covers in one text to the same units of the other.
fn moved(key: &Key, from: &[ByteSpan], onto: &[ByteSpan]) -> Key {
    let moved = |span: ByteSpan| {
        let first = from.partition_point(|unit| unit.end <= span.start);
        let past = from.partition_point(|unit| unit.start < span.end);
        let end = past.checked_sub(1).map_or(0, |last| onto[last].end);
        ByteSpan { start: if first < past { onto[first].start } else { end }, end }
    };
    let mut mentions = key.mentions.clone();
    for mention in &mut mentions {
        (mention.span, mention.head) = (moved(mention.span), mention.head.map(moved));
    }
    Key::new(mentions, key.labels.clone())
}

fn excerpt(text: &str, characters: &[ByteSpan], around: usize) -> String {
    const REACH: usize = 15;
    let shown = &characters[around.saturating_sub(REACH)..characters.len().min(around + REACH)];
    let words = shown.first().zip(shown.last()).map_or("", |(first, last)| &text[first.start..last.end]);
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
