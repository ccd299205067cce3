//! One partition, to type or to rearrange. A mention is dragged, or picked and then put down.

use antecedent::metrics::Side;
use antecedent_workspace::lab::Event;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub side: Side,
}

fn element_id(side: Side, mention: usize) -> String {
    format!("lab-{side}-{mention}")
}

#[function_component]
pub fn Board(&Props { side }: &Props) -> Html {
    let app = use_app();
    let lab = &app.saved().labs.score;
    let held = app.transient().held.filter(|held| held.0 == side).map(|(_, mention)| mention);
    // A mention that was moved is another element, and the button that moved it is gone.
    let last_held = use_mut_ref(|| None);
    use_effect_with(held, move |&held| {
        let moved = last_held.replace(held).filter(|_| held.is_none());
        let document = gloo::utils::document();
        let is_focus_lost = document.active_element().is_none_or(|active| active.tag_name() == "BODY");
        if let Some(element) =
            moved.and_then(|mention| document.get_element_by_id(&element_id(side, mention)))
        {
            is_focus_lost.then(|| element.unchecked_into::<HtmlElement>().focus());
        }
    });

    let (chains, chains_of) = (lab.named.partitions.side(side), lab.named.partitions.chains_of(side));
    let left_out: Vec<usize> =
        (0..lab.named.names.len()).filter(|mention| !chains_of.contains_key(mention)).collect();
    let boxes = chains
        .iter()
        .enumerate()
        .map(|(chain, mentions)| group(&app, side, Some(chain), mentions, &format!("chain {}", chain + 1)));
    let error = lab.error().filter(|error| error.side == side);
    html! {
        <section class="stack lab-board" aria-label={format!("The {side}")}>
            <label class="lab-typed">
                <span class="eyebrow">{ side.to_string() }</span>
                <input class="mono" value={lab.typed[side as usize].clone()} aria-invalid={error.is_some().to_string()}
                    spellcheck="false" autocomplete="off" autocapitalize="characters"
                    oninput={app.on(move |event: InputEvent| Event::Type(side, ui::value(&event)))} />
            </label>
            if let Some(error) = error { <p class="hint bad" role="alert">{ format!("Not scored yet: {error}.") }</p> }
            <div class="cluster">
                { for boxes }
                { group(&app, side, Some(chains.len()), &[], "new chain") }
                { group(&app, side, None, &left_out, "left out") }
            </div>
        </section>
    }
}

/// A chain, the place for a new one, or the mentions that the side leaves out.
fn group(app: &App, side: Side, chain: Option<usize>, mentions: &[usize], name: &str) -> Html {
    let lab = &app.saved().labs.score;
    let held =
        app.transient().held.filter(|&(held_side, held)| held_side == side && !mentions.contains(&held));
    let is_chain = chain.is_some() && !mentions.is_empty();
    let class = classes!("lab-chain", ui::colour(chain.filter(|_| is_chain).map(|chain| chain + 1)));
    let ondragover = move |event: DragEvent| held.iter().for_each(|_| event.prevent_default());
    let ondrop = app.on(move |event: DragEvent| {
        event.prevent_default();
        Event::Place(chain)
    });
    html! {
        <div {class} role="group" aria-label={name.to_owned()} {ondragover} {ondrop}>
            if !is_chain { <span class="hint">{ name }</span> }
            { for mentions.iter().map(|&mention| token(app, side, mention)) }
            if let Some((_, held)) = held {
                <button class="lab-target" aria-label={format!("Move {} to {name}", lab.named.names[held])}
                    onclick={app.on(move |_| Event::Place(chain))} />
            }
        </div>
    }
}

/// It is no `<button>`, which Firefox would not drag.
fn token(app: &App, side: Side, mention: usize) -> Html {
    let lab = &app.saved().labs.score;
    let (name, is_held) = (lab.named.names[mention].clone(), app.transient().held == Some((side, mention)));
    let toggle = move || Event::Hold((!is_held).then_some((side, mention)));
    let dispatch = app.dispatcher();
    let onkeydown = move |event: KeyboardEvent| {
        let action = match event.key().as_str() {
            "Enter" | " " => toggle(),
            "Escape" => Event::Hold(None),
            _ => return,
        };
        event.prevent_default();
        dispatch.emit(action.into());
    };
    let dragged = name.clone();
    let ondragstart = app.on(move |event: DragEvent| {
        event.data_transfer().and_then(|transfer| transfer.set_data("text/x-mention", &dragged).ok());
        Event::Hold(Some((side, mention)))
    });
    html! {
        <span id={element_id(side, mention)} class="lab-mention" role="button" tabindex="0" draggable="true"
            aria-pressed={is_held.to_string()} onclick={app.on(move |_| toggle())} {onkeydown} {ondragstart}
            ondragend={app.on(|_| Event::Hold(None))}>{ name }</span>
    }
}
