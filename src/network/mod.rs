//! The trained network: tags, trees, mentions and antecedent scores.
//!
//! [`Model::annotate`] does it all. Its three stages are public, because windows are independent: a
//! caller can cache [`Model::read`] by [`Window`], and spread it over threads or workers.

use serde::{Deserialize, Serialize};

use crate::Document;
use crate::segment::{TextError, segment};

pub use antecedent_encoder::WeightsError as ModelError;

/// Some whole utterances. It holds no offsets, so an edit elsewhere in the text leaves it equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Window {}

/// What the network found in one window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {}

/// Where the mentions of a document come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Given {
    /// Keep the document's tags and trees.
    pub trees: bool,
    /// Keep the document's mentions, and find no others.
    pub mentions: bool,
}

pub struct Model {}

impl Model {
    /// Reads `model/antecedent.safetensors`.
    pub fn from_bytes(_bytes: &[u8]) -> Result<Self, ModelError> {
        Ok(Self {})
    }

    pub fn annotate(&self, text: &str) -> Result<Document, TextError> {
        Ok(self.complete(segment(text)?, Given::default()))
    }

    /// Annotates a document that has its tokens and utterances already.
    pub fn complete(&self, document: Document, given: Given) -> Document {
        let readings: Vec<Reading> = self.windows(&document, given).iter().map(|w| self.read(w)).collect();
        self.assemble(document, given, &readings.iter().collect::<Vec<_>>())
    }

    pub fn windows(&self, _document: &Document, _given: Given) -> Vec<Window> {
        Vec::new()
    }

    /// Nearly all of the time goes here.
    pub fn read(&self, _window: &Window) -> Reading {
        Reading {}
    }

    /// Takes one reading for each of the document's windows, in order.
    pub fn assemble(&self, document: Document, _given: Given, _readings: &[&Reading]) -> Document {
        document
    }
}
