//! The trained network: tags, trees, mentions and antecedent scores.
//!
//! [`Model::annotate`] does it all. Its three stages are public, because windows are independent: a
//! caller can cache [`Model::read`] by [`Window`], and spread it over threads or workers.

mod assemble;
mod cues;
mod emoji;
mod heads;
mod input;
mod pairs;
mod projective;
mod prune;
mod reading;
mod spans;
mod vocabulary;

use antecedent::Document;
use antecedent::formats::Basis;
use antecedent_encoder::{Encoder, Weights};

use crate::segment::{TextError, segment};
use heads::Heads;

pub use antecedent_encoder::WeightsError as ModelError;
pub use cues::Cues;
pub use input::{Budget, Extent, Input, Window};
pub use reading::Reading;
pub use vocabulary::{Vocabulary, plain};

pub struct Model {
    vocabulary: Vocabulary,
    encoder: Encoder,
    heads: Heads,
}

impl Model {
    /// Reads `model/antecedent.safetensors`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        let weights = Weights::parse(bytes)?;
        let encoder = Encoder::load(&weights)?;
        let vocabulary = Vocabulary::new(String::from_utf8_lossy(weights.bytes("vocabulary")?).lines())
            .filter(|vocabulary| vocabulary.largest_id() < encoder.vocabulary_size())
            .ok_or_else(|| ModelError("the vocabulary does not fit the encoder".to_owned()))?;
        Ok(Self { vocabulary, encoder, heads: Heads::load(&weights)? })
    }

    pub fn annotate(&self, text: &str) -> Result<Document, TextError> {
        Ok(self.complete(segment(text)?, Basis::default()))
    }

    /// Annotates a document that has its tokens and utterances already.
    pub fn complete(&self, document: Document, basis: Basis) -> Document {
        let readings: Vec<Reading> = self.windows(&document, basis).iter().map(|w| self.read(w)).collect();
        self.assemble(document, basis, &readings.iter().collect::<Vec<_>>())
    }

    pub fn windows(&self, document: &Document, basis: Basis) -> Vec<Window> {
        let visible = emoji::hide(document, basis);
        let document = visible.as_ref().unwrap_or(document);
        let input = Input::new(document, &self.vocabulary);
        let first_from = |token| document.mentions.partition_point(|mention| mention.tokens.start < token);
        let window = |extent: &Extent| {
            let (start, end) = (extent.words.start, extent.words.end);
            let mentions = document.mentions[first_from(start)..first_from(end)].iter();
            let spans = mentions.map(|mention| mention.tokens.start - start..mention.tokens.end - start);
            input.window(extent, basis.mentions.then(|| spans.collect()))
        };
        input.extents(Budget::SHIPPED).iter().map(window).collect()
    }

    /// Nearly all of the time goes here.
    pub fn read(&self, window: &Window) -> Reading {
        let context = window.firsts[0];
        let states = self.encoder.run(&window.pieces, &window.shapes, context);
        self.heads.read(window, &states.select_rows(window.firsts.iter().map(|first| first - context)))
    }

    /// Takes one reading for each of the document's windows, in order.
    pub fn assemble(&self, document: Document, basis: Basis, readings: &[&Reading]) -> Document {
        match emoji::hide(&document, basis) {
            Some(visible) => {
                emoji::restore(assemble::assemble(&self.heads, visible, basis, readings), document)
            }
            None => assemble::assemble(&self.heads, document, basis, readings),
        }
    }
}
