//! The one walk through an utterance and its nested frames.

use super::Frame;
use crate::Document;
use crate::document::{Ids, TokenId};
use crate::resolve::shorten;

/// A longer label or piece of markup is cut short.
const ASIDE_CHARACTERS: usize = 200;
/// Deeper frames are left undrawn, since browsers recurse over the nesting.
const DEEPEST: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Word(TokenId, &'a str),
    /// Drawn in grey: an example's label, a mark such as `*`, a speaker's name, or markup.
    Aside(String),
    Space,
    Open(Frame),
    /// Closes the frame that was opened last.
    Close(Frame),
}

/// `frames` start in the utterance, in order, outer before inner. Each is closed within the one around it.
pub fn pieces(document: &Document, utterance: usize, frames: Vec<Frame>) -> Vec<Piece<'_>> {
    let tokens = document.utterances[utterance].tokens;
    let (before, after) = margins(document, tokens);
    let mut pieces = Vec::new();
    match new_speaker(document, utterance) {
        Some(speaker) if before.trim().is_empty() => push_gap(&mut pieces, &format!("{speaker}: ")),
        _ => push_gap(&mut pieces, before.trim_start()),
    }

    let mut coming = frames.into_iter().peekable();
    // Each open frame, with the token before which it closes.
    let mut open: Vec<(Frame, TokenId)> = Vec::new();
    for token in tokens {
        if token > tokens.start {
            push_gap(&mut pieces, document.gap_before(token));
        }
        while let Some(frame) = coming.next_if(|frame| frame.tokens(document).start == token) {
            if open.len() < DEEPEST {
                let limit = open.last().map_or(tokens.end, |&(_, end)| end);
                open.push((frame, frame.tokens(document).end.min(limit)));
                pieces.push(Piece::Open(frame));
            }
        }
        pieces.push(Piece::Word(token, document.word(token)));
        while let Some((frame, _)) = open.pop_if(|(_, end)| *end == token + 1) {
            pieces.push(Piece::Close(frame));
        }
    }
    push_gap(&mut pieces, after.trim_end());
    pieces
}

fn push_gap(pieces: &mut Vec<Piece>, gap: &str) {
    if gap.starts_with(char::is_whitespace) {
        pieces.push(Piece::Space);
    }
    if !gap.trim().is_empty() {
        pieces.push(Piece::Aside(shorten(gap, ASIDE_CHARACTERS)));
        pieces.extend(gap.ends_with(char::is_whitespace).then_some(Piece::Space));
    }
}

/// What stands before and after an utterance. Markup that touches its last word stays with it.
fn margins<'a>(document: &'a Document, tokens: Ids<TokenId>) -> (&'a str, &'a str) {
    let split = |gap: &'a str| gap.split_at(gap.find(char::is_whitespace).unwrap_or(gap.len()));
    let (before, after) = (document.gap_before(tokens.start), document.gap_before(tokens.end));
    (
        if tokens.start == 0 { before } else { split(before).1 },
        if tokens.end == document.tokens.len() { after } else { split(after).0 },
    )
}

fn new_speaker(document: &Document, utterance: usize) -> Option<&str> {
    let speaker = |utterance: usize| document.utterances[utterance].speaker.as_deref();
    speaker(utterance).filter(|&name| {
        document.label(utterance).is_none() && utterance.checked_sub(1).and_then(speaker) != Some(name)
    })
}
