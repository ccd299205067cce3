//! The figure as a standalone SVG: no scripts, styles, fonts or links, so slide programs can read it.

mod chains;
mod lines;
mod metrics;

use itertools::Itertools;

use self::chains::{Anchor, Clearance};
use self::lines::{INDEX_SIZE, Line, TEXT_SIZE};
use self::metrics::{FONTS, width};
use super::layout::{Layout, Row};
use crate::document::{IdVec, MentionId};
use crate::resolve::ChainId;

const INK: &str = "#1d1d1f";
const FAINT_INK: &str = "#63666b";
/// The colours of the page: Okabe and Ito's hues for the colour-blind, darkened to be legible as text.
const COLOURS: [&str; 8] =
    ["#005f9e", "#a84300", "#006b4f", "#9c3572", "#6f5c00", "#5440ab", "#0b6673", "#6b4a33"];
const MARGIN: f32 = 24.0;
const LABELS_WIDTH: f32 = 112.0;
const LINE_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 14.0;
const NOTE_SIZE: f32 = 15.0;
const NOTE_HEIGHT: f32 = 19.0;
const NOTES_WIDTH: f32 = 300.0;
/// In a taller figure the lines would hide more than they show, and the indices do their work.
const MOST_LINES_JOINED: usize = 24;

pub struct Figure {
    pub svg: String,
    pub width: u32,
    pub height: u32,
}

/// The three columns, each drawn from its own left edge.
#[derive(Default)]
struct Columns {
    labels: String,
    text: String,
    notes: String,
    text_width: f32,
    notes_width: f32,
    anchors: IdVec<MentionId, (Anchor, Anchor)>,
    clearances: Vec<Clearance>,
}

pub fn figure(layout: &Layout) -> Figure {
    let unplaced = Anchor { line: usize::MAX, ..Anchor::default() };
    let anchors = IdVec::filled((unplaced, unplaced), layout.document.mentions.len());
    let mut columns = Columns { anchors, ..Columns::default() };
    let baseline = layout.rows.iter().fold(MARGIN + 28.0, |baseline, row| columns.row(layout, row, baseline));
    let (paths, lanes) = columns.chain_lines(layout);

    let text_x = MARGIN + LABELS_WIDTH + lanes;
    let notes_x = text_x + columns.text_width + 32.0;
    let (caption, caption_y) = (layout.caption(), baseline - 20.0);
    let right = (notes_x + columns.notes_width).max(MARGIN + width(&caption, INDEX_SIZE));
    let (width, height) = ((right + MARGIN).ceil() as u32, (caption_y + MARGIN).ceil() as u32);
    let group = |x: f32, content: &str| format!("<g transform=\"translate({x:.1})\">\n{content}</g>\n");
    let svg = [
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\" role=\"img\">\n\
             <title>Coreference chains and Centering transitions</title>\n<desc>{}</desc>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
            escaped(&layout.document.text)
        ),
        group(MARGIN, &(columns.labels + &text(0.0, caption_y, INDEX_SIZE, FAINT_INK, &caption))),
        group(text_x, &(paths + &columns.text)),
        group(notes_x, &columns.notes),
        "</svg>\n".to_owned(),
    ];
    Figure { svg: svg.concat(), width, height }
}

impl Columns {
    /// Returns the baseline of the next row.
    fn row(&mut self, layout: &Layout, row: &Row, baseline: f32) -> f32 {
        self.labels += &text(0.0, baseline, NOTE_SIZE, FAINT_INK, &row.marked_label());
        if let Some(transition) = row.centers.transition {
            let title = transition.title().to_uppercase();
            self.labels += &text(0.0, baseline - 33.0, INDEX_SIZE, INK, &title);
        }
        let mut below_text = baseline;
        for line in lines::lines(layout, row) {
            self.line(layout, &line, below_text);
            below_text += LINE_HEIGHT;
        }
        let cf_baseline = self.note(layout, "Cb", row.centers.cb.as_slice(), baseline - 10.0);
        let below_notes = self.note(layout, "Cf", &row.centers.cf, cf_baseline);
        below_text.max(below_notes + 14.0) + ROW_GAP
    }

    fn line(&mut self, layout: &Layout, line: &Line, baseline: f32) {
        let number = self.clearances.len();
        let mut tallest: f32 = 0.0;
        for frame in line.frames.iter().rev() {
            let growth = 2.5 * frame.height as f32;
            let (top, bottom) = (baseline - 18.0 - growth, baseline + 8.0 + growth);
            let (colour, fill) = match layout.entity_of(frame.mention).index {
                Some(_) => (colour(layout, layout.chain_of(frame.mention)), 0.1),
                None => ("#c4c6ca", 0.0),
            };
            self.text += &format!(
                "<rect x=\"{:.1}\" y=\"{top}\" width=\"{:.1}\" height=\"{}\" rx=\"4\" fill=\"{colour}\" \
                 fill-opacity=\"{fill}\" stroke=\"{colour}\"/>\n",
                frame.left,
                frame.right - frame.left,
                bottom - top,
            );
            let anchor = Anchor { line: number, x: (frame.left + frame.right) / 2.0, top, bottom };
            let (first, last) = &mut self.anchors[frame.mention];
            *first = if first.line < number { *first } else { anchor };
            *last = anchor;
            tallest = tallest.max(growth);
        }
        for run in &line.runs {
            self.text += &match run.index_of {
                Some(mention) => text(
                    run.x,
                    baseline + 4.0,
                    INDEX_SIZE,
                    colour(layout, layout.chain_of(mention)),
                    &run.text,
                ),
                None => text(run.x, baseline, TEXT_SIZE, INK, &run.text),
            };
        }
        self.clearances
            .push(Clearance { above: baseline - 24.0 - tallest, below: baseline + 13.0 + tallest });
        self.text_width = self.text_width.max(line.width);
    }

    /// Writes "Cf Ida₁ > the loom", wrapped between entities. Returns the next free baseline.
    fn note(&mut self, layout: &Layout, title: &str, chains: &[ChainId], mut baseline: f32) -> f32 {
        const INDENT: f32 = 26.0;
        self.notes += &text(0.0, baseline, NOTE_SIZE, FAINT_INK, title);
        if chains.is_empty() {
            self.notes += &text(INDENT, baseline, NOTE_SIZE, FAINT_INK, "–");
        }
        let mut x = INDENT;
        for (rank, &chain) in chains.iter().enumerate() {
            let entity = &layout.entities[chain];
            let label = shortened(&entity.label);
            let index = entity.index.map(|index| index.to_string()).unwrap_or_default();
            if rank > 0 {
                self.notes += &text(x + 5.0, baseline, NOTE_SIZE, FAINT_INK, ">");
                x += 18.0;
                if x + width(&label, NOTE_SIZE) > NOTES_WIDTH {
                    self.notes_width = self.notes_width.max(x);
                    (x, baseline) = (INDENT, baseline + NOTE_HEIGHT);
                }
            }
            self.notes += &text(x, baseline, NOTE_SIZE, colour(layout, chain), &label);
            x += width(&label, NOTE_SIZE);
            self.notes += &text(x + 0.5, baseline + 3.0, 10.0, colour(layout, chain), &index);
            x += width(&index, 10.0);
        }
        self.notes_width = self.notes_width.max(x + NOTE_SIZE);
        baseline + NOTE_HEIGHT
    }

    /// The paths, and the room that they need to the left of the text.
    fn chain_lines(&self, layout: &Layout) -> (String, f32) {
        if self.clearances.len() > MOST_LINES_JOINED {
            return (String::new(), 0.0);
        }
        let routes = chains::routes(layout, &self.anchors, &self.clearances);
        let mut paths = routes.paths.iter().map(|(mention, data)| {
            let colour = colour(layout, layout.chain_of(*mention));
            format!("<path d=\"{data}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"1.4\"/>\n")
        });
        (paths.join(""), routes.margin)
    }
}

fn colour(layout: &Layout, chain: ChainId) -> &'static str {
    layout.entities[chain].index.map_or(INK, |index| COLOURS[(index - 1) % COLOURS.len()])
}

fn shortened(label: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    label
        .char_indices()
        .nth(MOST_CHARACTERS)
        .map_or_else(|| label.to_owned(), |(end, _)| format!("{}…", &label[..end]))
}

/// `textLength` keeps the words inside their boxes where the viewer falls back to another font.
fn text(x: f32, y: f32, size: f32, colour: &str, content: &str) -> String {
    let words = content.trim_matches(' ');
    if words.is_empty() {
        return String::new();
    }
    let x = x + if content.starts_with(' ') { width(" ", size) } else { 0.0 };
    format!(
        "<text x=\"{x:.1}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\" textLength=\"{:.1}\" \
         lengthAdjust=\"spacingAndGlyphs\">{}</text>\n",
        width(words, size),
        escaped(words)
    )
}

/// XML cannot hold most control characters, even as references.
fn escaped(text: &str) -> String {
    let is_legal = |&c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}') || c == '\n';
    let legal: String = text.replace('\t', " ").chars().filter(is_legal).collect();
    html_escape::encode_text(&legal).into_owned()
}
