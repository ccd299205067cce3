//! A trained mention-pair model, and its text form. The shipped files, the lab and links all use that form.
//!
//! ```text
//! closest-first over 50%
//! STR_MATCH GEN_AGR
//! STR_MATCH = T?
//!   yes: + 9 of 10
//!   no: - 2 of 40
//! ```

use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::maxent::{read_hundredths, write_hundredths};
use super::{DecisionTree, Feature, Test, Vector, Weights};
use crate::{Resolver, Settings};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PairModel {
    pub linking: Linking,
    /// A pair is accepted if its chance is over this many percent.
    pub threshold: u8,
    /// Those that the learner was given.
    pub features: Vec<Feature>,
    pub classifier: Classifier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Linking {
    /// To the closest candidate that is accepted.
    ClosestFirst,
    /// To the one that is accepted with most confidence.
    BestFirst,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Classifier {
    Tree(DecisionTree),
    Linear(Linear),
}

/// A bias, and a weight for each test that holds. They are whole hundredths, so that a link holds them exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    pub bias: i32,
    pub weights: Vec<(Test, i32)>,
}

impl Linear {
    pub fn score(&self, vector: Vector) -> f32 {
        let held = self.weights.iter().filter(|(test, _)| test.holds(vector));
        held.fold(self.bias, |sum, &(_, weight)| sum.saturating_add(weight)) as f32 / 100.0
    }
}

impl Classifier {
    /// The chance that a pair corefers.
    pub fn percent(&self, vector: Vector) -> f32 {
        match self {
            Self::Tree(tree) => tree.classify(vector).percent(),
            Self::Linear(linear) => Weights::percent(linear.score(vector)),
        }
    }

    /// Whether a feature has a say in one pair's chance.
    pub fn reads(&self, feature: Feature, vector: Vector) -> bool {
        match self {
            Self::Tree(tree) => tree.tests(vector).any(|test| test.feature == feature),
            Self::Linear(linear) => linear
                .weights
                .iter()
                .any(|&(test, weight)| test.feature == feature && weight != 0 && test.holds(vector)),
        }
    }

    fn read(lines: &mut dyn Iterator<Item = &str>) -> Option<Self> {
        let mut lines = lines.peekable();
        let Some(bias) = lines.peek().copied()?.strip_suffix("\tbias") else {
            return DecisionTree::read(&mut lines, 0).filter(|_| lines.next().is_none()).map(Self::Tree);
        };
        let mut linear = Linear { bias: read_hundredths(bias)?, weights: Vec::new() };
        for line in lines.skip(1) {
            let (weight, test) = line.split_once('\t')?;
            linear.weights.push((Test::read(test)?, read_hundredths(weight)?));
        }
        Some(Self::Linear(linear))
    }
}

impl PairModel {
    /// Far more than any learner here writes, and a bound on the work that a link can ask for.
    const MOST_LINES: usize = 1000;

    /// The model that some settings resolve with, if it is a pair model.
    pub fn of(settings: &Settings) -> Option<&Self> {
        static SHIPPED: LazyLock<[PairModel; 2]> = LazyLock::new(|| {
            [
                include_str!("../../../model/classic/soon.txt"),
                include_str!("../../../model/classic/ng-cardie.txt"),
            ]
            .map(|text| PairModel::read(text).expect("a test reads the shipped models"))
        });
        match settings.resolver {
            Resolver::Soon => Some(&SHIPPED[0]),
            Resolver::NgCardie => Some(&SHIPPED[1]),
            Resolver::Trained => settings.trained.as_deref(),
            _ => None,
        }
    }

    /// Reads what `Display` writes. Lines that start with `#` are comments.
    pub fn read(text: &str) -> Option<Self> {
        if text.lines().count() > Self::MOST_LINES {
            return None;
        }
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let mut lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        let (linking, threshold) = lines.next()?.strip_suffix('%')?.split_once(" over ")?;
        let names: Vec<&str> = lines.next()?.split(' ').collect();
        let all = <Feature as strum::VariantArray>::VARIANTS.iter().copied();
        let features: Vec<Feature> = all.filter(|feature| names.contains(&feature.into())).collect();
        if features.len() != names.len() {
            return None;
        }
        let threshold = threshold.parse().ok().filter(|&percent| percent < 100)?;
        Some(Self {
            linking: linking.parse().ok()?,
            threshold,
            features,
            classifier: Classifier::read(&mut lines)?,
        })
    }

    pub fn accepts(&self, percent: f32) -> bool {
        percent > f32::from(self.threshold)
    }
}

impl fmt::Display for PairModel {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} over {}%\n{}", self.linking, self.threshold, self.features.iter().join(" "))?;
        match &self.classifier {
            Classifier::Tree(tree) => tree.fmt(out),
            Classifier::Linear(Linear { bias, weights }) => {
                writeln!(out, "{}\tbias", write_hundredths(*bias))?;
                weights
                    .iter()
                    .try_for_each(|&(test, weight)| writeln!(out, "{}\t{test}", write_hundredths(weight)))
            }
        }
    }
}

impl From<PairModel> for String {
    fn from(model: PairModel) -> Self {
        model.to_string()
    }
}

impl TryFrom<String> for PairModel {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("this is no model that the learning lab saved")
    }
}
