//! Every correction that was made of a text, withdrawn ones too, anchored so that an undo can bring any back.

use serde::{Deserialize, Serialize};

use super::Correction;
use super::anchor::{Anchor, Edit};
use crate::Document;

/// Names a correction for as long as its text exists, whatever is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CorrectionId(usize);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    /// On the tokens of the last document that it fitted.
    correction: Correction,
    fits: bool,
    /// One for each run of words that the correction names.
    anchors: Vec<Anchor>,
    /// For the times when its words are not in the text.
    description: String,
}

impl Ledger {
    /// The id of a correction of the document, which is entered if it is new.
    pub fn enter(&mut self, correction: &Correction, document: &Document) -> CorrectionId {
        if let Some(known) = self.0.iter().position(|entry| entry.fits && entry.correction == *correction) {
            return CorrectionId(known);
        }
        let mut anchors = Vec::new();
        correction.moved(|words| {
            anchors.push(Anchor::new(document, words));
            Some(words)
        });
        let description = correction.describe(document);
        self.0.push(Entry { correction: *correction, fits: true, anchors, description });
        CorrectionId(self.0.len() - 1)
    }

    pub fn follow(&mut self, old: &Document, new: &Document) {
        let edit = Edit::new(old, new);
        for entry in &mut self.0 {
            // Every anchor must see every edit, even while another one is missing.
            let places: Vec<_> = entry.anchors.iter_mut().map(|anchor| anchor.follow(&edit)).collect();
            let mut places = places.into_iter();
            let moved = entry.correction.moved(|_| places.next().flatten());
            entry.fits = moved.is_some();
            entry.correction = moved.unwrap_or(entry.correction);
        }
    }

    /// `None` while its words are not in the text.
    pub fn get(&self, id: CorrectionId) -> Option<Correction> {
        self.0.get(id.0).filter(|entry| entry.fits).map(|entry| entry.correction)
    }

    pub fn description(&self, id: CorrectionId) -> &str {
        self.0.get(id.0).map_or("", |entry| &entry.description)
    }
}
