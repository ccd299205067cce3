//! What Present has of its own: the controls, the keys, the opening slide and the list of chains.

use antecedent::resolve::excerpt;
use antecedent_workspace::present::{Event, Stride, Walk, Way};
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::app::use_app;
use crate::ui::{chain_chip, count, icon};

/// The list has room for the newest few chains, and the first few mentions of each.
const LISTED_CHAINS: usize = 6;
const LISTED_MENTIONS: usize = 8;

/// `children` stand between the buttons of the walk and those of the window.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[function_component]
pub fn Controls(props: &Props) -> Html {
    let app = use_app();
    use_effect_with(app.dispatcher(), |dispatch| {
        let (dispatch, options) = (dispatch.clone(), EventListenerOptions::enable_prevent_default());
        let keys = EventListener::new_with_options(&gloo::utils::window(), "keydown", options, move |key| {
            if let Some(event) = key.dyn_ref().and_then(command) {
                key.prevent_default();
                dispatch.emit(event.into());
            }
        });
        move || drop(keys)
    });
    let button = |label: &'static str, path, event: Event, is_able: bool| {
        html! {
            <button class="button quiet icon" aria-label={label} title={label} aria-disabled={(!is_able).to_string()}
                onclick={app.on(move |_| event)}>{ icon(path) }</button>
        }
    };
    let walk = |label: &'static str, walk: Walk| {
        let is_on = (app.presenting() == Some(Walk::Steps)) == (walk == Walk::Steps);
        html! {
            <button class="button small" aria-pressed={is_on.to_string()} onclick={app.on(move |_| Event::Walk(walk))}>{ label }</button>
        }
    };
    html! {
        <footer class="present-bar">
            <div class="segments" role="group" aria-label="Walk through">
                { walk("Steps", Walk::Steps) }{ walk("Chains", Walk::Chains(0)) }
            </div>
            { props.children.clone() }
            <div class="present-moves">
                { button("Previous step", "M10.5 3 5.5 8l5 5", Event::Move(Way::Back, Stride::Step), app.can_move(Way::Back)) }
                { button("Next step", "m5.5 3 5 5-5 5", Event::Move(Way::Forward, Stride::Step), app.can_move(Way::Forward)) }
                { button("Full screen", "M9.5 2.5h4v4m0-4L9 7M6.5 13.5h-4v-4m0 4L7 9", Event::FullScreen, true) }
                { button("Leave Present", "m4 4 8 8m0-8-8 8", Event::Leave, true) }
            </div>
        </footer>
    }
}

/// Clickers send Page Down and Page Up, or the arrows.
fn command(key: &KeyboardEvent) -> Option<Event> {
    let is_in = |selector| {
        key.target_dyn_into::<Element>().is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))))
    };
    if key.default_prevented() || key.alt_key() || key.ctrl_key() || key.meta_key() || is_in("input, dialog")
    {
        return None;
    }
    Some(match key.key().as_str() {
        "ArrowRight" | "PageDown" => Event::Move(Way::Forward, Stride::Step),
        "ArrowLeft" | "PageUp" => Event::Move(Way::Back, Stride::Step),
        "Escape" => Event::Leave,
        _ if is_in("select") => return None,
        " " if !is_in("button, summary") => Event::Move(Way::Forward, Stride::Step),
        "ArrowDown" => Event::Move(Way::Forward, Stride::Answer),
        "ArrowUp" => Event::Move(Way::Back, Stride::Answer),
        "Home" => Event::Move(Way::Back, Stride::All),
        "End" => Event::Move(Way::Forward, Stride::All),
        "f" | "F" => Event::FullScreen,
        _ => return None,
    })
}

#[function_component]
pub fn Opening() -> Html {
    let resolver = use_app().settings().resolver;
    html! {
        <div class="opening">
            <h2>{ resolver.title() }</h2>
            <p>{ resolver.about().summary }</p>
            <p class="hint keys">
                <kbd>{ "→" }</kbd>{ " next step " }<kbd>{ "↓" }</kbd>{ " next answer " }<kbd>{ "Esc" }</kbd>{ " leave" }
            </p>
        </div>
    }
}

#[function_component]
pub fn Chains() -> Html {
    let app = use_app();
    let (Some(Walk::Chains(shown)), chains) = (app.presenting(), app.indexed_chains()) else {
        return Html::default();
    };
    let shown = shown.min(chains.len());
    let entries = chains[shown.saturating_sub(LISTED_CHAINS)..shown].iter().map(|&chain| {
        let members = &app.entities().members[chain];
        let mut words: Vec<_> = members.iter().take(LISTED_MENTIONS).map(|&id| excerpt(app.document(), id)).collect();
        words.extend((members.len() > LISTED_MENTIONS).then(|| "…".to_owned()));
        html! { <li>{ chain_chip(app.entities(), chain) }<p class="muted serif">{ words.join(" · ") }</p></li> }
    });
    html! {
        <>
            <h2 aria-live="polite">{ format!("{shown} of {}", count(chains.len(), "chain")) }</h2>
            <ul class="revealed">{ for entries }</ul>
        </>
    }
}
