//! Bytes to text, as editors on any system save it.

use antecedent::formats::json::DAMAGED;
use antecedent::formats::{Format, is_binary};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::Unreadable;

pub struct Decoded {
    /// Without its byte-order mark.
    pub text: String,
    /// In a UTF-8 file with bad bytes, the first line that has any. [`DAMAGED`] stands in their place.
    pub damaged_line: Option<usize>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Unreadable> {
    let decoded = as_utf8(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // English text comes from where Windows-1252 is the rule. A byte-order mark overrides the guess.
        let (text, ..) = detector.guess(Some(b"uk"), Utf8Detection::Deny).decode(bytes);
        Decoded { text: text.into_owned(), damaged_line: None }
    });
    if is_binary(&decoded.text) { Err(Unreadable::Binary) } else { Ok(decoded) }
}

/// A few bad bytes do not make a file Windows-1252, which would garble all its accents and curly quotes.
fn as_utf8(bytes: &[u8]) -> Option<Decoded> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let (mut text, mut damaged_line, mut good, mut bad) = (String::new(), None, 0, 0);
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        if !chunk.invalid().is_empty() {
            bad += 1;
            damaged_line.get_or_insert_with(|| 1 + text.matches('\n').count());
            text.push(DAMAGED);
        }
    }
    // JSON is UTF-8 by its standard, so it needs less evidence.
    let is_utf8 = bad == 0 || good > bad || good == bad && Format::detect(&text) == Format::Jsonl;
    is_utf8.then_some(Decoded { text, damaged_line })
}
