//! Glyphs to lines of words.

use rustc_hash::FxHashMap;

use super::Page;
use super::glyphs::Glyph;
use crate::prose::push_raised;

/// A wider gap between two glyphs, in font sizes, is a space.
const SPACE: f64 = 0.14;

pub struct Line {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
    /// It had the raised mark of a note, which its text leaves out.
    pub has_mark: bool,
}

/// The type of the running text.
#[derive(Clone, Copy)]
pub struct Body {
    pub size: f64,
    /// From one baseline to the next, in font sizes.
    pub leading: f64,
}

impl Body {
    pub fn of(pages: &[Page]) -> Self {
        let size =
            commonest(pages.iter().flat_map(|page| &page.lines).map(|line| (line.size, line.text.len())));
        // A line that breaks off in a sentence is followed by one of its own paragraph.
        let pairs = pages.iter().flat_map(|page| page.lines.windows(2));
        let steps = pairs.map(|pair| ((pair[1].baseline - pair[0].baseline) / pair[0].size, &pair[0].text));
        let steps = steps.filter(|&(step, text)| (0.9..3.0).contains(&step) && !ends_sentence(text));
        let leading = commonest(steps.map(|(step, text)| (step, text.len())));
        Self { size: size.unwrap_or(10.0), leading: leading.unwrap_or(1.2) }
    }
}

pub fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '’', '\'', ')']).ends_with(['.', '?', '!', ':'])
}

/// The value with the greatest weight, to a twentieth.
fn commonest(values: impl Iterator<Item = (f64, usize)>) -> Option<f64> {
    let mut weights = FxHashMap::default();
    for (value, weight) in values {
        *weights.entry((value * 20.0).round() as i64).or_insert(0) += weight;
    }
    weights.into_iter().max_by_key(|&(value, weight)| (weight, value)).map(|(value, _)| value as f64 / 20.0)
}

pub fn of(glyphs: &[Glyph]) -> Vec<Line> {
    let goes_on = |last: &Glyph, next: &Glyph| {
        let size = last.size.max(next.size);
        (next.baseline - last.baseline).abs() < 0.7 * size && next.left > last.left - size
    };
    glyphs.chunk_by(goes_on).filter_map(line).collect()
}

fn line(glyphs: &[Glyph]) -> Option<Line> {
    let inked = || glyphs.iter().filter(|glyph| glyph.letters != " ");
    let size = commonest(inked().map(|glyph| (glyph.size, 1)))?;
    let baseline = commonest(inked().map(|glyph| (glyph.baseline, 1)))?;
    let is_raised = |glyph: &Glyph| glyph.size < 0.9 * size && glyph.baseline < baseline - 0.15 * size;
    let (mut text, mut has_mark, mut right) = (String::new(), false, glyphs[0].left);
    for run in glyphs.chunk_by(|a, b| is_raised(a) == is_raised(b)) {
        let mut letters = String::new();
        for glyph in run {
            letters.extend((glyph.left - right > SPACE * size).then_some(' '));
            letters.push_str(&glyph.letters);
            right = glyph.right;
        }
        if is_raised(&run[0]) {
            let before = text.trim_end().len();
            push_raised(&mut text, &letters);
            has_mark |= text.trim_end().len() == before;
        } else {
            text.push_str(&letters);
        }
    }
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (left, right) = (inked().next()?.left, inked().next_back()?.right);
    (!text.is_empty()).then_some(Line { text, left, right, baseline, size, has_mark })
}
