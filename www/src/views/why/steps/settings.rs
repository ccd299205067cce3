//! The two semantic filters, and the weights of Lappin and Leass.

use antecedent::resolve::SalienceWeights;
use antecedent::{Resolver, Settings};
use antecedent_workspace::Event;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::{checked, value};

const MAX_WEIGHT: i32 = 9999;

type Field = fn(&mut SalienceWeights) -> &mut i32;

const WEIGHTS: [(&str, Field); 9] = [
    ("Recency", |weights| &mut weights.recency),
    ("Subject", |weights| &mut weights.subject),
    ("Existential", |weights| &mut weights.existential),
    ("Object", |weights| &mut weights.object),
    ("Oblique", |weights| &mut weights.oblique),
    ("Non-adverbial", |weights| &mut weights.non_adverbial),
    ("Head noun", |weights| &mut weights.head_noun),
    ("Parallelism", |weights| &mut weights.parallelism),
    ("Cataphora", |weights| &mut weights.cataphora),
];

/// The filters, and the weights unless they stand beside a salience table.
#[function_component]
pub fn SettingsPanel() -> Html {
    let app = use_app();
    let settings = app.settings();
    let usual = Settings::from(settings.resolver).selection_is_on();
    let on_selection = change(&app, move |settings, event: web_sys::Event| {
        // Back at its default, the switch follows the resolver again.
        settings.selection = Some(checked(&event)).filter(|&on| on != usual);
    });
    let on_accessibility =
        change(&app, |settings, event: web_sys::Event| settings.accessibility = checked(&event));
    let switches = html! {
        <>
            { switch("Selection", "The antecedent must suit the verb: one drinks tea, not a shop.",
                settings.selection_is_on(), on_selection) }
            { switch("Accessibility", "An indefinite under negation is closed to later sentences.",
                settings.accessibility, on_accessibility) }
        </>
    };
    html! {
        <>
            if settings.resolver == Resolver::LappinLeass && app.selected().is_none() { <Weights /> }
            { section("Filters", settings.accessibility || settings.selection_is_on() != usual, switches) }
        </>
    }
}

#[function_component]
pub fn Weights() -> Html {
    let app = use_app();
    let is_changed = app.settings().salience != SalienceWeights::default();
    let fields = html! {
        <fieldset class="weights">
            <legend class="sr-only">{ "Salience weights" }</legend>
            { for WEIGHTS.map(|(name, field)| weight(&app, name, field)) }
            <button class="button" aria-disabled={(!is_changed).to_string()}
                onclick={change(&app, |settings, _| settings.salience = SalienceWeights::default())}>
                { "Reset" }
            </button>
        </fieldset>
    };
    section("Weights", is_changed, fields)
}

fn section(title: &'static str, is_changed: bool, content: Html) -> Html {
    html! {
        <details class="resolver-settings no-print">
            <summary>{ title }if is_changed { { " " }<span class="tag warn">{ "changed" }</span> }</summary>
            <div class="stack">{ content }</div>
        </details>
    }
}

fn change<E: 'static>(app: &App, edit: impl Fn(&mut Settings, E) + 'static) -> Callback<E> {
    let settings = app.settings().clone();
    app.on(move |event| {
        let mut settings = settings.clone();
        edit(&mut settings, event);
        Event::Settings(settings)
    })
}

fn switch(name: &'static str, hint: &'static str, checked: bool, onchange: Callback<web_sys::Event>) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" {checked} {onchange} />
            <span>{ name }{ " " }<span class="hint">{ hint }</span></span>
        </label>
    }
}

fn weight(app: &App, name: &'static str, field: Field) -> Html {
    let set = change(app, move |settings, weight: i32| *field(&mut settings.salience) = weight);
    let current = *field(&mut app.settings().salience.clone());
    // Half-typed input, such as a lone minus sign, changes nothing, and leaving the box restores the weight.
    let oninput = set.filter_reform(|event: InputEvent| {
        value(&event).parse::<i32>().ok().map(|weight| weight.clamp(-MAX_WEIGHT, MAX_WEIGHT))
    });
    html! {
        <label class="field">
            { name }
            <input type="number" value={current.to_string()}
                oninput={move |event| { oninput.emit(event); }} onblur={set.reform(move |_| current)} />
        </label>
    }
}
