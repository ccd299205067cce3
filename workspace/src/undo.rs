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
    text: TextId,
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
        let whole_texts =
            |steps: &[Step]| steps.iter().filter(|step| matches!(step.other, Other::Text(_))).count();
        while self.past.len() > MOST_STEPS || whole_texts(&self.past) > MOST_WHOLE_TEXTS {
            self.past.remove(0);
        }
    }
}

impl Workspace {
    /// Enters a step that has just been taken.
    pub(crate) fn record(&mut self, label: &str, text: TextId, before: Other) {
        self.saved.history.push(Step { label: label.to_owned(), text, other: before });
        self.transient.notices.retain(|notice| notice.offer.is_none());
    }

    /// Call it just before a text is replaced or removed. It says so, and offers the way back.
    pub(crate) fn record_whole(&mut self, label: &str, text: TextId) {
        self.record(label, text, Other::Text(self.saved.set.get(text).cloned().map(Box::new)));
        self.notify(Notice { offer: Some(Offer::Undo), ..Notice::info(label) });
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

    fn swap(&mut self, Step { label, text: id, other }: Step, word: &str, offer: Offer) -> Step {
        let is_in_sight =
            self.tab() == Tab::Correct && !self.is_exercise() && matches!(other, Other::Corrections(_));
        let other = match other {
            Other::Corrections(chosen) => {
                let today = self.saved.set.get(id).map(|text| text.editor.chosen().to_vec());
                self.change_document(id, |text| text.editor.choose(chosen));
                Other::Corrections(today.unwrap_or_default())
            }
            Other::Text(text) => Other::Text(self.swap_text(id, text.map(|text| *text)).map(Box::new)),
        };
        let message = format!("{word} {label}");
        self.transient.picking = None;
        self.transient.notices.retain(|notice| notice.offer.is_none());
        if is_in_sight {
            self.transient.correction_message = Some(Ok(message));
        } else {
            self.notify(Notice { offer: Some(offer), ..Notice::info(message) });
        }
        Step { label, text: id, other }
    }

    fn swap_text(&mut self, id: TextId, other: Option<Text>) -> Option<Text> {
        if id == self.saved.current {
            self.select(None);
        }
        let texts = &mut self.saved.set.texts;
        match (texts.iter().position(|text| text.id == id), other) {
            (Some(place), Some(other)) => Some(std::mem::replace(&mut texts[place], other)),
            (Some(place), None) if id != self.saved.current => Some(texts.remove(place)),
            (_, other) => {
                texts.extend(other);
                None
            }
        }
    }
}
