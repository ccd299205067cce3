//! Corrections, exercises and the coherence view.

mod coherence;
mod controls;
mod correct;
mod exercise;
mod session;

use std::sync::Arc;

use antecedent::Analysis;
use antecedent::teach::{Corrections, Editor, Exercise};

pub use coherence::CoherencePanel;
pub use correct::CorrectPanel;
pub use exercise::{ExerciseChooser, ExercisePanel};
pub use session::Session;

use crate::figure::Marks;
use crate::state::{self, Change, Job, Pick, Request, Shared, Status};

#[derive(Clone, Default)]
pub struct State {
    correct: correct::State,
    /// `Some` in exercise mode.
    sitting: Option<exercise::Sitting>,
    /// The other version in the coherence view.
    version: Option<coherence::Version>,
    /// The last job that was asked for from here. A retry makes a new request for the same job.
    asked: Option<Job>,
    /// Selects what takes the focus, where an action removes the element that had it.
    focus: Option<Shared<String>>,
}

pub enum Action {
    Correct(correct::Action),
    Exercise(exercise::Action),
    Version(Option<String>),
}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        Self::Teach(action)
    }
}

pub fn reduce(state: &mut state::State, action: Action) {
    match action {
        Action::Correct(action) => correct::reduce(state, action),
        Action::Exercise(action) => exercise::reduce(state, action),
        Action::Version(text) => coherence::set_version(state, text),
    }
    ask_network(state);
}

pub fn changed(state: &mut state::State, change: &Change) {
    match change {
        Change::Opened => open_editor(state, Corrections::default(), None),
        Change::Annotated { .. } => {
            correct::follow_edit(state);
            if let Some(sitting) = &mut state.teach.sitting {
                sitting.restart();
            }
            ask_network(state);
        }
    }
}

/// Takes the corrections of the document just opened, which has them in it. An exercise starts exercise mode.
pub fn open(state: &mut state::State, corrections: Corrections, exercise: Option<Exercise>) {
    open_editor(state, corrections, exercise);
    state.refresh();
    if let Some(sitting) = &mut state.teach.sitting {
        sitting.go_to_open_question();
        state.select(None);
    }
    ask_network(state);
}

fn open_editor(state: &mut state::State, corrections: Corrections, exercise: Option<Exercise>) {
    let correct = correct::State::new(Editor::open(Arc::clone(&state.document), corrections));
    state.teach = State { correct, sitting: exercise.map(exercise::Sitting::new), ..State::default() };
}

pub fn corrections(state: &state::State) -> &Corrections {
    state.teach.correct.editor.corrections()
}

/// The tasks with the answers so far, in exercise mode.
pub fn exercise(state: &state::State) -> Option<&Exercise> {
    state.teach.sitting.as_ref().map(|sitting| &sitting.exercise)
}

/// An exercise takes the place of the tabs, the editor and the choice of resolver.
pub fn is_exercise(state: &state::State) -> bool {
    state.teach.sitting.is_some()
}

/// The analysis with the reader's corrections, which is also the key of an exercise.
pub fn corrected(state: &mut state::State) -> Shared<Analysis> {
    let corrections = corrections(state);
    let has_links = !corrections.forced(&state.document).is_empty();
    let analysis =
        if has_links { corrections.analysis(&state.resolved).into() } else { state.resolved.clone() };
    if let Some(sitting) = &mut state.teach.sitting {
        sitting.set_key(&analysis);
    }
    analysis
}

/// Adds to what the text shows.
pub fn mark(state: &state::State, marks: &mut Marks) {
    match &state.teach.sitting {
        Some(sitting) => exercise::mark(sitting, marks),
        None => correct::mark(state, marks),
    }
}

/// Takes a pick in the text for itself by returning true.
pub fn pick(state: &mut state::State, pick: Pick) -> bool {
    if let (Some(sitting), Pick::Mention(mention)) = (&mut state.teach.sitting, pick) {
        sitting.pick(mention);
        return true;
    }
    let taken = correct::pick(state, pick);
    ask_network(state);
    taken
}

/// Asks for the most urgent thing that is stale, once the page's own text is analysed.
fn ask_network(state: &mut state::State) {
    let pending = state.request.as_ref().map(|request| &request.job);
    let is_ours = pending.is_some() && pending == state.teach.asked.as_ref();
    if state.is_stale() || pending.is_some() && !is_ours {
        return;
    }
    match correct::need(state).or_else(|| exercise::need(state)).or_else(|| coherence::need(state)) {
        Some(need) if pending == Some(&need.job) => {}
        Some(Request { job, then }) => {
            state.teach.asked = Some(job.clone());
            state.ask(job, then);
        }
        None if is_ours => (state.request, state.status) = (None, Status::Ready),
        None => {}
    }
}

fn focus(state: &mut state::State, selector: impl Into<String>) {
    state.teach.focus = Some(selector.into().into());
}
