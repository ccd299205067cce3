//! From the bytes of a file to its text: any encoding, and Word, OpenDocument, EPUB, HTML, PDF and subtitles.
//!
//! The crate is large, so the page fetches it as a module of its own, and only for a file that needs it.

mod archive;
mod decode;
mod docx;
mod epub;
mod file;
mod html;
mod odt;
mod pdf;
mod prose;
mod subtitles;
mod xml;

use antecedent::formats::Format;
use antecedent::limits::TooLong;

use archive::{Archive, MOST_UNPACKED_MEGABYTES};
pub use file::{FileError, open_path, open_stream};

/// A file that is ready for [`Format::read`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub format: Format,
    /// A document's prose, with a blank line between paragraphs. Any other file's own text.
    pub source: String,
    /// Says what could not be read, if the rest could.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error(
        "this is a binary file, or UTF-16 or UTF-32 of a kind that cannot be read; save it as UTF-8 text"
    )]
    Binary,
    #[error("line {0}: the file is UTF-8, but this line is not")]
    Encoding(usize),
    #[error("this is {0}; save it as .docx, .odt or plain text")]
    Unsupported(&'static str),
    #[error("this {} file is encrypted; save a copy without its password or DRM", .0.title())]
    Encrypted(Format),
    #[error("this PDF has no text that can be read, as with a scan; run OCR on it first")]
    Scanned,
    #[error("the archive unpacks to more than {MOST_UNPACKED_MEGABYTES} MB of text and markup")]
    TooLarge,
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    TooLong(#[from] TooLong),
}

impl Unreadable {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// Opens a file in the given format, or else in the one that its content shows.
pub fn open(bytes: &[u8], given: Option<Format>) -> Result<Opened, Unreadable> {
    let packed = match given {
        Some(format @ (Format::Pdf | Format::Docx | Format::Odt | Format::Epub)) => Some(format),
        // Whatever else it is said to be, a packed file has to be unpacked.
        _ => packed_format(bytes)?,
    };
    let Some(packed) = packed else { return open_text(bytes, given) };
    let (source, warning) = match packed {
        Format::Docx => (docx::text(&mut Archive::new(bytes)?)?, None),
        Format::Odt => (odt::text(&mut Archive::new(bytes)?)?, None),
        Format::Epub => (epub::text(&mut Archive::new(bytes)?)?, None),
        _ => pdf::text(bytes)?,
    };
    // The prose may be in a format itself, as when a key in bracket notation was typed in Word.
    Ok(Opened { format: given.unwrap_or(packed), source, warning })
}

fn open_text(bytes: &[u8], given: Option<Format>) -> Result<Opened, Unreadable> {
    let decode::Decoded { text, damaged_line } = decode::decode(bytes)?;
    let format = given.unwrap_or_else(|| Format::detect_in_file(&text));
    let source = match (format, damaged_line) {
        // Each row of JSON stands by itself, and its reader refuses the damaged ones.
        (Format::Jsonl, _) => text,
        (_, Some(line)) => return Err(Unreadable::Encoding(line)),
        (Format::Html, _) => html::text(&text)?,
        (Format::Subtitles, _) => subtitles::text(&text)?,
        _ => text,
    };
    Ok(Opened { format, source, warning: None })
}

fn packed_format(bytes: &[u8]) -> Result<Option<Format>, Unreadable> {
    if bytes.trim_ascii_start().starts_with(b"%PDF-") {
        return Ok(Some(Format::Pdf));
    }
    if bytes.starts_with(b"{\\rtf") {
        return Err(Unreadable::Unsupported("an RTF file"));
    }
    if bytes.starts_with(&[0xd0, 0xcf, 0x11, 0xe0]) {
        return Err(Unreadable::Unsupported(
            "an old .doc file, or an Office file that is encrypted with a password",
        ));
    }
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    let archive = Archive::new(bytes)?;
    if archive.has(epub::CONTAINER) {
        Ok(Some(Format::Epub))
    } else if archive.has(odt::MANIFEST) && archive.has("mimetype") {
        Ok(Some(Format::Odt))
    } else if archive.names().any(|name| name.starts_with("word/")) {
        Ok(Some(Format::Docx))
    } else {
        Err(Unreadable::Unsupported("an archive, a spreadsheet or a slide show"))
    }
}
