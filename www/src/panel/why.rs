//! Why the selected mention is linked as it is.

use yew::prelude::*;

use crate::state::use_app;
use crate::steps;

#[function_component]
pub fn Why() -> Html {
    let app = use_app();
    html! {
        <>
            if app.selected.is_some() { <steps::Decision /> }
            <steps::SettingsPanel />
        </>
    }
}
