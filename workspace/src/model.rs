//! Which model reads a text. The small one answers first, and the large one takes over once it has come.

use std::collections::BTreeMap;
use std::sync::Arc;

use antecedent::document::{Form, MentionId};
use antecedent::share::ModelSize;
use antecedent::{Analysis, Document};

use crate::jobs::{Failure, Want};
use crate::memory::Errand;
use crate::saved::TextId;
use crate::{Effect, Text, Workspace, count};

/// A new text of more bytes than this goes to the small model first, even when the large one is at hand.
const LONG_TEXT: usize = 3000;
/// How many of the large model's changes are spelled out.
const CHANGES_SHOWN: usize = 2;

#[derive(Clone, Debug)]
pub enum Event {
    /// The page is on a phone or a metered connection.
    AskFirst,
    /// Fetch the large model if need be, and read the current text with it, whatever that changes.
    UseLarge,
    /// Stop the download or refuse it, and remove the large model. The page does not ask again.
    Decline,
    /// Hide what the large model changed.
    Dismiss,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Large {
    /// No text has called for it yet.
    #[default]
    Unneeded,
    /// On its way from the browser's storage, or if it may, from the network.
    Coming {
        may_download: bool,
    },
    /// It is not kept, and only the reader can start its download.
    Absent,
    Ready,
    Failed(String),
}

#[derive(Clone, Default)]
pub struct Models {
    pub large: Large,
    /// The address named it, so the page fetches no other.
    pub pinned: Option<ModelSize>,
    pub is_declined: bool,
    asks_first: bool,
    /// The text that the reader wants read again, although it has corrections or was shared.
    released: Option<Arc<str>>,
    /// What the large model changed when it gave this document.
    report: Option<(Arc<Document>, String)>,
}

impl Workspace {
    pub fn models(&self) -> &Models {
        &self.models
    }

    /// What the large model changed on taking over, for as long as its document is on the page.
    pub fn model_report(&self) -> Option<&str> {
        let (document, report) = self.models.report.as_ref()?;
        Arc::ptr_eq(document, self.document()).then_some(report)
    }

    pub(crate) fn update_model(&mut self, event: Event) {
        let models = &mut self.models;
        match event {
            Event::AskFirst => models.asks_first = true,
            Event::UseLarge => {
                if models.large != Large::Ready {
                    models.large = Large::Coming { may_download: true };
                }
                models.is_declined = false;
                if self.is_held(self.text()) {
                    self.models.released = Some(Arc::clone(&self.text().source));
                }
                self.remember(Errand::DeclineLargeModel(false));
            }
            Event::Decline => {
                (models.large, models.is_declined, models.released) = (Large::Absent, true, None);
                self.remember(Errand::DeclineLargeModel(true));
                self.effects.push(Effect::ForgetLargeModel);
            }
            Event::Dismiss => models.report = None,
        }
    }

    /// The large model is called for once the small one has read a text that it may read again.
    pub(crate) fn large_model_want(&mut self) -> Option<Want> {
        if self.models.pinned.is_some() {
            return None;
        }
        let text = self.text();
        let is_due = read_by(text.editor.document()) == Some(ModelSize::Small) && !self.is_held(text);
        if self.models.large == Large::Unneeded && is_due && self.embed().is_none() {
            let may_download =
                !(self.models.asks_first || self.models.is_declined || self.transient.is_framed);
            self.models.large = Large::Coming { may_download };
        }
        let Large::Coming { may_download } = self.models.large else { return None };
        Some(Want::LargeModel { may_download })
    }

    pub(crate) fn take_large_model(&mut self, is_ready: Result<bool, Failure>) {
        self.models.large = match is_ready {
            Ok(true) => Large::Ready,
            Ok(false) => Large::Absent,
            Err(failure) => Large::Failed(failure.message),
        };
    }

    pub(crate) fn preload(&mut self, after_drawing: bool) {
        if self.model() == ModelSize::Small {
            self.effects.push(Effect::Preload { after_drawing });
        }
    }

    /// The best model at hand.
    pub(crate) fn model(&self) -> ModelSize {
        let best = if self.models.large == Large::Ready { ModelSize::Large } else { ModelSize::Small };
        self.models.pinned.unwrap_or(best)
    }

    /// A text that is held stays with the small model through any edit, so that its corrections keep their ground.
    pub(crate) fn model_for(&self, text: &Text) -> ModelSize {
        let is_long_and_new = text.is_stale() && text.source.len() > LONG_TEXT;
        let has_corrections = !text.editor.chosen().is_empty() && self.is_held(text);
        let has_large = read_by(text.editor.document()) == Some(ModelSize::Large);
        if self.models.pinned.is_none() && !has_large && (is_long_and_new || has_corrections) {
            return ModelSize::Small;
        }
        self.model()
    }

    /// Whether a text that is up to date should go to another model than the one that read it.
    pub(crate) fn is_for_another_model(&self, text: &Text) -> bool {
        let document = text.editor.document();
        let is_chosen = self.models.pinned.is_some() || self.models.large == Large::Ready;
        is_chosen
            && document.model.is_some()
            && read_by(document) != Some(self.model())
            && !self.is_held(text)
    }

    /// Whether the reader, or the author of a link, has built on this very analysis.
    fn is_held(&self, text: &Text) -> bool {
        let is_built_on = text.has_shared_answer
            || !text.editor.chosen().is_empty()
            || text.exercise.is_some()
            // Hand-ins fit only the very mentions that the students were given.
            || self.saved.view.sharing.as_exercise
            || text.scoring.typed.is_some()
            || self.transient.picking.is_some();
        is_built_on && !self.is_released(text)
    }

    fn is_released(&self, text: &Text) -> bool {
        self.models.released.as_ref().is_some_and(|source| Arc::ptr_eq(source, &text.source))
    }

    /// Takes a document that the network has read. If the large model has just taken over, it says what changed.
    pub(crate) fn adopt_and_report(&mut self, id: TextId, document: Document) {
        let before = self.analysis().clone();
        let takes_over = id == self.saved.current
            && read_by(&document) == Some(ModelSize::Large)
            && read_by(&before.document) != Some(ModelSize::Large)
            && before.document.text == document.text;
        if takes_over && self.is_released(self.text()) {
            self.models.released = None;
            if self.is_held(self.text()) {
                self.record_whole("The large model has read the text again", id);
            }
        }
        self.adopt(id, document);
        if takes_over {
            self.derive();
            self.models.report = Some((Arc::clone(self.document()), changes(&before, self.analysis())));
        }
    }
}

fn read_by(document: &Document) -> Option<ModelSize> {
    document.model.as_ref()?.parse().ok()
}

/// The mentions that both analyses have and that now refer to something else, pronouns first.
fn changes(old: &Analysis, new: &Analysis) -> String {
    let head = |analysis: &Analysis, mention: MentionId| {
        analysis.document.tokens[analysis.document.mentions[mention].head].span.start
    };
    // A coordination shares its head with its first conjunct, and comes just before it.
    let place = |analysis: &Analysis, mention: MentionId| {
        let is_outer = analysis
            .document
            .mentions
            .get(mention + 1)
            .is_some_and(|_| head(analysis, mention + 1) == head(analysis, mention));
        (head(analysis, mention), is_outer)
    };
    let mut in_old = BTreeMap::new();
    for mention in old.document.mentions.ids() {
        in_old.insert(place(old, mention), mention);
    }
    let (mut pronouns, mut others) = (Vec::new(), Vec::new());
    for (mention, link) in new.resolution.links.enumerated() {
        let Some(&was) = in_old.get(&place(new, mention)) else { continue };
        let is_as_before = match link.antecedent {
            Some(antecedent) => in_old
                .get(&place(new, antecedent))
                .is_some_and(|&same| old.resolution.chains[same] == old.resolution.chains[was]),
            None => old.resolution.links[was].antecedent.is_none(),
        };
        if !is_as_before {
            let is_pronoun = new.document.mentions[mention].features.form == Form::Pronoun;
            if is_pronoun { &mut pronouns } else { &mut others }.push((mention, link.antecedent));
        }
    }
    pronouns.append(&mut others);
    if pronouns.is_empty() {
        return "The large model has taken over. It changed no link.".to_owned();
    }
    let mut report =
        format!("The large model has taken over, and changed {}.", count(pronouns.len(), "link"));
    let quote = |mention| format!("“{}”", new.document.mention_text(mention));
    for &(mention, antecedent) in pronouns.iter().take(CHANGES_SHOWN) {
        let target = antecedent.map_or_else(|| "nothing earlier".to_owned(), quote);
        report += &format!(
            " In U{}, {} now refers to {target}.",
            new.document.utterance_of(mention) + 1,
            quote(mention)
        );
    }
    report
}
