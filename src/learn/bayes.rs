//! Naive Bayes counts how often each value of a feature occurs with each label, one feature at a time.
//!
//! The log odds of a pair are those of the prior, plus one log ratio for each of its values. That is a weighted
//! sum, so the result has the same form as MaxEnt's and the perceptron's.

use super::{Dataset, Step};
use crate::resolve::learned::{Counts, Feature};

pub(super) fn train(pairs: &Dataset, features: &[Feature]) -> Vec<Step> {
    let (tests, total) = (super::tests(features), pairs.counts());
    let others = |counts: Counts| counts.all - counts.coreferent;
    let mut weights = vec![0.0; tests.len() + 1];
    let bias = tests.len();
    weights[bias] = ((f64::from(total.coreferent) + 1.0) / (f64::from(others(total)) + 1.0)).ln();
    let note = format!(
        "The bias starts as the log odds of the prior: {} of {} pairs corefer.",
        total.coreferent, total.all
    );
    let mut steps = vec![Step::linear(&tests, &weights, note)];

    let mut first = 0;
    for own in tests.chunk_by(|a, b| a.feature == b.feature) {
        // A value is known by the first test that holds for it. The last value is the one for which none does.
        let mut values = vec![Counts::default(); own.len() + 1];
        for (vector, counts) in pairs.rows() {
            let value = own.iter().position(|test| test.holds(vector)).unwrap_or(own.len());
            values[value] = values[value] + counts;
        }
        // Adding 1 to each count keeps a value that was never seen from having a chance of 0.
        let share = |count: u32, of: u32| (f64::from(count) + 1.0) / (f64::from(of) + values.len() as f64);
        let log_ratio = |value: usize| {
            (share(values[value].coreferent, total.coreferent) / share(others(values[value]), others(total)))
                .ln()
        };
        weights[bias] += log_ratio(own.len());
        for value in 0..own.len() {
            // A distance also passes the tests of all greater distances, so each of them adds only the difference.
            let base = if own[0].feature == Feature::SDist { value + 1 } else { own.len() };
            weights[first + value] = log_ratio(value) - log_ratio(base);
        }
        first += own.len();
        let note = format!(
            "{} holds for {} of the {} pairs that corefer, and for {} of the {} others. The log ratios of such shares give the weights.",
            own[0],
            values[0].coreferent,
            total.coreferent,
            others(values[0]),
            others(total)
        );
        steps.push(Step::linear(&tests, &weights, note));
    }
    steps
}
