//! Labelled pairs, counted by their feature vector. GUM's hundreds of thousands of pairs have a few thousand vectors.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{DISTANCES, Instances, Method};
use crate::document::{IdVec, MentionId};
use crate::resolve::learned::{Classifier, Counts, Feature, Test, Value, Vector};
use crate::resolve::{ChainId, Context};
use crate::{Document, Settings};

/// Of a reader's own texts, the pairs of every fifth anaphor are held out.
const HELD_OUT_EVERY: usize = 5;
/// With fewer anaphors than this, none can be spared.
const FEWEST_TO_HOLD_OUT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dataset(BTreeMap<Vector, Counts>);

/// Pairs to learn from, and pairs to measure on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Corpus {
    pub training: Dataset,
    pub held_out: Dataset,
}

/// How a classifier fares on some pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confusion {
    /// Coreferent, and accepted.
    pub found: u32,
    /// Coreferent, and rejected.
    pub missed: u32,
    /// Not coreferent, and accepted.
    pub spurious: u32,
}

impl Confusion {
    pub fn errors(self) -> u32 {
        self.missed + self.spurious
    }

    /// In whole percent, like recall and F1. `None` for 0/0.
    pub fn precision(self) -> Option<u8> {
        percent(self.found, self.found + self.spurious)
    }

    pub fn recall(self) -> Option<u8> {
        percent(self.found, self.found + self.missed)
    }

    pub fn f1(self) -> Option<u8> {
        percent(2 * self.found, 2 * self.found + self.errors())
    }
}

fn percent(part: u32, whole: u32) -> Option<u8> {
    (100 * u64::from(part) + u64::from(whole) / 2).checked_div(whole.into()).map(|percent| percent as u8)
}

impl Dataset {
    pub fn add(&mut self, vector: Vector, counts: Counts) {
        let rounded = Vector::new(|feature| match vector.get(feature) {
            Value::Count(count) => {
                Value::Count(DISTANCES.into_iter().find(|&most| count <= most).unwrap_or(u8::MAX))
            }
            value => value,
        });
        let entry = self.0.entry(rounded).or_default();
        *entry = *entry + counts;
    }

    pub fn rows(&self) -> impl Iterator<Item = (Vector, Counts)> + Clone {
        self.0.iter().map(|(&vector, &counts)| (vector, counts))
    }

    pub fn counts(&self) -> Counts {
        self.0.values().fold(Counts::default(), |sum, &counts| sum + counts)
    }

    /// Each row as the numbers of the tests that hold for it, and then `tests.len()` for the bias.
    pub(super) fn answers(&self, tests: &[Test]) -> Vec<(Vec<usize>, Counts)> {
        let held = |vector| {
            (0..=tests.len())
                .filter(|&index| tests.get(index).is_none_or(|test| test.holds(vector)))
                .collect()
        };
        self.rows().map(|(vector, counts)| (held(vector), counts)).collect()
    }

    /// Each pair stays with a chance of `per_mille` in 1,000. A larger sample holds every smaller one.
    pub fn sample(&self, per_mille: u32) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut draw = |count: u32| (0..count).filter(|_| random.u32(..1000) < per_mille).count() as u32;
        let mut sample = Self::default();
        for (vector, counts) in self.rows() {
            let (coreferent, others) = (draw(counts.coreferent), draw(counts.all - counts.coreferent));
            if coreferent + others > 0 {
                sample.0.insert(vector, Counts { coreferent, all: coreferent + others });
            }
        }
        sample
    }

    /// For each threshold in percent, how the classifier fares.
    pub fn confusions(&self, classifier: &Classifier, thresholds: &[u8]) -> Vec<Confusion> {
        let mut confusions = vec![Confusion::default(); thresholds.len()];
        for (vector, counts) in self.rows() {
            let percent = classifier.percent(vector);
            for (confusion, &threshold) in confusions.iter_mut().zip(thresholds) {
                if percent > f32::from(threshold) {
                    confusion.found += counts.coreferent;
                    confusion.spurious += counts.all - counts.coreferent;
                } else {
                    confusion.missed += counts.coreferent;
                }
            }
        }
        confusions
    }

    pub fn confusion(&self, classifier: &Classifier) -> Confusion {
        self.confusions(classifier, &[50])[0]
    }
}

impl Corpus {
    /// The pairs of some texts, each with the chain of each mention.
    pub fn of(texts: &[(Document, IdVec<MentionId, ChainId>)], method: Method) -> Self {
        let settings = Settings::default();
        let (mut corpus, mut anaphors) = (Self::default(), 0);
        for (document, chains) in texts {
            let context = Context::new(document, &settings);
            let instances = Instances::new(&context, chains, method);
            for anaphor in instances.anaphors() {
                anaphors += 1;
                let part =
                    if anaphors % HELD_OUT_EVERY == 0 { &mut corpus.held_out } else { &mut corpus.training };
                for instance in instances.of(anaphor) {
                    part.add(instance.vector, Counts::one(instance.corefers));
                }
            }
        }
        if anaphors < FEWEST_TO_HOLD_OUT {
            corpus = Self { training: corpus.whole(), held_out: Dataset::default() };
        }
        corpus
    }

    /// All its pairs, with none held out.
    pub fn whole(mut self) -> Dataset {
        for (vector, counts) in self.held_out.rows() {
            self.training.add(vector, counts);
        }
        self.training
    }

    /// Reads what `Display` writes. Lines that start with `#` are comments.
    pub fn read(text: &str) -> Option<Self> {
        let mut corpus = Self::default();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let cells: Vec<&str> = line.split(' ').collect();
            let [letters, numbers @ ..] = &cells[..] else { return None };
            let numbers: Vec<u32> = numbers.iter().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
            let [distance, yes, no, held_yes, held_no] = numbers[..] else { return None };
            let vector = Vector::new(|feature| match letters.as_bytes().get(feature as usize) {
                Some(b'T') => Value::True,
                Some(b'U') => Value::Unknown,
                Some(b'd') => Value::Count(distance.try_into().unwrap_or(u8::MAX)),
                _ => Value::False,
            });
            for (part, coreferent, others) in
                [(&mut corpus.training, yes, no), (&mut corpus.held_out, held_yes, held_no)]
            {
                if coreferent > 0 || others > 0 {
                    part.add(vector, Counts { coreferent, all: coreferent.checked_add(others)? });
                }
            }
        }
        Some(corpus)
    }
}

/// A line for each vector: a letter for each feature, the distance, and then the coreferent and the other pairs
/// among those for training and among those held out.
impl fmt::Display for Corpus {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (vector, _) in self.clone().whole().rows() {
            for &feature in Feature::VARIANTS {
                out.write_str(match vector.get(feature) {
                    Value::True => "T",
                    Value::False => "F",
                    Value::Unknown => "U",
                    Value::Count(_) => "d",
                })?;
            }
            write!(out, " {}", vector.get(Feature::SDist))?;
            for part in [&self.training, &self.held_out] {
                let counts = part.0.get(&vector).copied().unwrap_or_default();
                write!(out, " {} {}", counts.coreferent, counts.all - counts.coreferent)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
