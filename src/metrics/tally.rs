//! Counts that add up over documents, and the figures that they give.

use std::fmt;
use std::ops::AddAssign;

use serde::Serialize;
use strum::VariantArray;

use super::metric::Table;
use super::{Anaphora, Metric, Partitions};
use crate::document::LinkKind;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ratio {
    pub numerator: f64,
    pub denominator: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub recall: Ratio,
    pub precision: Ratio,
}

/// Fractions from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Figures {
    pub recall: f64,
    pub precision: f64,
    pub f1: f64,
}

/// Every [`Metric`], each with a score for each of its workings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores([[Score; 2]; Metric::VARIANTS.len()]);

/// All that is counted for one response, or for many.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub scores: Scores,
    pub mentions: Score,
    pub anaphors: Anaphora,
    /// The anaphors that are third-person pronouns.
    pub pronouns: Anaphora,
    /// In the order of [`LinkKind`]'s variants.
    pub link_kinds: [Score; LinkKind::VARIANTS.len()],
    pub split_antecedents: Score,
}

impl Ratio {
    pub fn of(numerator: usize, denominator: usize) -> Self {
        Self { numerator: numerator as f64, denominator: denominator as f64 }
    }

    /// 0/0 counts as 0.
    pub fn value(self) -> f64 {
        if self.denominator > 0.0 { self.numerator / self.denominator } else { 0.0 }
    }

    /// Both numbers to three decimals, without trailing zeros.
    pub fn written(self) -> [String; 2] {
        let short = |number| format!("{number:.3}").trim_end_matches('0').trim_end_matches('.').to_owned();
        [self.numerator, self.denominator].map(short)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.written().join("/"))
    }
}

impl Score {
    pub fn of(right: usize, in_key: usize, in_response: usize) -> Self {
        Self { recall: Ratio::of(right, in_key), precision: Ratio::of(right, in_response) }
    }

    pub fn figures(self) -> Figures {
        let (recall, precision) = (self.recall.value(), self.precision.value());
        let f1 = Ratio { numerator: 2.0 * recall * precision, denominator: recall + precision }.value();
        Figures { recall, precision, f1 }
    }
}

impl Scores {
    pub fn of(partitions: &Partitions) -> Self {
        let (table, mut scores) = (Table::new(partitions), Self::default());
        for (&metric, parts) in Metric::VARIANTS.iter().zip(&mut scores.0) {
            parts.iter_mut().zip(table.workings(metric)).for_each(|(part, working)| *part = working.score());
        }
        scores
    }

    /// The score of any metric but BLANC, which is a mean and no ratio.
    pub fn ratios(&self, metric: Metric) -> Option<Score> {
        (metric != Metric::Blanc).then_some(self.0[metric as usize][0])
    }

    /// The workings that a metric's figures are the mean of: those with something to find in the key.
    pub fn parts(&self, metric: Metric) -> Vec<Figures> {
        let counted = self.0[metric as usize].iter().filter(|part| part.recall.denominator > 0.0);
        counted.map(|part| part.figures()).collect()
    }

    pub fn figures(&self, metric: Metric) -> Figures {
        let parts = self.parts(metric);
        let mean = |figure: fn(&Figures) -> f64| {
            parts.iter().fold(0.0, |sum, part| sum + figure(part)) / parts.len().max(1) as f64
        };
        Figures {
            recall: mean(|part| part.recall),
            precision: mean(|part| part.precision),
            f1: mean(|part| part.f1),
        }
    }

    pub fn conll(&self) -> f64 {
        Metric::CONLL.iter().map(|&metric| self.figures(metric).f1).sum::<f64>() / Metric::CONLL.len() as f64
    }
}

impl AddAssign<&Self> for Score {
    fn add_assign(&mut self, other: &Self) {
        for (ours, theirs) in [(&mut self.recall, other.recall), (&mut self.precision, other.precision)] {
            ours.numerator += theirs.numerator;
            ours.denominator += theirs.denominator;
        }
    }
}

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        let scores = self.scores.0.iter_mut().flatten().zip(other.scores.0.iter().flatten());
        scores
            .chain(self.link_kinds.iter_mut().zip(&other.link_kinds))
            .for_each(|(ours, theirs)| *ours += theirs);
        self.mentions += &other.mentions;
        self.split_antecedents += &other.split_antecedents;
        self.anaphors += &other.anaphors;
        self.pronouns += &other.pronouns;
    }
}
