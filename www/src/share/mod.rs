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
    let hash = gloo::utils::window().location().hash().unwrap_or_default();
    let field = |name: &str| {
        let value = hash.trim_start_matches('#').split('&').find_map(|pair| pair.strip_prefix(name))?;
        js_sys::decode_uri_component(value).ok().map(String::from)
    };
    let resolver: antecedent::Resolver =
        field("resolver=").and_then(|name| name.parse().ok()).unwrap_or_default();
    state.editing = true;
    if let Some(sketch) = field("sketch=") {
        let document = antecedent::resolve::sketch::sketch(&sketch);
        state.open_analysis(antecedent::Analysis::new(document, resolver.into()), state::Origin::Link);
    } else {
        state.open_text(&field("text=").unwrap_or_default(), resolver.into(), state::Origin::Link);
    }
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
