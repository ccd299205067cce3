//! Breaks a row into lines, and places its words, boxes and indices along each.

use super::metrics::width;
use crate::export::layout::{CORRECTED, Layout};
use crate::figure::{Frame, Kind, Piece};

pub const TEXT_SIZE: f32 = 20.0;
pub const INDEX_SIZE: f32 = 13.0;
const LONGEST_LINE: f32 = 640.0;
/// Between a box and what it holds.
const INSET: f32 = 4.0;
/// Boxes nested deeper than this are all drawn alike.
const DEEPEST: usize = 3;

#[derive(Default)]
pub struct Line {
    pub runs: Vec<Run>,
    /// Inner before outer.
    pub boxes: Vec<Part>,
    pub width: f32,
}

pub struct Run {
    pub x: f32,
    pub text: String,
    pub ink: Ink,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Plain,
    Aside,
    Expletive,
    IndexOf(Frame),
}

/// The part of a frame's box that lies on one line.
#[derive(Clone, Copy)]
pub struct Part {
    pub frame: Frame,
    pub left: f32,
    pub right: f32,
    /// How many boxes deep it is filled.
    pub height: usize,
}

pub fn lines(layout: &Layout, utterance: usize) -> Vec<Line> {
    let mut setter =
        Setter { layout, done: Vec::new(), line: Line::default(), open: Vec::new(), in_run: false };
    for word in layout.figure.pieces(utterance).split(|piece| *piece == Piece::Space) {
        if setter.line.width > 0.0 {
            let needed: f32 = word.iter().map(|piece| setter.advance(piece)).sum();
            if setter.line.width + needed > LONGEST_LINE {
                setter.break_line();
            } else {
                setter.text(" ", Ink::Plain);
            }
        }
        word.iter().for_each(|piece| setter.place(piece));
    }
    setter.break_line();
    setter.done
}

struct Setter<'a> {
    layout: &'a Layout<'a>,
    done: Vec<Line>,
    line: Line,
    open: Vec<Part>,
    /// Whether more text can join the last run.
    in_run: bool,
}

impl Setter<'_> {
    fn index(&self, frame: Frame) -> String {
        let mut index = self.layout.figure.subscript(frame);
        index.extend(self.layout.is_corrected(frame).then_some(CORRECTED));
        index
    }

    fn advance(&self, piece: &Piece) -> f32 {
        match piece {
            Piece::Word(_, word) => width(word, TEXT_SIZE),
            Piece::Aside(text) => width(text, TEXT_SIZE),
            Piece::Close(frame) => INSET + width(&self.index(*frame), INDEX_SIZE),
            Piece::Open(_) | Piece::Space => INSET,
        }
    }

    fn place(&mut self, piece: &Piece) {
        let is_expletive = |part: &Part| self.layout.figure.kind(part.frame) == Kind::Expletive;
        match *piece {
            Piece::Word(_, word) if self.open.last().is_some_and(is_expletive) => {
                return self.word(word, Ink::Expletive);
            }
            Piece::Word(_, word) => return self.word(word, Ink::Plain),
            Piece::Aside(ref text) => return self.word(text, Ink::Aside),
            Piece::Space => return self.text(" ", Ink::Plain),
            Piece::Open(frame) => {
                self.open.push(Part { frame, left: self.line.width, right: 0.0, height: 0 })
            }
            Piece::Close(frame) => {
                let text = self.index(frame);
                if !text.is_empty() {
                    self.line.width += 1.5;
                    self.line.runs.push(Run { x: self.line.width, text, ink: Ink::IndexOf(frame) });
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
    fn word(&mut self, word: &str, ink: Ink) {
        if width(word, TEXT_SIZE) <= LONGEST_LINE {
            return self.text(word, ink);
        }
        for character in word.chars() {
            if self.line.width > LONGEST_LINE {
                self.break_line();
            }
            self.text(character.encode_utf8(&mut [0; 4]), ink);
        }
    }

    fn text(&mut self, text: &str, ink: Ink) {
        match self.line.runs.last_mut().filter(|run| self.in_run && run.ink == ink) {
            Some(run) => run.text.push_str(text),
            None => self.line.runs.push(Run { x: self.line.width, text: text.to_owned(), ink }),
        }
        self.line.width += width(text, TEXT_SIZE);
        self.in_run = true;
    }

    fn close(&mut self) {
        let Some(part) = self.open.pop() else { return };
        if let Some(outer) = self.open.last_mut() {
            outer.height = outer.height.max(part.height + 1).min(DEEPEST);
        }
        self.line.boxes.push(Part { right: self.line.width, ..part });
    }

    fn break_line(&mut self) {
        let continued = self.open.iter().map(|part| Part { left: 0.0, height: 0, ..*part }).collect();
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
