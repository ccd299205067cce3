//! The learning lab: make training pairs, train a classifier on them, inspect it, and resolve with it.

mod inspect;
mod instances;
mod train;

use antecedent::resolve::learned::Linking;
use antecedent_workspace::learning::Event;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui;

#[function_component]
pub fn LearningLab() -> Html {
    let app = use_app();
    if app.is_exercise() {
        return html! { <p class="empty">{ "The lab would show this exercise’s answers. Leave the exercise, or open another text." }</p> };
    }
    html! {
        <div class="learning stack">
            <div>
                <h2>{ "Learning lab" }</h2>
                <p class="muted">{ "Train a classifier that says whether two mentions corefer, and then use it as a resolver." }</p>
            </div>
            { part("1. Make the pairs", html! { <instances::Pairs /> }) }
            { part("2. Train", train::view(&app)) }
            if let Some(outcome) = app.learned() {
                { part("3. Inspect", inspect::view(&app, outcome)) }
                { part("4. Use", adopt(&app)) }
            }
        </div>
    }
}

fn part(title: &'static str, content: Html) -> Html {
    html! { <section class="card stack" aria-label={title}><h3>{ title }</h3>{ content }</section> }
}

fn adopt(app: &App) -> Html {
    let rules = [
        (Linking::ClosestFirst, "The closest that is accepted"),
        (Linking::BestFirst, "The best that is accepted"),
    ];
    let save = {
        let app = app.clone();
        Callback::from(move |_| {
            if let Some(model) = app.learned_model() {
                ui::download("pair-model.txt", "text/plain", model.to_string().as_bytes());
            }
        })
    };
    html! {
        <>
            { ui::radios("Link to", &rules, app.saved().labs.learning.linking, &app.on(Event::Linking)) }
            <div class="cluster">
                <button class="button primary" onclick={app.on(|_| Event::Use)}>{ "Resolve the text with it" }</button>
                { ui::button("Save it as a file", true, save) }
            </div>
            <p class="hint">{ "It becomes the resolver “Your model”, joins Compare and Score, and travels in the text’s link." }</p>
        </>
    }
}
