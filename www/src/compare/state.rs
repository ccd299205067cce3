//! The comparison and the reader's view of it, kept while another tab is open.

use std::sync::Arc;

use antecedent::compare::Comparison;
use antecedent::resolve::Forced;
use antecedent::{Document, Resolver, Settings};
use strum::VariantArray;

use crate::state::{self, Shared};
use crate::teach;

#[derive(Clone, Default)]
pub struct State {
    known: Option<(Question, Shared<Comparison>)>,
    hidden: [bool; Resolver::VARIANTS.len()],
    /// For each pronoun, which of the shown resolvers depart from the rest.
    pub(super) dissent: Shared<Vec<Vec<bool>>>,
    pub(super) only_disputed: bool,
    pub(super) page: usize,
}

/// All that a comparison depends on.
#[derive(Clone)]
pub struct Question {
    pub document: Arc<Document>,
    pub settings: Settings,
    pub forced: Forced,
}

impl Question {
    pub fn of(app: &state::State) -> Self {
        let document = Arc::clone(&app.analysis.document);
        let forced = teach::corrections(app).forced(&document);
        Self {
            document,
            settings: Settings { resolver: Resolver::default(), ..app.settings.clone() },
            forced,
        }
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.document, &other.document)
            && self.settings == other.settings
            && self.forced == other.forced
    }
}

pub enum Action {
    Answer(Question, Comparison),
    Show(Resolver, bool),
    OnlyDisputed(bool),
    Page(usize),
}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        Self::Compare(action)
    }
}

impl State {
    pub(super) fn resolvers(&self) -> Vec<Resolver> {
        Resolver::VARIANTS.iter().copied().filter(|&resolver| !self.hidden[resolver as usize]).collect()
    }

    pub(super) fn answer_to(&self, question: &Question) -> Option<&Comparison> {
        self.known.as_ref().filter(|(asked, _)| asked == question).map(|(_, comparison)| &**comparison)
    }

    fn mark_dissent(&mut self) {
        let Some((question, comparison)) = &self.known else { return };
        let resolvers = self.resolvers();
        let rows =
            (0..comparison.pronouns.len()).map(|row| comparison.dissent(&question.document, &resolvers, row));
        self.dissent = rows.collect::<Vec<_>>().into();
    }
}

pub fn reduce(app: &mut state::State, action: Action) {
    match action {
        Action::Answer(question, _) if question != Question::of(app) => {}
        Action::Answer(question, comparison) => {
            app.compare.known = Some((question, comparison.into()));
            app.compare.page = 0;
            app.compare.mark_dissent();
        }
        Action::Show(resolver, is_shown) => {
            app.compare.hidden[resolver as usize] = !is_shown;
            app.compare.mark_dissent();
        }
        Action::OnlyDisputed(only) => (app.compare.only_disputed, app.compare.page) = (only, 0),
        Action::Page(page) => app.compare.page = page,
    }
}
