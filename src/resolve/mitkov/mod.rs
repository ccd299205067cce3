//! Mitkov (1998), with the additions of its fully automatic version, MARS (2002).
//!
//! ```text
//! Anna showed the kite to a club. Peter liked it.
//!
//!           object  indicating verb  indefinite  prepositional  previous sentence  parallelism  frequent  total
//! the kite       1                1                                             1            1         1      5  ← it
//! a club                                     −1             −1                  1                      1      0
//! ```
//!
//! The candidates that agree get points from a list of indicators, and the highest sum wins. It keeps no model
//! of the discourse.

mod indicators;
#[cfg(test)]
mod tests;

pub use indicators::WEIGHTS;
use indicators::{Indicators, TIE_BREAKS};

use super::run::MAX_CANDIDATES;
use super::{Bound, Event, Run, Stage, Winner};

/// Candidates come from the pronoun's sentence and this many before it.
const SENTENCES_BACK: usize = 2;

pub(super) fn resolve(run: &mut Run) {
    let indicators = Indicators::new(run.context);
    for pronoun in run.context.mentions() {
        if !run.open_pronoun(pronoun) {
            continue;
        }
        // 1. Collect the noun phrases to the left, nearest first.
        let mut candidates = indicators.candidates(pronoun);
        run.record(
            pronoun,
            Stage::Candidates,
            Event::Collected { count: candidates.len(), sentences: SENTENCES_BACK },
        );
        if candidates.len() >= MAX_CANDIDATES {
            run.record(pronoun, Stage::Candidates, Bound::Candidates(MAX_CANDIDATES));
        }

        // 2. Keep those that agree, and that Kennedy and Boguraev's conditions allow.
        indicators.shallow.filter(run, pronoun, &mut candidates);

        // 3. Add up each one's indicators, and take the highest.
        let cards = candidates.iter().map(|&candidate| indicators.score(run, pronoun, candidate)).collect();
        let antecedent = Winner::declare(run, pronoun, cards, TIE_BREAKS);
        run.close(pronoun, antecedent);
    }
}
