//! The keys that work anywhere on the page, and the focus that an action moves.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::correct::Action;
use crate::state::use_app;

#[function_component]
pub fn Session() -> Html {
    let app = use_app();
    use_effect_with(app.teach.focus.clone(), |selector| {
        if let Some(element) =
            selector.as_ref().and_then(|selector| document().query_selector(selector).ok()?)
        {
            element.unchecked_into::<HtmlElement>().focus().ok();
        }
    });
    use_effect_with((app.dispatcher(), super::is_exercise(&app)), |(dispatch, exercise)| {
        let dispatch = dispatch.clone();
        let on_key = move |event: &Event| {
            if let Some(action) = event.dyn_ref().and_then(shortcut) {
                event.prevent_default();
                dispatch.emit(action.into());
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            (!exercise).then(|| EventListener::new_with_options(&document(), "keydown", options, on_key));
        || drop(listener)
    });
    Html::default()
}

fn shortcut(event: &KeyboardEvent) -> Option<Action> {
    let target: Element = event.target_dyn_into()?;
    if target.closest("dialog, textarea, input:not([type=checkbox], [type=radio])").ok()?.is_some() {
        return None;
    }
    let command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    match event.key().to_lowercase().as_str() {
        "escape" => Some(Action::Cancel),
        "z" if command && !event.shift_key() => Some(Action::Undo),
        "z" | "y" if command => Some(Action::Redo),
        _ => None,
    }
}
