//! A document under correction: the history, and the way through edits of the text.

use std::sync::Arc;

use itertools::Itertools;

use super::align::Alignment;
use super::apply::Draft;
use super::{Correction, Corrections, Refusal, Stale, Words};
use crate::Document;
use crate::formats::Basis;

/// What the network must do to bring the document up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The network runs on the document, for [`Editor::complete`].
    Completion(Basis),
    /// A new analysis of the text, for [`Editor::follow`]: a link does not hold what a correction replaced.
    Annotation,
}

#[derive(Clone, Debug, Default)]
pub struct Editor {
    /// The document as it came, and the corrections that were in it then.
    base: Arc<Document>,
    in_base: Corrections,
    document: Arc<Document>,
    corrections: Corrections,
    needs_annotation: bool,
    past: Vec<Vec<Correction>>,
    future: Vec<Vec<Correction>>,
}

impl Editor {
    /// The document has the corrections in it already, but for the links. They must be valid for it.
    pub fn open(document: Arc<Document>, corrections: Corrections) -> Self {
        Self {
            base: Arc::clone(&document),
            in_base: corrections.clone(),
            document,
            corrections,
            ..Self::default()
        }
    }

    pub fn document(&self) -> &Arc<Document> {
        &self.document
    }

    pub fn corrections(&self) -> &Corrections {
        &self.corrections
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn need(&self) -> Option<Need> {
        let stale = &self.corrections.stale;
        let completion =
            Need::Completion(Basis { tokens: true, trees: stale.trees.is_empty(), mentions: true });
        self.needs_annotation.then_some(Need::Annotation).or((!stale.is_empty()).then_some(completion))
    }

    /// Makes some corrections as one step, and describes the earlier ones that they leave without a subject.
    pub fn correct(&mut self, corrections: &[Correction]) -> Result<Vec<String>, Refusal> {
        let mut list = self.corrections.list.clone();
        let mut draft = self.draft();
        for &correction in corrections {
            if let Correction::Add(words) = correction
                && words.find(&draft.document).is_some()
            {
                return Err(Refusal::Exists(words.quote(&draft.document)));
            }
            draft.apply(correction)?;
            if let Correction::Resize(from, to) = correction {
                rename(&mut list, from, to);
            }
            list.retain(|&earlier| !correction.supersedes(earlier));
            list.push(correction);
        }
        let stands = |correction: &Correction| match *correction {
            Correction::Attach(word, Some(head), _) => {
                draft.document.utterance_of_token(word) == draft.document.utterance_of_token(head)
            }
            _ => correction.subjects().all(|words| words.find(&draft.document).is_some()),
        };
        let (list, lost): (Vec<_>, Vec<_>) = list.into_iter().partition(stands);
        let lost = self.describe(&lost);
        self.remember();
        self.corrections.list = list;
        if draft.document != *self.document {
            self.settle(draft, |correction| matches!(correction, Correction::Set(..)));
        }
        Ok(lost)
    }

    /// Takes one correction back, with those that depend on it, which it describes.
    pub fn withdraw(&mut self, index: usize) -> Vec<String> {
        let mut list = self.corrections.list.clone();
        let mut lost = Vec::new();
        match (index < list.len()).then(|| list.remove(index)) {
            Some(Correction::Resize(from, to)) => rename(&mut list, to, from),
            Some(Correction::Add(words)) => {
                lost.extend(list.extract_if(.., |other| other.subjects().contains(&words)));
            }
            _ => {}
        }
        let lost = self.describe(&lost);
        self.remember();
        [lost, self.restore(list)].concat()
    }

    pub fn clear(&mut self) {
        self.remember();
        self.restore(Vec::new());
    }

    pub fn undo(&mut self) {
        if let Some(list) = self.past.pop() {
            self.future.push(self.corrections.list.clone());
            self.restore(list);
        }
    }

    pub fn redo(&mut self) {
        if let Some(list) = self.future.pop() {
            self.past.push(self.corrections.list.clone());
            self.restore(list);
        }
    }

    /// Carries the corrections over to the analysis of an edited text, and describes those that are lost.
    pub fn follow(&mut self, annotated: Arc<Document>) -> Vec<String> {
        if self.corrections.is_empty() && self.past.is_empty() && self.future.is_empty() {
            *self = Self::open(annotated, Corrections::default());
            return Vec::new();
        }
        let alignment = Alignment::new(&self.base, &annotated);
        let moved = |correction: &Correction| correction.moved(|words| alignment.follow(words));
        let carry = |list: &Vec<Correction>| list.iter().filter_map(moved).collect_vec();
        let lost = self.corrections.list.iter().copied().filter(|it| moved(it).is_none()).collect_vec();
        let (lost, list) = (self.describe(&lost), carry(&self.corrections.list));
        let carry_steps = |steps: &[Vec<Correction>]| {
            let mut steps = steps.iter().map(carry).dedup().collect_vec();
            steps.pop_if(|last| *last == list);
            steps
        };
        let (past, future) = (carry_steps(&self.past), carry_steps(&self.future));
        *self = Self { past, future, ..Self::open(annotated, Corrections::default()) };
        [lost, self.restore(list)].concat()
    }

    /// Takes the network's new scores, and its trees and features for what was stale.
    pub fn complete(&mut self, completed: &Document) {
        let stale = &self.corrections.stale;
        let mut document = Document::clone(&self.document);
        document.model.clone_from(&completed.model);
        for &token in &stale.trees {
            let tokens = document.utterances[document.utterance_of_token(token)].tokens;
            document.tokens[tokens].copy_from_slice(&completed.tokens[tokens]);
        }
        for ((index, old), new) in document.mentions.enumerated_mut().zip(&completed.mentions) {
            if stale.has_mention(&self.document, index) {
                old.clone_from(new);
            } else {
                old.scores.clone_from(&new.scores);
            }
        }
        let reparsed = |word| stale.has_utterance(&self.document, self.document.utterance_of_token(word));
        let overwritten = |it: &Correction| matches!(*it, Correction::Attach(word, ..) if reparsed(word));
        let arcs = self.corrections.list.iter().copied().filter(overwritten).collect_vec();
        let draft = Draft { document, stale: Stale::default() };
        self.settle(draft, |correction| {
            matches!(correction, Correction::Set(..)) || arcs.contains(correction)
        });
    }

    fn draft(&self) -> Draft {
        Draft { document: Document::clone(&self.document), stale: self.corrections.stale.clone() }
    }

    fn remember(&mut self) {
        self.past.push(self.corrections.list.clone());
        self.future.clear();
    }

    fn describe(&self, corrections: &[Correction]) -> Vec<String> {
        corrections.iter().map(|correction| correction.describe(&self.document)).collect()
    }

    /// Makes `list` the corrections, without those that the document refuses, which it describes.
    fn restore(&mut self, list: Vec<Correction>) -> Vec<String> {
        let of_document =
            |list: &[Correction]| list.iter().copied().filter(|it| it.changes_document()).collect_vec();
        let (wanted, in_base) = (of_document(&list), of_document(&self.in_base.list));
        // A link adds its mentions where the network did not find them.
        let implied = |list: &[Correction]| {
            list.iter()
                .flat_map(|it| it.subjects())
                .filter(|words| words.find(&self.base).is_none())
                .collect_vec()
        };
        let current = &self.corrections.list;
        let unchanged =
            !self.needs_annotation && wanted == of_document(current) && implied(&list) == implied(current);
        self.corrections.list = list;
        self.needs_annotation =
            !in_base.iter().all(|&old| wanted.iter().any(|&it| it == old || it.supersedes(old)));
        if unchanged || self.needs_annotation {
            return Vec::new();
        }
        let draft = Draft { document: Document::clone(&self.base), stale: self.in_base.stale.clone() };
        let mut done = in_base.into_iter().filter(|it| it.is_structural()).peekable();
        let refused = self.settle(draft, |correction| done.next_if_eq(correction).is_none());
        self.describe(&refused)
    }

    /// Applies the chosen corrections: mentions and utterances first, then trees, then what they overwrite.
    fn settle(&mut self, mut draft: Draft, mut chosen: impl FnMut(&Correction) -> bool) -> Vec<Correction> {
        let stage = |it: &Correction| {
            (!it.is_structural(), !it.is_structural() && !matches!(it, Correction::Attach(..)))
        };
        let in_order = self.corrections.list.iter().copied().sorted_by_key(stage);
        let refused = in_order.filter(|it| chosen(it) && draft.apply(*it).is_err()).collect_vec();
        self.corrections.list.retain(|correction| !refused.contains(correction));
        self.corrections.stale = draft.stale;
        self.document =
            if draft.document == *self.base { Arc::clone(&self.base) } else { Arc::new(draft.document) };
        refused
    }
}

/// Lets the links and features of a resized mention stay with it.
fn rename(list: &mut [Correction], from: Words, to: Words) {
    for correction in list.iter_mut().filter(|it| it.subjects().contains(&from)) {
        *correction =
            correction.moved(|words| Some(if words == from { to } else { words })).unwrap_or(*correction);
    }
}
