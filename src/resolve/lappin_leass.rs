//! Not written yet.

use serde::Serialize;

use super::Run;
use crate::Document;
use crate::document::MentionId;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {}

impl Event {
    pub(super) fn standing(&self) -> Option<(MentionId, super::Standing)> {
        match *self {}
    }

    pub(super) fn sentence(&self, _document: &Document, _mention: MentionId) -> String {
        match *self {}
    }
}

pub(super) fn resolve(run: &mut Run) {
    for mention in run.context.mentions() {
        if run.open_pronoun(mention) && !run.bind_reflexive(mention) {
            run.close(mention, None);
        }
    }
}

pub fn sum(terms: &[f64]) -> String {
    terms.iter().sum::<f64>().to_string()
}
