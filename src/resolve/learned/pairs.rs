//! The mention-pair models: Soon, Ng and Lim (2001), and Ng and Cardie (2002).

use std::sync::LazyLock;

use serde::Serialize;
use strum::VariantArray;

use super::markables::{Markables, NEAREST, is_markable, preceding};
use super::{DecisionTree, Event, Feature, Value};
use crate::document::{Form, Ids, LinkKind, MentionId};
use crate::resolve::{self, Bound, Constraints, Reason, Run, Stage};

/// With more mentions than this, the trace only counts the rejected pairs beyond the closest few.
pub(super) const LONG_TEXT: usize = 1000;
const ALWAYS_RECORDED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PairModel {
    /// Links to the closest candidate that the tree accepts.
    Soon,
    /// Links to the one that it accepts with most confidence.
    NgCardie,
}

impl PairModel {
    pub fn features(self) -> &'static [Feature] {
        let all = Feature::VARIANTS;
        match self {
            Self::Soon => &all[..Feature::ProStr as usize],
            Self::NgCardie => &all[Feature::SDist as usize..],
        }
    }

    pub fn tree(self) -> &'static DecisionTree {
        static TREES: LazyLock<[DecisionTree; 2]> = LazyLock::new(|| {
            [
                include_str!("../../../model/classic/soon.txt"),
                include_str!("../../../model/classic/ng-cardie.txt"),
            ]
            .map(|text| DecisionTree::read(text).expect("a test reads the shipped trees"))
        });
        &TREES[self as usize]
    }
}

pub(super) fn resolve(run: &mut Run, model: PairModel, tree: &DecisionTree) {
    let markables = Markables::new(run.context);
    for mention in run.context.mentions() {
        if !run.open(mention) {
            continue;
        }
        let is_tried = is_markable(run.context.document, mention);
        run.record(mention, Stage::Anaphoricity, if is_tried { Event::Markable } else { Event::NotMarkable });
        let candidates = if is_tried { candidates(run, &markables, mention) } else { Vec::new() };

        let antecedent = choose(run, model, tree, &markables, mention, &candidates);
        if !candidates.is_empty() {
            run.record(mention, Stage::Rank, Event::Chosen { model, antecedent });
        }
        match antecedent {
            Some(anchor) if markables.vector(anchor, mention).get(Feature::Appositive) == Value::True => {
                run.link(mention, anchor, LinkKind::Apposition);
            }
            _ => run.close(mention, antecedent),
        }
    }
}

/// Stages 5 and 6, a candidate at a time.
fn choose(
    run: &mut Run,
    model: PairModel,
    tree: &DecisionTree,
    markables: &Markables,
    mention: MentionId,
    candidates: &[MentionId],
) -> Option<MentionId> {
    let is_long = run.context.mentions().len() > LONG_TEXT;
    let (mut best, mut unrecorded): (Option<(MentionId, f32)>, _) = (None, 0);
    for (place, &candidate) in candidates.iter().enumerate() {
        let vector = markables.vector(candidate, mention);
        let leaf = tree.classify(vector);
        if is_long && place >= ALWAYS_RECORDED && !leaf.is_positive() {
            unrecorded += 1;
        } else if admits(run, mention, candidate) {
            run.record(mention, Stage::Rank, Event::Pair { model, candidate, vector, leaf });
            // Among equals, the closer candidate stays.
            if leaf.is_positive() && best.is_none_or(|(_, percent)| leaf.percent() > percent) {
                best = Some((candidate, leaf.percent()));
                if model == PairModel::Soon {
                    break;
                }
            }
        }
    }
    if unrecorded > 0 {
        run.record(mention, Stage::Rank, Event::Rejected { count: unrecorded });
    }
    best.map(|(candidate, _)| candidate)
}

/// The features cannot tell "I" from "she", so the filter keeps pronouns of different persons apart.
fn admits(run: &mut Run, mention: MentionId, candidate: MentionId) -> bool {
    let [ours, theirs] = [mention, candidate].map(|member| run.context.features(member));
    if ours.form == Form::Pronoun && theirs.form == Form::Pronoun && ours.person != theirs.person {
        run.record(mention, Stage::Filter, resolve::Event::RuledOut { candidate, reason: Reason::Person });
        return false;
    }
    run.admits(mention, candidate, Constraints::BindingOnly)
}

fn candidates(run: &mut Run, markables: &Markables, mention: MentionId) -> Vec<MentionId> {
    let mut candidates = nearest(run, mention);
    let limit = candidates.iter().copied().min().unwrap_or(MentionId(0));
    let before = candidates.len();
    candidates.extend(markables.repeats(mention, limit));
    if candidates.len() > before {
        run.record(mention, Stage::Candidates, Event::Repeats { count: candidates.len() - before });
    }
    candidates
}

/// Stage 4 for all three resolvers.
pub(super) fn nearest(run: &mut Run, mention: MentionId) -> Vec<MentionId> {
    let document = run.context.document;
    let candidates = preceding(document, mention, NEAREST);
    run.record(mention, Stage::Candidates, Event::Candidates { count: candidates.len() });
    let limit = candidates.iter().copied().min().unwrap_or(MentionId(0));
    if candidates.len() == NEAREST
        && Ids::before(limit).iter().rev().any(|other| is_markable(document, other))
    {
        run.record(mention, Stage::Candidates, Bound::Candidates(NEAREST));
    }
    candidates
}
