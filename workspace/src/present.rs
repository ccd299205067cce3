//! Present: a walk through the whole discourse, one key press at a time.
//!
//! In "Ida met Max. She waved.", the walk stops at the centres of U1, at each step for "She", and at the
//! transition into U2. The place is just the selection, so a click in the text moves the walk there.

use antecedent::document::{Form, MentionId, Person};
use antecedent::resolve::{ChainId, Event as Traced, lappin_leass};
use serde::{Deserialize, Serialize};

use crate::saved::TextId;
use crate::{Effect, Focus, Tab, Workspace};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Walk {
    /// Through the resolver's working.
    Steps,
    /// Through the chains, of which so many are revealed.
    Chains(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Start,
    Leave,
    FullScreen,
    /// Goes to the start of a walk.
    Walk(Walk),
    Move(Way, Stride),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Step,
    /// Past the working, to an answer or a transition.
    Answer,
    /// To the start or the end.
    All,
}

/// What the walk has not reached, and the figure holds back. Each field is the first of its kind to be veiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Veil {
    pub mention: MentionId,
    /// A chain's index, which counts from 1.
    pub index: usize,
    /// The utterance whose centres are to come.
    pub centers: usize,
    pub utterance: usize,
}

/// In the order of the walk.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stop {
    Step(MentionId, usize),
    Transition,
}

impl Default for Veil {
    /// It veils nothing.
    fn default() -> Self {
        Self { mention: MentionId(usize::MAX), index: usize::MAX, centers: usize::MAX, utterance: usize::MAX }
    }
}

impl Workspace {
    /// The walk, while the page is in Present. An exercise is never presented, since that would answer it.
    pub fn presenting(&self) -> Option<Walk> {
        self.saved.view.presenting.filter(|_| !self.is_exercise())
    }

    /// The chains that have an index, in its order.
    pub fn indexed_chains(&self) -> Vec<ChainId> {
        let entities = self.entities();
        entities.members.ids().iter().filter(|&chain| entities.index(chain).is_some()).collect()
    }

    pub fn veil(&self) -> Veil {
        let (open, analysis) = (Veil::default(), self.analysis());
        match (self.presenting(), self.stop()) {
            (Some(Walk::Chains(shown)), _) => Veil { index: shown.saturating_add(1), ..open },
            (Some(Walk::Steps), Some((at, Stop::Transition))) => {
                let mention = analysis.document.mentions_in(at).end;
                Veil { mention, centers: at + 1, utterance: at + 1, ..open }
            }
            (Some(Walk::Steps), Some((at, Stop::Step(mention, step)))) if self.step().is_some() => {
                let mut to_come = analysis.resolution.steps(mention).iter().skip(step.saturating_add(1));
                let is_open =
                    to_come.any(|step| matches!(step.event, Traced::Linked { .. } | Traced::Split { .. }));
                Veil { mention: mention + usize::from(!is_open), centers: at, utterance: at + 1, ..open }
            }
            _ => open,
        }
    }

    pub fn can_move(&self, way: Way) -> bool {
        self.can_move_in_text(way) || self.neighbour(way).is_some()
    }

    /// The walk runs on from one text of a set to the next.
    fn neighbour(&self, way: Way) -> Option<TextId> {
        let texts: Vec<TextId> = self.saved.set.members().map(|text| text.id).collect();
        let place = texts.iter().position(|&id| id == self.saved.current)?;
        texts.get(if way == Way::Back { place.checked_sub(1)? } else { place + 1 }).copied()
    }

    fn can_move_in_text(&self, way: Way) -> bool {
        match (self.presenting(), way) {
            (Some(Walk::Chains(shown)), Way::Back) => shown > 0,
            (Some(Walk::Chains(shown)), Way::Forward) => shown < self.indexed_chains().len(),
            (_, Way::Back) => self.stop().is_some(),
            (_, Way::Forward) => self.next_stop(way, Stride::Step).is_some(),
        }
    }

    pub(crate) fn update_present(&mut self, event: Event) {
        match (event, self.presenting()) {
            (Event::Start, _) => {
                self.saved.view.presenting = Some(Walk::Steps);
                self.open_tab(Tab::Why);
                self.effects.push(Effect::FullScreen(true));
                self.focus(Focus::Panel);
            }
            (_, None) => {}
            (Event::Leave, _) => {
                self.saved.view.presenting = None;
                self.effects.push(Effect::FullScreen(false));
                self.focus(Focus::PresentButton);
            }
            (Event::FullScreen, _) => self.effects.push(Effect::FullScreen(true)),
            (Event::Walk(walk), _) => {
                self.saved.view.presenting = Some(walk);
                self.select(None);
            }
            (Event::Move(way, stride), Some(walk))
                if stride != Stride::All && !self.can_move_in_text(way) =>
            {
                if let Some(text) = self.neighbour(way) {
                    self.turn_to_text(text);
                    self.saved.view.presenting =
                        Some(if walk == Walk::Steps { walk } else { Walk::Chains(0) });
                }
            }
            (Event::Move(way, stride), Some(Walk::Chains(shown))) => self.reveal_chains(shown, way, stride),
            (Event::Move(Way::Back, Stride::All), _) => self.select(None),
            (Event::Move(way, stride), _) => match self.next_stop(way, stride) {
                Some((utterance, Stop::Transition)) => self.select_transition(utterance),
                Some((_, Stop::Step(mention, step))) => {
                    self.select(Some(mention));
                    self.saved.view.step = Some(step);
                }
                None if way == Way::Back => self.select(None),
                None => {}
            },
        }
    }

    /// The newest chain is selected, which draws its lines in a long text too.
    fn reveal_chains(&mut self, shown: usize, way: Way, stride: Stride) {
        let chains = self.indexed_chains();
        let by = if stride == Stride::All { usize::MAX } else { 1 };
        let shown = if way == Way::Back { shown.saturating_sub(by) } else { shown.saturating_add(by) };
        let shown = shown.min(chains.len());
        self.saved.view.presenting = Some(Walk::Chains(shown));
        self.select(chains[..shown].last().map(|&chain| self.entities().members[chain][0]));
    }

    /// The utterance and the place in it. A mention with no step chosen stands at its last.
    fn stop(&self) -> Option<(usize, Stop)> {
        if let Some(utterance) = self.transition() {
            return Some((utterance, Stop::Transition));
        }
        let (mention, analysis) = (self.selected()?, self.analysis());
        let last = analysis.resolution.steps(mention).len().saturating_sub(1);
        Some((
            analysis.document.utterance_of(mention),
            Stop::Step(mention, self.step().map_or(last, |step| step.min(last))),
        ))
    }

    fn next_stop(&self, way: Way, stride: Stride) -> Option<(usize, Stop)> {
        let (here, count) = (self.stop(), self.document().utterances.len());
        let stops = |utterance| self.stops(utterance, stride).into_iter().map(move |stop| (utterance, stop));
        let at = here.map_or(0, |(utterance, _)| utterance);
        match (way, stride) {
            (Way::Forward, Stride::All) => (0..count).flat_map(stops).next_back(),
            (Way::Forward, _) => (at..count).flat_map(stops).find(|&stop| Some(stop) > here),
            (Way::Back, _) => (0..count.min(at + 1)).flat_map(stops).rfind(|&stop| Some(stop) < here),
        }
    }

    /// A pronoun, or a phrase whose antecedent had to be chosen, gets all its steps. A first mention gets none.
    fn stops(&self, utterance: usize, stride: Stride) -> Vec<Stop> {
        let analysis = self.analysis();
        let mentions = analysis.document.mentions_in(utterance);
        let mut stops = Vec::new();
        for mention in mentions {
            let (steps, features) =
                (analysis.resolution.steps(mention), analysis.document.mentions[mention].features);
            let is_pronoun = features.form == Form::Pronoun && features.person == Person::Third;
            let is_linked = analysis.resolution.links[mention].antecedent.is_some();
            let has_working =
                is_pronoun || is_linked && steps.iter().any(|step| step.event.contender().is_some());
            // Lappin and Leass end each sentence on a table of salience, even one without a pronoun.
            let ends_on_table = mention + 1 == mentions.end
                && steps
                    .iter()
                    .any(|step| matches!(step.event, Traced::LappinLeass(lappin_leass::Event::Updated(_))));
            let first = match stride {
                Stride::Step if has_working => 0,
                _ if is_pronoun || is_linked || ends_on_table => steps.len().saturating_sub(1),
                _ => continue,
            };
            stops.extend((first..steps.len()).map(|step| Stop::Step(mention, step)));
        }
        stops.extend((!self.switches().hides_centering).then_some(Stop::Transition));
        stops
    }
}
