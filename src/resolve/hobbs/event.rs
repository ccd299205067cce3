//! What each of the nine steps does, as data and in words.

use serde::Serialize;

use super::{Category, NodeId};
use crate::document::MentionId;
use crate::resolve::Wording;

/// The nine steps in brief, to show beside the tree.
pub const STEPS: [&str; 9] = [
    "Start at the NP over the pronoun.",
    "Climb to the first NP or S. That is X, and the way there is p.",
    "Search below X, left of p. Propose an NP only if an NP or S lies between it and X.",
    "If X is the top S, search earlier sentences, latest first, and propose each NP.",
    "Otherwise climb to the next NP or S: the new X and p.",
    "If X is an NP and p avoided its N′, propose X.",
    "Search below X, left of p, and propose each NP.",
    "If X is an S, search right of p, never below an NP or S, and propose each NP.",
    "Return to step 4.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    /// From 1 to 9.
    pub step: u8,
    pub action: Action,
}

/// A node is in the pronoun's own tree, unless an utterance is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Begin {
        node: NodeId,
    },
    Climb {
        from: NodeId,
        x: NodeId,
        category: Category,
    },
    Search,
    /// Step 3 passes over an NP with no NP or S between it and X.
    Skip {
        node: NodeId,
        mention: MentionId,
    },
    Propose {
        utterance: usize,
        node: NodeId,
        candidate: MentionId,
    },
    NotHighest,
    Previous {
        utterance: usize,
    },
    /// Step 6 does not propose X, because the path went through its N′.
    ThroughNominal,
    Repeat,
}

impl Event {
    pub fn proposed(self) -> Option<MentionId> {
        match self.action {
            Action::Propose { candidate, .. } => Some(candidate),
            _ => None,
        }
    }

    pub(in crate::resolve) fn sentence(&self, words: Wording, pronoun: MentionId) -> String {
        let what = match self.action {
            Action::Begin { .. } => format!("start at the NP over {}.", words.quote(pronoun)),
            Action::Climb { category, .. } => {
                format!("climb to the nearest NP or S, here an {}, and call it X.", <&str>::from(category))
            }
            Action::Search if self.step == 8 => {
                "X is an S, so search to the right of the path, but not below an NP or S.".to_owned()
            }
            Action::Search => "search below X to the left of the path, breadth first.".to_owned(),
            Action::Skip { mention, .. } => {
                format!("pass over {}, because no NP or S lies between it and X.", words.candidate(mention))
            }
            Action::Propose { candidate, .. } if self.step == 6 => {
                format!(
                    "X is an NP and the path avoided its N′, so propose X itself, {}.",
                    words.candidate(candidate)
                )
            }
            Action::Propose { candidate, .. } => format!("propose {}.", words.candidate(candidate)),
            Action::NotHighest => "X is not the top S of the sentence, so go on to step 5.".to_owned(),
            Action::Previous { utterance } => {
                format!("X is the top S, so search the tree of U{}, breadth first.", utterance + 1)
            }
            Action::ThroughNominal => {
                "X is an NP, but the path went through its N′, so X is not proposed.".to_owned()
            }
            Action::Repeat => "return to step 4.".to_owned(),
        };
        format!("Step {}: {what}", self.step)
    }
}
