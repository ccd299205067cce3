//! The neural resolver: the network's antecedent scores, under the shared constraints.

use serde::Serialize;

use super::{Constraints, Run, Stage, Standing, quote};
use crate::Document;
use crate::document::MentionId;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Scored {
        candidate: MentionId,
        percent: u8,
    },
    /// The runner-up is about as likely as the winner.
    Ambiguous {
        chosen: MentionId,
        rival: MentionId,
    },
}

impl Event {
    pub(super) fn sentence(&self, document: &Document, mention: MentionId) -> String {
        let quote = |mention| quote(document, mention);
        match *self {
            Self::Scored { candidate, percent } => {
                format!("The network gives {} {percent}%.", quote(candidate))
            }
            Self::Ambiguous { chosen, rival } => {
                format!("{} is ambiguous between {} and {}.", quote(mention), quote(chosen), quote(rival))
            }
        }
    }

    pub(super) fn standing(&self) -> Option<(MentionId, Standing)> {
        match *self {
            Self::Scored { candidate, percent } => Some((candidate, Standing::Percent(percent.into()))),
            Self::Ambiguous { .. } => None,
        }
    }

    pub(super) fn rival(&self) -> Option<MentionId> {
        match *self {
            Self::Ambiguous { rival, .. } => Some(rival),
            Self::Scored { .. } => None,
        }
    }
}

pub(super) fn resolve(run: &mut Run) {
    let context = run.context;
    for mention in context.mentions() {
        if !run.open(mention) {
            continue;
        }
        let scores = &context.document.mentions[mention].scores;
        let mut best = None;
        for candidate in &scores.candidates {
            if run.admits(mention, candidate.mention, Constraints::Lenient) {
                let event = Event::Scored { candidate: candidate.mention, percent: candidate.percent };
                run.record(mention, Stage::Rank, event);
                best = best.or(Some(candidate));
            }
        }
        match best.filter(|best| best.percent > scores.new_entity) {
            Some(best) => run.link(mention, best.mention, scores.kind),
            None if !scores.parts.is_empty() => run.split(mention, scores.parts.clone()),
            None => run.close(mention, None),
        }
    }
}
