//! Lines to paragraphs, across columns and pages.

use antecedent::document::spelling::is_hyphen;
use rustc_hash::FxHashSet;

use super::Page;
use super::lines::{Body, Line, ends_sentence};
use crate::prose::Prose;

/// A column's edges are those of so many lines before and after a line.
const NEIGHBOURS: usize = 12;

/// A line, with its distance from each edge of its column.
struct Placed<'a> {
    line: &'a Line,
    indent: f64,
    room: f64,
}

pub fn of(pages: &[Page], body: Body) -> Prose {
    let lines: Vec<Placed> = pages.iter().flat_map(|page| placed(&page.lines)).collect();
    let words =
        lines.iter().flat_map(|placed| placed.line.text.split(|c: char| !c.is_alphabetic() && c != '-'));
    let vocabulary: FxHashSet<String> = words.map(str::to_lowercase).collect();
    let mut prose = Prose::default();
    for lines in lines.chunk_by(|last, next| runs_on(last, next, body)) {
        let mut paragraph = String::new();
        for placed in lines {
            join(&mut paragraph, &placed.line.text, &vocabulary);
        }
        prose.push(&paragraph);
    }
    prose
}

fn placed(lines: &[Line]) -> impl Iterator<Item = Placed<'_>> {
    lines.iter().enumerate().map(|(index, line)| {
        let near = &lines[index.saturating_sub(NEIGHBOURS)..lines.len().min(index + NEIGHBOURS)];
        let in_column =
            |other: &&Line| (other.left - line.left).abs() < 4.0 * line.size && is_same_type(line, other);
        let left = near.iter().filter(in_column).map(|other| other.left).fold(line.left, f64::min);
        let right = near.iter().filter(in_column).map(|other| other.right).fold(line.right, f64::max);
        Placed { line, indent: line.left - left, room: right - line.right }
    })
}

fn is_same_type(one: &Line, other: &Line) -> bool {
    (one.size - other.size).abs() < 0.08 * one.size
}

fn runs_on(last: &Placed, next: &Placed, body: Body) -> bool {
    let (size, text) = (last.line.size, &next.line.text);
    let step = (next.line.baseline - last.line.baseline) / size;
    let has_ended = ends_sentence(&last.line.text);
    if !is_same_type(last.line, next.line) {
        // A line of code or a formula may be in another size, in the middle of a sentence.
        return !has_ended && text.starts_with(char::is_lowercase) && size < 1.1 * body.size;
    }
    if !has_ended && text.starts_with(char::is_lowercase) {
        return true;
    }
    let letter = (next.line.right - next.line.left) / text.chars().count() as f64;
    let first_word = text.split(' ').next().unwrap_or_default().chars().count();
    let had_room = last.room > letter * (first_word + if has_ended { 1 } else { 8 }) as f64;
    let is_indented = has_ended && next.indent > last.indent + 0.7 * size;
    !(step > 1.25 * body.leading || had_room || is_indented || text.starts_with('•'))
}

/// Drops a hyphen at the end of a line, unless the text elsewhere shows that the word has one.
fn join(paragraph: &mut String, line: &str, vocabulary: &FxHashSet<String>) {
    let Some(stem) = paragraph.strip_suffix(is_hyphen).filter(|stem| stem.ends_with(char::is_alphanumeric))
    else {
        paragraph.extend((!paragraph.ends_with('—')).then_some(' '));
        return paragraph.push_str(line);
    };
    let is_end = |c: char| !c.is_alphabetic();
    let left = stem.rsplit(is_end).next().unwrap_or_default().to_lowercase();
    let right = line.split(is_end).next().unwrap_or_default();
    let occurs = |joint| vocabulary.contains(&[left.as_str(), joint, right].concat());
    let is_compound =
        occurs("-") || matches!(&*left, "" | "well" | "self" | "half" | "non" | "twenty" | "thirty");
    if occurs("") && !left.is_empty() || !is_compound && right.starts_with(char::is_lowercase) {
        paragraph.truncate(stem.len());
    }
    paragraph.push_str(line);
}
