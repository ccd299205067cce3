use itertools::Itertools;
use strum::VariantArray;

use super::*;
use crate::Settings;
use crate::resolve::learned::{Counts, PairModel, Vector};
use crate::resolve::{ChainId, Context};
use crate::testing::sketch;

const TWO: [Feature; 2] = [Feature::StrMatch, Feature::Alias];

fn vector(holds: &[Feature]) -> Vector {
    Vector::new(
        |feature| if feature == Feature::SDist { Value::Count(0) } else { holds.contains(&feature).into() },
    )
}

/// Each row is the features that hold, and how many pairs out of how many corefer.
fn dataset(rows: &[(&[Feature], u32, u32)]) -> Dataset {
    let mut dataset = Dataset::default();
    for &(holds, coreferent, all) in rows {
        dataset.add(vector(holds), Counts { coreferent, all });
    }
    dataset
}

fn result(learner: Learner, pairs: &Dataset, features: &[Feature]) -> Classifier {
    learner.train(pairs, features).pop().unwrap().classifier
}

#[test]
fn pairs_follow_each_paper_and_leave_out_what_the_filter_removes() {
    let document = sketch(
        "[nsubj Ben] met/VBD [obj Ada] [obl at the fair] .\n[nsubj I] saw/VBD [obj her] .\n[nsubj Okafor] left/VBD .",
    );
    let (settings, chains) = (Settings::default(), [0, 1, 2, 3, 1, 1].into_iter().map(ChainId).collect());
    let context = Context::new(&document, &settings);
    let pairs = |method| {
        let instances = Instances::new(&context, &chains, method);
        let pair = |it: Instance| {
            format!("{}{}", if it.corefers { "+" } else { "-" }, document.mention_text(it.candidate))
        };
        instances
            .anaphors()
            .into_iter()
            .map(|anaphor| instances.of(anaphor).into_iter().map(pair).join(" "))
            .collect_vec()
    };
    assert_eq!(pairs(Method::Soon), ["-the fair +Ada", "+her"]);
    assert_eq!(pairs(Method::NgCardie), ["-the fair +Ada", "-the fair +Ada"]);
    let labels = pronoun_examples(&context, &chains).iter().map(|example| example.1).collect_vec();
    assert_eq!(labels, [false, true, false]);
}

#[test]
fn every_learner_separates_what_a_line_can() {
    let pairs = dataset(&[(&[], 0, 30), (&TWO[..1], 12, 12), (&TWO[1..], 8, 8)]);
    for &learner in Learner::VARIANTS {
        let steps = learner.train(&pairs, &TWO);
        let errors = |step: &Step| pairs.confusion(&step.classifier).errors();
        assert_eq!((errors(&steps[0]), errors(&steps[steps.len() - 1])), (20, 0), "{learner:?}");
    }
}

#[test]
fn only_the_tree_learns_one_or_the_other_but_not_both() {
    let pairs = dataset(&[(&[], 0, 30), (&TWO[..1], 12, 12), (&TWO[1..], 8, 8), (&TWO, 0, 6)]);
    let is_right = |&learner: &Learner| pairs.confusion(&result(learner, &pairs, &TWO)).errors() == 0;
    assert_eq!(Learner::VARIANTS.iter().copied().filter(is_right).collect_vec(), [Learner::Tree]);
}

#[test]
fn the_tree_reports_the_gain_of_its_test() {
    // Half of the pairs corefer, which is 1 bit, and the test leaves no doubt.
    let steps = Learner::Tree.train(&dataset(&[(&[], 0, 4), (&TWO[1..], 4, 4)]), &TWO);
    assert_eq!(steps.len(), 2);
    assert!(steps[1].note.starts_with("The test ALIAS = T gains most, 1.00 bits"), "{}", steps[1].note);
}

#[test]
fn maxent_gives_the_observed_shares() {
    let pairs = dataset(&[(&[], 1000, 10_000), (&TWO[..1], 7500, 10_000)]);
    let classifier = result(Learner::Maxent, &pairs, &TWO[..1]);
    assert_eq!([&[][..], &TWO[..1]].map(|holds| classifier.percent(vector(holds)).round()), [10.0, 75.0]);
}

#[test]
fn naive_bayes_multiplies_the_smoothed_shares() {
    let pairs = dataset(&[(&[], 1, 6), (&TWO, 3, 4)]);
    // Odds of 5/7 for the prior, and (4/6) / (2/8) for each feature, give 5.08 to 1.
    let percent = result(Learner::NaiveBayes, &pairs, &TWO).percent(vector(&TWO));
    assert!((percent - 100.0 * 5.08 / 6.08).abs() < 0.3, "{percent}");

    let at =
        |distance| Vector::new(|it| if it == Feature::SDist { Value::Count(distance) } else { Value::False });
    let mut pairs = Dataset::default();
    pairs.add(at(1), Counts { coreferent: 7, all: 8 });
    pairs.add(at(4), Counts { coreferent: 1, all: 8 });
    // The prior is even. The odds are (7 + 1) / (1 + 1) at 1, the reverse at 4 and 5, and even elsewhere.
    let classifier = result(Learner::NaiveBayes, &pairs, &[Feature::SDist]);
    assert_eq!(
        [0, 1, 5, 40].map(|distance| classifier.percent(at(distance)).round()),
        [50.0, 80.0, 20.0, 50.0]
    );
}

#[test]
fn every_step_on_random_pairs_is_read_as_written() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut corpus = Corpus::default();
    for nth in 0..600 {
        let (bits, distance) = (random.u32(..), random.u8(..30));
        let vector = Vector::new(|feature| match (bits >> feature as u32) & 3 {
            _ if feature == Feature::SDist => Value::Count(distance),
            0 if feature.may_be_unknown() => Value::Unknown,
            two => (two & 1 == 1).into(),
        });
        let part = if nth % 4 == 0 { &mut corpus.held_out } else { &mut corpus.training };
        part.add(vector, Counts::one(bits & 1 == 1 && random.u8(..5) > 0));
    }
    assert_eq!(Corpus::read(&corpus.to_string()).as_ref(), Some(&corpus));
    for &learner in Learner::VARIANTS {
        let outcome = Recipe { method: Method::Soon, features: Feature::VARIANTS.into(), learner }
            .run(&corpus)
            .unwrap();
        for Moment { model, .. } in &outcome.moments {
            assert_eq!(PairModel::read(&model.to_string()).as_ref(), Some(model));
        }
        assert!(outcome.thresholds.is_sorted_by(|low, high| low.found >= high.found));
        assert!(outcome.curve.len() > 1 && outcome.curve.is_sorted_by_key(|point| point.pairs));
        assert!(outcome.curve.last().unwrap().held_out.f1() > Some(60), "{learner:?}");
    }
}

#[test]
fn says_why_there_is_nothing_to_learn() {
    let recipe = Recipe { method: Method::Soon, features: TWO.into(), learner: Learner::Maxent };
    assert!(recipe.run(&Corpus::default()).unwrap_err().contains("no mention here has an antecedent"));
}
