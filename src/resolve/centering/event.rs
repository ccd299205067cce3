//! The assignments that the centering algorithm compares, as data and in words.

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;

use crate::centers::Transition;
use crate::document::{Ids, MentionId};
use crate::resolve::{Reason, Standing, Wording};

/// One reading of an utterance's pronouns. An entity is named by its first mention.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Assignment {
    /// Each pronoun with its referent, a mention in the previous utterance.
    pub links: Vec<(MentionId, Option<MentionId>)>,
    pub cb: Option<MentionId>,
    pub cf: Vec<MentionId>,
    pub transition: Transition,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The two pronouns cannot share a referent.
    Clash {
        first: MentionId,
        second: MentionId,
        reason: Reason,
    },
    RuleOne,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// Clause by clause, the mentions of the pronoun's clause.
    Clause { mentions: Ids<MentionId> },
    /// What comes before a possessive in its own clause.
    OwnClause { cf: Vec<MentionId> },
    /// A clause before the previous one.
    EarlierClause { cf: Vec<MentionId> },
    /// The centres of the previous utterance.
    Listed { cf: Vec<MentionId>, cb: Option<MentionId> },
    /// `best_for` is this pronoun's referent, if no assignment with that referent does better.
    Assessed { assignment: Arc<Assignment>, best_for: Option<MentionId> },
    /// It breaks Rule 1 only if every assignment without a clash does.
    Chosen { assignment: Arc<Assignment>, tied: bool },
}

impl Assignment {
    /// Lower is better.
    pub(super) fn merit(&self) -> (bool, bool, Transition) {
        (matches!(self.fault, Some(Fault::Clash { .. })), self.fault.is_some(), self.transition)
    }

    fn reading(&self, words: Wording) -> String {
        let link = |&(pronoun, referent): &(MentionId, Option<MentionId>)| match referent {
            Some(referent) => format!("{} = {}", words.quote(pronoun), words.entity(referent)),
            None => format!("{} unresolved", words.quote(pronoun)),
        };
        self.links.iter().map(link).join(" and ")
    }
}

impl Fault {
    /// The constraint in a word or two, for a table.
    pub fn label(self) -> &'static str {
        match self {
            Self::Clash { reason, .. } => reason.label(),
            Self::RuleOne => "Rule 1",
        }
    }
}

impl Event {
    pub(in crate::resolve) fn standing(&self) -> Option<(MentionId, Standing)> {
        let Self::Assessed { assignment, best_for } = self else { return None };
        let standing = match assignment.fault {
            None => Standing::Transition(assignment.transition),
            Some(Fault::RuleOne) => Standing::BreaksRuleOne,
            Some(Fault::Clash { first, second, .. }) => Standing::RuledOut(Reason::Taken { first, second }),
        };
        Some(((*best_for)?, standing))
    }

    pub(in crate::resolve) fn sentence(&self, words: Wording, _pronoun: MentionId) -> String {
        match self {
            Self::Clause { mentions } => format!(
                "Each clause counts as an utterance. This one starts with the mention {}.",
                words.quote(mentions.start)
            ),
            Self::OwnClause { cf } => {
                format!("A possessive looks in its own clause first: {}.", words.list(cf))
            }
            Self::EarlierClause { cf } if cf.is_empty() => {
                "The clause before that has no centres.".to_owned()
            }
            Self::EarlierClause { cf } => {
                format!("Nothing there fits, so search the Cf of the clause before that: {}.", words.list(cf))
            }
            Self::Listed { cf, .. } if cf.is_empty() => {
                "The algorithm looks only at the previous utterance's Cf, and there is nothing in it."
                    .to_owned()
            }
            Self::Listed { cf, cb } => format!(
                "The candidates are the previous utterance's Cf: {}. Its Cb is {}.",
                words.list(cf),
                cb.map_or("undefined".to_owned(), |center| words.entity(center))
            ),
            Self::Assessed { assignment, .. } => {
                let reading = assignment.reading(words);
                let [cb, cp] = [assignment.cb, assignment.cf.first().copied()]
                    .map(|it| it.map_or("undefined".to_owned(), |center| words.entity(center)));
                match assignment.fault {
                    None => format!(
                        "With {reading}, Cb is {cb} and Cp is {cp}: {}.",
                        assignment.transition.title()
                    ),
                    Some(Fault::RuleOne) => format!(
                        "With {reading}, Rule 1 is broken: a centre is a pronoun, but the Cb, {cb}, is not."
                    ),
                    Some(Fault::Clash { first, second, reason }) => format!(
                        "With {reading}, {} is broken: {} and {} cannot be the same entity.",
                        if reason.label() == "binding" { "binding" } else { "agreement" },
                        words.quote(first),
                        words.quote(second)
                    ),
                }
            }
            Self::Chosen { assignment, tied } => {
                let (reading, transition) = (assignment.reading(words), assignment.transition.title());
                let opening = match assignment.fault {
                    Some(_) => "Every reading breaks Rule 1, so the text does, and the rule is set aside. ",
                    None => "",
                };
                match tied {
                    true => format!(
                        "{opening}Several readings give {transition}. The order of the previous Cf breaks the tie: {reading}."
                    ),
                    false => format!("{opening}Rule 2 picks {transition}, so {reading}."),
                }
            }
        }
    }
}
