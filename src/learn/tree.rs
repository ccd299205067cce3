//! Grows a decision tree by information gain. Each step splits the leaf where a test gains most.

use super::{Dataset, Step};
use crate::resolve::learned::{Classifier, Counts, DecisionTree, Feature, Linking, Test, Value, Vector};

/// A link has to hold the tree, and a reader to take it in.
const MOST_TESTS: usize = 120;

/// A leaf, with the pairs that reach it and the best test for them.
struct Leaf {
    /// The answers that lead to it from the root.
    path: Vec<bool>,
    rows: Vec<(Vector, Counts)>,
    split: Option<Split>,
}

#[derive(Clone, Copy)]
struct Split {
    test: Test,
    yes: Counts,
    no: Counts,
    /// What the test saves, over all the leaf's pairs.
    bits: f64,
}

/// On a large set, small leaves and small gains are noise. On a tiny one, every pair counts.
struct Limits {
    smallest_leaf: u32,
    least_bits: f64,
}

pub(super) fn train(pairs: &Dataset, features: &[Feature]) -> Vec<Step> {
    let mut tests = super::tests(features);
    let unknown = features.iter().filter(|feature| feature.may_be_unknown());
    tests.extend(unknown.map(|&feature| Test { feature, value: Value::Unknown }));
    let total = pairs.counts();
    let size = f64::from(total.all).sqrt();
    let limits =
        Limits { smallest_leaf: (size / 15.0).clamp(1.0, 30.0) as u32, least_bits: (size / 35.0).min(12.0) };
    let leaf = |path: Vec<bool>, rows: Vec<(Vector, Counts)>| {
        let split = best_split(&rows, &tests, &limits).filter(|_| path.len() < DecisionTree::DEEPEST);
        Leaf { path, rows, split }
    };

    let mut tree = DecisionTree::Leaf(total);
    let note =
        format!("The tree starts as one leaf, in which {} of {} pairs corefer.", total.coreferent, total.all);
    let mut steps = vec![Step { classifier: Classifier::Tree(tree.clone()), note }];
    let mut leaves = vec![leaf(Vec::new(), pairs.rows().collect())];
    while steps.len() <= MOST_TESTS {
        let splits = leaves.iter().enumerate().filter_map(|(index, leaf)| Some((index, leaf.split?)));
        let Some((index, split)) = splits.max_by(|a, b| a.1.bits.total_cmp(&b.1.bits)) else { break };
        let Leaf { path, rows, .. } = leaves.remove(index);
        let Split { test, yes, no, bits } = split;
        *node_at(&mut tree, &path) = DecisionTree::Branch {
            test,
            yes: DecisionTree::Leaf(yes).into(),
            no: DecisionTree::Leaf(no).into(),
        };
        let (held, failed) = rows.into_iter().partition(|&(vector, _)| test.holds(vector));
        leaves.push(leaf([&path[..], &[true]].concat(), held));
        leaves.push(leaf([&path[..], &[false]].concat(), failed));
        let note = format!(
            "The test {test} gains most, {:.2} bits a pair in its leaf. Where it holds, {} of {} pairs corefer, and elsewhere {} of {}.",
            bits / f64::from(yes.all + no.all),
            yes.coreferent,
            yes.all,
            no.coreferent,
            no.all
        );
        steps.push(Step { classifier: Classifier::Tree(tree.clone()), note });
    }
    steps
}

fn node_at<'a>(tree: &'a mut DecisionTree, path: &[bool]) -> &'a mut DecisionTree {
    match (tree, path) {
        (DecisionTree::Branch { yes, no, .. }, [answer, rest @ ..]) => {
            node_at(if *answer { yes } else { no }, rest)
        }
        (node, _) => node,
    }
}

fn best_split(rows: &[(Vector, Counts)], tests: &[Test], limits: &Limits) -> Option<Split> {
    let mut best: Option<Split> = None;
    for &test in tests {
        let (mut yes, mut no) = (Counts::default(), Counts::default());
        for &(vector, counts) in rows {
            let side = if test.holds(vector) { &mut yes } else { &mut no };
            *side = *side + counts;
        }
        let bits = bits_to_label(yes + no) - bits_to_label(yes) - bits_to_label(no);
        let to_beat = best.map_or(limits.least_bits, |best| best.bits);
        if yes.all.min(no.all) >= limits.smallest_leaf && bits > to_beat {
            best = Some(Split { test, yes, no, bits });
        }
    }
    best
}

/// The entropy of the label, times the number of pairs.
fn bits_to_label(counts: Counts) -> f64 {
    let part = |count: u32| match count {
        0 => 0.0,
        _ => f64::from(count) * (f64::from(counts.all) / f64::from(count)).log2(),
    };
    part(counts.coreferent) + part(counts.all - counts.coreferent)
}

/// Drops the tests that change no link at a threshold of 50%. Best first also ranks by how sure a positive leaf is.
pub fn prune(tree: DecisionTree, linking: Linking) -> DecisionTree {
    let DecisionTree::Branch { test, yes, no } = tree else { return tree };
    let (yes, no) = (prune(*yes, linking), prune(*no, linking));
    let is_idle = matches!((&yes, &no), (DecisionTree::Leaf(a), DecisionTree::Leaf(b))
        if a.is_positive() == b.is_positive() && (linking == Linking::ClosestFirst || !a.is_positive()));
    let branch = DecisionTree::Branch { test, yes: yes.into(), no: no.into() };
    if is_idle { DecisionTree::Leaf(branch.counts()) } else { branch }
}
