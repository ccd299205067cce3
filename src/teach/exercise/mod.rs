//! Exercises: the tasks that an author picks, and the answers that a student has given.
//!
//! Links hold these types by name, so a name never changes.

mod centering;
mod counterexample;
mod muc;
mod paper;
mod reference;
mod salience;
#[cfg(test)]
mod tests;
mod wording;

use serde::{Deserialize, Serialize};

pub use counterexample::{MAX_COUNTEREXAMPLE_WORDS, judge_counterexample};
pub use paper::{Item, MAX_QUESTIONS, Paper, Revealed};
pub use reference::pronouns;
pub use salience::salience_rows;

use super::Misfit;
use crate::centers::Transition;
use crate::document::MentionId;
use crate::{Document, Resolver};

/// Each task may run a resolver, so a link cannot ask for any number of them.
pub const MAX_TASKS: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exercise {
    pub tasks: Vec<Task>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attempts: Vec<Attempt>,
    /// The single questions that the author left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Question>,
    /// No answer is marked until the student has finished.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub feedback_at_end: bool,
}

/// What `mode=exercise` asks where a link names no tasks.
impl Default for Exercise {
    fn default() -> Self {
        Self::of(vec![Task::Antecedents, Task::Centers])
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
    /// The author's own question, with the index of the right option.
    Choice {
        prompt: String,
        options: Vec<String>,
        right: usize,
    },
    /// The author's own question, which a person must mark.
    Free {
        prompt: String,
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
    Choice(usize),
    Free(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    pub right: bool,
    /// Sentences that name the rule that was missed, or that confirm the answer.
    pub feedback: Vec<String>,
}

impl Task {
    pub fn title(&self) -> String {
        match self {
            Self::Antecedents => "Find each pronoun’s antecedent".into(),
            Self::Chains => "Group all mentions into chains".into(),
            Self::Centers => "Give Cf, Cb and the transitions".into(),
            Self::Predict(resolver) => format!("Predict what {} picks", resolver.title()),
            Self::Salience => "Fill in the Lappin & Leass salience table".into(),
            Self::Counterexample(resolver) => format!("Write a text that {} gets wrong", resolver.title()),
            Self::Muc { .. } => "Compute MUC recall and precision".into(),
            Self::Choice { prompt, .. } | Self::Free { prompt } => prompt.clone(),
        }
    }

    pub fn is_own_question(&self) -> bool {
        matches!(self, Self::Choice { .. } | Self::Free { .. })
    }

    /// What tells this task from another in a set's digest. It never changes, and leaves out the right option.
    pub(crate) fn identity(&self) -> String {
        let task = match self.clone() {
            Self::Choice { prompt, options, .. } => Self::Choice { prompt, options, right: 0 },
            task => task,
        };
        serde_json::to_string(&task).expect("a task is plain data")
    }
}

impl Exercise {
    pub fn of(tasks: Vec<Task>) -> Self {
        Self { tasks, attempts: Vec::new(), skipped: Vec::new(), feedback_at_end: false }
    }

    /// The tasks that suit any text, without the author's own questions and choices about this one.
    pub fn for_another_text(&self) -> Self {
        Self::of(self.tasks.iter().filter(|task| !task.is_own_question()).cloned().collect())
    }

    /// Takes another text's kinds of task, and keeps the author's own questions.
    pub fn take_kinds_of(&mut self, other: &Self) {
        let own = self.tasks.iter().filter(|task| task.is_own_question()).cloned();
        let tasks: Vec<Task> = other.for_another_text().tasks.into_iter().chain(own).collect();
        self.set_tasks(tasks);
    }

    /// The questions that were left out stay so, although their task may move.
    pub fn set_tasks(&mut self, tasks: Vec<Task>) {
        self.skipped.retain_mut(|question| {
            let place = tasks.iter().position(|task| Some(task) == self.tasks.get(question.task));
            place.map(|place| question.task = place).is_some()
        });
        self.tasks = tasks;
    }

    /// As its author set it, with no answers.
    pub fn blank(&self) -> Self {
        Self { attempts: Vec::new(), ..self.clone() }
    }

    pub fn attempt(&self, question: Question) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.question == question)
    }

    pub fn answer(&self, question: Question) -> Option<&Answer> {
        self.attempt(question)?.answer.as_ref()
    }

    pub fn attempt_mut(&mut self, question: Question) -> &mut Attempt {
        let known = self.attempts.iter().position(|attempt| attempt.question == question);
        let index = known.unwrap_or_else(|| {
            self.attempts.push(Attempt { question, ..Attempt::default() });
            self.attempts.len() - 1
        });
        &mut self.attempts[index]
    }

    pub fn validate(&self, document: &Document) -> Result<(), Misfit> {
        let exists = |mention: &MentionId| *mention < document.mentions.len();
        let fits = |attempt: &Attempt| match &attempt.answer {
            Some(Answer::Mention(mention)) => mention.iter().all(exists),
            Some(Answer::Groups(groups)) => {
                groups.len() == document.mentions.len() && groups.iter().all(|&group| group <= groups.len())
            }
            Some(Answer::Centers { cf, cb, .. }) => cf.iter().chain(cb).all(exists),
            Some(Answer::Numbers(_) | Answer::Text { .. } | Answer::Choice(_) | Answer::Free(_)) | None => {
                true
            }
        };
        if self.tasks.len() > MAX_TASKS {
            return Err(Misfit("the list of tasks"));
        }
        if self.attempts.iter().all(fits) { Ok(()) } else { Err(Misfit("an answer")) }
    }
}
