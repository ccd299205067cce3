//! Lines to blocks. No sentence crosses a block's end, and a line break inside one is only a space.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::labels::{self, Labels};
use super::speakers::{self, Label};
use super::wrapping::{NARROWEST_COLUMN, Paragraph, ends_sentence, last_word};
use super::{apparatus, blank, is_space, markup, words};

pub struct Block {
    pub span: Range<usize>,
    pub starts_paragraph: bool,
    pub speaker: Option<String>,
    /// The tokens of the speaker's label, where a turn begins.
    pub label: Vec<Range<usize>>,
}

#[derive(Default)]
pub struct Line {
    pub span: Range<usize>,
    /// In characters, labels included.
    pub width: usize,
    pub starts_paragraph: bool,
    pub labelled: bool,
    /// A heading or table row, which the next line never continues.
    pub stands_alone: bool,
    speaker: Option<Label>,
}

/// The text with all but its prose blanked, and its blocks.
pub fn read(text: &str) -> (String, Vec<Block>) {
    let mut prose = plain_spaces(text);
    markup::colour_codes(text).for_each(|code| blank(&mut prose, code));
    let mut lines = lines(text, &mut prose);
    markup::blank_inline(&mut prose);
    apparatus::citation_marks(&prose).into_iter().for_each(|mark| blank(&mut prose, mark));
    blank_labels(&mut prose, &mut lines);
    blank_speakers(&mut prose, &mut lines);
    let blocks = blocks(&prose, &lines);
    (prose, blocks)
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Leaves ' ' and '\n' as the only white space.
fn plain_spaces(text: &str) -> String {
    let mut prose = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if is_space(c) {
            let ends_line = is_line_end(c) && !text[at..].starts_with("\r\n");
            prose.extend(std::iter::repeat_n(' ', c.len_utf8() - 1));
            prose.push(if ends_line { '\n' } else { ' ' });
        } else {
            prose.push(c);
        }
    }
    prose
}

fn lines(text: &str, prose: &mut String) -> Vec<Line> {
    let (mut spans, mut start) = (Vec::new(), 0);
    for end in prose.match_indices('\n').map(|(at, _)| at).chain([prose.len()]) {
        spans.push(std::mem::replace(&mut start, end + 1)..end);
    }
    let page_numbers = apparatus::page_numbers(text, &spans);
    let mut lines: Vec<Line> = Vec::new();
    let mut starts_paragraph = true;
    for (index, span) in spans.into_iter().enumerate() {
        let content = prose[span.clone()].trim();
        if content.trim_start_matches(['>', ' ']).is_empty() {
            starts_paragraph = true;
            blank(prose, span);
        } else if page_numbers.contains(&index) {
            blank(prose, span);
        } else if markup::is_markup_line(content) {
            lines.last_mut().into_iter().for_each(|line| line.stands_alone = true);
            blank(prose, span);
        } else {
            let is_row = markup::is_table_row(content);
            let is_heading = content.starts_with('#') && content.trim_start_matches('#').starts_with(' ');
            let width = text[span.start..text.floor_char_boundary(span.end)]
                .trim_matches(is_space)
                .graphemes(true)
                .count();
            if is_row || is_heading {
                let kept = prose[span.clone()].trim_end().trim_end_matches('#');
                let kept = if kept.ends_with(' ') { kept } else { &prose[span.clone()] };
                let cleaned = kept.replace('|', " ") + &" ".repeat(span.len() - kept.len());
                prose.replace_range(span.clone(), &cleaned);
            }
            let starts_paragraph = std::mem::take(&mut starts_paragraph);
            let stands_alone = is_row || is_heading;
            lines.push(Line {
                span,
                width,
                starts_paragraph,
                labelled: stands_alone,
                stands_alone,
                speaker: None,
            });
        }
    }
    lines
}

fn blank_labels(prose: &mut String, lines: &mut [Line]) {
    let labels = Labels::new(lines.iter().map(|line| &prose[line.span.clone()]));
    let (mut dangles, mut breaks_off, mut in_list) = (false, false, false);
    for line in lines {
        let content = &prose[line.span.clone()];
        // Each line of a block quotation has its mark, wherever the sentence stands.
        let rest = content.trim_start_matches(['>', ' ']);
        let quotation = content.len() - rest.len();
        // Wrapping can put a number, a note's mark or a dash of the running text at the start of a line.
        let is_figure = rest.starts_with(|c: char| c.is_ascii_digit())
            && !rest.starts_with("1.")
            && !rest.starts_with("1)");
        let is_text = dangles || !in_list && (breaks_off && is_figure || rest.starts_with('['));
        let length = if is_text && !line.starts_paragraph && !line.stands_alone {
            quotation
        } else {
            labels.length(content)
        };
        line.labelled |= length > quotation;
        in_list = line.labelled || in_list && !line.starts_paragraph;
        let last = last_word(content);
        dangles = !line.labelled && (words::is_dangling(last) || words::is_preposition(last)) && last != "A";
        breaks_off = line.width >= NARROWEST_COLUMN && !ends_sentence(content) && !last.ends_with(':');
        blank(prose, line.span.start..line.span.start + length);
        blank_run_in_labels(prose, line.span.clone(), length > quotation);
    }
}

/// The later labels of a numbered example that stands on one line.
fn blank_run_in_labels(prose: &mut String, line: Range<usize>, labelled: bool) {
    if !labelled {
        return;
    }
    let (mut at, mut after_sentence, mut next_letter) = (line.start, false, b'b');
    let capitals = !prose[line.clone()].contains(char::is_lowercase);
    let mut found = Vec::new();
    for word in prose[line].split(' ') {
        let is_letter = labels::letter(word).is_some_and(|letter| {
            letter == char::from(next_letter) || capitals && letter.eq_ignore_ascii_case(&next_letter.into())
        });
        if after_sentence && (is_letter || labels::is_number(word) && !word.starts_with('[')) {
            found.push(at..at + word.len());
            next_letter += u8::from(is_letter);
        } else if !word.is_empty() {
            let stem = word.trim_end_matches('.');
            after_sentence = ends_sentence(word) && !words::is_abbreviation_before_number(stem);
        }
        at += word.len() + 1;
    }
    found.into_iter().for_each(|label| blank(prose, label));
}

fn blank_speakers(prose: &mut String, lines: &mut [Line]) {
    let span = |line: &Line| if line.stands_alone { 0..0 } else { line.span.clone() };
    let labels = speakers::labels(prose, &lines.iter().map(span).collect::<Vec<_>>());
    for (line, label) in lines.iter_mut().zip(labels) {
        if let Some(label) = label {
            blank(prose, line.span.start..label.end);
            (line.speaker, line.labelled) = (Some(label), true);
        }
    }
}

fn blocks(prose: &str, lines: &[Line]) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for lines in lines.chunk_by(|_, next| !next.starts_paragraph) {
        let paragraph = Paragraph::new(prose, lines, blocks.is_empty());
        // A label that stands alone names the speaker of the next paragraph.
        let waiting = blocks.last().filter(|block| prose[block.span.clone()].trim().is_empty());
        let mut speaker = waiting.and_then(|block| block.speaker.clone());
        for (index, line) in lines.iter().enumerate() {
            speaker = line.speaker.as_ref().map(|label| label.name.clone()).or(speaker);
            match blocks.last_mut() {
                Some(block) if index > 0 && paragraph.runs_on(prose, &lines[index - 1], line) => {
                    block.span.end = line.span.end;
                }
                _ => blocks.push(Block {
                    span: line.span.clone(),
                    starts_paragraph: line.starts_paragraph,
                    speaker: speaker.clone(),
                    label: line.speaker.as_ref().map(|label| label.tokens.clone()).unwrap_or_default(),
                }),
            }
        }
    }
    blocks
}
