//! Every resolver against the same key. Each is a job of its own, so that the page stays alive.

use std::sync::Arc;

use antecedent::formats::{Annotated, Key};
use antecedent::metrics::{Comparison, Options, Tally};
use antecedent::resolve::resolve;
use antecedent::{Document, Resolver, Settings};

use crate::jobs::Want;
use crate::{Shared, Workspace};

/// Beyond this, all the resolvers take long enough that the reader should ask for them.
const MOST_TOKENS_UNASKED: usize = 10_000;

/// One resolver's run against a key.
#[derive(Clone, Debug)]
pub struct Trial {
    document: Arc<Document>,
    settings: Settings,
    key: Shared<Annotated>,
    options: Options,
}

#[derive(Clone)]
pub struct Ranking {
    /// With the default resolver in its settings.
    trial: Trial,
    /// Those so far, in the order of the resolvers.
    pub tallies: Vec<Tally>,
}

impl Trial {
    pub fn tally(&self) -> Tally {
        let response = Key::of(&self.document, &resolve(&self.document, &self.settings));
        Comparison::new(&self.key, &response, self.options).tally()
    }

    fn by(&self, resolver: Resolver) -> Self {
        Self { settings: Settings { resolver, ..self.settings.clone() }, ..self.clone() }
    }
}

impl PartialEq for Trial {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.document, &other.document)
            && (&self.settings, &self.key, self.options) == (&other.settings, &other.key, other.options)
    }
}

impl Workspace {
    pub(super) fn derive_ranking(&mut self) {
        let last = self.derived.ranking.take();
        let Some(scored) = &self.derived.scored else { return };
        let (document, settings) = (Arc::clone(self.document()), self.settings().clone());
        if document.tokens.len() <= MOST_TOKENS_UNASKED || self.text().scoring.ranks_all {
            let trial = Trial { document, settings, key: scored.key.clone(), options: scored.options }
                .by(Resolver::default());
            self.derived.ranking =
                last.filter(|last| last.trial == trial).or(Some(Ranking { trial, tallies: Vec::new() }));
        }
    }

    pub(crate) fn tally_want(&self) -> Option<Want> {
        let ranking = self.derived.scored.as_ref().and(self.derived.ranking.as_ref())?;
        Resolver::competitors(&ranking.trial.settings)
            .nth(ranking.tallies.len())
            .map(|resolver| Want::Tally(ranking.trial.by(resolver)))
    }

    pub(crate) fn take_tally(&mut self, tally: Tally) {
        if let Some(ranking) = &mut self.derived.ranking {
            ranking.tallies.push(tally);
        }
    }
}
