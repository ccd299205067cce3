//! The perceptron goes through the pairs, and after each mistake moves the weights of that pair's features.

use itertools::Itertools;

use super::{Dataset, Step};
use crate::resolve::learned::Test;

/// With up to this many pairs, each mistake is a step of its own.
const TINY: usize = 200;
const MOST_MISTAKES_SHOWN: usize = 100;

pub(super) fn train(pairs: &Dataset, tests: &[Test]) -> Vec<Step> {
    let rows = pairs.answers(tests);
    let mut examples: Vec<(u32, bool)> = Vec::new();
    for (row, (_, counts)) in (0..).zip(&rows) {
        examples.extend((0..counts.all).map(|nth| (row, nth < counts.coreferent)));
    }
    let is_tiny = examples.len() <= TINY;
    let passes = if is_tiny { 20 } else { 4 };

    let mut random = fastrand::Rng::with_seed(1);
    let mut weights = vec![0.0; tests.len() + 1];
    // Each change, times the number of pairs seen before it. The average of all weights follows from this.
    let (mut lateness, mut seen) = (weights.clone(), 0.0);
    let mut steps = vec![Step::linear(
        tests,
        &weights,
        "Every weight starts at 0. A pair is accepted if its sum is over 0.",
    )];
    for pass in 1..=passes {
        // Drawn as 32 bits, so that the order is the same in a browser as in the command.
        for last in (1..examples.len()).rev() {
            examples.swap(last, random.u32(..=last as u32) as usize);
        }
        let mut mistakes = 0;
        for &(row, corefers) in &examples {
            let held = &rows[row as usize].0;
            if (held.iter().map(|&index| weights[index]).sum::<f64>() > 0.0) != corefers {
                let change = if corefers { 1.0 } else { -1.0 };
                for &index in held {
                    weights[index] += change;
                    lateness[index] += change * seen;
                }
                mistakes += 1;
                if is_tiny && steps.len() <= MOST_MISTAKES_SHOWN {
                    steps.push(Step::linear(tests, &weights, mistake(tests, held, corefers)));
                }
            }
            seen += 1.0;
        }
        if mistakes == 0 {
            steps.push(Step::linear(
                tests,
                &weights,
                format!("Pass {pass} makes no mistake, so learning ends."),
            ));
            return steps;
        }
        if !is_tiny {
            steps.push(Step::linear(
                tests,
                &weights,
                format!("Pass {pass} through the pairs corrects {mistakes} mistakes."),
            ));
        }
    }
    let average: Vec<f64> = weights.iter().zip(lateness).map(|(weight, late)| weight - late / seen).collect();
    let note = format!(
        "After {passes} passes it still makes mistakes, so the result is the average of all its weights so far."
    );
    steps.push(Step::linear(tests, &average, note));
    steps
}

fn mistake(tests: &[Test], held: &[usize], corefers: bool) -> String {
    let names =
        held.iter().map(|&index| tests.get(index).map_or("the bias".to_owned(), Test::to_string)).join(", ");
    match corefers {
        true => format!("It rejects a pair that corefers, so it adds 1 to {names}."),
        false => format!("It accepts a pair that does not corefer, so it takes 1 from {names}."),
    }
}
