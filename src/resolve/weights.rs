//! The weights that a reader can change, and the sums that they give.

use itertools::Itertools;
use serde::Serialize;
use strum::VariantArray;

use super::lappin_leass::figure;
use super::{Resolver, Run, Settings, Stage, Wording};
use crate::document::MentionId;

/// One row of a resolver's table of weights.
#[derive(Debug, PartialEq, Eq)]
pub struct Weight {
    /// Its key in [`Settings::weights`] and in links. It never changes.
    pub name: &'static str,
    pub label: &'static str,
    /// The published value.
    pub usual: i32,
    /// When a candidate earns it.
    pub meaning: &'static str,
}

/// Declares a constant for each weight, and `WEIGHTS`, which lists them.
macro_rules! weights {
    ($resolver:literal; $($constant:ident = $usual:literal, $label:literal, $meaning:literal;)+) => {
        $(const $constant: &Weight =
            &Weight { name: concat!($resolver, ": ", $label), label: $label, usual: $usual, meaning: $meaning };)+
        pub const WEIGHTS: &[&Weight] = &[$($constant),+];
    };
}
pub(super) use weights;

impl Weight {
    pub fn named(name: &str) -> Option<&'static Self> {
        let mut all = Resolver::VARIANTS.iter().flat_map(|resolver| resolver.about().weights);
        all.find(|weight| weight.name == name).copied()
    }
}

impl Settings {
    pub fn weight(&self, weight: &Weight) -> i32 {
        self.weights.get(weight.name).copied().unwrap_or(weight.usual)
    }

    pub fn set_weight(&mut self, weight: &Weight, value: i32) {
        if value == weight.usual {
            self.weights.remove(weight.name);
        } else {
            self.weights.insert(weight.name.to_owned(), value);
        }
    }
}

/// What one candidate scores, weight by weight.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scorecard {
    pub candidate: MentionId,
    /// The label of each weight that the candidate earns, with its points.
    pub terms: Vec<(&'static str, f64)>,
}

impl Scorecard {
    pub(super) fn new(candidate: MentionId) -> Self {
        Self { candidate, terms: Vec::new() }
    }

    pub(super) fn add(&mut self, weight: &Weight, points: impl Into<f64>) {
        let points = points.into();
        if points != 0.0 {
            self.terms.push((weight.label, points));
        }
    }

    pub fn points(&self, weight: &Weight) -> f64 {
        self.terms.iter().find(|(label, _)| *label == weight.label).map_or(0.0, |&(_, points)| points)
    }

    pub fn total(&self) -> f64 {
        self.terms.iter().fold(0.0, |sum, (_, points)| sum + points)
    }

    pub(super) fn sentence(&self, words: Wording) -> String {
        let name = words.candidate(self.candidate);
        if self.terms.is_empty() {
            return format!("{name} scores 0.");
        }
        let terms =
            self.terms.iter().map(|&(label, points)| format!("{label} {}", figure(points))).join(", ");
        format!("{name} scores {}: {terms}.", figure(self.total()))
    }
}

/// The candidate with the highest total.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Winner {
    pub candidate: MentionId,
    pub total: f64,
    /// What decided between equal totals: the label of a weight, or [`Winner::NEARNESS`].
    pub tie_break: Option<&'static str>,
}

impl Winner {
    pub const NEARNESS: &str = "nearness";

    /// Stage 6. `cards` come nearest first. Among equals, each of `tie_breaks` is asked in turn, and then the nearest wins.
    pub(super) fn declare(
        run: &mut Run,
        pronoun: MentionId,
        cards: Vec<Scorecard>,
        tie_breaks: &[&'static Weight],
    ) -> Option<MentionId> {
        let winner = Self::among(&cards, tie_breaks)?;
        for card in cards {
            run.record(pronoun, Stage::Rank, card);
        }
        run.record(pronoun, Stage::Rank, winner);
        Some(winner.candidate)
    }

    fn among(cards: &[Scorecard], tie_breaks: &[&'static Weight]) -> Option<Self> {
        let total = cards.iter().map(Scorecard::total).reduce(f64::max)?;
        let mut leaders: Vec<&Scorecard> = cards.iter().filter(|card| card.total() == total).collect();
        let mut tie_break = None;
        for weight in tie_breaks {
            let most = leaders.iter().map(|card| card.points(weight)).reduce(f64::max)?;
            if leaders.iter().any(|card| card.points(weight) < most) {
                leaders.retain(|card| card.points(weight) == most);
                tie_break = Some(weight.label);
            }
        }
        if leaders.len() > 1 {
            tie_break = Some(Self::NEARNESS);
        }
        Some(Self { candidate: leaders[0].candidate, total, tie_break })
    }

    pub(super) fn sentence(&self, words: Wording) -> String {
        let (name, total) = (words.entity(self.candidate), figure(self.total));
        match self.tie_break {
            None => format!("{name} has the highest score, {total}, so it wins."),
            Some(rule) => format!("There is a tie at {total}, and {rule} decides it for {name}."),
        }
    }
}
