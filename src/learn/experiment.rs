//! One run in the learning lab: every step of training, and how good the result is.

use serde::{Deserialize, Serialize};

use super::{Confusion, Corpus, Learner, Method, Step};
use crate::Document;
use crate::document::{IdVec, MentionId};
use crate::resolve::ChainId;
use crate::resolve::learned::{Feature, Linking, PairModel};

/// The learning curve trains on these shares of the pairs, in thousandths, and then on all.
const SHARES: [u32; 6] = [1, 3, 10, 30, 100, 300];
const SMALLEST_SAMPLE: u32 = 10;

/// What the reader chooses before training.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub method: Method,
    pub features: Vec<Feature>,
    pub learner: Learner,
}

/// Where the pairs come from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Experiment {
    /// A [`Corpus`] in its text form.
    Counted(String),
    /// Texts with the chain of each mention. Those of a file are `bare`: their mentions have no features yet.
    Texts { texts: Vec<(Document, IdVec<MentionId, ChainId>)>, bare: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// Never empty. The last is the result.
    pub moments: Vec<Moment>,
    pub curve: Vec<Point>,
    /// For each of [`Outcome::THRESHOLDS`], on the held-out pairs, or without any on the training pairs.
    pub thresholds: Vec<Confusion>,
    pub training_pairs: u32,
    pub held_out_pairs: u32,
}

/// A [`Step`], as a model that can resolve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub model: PairModel,
    pub note: String,
    /// How many training pairs it gets wrong.
    pub errors: u32,
}

/// One size of training set on the learning curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub pairs: u32,
    pub training: Confusion,
    pub held_out: Confusion,
}

impl Outcome {
    pub const THRESHOLDS: [u8; 19] =
        [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95];

    pub fn result(&self) -> &PairModel {
        &self.moments[self.moments.len() - 1].model
    }
}

impl Experiment {
    /// `describe` gives a bare document's mentions their features. An error is a sentence for the reader.
    pub fn run(self, recipe: &Recipe, describe: fn(&mut Document)) -> Result<Outcome, &'static str> {
        let corpus = match self {
            Self::Counted(text) => Corpus::read(&text).ok_or("The file of GUM’s pairs is damaged.")?,
            Self::Texts { mut texts, bare } => {
                if bare {
                    texts.iter_mut().for_each(|(document, _)| describe(document));
                }
                Corpus::of(&texts, recipe.method)
            }
        };
        recipe.run(&corpus)
    }
}

impl Recipe {
    pub fn run(&self, Corpus { training, held_out }: &Corpus) -> Result<Outcome, &'static str> {
        if self.features.is_empty() {
            return Err("Tick at least one feature.");
        }
        if training.counts().all == 0 {
            return Err("There is nothing to learn from: no mention here has an antecedent.");
        }
        let moment = |Step { classifier, note }| Moment {
            errors: training.confusion(&classifier).errors(),
            model: PairModel {
                linking: Linking::ClosestFirst,
                threshold: 50,
                features: self.features.clone(),
                classifier,
            },
            note,
        };
        let moments: Vec<Moment> =
            self.learner.train(training, &self.features).into_iter().map(moment).collect();
        let result = &moments[moments.len() - 1].model.classifier;

        let mut curve = Vec::new();
        let is_measured = held_out.counts().all > 0;
        if is_measured {
            let point = |pairs: &super::Dataset, classifier: &_| Point {
                pairs: pairs.counts().all,
                training: pairs.confusion(classifier),
                held_out: held_out.confusion(classifier),
            };
            for sample in SHARES.map(|share| training.sample(share)) {
                if sample.counts().all >= SMALLEST_SAMPLE {
                    let last = self.learner.train(&sample, &self.features).pop();
                    curve.extend(last.map(|step| point(&sample, &step.classifier)));
                }
            }
            curve.push(point(training, result));
        }
        Ok(Outcome {
            thresholds: (if is_measured { held_out } else { training })
                .confusions(result, &Outcome::THRESHOLDS),
            training_pairs: training.counts().all,
            held_out_pairs: held_out.counts().all,
            moments,
            curve,
        })
    }
}
