//! Corrections, exercises and the coherence view.

use yew::prelude::*;

use crate::state::{self, Change};

#[derive(Clone, Default)]
pub struct State {}

pub enum Action {}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        Self::Teach(action)
    }
}

pub fn reduce(_state: &mut state::State, action: Action) {
    match action {}
}

pub fn changed(_state: &mut state::State, _change: &Change) {}

/// Adds to what the text shows.
pub fn mark(_state: &crate::state::State, _marks: &mut crate::figure::Marks) {}

/// The analysis with the reader's corrections.
pub fn corrected(state: &mut state::State) -> state::Shared<antecedent::Analysis> {
    state.resolved.clone()
}

/// Takes a pick in the text for itself by returning true.
pub fn pick(_state: &mut state::State, _pick: state::Pick) -> bool {
    false
}

/// An exercise takes the place of the tabs, the editor and the choice of resolver.
pub fn is_exercise(_state: &state::State) -> bool {
    false
}

/// Always mounted, for keys and effects.
#[function_component]
pub fn Session() -> Html {
    Html::default()
}

/// The Correct tab.
#[function_component]
pub fn CorrectPanel() -> Html {
    Html::default()
}

/// The Coherence tab.
#[function_component]
pub fn CoherencePanel() -> Html {
    Html::default()
}

/// The tasks of an exercise.
#[function_component]
pub fn ExercisePanel() -> Html {
    Html::default()
}
