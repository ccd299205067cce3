//! The labelled examples that a text with known chains gives.
//!
//! In "Ben met Ada at the fair. She waved.", the anaphor "She" gives a positive pair with "Ada", its closest
//! antecedent, and a negative pair with "the fair", which lies between. "Ben" is further back, and gives none.

use serde::{Deserialize, Serialize};

use crate::document::{Form, IdVec, Ids, MentionId};
use crate::resolve::filter::binding;
use crate::resolve::hobbs::Order;
use crate::resolve::learned::markables::{Markables, NEAREST, differ_in_person, is_markable, preceding};
use crate::resolve::learned::{Observation, Vector, kehler};
use crate::resolve::{ChainId, Constraints, Context};

/// Whose choice of pairs to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Soon,
    /// A pronoun is poor evidence for a later name or description, so it is not taken as their antecedent.
    NgCardie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instance {
    pub candidate: MentionId,
    pub vector: Vector,
    pub corefers: bool,
}

pub struct Instances<'a> {
    context: &'a Context<'a>,
    chains: &'a IdVec<MentionId, ChainId>,
    markables: Markables<'a>,
    method: Method,
    /// For each mention, the one before it in its chain.
    previous: IdVec<MentionId, Option<MentionId>>,
}

impl<'a> Instances<'a> {
    pub fn new(context: &'a Context<'a>, chains: &'a IdVec<MentionId, ChainId>, method: Method) -> Self {
        let mut latest = IdVec::filled(None, chains.iter().max().map_or(0, |last| last.index() + 1));
        let previous = chains.enumerated().map(|(mention, &chain)| latest[chain].replace(mention)).collect();
        Self { context, chains, markables: Markables::new(context), method, previous }
    }

    /// The mentions that give pairs.
    pub fn anaphors(&self) -> Vec<MentionId> {
        self.chains.ids().iter().filter(|&mention| self.latest_antecedent(mention).is_some()).collect()
    }

    /// An anaphor's pairs, from the nearest candidate back to its closest antecedent, which is the one positive.
    pub fn of(&self, anaphor: MentionId) -> Vec<Instance> {
        let Some(antecedent) = self.latest_antecedent(anaphor) else { return Vec::new() };
        let mut instances = Vec::new();
        // A phrase that starts before the antecedent may still have its head after it.
        let reach = Ids::new(antecedent, anaphor).len() + NEAREST;
        for candidate in preceding(self.context.document, anaphor, reach) {
            if !self.is_paired(candidate, anaphor) {
                continue;
            }
            let corefers = self.chains[candidate] == self.chains[anaphor];
            instances.push(Instance {
                candidate,
                vector: self.markables.vector(candidate, anaphor),
                corefers,
            });
            if corefers {
                break;
            }
        }
        instances
    }

    fn latest_antecedent(&self, anaphor: MentionId) -> Option<MentionId> {
        let mut earlier = std::iter::successors(self.previous[anaphor], |&later| self.previous[later]);
        earlier.find(|&other| self.is_paired(other, anaphor))
    }

    /// A pair that the resolver's filter removes never reaches the classifier, so it is no example for it.
    fn is_paired(&self, candidate: MentionId, anaphor: MentionId) -> bool {
        let context = self.context;
        let is_pronoun = |mention| context.features(mention).form == Form::Pronoun;
        let is_weak =
            self.chains[candidate] == self.chains[anaphor] && is_pronoun(candidate) && !is_pronoun(anaphor);
        is_markable(context.document, candidate)
            && is_markable(context.document, anaphor)
            && !(is_weak && self.method == Method::NgCardie)
            && !differ_in_person(context, candidate, anaphor)
            && binding(context, anaphor, candidate, Constraints::BindingOnly).is_ok()
    }
}

/// For Kehler et al.: a third-person pronoun's closest antecedent is positive, and its candidates in other chains
/// are negative.
pub fn pronoun_examples(context: &Context, chains: &IdVec<MentionId, ChainId>) -> Vec<(Observation, bool)> {
    let order = Order::new(context);
    let mut examples = Vec::new();
    for pronoun in context.mentions().iter().filter(|&mention| context.is_third_person_pronoun(mention)) {
        let corefers = |candidate: MentionId| chains[candidate] == chains[pronoun];
        let mut candidates = preceding(context.document, pronoun, NEAREST);
        candidates
            .retain(|&candidate| binding(context, pronoun, candidate, Constraints::BindingOnly).is_ok());
        if let Some(closest) = candidates.iter().copied().find(|&candidate| corefers(candidate)) {
            candidates.retain(|&candidate| candidate == closest || !corefers(candidate));
            let observed = kehler::observe(context, &order, pronoun, candidates);
            examples.extend(observed.into_iter().map(|(candidate, seen)| (seen, corefers(candidate))));
        }
    }
    examples
}
