//! PDF with a text layer. A PDF holds only glyphs and where they stand, so lines and paragraphs are inferred.

mod furniture;
mod glyphs;
mod lines;
mod paragraphs;

use antecedent::formats::Format;
use antecedent::limits::{MAX_WORDS, TooLong};
use hayro_interpret::InterpreterCache;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};

use crate::Unreadable;
use lines::Line;

/// A page's lines, in the order that they are drawn. That is the reading order, in columns too.
struct Page {
    lines: Vec<Line>,
    height: f64,
}

/// The prose, and a warning if some pages are pictures.
pub fn text(bytes: &[u8]) -> Result<(String, Option<String>), Unreadable> {
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Unreadable::Encrypted(Format::Pdf),
        LoadPdfError::Invalid => Unreadable::damaged("it is not a whole PDF"),
    })?;
    let cache = InterpreterCache::new();
    let (mut pages, mut scanned, mut words) = (Vec::new(), 0, 0);
    for page in pdf.pages().iter() {
        let drawn = glyphs::of(page, &pdf, &cache);
        scanned += usize::from(drawn.is_unreadable());
        let lines = if drawn.is_unreadable() { Vec::new() } else { lines::of(&drawn.into_text()) };
        words += lines.iter().map(|line| line.text.split(' ').count()).sum::<usize>();
        if words > 2 * MAX_WORDS {
            return Err(TooLong { max_words: MAX_WORDS }.into());
        }
        pages.push(Page { lines, height: page.render_dimensions().1.into() });
    }
    let body = lines::Body::of(&pages);
    furniture::remove(&mut pages, body);
    let prose = paragraphs::of(&pages, body);
    if prose.is_empty() {
        return Err(Unreadable::Scanned);
    }
    let warning =
        format!("{scanned} of its {} pages have no text that can be read, as with a scan", pages.len());
    Ok((prose.finish()?, (scanned > 0).then_some(warning)))
}
