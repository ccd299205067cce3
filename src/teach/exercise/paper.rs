//! An exercise set against a text: its questions, their hints and their marking.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Answer, Exercise, Question, Task, Verdict, centering, counterexample, muc, reference, salience};
use crate::document::MentionId;
use crate::metrics::Named;
use crate::share::Snapshot;
use crate::{Analysis, Resolver, Settings};

/// A task asks about this many pronouns or utterances at most, from the start of the text.
pub const MAX_QUESTIONS: usize = 40;

#[derive(Clone, Debug)]
pub enum Item {
    Antecedent(MentionId),
    Chains,
    Centers(usize),
    /// With the algorithm's own analysis, which no corrected link has touched.
    Predict(Arc<Analysis>, MentionId),
    Salience(Arc<Analysis>, usize),
    Counterexample(Resolver),
    Muc(Named),
    Choice {
        prompt: String,
        options: Vec<String>,
        right: usize,
    },
    Free(String),
}

#[derive(Debug, Default)]
pub struct Paper {
    /// The author's analysis, with its corrections.
    pub key: Analysis,
    pub questions: Vec<(Question, Item)>,
}

/// What the answers so far allow the text to show.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Revealed {
    pub everything: bool,
    pub chains: BTreeSet<MentionId>,
    pub centers: BTreeSet<usize>,
}

impl Paper {
    pub fn new(key: Analysis, tasks: &[Task]) -> Self {
        let numbered = |(task, kind)| {
            let items = items(&key, kind).into_iter().take(MAX_QUESTIONS);
            items.map(move |item| (Question { task, about: item.about() }, item))
        };
        Self { questions: tasks.iter().enumerate().flat_map(numbered).collect(), key }
    }

    /// Without the questions that the author left out.
    pub fn set_as(key: Analysis, exercise: &Exercise) -> Self {
        let mut paper = Self::new(key, &exercise.tasks);
        paper.questions.retain(|(question, _)| !exercise.skipped.contains(question));
        paper
    }

    /// It has no questions unless the snapshot has an exercise.
    pub fn of(snapshot: &Snapshot) -> Self {
        Self::set_as(snapshot.analysis(), snapshot.exercise.as_ref().unwrap_or(&Exercise::of(Vec::new())))
    }

    pub fn prompt(&self, item: &Item) -> String {
        let document = &self.key.document;
        let placed = |mention| reference::placed(document, mention);
        match item {
            Item::Antecedent(pronoun) => format!("What does {} refer to?", placed(*pronoun)),
            Item::Chains => "Which mentions refer to the same thing?".into(),
            Item::Centers(0) => "What is the Cf of U1?".into(),
            Item::Centers(utterance) => format!("What are Cf, Cb and the transition of U{}?", utterance + 1),
            Item::Predict(run, pronoun) => {
                format!("What does {} pick for {}?", run.settings.resolver.title(), placed(*pronoun))
            }
            Item::Salience(_, utterance) => format!("How salient is each entity after U{}?", utterance + 1),
            Item::Counterexample(resolver) => {
                format!("On what text does {} pick the wrong antecedent?", resolver.title())
            }
            Item::Muc(_) => "What are the response’s MUC recall and precision?".into(),
            Item::Choice { prompt, .. } | Item::Free(prompt) => prompt.clone(),
        }
    }

    /// The steps of the working, short of the answer.
    pub fn hints(&self, item: &Item) -> Vec<String> {
        match item {
            Item::Antecedent(pronoun) => reference::antecedent_hints(&self.key, *pronoun),
            Item::Chains => reference::chain_hints(&self.key),
            Item::Centers(utterance) => centering::hints(&self.key, *utterance),
            Item::Predict(run, pronoun) => reference::prediction_hints(run, *pronoun),
            Item::Salience(run, utterance) => salience::hints(run, *utterance),
            Item::Counterexample(resolver) => counterexample::hints(*resolver),
            Item::Muc(named) => muc::hints(named),
            Item::Choice { .. } | Item::Free(_) => Vec::new(),
        }
    }

    pub fn mark(&self, item: &Item, answer: &Answer) -> Verdict {
        match (item, answer) {
            (Item::Antecedent(pronoun), Answer::Mention(picked)) => {
                reference::mark_antecedent(&self.key, *pronoun, *picked)
            }
            (Item::Chains, Answer::Groups(groups)) => reference::mark_chains(&self.key, groups),
            (Item::Centers(utterance), Answer::Centers { cf, cb, transition }) => {
                centering::mark(&self.key, *utterance, cf, *cb, *transition)
            }
            (Item::Predict(run, pronoun), Answer::Mention(picked)) => {
                reference::mark_prediction(run, *pronoun, *picked)
            }
            (Item::Salience(run, utterance), Answer::Numbers(values)) => {
                salience::mark(run, *utterance, values)
            }
            (Item::Counterexample(_), Answer::Text { right, feedback, .. }) => {
                Verdict { right: *right, feedback: feedback.clone() }
            }
            (Item::Muc(named), Answer::Numbers(values)) => muc::mark(named, values),
            (Item::Choice { right, .. }, Answer::Choice(chosen)) => {
                let feedback =
                    vec![format!("The answer is “{}”.", self.in_words(item, &Answer::Choice(*right)))];
                Verdict { right: chosen == right, feedback }
            }
            (Item::Free(_), Answer::Free(_)) => {
                Verdict { right: false, feedback: vec!["A person will read it.".into()] }
            }
            _ => Verdict { right: false, feedback: vec!["The stored answer is to another question.".into()] },
        }
    }

    /// One for each question, and `None` where it is still open.
    pub fn verdicts(&self, exercise: &Exercise) -> Vec<Option<Verdict>> {
        self.questions
            .iter()
            .map(|(question, item)| Some(self.mark(item, exercise.answer(*question)?)))
            .collect()
    }

    pub fn revealed(&self, exercise: &Exercise) -> Revealed {
        let (answered, open): (Vec<_>, Vec<_>) =
            self.questions.iter().partition(|(question, _)| exercise.answer(*question).is_some());
        let mut revealed =
            Revealed { everything: open.is_empty() && !answered.is_empty(), ..Revealed::default() };
        for (_, item) in answered {
            match *item {
                Item::Antecedent(pronoun) => {
                    revealed
                        .chains
                        .extend(self.key.resolution.links[pronoun].antecedent.into_iter().chain([pronoun]));
                }
                Item::Chains => revealed.chains.extend(self.key.document.mentions.ids()),
                Item::Centers(utterance) => revealed.centers.extend([utterance]),
                _ => {}
            }
        }
        for (_, item) in open {
            match *item {
                Item::Antecedent(pronoun) => drop(revealed.chains.remove(&pronoun)),
                Item::Chains => revealed.chains.clear(),
                _ => {}
            }
        }
        revealed
    }
}

impl Item {
    fn about(&self) -> usize {
        match *self {
            Self::Antecedent(mention) | Self::Predict(_, mention) => mention.index(),
            Self::Centers(about) | Self::Salience(_, about) => about,
            Self::Chains | Self::Counterexample(_) | Self::Muc(_) | Self::Choice { .. } | Self::Free(_) => 0,
        }
    }

    /// Whether a hand-in's answer to it cannot be marked without a person. Judging a student's own text takes the
    /// model, and the verdict that comes with it is only the student's word.
    pub fn needs_reader(&self) -> bool {
        matches!(self, Self::Counterexample(_) | Self::Free(_))
    }
}

fn items(key: &Analysis, task: &Task) -> Vec<Item> {
    let document = &key.document;
    let run = |resolver| {
        Arc::new(Analysis::new(Arc::clone(document), Settings { resolver, ..key.settings.clone() }))
    };
    let utterances =
        (0..document.utterances.len()).filter(|&utterance| !key.centers[utterance].cf.is_empty());
    let has_one_antecedent =
        |analysis: &Analysis, pronoun: MentionId| analysis.resolution.links[pronoun].parts.is_empty();
    let pronouns = reference::pronouns(document).into_iter();
    match task {
        Task::Antecedents => {
            pronouns.filter(|&it| has_one_antecedent(key, it)).map(Item::Antecedent).collect()
        }
        Task::Chains => (document.mentions.len() > 1).then_some(Item::Chains).into_iter().collect(),
        Task::Centers => utterances.map(Item::Centers).collect(),
        Task::Predict(resolver) => {
            let run = run(*resolver);
            pronouns
                .filter(|&it| has_one_antecedent(&run, it))
                .map(|it| Item::Predict(Arc::clone(&run), it))
                .collect()
        }
        Task::Salience => {
            let run = run(Resolver::LappinLeass);
            utterances.map(|utterance| Item::Salience(Arc::clone(&run), utterance)).collect()
        }
        Task::Counterexample(resolver) => vec![Item::Counterexample(*resolver)],
        Task::Muc { key, response } => Named::parse(key, response).map(Item::Muc).into_iter().collect(),
        Task::Choice { prompt, options, right } if *right < options.len() && !prompt.trim().is_empty() => {
            vec![Item::Choice { prompt: prompt.clone(), options: options.clone(), right: *right }]
        }
        Task::Free { prompt } if !prompt.trim().is_empty() => vec![Item::Free(prompt.clone())],
        Task::Choice { .. } | Task::Free { .. } => Vec::new(),
    }
}
