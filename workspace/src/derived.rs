//! What follows from the saved state. Each part is worked out again only when what it rests on has changed.

use std::sync::Arc;

use antecedent::Analysis;
use antecedent::entities::Entities;
use antecedent::formats::Annotated;
use antecedent::resolve::Forced;
use antecedent::teach::exercise::Paper;
use antecedent::teach::{Correction, Exercise};

use crate::compare::Compared;
use crate::file::ReadFile;
use crate::score::{Ranking, Scored};
use crate::sets::{Graded, Member};
use crate::{Shared, Text, Workspace};

#[derive(Clone, Default)]
pub struct Derived {
    pub current: Resolved,
    pub version_b: Option<Resolved>,
    pub(crate) shown: Shared<Analysis>,
    pub(crate) entities: Shared<Entities>,
    /// The file that the current text came from, or that holds its key.
    pub file: Option<Shared<ReadFile>>,
    pub(crate) members: Vec<Member>,
    pub(crate) graded: Option<Graded>,
    pub(crate) compared: Option<Compared>,
    pub(crate) learned: Option<(crate::learning::Lesson, Shared<antecedent::learn::Outcome>)>,
    pub scored: Option<Shared<Scored>>,
    pub ranking: Option<Ranking>,
}

/// One text's analyses.
#[derive(Clone, Default)]
pub struct Resolved {
    /// The resolver's own answer, or the one that a link stored.
    pub own: Shared<Analysis>,
    /// The answer once the resolver takes the corrected links as given.
    pub corrected: Shared<Analysis>,
    pub(crate) forced: Forced,
    /// The questions, in exercise mode.
    pub paper: Shared<Paper>,
    paper_inputs: Option<(Shared<Analysis>, Exercise)>,
    /// The corrections of links and relations that `corrected` has.
    applied: Vec<Correction>,
}

impl Resolved {
    pub(crate) fn update(&mut self, text: &Text) {
        self.update_analyses(text);
        let inputs = text.exercise.as_ref().map(|sitting| (self.corrected.clone(), sitting.exercise.blank()));
        if inputs != self.paper_inputs {
            let paper = inputs.as_ref().map(|(key, exercise)| Paper::set_as(Analysis::clone(key), exercise));
            (self.paper, self.paper_inputs) = (paper.unwrap_or_default().into(), inputs);
        }
    }

    fn update_analyses(&mut self, text: &Text) {
        let (document, corrections) = (text.editor.document(), text.editor.corrections());
        let applied: Vec<_> = corrections.list.iter().copied().filter(|it| !it.changes_document()).collect();
        if !Arc::ptr_eq(&self.own.document, document) || self.own.settings != text.settings {
            let shared = text.editor.base();
            let stands = text.has_shared_answer
                && Arc::ptr_eq(&shared.document, document)
                && shared.settings == text.settings;
            let own = if stands {
                shared.resolved()
            } else {
                Analysis::new(Arc::clone(document), text.settings.clone())
            };
            self.own = own.into();
        } else if applied == self.applied {
            return;
        }
        self.corrected =
            if applied.is_empty() { self.own.clone() } else { corrections.analysis(&self.own).into() };
        (self.forced, self.applied) = (corrections.forced(document), applied);
    }
}

impl Workspace {
    pub(crate) fn derive(&mut self) {
        self.derive_file();
        let (text, derived) = (self.saved.text(), &mut self.derived);
        derived.current.update(text);
        match self.saved.version_b() {
            Some(version) => derived.version_b.get_or_insert_default().update(version),
            None => derived.version_b = None,
        }

        let Resolved { own, corrected, .. } = &derived.current;
        let shown = if text.scoring.shows_own_answer { own } else { corrected }.clone();
        if shown != derived.shown {
            derived.entities = Entities::new(&shown).into();
            derived.shown = shown;
        }

        self.derive_set();
        self.derive_comparison();
        self.derive_score();
    }

    /// The current text as its file has it, for as long as the page shows that text unchanged.
    pub fn file_text(&self) -> Option<&Shared<Annotated>> {
        let annotated = self.derived.file.as_ref()?.texts.get(self.text().file?.index)?;
        (*annotated.document.text == *self.text().source).then_some(annotated)
    }
}
