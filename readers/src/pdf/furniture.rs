//! What stands on a page but is not its text: running heads, page numbers and footnotes.

use rustc_hash::FxHashMap;

use super::Page;
use super::lines::{Body, Line};

/// The outer share of a page's height, in which running text rarely stands.
const MARGIN: f64 = 0.075;

pub fn remove(pages: &mut [Page], body: Body) {
    // A head and a page number may stand on two rows.
    for _ in 0..2 {
        remove_outermost(pages, body);
    }
    for page in pages {
        remove_footnotes(page, body);
    }
}

fn remove_outermost(pages: &mut [Page], body: Body) {
    let edges: Vec<Vec<usize>> = pages.iter().map(|page| edge_lines(page, body)).collect();
    let lines =
        || pages.iter().zip(&edges).flat_map(|(page, edge)| edge.iter().map(|&line| &page.lines[line]));
    let row = |line: &Line| (line.baseline / 2.0).round() as i64;
    let pattern = |line: &Line| (row(line), line.text.replace(|c: char| !c.is_alphabetic(), ""));
    let mut repeats = FxHashMap::default();
    for line in lines() {
        *repeats.entry(pattern(line)).or_insert(0) += 1;
    }
    let is_running = |line: &Line| repeats[&pattern(line)] > 1 || is_page_number(&line.text);
    // A chapter of one page has a head that never repeats, on the row where the other heads stand.
    let mut votes = FxHashMap::default();
    for line in lines() {
        *votes.entry(row(line)).or_insert(0) += if is_running(line) { 1 } else { -1 };
    }
    // A line that recurs on a row where other pages have running text is itself text, as a refrain is.
    let mut leads = FxHashMap::default();
    for (page, edge) in pages.iter().zip(&edges) {
        for (index, line) in page.lines.iter().enumerate().filter(|(_, line)| line.size < 1.1 * body.size) {
            *leads.entry(row(line)).or_insert(0) += if edge.contains(&index) { 1 } else { -2 };
        }
    }
    for (page, edge) in pages.iter_mut().zip(&edges) {
        for &index in edge.iter().rev() {
            let line = &page.lines[index];
            let is_small_print = line.size < 0.95 * body.size && is_in_margin(line, page);
            let is_outside_text = leads.get(&row(line)).is_none_or(|&lead| lead > 0);
            let is_head = is_outside_text && (is_running(line) || votes[&row(line)] > 1);
            if is_head || is_small_print || is_page_number(&line.text) {
                page.lines.remove(index);
            }
        }
    }
}

fn is_in_margin(line: &Line, page: &Page) -> bool {
    !(MARGIN..1.0 - MARGIN).contains(&(line.baseline / page.height))
}

/// The lines of the top and the bottom row, where that row is near the edge, set apart and no heading.
fn edge_lines(page: &Page, body: Body) -> Vec<usize> {
    let mut found = Vec::new();
    for down in [1.0, -1.0] {
        let depth = |line: &Line| if down > 0.0 { line.baseline } else { page.height - line.baseline };
        let outermost = page.lines.iter().map(depth).fold(f64::INFINITY, f64::min);
        let is_outermost = |line: &Line| depth(line) < outermost + 0.5 * body.size;
        let next =
            page.lines.iter().filter(|line| !is_outermost(line)).map(depth).fold(f64::INFINITY, f64::min);
        let is_apart = next - outermost > 1.3 * body.leading.min(1.5) * body.size;
        for (index, line) in page.lines.iter().enumerate().filter(|(_, line)| is_outermost(line)) {
            let is_heading = line.size > 1.25 * body.size;
            if outermost < 0.2 * page.height && !is_heading && (is_apart || is_page_number(&line.text)) {
                found.push(index);
            }
        }
    }
    found.sort_unstable();
    found
}

/// "7", "- 7 -", "vii" or "Page 7 of 12".
fn is_page_number(text: &str) -> bool {
    let is_number = |word: &str| {
        word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit())
            || word.bytes().all(|byte| b"ivx".contains(&byte))
    };
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '.');
    words.all(|word| is_number(word) || matches!(word, "Page" | "page" | "p." | "of"))
}

/// Small type that starts with a mark and has no running text under it, on a page whose text has a mark.
fn remove_footnotes(page: &mut Page, body: Body) {
    let is_small = |line: &Line| line.size < 0.93 * body.size;
    if !page.lines.iter().any(|line| line.has_mark && !is_small(line)) {
        return;
    }
    let text: Vec<[f64; 3]> = page
        .lines
        .iter()
        .filter(|line| !is_small(line))
        .map(|line| [line.left, line.right, line.baseline])
        .collect();
    let mut in_note = false;
    page.lines.retain(|line| {
        let is_under = |&[left, right, baseline]: &[f64; 3]| {
            baseline > line.baseline && left < line.right && line.left < right
        };
        let starts_note =
            line.has_mark || line.text.starts_with(|c: char| c.is_ascii_digit() || "*†‡".contains(c));
        in_note = is_small(line) && (in_note || starts_note && !text.iter().any(is_under));
        !in_note
    });
}
