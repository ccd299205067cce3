//! The two semantic filters, Centering's clauses, and the weights of the resolvers that have them.

use antecedent::resolve::SalienceWeights;
use antecedent::{Resolver, Settings};
use antecedent_workspace::{Event, Page};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::{checked, value};

const MAX_WEIGHT: i32 = 9999;

type Field = fn(&mut SalienceWeights) -> &mut i32;

const SALIENCE: [(&str, Field); 9] = [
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

/// The filters, and the weights unless they stand beside a table of scores.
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
    let is_changed = settings.accessibility || settings.selection_is_on() != usual;
    let switches = html! {
        <>
            { switch("Selection", "The antecedent must suit the verb: one drinks tea, not a shop.",
                settings.selection_is_on(), on_selection) }
            { switch("Accessibility", "An indefinite under negation is closed to later sentences.",
                settings.accessibility, on_accessibility) }
            { reset(&app, is_changed, |settings| (settings.selection, settings.accessibility) = (None, false)) }
        </>
    };
    html! {
        <>
            if settings.resolver == Resolver::Centering {
                { switch("Clause by clause", "Each clause is an utterance, so an antecedent may be in the same sentence.",
                    settings.by_clause, change(&app, |settings, event: web_sys::Event| settings.by_clause = checked(&event))) }
            }
            if matches!(settings.resolver, Resolver::Soon | Resolver::NgCardie | Resolver::Kehler | Resolver::Trained) && app.embed().is_none() {
                <div class="no-print">
                    <button class="button small" onclick={app.on(|_| Event::Page(Page::LearningLab))}>{ "Train your own in the learning lab" }</button>
                </div>
            }
            if app.selected().is_none() { <Weights /> }
            { section("Filters", is_changed, switches) }
        </>
    }
}

#[function_component]
pub fn Weights() -> Html {
    let app = use_app();
    let settings = app.settings();
    let own = settings.resolver.about().weights;
    let mut fields = Vec::new();
    let mut is_changed = own.iter().any(|weight| settings.weight(weight) != weight.usual);
    for &weight in own {
        let set = change(&app, move |settings, value| settings.set_weight(weight, value));
        fields.push(html! { <Number name={weight.label} hint={weight.meaning} value={settings.weight(weight)} {set} /> });
    }
    if settings.resolver == Resolver::LappinLeass {
        is_changed = settings.salience != SalienceWeights::default();
        for (name, field) in SALIENCE {
            let set = change(&app, move |settings, value| *field(&mut settings.salience) = value);
            fields.push(
                html! { <Number {name} hint="" value={*field(&mut settings.salience.clone())} {set} /> },
            );
        }
    }
    if fields.is_empty() {
        return Html::default();
    }
    let restore = |settings: &mut Settings| match settings.resolver {
        Resolver::LappinLeass => settings.salience = SalienceWeights::default(),
        other => other.about().weights.iter().for_each(|weight| settings.set_weight(weight, weight.usual)),
    };
    let fields = html! {
        <fieldset class="weights">
            <legend class="sr-only">{ "Salience weights" }</legend>
            { for fields }
            { reset(&app, is_changed, restore) }
        </fieldset>
    };
    section("Weights", is_changed, fields)
}

fn reset(app: &App, is_changed: bool, restore: fn(&mut Settings)) -> Html {
    html! {
        <button class="button reset" aria-disabled={(!is_changed).to_string()}
            onclick={change(app, move |settings, _| restore(settings))}>{ "Reset" }</button>
    }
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

#[derive(PartialEq, Properties)]
struct NumberProps {
    name: &'static str,
    hint: &'static str,
    value: i32,
    set: Callback<i32>,
}

/// What is typed but is no weight, such as 12.5, stays in the box with a message, and changes nothing.
#[function_component]
fn Number(props: &NumberProps) -> Html {
    let refused = use_state(|| None::<String>);
    use_effect_with(props.value, {
        let refused = refused.clone();
        move |_| refused.set(None)
    });
    let oninput = {
        let (refused, set) = (refused.clone(), props.set.clone());
        move |event: InputEvent| {
            let typed = value(&event);
            let weight = typed
                .trim()
                .replace('−', "-")
                .parse()
                .ok()
                .filter(|it| (-MAX_WEIGHT..=MAX_WEIGHT).contains(it));
            refused.set(weight.is_none().then_some(typed));
            weight.into_iter().for_each(|weight| set.emit(weight));
        }
    };
    let is_half_typed = refused.as_ref().is_some_and(|typed| matches!(typed.trim(), "" | "-"));
    let is_wrong = refused.is_some() && !is_half_typed;
    let onblur = is_half_typed.then(|| {
        let refused = refused.clone();
        Callback::from(move |_| refused.set(None))
    });
    html! {
        <label class="field" title={(!props.hint.is_empty()).then_some(props.hint)}>
            { props.name }
            <input type="text" value={(*refused).clone().unwrap_or(props.value.to_string())} {oninput} {onblur}
                aria-invalid={is_wrong.then_some("true")} />
            if is_wrong {
                <span class="hint bad" role="alert">{ format!("Give a whole number up to {MAX_WEIGHT}. {} still counts.", props.value) }</span>
            }
        </label>
    }
}
