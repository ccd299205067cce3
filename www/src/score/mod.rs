//! Annotated files, scores against a key, and the score lab.

use yew::prelude::*;

use crate::state::{self, Change};

#[derive(Clone, Default)]
pub struct State {}

pub enum Action {}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        Self::Score(action)
    }
}

pub fn reduce(_state: &mut state::State, action: Action) {
    match action {}
}

pub fn changed(_state: &mut state::State, _change: &Change) {}

/// Adds to what the text shows.
pub fn mark(_state: &crate::state::State, _marks: &mut crate::figure::Marks) {}

/// Whether the Score tab is offered.
pub fn has_key(_state: &state::State) -> bool {
    false
}

/// Opens a file, picked or dropped on the page.
#[function_component]
pub fn OpenButton() -> Html {
    Html::default()
}

/// The Score tab.
#[function_component]
pub fn ScorePanel() -> Html {
    Html::default()
}

/// The score lab, which takes the place of the text.
#[function_component]
pub fn Lab() -> Html {
    Html::default()
}
