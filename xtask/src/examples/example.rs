//! One line of a shard: a text as the network reads it, with its labels.

use antecedent::Document;
use antecedent::document::TokenId;
use antecedent_annotate::network::{Budget, Cues, Input, Vocabulary, plain};
use serde::Serialize;

use super::text::{Mark, Text};

/// RoBERTa takes 512 pieces of its own, of which a text has about as many as of BERT's.
const TEACHER: Budget = Budget { pieces: 460, context: 140 };

#[derive(Serialize)]
pub struct Example<'a> {
    /// For the teacher's tokeniser, each with the space before it.
    words: Vec<String>,
    pieces: Vec<Vec<u16>>,
    shapes: Vec<u8>,
    keys: Vec<u32>,
    initials: Vec<u32>,
    voices: Vec<u32>,
    /// The first word of each, and the number of words.
    sentences: Vec<TokenId>,
    student_windows: Vec<[TokenId; 3]>,
    teacher_windows: Vec<[TokenId; 3]>,
    tags: Vec<usize>,
    /// Counted from the start of the sentence. The root is its own parent.
    parents: Vec<usize>,
    relations: Vec<usize>,
    mentions: &'a [Mark],
}

impl<'a> Example<'a> {
    pub fn new(text: &'a Text, vocabulary: &Vocabulary) -> Self {
        let document = &text.document;
        let (input, Cues { word_hashes: keys, initials, voices }) =
            (Input::new(document, vocabulary), Cues::new(document));
        let windows = |budget| {
            input.extents(budget).into_iter().map(|e| [e.context, e.words.start, e.words.end]).collect()
        };
        let parsed = || input.stretches.iter().filter(|_| text.has_trees);
        let tokens = || parsed().flat_map(|stretch| &document.tokens[*stretch]);
        let parents = parsed().flat_map(|stretch| {
            let parent = move |token: TokenId| {
                document.tokens[token].parent.filter(|&parent| stretch.contains(parent))
            };
            stretch.iter().map(move |token| parent(token).unwrap_or(token) - stretch.start)
        });
        Self {
            words: document.tokens.ids().iter().map(|token| spaced(document, token)).collect(),
            sentences: input
                .stretches
                .iter()
                .map(|stretch| stretch.start)
                .chain([document.tokens.end()])
                .collect(),
            student_windows: windows(Budget::SHIPPED),
            teacher_windows: windows(TEACHER),
            tags: tokens().map(|token| token.tag as usize).collect(),
            parents: parents.collect(),
            relations: tokens().map(|token| token.relation as usize).collect(),
            mentions: &text.marks,
            keys: keys.into_vec(),
            initials: initials.into_vec(),
            voices: voices.into_vec(),
            shapes: input.shapes.into_vec(),
            pieces: input.pieces.into_vec(),
        }
    }
}

fn spaced(document: &Document, token: TokenId) -> String {
    let is_glued = token > 0 && document.tokens[token - 1].span.end == document.tokens[token].span.start;
    format!("{}{}", if is_glued { "" } else { " " }, plain(document.word(token)))
}
