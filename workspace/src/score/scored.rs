//! The text on the page against its key, worked out once for the text and the panel.

use antecedent::entities::Entities;
use antecedent::formats::{Annotated, Gold, Key};
use antecedent::ids::{ChainId, IdVec};
use antecedent::metrics::{Comparison, Judgement, Options, Partitions, Tally, Verdict};
use antecedent::share::Packed;
use antecedent::{Analysis, Resolution};

use super::ScoreView;
use crate::{Shared, Tab, Workspace};

pub struct Scored {
    /// The corrected analysis, if that is the key.
    pub corrected: Option<Packed>,
    pub options: Options,
    pub key: Shared<Annotated>,
    /// Its mentions are those of the text on the page.
    pub response: Shared<Analysis>,
    pub tally: Tally,
    pub partitions: Partitions,
    pub judgements: Vec<Judgement>,
    /// The key on the page's tokens.
    pub gold: Gold,
    /// For each chain of the key but its singletons: the index of the page's chain most like it, or a new one.
    pub indices: IdVec<ChainId, Option<usize>>,
}

impl Workspace {
    /// Scores are worked out only while their tab is open.
    pub(crate) fn derive_score(&mut self) {
        let last = self.derived.scored.take();
        if self.tab() != Tab::Score || self.text().is_stale() {
            return;
        }
        let (corrected, key, response) = if self.scores_against_corrections() {
            let corrected = self.corrected_key();
            let known = last.as_ref().filter(|last| last.corrected.as_ref() == Some(&corrected));
            let key = known.map_or_else(|| key_of(&corrected).into(), |last| last.key.clone());
            (Some(corrected), key, self.derived.current.own.clone())
        } else {
            let Some(key) = self.file_key() else { return };
            (None, key.clone(), self.analysis().clone())
        };
        let options = self.saved.view.score.options;
        let last =
            last.filter(|last| last.key == key && last.response == response && last.options == options);
        self.derived.scored =
            Some(last.unwrap_or_else(|| Scored::new(corrected, key, response, options).into()));
        self.derive_ranking();
    }
}

fn key_of(corrected: &Packed) -> Annotated {
    let resolution = Resolution::from_links(corrected.links.clone(), Vec::new());
    Annotated::of(
        "",
        &Analysis::with_resolution(corrected.document.clone(), corrected.settings.clone(), resolution),
    )
}

impl Scored {
    fn new(
        corrected: Option<Packed>,
        key: Shared<Annotated>,
        response: Shared<Analysis>,
        options: Options,
    ) -> Self {
        let answer = Key::of(&response.document, &response.resolution);
        let comparison = Comparison::new(&key, &answer, options);
        let (tally, partitions, judgements) =
            (comparison.tally(), comparison.partitions(), comparison.judgements());
        let gold = key.key.place((*response.document).clone());
        let indices = matching_indices(&comparison, &Entities::new(&response));
        Self { corrected, options, key, response, tally, partitions, judgements, gold, indices }
    }

    /// The judgements that the view shows.
    pub fn shown(&self, view: ScoreView) -> impl Iterator<Item = &Judgement> {
        self.judgements.iter().filter(move |judgement| judgement.is_pronoun || !view.pronouns_only)
    }

    pub fn errors(&self, view: ScoreView) -> impl Iterator<Item = &Judgement> {
        self.shown(view).filter(|judgement| judgement.verdict != Verdict::Correct)
    }

    pub fn key_text(&self, mention: usize) -> &str {
        &self.key.document.text[self.key.key.mentions[mention].span.range()]
    }
}

/// Pairs the key's chains with those drawn as CEAF does, so that an entity has one colour on both sides.
fn matching_indices(comparison: &Comparison, entities: &Entities) -> IdVec<ChainId, Option<usize>> {
    let mut indices = IdVec::filled(None, comparison.key.labels.len());
    for (chain, other) in comparison.paired_chains() {
        indices[chain] = entities.index(other);
    }
    let mut unused = entities.members.ids().iter().filter_map(|chain| entities.index(chain)).count() + 1..;
    let index = |(index, members): (Option<usize>, Vec<usize>)| {
        if members.len() > 1 { index.or_else(|| unused.next()) } else { None }
    };
    indices.into_iter().zip(comparison.key.members()).map(index).collect()
}
