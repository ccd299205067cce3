//! The labelled examples that a document with known chains gives each model.

use super::markables::{Markables, NEAREST, is_markable, preceding};
use super::{Observation, PairModel, Vector, kehler};
use crate::document::{Form, IdVec, MentionId};
use crate::resolve::filter::binding;
use crate::resolve::hobbs::Order;
use crate::resolve::{ChainId, Constraints, Context};
use crate::{Document, Settings};

/// An anaphor and its closest antecedent are a positive pair, and the mentions between give the negatives.
pub fn pair_examples(
    model: PairModel,
    document: &Document,
    chains: &IdVec<MentionId, ChainId>,
) -> Vec<(Vector, bool)> {
    let settings = Settings::default();
    let context = Context::new(document, &settings);
    let markables = Markables::new(&context);
    let pairs = labelled_pairs(model, document, chains);
    pairs.into_iter().map(|(i, j)| (markables.vector(i, j), chains[i] == chains[j])).collect()
}

pub(super) fn labelled_pairs(
    model: PairModel,
    document: &Document,
    chains: &IdVec<MentionId, ChainId>,
) -> Vec<(MentionId, MentionId)> {
    let is_pronoun = |mention: MentionId| document.mentions[mention].features.form == Form::Pronoun;
    let mut pairs = Vec::new();
    for j in chains.ids().iter().filter(|&j| is_markable(document, j)) {
        // Ng and Cardie: a pronoun is poor evidence for a later name or description.
        let is_passed_over =
            |i| model == PairModel::NgCardie && chains[i] == chains[j] && is_pronoun(i) && !is_pronoun(j);
        let mut earlier = preceding(document, j, usize::MAX);
        earlier.retain(|&i| !is_passed_over(i));
        if let Some(closest) = earlier.iter().position(|&i| chains[i] == chains[j]) {
            pairs.extend(earlier[..=closest].iter().map(|&i| (i, j)));
        }
    }
    pairs
}

/// A third-person pronoun's closest antecedent is positive, and its candidates in other chains are negative.
pub fn pronoun_examples(document: &Document, chains: &IdVec<MentionId, ChainId>) -> Vec<(Observation, bool)> {
    let settings = Settings::default();
    let context = Context::new(document, &settings);
    let order = Order::new(&context);
    let mut examples = Vec::new();
    for pronoun in context.mentions().iter().filter(|&mention| context.is_third_person_pronoun(mention)) {
        let corefers = |candidate: MentionId| chains[candidate] == chains[pronoun];
        let mut candidates = preceding(document, pronoun, NEAREST);
        candidates
            .retain(|&candidate| binding(&context, pronoun, candidate, Constraints::BindingOnly).is_ok());
        if let Some(closest) = candidates.iter().copied().find(|&candidate| corefers(candidate)) {
            candidates.retain(|&candidate| candidate == closest || !corefers(candidate));
            let observed = kehler::observe(&context, &order, pronoun, candidates);
            examples.extend(observed.into_iter().map(|(candidate, seen)| (seen, corefers(candidate))));
        }
    }
    examples
}
