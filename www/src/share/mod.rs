//! Links, embeds, the gallery and exports.

use yew::prelude::*;

use crate::state::{self, Change};

#[derive(Clone, Default)]
pub struct State {}

pub enum Action {}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        Self::Share(action)
    }
}

pub fn reduce(_state: &mut state::State, action: Action) {
    match action {}
}

pub fn changed(_state: &mut state::State, _change: &Change) {}

/// Opens what the address names. It runs once, before the first render.
pub fn start(state: &mut state::State) {
    state.open_text("", antecedent::Settings::default(), state::Origin::Example);
}

/// Follows the address, and keeps the reader's work.
#[function_component]
pub fn Session() -> Html {
    Html::default()
}

/// The gallery, in the toolbar.
#[function_component]
pub fn ExamplesMenu() -> Html {
    Html::default()
}

/// What to notice in the example, under the text.
#[function_component]
pub fn ExampleNote() -> Html {
    Html::default()
}

/// In the toolbar.
#[function_component]
pub fn ShareButton() -> Html {
    Html::default()
}

/// In the toolbar.
#[function_component]
pub fn ExportButton() -> Html {
    Html::default()
}

/// The foot of an embed.
#[function_component]
pub fn EmbedBar() -> Html {
    Html::default()
}
