//! Every resolver's answer for every pronoun.

mod state;
mod table;

use antecedent::Resolver;
use gloo::timers::callback::Timeout;
use strum::VariantArray;
use yew::prelude::*;

pub use state::{Action, State, reduce};

use crate::state::{App, use_app};
use crate::ui::{checked, count};
use state::{Comparison, Row};

const ROWS_PER_PAGE: usize = 20;

/// The Compare tab.
#[function_component]
pub fn Compare() -> Html {
    let app = use_app();
    let comparison = State::current(&app);
    // One resolver runs in each task, so that the page answers in between.
    let is_pending = State::pending(&app).is_some();
    use_effect_with((is_pending, app.compare.rounds, app.dispatcher()), |(is_pending, _, dispatch)| {
        let dispatch = dispatch.clone();
        let timer = is_pending.then(|| Timeout::new(0, move || dispatch.emit(Action::Advance.into())));
        move || drop(timer)
    });
    html! {
        <div class="stack compare" aria-busy={is_pending.to_string()}>
            <h2>{ "Where the resolvers differ" }</h2>
            { match comparison {
                Some(comparison) if comparison.pronouns.is_empty() => html! {
                    <p class="muted">{ "This text has no third-person pronouns to compare." }</p>
                },
                Some(comparison) => body(&app, comparison, is_pending),
                None => Html::default(),
            } }
        </div>
    }
}

fn body(app: &App, comparison: &Comparison, is_pending: bool) -> Html {
    let options = &app.compare;
    let differing = options.rows.iter().filter(|row| row.is_disputed()).count();
    let rows: Vec<&Row> =
        options.rows.iter().filter(|row| !options.only_disputed || row.is_disputed()).collect();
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
                    { match (is_pending, differing) {
                        (true, _) => "Running the resolvers…".to_owned(),
                        (false, 0) => format!("No disagreement on {total}."),
                        (false, _) => format!("They disagree on {differing} of {total}."),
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
    let is_last = app.compare.resolvers().count() == 1;
    let choice = |&resolver: &Resolver| {
        let is_shown = app.compare.shows(resolver);
        html! {
            <label class="check">
                <input type="checkbox" checked={is_shown} disabled={is_shown && is_last}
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
