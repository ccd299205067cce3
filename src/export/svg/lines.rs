//! Breaks a row into lines, and places its words, boxes and indices along each.

use super::metrics::width;
use crate::document::MentionId;
use crate::export::layout::{CORRECTED, Layout, Piece, Row};

pub const TEXT_SIZE: f32 = 20.0;
pub const INDEX_SIZE: f32 = 13.0;
const LONGEST_LINE: f32 = 640.0;
/// Between a box and what it holds.
const INSET: f32 = 4.0;
/// Boxes nested deeper than this are all drawn alike.
pub const DEEPEST: usize = 3;

#[derive(Default)]
pub struct Line {
    pub runs: Vec<Run>,
    /// Inner before outer.
    pub frames: Vec<Frame>,
    pub width: f32,
}

pub struct Run {
    pub x: f32,
    pub text: String,
    /// The mention whose index this is.
    pub index_of: Option<MentionId>,
}

/// The part of a mention's box that lies on one line.
#[derive(Clone, Copy)]
pub struct Frame {
    pub mention: MentionId,
    pub left: f32,
    pub right: f32,
    /// How many boxes deep it is filled.
    pub height: usize,
}

pub fn lines(layout: &Layout, row: &Row) -> Vec<Line> {
    let mut setter =
        Setter { layout, done: Vec::new(), line: Line::default(), open: Vec::new(), in_run: false };
    if let Some(speaker) = row.speaker {
        setter.text(&format!("{speaker}:"));
    }
    for word in row.pieces.split(|piece| *piece == Piece::Space) {
        if setter.line.width > 0.0 {
            let needed: f32 = word.iter().map(|&piece| setter.advance(piece)).sum();
            if setter.line.width + needed > LONGEST_LINE { setter.break_line() } else { setter.text(" ") }
        }
        word.iter().for_each(|&piece| setter.place(piece));
    }
    setter.break_line();
    setter.done
}

struct Setter<'a> {
    layout: &'a Layout<'a>,
    done: Vec<Line>,
    line: Line,
    open: Vec<Frame>,
    /// Whether more text can join the last run.
    in_run: bool,
}

impl Setter<'_> {
    fn index(&self, mention: MentionId) -> String {
        let mut index = self.layout.subscript(mention);
        index.extend(self.layout.is_corrected(mention).then_some(CORRECTED));
        index
    }

    fn advance(&self, piece: Piece) -> f32 {
        match piece {
            Piece::Word(word) => width(word, TEXT_SIZE),
            Piece::Close(mention) => INSET + width(&self.index(mention), INDEX_SIZE),
            Piece::Open(_) | Piece::Space => INSET,
        }
    }

    fn place(&mut self, piece: Piece) {
        match piece {
            Piece::Word(word) => return self.word(word),
            Piece::Space => return self.text(" "),
            Piece::Open(mention) => {
                self.open.push(Frame { mention, left: self.line.width, right: 0.0, height: 0 })
            }
            Piece::Close(mention) => {
                let text = self.index(mention);
                if !text.is_empty() {
                    self.line.width += 1.5;
                    self.line.runs.push(Run { x: self.line.width, text, index_of: Some(mention) });
                }
            }
        }
        self.line.width += self.advance(piece);
        self.in_run = false;
        if matches!(piece, Piece::Close(_)) {
            self.close();
        }
    }

    /// A word that is wider than a line, such as a URL, breaks anywhere.
    fn word(&mut self, word: &str) {
        if width(word, TEXT_SIZE) <= LONGEST_LINE {
            return self.text(word);
        }
        for character in word.chars() {
            if self.line.width > LONGEST_LINE {
                self.break_line();
            }
            self.text(character.encode_utf8(&mut [0; 4]));
        }
    }

    fn text(&mut self, text: &str) {
        match self.line.runs.last_mut().filter(|_| self.in_run) {
            Some(run) => run.text.push_str(text),
            None => self.line.runs.push(Run { x: self.line.width, text: text.to_owned(), index_of: None }),
        }
        self.line.width += width(text, TEXT_SIZE);
        self.in_run = true;
    }

    fn close(&mut self) {
        let Some(frame) = self.open.pop() else { return };
        if let Some(outer) = self.open.last_mut() {
            outer.height = outer.height.max(frame.height + 1).min(DEEPEST);
        }
        self.line.frames.push(Frame { right: self.line.width, ..frame });
    }

    fn break_line(&mut self) {
        let continued = self.open.iter().map(|frame| Frame { left: 0.0, height: 0, ..*frame }).collect();
        while !self.open.is_empty() {
            self.line.width += INSET;
            self.close();
        }
        self.done.push(std::mem::take(&mut self.line));
        self.open = continued;
        self.line.width = if self.open.is_empty() { 0.0 } else { INSET };
        self.in_run = false;
    }
}
