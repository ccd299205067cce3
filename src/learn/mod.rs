//! How the pair classifiers are learned. The learning lab and `cargo xtask learn` both run this code.
//!
//! [`Instances`] turns annotated text into labelled pairs, a [`Dataset`] counts them, a [`Learner`] makes a
//! classifier of them step by step, and an [`Experiment`] measures it on pairs that it has not seen.
//!
//! The learners are written out here because a student watches each step, which no library shows.

mod bayes;
mod dataset;
mod experiment;
mod instances;
mod maxent;
mod perceptron;
#[cfg(test)]
mod tests;
mod tree;

use serde::{Deserialize, Serialize};

pub use dataset::{Confusion, Corpus, Dataset};
pub use experiment::{Experiment, Moment, Outcome, Point, Recipe};
pub use instances::{Instance, Instances, Method, pronoun_examples};
pub use maxent::pronoun_weights;
pub use tree::prune;

use crate::resolve::learned::{Classifier, Feature, Linear, Test, Value};

/// A count is tested against these. A [`Dataset`] tells no other distances apart.
const DISTANCES: [u8; 7] = [0, 1, 2, 3, 5, 10, 20];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Learner {
    Tree,
    Maxent,
    Perceptron,
    NaiveBayes,
}

/// The classifier after one step of learning, and what the step did.
pub struct Step {
    pub classifier: Classifier,
    pub note: String,
}

impl Learner {
    /// The first step is the classifier before any learning, and the last is the result.
    pub fn train(self, pairs: &Dataset, features: &[Feature]) -> Vec<Step> {
        match self {
            Self::Tree => tree::train(pairs, features),
            Self::Maxent => maxent::train(pairs, &tests(features)),
            Self::Perceptron => perceptron::train(pairs, &tests(features)),
            Self::NaiveBayes => bayes::train(pairs, features),
        }
    }
}

/// The yes-or-no questions that tell a feature's values apart.
fn tests(features: &[Feature]) -> Vec<Test> {
    let mut tests = Vec::new();
    for &feature in features {
        let values = match feature {
            Feature::SDist => DISTANCES.map(Value::Count).to_vec(),
            _ if feature.may_be_unknown() => vec![Value::True, Value::False],
            _ => vec![Value::True],
        };
        tests.extend(values.into_iter().map(|value| Test { feature, value }));
    }
    tests
}

impl Step {
    /// `weights` has one for each test, and then the bias.
    fn linear(tests: &[Test], weights: &[f64], note: impl Into<String>) -> Self {
        let hundredths = |weight: &f64| (100.0 * weight).round() as i32;
        let linear = Linear {
            bias: hundredths(&weights[tests.len()]),
            weights: tests.iter().copied().zip(weights.iter().map(hundredths)).collect(),
        };
        Self { classifier: Classifier::Linear(linear), note: note.into() }
    }
}
