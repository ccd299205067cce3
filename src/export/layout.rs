//! The figure of an analysis, with what the exports add to it: marks of corrections, and a caption.

use itertools::Itertools;

use crate::document::{IdVec, MentionId};
use crate::figure::{Figure, Frame, utterance_label};
use crate::resolve::ChainId;
use crate::teach::Corrections;
use crate::{Analysis, Document};

/// Follows whatever the reader has corrected.
pub(super) const CORRECTED: char = '†';

pub struct Layout<'a> {
    pub(super) analysis: &'a Analysis,
    pub(super) document: &'a Document,
    pub(super) figure: Figure,
    /// The text's name in a table of several.
    pub(super) id: &'a str,
    corrected_mentions: IdVec<MentionId, bool>,
    /// Those whose tree or bounds were corrected.
    corrected_utterances: Vec<bool>,
    has_corrections: bool,
}

impl<'a> Layout<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let document = &*analysis.document;
        Self {
            analysis,
            document,
            figure: Figure::new(analysis),
            id: "",
            corrected_mentions: IdVec::filled(false, document.mentions.len()),
            corrected_utterances: vec![false; document.utterances.len()],
            has_corrections: false,
        }
    }

    pub fn with_id(self, id: &'a str) -> Self {
        Self { id, ..self }
    }

    /// Marks the mentions and utterances that were corrected.
    pub fn with_corrections(mut self, corrections: &Corrections) -> Self {
        for mention in corrections.mentions(self.document) {
            self.corrected_mentions[mention] = true;
        }
        for utterance in corrections.utterances(self.document) {
            self.corrected_utterances[utterance] = true;
        }
        self.has_corrections = !corrections.is_empty();
        self
    }

    pub(super) fn is_corrected(&self, frame: Frame) -> bool {
        frame.mention().is_some_and(|mention| self.corrected_mentions[mention])
    }

    pub(super) fn chain_of(&self, mention: MentionId) -> ChainId {
        self.analysis.resolution.chains[mention]
    }

    /// What the page calls an entity in a list of centres.
    pub(super) fn name(&self, chain: ChainId) -> String {
        self.figure.entities.short_name(chain).split_whitespace().join(" ")
    }

    /// Empty for an entity that has none.
    pub(super) fn index(&self, chain: ChainId) -> String {
        self.figure.entities.index(chain).map(|index| index.to_string()).unwrap_or_default()
    }

    pub(super) fn row_label(&self, utterance: usize) -> String {
        let mut label = utterance_label(utterance);
        label.extend(self.corrected_utterances[utterance].then_some(CORRECTED));
        label
    }

    pub(super) fn caption(&self) -> String {
        let resolver = self.analysis.settings.resolver.title();
        let has_marks = self.corrected_mentions.contains(&true) || self.corrected_utterances.contains(&true);
        match (self.has_corrections, has_marks) {
            (false, _) => format!("Resolver: {resolver}."),
            (true, false) => format!("Resolver: {resolver}, with corrections."),
            (true, true) => format!("Resolver: {resolver}, with corrections ({CORRECTED})."),
        }
    }
}
