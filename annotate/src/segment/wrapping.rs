//! Whether a line ends because its sentence does, or because it is full.

use itertools::Itertools;

use unicode_segmentation::UnicodeSegmentation;

use super::layout::Line;
use super::{is_capitalised, is_cased, is_hyphen, words};

/// Without other signs of wrapping, a line shorter than this was broken on purpose.
pub const NARROWEST_COLUMN: usize = 30;
const WIDEST_TITLE: usize = 60;

pub fn last_word(line: &str) -> &str {
    line.split_whitespace().next_back().unwrap_or("")
}

pub fn ends_sentence(line: &str) -> bool {
    let word = last_word(line).trim_end_matches(['"', '\'', '”', '’', ')', ']']);
    word.ends_with(['.', '!', '?', '…']) && !words::is_title(word.trim_end_matches('.'))
}

/// The stop of an abbreviation says nothing of how the writer ends sentences.
fn has_full_stop(text: &str) -> bool {
    let is_word = |stem: &str| {
        stem.len() > 2 && !stem.contains('.') && !words::is_title(stem) && !words::is_abbreviation(stem)
    };
    text.split_whitespace().any(|word| {
        word.contains('.')
            && ends_sentence(word)
            && is_word(word.trim_end_matches(|c: char| !c.is_alphanumeric()))
    })
}

/// What a paragraph as a whole says about its line breaks.
pub struct Paragraph {
    width: usize,
    cased: bool,
    has_full_stops: bool,
    /// Lines that end with no stop, the last aside.
    open_lines: usize,
    /// Enough of those plainly break off in the middle of a sentence.
    wrapped: bool,
    opens_text: bool,
}

impl Paragraph {
    pub fn new(prose: &str, lines: &[Line], opens_text: bool) -> Self {
        let whole = &prose[lines[0].span.start..lines[lines.len() - 1].span.end];
        let cased = is_cased(whole);
        let breaks = lines.iter().map(|line| prose[line.span.clone()].trim()).tuple_windows();
        let open = breaks.filter(|(line, _)| !ends_sentence(line));
        let breaks_off = |&(line, next): &(&str, &str)| {
            cased && next.starts_with(char::is_lowercase) || words::is_dangling(last_word(line))
        };
        let open_lines = open.clone().count();
        Self {
            width: lines.iter().map(|line| line.width).max().unwrap_or(0),
            cased,
            has_full_stops: has_full_stop(whole),
            open_lines,
            wrapped: open.filter(breaks_off).count() * 4 > open_lines,
            opens_text,
        }
    }

    /// Whether the line break is left to the rules for running text.
    pub fn runs_on(&self, prose: &str, line: &Line, next: &Line) -> bool {
        let content = prose[line.span.clone()].trim();
        let last = last_word(content);
        let following = prose[next.span.clone()].split_whitespace().next().unwrap_or("");
        let first =
            following.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty()).unwrap_or("");
        let is_full = (line.width + 1 + following.graphemes(true).count()) * 5 > self.width * 4;
        // With capitals to go by, many open lines and none that breaks off are one sentence a line.
        let is_column =
            self.wrapped || self.width >= NARROWEST_COLUMN && (!self.cased || self.open_lines <= 2);
        let is_lone_number = prose[next.span.clone()].trim().parse::<u16>().is_ok();
        if line.stands_alone || next.labelled {
            false
        } else if last.ends_with([',', ';', '&'])
            || last.ends_with(is_hyphen)
            || words::is_title(last.trim_end_matches('.'))
        {
            true
        } else if ends_sentence(content) {
            self.wrapped || is_full && is_column && !self.cased
        } else if words::is_dangling(last) && !(self.cased && is_capitalised(last))
            || self.cased && first.starts_with(char::is_lowercase)
            || is_lone_number
        {
            true
        } else if self.cased && words::is_common_starter(first) && first == following.trim_end_matches(',') {
            self.wrapped && is_full && (last.ends_with(':') || words::is_preposition(last))
        } else if !self.has_full_stops {
            self.wrapped && is_full && self.width >= NARROWEST_COLUMN && self.cased
        } else {
            (!self.is_title(line, content) || first.starts_with(|c: char| c.is_ascii_digit()))
                && (is_full && is_column || words::is_preposition(last))
        }
    }

    fn is_title(&self, line: &Line, content: &str) -> bool {
        let is_minor = |word: &str| words::is_dangling(word) || words::is_preposition(word);
        let last = last_word(content);
        let in_title_case = is_capitalised(last)
            && content.split_whitespace().all(|word| !word.starts_with(char::is_lowercase) || is_minor(word));
        let is_only_open_line = self.opens_text
            && self.open_lines == 1
            && !self.wrapped
            && line.width <= WIDEST_TITLE
            && !is_minor(last);
        line.starts_paragraph && !has_full_stop(content) && (self.cased && in_title_case || is_only_open_line)
    }
}
