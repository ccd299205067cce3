//! Documents for the unit tests, from the `annotate` crate.
//!
//! That crate is built on the core without its tests, whose `Document` is another type to the compiler. So each
//! document crosses over as JSON.

use serde::Serialize;

use crate::Document;
use crate::document::MentionId;

fn crossed(document: &impl Serialize) -> Document {
    serde_json::from_value(serde_json::to_value(document).unwrap()).unwrap()
}

/// See [`antecedent_annotate::sketch`] for the notation.
pub fn sketch(notation: &str) -> Document {
    crossed(&antecedent_annotate::sketch::sketch(notation))
}

/// `None` for a text that the segmenter refuses.
pub fn segment(text: &str) -> Option<Document> {
    antecedent_annotate::segment::segment(text).ok().as_ref().map(crossed)
}

pub fn mention(document: &Document, text: &str) -> MentionId {
    document.find_mention(text).unwrap_or_else(|| panic!("no mention {text:?} in {:?}", document.text))
}
