//! Everything that the reader made or chose.
//!
//! It is kept as JSON that every later release must open. So a name never changes, and a new field has a default.

use std::sync::Arc;

use antecedent::document::MentionId;
use antecedent::share::{Embed, Placing, Snapshot, Switches, Theme};
use antecedent::teach::{Editor, Exercise};
use antecedent::{Resolver, Settings};
use serde::{Deserialize, Serialize};

use crate::compare::CompareView;
use crate::exercise::Sitting;
use crate::file::{File, FileText};
use crate::lab::ScoreLab;
use crate::present::Walk;
use crate::score::{ScoreView, Scoring};
use crate::undo::Undo;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    pub set: Set,
    /// Always a text of the set.
    pub current: TextId,
    pub origin: Origin,
    pub view: View,
    pub labs: Labs,
    pub history: Undo,
}

/// A single text is a set of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Set {
    /// Never empty.
    pub texts: Vec<Text>,
    /// The opened files and typed keys that the texts refer to.
    pub files: Vec<File>,
    pub title: String,
    pub instructions: String,
    /// No answer is marked until the student has finished.
    pub feedback_at_end: bool,
    pub student: String,
    pub is_finished: bool,
    /// The text in which the gradebook looks for hand-ins.
    pub pile: Arc<str>,
    last_id: TextId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TextId(u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Text {
    pub id: TextId,
    /// What the editor holds. The document lags behind it until the network has answered.
    pub source: Arc<str>,
    /// The bracket notation that the document was read from, if it was.
    pub notation: Option<Arc<str>>,
    /// The document and its corrections.
    pub editor: Editor,
    /// The document came with a resolver's answer, which stands for as long as the document and the settings do.
    pub has_shared_answer: bool,
    pub settings: Settings,
    pub file: Option<FileText>,
    pub scoring: Scoring,
    pub placing: Placing,
    /// What it asks when it is shared as an exercise.
    pub tasks: Exercise,
    /// The student's work on it, in exercise mode.
    pub exercise: Option<Sitting>,
    /// The text of which this is version B.
    pub version_of: Option<TextId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    #[default]
    Link,
    Example(String),
    /// A saved file that `#src=` named, with the checksum of what was fetched.
    Fetched {
        url: String,
        checksum: u32,
    },
    File,
    Typed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub selected: Option<MentionId>,
    /// The stepper's place in the selected mention's working.
    pub step: Option<usize>,
    /// The utterance whose transition is selected, in place of a mention.
    pub transition: Option<usize>,
    pub switches: Switches,
    pub presenting: Option<Walk>,
    pub tab: Tab,
    pub editing: bool,
    /// The utterance whose tree the Correct tab draws while no mention is selected.
    pub utterance: usize,
    pub compare: CompareView,
    pub score: ScoreView,
    pub sharing: Sharing,
}

/// The choices in the Share dialog.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sharing {
    pub as_embed: bool,
    pub as_exercise: bool,
    pub embed: Embed,
    pub theme: Theme,
    pub title: String,
    /// Where the lecturer will put a file that is too long for a link.
    pub address: Option<String>,
    pub with_script: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Labs {
    pub score: ScoreLab,
    pub learning: crate::learning::LearningLab,
}

/// Each page has an entry of its own in the browser's history, so it is kept there and not in [`Saved`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Page {
    #[default]
    Text,
    ScoreLab,
    LearningLab,
    Gradebook,
    Worksheet,
    AnswerKey,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    #[default]
    Why,
    Entities,
    Compare,
    Coherence,
    Correct,
    Score,
}

impl Saved {
    pub fn of(text: Text, origin: Origin) -> Self {
        Self { current: text.id, set: Set { texts: vec![text], ..Set::default() }, origin, ..Self::default() }
    }

    pub fn text(&self) -> &Text {
        self.set.get(self.current).expect("the current text is in the set")
    }

    pub(crate) fn text_mut(&mut self) -> &mut Text {
        self.set.get_mut(self.current).expect("the current text is in the set")
    }

    /// Whether it holds anything that its address would not bring back. Only such work is kept for good.
    pub fn is_own_work(&self) -> bool {
        let has_text = self.set.texts.iter().any(|text| !text.source.trim().is_empty());
        let has_work = |text: &Text| {
            text.file.is_some()
                || text.scoring.typed.is_some()
                || text.exercise.as_ref().is_some_and(Sitting::is_begun)
        };
        has_text
            && (matches!(self.origin, Origin::Typed | Origin::File)
                || !(self.history.is_empty() && self.set.student.is_empty() && self.set.pile.is_empty())
                || self.set.texts.iter().any(|text| has_work(text) || text.version_of.is_some()))
    }

    /// Checks the indices that the documents' own checks do not cover.
    pub(crate) fn is_sound(&self) -> bool {
        let is_sound = |text: &Text| {
            let document = text.editor.document();
            text.editor.corrections().validate(document).is_ok()
                && text.exercise.as_ref().is_none_or(|sitting| sitting.fits(document))
        };
        self.set.get(self.current).is_some() && self.set.texts.iter().all(is_sound)
    }
}

impl Default for Set {
    fn default() -> Self {
        Self {
            texts: vec![Text::default()],
            files: Vec::new(),
            title: String::new(),
            instructions: String::new(),
            feedback_at_end: false,
            student: String::new(),
            is_finished: false,
            pile: Arc::default(),
            last_id: TextId::default(),
        }
    }
}

impl Set {
    pub fn get(&self, id: TextId) -> Option<&Text> {
        self.texts.iter().find(|text| text.id == id)
    }

    pub(crate) fn get_mut(&mut self, id: TextId) -> Option<&mut Text> {
        self.texts.iter_mut().find(|text| text.id == id)
    }

    /// Adds a text under a new id.
    pub(crate) fn add(&mut self, text: Text) -> TextId {
        self.last_id.0 += 1;
        self.texts.push(Text { id: self.last_id, ..text });
        self.last_id
    }
}

impl Text {
    /// A text that the network has yet to read.
    pub fn unread(source: &str, settings: Settings) -> Self {
        Self { source: source.into(), settings, ..Self::default() }
    }

    /// A finished analysis from a link, a saved file or the gallery. With an exercise, it opens as one.
    pub fn shared(snapshot: Snapshot) -> Self {
        let Snapshot { exercise, settings, .. } = snapshot.clone();
        // An author's own analysis is edited as notation, or the first keystroke would lose it.
        let notation = (settings.resolver == Resolver::Given && snapshot.document.given.is_some())
            .then(|| crate::notation::written(&snapshot.resolved()));
        Self {
            source: notation.clone().unwrap_or_else(|| snapshot.document.text.as_str().into()),
            notation,
            editor: Editor::open(Snapshot { exercise: None, selected: None, step: None, ..snapshot }),
            has_shared_answer: true,
            settings,
            tasks: exercise.as_ref().map(Exercise::blank).unwrap_or_default(),
            exercise: exercise.map(Sitting::new),
            ..Self::default()
        }
    }

    /// Whether the document is of an older text than the editor holds.
    pub fn is_stale(&self) -> bool {
        *self.source != *self.notation.as_deref().unwrap_or(&self.editor.document().text)
    }
}

impl Default for Sharing {
    fn default() -> Self {
        Self {
            as_embed: false,
            as_exercise: false,
            embed: Embed::Figure,
            theme: Theme::Light,
            title: String::new(),
            address: None,
            with_script: false,
        }
    }
}
