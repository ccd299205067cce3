//! The working of the salience table, as data and in words.

use itertools::Itertools;
use serde::Serialize;

use super::{Factor, Row, SENTENCES_BACK};
use crate::Document;
use crate::document::MentionId;
use crate::resolve::{self, Resolution, Standing, Wording};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The table that a pronoun meets, nearest entity first.
    Collected {
        rows: Vec<Row>,
    },
    Scored {
        candidate: MentionId,
        stored: f64,
        parallelism: i32,
        cataphora: i32,
    },
    Highest {
        candidate: MentionId,
        total: f64,
        tied: bool,
    },
    /// The mention's entity, with the mention counted.
    Updated(Row),
    /// The whole table, recorded with the last mention of a sentence.
    SentenceEnds {
        rows: Vec<Row>,
    },
}

/// The salience table at the end of an utterance. Empty if that has no mention, or under another resolver.
pub fn table_after<'a>(document: &Document, resolution: &'a Resolution, utterance: usize) -> &'a [Row] {
    for step in resolution.steps_of(document.mentions_in(utterance)).iter().rev() {
        if let resolve::Event::LappinLeass(Event::SentenceEnds { rows }) = &step.event {
            return rows;
        }
    }
    &[]
}

/// A value to two decimal places at most, with a true minus sign.
pub fn figure(value: f64) -> String {
    let rounded = (value * 100.0).round() / 100.0;
    format!("{}{}", if rounded < 0.0 { "−" } else { "" }, rounded.abs())
}

/// "155 + 35 = 190", without the later terms that are zero.
pub fn sum(first: f64, others: &[f64]) -> String {
    let signed = |&term: &f64| format!(" {} {}", if term < 0.0 { '−' } else { '+' }, figure(term.abs()));
    let terms = others.iter().filter(|&&term| term != 0.0).map(signed).join("");
    match terms.is_empty() {
        true => figure(first),
        false => format!("{}{terms} = {}", figure(first), figure(first + others.iter().sum::<f64>())),
    }
}

impl Event {
    pub(in crate::resolve) fn standing(&self) -> Option<(MentionId, Standing)> {
        let Self::Scored { candidate, stored, parallelism, cataphora } = *self else { return None };
        Some((candidate, Standing::Salience { stored, bonus: f64::from(parallelism) + f64::from(cataphora) }))
    }

    pub(in crate::resolve) fn sentence(&self, words: Wording, mention: MentionId) -> String {
        match *self {
            Self::Collected { ref rows } => format!(
                "Collect the entities of this sentence and the {SENTENCES_BACK} before it: {} in all.",
                rows.len()
            ),
            Self::Scored { candidate, stored, parallelism, cataphora } => {
                let why = match (parallelism != 0, cataphora != 0) {
                    (true, true) => ", with role parallelism and the penalty for cataphora",
                    (true, false) => ", with role parallelism",
                    (false, true) => ", with the penalty for cataphora",
                    (false, false) => "",
                };
                let working = sum(stored, &[parallelism.into(), cataphora.into()]);
                format!("{} scores {working}{why}.", words.entity(candidate))
            }
            Self::Highest { candidate, total, tied: false } => {
                format!("{} has the highest score, {}, so it wins.", words.entity(candidate), figure(total))
            }
            Self::Highest { candidate, total, tied: true } => {
                format!(
                    "There is a tie at {}, and the nearest, {}, wins.",
                    figure(total),
                    words.entity(candidate)
                )
            }
            Self::Updated(row) => format!(
                "{} earns {} in this sentence, so its salience is {}.",
                words.candidate(mention),
                row.factors.iter().map(Factor::name).join(", "),
                sum(row.salience - row.carried, &[row.carried])
            ),
            Self::SentenceEnds { .. } => {
                "No mention follows in this sentence. Every value is halved before the next one.".to_owned()
            }
        }
    }
}
