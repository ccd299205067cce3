//! The buttons and keys that move through the steps, the stage, and the step in words.

use antecedent::resolve::{Stage, explain};
use gloo::events::{EventListener, EventListenerOptions};
use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Working;
use crate::state::{Action, use_app};
use crate::ui::count;

/// These use the arrow keys themselves.
const OWN_ARROWS: &str = "input, textarea, select, dialog, [role=tablist], .scroll-x, [contenteditable]";

#[function_component]
pub fn Stepper() -> Html {
    let app = use_app();
    let working = Working::of(&app);
    let total = working.as_ref().map_or(0, |working| working.steps.len());
    let place = working.as_ref().and_then(|working| working.current.map(|_| working.shown.len() - 1));
    let back = place.unwrap_or(total).checked_sub(1);
    let forward = Some(place.map_or(0, |place| place + 1)).filter(|&next| next < total);

    use_effect_with((back, forward, app.dispatcher()), |(back, forward, dispatch)| {
        let (back, forward, dispatch) = (*back, *forward, dispatch.clone());
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&gloo::utils::window(), "keydown", options, move |event| {
                let target = match arrow(event).as_deref() {
                    Some("ArrowLeft") => back,
                    Some("ArrowRight") => forward,
                    _ => None,
                };
                if target.is_some() {
                    event.prevent_default();
                    dispatch.emit(Action::Step(target));
                }
            });
        move || drop(listener)
    });

    let Some(working) = working else { return Html::default() };
    // A disabled button would drop the focus at either end.
    let button = |label: &'static str, path: &'static str, target: Option<Option<usize>>| {
        html! {
            <button class="button icon" aria-label={label} title={label} aria-disabled={target.is_none().to_string()}
                onclick={target.map(|step| app.on(move |_| Action::Step(step)))}>
                <svg viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg>
            </button>
        }
    };
    let stage = working.current.map(|step| step.stage);
    let stages = Stage::VARIANTS.iter().map(|&each| {
        let first = working.steps.iter().position(|step| step.stage == each);
        html! {
            <li class={classes!((stage > Some(each)).then_some("done"))}
                aria-current={(stage == Some(each)).then_some("step")}>
                <button class="plain" disabled={first.is_none()} onclick={app.on(move |_| Action::Step(first))}>
                    <span>{ each.to_string() }</span>
                </button>
            </li>
        }
    });
    html! {
        <section class={classes!("stepper", place.map(|_| "stepping"))} aria-label="Steps">
            <div class="stepper-bar no-print">
                { button("First step", "M4 3v10M12 3 7 8l5 5", (place != Some(0)).then_some(Some(0))) }
                { button("Previous step", "M10.5 3 5.5 8l5 5", back.map(Some)) }
                { button("Next step", "m5.5 3 5 5-5 5", forward.map(Some)) }
                { button("Show the result", "M12 3v10M4 3l5 5-5 5", place.map(|_| None)) }
                <span class="stepper-place">
                    { place.map_or_else(
                        || format!("Replay in {}", count(total, "step")),
                        |place| format!("{} of {total}", place + 1),
                    ) }
                </span>
            </div>
            if place.is_some() {
                <ol class="stepper-stages" aria-label="Stages">{ for stages }</ol>
            }
            <p class="stepper-sentence" aria-live="polite" aria-atomic="true">
                { working.current.map(|step| explain(working.document(), step)) }
            </p>
        </section>
    }
}

/// The key, unless it is meant for something else.
fn arrow(event: &Event) -> Option<String> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_taken = target.is_some_and(|target| matches!(target.closest(OWN_ARROWS), Ok(Some(_))));
    let is_modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    (!is_taken && !is_modified && !event.default_prevented()).then(|| event.key())
}
