//! Offsets as other programs count them, to and from bytes.

use crate::document::ByteSpan;

/// What an offset counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    CodePoints,
    Utf16,
}

/// Turns byte offsets into another unit, and back.
pub struct Offsets<'a> {
    text: &'a str,
    /// After each character beyond ASCII: the byte offset, and by how much the unit lags behind it.
    lags: Vec<(usize, usize)>,
}

impl<'a> Offsets<'a> {
    pub fn new(text: &'a str, unit: Unit) -> Self {
        let mut lag = 0;
        let lags = (text.char_indices().filter(|(_, character)| !character.is_ascii()))
            .map(|(byte, character)| {
                lag += character.len_utf8() - if unit == Unit::Utf16 { character.len_utf16() } else { 1 };
                (byte + character.len_utf8(), lag)
            })
            .collect();
        Self { text, lags }
    }

    pub fn at(&self, byte: usize) -> usize {
        let passed = &self.lags[..self.lags.partition_point(|&(end, _)| end <= byte)];
        byte - passed.last().map_or(0, |&(_, lag)| lag)
    }

    pub fn of(&self, span: ByteSpan) -> [usize; 2] {
        [self.at(span.start), self.at(span.end)]
    }

    /// The bytes between two offsets that a file states.
    pub fn span(&self, [start, end]: [usize; 2]) -> Result<ByteSpan, String> {
        let byte = |offset: usize| {
            let passed = &self.lags[..self.lags.partition_point(|&(end, lag)| end - lag <= offset)];
            offset.saturating_add(passed.last().map_or(0, |&(_, lag)| lag))
        };
        let span = ByteSpan { start: byte(start), end: byte(end) };
        match self.text.get(span.range()) {
            Some(words) if !words.is_empty() => Ok(span),
            _ => Err(format!("the offsets {start} to {end} are no span of the text")),
        }
    }
}
