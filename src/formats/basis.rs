//! How much of a file's own annotation a resolver is given.

use std::fmt;

use serde::Serialize;

use super::Annotated;
use super::tokens::with_sentences;
use crate::network::Given;
use crate::{Document, Resolver};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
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

    pub fn given(self) -> Given {
        Given { trees: self.trees, mentions: self.mentions }
    }

    pub fn needs_model(self, resolver: Resolver) -> bool {
        !(self.trees && self.mentions) || resolver == Resolver::Neural
    }

    /// Adds the file's mentions, if they are wanted, to the file's own tokens or the segmenter's. They get
    /// their features from the model, or else from [`crate::mention::describe`].
    pub fn prepare(self, annotated: &Annotated, tokenised: Document) -> Document {
        let document = match (self.tokens, self.trees, self.mentions) {
            (true, false, _) => with_sentences(tokenised),
            (false, _, true) => annotated.key.fit(tokenised),
            _ => tokenised,
        };
        if self.mentions { annotated.key.place(document).document } else { document }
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
