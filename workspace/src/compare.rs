//! Every resolver's answer for every pronoun, and the reader's view of the table.

use std::sync::Arc;

use antecedent::compare::Comparison;
use antecedent::resolve::Forced;
use antecedent::{Document, Resolver, Settings};
use serde::{Deserialize, Serialize};

use crate::jobs::Want;
use crate::{Shared, Tab, Workspace};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CompareView {
    hidden: Vec<Resolver>,
    pub only_disputed: bool,
    /// `None` is the page that has the selected pronoun.
    pub page: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Event {
    Show(Resolver, bool),
    OnlyDisputed(bool),
    Page(usize),
}

/// All that a comparison depends on.
#[derive(Clone, Debug)]
pub struct Question {
    pub document: Arc<Document>,
    pub settings: Settings,
    pub forced: Forced,
}

#[derive(Clone)]
pub struct Compared {
    question: Question,
    pub comparison: Shared<Comparison>,
    /// The columns of the table.
    pub resolvers: Vec<Resolver>,
    /// For each pronoun, which columns depart from the rest.
    pub dissent: Shared<Vec<Vec<bool>>>,
}

impl CompareView {
    pub fn resolvers(&self, settings: &Settings) -> Vec<Resolver> {
        Resolver::competitors(settings).filter(|resolver| !self.hidden.contains(resolver)).collect()
    }

    pub(crate) fn at_selection(&self) -> Self {
        Self { page: None, ..self.clone() }
    }

    pub(crate) fn update(&mut self, event: Event, settings: &Settings) {
        match event {
            Event::Show(resolver, true) => self.hidden.retain(|&other| other != resolver),
            Event::Show(resolver, false) if self.resolvers(settings) != [resolver] => {
                self.hidden.push(resolver)
            }
            Event::Show(..) => {}
            Event::OnlyDisputed(only) => (self.only_disputed, self.page) = (only, None),
            Event::Page(page) => self.page = Some(page),
        }
    }
}

impl Question {
    pub fn answer(&self) -> Comparison {
        Comparison::new(&self.document, &self.settings, &self.forced)
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.document, &other.document)
            && self.settings == other.settings
            && self.forced == other.forced
    }
}

impl Workspace {
    /// `None` until the resolvers have run on the text as it is now.
    pub fn compared(&self) -> Option<&Compared> {
        self.derived.compared.as_ref()
    }

    fn question(&self) -> Question {
        let forced = if self.text().scoring.shows_own_answer {
            Forced::new()
        } else {
            self.derived.current.forced.clone()
        };
        let settings = Settings { resolver: Resolver::default(), ..self.settings().clone() };
        Question { document: Arc::clone(self.document()), settings, forced }
    }

    pub(crate) fn comparison_want(&self) -> Option<Want> {
        (self.tab() == Tab::Compare && self.compared().is_none()).then(|| Want::Comparison(self.question()))
    }

    pub(crate) fn take_comparison(&mut self, question: Question, comparison: Comparison) {
        let (resolvers, dissent) = Default::default();
        self.derived.compared =
            Some(Compared { question, comparison: comparison.into(), resolvers, dissent });
    }

    pub(crate) fn derive_comparison(&mut self) {
        let Some(mut compared) = self.derived.compared.take().filter(|it| it.question == self.question())
        else {
            return;
        };
        let mut resolvers = self.saved.view.compare.resolvers(self.settings());
        if self.document().given.is_some() {
            resolvers.insert(0, Resolver::Given);
        }
        if resolvers != compared.resolvers {
            let Compared { question, comparison, .. } = &compared;
            let rows = (0..comparison.pronouns.len())
                .map(|row| comparison.dissent(&question.document, &resolvers, row));
            compared.dissent = rows.collect::<Vec<_>>().into();
            compared.resolvers = resolvers;
        }
        self.derived.compared = Some(compared);
    }
}
