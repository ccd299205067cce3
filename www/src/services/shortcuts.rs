//! The keys that work anywhere on the page.

use antecedent_workspace::{Event, correct};
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::{Callback, TargetCast};

pub fn listen(dispatch: Callback<Event>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |key| {
        if let Some(event) = key.dyn_ref().and_then(shortcut) {
            // Escape goes on, to close a popover or to leave Present.
            if matches!(event, Event::Undo | Event::Redo) {
                key.prevent_default();
            }
            dispatch.emit(event);
        }
    })
}

fn shortcut(key: &KeyboardEvent) -> Option<Event> {
    let target: Element = key.target_dyn_into()?;
    if target.closest("dialog, textarea, input:not([type=checkbox], [type=radio])").ok()?.is_some() {
        return None;
    }
    let command = (key.ctrl_key() || key.meta_key()) && !key.alt_key();
    match key.key().to_lowercase().as_str() {
        "escape" => Some(correct::Event::Cancel.into()),
        "z" if command && !key.shift_key() => Some(Event::Undo),
        "z" | "y" if command => Some(Event::Redo),
        _ => None,
    }
}
