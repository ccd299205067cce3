//! Exercise mode: the answers given, and those in the making.

mod draft;

use std::collections::BTreeMap;

use antecedent::Document;
use antecedent::centers::Transition;
use antecedent::document::MentionId;
use antecedent::limits::check_size;
use antecedent::share::Packed;
use antecedent::teach::Exercise;
use antecedent::teach::exercise::{Item, MAX_COUNTEREXAMPLE_WORDS, Paper, Question, pronouns};
use serde::{Deserialize, Serialize};

pub use draft::{Draft, Picked};

use crate::jobs::Want;
use crate::{Focus, Workspace};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    pub exercise: Exercise,
    /// The question that the student turned to. The result comes after the last.
    at: Option<usize>,
    /// By the question's number, so that turning to another loses nothing.
    drafts: BTreeMap<usize, Draft>,
}

/// The question on show, with all that a view needs to draw it.
pub struct Asked<'a> {
    pub paper: &'a Paper,
    pub exercise: &'a Exercise,
    pub at: usize,
    pub draft: Draft,
    /// Until the student has finished, answers can be changed and are not marked.
    pub withholds_feedback: bool,
}

#[derive(Clone, Debug)]
pub enum Event {
    Go(usize),
    Pick(MentionId),
    Choose(Option<MentionId>),
    Brush(usize),
    Transition(Transition),
    Number(usize, String),
    /// One of the options of the author's own question.
    Option(usize),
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

impl Sitting {
    pub fn new(exercise: Exercise) -> Self {
        Self { exercise, ..Self::default() }
    }

    pub(crate) fn restart(&mut self) {
        self.exercise.attempts.clear();
        (self.at, self.drafts) = Default::default();
    }

    pub(crate) fn is_begun(&self) -> bool {
        !self.drafts.is_empty()
    }

    pub(crate) fn fits(&self, document: &Document) -> bool {
        self.exercise.validate(document).is_ok() && self.drafts.values().all(|draft| draft.fits(document))
    }
}

impl Asked<'_> {
    /// `None` on the page of the result.
    pub fn question(&self) -> Option<&(Question, Item)> {
        self.paper.questions.get(self.at)
    }

    pub fn answer(&self) -> Option<&antecedent::teach::exercise::Answer> {
        self.exercise.answer(self.question()?.0)
    }

    /// The answer, once it is final and may be marked.
    pub fn marked_answer(&self) -> Option<&antecedent::teach::exercise::Answer> {
        self.answer().filter(|_| !self.withholds_feedback)
    }
}

impl Workspace {
    /// `None` outside exercise mode. Until the student turns to a question, it is the first open one.
    pub fn asked(&self) -> Option<Asked<'_>> {
        let (sitting, paper) = (self.text().exercise.as_ref()?, &*self.derived.current.paper);
        let exercise = &sitting.exercise;
        let first_open =
            || paper.questions.iter().position(|(question, _)| exercise.answer(*question).is_none());
        let at = sitting.at.or_else(first_open).unwrap_or(usize::MAX).min(paper.questions.len());
        let asked = Asked {
            paper,
            exercise,
            at,
            draft: Draft::default(),
            withholds_feedback: self.withholds_feedback(),
        };
        let draft = sitting.drafts.get(&at).cloned().or_else(|| asked.answer().cloned().map(Draft::of));
        Some(Asked { draft: draft.unwrap_or_default(), ..asked })
    }

    /// The pronoun that the question is about, or the first mention of its utterance.
    pub fn mention_in_question(&self) -> Option<MentionId> {
        match self.asked()?.question()?.1 {
            Item::Antecedent(pronoun) | Item::Predict(_, pronoun) => Some(pronoun),
            Item::Centers(utterance) | Item::Salience(_, utterance) => {
                self.document().mentions_in(utterance).iter().next()
            }
            _ => None,
        }
    }

    pub(crate) fn update_exercise(&mut self, event: Event) {
        self.transient.lack = None;
        match event {
            Event::Restart => self.record_whole("Your answers are cleared.", self.saved.current),
            Event::Leave => self.record_whole("The exercise is closed.", self.saved.current),
            _ => {}
        }
        let Some(sitting) = &mut self.saved.text_mut().exercise else { return };
        match event {
            Event::Go(at) => sitting.at = Some(at),
            Event::Restart => sitting.restart(),
            Event::Leave => self.saved.text_mut().exercise = None,
            event => return self.work_on_question(event),
        }
        self.focus(if self.is_exercise() { Focus::Question } else { Focus::Panel });
    }

    fn work_on_question(&mut self, event: Event) {
        let Some(asked) = self.asked() else { return };
        let Some((question, item)) = asked.question().cloned() else { return };
        if asked.marked_answer().is_some()
            && !matches!((&event, &item), (Event::Retry, Item::Counterexample(_)))
        {
            return;
        }
        let withholds_feedback = asked.withholds_feedback;
        let (at, mut draft, paper) = (asked.at, asked.draft, self.derived.current.paper.clone());
        let Some(sitting) = &mut self.saved.text_mut().exercise else { return };
        let (mut focus, mut lack) = (None, None);
        match event {
            Event::Pick(mention) => draft.pick(&item, &paper.key.document, mention),
            Event::Choose(picked) => draft.picked = picked.into(),
            Event::Brush(group) => draft.brush = group,
            Event::Transition(transition) => draft.transition = Some(transition),
            Event::Number(place, typed) => {
                draft.numbers.resize(draft.numbers.len().max(place + 1), String::new());
                draft.numbers[place] = typed;
            }
            Event::Option(option) => draft.option = Some(option),
            Event::Write(written) => draft = Draft { written, ..Draft::default() },
            Event::Analyse if draft.written.trim().is_empty() => lack = Some("Write a text first."),
            Event::Analyse if check_size(&draft.written, MAX_COUNTEREXAMPLE_WORDS).is_err() => {
                lack = Some("That is too long. A few sentences are enough.");
            }
            Event::Analyse => draft.is_submitted = true,
            Event::Pronoun(pronoun) => (draft.pronoun, draft.picked) = (Some(pronoun), Picked::NotYet),
            Event::Hint => sitting.exercise.attempt_mut(question).hints += 1,
            Event::Check => match draft.answer(&item, &paper.key) {
                Ok(answer) => {
                    sitting.exercise.attempt_mut(question).answer = Some(answer);
                    focus = Some(Focus::Verdict);
                }
                Err(missing) => lack = Some(missing),
            },
            Event::Retry => {
                sitting.exercise.attempt_mut(question).answer = None;
                focus = Some(Focus::Counterexample);
            }
            Event::Go(_) | Event::Restart | Event::Leave => {}
        }
        // Without a verdict to read, the next question follows at once.
        let moves_on = focus == Some(Focus::Verdict) && withholds_feedback;
        let focus = if moves_on { Some(Focus::Question) } else { focus };
        sitting.at = Some(at + usize::from(moves_on));
        sitting.drafts.insert(at, draft);
        self.transient.lack = lack;
        focus.into_iter().for_each(|focus| self.focus(focus));
    }

    pub(crate) fn counterexample_want(&self) -> Option<Want> {
        let draft = self.asked()?.draft;
        (draft.is_submitted && draft.counterexample.is_none()).then_some(Want::Counterexample(draft.written))
    }

    pub(crate) fn take_counterexample(&mut self, document: Document) {
        let Some(sitting) = &mut self.saved.text_mut().exercise else { return };
        let Some(draft) = sitting.at.and_then(|at| sitting.drafts.get_mut(&at)) else { return };
        (draft.pronoun, draft.picked) = (pronouns(&document).last().copied(), Picked::NotYet);
        draft.counterexample = Some(Packed::document(document));
        if draft.pronoun.is_none() {
            self.transient.lack = Some("The text needs a pronoun such as “she”, “it” or “they”.");
        }
    }
}
