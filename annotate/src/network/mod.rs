//! The trained network: tags, trees, mentions and antecedent scores.
//!
//! [`Model::annotate`] does it all. Its stages are public, because windows are independent: a caller can
//! cache [`Model::read`] by [`Window`], and spread it over threads or workers.

mod assemble;
mod byte_pairs;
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
mod word_pieces;

use antecedent::Document;
use antecedent::formats::Basis;
use antecedent_encoder::{Encoder, Weights};

use crate::segment::{TextError, segment};
use heads::Heads;

pub use antecedent_encoder::{Source, WeightsError as ModelError};
pub use assemble::Assembly;
pub use cues::Cues;
pub use emoji::hide;
pub use input::{Budget, Extent, Input, Window};
pub use reading::Reading;
pub use vocabulary::Vocabulary;

/// An encoder of any size, with the tokeniser that it was trained with and the heads above it.
pub struct Model {
    /// What the documents that it reads give as their [`Document::model`].
    pub name: String,
    vocabulary: Vocabulary,
    budget: Budget,
    encoder: Encoder,
    heads: Heads,
}

impl Model {
    /// Reads a weights file, such as `model/small.safetensors`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        Self::load(&bytes)
    }

    pub fn load(file: &dyn Source) -> Result<Self, ModelError> {
        let weights = Weights::parse(file)?;
        let (encoder, vocabulary) = (Encoder::load(&weights)?, Vocabulary::load(&weights)?);
        if vocabulary.size() > encoder.vocabulary_size() {
            return Err(ModelError("the vocabulary does not fit the encoder".to_owned()));
        }
        let budget =
            Budget::new(weights.setting("window")?, weights.setting("context")?, encoder.longest_window())
                .ok_or_else(|| ModelError("the windows do not fit the encoder".to_owned()))?;
        Ok(Self {
            name: weights.setting("name")?,
            vocabulary,
            budget,
            encoder,
            heads: Heads::load(&weights)?,
        })
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    pub fn annotate(&self, text: &str) -> Result<Document, TextError> {
        Ok(self.complete(segment(text)?, Basis::default()))
    }

    /// Annotates a document that has its tokens and utterances already.
    pub fn complete(&self, document: Document, basis: Basis) -> Document {
        let (windows, mut assembly) = self.begin(document, basis);
        for window in &windows {
            self.add(&mut assembly, &self.read(window));
        }
        assembly.finish()
    }

    /// Cuts a document into windows. The assembly waits for their readings.
    pub fn begin(&self, document: Document, basis: Basis) -> (Vec<Window>, Assembly) {
        let (mut document, with_emoji) = match emoji::hide(&document, basis) {
            Some(visible) => (visible, Some(document)),
            None => (document, None),
        };
        document.model = Some(self.name.clone());
        (self.windows(&document, basis), Assembly::new(document, with_emoji, basis))
    }

    fn windows(&self, document: &Document, basis: Basis) -> Vec<Window> {
        let input = Input::new(document, &self.vocabulary);
        let first_from = |token| document.mentions.partition_point(|mention| mention.tokens.start < token);
        let window = |extent: &Extent| {
            let (start, end) = (extent.words.start, extent.words.end);
            let mentions = document.mentions[first_from(start)..first_from(end)].iter();
            let spans = mentions.map(|mention| mention.tokens.start - start..mention.tokens.end - start);
            input.window(extent, basis.mentions.then(|| spans.collect()))
        };
        input.extents(self.budget).iter().map(window).collect()
    }

    /// Nearly all of the time goes here.
    pub fn read(&self, window: &Window) -> Reading {
        let context = window.firsts[0];
        let states = self.encoder.run(&window.pieces, &window.shapes, context);
        self.heads.read(window, &states.select_rows(window.firsts.iter().map(|first| first - context)))
    }

    /// Takes the reading of the next window, which the caller may then drop.
    pub fn add(&self, assembly: &mut Assembly, reading: &Reading) {
        assembly.add(&self.heads, reading);
    }
}
