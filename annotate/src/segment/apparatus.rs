//! What print adds to a text and no reader takes for its words: citation marks and page numbers.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::wrapping::{NARROWEST_COLUMN, ends_sentence, last_word};
use super::{is_longer_than, words};

const LONGEST_MARK: usize = 40;

/// Marks such as the `[2]` of "Ida left.[2]". In "as [2] shows" or "in [2]" the number is a word, and stays.
pub fn citation_marks(text: &str) -> Vec<Range<usize>> {
    let mut marks: Vec<Range<usize>> = Vec::new();
    for (start, opening) in text.match_indices(|c| c == '[' || is_raised(c)) {
        if marks.last().is_some_and(|last| start < last.end) {
            continue;
        }
        let (before, rest) = text.split_at(start);
        let length = match opening {
            "[" => bracketed_length(rest),
            _ => Some(rest.len() - rest.trim_start_matches(is_raised).len()),
        };
        let Some(length) = length else { continue };
        let words_before = before.trim_end_matches([' ', ',']);
        let follows_mark = marks.last().is_some_and(|last| last.end == words_before.len());
        if follows_mark || is_mark(before, opening == "[", &rest[length..]) {
            marks.push(start..start + length);
        }
    }
    marks
}

fn is_raised(c: char) -> bool {
    matches!(c, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹')
}

/// `[3]`, `[3, 5–7]`, `[b]`, `[note 2]`, or one of Wikipedia's remarks.
fn bracketed_length(text: &str) -> Option<usize> {
    let close = text.bytes().take(LONGEST_MARK).position(|byte| byte == b']')?;
    let inside = &text[1..close];
    let numbers = ["note ", "nb ", "n "].iter().find_map(|word| inside.strip_prefix(word)).unwrap_or(inside);
    let is_numbers = numbers.split([',', '-', '–', ';']).map(str::trim).all(|number| {
        (1..=3).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit()) && number != "0"
    });
    // In "[t]he" or "walk[s]", an editor has changed a letter.
    let is_letter =
        matches!(inside.as_bytes(), [b'a'..=b'k']) && !text[close + 1..].starts_with(char::is_alphabetic);
    let is_remark =
        inside.ends_with(" needed") || matches!(inside, "edit" | "update" | "who?" | "when?" | "by whom?");
    (is_numbers || is_letter || is_remark).then_some(close + 1)
}

fn is_mark(before: &str, is_bracketed: bool, after: &str) -> bool {
    let Some(last) = before.chars().next_back() else { return false };
    if last != ' ' {
        // "x[1]" is an index and "km²" a power, but a mark follows a whole word or its punctuation.
        let word = before.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let is_word = is_longer_than(word, if is_bracketed { 1 } else { 2 });
        return ".,;:!?\"'”’".contains(last) || last == ')' && is_bracketed || is_word;
    }
    let line = before.trim_end_matches(' ');
    let (previous, next) = (last_word(line), after.trim_start_matches(' '));
    let is_object = words::is_preposition(previous)
        || words::is_dangling(previous)
        || ["see", "(see", "cf.", "is", "was", "="].iter().any(|word| previous.eq_ignore_ascii_case(word));
    let is_subject = ends_sentence(previous) && next.starts_with(char::is_lowercase);
    is_bracketed && !line.is_empty() && !line.ends_with('\n') && !is_object && !is_subject
}

/// Which lines hold a page number. A number alone on a line is one only with a sign of it, since it may as well
/// be a word of the sentence. `lines` are slices of `text`.
pub fn page_numbers(text: &str, lines: &[Range<usize>]) -> FxHashSet<usize> {
    let line = |index: usize| {
        lines
            .get(index)
            .and_then(|span| text.get(span.start..text.floor_char_boundary(span.end)))
            .unwrap_or_default()
    };
    let number = |index: usize| {
        let content = line(index).trim();
        content.parse::<u16>().ok().filter(|_| content.len() <= 4 && !content.starts_with('+'))
    };
    let numbers: FxHashSet<u16> = (0..lines.len()).filter_map(number).collect();
    let is_page_number = |&index: &usize| {
        let Some(page) = number(index) else { return false };
        let (before, after) = (line(index - 1), line(index + 1));
        let breaks_page = [before, line(index), after].iter().any(|line| line.contains('\u{c}'));
        let is_counted = numbers.contains(&(page + 1)) || numbers.contains(&page.wrapping_sub(1));
        let is_set_apart = before.trim().is_empty() || after.trim().is_empty();
        // In a wrapped column, a number of the text would share its line with the words after it.
        let is_in_column = before.len() >= NARROWEST_COLUMN && after.len() >= NARROWEST_COLUMN / 2;
        let last = (index.saturating_sub(2)..index)
            .rev()
            .map(|index| last_word(line(index)))
            .find(|word| !word.is_empty());
        let is_awaited = last.is_some_and(|word| words::is_preposition(word) || word.ends_with(':'));
        breaks_page
            || page < 1000
                && (is_counted || !is_awaited && (is_set_apart || is_in_column || ends_sentence(before)))
    };
    (1..lines.len()).filter(is_page_number).collect()
}
