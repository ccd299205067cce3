//! The Score tab: which key counts, and the typing of one.

mod ranking;
mod scored;

use antecedent::formats::{Annotated, Basis, Format, Key, brackets};
use antecedent::metrics::Options;
use antecedent::share::{Packed, Snapshot};
use antecedent::teach::correct::CorrectionId;
use serde::{Deserialize, Serialize};

pub use ranking::{Ranking, Trial};
pub use scored::Scored;

use crate::file::{File, FileText, ReadFile, Stage};
use crate::{Focus, Shared, Tab, Workspace};

/// A longer text is not copied into the box, where nobody would annotate it by hand.
const MOST_BYTES_OFFERED: usize = 20_000;

/// How one text is scored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scoring {
    /// What stands in the box for a key, once the reader has touched it.
    pub typed: Option<String>,
    /// The corrected analysis as it was when it became the key, so that no change of resolver moves it.
    corrected: Option<CorrectedKey>,
    /// The corrections are the key although a file has one.
    pub prefers_corrections: bool,
    /// The page draws the resolver's own answer, since the corrected links are what it is scored against.
    pub shows_own_answer: bool,
    /// The reader asked for every resolver's score, whatever it costs.
    pub ranks_all: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct CorrectedKey {
    analysis: Packed,
    corrections: Vec<CorrectionId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScoreView {
    pub options: Options,
    pub pronouns_only: bool,
    /// The key stands under every utterance, and not just under those with errors.
    pub whole_key: bool,
}

impl Default for ScoreView {
    fn default() -> Self {
        Self { options: Options::LENIENT, pronouns_only: true, whole_key: false }
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    View(ScoreView),
    /// Makes the analysis on the page the key.
    AgainstCorrections,
    PreferCorrections(bool),
    ShowCorrections,
    RankAll,
    TypeKey(String),
    SubmitKey,
}

impl Workspace {
    pub fn has_corrections(&self) -> bool {
        !self.text().editor.corrections().is_empty()
    }

    pub fn file_key(&self) -> Option<&Shared<Annotated>> {
        self.file_text().filter(|text| text.has_chains())
    }

    /// What the box for a key holds: what was typed, annotation that was pasted as text, the key so far, or the
    /// resolver's answer.
    pub fn key_box(&self) -> String {
        let text = &self.document().text;
        match (&self.text().scoring.typed, self.file_key()) {
            (Some(typed), _) => typed.clone(),
            _ if self.text().notation.is_some() => self.text().source.to_string(),
            _ if Format::detect(text) != Format::Text => text.clone(),
            _ if text.len() > MOST_BYTES_OFFERED => String::new(),
            (_, Some(key)) => brackets::write(key),
            (_, None) => {
                let key = Key::of(self.document(), &self.analysis().resolution);
                brackets::write(&Annotated::new(text.clone(), key))
            }
        }
    }

    pub(crate) fn update_score(&mut self, event: Event) {
        let scoring = &mut self.saved.text_mut().scoring;
        match event {
            Event::View(view) => self.saved.view.score = view,
            Event::AgainstCorrections => {
                (scoring.prefers_corrections, scoring.corrected) = (true, None);
                self.open_tab(Tab::Score);
                self.focus(Focus::Panel);
            }
            Event::PreferCorrections(prefers) => {
                scoring.prefers_corrections = prefers;
                self.enter_score();
            }
            Event::ShowCorrections => {
                scoring.shows_own_answer = false;
                self.focus(Focus::Panel);
            }
            Event::RankAll => scoring.ranks_all = true,
            Event::TypeKey(typed) => scoring.typed = Some(typed),
            Event::SubmitKey => self.transient.key_problem = self.submit_key().err(),
        }
    }

    pub(crate) fn enter_score(&mut self) {
        self.saved.text_mut().scoring.shows_own_answer = self.scores_against_corrections();
    }

    fn scores_against_corrections(&self) -> bool {
        self.has_corrections() && (self.text().scoring.prefers_corrections || self.file_key().is_none())
    }

    /// The key that the corrections make. It is taken anew only once they or the text have changed.
    fn corrected_key(&mut self) -> Packed {
        let (corrections, document) = (self.text().editor.chosen(), self.document());
        let stands = |key: &&CorrectedKey| {
            key.corrections == corrections && key.analysis.document.text == document.text
        };
        if let Some(key) = self.text().scoring.corrected.as_ref().filter(stands) {
            return key.analysis.clone();
        }
        let analysis = Packed::from(Snapshot::of(&self.derived.current.corrected));
        let key = CorrectedKey { analysis: analysis.clone(), corrections: corrections.to_vec() };
        self.saved.text_mut().scoring.corrected = Some(key);
        analysis
    }

    /// A key for the text on the page leaves its analysis as it is. One for another text opens that text.
    fn submit_key(&mut self) -> Result<(), String> {
        let source = self.key_box();
        let format = Some(Format::detect(&source))
            .filter(|&format| format != Format::Text)
            .unwrap_or(Format::Brackets);
        let read = ReadFile::new(File { name: "your key".to_owned(), source: source.into(), format });
        if let Some(error) = read.errors.first() {
            return Err(error.clone());
        }
        let key =
            read.texts.first().filter(|key| !key.key.mentions.is_empty()).ok_or("it marks no mention")?;
        if *key.document.text != *self.text().source {
            self.open_text_of(read.into(), 0, false, false);
            return Ok(());
        }
        if self.file_key().is_some() {
            self.record_whole("The key is replaced.", self.saved.current);
        }
        let came_from_file = self.basis().is_some_and(|basis| basis != Basis::default());
        let stage = if came_from_file { Stage::Unread } else { Stage::Finished };
        let file = FileText { file: self.saved.set.files.len(), index: 0, basis: Basis::default(), stage };
        self.saved.set.files.push(read.file);
        let text = self.saved.text_mut();
        text.file = Some(file);
        (text.scoring.prefers_corrections, text.scoring.shows_own_answer) = (false, false);
        Ok(())
    }
}
