//! One history for everything that a click can destroy. Typing has the editor's own.

use antecedent::teach::correct::CorrectionId;
use serde::{Deserialize, Serialize};

use crate::saved::TextId;
use crate::{Notice, Offer, Tab, Text, Workspace};

const MOST_STEPS: usize = 200;
/// A whole text is large, so fewer of those are kept.
const MOST_WHOLE_TEXTS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Undo {
    past: Vec<Step>,
    future: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Step {
    /// What was done, as a sentence.
    label: String,
    changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Change {
    text: TextId,
    /// Where the text stands in the set, should it have to be put back.
    place: usize,
    other: Other,
}

/// The state on the other side of a step. Undo and redo both swap it with today's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Other {
    Corrections(Vec<CorrectionId>),
    /// The whole text, or that the set lacks it.
    Text(Option<Box<Text>>),
}

impl Undo {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.can_undo() && !self.can_redo()
    }

    fn push(&mut self, step: Step) {
        self.future.clear();
        self.past.push(step);
        let whole_texts = |steps: &[Step]| {
            steps
                .iter()
                .filter(|step| step.changes.iter().any(|change| matches!(change.other, Other::Text(Some(_)))))
                .count()
        };
        while self.past.len() > MOST_STEPS || whole_texts(&self.past) > MOST_WHOLE_TEXTS {
            self.past.remove(0);
        }
    }
}

impl Workspace {
    /// Enters a step that has just been taken.
    pub(crate) fn record(&mut self, label: &str, text: TextId, before: Other) {
        self.enter(label, vec![self.change(text, before)]);
    }

    /// Call it just before a text is replaced or removed. It says so, and offers the way back.
    pub(crate) fn record_whole(&mut self, label: &str, text: TextId) {
        self.record_with_added(label, text, &[]);
    }

    /// The same, for a step that has also added some texts.
    pub(crate) fn record_with_added(&mut self, label: &str, text: TextId, added: &[TextId]) {
        let whole = self.change(text, Other::Text(self.saved.set.get(text).cloned().map(Box::new)));
        let added = added.iter().rev().map(|&id| self.change(id, Other::Text(None)));
        self.enter(label, std::iter::once(whole).chain(added).collect());
        self.notify(Notice { offer: Some(Offer::Undo), ..Notice::info(label) });
    }

    fn change(&self, text: TextId, other: Other) -> Change {
        Change { text, place: self.saved.set.texts.iter().position(|it| it.id == text).unwrap_or(0), other }
    }

    fn enter(&mut self, label: &str, changes: Vec<Change>) {
        self.saved.history.push(Step { label: label.to_owned(), changes });
        self.transient.notices.retain(|notice| notice.offer.is_none());
    }

    pub(crate) fn undo(&mut self) {
        if let Some(step) = self.saved.history.past.pop() {
            let step = self.swap(step, "Undone.", Offer::Redo);
            self.saved.history.future.push(step);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(step) = self.saved.history.future.pop() {
            let step = self.swap(step, "Redone.", Offer::Undo);
            self.saved.history.past.push(step);
        }
    }

    /// Gives the step that leads back, whose changes are in the reverse order.
    fn swap(&mut self, Step { label, changes }: Step, word: &str, offer: Offer) -> Step {
        let is_correction = changes.iter().all(|change| matches!(change.other, Other::Corrections(_)));
        let mut changes: Vec<Change> = changes.into_iter().map(|change| self.swap_one(change)).collect();
        changes.reverse();
        let message = format!("{word} {label}");
        self.transient.picking = None;
        self.transient.notices.retain(|notice| notice.offer.is_none());
        if is_correction && self.tab() == Tab::Correct && !self.is_exercise() {
            self.transient.correction_message = Some(Ok(message));
        } else {
            self.notify(Notice { offer: Some(offer), ..Notice::info(message) });
        }
        Step { label, changes }
    }

    fn swap_one(&mut self, Change { text: id, place, other }: Change) -> Change {
        let other = match other {
            Other::Corrections(chosen) => {
                let today = self.saved.set.get(id).map(|text| text.editor.chosen().to_vec());
                self.change_document(id, |text| text.editor.choose(chosen));
                Other::Corrections(today.unwrap_or_default())
            }
            Other::Text(None) => Other::Text(self.remove_text(id).map(Box::new)),
            Other::Text(Some(text)) => Other::Text(self.put_text(*text, place).map(Box::new)),
        };
        self.turn_to_text(id);
        Change { text: id, place, other }
    }

    /// Gives the text that it replaces.
    fn put_text(&mut self, text: Text, place: usize) -> Option<Text> {
        if text.id == self.saved.current {
            self.select(None);
        }
        if let Some(own) = self.saved.set.get_mut(text.id) {
            return Some(std::mem::replace(own, text));
        }
        let texts = &mut self.saved.set.texts;
        texts.insert(place.min(texts.len()), text);
        None
    }
}
