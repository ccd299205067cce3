//! Bracket notation, for typing an answer by hand: `[The pilot]1 said [she]1 was ready.`
//!
//! `[It]0` is linked to nothing, `[They]3=1+2` has split antecedents, and a backslash escapes a bracket.

use super::edges::{self, Edge};
use super::key::Labels;
use super::{Annotated, FormatError, KeyMention, check_depth, without_bom, words_from};
use crate::document::ByteSpan;
use crate::resolve::ChainId;

/// The text without its brackets, and the mentions as spans of it. It has no tokens.
pub fn read(source: &str) -> Result<Annotated, FormatError> {
    let source = without_bom(source);
    let (mut text, mut labels, mut mentions) = (String::new(), Labels::default(), Vec::<KeyMention>::new());
    let mut open = Vec::new();
    let mut splits = Vec::new();
    let mut rest = source;
    while let Some(found) = rest.find(['[', ']', '\\']) {
        text.push_str(&rest[..found]);
        let (byte, mark) = (source.len() - rest.len() + found, rest.as_bytes()[found]);
        let fail = |cause| FormatError::at(source, byte, cause);
        rest = &rest[found + 1..];
        match mark {
            b'[' => {
                check_depth(open.len()).map_err(fail)?;
                open.push((mentions.len(), byte));
                let span = ByteSpan { start: text.len(), end: text.len() };
                mentions.push(KeyMention { span, ..KeyMention::default() });
            }
            b']' => {
                let (index, _) =
                    open.pop().ok_or_else(|| fail("this ] has no [; write \\] for a plain one"))?;
                let mention = &mut mentions[index];
                let words = words_from(&text, mention.span.start);
                mention.span = words.ok_or_else(|| fail("there are no words between [ and ]"))?;
                let label = take_index(&mut rest, "");
                mention.unlinked = label.as_deref() == Some("0");
                let label = label.filter(|_| !mention.unlinked);
                mention.chain = label.map(|label| labels.chain(&label)).unwrap_or_else(|| labels.anonymous());
                let mut separator = "=";
                while let Some(part) = take_index(&mut rest, separator) {
                    splits.push((index, part, byte));
                    separator = "+";
                }
                rest = rest.strip_prefix('\\').filter(|after| continues_index(after)).unwrap_or(rest);
            }
            _ if rest.starts_with(['[', ']', '\\']) => {
                text.push_str(&rest[..1]);
                rest = &rest[1..];
            }
            _ => text.push('\\'),
        }
    }
    text.push_str(rest);
    if let Some(&(_, byte)) = open.last() {
        return Err(FormatError::at(source, byte, "this [ is never closed; write \\[ for a plain one"));
    }
    for (mention, part, byte) in splits {
        let missing = || FormatError::at(source, byte, format!("no mention has the index {part}"));
        mentions[mention].parts.push(labels.get(&part).ok_or_else(missing)?);
    }
    Ok(Annotated::new(text, labels.into_key(mentions)))
}

pub fn write(annotated: &Annotated) -> String {
    let Annotated { document, key, .. } = annotated;
    let numbers = key.numbers(1);
    let (mut written, mut done, mut after_index) = (String::new(), 0, false);
    let mut copy_to = |end: usize, written: &mut String, after_index: bool| {
        let text = &document.text[std::mem::replace(&mut done, end)..end];
        written.extend((after_index && continues_index(text)).then_some('\\'));
        for character in text.chars() {
            written.extend(matches!(character, '[' | ']' | '\\').then_some('\\'));
            written.push(character);
        }
    };
    let (edges, members) = (edges::in_text(key), key.members());
    for (byte, edge) in edges {
        copy_to(byte, &mut written, after_index);
        after_index = matches!(edge, Edge::Close(_));
        let Edge::Close(mention) = edge else {
            written.push('[');
            continue;
        };
        let mention = &key.mentions[mention];
        written.push(']');
        written.push_str(if mention.unlinked { "0" } else { &numbers[mention.chain] });
        let has_index = |&&part: &&ChainId| members[part].iter().any(|&other| !key.mentions[other].unlinked);
        for (place, &part) in mention.parts.iter().filter(has_index).enumerate() {
            written.push(if place == 0 { '=' } else { '+' });
            written.push_str(&numbers[part]);
        }
    }
    copy_to(document.text.len(), &mut written, after_index);
    written
}

/// Slides write an index as a subscript.
fn digit(character: char) -> Option<char> {
    match character {
        '0'..='9' => Some(character),
        '₀'..='₉' => char::from_digit(character as u32 - '₀' as u32, 10),
        _ => None,
    }
}

/// Takes a prefix and an index from the front, or leaves all as it is.
fn take_index(rest: &mut &str, prefix: &str) -> Option<String> {
    let after = rest.strip_prefix(prefix)?;
    let after = after.strip_prefix('_').unwrap_or(after);
    let index: String = after.chars().map_while(digit).collect();
    if index.is_empty() {
        return None;
    }
    *rest = after.trim_start_matches(|character| digit(character).is_some());
    Some(index)
}

/// Whether text that follows an index would be read as part of it.
fn continues_index(text: &str) -> bool {
    ["", "=", "+"].iter().any(|prefix| take_index(&mut { text }, prefix).is_some())
}

/// Whether a third or more of the closing brackets have an index, unlike footnote marks and `[sic]`.
pub(super) fn is_marked(source: &str) -> bool {
    let closings = source.match_indices(']').map(|(byte, _)| source.split_at(byte));
    let is_indexed = |(before, after): &(&str, &str)| {
        let footnote = before.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('[');
        !footnote && take_index(&mut { after }, "]").is_some()
    };
    let indexed = closings.clone().filter(is_indexed).count();
    indexed > 0 && 3 * indexed >= closings.filter(|(before, _)| !before.ends_with('\\')).count()
}
