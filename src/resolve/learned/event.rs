//! What the learned resolvers record.

use itertools::Itertools;
use serde::Serialize;

use super::{Counts, Feature, Observation, PairModel, Vector, Weights, signed};
use crate::document::MentionId;
use crate::resolve::{Standing, Wording};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// A pair model tries every noun phrase as an anaphor.
    Markable,
    /// A clause, which it does not try.
    NotMarkable,
    Candidates {
        count: usize,
    },
    /// More candidates from beyond the bound, which repeat the mention's words or name.
    Repeats {
        count: usize,
    },
    /// The tree's answer for one candidate.
    Pair {
        model: PairModel,
        candidate: MentionId,
        vector: Vector,
        leaf: Counts,
    },
    /// In a long text, the rejected pairs that have no event of their own.
    Rejected {
        count: usize,
    },
    Chosen {
        model: PairModel,
        antecedent: Option<MentionId>,
    },
    /// The maximum-entropy model's sum for one candidate.
    Scored {
        candidate: MentionId,
        observation: Observation,
        score: f32,
    },
    Likeliest {
        candidate: MentionId,
    },
}

impl Event {
    /// The candidate that this event weighs, with its chance in percent.
    pub fn percent(&self) -> Option<(MentionId, f32)> {
        match *self {
            Self::Pair { candidate, leaf, .. } => Some((candidate, leaf.percent())),
            Self::Scored { candidate, score, .. } => Some((candidate, Weights::percent(score))),
            _ => None,
        }
    }

    pub(in crate::resolve) fn standing(&self) -> Option<(MentionId, Standing)> {
        self.percent().map(|(candidate, percent)| (candidate, Standing::Percent(percent)))
    }

    pub(in crate::resolve) fn sentence(&self, words: Wording, mention: MentionId) -> String {
        let name = words.quote(mention);
        match *self {
            Self::Markable => {
                format!("The model has no test for anaphoricity, so it tries {name} like any noun phrase.")
            }
            Self::NotMarkable => format!("The model pairs noun phrases only, and passes over {name}."),
            Self::Candidates { count: 0 } => format!("No noun phrase comes before {name}."),
            Self::Candidates { count: 1 } => format!("The one noun phrase before {name} is its candidate."),
            Self::Candidates { count } => {
                format!("The {count} noun phrases before {name} are its candidates, the closest first.")
            }
            Self::Repeats { count: 1 } => {
                "One more, from further back, is added: it has the same words or name.".into()
            }
            Self::Repeats { count } => {
                format!("{count} more, from further back, are added: they have the same words or name.")
            }
            Self::Pair { model, candidate, vector, leaf } => {
                let is_tested =
                    |feature: &&Feature| model.tree().tests(vector).any(|test| test.feature == **feature);
                let tested = model.features().iter().filter(is_tested);
                let path = tested.map(|&feature| format!("{feature} = {}", vector.get(feature))).join(", ");
                let verb = if leaf.is_positive() { "accepts" } else { "rejects" };
                format!(
                    "The tree {verb} {} ({}%), by {path}.",
                    words.candidate(candidate),
                    leaf.percent().round() as u8
                )
            }
            Self::Rejected { count } => {
                format!("The tree rejects {count} more. In a text this long, they are counted and not shown.")
            }
            Self::Chosen { antecedent: None, .. } => "The tree accepts no candidate.".into(),
            Self::Chosen { model: PairModel::Soon, antecedent: Some(candidate) } => {
                format!(
                    "Closest first: {} is the first that the tree accepts, so the search stops.",
                    words.candidate(candidate)
                )
            }
            Self::Chosen { model: PairModel::NgCardie, antecedent: Some(candidate) } => {
                format!(
                    "Best first: no candidate is accepted with more confidence than {}.",
                    words.candidate(candidate)
                )
            }
            Self::Scored { candidate, score, .. } => format!(
                "The weighted features of {} add up to {}, a probability of {}%.",
                words.candidate(candidate),
                signed(score),
                Weights::percent(score).round() as u8
            ),
            Self::Likeliest { candidate } => {
                format!("{} has the highest probability, so it wins.", words.candidate(candidate))
            }
        }
    }
}
