//! Every resolver's answer for every pronoun.

use yew::prelude::*;

/// The Compare tab.
#[function_component]
pub fn Compare() -> Html {
    Html::default()
}
