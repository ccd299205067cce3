//! The field's file formats. Every reader gives [`Annotated`] texts, and every writer takes them.

mod annotated;
mod basis;
pub mod brackets;
pub mod brat;
pub mod conll2012;
pub mod conllu;
mod detect;
mod edges;
mod format;
mod gold;
pub mod json;
mod key;
mod links;
pub mod muc;
mod offsets;
#[cfg(test)]
mod tests;
mod tokens;
mod webanno;
mod words;

pub use annotated::Annotated;
pub use basis::{Basis, Request};
pub use detect::{is_binary, is_cue_timing, plain_source};
pub use format::{Format, Writable};
pub use gold::{Gold, Heads};
pub(crate) use gold::{closest_before, tokens_in};
pub(crate) use key::neighbours;
pub use key::{Bridge, Key, KeyMention, KeyRelation};

use crate::document::ByteSpan;

/// Why a file cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct FormatError {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

impl FormatError {
    pub(crate) fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }

    /// An error at a byte of the source.
    pub(crate) fn at(source: &str, byte: usize, cause: impl Into<String>) -> Self {
        Self::new(1 + source.as_bytes()[..byte].iter().filter(|&&byte| byte == b'\n').count(), cause)
    }
}

/// Refuses one more mention where so many are open. Scoring and drawing take time in the square of the depth.
fn check_depth(open: usize) -> Result<(), &'static str> {
    if open < 100 { Ok(()) } else { Err("more than 100 mentions are open at once") }
}

/// The span from a byte to the end of a text, less the white space around it, if any words are left.
fn words_from(text: &str, start: usize) -> Option<ByteSpan> {
    let words = &text[start..];
    let span = ByteSpan { start: text.len() - words.trim_start().len(), end: start + words.trim_end().len() };
    (span.start < span.end).then_some(span)
}

fn without_bom(source: &str) -> &str {
    source.trim_start_matches('\u{feff}')
}

/// The lines of a file with their numbers, whichever way they end.
fn numbered_lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let end = if source.contains('\n') { '\n' } else { '\r' };
    (1..).zip(source.split(end).map(|line| without_bom(line).trim_end_matches('\r')))
}
