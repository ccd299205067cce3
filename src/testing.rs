//! Documents for the unit tests, from the `annotate` crate.
//!
//! That crate is built on the core without its tests, whose `Document` is another type to the compiler. So each
//! document crosses over as JSON.

use serde::Serialize;

use crate::document::{IdVec, MentionId};
use crate::resolve::Link;
use crate::{Analysis, Document, Resolution, Settings};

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

/// A sketch with the given links, which read "She>Ida, They>Ida+Max".
pub fn linked(notation: &str, links: &str) -> Analysis {
    let document = sketch(notation);
    let mut given = IdVec::filled(Link::default(), document.mentions.len());
    for (anaphor, antecedents) in links.split(", ").filter_map(|link| link.split_once('>')) {
        let link = &mut given[mention(&document, anaphor)];
        match antecedents.split('+').map(|text| mention(&document, text)).collect::<Vec<_>>() {
            one if one.len() == 1 => link.antecedent = Some(one[0]),
            parts => link.parts = parts,
        }
    }
    Analysis::with_resolution(document.into(), Settings::default(), Resolution::from_links(given, Vec::new()))
}

/// Each relation as "bridging: The door > A van".
pub fn relations(document: &Document, relations: &[crate::relations::Anaphora]) -> Vec<String> {
    relations.iter().map(|relation| relation.summary(document)).collect()
}
