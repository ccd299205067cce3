//! Every resolver's answer for every pronoun.

mod state;
mod table;

use antecedent::Resolver;
use antecedent::compare::Comparison;
use strum::VariantArray;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

pub use state::{Action, State, reduce};

use crate::engine::{self, EngineError};
use crate::state::{App, use_app};
use crate::ui::{checked, count};
use state::Question;

const ROWS_PER_PAGE: usize = 20;
/// A longer text is compared in a worker, so that the page never stalls.
const MOST_TOKENS_IN_PAGE: usize = 1200;

/// The Compare tab.
#[function_component]
pub fn Compare() -> Html {
    let app = use_app();
    let question = Question::of(&app);
    let comparison = app.compare.answer_to(&question);
    use_effect_with(
        (comparison.is_none().then_some(question), app.dispatcher()),
        |(unanswered, dispatch)| {
            if let (Some(question), dispatch) = (unanswered.clone(), dispatch.clone()) {
                spawn_local(async move {
                    if let Some(comparison) = compare(&question).await {
                        dispatch.emit(Action::Answer(question, comparison).into());
                    }
                });
            }
        },
    );
    html! {
        <div class="stack compare" aria-busy={comparison.is_none().to_string()}>
            <h2>{ "Where the resolvers differ" }</h2>
            { match comparison {
                Some(comparison) if comparison.pronouns.is_empty() => html! {
                    <p class="muted">{ "This text has no third-person pronouns to compare." }</p>
                },
                Some(comparison) => body(&app, comparison),
                None => html! { <p class="muted">{ "Running the resolvers…" }</p> },
            } }
        </div>
    }
}

/// `None` if a newer question has taken its place.
async fn compare(Question { document, settings, forced }: &Question) -> Option<Comparison> {
    if document.tokens.len() > MOST_TOKENS_IN_PAGE {
        match engine::compare(document, settings, forced).await {
            Ok(comparison) => return Some(comparison),
            Err(EngineError::Cancelled) => return None,
            // A pause is better than no answer, offline or in a frame that may have no worker.
            Err(_) => {}
        }
    }
    Some(Comparison::new(document, settings, forced))
}

fn body(app: &App, comparison: &Comparison) -> Html {
    let options = &app.compare;
    let is_disputed = |&row: &usize| options.dissent[row].contains(&true);
    let all = 0..comparison.pronouns.len();
    let differing = all.clone().filter(is_disputed).count();
    let rows: Vec<usize> = all.filter(|row| !options.only_disputed || is_disputed(row)).collect();
    let last = rows.len().saturating_sub(1) / ROWS_PER_PAGE;
    let page = options.page.min(last);
    let shown = &rows[page * ROWS_PER_PAGE..rows.len().min((page + 1) * ROWS_PER_PAGE)];
    let total = count(comparison.pronouns.len(), "pronoun");
    let turn = |label: &'static str, to: usize| {
        html! {
            <button class="button small" aria-disabled={(to == page).to_string()}
                onclick={app.on(move |_| Action::Page(to))}>{ label }</button>
        }
    };
    html! {
        <>
            <div class="cluster compare-bar">
                <p role="status">
                    { match differing {
                        0 => format!("No disagreement on {total}."),
                        _ => format!("They disagree on {differing} of {total}."),
                    } }
                </p>
                <label class="check no-print">
                    <input type="checkbox" checked={options.only_disputed}
                        onchange={app.on(|event| Action::OnlyDisputed(checked(&event)))} />
                    { "Only disagreements" }
                </label>
            </div>
            if !shown.is_empty() {
                { table::table(app, comparison, shown) }
                <p class="hint">
                    { "A cell names what the pronoun leads back to, and opens that resolver’s steps. " }
                    <span class="compare-key">{ "≠" }</span>{ " marks an answer that differs from the commonest one." }
                </p>
            }
            if last > 0 {
                <div class="cluster no-print" role="group" aria-label="Pages of pronouns">
                    { turn("Earlier", page.saturating_sub(1)) }
                    { turn("Later", last.min(page + 1)) }
                    <span class="hint">{ format!("Page {} of {}", page + 1, last + 1) }</span>
                </div>
            }
            { columns(app) }
        </>
    }
}

fn columns(app: &App) -> Html {
    let shown = app.compare.resolvers();
    let choice = |&resolver: &Resolver| {
        let is_shown = shown.contains(&resolver);
        html! {
            <label class="check">
                <input type="checkbox" checked={is_shown} disabled={shown == [resolver]}
                    onchange={app.on(move |event| Action::Show(resolver, checked(&event)))} />
                { resolver.title() }
            </label>
        }
    };
    html! {
        <details class="no-print">
            <summary>{ "Choose the columns" }</summary>
            <div class="compare-columns">{ for Resolver::VARIANTS.iter().map(choice) }</div>
        </details>
    }
}
