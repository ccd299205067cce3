//! Markdown inside a line or paragraph: emphasis, code, links, tags and table cells.
//!
//! A CommonMark parser would misread prose that is not Markdown, such as ``TeX quotes'' or an
//! asterisk in place of a letter, so only marks that plainly pair up are taken.

use std::ops::Range;

use super::blank;

/// How far the end of a link or tag is looked for, which keeps the pass linear.
const MAX_MARK_BYTES: usize = 400;
const TAGS: [&str; 14] =
    ["b", "i", "u", "em", "strong", "br", "p", "sub", "sup", "span", "div", "a", "code", "mark"];

pub fn blank_inline(text: &mut String) {
    for range in marks(text) {
        blank(text, range);
    }
}

/// A rule, a heading's underline, a code fence, a table's ruling or a link's definition.
pub fn is_markup_line(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("```") && !line.contains("''")
        || line.len() >= 3 && line.chars().all(|c| "-=*_~|: ".contains(c))
        || line.starts_with('[') && line.contains("]: http")
}

/// The escape sequences that text saved from a terminal has around its colours.
pub fn colour_codes(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices("\u{1b}[").filter_map(|(start, opening)| {
        let rest = text[start + opening.len()..].trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        Some(start..text.len() - rest.strip_prefix('m')?.len())
    })
}

pub fn is_table_row(line: &str) -> bool {
    let line = line.trim();
    line.len() > 1 && line.starts_with('|') && line.ends_with('|')
}

fn marks(text: &str) -> Vec<Range<usize>> {
    let bytes = text.as_bytes();
    let mut marks = Vec::new();
    let mut open: [Vec<Range<usize>>; 4] = Default::default();
    let mut bracket = None;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let find =
            |end: u8| bytes[at..].iter().take(MAX_MARK_BYTES).position(|&b| b == end).map(|n| at + n + 1);
        let mut end = at + 1;
        match byte {
            b'\n' if text[end..].trim_start_matches([' ', '\r']).starts_with('\n') => {
                (open, bracket) = Default::default();
            }
            b'\\' if bytes.get(end).is_some_and(|next| b"*_`[]#.".contains(next)) => {
                marks.push(at..end);
                end += 1;
            }
            b'[' if bytes.get(end) == Some(&b'^') => {
                if let Some(close) = find(b']') {
                    end = close;
                    marks.push(at..end);
                }
            }
            b'[' => bracket = Some(at),
            b']' => {
                if let (Some(start), Some(b'(')) = (bracket.take(), bytes.get(end))
                    && let Some(close) = find(b')')
                {
                    end = close;
                    if text[..start].ends_with('!') {
                        marks.push(start - 1..end);
                    } else {
                        marks.extend([start..start + 1, at..end]);
                    }
                }
            }
            b'<' => {
                if let Some(close) = find(b'>').filter(|&close| is_tag(&text[end..close - 1])) {
                    end = close;
                    marks.push(at..end);
                }
            }
            _ => {
                if let Some(kind) = b"*_`~".iter().position(|&mark| mark == byte) {
                    end = at + bytes[at..].iter().take_while(|&&b| b == byte).count();
                    let (before, after) = (text[..at].chars().next_back(), text[end..].chars().next());
                    let hugs = |inner: Option<char>, outer: Option<char>| {
                        inner.is_some_and(|c| !c.is_whitespace()) && !outer.is_some_and(char::is_alphanumeric)
                    };
                    let is_quote = byte == b'`' && end - at > 1;
                    if !is_quote && hugs(before, after) && !open[kind].is_empty() {
                        marks.extend(open[kind].pop());
                        marks.push(at..end);
                    } else if !is_quote && hugs(after, before) {
                        open[kind].push(at..end);
                    }
                }
            }
        }
        at = end;
    }
    marks
}

/// In "a<b and so c>d", what follows the name is no attribute.
fn is_tag(inner: &str) -> bool {
    let (name, attributes) =
        inner.trim_matches('/').split_once([' ', '\n']).unwrap_or((inner.trim_matches('/'), ""));
    let first = attributes.split_once('=').map(|(first, _)| first.trim_start());
    let has_attributes = first
        .is_some_and(|first| !first.is_empty() && first.chars().all(|c| c.is_ascii_alphabetic() || c == '-'));
    let is_known = TAGS.iter().any(|tag| name.eq_ignore_ascii_case(tag));
    inner.starts_with("!--") || is_known && (attributes.trim().is_empty() || has_attributes)
}
