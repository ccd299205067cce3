//! The text on the page against its key, worked out once for the text and the panel.

use antecedent::Analysis;
use antecedent::document::IdVec;
use antecedent::formats::{Annotated, Gold, Key};
use antecedent::metrics::{Comparison, Judgement, Options, Partitions, Tally, Verdict};
use antecedent::resolve::ChainId;

use super::{View, file};
use crate::figure::Entities;
use crate::state::{Shared, State};
use crate::teach;

#[derive(Clone, PartialEq)]
pub enum KeySource {
    File(Shared<Annotated>),
    Corrections(Shared<Analysis>),
}

pub struct Scored {
    pub source: KeySource,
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

pub fn file_key(state: &State) -> Option<&Shared<Annotated>> {
    file::current(state).map(|file| file.text()).filter(|text| !text.key.mentions.is_empty())
}

pub fn has_corrections(state: &State) -> bool {
    !teach::corrections(state).is_empty()
}

impl Scored {
    /// `None` while there is no key.
    pub fn of(state: &State) -> Option<Shared<Self>> {
        let View { options, prefers_corrections, .. } = state.score.view;
        let (source, response) = match file_key(state) {
            Some(key) if !(prefers_corrections && has_corrections(state)) => {
                (KeySource::File(key.clone()), &state.analysis)
            }
            _ if has_corrections(state) => (KeySource::Corrections(state.analysis.clone()), &state.resolved),
            _ => return None,
        };
        let mut last = state.score.scored.borrow_mut();
        last.take_if(|last| last.source != source || last.response != *response || last.options != options);
        Some(last.get_or_insert_with(|| Self::new(source, response.clone(), options, state).into()).clone())
    }

    fn new(source: KeySource, response: Shared<Analysis>, options: Options, state: &State) -> Self {
        let key = match &source {
            KeySource::File(key) => key.clone(),
            KeySource::Corrections(corrected) => Annotated::of("", corrected).into(),
        };
        let answer = Key::of(&response.document, &response.resolution);
        let comparison = Comparison::new(&key, &answer, options);
        let (tally, partitions, judgements) =
            (comparison.tally(), comparison.partitions(), comparison.judgements());
        let gold = key.key.place((*response.document).clone());
        let indices = matching_indices(&key, &state.analysis, &state.entities, options);
        Self { source, options, key, response, tally, partitions, judgements, gold, indices }
    }

    /// The judgements that the view shows.
    pub fn shown(&self, view: View) -> impl Iterator<Item = &Judgement> {
        self.judgements.iter().filter(move |judgement| judgement.is_pronoun || !view.pronouns_only)
    }

    pub fn errors(&self, view: View) -> impl Iterator<Item = &Judgement> {
        self.shown(view).filter(|judgement| judgement.verdict != Verdict::Correct)
    }

    pub fn key_text(&self, mention: usize) -> &str {
        &self.key.document.text[self.key.key.mentions[mention].span.range()]
    }
}

/// Pairs the key's chains with those drawn as CEAF does, so that an entity has one colour on both sides.
fn matching_indices(
    key: &Annotated,
    drawn: &Analysis,
    entities: &Entities,
    options: Options,
) -> IdVec<ChainId, Option<usize>> {
    let drawn = Key::of(&drawn.document, &drawn.resolution);
    let comparison = Comparison::new(key, &drawn, options);
    let mut indices = IdVec::filled(None, key.key.labels.len());
    for (chain, other) in comparison.paired_chains() {
        indices[chain] = entities.index(other);
    }
    let mut unused = entities.members.ids().iter().filter_map(|chain| entities.index(chain)).count() + 1..;
    let members = key.key.members();
    let index = |(index, members): (Option<usize>, Vec<usize>)| {
        if members.len() > 1 { index.or_else(|| unused.next()) } else { None }
    };
    indices.into_iter().zip(members).map(index).collect()
}
