//! Exercise mode's state: the answers given, and the one in the making.

mod chooser;
mod forms;
mod options;
mod panel;
mod trial;

use std::sync::Arc;

use antecedent::centers::Transition;
use antecedent::document::MentionId;
use antecedent::teach::Exercise;
use antecedent::teach::exercise::{Answer, Item, Paper, Question, judge_counterexample, salience_rows};
use antecedent::{Analysis, Document, Settings};

pub use chooser::ExerciseChooser;
pub use panel::ExercisePanel;

use super::focus;
use crate::figure::Marks;
use crate::state::{self, Job, Request, Shared};

const HEADING: &str = "#exercise-heading";

#[derive(Clone, Default)]
pub struct Sitting {
    pub exercise: Exercise,
    paper: Shared<Paper>,
    /// The question on show. The result comes after the last.
    at: usize,
    draft: Draft,
}

/// The fields of every kind of question, of which each uses its own.
#[derive(Clone, Default)]
struct Draft {
    /// An antecedent or a Cb, or that there is none.
    picked: Option<Option<MentionId>>,
    groups: Vec<usize>,
    /// The group that a picked mention joins, from 0.
    brush: usize,
    cf: Vec<MentionId>,
    transition: Option<Transition>,
    numbers: Vec<String>,
    written: String,
    /// The written text has been sent to the network, whose answer is `trial`.
    submitted: bool,
    trial: Option<Arc<Document>>,
    pronoun: Option<MentionId>,
    /// What the answer lacks, after an attempt to check it.
    lack: Option<&'static str>,
}

pub enum Action {
    Go(usize),
    Pick(MentionId),
    Choose(Option<MentionId>),
    Brush(usize),
    Transition(Transition),
    Number(usize, String),
    Write(String),
    Analyse,
    Pronoun(MentionId),
    Hint,
    Check,
    /// Only a text may be tried again, since it has no answer to give away.
    Retry,
    Restart,
    Leave,
}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        super::Action::Exercise(action).into()
    }
}

impl Sitting {
    pub fn new(exercise: Exercise) -> Self {
        Self { exercise, ..Self::default() }
    }

    pub fn set_key(&mut self, key: &Analysis) {
        self.paper = Paper::new(key.clone(), &self.exercise.tasks).into();
        self.go(self.at);
    }

    pub fn restart(&mut self) {
        self.exercise.attempts.clear();
        self.go(0);
    }

    pub fn go_to_open_question(&mut self) {
        let open =
            self.paper.questions.iter().position(|(question, _)| self.exercise.answer(*question).is_none());
        self.go(open.unwrap_or(self.paper.questions.len()));
    }

    fn go(&mut self, at: usize) {
        self.at = at.min(self.paper.questions.len());
        self.draft = Draft::default();
        match (self.answer().cloned(), self.current().map(|(_, item)| item)) {
            (Some(Answer::Mention(picked)), _) => self.draft.picked = Some(picked),
            (Some(Answer::Groups(groups)), _) => self.draft.groups = groups,
            (Some(Answer::Centers { cf, cb, transition }), _) => {
                (self.draft.cf, self.draft.picked, self.draft.transition) = (cf, Some(cb), transition);
            }
            (Some(Answer::Numbers(numbers)), _) => {
                self.draft.numbers = numbers.iter().map(f64::to_string).collect()
            }
            (Some(Answer::Text { text, .. }), _) => self.draft.written = text,
            (None, Some(Item::Chains)) => self.draft.groups = vec![0; self.paper.key.document.mentions.len()],
            (None, _) => {}
        }
    }

    fn current(&self) -> Option<&(Question, Item)> {
        self.paper.questions.get(self.at)
    }

    fn answer(&self) -> Option<&Answer> {
        self.exercise.answer(self.current()?.0)
    }

    /// A mention picked in the text or the panel.
    pub fn pick(&mut self, mention: MentionId) {
        let Some((_, item)) = self.paper.questions.get(self.at).filter(|_| self.answer().is_none()) else {
            return;
        };
        let draft = &mut self.draft;
        draft.lack = None;
        match *item {
            Item::Antecedent(pronoun) | Item::Predict(_, pronoun) if pronoun != mention => {
                draft.picked = Some(Some(mention))
            }
            Item::Chains => {
                draft.groups[mention.index()] =
                    if draft.groups[mention.index()] == draft.brush + 1 { 0 } else { draft.brush + 1 }
            }
            Item::Centers(_) if draft.cf.contains(&mention) => draft.cf.retain(|&other| other != mention),
            Item::Centers(utterance) if self.paper.key.document.utterance_of(mention) == utterance => {
                draft.cf.push(mention)
            }
            _ => {}
        }
    }

    /// The student's text as the algorithm analyses it, once the network has read it.
    fn trial(&self) -> Option<Analysis> {
        let (_, Item::Counterexample(resolver)) = self.current()? else { return None };
        let settings = Settings { resolver: *resolver, ..self.paper.key.settings.clone() };
        Some(Analysis::new(self.draft.trial.clone()?, settings))
    }

    fn drafted(&self, item: &Item) -> Result<Answer, &'static str> {
        let draft = &self.draft;
        let numbers = |count: usize| {
            let number = |at: usize| {
                draft.numbers.get(at)?.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
            };
            (0..count)
                .map(number)
                .collect::<Option<_>>()
                .map(Answer::Numbers)
                .ok_or("Put a number in every field.")
        };
        match item {
            Item::Antecedent(_) | Item::Predict(..) => {
                draft.picked.map(Answer::Mention).ok_or("Choose an answer first.")
            }
            Item::Chains => Ok(Answer::Groups(draft.groups.clone())),
            Item::Centers(_) if draft.cf.is_empty() => Err("Put the entities of Cf in order first."),
            Item::Centers(0) => Ok(Answer::Centers { cf: draft.cf.clone(), cb: None, transition: None }),
            Item::Centers(_) => Ok(Answer::Centers {
                cf: draft.cf.clone(),
                cb: draft.picked.ok_or("Choose the Cb too.")?,
                transition: Some(draft.transition.ok_or("Choose the transition too.")?),
            }),
            Item::Salience(run, utterance) => numbers(salience_rows(run, *utterance).len()),
            Item::Muc(_) => numbers(4),
            Item::Counterexample(_) => {
                let run = self.trial().ok_or("Write a text and analyse it first.")?;
                let pronoun = draft.pronoun.ok_or("Choose the pronoun first.")?;
                Ok(judge_counterexample(
                    &run,
                    pronoun,
                    draft.picked.flatten().ok_or("Choose what the pronoun means.")?,
                ))
            }
        }
    }
}

pub fn reduce(state: &mut state::State, action: Action) {
    let Some(sitting) = &mut state.teach.sitting else { return };
    let (question, item) = sitting.current().cloned().unzip();
    let draft = &mut sitting.draft;
    draft.lack = None;
    match action {
        Action::Go(at) => {
            sitting.go(at);
            focus(state, HEADING);
        }
        Action::Pick(mention) => sitting.pick(mention),
        Action::Choose(picked) => draft.picked = Some(picked),
        Action::Brush(group) => draft.brush = group,
        Action::Transition(transition) => draft.transition = Some(transition),
        Action::Number(at, typed) => {
            draft.numbers.resize(draft.numbers.len().max(at + 1), String::new());
            draft.numbers[at] = typed;
        }
        Action::Write(written) => *draft = Draft { written, ..Draft::default() },
        Action::Analyse => trial::analyse(draft),
        Action::Pronoun(pronoun) => (draft.pronoun, draft.picked) = (Some(pronoun), None),
        Action::Hint => {
            question.into_iter().for_each(|question| sitting.exercise.attempt_mut(question).hints += 1)
        }
        Action::Check => match question.zip(item.map(|item| sitting.drafted(&item))) {
            Some((question, Ok(answer))) => {
                sitting.exercise.attempt_mut(question).answer.get_or_insert(answer);
                focus(state, "#exercise-verdict");
            }
            Some((_, Err(lack))) => sitting.draft.lack = Some(lack),
            None => {}
        },
        Action::Retry => {
            question.into_iter().for_each(|question| sitting.exercise.attempt_mut(question).answer = None);
            focus(state, "#trial-text");
        }
        Action::Restart => {
            sitting.restart();
            focus(state, HEADING);
        }
        Action::Leave => {
            state.teach.sitting = None;
            focus(state, "#panel");
        }
    }
}

pub fn need(state: &state::State) -> Option<Request> {
    let then = |state: &mut state::State, document: Document| {
        if let Some(sitting) = &mut state.teach.sitting {
            trial::take(&mut sitting.draft, document);
        }
    };
    let draft = &state.teach.sitting.as_ref()?.draft;
    let request = || Request { job: Job::Text { text: draft.written.as_str().into(), typing: false }, then };
    (draft.submitted && draft.trial.is_none()).then(request)
}

pub fn mark(sitting: &Sitting, marks: &mut Marks) {
    let revealed = sitting.paper.revealed(&sitting.exercise);
    (marks.hide_chains, marks.hide_centers) = (!revealed.everything, !revealed.everything);
    (marks.revealed_mentions, marks.revealed_utterances) = (revealed.chains, revealed.centers);
    let Some((_, item)) = sitting.current() else { return };
    let (draft, document) = (&sitting.draft, &sitting.paper.key.document);
    let right = sitting.answer().map(|answer| sitting.paper.mark(item, answer).right);
    let mut note = |mention, class: &'static str, note: String| {
        let mark = marks.mention(mention);
        mark.class.push(class);
        mark.note = Some(note.into());
    };
    match *item {
        Item::Antecedent(pronoun) | Item::Predict(_, pronoun) => {
            note(pronoun, "target", "the pronoun in question".into());
            if let Some(picked) = draft.picked.flatten() {
                note(
                    picked,
                    right.map_or("candidate", |right| if right { "right" } else { "wrong" }),
                    "your answer".into(),
                );
            }
        }
        Item::Chains if right.is_none() => {
            for (mention, &group) in draft.groups.iter().enumerate().filter(|(_, group)| **group > 0) {
                marks.mention(MentionId(mention)).group = Some(group);
            }
        }
        Item::Centers(utterance) | Item::Salience(_, utterance) if right.is_none() => {
            document
                .mentions_in(utterance)
                .iter()
                .for_each(|mention| note(mention, "asked", "in the utterance in question".into()));
            for (rank, &mention) in draft.cf.iter().enumerate() {
                marks.mention(mention).badge = Some(format!("Cf {}", rank + 1).into());
            }
        }
        _ => {}
    }
}
