//! Maximum entropy, which for two outcomes is logistic regression: the weights that make the labels likeliest.
//!
//! Each round compares how often a feature occurs in coreferent pairs with how often the model expects it to, and
//! moves all weights by Newton's method towards where the two agree.

use strum::VariantArray;

use super::{Dataset, Step};
use crate::resolve::learned::{Counts, Indicator, Observation, Test, Weights};

const MOST_ROUNDS: usize = 30;
/// Learning ends when no weight moves further than this.
const SETTLED: f64 = 0.002;
/// A Gaussian prior pulls each weight towards 0, so that a feature that never errs gets a finite one.
const PRIOR: f64 = 1.0;
/// A longer move in one round could overshoot.
const LONGEST_MOVE: f64 = 2.0;

/// The features that are not 0, each with its value, and the pairs that have them.
type Row = (Vec<(usize, f64)>, Counts);

pub(super) fn train(pairs: &Dataset, tests: &[Test]) -> Vec<Step> {
    let with_values =
        |(held, counts): (Vec<usize>, Counts)| (held.into_iter().map(|index| (index, 1.0)).collect(), counts);
    let rows: Vec<Row> = pairs.answers(tests).into_iter().map(with_values).collect();
    let step = |(round, weights): (usize, &Vec<f64>)| {
        let cost = bits_a_label(&rows, weights);
        let note = match round {
            0 => "Every weight starts at 0, so every pair gets 50%, and a label costs 1 bit.".to_owned(),
            _ => format!(
                "Round {round} moves all weights so that the labels become likelier. A label now costs {cost:.3} bits."
            ),
        };
        Step::linear(tests, weights, note)
    };
    fit(&rows, tests.len() + 1).iter().enumerate().map(step).collect()
}

/// Kehler et al.'s model.
pub fn pronoun_weights(examples: &[(Observation, bool)]) -> Weights {
    // These keep a weight of 0, so that any other role's or form's weight reads as its advantage over them.
    const BASELINES: [Indicator; 2] = [Indicator::OtherRole, Indicator::Indefinite];
    let row = |&(observation, corefers): &(Observation, bool)| {
        let values = observation.values().into_iter().filter(|(indicator, _)| !BASELINES.contains(indicator));
        (values.map(|(indicator, value)| (indicator as usize, value.into())).collect(), Counts::one(corefers))
    };
    let rounds = fit(&examples.iter().map(row).collect::<Vec<_>>(), Indicator::VARIANTS.len());
    Weights::new(|indicator| rounds[rounds.len() - 1][indicator as usize])
}

/// The weights at the start, and after each round.
fn fit(rows: &[Row], width: usize) -> Vec<Vec<f64>> {
    let mut weights = vec![0.0; width];
    let mut rounds = vec![weights.clone()];
    for _ in 0..MOST_ROUNDS {
        let mut slope: Vec<f64> = weights.iter().map(|weight| -PRIOR * weight).collect();
        let mut curvature = vec![vec![0.0; width]; width];
        for (values, counts) in rows {
            let (chance, all) = (chance(values, &weights), f64::from(counts.all));
            for &(a, value) in values {
                slope[a] += value * (f64::from(counts.coreferent) - all * chance);
                for &(b, other) in values {
                    curvature[a][b] += value * other * all * chance * (1.0 - chance);
                }
            }
        }
        (0..width).for_each(|index| curvature[index][index] += PRIOR);
        let moves = solve(curvature, slope);
        let longest = moves.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
        if longest < SETTLED {
            break;
        }
        for (weight, step) in weights.iter_mut().zip(moves) {
            *weight += step * (LONGEST_MOVE / longest).min(1.0);
        }
        rounds.push(weights.clone());
    }
    rounds
}

fn chance(values: &[(usize, f64)], weights: &[f64]) -> f64 {
    let score: f64 = values.iter().map(|&(index, value)| value * weights[index]).sum();
    1.0 / (1.0 + (-score).exp())
}

fn bits_a_label(rows: &[Row], weights: &[f64]) -> f64 {
    let (mut bits, mut pairs) = (0.0, 0.0);
    for (values, counts) in rows {
        let chance = chance(values, weights).clamp(1e-12, 1.0 - 1e-12);
        bits -= f64::from(counts.coreferent) * chance.log2()
            + f64::from(counts.all - counts.coreferent) * (1.0 - chance).log2();
        pairs += f64::from(counts.all);
    }
    bits / pairs
}

/// Gauss-Jordan elimination. The prior makes the matrix positive definite, so it needs no pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, mut right: Vec<f64>) -> Vec<f64> {
    for pivot in 0..right.len() {
        let pivot_row = matrix[pivot].clone();
        for (index, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != pivot) {
            let factor = row[pivot] / pivot_row[pivot];
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
            right[index] -= factor * right[pivot];
        }
    }
    right.iter().enumerate().map(|(index, value)| value / matrix[index][index]).collect()
}
