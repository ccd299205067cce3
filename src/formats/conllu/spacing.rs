//! UDPipe's attributes for what stands between tokens, by which a file holds its text exactly.

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, is_nfc_quick};

pub(super) const BEFORE: &str = "SpacesBefore";
pub(super) const AFTER: &str = "SpacesAfter";
/// The token as the text has it, where that is not its FORM.
pub(super) const INSIDE: &str = "SpacesInToken";

const ESCAPES: [(char, char); 6] =
    [(' ', 's'), ('\t', 't'), ('\r', 'r'), ('\n', 'n'), ('|', 'p'), ('\\', '\\')];

pub(super) fn between_sentences(starts_paragraph: bool) -> &'static str {
    if starts_paragraph { "\n\n" } else { " " }
}

/// What would break the columns, or the rule that a file's accents are composed.
fn is_unsafe(character: char) -> bool {
    let is_composed =
        is_nfc_quick([character].into_iter()) == IsNormalized::Yes && !is_combining_mark(character);
    character.is_whitespace() || character.is_control() || !is_composed && character.len_utf16() == 1
}

pub(super) fn escape(text: &str) -> String {
    let escaped = |character: char| match ESCAPES.iter().find(|&&(plain, _)| plain == character) {
        Some((_, letter)) => format!("\\{letter}"),
        None if is_unsafe(character) => format!("\\u{:04X}", character as u32),
        None => character.to_string(),
    };
    text.chars().map(escaped).collect()
}

pub(super) fn unescape(mut value: &str) -> String {
    let mut text = String::new();
    while let Some((before, after)) = value.split_once('\\') {
        let named =
            ESCAPES.iter().find(|(_, letter)| after.starts_with(*letter)).map(|&(plain, _)| (plain, 1));
        let coded = || {
            let code = u32::from_str_radix(after.strip_prefix('u')?.get(..4)?, 16).ok()?;
            Some((char::from_u32(code)?, 5))
        };
        let (character, length) = named.or_else(coded).unwrap_or(('\\', 0));
        text.push_str(before);
        text.push(character);
        value = &after[length..];
    }
    text + value
}
