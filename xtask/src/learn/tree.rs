//! Grows and prunes a decision tree.

use std::collections::BTreeMap;

use antecedent::resolve::learned::{Counts, DecisionTree, Feature, PairModel, Test, Value, Vector};
use anyhow::Result;
use linfa::prelude::*;
use linfa_trees::SplitQuality;
use ndarray::{Array1, Array2};

/// No leaf has fewer training pairs than this.
const SMALLEST_LEAF: f32 = 30.0;
/// A test must save this many bits over its node's pairs. Smaller gains are noise.
const LEAST_BITS: f32 = 12.0;
const DISTANCES: [u8; 7] = [0, 1, 2, 3, 5, 10, 20];

/// A pair's features and label, and how often the two occur together.
type Row = ((Vector, bool), u32);

pub fn fit(model: PairModel, examples: impl IntoIterator<Item = (Vector, bool)>) -> Result<DecisionTree> {
    let mut rows = BTreeMap::new();
    for example in examples {
        *rows.entry(example).or_default() += 1;
    }
    let tests: Vec<Test> = model.features().iter().copied().flat_map(tests_of).collect();
    Ok(prune(model, grow(&tests, rows.into_iter().collect())?))
}

fn tests_of(feature: Feature) -> impl Iterator<Item = Test> {
    let values = match feature {
        Feature::SDist => DISTANCES.map(Value::Count).to_vec(),
        Feature::NumAgr | Feature::GenAgr | Feature::WnClassAgr => {
            vec![Value::True, Value::False, Value::Unknown]
        }
        _ => vec![Value::True],
    };
    values.into_iter().map(move |value| Test { feature, value })
}

fn grow(tests: &[Test], rows: Vec<Row>) -> Result<DecisionTree> {
    let total =
        |wanted: &dyn Fn(bool) -> bool| rows.iter().filter(|row| wanted(row.0.1)).map(|row| row.1).sum();
    let counts = Counts { coreferent: total(&|label| label), all: total(&|_| true) };
    let Some(test) = best_test(tests, &rows, counts)? else { return Ok(DecisionTree::Leaf(counts)) };
    let (yes, no) = rows.into_iter().partition(|((vector, _), _)| test.holds(*vector));
    Ok(DecisionTree::Branch { test, yes: grow(tests, yes)?.into(), no: grow(tests, no)?.into() })
}

/// The test with the highest information gain. Below its root, linfa-trees 0.8 misses most splits of a feature
/// with tied values, and it keeps no counts. So each node is fitted as the root of a tree of its own.
fn best_test(tests: &[Test], rows: &[Row], counts: Counts) -> Result<Option<Test>> {
    let answer = |(row, column): (usize, usize)| f32::from(tests[column].holds(rows[row].0.0));
    let labels: Array1<bool> = rows.iter().map(|row| row.0.1).collect();
    let dataset = Dataset::new(Array2::from_shape_fn((rows.len(), tests.len()), answer), labels)
        .with_weights(rows.iter().map(|row| row.1 as f32).collect());
    let stump = linfa_trees::DecisionTree::params()
        .split_quality(SplitQuality::Entropy)
        .max_depth(Some(1))
        .min_weight_leaf(SMALLEST_LEAF)
        .min_impurity_decrease(LEAST_BITS / counts.all as f32)
        .fit(&dataset)?;
    let (column, _, gain) = stump.root_node().split();
    Ok((gain > 0.0).then_some(tests[column]))
}

/// Drops the tests that change no decision. Best first also ranks by how sure a positive leaf is.
fn prune(model: PairModel, tree: DecisionTree) -> DecisionTree {
    let DecisionTree::Branch { test, yes, no } = tree else { return tree };
    let (yes, no) = (prune(model, *yes), prune(model, *no));
    let is_idle = matches!((&yes, &no), (DecisionTree::Leaf(a), DecisionTree::Leaf(b))
        if a.is_positive() == b.is_positive() && (model == PairModel::Soon || !a.is_positive()));
    let branch = DecisionTree::Branch { test, yes: yes.into(), no: no.into() };
    if is_idle { DecisionTree::Leaf(branch.counts()) } else { branch }
}

#[cfg(test)]
mod tests {
    use antecedent::resolve::learned::training::pair_examples;
    use antecedent_annotate::sketch::sketch;

    use super::*;

    #[test]
    fn separates_its_examples_and_counts_them() {
        let document = sketch(
            "[nsubj Ada] met/VBD [obj Ben] .
             [nsubj She] saw/VBD [obj Eve] .
             [nsubj He] thanked/VBD [obj Ada] .",
        );
        let examples = pair_examples(
            PairModel::Soon,
            &document,
            &[0, 1, 0, 2, 1, 0].into_iter().map(antecedent::resolve::ChainId).collect(),
        );
        let tree = fit(PairModel::Soon, examples.repeat(100)).unwrap();
        assert!(
            examples.iter().all(|&(vector, label)| tree.classify(vector).is_positive() == label),
            "{tree}"
        );
        assert_eq!(tree.counts().all as usize, 100 * examples.len());
    }
}
