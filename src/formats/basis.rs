//! What the annotation of a text starts from.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::tokens::with_sentences;
use super::{Annotated, Key};
use crate::Document;

/// The parts that a text brings with it. They are kept as they are, and the rest is predicted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Basis {
    pub tokens: bool,
    pub trees: bool,
    pub mentions: bool,
}

impl Basis {
    /// The file's tokens and trees where it has them, unless `raw`, and its mentions only on request.
    pub fn of(annotated: &Annotated, raw: bool, mentions: bool) -> Self {
        let tokens = annotated.has_tokens() && !raw;
        Self { tokens, trees: tokens && annotated.has_trees, mentions }
    }

    /// Adds the file's mentions, if they are wanted, to the file's own tokens or the segmenter's.
    pub fn prepare(self, key: &Key, tokenised: Document) -> Document {
        let document = match (self.tokens, self.trees, self.mentions) {
            (true, false, _) => with_sentences(tokenised),
            (false, _, true) => key.fit(tokenised),
            _ => tokenised,
        };
        if self.mentions { key.place(document).document } else { document }
    }
}

/// A text on its way to the `annotate` crate, which may run in a worker.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The text, and the parts that `basis` names.
    pub document: Document,
    /// A file's mentions, which are not yet laid on tokens.
    pub key: Option<Key>,
    pub basis: Basis,
    /// Whether the network's antecedent scores are wanted. Only the `neural` resolver reads them.
    pub scores: bool,
}

impl Request {
    pub fn text(text: &str) -> Self {
        let document = Document { text: text.to_owned(), ..Document::default() };
        Self { document, scores: true, ..Self::default() }
    }

    pub fn file(annotated: &Annotated, basis: Basis, scores: bool) -> Self {
        let key = if basis.mentions { annotated.key.clone() } else { Key::default() };
        let document = if basis.tokens {
            annotated.document.clone()
        } else {
            Self::text(&annotated.document.text).document
        };
        Self { document, key: Some(key), basis, scores }
    }

    pub fn needs_model(&self) -> bool {
        self.scores || !(self.basis.trees && self.basis.mentions)
    }
}

impl fmt::Display for Basis {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let start = match (self.tokens, self.trees) {
            (_, true) => "given trees",
            (true, _) => "given tokens, predicted trees",
            _ => "raw text",
        };
        write!(formatter, "{start}, {} mentions", if self.mentions { "given" } else { "predicted" })
    }
}
