//! Bytes to text, as editors on any system save it.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncodingError {
    #[error("this is a PDF file, not text; copy the text out of it")]
    Pdf,
    #[error("this is a word processor's file or an archive, not text; save it as plain text")]
    Document,
    #[error(
        "this is a binary file, or UTF-16 or UTF-32 of a kind that cannot be read; save it as UTF-8 text"
    )]
    Binary,
    #[error("line {0}: the file is UTF-8, but this line is not")]
    Damaged(usize),
}

/// The encoding that a byte-order mark names, or else UTF-8, or else Windows-1252.
///
/// The page hands its name to the browser's decoder, and so carries no decoding tables.
pub fn encoding_of(bytes: &[u8]) -> Result<&'static Encoding, EncodingError> {
    let is_binary = |byte: &u8| matches!(byte, 0..=6);
    match (bytes, Encoding::for_bom(bytes)) {
        ([b'%', b'P', b'D', b'F', b'-', ..], _) => Err(EncodingError::Pdf),
        ([b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..], _) => Err(EncodingError::Document),
        _ if bytes.starts_with(b"{\\rtf") => Err(EncodingError::Document),
        ([0xff, 0xfe, 0, 0, ..], _) => Err(EncodingError::Binary),
        (_, Some((encoding, _))) if encoding != UTF_8 => Ok(encoding),
        _ if bytes.iter().any(is_binary) => Err(EncodingError::Binary),
        _ => match str::from_utf8(bytes) {
            Ok(_) => Ok(UTF_8),
            Err(error) if is_mostly_utf8(bytes) => {
                let breaks = bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n');
                Err(EncodingError::Damaged(1 + breaks.count()))
            }
            Err(_) => Ok(WINDOWS_1252),
        },
    }
}

/// Read as Windows-1252, such a file would have all its accents and curly quotes garbled.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let valid = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii());
    valid.count() >= bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}
