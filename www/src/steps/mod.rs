//! A resolver's working, step by step.

use yew::prelude::*;

/// Adds to what the text shows.
pub fn mark(_state: &crate::state::State, _marks: &mut crate::figure::Marks) {}

/// The candidates of the selected mention, with the picture and the stepper.
#[function_component]
pub fn Decision() -> Html {
    Html::default()
}

/// The filters and weights of the resolver.
#[function_component]
pub fn SettingsPanel() -> Html {
    Html::default()
}
