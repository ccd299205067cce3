//! Fits the maximum-entropy model, which for two outcomes is logistic regression.

use antecedent::resolve::learned::{Indicator, Observation, Weights};
use anyhow::Result;
use linfa::prelude::*;
use linfa_logistic::LogisticRegression;
use ndarray::{Array1, Array2};
use strum::VariantArray;

const MOST_ITERATIONS: u64 = 100;
/// These keep a weight of 0, so that any other role's or form's weight reads as its advantage over them.
const BASELINES: [Indicator; 2] = [Indicator::OtherRole, Indicator::Indefinite];

pub fn fit(examples: &[(Observation, bool)]) -> Result<Weights> {
    let mut records = Array2::<f64>::zeros((examples.len(), Indicator::VARIANTS.len()));
    for (row, (observation, _)) in examples.iter().enumerate() {
        for (indicator, value) in observation.values().into_iter().filter(|it| !BASELINES.contains(&it.0)) {
            records[(row, indicator as usize)] = value.into();
        }
    }
    let labels: Array1<bool> = examples.iter().map(|example| example.1).collect();
    let fitted = LogisticRegression::default()
        .with_intercept(false)
        .max_iterations(MOST_ITERATIONS)
        .fit(&Dataset::new(records, labels))?;
    // linfa picks its own positive class.
    let sign = if fitted.labels().pos.class { 1.0 } else { -1.0 };
    Ok(Weights::new(|indicator| sign * fitted.params()[indicator as usize]))
}
