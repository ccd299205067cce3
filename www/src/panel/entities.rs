//! The chains, as a list.

use yew::prelude::*;

/// The Entities tab.
#[function_component]
pub fn EntityList() -> Html {
    Html::default()
}
