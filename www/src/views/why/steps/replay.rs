//! The selected mention's steps, as far as the reader has gone.

use antecedent::Document;
use antecedent::document::MentionId;
use antecedent::resolve::{Contender, Event, Standing, Step, Wording, excerpt};
use antecedent_workspace::Workspace;
use yew::prelude::{Html, html};

use crate::ui::mention_chip;

pub struct Replay<'a> {
    pub app: &'a Workspace,
    pub mention: MentionId,
    pub steps: &'a [Step],
    /// The steps up to the current one, or all of them when the reader is not stepping.
    pub shown: &'a [Step],
    pub current: Option<&'a Step>,
    /// The antecedent, once the shown steps have reached it.
    pub winner: Option<MentionId>,
}

impl<'a> Replay<'a> {
    pub fn of(app: &'a Workspace) -> Option<Self> {
        Some(Self::at(app, app.selected()?, app.step()))
    }

    /// Without a step, it is the finished working.
    pub fn at(app: &'a Workspace, mention: MentionId, step: Option<usize>) -> Self {
        let steps = app.analysis().resolution.steps(mention);
        // A link or a changed weight can leave the step past the end.
        let shown = &steps[..step.map_or(steps.len(), |step| steps.len().min(step.saturating_add(1)))];
        let winner = shown.iter().find_map(|step| match step.event {
            Event::Accepted { candidate: antecedent } | Event::Linked { antecedent, .. } => Some(antecedent),
            _ => None,
        });
        Self { app, mention, steps, shown, current: step.and(shown.last()), winner }
    }

    pub fn document(&self) -> &'a Document {
        &self.app.analysis().document
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &'a Event> + use<'a> {
        self.shown.iter().map(|step| &step.event)
    }

    /// The candidates that have been scored or ruled out, in that order.
    pub fn contenders(&self) -> impl Iterator<Item = Contender> + use<'a> {
        self.events().filter_map(Event::contender)
    }

    /// A candidate's place among the contenders, from 1, and how it fared.
    pub fn verdict(&self, candidate: MentionId) -> Option<(usize, Contender)> {
        (1..).zip(self.contenders()).find(|(_, contender)| contender.mention == candidate)
    }

    /// The mention that names a candidate's entity, such as "John" for "He".
    pub fn referent(&self, mention: MentionId) -> MentionId {
        Wording::new(self.document(), &self.app.analysis().resolution).referent(mention)
    }

    /// A candidate's entity, and then its own words where they differ.
    pub fn chip(&self, candidate: MentionId) -> Html {
        let (referent, words) = (self.referent(candidate), excerpt(self.document(), candidate));
        html! {
            <>
                { mention_chip(self.app, referent) }
                if words != excerpt(self.document(), referent) {
                    <span class="muted serif" data-points-at={candidate.to_string()}>{ " " }{ words }</span>
                }
            </>
        }
    }

    /// Whether the current step is about this candidate.
    pub fn is_at(&self, candidate: MentionId) -> bool {
        self.current.and_then(|step| step.event.contender()).is_some_and(|at| at.mention == candidate)
    }

    /// Whether the resolver takes the first candidate that passes.
    pub fn is_search(&self) -> bool {
        self.app.analysis().settings.resolver.has(antecedent::resolve::Trait::Searches)
    }

    pub fn class(&self, contender: Contender) -> &'static str {
        match contender.standing.is_ruled_out() {
            _ if self.winner == Some(contender.mention) => "chosen",
            true => "rejected",
            false => "candidate",
        }
    }

    /// How a candidate fared, in words.
    pub fn note(&self, contender: Contender) -> String {
        match contender.standing {
            Standing::RuledOut(reason) => {
                format!("Ruled out: {}", reason.in_words(self.document(), self.mention, contender.mention))
            }
            Standing::BreaksRuleOne => "Ruled out: it breaks Rule 1".to_owned(),
            standing => standing.label(),
        }
    }
}
