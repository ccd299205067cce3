//! The one way from a [`Request`] to a [`Document`].

use antecedent::Document;
use antecedent::document::InvalidDocument;
use antecedent::formats::{Basis, Request};
use antecedent::limits::check_size;

use crate::mention::describe;
use crate::segment::{TextError, segment};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("the annotation is damaged: {0}")]
    Invalid(#[from] InvalidDocument),
}

/// A request after all the steps that need no weights.
pub enum Prepared {
    Finished(Document),
    /// [`crate::Model::complete`] does the rest.
    ForNetwork(Document, Basis),
}

/// Cuts the text into tokens unless it brings its own, and lays the given mentions on them.
pub fn prepare(request: Request, max_words: usize) -> Result<Prepared, Refused> {
    let needs_model = request.needs_model();
    let Request { document, key, basis, .. } = request;
    check_size(&document.text, max_words).map_err(TextError::from)?;
    document.validate()?;
    let tokenised = if basis.tokens { document } else { segment(&document.text)? };
    let mut document = match key {
        Some(key) => basis.prepare(&key, tokenised),
        None => tokenised,
    };
    if needs_model {
        return Ok(Prepared::ForNetwork(document, basis));
    }
    describe(&mut document);
    Ok(Prepared::Finished(document))
}
