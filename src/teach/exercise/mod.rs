//! Exercises: the tasks that an author picks, and the answers that a student has given.
//!
//! Links hold these types by name, so a name never changes.

use serde::{Deserialize, Serialize};

use super::Misfit;
use crate::centers::Transition;
use crate::document::MentionId;
use crate::{Document, Resolver};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exercise {
    pub tasks: Vec<Task>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attempts: Vec<Attempt>,
}

/// What `mode=exercise` asks where a link names no tasks.
impl Default for Exercise {
    fn default() -> Self {
        Self { tasks: vec![Task::Antecedents, Task::Centers], attempts: Vec::new() }
    }
}

/// In the order in which they are asked, so that one's answers give away little of the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Antecedents,
    Chains,
    Centers,
    Predict(Resolver),
    Salience,
    Counterexample(Resolver),
    /// Two partitions, as in `{A B C} {D E}`.
    Muc {
        key: String,
        response: String,
    },
}

/// A question is the task at an index, about a mention or an utterance if the task has several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub task: usize,
    pub about: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub question: Question,
    pub hints: usize,
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// An antecedent, or that there is none.
    Mention(Option<MentionId>),
    /// A group for each mention, where 0 leaves it alone.
    Groups(Vec<usize>),
    /// Each entity is one of its mentions in the utterance.
    Centers {
        cf: Vec<MentionId>,
        cb: Option<MentionId>,
        transition: Option<Transition>,
    },
    Numbers(Vec<f64>),
    /// A text with its verdict, so that showing it again needs no model.
    Text {
        text: String,
        right: bool,
        feedback: Vec<String>,
    },
}

impl Exercise {
    pub fn validate(&self, document: &Document) -> Result<(), Misfit> {
        let exists = |mention: &MentionId| *mention < document.mentions.len();
        let fits = |attempt: &Attempt| match &attempt.answer {
            Some(Answer::Mention(mention)) => mention.iter().all(exists),
            Some(Answer::Groups(groups)) => {
                groups.len() == document.mentions.len() && groups.iter().all(|&group| group <= groups.len())
            }
            Some(Answer::Centers { cf, cb, .. }) => cf.iter().chain(cb).all(exists),
            Some(Answer::Numbers(_) | Answer::Text { .. }) | None => true,
        };
        if self.attempts.iter().all(fits) { Ok(()) } else { Err(Misfit("an answer")) }
    }
}
